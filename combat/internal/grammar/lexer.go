package grammar

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/soulrules/souls/combat/internal/words"
)

// A token is a word, a symbol or a mark of punctuation.
type token struct {
	// text is a word in its plain form, a symbol in capitals, or one of the classes below.
	text string
	// value is a folded name or trait, or the letter that stands for an amount.
	value string
	// n is a number or, for an opening quote, the index of the one that closes it.
	n int
	// from and to are its place in the tidied source.
	from, to int
	// inflected is set if the word has lost a final s.
	inflected bool
	opensLine bool
}

// The classes of token, as patterns spell them.
const (
	numberToken = "N"
	stockToken  = "(N)"
	nameToken   = "NAME"
	traitToken  = "TRAIT"
	openQuote   = "«" // of an ability or an action, never of a name
	closeQuote  = "»"
	endToken    = "END"
)

// A lexer splits a text into tokens. As it goes it makes a tidy copy of the text, on
// one line and without reminders, from which prompts and refusals quote.
type lexer struct {
	rest    string
	tidy    []byte
	tokens  []token
	refusal *Refusal

	spaced, newLine bool  // what came since the last token
	article         int   // where a "the" before the next token begins, or -1
	quotes          []int // the opening quotes that are not yet closed
	announced       bool  // "following" has come since the last quote
}

func lex(text string) (string, []token, *Refusal) {
	if len(text) > maxBytes {
		return "", nil, &Refusal{Phrase: excerpt(text), Reason: "the text is too long"}
	}
	l := lexer{rest: normalise(text), article: -1, newLine: true}
	l.tidy = make([]byte, 0, len(l.rest))
	l.tokens = make([]token, 0, len(l.rest)/5+4)
	for l.rest != "" && l.refusal == nil {
		l.next()
	}
	for len(l.quotes) > 0 {
		l.closeQuotation("")
	}
	l.emit(token{text: endToken}, "")
	return strings.ReplaceAll(string(l.tidy), "\n", " "), l.tokens, l.refusal
}

func (l *lexer) next() {
	if l.newLine && l.blankLine() {
		return
	}
	// A quotation holds one ability, so another on a new line shows that its quote is lost.
	if l.newLine && len(l.quotes) == 1 && l.last() != openQuote && startsAbility(l.rest) {
		l.closeQuotation("")
		l.spaced, l.newLine = true, true
	}
	r, size := utf8.DecodeRuneInString(l.rest)
	switch {
	case r < ' ' && !unicode.IsSpace(r):
		l.debris()
	case r <= ' ':
		l.take(size)
		l.spaced, l.newLine = true, l.newLine || r == '\n'
	case isLetter(l.rest[0]):
		l.word()
	case isDigit(l.rest[0]):
		digits := l.take(span(l.rest, isDigit))
		l.emit(token{text: numberToken, n: l.number(digits)}, digits)
	case r == '"':
		l.quote()
	case r == '(':
		l.parenthesis()
	case r == '《':
		l.trait()
	case r == '【' || r == '[':
		l.bracket(size)
	case strings.HasPrefix(l.rest, "'s") && span(l.rest[1:], isLetter) == 1:
		l.emit(token{text: "'s"}, l.take(2))
	case r == '\'':
		l.emit(token{text: "'s"}, l.take(1))
	default:
		mark := l.take(size)
		l.emit(token{text: mark}, mark)
	}
}

// blankLine skips a line that only says that there is no text.
func (l *lexer) blankLine() bool {
	line, _, _ := strings.Cut(l.rest, "\n")
	switch strings.TrimSpace(line) {
	case "-", "―", "0", "(バニラ)":
		l.take(len(line))
		return true
	}
	return false
}

// debris skips the stray bytes that end some lines of the database. They must hold no word.
func (l *lexer) debris() {
	line, _, _ := strings.Cut(l.rest, "\n")
	l.take(len(line))
	if strings.ContainsFunc(line, unicode.IsLetter) {
		l.refuse(line, "the text has a control character")
	}
}

