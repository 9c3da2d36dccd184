package codex

import (
	"slices"
	"strings"
)

// A match is the start of some tokens, read as one phrase.
type match struct {
	length int // 0 if nothing matched
	fills
}

// fills are what stood for the capitals in a phrase's form.
type fills struct {
	n       int
	hasN    bool
	who     selector
	whoText tokens
	whoOn   []Type
	changes Stats
	lasts   Duration
	timed   bool // a duration was stated
	name    string
	tooBig  bool // some number is past maxNumber
}

// A matcher reads the phrases on a card of some attribute.
type matcher struct{ attribute Attribute }

// longest returns the longest of the phrases that the tokens begin with.
func longest[M any](m matcher, phrases []phrase[M], ts tokens) (means M, best match) {
	for _, p := range phrases {
		if found := m.match(p.form, ts); found.length > best.length {
			means, best = p.means, found
		}
	}
	return means, best
}

func (m matcher) match(form string, ts tokens) match {
	var found match
	for word := range strings.FieldsSeq(form) {
		rest, length := ts[found.length:], 0
		switch word {
		case "N":
			length = found.number(rest)
		case "WHO":
			length = m.who(&found.fills, rest)
		case "CHANGES":
			length = found.statChanges(rest)
		case "NAME":
			length = found.funcName(rest)
		case "DURATION":
			lasts, stated := longest(m, durationPhrases(), rest)
			found.lasts, found.timed, found.length = lasts, stated.length > 0, found.length+stated.length
			continue
		default:
			if usual(rest.word(0)) == usual(strings.ToLower(word)) {
				length = 1
			}
		}
		if length == 0 {
			return match{}
		}
		found.length += length
	}
	return found
}

func numberWords() []string { return []string{"a", "one", "two", "three", "four", "five", "six"} }

// The methods from here on each fill in one capital, and return how many tokens it took.

func (f *fills) number(ts tokens) int {
	word := ts.word(0)
	switch i := slices.Index(numberWords(), word); {
	case i >= 0:
		f.n = max(i, 1)
	case isNumeral(word):
		f.n = numeral(word)
	default:
		return 0
	}
	f.hasN, f.tooBig = true, f.tooBig || f.n > maxNumber
	return 1
}

func (m matcher) who(f *fills, ts tokens) int {
	if mention, found := longest(m, mentionPhrases(), ts); found.length > 0 {
		f.who, f.whoOn, f.whoText = selector{ref: mention.ref, not: mention.not}, mention.on, ts[:found.length]
		return found.length
	}
	start := m.qualifiers(&f.who, leadingPhrases(), ts)
	noun, found := longest(m, nounPhrases(), ts[start:])
	if found.length == 0 {
		return 0
	}
	if f.who.number == unstated && strings.HasSuffix(ts.word(start), "s") {
		noun.number = plural
	}
	f.who.narrow(noun, 0)
	end := start + found.length
	end += m.qualifiers(&f.who, trailingPhrases(m.attribute), ts[end:])
	f.whoText = ts[:end]
	return end
}

func (m matcher) qualifiers(who *selector, phrases []phrase[selector], ts tokens) int {
	for i := 0; ; {
		by, found := longest(m, phrases, ts[i:])
		if found.length == 0 || by.number != unstated && i > 0 {
			return i
		}
		who.narrow(by, found.n)
		i += found.length
	}
}

// statChanges reads a list such as "+2 ATK, +1 Shield and -1 HP".
func (f *fills) statChanges(ts tokens) int {
	end := 0
	for i := 0; f.statChange(ts[i:]); {
		end = i + 3
		for i = end; ts.word(i) == "," || ts.word(i) == "and" || ts.word(i) == "/"; {
			i++
		}
	}
	return end
}

func (f *fills) statChange(ts tokens) bool {
	sign := ts.word(0)
	if sign != "+" && sign != "-" || !isNumeral(ts.word(1)) {
		return false
	}
	n := numeral(ts.word(1))
	f.tooBig = f.tooBig || n > maxNumber
	if sign == "-" {
		n = -n
	}
	switch usual(ts.word(2)) {
	case StatATK:
		f.changes.ATK += n
	case StatDEF:
		f.changes.DEF += n
	case StatHP:
		f.changes.HP += n
	default:
		return false
	}
	return true
}

// funcName reads up to the next space or punctuation.
func (f *fills) funcName(ts tokens) int {
	end := 0
	for end < len(ts) && !isStop(ts[end].word) && (end == 0 || !ts[end].spaced) {
		end++
	}
	f.name = ts[:end].String()
	return end
}

// joins reports whether a word may stand between two phrases.
func joins(word string) bool { return isStop(word) || word == "and" || word == "then" }

// A clause is one phrase of a list, understood.
type clause[M any] struct {
	mark
	means M
	fills
}

// clauses reads the whole of a part as a list of phrases.
func clauses[M any](m matcher, phrases []phrase[M], ts tokens) ([]clause[M], error) {
	var list []clause[M]
	var before tokens
	for {
		means, found := whole(m, phrases, ts)
		if found.length == 0 {
			return nil, unknownPhrase(m, phrases, before, ts)
		}
		if found.tooBig {
			return nil, ts[0].fault(RuleVocabulary, "a number in card text is at most %d", maxNumber)
		}
		list = append(list, clause[M]{ts[0].mark, means, found.fills})
		before, ts = ts[:found.length], ts[found.length:]
		if len(ts) == 0 {
			return list, nil
		}
		for len(ts) > 1 && joins(ts.word(0)) {
			ts = ts[1:]
		}
	}
}

// whole is longest, for a phrase that must not be followed by more of its clause.
func whole[M any](m matcher, phrases []phrase[M], ts tokens) (M, match) {
	means, found := longest(m, phrases, ts)
	if found.length < len(ts) && !joins(ts.word(found.length)) {
		found = match{}
	}
	return means, found
}
