package bot_test

import (
	"encoding/json"
	"flag"
	"os"
	"regexp"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/bot"
	"github.com/soulrules/souls/rng"
)

// A plainMove is a position where any player knows what to do.
type plainMove struct {
	Name     string
	Position json.RawMessage
	// First are actions that lead up to the decision.
	First []string
	// The bot then plays until its seat's turn is over. One of its actions must match Must, and
	// none may match Never. The actions are on one line, each ended by a semicolon.
	Must, Never string
	// Missed says that the bot is known to get it wrong at times.
	Missed bool
}

func (p plainMove) start(t *testing.T, rules souls.Ruleset, seed uint64) souls.Game {
	game, err := rules.Restore(p.Position, rng.SeedOf(seed), nil)
	if err != nil {
		t.Fatalf("%s: %v", p.Name, err)
	}
next:
	for _, written := range p.First {
		for _, action := range game.Legal(nil) {
			if regexp.MustCompile(written).MatchString(action.String()) && game.Apply(action, nil) == nil {
				continue next
			}
		}
		t.Fatalf("%s: %q is not among %q", p.Name, written, game.Legal(nil))
	}
	return game
}

// play returns what a player does, and whether that is right.
func (p plainMove) play(t *testing.T, game souls.Game, player bot.Player, seed uint64) (played string, right bool) {
	seat, turn := game.Prompt().Seat, game.View(0).Turn
	for step := seed << 32; game.Prompt().Seat != 0 && game.View(0).Turn == turn; step++ {
		action := choose(t, player, game, step)
		if action.Seat == seat {
			played += action.String() + ";"
		}
		if err := game.Apply(action, nil); err != nil {
			t.Fatal(err)
		}
	}
	return played, regexp.MustCompile(p.Must).MatchString(played) && (p.Never == "" || !regexp.MustCompile(p.Never).MatchString(played))
}

// requiredTries are those that must be right. They are too few for a fair score.
const requiredTries = 10

var tries = flag.Uint64("tries", requiredTries, "how often to play each position with a plain move")

// With -v it gives the score.
func TestMediumMakesThePlainMoves(t *testing.T) {
	medium, err := bot.Medium.Player()
	if err != nil {
		t.Fatal(err)
	}
	eachRuleset(t, func(t *testing.T, rules souls.Ruleset) {
		var moves []plainMove
		data, err := os.ReadFile("testdata/plain/" + rules.Name() + ".json")
		if err != nil || json.Unmarshal(data, &moves) != nil {
			t.Fatal("the positions cannot be read: ", err)
		}
		score := 0
		for _, p := range moves {
			for seed := range *tries {
				switch played, right := p.play(t, p.start(t, rules, seed), medium, seed); {
				case right:
					score++
				case p.Missed || seed >= requiredTries:
					t.Logf("%s, seed %d: %s", p.Name, seed, played)
				default:
					t.Errorf("%s, seed %d: %s", p.Name, seed, played)
				}
			}
		}
		t.Logf("%d right of %d", score, int(*tries)*len(moves))
	})
}