func (l *lexer) word() {
	printed := l.take(span(l.rest, isLetter))
	if strings.HasPrefix(l.rest, "@") && symbolOf(printed) != "" {
		l.take(1)
		l.symbol(symbolOf(printed))
		return
	}
	word := strings.ToLower(printed)
	switch n, isNumber := numberOf(word); {
	case isNumber:
		l.emit(token{text: numberToken, n: n}, printed)
	case word == "the":
		l.article = l.show(printed)
	case word == "x", word == "y", word == "z":
		l.emit(token{text: "x", value: word}, printed)
	default:
		plain, inflected := plainForm(word)
		l.announced = l.announced || plain == "following"
		l.emit(token{text: plain, inflected: inflected}, printed)
	}
	// A hyphen parts words as a space does, and so does a space that has decayed to "?".
	if len(l.rest) > 1 && (l.rest[0] == '-' || l.rest[0] == '?') && isLetter(l.rest[1]) {
		l.take(1)
		l.spaced = true
	}
}

func (l *lexer) number(digits string) int {
	n, err := strconv.Atoi(digits)
	if err != nil || n > maxNumber {
		l.refuse(digits, "the number is too large")
	}
	return n
}

func (l *lexer) trait() {
	inside, _, closed := strings.Cut(l.rest[len("《"):], "》")
	trait := words.Fold(inside)
	if !closed || trait == "" {
		l.refuse(l.rest, "a trait is not written whole")
		return
	}
	l.emit(token{text: traitToken, value: trait}, l.take(len(inside)+len("《》")))
}

// bracket reads a symbol in any of its spellings, or else the bracket that opens a cost.
func (l *lexer) bracket(size int) {
	for _, pair := range [...][2]string{{"【", "】"}, {"[[", ".gif]]"}, {"[", "]"}} {
		after, opened := strings.CutPrefix(l.rest, pair[0])
		if !opened {
			continue
		}
		inside, _, closed := strings.Cut(after, pair[1])
		if symbol := symbolOf(inside); closed && symbol != "" {
			l.take(len(pair[0]) + len(inside) + len(pair[1]))
			l.symbol(symbol)
			return
		}
	}
	mark := l.take(size)
	l.emit(token{text: mark}, mark)
}

func (l *lexer) symbol(symbol string) {
	text := symbol
	switch symbol {
	case "REST", "STAND", "REVERSE", "LINK": // which are printed as plain words too
		text = strings.ToLower(symbol)
	}
	l.emit(token{text: text}, "【"+symbol+"】")
}

// parenthesis reads a cost in stock, or skips a reminder.
func (l *lexer) parenthesis() {
	if n := span(l.rest[1:], isDigit); n > 0 && strings.HasPrefix(l.rest[1+n:], ")") {
		printed := l.take(n + 2)
		l.emit(token{text: stockToken, n: l.number(printed[1 : n+1])}, printed)
		return
	}
	aside := l.take(asideLength(l.rest))
	if !isReminder(aside) {
		l.refuse(aside, "these parentheses are not a known reminder")
	}
}

func (l *lexer) take(n int) string {
	taken := l.rest[:n]
	l.rest = l.rest[n:]
	return taken
}

// show adds to the tidy text, and returns where the addition begins.
func (l *lexer) show(printed string) int {
	if l.spaced && len(l.tidy) > 0 && printed != "" && printed != "," && printed != "." {
		l.tidy = append(l.tidy, ' ')
	}
	l.spaced = false
	from := len(l.tidy)
	l.tidy = append(l.tidy, printed...)
	return from
}

func (l *lexer) emit(t token, printed string) {
	t.from = l.show(printed)
	if l.article >= 0 {
		t.from = l.article
	}
	t.to, t.opensLine = len(l.tidy), l.newLine
	l.tokens = append(l.tokens, t)
	l.article, l.newLine = -1, false
}

func (l *lexer) refuse(phrase, reason string) {
	l.refusal = &Refusal{Phrase: excerpt(phrase), Reason: reason}
}

// excerpt returns the start of a text, on one line.
func excerpt(text string) string {
	const most = 80
	text, _, _ = strings.Cut(strings.TrimSpace(text), "\n")
	return strings.ToValidUTF8(text[:min(len(text), most)], "")
}

// span returns how many bytes at the start of a text are in a class.
func span(text string, in func(byte) bool) int {
	n := 0
	for n < len(text) && in(text[n]) {
		n++
	}
	return n
}

func isLetter(c byte) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
