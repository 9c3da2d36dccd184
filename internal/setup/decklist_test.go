package setup

import (
	"maps"
	"strings"
	"testing"

	"github.com/soulrules/souls"
)

func read(list string) (map[souls.CardID]int, error) {
	f := NewFaults()
	cards := NewNameIndex([]Label{
		{"hound", "Grave Hound"}, {"ronin", "Rōnin, the Lost"}, {"legion", "Legion 9"}, {"imp-a", "Imp"}, {"imp-b", "Imp"},
	}).ReadDeck(f, list)
	return cards, f.Err()
}

func TestDeckListsAsPeopleTypeThem(t *testing.T) {
	want := map[souls.CardID]int{"hound": 3, "ronin": 1, "legion": 2}
	for name, list := range map[string]string{
		"count first":      "3 Grave Hound\n1 Rōnin, the Lost\n2 Legion 9",
		"with an x":        "3x grave hound\n1 X RONIN, THE LOST\n2× legion 9\n",
		"count last":       "Grave Hound x3\nRōnin, the Lost\nLegion 9 x 2\n",
		"bare count last":  "Grave Hound 3\nRōnin, the Lost 1\nLegion 9 2\n",
		"other marks":      "Grave Hound: 3\n- x1 ronin\nLegion 9 (2)",
		"one a line":       "Grave Hound\nLegion 9\nGrave Hound\nRōnin, the Lost\nLegion 9\nGrave Hound",
		"by ID":            "2 hound\nronin\n2 legion\n1 hound\n0 imp-a",
		"comments":         "# mine\n\n3 Grave Hound # best\n  // more\n1 ronin // maybe\n\t\n2 Legion 9\n",
		"Windows":          "\ufeff3 Grave Hound\r\n1 ronin\r\n2 Legion 9\r\n",
		"old Mac":          "3 Grave Hound\r1 ronin\r2\u00a0Legion 9",
		"tabs":             "3\tGrave Hound\n1\tRōnin, the Lost\t\n2\tLegion 9\n\t\t\n",
		"commas":           "Grave Hound,3\n\"Rōnin, the Lost\",1\nLegion 9, 2\n,\n",
		"unquoted commas":  "3,Grave Hound\n1,Rōnin, the Lost\n2,Legion 9",
		"header":           "Qty;Card Name\n3;Grave Hound\n1;Rōnin, the Lost\n2,0;Legion 9\n;\n",
		"other columns":    "Cost,Name,Copies,Notes\n7,Grave Hound,3,good; cheap\n1,\"Rōnin, the Lost\",1.0,\n4,Legion 9,2,a\tb",
		"title and header": "My deck 2;\nmade in May;\n;\nname;count\nGrave Hound;3\nronin;1\nLegion 9;2",
		"title":            "My best deck\n\n3 Grave Hound\n1 ronin\n2 Legion 9",
		"one column":       "Card\nhound\nhound\nhound\n\"Rōnin, the Lost\"\nlegion\nlegion",
		"quoted":           "\"count\",\"name\"\n\"3\",\"Grave Hound\"\n\"1\",\"ronin\"\n\"2\",\"legion\"\n\"\",\"\"",
	} {
		if got, err := read(list); err != nil || !maps.Equal(got, want) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}

func TestDeckListFaults(t *testing.T) {
	for list, want := range map[string]string{
		"3 Grave Hund\n2 legion\nx":        `line 1: unknown card "Grave Hund" (the nearest is "Grave Hound")` + "\nline 3: unknown card",
		"Grave Hund\nlegion":               `line 1: unknown card "Grave Hund"`,
		"Grave Hund\n2 legion":             `line 1: unknown card "Grave Hund"`,
		"2 Imp":                            `"Imp" could be "imp-a" or "imp-b"; write the ID`,
		"-1 hound":                         `not "-1"`,
		"1.5 hound":                        `not "1.5"`,
		"99999999999999999999 hound":       "the count must be a whole number",
		"name,count\nhound,":               `line 2: the count must be a whole number`,
		"qty,name\n#REF!,hound":            `not "#REF!"`,
		"qty,name\n3,":                     "line 2: the row names no card",
		"hound,3,2":                        "line 1: ",
		strings.Repeat("\n", 20_001):       "more than the limit of 20000 lines",
		"600 hound\n600 legion":            "more than the limit of 1000 cards",
		"hound\n\x1b[2J":                   `"\x1b[2J"`,
		strings.Repeat("nobody\n", 10_000): "only the first 50 faults",
	} {
		if _, err := read(list); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", list, err, want)
		}
	}
}

func FuzzDeckList(f *testing.F) {
	f.Add("My deck\nQty;Name\n3;Grave Hound\n")
	f.Add("3x hound # best\r\n\"Rōnin, the Lost\",1\nLegion 9 x2")
	f.Fuzz(func(t *testing.T, list string) {
		cards, err := read(list)
		for id, copies := range cards {
			if err == nil && (copies < 1 || copies > MaxDeck) {
				t.Errorf("%d copies of %s were accepted", copies, id)
			}
		}
	})
}
