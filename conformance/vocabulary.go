package conformance

import (
	"fmt"
	"maps"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/text"
)

// A vocabulary is the names that a ruleset knows. Checking a scenario's names
// against it keeps a slip of the pen from making a check that cannot fail.
type vocabulary struct {
	ruleset  souls.Ruleset
	seats    int
	rules    map[souls.RuleID]bool
	zones    map[souls.Zone]souls.ZoneInfo
	counters map[string]bool
	stats    map[string]bool
	// These are filled in when they are first needed.
	cards  map[souls.CardID]bool
	words  map[string]bool
	sample *sample
}

func newVocabulary(rules souls.Ruleset) *vocabulary {
	info, listed := rules.Info(), rules.Rules()
	v := &vocabulary{
		ruleset: rules, seats: info.Seats, counters: setOf(info.Counters), stats: setOf(info.Stats),
		rules: make(map[souls.RuleID]bool, len(listed)), zones: map[souls.Zone]souls.ZoneInfo{},
	}
	for _, rule := range listed {
		v.rules[rule.ID] = true
	}
	for _, zone := range rules.Zones() {
		v.zones[zone.Zone] = zone
	}
	return v
}

func setOf[T comparable](items []T) map[T]bool {
	set := make(map[T]bool, len(items))
	for _, item := range items {
		set[item] = true
	}
	return set
}

func (v *vocabulary) hidden(zone souls.Zone) bool { return v.zones[zone].Visibility == souls.Hidden }

// conceals reports whether a seat cannot see into the zone at a place.
func (v *vocabulary) conceals(at souls.Place, seat souls.Seat) bool {
	visibility := v.zones[at.Zone].Visibility
	return visibility == souls.Hidden || visibility == souls.Private && at.Seat != seat
}

func allKnown[S ~string](what string, used []S, known map[S]bool) error {
	for _, name := range used {
		if !known[name] {
			return text.Unknown(what, name, maps.Keys(known))
		}
	}
	return nil
}

func firstError(errs ...error) error {
	if i := slices.IndexFunc(errs, func(err error) bool { return err != nil }); i >= 0 {
		return errs[i]
	}
	return nil
}

func (v *vocabulary) check(n names) error {
	errs := []error{
		allKnown("rule", n.rules, v.rules),
		v.checkCards(n.cards),
		allKnown("counter", n.counters, v.counters),
	}
	for _, place := range n.places {
		errs = append(errs, v.checkPlace(place))
	}
	for _, kind := range n.kinds {
		errs = append(errs, v.checkKind(kind))
	}
	for _, name := range n.cardCounters {
		errs = append(errs, v.checkCardCounter(name))
	}
	return firstError(errs...)
}

func (v *vocabulary) checkCards(ids []souls.CardID) error {
	if len(ids) > 0 && v.cards == nil {
		v.cards = map[souls.CardID]bool{}
		for _, card := range v.ruleset.Cards() {
			v.cards[card.ID] = true
		}
	}
	return allKnown("card", ids, v.cards)
}

func (v *vocabulary) checkPlace(p souls.Place) error {
	zone, known := v.zones[p.Zone]
	switch {
	case int(p.Seat) > v.seats:
		return fmt.Errorf("there is no seat %d among %d", p.Seat, v.seats)
	case p.Zone == "":
		return nil
	case !known:
		return text.Unknown("zone", p.Zone, maps.Keys(v.zones))
	case zone.Shared != (p.Seat == 0):
		return fmt.Errorf("there is no %v: a shared zone, and no other, is under seat 0", p)
	case zone.Slots > 0 && int(p.Slot) > zone.Slots:
		return fmt.Errorf("there is no %v: the last slot is %d", p, zone.Slots)
	}
	return nil
}

// checkShown makes sure that a view leaves out no seat, which would then seem to
// have no cards and no counters.
func (v *vocabulary) checkShown(view souls.View) error {
	if len(view.Seats) != v.seats {
		return fmt.Errorf("the view has %d seats, not %d", len(view.Seats), v.seats)
	}
	return nil
}
