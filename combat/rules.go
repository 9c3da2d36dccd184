package combat

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// The rules that refusals and events cite. [Ruleset.Rules] has their texts.
const (
	RuleDeckSize     souls.RuleID = "deck-size"
	RuleDeckCopies   souls.RuleID = "deck-copies"
	RuleDeckClimaxes souls.RuleID = "deck-climaxes"
	RuleOpening      souls.RuleID = "opening"
	RuleMulligan     souls.RuleID = "mulligan"
	RuleFirstSeat    souls.RuleID = "first-seat"

	RuleTurn        souls.RuleID = "turn"
	RuleStand       souls.RuleID = "stand"
	RuleDraw        souls.RuleID = "draw"
	RuleClock       souls.RuleID = "clock"
	RuleMain        souls.RuleID = "main"
	RuleSwap        souls.RuleID = "swap"
	RuleSwapLimit   souls.RuleID = "swap-limit"
	RuleClimax      souls.RuleID = "climax"
	RuleEncorePhase souls.RuleID = "encore-phase"
	RuleHandLimit   souls.RuleID = "hand-limit"
	RuleTurnEnd     souls.RuleID = "turn-end"

	RulePlayLevel  souls.RuleID = "play-level"
	RulePlayColour souls.RuleID = "play-colour"
	RuleCost       souls.RuleID = "cost"
	RuleStock      souls.RuleID = "stock"
	RuleOverlap    souls.RuleID = "overlap"
	RuleZeroPower  souls.RuleID = "zero-power"
	RuleEvent      souls.RuleID = "event"

	RuleContinuous      souls.RuleID = "continuous"
	RuleAssist          souls.RuleID = "assist"
	RuleAutomatic       souls.RuleID = "automatic"
	RuleTurnPlayerFirst souls.RuleID = "turn-player-first"
	RuleActivated       souls.RuleID = "activated"
	RuleUseLimit        souls.RuleID = "use-limit"
	RuleEncore          souls.RuleID = "encore"

	RuleAttackPhases souls.RuleID = "attack-phases"
	RuleAttackers    souls.RuleID = "attackers"
	RuleFirstTurn    souls.RuleID = "first-turn"
	RuleDeclare      souls.RuleID = "declare"
	RuleNoTakeBack   souls.RuleID = "no-take-back"
	RuleLane         souls.RuleID = "lane"
	RuleFacing       souls.RuleID = "facing"
	RuleFrontal      souls.RuleID = "frontal"
	RuleSide         souls.RuleID = "side"
	RuleDirect       souls.RuleID = "direct"

	RuleTrigger      souls.RuleID = "trigger"
	RuleTriggerStock souls.RuleID = "trigger-stock"
	RuleBackupWindow souls.RuleID = "backup-window"
	RuleWindowOpens  souls.RuleID = "window-opens"
	RuleBackup       souls.RuleID = "backup"
	RuleCounterEvent souls.RuleID = "counter-event"

	RuleIconOrder    souls.RuleID = "icon-order"
	RuleIconSoul     souls.RuleID = "icon-soul"
	RuleIconReturn   souls.RuleID = "icon-return"
	RuleIconPool     souls.RuleID = "icon-pool"
	RuleIconComeback souls.RuleID = "icon-comeback"
	RuleIconDraw     souls.RuleID = "icon-draw"
	RuleIconShot     souls.RuleID = "icon-shot"
	RuleShotDamage   souls.RuleID = "shot-damage"
	RuleIconTreasure souls.RuleID = "icon-treasure"
	RuleIconGate     souls.RuleID = "icon-gate"
	RuleIconStandby  souls.RuleID = "icon-standby"
	RuleIconChoice   souls.RuleID = "icon-choice"

	RuleDamage        souls.RuleID = "damage"
	RuleNoDamage      souls.RuleID = "no-damage"
	RuleCancel        souls.RuleID = "cancel"
	RuleClockOrder    souls.RuleID = "clock-order"
	RuleResolution    souls.RuleID = "resolution"
	RuleUncancellable souls.RuleID = "uncancellable"
	RuleLevelUp       souls.RuleID = "level-up"
	RuleRefresh       souls.RuleID = "refresh"
	RuleInterrupt     souls.RuleID = "interrupt"

	RulePowerCheck      souls.RuleID = "power-check"
	RuleResist          souls.RuleID = "resist"
	RuleOnReverse       souls.RuleID = "on-reverse"
	RuleEscapedDefender souls.RuleID = "escaped-defender"
	RuleRemovedAttacker souls.RuleID = "removed-attacker"

	RuleLoseLevel souls.RuleID = "lose-level"
	RuleLoseCards souls.RuleID = "lose-cards"
	RuleBothLose  souls.RuleID = "both-lose"
	RuleTurnLimit souls.RuleID = "turn-limit"

	RuleTournamentBackup   souls.RuleID = "tournament-backup"
	RuleTournamentTrigger  souls.RuleID = "tournament-trigger"
	RuleTournamentDefender souls.RuleID = "tournament-defender"
	RuleTournamentAttacker souls.RuleID = "tournament-attacker"
	RuleTournamentSoul     souls.RuleID = "tournament-soul"
	RuleTournamentDraw     souls.RuleID = "tournament-draw"
)

