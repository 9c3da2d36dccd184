package conformance_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/conformance"
	"github.com/soulrules/souls/examples/wisps/duel"
	"github.com/soulrules/souls/rng"
)

// potRules is a game with one deck for the table. Two seats draw three cards, and then
// take turns to play one and draw another. Whoever draws the last card wins.
// It borrows the cards and the rules' IDs of Wisps.
type potRules struct {
	souls.Ruleset
	// spoil changes what Resample deals, given the true game.
	spoil func(dealt, truth *potGame)
}

func (r potRules) With(souls.Setup) (souls.Ruleset, error) { return r, nil }

func (r potRules) Narrate(e souls.Event) string { return e.String() }

func (r potRules) Zones() []souls.ZoneInfo {
	return []souls.ZoneInfo{
		{Zone: "deck", Shared: true, Visibility: souls.Hidden, Shape: souls.Pile},
		{Zone: "pot", Shared: true, Visibility: souls.Public, Shape: souls.Pile},
		{Zone: "hand", Visibility: souls.Private, Shape: souls.Pile},
	}
}

func (r potRules) New(seed rng.Seed, log *[]souls.Event) souls.Game {
	g := &potGame{spoil: r.spoil, Frame: souls.Frame{Active: 1}, Deck: slices.Repeat([]souls.CardID{"spark", "ember", "flame", "blaze"}, 6)}
	rng.Shuffle(rng.New(seed), g.Deck)
	for i := range souls.Seat(6) {
		g.draw(1+i%2, log)
	}
	return g
}

func (r potRules) Restore(position []byte, _ rng.Seed, _ *[]souls.Event) (souls.Game, error) {
	g := &potGame{spoil: r.spoil}
	return g, json.Unmarshal(position, g)
}

type potGame struct {
	souls.Frame `json:"frame"`
	Deck, Pot   []souls.CardID
	Hands       [2][]souls.CardID
	spoil       func(dealt, truth *potGame)
}

func (g *potGame) MarshalJSON() ([]byte, error) {
	type fieldsAlone potGame
	return json.Marshal((*fieldsAlone)(g))
}

func record(log *[]souls.Event, e souls.Event) {
	if log != nil {
		*log = append(*log, e)
	}
}

func (g *potGame) draw(seat souls.Seat, log *[]souls.Event) {
	hand, card := &g.Hands[seat-1], g.Deck[len(g.Deck)-1]
	g.Deck, *hand = g.Deck[:len(g.Deck)-1], append(*hand, card)
	record(log, souls.Event{
		Kind: souls.Moved, Rule: "draw", Seat: seat, Card: card, BarsUndo: true,
		From: souls.Place{Zone: "deck"}, To: souls.Place{Seat: seat, Zone: "hand", Slot: uint16(len(*hand))},
		Secret: souls.Secret{Seat: seat, Card: true, ToSlot: true},
	})
}

func (g *potGame) Apply(a souls.Action, log *[]souls.Event) error {
	if err := g.Check(a); err != nil {
		return err
	}
	if a.Verb == souls.Concede {
		g.Out, g.Frame.Result = []souls.Seat{a.Seat}, &souls.Result{Winner: 3 - a.Seat, Rule: souls.RuleConcede}
		record(log, souls.Event{Kind: souls.Eliminated, Rule: souls.RuleConcede, Seat: a.Seat})
		return nil
	}
	hand := &g.Hands[a.Seat-1]
	i := slices.Index(*hand, a.Card)
	*hand, g.Pot, a.From.Slot = slices.Delete(*hand, i, i+1), append(g.Pot, a.Card), uint16(i+1)
	record(log, souls.Event{
		Kind: souls.Moved, Rule: "send", Seat: a.Seat, Card: a.Card, BarsUndo: true,
		From: a.From, To: souls.Place{Zone: "pot", Slot: uint16(len(g.Pot))}, Secret: souls.Secret{Seat: a.Seat, FromSlot: true},
	})
	g.draw(a.Seat, log)
	g.Active = 3 - a.Seat
	if len(g.Deck) == 0 {
		g.Frame.Result = &souls.Result{Winner: a.Seat, Rule: "draw"}
	}
	return nil
}

func (g *potGame) Result() (souls.Result, bool) {
	if g.Frame.Result == nil {
		return souls.Result{}, false
	}
	return *g.Frame.Result, true
}

func (g *potGame) Prompt() souls.Prompt {
	if _, over := g.Result(); over {
		return souls.Prompt{}
	}
	return souls.Prompt{Seat: g.Active}
}

