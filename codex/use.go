package codex

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

const onlyInMain = "refusal.use-in-main"

// canUse checks an effect that the prompted seat would use.
func (g *Game) canUse(l *link) table.Refusal {
	switch a := g.ability(l); {
	case g.mayUse(a):
		return g.qualifies(l, a)
	case a.kind == KindStatic:
		return table.Refuse(RuleStatic, "refusal.static")
	case a.kind == KindTiming:
		return table.Refuse(RuleTiming, "refusal.timing")
	}
	return table.Refuse(RuleUse, onlyInMain)
}

// mayUse reports whether an effect is of a kind that can be used at this prompt.
func (g *Game) mayUse(a *ability) bool {
	return g.topic == askMain && a.traits.Has(hasUsable) || g.topic == askResponse && a.traits.Has(hasInstant)
}

// qualifies checks all that is checked when an effect is used. The Cost is not.
func (g *Game) qualifies(l *link, a *ability) table.Refusal {
	switch {
	case a.hasUser && !g.fitting(a.user, l).Has(l.self):
		return table.Refuse(RuleParts, "refusal.wrong-user")
	case !g.holds(a.conditions, l):
		return table.Refuse(RuleParts, "refusal.condition")
	case a.kind != KindTiming && g.silenced(l.self, l.card):
		return table.Refuse(RuleLasting, "refusal.silenced")
	case a.aimed && !a.aimedBy(l) && g.targets(l) == 0:
		return table.Refuse(RuleParts, "refusal.no-target")
	}
	return g.withinLimits(l, a, 0)
}

// canActivateSomething reports whether a seat in its main phase can use a face-up card.
func (g *Game) canActivateSomething(seat souls.Seat) bool {
	for p := range (g.having[hasUsable] & g.rules.sides[seat]).All {
		for l, a := range g.abilitiesAt(p) {
			if a.traits.Has(hasUsable) && g.qualifies(&l, a).OK() {
				return true
			}
		}
	}
	return false
}

// begin uses an effect, or keeps it secret until its targets are picked.
func (g *Game) begin(l link) {
	if !g.settleTargets(&l) {
		g.run.aiming = l
		return
	}
	g.run = run{}
	g.use(l)
}

// aimedBy reports whether a link has all the targets that the ability asks for.
func (a *ability) aimedBy(l *link) bool {
	return !a.aimed || l.target != nowhere && (a.second == nil || l.second != nowhere)
}

// settleTargets gives a link each target that there is no choice of, and reports whether it has them all.
func (g *Game) settleTargets(l *link) bool {
	for a := g.ability(l); !a.aimedBy(l); {
		targets := g.targets(l)
		if targets.Len() != 1 {
			return false
		}
		l.aimAt(targets.First())
	}
	return true
}

func (l *link) aimAt(p post) {
	if l.target == nowhere {
		l.target = p
	} else {
		l.second = p
	}
}

// targets returns the cards that could be a link's next target.
func (g *Game) targets(l *link) posts {
	a, safe := g.ability(l), g.with(untargetable, g.occupied()&^g.rules.sides[l.seat])
	firsts := g.fitting(a.target, l) &^ safe
	if a.second == nil {
		return firsts
	}
	// RuleTwoTargets: the first must leave another card to be the second.
	var found posts
	for p := range firsts.All {
		aimed := *l
		aimed.target = p
		seconds := g.fitting(*a.second, &aimed) &^ safe &^ p.set()
		if l.target == p {
			return seconds
		}
		found.AddIf(p, seconds != 0 && l.target == nowhere)
	}
	return found
}

// aiming returns the link whose target is being asked for.
func (g *Game) aiming() *link {
	if g.run.aiming.card != 0 {
		return &g.run.aiming
	}
	return &g.waiting[0]
}

func (g *Game) pickTarget(p post) {
	g.aiming().aimAt(p)
	if g.run.aiming.card != 0 {
		g.begin(g.run.aiming)
	}
}

// use puts an effect that a seat has chosen onto the chain. Only now is its card shown.
func (g *Game) use(l link) {
	user := l.self
	switch g.card(l.card).play {
	case casting:
		g.move(g.inHand(l.seat, l.card), chained, RuleTypes)
		g.raiseFor(l.seat, onCasting)
	case setting:
		g.move(g.rules.beside(l.self, ambushes), chained, RuleAmbush)
		g.setEarlier.Remove(l.self)
	default:
		user = nowhere
	}
	g.push(l, RuleUse, user)
	g.checkStaticHP()
	g.openResponses(l.seat)
}
