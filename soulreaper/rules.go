package soulreaper

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/table"
)

// The rules that refusals and events cite. [Ruleset.Rules] has their texts.
const (
	RuleWin       souls.RuleID = "win"
	RuleSouls     souls.RuleID = "souls"
	RuleSeveral   souls.RuleID = "several"
	RuleTurnLimit souls.RuleID = "turn-limit"

	RuleDeckSize    souls.RuleID = "deck-size"
	RuleDeckCopies  souls.RuleID = "deck-copies"
	RuleAbilityDeck souls.RuleID = "ability-deck"
	RuleOpening     souls.RuleID = "opening"
	RuleStart       souls.RuleID = "start"
	RuleOwnMonsters souls.RuleID = "own-monsters"

	RuleTurn        souls.RuleID = "turn"
	RuleOneDraw     souls.RuleID = "one-draw"
	RuleEmptyDeck   souls.RuleID = "empty-deck"
	RuleDrawn       souls.RuleID = "drawn"
	RuleOpenFace    souls.RuleID = "open-face"
	RuleReaperFight souls.RuleID = "reaper-fight"
	RuleFightOnce   souls.RuleID = "fight-once"

	RuleRoll           souls.RuleID = "roll"
	RuleMiss           souls.RuleID = "miss"
	RuleHit            souls.RuleID = "hit"
	RuleOrderDrawn     souls.RuleID = "order-drawn"
	RuleOrderOpenFace  souls.RuleID = "order-open-face"
	RuleOrderReaper    souls.RuleID = "order-reaper"
	RuleFirstBlow      souls.RuleID = "first-blow"
	RuleWholeRound     souls.RuleID = "whole-round"
	RuleRetreatMonster souls.RuleID = "retreat-monster"
	RuleRetreatReaper  souls.RuleID = "retreat-reaper"
	RuleRoundLimit     souls.RuleID = "round-limit"
	RuleCleanup        souls.RuleID = "cleanup"

	RuleFace           souls.RuleID = "face"
	RuleControl        souls.RuleID = "control"
	RuleOptional       souls.RuleID = "optional"
	RuleCost           souls.RuleID = "cost"
	RuleLeastCost      souls.RuleID = "least-cost"
	RuleLastSoul       souls.RuleID = "last-soul"
	RuleCondition      souls.RuleID = "condition"
	RuleStacking       souls.RuleID = "stacking"
	RuleSafety         souls.RuleID = "safety"
	RulePriority       souls.RuleID = "priority"
	RuleResolveOrder   souls.RuleID = "resolve-order"
	RuleDamageWaits    souls.RuleID = "damage-waits"
	RuleNoNewTriggers  souls.RuleID = "no-new-triggers"
	RuleGuaranteed     souls.RuleID = "guaranteed"
	RuleGuaranteedOnce souls.RuleID = "guaranteed-once"
	RuleHealCap        souls.RuleID = "heal-cap"
	RuleMaxSouls       souls.RuleID = "max-souls"
	RuleLootOnly       souls.RuleID = "loot-only"

	RulePersistent souls.RuleID = "persistent"
	RuleExpiry     souls.RuleID = "expiry"
	RuleShield     souls.RuleID = "shield"
	RuleOngoing    souls.RuleID = "ongoing"
	RuleException  souls.RuleID = "exception"

	RuleReaction           souls.RuleID = "reaction"
	RuleReactOnce          souls.RuleID = "react-once"
	RuleReactionChain      souls.RuleID = "reaction-chain"
	RuleGuaranteedReaction souls.RuleID = "guaranteed-reaction"
	RuleOffered            souls.RuleID = "offered"
	RuleCounter            souls.RuleID = "counter"
	RuleCounterChain       souls.RuleID = "counter-chain"
	RuleDeathTrigger       souls.RuleID = "death-trigger"

	RuleReward        souls.RuleID = "reward"
	RuleHarvest       souls.RuleID = "harvest"
	RuleDuplicate     souls.RuleID = "duplicate"
	RuleBystanderKill souls.RuleID = "bystander-kill"
	RuleForkLoot      souls.RuleID = "fork-loot"
	RuleForkPurchase  souls.RuleID = "fork-purchase"
	RuleForkGain      souls.RuleID = "fork-gain"

	RulePoison       souls.RuleID = "poison"
	RuleStun         souls.RuleID = "stun"
	RuleReflect      souls.RuleID = "reflect"
	RuleDrain        souls.RuleID = "drain"
	RuleNegate       souls.RuleID = "negate"
	RuleTriggered    souls.RuleID = "triggered"
	RuleGiftsPersist souls.RuleID = "gifts-persist"
	RuleKeywords     souls.RuleID = "keywords"
	RuleMoveMonsters souls.RuleID = "move-monsters"
)

