package combat

import (
	"cmp"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/observe"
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
	kind        words.Type
	colour      words.Colour
	counter     bool
	level, cost int32
	power, soul int32
	// name and traits are folded.
	name   string
	traits []string

	iconCounts [iconKinds]uint8
	icons      []abilityNumber // those that are not soul

	// abilities has its own, and then those that they grant or set up.
	abilities        []ability
	printedAbilities int
	// own sums up its own abilities, and summary all of them.
	own     needs
	summary summary
	effects observe.Effects
	// held lists the needs that it brings into play: its own, and those that it grants continuously.
	held []need

	printed *Card
	copies  int // the most of its name in a deck, or 0 for the usual number
}

// A compiler checks cards and turns them into what the engine runs.
type compiler struct {
	funcs *setup.Binder[Func]
}

func (c compiler) card(f setup.Faults, printed *Card) card {
	compiled := card{
		id: printed.ID, name: words.Fold(cmp.Or(printed.Name, string(printed.ID))), printed: printed, counter: printed.Counter,
		kind:   words.Type(1 + setup.OneOf(f, "type", printed.Type, types()[1:]...)),
		colour: words.Colour(setup.OneOf(f, "colour", printed.Colour, colours()...)),
		level:  f.Range("level", printed.Level, 0, maxLevel),
		cost:   f.Range("cost", printed.Cost, 0, maxCount),
	}
	compiled.setIcons(f, printed.Icons)
	f.Require(compiled.kind == character || printed.Power == 0 && printed.Soul == nil && len(printed.Traits) == 0, "", "only a character has power, soul or traits")
	f.Require(compiled.kind == event || !printed.Counter && len(printed.Effects) == 0, "", "only an event has effects or is a counter; other cards have abilities")
	switch printed.Type {
	case TypeCharacter:
		compiled.setCharacter(f, printed)
	case TypeEvent:
		f.Require(len(printed.Abilities) == 0, "abilities", "an event has effects instead")
		f.Require(len(printed.Effects) > 0 || printed.Text != "" || printed.Damage != "", "effects", "there are none")
		c.eventEffects(f, &compiled)
		return compiled
	case TypeClimax:
		f.Require(printed.Level == 0 && printed.Cost == 0, "", "a climax has no level or cost")
	}
	if within(f, "abilities", len(printed.Abilities), maxAbilities) {
		for i := range printed.Abilities {
			c.ability(f.InItem("abilities", i), &printed.Abilities[i], &compiled)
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
		c.iconCounts[setup.OneOf(f.InItem("icons", i), "", word, icons()...)]++
		if icon := iconAbility(word); icon != 0 && f.Require(icon != byTreasure || !slices.Contains(c.icons, icon), "icons", "a card can go to hand only once, so has one treasure at most") {
			c.icons = append(c.icons, icon)
		}
	}
}

func (c *card) setCharacter(f setup.Faults, printed *Card) {
	c.power = f.Range("power", printed.Power, 1, table.MaxNumber)
	c.soul = f.Range("soul", printed.soul(), 0, table.MaxNumber)
	if f.List("traits", len(printed.Traits)) {
		for i, trait := range printed.Traits {
			f := f.InItem("traits", i)
			_ = f.Require(trait != "", "", "is empty") && f.Name("", trait)
			c.traits = append(c.traits, words.Fold(trait))
		}
	}
}

func (c *Card) soul() int { return *cmp.Or(c.Soul, new(1)) }
