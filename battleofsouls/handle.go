package battleofsouls

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// A Func is an effect written in Go, for what card data cannot say. It must act
// only through its handle, keep nothing of its own between calls, and not keep
// the handle: otherwise games would not clone, save or replay.
//
// Once the step budget is spent or the game is over, its next change stops it.
type Func func(Handle)

// A Handle is how a [Func] reads and changes the game. It shows only what its
// seat may see, and keeps the rules: damage moves SP, destruction sets off triggers, and
// each change counts against the step budget. A call on a place that does not
// hold the right card, or with an amount that makes no sense, does nothing.
type Handle struct {
	game *Game
	n    int32
}

// Seat returns the ability's controller.
func (h Handle) Seat() souls.Seat { return h.game.resolving.seat() }

// N returns the number on the effect that called the function.
func (h Handle) N() int { return int(h.n) }

// Opponents lists the other seats that are still in, in turn order.
func (h Handle) Opponents() []souls.Seat {
	return slices.DeleteFunc(h.game.table.Round(h.Seat()).List(), func(seat souls.Seat) bool { return seat == h.Seat() })
}

// SP returns a seat's soul points.
func (h Handle) SP(seat souls.Seat) int { return h.game.SP(seat) }

// Fighters returns a seat's fighters, in order of slot.
func (h Handle) Fighters(seat souls.Seat) []Fighter { return h.game.Fighters(seat) }

// Place returns what a single target means now. It has no zone for a seat, or for
// a card that has left the field, and is zero if there is no such target.
func (h Handle) Place(of Target) souls.Place {
	to := target(slices.Index(targets(), of))
	if to == toEach || to >= toOpponents {
		return souls.Place{}
	}
	return h.game.place(h.game.one(to))
}

// Roll rolls a six-sided die.
func (h Handle) Roll() int {
	h.game.effects.Rolled()
	t := &h.game.table
	if t.Over() {
		return t.Rand.Roll(table.DieFaces) // no event follows the end
	}
	return int(t.Roll(h.Seat(), 0, RuleEffect))
}

// Damage deals damage to a seat.
func (h Handle) Damage(seat souls.Seat, amount int) {
	h.do(deed{do: damage}, amount, souls.Place{Seat: seat})
}

// Draw makes a seat draw cards.
func (h Handle) Draw(seat souls.Seat, cards int) {
	h.do(deed{do: draw}, cards, souls.Place{Seat: seat})
}

// Boost changes a fighter's ATK and DEF until the turn ends.
func (h Handle) Boost(fighter souls.Place, atk, def int) {
	h.do(deed{do: boostStats, atk: table.Clamp(atk), def: table.Clamp(def)}, 1, fighter)
}

// AddKills gives a fighter kill counters, or takes them if n is negative.
func (h Handle) AddKills(fighter souls.Place, n int) {
	h.do(deed{do: addKills}, n, fighter)
}

// Rest puts a fighter in rest position.
func (h Handle) Rest(fighter souls.Place) { h.do(deed{do: rest}, 0, fighter) }

// Ready puts a fighter in attack position.
func (h Handle) Ready(fighter souls.Place) { h.do(deed{do: ready}, 0, fighter) }

// Destroy destroys a card on the field.
func (h Handle) Destroy(card souls.Place) { h.do(deed{do: destroy}, 0, card) }

// Remove removes a card on the field from the game.
func (h Handle) Remove(card souls.Place) { h.do(deed{do: remove}, 0, card) }

// Return sends a card on the field back to its owner's hand.
func (h Handle) Return(card souls.Place) { h.do(deed{do: sendBack}, 0, card) }

// Discard discards a card from your own hand, by the place that [Handle.View] gives it.
func (h Handle) Discard(card souls.Place) {
	g := h.game
	g.effects.Afford()
	if at, exists := g.table.Spot(card); exists && at.Pile() == table.TopOf(h.Seat(), hand) && g.table.At(at).Card != 0 {
		g.discard(at, RuleMove)
	}
}

func (h Handle) do(d deed, n int, on souls.Place) {
	h.game.effects.Afford()
	if at, exists := h.game.spotOf(on); exists {
		h.game.affect(&d, at, table.Clamp(n))
	}
}

// View returns the table as the ability's controller sees it.
func (h Handle) View() souls.View { return h.game.View(h.Seat()) }

// Choose has a seat choose one of up to 8 options, and returns its index. The game stops for the
// answer, and then runs the function again from the top. So a function asks all its questions
// before it changes or rolls anything: after that, or with nothing to offer, Choose returns false.
func (h Handle) Choose(seat souls.Seat, question string, options ...string) (int, bool) {
	return h.game.effects.AskOption(seat, question, options)
}

// Pick is Choose for one of some cards: on the field, in a discard pile, or for the controller in its own hand.
func (h Handle) Pick(seat souls.Seat, question string, cards ...souls.Place) (souls.Place, bool) {
	return h.game.effects.AskCard(seat, question, cards)
}

// Counter returns a counter that the function has set on its card, or 0.
func (h Handle) Counter(name string) int { return h.game.notes.Get(h.game.resolving.source.Spot, name) }

// SetCounter sets a counter on the function's card. It is public, is saved, and
// lasts until the card leaves the field. A card holds up to 32, under names that
// the engine does not use.
func (h Handle) SetCounter(name string, value int) {
	h.game.effects.Afford()
	if g, at := h.game, h.game.resolving.source.Spot; at.Slot != 0 {
		g.table.SetNote(&g.notes, at, name, value, RuleEffect, engineCounters()...)
	}
}

func engineCounters() []string { return []string{CounterKills, CounterATKBoost, CounterDEFBoost} }
