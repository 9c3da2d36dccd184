package runner

import (
	"slices"

	"github.com/soulrules/souls/internal/effect"
)

// The filters that every game has.
type (
	// Known matches a seat, or a card that all can name. What is tested or counted must be.
	Known struct{ effect.Quality }

	// Active matches the seat whose turn it is.
	Active struct{ effect.Quality }

	// InPlay matches a card that lies face up in play.
	InPlay struct{ effect.Quality }

	// IsToken matches a token in play.
	IsToken struct{ effect.Quality }

	// OfTribe matches a card that is printed with a tribe, or has been given it.
	OfTribe struct {
		effect.Quality
		Tribe string
	}

	// With matches a card or a seat that has an aspect, such as a keyword.
	With struct {
		effect.Quality
		Aspect effect.Aspect
	}

	// HeldBy matches a card in a zone of one of some seats, or of the seats of some cards.
	HeldBy struct {
		effect.Quality
		Seats effect.Selector
	}

	// Extreme matches a card that none of some Rivals beats in a stat, by being higher or else Lower.
	Extreme struct {
		effect.Quality
		Aspect effect.Aspect
		Lower  bool
		Rivals effect.Selector
	}
)

func (h host) Has(quality effect.Filter, card effect.Ref, s effect.Scope) bool {
	switch q := quality.(type) {
	case Known:
		return card.At.Slot == 0 || h.table.KnownToAll(card.At)
	case Active:
		return card.At.Seat == h.table.Active
	case InPlay:
		return card.At.Slot != 0 && h.inPlay(card.At)
	case IsToken:
		return card.At.Slot != 0 && h.table.Owner(card.At) == 0
	case *OfTribe:
		return slices.Contains(h.cards[card.Card].tribes, q.Tribe) ||
			!h.changes(card.At, Tribe, s.Depth, func(c change) bool { return c.Word != q.Tribe })
	case *With:
		return !h.changes(card.At, q.Aspect, s.Depth, func(change) bool { return false })
	case *HeldBy:
		return !card.Lost() && !h.Each(q.Seats, s, func(seat effect.Ref) bool { return seat.At.Seat != card.At.Seat })
	case *Extreme:
		own := h.Number(q.Aspect, card, s)
		return h.Each(q.Rivals, s, func(rival effect.Ref) bool {
			n := h.Number(q.Aspect, rival, s)
			return n == own || n > own == q.Lower
		})
	}
	return h.game.Has(quality, card, s)
}
