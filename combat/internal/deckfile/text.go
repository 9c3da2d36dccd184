package deckfile

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/soulrules/souls/internal/setup"
)

var (
	// countBefore and countAfter match what stands either side of a code.
	countBefore = regexp.MustCompile(`^[\s"]*(?:[-*•]\s+)?[xX×]?(-?\d[\d.]*|\d+,0+)\s*[xX×]?(?:[\s",;(\[]|$)`)
	countAfter  = regexp.MustCompile(`^[\s",;:)\]]+\(?[xX×]?\s?(-?\d[\d.]*)[xX×]?\)?(?:[\s",;]|$)`)
	// countLast matches a count after the card's name: in a cell of its own, or with an x.
	countLast = regexp.MustCompile(`(?:[\t,;]"?|\s[x×]\s?)(\d{1,2})[\s",;]*$`)

	heading = regexp.MustCompile(`(?i)^\W*(characters?|events?|climax(es)?|cx|(level|lvl?)\W*\d|main( ?deck)?|deck|total)(\W+\d+( cards?)?)?\W*$`)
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

func hasCode(line string) bool {
	return strings.Contains(line, "/") && codePattern.MatchString(tidy(line))
}

// textRows reads a list with a code on each line, or a spreadsheet of one.
func textRows(lines []string) []row {
	// Blake's simulator ends its header so, and the deck's name in it may be anything.
	start := 1 + slices.IndexFunc(lines, func(line string) bool { return strings.TrimSpace(line) == "Cards:" })
	var rows []row
	var column func(row string) string
	for i := start; i < len(lines) && len(rows) <= setup.MaxDeck; i++ {
		line := tidy(lines[i])
		at := codePattern.FindStringIndex(line)
		switch {
		case at != nil:
			r := row{line: i + 1, code: line[at[0]:at[1]], count: countAround(line[:at[0]], line[at[1]:])}
			if column != nil && !hasCode(column(lines[i])) {
				r.count = norm.NFKC.String(column(lines[i]))
			}
			rows = append(rows, r)
		case line == "", heading.MatchString(line):
		case setup.CountColumn(line) != nil:
			column = setup.CountColumn(line)
		case len(rows) > 0 || countBefore.MatchString(line) && strings.Contains(strings.TrimSpace(line), " "):
			rows = append(rows, row{line: i + 1, words: lines[i]})
		}
		// Any other line stands above the cards and has no count, so it is a title.
	}
	return rows
}

// countAround returns the count in what comes before and after a code, if it has one.
func countAround(before, after string) string {
	for _, m := range [][]string{countBefore.FindStringSubmatch(before), countAfter.FindStringSubmatch(after), countLast.FindStringSubmatch(after)} {
		if m != nil {
			return m[1]
		}
	}
	return ""
}
