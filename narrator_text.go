package souls

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/soulrules/souls/internal/locale"
)

// usualLength is room for most lines, in bytes.
const usualLength = 64

// Text words a message. One that no catalogue has is shown as its key.
func (n *Narrator) Text(m Message) string {
	w := writer{Narrator: n}
	w.out.Grow(usualLength)
	w.message(m)
	return w.out.String()
}

// template returns the first that fits a message's arguments, or "".
func (n *Narrator) template(m Message) string {
	for _, s := range n.sources {
		if names, ok := s.Arguments[m.Key]; ok && m.has(names) {
			return s.Template(m.Key, m.Args[locale.Count].Number)
		}
	}
	return ""
}

func (m Message) has(names []string) bool {
	for _, name := range names {
		if _, ok := m.Args[name]; !ok {
			return false
		}
	}
	return true
}

// maxNesting ends a message that holds itself.
const maxNesting = 12

// A writer fills templates in. An argument is only ever written, and never read as a template.
type writer struct {
	*Narrator
	out   strings.Builder
	depth int
	// capital is set if the next words are to begin with one.
	capital bool
}

func (w *writer) message(m Message) {
	if m.Key == "" || w.depth == maxNesting {
		return
	}
	rest := w.template(m)
	if rest == "" {
		w.name(printable(m.Key))
	}
	w.depth++
	for rest != "" {
		var (
			plain string
			p     locale.Placeholder
		)
		plain, p, rest = locale.Next(rest)
		w.words(plain)
		if p.Argument != "" {
			w.placeholder(p, m.Args[p.Argument])
		}
	}
	w.depth--
}

func (w *writer) placeholder(p locale.Placeholder, a Arg) {
	w.capital = w.capital || p.Capital
	if !p.Chooses {
		if p.Signed && a.Type == ArgNumber && a.Number >= 0 {
			w.words("+")
		}
		w.arg(a)
		return
	}
	choice := p.Other
	if w.isYou(a) {
		choice = p.You
	} else if w.playerName(a) != "" {
		choice = p.Named
	}
	for {
		before, after, found := strings.Cut(choice, locale.Itself)
		w.words(before)
		if !found {
			return
		}
		w.arg(a)
		choice = after
	}
}

func (w *writer) arg(a Arg) {
	switch a.Type {
	case ArgSeat:
		w.seat(a)
	case ArgCard:
		if name := cmp.Or(w.card(a.Card).Name, printable(a.Text)); name != "" {
			w.name(name)
		} else {
			w.message(Message{Key: "part.hidden-card"})
		}
	case ArgNumber:
		w.words(strconv.Itoa(a.Number))
	case ArgPlace:
		w.place(a.Place)
	case ArgMessage:
		if a.Message != nil {
			w.message(*a.Message)
		}
	case ArgTerm:
		w.words(cmp.Or(w.Term(a.Term), printable(a.Text)))
	case ArgCardText:
		w.words(cmp.Or(w.Term("phrase."+a.Text), lineOf(w.card(a.Card).Text, a.Number), a.Text))
	default:
		w.name(printable(a.Text))
	}
}

// lineOf returns a text's nth line, from 1, or if it has none the whole text on one line.
func lineOf(text string, n int) string {
	if lines := strings.Split(text, "\n"); 1 <= n && n <= len(lines) {
		return lines[n-1]
	}
	return strings.ReplaceAll(text, "\n", " ")
}

func (w *writer) seat(a Arg) {
	switch name := cmp.Or(w.playerName(a), printable(a.Text)); {
	case w.isYou(a):
		w.message(Message{Key: "part.you"})
	case name != "":
		w.name(name)
	case a.Message != nil:
		w.message(*a.Message)
	case a.Seat == 0:
		w.message(Message{Key: "part.nobody"})
	case a.Seat <= MaxSeats:
		w.message(numberedSeats[a.Seat])
	default:
		w.message(numberedSeat(int(a.Seat)))
	}
}

// numberedSeats saves making a map for nearly every line. BenchmarkNarrate shows it.
var numberedSeats = func() (all [MaxSeats + 1]Message) {
	for seat := range all {
		all[seat] = numberedSeat(seat)
	}
	return all
}()

func numberedSeat(n int) Message {
	return Message{"part.seat", map[string]Arg{"n": {Type: ArgNumber, Number: n}}}
}

func (n *Narrator) isYou(a Arg) bool { return a.Type == ArgSeat && a.Seat != 0 && a.Seat == n.you }

func (n *Narrator) playerName(a Arg) string {
	if a.Type != ArgSeat || a.Seat == 0 || int(a.Seat) > len(n.names) {
		return ""
	}
	return n.names[a.Seat-1]
}

// place writes a catalogue's own words for being in a zone or, failing those, "the" and the zone.
// A language that names the zone has no use for the English words.
func (w *writer) place(p Place) {
	zone := string(p.Zone)
	for _, s := range w.sources {
		if own := s.Terms["place."+zone]; own != "" {
			w.words(own)
			return
		}
		if s.Terms["zone."+zone] != "" {
			break
		}
	}
	w.message(Message{"part.place", map[string]Arg{"zone": {Type: ArgTerm, Term: "zone." + zone, Text: strings.ReplaceAll(zone, "-", " ")}}})
}

// words writes what is not a name, and so may take a capital.
func (w *writer) words(s string) {
	if w.capital && s != "" {
		first, size := utf8.DecodeRuneInString(s)
		w.out.WriteRune(unicode.ToUpper(first))
		s, w.capital = s[size:], false
	}
	w.out.WriteString(s)
}

func (w *writer) name(s string) {
	w.capital = w.capital && s == ""
	w.out.WriteString(s)
}
