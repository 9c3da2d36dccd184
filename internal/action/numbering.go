package action

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// A Numbering gives each action a number. It is immutable.
//
// A form is all of an action but its card, and every form that the shapes allow is listed.
// An action's number is its card's rank times the number of forms, plus its form's index.
// The decks' cards rank first, so their actions have the lowest numbers.
type Numbering struct {
	layout *table.Layout
	kinds  []kind
	forms  []Move // seat 1's, then seat 2's, and so on

	formsPerSeat souls.ActionID
	ranked       []table.Card     // card 0 is first
	firstOf      []souls.ActionID // by Card
	size         int
}

// A kind finds the index of a form among one seat's, by adding up a part for each field.
// A field that is outside its shape is a fault in the program, and is out of range here.
type kind struct {
	verb     souls.Verb
	first    souls.ActionID
	from, to parts
	targets  uint // how many places it can be to
	minN     int16
	n        []souls.ActionID
}

// parts has what each spot adds, by seat, zone and slot.
type parts [][table.NoZone + 1][]souls.ActionID

// NewNumbering numbers the actions of some shapes, at a table that has room for all of a
// game's cards. inDecks are the cards that the decks can bring into a game, in any order and
// with any repeats.
//
// The limits on a setup keep the numbers within an int32, so it panics if they are not.
func NewNumbering(t *table.Table, inDecks []table.Card, shapes []Shape) *Numbering {
	n := &Numbering{layout: &t.Layout}
	for _, s := range shapes {
		n.addKind(t, s)
	}
	n.forms = make([]Move, 0, int(t.Seats())*int(n.formsPerSeat))
	for seat := range t.Seats() {
		for i, s := range shapes {
			n.addForms(t, seat+1, Kind(i), s)
		}
	}
	if total := int64(len(n.forms)) * int64(1+t.Size()); total > math.MaxInt32 {
		panic(fmt.Sprintf("action: %d actions are too many to number", total))
	}
	n.rank(inDecks)
	return n
}

// Fit reports whether [NewNumbering] can number the actions of some shapes.
func Fit(t *table.Table, shapes []Shape) bool {
	var forms int64
	for _, s := range shapes {
		forms += int64(len(s.From.spots(t, 1))) * int64(len(s.To.spots(t, 1))) * int64(s.MaxN-s.MinN+1)
	}
	return forms*int64(t.Seats())*int64(1+t.Size()) <= math.MaxInt32
}

func (n *Numbering) addKind(t *table.Table, s Shape) {
	k := kind{verb: s.Verb, first: n.formsPerSeat, minN: s.MinN}
	for i := range s.MaxN - s.MinN + 1 {
		k.n = append(k.n, souls.ActionID(i))
	}
	forms := souls.ActionID(len(k.n))
	k.to, forms = s.To.parts(t, forms)
	k.targets = uint(int(forms) / len(k.n))
	k.from, forms = s.From.parts(t, forms)
	n.kinds, n.formsPerSeat = append(n.kinds, k), n.formsPerSeat+forms
}

// parts numbers the places in steps of a size, and returns the size of them all.
func (p Places) parts(t *table.Table, step souls.ActionID) (all parts, size souls.ActionID) {
	all = make(parts, 1+t.Seats())
	for _, s := range p.spots(t, 1) {
		slots := &all[s.Seat][s.Zone]
		*slots = append(*slots, make([]souls.ActionID, 1+int(s.Slot)-len(*slots))...)
		(*slots)[s.Slot], size = size, size+step
	}
	for seat := 2; seat < len(all) && !p.AnySeat; seat++ {
		all[seat] = all[1]
	}
	return all, size
}

func (n *Numbering) addForms(t *table.Table, seat souls.Seat, kind Kind, s Shape) {
	for _, from := range s.From.spots(t, seat) {
		for _, to := range s.To.spots(t, cmp.Or(from.Seat, seat)) {
			for number := s.MinN; number <= s.MaxN; number++ {
				n.forms = append(n.forms, Move{Kind: kind, From: from, To: to, N: number})
			}
		}
	}
}

func (n *Numbering) rank(inDecks []table.Card) {
	n.ranked = slices.Compact(slices.Sorted(slices.Values(append([]table.Card{0}, inDecks...))))
	n.size = len(n.ranked) * len(n.forms)
	first := n.ranked
	for card := range table.Card(1 + n.layout.Size()) {
		if _, found := slices.BinarySearch(first, card); !found {
			n.ranked = append(n.ranked, card)
		}
	}
	n.firstOf = make([]souls.ActionID, len(n.ranked))
	for rank, card := range n.ranked {
		n.firstOf[card] = souls.ActionID(rank * len(n.forms))
	}
}

// Verb returns the verb of a kind of move.
func (n *Numbering) Verb(kind Kind) souls.Verb { return n.kinds[kind].verb }

// KindOf returns the first kind of move that has a verb, or false if none has.
func (n *Numbering) KindOf(verb souls.Verb) (Kind, bool) {
	i := slices.IndexFunc(n.kinds, func(k kind) bool { return k.verb == verb })
	return Kind(max(i, 0)), i >= 0
}

// split returns the card and the form of a number.
func (n *Numbering) split(id souls.ActionID) (table.Card, *Move) {
	forms := uint32(len(n.forms))
	return n.ranked[uint32(id)/forms], &n.forms[uint32(id)%forms]
}

// Move returns the move that a listed number stands for.
func (n *Numbering) Move(id souls.ActionID) Move {
	card, form := n.split(id)
	return Move{From: form.From, To: form.To, Card: card, N: form.N, Kind: form.Kind}
}

// Action writes out a seat's move.
func (n *Numbering) Action(seat souls.Seat, m Move) souls.Action {
	l := n.layout
	return souls.Action{Seat: seat, Verb: n.Verb(m.Kind), Card: l.ID(m.Card), From: l.Place(m.From), To: l.Place(m.To), N: int32(m.N)}
}

// NumIDs implements [souls.NumberedGame.NumIDs].
func (n *Numbering) NumIDs() int { return n.size }

// ActionOf implements [souls.NumberedGame.ActionOf].
func (n *Numbering) ActionOf(id souls.ActionID) (souls.Action, bool) {
	if id < 0 || int(id) >= len(n.ranked)*len(n.forms) {
		return souls.Action{}, false
	}
	seat := 1 + id%souls.ActionID(len(n.forms))/n.formsPerSeat
	return n.Action(souls.Seat(seat), n.Move(id)), true
}

// IDOf implements [souls.NumberedGame.IDOf].
func (n *Numbering) IDOf(a souls.Action) (souls.ActionID, bool) {
	first := n.firstOf[n.layout.Index(a.Card)] + souls.ActionID(a.Seat-1)*n.formsPerSeat
	for _, k := range n.kinds {
		if k.verb != a.Verb {
			continue
		}
		// A field that is outside the shape adds something else, and so does not come back.
		id := first + k.first + k.from.orZero(n.layout.SpotOf(a.From)) + k.to.orZero(n.layout.SpotOf(a.To)) + souls.ActionID(a.N-int32(k.minN))
		if back, known := n.ActionOf(id); known && back == a {
			return id, true
		}
	}
	return 0, false
}

func (p parts) of(s table.Spot) souls.ActionID { return p[s.Seat][s.Zone][s.Slot] }

func (p parts) orZero(s table.Spot) souls.ActionID {
	if int(s.Seat) >= len(p) || int(s.Slot) >= len(p[s.Seat][s.Zone]) {
		return 0
	}
	return p.of(s)
}
