package deckfile

import (
	"regexp"
	"strings"

	"github.com/soulrules/souls/internal/text"
	"golang.org/x/text/unicode/norm"
)

var (
	// countBefore and countAfter match what stands either side of a code.
	countBefore = regexp.MustCompile(`^[\s"]*(?:[-*•]\s+)?[xX×]?(-?\d[\d.]*|\d+,0+)\s*[xX×]?(?:[\s",;(\[]|$)`)
	countAfter  = regexp.MustCompile(`^[\s",;:)\]]+\(?[xX×]?\s?(-?\d[\d.]*)[xX×]?\)?(?:[\s",;]|$)`)
	// countLast matches a count after the card's name: in a cell of its own, or with an x.
	countLast = regexp.MustCompile(`(?:[\t,;]"?|\s[x×]\s?)(\d{1,2})[\s",;]*$`)

	comment = regexp.MustCompile(`\s(#|//)\s.*`)
	dashes  = strings.NewReplacer("‐", "-", "–", "-", "—", "-", "−", "-")
)

// maxSearched bounds how much of a line is searched for a code.
const maxSearched = 1000

// tidy drops a line's comment, and undoes what a word processor does to a code.
func tidy(line string) string {
	line = line[:min(len(line), maxSearched)]
	return dashes.Replace(norm.NFKC.String(comment.ReplaceAllString(line, "")))
}

// findCode returns the code in a line, if it has one, and any count before or after it.
func findCode(line string) (code, count string) {
	line = tidy(line)
	at := codePattern.FindStringIndex(line)
	if at == nil {
		return "", ""
	}
	before, code, after := line[:at[0]], line[at[0]:at[1]], line[at[1]:]
	for _, m := range [][]string{countBefore.FindStringSubmatch(before), countAfter.FindStringSubmatch(after), countLast.FindStringSubmatch(after)} {
		if m != nil {
			return code, m[1]
		}
	}
	if !text.Printable(strings.ReplaceAll(before, "\t", " ")) && strings.ContainsAny(before, "0123456789") && !strings.Contains(before, "\n") {
		return code, strings.TrimSpace(before) // a count among a terminal's codes is refused, not taken for 1
	}
	return code, ""
}
