package table

import (
	"cmp"
	"iter"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

// Facts are what every seat knows about cards that it cannot see: say, that a
// card set face down is not a fighter. The present position must satisfy them.
type Facts interface {
	// Limits reports whether anything is known of the unseen card at a spot.
	Limits(at Spot) bool
	// Fits reports whether a card could be at a limited spot. Among its owner's
	// unseen copies of that card, it is the nth, from 0: a zone known to hold at
	// most k copies fits those with nth < k.
	Fits(at Spot, card Card, nth int) bool
}

// Resample deals afresh every card that viewer can neither see nor name, and
// starts a new random stream. facts may be nil. The ruleset then mends any state
// of its own that depends on those cards.
func (t *Table) Resample(viewer souls.Seat, src *rng.Source, facts Facts) {
	for seat := souls.Seat(1); seat <= t.seats; seat++ {
		for z := range Zone(len(t.zones)) {
			if t.traitsOf(z).private && seat != viewer {
				sortKnownFirst(t.Cards(seat, z))
			}
		}
		for group := 0; group != noGroup; {
			group = t.redeal(seat, viewer, group, src, facts)
		}
	}
	t.Rand.Reseed(src.NextSeed())
}

// An unseen is a card waiting to be dealt.
type unseen struct {
	card Card
	nth  uint16
}

// usualDeck is how many cards a redeal holds without allocating.
const usualDeck = 64

// noGroup is above every [Copy.Group].
const noGroup = 1 << 8

// redeal deals afresh the cards of one of a seat's groups, and returns its next group.
// To any viewer but their owner, they are all in group 0.
func (t *Table) redeal(seat, viewer souls.Seat, group int, src *rng.Source, facts Facts) (next int) {
	cards := make([]Card, 0, usualDeck)
	free, limited := make([]Spot, 0, usualDeck), make([]Spot, 0, usualDeck)
	next = noGroup
	for at := range t.unknownTo(viewer, seat) {
		c := t.cell(at)
		switch {
		case seat == viewer && int(c.Group) != group:
			if int(c.Group) > group {
				next = min(next, int(c.Group))
			}
			continue
		case facts != nil && facts.Limits(at):
			limited = append(limited, at)
		default:
			free = append(free, at)
		}
		cards = append(cards, c.Card)
	}

	// Sorting wipes out the true order, which the viewer does not know.
	slices.Sort(cards)
	if len(limited) > 0 {
		cards = t.dealLimited(cards, limited, src, facts)
	}
	rng.Shuffle(src, cards)
	for i, at := range free {
		t.cell(at).Card = cards[i]
	}
	return next
}

// unknownTo yields the spots of a seat's cards that a viewer can neither see nor name.
func (t *Table) unknownTo(viewer, seat souls.Seat) iter.Seq[Spot] {
	return func(yield func(Spot) bool) {
		needed := knowledgeOf(viewer, seat)
		for z := range Zone(len(t.zones)) {
			for i, c := range t.Cards(seat, z) {
				known := c.known | t.traitsOf(z).audience(c.Pose)
				if c.Card != 0 && !known.includes(needed) && !yield(Spot{seat, z, uint16(i + 1)}) {
					return
				}
			}
		}
	}
}

// sortKnownFirst orders a hand by what others know of it, and by nothing else.
func sortKnownFirst(hand []Copy) {
	slices.SortFunc(hand, func(a, b Copy) int {
		return cmp.Or(cmp.Compare(b.known, a.known), cmp.Compare(a.Card, b.Card))
	})
}

// dealLimited gives each limited spot a card that fits, from sorted cards, and
// returns the rest.
func (t *Table) dealLimited(cards []Card, spots []Spot, src *rng.Source, facts Facts) []Card {
	pool := make([]unseen, 0, usualDeck)
	for i, card := range cards {
		pool = append(pool, unseen{card: card})
		if i > 0 && card == cards[i-1] {
			pool[i].nth = pool[i-1].nth + 1
		}
	}
	rng.Shuffle(src, pool)

	// pool[:i] holds the cards of spots[:i].
	for i, at := range spots {
		j := i
		for j < len(pool) && !facts.Fits(at, pool[j].card, int(pool[j].nth)) {
			j++
		}
		if j == len(pool) {
			trade(pool, spots[:i+1], i, make([]bool, i), facts)
			continue
		}
		// Shifting, where a swap would not, keeps the undealt cards in random order.
		card := pool[j]
		copy(pool[i+1:], pool[i:j])
		pool[i] = card
	}

	cards = cards[:0]
	for i, u := range pool {
		if i < len(spots) {
			t.cell(spots[i]).Card = u.card
		} else {
			cards = append(cards, u.card)
		}
	}
	return cards
}

// trade finds a card for spots[needy], whose place in pool holds a spare. It takes
// an undealt card, or that of another spot that can find itself a new one: an
// augmenting path, as in Kuhn's matching. One exists, because the true deal fits.
func trade(pool []unseen, spots []Spot, needy int, tried []bool, facts Facts) bool {
	fits := func(j int) bool { return facts.Fits(spots[needy], pool[j].card, int(pool[j].nth)) }
	for j := range pool {
		if (j == needy || j >= len(spots)) && fits(j) {
			pool[needy], pool[j] = pool[j], pool[needy]
			return true
		}
	}
	for j := range tried {
		if tried[j] || !fits(j) {
			continue
		}
		tried[j] = true
		pool[needy], pool[j] = pool[j], pool[needy]
		if trade(pool, spots, j, tried, facts) {
			return true
		}
		pool[needy], pool[j] = pool[j], pool[needy]
	}
	return false
}
