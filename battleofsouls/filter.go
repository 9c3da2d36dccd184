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
}

// spots is stack room for a list of cards: the fields of a few seats, or a usual hand.
type spots [32]table.Spot

// takesSide reports whether asker's filter takes an owner's cards.
func (f *filter) takesSide(asker, owner souls.Seat) bool {
	return f.side == eitherSide || (f.side == own) == (owner == asker)
}

// takesCard reports whether what is printed on a card fits. RuleSect: a sect is only a tag to ask about.
func (f *filter) takesCard(c *card) bool {
	return (f.rank == anyRank || f.rank == c.rank) && (f.kind == anyKind || f.kind == c.kind) &&
		(f.sect == 0 || f.sect == c.sect) && (f.card == 0 || f.card == c.index) && (f.atkBelow == 0 || c.atk < f.atkBelow)
}

// takesAt reports whether the card held at a spot on the field fits, whatever its side.
func (g *Game) takesAt(f *filter, at table.Spot, held table.Copy) bool {
	if held.Card == 0 || f.kills > 0 && g.fighter(at).kills < f.kills {
		return false
	}
	resting := held.Pose == table.Rested
	return f.takesCard(&g.rules.cards[held.Card]) && (resting || !f.resting) && (!resting || !f.ready)
}

// fits reports whether a seat or a card on the field is what seat's filter asks for.
func (g *Game) fits(f *filter, seat souls.Seat, at table.Spot) bool {
	if !g.table.In(at.Seat) || !f.takesSide(seat, at.Seat) {
		return false
	}
	if f.seats {
		return at.Slot == 0
	}
	return at.Zone == f.zone && g.takesAt(f, at, g.table.At(at))
}

// matches appends the seats or the cards on the field that fit seat's filter, in order
// of seat and slot, but for one spot.
func (g *Game) matches(dst []table.Spot, f *filter, seat souls.Seat, except table.Spot) []table.Spot {
	for owner := range g.table.Remaining().All {
		switch {
		case !f.takesSide(seat, owner):
		case f.seats:
			dst = append(dst, seatSpot(owner))
		default:
			for i, held := range g.table.Cards(owner, f.zone) {
				if at := spot(owner, f.zone, i); at != except && g.takesAt(f, at, held) {
					dst = append(dst, at)
				}
			}
		}
	}
	return dst
}

// anyMatch reports whether a card on the field, but for one, fits seat's filter.
func (g *Game) anyMatch(f *filter, seat souls.Seat, except table.Spot) bool {
	var room spots
	return len(g.matches(room[:0], f, seat, except)) > 0
}
