package setup

import (
	"cmp"
	"encoding/csv"
	"regexp"
	"slices"
	"strings"

	"github.com/soulrules/souls/internal/text"
)

// columns says which cells of a row matter. count is -1 if each row is one card.
type columns struct {
	separator   rune
	name, count int
}

var (
	nameHeader  = regexp.MustCompile(`^(cards?|names?|card ?names?|(card )?id|monsters?)$`)
	codeHeader  = regexp.MustCompile(`(?i)^(card[ _]?)?code$`)
	countHeader = regexp.MustCompile(`^(count|qty\.?|quantity|copies|amount|number|no\.?|n|x)$`)
)

// header returns the columns that a line names, or nil if it is no header.
func header(line string) *columns {
	found := columns{separator: separatorOf(line), name: -1, count: -1}
	row := cells(line, found.separator)
	for i, cell := range slices.Backward(row) {
		switch cell = text.Fold(strings.ReplaceAll(cell, "_", " ")); {
		case nameHeader.MatchString(cell) && (found.name < 0 || !strings.HasSuffix(cell, "id")):
			found.name = i
		case countHeader.MatchString(cell):
			found.count = i
		}
	}
	if found.name < 0 {
		found.name = slices.IndexFunc(row, codeHeader.MatchString)
	}
	if found.name < 0 || found.count < 0 && len(nonEmpty(row)) > 1 {
		return nil
	}
	return &found
}

// entry reads a row under a header that has a column of counts.
func (c *columns) entry(line string) entry {
	row := append(cells(line, c.separator), make([]string, max(c.name, c.count)+1)...)
	return entry{row[c.name], cmp.Or(countIn(row[c.count]), row[c.count], "an empty cell")}
}

// CountColumn returns a function that finds the count in each row under a line,
// or nil if the line is not a header with a column of counts.
func CountColumn(line string) func(row string) string {
	c := header(line)
	if c == nil || c.count < 0 {
		return nil
	}
	return func(row string) string { return c.entry(row).count }
}

// separatorOf tries the comma last, because names have commas in them.
func separatorOf(line string) rune {
	for _, separator := range "\t;" {
		if len(cells(line, separator)) > 1 {
			return separator
		}
	}
	return ','
}

// cells splits a spreadsheet's row.
func cells(line string, separator rune) []string {
	if len(line) > maxLine {
		return nil
	}
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = separator, true, separator != '\t'
	row, _ := reader.Read() // with lazy quotes it fails only on an empty line
	for i := range row {
		row[i] = strings.TrimSpace(row[i])
	}
	return row
}

func nonEmpty(row []string) []string {
	return slices.DeleteFunc(slices.Clone(row), func(cell string) bool { return cell == "" })
}
