package bot

import (
	"slices"

	"github.com/soulrules/souls"
)

// notes are what has happened in the present game. They are a [souls.EventCounter].
type notes struct {
	plan *plan

	decisions, turns int
	opener           souls.Seat
	cited            []bool // by rule
	cards            []cardNotes
	touched          []int // the cards that have notes
}

type cardNotes struct {
	users                    uint16 // a bit for each seat
	fielded, chosen, effects int64
}

func newNotes(p *plan) notes {
	return notes{plan: p, cited: make([]bool, len(p.empty.Rules)), cards: make([]cardNotes, len(p.empty.Cards))}
}

func (n *notes) reset() {
	n.decisions, n.turns, n.opener = 0, 0, 0
	clear(n.cited)
	for _, i := range n.touched {
		n.cards[i] = cardNotes{}
	}
	n.touched = n.touched[:0]
}

func (n *notes) CountEvent(kind souls.Kind, rule souls.RuleID, seat souls.Seat) {
	if i, ok := n.plan.rules[rule]; ok {
		n.cited[i] = true
	}
	if kind == souls.TurnBegan {
		if n.turns == 0 {
			n.opener = seat
		}
		n.turns++
	}
}

func (n *notes) CountEffect(id souls.CardID, seat souls.Seat) {
	if card := n.card(id); card != nil {
		card.effects++
		card.users |= 1 << seat
	}
}

func (n *notes) CountFielded(id souls.CardID, seat souls.Seat) {
	if card := n.card(id); card != nil {
		card.fielded++
		card.users |= 1 << seat
	}
}

func (n *notes) countChosen(id souls.CardID) {
	if card := n.card(id); card != nil {
		card.chosen++
	}
}

// countLog counts whole events, as a [souls.CountingGame] does without them.
func (n *notes) countLog(events []souls.Event) {
	for i := range events {
		e := &events[i]
		n.CountEvent(e.Kind, e.Rule, e.Seat)
		n.CountEffect(e.Cause.Card, e.Cause.Place.Seat)
		entered := e.Kind == souls.Moved && e.From.Zone != e.To.Zone && slices.Contains(n.plan.boards, e.To.Zone)
		// Of the ways to turn a card, only turning it up tells a seat anything.
		if !e.FaceDown && (entered || e.Kind == souls.Turned && e.BarsUndo) {
			n.CountFielded(e.Card, e.Seat)
		}
	}
}

// card returns a card's notes for the caller to add to, or nil for no card.
func (n *notes) card(id souls.CardID) *cardNotes {
	if id == "" {
		return nil
	}
	i, ok := n.plan.cards[id]
	if !ok {
		return nil
	}
	if n.cards[i] == (cardNotes{}) {
		n.touched = append(n.touched, i)
	}
	return &n.cards[i]
}
