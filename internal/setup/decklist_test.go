package setup

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/text"
)

func readDeck(list string) (ReadDeck, error) {
	names := NewNameIndex([]Label{
		{"hound", "Grave Hound"}, {"ronin", "Rōnin, the Lost"}, {"legion", "Legion 9"}, {"imp-a", "Imp"}, {"imp-b", "Imp"},
		{"cut", "Cut"}, {"cut-dry", "Cut // Dry"}, {"fan", "#1 Fan"}, {"elder", "Cut (Elder)"}, {"cutter", "Cut, the Elder"},
		{"fox", "Ana “Fox” d’Or"}, {"oeuvre", "Œuvre of Søren Wałd"}, {"aegis", "Aegis"}, {"ash", "Ægis"}, {"kick", "Side: Kick"},
	})
	f := NewFaults()
	deck := DeckReader{Names: func() NameIndex { return names }}.Read(f, list)
	return deck, f.Err()
}

func read(list string) (map[souls.CardID]int, error) {
	deck, err := readDeck(list)
	return deck.Cards, err
}

func TestDeckListsAsPeopleTypeThem(t *testing.T) {
	want := map[souls.CardID]int{"hound": 3, "ronin": 1, "legion": 2}
	for name, list := range map[string]string{
		"count first":            "3 Grave Hound\n1 Rōnin, the Lost\n2 Legion 9",
		"with an x":              "3x grave hound\n1 X RONIN, THE LOST\n2× legion 9\n",
		"count last":             "Grave Hound x3\nRōnin, the Lost\nLegion 9 x 2\n",
		"bare count last":        "Grave Hound 3\nRōnin, the Lost 1\nLegion 9 2\n",
		"other marks":            "Grave Hound: 3\n- x1 ronin\nLegion 9 (2)",
		"one a line":             "Grave Hound\nLegion 9\nGrave Hound\nRōnin, the Lost\nLegion 9\nGrave Hound",
		"by ID":                  "2 hound\nronin\n2 legion\n1 hound\n0 imp-a",
		"comments":               "# mine\n\n3 Grave Hound # best\n  // more\n1 ronin // maybe\n\t\n2 Legion 9\n",
		"Windows":                "\ufeff3 Grave Hound\r\n1 ronin\r\n2 Legion 9\r\n",
		"old Mac":                "3 Grave Hound\r1 ronin\r2\u00a0Legion 9",
		"tabs":                   "3\tGrave Hound\n1\tRōnin, the Lost\t\n2\tLegion 9\n\t\t\n",
		"commas":                 "Grave Hound,3\n\"Rōnin, the Lost\",1\nLegion 9, 2\n,\n",
		"unquoted commas":        "3,Grave Hound\n1,Rōnin, the Lost\n2,Legion 9",
		"header":                 "Qty;Card Name\n3;Grave Hound\n1;Rōnin, the Lost\n2,0;Legion 9\n;\n",
		"other columns":          "Cost,Name,Copies,Notes\n7,Grave Hound,3,good; cheap\n1,\"Rōnin, the Lost\",1.0,\n4,Legion 9,2,a\tb",
		"title and header":       "My deck 2;\nmade in May;\n;\nname;count\nGrave Hound;3\nronin;1\nLegion 9;2",
		"title":                  "My best deck\n\n3 Grave Hound\n1 ronin\n2 Legion 9",
		"one column":             "Card\nhound\nhound\nhound\n\"Rōnin, the Lost\"\nlegion\nlegion",
		"quoted":                 "\"count\",\"name\"\n\"3\",\"Grave Hound\"\n\"1\",\"ronin\"\n\"2\",\"legion\"\n\"\",\"\"",
		"headings":               "Main (6)\nMonsters:\n3 hound\n\n== Heroes ==\n1 ronin\n-----\nArmies (2)\n2 legion\nTotal: 6\n6 cards",
		"heading over a list":    "[Beasts]\nhound\nhound\nhound\nOthers:\nronin\nlegion\nlegion",
		"totals in cells":        "Name,Count\nMonsters,\nhound,3\nronin,1\nlegion,2\nTotal,6\n,6",
		"set codes":              "Deck\n3 Grave Hound (ABC) 12\n1 [ABC:7] ronin\n1 Legion 9 (ABC) 3a *F* # foil\n1 Legion 9 (114)",
		"set codes, count last":  "Grave Hound (ABC) x3\nronin [A-1] (1)\nLegion 9 (2) [ABC]",
		"set codes in cells":     "Qty,Card\n3,Grave Hound (ABC) 12\n1,ronin [7]\n2,Legion 9",
		"a set called SB":        "Qty,Card,Set\n3,hound,SB\n1,ronin (SB) 4,\n2,legion,",
		"line breaks in cells":   "Text,Name,Count\n\"Bites.\r\n2 Cut\n# 1\",hound,3\n\"a \"\"b\"\"\n\nc\",ronin,1\n,legion,2",
		"breaks and no header":   "hound,3,\"Bites; hard.\n2 Cut\"\nronin,1,\nlegion,2,x",
		"a break in a name":      "Name;\"Card\nname\";Qty\nmine;\"Grave\nHound\";3\n;ronin;1\n;legion;2",
		"a stray quote":          "Name,Count,Note\nhound,3,\"big\nronin,1,\"old\"\nlegion,2,",
		"quotes in comments":     "# a,\"b\n3 hound\n# c\"\n1 ronin\n2 legion",
		"best count header":      "No.,Number,Card,Copies\n1,17,hound,3\n2,18,ronin,1\n3,19,legion,2",
		"best name header":       "#,ID,Monster,Card name,Qty\n1,17,Cut,hound,3\n2,18,Cut,ronin,1\n3,19,Cut,legion,2",
		"numbered with a hash":   "No,Name,Qty\n#1,hound,3\n#2,ronin,1\n#3,legion,2",
		"a row commented out":    "Cost,Name,Qty\n#1,Cut,3\n1,hound,3 # best\n2,ronin,1\n3,legion,2",
		"columns and no header":  "3\tGrave Hound\tFirst Set\nrare\t1\tRōnin, the Lost\nLegion 9\tarmy\t2",
		"full width":             "３\u3000Ｇｒａｖｅ Ｈｏｕｎｄ\nronin，１\nLegion 9 （２）",
		"a title like a section": "Tokens\n3 hound\n1 ronin\n2 legion",
		"talk of a sideboard":    "# no sideboard yet\n3 hound # swap one for the sideboard\n1 ronin\n2 legion",
		"notes on a sideboard":   "Name,Qty,Notes\nhound,3,good after sideboard\nronin,1,was in (sideboard)\nlegion,2,",
		"properties":             "Name: Hounds 2\nAuthor: me\nhound\nhound\nhound\nronin\n2 legion",
	} {
		if got, err := read(list); err != nil || !maps.Equal(got, want) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}

func TestDeckListFaults(t *testing.T) {
	for list, want := range map[string]string{
		"3 Grave Hund\n2 legion\nx":         `line 1: unknown card "Grave Hund" (the nearest is "Grave Hound")` + "\nline 3: unknown card",
		"Grave Hund\nlegion":                `line 1: unknown card "Grave Hund"`,
		"Grave Hund\n2 legion":              `line 1: unknown card "Grave Hund"`,
		"2 Imp":                             `"Imp" could be "imp-a" or "imp-b"; write the ID`,
		"-1 hound":                          `not "-1"`,
		"1.5 hound":                         `not "1.5"`,
		"99999999999999999999 hound":        "the count must be a whole number",
		"name,count\nhound,":                `line 2: the count must be a whole number`,
		"qty,name\n#REF!,hound":             `not "#REF!"`,
		"qty,name\n3,":                      "line 2: the row names no card",
		"2 Cut // Dri":                      `unknown card "Cut // Dri" (the nearest is "Cut // Dry")`,
		"Cut // Dri\t2\tFirst Set":          `the nearest is "Cut // Dry"`,
		"2 Cut (Eldr)":                      `the nearest is "Cut (Elder)"`,
		"2,Cut, the Eldr":                   `the nearest is "Cut, the Elder"`,
		"2 hound\n#1 Fam,2":                 `line 2: unknown card "#1 Fam"`,
		"3 Grave Hund\nName,Count\nronin,1": `line 1: unknown card "Grave Hund"`,
		"Grave Hound:\n2 legion":            "line 1: unknown card",
		"Newcomer (2)\nlegion (2)":          `line 1: unknown card "Newcomer"`,
		"2 legion\nNewcomer\n1 hound":       `line 2: unknown card "Newcomer"`,
		"name,qty\n" + strings.Repeat("hound,0"+strings.Repeat(",", 250)+"\n", 9000): "limit of 2 MiB of text to search",
		"1,hound,3":                               "several numbers; add a header",
		"Name,Qty,Sideboard\nhound,3,0\ncut,2,1":  "line 3: the 1 in the sideboard's column",
		"Name,Qty,Text\nhound,3,\"a\nb\"\nowl,1,": `line 4: unknown card "owl"`,
		"hound,3,2":                               "line 1: ",
		strings.Repeat("\n", 20_001):              "more than the limit of 20000 lines",
		"600 hound\n600 legion":                   "more than the limit of 1000 cards",
		"hound\n\x1b[2J":                          `"\x1b[2J"`,
		strings.Repeat("nobody\n", 10_000):        "only the first 50 faults",
	} {
		if _, err := read(list); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", list, err, want)
		}
	}
}

