package combat

import (
	"cmp"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/table"
)

// Limits on a card. docs/cards/combat.md states them.
const (
	maxAbilities = 8
	maxEffects   = 8
	maxIcons     = 4
	maxLevel     = losingLevel - 1
	maxCount     = deckSize // cards that one cost or effect moves
	maxDiscard   = 4        // in one cost
	maxUses      = 250      // of one ability in a turn
)

// A card is a [Card] as the engine runs it.
type card struct {
	id          souls.CardID
	kind        cardType
	colour      colour
	needs       table.Set[colour] // to be played
	counter     bool
	level, cost int32
	power, soul int32

	souls int32           // icons
	icons []abilityNumber // the others

	// These sum up the abilities, so that most cards are passed over at a glance.
	marks    roster
	kinds    table.Set[kind]
	triggers table.Set[trigger]
	saps     []target // whose power it lowers continuously

	auras [doResist + 1][]aura // by outcome

	abilities []ability
	printed   *Card

	copies   int      // the most of its name in a deck, or 0 for the usual number
	aliases  []string // other names that it has in play
	mentions []string // the names of cards in its text
}

// A compiler checks cards and turns them into what the engine runs.
type compiler struct {
	funcs *setup.Binder[Func]
}

func (c compiler) card(f setup.Faults, printed *Card) card {
	compiled := card{
		id: printed.ID, printed: printed, counter: printed.Counter,
		kind:   cardType(1 + setup.OneOf(f, "type", printed.Type, types()[1:]...)),
		colour: colour(setup.OneOf(f, "colour", printed.Colour, colours()...)),
		level:  f.Range("level", printed.Level, 0, maxLevel),
		cost:   f.Range("cost", printed.Cost, 0, maxCount),
	}
	compiled.needs.AddIf(compiled.colour, compiled.colour != colourless && (compiled.level > 0 || compiled.kind == climax))
	compiled.setIcons(f, printed.Icons)
	f.Require(compiled.kind == character || printed.Power == 0 && printed.Soul == nil && len(printed.Traits) == 0, "", "only a character has power, soul or traits")
	f.Require(compiled.kind == event || !printed.Counter && len(printed.Effects) == 0, "", "only an event has effects or is a counter; other cards have abilities")
	switch printed.Type {
	case TypeCharacter:
		compiled.setCharacter(f, printed)
	case TypeEvent:
		f.Require(len(printed.Abilities) == 0, "abilities", "an event has effects instead")
		f.Require(len(printed.Effects) > 0 || printed.Text != "" || printed.Damage != "", "effects", "there are none")
		compiled.add(ability{kind: eventText, rule: RuleEvent, effects: c.effects(f, printed.Effects, eventText, false)})
		return compiled
	case TypeClimax:
		f.Require(printed.Level == 0 && printed.Cost == 0, "", "a climax has no level or cost")
	}
	if within(f, "abilities", len(printed.Abilities), maxAbilities) {
		for i := range printed.Abilities {
			compiled.add(c.ability(f.InItem("abilities", i), &printed.Abilities[i], compiled.kind))
		}
	}
	return compiled
}

func within(f setup.Faults, field string, length, limit int) bool {
	return f.Require(length <= limit, field, "has %d items, and the limit is %d", length, limit)
}

func (c *card) setIcons(f setup.Faults, printed []Icon) {
	if !within(f, "icons", len(printed), maxIcons) {
		return
	}
	for i, word := range printed {
		setup.OneOf(f.InItem("icons", i), "", word, icons()...)
		if icon := iconAbility(word); icon == 0 {
			c.souls++
		} else if f.Require(icon != byTreasure || !slices.Contains(c.icons, icon), "icons", "a card can go to hand only once, so has one treasure at most") {
			c.icons = append(c.icons, icon)
		}
	}
}

func (c *card) setCharacter(f setup.Faults, printed *Card) {
	c.marks |= occupying
	c.power = f.Range("power", printed.Power, 1, setup.MaxStat)
	c.soul = f.Range("soul", printed.soul(), 0, setup.MaxStat)
	if f.List("traits", len(printed.Traits)) {
		for i, trait := range printed.Traits {
			f := f.InItem("traits", i)
			_ = f.Require(trait != "", "", "is empty") && f.Name("", trait)
		}
	}
}

func (c *card) add(a ability) {
	c.abilities = append(c.abilities, a)
	c.kinds.Add(a.kind)
	switch {
	case a.kind == automatic:
		c.triggers.Add(a.when)
	case a.kind == activated:
		c.marks |= usable
	case a.kind.lasts():
		c.addAuras(&a)
	}
}

// An aura is one effect of a continuous ability or an assist.
type aura struct {
	effect
	conditions table.Set[condition]
	assist     bool
}

func (c *card) addAuras(a *ability) {
	c.marks |= lasting
	for _, e := range a.effects {
		if e.do <= doResist {
			c.auras[e.do] = append(c.auras[e.do], aura{e, a.conditions, a.kind == assist})
		}
		if e.do == doPower && e.n < 0 {
			c.marks, c.saps = c.marks|sapping, append(c.saps, e.to)
		}
	}
}

// A filter is a [Filter] as the engine runs it. The zero value matches all.
type filter struct {
	kind  cardType
	trait string
	icon  Icon
	// These are the lowest that do not match, or 0 for no bound.
	level, cost int32
}

func (f *filter) matches(c *card) bool {
	return (f.kind == anyType || f.kind == c.kind) &&
		(f.level == 0 || c.level < f.level) && (f.cost == 0 || c.cost < f.cost) &&
		(f.trait == "" || slices.Contains(c.printed.Traits, f.trait)) &&
		(f.icon == "" || slices.Contains(c.printed.Icons, f.icon))
}

func compileFilter(f setup.Faults, printed Filter) filter {
	only := filter{kind: cardType(setup.OneOf(f, "type", printed.Type, types()...)), trait: printed.Trait, icon: printed.Icon}
	f.Name("trait", printed.Trait)
	f.Require(printed.Trait == "" || only.kind <= character, "trait", "only a character has traits")
	if printed.Icon != "" {
		setup.OneOf(f, "icon", printed.Icon, icons()...)
	}
	if printed.MaxLevel != nil {
		only.level = 1 + f.Range("max-level", *printed.MaxLevel, 0, maxLevel)
	}
	if printed.MaxCost != nil {
		only.cost = 1 + f.Range("max-cost", *printed.MaxCost, 0, maxCount)
	}
	return only
}

func (c *Card) soul() int { return *cmp.Or(c.Soul, new(1)) }
