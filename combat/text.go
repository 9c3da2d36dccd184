package combat

import (
	"slices"
	"strings"
)

// An unread is where and why the reading of a card's text stopped.
type unread struct{ phrase, reason string }

// readText gives a card the abilities in its printed text.
func (c *card) readText(printed *Card) *unread {
	if printed.Text == "" {
		return nil
	}
	first, _, _ := strings.Cut(printed.Text, "\n")
	return &unread{phrase: first, reason: "printed text is not read"}
}

// reading returns lines that show how the engine read the card.
func (c *card) reading() []string {
	var lines []string
	if text := c.printed.text(); text != "" {
		lines = append(lines, text)
	}
	return slices.Concat(lines, c.aliases, c.mentions)
}
