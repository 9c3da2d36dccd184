package setup

import (
	"cmp"
	"encoding/csv"
	"regexp"
	"slices"
	"strings"

	"github.com/soulrules/souls/internal/text"
)

// A row is a line of a deck list, or several lines where a cell has breaks in it.
type row struct {
	line      int
	text      string
	separator rune
	cells     []string
}

// errorCell is what a spreadsheet writes for a broken formula. It is no comment.
var errorCell = regexp.MustCompile(`^#(N/A|[A-Z/0]+[!?])"?[\t;,]`)

// nextRow returns the row that a list starts with. A typed list is not CSV, and may
// have stray quotes, so only a well-formed record runs on past its line.
func nextRow(list string, under *sheet) row {
	line, _, _ := strings.Cut(list, "\n")
	separators := "\t;," // the comma is last, because names have commas in them
	if under != nil {
		separators = string(under.separator)
	}
	if len(line) > maxRow {
		return row{text: line}
	}
	list = list[:min(len(list), maxRow)]
	if line == "" || IsComment(line) {
		list = line
	}
	for _, separator := range separators {
		if cells, length := record(list, separator, false); len(cells) > 1 {
			return row{text: strings.TrimSuffix(list[:length], "\n"), separator: separator, cells: cells}
		}
	}
	typed := row{text: line}
	for _, typed.separator = range separators {
		typed.cells, _ = record(line, typed.separator, true)
		if len(typed.cells) > 1 {
			break
		}
	}
	return typed
}

// record returns the cells of the first record in some text, and its length in bytes.
// There are no cells if it is malformed.
func record(list string, separator rune, strayQuotes bool) (cells []string, length int) {
	if strayQuotes && separator == '\t' && strings.Contains(list, "\t") {
		cells = strings.Split(list, "\t") // a name that starts with a quote would swallow the rest
	} else {
		reader := csv.NewReader(strings.NewReader(list))
		reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = separator, strayQuotes, separator != '\t'
		var err error
		if cells, err = reader.Read(); err != nil {
			return nil, 0
		}
		length = int(reader.InputOffset())
	}
	cells = cells[:min(len(cells), maxColumns)]
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
	}
	return cells, length
}

// cell returns "" for a column that the row lacks.
func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r row) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

// A sheet says which columns of a spreadsheet matter. One that it lacks is -1.
type sheet struct {
	separator rune
	names     []int // best first
	count     int
	// sideboard has copies for the sideboard, or says that a row belongs there.
	sideboard int
	mainCount bool // the counts are headed as the main deck's
	set       int  // its codes may look like a sideboard's mark
}

// Each of these has a group for each kind of header, best first.
var (
	nameHeader  = regexp.MustCompile(`^(?:(card ?names?)|(names?)|(cards?)|(monsters?)|((?:card )?id)|((?:card ?)?code))$`)
	countHeader = regexp.MustCompile(`^(?:(count|qty\.?|quantity|copies)|(amount)|(n|x)|(number|no\.?)|(#))$`)
	mainHeader  = regexp.MustCompile(`^(?:(main ?(?:deck|board)?(?: count| qty| quantity| copies)?))$`)
	sideHeader  = regexp.MustCompile(`^(?:((?:is |in )?(?:` + sideWords + `)(?:ed|\?| count| qty| quantity| copies)?))$`)
	setHeader   = regexp.MustCompile(`^(?:((?:set|edition|expansion)(?: code)?))$`)
)

// header returns the columns that a row names, or nil if it is no header.
func header(at row) *sheet {
	if IsComment(at.text) && at.cell(0) != "#" {
		return nil
	}
	headers := make([]string, len(at.cells))
	for i, cell := range at.cells {
		headers[i] = text.Plain(strings.ReplaceAll(cell, "_", " "))
	}
	best := func(kinds *regexp.Regexp) int { return append(ranked(headers, kinds), -1)[0] }
	s := sheet{separator: at.separator, names: ranked(headers, nameHeader), count: best(countHeader), sideboard: best(sideHeader), set: best(setHeader)}
	if main := best(mainHeader); main >= 0 && (s.sideboard >= 0 || s.count < 0) {
		s.count, s.mainCount = main, true
	}
	if s.names == nil || s.count < 0 && len(at.filled()) > 1 {
		return nil
	}
	return &s
}

// ranked returns the columns whose headers are of some kinds, best first.
func ranked(headers []string, kinds *regexp.Regexp) []int {
	var columns []int
	rank := map[int]int{}
	for i, h := range headers {
		if m := kinds.FindStringSubmatch(h); m != nil {
			columns, rank[i] = append(columns, i), slices.Index(m[1:], h)
		}
	}
	slices.SortStableFunc(columns, func(a, b int) int { return cmp.Compare(rank[a], rank[b]) })
	return columns
}

func (s *sheet) namesIn(at row) []string {
	names := make([]string, len(s.names))
	for i, column := range s.names {
		names[i] = at.cell(column)
	}
	return names
}

const noCount = "an empty cell"

func (s *sheet) countIn(at row) string {
	cell := trailingComment.Split(at.cell(s.count), 2)[0]
	return cmp.Or(countIn(cell), cell, noCount)
}
