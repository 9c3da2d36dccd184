package codex

import "github.com/soulrules/souls"

// readings says what the game's text leaves open, for each core rule that is our reading of it.
func readings() map[souls.RuleID]string {
	return map[souls.RuleID]string{
		RuleLeader: "The chapter says that all Leaders are rank 3 at present, which may be a rule or only a fact about today's cards.",
	}
}
