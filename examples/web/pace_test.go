package main

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/bot"
	"github.com/soulrules/souls/combat"
	"github.com/soulrules/souls/rng"
)

// A slowJudge takes a millisecond of the fake clock over each position.
func slowJudge(judged *int) bot.Evaluator {
	return bot.EvaluatorFunc(func(souls.Game, souls.Seat) float64 {
		*judged++
		time.Sleep(time.Millisecond)
		return 0.5
	})
}

// gameWhere plays random games until the number of legal actions is one that is wanted.
func gameWhere(t *testing.T, wanted func(actions int) bool) souls.Game {
	src := rng.New(rng.SeedOf(1))
	for seed := range uint64(20) {
		game := combat.Standard().New(rng.SeedOf(seed), nil)
		for game.Prompt().Seat != 0 {
			if wanted(len(game.Legal(nil))) {
				return game
			}
			action, _ := bot.Random{}.Choose(t.Context(), game, src)
			if err := game.Apply(action, nil); err != nil {
				t.Fatal(err)
			}
		}
	}
	t.Fatal("no game comes to such a decision")
	return nil
}

func TestABotTakesAsLongWithAChoiceAsWithNone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const pace = 200 * time.Millisecond
		for _, choice := range []bool{false, true} {
			game := gameWhere(t, func(actions int) bool { return actions > 1 == choice })
			judged, start := 0, time.Now()
			player := paced(bot.Search{Iterations: 20_000, Evaluator: slowJudge(&judged)}, pace)
			_, err := player.Choose(t.Context(), game, rng.New(rng.SeedOf(1)))
			if took := time.Since(start); err != nil || took != pace || choice && judged == 0 {
				t.Errorf("among %d actions it judged %d positions in %v and gave %v, want it to take %v", len(game.Legal(nil)), judged, took, err, pace)
			}
		}
	})
}

func TestABotPausesEvenIfNothingWasLogged(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newClient(t, time.Second)
		key := c.start("codex", "random", "random").Spectator
		l, _ := c.site.rooms.enter(key)
		time.Sleep(50*time.Second + time.Millisecond)
		if record, err := l.room.table.Match().Record(); err != nil || len(record.Moves) != 50 && c.view(key).Result == nil {
			t.Errorf("the bots made %d decisions in 50 paces (%v)", len(record.Moves), err)
		}
	})
}

func TestABotsPauseEndsWithItsRoom(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	game := combat.Standard().New(rng.SeedOf(1), nil)
	if _, err := paced(bot.Random{}, time.Hour).Choose(ctx, game, rng.New(rng.SeedOf(1))); err == nil {
		t.Error("the bot chose after its room had closed")
	}
}
