package soulreaper

import "github.com/soulrules/souls/internal/table"

// reward gives the attacker the Souls of the monster that has just died, whoever
// dealt the blow. remaining is what the monster had before it.
func (g *Game) reward(remaining int32) {
	t, at := &g.table, g.fight.monster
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
	t.Move(g.fight.monster, discard, 0, table.Standing, RuleReward)
	for _, card := range loot {
		from := table.Spot{Seat: seat, Zone: abilityDeck, Slot: t.SlotOf(seat, abilityDeck, card)}
		switch c := &g.rules.cards[card]; {
		case !t.In(seat):
		case from.Slot == 0: // RuleDuplicate: the Reaper has it already.
		case c.kind == TypeUpgrade:
			t.Move(from, aside, 0, table.Standing, RuleForkLoot)
		default:
			t.Move(from, abilities, 0, table.Standing, RuleHarvest)
			g.holders.add(seat, c)
		}
	}
}

func (g *Game) buyUpgrade(at table.Spot) {
	g.pay(at, RuleForkPurchase)
	if g.table.In(at.Seat) {
		g.runEffects(g.table.Move(at, upgrades, 0, table.Standing, RuleForkPurchase))
	}
}
