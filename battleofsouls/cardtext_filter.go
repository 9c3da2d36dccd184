package battleofsouls

import (
	"fmt"
	"strings"

	"github.com/soulrules/souls/internal/english"
)

// noun names one card that fits a filter's own fields, with no article.
func (f *Filter) noun(names english.Names, anywhere bool) string {
	var words []string
	add := func(applies bool, word string) {
		if applies {
			words = append(words, word)
		}
	}
	sided := anywhere || f.Zone != ZoneDeck && f.Zone != ZoneHand && f.Zone != ZoneDiscard
	add(sided && f.Side == SideOpposing, "opposing")
	add(f.Resting != nil && *f.Resting, "resting")
	add(f.Resting != nil && !*f.Resting, "attack-position")
	add(f.Sect != "", f.Sect)
	words = append(words, f.kind(names, anywhere))
	add(sided && f.Side == SideOwn, "of yours")
	if f.MaxATK != nil {
		words = append(words, fmt.Sprintf("with at most %d printed ATK", *f.MaxATK))
	}
	add(f.Kills > 0, "with at least "+english.Plural(f.Kills, "kill counter"))
	return strings.Join(words, " ")
}

func (f *Filter) kind(names english.Names, anywhere bool) string {
	switch {
	case f.Card != "":
		return names.Of(f.Card)
	case f.Rank != "":
		return f.Rank.title()
	case f.zone() == ZoneFighters && !anywhere, f.Type == TypeFighter, f.MaxATK != nil:
		return "fighter"
	case f.Zone == ZoneSupport:
		return "Equipment or Tactic"
	case f.Zone == ZoneBattlefield:
		return "Battlefield"
	case f.Type != "":
		return english.Capital(string(f.Type)) + " card"
	}
	return "card"
}
