package table

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

const (
	deck Zone = iota
	hand
	field
	discard
)

// The cards are a, b, c and d.
const cardA, cardB, cardC Card = 1, 2, 3

// deal returns a table where seat 1 has a deck, bottom first, and a hand.
func deal(inDeck, inHand string) *Table {
	layout := NewLayout([]souls.ZoneInfo{
		{Zone: "deck", Visibility: souls.Hidden, Shape: souls.Pile},
		{Zone: "hand", Visibility: souls.Private, Shape: souls.Pile},
		{Zone: "field", Visibility: souls.Public, Shape: souls.Board, Slots: 3},
		{Zone: "discard", Visibility: souls.Public, Shape: souls.Pile},
	}, []souls.CardID{"a", "b", "c", "d"})
	t := &Table{Log: new([]souls.Event)}
	t.Init(layout, 2, func(souls.Seat, Zone) int { return len(inDeck + inHand) })
	t.Rand.Reseed(rng.SeedOf(1))
	for z, letters := range []string{deck: inDeck, hand: inHand} {
		var cards []Card
		for _, letter := range letters {
			cards = append(cards, layout.Index(souls.CardID(letter)))
		}
		t.Fill(1, Zone(z), cards)
	}
	return t
}

func letters(t *Table, z Zone) string {
	var s strings.Builder
	for _, c := range t.Cards(1, z) {
		s.WriteString(string(t.ID(c.Card)))
	}
	return s.String()
}

// deals returns the different things that a viewer thinks a zone could hold.
func deals(t *Table, viewer souls.Seat, z Zone, facts Facts) string {
	seen, src := map[string]bool{}, rng.New(rng.SeedOf(1))
	for range 300 {
		var twin Table
		twin.CopyFrom(t)
		twin.Resample(viewer, src, facts)
		seen[letters(&twin, z)] = true
	}
	return strings.Join(slices.Sorted(maps.Keys(seen)), " ")
}

func expect(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestACardSeenGoingToAHandStaysKnown(t *testing.T) {
	table := deal("bc", "da")
	table.Move(table.Move(Spot{1, hand, 2}, field, 0, Standing, "play"), hand, 0, Standing, "return")
	expect(t, deals(table, 2, hand, nil), "ab ac ad")
	expect(t, deals(table, 1, hand, nil), "da")

	// Either card could be the one set face down.
	table.Move(Spot{1, hand, 1}, field, 0, FaceDown, "set")
	expect(t, deals(table, 2, hand, nil), "a b c d")
}

func TestPlayingAnUnknownCopyUsesUpTheKnownOne(t *testing.T) {
	table := deal("b", "aa")
	table.Reveal(Spot{1, hand, 2}, "show")
	table.Move(Spot{1, hand, 1}, discard, 0, Standing, "play")
	expect(t, deals(table, 2, hand, nil), "a b")
}

func TestOnlyItsOwnerKnowsACardPutOnTheDeck(t *testing.T) {
	table := deal("bc", "a")
	table.Move(Spot{1, hand, 1}, deck, 0, Standing, "put back")
	expect(t, deals(table, 1, deck, nil), "bca cba")
	expect(t, deals(table, 2, deck, nil), "abc acb bac bca cab cba")
	table.Shuffle(1, deck, "shuffle")
	expect(t, deals(table, 1, deck, nil), "abc acb bac bca cab cba")
}

// narrow says that slot 1 holds a or b, and slot 2 holds a.
type narrow struct{}

func (narrow) Limits(at Spot) bool { return at.Zone == field }

func (narrow) Fits(at Spot, card Card, _ int) bool {
	return card == cardA || card == cardB && at.Slot == 1
}

func TestResampleFindsTheOnlyDealThatFits(t *testing.T) {
	table := deal("cc", "ab")
	table.Move(Spot{1, hand, 2}, field, 1, FaceDown, "set")
	table.Move(Spot{1, hand, 1}, field, 2, FaceDown, "set")
	expect(t, deals(table, 2, field, narrow{}), "ba")
}

// oneC says that the deck holds at most one c.
type oneC struct{}

func (oneC) Limits(at Spot) bool { return at.Zone == deck }

func (oneC) Fits(_ Spot, card Card, nth int) bool { return card != cardC || nth < 1 }

func TestResampleKeepsToAQuota(t *testing.T) {
	expect(t, deals(deal("ac", "bc"), 2, deck, oneC{}), "ab ac ba bc ca cb")
}

func TestWhatEachMoveTells(t *testing.T) {
	table := deal("dcb", "a")
	table.Move(TopOf(1, deck), hand, 0, Standing, "draw")
	table.Move(Spot{1, hand, 1}, field, 2, FaceDown, "set")
	table.SetPose(Spot{1, field, 2}, Standing, "flip")
	table.Move(Spot{1, deck, 1}, hand, 0, Shown, "search")
	table.Move(Spot{1, field, 2}, discard, 0, Standing, "spend")

	for i, want := range []struct {
		owner, other string
		barsUndo     bool
	}{
		{"moved seat 1 card b from 1.deck to 1.hand.2 rule draw", "moved seat 1 from 1.deck to 1.hand rule draw", true},
		{"moved seat 1 card a from 1.hand.1 to 1.field.2 face-down true rule set", "moved seat 1 from 1.hand to 1.field.2 face-down true rule set", false},
		{"turned seat 1 card a from 1.field.2 rule flip", "turned seat 1 card a from 1.field.2 rule flip", true},
		{"moved seat 1 card d from 1.deck to 1.hand.2 rule search", "moved seat 1 card d from 1.deck to 1.hand rule search", true},
		{"moved seat 1 card a from 1.field.2 to 1.discard.1 rule spend", "moved seat 1 card a from 1.field.2 to 1.discard.1 rule spend", false},
	} {
		e := (*table.Log)[i]
		owner, _ := e.For(1)
		other, _ := e.For(2)
		expect(t, owner.String(), want.owner)
		expect(t, other.String(), want.other)
		if e.BarsUndo != want.barsUndo {
			t.Errorf("%v: BarsUndo is %v", e, e.BarsUndo)
		}
	}
}
