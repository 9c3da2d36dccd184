package combat

import (
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// hasStandIn reports whether the attack is on the stand-in of a defender that has escaped.
func (g *Game) hasStandIn() bool {
	a := &g.attack
	return a.style == frontal && a.attacker != 0 && a.defender == 0 && !g.options().Tournament
}

// beatenStandIn returns the stand-in, while the abilities for beating it go off and
// resolve. It is the defender's card, but lies nowhere, so no effect can act on it.
func (g *Game) beatenStandIn() (effect.Ref, bool) {
	return effect.Ref{Card: g.attack.defenderCard}, g.attack.step == endStep && g.hasStandIn()
}

func (g *Game) isStandIn(card effect.Ref) bool {
	standIn, beaten := g.beatenStandIn()
	return beaten && card == standIn
}

// beatStandIn sets off the abilities that wait for the attacker to win.
func (g *Game) beatStandIn() {
	g.raise(&effect.Happening{
		Event: words.BecomesReversed, Seat: opponent(g.table.Active),
		Card: table.Source{Card: g.attack.defenderCard}, StandIn: true, Cause: g.source(g.attack.attacker),
	})
}

// standInHas tests a quality of where and how the stand-in lies. It is in battle, and in no slot.
func (g *Game) standInHas(quality effect.Filter, s effect.Scope) bool {
	switch q := quality.(type) {
	case words.InBattle:
		return true
	case words.Battling:
		return g.effects.Matches(q.With, g.effects.RefAt(g.attack.attacker.spot()), s)
	}
	return false
}
