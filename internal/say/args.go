// Package say builds the messages that rulesets tell players, and has those that all of them share.
// The words themselves are in catalogues: a ruleset's own in its folder languages, and the
// shared ones in package locale.
package say

import (
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/english"
)

// Args are a message's arguments, by the names that its templates use.
type Args = map[string]souls.Arg

// Key returns a message that has no arguments.
func Key(key string) souls.Message { return souls.Message{Key: key} }

// With returns a message that has some.
func With(key string, args Args) souls.Message { return souls.Message{Key: key, Args: args} }

// Part returns a message as an argument of another. With no arguments of its own, args is nil.
func Part(key string, args Args) souls.Arg { return Nested(With(key, args)) }

// Nested is Part for a message that is made already.
func Nested(m souls.Message) souls.Arg { return souls.Arg{Type: souls.ArgMessage, Message: &m} }

// Nothing is an argument that adds no words.
func Nothing() souls.Arg { return Text("") }

// Seat is a player.
func Seat(seat souls.Seat) souls.Arg { return souls.Arg{Type: souls.ArgSeat, Seat: seat} }

// Card is a card by name, or "a card" for one that is hidden or unknown.
func Card(names english.Names, id souls.CardID) souls.Arg {
	if name, known := names[id]; known {
		return souls.Arg{Type: souls.ArgCard, Card: id, Text: name}
	}
	return souls.Arg{Type: souls.ArgCard}
}

// Owned is a card, or anything else, with its holder: "seat 2's Imp", "your Imp".
func Owned(seat souls.Seat, card souls.Arg) souls.Arg {
	return Part("part.owned", Args{"seat": Seat(seat), "card": card})
}

// Number is a number.
func Number[N ~int | ~int16 | ~int32 | ~uint8 | ~uint16](n N) souls.Arg {
	return souls.Arg{Type: souls.ArgNumber, Number: int(n)}
}

// Place is a place's zone: "the waiting room".
func Place(p souls.Place) souls.Arg { return souls.Arg{Type: souls.ArgPlace, Place: p} }

// Text stays as it is in every language, as a name does.
func Text(s string) souls.Arg { return souls.Arg{Type: souls.ArgText, Text: s} }

// Term is a name of some kind, such as a "counter", which a catalogue has under "kind.name".
// English shows it as it is.
func Term[S ~string](kind string, name S) souls.Arg {
	return souls.Arg{Type: souls.ArgTerm, Term: kind + "." + strings.ToLower(string(name)), Text: string(name)}
}

// Spaced is a Term that English shows with spaces for its dashes.
func Spaced[S ~string](kind string, name S) souls.Arg {
	term := Term(kind, name)
	term.Text = strings.ReplaceAll(term.Text, "-", " ")
	return term
}

// Phrase is some words from a card that its whole text could not stand in for, such as one of its options.
func Phrase(words string) souls.Arg { return Term("phrase", words) }

// CardText is some or all of what a card says. A catalogue replaces it with the same words
// as a [Phrase] if it has those, and otherwise with the card's whole text.
func CardText(id souls.CardID, words string) souls.Arg {
	return souls.Arg{Type: souls.ArgCardText, Card: id, Text: words}
}

// List joins some arguments with the language's comma.
func List(items ...souls.Arg) souls.Arg {
	switch half := len(items) / 2; len(items) {
	case 0:
		return Nothing()
	case 1:
		return items[0]
	default:
		return Part("part.list", Args{"first": List(items[:half]...), "rest": List(items[half:]...)})
	}
}

// All is List with the language's "and" before the last.
func All(items ...souls.Arg) souls.Arg {
	last := len(items) - 1
	if last < 1 {
		return List(items...)
	}
	return Part("part.and", Args{"first": List(items[:last]...), "last": items[last]})
}
