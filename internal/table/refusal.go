package table

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/say"
)

// A Refusal is why an action is not legal, or the zero value if it is. It is a
// plain value, so the predicates that Legal and Check share allocate nothing.
type Refusal struct {
	Rule souls.RuleID
	// Key is that of the reason: a message with no arguments, whose English is a lower-case clause.
	Key string
}

// Refuse returns a refusal. Its reason holds no secret.
func Refuse(rule souls.RuleID, key string) Refusal { return Refusal{rule, key} }

// Allow returns the absence of a refusal.
func Allow() Refusal { return Refusal{} }

// NotOffered refuses an action that makes no sense at this prompt.
func NotOffered() Refusal {
	return Refusal{souls.RuleUnknownAction, "refusal.not-offered"}
}

// OK reports whether the action is legal.
func (r Refusal) OK() bool { return r.Rule == "" }

// And returns the first of two refusals, or none if both allow the action.
func (r Refusal) And(next Refusal) Refusal {
	if r.OK() {
		return next
	}
	return r
}

// Err returns the refusal as a [*souls.RuleError] in a ruleset's English, or nil.
func (r Refusal) Err(book *say.Book) error {
	if r.OK() {
		return nil
	}
	return &souls.RuleError{Rule: r.Rule, Reason: book.Text(say.Key(r.Key))}
}

// Gate makes the checks that come before any rule of the game. If it allows a
// concession there is nothing more to check.
func (t *Table) Gate(a *souls.Action, prompted souls.Seat) Refusal {
	if a.Verb != souls.Concede || t.over {
		return t.GateSeat(a.Seat, prompted)
	}
	if !t.In(a.Seat) {
		return Refuse(souls.RuleOutOfTurn, "refusal.seat-out")
	}
	if *a == (souls.Action{Seat: a.Seat, Verb: souls.Concede}) {
		return Allow()
	}
	if r := t.GateSeat(a.Seat, prompted); !r.OK() {
		return r
	}
	return Refuse(souls.RuleUnknownAction, "refusal.concession-form")
}

// GateSeat refuses any seat but the one prompted, and all once the game is over.
func (t *Table) GateSeat(seat, prompted souls.Seat) Refusal {
	switch {
	case t.over:
		return Refuse(souls.RuleGameOver, "refusal.game-over")
	case seat != prompted:
		return Refuse(souls.RuleOutOfTurn, "refusal.out-of-turn")
	}
	return Allow()
}

// Why implements [souls.Game.Why] for g, whose table this is. It settles every
// case but one: for a card that the prompted seat has no action for, it asks
// explain. That gets slot 0 for a whole pile, or a card that the seat cannot see.
func (t *Table) Why(g souls.Game, book *say.Book, seat souls.Seat, at souls.Place, explain func(Spot) Refusal) error {
	if r := t.GateSeat(seat, g.Prompt().Seat); !r.OK() {
		return r.Err(book)
	}
	spot, ok := t.Spot(at)
	if !ok {
		return Refuse(souls.RuleUnknownAction, "refusal.no-such-place").Err(book)
	}
	card, z := t.At(spot), &t.zones[spot.Zone]
	visible := z.shows(card, spot.Seat == seat)
	for _, a := range g.Legal(nil) {
		if a.From.Zone != at.Zone || a.From.Seat != at.Seat {
			continue
		}
		if a.From == at || !z.board && visible && card.Card != 0 && a.Card == t.ids[card.Card] {
			return nil
		}
	}
	if card.Card == 0 && (z.board || at.Slot != 0) && (z.public || visible) {
		return Refuse(souls.RuleUnknownAction, "refusal.no-card-there").Err(book)
	}
	if !visible {
		spot.Slot = 0
	}
	if r := explain(spot); !r.OK() && r != NotOffered() {
		return r.Err(book)
	}
	return Refuse(souls.RuleUnknownAction, "refusal.card-unused").Err(book)
}
