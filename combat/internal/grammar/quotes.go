package grammar

import (
	"strings"

	"github.com/soulrules/souls/combat/internal/words"
)

// quote reads a double quote. The one mark opens and closes names, granted abilities and
// quoted actions, and names hold it too, so only its neighbours tell which it is.
func (l *lexer) quote() {
	after := l.rest[1:]
	touchesNext := after != "" && !strings.ContainsRune(" \n,.", rune(after[0]))
	ability := startsAbility(strings.TrimLeft(after, " "))
	last := l.last()
	switch {
	case len(l.quotes) > 0 && l.closes(touchesNext):
		l.closeQuotation(l.take(1))
	case ability, last == closeQuote, last == ":", last == "." && l.announced:
		l.quotes = append(l.quotes, len(l.tokens))
		l.emit(token{text: openQuote}, l.take(1))
		l.announced = false
	case !touchesNext && !l.spaced && (last == "]" || last == "."):
		l.take(1) // it closes nothing
	default:
		l.name()
	}
}

// closes reports whether a quote inside a quotation ends it.
func (l *lexer) closes(touchesNext bool) bool {
	switch l.last() {
	case openQuote, "/":
		return false
	case ".":
		return !l.announced && (!l.spaced || !touchesNext)
	}
	return !touchesNext || !l.spaced && !isLetter(l.rest[1])
}

func (l *lexer) closeQuotation(printed string) {
	last := len(l.quotes) - 1
	l.tokens[l.quotes[last]].n = len(l.tokens)
	l.quotes = l.quotes[:last]
	l.spaced, l.announced = false, false
	l.emit(token{text: closeQuote}, printed)
}

func (l *lexer) last() string {
	if len(l.tokens) == 0 {
		return ""
	}
	return l.tokens[len(l.tokens)-1].text
}

func startsAbility(text string) bool {
	for _, mark := range [...]string{"AUTO", "CONT", "ACT"} {
		for _, pair := range [...][2]string{{"【", "】"}, {"[", "]"}, {"", "@"}} {
			if after, ok := strings.CutPrefix(text, pair[0]); ok && strings.HasPrefix(after, mark+pair[1]) {
				return true
			}
		}
	}
	return false
}

// name reads a name. It ends at the first quote that balances those before it, and
// that does not look as if it opens a title inside the name.
func (l *lexer) name() {
	const longest = 160
	balanced := false
	for i := 1; i < min(len(l.rest), longest); i++ {
		if l.rest[i] != '"' {
			continue
		}
		balanced = !balanced
		if !balanced || !endsName(l.rest[i+1:]) {
			continue
		}
		if name := words.Fold(l.rest[1:i]); name != "" {
			l.emit(token{text: nameToken, value: name}, l.take(i+1))
			return
		}
	}
	l.refuse(l.rest, "a name has no closing quote")
}

func endsName(after string) bool {
	if after == "" || strings.ContainsRune(" \n,.\"[]&'/)", rune(after[0])) {
		return true
	}
	switch after[:span(after, isLetter)] { // a word that has lost the space before it
	case "effect", "in", "is", "or", "and", "from", "get", "gets":
		return true
	}
	return false
}

// asideLength returns the length of the parentheses that begin a text. If they are
// never closed they end with their line.
func asideLength(text string) int {
	depth := 0
	for i := range len(text) {
		switch text[i] {
		case '(':
			depth++
		case ')':
			depth--
			if depth == 0 {
				return i + 1
			}
		case '\n':
			if !strings.Contains(text[i:], ")") || startsAbility(text[i+1:]) {
				return i
			}
		}
	}
	return len(text)
}

// isReminder reports whether some parentheses only repeat what the rules say. Others may
// hold a rule of the card's own, which it would be wrong to skip.
func isReminder(aside string) bool {
	aside = strings.ToLower(aside)
	if containsAny(aside,
		"when this card triggers", "that triggered this card", // icons
		"previous stage", "if you do, return this card to", "that is being frontal attacked", // Encore and Backup
		"played and placed on", "in your clock, and exchange them", "in your hand, and exchange them", // Bond and Shift
		"frontal attacks this card instead",  // Great Performance
		"rule either", "rule cannot be used", // no Encore, not even the one for 3 stock
	) {
		return true
	}
	for sentence := range strings.SplitSeq(strings.Trim(aside, "(). "), ". ") {
		if !containsAny(sentence,
			"be cancel", "placed on your stage as 【stand】", "original place", "original position", "original state", "regarded as",
			"not activate if this card is not", "does not become", "orientation does not change", "states do not change",
			"cannot declare a negative", "you lose when you reach", "you can side attack", "please take care",
		) {
			return false
		}
	}
	return true
}

func containsAny(text string, parts ...string) bool {
	for _, part := range parts {
		if strings.Contains(text, part) {
			return true
		}
	}
	return false
}
