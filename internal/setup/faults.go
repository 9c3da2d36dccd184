// Package setup turns the cards, decks and options that users write into what a
// ruleset plays with, and reports all their faults at once.
package setup

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/text"
)

// Limits on a setup. docs/formats.md states them.
const (
	MaxCards = 10_000 // in a set, if the ruleset numbers them all
	MaxDecks = 1000   // in a set
	MaxDeck  = 1000   // cards in a deck
	MaxList  = 32     // abilities, effects or tags in one list on a card
	MaxName  = 100    // bytes in an ID, a name or a tag
	MaxText  = 4000   // bytes in a card's text

	// MaxCatalogue is the most cards of a ruleset that numbers only those in play.
	MaxCatalogue = 100_000

	maxFaults = 50 // reported at once
)

// Faults collects what is wrong with an input. The zero value is not usable:
// start from [NewFaults]. Each fault is put down to the file and card that the
// Faults was narrowed to.
type Faults struct {
	list  *[]error
	where souls.InputError
}

// NewFaults returns an empty collection.
func NewFaults() Faults { return Faults{list: new([]error)} }

// What errors call the inputs that have no file name.
const (
	CardSetFile = "card set"
	OptionsFile = "options"
)

// InFile narrows f to a file.
func (f Faults) InFile(name string) Faults {
	f.where = souls.InputError{File: name}
	return f
}

// InCard narrows f to a card of the card set.
func (f Faults) InCard(id souls.CardID) Faults {
	f.where = souls.InputError{File: CardSetFile, Card: id}
	return f
}

// OnCard narrows f to a card in its present file.
func (f Faults) OnCard(id souls.CardID) Faults {
	f.where.Card = id
	return f
}

// InDeck narrows f to a deck.
func (f Faults) InDeck(name string) Faults { return f.InFile("deck " + text.Quote(name)) }

// InField narrows f to a field, or to a field within its present one.
func (f Faults) InField(field string) Faults {
	if f.where.Field != "" && field != "" {
		f.where.Field += "."
	}
	f.where.Field += field
	return f
}

// InItem narrows f to one item of a list.
func (f Faults) InItem(field string, i int) Faults {
	return f.InField(field + "[" + strconv.Itoa(i) + "]")
}

// AtLine narrows f to a line.
func (f Faults) AtLine(line int) Faults {
	f.where.Line = line
	return f
}

// Count returns how many faults there are so far.
func (f Faults) Count() int { return len(*f.list) }

// Full reports whether there is no point in looking for more faults.
func (f Faults) Full() bool { return len(*f.list) >= maxFaults }

// Add records a fault, unless err is nil.
func (f Faults) Add(err error) {
	if err != nil && !f.Full() {
		f.where.Err = err
		*f.list = append(*f.list, &f.where)
	}
}

// Err returns all the faults as one error, or nil.
func (f Faults) Err() error {
	if f.Full() {
		return errors.Join(append(slices.Clip(*f.list), fmt.Errorf("and perhaps more: only the first %d faults are listed", maxFaults))...)
	}
	return errors.Join(*f.list...)
}

// Require records a fault in a field unless ok, and returns ok.
func (f Faults) Require(ok bool, field, format string, args ...any) bool {
	if !ok {
		f.InField(field).Add(fmt.Errorf(format, args...))
	}
	return ok
}

// Rule records that a rule is broken unless ok, and returns ok.
func (f Faults) Rule(ok bool, rule souls.RuleID, format string, args ...any) bool {
	if !ok {
		f.Add(&souls.RuleError{Rule: rule, Reason: fmt.Sprintf(format, args...)})
	}
	return ok
}

// Range requires a number to be from lo to hi, and returns it as the engines hold it.
func (f Faults) Range(field string, n, lo, hi int) int32 {
	f.Require(lo <= n && n <= hi, field, "must be from %d to %d, not %d", lo, hi, n)
	return int32(min(max(n, lo), hi))
}

// List requires a list on a card to be within the limit.
func (f Faults) List(field string, length int) bool {
	return f.Require(length <= MaxList, field, "has %d items, and the limit is %d", length, MaxList)
}

// Name requires a name or a tag to be short, and safe to print.
func (f Faults) Name(field, name string) bool {
	return f.Require(len(name) <= MaxName, field, "is longer than the limit of %d bytes", MaxName) &&
		f.Require(text.Printable(name), field, "has a control character in it")
}

// OneOf returns the index of word in a vocabulary. If it is not there, OneOf
// records a fault that suggests the nearest word, and returns 0.
func OneOf[S ~string](f Faults, field string, word S, vocabulary ...S) int {
	i := slices.Index(vocabulary, word)
	switch {
	case i >= 0:
		return i
	case word == "":
		f.InField(field).Add(fmt.Errorf("is missing; it is one of %q", vocabulary))
	default:
		f.InField(field).Add(text.Unknown("word", word, slices.Values(vocabulary)))
	}
	return 0
}
