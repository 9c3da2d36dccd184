package protocol_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat"
	"github.com/soulrules/souls/protocol"
)

func TestADatabaseIsSentOnceAndNotSentBack(t *testing.T) {
	judge := protocol.NewServer(protocol.Limits{}, combat.Standard()).Judge()
	const sets, inEach = 2, 20
	for set := range sets {
		var records []string
		for n := range inEach {
			records = append(records, fmt.Sprintf(`{"code": "ZZ/W0%d-E%03d", "name": "Moth %[1]d.%d", "type": "Character", "color": "RED",
				"level": "0", "cost": "0", "power": "500", "soul": 1}`, set, n))
		}
		call[protocol.Summary](t, judge, "offer", `{"ruleset": "combat", "setup": {"cards": [`+strings.Join(records, ",")+`]}}`)
	}
	var list string
	for n := range 25 {
		list += fmt.Sprintf(`2 ZZ/W0%d-E%03d\n`, n%sets, n/sets)
	}
	seated := `"ruleset": "combat", "setup": {"decks": [{"list": "` + list + `"}]}`
	call[protocol.MatchResult](t, judge, "start", "{"+seated+"}")

	for params, want := range map[string]int{
		`{"match": "m1"}`:                     len(combat.Standard().Cards()) + sets*inEach,
		`{"match": "m1", "reachable": true}`:  25,
		"{" + seated + `, "reachable": true}`: 25,
	} {
		if got := len(call[protocol.RulesetResult](t, judge, "ruleset", params).Cards); got != want {
			t.Errorf("%.40s: got %d cards, want %d", params, got, want)
		}
		narrowed := must(combat.Standard().With(call[souls.Setup](t, judge, "setup", params)))
		if got := len(narrowed.Cards()); got != want {
			t.Errorf("%.40s: the setup has %d cards, want %d", params, got, want)
		}
	}
}
