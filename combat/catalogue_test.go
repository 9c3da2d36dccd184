package combat_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat"
	"github.com/soulrules/souls/conformance"
	"github.com/soulrules/souls/internal/enginetest"
	"github.com/soulrules/souls/rng"
)

// Three of databaseFile's cards are refused.
const (
	hummer      = "ZZ/W00-E021"
	whistler    = "ZZ/W00-E022"
	blueTrigger = "ZZ/W00-E023"
)

// databaseFile has, in the database's form, the plain cards ZZ/W00-E001 to E020 and the refused ones.
func databaseFile() []byte {
	var records []string
	add := func(code, name, more string) {
		records = append(records, fmt.Sprintf(`{"code": %q, "name": %q, "type": "Character", "color": "RED",
			"level": "0", "cost": "0", "power": "1500", "soul": 1%s}`, code, name, more))
	}
	for n := 1; n <= 18; n++ {
		add(fmt.Sprintf("ZZ/W00-E%03d", n), fmt.Sprint("Moth ", n), "")
	}
	add("ZZ/W00-E019", `"Lit" Wick`, "")
	add("ZZ/W00-E020", `“Lit” Wick`, "")
	add(hummer, "Hummer", `, "ability": ["【CONT】 This card hums."]`)
	add(whistler, "Whistler", `, "ability": ["【CONT】 This card whistles."]`)
	add(blueTrigger, "Smudge", `, "trigger": ["BLUE"]`)
	return []byte("[" + strings.Join(records, ",") + "]")
}

func withDatabase(t *testing.T) souls.Ruleset {
	t.Helper()
	return enginetest.With(t, combat.Standard(), souls.Setup{Cards: databaseFile()})
}

// deckOf returns a deck of one copy of each code, filled up with plain cards.
func deckOf(codes ...string) []souls.DeckList {
	for i := 0; len(codes) < 50; i++ {
		codes = append(codes, fmt.Sprintf("ZZ/W00-E%03d", 1+i/4))
	}
	return []souls.DeckList{{Name: "mine", List: strings.Join(codes, "\n")}}
}

func faceOf(t *testing.T, rules souls.Ruleset, id souls.CardID) souls.Card {
	t.Helper()
	cards := rules.Cards()
	i := slices.IndexFunc(cards, func(c souls.Card) bool { return c.ID == id })
	if i < 0 {
		t.Fatal("there is no", id)
	}
	return cards[i]
}

func TestRefusedCardsStopOnlyWhatHoldsThem(t *testing.T) {
	rules := withDatabase(t)
	enginetest.With(t, rules, souls.Setup{Decks: deckOf()})

	_, ofDeck := rules.With(souls.Setup{Decks: deckOf(hummer, whistler, blueTrigger)})
	_, ofPosition := rules.Restore(fmt.Appendf(nil, `{"seats": [{"hand": [%q, %q]}, {"stock": [%q]}]}`, hummer, whistler, blueTrigger), rng.SeedOf(1), nil)
	for input, err := range map[string]error{"a deck": ofDeck, "a position": ofPosition} {
		for _, want := range []string{hummer, "hums", whistler, "whistles", blueTrigger, `its trigger is "BLUE"`} {
			expectFault(t, input, err, want)
		}
		if broken, ok := errors.AsType[*souls.RuleError](err); !ok || broken.Rule != combat.RuleDeckPlayable {
			t.Errorf("%s is refused by %v", input, broken)
		}
	}
}

func TestBlankedCardsSaySo(t *testing.T) {
	rules := enginetest.With(t, withDatabase(t), souls.Setup{Decks: deckOf(hummer, blueTrigger), Options: []byte(`{"blank-refused": true}`)})
	for _, id := range []souls.CardID{hummer, blueTrigger} {
		if face := faceOf(t, rules, id); !strings.HasPrefix(face.Text, "This card plays with no abilities") || face.Stats[combat.StatPower] != 1500 {
			t.Errorf("got %+v", face)
		}
	}
	enginetest.Check(t, rules, conformance.Games(1))
}

