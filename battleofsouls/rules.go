package battleofsouls

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/table"
)

// The rules that refusals and events cite. [Ruleset.Rules] has their texts.
const (
	RuleDeckSize    souls.RuleID = "deck-size"
	RuleDeckCopies  souls.RuleID = "deck-copies"
	RuleDeckLegends souls.RuleID = "deck-legends"
	RuleLargestDeck souls.RuleID = "largest-deck"
	RuleSeats       souls.RuleID = "seats"
	RuleOpening     souls.RuleID = "opening"
	RuleMulligan    souls.RuleID = "mulligan"

	RuleTransfer    souls.RuleID = "transfer"
	RuleCost        souls.RuleID = "cost"
	RuleWin         souls.RuleID = "win"
	RuleDeckOut     souls.RuleID = "deck-out"
	RuleSeveral     souls.RuleID = "several"
	RuleElimination souls.RuleID = "elimination"

	RulePhases      souls.RuleID = "phases"
	RuleDraw        souls.RuleID = "draw"
	RuleReady       souls.RuleID = "ready"
	RuleMain        souls.RuleID = "main"
	RuleFirstAttack souls.RuleID = "first-attack"
	RuleHandLimit   souls.RuleID = "hand-limit"

	RuleOneDeployment souls.RuleID = "one-deployment"
	RuleWarrior       souls.RuleID = "warrior"
	RuleElite         souls.RuleID = "elite"
	RuleWarlord       souls.RuleID = "warlord"
	RuleLegendary     souls.RuleID = "legendary"
	RuleTribute       souls.RuleID = "tribute"
	RuleKills         souls.RuleID = "kills"
	RuleSpecial       souls.RuleID = "special"
	RuleFighterLimit  souls.RuleID = "fighter-limit"
	RuleSect          souls.RuleID = "sect"

	RuleAttack         souls.RuleID = "attack"
	RuleRest           souls.RuleID = "rest"
	RuleStats          souls.RuleID = "stats"
	RuleAgainstAttack  souls.RuleID = "against-attack"
	RuleAgainstResting souls.RuleID = "against-resting"
	RuleDirect         souls.RuleID = "direct"
	RuleAttackFails    souls.RuleID = "attack-fails"

	RuleEquipment         souls.RuleID = "equipment"
	RuleOneUse            souls.RuleID = "one-use"
	RuleBearer            souls.RuleID = "bearer"
	RuleSetCard           souls.RuleID = "set-card"
	RuleTactic            souls.RuleID = "tactic"
	RuleTacticWaits       souls.RuleID = "tactic-waits"
	RuleSupportLimit      souls.RuleID = "support-limit"
	RuleBattlefield       souls.RuleID = "battlefield"
	RuleBattlefieldEffect souls.RuleID = "battlefield-effect"

	RuleCondition souls.RuleID = "condition"
	RuleEffect    souls.RuleID = "effect"
	RuleTarget    souls.RuleID = "target"
	RuleOnceATurn souls.RuleID = "once-a-turn"
	RuleResponse  souls.RuleID = "response"
	RuleChain     souls.RuleID = "chain"
	RuleTrigger   souls.RuleID = "trigger"
	RuleNegate    souls.RuleID = "negate"
	RulePick      souls.RuleID = "pick"

	RuleMove        souls.RuleID = "move"
	RuleGuard       souls.RuleID = "guard"
	RuleKeywords    souls.RuleID = "keywords"
	RuleChangedCost souls.RuleID = "changed-cost"

	RuleChoice  = runner.RuleChoice
	RuleLook    = runner.RuleLook
	RuleRandom  = runner.RuleRandom
	RuleToken   = runner.RuleToken
	RuleControl = runner.RuleControl
	RuleLasting = runner.RuleLasting
	RuleDelayed = runner.RuleDelayed
	RuleInstead = runner.RuleInstead
)

