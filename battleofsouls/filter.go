package battleofsouls

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// A filter is a [Filter] as the engine runs it.
type filter struct {
	effect.Quality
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
	// more is what it asks in the shared vocabulary, or nil.
	more effect.Filter
	// loose is set if it narrows cards that were found in another way, and so must test their
	// side itself, and their zone unless they may be anywhere.
	loose, anywhere bool
	noun            string
}

// asks reports whether the filter's own fields ask anything about a card but where it lies.
func (f *filter) asks() bool {
	return f.kind != anyKind || f.rank != anyRank || f.sect != 0 || f.card != 0 || f.atkBelow != 0 || f.kills != 0 || f.resting || f.ready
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

// scopeAt is the point of view of the card at a spot, outside any ability under way.
func (g *Game) scopeAt(at table.Spot) effect.Scope {
	s := effect.Scope{Seat: at.Seat}
	if at.Slot != 0 {
		s.Card, s.Source, s.This = g.table.At(at).Card, g.table.At(at).Card, at
	}
	return s
}

// takesWhole is takesAt for the whole of a filter of the card at asker.
func (g *Game) takesWhole(f *filter, asker, at table.Spot) bool {
	return g.takesAt(f, at, g.table.At(at)) && (f.more == nil || g.effects.Matches(f.more, g.effects.RefAt(at), g.scopeAt(asker)))
}

// fitting is matches, in an empty buffer, for the whole of a filter of the card at asker.
func (g *Game) fitting(dst []table.Spot, f *filter, asker, except table.Spot) []table.Spot {
	dst = g.matches(dst, f, asker.Seat, except)
	if f.more == nil {
		return dst
	}
	return slices.DeleteFunc(dst, func(at table.Spot) bool { return !g.takesWhole(f, asker, at) })
}

// aims is fitting for a target. RuleKeywords: an opponent's untargetable card is not one.
func (g *Game) aims(dst []table.Spot, f *filter, asker, except table.Spot) []table.Spot {
	dst = g.fitting(dst, f, asker, except)
	if !g.effects.Changes(untargetable) {
		return dst
	}
	return slices.DeleteFunc(dst, func(at table.Spot) bool {
		return at.Seat != asker.Seat && g.table.Shown(at) != "" && g.effects.Has(at, untargetable)
	})
}
