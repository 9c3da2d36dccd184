package soulreaper

import "github.com/soulrules/souls"

// readings says what the game's text leaves open, for each core rule that is our reading of it.
func readings() map[souls.RuleID]string {
	return map[souls.RuleID]string{
		RuleWin:            "The text puts a Reaper out at 0 Souls. It does not say how three or more play on, or whether putting one out earns anything.",
		RuleSouls:          "The text equates Souls with Max HP, yet also heals Souls up to Max HP, so it may mean one number or two.",
		RuleDeckSize:       "The text gives 35 as the size of a deck in one place, and as its minimum in another.",
		RuleAbilityDeck:    "The text has the ability deck hold every ability in one place, and the harvested ones in another.",
		RuleOwnMonsters:    "The text gives each player a deck and an open-face pile, and does not say whether another player may fight those monsters.",
		RuleEmptyDeck:      "The text does not mention an empty deck.",
		RuleDrawn:          "The text says that a drawn monster may be fought or laid open-face. It does not say that this must be settled before anything else.",
		RuleReaperFight:    "The text allows the attack at any point of the turn, with no exception. We allow none during a fight, nor between a draw and the choice of what to do with the monster.",
		RuleFightOnce:      "The text forbids acting twice, and its one example is a Reaper. It does not say whether the same monster may be fought again.",
		RuleMiss:           "The text says that nothing resolves on a 5 or 6, Reactions included. It does not say whether that stops a Reaction with a die of its own, or a Guaranteed ability.",
		RuleOrderDrawn:     "The text lets the attacker strike first against a monster drawn in the same round. It does not say who does in the fight's later rounds.",
		RuleFirstBlow:      "The text gives an order of damage, and also has every attack resolve before a fight ends. It does not say whether a destroyed side still strikes.",
		RuleWholeRound:     "The text lets a monster fight be ended at any time, and also forbids leaving any fight in mid-round. It does not say whether a defending Reaper may leave.",
		RuleRetreatMonster: "The text heals a monster only after a chosen retreat. It does not say where a drawn monster goes if it survives.",
		RuleLastSoul:       "The text does not say whether a Reaper may pay its last Soul, or whether the effect would still happen.",
		RuleSafety:         "The text lets one roll pay for an ability many times, and also lets one event trigger it only once. It does not say how the two fit together.",
		RuleResolveOrder:   "The text lets a player choose the order of its abilities. It does not say when that is chosen, or how two players' abilities are ordered.",
		RuleDamageWaits:    "The text resolves abilities and applies damage in one step. It does not say when an ability's damage lands, or which marks and shields count for it.",
		RuleNoNewTriggers:  "The text says that damage makes no new triggers, and also has abilities that a death triggers. It does not say which wins when an ability kills.",
		RuleGuaranteed:     "The text says that a Guaranteed ability resolves when activated. It does not say whether its damage waits for the damage order, or whether a miss stops it.",
		RuleLootOnly:       "The text speaks of a monster that has an ability, and does not say whether the monster can use it.",
		RulePersistent:     "The text keeps the cost of activating a persistent ability that is active. It does not say whether a second purchase on one roll fails in that way or is forbidden.",
		RuleShield:         "The text names shields and says that they deplete. It does not say what depletes them.",
		RuleReaction:       "The text allows one reaction roll a battle. It does not say whether a Reaper in the fight rolls a separate die, or how many Reactions one roll allows.",
		RuleDeathTrigger:   "The text limits death triggers to once a round, and does not say whether that is for each ability or for all together.",
		RuleReward:         "The text's closing rules give the monster's remaining Souls, of which a defeated monster has none. An earlier section gives just its Souls.",
		RuleForkPurchase:   "The text allows the purchase outside combat, after a battle. It does not say which battle, on whose turn, or how often.",
	}
}
