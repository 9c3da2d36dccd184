package table

import "github.com/soulrules/souls"

// knowledge says who can name a card. A Copy notes only those who cannot see it.
type knowledge uint8

const (
	unknown         knowledge = 0
	knownToOwner    knowledge = 1
	knownToOpponent knowledge = 2 // in a game of two seats
	knownToAll      knowledge = 7 // spectators too
)

// knowledgeOf returns the knowledge that a viewer has of a card that it can name.
func knowledgeOf(viewer, owner souls.Seat) knowledge {
	switch viewer {
	case 0:
		return knownToAll
	case owner:
		return knownToOwner
	}
	return knownToOpponent
}

func (k knowledge) includes(other knowledge) bool { return k&other == other }

// audience returns who can see a card that lies in the zone.
func (z *zoneTraits) audience(pose Pose) knowledge {
	switch {
	case pose&FaceDown == 0:
		return z.seenBy
	case pose&Unseen != 0:
		return unknown
	}
	return z.seenBy & knownToOwner
}

// in returns who knows a card once it is in a zone. Of a hand, no more is kept than
// what everyone knows, so a card that the opponent has seen counts as shown.
func (k knowledge) in(z *zoneTraits) knowledge {
	if z.private && k.includes(knownToOpponent) {
		return knownToAll
	}
	return k
}

// note returns what a card must record of those who know it, where some can see it anyway.
func (k knowledge) note(sees knowledge) knowledge {
	if sees.includes(k) {
		return unknown
	}
	return k
}

// Known reports whether a card that is out of sight can be named all the same, by
// its owner or by another seat.
func (c Copy) Known(owner bool) bool {
	return c.known == knownToAll || owner && c.known.includes(knownToOwner)
}

// Knows reports whether a seat, or for seat 0 everyone, can see or name the card at a spot.
func (t *Table) Knows(viewer souls.Seat, at Spot) bool {
	card := t.At(at)
	return (card.known | t.traitsOf(at.Zone).audience(card.Pose)).includes(knowledgeOf(viewer, at.Seat))
}

// KnownToAll reports whether everyone can see or name the card at a spot.
func (t *Table) KnownToAll(at Spot) bool { return t.Knows(0, at) }

// Show lets one seat, or for seat 0 everyone, name a card that is out of its sight. It logs nothing.
func (t *Table) Show(at Spot, viewer souls.Seat) { t.cell(at).known |= knowledgeOf(viewer, at.Seat) }

// Conceal leaves a card in a hidden pile known to one seat at most, which has had the
// chance to change its place.
func (t *Table) Conceal(at Spot, viewer souls.Seat) { t.cell(at).known &= knowledgeOf(viewer, at.Seat) }

// SetGroup sets a card's [Copy.Group].
func (t *Table) SetGroup(at Spot, group uint8) { t.cell(at).Group = group }

// SetUnder sets a card's [Copy.Under].
func (t *Table) SetUnder(at Spot, slot uint16) { t.cell(at).Under = uint8(slot) }

// forgetOnLeaving forgets what the other seats can no longer be sure of, once card has left a hand.
// What is left known must not depend on which copy it was, or that would tell them
// something. It returns who still knows the card.
func (t *Table) forgetOnLeaving(from Spot, card Copy, shown bool) knowledge {
	rest := t.Cards(from.Seat, from.Zone)
	switch {
	case !shown:
		forget(rest)
		return unknown
	case card.known != knownToAll:
		forgetOne(rest, card.Card)
	}
	return card.known
}

func forget(cards []Copy) {
	for i := range cards {
		cards[i].known = unknown
	}
}

func forgetOne(cards []Copy, card Card) {
	for i := range cards {
		if cards[i].Card == card && cards[i].known == knownToAll {
			cards[i].known = unknown
			return
		}
	}
}
