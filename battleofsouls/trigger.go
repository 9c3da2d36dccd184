package battleofsouls

import (
	"cmp"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/runner"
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
	g.raise(when, at, 0)
}

// triggerAll sets off the abilities of a seat's face-up cards that wait for a phase.
func (g *Game) triggerAll(seat souls.Seat, when trigger) {
	for slot := range g.having(seat, waitsFor(when)).All {
		at := slot.of(seat)
		g.trigger(at, g.fighterOf(at), when)
	}
	g.raise(when, seatSpot(seat), 0)
}

func (g *Game) trigger(at, self table.Spot, when trigger) {
	c := g.cardAt(at)
	for i := range c.abilities {
		if a, index := &c.abilities[i], uint8(i); a.when == when && !a.watched && g.canRepeat(at, a, index).OK() && g.meets(at, a) {
			g.uses.Add(table.Ability{At: at, Number: index}, 1)
			g.push(link{source: g.source(at), does: a, self: self}, RuleTrigger)
		}
	}
}

// raise sets off the watched, granted and delayed abilities that wait for an event about a card or a seat.
func (g *Game) raise(when trigger, about table.Spot, n int32) {
	if g.rules.awaited.Has(when) {
		g.setOff(when, about, n, false)
	}
}

// replaced sets off an ability that takes the place of an event, and reports whether there is one.
func (g *Game) replaced(when trigger, about table.Spot, n int32) bool {
	return g.rules.awaited.Has(when) && g.setOff(when, about, n, true)
}

func (g *Game) setOff(when trigger, about table.Spot, n int32, instead bool) bool {
	if g.table.Over() || g.phase == mulliganPhase || g.payment.open() { // only a concession interrupts a payment
		return false
	}
	h := effect.Happening{Event: effect.Event(when), Seat: about.Seat, N: n, Leaving: when == onDestroyed && !instead || when == onLeaves}
	if about.Slot != 0 {
		h.Card = g.source(about)
	}
	if foe := g.attack.foeOf(about.Seat); when == onBattles && foe.Slot != 0 {
		h.Cause = g.source(foe)
	}
	push := func(found runner.Triggered) {
		s := found.Scope
		l := link{source: table.Source{Card: s.Card, Spot: cmp.Or(s.This, seatSpot(s.Seat))}, does: g.rules.triggered[found.Script], vars: s.Vars}
		l.self = g.fighterOf(s.This)
		if s.This.Zone == battlefield && about.Zone == fighters && about.Seat == s.Seat {
			l.self = about
		}
		g.push(l, RuleTrigger)
	}
	if instead {
		return g.effects.Replace(&h, push)
	}
	g.effects.Raise(&h, push)
	return false
}
