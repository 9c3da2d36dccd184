package grammar

import (
	"slices"
	"strconv"

	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
)

// value writes an amount as a number, or as a letter that the sentence goes on to define.
func (w *writer) value(amount effect.Amount) string {
	if n, ok := amount.(effect.Number); ok {
		return strconv.Itoa(int(n))
	}
	text := w.amount(amount)
	if !slices.Contains(w.amounts, text) {
		w.amounts = append(w.amounts, text)
	}
	return letter(slices.Index(w.amounts, text))
}

func (w *writer) amount(amount effect.Amount) string {
	switch amount := amount.(type) {
	case effect.Number:
		return w.value(amount)
	case effect.Count:
		if in, ok := amount.Cards.(*effect.In); ok && in.Zone == words.Level && in.Where == nil {
			return w.zone(in.Side, in.Zone)
		}
		return "the number of " + w.noun(amount.Cards, true)
	case *effect.Total:
		return "the total " + statName(amount.Aspect) + " of " + w.cards(amount.Cards)
	case effect.Stored:
		return "the number " + [...]string{"you", "you", "your opponent"}[w.declarer] + " declared"
	case effect.Sum:
		if negative(amount[1]) {
			return w.amount(amount[0]) + " " + w.amount(amount[1])
		}
		return w.amount(amount[0]) + " +" + w.amount(amount[1])
	case effect.Product:
		return w.amount(amount[0]) + " ×" + w.amount(amount[1])
	case words.Icons:
		if amount.All {
			return "the number of trigger icons of " + w.cards(amount.Cards)
		}
		return "the number of " + symbol(iconName(amount.Icon)) + " in the trigger icons of " + w.cards(amount.Cards)
	case words.Colours:
		return "the number of colors of " + w.cards(amount.Cards)
	case words.Names:
		return "the number of " + w.noun(amount.Cards, true) + " with different card names"
	}
	return unwritable(amount)
}

func (w *writer) comparison(is effect.Relation, n effect.Amount, less, more string) string {
	switch value := w.value(n); is {
	case effect.AtMost:
		return value + " or " + less
	case effect.AtLeast:
		return value + " or " + more
	case effect.Below:
		return less + " than " + value
	case effect.Above:
		return more + " than " + value
	default:
		return value
	}
}
