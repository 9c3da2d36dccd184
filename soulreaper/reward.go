package soulreaper

import "github.com/soulrules/souls/internal/table"

// reward gives the attacker the Souls of the monster that has just died, whoever
// dealt the blow. remaining is what the monster had before it.
func (g *Game) reward(at table.Spot, remaining int32) {
	t := &g.table
	rule := RuleReward
	if t.Cause.Card != 0 && t.Cause.Spot.Seat != t.Active {
		rule = RuleBystanderKill
	}
	t.TellCard(Defeated, rule, g.source(at), table.Spot{}, 0)
	if !g.rules.config.Options.RewardRemaining {
		remaining = g.cardAt(at).souls
	}
	if t.In(t.Active) {
		g.heal(t.Active, remaining, RuleReward)
	}
}

// harvest discards the dead monster and takes its loot. It waits for the end of
// the fight, so that no ability answers the death that won it.
func (g *Game) harvest() {
	t, seat := &g.table, g.table.Active
	loot := g.cardAt(g.fight.monster).loot
	g.effects.Move(g.fight.monster, table.TopOf(seat, discard), table.Standing, RuleReward)
	for _, card := range loot {
		from := table.Spot{Seat: seat, Zone: abilityDeck, Slot: t.SlotOf(seat, abilityDeck, card)}
		switch c := &g.rules.cards[card]; {
		case !t.In(seat):
		case from.Slot == 0: // RuleDuplicate: the Reaper has it already.
		case c.kind == TypeUpgrade:
			g.effects.Move(from, table.TopOf(seat, aside), table.Standing, RuleForkLoot)
		default:
			g.effects.Move(from, table.TopOf(seat, abilities), table.Standing, RuleHarvest)
			g.holders.add(seat, c)
		}
	}
}

func (g *Game) buyUpgrade(at table.Spot) {
	g.pay(at, RuleForkPurchase)
	if g.table.In(at.Seat) {
		g.begin(g.jobOf(g.effects.Move(at, table.TopOf(at.Seat, upgrades), table.Standing, RuleForkPurchase), 0))
	}
}
