package combat_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat"
	"github.com/soulrules/souls/internal/enginetest"
	"github.com/soulrules/souls/rng"
)

// nearTheEnd makes up a game in which both seats are at level 3 with a clock that is
// almost full, and hold an event that clocks them both. The turn limit may be near too.
func (m maker) nearTheEnd() (*combat.Ruleset, combat.Position) {
	config := m.ruleset(m.card).Config()
	config.Cards = append(config.Cards, combat.Card{ID: "ruin", Type: combat.TypeEvent, Effects: []combat.Effect{
		{Do: combat.DoClock, N: 1 + m.upTo(1), To: combat.ToYou}, {Do: combat.DoClock, N: 1 + m.upTo(1), To: combat.ToOpponent},
	}})
	rules, err := combat.New(config)
	if err != nil {
		m.Fatal(err)
	}
	cards := func(n int) (ids []souls.CardID) {
		for range n {
			ids = append(ids, oneOf(m, config.Cards...).ID)
		}
		return ids
	}
	last := 2 * config.Options.TurnLimit
	p := combat.Position{Frame: souls.Frame{Turn: oneOf(m, 9, 10, last)}}
	for range 2 {
		p.Seats = append(p.Seats, combat.SeatPosition{
			Level: cards(3), Clock: cards(6 - m.upTo(1)), Deck: cards(1 + m.upTo(5)), WaitingRoom: cards(1 + m.upTo(2)),
			Hand: slices.Concat(cards(m.upTo(1)), oneOf(m, []souls.CardID{"ruin"}, nil)),
		})
	}
	return rules, p
}

func TestADoubleLossIsADrawOnlyInATournament(t *testing.T) {
	const (
		byLevel = "both reach level 4"
		byLimit = "equal damage at the turn limit"
		asDraw  = "a double loss in a tournament"
	)
	cases := enginetest.MustReach(t, byLevel, byLimit, asDraw)
	rapid.Check(t, func(t *rapid.T) {
		rules, p := maker{t}.nearTheEnd()
		tournament, src := rules.Config().Options.Tournament, rng.New(rng.SeedOf(rapid.Uint64().Draw(t, "seed")))
		for range 5 {
			game, err := rules.Start(p, rng.SeedOf(src.Uint64()), nil)
			if err != nil {
				t.Fatal(err)
			}
			enginetest.Watch(t, rules, game, src, func(souls.Transition) {})
			result, _ := game.Result()
			one, two := game.Player(1), game.Player(2)
			levelled := one.Level >= 4 && two.Level >= 4
			cases.Note(byLevel, result.Rule == combat.RuleBothLose && levelled)
			cases.Note(byLimit, result.Rule == combat.RuleBothLose && one.Level == 3 && two.Level == 3 && one.Clock == two.Clock && one.Deck > 0)
			cases.Note(asDraw, tournament && levelled)
		}
	})
}
