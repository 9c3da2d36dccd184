package combat

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/rng"
)

// A memory is what a seat's latest refresh has told everyone about its hidden
// cards. It leaves out those that all can name anyway, such as a trigger in stock.
// The order of its lists means nothing.
type memory struct {
	refreshed bool
	// shuffled went into the deck, and have not been seen to leave the deck or
	// stock. The deck and the newer stock hold nothing else.
	shuffled []table.Card
	// oldStock counts the cards at the bottom of the stock that were there before.
	// They are among held, which were in hand or stock at the time.
	oldStock int
	held     []table.Card
}

func (g *Game) memory(seat souls.Seat) *memory { return &g.memories[seat-1] }

// appendUnknown appends the cards that a seat, their owner or another, cannot name.
func appendUnknown(dst []table.Card, cards []table.Copy, owner bool) []table.Card {
	for _, c := range cards {
		if !c.Known(owner) {
			dst = append(dst, c.Card)
		}
	}
	return dst
}

func (g *Game) rememberRefresh(seat souls.Seat) {
	t, m := &g.table, g.memory(seat)
	m.refreshed, m.oldStock, m.shuffled = true, t.Len(seat, stock), m.shuffled[:0]
	for _, c := range t.Cards(seat, waitingRoom) {
		m.shuffled = append(m.shuffled, c.Card)
	}
	if m.held = appendUnknown(m.held[:0], t.Cards(seat, stock), false); len(m.held) > 0 {
		m.held = appendUnknown(m.held, t.Cards(seat, hand), false)
	}
}

// turnUp moves the top card of the deck or stock to where all see it, and returns it.
func (g *Game) turnUp(seat souls.Seat, from, to table.Zone, rule souls.RuleID) table.Card {
	top := g.table.MoveTop(seat, from, to, rule)
	if m := g.memory(seat); m.refreshed {
		m.strike(top, from == stock && g.table.Len(seat, stock) < m.oldStock)
	}
	g.watch(seat)
	return top.Card
}

// strike notes that all have seen a card leave the deck or stock, and whether it was of the old stock.
func (m *memory) strike(card table.Copy, old bool) {
	among := &m.shuffled
	if old {
		m.oldStock--
		among = &m.held
	}
	if !card.Known(false) {
		*among = without(*among, card.Card)
	}
}

// without removes one copy of a card, in place, if there is one.
func without(cards []table.Card, card table.Card) []table.Card {
	i, last := slices.Index(cards, card), len(cards)-1
	if i < 0 {
		return cards
	}
	cards[i] = cards[last]
	return cards[:last]
}

// less removes from cards, in place, one copy for each of others that it has.
func less(cards, others []table.Card) []table.Card {
	for _, card := range others {
		cards = without(cards, card)
	}
	return cards
}

// unknownSinceRefresh returns the cards in the deck and newer stock that a seat cannot name.
func (g *Game) unknownSinceRefresh(seat souls.Seat, owner bool) []table.Card {
	t := &g.table
	cards := appendUnknown(make([]table.Card, 0, deckSize), t.Cards(seat, deck), owner)
	return appendUnknown(cards, t.Cards(seat, stock)[g.memory(seat).oldStock:], owner)
}

// unseen returns, in no order, all of a seat's cards that other seats cannot name.
// They know which these are, since deck lists are public.
func (g *Game) unseen(seat souls.Seat) []table.Card {
	cards := make([]table.Card, 0, deckSize)
	for _, z := range [...]table.Zone{deck, hand, stock} {
		cards = appendUnknown(cards, g.table.Cards(seat, z), false)
	}
	return cards
}

// facts are the memories as one viewer has them, for [table.Table.Resample].
type facts [seats]struct {
	limited, oldLimited bool
	oldStock            int
	// The deck and the newer stock hold only cards from fresh. The old stock
	// holds none from notOld.
	fresh, notOld []table.Card
}

func (f *facts) Limits(at table.Spot) bool {
	if f.isOld(at) {
		return f[at.Seat-1].oldLimited
	}
	return f[at.Seat-1].limited && at.Zone != hand
}

func (f *facts) isOld(at table.Spot) bool {
	return at.Zone == stock && int(at.Slot) <= f[at.Seat-1].oldStock
}

// Fits gives the deck a card's first copies and the old stock its last, so that both bounds can hold at once.
func (f *facts) Fits(at table.Spot, card table.Card, nth int) bool {
	same := func(other table.Card) bool { return other == card }
	if f.isOld(at) {
		return nth >= count(f[at.Seat-1].notOld, same)
	}
	return nth < count(f[at.Seat-1].fresh, same)
}

func (g *Game) factsFor(viewer souls.Seat) table.Facts {
	if !g.memory(1).refreshed && !g.memory(2).refreshed {
		return nil
	}
	all := new(facts)
	for seat := souls.Seat(1); seat <= seats; seat++ {
		f, m := &all[seat-1], g.memory(seat)
		f.limited, f.oldStock, f.fresh = m.refreshed, m.oldStock, m.shuffled
		switch {
		case !m.refreshed:
		case seat == viewer: // who has also seen what it drew
			f.fresh = g.unknownSinceRefresh(seat, true)
		case len(m.held) > 0:
			f.oldLimited, f.notOld = true, less(g.unseen(seat), m.held)
		}
	}
	return all
}

// Resample deals afresh the decks, the stock and the other hand, keeping to what
// seat has seen, refreshes included. Another seat's unfinished picks are taken back.
func (g *Game) Resample(seat souls.Seat, src *rng.Source) {
	if g.run.seat != seat {
		g.run = run{}
	}
	g.table.Resample(seat, src, g.factsFor(seat))
	g.advance() // to the same seat's prompt, with the moves of its new hand
}
