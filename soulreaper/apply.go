package soulreaper

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// Apply takes a legal action and plays on to the next prompt; see [souls.Game].
func (g *Game) Apply(a souls.Action, log *[]souls.Event) error {
	if r := g.check(&a); !r.OK() {
		return r.Err()
	}
	g.table.Log = log
	switch a.Verb {
	case VerbDraw:
		g.draw()
	case VerbLay:
		g.table.Move(g.drawnSpot(), openFace, 0, table.Standing, RuleDrawn)
	case VerbFight:
		g.pickFight(&a)
	case VerbUpgrade:
		g.buyUpgrade(table.Spot{Seat: a.Seat, Zone: aside, Slot: a.From.Slot})
	case VerbEndTurn:
		g.endTurn()
	case VerbActivate:
		g.activate(abilityRef{a.Seat, a.From.Slot})
	case VerbReact:
		g.react()
	case VerbFightOn:
		g.fightOn()
	case VerbRetreat:
		g.retreat(RuleWholeRound)
	case souls.Pass:
		g.window().pass()
	case souls.Concede:
		g.table.Eliminate(a.Seat, souls.RuleConcede)
		g.noteLives()
	}
	g.advance()
	return nil
}

func (g *Game) pickFight(a *souls.Action) {
	switch a.From.Zone {
	case ZoneDrawn:
		g.fightMonster(g.drawnSpot(), RuleDrawn)
	case ZoneOpenFace:
		g.fightMonster(table.Spot{Seat: a.Seat, Zone: openFace, Slot: a.From.Slot}, RuleOpenFace)
	default:
		g.fightReaper(a.To.Seat)
	}
}
