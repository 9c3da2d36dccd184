package battleofsouls

import (
	"cmp"

	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// A resolution is the link that is resolving, which may wait for an answer. The runner knows how far it has come.
type resolution struct {
	link
	below int32 // the links that were under it on the chain
}

func (r *resolution) underWay() bool { return r.source.Card != 0 }

// popLink begins to resolve the last link, or drops it if it is part of a loop that is cut off.
// RuleChain: the chain resolves last in, first out.
func (g *Game) popLink() {
	last := len(g.chain) - 1
	l := &g.chain[last]
	g.chain, g.resolved = g.chain[:last], true
	if l.does.when == byChoice {
		g.steps = 0 // what it sets off is counted afresh
	} else if !g.table.Step(&g.steps) {
		g.effects.Release(l.vars)
		return
	}
	g.resolving.link, g.resolving.below = *l, int32(last)
	g.effects.Start(l.does.script, l.scope())
}

func (l *link) scope() effect.Scope {
	s := effect.Scope{Seat: l.seat(), Card: l.source.Card, Source: cmp.Or(l.does.script.Source, l.source.Card), Vars: l.vars}
	if l.source.Spot.Slot != 0 && !l.does.plain {
		s.This = l.source.Spot
	}
	return s
}

// resolve runs the link's effects until one needs an answer, or all are done.
func (g *Game) resolve() {
	r := &g.resolving
	for g.asked == 0 && !g.effects.Frame.Finished() && !r.negated && g.playing(r.seat()) {
		g.citeLink()
		if g.awaitsTarget() {
			break
		}
		if seat := g.effects.Step(); seat != 0 {
			g.ask(seat, askEffect)
		}
	}
	g.table.Cause = table.Source{}
	if g.asked == 0 {
		g.finishLink()
	}
}

// citeLink makes the resolving card the cause of the events that follow.
func (g *Game) citeLink() {
	g.table.Cause = g.resolving.source
	if g.table.Cause.Spot.Slot == 0 {
		g.table.Cause.Spot = nowhere()
	}
}

// awaitsTarget aims a triggered ability, and reports whether its seat must choose.
func (g *Game) awaitsTarget() bool {
	r, f := &g.resolving, &g.effects.Frame
	if r.does.target == nil || r.target != nowhere() || f.Place > 0 || f.Begun {
		return false
	}
	var room spots
	switch aims := g.triggerAims(room[:0]); {
	case len(aims) > 1:
		g.ask(r.seat(), askTarget)
	case len(aims) == 1:
		r.target = aims[0]
	}
	return g.asked != 0
}

func (g *Game) triggerAims(dst []table.Spot) []table.Spot {
	return g.aims(dst, g.resolving.does.target, g.resolving.source.Spot, nowhere())
}

func (g *Game) finishLink() {
	g.effects.Finish()
	source, does, negated := g.resolving.source, g.resolving.does, g.resolving.negated
	g.resolving = resolution{}
	switch at := source.Spot; {
	case does.number != 0 || at.Slot == 0 || g.table.Over():
	case negated:
		g.leaveField(at, discard, RuleNegate)
	case g.rules.cards[source.Card].oneUse:
		g.leaveField(at, discard, RuleOneUse)
	case g.rules.cards[source.Card].attachesItself && g.fighterOf(at) == nowhere():
		g.leaveField(at, discard, RuleAttach)
	}
}
