package conformance

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/text"
)

// expectAt reads an expect line that starts with a place.
func expectAt(a *args) expectation {
	at := a.place()
	check := readPlaceCheck(a, at)
	return expectation{check: func(r *run) error {
		shown := func(z souls.ZoneView) bool { return z.Seat == at.Seat && z.Zone == at.Zone }
		if at.Zone != "" && !slices.ContainsFunc(r.now.View.Zones, shown) {
			return fmt.Errorf("the view leaves out %v; it must list even an empty zone", zoneOf(at))
		}
		return check(r)
	}}
}

func readPlaceCheck(a *args, at souls.Place) func(*run) error {
	switch {
	case at.Zone == "" && a.accept("sees"):
		return expectSight(a, at.Seat)
	case at.Zone == "":
		return expectCounter(a, at.Seat)
	case at.Slot == 0:
		return expectZone(a, at)
	case a.opens('{'):
		return expectCard(a, at)
	}
	var want souls.CardID
	if !a.accept("empty") {
		want = a.card()
	}
	return func(r *run) error {
		var got souls.CardID
		if card := r.now.View.At(at); card != nil {
			got = card.Card
			if got == "" {
				return fmt.Errorf("the judge's view does not name the card at %v", at)
			}
		}
		return unlike("the card at "+at.String(), cardOr(want, "empty"), cardOr(got, "empty"))
	}
}

func expectCounter(a *args, seat souls.Seat) func(*run) error {
	if seat == 0 {
		a.failf("seat 0 has no counters")
	}
	name, want := a.word("a counter"), int(a.int32("the counter's value"))
	a.names.counters = append(a.names.counters, name)
	return func(r *run) error {
		return unlike(fmt.Sprintf("%s of %v", name, seat), want, r.now.View.Counter(seat, name))
	}
}

func expectZone(a *args, at souls.Place) func(*run) error {
	if a.accept("count") {
		want := a.number("the count", 0, math.MaxInt32)
		return func(r *run) error {
			return unlike("the number of cards in "+at.String(), want, r.now.View.Count(at.Seat, at.Zone))
		}
	}
	anyOrder := a.accept("any-order")
	want := decode[[]souls.CardID](a, "the cards")
	a.names.cards = append(a.names.cards, want...)
	if anyOrder {
		slices.Sort(want)
	}
	return func(r *run) error {
		got := listed(r.now.View.Cards(at.Seat, at.Zone), r.words.hidden(at.Zone))
		if anyOrder {
			slices.Sort(got)
		}
		return unlike("the cards in "+at.String(), list(want), list(got))
	}
}

// listed returns a zone's cards as a position lists them: a hidden pile from the top.
func listed(cards []souls.CardView, hidden bool) []souls.CardID {
	ids := make([]souls.CardID, len(cards))
	for i, card := range cards {
		ids[i] = card.Card
	}
	if hidden {
		slices.Reverse(ids)
	}
	return ids
}

// cardFields are what a line says of a card. Those left out are nil.
type cardFields struct {
	Card        *souls.CardID      `json:"card"`
	FaceDown    *bool              `json:"face-down"`
	Orientation *souls.Orientation `json:"orientation"`
	Stats       map[string]int     `json:"stats"`
	Counters    map[string]int     `json:"counters"`
	AttachedTo  *writtenPlace      `json:"attached-to"`
}

// A writtenPlace is a place as an object, as text or as a seat's number.
type writtenPlace souls.Place

func (w *writtenPlace) UnmarshalJSON(data []byte) error {
	if place, ok := parsePlace(strings.Trim(string(data), `"`)); ok {
		*w = writtenPlace(place)
		return nil
	}
	if fault := text.DecodeJSON(data, text.MaxFile, (*souls.Place)(w)); fault != nil {
		return fmt.Errorf("not a place: %w", fault.Err)
	}
	return nil
}

