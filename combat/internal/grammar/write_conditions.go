package grammar

import (
	"reflect"
	"slices"
	"strings"

	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
)

// conjuncts returns the conditions that must all hold for a condition to.
func conjuncts(c effect.Condition) []effect.Condition {
	if all, ok := c.(effect.And); ok || c == nil {
		return all
	}
	return []effect.Condition{c}
}

func hasCondition(list []effect.Condition, c effect.Condition) bool {
	return slices.ContainsFunc(list, func(other effect.Condition) bool { return reflect.DeepEqual(other, c) })
}

// preamble writes the conditions that come before a trigger or a continuous change.
func (w *writer) preamble(conditions []effect.Condition) string {
	text, opener := "", "if"
	for _, c := range conditions {
		if period := w.period(c); period != "" {
			text, opener = join(text, "during", period+","), "if"
		} else {
			text, opener = join(text, opener, w.condition(c)+","), "and"
		}
	}
	return text
}

// period writes a condition as a time during which it holds, or returns "".
func (w *writer) period(c effect.Condition) string {
	switch c := c.(type) {
	case effect.TurnOf:
		return w.owner(c.Side) + " turn"
	case words.During:
		return "the " + phaseName(c.Phase)
	case effect.Or:
		var each []string
		for _, part := range c {
			each = append(each, w.period(part))
		}
		if !slices.Contains(each, "") {
			return strings.Join(each, " or ")
		}
	case *effect.Some:
		if c.Cards != (effect.This{}) {
			return ""
		}
		switch are := c.Are.(type) {
		case words.InBattle:
			return "this card's battle"
		case effect.Among:
			return "this card's attack"
		case words.Arrived:
			return "the turn that this card is placed on the stage from " + w.zones(are.From)
		}
	}
	return ""
}

func (w *writer) zones(zones effect.Zones) string {
	var each []string
	for zone := range zones.All {
		each = append(each, zoneName(zone))
	}
	return strings.Join(each, " or ")
}

func (w *writer) condition(c effect.Condition) string {
	switch c := c.(type) {
	case effect.And:
		return w.conditions(c, ", and ")
	case effect.Or:
		return w.conditions(c, " or ")
	case effect.Not:
		var each []string
		for _, part := range conjuncts(c.Condition) {
			each = append(each, w.oneOf(part.(*effect.Some).Cards))
		}
		if noun, ok := strings.CutPrefix(each[0], "a "); ok && len(each) == 1 {
			return "there is no " + noun
		}
		return "there is not " + strings.Join(each, " and ")
	case effect.TurnOf:
		return "it is " + w.period(c)
	case *effect.Compare:
		return w.amount(c.Left) + " is " + w.comparison(c.Is, c.Right, "less", "more")
	case *effect.Every:
		return w.cards(c.Cards) + " are " + w.complement(c.Are)
	case *effect.Some:
		if c.Are == nil {
			return "there is " + w.oneOf(c.Cards)
		}
		if hasTopOfClock(c) && isItself(c.Are) {
			return "this card is the top card of your clock"
		}
		return w.cards(c.Cards) + " is " + w.complement(c.Are)
	}
	return unwritable(c)
}

func (w *writer) oneOf(cards effect.Selector) string { return article(w.noun(cards, false)) }

func (w *writer) conditions(list []effect.Condition, between string) string {
	var each []string
	for _, c := range list {
		each = append(each, w.condition(c))
	}
	return strings.Join(each, between)
}

// complement writes a filter as what a card is.
func (w *writer) complement(filter effect.Filter) string {
	switch filter := filter.(type) {
	case effect.Except:
		return "not " + w.complement(filter.Filter)
	case words.InSlots:
		return "in " + w.slots(effect.Anyone, filter.Slots)
	case effect.Within:
		return "in " + w.zone(filter.Side, filter.Zone)
	case words.InBattle:
		return "in battle"
	case words.Posed:
		return poseName(filter.Pose)
	case *effect.Valued:
		return w.feature(filter)
	case effect.AllOf:
		if slices.ContainsFunc(filter, isState) {
			var each []string
			for _, part := range filter {
				each = append(each, w.complement(part))
			}
			return strings.Join(each, " and ")
		}
	case effect.AnyOf:
		if slices.ContainsFunc(filter, isState) {
			return either(filter, w.complement)
		}
	}
	return article(w.description(filter, "card", false))
}

// isState reports whether a filter is on where or how a card lies.
func isState(filter effect.Filter) bool {
	switch filter.(type) {
	case words.InSlots, effect.Within, words.Posed:
		return true
	}
	return false
}

// triggers writes some triggers, less the conditions at the start of each that have been written.
func (w *writer) triggers(triggers []effect.Trigger, written int) string {
	var each []string
	for _, t := range triggers {
		each = append(each, w.trigger(t, conjuncts(t.While)[written:]))
		side := t.Seat
		if among, ok := t.Card.(effect.Among); ok {
			side = w.sideOf(among.Cards)
		} else if t.Seat == effect.Anyone && t.Card != nil {
			side = effect.Opponent // a battle opponent
		}
		if !isItself(t.Card) && t.Card != nil || t.Seat != effect.Anyone && t.Event >= words.Enters {
			w.names[effect.EventCard] = variable{side: side}
		}
	}
	return strings.Join(each, " or ")
}

