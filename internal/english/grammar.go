// Package english has the words that the rulesets share: sentences, plurals, and how to tell
// the events that every game has.
package english

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/soulrules/souls"
)

// Where names a place's zone in words: "the waiting room".
func Where(p souls.Place) string { return "the " + spaced(p.Zone) }

func spaced[S ~string](name S) string { return strings.ReplaceAll(string(name), "-", " ") }

// Sentence formats a clause, and gives it a capital and a full stop.
func Sentence(format string, args ...any) string {
	return Capital(fmt.Sprintf(format, args...)) + "."
}

// Capital returns s with its first letter in upper case.
func Capital(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return s
	}
	return string(unicode.ToUpper(first)) + s[size:]
}

// Plural returns a count and its noun: "1 round", "2 rounds".
func Plural[N int | int32](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
