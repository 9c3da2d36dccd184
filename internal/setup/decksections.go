package setup

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/text"
)

// What people call the parts of a deck list.
const (
	sideWords = `side ?(?:board|deck)?|sb|maybe ?board`
	mainWords = `main ?(?:board|deck)?|deck ?(?:list)?`
	// asideWords mean a sideboard as a heading, but could be anything in a comment.
	asideWords = `maybe|considering|reserves?|bench|spares?|extras?(?: deck)?|tokens?`
	groupWords = `totals?|sum|count|size|cards?|level|lvl?|characters?|events?|climax(?:es)?|cx|monsters?|creatures?|` +
		`abilit(?:y|ies)|fighters?|supports?|equipment|equips?|spells?|traps?|souls?|realms?|leaders?|items?|other`
)

// These match the words of a line.
var (
	sideHeading  = regexp.MustCompile(`^(?:my |the )?(?:` + sideWords + `)(?: cards?| total| (?:vs|against|for) .*)?$`)
	asideHeading = regexp.MustCompile(`^(?:` + asideWords + `)(?: cards?)?$`)
	mainHeading  = regexp.MustCompile(`^(?:` + mainWords + `)(?: cards?)?$`)
	groupHeading = regexp.MustCompile(`^(?:(?:` + groupWords + `|` + mainWords + `|grand|in)(?: |$))+$`)
)

// These match a line or a cell as it is written.
var (
	// sideMark is a prefix, a bracket or a comment that puts one line in the sideboard.
	sideMark = regexp.MustCompile(`(?i)^\W*(?:` + sideWords + `)(?:\s*[:\])]|\s+x?\d)|[(\[]side ?board[)\]]|` +
		`(?:[(\[]|\s(?:#|//|-)\s*)(?:` + sideWords + `)[)\]]?$`)
	sideAfterCode = regexp.MustCompile(`(?i)^[^#]*\s(?:side ?board|sb)$`)
	sideCell      = regexp.MustCompile(`(?i)^(?:` + sideWords + `)$`)
	mainCell      = regexp.MustCompile(`(?i)^(?:` + mainWords + `)$`)
	yesCell       = regexp.MustCompile(`(?i)^(?:y|yes|true|x|✓|✔)$`)

	// dressed matches a line that is set off as a heading: "Beasts:", "[Beasts]" or "== Beasts ==".
	dressed = regexp.MustCompile(`^\D.*:[\s",;]*$|^\[.*\]$|^[-=*_~]{2}.*[-=*_~]{2}$|^[^\pL\pN]+$`)
	// property matches a line about the deck, such as "Name: Mine".
	property = regexp.MustCompile(`(?i)^\s*(?:(?:deck )?name|deck|title|author|date|format|sleeve):`)
)

// words returns a line without its numbers and marks.
func words(line string) string {
	line = text.Fold(line[:min(len(line), maxTyped)])
	return strings.Join(strings.FieldsFunc(line, func(r rune) bool { return !unicode.IsLetter(r) }), " ")
}

// readSectionHeading reports whether an item starts the sideboard or the main deck.
func (r *listReader) readSectionHeading(it item, comment bool) bool {
	said := words(it.Text)
	// Above the cards, a word such as "Tokens" is more likely the deck's name.
	hinted := asideHeading.MatchString(said) || strings.Contains(said, "sideboard") && dressed.MatchString(it.Text)
	side := sideHeading.MatchString(said) || hinted && r.sawCard && !comment
	if !side && !mainHeading.MatchString(said) || !comment && countFirst.MatchString(it.Text) && r.Names().resembles(it.Name) {
		return false
	}
	r.sideboard = side
	if !comment {
		r.unknown++
		r.leaveOut(it, souls.OmittedHeading)
	}
	return true
}

