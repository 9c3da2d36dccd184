package table

import (
	"slices"

	"github.com/soulrules/souls"
)

// Frame writes down the part of a position that [Table.Load] reads.
func (t *Table) Frame(ruleset string, phase souls.Phase) souls.Frame {
	chance := t.Rand.State()
	f := souls.Frame{
		Format: souls.Format, Ruleset: ruleset,
		Turn: int(t.Turn), Active: t.Active, Phase: phase, Stop: t.Stop,
		Dice: chance.Dice, Shuffles: chance.Shuffles, Generator: chance.Generator,
	}
	t.writeGuests(&f)
	if result, over := t.Result(); over {
		f.Result = &result
	}
	for seat := souls.Seat(1); seat <= t.seats; seat++ {
		if !t.In(seat) {
			f.Out = append(f.Out, seat)
		}
		for z := range Zone(len(t.zones)) {
			for i, c := range t.Cards(seat, z) {
				c.known.writeIn(&f, t.Place(Spot{seat, z, uint16(i + 1)}))
			}
		}
	}
	return f
}

func (k knowledge) writeIn(f *souls.Frame, at souls.Place) {
	if k == knownToAll {
		f.Known = append(f.Known, at)
		return
	}
	if k.includes(knownToOwner) {
		f.KnownToOwner = append(f.KnownToOwner, at)
	}
	if k.includes(knownToOpponent) {
		f.KnownToOpponent = append(f.KnownToOpponent, at)
	}
}

// List writes down a pile in the order that [Loader.Pile] reads. It is never nil.
func (t *Table) List(seat souls.Seat, z Zone) []souls.CardID {
	ids := make([]souls.CardID, t.Len(seat, z))
	for i, c := range t.Cards(seat, z) {
		ids[i] = t.ids[c.Card]
	}
	if t.zones[z].Visibility == souls.Hidden {
		slices.Reverse(ids)
	}
	return ids
}
