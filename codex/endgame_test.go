package codex_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/codex"
	"github.com/soulrules/souls/internal/enginetest"
	"github.com/soulrules/souls/rng"
)

func TestWhenBothLeadersFallTheTurnPlayerLoses(t *testing.T) {
	const together = "both Leaders fall together"
	cases := enginetest.MustReach(t, together)
	rapid.Check(t, func(t *rapid.T) {
		config := generated(t)
		config.Cards = append(config.Cards,
			codex.Card{ID: "frail", Type: codex.TypeSoul, Attribute: codex.Dark, Leader: true, ATK: 1, HP: between(t, "hp", 1, 3)},
			codex.Card{ID: "ruin", Type: codex.TypeEvent, Attribute: codex.Dark, Text: "Instant: deal 2 damage to each Soul."})
		rules, p := build(t, config), codex.Position{Frame: souls.Frame{Turn: between(t, "turn", 9, 10)}}
		cards := rapid.SliceOfN(rapid.SampledFrom([]souls.CardID{"ruin", "card-1", "card-4", "card-5", "card-6"}), 1, 3)
		for range 2 {
			p.Seats = append(p.Seats, codex.SeatPosition{Altar: "frail", Hand: cards.Draw(t, "hand"), Deck: cards.Draw(t, "deck")})
		}
		seed := rng.SeedOf(rapid.Uint64().Draw(t, "seed"))
		game, err := rules.Start(p, seed, nil)
		must(t, err)
		enginetest.Watch(t, rules, game, rng.New(seed), func(souls.Transition) {})

		one, _ := game.Piece(souls.Place{Zone: codex.ZoneAltar, Seat: 1, Slot: 1})
		two, _ := game.Piece(souls.Place{Zone: codex.ZoneAltar, Seat: 2, Slot: 1})
		cases.Note(together, one.Captured() && two.Captured())
		if result, _ := game.Result(); result.Rule == codex.RuleBothFall && result.Winner == game.View(0).Active {
			t.Fatalf("%v wins on its own turn", result.Winner)
		}
	})
}
