package words_test

import (
	"testing"

	"github.com/soulrules/souls/combat/internal/words"
)

func TestFold(t *testing.T) {
	for _, c := range []struct {
		a, b string
		same bool
	}{
		{`"Lamplighter" Odile`, `“LAMPLIGHTER”Odile`, true},
		{"Ferry Pilot,\nBram", " Ferry  Pilot , Bram ", true},
		{"Tam’s Kite", "Tam's Kite", true},
		{"Ｋｉｔｅ　Ⅱ！", "Kite II!", true},
		{"Odile(灯)", "Odile", true},
		{"Odile（あかり） of the Pier", "Odile of the Pier", true},
		{"Odile (Winter)", "Odile", false},
		{"Pier Head", "Pierhead", false},
		{"Ahoy!", "Ahoy?", false},
		{"(灯)", "", false},
	} {
		a, b := words.Fold(c.a), words.Fold(c.b)
		if (a == b) != c.same {
			t.Errorf("%q folds to %q and %q to %q; same should be %v", c.a, a, c.b, b, c.same)
		}
		if again := words.Fold(a); again != a {
			t.Errorf("%q folds again to %q", a, again)
		}
	}
}

func TestContains(t *testing.T) {
	for _, c := range []struct {
		name, part string
		want       bool
	}{
		{"Tam's Kite", "Tam", true},
		{"Tamsin", "Tam", false},
		{"Bantam", "Tam", false},
		{"Tamsin & Tam", "Tam(タム)", true},
		{`Tam"Stormy"`, "Tam", true},
		{"Ferry Pilot, Bram", "Ferry Pilot", true},
		{"港の灯台", "灯", true},
		{"Tam", "", false},
	} {
		if got := words.Contains(words.Fold(c.name), words.Fold(c.part)); got != c.want {
			t.Errorf("Contains(%q, %q) = %v", c.name, c.part, got)
		}
	}
}
