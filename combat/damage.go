package combat

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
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
			t.Tell(DamageDealt, k.ability.rule, k.on, k.left)
		}
		k.left--
		k.revealed++
		top = g.moveTop(k.on, deck, resolution, RuleDamage)
		if g.ruleCheckDue {
			return
		}
	}
}

// settleDamage moves the revealed cards, first to last, and spends the dealer's shots.
// See RuleResolution.
func (g *Game) settleDamage(k *task, to table.Zone, rule souls.RuleID) {
	t := &g.table
	first := table.Spot{Seat: k.on, Zone: resolution, Slot: uint16(t.Len(k.on, resolution)) - k.revealed + 1}
	g.moveRun(first, int(k.revealed), to, rule)
	h := effect.Happening{Event: words.DamageTaken, Seat: k.on, Card: k.dealer(), Cause: k.dealer(), Tags: k.ability.Tags, N: int32(k.revealed) + k.left}
	if to == waitingRoom {
		h.Event = words.DamageCancelled
	}
	shooter := k.self()
	if k.on == k.seat {
		shooter = 0
	}
	for i := int32(0); to == waitingRoom && i < g.units[shooter].shots; i++ {
		g.waiting = append(g.waiting, g.withVars(g.ruleAt(shooter, byShotDamage), shooter.spot()))
	}
	g.raise(&h)
	if shooter != 0 {
		g.setShots(shooter, 0, RuleShotDamage)
	}
	g.pop()
}

// dealer returns the card that deals an ability's damage, which has no spot unless it is in play.
func (o *origin) dealer() table.Source { return table.Source{Card: o.card, Spot: o.self().spot()} }

// canDamage reports whether an ability's card can deal damage to a seat.
func (g *Game) canDamage(o *origin, seat souls.Seat) bool {
	return (o.self() == 0 || !g.has(o.self().spot(), words.CannotDamage)) && !g.hasAgainst(seatSpot(seat), words.CannotBeDamaged, o.dealer(), o.ability.Tags)
}
