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
	a.step = backupStep
	if g.options().Tournament || a.checks > 0 {
		a.step = iconStep
	}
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
	switch {
	case a.checks > 0:
		a.step = triggerStep
		a.checks--
	case g.options().Tournament:
		a.step = backupStep
	default:
		a.step = damageStep
	}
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

// runBackups opens the window on public facts alone: any card in hand will do.
func (g *Game) runBackups() {
	defending := opponent(g.table.Active)
	if g.voided() || g.table.Len(defending, hand) == 0 && g.countering(defending) == 0 || g.options().Tournament && g.attack.style != frontal {
		g.closeBackups()
		return
	}
	g.ask(defending, askBackup)
}

func (g *Game) closeBackups() {
	if g.attack.step = iconStep; g.options().Tournament {
		g.attack.step = damageStep
	}
}

// backedUp notes that a Backup or a counter event has been used.
func (g *Game) backedUp() {
	if g.options().Tournament && g.attack.step == backupStep {
		g.closeBackups()
	}
}

// countering returns a seat's characters that have an ability for the backup window.
func (g *Game) countering(seat souls.Seat) (found refs) {
	for r := range (g.mayHave(tagged(words.Counter)) & stageOf(seat)).all {
		found.put(r, !g.abilitiesAt(r.spot(), tagged(words.Counter), 0, func(held) bool { return false }))
	}
	return found
}
