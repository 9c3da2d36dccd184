package conformance

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/soulrules/souls/internal/text"
)

// Limits on a scenario file. docs/scenarios.md states them.
const (
	maxScenarios = 10_000
	maxCopies    = 10_000   // from one "*" or ".."
	maxExpanded  = 64 << 20 // bytes, with every repeat and shared line written out
	// itemCost is counted for each value beside its text, so that many small
	// values are as limited as a few large ones.
	itemCost = 64
)

var errTooLarge = fmt.Errorf("with its repeats and shared lines written out, the file passes the limit of %d MiB", maxExpanded>>20)

// A value is one item on a line.
type value struct {
	word   string // empty unless it is a plain word or quoted text
	json   json.RawMessage
	quoted bool
}

// A statement is a line, or several if a value runs over them.
type statement struct {
	line   int
	name   string
	args   []value
	title  string // of a "scenario" line
	source string // as it was written
	cost   int
}

// A lexer cuts a file into statements, and turns their values into strict JSON.
type lexer struct {
	rest  string
	line  int
	spent int
}

func (l *lexer) spend(cost int) error {
	l.spent += cost
	if l.spent > maxExpanded {
		return errTooLarge
	}
	return nil
}

// next returns the next statement, which has no name at the end of the file.
func (l *lexer) next() (statement, error) {
	l.skip(true)
	s, before, from := statement{line: l.line}, l.spent, l.rest
	if l.rest == "" {
		return s, nil
	}
	s.name = l.word()
	if s.name == "" {
		return s, l.unexpected()
	}
	if s.name == "scenario" {
		title, _, _ := strings.Cut(l.takeUntil(func(r rune) bool { return r == '\n' }), "#")
		s.title = strings.Join(strings.Fields(title), " ")
	}
	for l.skip(false); l.rest != "" && l.rest[0] != '\n'; l.skip(false) {
		v, err := l.value(0)
		if err != nil {
			return s, err
		}
		s.args = append(s.args, v)
	}
	err := l.spend(itemCost)
	s.source, s.cost = from[:len(from)-len(l.rest)], l.spent-before
	return s, err
}

// skip passes spaces, commas and comments, and line ends too if asked.
func (l *lexer) skip(lines bool) {
	for l.rest != "" {
		r, size := utf8.DecodeRuneInString(l.rest)
		switch {
		case r == '#':
			l.takeUntil(func(r rune) bool { return r == '\n' })
			continue
		case r == '\n' && lines:
			l.line++
		case r == '\n', r != ',' && !unicode.IsSpace(r):
			return
		}
		l.rest = l.rest[size:]
	}
}

func (l *lexer) takeUntil(stop func(rune) bool) string {
	end := strings.IndexFunc(l.rest, stop)
	if end < 0 {
		end = len(l.rest)
	}
	taken := l.rest[:end]
	l.rest = l.rest[end:]
	return taken
}

func endsWord(r rune) bool {
	return unicode.IsSpace(r) || unicode.IsControl(r) || strings.ContainsRune(`,:[]{}"#*`, r)
}

func (l *lexer) word() string { return l.takeUntil(endsWord) }

func (l *lexer) take(prefix string) (found bool) {
	l.rest, found = strings.CutPrefix(l.rest, prefix)
	return found
}

func (l *lexer) unexpected() error {
	if l.rest == "" {
		return errors.New("the file ends before a bracket is closed")
	}
	r, _ := utf8.DecodeRuneInString(l.rest)
	return fmt.Errorf("unexpected %q on line %d", r, l.line)
}

func (l *lexer) value(depth int) (v value, err error) {
	switch {
	case depth > text.MaxDepth:
		err = fmt.Errorf("nested deeper than the limit of %d", text.MaxDepth)
	case l.take("["):
		v.json, err = l.list(depth + 1)
	case l.take("{"):
		v.json, err = l.object(depth + 1)
	case strings.HasPrefix(l.rest, `"`):
		v, err = l.quoted()
	default:
		v, err = l.plain()
	}
	if err != nil {
		return value{}, err
	}
	return v, l.spend(itemCost + len(v.word))
}

func (l *lexer) quoted() (value, error) {
	end := 1
	for ; end < len(l.rest) && l.rest[end] != '"' && l.rest[end] != '\n'; end++ {
		if l.rest[end] == '\\' {
			end++
		}
	}
	end = min(end+1, len(l.rest))
	v := value{json: json.RawMessage(l.rest[:end]), quoted: true}
	if json.Unmarshal(v.json, &v.word) != nil {
		return v, fmt.Errorf("the text in quotes on line %d is not closed, or is not valid JSON", l.line)
	}
	l.rest = l.rest[end:]
	return v, nil
}

