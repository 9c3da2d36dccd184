package deckfile

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/english"
	"github.com/soulrules/souls/internal/text"
)

// codePattern matches a printed code, such as AB/W01-TE02SP. Its groups are the title
// (AB), the release (W01), the series (TE), the number (02) and the variant (SP).
// The "EN-" that English originals print before the release is no part of it.
var codePattern = regexp.MustCompile(`(?i)\b([a-z\d]+)/(?:EN-)?([a-z]+\d+)-((?:[a-z]+\d{4}-)?[a-z]*)(\d+)([a-z][a-z\d]*\+*)?`)

// A code is a printed code in its parts. All but the variant are in capitals.
type code struct{ set, series, number, variant string }

func parseCode(s string) (code, bool) {
	m := codePattern.FindStringSubmatch(s)
	if m == nil || m[0] != s {
		return code{}, false
	}
	return code{strings.ToUpper(m[1] + "/" + m[2]), strings.ToUpper(m[3]), m[4], m[5]}, true
}

// Codes finds cards by the codes that decks have for them.
type Codes struct {
	names english.Names
	// bySet has the IDs that have a slash, by what comes before their dash.
	bySet map[string][]souls.CardID
}

// NewCodes returns the index of some cards.
func NewCodes(names english.Names) Codes {
	c := Codes{names: names, bySet: map[string][]souls.CardID{}}
	for id := range names {
		if set, _, _ := strings.Cut(strings.Replace(string(id), "/EN-", "/", 1), "-"); strings.Contains(set, "/") {
			set = strings.ToUpper(set)
			c.bySet[set] = append(c.bySet[set], id)
		}
	}
	return c
}

// Find returns the card that a code stands for. A foil or a parallel means its
// base card. A Japanese code is refused, since its English twin may be another card.
func (c Codes) Find(typed string) (souls.CardID, error) {
	wanted, ok := parseCode(typed)
	if !ok {
		return "", text.Unknown("card", souls.CardID(typed), maps.Keys(c.names))
	}
	if len(c.bySet[wanted.set]) == 0 {
		return "", fmt.Errorf("unknown card %s: no card of the set %s is loaded", text.Quote(typed), text.Quote(wanted.set))
	}
	if id, err := c.printing(wanted); id != "" || err != nil {
		return id, err
	}
	wanted.series += "E"
	if twin, _ := c.printing(wanted); twin != "" {
		return "", fmt.Errorf("%s is a Japanese code; its English twin is likely %s (%s), so write that if it is the same card", text.Quote(typed), twin, c.names[twin])
	}
	return "", text.Unknown("card", souls.CardID(typed), slices.Values(c.bySet[wanted.set]))
}

// printing picks among the cards whose codes differ from one only in the variant.
// It returns no ID if there are none.
func (c Codes) printing(wanted code) (souls.CardID, error) {
	variants := map[souls.CardID]string{}
	for _, id := range c.bySet[wanted.set] {
		if !strings.Contains(string(id), wanted.number) {
			continue // which is much quicker than parsing it
		}
		if have, ok := parseCode(string(id)); ok && have.series == wanted.series && have.number == wanted.number {
			variants[id] = have.variant
		}
	}
	// The longest variant comes first, so that E01aSP means E01a before it means E01.
	ids := slices.SortedFunc(maps.Keys(variants), func(a, b souls.CardID) int {
		return cmp.Or(cmp.Compare(len(variants[b]), len(variants[a])), cmp.Compare(a, b))
	})
	if len(ids) == 0 {
		return "", nil
	}
	for _, id := range ids {
		if strings.HasPrefix(wanted.variant, variants[id]) || strings.EqualFold(wanted.variant, variants[id]) {
			return id, nil
		}
	}
	if i := slices.IndexFunc(ids, func(id souls.CardID) bool { return c.names[id] != c.names[ids[0]] }); i >= 0 {
		return "", fmt.Errorf("the code could be %s or %s; write it in full", ids[0], ids[i])
	}
	return ids[0], nil
}
