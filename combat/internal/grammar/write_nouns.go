package grammar

import (
	"slices"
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
	case words.LeftSlot | words.RightSlot:
		return "the left and right positions of " + w.slots(side, words.FrontRow)
	case words.BackLeftSlot:
		return "the left position of " + w.slots(side, words.BackRow)
	case words.BackRightSlot:
		return "the right position of " + w.slots(side, words.BackRow)
	case words.FrontRow:
		return w.owner(side) + " center stage"
	case words.BackRow:
		return w.owner(side) + " back stage"
	}
	return w.zone(side, words.Stage)
}

func poseName(pose words.Pose) string { return symbol([...]string{"STAND", "REST", "REVERSE"}[pose]) }
