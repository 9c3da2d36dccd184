// Package grammar reads the printed English text of a combat card as a tree of
// abilities, and writes such a tree back as text.
//
// The reader is a recursive-descent parser with one method for each production, whose
// comment gives it in EBNF. Words in those comments are as the lexer leaves them: in
// lower case, in the singular, and without "the". A card is read whole or is refused.
package grammar

import (
	"fmt"
	"strings"

	"github.com/soulrules/souls/combat/internal/words"
)

// The limits on one card, which keep both reading and play within fixed bounds.
const (
	maxBytes     = 8 << 10
	maxPrinted   = 8   // abilities
	maxAbilities = 40  // with those that are granted or delayed
	maxSteps     = 250 // a quotation may be read more than once, so the text's length is no bound
	maxRegisters = 3   // of one ability, with the trigger's own
	maxLoops     = 3   // one inside another
	maxDepth     = 12  // of conditions and quotations, one inside another
	maxNounDepth = 4
	maxCount     = 50 // of cards, damage, repeats and the like
	maxNumber    = 100_000
)

// A Refusal says why a card's text cannot be run.
type Refusal struct {
	// Phrase is a few words of the text, around the place where reading stopped.
	Phrase string
	Reason string
}

func (r *Refusal) Error() string { return fmt.Sprintf("%s: %q", r.Reason, r.Phrase) }

// Read compiles the text of a card of some type. Any error is a [*Refusal].
func Read(text string, kind words.Type) (words.Text, error) {
	source, tokens, refusal := lex(text)
	if refusal != nil {
		return words.Text{}, refusal
	}
	p := parser{source: source, tokens: tokens, kind: kind, replays: strings.Contains(source, "【REPLAY】")}
	if !p.try(p.card) {
		return words.Text{}, p.refusal()
	}
	return p.text, nil
}

// LineOf returns the line of a text, from 1, that has some words which [Read] has tidied and
// quoted. It prefers a line that begins with them, and returns 0 if no one line has them all.
func LineOf(text, quoted string) (within int) {
	for i, line := range strings.Split(text, "\n") {
		tidied, _, _ := lex(line)
		switch at := strings.Index(tidied, quoted); {
		case at == 0:
			return i + 1
		case at > 0 && within == 0:
			within = i + 1
		}
	}
	return within
}
