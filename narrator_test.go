package souls_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/battleofsouls"
	wisps "github.com/soulrules/souls/examples/wisps/duel"
	"github.com/soulrules/souls/internal/enginetest"
	"github.com/soulrules/souls/rng"
	"github.com/soulrules/souls/soulreaper"
)

func ExampleNarrator() {
	rules := soulreaper.Standard()
	drew := souls.Event{Kind: souls.Moved, Seat: 1, Card: "cinder-imp", To: souls.Place{Zone: soulreaper.ZoneDrawn}}
	for _, reader := range []souls.Reader{{}, {Names: []string{"Ann"}}, {You: 1}, {Language: "ja", Names: []string{"アン"}}} {
		narrator, err := souls.NewNarrator(rules, reader)
		if err != nil {
			panic(err)
		}
		fmt.Println(narrator.Narrate(drew))
	}
	// Output:
	// Seat 1 draws Cinder Imp.
	// Ann draws Cinder Imp.
	// You draw Cinder Imp.
	// アンは燃えさしのインプを引いた。
}

var drewImp = souls.Event{Kind: souls.Moved, Seat: 1, Card: "cinder-imp", To: souls.Place{Zone: soulreaper.ZoneDrawn}}

func narratorFor(t *testing.T, rules souls.Ruleset, reader souls.Reader, files ...string) *souls.Narrator {
	t.Helper()
	for _, file := range files {
		c, err := souls.ReadCatalogue([]byte(file))
		if err == nil {
			err = c.Check(rules)
		}
		if err != nil {
			t.Fatal(err)
		}
		reader.Catalogues = append(reader.Catalogues, c)
	}
	n, err := souls.NewNarrator(rules, reader)
	if err != nil {
		t.Fatal(err)
	}
	return n
}

func reads(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNamesStayText(t *testing.T) {
	for name, shown := range map[string]string{
		"{card} %s ${x} #": "{card} %s ${x} #",
		"<b>bob</b>":       "<b>bob</b>",
		"de Vries":         "de Vries",
		" Ann\nLee\t":      "Ann Lee",
		"\x1b[2J":          "\ufffd[2J",
		"\u202eAnn":        "Ann",
		"A\xffn":           "A\ufffdn",
		"  ":               "Seat 1",
	} {
		reads(t, narratorFor(t, soulreaper.Standard(), souls.Reader{Names: []string{name}}).Narrate(drewImp), shown+" draws Cinder Imp.")
	}
}

func TestABadReaderIsRefused(t *testing.T) {
	for says, reader := range map[string]souls.Reader{
		`in "fr"; there are en, ja`:      {Language: "fr"},
		"not a language tag":             {Language: "Japanese!"},
		"no game has more than 10 seats": {Names: make([]string, 11)},
		"that of seat 2 is longer":       {Names: []string{"", strings.Repeat("あ", 101)}},
	} {
		if _, err := souls.NewNarrator(soulreaper.Standard(), reader); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want an error with %q", err, says)
		}
	}
}

func TestTheNearestLanguageIsSpoken(t *testing.T) {
	for asked, want := range map[string]string{"": "en", "en-GB": "en", "ja-JP": "ja", "JA": "ja", "ja_JP": "ja"} {
		reads(t, narratorFor(t, soulreaper.Standard(), souls.Reader{Language: asked}).Language().Tag, want)
	}
}

const russian = `{"format": 1, "ruleset": "soulreaper", "language": "ru",
	"messages": {
		"event.drew": "{Seat} {seat|берёт|берёте} {card}.",
		"part.souls": {"one": "{n} душа", "few": "{n} души", "other": "{n} душ"}},
	"terms": {"Zone.Deck": "колода"},
	"cards": {"cinder-imp": {"name": "Бес"}}}`

