package combat

import (
	"fmt"
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/internal/text"
)

// The rules for cards that the engine cannot run.
const (
	RuleDeckPlayable souls.RuleID = "deck-playable"
	RuleBlankRefused souls.RuleID = "blank-refused"
)

func refusalRules() []souls.Rule {
	return table.Section("Refused cards",
		table.House(RuleDeckPlayable, "A card is refused if any of its text is not understood, or its data is damaged. No deck that is played, and no position, may hold a refused card."),
		table.House(RuleBlankRefused, "With the option blank-refused, a refused card is allowed. It keeps its numbers, traits and icons, has no abilities, and says so on its face."),
	)
}

// A refusal is why a card cannot run. A damaged card's has no phrase.
type refusal struct{ phrase, reason string }

func (r *refusal) String() string {
	if r.phrase == "" {
		return r.reason
	}
	return fmt.Sprintf("%s: “%s”", r.reason, text.OneLine(r.phrase))
}

// notice puts a warning before the text on a refused card's face.
func (r *refusal) notice(o Options, printed string) string {
	warning := "This card cannot be played"
	if o.BlankRefused {
		warning = "This card plays with no abilities"
	}
	if printed != "" {
		printed = "Its printed text is: " + printed
	}
	return strings.TrimSpace(fmt.Sprintf("%s (%v). %s", warning, r, printed))
}

// faceText returns what a card does, as players read it.
func (e *entry) faceText(o Options) string {
	if e.refusal != nil {
		return e.refusal.notice(o, e.printed.text())
	}
	return e.printed.text()
}

func (r *Ruleset) checkPlayable(f setup.Faults, id souls.CardID) {
	if why := r.known.card(id).refusal; why != nil && !r.config.Options.BlankRefused {
		f.OnCard(id).Rule(false, RuleDeckPlayable, "%s is refused: %v", r.known.names[id], why)
	}
}

// A Reading is what the engine made of a card.
type Reading struct {
	Card souls.CardID
	// Lines show the abilities that run. They are for people, and their form may change.
	Lines []string
	// Refusal says why the card is refused, and is empty if it is playable.
	Refusal string
	// Phrase is the part of the card's text that was not understood, if that is why.
	Phrase string
}

// Reading returns what the engine made of the card with an ID or a printed code.
// As in a deck list, the code of a foil means its base card.
func (r *Ruleset) Reading(code string) (Reading, error) {
	id, err := r.known.find(code)
	if err != nil {
		return Reading{}, err
	}
	e := r.known.card(id)
	if e.refusal != nil {
		return Reading{Card: id, Refusal: e.refusal.reason, Phrase: e.refusal.phrase}, nil
	}
	return Reading{Card: id, Lines: e.reading()}, nil
}
