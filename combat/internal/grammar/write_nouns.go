package grammar

import (
	"slices"
	"strconv"
	"strings"

	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// A variable is what a writer knows of the cards in one.
type variable struct {
	// word is the whole phrase for them or, if they are the nth such, one such as "chosen".
	word   string
	nth    int
	plural bool
	side   effect.Side
}

func (w *writer) variable(v variable) string {
	if v.nth == 0 {
		return v.word
	}
	nth := ordinalName(v.nth)
	if v.word == "chosen" && w.picks == 1 || v.word != "chosen" && w.uncovered == 1 {
		nth = ""
	}
	return join("the", nth, v.word, inflect("card", v.plural))
}

// cards writes all the cards that a selector stands for.
func (w *writer) cards(cards effect.Selector) string {
	switch cards := cards.(type) {
	case effect.This:
		return "this card"
	case effect.Subject:
		return "that character"
	case effect.Bound:
		if cards.Var == effect.EventCard {
			return "the triggering card"
		}
		return w.variable(w.names[cards.Var])
	case effect.Playing:
		if cards.Role == words.Facing {
			return "the character facing this card"
		}
		return "this card's battle opponent"
	case *effect.Top:
		return w.top(cards, false)
	case effect.Union:
		var each []string
		for _, part := range cards {
			each = append(each, w.cards(part))
		}
		return strings.Join(each, " and ")
	case *effect.Narrowed:
		if is, ok := cards.Where.(words.OfType); ok && is.Type == words.Character && strings.HasPrefix(w.cards(cards.Cards), "the cards put") {
			return strings.Replace(w.cards(cards.Cards), "cards", "characters", 1)
		}
		switch where := cards.Where.(type) {
		case effect.Within:
			return join(w.cards(cards.Cards), "from", w.zone(where.Side, where.Zone))
		case words.Posed:
			if cards.Cards == (effect.This{}) {
				return "this " + poseName(where.Pose) + " card"
			}
		}
	}
	return "all " + w.noun(cards, true)
}

func (w *writer) isPlural(cards effect.Selector) bool {
	switch cards := cards.(type) {
	case effect.This, effect.Subject, effect.Playing:
		return false
	case effect.Bound:
		return w.names[cards.Var].plural
	}
	return true
}

// sideOf returns whose some cards are.
func (w *writer) sideOf(cards effect.Selector) effect.Side {
	switch cards := cards.(type) {
	case effect.This:
		return effect.You
	case effect.Playing:
		return effect.Opponent
	case effect.Bound:
		return w.names[cards.Var].side
	case *effect.In:
		return cards.Side
	case *effect.Top:
		return cards.Side
	case *effect.Narrowed:
		return w.sideOf(cards.Cards)
	case effect.Union:
		if side := w.sideOf(cards[0]); side == w.sideOf(cards[len(cards)-1]) {
			return side
		}
	}
	return effect.Anyone
}

func (w *writer) top(top *effect.Top, upTo bool) string {
	end := "top"
	if top.Bottom {
		end = "bottom"
	}
	if top.Count == effect.Number(1) && !upTo {
		return join("the", end, "card of", w.zone(top.Side, top.Zone))
	}
	return join(w.quantity(top.Count, upTo), inflect("card", top.Count != effect.Number(1)), "from the", end, "of", w.zone(top.Side, top.Zone))
}

// some writes a number of the cards that a selector stands for.
func (w *writer) some(cards effect.Selector, count effect.Amount, upTo bool) string {
	return join(w.quantity(count, upTo), w.noun(cards, count != effect.Number(1)))
}

func (w *writer) quantity(count effect.Amount, upTo bool) string {
	switch {
	case count == nil || upTo && count == effect.Number(maxCount):
		return "any number of"
	case upTo:
		return "up to " + w.value(count)
	}
	return w.value(count)
}

// noun writes what some cards are and where, with no word for how many.
func (w *writer) noun(cards effect.Selector, plural bool) string {
	switch cards := cards.(type) {
	case *effect.In:
		return w.located(cards, plural)
	case *effect.Narrowed:
		// Of the cards that a move had a choice for, these went one way.
		if i := slices.IndexFunc(parts(cards.Where), isWithin); i >= 0 {
			within := parts(cards.Where)[i].(effect.Within)
			others := slices.Delete(slices.Clone(parts(cards.Where)), i, i+1)
			return join(w.description(effect.AllOf(others), "card", plural), "put into", w.zone(within.Side, within.Zone), "by this effect")
		}
		kept, excepted := w.exceptions(parts(cards.Where))
		return join(w.description(kept, "card", plural), "among", w.cards(cards.Cards), excepted)
	}
	return join(inflect("card", plural), "among", w.cards(cards))
}

func isWithin(filter effect.Filter) bool {
	_, ok := filter.(effect.Within)
	return ok
}

func (w *writer) located(in *effect.In, plural bool) string {
	head, where := "card", "in "+w.zone(in.Side, in.Zone)
	if in.Zone == words.Stage {
		head, where = "character", "on "+w.zone(in.Side, in.Zone)
	}
	var filters []effect.Filter
	for _, filter := range parts(in.Where) {
		switch filter := filter.(type) {
		case words.InSlots:
			where = "in " + w.slots(in.Side, filter.Slots)
		case words.Under:
			head, where = "marker", "underneath "+w.cards(filter.Cards)
		default:
			filters = append(filters, filter)
		}
	}
	kept, excepted := w.exceptions(filters)
	return join(w.description(kept, head, plural), where, excepted)
}

// exceptions writes the filters that leave out particular cards, and returns the others.
func (w *writer) exceptions(filters []effect.Filter) (kept effect.Filter, text string) {
	var others effect.AllOf
	for _, filter := range filters {
		except, _ := filter.(effect.Except)
		if among, ok := except.Filter.(effect.Among); ok && !isOther(filter) {
			text = join(text, "except", w.cards(among.Cards))
		} else {
			others = append(others, filter)
		}
	}
	return others, text
}

// description writes a filter around a noun, which a filter on names or types replaces.
func (w *writer) description(filter effect.Filter, head string, plural bool) string {
	var before, after []string
	marker := head == "marker"
	head = inflect(head, plural)
	noun := ""
	for _, part := range parts(filter) {
		if adjective := w.adjective(part); adjective != "" {
			before = append(before, adjective)
			if onlyCharacters(part) && !marker {
				head = inflect("character", plural)
			}
		} else if qualifier := w.qualifier(part); qualifier != "" {
			after = append(after, qualifier)
		} else if noun == "" {
			noun = w.head(part, plural)
		} else if _, isType := part.(words.OfType); !isType {
			after = append(after, "named "+w.head(part, plural))
		}
	}
	switch {
	case marker:
		noun = join(noun, head)
	case noun == "":
		noun = head
	}
	return join(join(before...), noun, join(after...))
}

// adjective writes a filter that comes before its noun, or returns "".
func (w *writer) adjective(filter effect.Filter) string {
	switch filter := filter.(type) {
	case effect.Except:
		if _, ok := filter.Filter.(words.FaceUp); ok {
			return "face down"
		} else if isOther(filter) {
			return "other"
		}
	case words.FaceUp:
		return "face up"
	case words.Posed:
		return poseName(filter.Pose)
	case *effect.Valued:
		if filter.Is <= effect.AtLeast {
			return statName(filter.Aspect) + " " + w.comparison(filter.Is, filter.N, "lower", "higher")
		}
	case effect.Among:
		if filter.Cards == (effect.Playing{Role: words.Attacker}) {
			return "attacking"
		}
	}
	return attributes(filter)
}

// attributes writes a filter that is only of traits and colours, or returns "".
func attributes(filter effect.Filter) string {
	switch filter := filter.(type) {
	case words.WithTrait:
		return "《" + filter.Trait + "》"
	case words.OfColour:
		return colourName(filter.Colour)
	case effect.AnyOf:
		return either(filter, attributes)
	}
	return ""
}

// either writes each of some filters with "or" between, or returns "" if one cannot be written.
func either(filters []effect.Filter, write func(effect.Filter) string) string {
	var each []string
	for _, filter := range filters {
		each = append(each, write(filter))
	}
	if slices.Contains(each, "") {
		return ""
	}
	return strings.Join(each, " or ")
}

// head writes a filter that is itself a noun.
func (w *writer) head(filter effect.Filter, plural bool) string {
	switch filter := filter.(type) {
	case words.OfType:
		return inflect([...]string{words.Character: "character", words.Event: "event", words.Climax: "climax"}[filter.Type], plural)
	case words.Named:
		return quoted(filter.Name)
	case effect.AnyOf:
		text := w.description(filter[0], "card", plural)
		for _, other := range filter[1:] {
			// An article keeps an adjective of the first from being read as of the others too.
			if rank(parts(filter[0])[0]) < rank(words.OfColour{}) {
				text += " or a " + w.description(other, "card", false)
			} else {
				text += " or " + w.description(other, "card", plural)
			}
		}
		return text
	}
	return unwritable(filter)
}

// qualifier writes a filter that comes after its noun, or returns "".
func (w *writer) qualifier(filter effect.Filter) string {
	if feature := w.feature(filter); feature != "" {
		return "with " + feature
	}
	switch filter := filter.(type) {
	case words.InBattle:
		return "in battle"
	case words.InFront:
		return "in front of this card"
	case words.Behind:
		return "behind this card"
	case effect.Among:
		if filter.Cards == (effect.Playing{Role: words.Defender}) {
			return "that is defending"
		}
		return "facing this card"
	case effect.Except:
		if feature := w.feature(filter.Filter); feature != "" {
			return "without " + feature
		}
		return "that is not " + w.complement(filter.Filter)
	}
	return ""
}

// feature writes a filter as something that a card has, or returns "".
func (w *writer) feature(filter effect.Filter) string {
	switch filter := filter.(type) {
	case words.NameHas:
		return quoted(filter.Part) + " in its card name"
	case words.WithKeyword:
		return quoted(tagName(filter.Tag))
	case words.WithIcon:
		return symbol(iconName(filter.Icon)) + " in its trigger icon"
	case words.SameName:
		return "the same card name as " + w.one(filter.As)
	case words.SameColour:
		return "the same color as " + w.one(filter.As)
	case words.Marked:
		return "a marker"
	case *effect.Valued:
		return statName(filter.Aspect) + " " + w.comparison(filter.Is, filter.N, "lower", "higher")
	case effect.AnyOf:
		return features(filter)
	}
	return ""
}

// features writes a choice of icons, or of traits and parts of names, or returns "".
func features(filters effect.AnyOf) string {
	icons := either(filters, func(f effect.Filter) string {
		if f, ok := f.(words.WithIcon); ok {
			return symbol(iconName(f.Icon))
		}
		return ""
	})
	if icons != "" {
		return icons + " in its trigger icon"
	}
	text := either(filters, func(f effect.Filter) string {
		switch f := f.(type) {
		case words.WithTrait:
			return "《" + f.Trait + "》"
		case words.NameHas:
			return quoted(f.Part)
		}
		return ""
	})
	if i := strings.LastIndex(text, `"`); i >= 0 {
		return text[:i+1] + " in its card name" + text[i+1:]
	}
	return ""
}

// one writes any one of some cards.
func (w *writer) one(cards effect.Selector) string {
	switch cards.(type) {
	case *effect.In, *effect.Narrowed:
		return article(w.noun(cards, false))
	}
	return w.cards(cards)
}

func article(noun string) string {
	switch {
	case strings.HasPrefix(noun, "other "):
		return "an" + noun
	case strings.HasPrefix(noun, "event"), strings.HasPrefix(noun, "attacking"):
		return "an " + noun
	}
	return "a " + noun
}

func (w *writer) owner(side effect.Side) string {
	return [...]string{"the", "your", "your opponent's"}[side]
}

func (w *writer) zone(side effect.Side, zone table.Zone) string {
	return w.owner(side) + " " + zoneName(zone)
}

func (w *writer) slots(side effect.Side, slots words.Slots) string {
	switch slots {
	case words.LeftSlot:
		return "the left position of " + w.slots(side, words.FrontRow)
	case words.MiddleSlot:
		return "the middle position of " + w.slots(side, words.FrontRow)
	case words.RightSlot:
		return "the right position of " + w.slots(side, words.FrontRow)
	case words.FrontRow:
		return w.owner(side) + " center stage"
	case words.BackRow:
		return w.owner(side) + " back stage"
	}
	return w.zone(side, words.Stage)
}

func poseName(pose words.Pose) string { return symbol([...]string{"STAND", "REST", "REVERSE"}[pose]) }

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
