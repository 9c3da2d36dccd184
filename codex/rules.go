package codex

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/table"
)

// The rules of the chapter, under its own numbers. [Ruleset.Rules] has their texts.
const (
	RuleTypes          souls.RuleID = "2.1.1"
	RuleRank           souls.RuleID = "2.2.1"
	RuleSlotRank       souls.RuleID = "2.2.2"
	RuleUnyieldingRank souls.RuleID = "2.2.3"

	RuleAttribute souls.RuleID = "2.3.1"
	RuleOpposite  souls.RuleID = "2.3.2"
	RuleMixing    souls.RuleID = "2.3.3"

	RuleStatLine souls.RuleID = "2.4.1"
	RuleValues   souls.RuleID = "2.4.2"
	RuleHP       souls.RuleID = "2.4.3"
	RuleNegative souls.RuleID = "2.4.4"
	RuleCapture  souls.RuleID = "2.4.5"

	RuleLeader   souls.RuleID = "2.5.1"
	RuleAltar    souls.RuleID = "2.5.2"
	RuleUnchosen souls.RuleID = "2.5.3"
	RuleRarity   souls.RuleID = "2.5.4"

	RuleKinds     souls.RuleID = "2.6.1"
	RuleLimits    souls.RuleID = "2.6.2"
	RuleParts     souls.RuleID = "2.6.3"
	RuleReminders souls.RuleID = "2.6.4"
)

// The rules of the duel, which are ours.
const (
	RuleDeckSize    souls.RuleID = "deck-size"
	RuleDeckCopies  souls.RuleID = "deck-copies"
	RuleSetup       souls.RuleID = "setup"
	RuleField       souls.RuleID = "field"
	RuleLeaderFalls souls.RuleID = "leader-falls"
	RuleBothFall    souls.RuleID = "both-fall"
	RuleDeckOut     souls.RuleID = "deck-out"

	RuleTurn     souls.RuleID = "turn"
	RuleRecruit  souls.RuleID = "recruit"
	RuleOccupied souls.RuleID = "occupied"
	RuleArmament souls.RuleID = "armament"
	RuleAmbush   souls.RuleID = "ambush"

	RuleFirstTurn         souls.RuleID = "first-turn"
	RuleAttack            souls.RuleID = "attack"
	RuleBattleDamage      souls.RuleID = "battle-damage"
	RuleGuard             souls.RuleID = "guard"
	RuleNoOutrightCapture souls.RuleID = "no-outright-capture"

	RuleUse           souls.RuleID = "use"
	RuleStatic        souls.RuleID = "static"
	RuleTiming        souls.RuleID = "timing"
	RuleReinforcement souls.RuleID = "reinforcement"
	RuleResponses     souls.RuleID = "responses"
	RuleChain         souls.RuleID = "chain"
	RuleTargetGone    souls.RuleID = "target-gone"
	RuleUnpaid        souls.RuleID = "unpaid"
	RuleCounting      souls.RuleID = "counting"
	RuleUseLimit      souls.RuleID = "use-limit"

	RuleVocabulary souls.RuleID = "vocabulary"
	RuleHealing    souls.RuleID = "healing"
	RuleDuration   souls.RuleID = "duration"
	RuleUnyielding souls.RuleID = "unyielding"
	RuleReturn     souls.RuleID = "return"
	RuleTeleport   souls.RuleID = "teleport"
	RuleDiscard    souls.RuleID = "discard"

	RuleTwoTargets  souls.RuleID = "two-targets"
	RuleArrival     souls.RuleID = "arrival"
	RuleMove        souls.RuleID = "move"
	RuleKeywords    souls.RuleID = "keywords"
	RuleNegate      souls.RuleID = "negate"
	RuleChangedCost souls.RuleID = "changed-cost"
	RuleSaved       souls.RuleID = "saved"
	RuleCounters    souls.RuleID = "counters"
	RuleTransform   souls.RuleID = "transform"
)

// The rules of the effects that the games share.
const (
	RuleChoice  = runner.RuleChoice
	RuleLook    = runner.RuleLook
	RuleRandom  = runner.RuleRandom
	RuleToken   = runner.RuleToken
	RuleControl = runner.RuleControl
	RuleLasting = runner.RuleLasting
	RuleDelayed = runner.RuleDelayed
	RuleInstead = runner.RuleInstead
)

