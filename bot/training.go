package bot

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/guard"
	"github.com/soulrules/souls/rng"
)

// A Training teaches a [Model] by self-play, on one core. The same Training gives the
// same model on every platform.
type Training struct {
	// Rules must have games that are a [souls.ObservingGame].
	Rules souls.Ruleset
	// Decks meet in every ordered pair, as in a [Batch].
	Decks []souls.DeckList

	Games int
	Seed  rng.Seed
	// From is a model to improve on. If it is nil, training starts from nothing.
	From *Model

	// Progress, if set, is told the number of games done, now and then and at the end.
	Progress func(done int)
}

const (
	gamesInARound = 50     // that are played before the model learns from them
	firstRate     = 0.0015 // of learning, which falls evenly to nothing
)

// Run plays the games. If ctx is done first, it returns ctx's error and also the model so far.
func (t Training) Run(ctx context.Context) (_ *Model, err error) {
	defer guard.Recover(&err)
	switch {
	case guard.IsNil(t.Rules):
		return nil, errors.New("training needs a ruleset")
	case t.Games < 1:
		return nil, fmt.Errorf("training needs at least 1 game, not %d", t.Games)
	case len(t.Decks) > MaxDecks:
		return nil, fmt.Errorf("there are %d decks to pair, and the limit is %d", len(t.Decks), MaxDecks)
	}
	seatings, err := pairDecks(t.Rules, t.Decks)
	if err != nil {
		return nil, err
	}
	src := rng.New(t.Seed)
	features, start, err := t.start(src)
	if err != nil {
		return nil, err
	}
	pupil := newLearner(start)
	play, lessons := newSelfPlay(pupil.network, t.Rules.Info().Seats, src), new(memory)
	for done := 1; done <= t.Games && ctx.Err() == nil; done++ {
		if err := play.game(ctx, seatings[done%len(seatings)].New(src.NextSeed(), nil), lessons); err != nil {
			return nil, err
		}
		if done%gamesInARound == 0 || done == t.Games {
			lessons.teach(pupil, firstRate*(float32(t.Games-done+1)/float32(t.Games)), src)
			if t.Progress != nil {
				t.Progress(done)
			}
		}
	}
	return newModel(t.Rules.Name(), play.seats, features, pupil.network), ctx.Err()
}

// start returns the game's features, and the network to begin with.
func (t Training) start(src *rng.Source) ([]string, network, error) {
	game, ok := t.Rules.New(rng.Seed{}, nil).Clone(nil).(souls.ObservingGame)
	if !ok {
		return nil, network{}, fmt.Errorf("a game of %s is not a souls.ObservingGame, so there is nothing to learn from", t.Rules.Name())
	}
	if t.From != nil {
		return game.Features(), network{slices.Clone(t.From.network.rows)}, t.From.fit(game)
	}
	n := network{make([]row, len(game.Features())+extraRows)}
	for r := range n.rows {
		for i := range n.rows[r] {
			n.rows[r][i] = float32(rng.Between(src, -100, 100)) / weightScale
		}
	}
	n.outputs()[0] = 1
	return game.Features(), n, nil
}
