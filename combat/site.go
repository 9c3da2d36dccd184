package combat

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// A site is a place that a move can name: nowhere, a [ref], or a whole pile.
type site uint8

const (
	nowhere   site = 0
	firstPile site = seats * refsPerSeat
	siteCount site = firstPile + seats*site(resolution) // no move names the last zone
)

func pileSite(seat souls.Seat, z table.Zone) site {
	return firstPile + site(seat-1)*site(resolution) + site(z)
}

func (s site) inPlay() bool { return s != nowhere && s < firstPile }

// zone returns which pile the site is.
func (s site) zone() table.Zone { return table.Zone(s-firstPile) % resolution }

// places spells out every site.
func places(layout *table.Layout) (all [siteCount]souls.Place) {
	for seat := souls.Seat(1); seat <= seats; seat++ {
		for slot := uint16(1); slot <= climaxSlot; slot++ {
			r := refOf(seat, slot)
			all[r] = layout.Place(r.spot())
		}
		for z := range resolution {
			all[pileSite(seat, z)] = layout.Place(pileOf(seat, z))
		}
	}
	return all
}

// siteOf returns the site that a user's place names, or false if no move could name it.
func siteOf(p *souls.Place) (site, bool) {
	if p.Seat-1 >= seats {
		return nowhere, p.Seat == 0 && p.Zone == "" && p.Slot == 0
	}
	switch p.Zone {
	case ZoneStage:
		return site(refOf(p.Seat, p.Slot)), p.Slot-1 < stageSlots
	case ZoneClimax:
		return site(refOf(p.Seat, climaxSlot)), p.Slot == 1
	case ZoneHand:
		return pileSite(p.Seat, hand), p.Slot == 0
	case ZoneClock:
		return pileSite(p.Seat, clock), p.Slot == 0
	case ZoneStock:
		return pileSite(p.Seat, stock), p.Slot == 0
	case ZoneWaitingRoom:
		return pileSite(p.Seat, waitingRoom), p.Slot == 0
	}
	return nowhere, false
}

func (s site) within(slots refs) bool { return s < firstPile && slots.has(ref(s)) }