// Rules lists the chapter's rules, and then the duel's.
func (*Ruleset) Rules() []souls.Rule {
	return table.Rules(readings(),
		table.Section("Chapter 2: card types and rank",
			table.Core(RuleTypes, "A card is a Soul, a fighter recruited onto a soul slot; an Event, a one-time effect that one of your Souls casts; an Armament, which lies under a Soul and adds its values; an Ambush, set face down at a Soul's slot and sprung later; or a Realm, which has its own values and is invoked onto a realm slot."),
			table.Core(RuleRank, "A card's rank is 0, 1, 2 or 3."),
			table.Core(RuleSlotRank, "A Soul or a Realm needs a slot of its rank or higher. An Event, Armament or Ambush needs a Soul that stands on such a slot, whatever the Soul's own rank."),
			table.Core(RuleUnyieldingRank, "Unyielding protects a Soul only from the effects of cards whose rank is no higher than its own."),
		),
		table.Section("Chapter 2: attributes",
			table.Core(RuleAttribute, "A card is Light, of the Ethereal side, or Dark, of the Nefarious side."),
			table.Core(RuleOpposite, "The opposite Attribute is Dark on a Light card, and Light on a Dark card."),
			table.Core(RuleMixing, "A deck may hold both attributes. They count only when a card's text asks."),
		),
		table.Section("Chapter 2: the stat line",
			table.Core(RuleStatLine, "A Soul, an Armament or a Realm has ATK, DEF and HP; an Event or an Ambush does not. Shield is another name for DEF."),
			table.Core(RuleValues, "To find a Soul's values, add its Armament's and all bonuses and penalties from effects to those printed."),
			table.Core(RuleHP, "The HP value so found is the maximum HP. Current HP is that less the damage taken. Both stop at 0."),
			table.Core(RuleNegative, "ATK and DEF can be raised, and lowered past 0. Battle damage stops at 0."),
			table.Core(RuleCapture, "At 0 current HP, a Soul is captured and a Realm shatters."),
		),
		table.Section("Chapter 2: Leaders and rarity",
			table.Core(RuleLeader, "The label Leader makes a card a Leader, and only Souls have it. It need not be rank 3."),
			table.Core(RuleAltar, "Each player begins by choosing a Leader from their deck. It stays on the altar to the end of the duel."),
			table.Core(RuleUnchosen, "Any other Leader card is recruited, returned, teleported and captured as an ordinary Soul. Text about \"your Leader\" still applies to it, whether to include it or to leave it out."),
			table.Core(RuleRarity, "A card is Common, Uncommon, Rare, Epic or Legendary, which changes nothing in play."),
		),
		table.Section("Chapter 2: card text",
			table.Core(RuleKinds, "An effect is headed by its kind, which is Activated, Static, Instant or Timing, or by a keyword that stands for one."),
			table.Core(RuleLimits, "Beside the kind, n/Turn allows n uses in a turn, and n/Game n in the duel."),
			table.Core(RuleParts, "Labels mark an effect's parts. Its Condition must hold, its Caster or Ambusher must fit, and its Target is chosen, when it is used. Its Cost is paid just before it resolves. Its Effect is what happens."),
			table.Core(RuleReminders, "Whatever is in parentheses only reminds, and has no bearing on what the card does."),
		),
		table.Section("The duel: setting up and winning",
			table.House(RuleDeckSize, "A deck has 30 to 60 cards, Leaders included (options min-deck, max-deck)."),
			table.House(RuleDeckCopies, "A deck has at most 3 cards of one name (option max-copies)."),
			table.House(RuleSetup, "The two Leaders are chosen in secret and shown together. Each seat shuffles and draws 5, and seat 1 begins (options opening-hand, first-seat)."),
			table.House(RuleField, "A side has an altar, soul slots of rank 0, 1, 1, 2 and 3, and realm slots of rank 1 and 3. Cards are played only onto their owner's side. The altar is no soul slot, and has rank 0 for what its Leader casts, carries or sets (options soul-slots, realm-slots, altar-rank)."),
			table.House(RuleLeaderFalls, "You lose when your chosen Leader is captured."),
			table.House(RuleBothFall, "If both chosen Leaders are captured at once, the seat whose turn it is loses."),
			table.House(RuleDeckOut, "You lose when you must draw, for the turn or for an effect, and cannot."),
		),
		table.Section("The duel: the turn",
			table.House(RuleTurn, "A turn is draw, main, battle and end. Draw 1 card, on the first turn too (option draws). Cards are played in the main phase and cost nothing. The first attack begins the battle phase."),
			table.House(RuleRecruit, "You may recruit 1 Soul a turn (option recruits)."),
			table.House(RuleOccupied, "A slot that holds a Soul or a Realm takes no other."),
			table.House(RuleArmament, "A Soul carries one Armament, which is discarded when the Soul leaves play."),
			table.House(RuleAmbush, "A slot holds one Ambush, which stays if its Soul goes. From the next turn on, whichever Soul stands there may spring it, if it fits the Ambusher. An effect that destroys one picks it by its slot, unseen."),
		),
		table.Section("The duel: battle",
			table.House(RuleFirstTurn, "The duel's first turn has no battle (option first-battle-turn)."),
			table.House(RuleAttack, "Each Soul, the chosen Leader too, may attack an enemy Soul or Realm once a turn, but not on the turn that it is recruited. Realms do not attack."),
			table.House(RuleBattleDamage, "After any responses, if both cards are still in play, the defender takes the attacker's ATK less its own DEF. It does not strike back, its DEF does not wear down, and the damage stays."),
			table.House(RuleGuard, "While its side has another Soul, the chosen Leader cannot be attacked, and enemy effects cannot damage it or lower its HP, even by taking its Armament, silencing it or granting it an effect. They can still remove another card whose Static effect gives it HP, or end that effect's Condition; if that leaves it none, it is captured (2.4.5)."),
			table.House(RuleNoOutrightCapture, "No effect captures the chosen Leader outright."),
		),
		table.Section("The duel: using effects",
			table.House(RuleUse, "You use your Activated and Instant effects in your main phase, when nothing is pending. An Instant may also be a response. Events and Ambushes have only these two kinds."),
			table.House(RuleStatic, "A Static effect holds while its card is in play and its Condition is true. If it reads values, it reads them without any Static effect."),
			table.House(RuleTiming, "A Timing effect fires on its event, and must be used if it can be. Those that fire together join the chain with the turn player's first, each side's in the order altar, Souls, Realms. They open no responses of their own."),
			table.House(RuleReinforcement, "Reinforcement is a Timing keyword that fires when its Soul is recruited."),
			table.House(RuleResponses, "After each attack declaration, card play or activation, the other seat and then the acting one may respond. A seat is asked if it has a card in hand, an Ambush set on an earlier turn, or a face-up Instant."),
			table.House(RuleChain, "Once neither seat responds, the whole chain resolves, last in, first out. An effect resolves even if its card has left play. An Event or an Ambush is then discarded."),
			table.House(RuleTargetGone, "If its target has left play, an effect does nothing, and its Cost is not paid."),
			table.House(RuleUnpaid, "If its whole Cost cannot be paid when it is about to resolve, an effect does nothing."),
			table.House(RuleCounting, "Each effect counts its own uses, as they are made. n/Game counts for each seat and card name. n/Turn counts for each copy in play, or for each name when used from the hand."),
			table.House(RuleUseLimit, "An effect with no printed limit stops at 20 uses a turn (option use-limit). Only a Timing effect with no printed limit is a step of the step budget; one with a limit counts as a repeat, unless the set has effects that put cards into play or take them."),
		),
		table.Section("The duel: what effects do",
			table.House(RuleVocabulary, "An effect's phrases run in order, with a check for 0 HP after each. A set with a phrase that is not in the vocabulary does not load. Captured and shattered cards are discarded."),
			table.House(RuleHealing, "Healing takes away damage, and never raises maximum HP."),
			table.House(RuleDuration, "A change lasts for the time stated or, with none, while its card stays in play. Those that end with a turn do so after the effects for the end of that turn."),
			table.House(RuleUnyielding, "Unyielding stops the effects of enemy cards, Static ones too. It does not stop battle damage, your own effects, or being targeted."),
			table.House(RuleReturn, "A returned Soul goes to its owner's hand, and keeps nothing that was done to it."),
			table.House(RuleTeleport, "The effect's user moves a teleported Soul to an empty soul slot of enough rank on the Soul's own side, if there is one. It stays the same Soul, and keeps its Armament, whatever that one's rank."),
			table.House(RuleDiscard, "A seat that discards chooses the cards. If an Effect asks for more than it holds, it discards them all."),
			table.House(RuleTwoTargets, "Two targets are different cards. An effect with two does nothing only if both have left play."),
			table.House(RuleArrival, "A card that an effect puts into play, or takes control of, goes to the first empty slot of the lowest rank that takes it; with none, nothing happens. It is not recruited, leaves any Armament behind, and cannot attack that turn. An attack ends if one of its cards changes sides, or if the Leader that it is aimed at gains a Soul beside it."),
			table.House(RuleMove, "A card that an effect puts into a hand, a deck or a discard pile goes to its owner's, and is not captured. A search shuffles the deck."),
			table.House(RuleKeywords, "While a Soul with Guard can be attacked, no other card on its side can. Rush lets a Soul attack on the turn that it arrives, and Piercing ignores DEF above 0. A card that cannot be targeted is safe only from the enemy's Targets."),
			table.House(RuleNegate, "To negate is to make the latest enemy effect on the chain, or the latest such Event, do nothing; its Cost is not paid. A negated attack deals no damage."),
			table.House(RuleChangedCost, "A change to costs adds to each Cost that discards cards, which stays from 0 to 6. No effect changes the rank that a card needs."),
			table.House(RuleSaved, "A Soul whose capture is replaced is healed to 1 HP if it has none. The capture of the chosen Leader, or of a Soul whose maximum HP is 0, is never replaced."),
			table.House(RuleCounters, "A Soul or a Realm keeps its named counters, which all can see, until it leaves play. They do only what effects say."),
			table.House(RuleTransform, "A transformed Soul goes to its owner's discard pile without being captured, and a token takes its slot, if that has the rank. The token sets off no effect by arriving, and may attack only if the Soul still could."),
		),
		runner.Rules(),
		table.SharedRules(),
	)
}

// goal sums the rules up for a newcomer.
const goal = "Capture the enemy Leader by dealing it as much damage as it has HP. " +
	"Its Souls shield it from attacks, so clear them first, and recruit your own onto slots of their rank or higher. " +
	"You lose if your Leader is captured, or you must draw from an empty deck."
