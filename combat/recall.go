package combat

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// A recall is what a seat's latest refresh has told everyone about its hidden
// cards. It leaves out those that all can name anyway, such as a trigger in stock.
// The order of its lists means nothing.
type recall struct {
	refreshed bool
	// shuffled went into the deck, and have not been seen to leave the deck or
	// stock. The deck and the newer stock hold nothing else.
	shuffled []table.Card
	// oldStock counts the cards at the bottom of the stock that were there before.
	// They are among held, which were in hand, in stock or markers at the time.
	oldStock int
	held     []table.Card
}

func (g *Game) recall(seat souls.Seat) *recall { return &g.recalls[seat-1] }

// appendUnknown appends the cards that not every seat can name.
func appendUnknown(dst []table.Card, cards []table.Copy) []table.Card {
	for _, c := range cards {
		if !c.Known(false) {
			dst = append(dst, c.Card)
		}
	}
	return dst
}

func (g *Game) rememberRefresh(seat souls.Seat) {
	t, m := &g.table, g.recall(seat)
	m.refreshed, m.oldStock, m.shuffled = true, t.Len(seat, stock), m.shuffled[:0]
	for _, c := range t.Cards(seat, waitingRoom) {
		m.shuffled = append(m.shuffled, c.Card)
	}
	m.held = appendUnknown(m.held[:0], t.Cards(seat, stock))
	if len(m.held) > 0 {
		m.held = appendUnknown(m.held, t.Cards(seat, hand))
		m.held = g.appendUnseen(m.held, seat, markers, 0)
	}
}

// isOld reports whether a spot is in the part of the stock that was there before the refresh.
func (m *recall) isOld(at table.Spot) bool { return at.Zone == stock && int(at.Slot) <= m.oldStock }

// listFor returns the list that bounds the card at a spot in the deck or stock.
func (m *recall) listFor(at table.Spot) *[]table.Card {
	if m.isOld(at) {
		return &m.held
	}
	return &m.shuffled
}

func (m *recall) forget() { *m = recall{shuffled: m.shuffled[:0], held: m.held[:0]} }

func isDeckOrStock(z table.Zone) bool { return z == deck || z == stock }

// recallMove keeps a recall true after a move. If a card that nobody has seen joins the
// deck or stock from elsewhere, all that the refresh told is let go.
func (g *Game) recallMove(card table.Copy, from, to table.Spot) {
	if !isDeckOrStock(from.Zone) && !isDeckOrStock(to.Zone) {
		return
	}
	m, seen := g.recall(from.Seat), g.table.KnownToAll(to)
	wasOld := m.isOld(from)
	if list := m.listFor(from); isDeckOrStock(from.Zone) && seen && !card.Known(false) {
		*list = without(*list, card.Card)
	}
	if wasOld {
		m.oldStock--
	}
	joinsOld := m.isOld(to)
	switch {
	case !isDeckOrStock(to.Zone):
	case !seen && (joinsOld || wasOld || !isDeckOrStock(from.Zone)):
		m.forget()
	case joinsOld:
		m.oldStock++
	}
}

// recallShown notes that all are about to see a card in the deck or stock.
func (g *Game) recallShown(at table.Spot) {
	if m := g.recall(at.Seat); m.refreshed && !g.table.KnownToAll(at) {
		*m.listFor(at) = without(*m.listFor(at), g.table.At(at).Card)
	}
}

// recallHidden notes that they are about to lose track of one.
func (g *Game) recallHidden(at table.Spot) {
	if m := g.recall(at.Seat); m.refreshed && g.table.KnownToAll(at) {
		*m.listFor(at) = append(*m.listFor(at), g.table.At(at).Card)
	}
}

// recallShuffle notes that the deck or stock is about to be shuffled.
func (g *Game) recallShuffle(seat souls.Seat, z table.Zone) {
	if m := g.recall(seat); z == stock && m.oldStock > 0 {
		m.forget()
	}
	for i := range g.table.Len(seat, z) {
		g.recallHidden(table.Spot{Seat: seat, Zone: z, Slot: uint16(i + 1)})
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

// appendUnseen appends the cards in one of a seat's zones that a viewer cannot name.
func (g *Game) appendUnseen(dst []table.Card, seat souls.Seat, z table.Zone, viewer souls.Seat) []table.Card {
	for i, c := range g.table.Cards(seat, z) {
		if !g.table.Knows(viewer, table.Spot{Seat: seat, Zone: z, Slot: uint16(i + 1)}) {
			dst = append(dst, c.Card)
		}
	}
	return dst
}

// unseen returns, in no order, all of a seat's cards that a viewer cannot name.
// It knows which these are, since deck lists are public.
func (g *Game) unseen(seat, viewer souls.Seat) []table.Card {
	cards := make([]table.Card, 0, deckSize)
	for _, z := range [...]table.Zone{deck, hand, stock, markers} {
		cards = g.appendUnseen(cards, seat, z, viewer)
	}
	return cards
}

// unlisted returns the cards in a seat's deck and newer stock, and those in its old
// stock, that its recall should list and does not.
func (g *Game) unlisted(seat souls.Seat) (fresh, old []table.Card) {
	m, piled := g.recall(seat), g.table.Cards(seat, stock)
	fresh = appendUnknown(appendUnknown(nil, g.table.Cards(seat, deck)), piled[m.oldStock:])
	return less(fresh, m.shuffled), less(appendUnknown(nil, piled[:m.oldStock]), m.held)
}
