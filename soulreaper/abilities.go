package soulreaper

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/table"
)

// isReady checks all that an ability needs but its die.
func (g *Game) isReady(ability table.Spot, c *card) table.Refusal {
	if r := g.isTriggered(ability, c); !r.OK() {
		return r
	}
	return g.canAfford(ability, c)
}

// isTriggered checks that this is the ability's moment.
func (g *Game) isTriggered(ability table.Spot, c *card) table.Refusal {
	seat := ability.Seat
	if len(g.windows) == 0 || g.window().moment != c.when {
		return untimely(c)
	}
	w := g.window()
	_, fights := g.sideOf(seat)
	switch {
	case (c.when == beforeRoll || c.when == onRoll) && (!fights || !g.bothAlive()):
		return untimely(c)
	case w.moment == onHit && w.subject != seat:
		return table.Refuse(RuleCounter, "refusal.hit-not-on-you")
	case (w.moment == onAbility || w.moment == onActivation) && w.subject == seat:
		return table.Refuse(RuleCondition, "refusal.own-ability")
	case c.reaction && w.byReaction && !c.exceptions.Has(answersReactions):
		return table.Refuse(RuleReactionChain, "refusal.reaction-chain")
	case c.conditions != 0 && !g.conditionsMet(seat).HasAll(c.conditions):
		return table.Refuse(RuleCondition, "refusal.condition")
	case g.rules.rich || c.while != nil:
		return g.isAllowed(ability, c)
	}
	return table.Allow()
}

// isAllowed checks what the shared vocabulary can say against an ability.
func (g *Game) isAllowed(ability table.Spot, c *card) table.Refusal {
	switch {
	case g.effects.Has(ability, runner.Silenced), g.effects.Has(table.Spot{Seat: ability.Seat}, runner.Silenced):
		return table.Refuse(RuleKeywords, "refusal.silenced")
	case !g.effects.Holds(c.while, g.scopeAt(ability)):
		return table.Refuse(RuleCondition, "refusal.condition")
	}
	return table.Allow()
}

// scopeAt is the point of view of the card at a spot.
func (g *Game) scopeAt(at table.Spot) effect.Scope {
	card := g.table.At(at).Card
	return effect.Scope{Seat: at.Seat, Card: card, Source: card, This: at}
}

func untimely(c *card) table.Refusal {
	switch c.when {
	case never:
		return table.Refuse(RuleTriggered, "refusal.automatic")
	case onRoll:
		return table.Refuse(RuleFace, "refusal.after-roll")
	case beforeRoll:
		return table.Refuse(RuleGuaranteedOnce, "refusal.before-roll")
	}
	return table.Refuse(RuleCondition, "refusal.trigger")
}

func (g *Game) conditionsMet(seat souls.Seat) table.Set[condition] {
	var met table.Set[condition]
	if _, fights := g.sideOf(seat); fights || isMonster(seat) {
		met.Add(fighting)
	} else {
		met.Add(bystander)
	}
	if g.fight.defender == monster {
		met.Add(monsterFight)
	} else {
		met.Add(reaperFight)
	}
	if len(g.windows) > 0 && g.window().subject == seat {
		met.Add(attacked)
	}
	if isMonster(seat) {
		met.AddIf(wounded, 2*g.soulsLeft(seat) <= g.cardAt(g.spotOf(seat)).souls)
	} else {
		met.AddIf(wounded, 2*g.reaper(seat).souls <= g.reaper(seat).maxSouls)
	}
	return met
}

// hasRolled checks the die that an ability depends on.
func (g *Game) hasRolled(seat souls.Seat, c *card) table.Refusal {
	if c.reaction {
		return g.hasReactionRoll(seat, c)
	}
	switch s, fights := g.sideOf(seat); {
	case c.face == 0, fights && g.fight.dice[s] == c.face:
		return table.Allow()
	case fights && g.fight.dice[s] > lastHit:
		return table.Refuse(RuleMiss, "refusal.roll-missed")
	case c.when == onRoll:
		return table.Refuse(RuleFace, "refusal.face-not-rolled")
	}
	return table.Refuse(RuleOffered, "refusal.round-die")
}

