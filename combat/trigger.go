package combat

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
)

func (g *Game) revealTrigger() {
	t, a := &g.table, &g.attack
	a.trigger = g.moveTop(t.Active, deck, resolution, RuleTrigger)
	c := g.card(a.trigger)
	a.icons = 1<<len(c.icons) - 1
	g.addAttackSoul(int32(c.iconCounts[words.SoulIcon]), RuleIconSoul)
	g.raise(&effect.Happening{Event: words.TriggerCheck, Seat: t.Active, Card: g.sourceAt(t.FromEnd(t.Active, resolution, 0, false)), Cause: g.source(a.attacker)})
	g.nextStep()
}

// triggerCardsOf returns 1 if a trigger card lies at the bottom of a seat's resolution zone, or else 0.
func (g *Game) triggerCardsOf(seat souls.Seat) int {
	a := &g.attack
	treasure := slices.Index(g.card(a.trigger).icons, byTreasure)
	if a.trigger == 0 || seat != g.table.Active || treasure >= 0 && !a.icons.Has(uint8(treasure)) {
		return 0
	}
	return 1
}

// runIcons resolves the next icon. After the last, the trigger card goes to stock.
// See RuleIconOrder.
func (g *Game) runIcons() {
	t, a := &g.table, &g.attack
	if a.icons != 0 && !g.voided() {
		g.choose(t.Active, askIcon)
		return
	}
	if t.Len(t.Active, resolution) > 0 { // a treasure has gone to hand
		g.moveTop(t.Active, resolution, stock, RuleTriggerStock)
	}
	a.trigger, a.icons = 0, 0
	g.nextStep()
}

func (g *Game) resolveIcon(seat souls.Seat, index uint8) {
	a := &g.attack
	a.icons &^= 1 << index
	icon := g.card(a.trigger).icons[index]
	if icon == byTreasure && g.table.Len(seat, resolution) > 0 {
		g.moveTop(seat, resolution, hand, RuleIconTreasure)
	}
	g.begin(origin{ability: g.builtin(icon), vars: g.effects.NewVars(), card: a.trigger, source: a.trigger, seat: seat, zone: resolution})
}
