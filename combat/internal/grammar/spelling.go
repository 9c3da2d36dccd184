package grammar

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// normalise gives each character of a text its one usual form.
func normalise(text string) string {
	var b strings.Builder
	b.Grow(len(text))
	unusual := false
	for text != "" {
		ascii := span(text, func(c byte) bool { return c < utf8.RuneSelf })
		b.WriteString(text[:ascii])
		r, size := utf8.DecodeRuneInString(text[ascii:])
		text = text[ascii+size:]
		if size > 0 {
			b.WriteString(usualForm(r))
			unusual = unusual || !strings.ContainsRune("【】《》×", r)
		}
	}
	text = b.String()
	if unusual {
		text = norm.NFKC.String(text)
	}
	// The database has kept some of the markup of the pages that it was copied from.
	for _, pair := range [...][2]string{{"<<", "《"}, {">>", "》"}, {"' />", ""}, {"<br>", "\n"}, {"{", "["}, {"}", "]"}} {
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	return text
}

// usualForm returns the usual form of a character that NFKC would not give it.
func usualForm(r rune) string {
	switch {
	case r == '“' || r == '”':
		return `"`
	case r == '’' || r == '‘':
		return "'"
	case r == '≪':
		return "《"
	case r == '≫':
		return "》"
	case r == '–' || r == '−':
		return "-"
	case r == '。':
		return "."
	case '①' <= r && r <= '⑨':
		return "(" + strconv.Itoa(int(r-'①')+1) + ")"
	}
	return string(r)
}

// symbolOf returns the symbol that is printed in some way, or "" if there is none.
func symbolOf(printed string) string {
	const longest = len("COME BACK")
	if len(printed) > longest {
		return ""
	}
	switch symbol := strings.ToUpper(strings.ReplaceAll(printed, " ", "")); symbol {
	case "AUTO", "CONT", "ACT", "COUNTER", "CXCOMBO", "CLOCK", "LINK", "REPLAY", "1/TURN",
		"REST", "STAND", "REVERSE",
		"SOUL", "RETURN", "POOL", "COMEBACK", "DRAW", "SHOT", "TREASURE", "GATE", "STANDBY", "CHOICE":
		return symbol
	}
	return ""
}

func numberOf(word string) (int, bool) {
	for n, spelt := range [...]string{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"} {
		if word == spelt {
			return n, true
		}
	}
	return 0, false
}

// plainForm returns the form of a word that the productions use, and whether the word
// was a plural or a verb in the third person.
func plainForm(word string) (plain string, inflected bool) {
	switch word {
	case "an":
		return "a", false
	case "cancelled":
		return "canceled", false
	case "colour", "colours":
		return "color", false
	case "centre":
		return "center", false
	case "under":
		return "underneath", false
	case "gain", "gains":
		return "get", false
	case "abilities":
		return "ability", true
	case "climaxes":
		return "climax", true
	case "searches":
		return "search", true
	case "refreshes":
		return "refresh", true
	case "amongst":
		return "among", false
	case "s", "is", "as", "has", "was", "his", "its", "this", "does", "less", "previous", "plus", "minus", "matches":
		return word, false
	}
	plain, inflected = strings.CutSuffix(word, "s")
	// These are often misprinted, and no other word of the grammar is near any of them.
	for _, long := range [...]string{"character", "position", "opponent", "multiplied", "waiting", "following", "beginning", "search", "until"} {
		if oneSlipFrom(plain, long) {
			return long, inflected
		}
	}
	return plain, inflected
}

// oneSlipFrom reports whether a word is another but for one letter that is added, left
// out, changed or swapped with the next.
func oneSlipFrom(a, b string) bool {
	if len(a) < len(b) {
		a, b = b, a
	}
	if len(a) > len(b)+1 || a[0] != b[0] {
		return false
	}
	for b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if len(a) > len(b) {
		return a[1:] == b
	}
	return len(a) <= 1 || a[1:] == b[1:] || a[0] == b[1] && a[1] == b[0] && a[2:] == b[2:]
}