func (g *Game) hasReactionRoll(seat souls.Seat, c *card) table.Refusal {
	switch die, reacted := g.window().die, g.fight.reacted.Has(seat); {
	case c.face == 0 && reacted:
		return table.Refuse(RuleGuaranteedReaction, "refusal.already-reacted")
	case c.face == 0, c.face == die:
		return table.Allow()
	case reacted && die == 0:
		return table.Refuse(RuleReactOnce, "refusal.already-reacted")
	}
	return table.Refuse(RuleReaction, "refusal.needs-reaction-face")
}

// canAfford checks an ability's limit and cost.
func (g *Game) canAfford(ability table.Spot, c *card) table.Refusal {
	switch {
	case c.limit == 0 || g.uses.Of(table.Ability{At: ability}) < c.limit: // RuleStacking: with no limit, any number of times.
		return g.canPay(ability)
	case c.when == onDeath:
		return table.Refuse(RuleDeathTrigger, "refusal.triggered-this-round")
	case c.face == 0:
		return table.Refuse(RuleGuaranteedOnce, "refusal.used-this-round")
	}
	return table.Refuse(RuleSafety, "refusal.roll-limit")
}

// costOf returns what an ability or an upgrade costs now. RuleLeastCost: no change takes it below 1.
func (g *Game) costOf(at table.Spot) int32 {
	if !g.effects.Changes(statCost) {
		return g.cardAt(at).cost
	}
	return max(capped(int64(g.cardAt(at).cost+g.effects.CostChange(at, statCost))), 1)
}

func (g *Game) canPay(at table.Spot) table.Refusal {
	if g.costOf(at) > g.reaper(at.Seat).souls {
		return table.Refuse(RuleCost, "refusal.too-few-souls")
	}
	return table.Allow()
}

func (g *Game) react() {
	w := g.window()
	g.fight.reacted.Add(w.Holder)
	w.die = g.table.Roll(w.Holder, 0, RuleReaction)
}

func (g *Game) activate(ability table.Spot) {
	t, w, c := &g.table, g.window(), g.cardAt(ability)
	wasted := g.wouldFail(ability)
	g.uses.Add(table.Ability{At: ability}, 1)
	if c.reaction {
		g.fight.reacted.Add(ability.Seat)
	}
	w.Waiting = g.holders.seats[w.moment] // the others may answer
	t.TellCard(Activated, c.rule(), g.source(ability), table.Spot{}, g.costOf(ability))
	open, before, n := len(g.windows)-1, g.allSouls(), w.n
	g.pay(ability, RuleCost)
	g.raise(isActivated, ability, before-g.allSouls())
	switch {
	case !t.In(ability.Seat): // RuleLastSoul: it is out before the effect resolves.
	case wasted:
		t.TellCard(Failed, RulePersistent, g.source(ability), table.Spot{}, 0)
	case c.when == onRoll: // RuleResolveOrder: all are paid for before any resolves.
		g.bought = append(g.bought, ability)
	default:
		g.announce(ability, n)
	}
	settled := g.resolving == nil && len(g.due) == 0 && g.holders.seats[onActivation] == 0
	if settled && g.allSouls() < before { // RuleLeastCost: activations that use up Souls come to an end by themselves.
		return
	}
	w = &g.windows[open] // opening another window may have moved it
	if !t.Step(&w.spent) {
		w.Priority, w.die = table.Priority{}, 0
	}
}

func (g *Game) allSouls() (sum int32) {
	for _, r := range g.seated() {
		sum += r.souls
	}
	return sum
}

// rule returns the rule that lets an ability be activated.
func (c *card) rule() souls.RuleID {
	switch {
	case c.reaction && c.face == 0:
		return RuleGuaranteedReaction
	case c.reaction:
		return RuleReaction
	case c.when == onRoll:
		return RuleFace
	case c.when == beforeRoll:
		return RuleGuaranteed
	case c.when == onDeath:
		return RuleDeathTrigger
	}
	return RuleCounter
}