func TestAUsersCatalogueFallsBackOnEnglish(t *testing.T) {
	rules := soulreaper.Standard()
	n := narratorFor(t, rules, souls.Reader{Language: "ru", Names: []string{"Аня"}}, russian)
	reads(t, n.Narrate(drewImp), "Аня берёт Бес.")
	reads(t, n.Narrate(souls.Event{Kind: soulreaper.Retreated, Seat: 1}), "Аня retreats.")
	reads(t, n.Terms()["zone.deck"], "колода")
	imp := n.Card(souls.Card{ID: "cinder-imp", Name: "Cinder Imp", Text: "Yields Pyre Aura."})
	reads(t, imp.Name+" "+imp.Text, "Бес Yields Pyre Aura.")
	for count, want := range map[int]string{1: "1 душа", 3: "3 души", 5: "5 душ", 11: "11 душ", 21: "21 душа"} {
		reads(t, n.Text(souls.Message{Key: "part.souls", Args: map[string]souls.Arg{"n": {Type: souls.ArgNumber, Number: count}}}), want)
	}
	for key, want := range map[string]bool{
		"event.retreated": true, "event.won": true, "zone.discard": true, "rule.win": true, "text.cinder-imp": true,
		"event.drew": false, "zone.deck": false, "name.cinder-imp": false,
	} {
		if got := slices.Contains(n.Missing(), key); got != want {
			t.Errorf("%s is listed as missing: %t", key, got)
		}
	}
}

func TestTheLastCatalogueComesFirst(t *testing.T) {
	drew := func(verb string) string {
		return `{"format": 1, "ruleset": "soulreaper", "language": "en", "messages": {"event.drew": "{Seat} ` + verb + ` {card}."}}`
	}
	reads(t, narratorFor(t, soulreaper.Standard(), souls.Reader{}, drew("finds"), drew("meets")).Narrate(drewImp), "Seat 1 meets Cinder Imp.")
}

func TestAUsersCardDoesNotTakeAStartersTranslation(t *testing.T) {
	rules := enginetest.With(t, soulreaper.Standard(), souls.Setup{
		Cards: []byte(`{"cards": [{"id": "cinder-imp", "name": "Ash Cat", "type": "monster", "souls": 2, "attack": 1}]}`),
	})
	reads(t, narratorFor(t, rules, souls.Reader{Language: "ja"}).Narrate(drewImp), "プレイヤー1はAsh Catを引いた。")
}

func TestABadCatalogueSaysWhatIsWrong(t *testing.T) {
	for says, rest := range map[string]string{
		`"event.drew"`:             `"messages": {"event.drews": "x"}`,
		`unknown argument "carte"`: `"messages": {"event.drew": "{carte}"}`,
		"has a brace":              `"messages": {"event.drew": "{card"}`,
		"more than 2 times":        `"messages": {"event.drew": "{card}{card}{card}"}`,
		`the plural form "other"`:  `"messages": {"part.souls": {"one": "x"}}`,
		`"several"`:                `"messages": {"part.souls": {"several": "x", "other": "y"}}`,
		"plural forms":             `"messages": {"event.drew": 3}`,
		"control character":        `"cards": {"imp": {"name": "\u001b[2J"}}`,
		"longer than the limit":    `"terms": {"zone.deck": "` + strings.Repeat("x", 8001) + `"}`,
		"it is for \"codex\"":      `"ruleset": "codex"`,
	} {
		c, err := souls.ReadCatalogue([]byte(`{"format": 1, "language": "fr", ` + rest + `}`))
		if err == nil {
			err = c.Check(soulreaper.Standard())
		}
		if !errors.As(err, new(*souls.InputError)) || !strings.Contains(err.Error(), says) {
			t.Errorf("got %.200v, want an InputError with %s", err, says)
		}
	}
}

func TestACatalogueOpensAsEditorsSaveIt(t *testing.T) {
	windows := "\ufeff" + strings.ReplaceAll(russian, "\n", "\r\n")
	utf16 := []byte{}
	for _, r := range windows {
		utf16 = append(utf16, byte(r), byte(r>>8))
	}
	for _, file := range []string{windows, string(utf16)} {
		reads(t, narratorFor(t, soulreaper.Standard(), souls.Reader{Language: "ru"}, file).Narrate(drewImp), "Seat 1 берёт Бес.")
	}
}

