package effect

import (
	"github.com/soulrules/souls/internal/table"
)

// A Journey is one card's move to another zone, or to the other end of its pile.
type Journey struct {
	From, To table.Spot
	// By names the variables of the ability that made the move, if one did.
	By VarsID
	// Seen is set if all could name the card, before the move or after it.
	Seen bool
	// Last is its numbers, if it has left play.
	Last [KeptNumbers]int32
}

// Tracks reports whether any effect has a card in mind, and so needs to hear of moves.
func (s *State) Tracks() bool { return len(s.Bindings)+len(s.Lasting) > 0 }

// Follow tells the effects of a move. In its new zone the card is a new one: it loses
// what it was given, and only the ability that moved it, or that the move set off,
// still knows it.
func (m *Machine) Follow(j Journey) {
	remove(&m.Lasting, func(l *Lasting) bool { return l.On == j.From })
	for i := range m.Lasting {
		m.Lasting[i].On = m.table.Displaced(m.Lasting[i].On, j.From, j.To)
	}
	for i := range m.Bindings {
		b := &m.Bindings[i]
		if b.At != j.From {
			b.At = m.table.Displaced(b.At, j.From, j.To)
			continue
		}
		if m.table.IsBoard(j.To.Zone) {
			b.Past = Past{}
		} else if m.table.IsBoard(j.From.Zone) {
			b.Past = Past{j.From, j.Last}
		}
		if b.Leaving || b.Vars == j.By {
			b.At, b.Leaving = j.To, false
		} else {
			b.Lose(j.Seen)
		}
	}
}

// Lose loses track of the card, but for its name if all have seen it.
func (b *Binding) Lose(seen bool) {
	b.At = table.Spot{}
	if !seen {
		b.Card = 0
	}
}

// FollowSwap tells the effects that two slots of a board have changed their cards.
// A card that stays in its zone stays the same card.
func (s *State) FollowSwap(a, b table.Spot) {
	for i := range s.Lasting {
		s.Lasting[i].On = s.Lasting[i].On.Swapped(a, b)
	}
	for i := range s.Bindings {
		s.Bindings[i].At = s.Bindings[i].At.Swapped(a, b)
	}
}

// LosePile loses track of the cards in a pile that is about to be shuffled.
func (m *Machine) LosePile(pile table.Spot) {
	for i := range m.Bindings {
		if b := &m.Bindings[i]; b.At.Pile() == pile {
			b.Lose(m.table.KnownToAll(b.At))
		}
	}
}