func TestNamesAsPeopleTypeThem(t *testing.T) {
	for list, want := range map[string]souls.CardID{
		`2 Ana "Fox" d'Or`: "fox", "2 Ana «Fox» d´Or": "fox", "2 ana fox dʼor": "fox", "Ana „Fox“ d`Or,2": "fox",
		"2 Oeuvre of Soren Wald": "oeuvre", "2 aegis": "aegis", "2 ægis": "ash",
		"2 Cut // Dry": "cut-dry", "2 Cut // Dry // new": "cut-dry", "2 Cut // for now": "cut", "2 Cut # Dri": "cut",
		"2 Cut (Elder)": "elder", "2 Cut (Elder) [ABC]": "elder", "Cut (Elder)\t2\tFirst Set": "elder", "2 Cut (ABC)": "cut",
		"#1 Fan,2": "fan", "#1 Fan x2 # best": "fan", "# 1 Fans only\n2 #1 Fan": "fan", "Name,Qty\n#1 Fan,2": "fan",
		"Side: Kick x2": "kick", "Name,ID,Qty\nImp,imp-b,2": "imp-b", "Name\tQty\n\"Ana\" Fox d'Or\t2": "fox",
	} {
		if got, err := read(list); err != nil || !maps.Equal(got, map[souls.CardID]int{want: 2}) {
			t.Errorf("%q: got %v, %v; want 2 of %s", list, got, err, want)
		}
	}
}