func TestASetOfOnesOwnMendsTheDatabase(t *testing.T) {
	rules := withDatabase(t)
	mend := fmt.Appendf(nil, `{"cards": [{"id": %q, "name": "Mended", "type": "character", "power": 2000, "icons": ["soul"]}]}`, blueTrigger)
	mended := enginetest.With(t, rules, souls.Setup{Cards: mend, Decks: deckOf(blueTrigger + "SP")})
	if before, after := faceOf(t, rules, blueTrigger).Name, faceOf(t, mended, blueTrigger).Name; before != "Smudge" || after != "Mended" || len(mended.Cards()) != len(rules.Cards()) {
		t.Errorf("the card was %s, and is %s", before, after)
	}
}

func TestTheKindOfQuotesMakesNoOtherName(t *testing.T) {
	_, err := withDatabase(t).With(souls.Setup{Decks: deckOf("ZZ/W00-E019", "ZZ/W00-E019", "ZZ/W00-E019", "ZZ/W00-E020", "ZZ/W00-E020")})
	expectFault(t, "five of a name", err, "it has 5 of")
}

func TestBadTextIsAFault(t *testing.T) {
	for fields, want := range map[string]string{
		`"text": "\u001b"`: "control character",
		`"damage": "a\nb"`: "control character",
		`"text": "` + strings.Repeat("a", 4001) + `"`:      "limit of 4000 bytes",
		`"text": "a", "effects": [{"do": "draw", "n": 1}]`: "no abilities, effects or counter",
	} {
		_, err := combat.Standard().With(souls.Setup{Cards: fmt.Appendf(nil, `{"cards": [{"id": "bad", "type": "event", %s}]}`, fields)})
		expectFault(t, fields[:10], err, want)
	}
}

// saveAndLoad returns the save, and the match that the starter ruleset opens from it.
func saveAndLoad(t *testing.T, match *souls.Match) (string, *souls.Match) {
	t.Helper()
	var save bytes.Buffer
	if err := match.Save(&save); err != nil {
		t.Fatal(err)
	}
	loaded, err := souls.Load(bytes.NewReader(save.Bytes()), combat.Standard())
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(match.JudgeLog(0), loaded.JudgeLog(0)); diff != "" {
		t.Errorf("the loaded match has another log:\n%s", diff)
	}
	return save.String(), loaded
}

func TestASaveHoldsOnlyTheCardsInReach(t *testing.T) {
	rules := enginetest.With(t, withDatabase(t), souls.Setup{Decks: deckOf()})
	const extra = "ZZ/W00-E018"
	atPosition, err := souls.NewMatchAt(rules, fmt.Appendf(nil, `{"seats": [{}, {"hand": [%q]}]}`, extra), rng.SeedOf(1))
	if err != nil {
		t.Fatal(err)
	}
	for cards, match := range map[int]*souls.Match{13: souls.NewMatch(rules, rng.SeedOf(1)), 14: atPosition} {
		game, err := match.GameAt(0)
		if err != nil {
			t.Fatal(err)
		}
		for _, a := range enginetest.PlayOut(t, game, rng.New(rng.SeedOf(1)), nil)[:60] {
			if err := match.Apply(match.Step(), a); err != nil {
				t.Fatal(err)
			}
		}
		save, loaded := saveAndLoad(t, match)
		if got := len(loaded.Ruleset().Cards()); got != cards || strings.Contains(save, hummer) {
			t.Errorf("the save has %d cards, want %d", got, cards)
		}
	}
	if got, all := len(atPosition.Cards()), len(rules.Cards()); got != all {
		t.Errorf("a match at a position lists %d of %d cards, which tells what is hidden", got, all)
	}
}

func TestASmallSetIsSavedWhole(t *testing.T) {
	rules := rulesWith(t, nil)
	_, loaded := saveAndLoad(t, souls.NewMatch(rules, rng.SeedOf(1)))
	if diff := cmp.Diff(rules.Setup(), loaded.Ruleset().Setup()); diff != "" {
		t.Error(diff)
	}
}

