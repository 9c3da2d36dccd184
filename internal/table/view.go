package table

import "github.com/soulrules/souls"

// shows reports whether a card in this zone can be seen, by its owner or by another.
func (z *zoneTraits) shows(card Copy, owner bool) bool {
	audience := z.audience(card.Pose)
	return audience == knownToAll || audience == knownToOwner && owner
}

// View returns the table as seat sees it, for the ruleset to add its numbers to.
// Cards that the seat cannot see have no ID, and must get no stats.
func (t *Table) View(seat souls.Seat) souls.View { return t.view(seat, false) }

// JudgeView is View with every card named.
func (t *Table) JudgeView() souls.View { return t.view(0, true) }

func (t *Table) view(viewer souls.Seat, judge bool) souls.View {
	v := souls.View{
		Seat: viewer, Turn: int(t.Turn), Active: t.Active,
		Seats: make([]souls.SeatView, 0, t.seats),
		Zones: make([]souls.ZoneView, 0, int(t.seats)*len(t.zones)),
	}
	for seat := souls.Seat(1); seat <= t.seats; seat++ {
		v.Seats = append(v.Seats, souls.SeatView{Seat: seat, Out: !t.In(seat)})
		for z := range t.zones {
			v.Zones = append(v.Zones, t.viewZone(seat, Zone(z), seat == viewer, judge))
		}
	}
	return v
}

func (t *Table) viewZone(seat souls.Seat, index Zone, owner, judge bool) souls.ZoneView {
	z, cards := &t.zones[index], t.Cards(seat, index)
	v := souls.ZoneView{Zone: z.Zone, Seat: seat, Shape: z.Shape, Concealed: !judge && !z.shows(Copy{}, owner)}
	if len(cards) > 0 {
		v.Cards = make([]souls.CardView, 0, len(cards))
	}
	for i, c := range cards {
		if c.Card == 0 {
			continue
		}
		card := souls.CardView{
			Place:    souls.Place{Zone: z.Zone, Seat: seat},
			FaceDown: c.Pose&FaceDown != 0, Orientation: c.Pose.Orientation(),
		}
		if owner := t.Owner(Spot{seat, index, uint16(i + 1)}); owner != seat {
			card.Token, card.Owner = owner == 0, owner
		}
		if !v.Concealed {
			card.Place.Slot = uint16(i + 1)
		}
		if judge || z.shows(c, owner) {
			card.Card = t.ids[c.Card]
		}
		v.Cards = append(v.Cards, card)
	}
	return v
}