func expectCard(a *args, at souls.Place) func(*run) error {
	raw := a.value("the card").json
	if strings.Contains(string(raw), ":null") || string(raw) == "{}" || string(raw) == `{"stats":{}}` {
		a.failf("the braces must say something of the card, and null says nothing")
	}
	want := decodeJSON[cardFields](a, "the card", raw)
	if want.Orientation != nil && *want.Orientation == "standing" {
		*want.Orientation = souls.Standing
	}
	// Only a 0 would hold for a counter that there is not.
	a.names.cardCounters = filter(slices.Sorted(maps.Keys(want.Counters)), func(name string) bool { return want.Counters[name] == 0 })
	return func(r *run) error {
		got := r.now.View.At(at)
		if got == nil {
			return fmt.Errorf("there is no card at %v", at)
		}
		for name := range want.Stats {
			if _, shown := got.Stats[name]; !shown && !r.words.stats[name] {
				return text.Unknown("stat", name, maps.Keys(r.words.stats))
			}
		}
		return unlike("the card at "+at.String(), want.String(), want.of(got).String())
	}
}

// of returns the same fields of a real card.
func (f cardFields) of(card *souls.CardView) cardFields {
	got := cardFields{Stats: sameKeys(f.Stats, card.Stats)}
	if f.Counters != nil {
		got.Counters = sameKeys(f.Counters, card.Counters)
		if len(f.Counters) == 0 {
			maps.Copy(got.Counters, card.Counters) // empty braces say that it has none
		}
	}
	if f.Card != nil {
		got.Card = &card.Card
	}
	if f.FaceDown != nil {
		got.FaceDown = &card.FaceDown
	}
	if f.Orientation != nil {
		got.Orientation = &card.Orientation
	}
	if f.AttachedTo != nil {
		got.AttachedTo = (*writtenPlace)(&card.AttachedTo)
	}
	return got
}

// String writes the fields as a line does.
func (f cardFields) String() string {
	var parts []string
	if f.Card != nil {
		parts = append(parts, "card: "+word(*f.Card))
	}
	if f.FaceDown != nil {
		parts = append(parts, fmt.Sprint("face-down: ", *f.FaceDown))
	}
	if f.Orientation != nil {
		parts = append(parts, "orientation: "+word(cmp.Or(*f.Orientation, "standing")))
	}
	if len(f.Stats) > 0 {
		parts = append(parts, "stats: "+numbers(f.Stats))
	}
	if f.Counters != nil {
		parts = append(parts, "counters: "+numbers(f.Counters))
	}
	if f.AttachedTo != nil {
		parts = append(parts, "attached-to: "+souls.Place(*f.AttachedTo).String())
	}
	return "{" + strings.Join(parts, ", ") + "}"
}

func sameKeys(keys, values map[string]int) map[string]int {
	picked := map[string]int{}
	for key := range keys {
		picked[key] = values[key]
	}
	return picked
}

func expectSight(a *args, viewer souls.Seat) func(*run) error {
	at := a.place()
	var want souls.CardID
	if !a.accept("hidden") {
		want = a.card()
	}
	there := func(c souls.CardView) bool { return within(c.Place, at) }
	return func(r *run) error {
		if !slices.ContainsFunc(r.now.View.Cards(at.Seat, at.Zone), there) {
			return fmt.Errorf("there is no card at %v", at)
		}
		seen, err := r.observe(Query{Viewer: &viewer})
		if err != nil {
			return err
		}
		named := listed(filter(seen.View.Cards(at.Seat, at.Zone), func(c souls.CardView) bool {
			return c.Card != "" && (there(c) || c.Place.Slot == 0)
		}), false)
		what := fmt.Sprintf("what seat %d sees at %v", viewer, at)
		switch {
		case slices.Contains(named, want):
			return nil
		case len(named) == 0:
			return unlike(what, cardOr(want, "hidden"), "hidden")
		}
		return unlike(what, cardOr(want, "hidden"), list(named))
	}
}
