package database

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// Each case lists only how it differs from one of these, and item puts the two together.
const (
	aCharacter = `"code": "ZZ/W00-E001", "name": "Lamplighter", "type": "Character", "color": "RED", "rarity": "C",
		"level": "1", "cost": "0", "power": "4500", "soul": 1, "trigger": [], "attributes": ["-"], "ability": ["-"]`
	aClimax = aCharacter + `, "type": "Climax", "level": "-", "cost": "-", "power": "-", "soul": 0,
		"trigger": ["SOUL", "SOUL"], "ability": ["Shine."]`
	anEvent = aClimax + `, "type": "Event", "level": "1", "cost": "1", "trigger": []`
)

// item returns fields as an object, in which later ones have replaced earlier ones.
func item(t *testing.T, fields string) string {
	t.Helper()
	var last map[string]json.RawMessage
	if err := json.Unmarshal([]byte("{"+fields+"}"), &last); err != nil {
		t.Fatal(err)
	}
	object, _ := json.Marshal(last)
	return string(object)
}

func readOne(t *testing.T, fields string) Card {
	t.Helper()
	cards, fault := Read([]byte("[" + item(t, fields) + "]"))
	if fault != nil || len(cards) != 1 {
		t.Fatalf("%s: got %v, %v", fields, cards, fault)
	}
	return cards[0]
}

func TestQuirksAreReadPast(t *testing.T) {
	reminder := func(triggers, words string) string {
		return fmt.Sprintf(`%s, "trigger": [%s], "ability": ["(: When this card triggers, %s)"]`, aClimax, triggers, words)
	}
	for _, c := range []struct {
		fields string
		got    func(Card) string
		want   string
	}{
		{aCharacter, func(c Card) string { return fmt.Sprint(c) }, "{ZZ/W00-E001 Lamplighter character red 1 0 4500 1 [] []  }"},
		{aClimax + `, "level": "CX", "attributes": ["Night"]`, func(c Card) string { return fmt.Sprint(c) }, "{ZZ/W00-E001 Lamplighter climax red 0 0 0 0 [] [soul soul] Shine. }"},
		{aClimax + `, "level": "4"`, func(c Card) string { return fmt.Sprint(c.Level) }, "0"},
		{aCharacter + `, "level": 3, "cost": "２", "soul": "0", "color": "Blue"`, func(c Card) string { return fmt.Sprint(c.Level, c.Cost, c.Soul, c.Colour) }, "3 2 0blue"},
		{aCharacter + `, "level": 2.0, "power": 4.5e3`, func(c Card) string { return fmt.Sprint(c.Level, c.Power) }, "2 4500"},
		{aCharacter + `, "code": " ZZ/W00-E001 ", "name": " Lamp\nlighter\u200b,\u00a0 Wick"`, func(c Card) string { return c.Code + c.Name }, "ZZ/W00-E001Lamp lighter, Wick"},
		{aCharacter + `, "ability": ["One\ntwo.", "", "0", "（バニラ）", "―", null, "Three\u001b."]`, textOf, "One two.\nThree\ufffd."},
		{aCharacter + `, "attributes": [" Night・Lamp ", "-・-", "0", "－"]`, traitsText, "Night|Lamp"},
		{aCharacter + `, "attributes": ["-th Watch", "Bell at 9:--", "Half-Lit -Wick-"]`, traitsText, "0th Watch|Bell at 9:00|Half-Lit -Wick-"},
		{aCharacter + `, "attributes": ["Night", "Lamp", "Night, Lamp", "Night, Again"]`, traitsText, "Night|Lamp|Night|Lamp|Night, Again"},
		{aClimax + `, "trigger": ["COME BACK"]`, iconsText, "comeback"},
		{reminder(``, "you may draw a card"), iconsText, "draw"},
		{reminder(``, "you may take a climax from your waiting room to your hand"), iconsText, "soul gate"},
		{reminder(`"SOUL"`, "send an opponent’s character to hand"), iconsText, "soul return"},
		{reminder(`"BLUE", "GATE"`, "you may take a climax from your waiting room to your hand"), iconsText, "soul gate"},
		{reminder(`"SOUL", "DRAW"`, "you may draw a card"), iconsText, "soul draw"},
	} {
		if card := readOne(t, c.fields); c.got(card) != c.want || card.Damage != "" {
			t.Errorf("%s\n\tgives %q and the damage %q, want %q", c.fields, c.got(card), card.Damage, c.want)
		}
	}
}

