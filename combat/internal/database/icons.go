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

// readIcons reads a record's triggers. Where a climax has lost some, its reminder
// text tells which.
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
	reminded, ok := remindedIcon(c.Text)
	listed := slices.Contains(c.Icons, reminded.name)
	switch {
	// The word BLUE stands in for a lost icon. Any other may be an icon that is new.
	case unknown != "" && (unknown != "BLUE" || c.Type != climax || !ok):
		c.damaged("its trigger is %s", text.Quote(unknown))
	case c.Type != climax, listed && unknown == "" && len(c.Icons) >= len(reminded.onClimax()):
	case ok && !slices.ContainsFunc(c.Icons, func(name string) bool { return !slices.Contains(reminded.onClimax(), name) }):
		c.Icons = reminded.onClimax()
	case ok:
		c.damaged("its triggers are %s, but its reminder text is for %s", strings.Join(c.Icons, " and "), reminded.name)
	case len(c.Icons) == 0, slices.Equal(c.Icons, []string{soul}):
		c.damaged("it is a climax, and its trigger is missing")
	}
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
