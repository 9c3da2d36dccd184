package battleofsouls_test

import (
	"encoding/json"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/soulrules/souls"
	bos "github.com/soulrules/souls/battleofsouls"
	"github.com/soulrules/souls/internal/enginetest"
	"github.com/soulrules/souls/rng"
)

func TestEveryEndingHasOneWinner(t *testing.T) {
	cases := enginetest.MustReach(t, string(bos.RuleWin), string(bos.RuleDeckOut))
	rapid.Check(t, func(t *rapid.T) {
		config := generated(t).Config()
		config.Seats, config.Options.FirstSeat = 2, 1
		rules, err := bos.New(config)
		must(t, err)
		cards := rapid.SliceOfN(rapid.Map(rapid.SampledFrom(config.Cards), func(c bos.Card) souls.CardID { return c.ID }), 0, 4)
		p := bos.Position{Frame: souls.Frame{Turn: between(t, "turn", 9, 10)}}
		for range 2 {
			p.Seats = append(p.Seats, bos.SeatPosition{Hand: cards.Draw(t, "hand"), Deck: cards.Draw(t, "deck"), Fighters: []bos.CardPosition{{Card: "card-4"}}})
		}
		p.Seats[0].SP = new(oneOf(t, "sp", 100, 1000, 15000, 15900))
		seed := rng.SeedOf(rapid.Uint64().Draw(t, "seed"))
		game, err := rules.Start(p, seed, nil)
		must(t, err)
		enginetest.Watch(t, rules, game, rng.New(seed), func(souls.Transition) {})
		result, _ := game.Result()
		cases.Note(string(result.Rule), true)
	})
}

func TestAConcessionLeavesAnotherSeatsPaymentAlone(t *testing.T) {
	const stands = "a payment stands"
	cases := enginetest.MustReach(t, stands)
	rapid.Check(t, func(t *rapid.T) {
		rules, seed := generated(t), rng.SeedOf(rapid.Uint64().Draw(t, "seed"))
		game := rules.NewGame(seed, nil)
		for _, a := range enginetest.PlayOut(t, game.Clone(nil), rng.New(seed), nil) {
			must(t, game.Apply(a, nil))
			if topic := game.Prompt().Topic; topic == bos.TopicTribute || topic == bos.TopicDiscard {
				cases.Note(stands, concedeBeside(t, rules, game))
			}
		}
	})
}

// concedeBeside has another seat concede in a copy of the game, and reports whether a payment stood.
func concedeBeside(t *rapid.T, rules *bos.Ruleset, game *bos.Game) bool {
	p, seat := game.Position(), game.Prompt().Seat%souls.Seat(rules.Info().Seats)+1
	if p.Paying == nil || slices.Contains(p.Out, seat) || len(p.Seats)-len(p.Out) < 3 {
		return false
	}
	after := game.Clone(nil)
	must(t, after.Apply(souls.Action{Seat: seat, Verb: souls.Concede}, nil))
	saved, err := json.Marshal(after)
	must(t, err)
	_, err = rules.Restore(saved, rng.SeedOf(1), nil)
	must(t, err)

	// The payment stands if the seat could have begun it after the concession.
	begin := p.Paying.Action
	p.Paying = nil
	unbegun, err := rules.Start(p, rng.SeedOf(1), nil)
	must(t, err)
	must(t, unbegun.Apply(souls.Action{Seat: seat, Verb: souls.Concede}, nil))
	if unbegun.Check(begin) != nil || seat == p.Active {
		return false
	}
	if after.Prompt() != game.Prompt() || !slices.Equal(after.Legal(nil), game.Legal(nil)) {
		t.Fatalf("%+v became %+v when %v conceded", game.Prompt(), after.Prompt(), seat)
	}
	return true
}
