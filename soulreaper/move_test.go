package soulreaper_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
	"github.com/soulrules/souls/soulreaper"
)

// withAbilities adds abilities that no monster yields, which sort before the starter cards.
func withAbilities(config soulreaper.Config, n int) (_ soulreaper.Config, ids []souls.CardID) {
	for i := range n {
		ids = append(ids, souls.CardID(fmt.Sprintf("a-%d", i)))
		config.Cards = append(config.Cards, soulreaper.Card{
			ID: ids[i], Type: soulreaper.TypeAbility, Face: 1, Cost: 1,
			Effects: []soulreaper.Effect{{Do: soulreaper.DoHeal, N: 1}},
		})
	}
	return config, ids
}

func newRules(t *testing.T, config soulreaper.Config) *soulreaper.Ruleset {
	t.Helper()
	rules, err := soulreaper.New(config)
	must(t, err)
	return rules
}

func applyByNumber(t *testing.T, game *soulreaper.Game, a souls.Action) {
	t.Helper()
	id, known := game.IDOf(a)
	if back, _ := game.ActionOf(id); !known || back != a {
		t.Fatalf("%v has the number %d, which stands for %v", a, id, back)
	}
	must(t, game.ApplyID(id, nil))
}

func TestNumbersSurviveALargerSetAndASave(t *testing.T) {
	config, _ := withAbilities(soulreaper.StandardConfig(), 500)
	larger, seed := newRules(t, config), rng.SeedOf(1)
	game := newRules(t, soulreaper.StandardConfig()).NewGame(seed, nil)
	for step := 0; game.Prompt().Seat != 0; step++ {
		restored, err := larger.Start(game.Position(), seed, nil)
		must(t, err)
		ids := game.LegalIDs(nil)
		if got := restored.LegalIDs(nil); !slices.Equal(got, ids) || restored.NumIDs() != game.NumIDs() {
			t.Fatalf("step %d: got %v of %d, want %v of %d", step, got, restored.NumIDs(), ids, game.NumIDs())
		}
		must(t, game.ApplyID(ids[step%2], nil))
	}
}

func TestSlotsBeyondTheDecksHaveNumbers(t *testing.T) {
	const last = 200
	inLastSlot := func(card souls.CardID) []souls.CardID { return append(make([]souls.CardID, last-1), card) }
	rules := newRules(t, soulreaper.StandardConfig())
	for a, seat := range map[souls.Action]soulreaper.SeatPosition{
		soulreaper.FightMonster(1, "hex-moth", last): {OpenFace: inLastSlot("hex-moth")},
		soulreaper.Upgrade(1, "barbed-tines", last):  {Aside: inLastSlot("barbed-tines")},
	} {
		game, err := rules.Start(soulreaper.Position{Seats: []soulreaper.SeatPosition{seat}}, rng.SeedOf(1), nil)
		must(t, err)
		applyByNumber(t, game, a)
	}
}

func TestABoardThatOutgrowsTheDecksInPlay(t *testing.T) {
	const monsters = 200
	seat := soulreaper.SeatPosition{Deck: slices.Repeat([]souls.CardID{"hex-moth"}, monsters)}
	config := soulreaper.StandardConfig()
	config.Options.TurnLimit = 0
	game, err := newRules(t, config).Start(soulreaper.Position{Seats: []soulreaper.SeatPosition{seat}}, rng.SeedOf(1), nil)
	must(t, err)
	for range monsters {
		for _, a := range []souls.Action{soulreaper.Draw(1), soulreaper.Lay(1, "hex-moth"), soulreaper.EndTurn(1), soulreaper.EndTurn(2)} {
			applyByNumber(t, game, a)
		}
	}
	applyByNumber(t, game, soulreaper.FightMonster(1, "hex-moth", monsters))
}

func TestTheLargestGameHasNumbers(t *testing.T) {
	const mostCards, mostOwned = 10_000, 4000
	config := soulreaper.StandardConfig()
	config, abilities := withAbilities(config, mostCards-len(config.Cards))
	config.Seats = souls.MaxSeats
	p := soulreaper.Position{
		Frame: souls.Frame{Active: souls.MaxSeats, Dice: []int{1, 5}},
		Seats: make([]soulreaper.SeatPosition, souls.MaxSeats),
	}
	p.Seats[souls.MaxSeats-1].Abilities = abilities[:mostOwned]
	game, err := newRules(t, config).Start(p, rng.SeedOf(1), nil)
	must(t, err)
	applyByNumber(t, game, soulreaper.FightReaper(souls.MaxSeats, 1))
	applyByNumber(t, game, soulreaper.Activate(souls.MaxSeats, abilities[mostOwned-1], mostOwned))
}
