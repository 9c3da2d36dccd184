package combat

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/rng"
)

// Resample deals afresh the decks, the stock, the markers and the other hand, keeping to
// what seat has seen: refreshes, its searches, and the cards that it has looked at.
// Another seat's unfinished picks for a mulligan or a [Cost] are taken back.
func (g *Game) Resample(seat souls.Seat, src *rng.Source) {
	if g.selection.seat != seat {
		g.selection = selection{}
	}
	var hands [seats][]table.Copy
	for i := 0; i < seats && len(g.effects.Bindings) > 0; i++ {
		hands[i] = slices.Clone(g.table.Cards(souls.Seat(i+1), hand))
	}
	g.table.Resample(seat, src, g.factsFor(seat))
	for owner := souls.Seat(1); owner <= seats; owner++ {
		if owner != seat {
			g.rebindHand(owner, hands[owner-1])
		}
		// A group may span the deck and markers, of which a refresh tells the others nothing.
		if m := g.recall(owner); g.summary.printed && m.refreshed {
			if fresh, old := g.unlisted(owner); len(fresh)+len(old) > 0 {
				m.forget()
			}
		}
	}
	for i := range g.effects.Bindings {
		if b := &g.effects.Bindings[i]; !b.Lost() {
			b.Card = g.table.At(b.At).Card
		}
	}
	g.advance() // to the same seat's prompt, with the moves of its new hand
}

// rebindHand points the variables that had cards of a hand at the hand as it has been
// dealt again: a card that all know at a copy of itself, and any other at a new one.
func (g *Game) rebindHand(seat souls.Seat, was []table.Copy) {
	now := g.table.Cards(seat, hand)
	newSlots := make([]uint16, len(was))
	for i := range g.effects.Bindings {
		at := &g.effects.Bindings[i].At
		if at.Pile() != pileOf(seat, hand) {
			continue
		}
		old, slot := was[at.Slot-1], &newSlots[at.Slot-1]
		for j := 0; *slot == 0; j++ {
			alike := now[j].Known(false) == old.Known(false) && (!old.Known(false) || now[j].Card == old.Card)
			if alike && !slices.Contains(newSlots, uint16(j+1)) {
				*slot = uint16(j + 1)
			}
		}
		at.Slot = *slot
	}
}

// facts are the recalls as one viewer has them, for [table.Table.Resample]. The viewer's
// own is left out, since its groups say more.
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
	return f[at.Seat-1].limited && isDeckOrStock(at.Zone)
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
	if !g.recall(1).refreshed && !g.recall(2).refreshed {
		return nil
	}
	all := new(facts)
	for seat := souls.Seat(1); seat <= seats; seat++ {
		if f, m := &all[seat-1], g.recall(seat); m.refreshed && seat != viewer {
			known := g.narrowedFor(viewer, seat)
			f.limited, f.oldStock, f.fresh = true, m.oldStock, known.shuffled
			if len(m.held) > 0 {
				f.oldLimited, f.notOld = true, less(g.unseen(seat, viewer), known.held)
			}
		}
	}
	return all
}

// narrowedFor returns a seat's recall less the cards whose places a viewer has looked at.
func (g *Game) narrowedFor(viewer, seat souls.Seat) recall {
	m := *g.recall(seat)
	for _, z := range [...]table.Zone{deck, stock} {
		for i, c := range g.table.Cards(seat, z) {
			if at := (table.Spot{Seat: seat, Zone: z, Slot: uint16(i + 1)}); !c.Known(false) && g.table.Knows(viewer, at) {
				*m.listFor(at) = without(slices.Clone(*m.listFor(at)), c.Card)
			}
		}
	}
	return m
}