func textOf(c Card) string     { return c.Text }
func traitsText(c Card) string { return strings.Join(c.Traits, "|") }
func iconsText(c Card) string  { return strings.Join(c.Icons, " ") }

func TestDamageIsNotGuessedPast(t *testing.T) {
	const draws = `, "ability": ["(When this card triggers, you may draw a card)"]`
	for fields, want := range map[string]string{
		aCharacter + `, "trigger": ["BLUE"]`:                       `its trigger is "BLUE"`,
		aCharacter + `, "trigger": "SOUL"`:                         "its trigger is not a list",
		aCharacter + `, "power": "45--"`:                           `its power is "45--"`,
		aCharacter + `, "power": 4500.5`:                           `its power is "4500.5"`,
		aCharacter + `, "power": ""`:                               `its power is ""`,
		aCharacter + `, "level": "-"`:                              `its level is "-"`,
		aCharacter + `, "level": "4"`:                              `its level is "4"`,
		aCharacter + `, "color": "PURPLE"`:                         `its colour is "PURPLE"`,
		aCharacter + `, "type": "Event"`:                           "its type is event, but",
		aCharacter + `, "type": "Spell"`:                           `its type is "Spell"`,
		aCharacter + `, "name": null`:                              "it has no name",
		aCharacter + `, "name": "` + strings.Repeat("é", 51) + `"`: "its name is longer",
		aClimax + `, "type": "Character"`:                          "its type is character, but",
		anEvent + `, "type": "Climax"`:                             "its type is climax, but",
		anEvent + `, "ability": ["-"]`:                             "it has no text",
		aClimax + `, "trigger": []`:                                "its trigger is missing",
		aClimax + `, "trigger": ["SOUL"]`:                          "its trigger is missing",
		aClimax + `, "trigger": ["TREASURE", "TREASURE"]`:          "too many triggers",
		aClimax + `, "trigger": ["LANTERN"]` + draws:               `its trigger is "LANTERN"`,
		aClimax + `, "trigger": ["POOL"]` + draws:                  "its reminder text is for draw",
	} {
		if got := readOne(t, fields).Damage; !strings.Contains(got, want) {
			t.Errorf("%s\n\thas the damage %q, want %q", fields, got, want)
		}
	}
}

func TestAFieldThatComesTwice(t *testing.T) {
	for _, again := range []string{`"ability": ["Fly."]`, `"Ability": []`} {
		cards, fault := Read([]byte("[{" + aCharacter + ", " + again + "}]"))
		if fault != nil || !strings.Contains(cards[0].Damage, "its ability is given twice") {
			t.Errorf("%s: got %v, %v", again, cards, fault)
		}
	}
}

func TestACodeThatComesTwice(t *testing.T) {
	same, _ := Read([]byte("[{" + aCharacter + "}, {" + aCharacter + "}]"))
	if diff := cmp.Diff([]Card{readOne(t, aCharacter)}, same); diff != "" {
		t.Error(diff)
	}
	differing, _ := Read([]byte("[{" + aCharacter + "}, " + item(t, anEvent) + "]"))
	if len(differing) != 1 || !strings.Contains(differing[0].Damage, "two different cards") {
		t.Errorf("got %v", differing)
	}
}

func TestFilesThatAreNotTheDatabase(t *testing.T) {
	for file, want := range map[string]string{
		`[{"id": "rat"}]`:           "item 1 has no code",
		`[3]`:                       "item 1 has no code",
		"[{" + aCharacter + "}":     "ends too early",
		"[{" + aCharacter:           "ends too early",
		"[{" + aCharacter + "}, {]": "invalid character",
		`[] []`:                     "more text after",
		"[" + strings.Repeat(`{"code": "a"},`, 100_001): "limit of 100000 cards",
	} {
		if _, fault := Read([]byte(file)); fault == nil || !strings.Contains(fault.Err.Error(), want) {
			t.Errorf("%.60s: got %v, want %q", file, fault, want)
		}
	}
}