func (w *writer) trigger(t effect.Trigger, while []effect.Condition) string {
	player := [...]string{"a player", "you", "your opponent"}[t.Seat]
	switch t.Event {
	case words.TurnEnds:
		return "at the end of " + w.owner(t.Seat) + " turn"
	case words.AttackEnds:
		return "at the end of this card's attack"
	case words.LevelsUp:
		return join("when", player, conjugate(t.Seat, "level"), "up")
	case words.Refreshes:
		return join("when", player, "refresh")
	case words.Uses:
		if t.Card != nil {
			return join("when", player, conjugate(t.Seat, "use"), "this card's", abilityKind(t.ByTags))
		}
		return join("when", player, conjugate(t.Seat, "use"), abilityKind(t.ByTags))
	case words.Plays:
		if isItself(t.Card) {
			return "when this card is played from your hand"
		}
		return join("when", player, conjugate(t.Seat, "play"), article(w.description(t.Card, "card", false)))
	case words.DamageCancelled, words.DamageTaken:
		return w.damageTrigger(t)
	case words.TriggerCheck:
		by := w.owner(t.Seat) + " character"
		if among, ok := t.By.(effect.Among); ok {
			by = w.one(among.Cards)
		}
		return join("when", by+"'s trigger check reveals", article(w.description(t.Card, "card", false)))
	case words.Enters, words.Leaves:
		return w.moveTrigger(t)
	}
	if t.Event < words.TurnEnds {
		return "at the beginning of " + w.owner(t.Seat) + " " + phaseName(t.Event)
	}
	return join("when", w.subject(t, "character"), stageEvent(t.Event, while))
}

func conjugate(who effect.Side, verb string) string { return inflect(verb, who != effect.You) }

func (w *writer) damageTrigger(t effect.Trigger) string {
	text := "when damage you received is "
	if among, ok := t.Card.(effect.Among); ok {
		text = "when damage dealt by " + w.one(among.Cards) + " is "
	}
	if t.Event == words.DamageTaken {
		text += "not "
	}
	return text + "canceled"
}

func (w *writer) moveTrigger(t effect.Trigger) string {
	head, marked := "card", ""
	if t.Event == words.Leaves || t.To.Has(words.Stage) {
		head = "character"
	}
	if filters := parts(t.Card); t.Event == words.Leaves && len(filters) == 2 && isItself(filters[0]) {
		t.Card, marked = filters[0], "with a marker underneath it"
	}
	text := join("when", w.subject(t, head), "is placed on the", w.zones(t.To))
	if t.From != 0 {
		text = join(text, "from", w.zones(t.From), marked)
	}
	switch {
	case t.By != nil:
		return join(text, "by the", abilityKind(t.ByTags), "effect of", w.subject(effect.Trigger{Card: t.By}, "card"))
	case t.ByTags != 0:
		return join(text, "by a", abilityKind(t.ByTags), "effect")
	}
	return text
}

// subject writes the card that a trigger is about.
func (w *writer) subject(t effect.Trigger, head string) string {
	filters := parts(t.Card)
	for i, filter := range filters {
		switch filter := filter.(type) {
		case words.Battling:
			return "the battle opponent of " + w.one(filter.With.(effect.Among).Cards)
		case effect.Among:
			others := slices.Delete(slices.Clone(filters), i, i+1)
			if len(others) == 0 {
				return w.cards(filter.Cards)
			}
			return article(w.noun(&effect.Narrowed{Cards: filter.Cards, Where: effect.AllOf(others)}, false))
		}
	}
	text := w.noun(&effect.In{Side: t.Seat, Zone: words.Stage, Where: t.Card}, false)
	if !slices.ContainsFunc(filters, func(f effect.Filter) bool { _, ok := f.(words.InSlots); return ok }) {
		text = w.description(t.Card, head, false)
		if t.Seat != effect.Anyone {
			return w.owner(t.Seat) + " " + text
		}
	}
	return article(text)
}

// styles writes a condition on the style of an attack, or returns "".
func styles(c effect.Condition) string {
	switch c := c.(type) {
	case words.AttackIs:
		return [...]string{"frontal", "side", "direct"}[c.Style]
	case effect.Or:
		if len(c) == 2 && styles(c[0]) != "" {
			return styles(c[0]) + " or " + styles(c[1])
		}
	}
	return ""
}

func stageEvent(event effect.Event, while []effect.Condition) string {
	style, battle := "", ""
	for _, c := range while {
		style = styles(c)
		if style == "" {
			battle = "in battle"
		}
	}
	switch event {
	case words.Attacks:
		return join(style, "attacks")
	case words.IsAttacked:
		return join("is", style, "attacked")
	case words.Shifts:
		return "moves to another position of the stage"
	case words.BecomesStanding:
		return join("becomes", poseName(words.Standing), battle)
	case words.BecomesRested:
		return join("becomes", poseName(words.Rested), battle)
	}
	return join("becomes", poseName(words.Reversed), battle)
}