func TestOutcomeSaysWhoAndWhy(t *testing.T) {
	rules := enginetest.With(t, soulreaper.Standard(), souls.Setup{Seats: 3})
	match := souls.NewMatch(rules, rng.SeedOf(1))
	outcome := func(seat souls.Seat) string {
		return narratorFor(t, rules, souls.Reader{Names: []string{"Ann", "Bob", "Cy"}, You: seat}).Snapshot(match, seat).Outcome
	}
	if err := match.Apply(0, souls.Action{Seat: 2, Verb: souls.Concede}); err != nil {
		t.Fatal(err)
	}
	reads(t, outcome(1), "")
	reads(t, outcome(2), "You concede. The game goes on without you.")
	if err := match.Forfeit(match.Step()); err != nil {
		t.Fatal(err)
	}
	reads(t, outcome(3), "Ann has run out of time, and is out. You win.")
	reads(t, match.Snapshot(0).Outcome, "Seat 1 has run out of time, and is out. Seat 3 wins.")
	reads(t, match.Log(0, match.Step()-1).Entries[0].Text, "Seat 1 has run out of time, and is out.")
}

func TestOutcomeGivesTheReasonThatTheLogLeavesOut(t *testing.T) {
	for rules, ends := range map[souls.Ruleset][]string{
		soulreaper.Standard():    {"has no Souls left, and is out. Seat", "paid its last Soul, and is out. Seat"},
		battleofsouls.Standard(): {"has reached 16000 SP. Seat", "has no card to draw, and is out. Seat"},
	} {
		match := souls.NewMatch(rules, rng.SeedOf(1))
		for _, a := range enginetest.PlayOut(t, rules.New(rng.SeedOf(1), nil), rng.New(rng.SeedOf(1)), nil) {
			if err := match.Apply(match.Step(), a); err != nil {
				t.Fatal(err)
			}
		}
		got := match.Snapshot(1).Outcome
		if !slices.ContainsFunc(ends, func(end string) bool { return strings.Contains(got, end) }) {
			t.Errorf("%s ends with %q", rules.Name(), got)
		}
	}
}

func TestARulesetWithNoCataloguesKeepsItsEnglish(t *testing.T) {
	rules := wisps.Standard()
	match := souls.NewMatch(rules, rng.SeedOf(1))
	n := narratorFor(t, rules, souls.Reader{Language: "ja", Names: []string{"Ann"}, Messages: true})
	reads(t, n.Snapshot(match, 1).Prompt.Text, "Send a wisp, or end your turn.")
	if err := match.Apply(0, souls.Action{Seat: 2, Verb: souls.Concede}); err != nil {
		t.Fatal(err)
	}
	reads(t, n.Log(match, 1, 1).Entries[0].Text, "Seat 2 is out.")
	reads(t, match.Snapshot(1).Outcome, "Seat 2 is out. The game is over, and seat 1 wins.")
}

func TestAMessageThatHoldsItselfEnds(t *testing.T) {
	m := &souls.Message{Key: "event.text"}
	m.Args = map[string]souls.Arg{"text": {Type: souls.ArgMessage, Message: m}}
	reads(t, narratorFor(t, soulreaper.Standard(), souls.Reader{}).Text(*m), "")
}

// BenchmarkNarrate tells one event an operation, from a random game.
func BenchmarkNarrate(b *testing.B) {
	rules := battleofsouls.Standard()
	var log []souls.Event
	enginetest.PlayOut(b, rules.New(rng.SeedOf(1), &log), rng.New(rng.SeedOf(1)), &log)
	for name, reader := range map[string]souls.Reader{"en": {}, "ja": {Language: "ja", Names: []string{"Ann", "Bob"}}} {
		b.Run(name, func(b *testing.B) {
			n, err := souls.NewNarrator(rules, reader)
			if err != nil {
				b.Fatal(err)
			}
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				n.Narrate(log[i%len(log)])
			}
		})
	}
}
