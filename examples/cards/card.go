package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat"
)

// read returns what the engine made of a card. Only combat refuses single cards:
// in the other games, every card of a set that loads is playable.
func read(rules souls.Ruleset, code string) (combat.Reading, error) {
	if rules, ok := rules.(*combat.Ruleset); ok {
		return rules.Reading(code)
	}
	return combat.Reading{Card: souls.CardID(code)}, nil
}

// A shownCard is a card's face, and what the engine made of it.
type shownCard struct {
	souls.Card
	Playable bool     `json:"playable"`
	Reading  []string `json:"reading,omitempty"`
	Reason   string   `json:"reason,omitempty"`
	Phrase   string   `json:"phrase,omitempty"`
}

func (o options) printCards(w io.Writer, rules souls.Ruleset) error {
	faces := rules.Cards()
	var shown []shownCard
	for _, code := range o.codes {
		reading, err := read(rules, code)
		if err != nil {
			return err
		}
		i := slices.IndexFunc(faces, func(face souls.Card) bool { return face.ID == reading.Card })
		if i < 0 {
			return fmt.Errorf("no card has the ID %q", code)
		}
		shown = append(shown, shownCard{faces[i], reading.Refusal == "", reading.Lines, reading.Refusal, reading.Phrase})
	}
	if o.json {
		return printJSON(w, shown)
	}
	pages := make([]string, len(shown))
	for i, card := range shown {
		pages[i] = card.page(rules.Info().Stats)
	}
	_, err := fmt.Fprint(w, strings.Join(pages, "\n"))
	return err
}

func (c shownCard) page(stats []string) string {
	facts := append([]string{c.Type}, c.Tags...)
	for _, stat := range stats {
		if n, ok := c.Stats[stat]; ok {
			facts = append(facts, fmt.Sprintf("%s %d", stat, n))
		}
	}
	lines := []string{fmt.Sprintf("%s  %s", c.ID, c.Name), strings.Join(facts, ", ")}
	if c.Text != "" {
		lines = append(lines, c.Text)
	}
	// A refused card's face has said why.
	if len(c.Reading) > 0 {
		lines = append(lines, "\nIt is playable, and is read as:\n  "+strings.Join(c.Reading, "\n  "))
	} else if c.Playable {
		lines = append(lines, "\nIt is playable.")
	}
	return strings.Join(lines, "\n") + "\n"
}
