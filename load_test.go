package souls_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/battleofsouls"
	"github.com/soulrules/souls/codex"
	"github.com/soulrules/souls/combat"
	"github.com/soulrules/souls/internal/enginetest"
	"github.com/soulrules/souls/rng"
	"github.com/soulrules/souls/soulreaper"
)

func allRulesets() []souls.Ruleset {
	return []souls.Ruleset{soulreaper.Standard(), battleofsouls.Standard(), codex.Standard(), combat.Standard()}
}

// randomMatch plays a seeded game at random, for so many moves or to its end.
func randomMatch(t testing.TB, rules souls.Ruleset, moves int) *souls.Match {
	match := souls.NewMatch(rules, rng.SeedOf(1))
	actions := enginetest.PlayOut(t, rules.New(rng.SeedOf(1), nil), rng.New(rng.SeedOf(1)), nil)
	play(t, match, actions[:min(moves, len(actions))]...)
	return match
}

func TestAnOptionThatASaveLacksIsNotTheHosts(t *testing.T) {
	for _, rules := range append(allRulesets(), enginetest.RedealingEachTurn(combat.Standard())) {
		options := `{"first-seat": 2}`
		if rules.Name() == "combat" {
			options = `{"first-seat": 2, "blank-refused": true}` // which is never written while it is false
		}
		host := enginetest.With(t, rules, souls.Setup{Options: []byte(options)})
		match, err := souls.Load(strings.NewReader(edit(t, saveOf(t, randomMatch(t, rules, 5)), `"first-seat":1,`, "")), host)
		must(t, err)
		if diff := cmp.Diff(string(rules.Setup().Options), string(match.Ruleset().Setup().Options)); diff != "" {
			t.Errorf("%s (-played with +loaded with):\n%s", rules.Name(), diff)
		}
	}
}

func TestACardThatIsNowRefusedMattersOnlyIfItIsInReach(t *testing.T) {
	for _, rules := range allRulesets() {
		played := randomMatch(t, rules, 30)
		save := saveOf(t, played)
		for _, card := range []string{`{"id":"relic","type":"artefact"}`, `{"id":"relic","dropped-field":1}`} {
			old := edit(t, save, `"cards":[`, `"cards":[`+card+`,`)
			old = edit(t, old, `"decks":[`, `"decks":[{"name":"Attic","cards":{"relic":3}},`)
			match, err := souls.Load(strings.NewReader(old), rules)
			if err != nil {
				t.Fatalf("%s, with %s: %v", rules.Name(), card, err)
			}
			if diff := cmp.Diff(played.JudgeSnapshot(), match.JudgeSnapshot()) + cmp.Diff(old, saveOf(t, match)); diff != "" {
				t.Errorf("%s did not open whole:\n%s", rules.Name(), diff)
			}
		}

		inPlay := played.JudgeSnapshot().View.Cards(1, "deck")[0].Card
		id := fmt.Sprintf(`{"id":%q,`, inPlay)
		_, err := souls.Load(strings.NewReader(edit(t, save, id, id+`"dropped-field":1,`)), rules)
		if err == nil || !strings.Contains(err.Error(), string(inPlay)) {
			t.Errorf("%s: got %v, want a fault in %s", rules.Name(), err, inPlay)
		}
	}
}

func TestACardThatOnlyThePositionNamesIsInReach(t *testing.T) {
	_, err := load(edit(t, saved(t), `"cards":[`, `"cards":[{"id":"relic","type":"artefact"},`))
	must(t, err)
}

// The save stands at a point that today's rules pass without asking.
func TestTheLogTellsWhatTodaysRulesDoAtASavedPosition(t *testing.T) {
	rules := combat.Standard()
	record, err := randomMatch(t, rules, 0).Record()
	must(t, err)
	record.Revision, record.Position = 0, []byte(`{"phase": "draw", "turn": 3, "seats": [{"deck": ["dredge", "dredge"]}]}`)
	save, err := json.Marshal(record)
	must(t, err)
	match, err := souls.Load(bytes.NewReader(save), rules)
	must(t, err)
	if told := match.JudgeLog(0).Entries[len(record.Opening):]; len(told) != 1 || told[0].Event.To.Zone != combat.ZoneHand {
		t.Errorf("the log goes on with %v, want the draw", told)
	}
}
