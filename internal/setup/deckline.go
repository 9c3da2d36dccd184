package setup

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/soulrules/souls"
)

// maxTyped bounds how much of a line or a cell is searched for a name and a count.
const maxTyped = 400

var (
	countFirst = regexp.MustCompile(`^(?:[-*•] +)?[xX×]?(-?[\d.]+)(?:[\pZ\s]*[xX×])?[\pZ\s]+(.+)$`)
	countLast  = regexp.MustCompile(`^(.+?):?[\pZ\s]+\(?(?:[xX×][\pZ\s]*)?(-?[\d.]+)[xX×]?\)?$`)
	countCell  = regexp.MustCompile(`^[xX×]?\s*(-?[\d.,]+)\s*[xX×]?$`)

	commentMark     = regexp.MustCompile(`(?:#|//) ?`)
	trailingComment = regexp.MustCompile(`\s+((?:#|//) ?)`)
	// brackets matches a set code such as "(BOS)", and any collector number and finish after it.
	brackets = regexp.MustCompile(`\s*([(\[])([^()\[\]]*)[)\]]((?: +[\w-]*\d[\w★]*)?(?: +\*\w+\*)?$)?`)
)

var errSeveralNumbers = errors.New(`the row has several numbers; add a header such as "Name,Count" to say which is the count`)

// item reads a row as a card: by its printed code if it has one, or else by its name.
func (r *listReader) item(at row) item {
	it := r.byCode(at)
	if !it.known {
		if named := r.byName(at); named.known || !it.Coded {
			it = named
		}
	}
	// A code that is refused still stands for a card, and cannot be a title.
	it.Line, it.Text, it.known = at.line, at.text, it.known || it.Coded
	return it
}

func (r *listReader) byCode(at row) item {
	if r.FindCode == nil || property.MatchString(at.text) {
		return item{}
	}
	code, count := r.FindCode(at.text)
	if r.sheet != nil {
		named, _ := r.FindCode(strings.Join(r.sheet.namesIn(at), " ")) // a note may have another card's code
		code = cmp.Or(named, code)
		if inCount, _ := r.FindCode(at.cell(r.sheet.count)); inCount == "" {
			count = r.sheet.countIn(at)
		}
	}
	if code == "" {
		return item{}
	}
	_, err := r.ByCode(code)
	return item{Entry: Entry{Name: code, Count: count, Coded: true}, known: err == nil}
}

func (r *listReader) byName(at row) item {
	if r.sheet == nil {
		return r.resolve(at.text, r.readings)
	}
	var best item
	for _, name := range r.sheet.namesIn(at) {
		it := r.resolve(name, func(name string) []Entry { return []Entry{{Name: name}} })
		// An ID beside a name says which of two cards with that name is meant.
		if len(r.Names().find(it.Name)) == 1 {
			best = it
			break
		}
		if best.Name == "" {
			best = it
		}
	}
	best.Count = r.sheet.countIn(at)
	return best
}

// resolve returns the first reading of some text that names a card or, if none does,
// the likeliest. Only while none does is a comment or a bracket taken off. So a name
// may have digits, commas and marks in it, and a slip in "Hit // Run" is not "Hit".
func (r *listReader) resolve(typed string, readings func(string) []Entry) item {
	const maxCuts = 6
	typed = strings.TrimSpace(typed)
	if len(typed) > maxTyped {
		typed = strings.ToValidUTF8(typed[:maxTyped], "") + "…"
	}
	names := r.Names()
	var slip Entry
	var meant souls.CardID
	for cuts := 0; ; cuts++ {
		r.work += len(typed)
		options := readings(typed)
		if narrow := norm.NFKC.String(typed); narrow != typed {
			options, typed = append(options, readings(narrow)...), narrow
		}
		if i := slices.IndexFunc(options, func(e Entry) bool { return names.has(e.Name) }); i >= 0 {
			if meant != "" && !slices.Contains(names.find(options[i].Name), meant) {
				return item{Entry: slip}
			}
			return item{Entry: options[i], known: true}
		}
		shorter, mark := shorten(typed, r.sheet != nil)
		if mark == "" || cuts == maxCuts {
			return item{Entry: cmp.Or(slip, options[len(options)-1])}
		}
		for _, cell := range nextRow(typed, nil).cells {
			options = append(options, Entry{Name: cell})
		}
		for _, e := range options {
			if id := names.misspelt(e.Name, names.marked, mark); id != "" && meant == "" {
				slip, meant = e, id
			}
		}
		typed = shorter
	}
}

// shorten takes off a comment, or else the last brackets, and returns the mark that
// began it. counted says that the count is not in the text.
func shorten(typed string, counted bool) (shorter, mark string) {
	const most = 3 // a name has no more marks than this
	if all := trailingComment.FindAllStringSubmatchIndex(typed, most); all != nil {
		at := all[len(all)-1]
		return typed[:at[0]], typed[at[2]:at[3]]
	}
	counted = counted || countFirst.MatchString(typed)
	for _, at := range slices.Backward(brackets.FindAllStringSubmatchIndex(typed, -1)) {
		end := at[1]
		if !counted { // a number at the end, in the brackets or after them, is the count
			end = at[5] + 1
			if end == len(typed) && countIn(typed[at[4]:at[5]]) != "" {
				continue
			}
		}
		return strings.TrimSpace(typed[:at[0]] + typed[end:]), typed[at[2]:at[3]]
	}
	return typed, ""
}

// readings lists the ways to read a line that is under no header, ending with the
// likeliest for a misspelt name.
func (r *listReader) readings(line string) []Entry {
	readings := []Entry{{Name: line}}
	cells := nextRow(line, nil).filled()
	if len(cells) == 1 {
		line = cells[0]
		readings = append(readings, Entry{Name: line})
	}
	if m := countLast.FindStringSubmatch(line); m != nil {
		readings = append(readings, Entry{Name: m[1], Count: m[2]})
	}
	if m := countFirst.FindStringSubmatch(line); m != nil {
		readings = append(readings, Entry{Name: m[2], Count: m[1]})
	}
	if last := len(cells) - 1; last > 0 {
		if count := countIn(cells[last]); count != "" {
			readings = append(readings, Entry{Name: strings.Join(cells[:last], ", "), Count: count})
		}
		if count := countIn(cells[0]); count != "" {
			readings = append(readings, Entry{Name: strings.Join(cells[1:], ", "), Count: count})
		}
		if e, ok := r.amongCells(cells); ok {
			readings = append(readings, e)
		}
	}
	return readings
}

// amongCells reads a row that has a card, a count and other columns, in any order.
func (r *listReader) amongCells(cells []string) (e Entry, ok bool) {
	const most = 24
	names := r.Names()
	for i, cell := range cells[:min(len(cells), most)] {
		switch count := countIn(cell); {
		case count != "" && e.Count != "":
			e.err = errSeveralNumbers
		case count != "":
			e.Count = count
		case !names.has(cell):
			if trailingComment.MatchString(" " + cell) {
				return e, e.Name != "" && e.Count != ""
			}
		case e.Name != "" && !slices.Equal(names.find(cell), names.find(e.Name)):
			return e, false
		case i+1 < len(cells) && countIn(cells[i+1]) == "" && names.misspelt(cell+", "+cells[i+1], names.names, ",") != "":
			return e, false // the comma is in a name
		default:
			e.Name = cell
		}
	}
	return e, e.Name != "" && e.Count != ""
}

func countIn(cell string) string {
	if m := countCell.FindStringSubmatch(norm.NFKC.String(cell)); m != nil {
		return m[1]
	}
	return ""
}
