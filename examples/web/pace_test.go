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

func TestABotTakesAsLongWithAChoiceAsWithNone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const pace = 200 * time.Millisecond
		judged, forced := 0, 0
		player := paced(bot.Search{Iterations: 20_000, Evaluator: slowJudge(&judged)}, pace)
		src := rng.New(rng.SeedOf(1))
		game := combat.Standard().New(rng.SeedOf(1), nil)
		for forced == 0 || judged == 0 {
			if len(game.Legal(nil)) == 1 {
				forced++
			}
			start := time.Now()
			action, err := player.Choose(t.Context(), game, src)
			if took := time.Since(start); err != nil || took != pace {
				t.Fatalf("choosing among %d actions took %v and gave %v, want %v", len(game.Legal(nil)), took, err, pace)
			}
			if err := game.Apply(action, nil); err != nil {
				t.Fatal(err)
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
