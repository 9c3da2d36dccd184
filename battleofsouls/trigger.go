package battleofsouls

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// triggerFor sets off the abilities that wait for an event about a fighter: its
// own, its Equipment's, and those of its controller's Battlefield.
func (g *Game) triggerFor(at table.Spot, when trigger) {
	for slot := range g.having(at.Seat, waitsFor(when)).All {
		if source := slot.of(at.Seat); source.Zone == battlefield || g.fighterOf(source) == at {
			g.trigger(source, at, when)
		}
	}
}

// triggerAll sets off the abilities of a seat's face-up cards that wait for a phase.
func (g *Game) triggerAll(seat souls.Seat, when trigger) {
	for slot := range g.having(seat, waitsFor(when)).All {
		at := slot.of(seat)
		g.trigger(at, g.fighterOf(at), when)
	}
}

func (g *Game) trigger(at, self table.Spot, when trigger) {
	c := g.cardAt(at)
	for i := range c.abilities {
		if a, index := &c.abilities[i], uint8(i); a.when == when && g.canRepeat(at, a, index).OK() && g.meets(at, a) {
			g.uses.Add(table.Ability{At: at, Number: index}, 1)
			g.push(link{source: g.source(at), ability: index, self: self}, RuleTrigger)
		}
	}
}
