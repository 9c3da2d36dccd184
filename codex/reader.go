package codex

import (
	"slices"
	"strconv"
	"strings"

	"github.com/soulrules/souls/internal/text"
)

// maxNumber is the largest number in a card's text. With it, no text within the
// limit on its length can make a value overflow.
const maxNumber = 9999

// A reading is a text taken apart, with the place of every word kept.
type reading struct {
	reminders []string
	drafts    []draft
}

// A draft is an effect that has been read, but not understood.
type draft struct {
	mark
	heading
	perTurn, perGame int
	parts            [partCount]tokens
	labels           [partCount]mark // zero where there is none
	reminders        []string
}

func (d *draft) effect() Effect {
	e := Effect{Kind: d.kind, Keyword: d.keyword, PerTurn: d.perTurn, PerGame: d.perGame, Reminders: d.reminders}
	for p, phrase := range e.parts() {
		*phrase = d.parts[p].String()
	}
	return e
}

type reader struct {
	reading
	tokens tokens
	heads  headings
	part   part // that words now go to
}

func read(source string, heads headings) (reading, error) {
	all, reminders, err := lex(source)
	if err != nil {
		return reading{}, err
	}
	r, err := readTokens(all, heads)
	if err == nil {
		r.place(reminders)
	}
	return r, err
}

func readTokens(all tokens, heads headings) (reading, error) {
	r := reader{tokens: all, heads: heads}
	for i := 0; i < len(all); {
		var err error
		i, err = r.next(i)
		if err != nil {
			return reading{}, err
		}
	}
	for i := range r.drafts {
		if err := r.drafts[i].finish(); err != nil {
			return reading{}, err
		}
	}
	return r.reading, nil
}

// next reads a heading, a label or one token, and returns the index after it.
func (r *reader) next(i int) (int, error) {
	t := r.tokens[i]
	if head, limits, end := r.headingAt(i); end > i {
		r.drafts, r.part = append(r.drafts, draft{mark: t.mark, heading: head}), partWhen
		return end, r.drafts[len(r.drafts)-1].limit(limits)
	}
	label := r.labelAt(i)
	switch {
	case label == partWhen && r.looksLikeLabel(i):
		known := labels()
		return 0, t.fault(RuleKinds, "%v", text.Unknown("kind, keyword or label", t.written, slices.Values(append(r.heads.names(), known[1:]...))))
	case len(r.drafts) == 0 && isStop(t.word):
		return i + 1, nil
	case len(r.drafts) == 0:
		return 0, t.fault(RuleKinds, "an effect begins with its kind or a declared keyword, and a colon (the nearest is %s)",
			text.Quote(text.Nearest(r.opening(i), slices.Values(r.heads.names()))+":"))
	}
	d := &r.drafts[len(r.drafts)-1]
	if _, end := r.limitsAt(i, nil); end > i && r.part == partWhen && r.atStart() {
		return 0, t.fault(RuleLimits, "limits stand together, next to the kind")
	}
	if label == partWhen {
		end := i + 1
		if !isStop(r.tokens.word(i-1)) && r.tokens.word(i-1) != ":" { // a granted effect has a heading of its own
			end = i + max(1, r.tokens[i:].quoteLength())
		}
		d.parts[r.part] = append(d.parts[r.part], r.tokens[i:end]...)
		return end, nil
	}
	if d.labels[label] != (mark{}) {
		return 0, t.fault(RuleParts, "the effect has a second %s; a new effect begins with its kind or a declared keyword", labels()[label])
	}
	r.part, d.labels[label] = label, t.mark
	return i + 2, nil
}

// opening returns the words from i on that could have been meant for a heading.
func (r *reader) opening(i int) string {
	end := i + 1
	for end < i+maxKeywordWords && isWord(r.tokens.word(end)) {
		end++
	}
	return r.tokens[i:end].String()
}

// headingAt reads a kind or keyword with its limits on either side. It needs a
// colon, unless it stands alone before a label. If there is none, end is i.
func (r *reader) headingAt(i int) (head heading, limits []tokens, end int) {
	limits, end = r.limitsAt(i, nil)
	head, length := r.heads.find(r.tokens[end:])
	if length == 0 {
		return heading{}, nil, i
	}
	limits, end = r.limitsAt(end+length, limits)
	if r.tokens.word(end) != ":" {
		if (i == 0 || r.tokens.word(i-1) == ".") && r.labelAt(end) != partWhen {
			return head, limits, end
		}
		return heading{}, nil, i
	}
	limits, after := r.limitsAt(end+1, limits)
	if next := r.tokens.word(after); after > end+1 && (next == ":" || isStop(next)) {
		after++
	}
	return head, limits, after
}

