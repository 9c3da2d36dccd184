package battleofsouls

import "github.com/soulrules/souls"

// readings says what the game's text leaves open, for each core rule that is our reading of it.
func readings() map[souls.RuleID]string {
	return map[souls.RuleID]string{
		RuleTransfer:     "The text gives an opponent as much as a seat takes. It does not say what happens when that is more than the seat has.",
		RuleCost:         "The text counts a cost as damage. It does not say when a cost is paid, or whether a seat may pay its last SP.",
		RuleDeckOut:      "The text has a player lose on running out of cards to draw. That may mean drawing the last card or failing to draw, and it does not mention draws by effects.",
		RuleDraw:         "The text gives the first player one additional card, which may be the Draw phase's card or one more besides.",
		RuleReady:        "The text readies all resting fighters, and does not say whether that includes other players'.",
		RuleElite:        "The text asks for 3 kill counters, and does not say whether more will do.",
		RuleWarlord:      "The text asks for 5 kill counters, and does not say whether more will do.",
		RuleLegendary:    "The text asks for 7 kill counters, and does not say whether more will do. The Elite Warrior and the Warrior may be tributes, or may only have to be on the field.",
		RuleTribute:      "The text does not say where a tribute goes, whether it makes room on a full field, or what becomes of its counters.",
		RuleKills:        "The text gives a counter for destroying a fighter in battle. It does not say whether counters outlast leaving the field.",
		RuleSpecial:      "The text allows any number of special deployments, and does not say what allows one or what it costs.",
		RuleAttack:       "The text only sends fighters to fight. It does not say how often each may attack, or whether a new one may.",
		RuleRest:         "The text rests a fighter after a successful attack, and does not define success. We take it to mean that the attack resolved.",
		RuleEquipment:    "The text lets set Equipment be used later, and does not say whether the same turn counts.",
		RuleOneUse:       "The text has one-use and continuous Equipment. It does not say where a used card goes, or that a Tactic has one use.",
		RuleTactic:       "The text allows a Tactic on any later turn, yet lists flipping one only under the Main phase. It does not mention responses.",
		RuleSupportLimit: "The text allows 6 of these cards in play, and does not say whether a one-use card counts while it is being used.",
		RuleBattlefield:  "The text allows one Battlefield on the field in one place, and one for each player in another.",
	}
}
