package combat

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

func (g *Game) revealTrigger() {
	t, a := &g.table, &g.attack
	a.trigger = g.turnUp(t.Active, deck, resolution, RuleTrigger)
	c := g.card(a.trigger)
	a.icons = 1<<len(c.icons) - 1
	g.addAttackSoul(c.souls, RuleIconSoul)
	if a.step = backupStep; g.options().Tournament {
		a.step = iconStep
	}
}

// runIcons resolves the next icon. After the last, the trigger card goes to stock.
func (g *Game) runIcons() {
	t, a := &g.table, &g.attack
	if a.icons != 0 && !g.voided() {
		g.choose(t.Active, askIcon)
		return
	}
	if t.Len(t.Active, resolution) > 0 { // a treasure has gone to hand
		t.MoveTop(t.Active, resolution, stock, RuleTriggerStock)
	}
	a.trigger, a.icons = 0, 0
	if a.step = damageStep; g.options().Tournament {
		a.step = backupStep
	}
}

func (g *Game) resolveIcon(seat souls.Seat, index uint8) {
	a := &g.attack
	a.icons &^= 1 << index
	icon := g.card(a.trigger).icons[index]
	if icon == byTreasure {
		g.table.MoveTop(seat, resolution, hand, RuleIconTreasure)
	}
	g.push(origin{seat: seat, card: a.trigger, ability: icon})
}

// runBackups opens the window on public facts alone: any card in hand will do.
func (g *Game) runBackups() {
	defending := opponent(g.table.Active)
	if g.voided() || g.table.Len(defending, hand) == 0 || g.options().Tournament && g.attack.style != frontal {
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
	if g.options().Tournament {
		g.closeBackups()
	}
}

func (g *Game) canBackUp(seat souls.Seat, a *ability) table.Refusal {
	switch {
	case a.kind != backup:
		return table.Refuse(RuleBackup, "that is not a Backup")
	case g.attack.style != frontal:
		return table.Refuse(RuleBackup, "a Backup needs a character that is attacked frontally")
	case g.attack.defender == 0:
		return table.Refuse(RuleEscapedDefender, "the defender has left, and nothing in its place takes a Backup")
	case int(a.level) > g.table.Len(seat, level):
		return table.Refuse(RuleBackup, "your level is too low")
	case !g.holds(a.conditions, seat, 0):
		return table.Refuse(RuleBackupWindow, "its conditions are not met")
	}
	return g.canPay(&a.cost, seat, 0)
}

func (g *Game) backUp(seat souls.Seat, m move) {
	o := origin{seat: seat, card: m.card, ability: m.n}
	g.table.Play(g.copyIn(seat, hand, m.card), waitingRoom, 0, RuleBackup)
	g.push(o)
	g.announce(o)
	g.pay(&g.abilityOf(o).cost, seat, 0)
	g.backedUp()
}