// limitsAt adds the limits that stand at i, each as its three tokens.
func (r *reader) limitsAt(i int, limits []tokens) ([]tokens, int) {
	const enoughToRepeat = 3
	for range enoughToRepeat {
		at := i
		if r.tokens.word(at) == "," {
			at++
		}
		if period := r.tokens.word(at + 2); !isNumeral(r.tokens.word(at)) || r.tokens.word(at+1) != "/" || period != "turn" && period != "game" {
			break
		}
		limits, i = append(limits, r.tokens[at:at+3]), at+3
	}
	return limits, i
}

func (d *draft) limit(limits []tokens) error {
	for _, limit := range limits {
		n, field := numeral(limit[0].word), &d.perTurn
		if limit[2].word == "game" {
			field = &d.perGame
		}
		switch {
		case n < 1 || n > maxNumber:
			return limit[0].fault(RuleLimits, "a limit is from 1 to %d", maxNumber)
		case *field != 0:
			return limit[0].fault(RuleLimits, "the effect already has a limit for each %s", limit[2].word)
		}
		*field = n
	}
	return nil
}

func isNumeral(word string) bool { return word != "" && isDigit(rune(word[0])) }

// numeral returns the value of some digits, or one more than maxNumber if it is past that.
func numeral(word string) int {
	n, _ := strconv.Atoi(word) // out of range gives the largest int
	return min(n, maxNumber+1)
}

// labelled returns the part that a word is the label of, or else partWhen.
func labelled(word string) part {
	known := labels()
	return part(max(0, slices.IndexFunc(known[:], func(label string) bool { return strings.ToLower(label) == word })))
}

func (r *reader) labelAt(i int) part {
	if r.tokens.word(i+1) != ":" {
		return partWhen
	}
	return labelled(r.tokens.word(i))
}

// looksLikeLabel reports whether a lone word stands before a colon. Any other
// colon may belong to a phrase.
func (r *reader) looksLikeLabel(i int) bool {
	before := r.tokens.word(i - 1)
	_, end := r.limitsAt(i+1, nil)
	return (r.atStart() || before == ":" || isStop(before)) && isWord(r.tokens.word(i)) && r.tokens.word(end) == ":"
}

// atStart reports whether the present part has no words yet.
func (r *reader) atStart() bool {
	return len(r.drafts) == 0 || len(r.drafts[len(r.drafts)-1].parts[r.part]) == 0
}

// finish settles what the unlabelled words are. With no Effect label they are the
// effect, after any opening clause that names an event.
func (d *draft) finish() error {
	if lead := d.parts[partWhen]; d.labels[partEffect] == (mark{}) {
		d.parts[partWhen], d.parts[partEffect] = nil, lead
		if first := lead.word(0); first == "when" || first == "whenever" || first == "at" {
			end := min(lead.firstStop(), lead.index(":"))
			d.parts[partWhen], d.parts[partEffect] = lead[:end], lead[min(end+1, len(lead)):]
		}
	}
	for p := range d.parts {
		d.parts[p] = d.parts[p].trimmed()
		if len(d.parts[p]) == 0 && d.labels[p] != (mark{}) {
			return d.labels[p].fault(RuleParts, "nothing follows the label %s", labels()[p])
		}
	}
	if len(d.parts[partEffect]) == 0 {
		return d.noEffect()
	}
	return nil
}

// noEffect returns the error for a missing Effect, at the words that may be meant for it.
func (d *draft) noEffect() error {
	const missing = "the effect does not say what happens"
	for p := partCondition; p < partEffect; p++ {
		if ts := d.parts[p]; ts.firstStop() < len(ts) {
			rest := ts[ts.firstStop()+1:]
			if end := ts.index("."); end < len(ts) {
				rest = ts[end+1:]
			}
			return rest[0].fault(RuleParts, `%s: %s is read as part of the %s, unless "Effect:" comes before it`, missing, text.Quote(rest.String()), labels()[p])
		}
	}
	if when := d.parts[partWhen]; len(when) > 0 {
		return when[0].fault(RuleParts, `%s: all of %s is read as its event, which a comma or "Effect:" ends`, missing, text.Quote(when.String()))
	}
	return d.fault(RuleParts, `%s; it needs an "Effect:"`, missing)
}

// place gives each reminder to the effect that it stands in.
func (r *reading) place(reminders []reminder) {
	list, next := &r.reminders, 0
	for _, reminder := range reminders {
		for ; next < len(r.drafts) && r.drafts[next].before(reminder.mark); next++ {
			list = &r.drafts[next].reminders
		}
		*list = append(*list, reminder.text)
	}
}
