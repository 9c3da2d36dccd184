package combat

import (
	"fmt"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// The rules for what printed text can do.
const (
	RulePrintedText   souls.RuleID = "printed-text"
	RuleChoose        souls.RuleID = "choose"
	RuleUpTo          souls.RuleID = "up-to"
	RuleIfYouDo       souls.RuleID = "if-you-do"
	RuleModes         souls.RuleID = "modes"
	RuleDeclareNumber souls.RuleID = "declare-number"
	RuleCostOrder     souls.RuleID = "cost-order"

	RuleMemory    souls.RuleID = "memory"
	RuleMarkers   souls.RuleID = "markers"
	RuleLook      souls.RuleID = "look"
	RuleSearch    souls.RuleID = "search"
	RuleExchange  souls.RuleID = "exchange"
	RuleNewCard   souls.RuleID = "new-card"
	RuleLastKnown souls.RuleID = "last-known"

	RuleSetOff      souls.RuleID = "set-off"
	RuleWorksFrom   souls.RuleID = "works-from"
	RuleClimaxPhase souls.RuleID = "climax-phase"
	RuleDelayed     souls.RuleID = "delayed"

	RuleDuration      souls.RuleID = "duration"
	RuleGranted       souls.RuleID = "granted"
	RuleEffectOrder   souls.RuleID = "effect-order"
	RuleEffectCircle  souls.RuleID = "effect-circle"
	RuleCannot        souls.RuleID = "cannot"
	RuleReplacement   souls.RuleID = "replacement"
	RuleTriggerChecks souls.RuleID = "trigger-checks"

	RuleBrainstorm souls.RuleID = "brainstorm"
	RuleBond       souls.RuleID = "bond"
	RuleShift      souls.RuleID = "shift"
)

func effectRules() []souls.Rule {
	return slices.Concat(
		table.Section("Effects",
			table.Publisher(RulePrintedText, "A card does what its text says, in the order written, as far as it can. Reminder text does nothing. A character that is named with no zone is one on the stage. Where it acts on the cards of both seats, the turn player's come first."),
			table.Publisher(RuleChoose, "Cards are chosen as the effect reaches the words. A seat must choose as many as it is told to, if it can, unless the text says \"up to\" or asks for a kind of card from its hand or deck."),
			table.Publisher(RuleUpTo, "Where an effect takes up to some number of cards from the top of a pile, its seat may stop before any of them."),
			table.Publisher(RuleIfYouDo, "What follows \"if you do\" happens only if what came before was done whole. What follows \"if you do not\" happens otherwise."),
			table.Publisher(RuleModes, "Where an effect offers several options, its seat takes one as the effect reaches them."),
			table.Publisher(RuleDeclareNumber, "A declared number is public, and is a whole number from those that the text allows."),
			table.Publisher(RuleCostOrder, "The parts of a printed cost are paid in the order written, and a card that has been moved for one pays for no other. Each part that picks cards must be possible before any is paid."),
		),
		table.Section("Zones and identity",
			table.Publisher(RuleMemory, "Memory is a public zone that cards enter and leave only by effects. A refresh leaves it alone."),
			table.Publisher(RuleMarkers, "A marker lies under a character, face down unless the text says otherwise, and is not on the stage. Markers move with their character from slot to slot, and go to the waiting room when it leaves."),
			table.Publisher(RuleLook, "Cards that a seat looks at are shown to it alone, and stay in their pile until the effect moves them. Looking at a whole deck does not refresh it."),
			table.Publisher(RuleSearch, "A search shows a seat all the cards in its deck or stock, but not their order. It shows nobody else anything, and may find nothing."),
			table.Publisher(RuleExchange, "Two cards are exchanged only if both are still where the effect found them. Each takes the other's slot, or goes on top of the other's pile."),
			table.Publisher(RuleNewCard, "A card that moves to another zone is a new card: it loses what it had been given, and only the effect that moved it, or that the move set off, can find it. A move between slots is not such a move."),
			table.Publisher(RuleLastKnown, "An effect reads a character that has left the stage as it last was there. An ability keeps the battle opponent that its card had when it was set off."),
		),
		table.Section("When abilities work",
			table.Publisher(RuleSetOff, "An automatic ability is set off once for each time that its event happens, and resolves even if its card has since moved. A character that leaves the stage sets off the abilities that it had there."),
			table.Publisher(RuleWorksFrom, "An ability works while its card is in play, unless its text is about another zone: the hand, memory, the level zone, the clock or the waiting room."),
			table.Publisher(RuleClimaxPhase, "Abilities that wait for the climax phase resolve before the climax is played. While a seat has one, it ends its main phase first, and is then asked for a climax."),
			table.Publisher(RuleDelayed, "An effect may set up an ability for later. That is set off once, unless it has a duration, and keeps the cards that the effect had chosen."),
		),
		table.Section("Lasting effects",
			table.Publisher(RuleDuration, "A lasting effect applies to the cards that it was given to, with the amount that it had then, until the attack or turn that it names is over."),
			table.Publisher(RuleGranted, "A granted ability belongs to the card that has it, as its own do, for as long as the grant lasts."),
			table.Publisher(RuleEffectOrder, "A continuous effect is applied after any that change what it depends on, such as a trait or a level, whichever came first."),
			table.House(RuleEffectCircle, fmt.Sprintf("Where continuous effects depend on one another in a circle, or more than %d deep, the innermost sees cards without them.", maxDepth+1)),
			table.Publisher(RuleCannot, "A \"cannot\" wins over any rule or effect that would allow or do the thing."),
			table.Publisher(RuleReplacement, "A replacement effect stops an event from happening, and another happens instead. So Great Performance makes each opposing attack a frontal one on its character."),
			table.Publisher(RuleTriggerChecks, "An attack with several trigger checks finishes each before the next, and has one backup window, with the last."),
		),
		table.Section("Keywords",
			table.Publisher(RuleBrainstorm, "Cards that are flipped over wait in the resolution zone and leave it together, so a refresh part way through leaves them out."),
			table.Publisher(RuleBond, "Bond: when the character comes to the stage from hand, its owner may pay the cost to take a card of that name from its waiting room."),
			table.Publisher(RuleShift, "Shift: as its owner's main phase begins, if the owner has the level, the card may leave the clock in exchange for a card of its colour from hand."),
		),
	)
}
