package words

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Fold returns the form in which names and traits are compared. One name is printed in
// many ways, so case, width, spacing, double quotes and angle brackets, the shape of an apostrophe and a
// Japanese gloss in parentheses are all left out. Folding twice changes nothing more.
func Fold(name string) string {
	name = strings.Map(plainRune, norm.NFKC.String(name))
	name = strings.ToLower(withoutGlosses(name))

	// A space is kept only where it parts two words.
	var folded strings.Builder
	folded.Grow(len(name))
	var last rune
	for field := range strings.FieldsSeq(name) {
		if first, _ := utf8.DecodeRuneInString(field); inWord(last) && inWord(first) {
			folded.WriteByte(' ')
		}
		folded.WriteString(field)
		last, _ = utf8.DecodeLastRuneInString(field)
	}
	return folded.String()
}

// Contains reports whether a name has a part in it, as whole words: "Ann" is in
// "Ann's Rival" but not in "Anna". Both are folded.
func Contains(name, part string) bool {
	if part == "" {
		return false
	}
	first, _ := utf8.DecodeRuneInString(part)
	last, _ := utf8.DecodeLastRuneInString(part)
	for from := 0; ; from++ {
		i := strings.Index(name[from:], part)
		if i < 0 {
			return false
		}
		from += i
		before, _ := utf8.DecodeLastRuneInString(name[:from])
		after, _ := utf8.DecodeRuneInString(name[from+len(part):])
		if !joined(before, first) && !joined(last, after) {
			return true
		}
	}
}

// joined reports whether two neighbours are letters of one word. Japanese has no spaces,
// so any part of it stands alone.
func joined(a, b rune) bool {
	return unicode.IsLetter(a) && unicode.IsLetter(b) && !japanese(a) && !japanese(b)
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func japanese(r rune) bool {
	return r >= utf8.RuneSelf && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana)
}

func plainRune(r rune) rune {
	switch r {
	case '"', '“', '”', '„', '〝', '〟', '《', '》', '≪', '≫', '<', '>':
		return ' '
	case '’', '‘', '`':
		return '\''
	case '‐', '–', '—', '―', '−':
		return '-'
	case '〜':
		return '~'
	}
	return r
}

// withoutGlosses drops each parenthesis that holds Japanese and follows something else.
func withoutGlosses(name string) string {
	for end := len(name); ; {
		open := strings.LastIndexByte(name[:end], '(')
		if open < 0 || strings.TrimSpace(name[:open]) == "" {
			return name
		}
		if gloss, rest, ok := strings.Cut(name[open:], ")"); ok && strings.ContainsFunc(gloss, japanese) {
			name = name[:open] + " " + rest
		}
		end = open
	}
}