// inSideboard reports whether a row is in the sideboard, by a mark of its own or by
// the heading above it.
func (r *listReader) inSideboard(at row, it item) bool {
	for i, cell := range at.cells {
		switch {
		case it.known && strings.EqualFold(cell, strings.Trim(it.Name, `"`)), r.sheet != nil && i == r.sheet.set:
		case mainCell.MatchString(cell):
			r.sideboard, r.grouped = false, true
		case sideCell.MatchString(cell):
			// A column that names both parts may name each only on its first row.
			r.sideboard = r.sideboard || r.grouped
			return true
		case r.sheet != nil && i == r.sheet.sideboard && yesCell.MatchString(cell):
			return true
		}
	}
	marked := []string{strings.TrimSpace(at.text)}
	if r.sheet != nil { // and not its notes
		marked = append(r.sheet.namesIn(at), at.cell(r.sheet.count))
	}
	return r.sideboard || slices.ContainsFunc(marked, func(s string) bool {
		if it.known { // a mark in a card's own name is none
			s = strings.Replace(s, it.Name, "card", 1)
		}
		return sideMark.MatchString(s) || it.Coded && sideAfterCode.MatchString(s)
	})
}

var errFlagOrCount = errors.New(`the 1 in the sideboard's column could mean one more copy, or the whole row; head the counts "Main", or write "yes"`)

// lessSideboardColumn splits a row that has a count for the deck and another for the sideboard.
func (r *listReader) lessSideboardColumn(at row, it item) []item {
	if r.sheet == nil {
		return []item{it}
	}
	side := it
	side.Count, side.LeftOut = countIn(at.cell(r.sheet.sideboard)), souls.OmittedSideboard
	aside, _ := side.copies()
	if side.Count == "" || aside == 0 {
		return []item{it}
	}
	side.Text = side.Count + " " + side.Name
	if it.Count == noCount || it.Count == "0" {
		r.countsSideboard = true
		return []item{side}
	}
	r.countsSideboard = r.countsSideboard || aside > 1 || r.sheet.mainCount
	it.err = errFlagOrCount // unless the column turns out to hold copies
	return []item{it, side}
}

// isHeading reports whether an item that names no card is a heading or a total: by
// its words, by how it is set off, or because its count is that of the cards it covers.
func (r *listReader) isHeading(i int) bool {
	it := r.items[i]
	copies, counted := it.copies()
	counted = counted && it.Count != "" && copies > 0
	switch {
	case groupHeading.MatchString(words(it.Text)):
		return !countFirst.MatchString(it.Text) || !r.Names().resembles(it.Name)
	case words(it.Text) == "" && strings.ContainsAny(it.Text, "0123456789"):
		return countIn(strings.Trim(it.Text, "\",;\t ")) == total(r.items[:i])
	case dressed.MatchString(strings.TrimSpace(it.Text)):
		return !r.Names().has(strings.Trim(it.Text, ":[]-=*_~\",;\t "))
	case counted && strings.HasSuffix(strings.TrimSpace(it.Text), ")"):
		below := r.items[i+1:]
		if end := slices.IndexFunc(below, func(it item) bool { return !it.known }); end >= 0 {
			below = below[:end]
		}
		return len(below) > 0 && !strings.HasSuffix(below[0].Text, "("+below[0].Count+")") && it.Count == total(below) && !r.Names().resembles(it.Name)
	}
	return false
}

func (it item) inDeck() bool { return it.known && it.LeftOut == "" }

// total returns the number of cards in some items, in digits.
func total(items []item) string {
	sum := 0
	for _, it := range items {
		if copies, _ := it.copies(); it.inDeck() {
			sum += copies
		}
	}
	return strconv.Itoa(sum)
}

// isTitle reports whether an item that names no card is a title. It must stand above
// the cards, and be unlike them: above their header, or without the count or the code
// that they all have.
func (r *listReader) isTitle(i int) bool {
	it := r.items[i]
	copies, counted := it.copies()
	counted = counted && it.Count != "" && copies <= MaxDeck
	switch {
	case it.Line < r.headerLine:
		return !counted || !r.Names().resembles(it.Name)
	case slices.ContainsFunc(r.items[:i], item.inDeck) || r.sheet != nil || !r.sawCard:
		return false
	case property.MatchString(it.Text):
		return true
	}
	bare := func(it item) bool { return it.inDeck() && it.Count == "" && !it.Coded }
	return !counted && !slices.ContainsFunc(r.items, bare) && !r.Names().resembles(it.Name)
}