// Rules lists every rule that a refusal or an event may cite.
func (*Ruleset) Rules() []souls.Rule {
	return table.Rules(readings(),
		table.Section("Decks and setup",
			table.Publisher(RuleDeckSize, "A deck has at least 40 cards, of any sects."),
			table.Publisher(RuleDeckCopies, "A deck has at most 4 copies of a card."),
			table.Publisher(RuleDeckLegends, "A deck has at most 3 Legendary Warriors in all."),
			table.House(RuleLargestDeck, "A deck has at most 60 cards (option max-deck), or the bigger deck would win every stall."),
			table.House(RuleSeats, "From 2 to 10 seats play, in order of number. Seat 1 begins (option first-seat)."),
			table.Core(RuleOpening, "Each seat starts with 8000 soul points (SP) and draws 5 cards."),
			table.Publisher(RuleMulligan, "A seat whose opening hand has fewer than 2 fighters of Warrior rank may show it, shuffle it back and draw 5 again. Each opponent may then do the same with any hand. No seat does so more than twice. Every seat is asked, whatever it holds."),
		),
		table.Section("Soul points and winning",
			table.Core(RuleTransfer, "The SP that a seat loses, up to all that it has, an opponent gains. Nothing else changes SP."),
			table.Core(RuleCost, "A cost is paid in full on activation, and SP paid are lost like any others. A seat may pay its last SP, and then loses before the effect resolves."),
			table.Core(RuleWin, "The first seat to have 16000 SP or more wins at once."),
			table.Core(RuleDeckOut, "A seat that must draw from an empty deck loses, whether the Draw phase or an effect asks it."),
			table.House(RuleSeveral, "With three or more seats, damage goes to the seat that dealt it, and costs and damage to oneself go to the next seat still in. Damage to several seats is dealt one at a time, from the seat whose turn it is."),
			table.House(RuleElimination, "A seat with no SP is out. A seat that is out takes its cards and SP with it, showing no set card, and its links do nothing. The last seat in wins. When a seat concedes, another's prompt and picks stand, unless they needed that seat or its cards."),
		),
		table.Section("The turn",
			table.Core(RulePhases, "A turn has six phases, in this order: Draw, Ready, Main, Battle, Main 2 and End. A seat that makes no attack may go from Main straight to End."),
			table.Core(RuleDraw, "In its Draw phase a seat draws one card, on the first turn of the game too."),
			table.Core(RuleReady, "In its Ready phase a seat's resting fighters go to attack position. Other seats' fighters stay as they are."),
			table.Core(RuleMain, "A seat deploys, plays cards from its hand and activates effects in either of its Main phases."),
			table.Core(RuleFirstAttack, "Nobody attacks before the last seat's first turn."),
			table.Core(RuleHandLimit, "A seat that ends its turn with 7 or more cards in hand discards exactly one."),
		),
		table.Section("Fighters",
			table.Core(RuleOneDeployment, "A seat deploys at most one fighter a turn, in either Main phase."),
			table.Core(RuleWarrior, "A Warrior is deployed with no tribute."),
			table.Core(RuleElite, "An Elite Warrior takes the tribute of a Warrior with at least 3 kill counters."),
			table.Core(RuleWarlord, "A Warlord takes the tribute of an Elite Warrior with at least 5 kill counters."),
			table.Core(RuleLegendary, "A Legendary Warrior takes three tributes: a Warlord with at least 7 kill counters, any Elite Warrior and any Warrior."),
			table.Core(RuleTribute, "Tributes are the seat's own fighters, and go to the discard pile. They make room on a full field, and are neither destroyed nor anyone's kill. Their counters do not pass to the new fighter (with the option carry-kills, those of the highest rank do)."),
			table.Core(RuleKills, "A fighter, attacking or not, gains a kill counter for each fighter that it destroys in battle, and none for what an effect destroys. It loses them when it leaves the field."),
			table.Core(RuleSpecial, "A card's effect may special-deploy fighters any number of times a turn. That leaves the turn's one deployment unused, and takes no tribute unless the card asks for one."),
			table.Core(RuleFighterLimit, "A seat has at most 5 fighters on the field."),
			table.Core(RuleSect, "A sect is a tag that cards may ask about. It has no rule of its own."),
		),
		table.Section("Battle",
			table.Core(RuleAttack, "In its Battle phase, each of a seat's fighters in attack position may declare one attack on an opponent, even on the turn it arrived."),
			table.Core(RuleRest, "A fighter goes to rest position after an attack that resolved. One whose attack was negated does not, and none rests by choice."),
			table.House(RuleStats, "A fighter has ATK and DEF. All boosts add up, the total is never below 0, and a boost from an effect ends with the turn."),
			table.House(RuleAgainstAttack, "Against a fighter in attack position, ATK meets ATK. The lower is destroyed, and its owner takes the difference as damage from the other's. A tie destroys both."),
			table.House(RuleAgainstResting, "Against a resting fighter, ATK meets DEF. A higher ATK destroys it and deals the difference; otherwise nothing happens."),
			table.House(RuleDirect, "Only a seat with no fighters can be attacked directly. It takes the attacker's whole ATK."),
			table.House(RuleAttackFails, "An attack fails if the attacker or its target has left the field, or if a seat attacked directly now has a fighter. The declaration is spent, and nobody rests. An attacker that is only rested still strikes."),
		),
		table.Section("Equipment, Tactics and Battlefields",
			table.Core(RuleEquipment, "Equipment is played face up, or is set face down and flipped later, even in the same turn."),
			table.Core(RuleOneUse, "One-use Equipment and Tactics are discarded once they have resolved. Continuous Equipment stays."),
			table.House(RuleBearer, "Continuous Equipment goes on one of its owner's fighters, chosen as it is played or flipped, and is discarded when that fighter leaves the field."),
			table.House(RuleSetCard, "A set card shows neither its name nor its type. Set Equipment may be flipped as a response, on anyone's turn."),
			table.Core(RuleTactic, "A Tactic is only ever played face down. Its owner flips it in a Main phase of its own, or as a response on anyone's turn."),
			table.Core(RuleTacticWaits, "A Tactic cannot be flipped on the turn it was set."),
			table.Core(RuleSupportLimit, "A seat has at most 6 Equipment and Tactics on the field, face up or down. A one-use card needs a free place too."),
			table.Core(RuleBattlefield, "A Battlefield is played face up, and destroys the one in play, whoever owns it."),
			table.Publisher(RuleBattlefieldEffect, "Only a Battlefield's controller may activate its effect, once a turn unless it says otherwise."),
		),
		table.Section("Effects and chains",
			table.Core(RuleCondition, "An effect can be used only while its conditions are met."),
			table.House(RuleEffect, "A link's effects happen in the order printed, as far as they can, even if its card has left the field. One that acts on the cards of several seats goes in turn order from the seat whose turn it is."),
			table.House(RuleTarget, "A target is picked on activation, and there must be one. If it leaves the field, what would have happened to it does not."),
			table.House(RuleOnceATurn, "Each ability of each card, a triggered one too, works once a turn (option uses-a-turn), unless it says otherwise. One that special-deploys and prints no limit stops only at 100 uses, which ends a loop; a Battlefield's paid effect keeps its own rule."),
			table.House(RuleResponse, "Seats may respond after a declaration, deployment or activation, starting with the next seat; and after a battle or a chain and in each Draw and End phase, starting with the seat whose turn it is. A seat is asked if it has any set card, or a face-up response that it can use."),
			table.House(RuleChain, "Each card played or flipped, and each ability used, is a link in the chain. Once every seat has passed, the whole chain resolves, last in, first out."),
			table.House(RuleTrigger, "A triggered ability joins the chain by itself, and its target is picked as it resolves. One that is set off while a chain resolves goes next, and cannot be answered. Those that go off together join the chain in turn order from the seat whose turn it is, whose own so resolve last."),
			table.House(RuleNegate, "A negated link does nothing, and its cost stays paid. If it was the playing or flipping of a card, that card is discarded; a Battlefield that it replaced stays destroyed."),
			table.House(RulePick, "A card fetched or special-deployed is picked as the effect resolves, and is shown. A seat may always pick nothing from its deck or hand. A deck is shuffled after a search."),
			table.House(RuleMove, "A card that an effect moves is not destroyed. A fighter that an effect puts into play, a token too, is special-deployed. One that changes control is not: it loses its Equipment, and may attack for its new seat."),
			table.House(RuleGuard, "While a seat has a fighter with guard, an attack on that seat is declared on a guard. One that is declared already goes on."),
			table.House(RuleKeywords, "A fighter with cannot-attack declares no attack. One with direct may attack a seat that has fighters, but no guard. An indestructible card is not destroyed in battle or by an effect, and is nobody's kill; the damage is dealt all the same. Opponents cannot pick an untargetable card as a target. A frozen fighter is not readied in the Ready phase."),
			table.House(RuleChangedCost, "A changed cost adds to the SP for playing or flipping a card, and for activating its abilities. Neither a cost nor damage goes below 0."),
		),
		runner.Rules(),
		table.SharedRules(),
	)
}

// goal sums the rules up for a newcomer.
const goal = "Be the first to 16000 soul points (SP). What one seat loses, to attacks or in costs, another gains. " +
	"Deploy fighters and attack with them; the higher ranks take a tribute. " +
	"You lose if you have no SP, or must draw from an empty deck."
