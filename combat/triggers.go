package combat

import (
	"slices"

	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// raise sets off the abilities that wait for a happening.
func (g *Game) raise(h *effect.Happening) {
	if g.summary.all.has(awaiting(h.Event)) {
		g.setOff(h)
	}
}

// raiseAt is raise for something that happens to the card at r, if there is one.
func (g *Game) raiseAt(r ref, event effect.Event) {
	if r != 0 && g.summary.all.has(awaiting(event)) {
		h := g.happening(event, r.spot())
		g.setOff(&h)
	}
}

// happening returns an event about the card at a spot, put down to any effect that is acting.
func (g *Game) happening(event effect.Event, at table.Spot) effect.Happening {
	h := effect.Happening{Event: event, Seat: at.Seat, Card: table.Source{Card: g.table.At(at).Card, Spot: at}}
	if g.acting {
		h.Cause, h.Tags = g.actor(), g.resolving.ability.Tags
	}
	return h
}

// actor returns the card of the ability under way.
func (g *Game) actor() table.Source {
	return table.Source{Card: g.resolving.card, Spot: g.effects.This(g.resolving.scope()).At}
}

// listeners yields the abilities that a happening sets off: those of its own card
// first, then those in play, then those in piles.
func (g *Game) listeners(h *effect.Happening, yield func(table.Spot, held) bool) {
	wanted := awaiting(h.Event)
	each := func(at table.Spot) bool {
		return g.abilitiesAt(at, wanted, 0, func(a held) bool {
			return !g.effects.SetsOff(h, a.Ability, g.scopeAt(at, a.source)) || yield(at, a)
		})
	}
	if h.Card.Spot.Slot == 0 || each(h.Card.Spot) {
		g.sources(wanted, func(at table.Spot) bool { return at == h.Card.Spot || each(at) })
	}
}

// setOff keeps to RuleSetOff.
func (g *Game) setOff(h *effect.Happening) {
	g.listeners(h, func(at table.Spot, a held) bool {
		if a.Limit > 0 {
			if g.usesOf(at, a) >= a.Limit {
				return true
			}
			g.countUse(at, a)
		}
		g.wait(g.withVars(g.originAt(at, a), at), h)
		return true
	})
	for i := 0; i < len(g.effects.Delayed); i++ {
		d := g.effects.Delayed[i]
		if !g.effects.SetsOff(h, d.Ability, d.Scope) {
			continue
		}
		o := g.delayedOrigin(&d)
		if d.Until == (effect.Expiry{}) {
			g.effects.Delayed = slices.Delete(g.effects.Delayed, i, i+1)
			i--
		} else {
			o.vars = g.effects.CopyVars(o.vars)
		}
		g.wait(o, h)
	}
}

// delayedOrigin returns a delayed ability, as of where its card now is.
// See RuleDelayed.
func (g *Game) delayedOrigin(d *effect.Delayed) origin {
	s := d.Scope
	o := origin{ability: g.card(s.Source).abilityFor(d.Ability), vars: s.Vars, card: s.Card, source: s.Source, seat: s.Seat, zone: resolution}
	switch at := g.effects.This(s).At; {
	case at.Seat != s.Seat || !g.table.KnownToAll(at):
	case inPlay(at):
		o.at, o.zone = refAt(at), 0
	default:
		o.zone = at.Zone
	}
	return o
}

// wait puts an ability that a happening has set off among those that are waiting.
func (g *Game) wait(o origin, h *effect.Happening) {
	if g.summary.printed {
		if foe := g.attack.opponentOf(o.self()); foe != 0 && o.ability.printed {
			g.effects.Clear(o.vars, varFoe)
			g.effects.Bind(o.vars, varFoe, g.effects.RefAt(foe.spot()))
		}
		g.effects.Record(h, o.vars)
	}
	g.waiting = append(g.waiting, o)
}

// awaited reports whether any ability waits for a happening.
func (g *Game) awaited(h *effect.Happening) (found bool) {
	if !g.summary.all.has(awaiting(h.Event)) {
		return false
	}
	g.listeners(h, func(table.Spot, held) bool {
		found = true
		return false
	})
	return found || slices.ContainsFunc(g.effects.Delayed, func(d effect.Delayed) bool { return g.effects.SetsOff(h, d.Ability, d.Scope) })
}

// counted names an ability of the card at a spot, for counting its uses. The copies in a
// hand share one count, since nobody can tell them apart.
func (a held) counted(at table.Spot) table.Ability {
	if at.Zone == hand {
		at = at.Pile()
	}
	return table.Ability{At: at, Card: a.source, Number: uint8(a.number)}
}

func (g *Game) usesOf(at table.Spot, a held) int { return int(g.uses.Of(a.counted(at))) }

func (g *Game) countUse(at table.Spot, a held) {
	if g.usesOf(at, a) < maxUses {
		g.uses.Add(a.counted(at), 1)
	}
}

// raiseUse tells of the ability under way being used.
func (g *Game) raiseUse() {
	if o := &g.resolving; g.summary.all.has(awaiting(words.Uses)) {
		g.setOff(&effect.Happening{Event: words.Uses, Seat: o.seat, Card: g.actor(), Cause: g.actor(), Tags: o.ability.Tags})
	}
}
