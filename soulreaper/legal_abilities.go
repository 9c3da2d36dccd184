package soulreaper

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

func (g *Game) legalInWindow(dst []souls.Action, seat souls.Seat) []souls.Action {
	for _, a := range g.answers {
		if a.card == 0 {
			table.Offer(&dst, seat, VerbReact)
		} else {
			table.OfferCard(&dst, seat, VerbActivate, g.table.ID(a.card), ZoneAbilities, a.slot)
		}
	}
	table.Offer(&dst, seat, souls.Pass)
	return dst
}

// An answer is an ability that can be activated in a window or, with no card, the reaction roll.
type answer struct {
	card table.Card
	slot uint16
}

// findAnswers notes what a seat could do besides pass in the open window, and
// reports whether there is anything.
func (g *Game) findAnswers(seat souls.Seat) bool {
	now, mayReact := g.window().moment, false
	g.answers = g.answers[:0]
	for i, held := range g.table.Cards(seat, abilities) {
		switch c, ability := &g.rules.cards[held.Card], (abilityRef{seat, uint16(i + 1)}); {
		case c.when != now:
		case g.hasRolled(seat, c).OK():
			if g.isReady(ability, c).OK() {
				g.answers = append(g.answers, answer{held.Card, ability.slot})
			}
		case c.reaction && !mayReact && !g.fight.reacted.Has(seat):
			mayReact = g.isReady(ability, c).OK()
		}
	}
	if mayReact {
		g.answers = append(g.answers, answer{})
	}
	return len(g.answers) > 0
}

// isReady checks all that an ability needs but its die.
func (g *Game) isReady(ability abilityRef, c *card) table.Refusal {
	if r := g.isTriggered(ability.seat, c); !r.OK() {
		return r
	}
	return g.canAfford(ability, c)
}

func (g *Game) canActivate(ability abilityRef, c *card) table.Refusal {
	if r := g.isTriggered(ability.seat, c); !r.OK() {
		return r
	}
	if r := g.hasRolled(ability.seat, c); !r.OK() {
		return r
	}
	return g.canAfford(ability, c)
}

// canReact allows the reaction roll if some face of it would let a Reaction be used.
func (g *Game) canReact(seat souls.Seat) table.Refusal {
	if g.fight.reacted.Has(seat) {
		return table.Refuse(RuleReactOnce, "you have reacted in this battle")
	}
	refusal := table.Refuse(RuleReaction, "none of your Reactions waits for a roll now")
	for i, held := range g.table.Cards(seat, abilities) {
		c := &g.rules.cards[held.Card]
		if !c.reaction || c.face == 0 || len(g.windows) == 0 || c.when != g.window().moment {
			continue
		}
		if refusal = g.isReady(abilityRef{seat, uint16(i + 1)}, c); refusal.OK() {
			break
		}
	}
	return refusal
}

// isTriggered checks that this is the ability's moment.
func (g *Game) isTriggered(seat souls.Seat, c *card) table.Refusal {
	if len(g.windows) == 0 || g.window().moment != c.when {
		return untimely(c)
	}
	w := g.window()
	_, fights := g.sideOf(seat)
	switch {
	case (c.when == beforeRoll || c.when == onRoll) && (!fights || !g.fight.bothAlive):
		return untimely(c)
	case w.moment == onHit && w.subject != seat:
		return table.Refuse(RuleCounter, "the hit was not on you")
	case w.moment == onAbility && w.subject == seat:
		return table.Refuse(RuleCondition, "the ability was your own")
	case c.reaction && w.byReaction && !c.exceptions.Has(answersReactions):
		return table.Refuse(RuleReactionChain, "a Reaction cannot answer a Reaction")
	case c.conditions != 0 && c.conditions&^g.conditionsMet(seat) != 0:
		return table.Refuse(RuleCondition, "its condition is not met")
	}
	return table.Allow()
}

func untimely(c *card) table.Refusal {
	switch c.when {
	case onRoll:
		return table.Refuse(RuleFace, "it is used just after you roll its face in a fight")
	case beforeRoll:
		return table.Refuse(RuleGuaranteedOnce, "it is used before the roll, in a fight of your own")
	}
	return table.Refuse(RuleCondition, "its trigger is not met")
}

func (g *Game) conditionsMet(seat souls.Seat) table.Set[condition] {
	var met table.Set[condition]
	if _, fights := g.sideOf(seat); fights {
		met.Add(fighting)
	} else {
		met.Add(bystander)
	}
	if g.fight.defender == monster {
		met.Add(monsterFight)
	} else {
		met.Add(reaperFight)
	}
	if g.window().subject == seat {
		met.Add(attacked)
	}
	if r := g.reaper(seat); 2*r.souls <= r.maxSouls {
		met.Add(wounded)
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
		return table.Refuse(RuleMiss, "your roll missed")
	case c.when == onRoll:
		return table.Refuse(RuleFace, "you did not roll its face")
	}
	return table.Refuse(RuleOffered, "your die for this round does not show its face")
}

func (g *Game) hasReactionRoll(seat souls.Seat, c *card) table.Refusal {
	switch die, reacted := g.window().die, g.fight.reacted.Has(seat); {
	case c.face == 0 && reacted:
		return table.Refuse(RuleGuaranteedReaction, "you have reacted in this battle")
	case c.face == 0, c.face == die:
		return table.Allow()
	case reacted && die == 0:
		return table.Refuse(RuleReactOnce, "you have reacted in this battle")
	}
	return table.Refuse(RuleReaction, "it needs its face on your reaction roll")
}

// canAfford checks an ability's limit and cost.
func (g *Game) canAfford(ability abilityRef, c *card) table.Refusal {
	switch {
	case c.limit == 0 || g.timesUsed(ability) < c.limit:
		return g.canPay(ability.seat, c)
	case c.when == onDeath:
		return table.Refuse(RuleDeathTrigger, "it has triggered this round")
	case c.face == 0:
		return table.Refuse(RuleGuaranteedOnce, "you have used it this round")
	}
	return table.Refuse(RuleSafety, "it has reached its limit for this roll")
}
