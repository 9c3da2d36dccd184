package database

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/internal/text"
)

// A Card is a record in the words of a combat card set. Its fields are within that
// format's limits even if it is damaged.
type Card struct {
	Code, Name, Type, Colour string
	Level, Cost, Power, Soul int
	Traits, Icons            []string
	// Text has a line for each item of the record's abilities.
	Text string
	// Damage is the first thing found wrong with the record, if any.
	Damage string
}

// The types of card.
const (
	character = "character"
	event     = "event"
	climax    = "climax"
)

const (
	maxLevel = 3
	maxCost  = 50
)

func (c *Card) damaged(format string, args ...any) {
	c.Damage = cmp.Or(c.Damage, "its data is damaged: "+fmt.Sprintf(format, args...))
}

// card reads a record. traits has those of all the cards in its file.
func (r *record) card(traits map[string]bool) Card {
	c := Card{Code: string(r.Code)}
	if r.misshapen != "" {
		c.damaged("its %s is not a list", r.misshapen)
	}
	if r.repeated != "" {
		c.damaged("its %s is given twice", r.repeated)
	}
	c.Name = c.within("name", string(r.Name), setup.MaxName)
	if r.Name == "" {
		c.damaged("it has no name")
	}
	c.Text = c.within("text", r.text(), setup.MaxText)
	c.readType(r)
	c.Colour = strings.ToLower(string(r.Color))
	if !slices.Contains([]string{"yellow", "green", "red", "blue"}, c.Colour) {
		c.Colour = ""
		c.damaged("its colour is %s", text.Quote(r.Color))
	}
	if c.Type != climax {
		c.Level, c.Cost = c.number("level", r.Level, 0, maxLevel), c.number("cost", r.Cost, 0, maxCost)
	}
	if c.Type == character {
		c.Power, c.Soul = c.number("power", r.Power, 1, table.MaxNumber), c.number("soul", r.Soul, 0, table.MaxNumber)
		c.readTraits(r, traits)
	} else if c.Text == "" {
		c.damaged("it has no text")
	}
	c.readIcons(r)
	return c
}

func (r *record) text() string {
	var lines []string
	for _, item := range r.Ability {
		if !item.empty() && item != "0" && item != "（バニラ）" {
			lines = append(lines, string(item))
		}
	}
	return strings.Join(lines, "\n")
}

// readType checks a record's type against its numbers. If they disagree, the
// numbers serve for playing the card with no abilities.
func (c *Card) readType(r *record) {
	c.Type = strings.ToLower(string(r.Type))
	fights := r.Power.positive() && r.Soul.positive()
	likely := climax
	switch {
	case fights:
		likely = character
	case r.Cost.positive() || c.Type != climax && r.Level.positive():
		likely = event
	}
	switch {
	case c.Type != character && c.Type != event && c.Type != climax:
		c.damaged("its type is %s", text.Quote(r.Type))
	case c.Type == character && !r.Power.positive() && !r.Soul.positive(),
		c.Type == event && fights,
		c.Type == climax && likely != climax:
		c.damaged("its type is %s, but its numbers are not those of one", c.Type)
	default:
		return
	}
	c.Type = likely
}

func (c cell) number() (int, error) { return strconv.Atoi(norm.NFKC.String(string(c))) }

func (c cell) positive() bool {
	n, err := c.number()
	return err == nil && n > 0
}

// number reads a field that the card must have. A dash is not taken for 0,
// because it also stands where a number was lost.
func (c *Card) number(field string, value cell, least, most int) int {
	n, err := value.number()
	if err != nil || n < least || n > most {
		c.damaged("its %s is %s", field, text.Quote(value))
		return least
	}
	return n
}

// within cuts a field short if it is past a limit.
func (c *Card) within(field, value string, limit int) string {
	if len(value) <= limit {
		return value
	}
	c.damaged("its %s is longer than the limit of %d bytes", field, limit)
	return strings.ToValidUTF8(value[:limit], "")
}