func (l *lexer) plain() (value, error) {
	word := l.word()
	if word == "" {
		return value{}, l.unexpected()
	}
	if !text.Printable(word) {
		return value{}, fmt.Errorf("%s has a control character in it", text.Quote(word))
	}
	if json.Valid([]byte(word)) { // a number, true, false or null
		return value{word: word, json: json.RawMessage(word)}, nil
	}
	if place, ok := parsePlace(word); ok && place.Zone != "" {
		return value{word: word, json: encode(place)}, nil
	}
	return value{word: word, json: encode(word)}, nil
}

func (l *lexer) list(depth int) (json.RawMessage, error) {
	var items [][]byte
	for l.skip(true); !l.take("]"); l.skip(true) {
		item, err := l.value(depth)
		if err != nil {
			return nil, err
		}
		copies, err := l.copies()
		if err != nil {
			return nil, err
		}
		run, err := l.expand(item)
		if err != nil {
			return nil, err
		}
		for _, v := range run {
			if err := l.spend(max(copies-1, 0) * min(itemCost+len(v.json), maxExpanded/max(copies-1, 1)+1)); err != nil {
				return nil, err
			}
			for range copies {
				items = append(items, v.json)
			}
		}
	}
	return enclose('[', items, ']'), nil
}

// copies reads the "*3" after an item, if there is one.
func (l *lexer) copies() (int, error) {
	l.skip(true)
	if !l.take("*") {
		return 1, nil
	}
	l.skip(false)
	n, err := strconv.Atoi(text.Digits(l.word()))
	if err != nil || n < 0 || n > maxCopies {
		return 0, fmt.Errorf("the * on line %d needs a number from 0 to %d", l.line, maxCopies)
	}
	return n, nil
}

func (l *lexer) object(depth int) (json.RawMessage, error) {
	var members [][]byte
	seen := map[string]bool{}
	for l.skip(true); !l.take("}"); l.skip(true) {
		key, err := l.value(depth)
		if err != nil {
			return nil, err
		}
		l.skip(true)
		if key.word == "" || !l.take(":") {
			return nil, fmt.Errorf("on line %d, a field is a name, a colon and a value; put quotes round text that has spaces", l.line)
		}
		l.skip(true)
		member, err := l.value(depth)
		if err != nil {
			return nil, err
		}
		names, err := l.expand(key)
		if err != nil {
			return nil, err
		}
		for i, name := range names {
			if seen[name.word] {
				return nil, fmt.Errorf("%s is given twice", text.Quote(name.word))
			}
			if err := l.spend(min(i, 1) * len(member.json)); err != nil {
				return nil, err
			}
			seen[name.word] = true
			members = append(members, fmt.Appendf(encode(name.word), ":%s", member.json))
		}
	}
	return enclose('{', members, '}'), nil
}

func enclose(open byte, items [][]byte, end byte) json.RawMessage {
	return append(append([]byte{open}, bytes.Join(items, []byte(","))...), end)
}

var idRange = regexp.MustCompile(`^(.*?)(\d{1,9})\.\.(\d{1,9})$`)

// expand writes out a plain word such as rat-1..12. Any other value stands for itself.
func (l *lexer) expand(v value) ([]value, error) {
	if !strings.Contains(v.word, "..") || v.quoted {
		return []value{v}, nil
	}
	parts := idRange.FindStringSubmatch(v.word)
	if parts == nil {
		return []value{v}, nil
	}
	first, _ := strconv.Atoi(parts[2])
	last, _ := strconv.Atoi(parts[3])
	if last < first || last-first >= maxCopies {
		return nil, fmt.Errorf("%s must count upwards, by at most %d", text.Quote(v.word), maxCopies)
	}
	var run []value
	for n := first; n <= last; n++ {
		word := fmt.Sprintf("%s%0*d", parts[1], len(parts[2]), n)
		if err := l.spend(itemCost + len(word)); err != nil {
			return nil, err
		}
		run = append(run, value{word: word, json: encode(word)})
	}
	return run, nil
}

// encode is for plain data, which always has a JSON form.
func encode[T any](data T) json.RawMessage {
	encoded, _ := json.Marshal(data)
	return encoded
}
