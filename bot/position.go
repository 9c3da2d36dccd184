package bot

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/text"
	"github.com/soulrules/souls/rng"
)

// positioned is a ruleset whose new games start at a position.
type positioned struct {
	souls.Ruleset
	position  []byte
	asWritten bool
}

// fromPosition returns the rules for the batch's games, and a digest of how they start.
func (b Batch) fromPosition() (_ souls.Ruleset, digest string, _ error) {
	if len(b.Decks) > 0 {
		return nil, "", errors.New("a batch from a position pairs no decks")
	}
	if _, err := b.Rules.Restore(b.Position, rng.Seed{}, nil); err != nil {
		return nil, "", err
	}
	var fields map[string]json.RawMessage
	position, _ := text.Decode(b.Position, text.MaxFile) // Restore has read these bytes
	if err := json.Unmarshal(position, &fields); err != nil {
		return nil, "", err
	}
	if result, ok := fields["result"]; ok && string(result) != "null" {
		return nil, "", errors.New(`the position's game is over; take out its "result" to play on`)
	}
	delete(fields, "generator") // with it, every seed would roll the same dice
	position, err := json.Marshal(fields)
	digest = fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%t %s", b.AsWritten, position)))
	return positioned{b.Rules, position, b.AsWritten}, digest, err
}

// New panics if the position is refused under this seed, which the batch reports as a failed game.
func (p positioned) New(seed rng.Seed, log *[]souls.Event) souls.Game {
	game, err := p.Restore(p.position, seed, log)
	if err != nil {
		panic(err)
	}
	// The report counts turns by their first events, and this one began before the position.
	if log != nil && !slices.ContainsFunc(*log, func(e souls.Event) bool { return e.Kind == souls.TurnBegan }) {
		*log = append(*log, souls.Event{Kind: souls.TurnBegan, Seat: game.View(0).Active})
	}
	if seat := game.Prompt().Seat; seat != 0 && !p.asWritten {
		seed[len(seed)-1] = 2 // neither the game's stream nor the players'
		game.Resample(seat, rng.New(seed))
	}
	return game
}