func TestClonesBetweenNumberings(t *testing.T) {
	rules := withDatabase(t)
	games := []souls.Game{
		rules.New(rng.SeedOf(1), nil),
		restore(t, rules, `{"seats": [{"hand": ["ZZ/W00-E001"], "stage": ["ZZ/W00-E002"]}]}`),
		enginetest.With(t, rules, souls.Setup{Decks: deckOf()}).New(rng.SeedOf(1), nil),
	}
	logOf := func(g souls.Game) (log []souls.Event) {
		enginetest.PlayOut(t, g, rng.New(rng.SeedOf(1)), &log)
		return log
	}
	for i, game := range games {
		for j, other := range games {
			if !slices.Equal(logOf(game.Clone(nil)), logOf(game.Clone(other.Clone(nil)))) {
				t.Errorf("game %d plays differently in the memory of game %d", i, j)
			}
		}
	}
}

func TestAHundredThousandCards(t *testing.T) {
	set := func(from, to int) []byte {
		var cards []combat.Card
		for n := from; n < to; n++ {
			cards = append(cards, combat.Card{ID: souls.CardID(fmt.Sprint("a", n)), Type: combat.TypeCharacter, Power: 1 + n})
		}
		file, _ := json.Marshal(map[string][]combat.Card{"cards": cards})
		return file
	}
	standard := combat.Standard()
	rules := enginetest.With(t, standard, souls.Setup{Cards: set(len(standard.Cards()), 100_000)})
	if got, _ := restore(t, rules, `{"seats": [{"stage": ["a99999"]}]}`).Character(1, 1); got.Power != 100_000 {
		t.Errorf("got %+v", got)
	}
	if _, loaded := saveAndLoad(t, souls.NewMatch(rules, rng.SeedOf(1))); len(loaded.Ruleset().Cards()) > 100 {
		t.Errorf("a save holds %d cards", len(loaded.Ruleset().Cards()))
	}
	_, err := rules.With(souls.Setup{Cards: set(0, 1)})
	expectFault(t, "one more", err, "the limit is 100000")

	var hand []string
	for n := range 5000 {
		hand = append(hand, fmt.Sprintf(`"a%d"`, 1000+n))
	}
	_, err = rules.Restore([]byte(`{"seats": [{"hand": [`+strings.Join(hand, ",")+`]}]}`), rng.SeedOf(1), nil)
	expectFault(t, "a hand of 5,000", err, "limit of 200")
}

func TestARefreshIsToldInOneLine(t *testing.T) {
	position := `{"phase": "draw", "seats": [{"deck": ["one"], "waiting-room": [` + strings.Repeat(`"blank", `, 39) + `"blank"]}]}`
	match, err := souls.NewMatchAt(rulesWith(t, nil), []byte(position), rng.SeedOf(1))
	if err != nil {
		t.Fatal(err)
	}
	var told []string
	for _, entry := range match.Log(2, 0).Entries {
		if entry.Event.Rule == combat.RuleRefresh && entry.Text != "" {
			told = append(told, entry.Text)
		}
	}
	want := []string{
		"Seat 1's deck is empty, and is refreshed with the 40 cards in the waiting room.",
		"Seat 1 puts blank in the clock for the refresh.",
	}
	if diff := cmp.Diff(want, told); diff != "" {
		t.Error(diff)
	}
}

// FuzzDatabase holds that no record is a fault in a card, which would stop them all from loading.
func FuzzDatabase(f *testing.F) {
	f.Add([]byte(`{"code": "ZZ/W00-E001", "name": "Moth", "type": "Character", "color": "RED", "level": "0", "cost": "0", "power": "1", "soul": 1, "attributes": ["a・b"]}`))
	f.Add([]byte(`{"code": "ZZ/W00-E002", "type": "Climax", "level": "2", "soul": 2, "trigger": ["BLUE", "GATE", "SOUL"], "ability": ["When this card triggers, you may draw"]}`))
	f.Add([]byte(`{"code": 7, "type": "Event", "power": "9", "attributes": {}, "ability": [[]]}`))
	rules := combat.Standard()
	f.Fuzz(func(t *testing.T, record []byte) {
		_, err := rules.With(souls.Setup{Cards: slices.Concat([]byte("["), record, []byte("]"))})
		if fault, ok := errors.AsType[*souls.InputError](err); ok && fault.Card != "" && fault.File == "card set" {
			t.Error(err)
		}
	})
}