func TestASideboardIsLeftOutAndReported(t *testing.T) {
	lists := []string{
		"Sideboard\n2 Cut\n\nDeck\n3 hound", "// Sideboard\n2 Cut\n// Main deck\n3 hound",
		"Name,Qty,Board\nhound,3,main\nCut,2,side", "Name,Qty,Sideboarded\nCut,2,Yes\nhound,3,No",
		"Part,Name,Qty\nMain,hound,3\nSideboard,Imp,1\n,Cut,2", "Name,Qty\nhound,3\nSideboard,\nName,Qty\nCut,2",
		"Name,Main,Side\nhound,3,\nCut,,2", "Name,Qty,Sideboard\nhound,3,1\nCut,0,2", "3\thound\n2\tCut\tSideboard",
	}
	for _, sideboard := range []string{
		"Sideboard\n2 Cut", "SIDEBOARD:\n2 Cut", "Side deck (2)\n2 Cut", "# side\n2 Cut", "//Sideboard: 2 cards\n2 Cut", "[Sideboard]\n2 Cut",
		"--- Sideboard ---\nMonsters:\n2 Cut\n1 Unheard Of", "Maybeboard\n2 Cut", "Considering:\n2 Cut", "!side\n2 Cut", "Ｓｉｄｅｂｏａｒｄ\n2 Cut",
		"SB: 2 Cut", "sb:2 Cut", "SB 2 Cut", "Sideboard: Cut x2", "2 Cut (sideboard)", "2 Cut [SB]", "2 Cut # sideboard", "2 Cut - side",
	} {
		lists = append(lists, "3 hound\n"+sideboard)
	}
	for _, list := range lists {
		deck, err := readDeck(list)
		reported := slices.ContainsFunc(deck.LeftOut, func(o souls.Omission) bool {
			return o.Reason == souls.OmittedSideboard && strings.Contains(o.Text, "Cut")
		})
		if err != nil || !reported || !maps.Equal(deck.Cards, map[souls.CardID]int{"hound": 3}) {
			t.Errorf("%q: got %v, %v", list, deck, err)
		}
	}
}

func TestWhatIsLeftOutIsSaid(t *testing.T) {
	deck, err := readDeck("My pack\n# to do\nMonsters:\n3 hound\n# 2 legion\n\nSB: 1 \x1bronin")
	want := []souls.Omission{
		{Line: 1, Text: "My pack", Reason: souls.OmittedTitle},
		{Line: 3, Text: "Monsters:", Reason: souls.OmittedHeading},
		{Line: 5, Text: "# 2 legion", Reason: souls.OmittedComment},
		{Line: 7, Text: "SB: 1 \ufffdronin", Reason: souls.OmittedSideboard},
	}
	if err != nil || !slices.Equal(deck.LeftOut, want) {
		t.Errorf("got %v, %v", deck.LeftOut, err)
	}
}

func TestJSONIsCompactWhereIndentsWouldPassTheLimit(t *testing.T) {
	texts := slices.Repeat([]string{strings.Repeat("<", 1000)}, 3000)
	var back []string
	if fault := text.DecodeJSON(JSON(texts), text.MaxFile, &back); fault != nil || !slices.Equal(back, texts) {
		t.Errorf("it does not read back: %v", fault)
	}
}

func FuzzDeckList(f *testing.F) {
	f.Add("My deck\nQty;Name\n3;Grave Hound\n")
	f.Add("3x hound # best\r\n\"Rōnin, the Lost\",1\nLegion 9 x2")
	f.Add("Name,Qty,Side\n\"Cut (A) 1\n\",2,1\n// Sideboard\n#1 Fan,1")
	f.Fuzz(func(t *testing.T, list string) {
		cards, err := read(list)
		for id, copies := range cards {
			if err == nil && (copies < 1 || copies > MaxDeck) {
				t.Errorf("%d copies of %s were accepted", copies, id)
			}
		}
	})
}
