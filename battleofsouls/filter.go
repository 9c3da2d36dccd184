package battleofsouls

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// A filter is a [Filter] as the engine runs it.
type filter struct {
	seats    bool // it picks out seats, not cards
	zone     table.Zone
	side     side
	kind     kind
	rank     rank
	resting  bool
	ready    bool
	sect     uint16
	card     table.Card
	atkBelow int32 // 0 for any
	kills    int32
	// A card has the kind, rank, sect and ID asked for if its label, under mask, is want.
	mask, want label
	particular bool // it asks for more than a zone, a side and a rank
}

// A label has a card's kind, rank, sect and ID side by side, to be matched all at once.
type label uint64

func labelOf(k kind, r rank, sect uint16, id table.Card) label {
	return label(k) | label(r)<<16 | label(sect)<<32 | label(id)<<48
}

// seal works out the last three fields. It must follow any change to the others.
func (f *filter) seal() {
	f.want = labelOf(f.kind, f.rank, f.sect, f.card)
	for part := label(0xffff); part != 0; part <<= 16 {
		if f.want&part != 0 {
			f.mask |= part
		}
	}
	f.particular = f.resting || f.ready || f.kills > 0 || f.sect != 0 || f.card != 0 || f.atkBelow != 0
}

// spots is stack room for a list of cards: the fields of a few seats, or a usual hand.
type spots [32]table.Spot

// sides returns the seats, in or out, whose cards asker's filter takes.
func (f *filter) sides(asker souls.Seat) table.Set[souls.Seat] {
	switch f.side {
	case own:
		return 1 << (asker % 16)
	case opposing:
		return ^(1 << (asker % 16))
	}
	return ^table.Set[souls.Seat](0)
}

func (g *Game) owners(f *filter, asker souls.Seat) table.Set[souls.Seat] {
	return f.sides(asker) & g.table.Remaining()
}

// fits reports whether a seat or a card on the field is what seat's filter asks for.
func (g *Game) fits(f *filter, seat souls.Seat, at table.Spot) bool {
	if !g.owners(f, seat).Has(at.Seat) {
		return false
	}
	if f.seats {
		return at.Slot == 0
	}
	return at.Zone == f.zone && g.fitting(f, at.Seat, slotAt(at)) != 0
}

// takesCard reports whether what is printed on a card fits.
func (f *filter) takesCard(c *card) bool {
	return c.label&f.mask == f.want && (f.atkBelow == 0 || c.atk < f.atkBelow)
}

// fitting returns those among some slots of owner's field whose cards fit, whatever their side.
func (g *Game) fitting(f *filter, owner souls.Seat, among slots) slots {
	p := g.player(owner)
	found := among & slotsOf(f.zone) & p.roster.ranked[f.rank]
	if f.particular && found != 0 {
		return g.fittingClosely(f, p, found)
	}
	return found
}

// fittingClosely is the part of fitting that must look at each card.
func (g *Game) fittingClosely(f *filter, p *player, among slots) slots {
	if f.resting {
		among &= p.roster.resting
	}
	if f.ready {
		among &^= p.roster.resting
	}
	for s := among; s != 0; s = s.rest() {
		if bit := s.firstBit(); !f.takesCard(p.cards[bit]) || f.kills > 0 && p.fighters[bit-1].kills < f.kills {
			among &^= s.lowest()
		}
	}
	return among
}

// matches appends the seats or the cards on the field that fit seat's filter, in order
// of seat and slot, but for one spot.
func (g *Game) matches(dst []table.Spot, f *filter, seat souls.Seat, except table.Spot) []table.Spot {
	for owner := range g.owners(f, seat).All {
		if f.seats {
			dst = append(dst, seatSpot(owner))
			continue
		}
		for s := g.fitting(f, owner, allBut(except, owner)); s != 0; s = s.rest() {
			dst = append(dst, s.first(owner))
		}
	}
	return dst
}

// anyMatch reports whether a card on the field, but for one, fits seat's filter.
func (g *Game) anyMatch(f *filter, seat souls.Seat, except table.Spot) bool {
	for owner := range g.owners(f, seat).All {
		if g.fitting(f, owner, allBut(except, owner)) != 0 {
			return true
		}
	}
	return false
}
