package deckfile

import (
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/english"
	"github.com/soulrules/souls/internal/setup"
)

var names = english.Names{
	"ZZ/W00-E001": "Lamplighter", "ZZ/W00-TE02": `"9 Bells" Ringer, Awake`, "ZZ/W00-PE03S": "Moth", "own": "My Own",
	"ZZ/W00-E004": "Wick", "ZZ/W00-E004a": "Wick", "ZZ/W00-E005a": "Dusk", "ZZ/W00-E005b": "Dawn", "Yy/WX00-001": "Ferry",
}

func readDeck(file string) (setup.ReadDeck, error) {
	var labels []setup.Label
	for id, name := range names {
		labels = append(labels, setup.Label{ID: id, Name: name})
	}
	f := setup.NewFaults()
	deck := Read(f, file, sync.OnceValue(func() setup.NameIndex { return setup.NewNameIndex(labels) }), NewCodes(names).Find)
	return deck, f.Err()
}

func read(file string) (map[souls.CardID]int, error) {
	deck, err := readDeck(file)
	return deck.Cards, err
}

// forms each have two of one card and one of another.
func forms() map[string]string {
	return map[string]string{
		"a code for each copy": "ZZ/W00-E001\nZZ/W00-TE02 TD\nZZ/W00-E001 RR\n",
		"count, code, name":    "1ABCD\n2 ZZ/W00-E001 Lamplighter\n1 ZZ/W00-TE02 “9 Bells” Ringer, Awake",
		"count last":           "My deck\n\nZZ/W00-E001 x2\nZZ/W00-TE02: 1",
		"count after the name": "ZZ/W00-E001 Lamplighter x2\nZZ/W00-TE02,Ringer,1",
		"code after the name":  "2x Lamplighter (ZZ/W00-E001)\nRinger [ZZ/W00-TE02]",
		"retyped":              "\ufeff２\u00a0zz/w00–e001\r\n# ZZ/W00-E004\r\n1 ZZ/W00-TE02 // or ZZ/W00-E004\r\n",
		"foils":                "1 ZZ/W00-E001SP\n1 ZZ/W00-E001SSP+\n1 ZZ/W00-TE02R",
		"with a name":          "1 Lamplighter\n1 ZZ/W00-TE02\nlamplighter",
		"only names":           "2 Lamplighter\n\"9 Bells\" Ringer, Awake",
		"headings":             "Characters\nZZ/W00-E001\t2\tLamplighter\n\nClimaxes (1)\nZZ/W00-TE02\t1\t9 Bells\nTotal: 3",
		"CSV":                  "Code,Quantity,Name\nZZ/W00-E001,2,Lamplighter\nZZ/W00-TE02,1,\"\"\"9 Bells\"\" Ringer, Awake\"",
		"CSV with no header":   "\"ZZ/W00-E001\";\"2\";\"Lamplighter\"\n\"ZZ/W00-TE02\";\"1\"\n;;",
		"other columns":        "Level;Code;Cost;Qty\n3;ZZ/W00-E001;0;2\n0;ZZ/W00-TE02;4;1,0",
		"Blake":                "# Deck\nName: 4 ZZ/W00-E004\nDate: 12:00\nSleeve:\n\nCards:\nZZ/W00-E001\nZZ/W00-E001\nZZ/W00-TE02\n",
		"line breaks in cells": "Text,Code,Qty\n\"Search for\nZZ/W00-E004\",ZZ/W00-E001,2\n,ZZ/W00-TE02,1",
		"best header":          "No.,Code,Side,Quantity\n7,ZZ/W00-E001,W,2\n8,ZZ/W00-TE02,S,1\n,Total,,3",
		"codes under Number":   "Number,Name,Qty\nZZ/W00-E001,Lamplighter,2\nZZ/W00-TE02,Ringer,1",
		"fenced":               "```text\nLevel 0 (2)\nZZ/W00-E001\nZZ/W00-E001\nCX:\nZZ/W00-TE02\n```",
		"wsmtools":             `{"Name": "x", "Remarks": null, "Ratios": {"ZZ/W00-E001": 2, "ZZ/W00-TE02": 1}}`,
		"through Godot":        `{"Ratios": {"ZZ/W00-E001": 2.000, "ZZ/W00-TE02": 10e-1}}`,
		"in camel case":        `{"name": "x", "ratios": {"ZZ/W00-E001": 2, "ZZ/W00-TE02": 1}}`,
		"pasted":               "```json\n// mine\n{\"Ratios\": {\"ZZ/W00-E001\": 2, \"ZZ/W00-TE02\": 1}}\n```",
		"EncoreDecks":          `{"cards": [{"cardcode": "ZZ/W00-E001", "level": 0}, {"cardcode": "ZZ/W00-TE02"}, {"cardcode": "ZZ/W00-E001"}]}`,
		"Deck Log":             `{"list": [{"card_number": "ZZ/W00-E001SP", "num": "2"}, {"card_number": "ZZ/W00-TE02", "num": 1}], "sub_list": []}`,
		"Cockatrice": `<?xml version="1.0" encoding="UTF-16"?><cockatrice_deck><deckname>x</deckname>
			<zone name="main"><card number="2" name="Lamplighter"/><card number="1" name="Ringer ZZ/W00-TE02"/></zone>
			<zone name="side"><card number="4" name="ZZ/W00-E004"/></zone></cockatrice_deck>`,
	}
}