// Rules lists every rule, with its origin.
func (*Ruleset) Rules() []souls.Rule {
	return table.Rules(readings(),
		table.Section("Decks and setup",
			table.Publisher(RuleDeckSize, "A deck has exactly 50 cards."),
			table.Publisher(RuleDeckCopies, "A deck has at most 4 cards of one name, unless the text of one of them allows another number."),
			table.Publisher(RuleDeckClimaxes, "A deck has at most 8 climaxes."),
			table.Publisher(RuleOpening, "Each seat shuffles its deck and draws 5 cards."),
			table.Publisher(RuleMulligan, "Then each seat in turn may, once, put any of those cards in its waiting room and draw as many."),
			table.House(RuleFirstSeat, "Seat 1 takes the first turn, unless the option first-seat says otherwise."),
		),
		table.Section("The turn",
			table.Publisher(RuleTurn, "The seats take turns. A turn's phases are stand, draw, clock, main, climax, attack, encore and end."),
			table.Publisher(RuleStand, "The turn player stands all its characters."),
			table.Publisher(RuleDraw, "The turn player draws a card, on the first turn too."),
			table.Publisher(RuleClock, "The turn player may put one card from hand in its clock, and then draws 2."),
			table.Publisher(RuleMain, "In its main phase the turn player may play characters and events, use activated abilities and swap, in any order. A character enters standing, in any of the five slots."),
			table.Publisher(RuleSwap, "A swap moves a character to another slot, and any character there to the slot that it left. Both stay as they were."),
			table.House(RuleSwapLimit, "A turn has at most 20 swaps (the option swap-limit)."),
			table.Publisher(RuleClimax, "The turn player may play one climax, which ends its main phase. The climax stays in play for the turn."),
			table.Publisher(RuleEncorePhase, "After the attacks, reversed characters go to the waiting room one at a time, in their owner's order, the turn player's first."),
			table.Publisher(RuleHandLimit, "In the end phase the turn player discards down to 7 cards."),
			table.Publisher(RuleTurnEnd, "Then its climax goes to the waiting room, and all that lasts for the turn expires: the counters power-bonus, soul-bonus and shots."),
		),
		table.Section("Playing cards",
			table.Publisher(RulePlayLevel, "A card's level must be at most its owner's, which is the number of cards in the level zone. A climax has no level."),
			table.Publisher(RulePlayColour, "A card's colour must be in its owner's level zone or clock, unless it is a character or an event of level 0."),
			table.Publisher(RuleCost, "A cost is paid whole or not at all. Neither a refresh nor a level-up comes between its parts."),
			table.Publisher(RuleStock, "Stock is hidden from both seats. It is paid from the top, to the waiting room."),
			table.Publisher(RuleOverlap, "A character put in a filled slot sends the older one to the waiting room."),
			table.Publisher(RuleZeroPower, "A character whose power is 0 or less goes to the waiting room, once no effect is under way."),
			table.Publisher(RuleEvent, "An event lies in the resolution zone while its effects happen, and then goes to the waiting room."),
		),
		table.Section("Abilities",
			table.Publisher(RuleContinuous, "A continuous ability applies while its card is in play and its conditions hold."),
			table.Publisher(RuleAssist, "Assist is a continuous ability that works from the back row. Slot 4 is behind slots 1 and 2, and slot 5 is behind 2 and 3."),
			table.Publisher(RuleAutomatic, "An automatic ability waits until no effect is under way, and then resolves if its conditions hold. A seat chooses the order of its own. One with a cost may be declined."),
			table.Core(RuleTurnPlayerFirst, "When abilities of both seats wait together, the turn player's go first."),
			table.Publisher(RuleActivated, "An activated ability is used in its owner's main phase, for its cost, as often as the card allows."),
			table.House(RuleUseLimit, "One character's activated ability may be used at most 20 times in a turn (the option use-limit)."),
			table.Publisher(RuleEncore, "Whenever a character goes from the stage to the waiting room, its owner may pay 3 stock, or the card's own Encore cost, to bring it back to its slot, rested."),
		),
		table.Section("Declaration",
			table.Core(RuleAttackPhases, "An attack has four phases: declaration, trigger, damage and power check."),
			table.Publisher(RuleAttackers, "Only standing characters in the front row attack, one at a time."),
			table.Publisher(RuleFirstTurn, "The first turn of the game has at most one attack."),
			table.Core(RuleDeclare, "The turn player names the attacker and the style together, and rests the attacker."),
			table.Core(RuleNoTakeBack, "A declared attack cannot be taken back or changed."),
			table.Core(RuleLane, "An attack on a facing character is frontal or side. One down an empty lane is direct."),
			table.Publisher(RuleFacing, "Front slots 1, 2 and 3 face the opponent's 3, 2 and 1."),
			table.Core(RuleFrontal, "A frontal attack deals the attacker's whole soul, and has a power check."),
			table.Core(RuleSide, "A side attack deals the attacker's soul less the facing character's level, and has no power check."),
			table.Core(RuleDirect, "A direct attack deals the attacker's soul and 1 more, and has no power check."),
		),
		table.Section("Trigger",
			table.Core(RuleTrigger, "The turn player reveals the top card of its deck, and its soul icons add to this attack. Backups come next, and then the card's other icons."),
			table.Core(RuleTriggerStock, "Once its icons have resolved, the trigger card goes face down to stock."),
			table.Core(RuleBackupWindow, "On every attack, once the trigger is revealed, the defending seat may use any number of backups whose own conditions are met. Each resolves before the next."),
			table.House(RuleWindowOpens, "The defending seat is asked whenever it has a card in hand, whatever that card is, or a character with a counter ability."),
			table.Publisher(RuleBackup, "Backup is used from hand, for its cost, if its owner has the level that it names; colour is ignored. It needs a character under frontal attack, and gives it power for the turn. The card goes to the waiting room."),
			table.Publisher(RuleCounterEvent, "A counter event may be played in the backup window, or in its owner's main phase. It needs its level, colour and cost as usual."),
		),
		table.Section("Trigger icons",
			table.Publisher(RuleIconOrder, "The turn player chooses the order of a card's icons."),
			table.Publisher(RuleIconSoul, "Soul: the attacker gets 1 more soul."),
			table.Publisher(RuleIconReturn, "Return: the turn player may return an opposing character to its owner's hand."),
			table.Publisher(RuleIconPool, "Pool: the turn player may put the top card of its deck in stock, unseen."),
			table.Publisher(RuleIconComeback, "Comeback: the turn player may take a character from its waiting room."),
			table.Publisher(RuleIconDraw, "Draw: the turn player may draw a card."),
			table.Publisher(RuleIconShot, "Shot: the attacker gets a shot. Its shots wait for its next damage this turn."),
			table.Publisher(RuleShotDamage, "If that damage is cancelled, each shot deals 1 damage, which can be cancelled too. Either way the shot is spent."),
			table.Publisher(RuleIconTreasure, "Treasure: the trigger card goes to hand instead of stock, and the turn player may put the top card of its deck in stock, unseen."),
			table.Publisher(RuleIconGate, "Gate: the turn player may take a climax from its waiting room."),
			table.Publisher(RuleIconStandby, "Standby: the turn player may put a character of at most its own level plus 1 from its waiting room in any of its slots, rested."),
			table.Publisher(RuleIconChoice, "Choice: the turn player may move a character with a soul icon from its waiting room to hand or stock."),
		),
		table.Section("Damage",
			table.Core(RuleDamage, "A seat that takes damage reveals that many cards from the top of its deck, one at a time."),
			table.Core(RuleNoDamage, "Damage of 0 or less is none at all: nothing is revealed, and nothing is cancelled."),
			table.Core(RuleCancel, "A climax cancels the damage at once: no more is revealed, and all that was goes to the waiting room."),
			table.Core(RuleClockOrder, "If no climax shows, all the revealed cards go to the clock, in the order of their revealing."),
			table.Publisher(RuleResolution, "Revealed cards wait in the resolution zone, and leave it together."),
			table.Publisher(RuleUncancellable, "A move to the clock that is not damage cannot be cancelled."),
			table.Core(RuleLevelUp, "A seat with 7 or more cards in its clock, in combat or out of it, at once puts one of the first seven in its level zone and the other six in its waiting room. The rest stay, as the new clock."),
			table.Publisher(RuleRefresh, "The moment a deck is empty, even in the middle of damage or on its last card, the waiting room is shuffled into it and its top card goes to the clock. Cards in the resolution zone stay out."),
			table.Publisher(RuleInterrupt, "A refresh or a level-up interrupts whatever is under way. A seat that is due both chooses their order."),
		),
		table.Section("Power check",
			table.Core(RulePowerCheck, "After the damage, the character with less power is reversed. If they have the same, both are."),
			table.Core(RuleResist, "A character that cannot be reversed by a card of some cost simply is not, and the other is judged as usual."),
			table.Core(RuleOnReverse, "Abilities that wait for a reversal follow the comparison, and so may reverse the winner too."),
			table.Core(RuleEscapedDefender, "If the defender leaves its slot, the style stays, and a side attack still subtracts its level. A frontal attack meets a stand-in with 0 power, which has the defender's printed level, takes no Backup and has no abilities. The attacker beats it, and abilities that wait for that are set off, but no card is reversed. A newcomer to the slot is not the defender."),
			table.Core(RuleRemovedAttacker, "If the attacker leaves its slot before the damage, the trigger card still goes to stock, and nothing else that is left of the attack happens. If it leaves after the damage, there is no power check."),
		),
		effectRules(),
		table.Section("Losing",
			table.Publisher(RuleLoseLevel, "A seat at level 4 loses, once no effect is under way."),
			table.Publisher(RuleLoseCards, "So does a seat whose deck and waiting room are both empty. During damage it loses at once, unless a climax has been revealed."),
			table.House(RuleBothLose, "If both seats lose at once, the turn player is the loser."),
			table.House(RuleTurnLimit, "After 200 turns each (the option turn-limit), the seat that has taken more damage loses. On equal damage, both do."),
		),
		table.Section("With the option tournament",
			table.Publisher(RuleTournamentBackup, "Only a frontal attack has a backup window, and it allows one Backup or counter event."),
			table.Publisher(RuleTournamentTrigger, "All of the trigger card's icons resolve, and it goes to stock, before the backup window."),
			table.Publisher(RuleTournamentDefender, "If the defender leaves its slot, the style and any side penalty stay, and there is no comparison."),
			table.Publisher(RuleTournamentAttacker, "If the attacker leaves its slot, the icons and the backup window still happen, but there is no damage and no comparison."),
			table.Publisher(RuleTournamentSoul, "The direct bonus, the side penalty and soul icons last for the turn."),
			table.Publisher(RuleTournamentDraw, "If both seats lose at once, the game is a draw."),
		),
		refusalRules(),
		table.SharedRules(),
	)
}

// goal sums the rules up for a newcomer.
const goal = "Drive your opponent to level 4. Attacks deal damage, which puts cards in the clock, and 7 there make a level. " +
	"A climax among the cards turned over cancels the damage. " +
	"Each attack also earns a stock to pay costs with, and you may play cards up to your own level."
