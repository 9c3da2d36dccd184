package codex

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

const onlyInMain = "an effect is used in your main phase or, if it is an Instant, as a response"

// canUse checks an effect that the prompted seat would use.
func (g *Game) canUse(l *link) table.Refusal {
	switch a := g.ability(l); {
	case g.mayUse(a):
		return g.qualifies(l, a)
	case a.kind == KindStatic:
		return table.Refuse(RuleStatic, "a Static effect holds by itself")
	case a.kind == KindTiming:
		return table.Refuse(RuleTiming, "a Timing effect fires by itself")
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
		return table.Refuse(RuleParts, "that Soul is not the Caster or Ambusher that the card asks for")
	case !g.holds(a.conditions, l):
		return table.Refuse(RuleParts, "its Condition is not met")
	case a.aimed && g.fitting(a.target, l) == 0:
		return table.Refuse(RuleParts, "it has no Target")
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

// begin uses an effect, or keeps it secret until its target is picked.
func (g *Game) begin(l link) {
	target, settled := g.soleTarget(&l)
	if !settled {
		g.run.aiming = l
		return
	}
	l.target = target
	g.use(l)
}

// soleTarget returns a link's target, if it has one, or false if its seat must choose.
func (g *Game) soleTarget(l *link) (post, bool) {
	a := g.ability(l)
	if !a.aimed {
		return nowhere, true
	}
	targets := g.fitting(a.target, l)
	if targets.Len() > 1 {
		return nowhere, false
	}
	return firstPost(targets), true
}

// aiming returns the link whose target is being asked for.
func (g *Game) aiming() *link {
	if g.run.aiming.card != 0 {
		return &g.run.aiming
	}
	return &g.waiting[0]
}

func (g *Game) targets() posts { return g.fitting(g.ability(g.aiming()).target, g.aiming()) }

func (g *Game) pickTarget(p post) {
	l := g.run.aiming
	if l.card == 0 {
		g.useWaiting(p)
		return
	}
	l.target, g.run = p, run{}
	g.use(l)
}

// use puts an effect that a seat has chosen onto the chain. Only now is its card shown.
func (g *Game) use(l link) {
	user := l.self
	switch g.card(l.card).play {
	case casting:
		g.table.Move(g.inHand(l.seat, l.card), chained, 0, table.Standing, RuleTypes)
	case setting:
		g.table.Move(g.rules.beside(l.self, ambushes), chained, 0, table.Standing, RuleAmbush)
		g.setEarlier.Remove(l.self)
	default:
		user = nowhere
	}
	g.push(l, RuleUse, user)
	g.checkStaticHP()
	g.openResponses(l.seat)
}
