package table

// knowledge says who can name a card. A Copy notes only those who cannot see it.
type knowledge uint8

const (
	unknown knowledge = iota
	knownToOwner
	knownToAll
)

// audience returns who can see a card that lies in the zone.
func (z *manner) audience(pose Pose) knowledge {
	if pose&FaceDown != 0 {
		return min(z.seenBy, knownToOwner)
	}
	return z.seenBy
}

// note returns what a card must record of those who know it, where some can see it anyway.
func (k knowledge) note(sees knowledge) knowledge {
	if k <= sees {
		return unknown
	}
	return k
}

// Known reports whether a card that is out of sight can be named all the same, by
// its owner or by another seat.
func (c Copy) Known(owner bool) bool {
	return c.known == knownToAll || owner && c.known == knownToOwner
}

// blur forgets what the other seats can no longer be sure of, once card has been
// picked out of a pile that they cannot see into. What is left known must not
// depend on which copy was picked, or it would tell them something.
// It returns who still knows the card that was picked.
func (t *Table) blur(from Spot, card Copy, shown bool) knowledge {
	rest := t.Cards(from.Seat, from.Zone)
	switch {
	case !shown || !t.manner(from.Zone).private:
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
