package codex

import (
	"cmp"
	"slices"
	"strings"

	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/table"
)

// A match is the start of some tokens, read as one phrase.
type match struct {
	length int // 0 if nothing matched
	fills
}

// fills are what stood for the capitals in a phrase's form.
type fills struct {
	n      int
	hasN   bool
	hasX   bool // the number is an amount that follows
	tooBig bool // some number is past maxNumber
	who    description
	gifts
	lasts       Duration
	timed       bool // a duration was stated
	mayBeTimed  bool
	name        string
	counter     token // its name
	tribe       string
	amounts     []clause[measure]
	stat        effect.Aspect
	keyword     effect.Aspect
	card        table.Card
	pile        pile
	destination *runner.Move
}

// gifts are what CHANGES lists.
type gifts struct {
	changes               Stats
	hasChanges, hasNumber bool // the second is set if one of them is not X
	unyielding            bool
	keywords              table.Set[effect.Aspect]
	quoted                tokens // an ability
}

// A matcher reads the phrases on a card of some attribute.
type matcher struct {
	attribute Attribute
	names     *names
	scales    bool // N may be an amount
}

// longest returns the longest of the phrases that the tokens begin with.
func longest[M any](m matcher, phrases []phrase[M], ts tokens) (means M, best match) {
	first := usual(ts.word(0))
	for i := range phrases {
		if !mayBegin(phrases[i].form, first, ts) {
			continue
		}
		if found := m.match(phrases[i].form, ts); found.length > best.length {
			means, best = phrases[i].means, found
		}
	}
	return means, best
}

// mayBegin rules out most forms by one word, which keeps a large vocabulary quick to read.
func mayBegin(form, first string, ts tokens) bool {
	if first == "" {
		return false
	}
	if initial := form[0]; 'a' <= initial && initial <= 'z' {
		return initial == first[0]
	}
	rest, aboutCards := strings.CutPrefix(form, "WHO ")
	verb, _, _ := strings.Cut(rest, " ")
	verb = usual(verb)
	return !aboutCards || slices.ContainsFunc(ts[:ts.firstStop()], func(t token) bool { return usual(t.word) == verb })
}

func (m matcher) match(form string, ts tokens) match {
	var found match
	for word := range strings.SplitSeq(form, " ") {
		length := m.fill(&found.fills, word, ts[found.length:])
		if length == 0 && word != "DURATION" {
			return match{}
		}
		found.length += length
	}
	return found
}

// fill reads one word of a form, and returns how many tokens it took.
func (m matcher) fill(f *fills, word string, ts tokens) int {
	switch word {
	case "N":
		return cmp.Or(f.number(ts), m.variable(f, ts))
	case "WHO":
		return m.who(&f.who, ts)
	case "CARDS":
		return m.described(&f.who, pileNounPhrases(), ts)
	case "GEAR":
		return m.gear(&f.who, ts)
	case "COUNTER":
		return f.counterName(ts)
	case "TRIBE":
		f.tribe = m.names.tribes[ts.word(0)]
		return min(len(f.tribe), 1)
	case "CHANGES":
		return f.giftList(ts)
	case "NAME":
		return f.funcName(ts)
	case "QUOTE":
		return ts.quoteLength()
	case "CARD":
		return m.names.card(f, ts)
	case "AMOUNT":
		return m.amount(f, amountPhrases(), ts)
	case "COUNT":
		return m.amount(f, countPhrases(), ts)
	case "WHO's":
		return m.possessive(&f.who, ts)
	case "STAT":
		return pickPhrase(m, &f.stat, statPhrases(), ts)
	case "KEYWORD":
		return pickPhrase(m, &f.keyword, keywordPhrases(), ts)
	case "PILE":
		return pickPhrase(m, &f.pile, pilePhrases(), ts)
	case "PLACE":
		f.destination = new(runner.Move)
		return pickPhrase(m, f.destination, placePhrases(), ts)
	case "DURATION":
		length := pickPhrase(m, &f.lasts, durationPhrases(), ts)
		f.timed, f.mayBeTimed = length > 0, true
		return length
	}
	if usual(ts.word(0)) == usual(strings.ToLower(word)) {
		return 1
	}
	return 0
}

func pickPhrase[M any](m matcher, means *M, phrases []phrase[M], ts tokens) int {
	var found match
	*means, found = longest(m, phrases, ts)
	return found.length
}

func numberWords() []string { return []string{"a", "one", "two", "three", "four", "five", "six"} }

// The methods from here on each fill in one capital, and return how many tokens it took.

func (f *fills) number(ts tokens) int {
	word := ts.word(0)
	switch i := slices.Index(numberWords(), usual(word)); {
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

// variable reads what may stand for the number in an outcome.
func (m matcher) variable(f *fills, ts tokens) int {
	switch {
	case !m.scales:
	case ts.word(0) == "x":
		f.n, f.hasN, f.hasX = 1, true, true
		return 1
	case ts.word(0) == "that" && (ts.word(1) == "much" || ts.word(1) == "many"):
		f.n, f.hasN, f.amounts = 1, true, []clause[measure]{{mark: ts[0].mark, means: thatMuch}}
		return 2
	}
	return 0
}

func (m matcher) amount(f *fills, phrases []phrase[measure], ts tokens) int {
	m.scales = false
	means, found := longest(m, phrases, ts)
	if found.length > 0 {
		f.amounts = append(f.amounts, clause[measure]{ts[0].mark, means, found.fills})
	}
	return found.length
}

// giftList reads a list such as "+2 ATK, +1 Shield and Unyielding".
func (f *fills) giftList(ts tokens) int {
	end := 0
	for i := 0; ; {
		length := f.gift(ts[i:])
		if length == 0 {
			return end
		}
		end = i + length
		for i = end; ts.word(i) == "," || ts.word(i) == "and" || ts.word(i) == "/"; {
			i++
		}
		if i > end && usual(ts.word(i)) == "get" {
			i++
		}
	}
}

func (f *fills) gift(ts tokens) int {
	switch {
	case f.statChange(ts):
		f.hasChanges = true
		return 3
	case ts.word(0) == "unyielding":
		f.unyielding = true
		return 1
	case ts.quoteLength() > 0 && f.quoted == nil:
		f.quoted = ts[1 : ts.quoteLength()-1]
		return ts.quoteLength()
	}
	keyword, found := longest(matcher{}, keywordPhrases(), ts)
	f.keywords.AddIf(keyword, found.length > 0)
	return found.length
}

func (f *fills) statChange(ts tokens) bool {
	sign := ts.word(0)
	isX := ts.word(1) == "x"
	if sign != "+" && sign != "-" || !isNumeral(ts.word(1)) && !isX {
		return false
	}
	n := numeral(ts.word(1))
	if isX {
		n = 1
	}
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
	f.hasX, f.hasNumber = f.hasX || isX, f.hasNumber || !isX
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
			return nil, tooBig(ts[0].mark)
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

func tooBig(at mark) error {
	return at.fault(RuleVocabulary, "a number in card text is at most %d", maxNumber)
}
