package combat

import "github.com/soulrules/souls"

// readings says what the game's text leaves open, for each core rule that is our reading of it.
func readings() map[souls.RuleID]string {
	return map[souls.RuleID]string{
		RuleTurnPlayerFirst: "The text gives the turn player's effects precedence in a dispute during the trigger phase. It does not say so of other times.",
		RuleTrigger:         "The text adds the icons at the reveal, and also resolves the revealed effects after backups. It does not say which icons wait, or how long the added soul lasts.",
		RuleBackupWindow:    "The text allows backups whose conditions are met, in order. It does not say whether every style of attack has them, or whether one resolves before the next is used.",
		RuleResist:          "The text's example is a stronger attacker that cannot reverse its defender. It does not say what becomes of the attacker in a tie.",
		RuleEscapedDefender: "The text treats the defender as still there, with 0 power and the same level. It does not say whether that can take a Backup or use abilities, whether beating it counts as a reversal, or what a newcomer to the slot is.",
		RuleRemovedAttacker: "The text says that the attack never existed, yet keeps its stock. It does not say whether the trigger's icons and the backups still happen, or what follows if the attacker leaves after the damage.",
	}
}
