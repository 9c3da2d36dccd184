package action

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// A List is the moves that a prompt offers its seat, in order.
type List struct {
	*Numbering
	ids   []souls.ActionID
	seat  souls.Seat
	first souls.ActionID // of the seat's forms
}

// NewList returns an empty list that keeps its moves in some room, until it outgrows that.
func NewList(n *Numbering, room []souls.ActionID) List { return List{Numbering: n, ids: room[:0]} }

// CopyFrom makes l an independent copy of another list, reusing its own memory.
func (l *List) CopyFrom(original *List) {
	l.Numbering, l.seat, l.first = original.Numbering, original.seat, original.first
	table.Refill(&l.ids, original.ids)
}

// Open empties the list for a prompt of a seat, or for seat 0 the end of the game.
func (l *List) Open(seat souls.Seat) {
	l.ids, l.seat, l.first = l.ids[:0], seat, (souls.ActionID(seat)-1)*l.formsPerSeat
}

// IDs returns the moves' numbers, which are the list's own until it changes.
func (l *List) IDs() []souls.ActionID { return l.ids }

// Has reports whether a number is listed.
func (l *List) Has(id souls.ActionID) bool { return slices.Contains(l.ids, id) }

// OfferVerb lists a move whose shape is only a verb.
func (l *List) OfferVerb(kind Kind) { l.ids = append(l.ids, l.first+l.kinds[kind].first) }

// OfferCard lists a move with a card, whose shape lets it have no target, and has 0 as its lowest number.
func (l *List) OfferCard(kind Kind, card table.Card, from table.Spot) {
	l.ids = append(l.ids, l.idFrom(&l.kinds[kind], card, from))
}

func (l *List) idFrom(k *kind, card table.Card, from table.Spot) souls.ActionID {
	return l.firstOf[card] + l.first + k.first + k.from.of(from)
}

// OfferSlots is OfferCard for a move to each of some slots of a zone.
func (l *List) OfferSlots(kind Kind, card table.Card, from table.Spot, seat souls.Seat, z table.Zone, slots table.Set[uint8]) {
	k := &l.kinds[kind]
	id, to, ids := l.idFrom(k, card, from), k.to[seat][z], l.ids
	for slot := range slots.All {
		ids = append(ids, id+to[slot])
	}
	l.ids = ids
}

// OfferEach is OfferCard for a move to each of several targets, which may be in different zones.
// They count from 0 through the targets of its shape, in order of seat, zone and slot.
func (l *List) OfferEach(kind Kind, card table.Card, from table.Spot, targets table.Set[uint8]) {
	k := &l.kinds[kind]
	if targets>>k.targets != 0 {
		panic("action: a target is outside its shape")
	}
	id, step, ids := l.idFrom(k, card, from), souls.ActionID(len(k.n)), l.ids
	for nth := range targets.All {
		ids = append(ids, id+step*souls.ActionID(nth))
	}
	l.ids = ids
}

// Offer lists any move.
func (l *List) Offer(m Move) { l.ids = append(l.ids, l.id(&m)) }

// OfferOnce lists a move unless it is listed already.
func (l *List) OfferOnce(m Move) {
	if id := l.id(&m); !l.Has(id) {
		l.ids = append(l.ids, id)
	}
}

func (l *List) id(m *Move) souls.ActionID {
	k := &l.kinds[m.Kind]
	return l.idFrom(k, m.Card, m.From) + k.to.of(m.To) + k.n[m.N-k.minN]
}

// Sort puts the moves in the order of their numbers, where the order in which they were found is a secret.
func (l *List) Sort() { slices.Sort(l.ids) }

// SortByCard is Sort by the moves' cards, whether or not those are in the decks.
func (l *List) SortByCard() {
	slices.SortFunc(l.ids, func(a, b souls.ActionID) int { return int(l.Move(a).Card) - int(l.Move(b).Card) })
}

// Actions implements [souls.Game.Legal].
func (l *List) Actions(dst []souls.Action) []souls.Action {
	n, before := l.Numbering, len(dst)
	dst = slices.Grow(dst, len(l.ids))[:before+len(l.ids)]
	for i, id := range l.ids {
		// This is [Numbering.Action] in place, since a copy is several times slower while the collector runs.
		a := &dst[before+i]
		card, form := n.split(id)
		a.Seat, a.Verb, a.Card, a.N = l.seat, n.Verb(form.Kind), n.layout.ID(card), int32(form.N)
		n.layout.Spell(&a.From, form.From)
		n.layout.Spell(&a.To, form.To)
	}
	return dst
}

// Find returns the number of an action, or false if it is not listed.
func (l *List) Find(a *souls.Action) (souls.ActionID, bool) {
	n := l.Numbering
	for _, id := range l.ids {
		card, form := n.split(id)
		if form.From.Slot == a.From.Slot && form.To.Slot == a.To.Slot && int32(form.N) == a.N && n.layout.ID(card) == a.Card &&
			n.Verb(form.Kind) == a.Verb && n.layout.Place(form.From) == a.From && n.layout.Place(form.To) == a.To {
			return id, a.Seat == l.seat
		}
	}
	return 0, false
}

// Refuse returns the error for a number that is not listed in g, whose list this is.
func (l *List) Refuse(g souls.Game, id souls.ActionID) error {
	a, known := l.ActionOf(id)
	if !known {
		a.Seat = l.seat
	}
	return g.Check(a)
}
