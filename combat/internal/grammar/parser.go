package grammar

import (
	"github.com/soulrules/souls/combat/internal/words"
)

// A parser reads the tokens of one card.
type parser struct {
	source string
	tokens []token
	kind   words.Type
	// replays is set if the card has a 【REPLAY】, which is seldom.
	replays bool

	text      words.Text
	steps     int // how many have been made
	abilities int // how many have been begun, of any sort
	// readAhead maps the start of each run of tokens that was read before its turn, as a
	// quotation or the definition of X is, to its end.
	readAhead map[int]int

	// stopped is the token at which a production has failed, and reason is why. Of
	// failures that give no particular reason, the furthest is kept.
	stopped int
	reason  string

	checkpoint
}

// A checkpoint is all that a parser must put back when it gives up one reading for another.
type checkpoint struct {
	pos              int
	depth, nounDepth int
	context
}

// bailout is the panic that unwinds from a production that has failed, as in go/parser.
type bailout struct{}

const notUnderstood = "these words are not understood"

// fail gives up the reading under way.
func (p *parser) fail(reason string) {
	if p.pos > p.stopped || p.reason == "" || reason != notUnderstood {
		p.stopped, p.reason = p.pos, reason
	}
	panic(bailout{})
}

// require fails unless something is so.
func (p *parser) require(ok bool, reason string) {
	if !ok {
		p.fail(reason)
	}
}

// try reports whether a production can be read here. If not, nothing has been consumed.
func (p *parser) try(production func()) (ok bool) {
	start := p.checkpoint
	defer func() {
		if ok {
			return
		}
		if r := recover(); r != (bailout{}) {
			panic(r)
		}
		p.checkpoint = start
	}()
	production()
	return true
}

// refusal quotes a few words around the furthest failure, from within its clause.
func (p *parser) refusal() *Refusal {
	const before, after = 4, 5
	at := min(p.stopped, len(p.tokens)-1)
	breaks := func(i int) bool { return p.match(i, ",|.|[|]|«|»|END") >= 0 }
	from, to := at, at
	if at > 0 && breaks(at) {
		from, to = at-1, at-1
	}
	for from > 0 && at-from < before && !breaks(from-1) && !p.tokens[from].opensLine {
		from--
	}
	for to+1 < len(p.tokens) && to-at < after && !breaks(to+1) && !p.tokens[to+1].opensLine {
		to++
	}
	return &Refusal{Phrase: p.quote(from, to+1), Reason: p.reason}
}

// quote returns the source of the tokens from one up to another.
func (p *parser) quote(from, to int) string {
	if from >= to {
		return ""
	}
	return p.source[p.tokens[from].from:p.tokens[to-1].to]
}

func (p *parser) peek() *token { return &p.tokens[p.pos] }

// previous returns the token that was last consumed.
func (p *parser) previous() *token { return &p.tokens[p.pos-1] }

// match returns where a pattern ends if it begins at a token, or else -1. A pattern is
// words with spaces between. "in|on" is either word, and "that?" is one that may be absent.
func (p *parser) match(at int, pattern string) int {
	for pattern != "" {
		word := ""
		if 0 <= at && at < len(p.tokens) {
			word = p.tokens[at].text
		}
		found, end := choices(word, pattern)
		optional := end < len(pattern) && pattern[end] == '?'
		switch {
		case found:
			at++
		case !optional:
			return -1
		}
		if optional {
			end++
		}
		pattern = pattern[min(end+1, len(pattern)):]
	}
	return at
}

// choices reports whether a word is one of those that begin a pattern, and where they end.
func choices(word, pattern string) (found bool, end int) {
	start := 0
	for ; end < len(pattern); end++ {
		c := pattern[end]
		if c == ' ' || c == '?' {
			break
		}
		if c == '|' {
			found = found || pattern[start:end] == word
			start = end + 1
		}
	}
	return found || pattern[start:end] == word, end
}

// at reports whether a pattern comes next.
func (p *parser) at(pattern string) bool { return p.match(p.pos, pattern) >= 0 }

// accept consumes the first of some patterns that comes next, if any does.
func (p *parser) accept(patterns ...string) bool {
	for _, pattern := range patterns {
		if end := p.match(p.pos, pattern); end >= 0 {
			p.pos = end
			return true
		}
	}
	return false
}

func (p *parser) expect(patterns ...string) { p.require(p.accept(patterns...), notUnderstood) }

// sentenceEnd returns the index of the token that ends the sentence under way.
func (p *parser) sentenceEnd() int {
	i := p.pos
	for ; ; i++ {
		switch p.tokens[i].text {
		case ".", closeQuote, endToken:
			return i
		case openQuote:
			i = p.tokens[i].n
		}
	}
}

// ahead reports whether a pattern comes in what is left of the sentence, outside quotes.
func (p *parser) ahead(pattern string) bool {
	for i, end := p.pos, p.sentenceEnd(); i < end; i++ {
		if p.tokens[i].text == openQuote {
			i = p.tokens[i].n
		} else if p.match(i, pattern) >= 0 {
			return true
		}
	}
	return false
}

// readAt reads a production further on, and marks it to be skipped when its turn comes.
func (p *parser) readAt(start int, production func()) {
	back := p.pos
	p.pos = start
	production()
	if p.readAhead == nil {
		p.readAhead = make(map[int]int)
	}
	p.readAhead[start], p.pos = p.pos, back
}

// fullStop ends a sentence, and skips what has been read ahead of it. The mark itself
// is often missing before a quote or at the end of a line.
func (p *parser) fullStop() {
	if p.at(", END|»|«|AUTO|CONT|ACT") {
		p.pos++
	}
	stopped := p.accept(".|: .?") || p.peek().opensLine || p.previous().text == closeQuote
	p.require(stopped || p.at("«") || p.atAbilityEnd(), notUnderstood)
	for p.readAhead[p.pos] != 0 {
		p.pos = p.readAhead[p.pos]
		p.accept(".")
	}
}

func (p *parser) atAbilityEnd() bool { return p.at("END|»|AUTO|CONT|ACT|REPLAY") }

// announcement = [ N ] "following" [ N ] .
//
// It returns how many quotations follow, or 0 if it does not say.
func (p *parser) announcement() (n int) {
	if p.at(numberToken) {
		n = p.number(maxAbilities)
	}
	p.expect("following")
	if n == 0 && p.at(numberToken) {
		n = p.number(maxAbilities)
	}
	return n
}

// quotations reads each of the quotations that an announcement stands for.
func (p *parser) quotations(announced int, inside func()) {
	for _, at := range p.following(announced) {
		p.readAt(at, func() { p.quotation(inside) })
	}
}

// following returns where the quotations that an announcement stands for begin.
func (p *parser) following(announced int) (starts []int) {
	at := p.pos
	for p.tokens[at].text != openQuote || p.match(at-1, "use|get|and|or") >= 0 {
		p.require(p.match(at, "END|»") < 0, "nothing follows in quotes")
		if p.tokens[at].text == openQuote {
			at = p.tokens[at].n
		}
		at++
	}
	for ; p.tokens[at].text == openQuote; at = p.tokens[at].n + 1 {
		starts = append(starts, at)
	}
	p.require(announced == 0 || announced == len(starts), "another number of quotations follows")
	return starts
}

// quotation = "«" inside "»" .
func (p *parser) quotation(inside func()) {
	p.depth++
	p.require(p.depth <= maxDepth, "the text is nested too deeply")
	p.expect(openQuote)
	inside()
	p.expect(closeQuote)
	p.depth--
}
