package database

import (
	"slices"
	"strings"

	"github.com/soulrules/souls/internal/text"
)

const soul = "soul"

// An icon is a trigger icon other than soul.
type icon struct {
	name string
	// withSoul is set if a climax always has it beside one soul icon, and not if always alone.
	withSoul bool
	// reminder has words that its reminder text has, and no earlier icon's.
	reminder []string
}

func icons() []icon {
	return []icon{
		{"shot", true, []string{"next damage"}},
		{"treasure", false, []string{"return this card to your hand"}},
		{"standby", true, []string{"waiting room", "on any position"}},
		{"choice", false, []string{"waiting room", "trigger icon"}},
		{"return", true, []string{"opponent's character", "hand"}},
		{"gate", true, []string{"climax", "waiting room", "your hand"}},
		{"comeback", false, []string{"character", "waiting room", "your hand"}},
		{"pool", false, []string{"top card of your deck", "stock"}},
		{"draw", false, []string{"you may draw"}},
	}
}

func (i icon) onClimax() []string {
	if i.withSoul {
		return []string{soul, i.name}
	}
	return []string{i.name}
}

// readIcons reads a record's triggers.
func (c *Card) readIcons(r *record) {
	const maxIcons = 2
	var unknown cell
	for _, trigger := range r.Trigger {
		name := strings.ToLower(strings.ReplaceAll(string(trigger), " ", ""))
		switch {
		case trigger.empty():
		case len(c.Icons) == maxIcons, name != soul && slices.Contains(c.Icons, name):
			c.damaged("it has too many triggers")
		case name == soul || slices.ContainsFunc(icons(), func(i icon) bool { return i.name == name }):
			c.Icons = append(c.Icons, name)
		default:
			unknown = trigger
		}
	}
	// BLUE stands in for an icon that was lost. Any other word may be an icon that is new.
	if c.Type == climax && (unknown == "" || unknown == "BLUE") && c.mendIcons() {
		return
	}
	switch {
	case unknown != "":
		c.damaged("its trigger is %s", text.Quote(unknown))
	case c.Type == climax && (len(c.Icons) == 0 || slices.Equal(c.Icons, []string{soul})):
		c.damaged("it is a climax, and its trigger is missing")
	}
}

// mendIcons gives a climax any icons that it has lost, if its reminder text tells
// which. It reports whether there is such text.
func (c *Card) mendIcons() bool {
	reminded, ok := remindedIcon(c.Text)
	if !ok {
		return false
	}
	usual := reminded.onClimax()
	switch {
	case len(c.Icons) < len(usual) && !slices.ContainsFunc(c.Icons, func(name string) bool { return !slices.Contains(usual, name) }):
		c.Icons = usual
	case !slices.Contains(c.Icons, reminded.name):
		c.damaged("its trigger is %s, but its reminder text is for %s", strings.Join(c.Icons, " and "), reminded.name)
	}
	return true
}

// remindedIcon returns the icon that a text has the reminder for. It goes by the
// words, since the icon's own symbol is often lost.
func remindedIcon(printed string) (icon, bool) {
	printed = strings.ToLower(strings.ReplaceAll(printed, "’", "'"))
	_, reminder, found := strings.Cut(printed, "when this card triggers")
	if !found {
		_, reminder, _ = strings.Cut(printed, "during this turn, when the")
	}
	reminder, _, _ = strings.Cut(reminder, "\n")
	for _, i := range icons() {
		if !slices.ContainsFunc(i.reminder, func(words string) bool { return !strings.Contains(reminder, words) }) {
			return i, true
		}
	}
	return icon{}, false
}
