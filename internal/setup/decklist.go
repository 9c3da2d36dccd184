package setup

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/text"
)

// A NameIndex finds cards by what users type for them: a name or an ID.
type NameIndex struct {
	exact  map[string][]souls.CardID
	folded map[string][]souls.CardID
}

// NewNameIndex returns the index of some cards.
func NewNameIndex(labels []Label) NameIndex {
	index := NameIndex{exact: map[string][]souls.CardID{}, folded: map[string][]souls.CardID{}}
	add := func(m map[string][]souls.CardID, key string, id souls.CardID) {
		if ids := m[key]; len(ids) == 0 || ids[len(ids)-1] != id {
			m[key] = append(ids, id)
		}
	}
	for _, label := range labels {
		add(index.exact, label.Name, label.ID)
		add(index.folded, text.Fold(label.Name), label.ID)
		add(index.folded, text.Fold(string(label.ID)), label.ID)
	}
	for _, label := range labels {
		index.exact[string(label.ID)] = []souls.CardID{label.ID} // an ID always settles it
	}
	return index
}

func (x NameIndex) find(typed string) []souls.CardID {
	if ids := x.exact[typed]; ids != nil {
		return ids
	}
	return x.folded[text.Fold(typed)]
}

func (x NameIndex) nearest(typed string) string { return text.Nearest(typed, maps.Keys(x.exact)) }

// These bound the work spent on a deck list.
const (
	maxLine  = 4096
	maxLines = 20_000
)

// A deckReader reads a deck list line by line.
type deckReader struct {
	names NameIndex
	cards map[souls.CardID]int
	total int
	// columns is set once a spreadsheet's header has been seen.
	columns *columns
}

// DeckLines decodes a deck file and splits it into lines. It returns nil if it cannot.
func DeckLines(f Faults, list string) []string {
	decoded, err := text.Decode([]byte(list), text.MaxFile)
	if err != nil {
		f.Add(err)
		return nil
	}
	lines := strings.SplitN(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(decoded)), "\n", maxLines+2)
	if !f.Require(len(lines) <= maxLines+1, "", "it has more than the limit of %d lines", maxLines) {
		return nil
	}
	return lines
}

// ReadDeck reads a deck as people type it or export it from a spreadsheet.
// It returns nil if the list cannot be read at all.
func (x NameIndex) ReadDeck(f Faults, list string) map[souls.CardID]int {
	lines := DeckLines(f, list)
	if lines == nil {
		return nil
	}
	r := deckReader{names: x, cards: map[souls.CardID]int{}}
	for i := r.skipHeading(lines); i < len(lines) && !f.Full() && r.total <= MaxDeck; i++ {
		f.AtLine(i + 1).Add(r.readLine(lines[i]))
	}
	if !f.Require(r.total <= MaxDeck, "", "it has more than the limit of %d cards", MaxDeck) {
		return nil
	}
	return r.cards
}

// ReadLine reads one line of a deck list, such as "3 Grave Hound", into cards.
func (x NameIndex) ReadLine(line string, cards map[souls.CardID]int) error {
	return (&deckReader{names: x, cards: cards}).readLine(line)
}

// skipHeading returns the index of the first line after any titles and header.
//
// A line that names no card could be a title or a misspelt card. It is a title if
// a header follows it, or if every card below it has a count and it looks like no card.
func (r *deckReader) skipHeading(lines []string) int {
	const maxHeading = 20 // lines, leaving aside those that say nothing
	titles := 0
	for i, line := range lines {
		if SaysNothing(line) {
			continue
		}
		if r.columns = header(line); r.columns != nil && !r.namesCard(line) {
			return i + 1
		}
		r.columns = nil
		if titles++; titles > maxHeading {
			break
		}
		if r.namesCard(line) {
			if !slices.ContainsFunc(lines[:i], r.looksLikeEntry) && !slices.ContainsFunc(lines[i:], r.lacksCount) {
				return i
			}
			break
		}
	}
	return 0
}

func (r *deckReader) namesCard(line string) bool { return r.names.find(r.parse(line).name) != nil }

func (r *deckReader) lacksCount(line string) bool {
	return !SaysNothing(line) && r.parse(line).count == ""
}

// looksLikeEntry reports whether a line has a count that a card could have, or
// nearly a card's name.
func (r *deckReader) looksLikeEntry(line string) bool {
	if SaysNothing(line) {
		return false
	}
	e := r.parse(line)
	n, err := strconv.Atoi(e.count)
	return err == nil && n <= MaxDeck || text.Misspells(e.name, r.names.nearest(e.name))
}

