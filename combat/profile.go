package combat

import (
	"slices"

	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/observe"
	"github.com/soulrules/souls/internal/table"
)

// comboClimaxes lists, for each card that has a climax combo, the climaxes that its text names.
func comboClimaxes(cards []*card) [][]table.Card {
	all := make([][]table.Card, len(cards))
	for i := 1; i < len(cards); i++ {
		if !cards[i].own.has(tagged(words.ClimaxCombo)) {
			continue
		}
		text := words.Fold(cards[i].printed.Text)
		for j := 1; j < len(cards); j++ {
			if cards[j].kind == climax && words.Contains(text, cards[j].name) {
				all[i] = append(all[i], table.Card(j))
			}
		}
	}
	return all
}

// broadEffects sums up what an ability does, its costs aside.
func (a *ability) broadEffects() (effects observe.Effects) {
	effects.AddIf(observe.Boosts, len(a.continuous) > 0)
	effects.AddIf(observe.Protects, a.is(words.Encore))
	cost := a.program.Cost()
	for step := range a.program.Leaves {
		if cost != nil && slices.Contains(cost.Parts, step) {
			continue
		}
		switch s := step.(type) {
		case *words.Damage:
			effects.Add(observe.Damages)
		case *effect.Give:
			effects.Add(observe.Boosts)
		case *words.Turn:
			effects.AddIf(observe.Removes, s.Pose == words.Reversed)
		case *words.Move:
			for _, to := range s.To {
				effects.AddIf(observe.Draws, to.Zone == hand)
				effects.AddIf(observe.Supplies, to.Zone == stage || to.Zone == stock)
			}
		}
	}
	return effects
}
