package combat

import (
	"slices"

	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// raise sets off the abilities that wait for a happening.
func (g *Game) raise(h *effect.Happening) {
	if g.pool.all.has(awaiting(h.Event)) {
		g.setOff(h)
	}
}

// raiseAt is raise for something that happens to the card at r, if there is one.
func (g *Game) raiseAt(r ref, event effect.Event) {
	if r != 0 && g.pool.all.has(awaiting(event)) {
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

func (g *Game) setOff(h *effect.Happening) {
	g.listeners(h, func(at table.Spot, a held) bool {
		if a.Limit > 0 {
			if g.usesOf(at, a.ability) >= a.Limit {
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
	if g.pool.printed {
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
	if !g.pool.all.has(awaiting(h.Event)) {
		return false
	}
	g.listeners(h, func(table.Spot, held) bool {
		found = true
		return false
	})
	return found || slices.ContainsFunc(g.effects.Delayed, func(d effect.Delayed) bool { return g.effects.SetsOff(h, d.Ability, d.Scope) })
}

// timesUsed is the aspect by which a lasting change counts the uses of an ability that
// is granted, or works from a pile. It is lost with the card, as any lasting change is.
const timesUsed effect.Aspect = 255

// useCounter returns the index of the lasting change that counts an ability's uses, or
// -1, and where that lies. The copies in a hand share one, since nobody can tell them apart.
func (g *Game) useCounter(at table.Spot, a *ability) (int, table.Spot) {
	if at.Zone == hand {
		at = table.Spot{Seat: at.Seat}
	}
	return slices.IndexFunc(g.effects.Lasting, func(l effect.Lasting) bool { return l.Change == a.counted && l.On == at }), at
}

func (g *Game) usesOf(at table.Spot, a *ability) int {
	if inPlay(at) && !a.lent {
		return int(g.units[refAt(at)].uses[a.number-1])
	}
	if i, _ := g.useCounter(at, a); i >= 0 {
		return int(g.effects.Lasting[i].N)
	}
	return 0
}

func (g *Game) countUse(at table.Spot, a held) {
	uses := min(g.usesOf(at, a.ability)+1, maxUses)
	if inPlay(at) && !a.lent {
		g.units[refAt(at)].uses[a.number-1] = uint8(uses)
	} else if i, on := g.useCounter(at, a.ability); i >= 0 {
		g.effects.Lasting[i].N = int32(uses)
	} else {
		first := effect.Lasting{Change: a.counted, N: 1, On: on, Seat: at.Seat, Source: a.source, Until: effect.Expiry{Turn: g.table.Turn}}
		g.effects.Lasting = append(g.effects.Lasting, first)
	}
}

// raiseUse tells of the ability under way being used.
func (g *Game) raiseUse() {
	if o := &g.resolving; g.pool.all.has(awaiting(words.Uses)) {
		g.setOff(&effect.Happening{Event: words.Uses, Seat: o.seat, Card: g.actor(), Cause: g.actor(), Tags: o.ability.Tags})
	}
}
