// Package english has the grammar that cards' texts and faults are put together with.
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

// A puts "a" or "an" before a noun.
func A(noun string) string {
	if strings.IndexAny(noun, "AEIOUaeiou") == 0 {
		return "an " + noun
	}
	return "a " + noun
}

// List joins some items with commas, and a word such as "and" before the last.
func List(items []string, word string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " " + word + " " + items[last]
	}
	return strings.Join(items, "")
}