// The rules of the vocabulary that the games share.
const (
	RuleChoice                     = runner.RuleChoice
	RuleLook                       = runner.RuleLook
	RuleRandom                     = runner.RuleRandom
	RuleToken                      = runner.RuleToken
	RuleChangeControl souls.RuleID = "change-control"
	RuleLasting                    = runner.RuleLasting
	RuleDelayed                    = runner.RuleDelayed
	RuleInstead                    = runner.RuleInstead
)

// Rules lists every rule, in our own words.
func (*Ruleset) Rules() []souls.Rule {
	return table.Rules(readings(),
		table.Section("Winning and Souls",
			table.Core(RuleWin, "A Reaper at 0 Souls is out at once, and nobody is rewarded for it. The last Reaper left wins."),
			table.Core(RuleSouls, "Souls are both life and currency. Costs and damage lower the present number and leave Max HP alone."),
			table.House(RuleSeveral, "Damage to several Reapers is dealt to one at a time, in turn order from the active seat, and stops when one is left. So there is no draw."),
			table.House(RuleTurnLimit, "When every seat has had 100 turns (option turn-limit), the most Souls wins; then the most monsters defeated; then the later seat in turn order."),
		),
		table.Section("Decks and setup",
			table.Core(RuleDeckSize, "A monster deck has at least 35 cards, all monsters."),
			table.Core(RuleDeckCopies, "A deck has at most 3 of any monster."),
			table.Core(RuleAbilityDeck, "Abilities and upgrades start in the ability deck, and leave it only when a monster that yields them is defeated."),
			table.Core(RuleOpening, "Each Reaper starts with the top four monsters of its shuffled deck open-face."),
			table.House(RuleStart, "Each Reaper starts with 20 Souls, as much Max HP and a Fork that deals 2. Seat 1 goes first (options starting-souls, fork-damage, first-seat)."),
			table.Core(RuleOwnMonsters, "Each Reaper has its own decks and open-face monsters, and fights no other's monsters."),
		),
		table.Section("The turn",
			table.Core(RuleTurn, "On its turn a Reaper may draw, fight open-face monsters and fight other Reapers, in any order, or do none of these. Then the next seat still in takes a turn."),
			table.Core(RuleOneDraw, "A Reaper draws at most one card a turn."),
			table.Core(RuleEmptyDeck, "An empty deck allows no draw. It is not reshuffled, and its Reaper does not lose."),
			table.Core(RuleDrawn, "A monster that is drawn is either fought at once or laid open-face."),
			table.Core(RuleOpenFace, "A Reaper may fight any number of its open-face monsters, in any order."),
			table.Core(RuleReaperFight, "A Reaper may attack any other that is still in, at any point of its turn outside a fight."),
			table.Core(RuleFightOnce, "Each monster card and each other Reaper can be fought once a turn."),
		),
		table.Section("Fights",
			table.Core(RuleRoll, "Each round, one six-sided die is rolled for each side, the attacker's first. Rounds repeat until a side is destroyed or the attacker retreats."),
			table.Core(RuleMiss, "On a 5 or 6 a side misses: that roll gives it no hit, ability or rider, and nothing reacts to the attack. The other die stands, and so does whatever the side may do without its own: a Reaction, or a Guaranteed ability."),
			table.House(RuleHit, "A hit deals the Fork's damage, or the monster's attack, plus riders and buffs."),
			table.Core(RuleOrderDrawn, "Against a monster fought as it is drawn, the Reaper strikes first in every round."),
			table.Core(RuleOrderOpenFace, "An open-face monster strikes first."),
			table.Core(RuleOrderReaper, "Between Reapers, the defender strikes first."),
			table.Core(RuleFirstBlow, "A side that is destroyed before its place in the damage order does not strike."),
			table.Core(RuleWholeRound, "Only the attacker may end a fight, and only after a whole round. Until the fight ends, the turn's other actions wait."),
			table.Core(RuleRetreatMonster, "A monster that its Reaper chooses to retreat from heals fully, and lies open-face. If the fight ends in any other way, a living monster keeps its damage."),
			table.Core(RuleRetreatReaper, "Retreating heals no Reaper."),
			table.House(RuleRoundLimit, "After 100 rounds (option round-limit) the attacker must retreat. That is not its choice, so a monster does not heal."),
			table.Core(RuleCleanup, "When a fight ends, so do its shields, marks, images, bonuses and other persistent effects. Permanent gains stay."),
		),
		table.Section("Abilities",
			table.Core(RuleFace, "An ability has one die face, from 1 to 4, and may be activated when its owner rolls that face."),
			table.Core(RuleControl, "A Reaper may activate only the abilities that it controls."),
			table.Core(RuleOptional, "No ability has to be activated."),
			table.Core(RuleCost, "Each activation is paid for in Souls, at once. A Reaper cannot pay more than it has."),
			table.House(RuleLeastCost, "Every cost is at least 1. So an activation is a step of the step budget only if it leaves the Reapers with no fewer Souls in all."),
			table.Core(RuleLastSoul, "A Reaper may pay its last Soul, and is then out before the effect resolves."),
			table.Core(RuleCondition, "An ability that states a trigger or a condition may be activated only when that is met."),
			table.Core(RuleStacking, "One roll may pay for any of the abilities on its face, each any number of times. Each activation resolves once."),
			table.Core(RuleSafety, "One roll or event triggers an ability once. A limit that the card prints for each roll caps the activations of that trigger."),
			table.Core(RulePriority, "The active seat has the first chance to activate abilities, and then the others in turn. Play goes on when all have passed."),
			table.Core(RuleResolveOrder, "A roll's activations are all paid for before any resolves. They resolve in the order they were bought."),
			table.Core(RuleDamageWaits, "Damage from an ability used on a roll lands at its side's place in the damage order, after the hit. It is raised by the marks that were there when the ability resolved, and meets the prevention and shields that are there when it lands."),
			table.Core(RuleNoNewTriggers, "Damage from an ability brings no new roll, and triggers nothing but the death that it may cause."),
			table.Core(RuleGuaranteed, "A Guaranteed ability needs no roll and resolves when it is activated, its damage too. A later miss does not undo it."),
			table.House(RuleGuaranteedOnce, "Each Guaranteed ability may be used once a round: before the roll, by a Reaper in the fight, unless it has a trigger."),
			table.Core(RuleHealCap, "Healing restores Souls up to Max HP, and the rest is lost."),
			table.Core(RuleMaxSouls, "Max HP rises only by an effect that says so."),
			table.Core(RuleLootOnly, "A monster's abilities are only its loot. It does not use them."),
		),
		table.Section("Persistent abilities",
			table.Core(RulePersistent, "A persistent ability that is active, or was already bought on this roll, may be paid for again, but nothing happens and nothing is refunded."),
			table.Core(RuleExpiry, "Once a persistent effect has expired, been used up or been removed, its ability works again."),
			table.Core(RuleShield, "A shield absorbs damage until it is used up. It never pays a cost."),
			table.House(RuleOngoing, "An image takes a whole hit. Other damage is raised by marks, then lowered by prevention, then absorbed by shields. A buff adds to its owner's hits, and an aura deals its damage after each."),
			table.Core(RuleException, "A card may say that it refreshes, stacks, outlasts the fight, answers a Reaction or counters before the attack, and then it does."),
		),
		table.Section("Reactions, counters and deaths",
			table.Core(RuleReaction, "When a Reaction's trigger is met, on anyone's turn, its owner may roll a separate die, even as a bystander. It may then pay for its Reactions whose face and trigger match. They resolve at once."),
			table.Core(RuleReactOnce, "Each Reaper has one reaction roll a battle, which is spent even if it fails."),
			table.Core(RuleReactionChain, "A Reaction does not set off a Reaction."),
			table.House(RuleGuaranteedReaction, "A Guaranteed Reaction needs no roll, but takes the place of the battle's one reaction roll."),
			table.House(RuleOffered, "A counter or death trigger that is not a Reaction is offered when its event happens, if it is Guaranteed or its owner's die for the round shows its face."),
			table.Core(RuleCounter, "A counter resolves after the attack that set it off, if its owner is still in."),
			table.Core(RuleCounterChain, "A counter sets off no counter."),
			table.Core(RuleDeathTrigger, "Each death trigger works at most once a round, however many creatures die. It may work again in a later round."),
		),
		table.Section("Rewards",
			table.Core(RuleReward, "Defeating a monster restores its printed Souls, up to Max HP. With the option reward-remaining, it restores those it had before the killing blow."),
			table.Core(RuleHarvest, "Defeating a monster takes its abilities from the ability deck into the Reaper's control."),
			table.House(RuleDuplicate, "A monster whose loot the Reaper has already gives only its Souls."),
			table.House(RuleBystanderKill, "If a bystander destroys a monster, the Reaper who was fighting it takes the reward and the loot."),
			table.Core(RuleForkLoot, "Some monsters yield a Fork upgrade, which is put aside until its Reaper chooses to buy it."),
			table.Core(RuleForkPurchase, "An upgrade is bought once, for Souls, on its Reaper's own turn and outside a fight. The battle that it must follow is the one that yielded it."),
			table.House(RuleForkGain, "An upgrade raises Fork damage or Max HP for the rest of the game."),
		),
		table.Section("More effects",
			table.House(RulePoison, "Poison deals its damage as each round ends, after every strike and before effects expire. Marks, prevention and shields apply."),
			table.House(RuleStun, "A stunned side's hit does not land, and nothing answers it. That uses up one of the stun, which a miss does not. Its abilities' damage still lands."),
			table.House(RuleReflect, "A reflected hit damages its striker, at the striker's place in the damage order and through the striker's defences. It is no longer a hit, so nothing reflects or counters it."),
			table.House(RuleDrain, "Damage that drains heals its dealer as it lands, by the Souls that its target loses, up to Max HP."),
			table.House(RuleNegate, "A Reaction may answer an ability that is paid for and about to resolve. If it negates that, nothing happens and nothing is refunded."),
			table.House(RuleTriggered, "What goes off by itself does so only in a fight, at no cost, and at most 100 times a turn. It resolves in the order it was set off, before any seat may activate an ability. A creature whose death by damage is replaced keeps 1 Soul."),
			table.House(RuleGiftsPersist, "What an ability grants, prevents or sets up for later is a persistent effect: it is not refreshed, can be dispelled, and ends with the fight unless the card says otherwise."),
			table.House(RuleKeywords, "A silenced Reaper activates no ability, and a silenced ability cannot be activated. A creature that cannot heal regains no Souls, not even as a reward. While a pack has a living guard, the hero must attack one."),
			table.House(RuleMoveMonsters, "An effect may move a monster that is not in the fight, which loses its damage if it leaves play. It gives none to a seat with 20 open-face. Any monster yields only the loot that is in its slayer's ability deck."),
		),
		runner.Rules(),
		table.SharedRules(),
	)
}

// goal sums the rules up for a newcomer.
const goal = "Be the last Reaper with any Souls. They are your life, and also pay for your abilities. " +
	"Defeat your own monsters to harvest abilities and Fork upgrades, then fight the other Reapers. " +
	"In each round of a fight both sides roll a die: 1 to 4 hits, and 5 or 6 misses. " +
	"Your hit deals your Fork's damage, and an ability with a face may be used when you roll that face."
