package combat

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

func pileOf(seat souls.Seat, z table.Zone) table.Spot { return table.Spot{Seat: seat, Zone: z} }

func inPlay(at table.Spot) bool { return at.Zone == stage || at.Zone == climaxZone }

func inPile(at table.Spot) bool { return at.Slot != 0 && !inPlay(at) }

func isConcealed(z table.Zone) bool { return z == deck || z == hand || z == stock }

// placeOf returns a spot as an action names it: a slot in play, or else the whole pile.
func placeOf(at table.Spot) table.Spot {
	if inPlay(at) {
		return at
	}
	return at.Pile()
}

// copyIn returns the spot of the first copy of a card in a pile.
func (g *Game) copyIn(seat souls.Seat, z table.Zone, card table.Card) table.Spot {
	return table.Spot{Seat: seat, Zone: z, Slot: g.table.SlotOf(seat, z, card)}
}

func (g *Game) sourceAt(at table.Spot) table.Source {
	return table.Source{Card: g.table.At(at).Card, Spot: at}
}

// moveTo puts a card on top of one of its owner's piles.
func (g *Game) moveTo(from table.Spot, z table.Zone, rule souls.RuleID) {
	g.move(from, table.Spot{Zone: z}, table.Standing, rule)
}

// move takes a card to another of its owner's zones. A slot in play must be empty. For a
// marker the slot is its character's, and slot 1 of any other pile is the bottom.
func (g *Game) move(from, to table.Spot, pose table.Pose, rule souls.RuleID) {
	t, j := &g.table, effect.Journey{From: from}
	if inPlay(from) {
		j.Last = g.aboutToLeave(refAt(from), to.Zone)
	}
	card := t.At(from)
	j.To = g.lay(from, to, pose, rule)
	if inPlay(from) {
		g.left(refAt(from))
	}
	if inPlay(to) {
		g.seatUnit(refAt(j.To), from.Zone)
	}
	g.moved(card, j)
	if from.Zone == stage {
		g.dropMarkers(refAt(from))
	}
}

// lay is the table's part of a move.
func (g *Game) lay(from, to table.Spot, pose table.Pose, rule souls.RuleID) table.Spot {
	t := &g.table
	if to.Zone != markers {
		landed := t.Move(from, to.Zone, to.Slot, pose, rule)
		if to.Slot == 1 && !inPlay(to) && t.Log != nil {
			t.Latest().N = PickBottom
		}
		return landed
	}
	landed := t.Move(from, markers, 0, pose, rule)
	t.SetUnder(landed, to.Slot)
	if t.Log != nil {
		t.Latest().Target = t.ID(g.units[refOf(from.Seat, to.Slot)].card)
	}
	return landed
}

// moveTop moves the top card of a deck, stock or public pile onto another pile, and returns it.
func (g *Game) moveTop(seat souls.Seat, from, to table.Zone, rule souls.RuleID) table.Card {
	t := &g.table
	top := t.FromEnd(seat, from, 0, false)
	card := t.At(top)
	g.moved(card, effect.Journey{From: top, To: t.Move(table.TopOf(seat, from), to, 0, table.Standing, rule)})
	return card.Card
}

// moveRun moves n cards of a public pile together, from a slot upwards.
func (g *Game) moveRun(from table.Spot, n int, to table.Zone, rule souls.RuleID) {
	t := &g.table
	for range n {
		g.uses.Follow(&t.Layout, from, t.Move(from, to, 0, table.Standing, rule))
	}
	g.checkLater(from.Seat)
	if !g.summary.printed {
		return
	}
	for depth := n - 1; depth >= 0 && g.effects.Tracks(); depth-- {
		g.effects.Follow(effect.Journey{From: from, To: t.FromEnd(from.Seat, to, depth, false), Seen: true})
	}
	for depth := n - 1; depth >= 0; depth-- {
		g.entered(from.Zone, t.FromEnd(from.Seat, to, depth, false))
	}
}

// moved does all that follows from the move of a card, which is given as it was.
// See RuleNewCard.
func (g *Game) moved(card table.Copy, j effect.Journey) {
	g.checkLater(j.From.Seat)
	if len(g.uses) > 0 {
		g.uses.Follow(&g.table.Layout, j.From, j.To)
	}
	if g.recall(j.From.Seat).refreshed {
		g.recallMove(card, j.From, j.To)
	}
	if !g.summary.printed && !g.effects.Tracks() {
		return
	}
	if g.acting {
		j.By = g.resolving.vars
	}
	wasPublic := !isConcealed(j.From.Zone) && card.Pose&table.FaceDown == 0
	j.Seen = wasPublic || g.table.KnownToAll(j.To) || j.From.Zone != hand && card.Known(false)
	g.effects.Follow(j)
	g.entered(j.From.Zone, j.To)
}

// entered raises a card's arrival in a zone, if all can see it there.
func (g *Game) entered(from table.Zone, at table.Spot) {
	if z := at.Zone; g.summary.entered.Has(z) && !isConcealed(z) && g.table.At(at).Pose&table.FaceDown == 0 {
		h := g.happening(words.Enters, at)
		h.From, h.To = from, z
		g.setOff(&h)
	}
}

// topMarker returns the spot of a character's top marker, whose slot is 0 if it has none.
func (g *Game) topMarker(r ref) table.Spot {
	top := pileOf(r.seat(), markers)
	for i, c := range g.table.Cards(r.seat(), markers) {
		if uint16(c.Under) == r.slot() {
			top.Slot = uint16(i + 1)
		}
	}
	return top
}

// mark puts a card under the character at r. Face down, it is hidden from its owner
// too, unless the owner knew it already.
func (g *Game) mark(from table.Spot, r ref, faceUp bool, rule souls.RuleID) {
	t, pose := &g.table, table.FaceDown
	switch {
	case faceUp:
		pose = table.Standing
	case !t.Knows(from.Seat, from):
		pose |= table.Unseen
	}
	g.move(from, table.Spot{Zone: markers, Slot: r.slot()}, pose, rule)
}

// dropMarkers puts the markers of a character that has left the stage in the waiting room.
func (g *Game) dropMarkers(r ref) {
	for top := g.topMarker(r); top.Slot != 0; top = g.topMarker(r) {
		g.moveTo(top, waitingRoom, RuleMarkers)
	}
}
