package combat

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// runDamage reveals cards until the damage is settled, or a refresh or a level-up may
// have to come between.
func (g *Game) runDamage(k *task) {
	t := &g.table
	for top := t.Top(k.on, resolution); ; {
		switch {
		case k.revealed > 0 && g.card(top).kind == climax:
			t.TellCard(Cancelled, RuleCancel, table.Source{Card: top, Spot: pileOf(k.on, resolution)}, table.Spot{}, 0)
			g.settleDamage(k, waitingRoom, RuleCancel)
			return
		case t.Len(k.on, deck) == 0: // and so is the waiting room, or there would have been a refresh
			g.loseInDamage(k.on)
			return
		case k.left == 0:
			t.Tell(DamageTaken, RuleClockOrder, k.on, int32(k.revealed))
			g.settleDamage(k, clock, RuleClockOrder)
			return
		case k.revealed == 0:
			t.Tell(DamageDealt, g.abilityOf(k.origin).rule, k.on, k.left)
		}
		k.left--
		k.revealed++
		if top = g.turnUp(k.on, deck, resolution, RuleDamage); g.shaken {
			return
		}
	}
}

// settleDamage moves the revealed cards, first to last, and spends the dealer's shots.
func (g *Game) settleDamage(k *task, to table.Zone, rule souls.RuleID) {
	t := &g.table
	first := table.Spot{Seat: k.on, Zone: resolution, Slot: uint16(t.Len(k.on, resolution)) - k.revealed + 1}
	t.MoveRun(first, int(k.revealed), to, rule)
	g.watch(k.on)
	if dealer := k.self(); dealer != 0 && k.on != k.seat {
		if to == waitingRoom {
			for range g.units[dealer].shots {
				g.waiting = append(g.waiting, g.originAt(dealer, byShotDamage))
			}
			g.fire(dealer, onCancelled)
		}
		g.setShots(dealer, 0, RuleShotDamage)
	}
	g.pop()
}
