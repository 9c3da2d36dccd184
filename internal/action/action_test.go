package action_test

import (
	"slices"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/table"
)

const (
	hand table.Zone = iota
	field
)

const (
	passing action.Kind = iota
	playing
	aiming
)

// numbering is for three seats with two slots each. The decks have the cards b and d, of a to e.
func numbering() *action.Numbering {
	layout := table.NewLayout([]souls.ZoneInfo{
		hand:  {Zone: "hand", Visibility: souls.Private, Shape: souls.Pile},
		field: {Zone: "field", Visibility: souls.Public, Shape: souls.Board, Slots: 2},
	}, []souls.CardID{"a", "b", "c", "d", "e"})
	var t table.Table
	t.Init(layout, 3, func(souls.Seat, table.Zone) int { return 10 })
	return action.NewNumbering(&t, []table.Card{4, 2, 4}, []action.Shape{
		passing: {Verb: souls.Pass},
		playing: {Verb: "play", From: action.Piles(hand), To: action.Slots(field).OrNone()},
		aiming:  {Verb: "aim", From: action.Slots(field), To: action.Slots(field).And(action.Piles(table.NoZone)).OfAnySeat(), MinN: -1, MaxN: 2},
	})
}

func TestTheSpaceCoversTheDecksAlone(t *testing.T) {
	// A seat has 1 pass, 3 plays, and aims from 2 slots at 9 places with 4 numbers. Each goes with 2 cards or none.
	n, want := numbering(), 3*(1+3+2*9*4)*3
	if n.NumIDs() != want {
		t.Errorf("there are %d numbers, want %d", n.NumIDs(), want)
	}
	for card, inDecks := range map[souls.CardID]bool{"a": false, "b": true, "c": false, "d": true, "e": false} {
		id, ok := n.IDOf(souls.Action{Seat: 3, Verb: "play", Card: card, From: souls.Place{Zone: "hand", Seat: 3}})
		if !ok || (int(id) < want) != inDecks {
			t.Errorf("playing %s is number %d, %v", card, id, ok)
		}
	}
}

func TestEachNumberComesBackFromItsAction(t *testing.T) {
	n := numbering()
	for id := range souls.ActionID(n.NumIDs()) {
		a, known := n.ActionOf(id)
		if back, ok := n.IDOf(a); !known || !ok || back != id {
			t.Fatalf("number %d is %q, whose number is %d, %v", id, a, back, ok)
		}
	}
}

func TestWhatFitsNoShapeHasNoNumber(t *testing.T) {
	n := numbering()
	own, other := souls.Place{Zone: "field", Seat: 1, Slot: 1}, souls.Place{Zone: "field", Seat: 2, Slot: 1}
	for _, a := range []souls.Action{
		{}, {Verb: souls.Pass}, {Seat: 4, Verb: souls.Pass}, {Seat: 1, Verb: souls.Concede}, {Seat: 1, Verb: souls.Pass, N: 1},
		{Seat: 1, Verb: souls.Pass, Card: "z"}, {Seat: 1, Verb: "aim", From: other, To: own}, {Seat: 1, Verb: "aim", From: own},
		{Seat: 1, Verb: "aim", From: own, To: other, N: 3}, {Seat: 1, Verb: "aim", From: own, To: souls.Place{Zone: "field", Seat: 2, Slot: 3}},
		{Seat: 1, Verb: "aim", From: own, To: souls.Place{Zone: "sky", Seat: 2}}, {Seat: 1, Verb: "aim", From: own, To: souls.Place{Seat: 200}},
	} {
		if id, ok := n.IDOf(a); ok {
			t.Errorf("%q has the number %d", a, id)
		}
	}
	for _, id := range []souls.ActionID{-1, 1 << 30} {
		if a, ok := n.ActionOf(id); ok {
			t.Errorf("number %d is %q", id, a)
		}
	}
}

func TestAListReadsBackAsItWasOffered(t *testing.T) {
	list, inHand := action.NewList(numbering(), nil), table.Spot{Seat: 2, Zone: hand}
	aim := action.Move{Kind: aiming, Card: 5, From: table.Spot{Seat: 2, Zone: field, Slot: 2}, To: table.Spot{Seat: 3, Zone: table.NoZone}, N: -1}
	list.Open(2)
	list.OfferSlots(playing, 4, inHand, 2, field, table.SetOf[uint8](1, 2))
	list.OfferCard(playing, 2, inHand)
	list.Offer(aim)
	list.OfferOnce(aim)
	list.OfferVerb(passing)

	var got []string
	for i, a := range list.Actions(nil) {
		got = append(got, a.String())
		if id, listed := list.Find(&a); !listed || id != list.IDs()[i] {
			t.Errorf("%q is found as %d, %v; want %d", a, id, listed, list.IDs()[i])
		}
		a.Seat = 1
		if _, listed := list.Find(&a); listed {
			t.Errorf("%q is found for another seat", a)
		}
	}
	want := []string{"2 play d from 2.hand to 2.field.1", "2 play d from 2.hand to 2.field.2", "2 play b from 2.hand", "2 aim e from 2.field.2 to 3 n -1", "2 pass"}
	if !slices.Equal(got, want) {
		t.Errorf("the list is %q, want %q", got, want)
	}
}
