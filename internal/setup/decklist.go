package setup

import (
	"errors"
	"fmt"
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/text"
)

// These bound the work spent on a deck list.
const (
	maxLines   = 20_000
	maxRow     = 16 << 10 // bytes
	maxColumns = 256
	maxWork    = 2 << 20 // bytes searched for names, counting each try
	maxUnknown = 200     // rows that name no card, headings and titles included
)

// DeckText decodes a deck file, and ends its lines with "\n".
func DeckText(file string) (string, error) {
	decoded, err := text.Decode([]byte(file), text.MaxFile)
	list := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(decoded))
	if strings.Count(list, "\n") > maxLines {
		return "", fmt.Errorf("it has more than the limit of %d lines", maxLines)
	}
	return list, err
}

// Read reads a deck as people type it or export it from a spreadsheet.
//
// It takes each row in turn for a card, a header, a comment or a part of the
// sideboard. A row that is none of those may be a heading or a title, which depends
// on the cards around it. Whatever is left is an unknown card.
func (d DeckReader) Read(f Faults, file string) ReadDeck {
	list, err := DeckText(file)
	if err != nil {
		f.Add(err)
		return ReadDeck{}
	}
	r := listReader{DeckReader: d}
	for line := 1; list != "" && r.unknown <= maxUnknown && r.work <= maxWork; {
		next := nextRow(list, r.sheet)
		next.line = line
		line += 1 + strings.Count(next.text, "\n")
		list = strings.TrimPrefix(list[len(next.text):], "\n")
		next.text = next.text[:min(len(next.text), maxRow)]
		r.work += len(next.cells)
		r.read(next)
	}
	deck := d.Count(f, r.entries())
	if !f.Require(r.unknown <= maxUnknown, "", "it has more than the limit of %d lines that name no card", maxUnknown) ||
		!f.Require(r.work <= maxWork, "", "it has more than the limit of %d MiB of text to search for names", maxWork>>20) {
		deck.Cards = nil
	}
	return deck
}

// A listReader reads a deck list row by row.
type listReader struct {
	DeckReader
	items   []item
	unknown int // how many rows named no card
	work    int

	sheet      *sheet // set by a spreadsheet's header
	headerLine int    // the last line that was a header above every card
	sawCard    bool
	sideboard  bool // the rows are under a sideboard's heading
	grouped    bool // a column has said which rows are the main deck
	// countsSideboard is set once a "Sideboard" column is seen to hold copies, not 1 for yes.
	countsSideboard bool
}

// An item is an entry of a list, with what is known of it so far.
type item struct {
	Entry
	known bool // it names a card
	// numbered is set on a comment that is also a whole row, such as "#12,Grave Hound,3".
	numbered bool
}

func (r *listReader) read(at row) {
	if strings.Trim(strings.TrimSpace(at.text), "\",;\t ") == "" {
		return
	}
	it := r.item(at)
	comment := IsComment(at.text) && !r.namedLikeComment(it)
	if (comment || !it.known) && (r.readHeader(at) || r.readSectionHeading(it, comment)) {
		return
	}
	switch {
	case comment:
		r.readComment(at, it)
	case r.inSideboard(at, it):
		r.leaveOut(it, souls.OmittedSideboard)
	case it.known:
		r.sawCard = true
		r.items = append(r.items, r.lessSideboardColumn(at, it)...)
	default:
		r.unknown++
		r.items = append(r.items, it)
	}
}

func (r *listReader) leaveOut(it item, reason souls.OmissionReason) {
	it.LeftOut = reason
	r.items = append(r.items, it)
}

// readHeader reports whether a row is a spreadsheet's header.
func (r *listReader) readHeader(at row) bool {
	found := header(at)
	if found == nil {
		return false
	}
	if found.count >= 0 {
		r.sheet = found
	}
	if !r.sawCard {
		r.headerLine = at.line
	}
	return true
}

// IsComment reports whether a line starts as a comment does.
func IsComment(line string) bool {
	line = strings.TrimSpace(strings.TrimLeft(strings.TrimSpace(line), "\",;\t "))
	return strings.HasPrefix(line, "#") && !errorCell.MatchString(line) || strings.HasPrefix(line, "//")
}

// namedLikeComment reports whether the mark that starts an item belongs to a card's
// name, as in "#1 Recruit", even one that is misspelt.
func (r *listReader) namedLikeComment(it item) bool {
	mark := commentMark.FindString(it.Name)
	if mark == "" || !strings.HasPrefix(it.Name, mark) {
		return false
	}
	return it.known || r.Names().misspelt(it.Name, r.Names().marked, mark) != ""
}

// readComment keeps a comment only if it names a card.
func (r *listReader) readComment(at row, it item) {
	it.numbered = r.sheet != nil && it.known && !r.inSideboard(at, it)
	if it.known || r.item(nextRow(strings.TrimLeft(at.text, "#/ \t"), r.sheet)).known {
		r.leaveOut(it, souls.OmittedComment)
	}
}

// entries settles what depends on the list as a whole.
func (r *listReader) entries() []Entry {
	entries := make([]Entry, len(r.items))
	for i, it := range r.items {
		switch {
		case it.numbered && !r.sawCard: // a sheet is not all comments
			it.LeftOut = ""
		case errors.Is(it.err, errFlagOrCount) && r.countsSideboard:
			it.err = nil
		case it.known || it.LeftOut != "":
		case r.isHeading(i):
			it.LeftOut = souls.OmittedHeading
		case r.isTitle(i):
			it.LeftOut = souls.OmittedTitle
		}
		entries[i] = it.Entry
	}
	return entries
}
