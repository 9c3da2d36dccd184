package effect

import "github.com/soulrules/souls/internal/table"

// A Selector stands for some cards. It never asks anybody anything.
type Selector interface{ selector() }

type (
	// This is the ability's own card. Like a card in a variable, it is followed through
	// the moves that the ability makes, and through the one that set it off. After any
	// other move between zones it is lost: no step acts on it, but filters and amounts
	// still read it as it last was.
	This struct{}

	// Subject is the card that a [Change] is being worked out for.
	Subject struct{}

	// Bound is the cards in a variable.
	Bound struct{ Var Var }

	// Playing is the card that plays a role, if any does.
	Playing struct{ Role Role }

	// Seats is the seats of a side that are still in, in turn order, each as a [Ref] with no slot.
	Seats struct{ Side Side }

	// In is the cards in a zone that match a filter, which may be nil.
	In struct {
		Side  Side
		Zone  table.Zone
		Where Filter
	}

	// Top is the top Count cards of a pile, or with Bottom the lowest, from that end.
	Top struct {
		Side   Side
		Zone   table.Zone
		Count  Amount
		Bottom bool
	}

	// Narrowed is those of some cards that match a filter.
	Narrowed struct {
		Cards Selector
		Where Filter
	}

	// Union is the cards of several selectors, each once.
	Union []Selector
)

func (This) selector()      {}
func (Subject) selector()   {}
func (Bound) selector()     {}
func (Playing) selector()   {}
func (Seats) selector()     {}
func (*In) selector()       {}
func (*Top) selector()      {}
func (*Narrowed) selector() {}
func (Union) selector()     {}

// A Filter is something that a card may be. A nil Filter matches all.
type Filter interface{ filter() }

// Quality is embedded by each of a ruleset's own filters, which [Host.Has] tests.
type Quality struct{}

type (
	// AllOf matches a card that every filter does.
	AllOf []Filter

	// AnyOf matches a card that some filter does.
	AnyOf []Filter

	// Except matches a card that its filter does not.
	Except struct{ Filter Filter }

	// Among matches the very cards that a selector stands for. "Other" is
	// Except{Among{This{}}}.
	Among struct{ Cards Selector }

	// Within matches a card that is now in a zone of some seats.
	Within struct {
		Side Side
		Zone table.Zone
	}

	// Valued matches a card by one of its numbers: "level 1 or lower".
	Valued struct {
		Aspect Aspect
		Is     Relation
		N      Amount
	}
)

func (Quality) filter() {}
func (AllOf) filter()   {}
func (AnyOf) filter()   {}
func (Except) filter()  {}
func (Among) filter()   {}
func (Within) filter()  {}
func (*Valued) filter() {}