// SaysNothing reports whether a line is blank, an empty row or a comment.
func SaysNothing(line string) bool {
	line = strings.TrimSpace(strings.TrimLeft(strings.TrimSpace(line), "\",;\t "))
	return line == "" || strings.HasPrefix(line, "#") && !errorCell.MatchString(line) || strings.HasPrefix(line, "//")
}

// errorCell is what a spreadsheet writes for a broken formula. It is no comment.
var errorCell = regexp.MustCompile(`^#(N/A|[A-Z/0]+[!?])"?[\t;,]`)

// An entry is one reading of a line. count is empty if the line gives none.
type entry struct{ name, count string }

var (
	countFirst      = regexp.MustCompile(`^(?:[-*•] +)?[xX×]?(-?[\d.]+)(?:[\pZ\s]*[xX×])?[\pZ\s]+(.+)$`)
	countLast       = regexp.MustCompile(`^(.+?):?[\pZ\s]+\(?(?:[xX×][\pZ\s]*)?(-?[\d.]+)[xX×]?\)?$`)
	countCell       = regexp.MustCompile(`^[xX×]?\s*(-?[\d.,]+)\s*[xX×]?$`)
	trailingComment = regexp.MustCompile(`\s+(#|//).*$`)
)

// parse returns the first reading of a line that names a card or, if none does,
// the likeliest. So a name may have digits and commas in it.
func (r *deckReader) parse(line string) entry {
	if len(line) > maxLine {
		return entry{name: line[:MaxName]}
	}
	readings := slices.Concat(r.readings(line), r.readings(trailingComment.ReplaceAllString(line, "")))
	if i := slices.IndexFunc(readings, func(e entry) bool { return r.names.find(e.name) != nil }); i >= 0 {
		return readings[i]
	}
	return readings[len(readings)-1]
}

// readings lists the ways to read a line, ending with the likeliest for a
// misspelt name.
func (r *deckReader) readings(line string) []entry {
	if c := r.columns; c != nil && c.count >= 0 {
		return []entry{c.entry(line)}
	}
	row := nonEmpty(cells(line, separatorOf(line)))
	whole := strings.TrimSpace(line)
	readings := []entry{{name: whole}}
	if len(row) == 1 {
		whole = row[0]
		readings = append(readings, entry{name: whole})
	}
	if m := countLast.FindStringSubmatch(whole); m != nil {
		readings = append(readings, entry{m[1], m[2]})
	}
	if m := countFirst.FindStringSubmatch(whole); m != nil {
		readings = append(readings, entry{m[2], m[1]})
	}
	if last := len(row) - 1; last > 0 {
		if count := countIn(row[last]); count != "" {
			readings = append(readings, entry{strings.Join(row[:last], ", "), count})
		}
		if count := countIn(row[0]); count != "" {
			readings = append(readings, entry{strings.Join(row[1:], ", "), count})
		}
	}
	return readings
}

func countIn(cell string) string {
	if m := countCell.FindStringSubmatch(cell); m != nil {
		return m[1]
	}
	return ""
}

// wholeNumber allows the "3.0" or "3,00" that a spreadsheet may write for 3.
var wholeNumber = regexp.MustCompile(`^(\d{1,4})(?:[.,]0{1,2})?$`)

func (r *deckReader) readLine(line string) error {
	if SaysNothing(line) {
		return nil
	}
	e := r.parse(line)
	if e.name == "" {
		return errors.New("the row names no card")
	}
	ids := r.names.find(e.name)
	// A card that was plainly meant is counted, so that the deck's other faults are true ones.
	switch len(ids) {
	case 0:
		if nearest := r.names.nearest(e.name); text.Misspells(e.name, nearest) {
			_ = r.add(r.names.exact[nearest][0], e.count) // one fault a line is enough
		}
		return text.Unknown("card", e.name, maps.Keys(r.names.exact))
	case 1:
		return r.add(ids[0], e.count)
	}
	_ = r.add(ids[0], e.count)
	return fmt.Errorf("%s could be %q or %q; write the ID", text.Quote(e.name), ids[0], ids[1])
}

func (r *deckReader) add(id souls.CardID, count string) error {
	copies, err := Copies(count)
	if copies > 0 {
		r.cards[id] += copies
		r.total += copies
	}
	return err
}

// Copies reads the count on a line of a deck list. No count means 1.
func Copies(count string) (int, error) {
	m := wholeNumber.FindStringSubmatch(cmp.Or(count, "1"))
	if m == nil {
		return 0, fmt.Errorf("the count must be a whole number from 0 to %d, not %s", MaxDeck, text.Quote(count))
	}
	return strconv.Atoi(m[1])
}