func TestEveryForm(t *testing.T) {
	want := map[souls.CardID]int{"ZZ/W00-E001": 2, "ZZ/W00-TE02": 1}
	for form, file := range forms() {
		if got, err := read(file); err != nil || !maps.Equal(got, want) {
			t.Errorf("%s: got %v, %v", form, got, err)
		}
	}
}

func TestASideboardIsLeftOutAndReported(t *testing.T) {
	for _, file := range []string{
		"2 ZZ/W00-E001\nSideboard\n1 ZZ/W00-E004",
		"2 ZZ/W00-E001\n// Side\nZZ/W00-E004\nZZ/W99-001",
		"2 ZZ/W00-E001 # good after sideboard\n1 ZZ/W00-E004 Wick SB",
		"SB: 1 ZZ/W00-E004 Wick\n2 ZZ/W00-E001",
		"2 ZZ/W00-E001\n1 ZZ/W00-E004 Wick (sideboard)",
		"Code,Qty,Section\nZZ/W00-E001,2,Main\nZZ/W00-E004,1,Sideboard",
		`{"list": [{"card_number": "ZZ/W00-E001", "num": 2}], "sub_list": [{"card_number": "ZZ/W00-E004", "num": 1}]}`,
		`<cockatrice_deck><zone name="side"><card number="1" name="ZZ/W00-E004"/></zone><zone name="main"><card number="2" name="ZZ/W00-E001"/></zone></cockatrice_deck>`,
	} {
		deck, err := readDeck(file)
		reported := slices.ContainsFunc(deck.LeftOut, func(o souls.Omission) bool {
			return o.Reason == souls.OmittedSideboard && strings.Contains(o.Text, "E004")
		})
		if err != nil || !reported || !maps.Equal(deck.Cards, map[souls.CardID]int{"ZZ/W00-E001": 2}) {
			t.Errorf("%q: got %v, %v", file, deck, err)
		}
	}
}

func TestCodes(t *testing.T) {
	for typed, want := range map[string]souls.CardID{
		"ZZ/W00-E004SP":   "ZZ/W00-E004",
		"ZZ/W00-E004aSP":  "ZZ/W00-E004a",
		"ZZ/W00-E005B":    "ZZ/W00-E005b",
		"ZZ/W00-PE03":     "ZZ/W00-PE03S", // only its foil is listed
		"YY/EN-WX00-001R": "Yy/WX00-001",
	} {
		if got, err := NewCodes(names).Find(typed); got != want {
			t.Errorf("%s: got %s, %v; want %s", typed, got, err, want)
		}
	}
}

func TestFaults(t *testing.T) {
	for file, want := range map[string]string{
		"ZZ/W00-E001\nZZ/W00-001SP":            `line 2: "ZZ/W00-001SP" is a Japanese code; its English twin is likely ZZ/W00-E001 (Lamplighter)`,
		"Lamplihgter\nZZ/W00-E001":             `line 1: unknown card "Lamplihgter"`,
		`{“Ratios”: {}}`:                       "invalid character '“'",
		"\x1b[31m2 ZZ/W00-E001":                "the count must be",
		"ZZ/W00-T02":                           "likely ZZ/W00-TE02",
		"ZZ/W00-P03":                           "likely ZZ/W00-PE03S",
		"ZZ/W00-E091":                          `the nearest is "ZZ/W00-E001"`,
		"ZZ/W99-E001":                          `no card of the set "ZZ/W99" is loaded`,
		"ZZ/W00-E005":                          "could be ZZ/W00-E005a or ZZ/W00-E005b",
		"1.5 ZZ/W00-E001":                      `not "1.5"`,
		"Code,Qty\nZZ/W00-E001,":               "line 2: the count must be",
		"ZZ/W00-E001\n2 My Owl":                `line 2: unknown card "My Owl"`,
		strings.Repeat("ZZ/W00-E001\n", 1001):  "limit of 1000 cards",
		`{"Ratios": {"ZZ/W00-E001": -1}}`:      `not "-1"`,
		`{"Ratios": {"\u001b": 1}}`:            `unknown card "\x1b"`,
		`{"Ratios": {"ZZ/W00-E001": 1.5}}`:     `not "1.5"`,
		`{"Ratios": {"a": 1, "a": 2}}`:         `"a" is given twice`,
		`{"cards": {"ZZ/W00-E001": 1}}`:        `a deck in JSON has "Ratios"`,
		`{"cards": [{"id": "ZZ/W00-E001"}]}`:   `a deck in JSON has "Ratios"`,
		"{\n\"list\": [":                       "line 2: not valid JSON",
		`{"a": "` + strings.Repeat("a", 2<<20): "limit of 2 MiB",
		`<cockatrice_deck><zone name="main">`:  "not a Cockatrice deck",
		`<cockatrice_deck></cockatrice_deck>`:  `no cards in the zone "main"`,
	} {
		if _, err := read(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", file, err, want)
		}
	}
}

func TestAFaultIsReportedOnceForAllCopies(t *testing.T) {
	if _, err := read(strings.Repeat("ZZ/W00-001\n", 4)); err == nil || strings.Contains(err.Error(), "\n") {
		t.Errorf("got %v", err)
	}
}

func FuzzRead(f *testing.F) {
	for _, file := range forms() {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file string) {
		cards, err := read(file)
		for id, copies := range cards {
			if err == nil && (copies < 1 || names[id] == "") {
				t.Errorf("%d copies of %q were accepted", copies, id)
			}
		}
	})
}