func (g *potGame) Legal(dst []souls.Action) []souls.Action {
	if seat := g.Prompt().Seat; seat != 0 {
		for _, card := range slices.Compact(slices.Sorted(slices.Values(g.Hands[seat-1]))) {
			dst = append(dst, souls.Action{Seat: seat, Verb: "play", Card: card, From: souls.Place{Seat: seat, Zone: "hand"}})
		}
	}
	return dst
}

func (g *potGame) allow(seat souls.Seat, allowed bool) error {
	rule := souls.RuleUnknownAction
	switch prompted := g.Prompt().Seat; {
	case prompted == 0:
		rule = souls.RuleGameOver
	case allowed:
		return nil
	case seat != prompted:
		rule = souls.RuleOutOfTurn
	}
	return &souls.RuleError{Rule: rule, Reason: "no"}
}

func (g *potGame) Check(a souls.Action) error {
	concessions := []souls.Action{{Seat: 1, Verb: souls.Concede}, {Seat: 2, Verb: souls.Concede}}
	return g.allow(a.Seat, slices.Contains(g.Legal(concessions), a))
}

func (g *potGame) Why(seat souls.Seat, at souls.Place) error {
	return g.allow(seat, seat == g.Active && at.Seat == seat && at.Zone == "hand" && at.Slot <= 3)
}

func (g *potGame) Describe(a souls.Action) souls.Choice { return souls.Choice{Label: fmt.Sprint(a)} }

func (g *potGame) JudgeView() souls.View { return g.view(0, true) }

func (g *potGame) View(seat souls.Seat) souls.View { return g.view(seat, false) }

func (g *potGame) view(viewer souls.Seat, judge bool) souls.View {
	v := souls.View{Seat: viewer}
	add := func(seat souls.Seat, zone souls.Zone, cards []souls.CardID, seen bool) {
		pile := souls.ZoneView{Seat: seat, Zone: zone, Shape: souls.Pile, Concealed: !seen}
		for i, id := range cards {
			card := souls.CardView{Place: souls.Place{Seat: seat, Zone: zone}}
			if seen {
				card.Card, card.Place.Slot = id, uint16(i+1)
			}
			pile.Cards = append(pile.Cards, card)
		}
		v.Zones = append(v.Zones, pile)
	}
	add(0, "deck", g.Deck, judge)
	add(0, "pot", g.Pot, true)
	for seat := souls.Seat(1); seat <= 2; seat++ {
		v.Seats = append(v.Seats, souls.SeatView{Seat: seat, Out: slices.Contains(g.Out, seat)})
		add(seat, "hand", g.Hands[seat-1], judge || seat == viewer)
	}
	return v
}

func (g *potGame) Clone(souls.Game) souls.Game {
	clone := *g
	clone.Deck, clone.Pot = slices.Clone(g.Deck), slices.Clone(g.Pot)
	clone.Hands = [2][]souls.CardID{slices.Clone(g.Hands[0]), slices.Clone(g.Hands[1])}
	return &clone
}

func (g *potGame) Resample(viewer souls.Seat, src *rng.Source) {
	truth, piles := g.Clone(nil).(*potGame), [][]souls.CardID{g.Deck}
	for i, hand := range g.Hands {
		if souls.Seat(i+1) != viewer {
			piles = append(piles, hand)
		}
	}
	unseen := slices.Sorted(slices.Values(slices.Concat(piles...)))
	rng.Shuffle(src, unseen)
	for _, pile := range piles {
		unseen = unseen[copy(pile, unseen):]
	}
	if g.spoil != nil {
		g.spoil(g, truth)
	}
}

func TestAGameMayDealFromASharedDeck(t *testing.T) {
	if err := conformance.Check(potRules{Ruleset: duel.Standard()}); err != nil {
		t.Error(err)
	}
}

func TestASharedDeckMustBeResampledFairly(t *testing.T) {
	for name, spoil := range map[string]func(dealt, truth *potGame){
		"a card is made up": func(dealt, _ *potGame) { copy(dealt.Deck, []souls.CardID{"blaze"}) },
		"only the deck is dealt": func(dealt, truth *potGame) {
			dealt.Hands, dealt.Deck = truth.Hands, slices.Sorted(slices.Values(truth.Deck))
		},
	} {
		if f := onlyFailure(t, conformance.Check(potRules{duel.Standard(), spoil})); f.Guarantee != conformance.FairResample {
			t.Errorf("%s: got: %v", name, f)
		}
	}
}
