package codex

import (
	"strings"
	"unicode"

	"github.com/soulrules/souls/internal/observe"
)

// broadEffects sums up what each card does, by table.Card. Card text has a small and
// fixed vocabulary, so its verbs tell.
func broadEffects(printed []Card) []observe.Effects {
	verbs := map[string]observe.Effect{
		"deal": observe.Damages,
		"heal": observe.Protects, "unyielding": observe.Protects, "prevent": observe.Protects, "negate": observe.Protects,
		"draw": observe.Draws, "search": observe.Draws,
		"capture": observe.Removes, "shatter": observe.Removes, "return": observe.Removes, "destroy": observe.Removes,
		"sacrifices": observe.Removes, "transform": observe.Removes,
		"get": observe.Boosts, "gets": observe.Boosts, "give": observe.Boosts, "silence": observe.Boosts,
		"revive": observe.Supplies, "create": observe.Supplies, "copy": observe.Supplies,
	}
	all := make([]observe.Effects, 1+len(printed))
	for i := range printed {
		for word := range strings.FieldsFuncSeq(strings.ToLower(printed[i].Text), func(r rune) bool { return !unicode.IsLetter(r) }) {
			effect, known := verbs[word]
			all[i+1].AddIf(effect, known)
		}
	}
	return all
}
