package codex

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/text"
)

// A mark is a place in a card's text.
type mark struct{ line, column int }

func (m mark) before(other mark) bool {
	return m.line < other.line || m.line == other.line && m.column < other.column
}

func (m mark) fault(rule souls.RuleID, format string, args ...any) error {
	return &TextError{Line: m.line, Column: m.column, Err: &souls.RuleError{Rule: rule, Reason: fmt.Sprintf(format, args...)}}
}

// A token is a word, a number or any other single character.
type token struct {
	mark
	written string
	word    string // in lower case, with plain dashes and apostrophes
	spaced  bool   // from the token before
}

type tokens []token

// word returns the word at an index, or "" past either end.
func (ts tokens) word(i int) string {
	if i < 0 || i >= len(ts) {
		return ""
	}
	return ts[i].word
}

// String returns the tokens as they were written, with single spaces.
func (ts tokens) String() string {
	var b strings.Builder
	for i, t := range ts {
		if t.spaced && i > 0 {
			b.WriteByte(' ')
		}
		b.WriteString(t.written)
	}
	return b.String()
}

// trimmed drops the punctuation at the end.
func (ts tokens) trimmed() tokens {
	for isStop(ts.word(len(ts) - 1)) {
		ts = ts[:len(ts)-1]
	}
	return ts
}

// firstStop returns the index of the first punctuation that ends a clause, or the length.
func (ts tokens) firstStop() int {
	if i := slices.IndexFunc(ts, func(t token) bool { return isStop(t.word) }); i >= 0 {
		return i
	}
	return len(ts)
}

// index returns where a word first stands, or the length.
func (ts tokens) index(word string) int {
	if i := slices.IndexFunc(ts, func(t token) bool { return t.word == word }); i >= 0 {
		return i
	}
	return len(ts)
}

// quoteLength returns how many tokens a quotation at the start takes with its marks, or 0.
func (ts tokens) quoteLength() int {
	if ts.word(0) != `"` {
		return 0
	}
	if inside := ts[1:].index(`"`); 0 < inside && inside < len(ts)-1 {
		return inside + 2
	}
	return 0
}

func isStop(word string) bool { return word == "." || word == "," || word == ";" }

func isWord(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return unicode.IsLetter(first)
}

// A reminder is the text in one pair of parentheses.
type reminder struct {
	mark
	text string
}

type character struct {
	mark
	r rune
}

// lex cuts a text into tokens. The reminders are taken out first, so that the
// tokens are just those of the text without them (2.6.4).
func lex(source string) (tokens, []reminder, error) {
	characters, err := scan(source)
	if err != nil {
		return nil, nil, err
	}
	plain, reminders, err := liftReminders(characters)
	if err != nil {
		return nil, nil, err
	}
	var all tokens
	for i := 0; i < len(plain); {
		if isBlank(plain[i].r) {
			i++
			continue
		}
		end := i + tokenLength(plain[i:])
		written := spell(plain[i:end])
		all = append(all, token{plain[i].mark, written, strings.Map(plainRune, written), i > 0 && isBlank(plain[i-1].r)})
		i = end
	}
	return all, reminders, nil
}

func scan(source string) ([]character, error) {
	characters, at := make([]character, 0, len(source)), mark{1, 1}
	for _, r := range source {
		if r == utf8.RuneError || !unicode.IsPrint(r) && !unicode.IsSpace(r) && !text.Printable(string(r)) {
			return nil, at.fault(RuleVocabulary, "the character %+q is a control character, or is not UTF-8", r)
		}
		characters = append(characters, character{at, r})
		at.column++
		if r == '\n' {
			at = mark{at.line + 1, 1}
		}
	}
	return characters, nil
}

func liftReminders(characters []character) (plain []character, reminders []reminder, err error) {
	depth, opened := 0, 0
	for i, c := range characters {
		switch {
		case c.r == '(':
			depth++
			if depth == 1 {
				opened = i
			}
		case c.r == ')' && depth == 0:
			return nil, nil, c.fault(RuleReminders, "this parenthesis closes nothing")
		case c.r == ')':
			depth--
			if depth == 0 {
				words := strings.Fields(spell(characters[opened+1 : i]))
				reminders = append(reminders, reminder{characters[opened].mark, strings.Join(words, " ")})
			}
		case depth == 0:
			plain = append(plain, c)
		}
	}
	if depth > 0 {
		return nil, nil, characters[opened].fault(RuleReminders, "this parenthesis is never closed")
	}
	return plain, reminders, nil
}

func tokenLength(rest []character) int {
	n := 1
	switch {
	case isDigit(rest[0].r):
		for n < len(rest) && isDigit(rest[n].r) {
			n++
		}
	case unicode.IsLetter(rest[0].r):
		for n < len(rest) && (unicode.In(rest[n].r, unicode.Letter, unicode.Mark) || joinsWord(rest[n:])) {
			n++
		}
	}
	return n
}

// joinsWord reports whether rest begins as the end of "non-Leader" or "owner's" does.
func joinsWord(rest []character) bool {
	r := plainRune(rest[0].r)
	return (r == '-' || r == '\'') && len(rest) > 1 && unicode.IsLetter(rest[1].r)
}

func spell(characters []character) string {
	var b strings.Builder
	for _, c := range characters {
		b.WriteRune(c.r)
	}
	return b.String()
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// isBlank counts the invisible marks that come with pasted text as spaces.
func isBlank(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

func plainRune(r rune) rune {
	switch {
	case r == '’':
		return '\''
	case r == '“', r == '”':
		return '"'
	case r == '−', unicode.Is(unicode.Pd, r):
		return '-'
	}
	return unicode.ToLower(r)
}
