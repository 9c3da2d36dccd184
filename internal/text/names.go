package text

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Fold returns the form in which two typed names are compared: without letter
// case, accents, apostrophes or invisible marks, and with each run of spaces and
// dashes as one space.
func Fold(name string) string {
	plain := strings.Map(func(r rune) rune {
		switch {
		case '\u0300' <= r && r <= '\u036f', unicode.Is(unicode.Cf, r), strings.ContainsRune("'‘’", r):
			return -1
		case unicode.Is(unicode.Pd, r):
			return ' '
		}
		return r
	}, norm.NFKD.String(cases.Fold().String(name)))
	return strings.Join(strings.Fields(plain), " ")
}

// plainLetters spells the ligatures and stroked letters that Unicode does not decompose.
var plainLetters = strings.NewReplacer(
	"æ", "ae", "œ", "oe", "þ", "th", "ð", "d", "ŋ", "n", "ı", "i", "ƀ", "b", "ȼ", "c", "đ", "d", "ɇ", "e", "ǥ", "g", "ħ", "h",
	"ɨ", "i", "ɉ", "j", "ł", "l", "ƚ", "l", "ø", "o", "ɍ", "r", "ŧ", "t", "ʉ", "u", "ɏ", "y", "ƶ", "z", "ⱥ", "a", "−", " ",
)

// Plain is a looser [Fold]. It also drops every kind of quote and apostrophe, and
// spells each letter as a plain keyboard would.
func Plain(name string) string {
	unquoted := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Quotation_Mark, r) || strings.ContainsRune("`´ʹʺʻʼʽʾʿˈˊˋˮ′″‴‵‶❛❜❝❞ꞌ｀", r) {
			return -1
		}
		return r
	}, name)
	return Fold(plainLetters.Replace(Fold(unquoted)))
}

// Printable reports whether s is free of the control characters that could
// rewrite a terminal or reorder the text around it.
func Printable(s string) bool { return !strings.ContainsFunc(s, isControl) }

// OneLine returns s as one printable line. Each run of spaces and line breaks
// becomes a space, invisible marks go, and any other control character shows as U+FFFD.
func OneLine(s string) string {
	s = strings.Map(func(r rune) rune {
		switch {
		case ' ' <= r && r <= '~':
		case unicode.IsSpace(r):
			return ' '
		case unicode.Is(unicode.Cf, r):
			return -1
		case unicode.IsControl(r):
			return unicode.ReplacementChar
		}
		return r
	}, s)
	if strings.Contains(s, "  ") {
		return strings.Join(strings.Fields(s), " ")
	}
	return strings.TrimSpace(s)
}

func isControl(r rune) bool {
	return unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// maxQuoted bounds how much of a user's text is compared or repeated.
const maxQuoted = 80

// Quote returns s fit to stand in an error: quoted, escaped and not too long.
func Quote[S ~string](s S) string { return fmt.Sprintf("%.*q", maxQuoted, string(s)) }

// Nearest returns the candidate that takes the fewest edits to make from typed.
// Ties go to the one that sorts first, so the order of candidates does not matter.
func Nearest[S ~string](typed S, candidates iter.Seq[S]) S {
	var nearest S
	target, fewest := clip(string(typed)), maxQuoted+1
	for candidate := range candidates {
		edits := distance(target, clip(string(candidate)), fewest)
		if edits < fewest || edits == fewest && candidate < nearest {
			nearest, fewest = candidate, edits
		}
	}
	return nearest
}

// Misspells reports whether typed could be a slip for name: at most one edit in
// every four letters, or two in all.
func Misspells[S ~string](typed, name S) bool {
	letters := clip(string(name))
	most := max(len(letters)/4, min(len(letters)/2, 2))
	return distance(clip(string(typed)), letters, most) <= most
}

// Unknown returns the error for a name that is not among those known. It offers
// the nearest and, if that is not near and there are few, lists them all.
func Unknown[S ~string](what string, typed S, known iter.Seq[S]) error {
	const few = 24
	names := slices.Collect(known)
	nearest := Nearest(typed, slices.Values(names))
	switch {
	case len(names) == 0:
		return fmt.Errorf("unknown %s %s", what, Quote(typed))
	case len(names) <= few && !Misspells(typed, nearest):
		slices.Sort(names)
		return fmt.Errorf("unknown %s %s (the nearest is %s, of %.80q)", what, Quote(typed), Quote(nearest), slices.Compact(names))
	}
	return fmt.Errorf("unknown %s %s (the nearest is %s)", what, Quote(typed), Quote(nearest))
}

// clip only lowers the case: a full [Fold] of every candidate would be slow.
func clip(s string) []rune { return []rune(strings.ToLower(s[:min(len(s), maxQuoted)])) }

// distance is Levenshtein's, or some larger number once that is known to pass most.
func distance(a, b []rune, most int) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		diagonal := row[0]
		row[0]++
		for j := range b {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
		if slices.Min(row) > most {
			return most + 1
		}
	}
	return row[len(b)]
}
