package battleofsouls

import (
	"github.com/soulrules/souls/internal/table"
)

// A resolution is the link that is resolving, which may wait for its seat's picks.
type resolution struct {
	link
	below   int32 // the links that were under it on the chain
	done    int32 // effects
	picking bool  // the next effect has begun,
	picked  int32 // and has taken this many cards
}

func (r *resolution) underWay() bool { return r.source.Card != 0 }

// popLink begins to resolve the last link, or drops it if it is part of a loop that is cut off.
// RuleChain: the chain resolves last in, first out.
func (g *Game) popLink() {
	last := len(g.chain) - 1
	l := g.chain[last]
	g.chain, g.resolved = g.chain[:last], true
	if g.abilityOf(&l).when == byChoice {
		g.steps = 0 // what it sets off is counted afresh
	} else if !g.table.Step(&g.steps) {
		return
	}
	g.resolving = resolution{link: l, below: int32(last)}
}

// resolve runs the link's effects until one needs a pick, or all are done.
func (g *Game) resolve() {
	r := &g.resolving
	effects := g.abilityOf(&r.link).effects
	for ; int(r.done) < len(effects) && !r.negated && g.playing(r.seat()); r.done++ {
		g.citeLink()
		if !r.picking && g.awaitsTarget() {
			break
		}
		g.run(&effects[r.done])
		if g.asked != 0 {
			break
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
	r := &g.resolving
	if r.done > 0 || r.target != nowhere() || g.abilityOf(&r.link).target == nil {
		return false
	}
	var room spots
	switch aims := g.matches(room[:0], g.abilityOf(&r.link).target, r.seat(), nowhere()); {
	case len(aims) > 1:
		g.ask(r.seat(), askTarget)
	case len(aims) == 1:
		r.target = aims[0]
	}
	return g.asked != 0
}

func (g *Game) finishLink() {
	l := g.resolving.link
	g.resolving = resolution{}
	switch at := l.source.Spot; {
	case l.ability != 0 || at.Slot == 0 || g.table.Over():
	case l.negated:
		g.leaveField(at, discard, RuleNegate)
	case g.rules.cards[l.source.Card].oneUse:
		g.leaveField(at, discard, RuleOneUse)
	}
}

func (g *Game) effectUnderWay() *effect {
	return &g.abilityOf(&g.resolving.link).effects[g.resolving.done]
}
