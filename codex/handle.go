package codex

import (
	"iter"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// A Func is an effect written in Go, for what the vocabulary cannot say. Card text
// runs it with "call NAME". It must act only through its handle, keep nothing of its
// own between calls, and not keep the handle: otherwise games would not clone,
// save or replay.
//
// Once the step budget is spent or the game is over, its next change stops it.
type Func func(Handle)

// A Handle is how a [Func] reads and changes the game. It keeps the rules: Unyielding
// and the chosen Leader are protected, a card with no HP left goes at once, and each
// change counts against the step budget. A call with a place that has no such card,
// or an amount that makes no sense, does nothing.
type Handle struct {
	game *Game
	n    int32
}

// Seat returns the seat whose effect this is.
func (h Handle) Seat() souls.Seat { return h.game.top().seat }

// Opponent returns the other seat.
func (h Handle) Opponent() souls.Seat { return opponent(h.Seat()) }

// N returns the number in "call NAME with N", or 0.
func (h Handle) N() int { return int(h.n) }

// Self returns the place of the effect's own Soul or Realm, or of the Soul that
// carries, cast or sprang its card. It is the zero Place if that has left play.
func (h Handle) Self() souls.Place { return h.game.place(h.game.top().self) }

// Target returns the place of the effect's target, or the zero Place.
func (h Handle) Target() souls.Place { return h.game.place(h.game.top().target) }

// Piece returns the Soul or Realm at a place, if there is one.
func (h Handle) Piece(at souls.Place) (Piece, bool) { return h.game.Piece(at) }

// Field yields the places of a seat's chosen Leader, other Souls and Realms.
func (h Handle) Field(seat souls.Seat) iter.Seq[souls.Place] {
	return func(yield func(souls.Place) bool) {
		for p := range h.game.occupied().All {
			if h.game.rules.owner(p) == seat && !yield(h.game.place(p)) {
				return
			}
		}
	}
}

// HandSize returns the number of cards in a seat's hand.
func (h Handle) HandSize(seat souls.Seat) int {
	if seat < 1 || seat > seats {
		return 0
	}
	return h.game.table.Len(seat, hand)
}

// Roll rolls a six-sided die.
func (h Handle) Roll() int {
	t := &h.game.table
	if t.Over() { // nothing is logged after the end
		return t.Rand.Roll(table.DieFaces)
	}
	return int(t.Roll(h.Seat(), 0, RuleVocabulary))
}

// Damage deals damage to a Soul or a Realm.
func (h Handle) Damage(at souls.Place, amount int) { h.doAmount(doDamage, at, amount) }

// Heal takes damage off a Soul or a Realm.
func (h Handle) Heal(at souls.Place, amount int) { h.doAmount(doHeal, at, amount) }

// Change raises or lowers the values of a Soul or a Realm.
func (h Handle) Change(at souls.Place, by Stats, lasts Duration) {
	h.do(at, step{do: doChange, changes: by.withinLimit(), lasts: lasts})
}

// GrantUnyielding makes a Soul Unyielding.
func (h Handle) GrantUnyielding(at souls.Place, lasts Duration) {
	h.do(at, step{do: doUnyielding, lasts: lasts})
}

// Return sends a Soul to its owner's hand.
func (h Handle) Return(at souls.Place) { h.do(at, step{do: doReturn}) }

// Capture captures a Soul.
func (h Handle) Capture(at souls.Place) { h.do(at, step{do: doCapture}) }

// Shatter shatters a Realm.
func (h Handle) Shatter(at souls.Place) { h.do(at, step{do: doShatter}) }

// Draw has the effect's seat draw cards.
func (h Handle) Draw(cards int) {
	h.game.table.Afford()
	if cards > 0 {
		h.game.draw(h.Seat(), cards, RuleVocabulary)
	}
}

func (h Handle) doAmount(do outcome, at souls.Place, amount int) {
	if amount <= 0 {
		h.game.table.Afford()
		return
	}
	h.do(at, step{do: do, n: table.Clamp(amount)})
}

func (h Handle) do(at souls.Place, s step) {
	g := h.game
	h.game.table.Afford()
	if s.lasts <= UntilYourNextTurn {
		g.affect(g.top(), &s, g.fitting(selector{not: s.do.excludes()}, g.top())&g.rules.postAt(at).set())
		g.checkHP()
	}
}

// Counter returns a counter that a function has set for the effect's seat, or 0.
func (h Handle) Counter(name string) int { return h.game.notes.Get(table.Spot{Seat: h.Seat()}, name) }

// SetCounter sets a counter for the effect's seat. It is public, is saved, and
// lasts the duel. A seat holds up to 32.
func (h Handle) SetCounter(name string, value int) {
	h.game.table.Afford()
	h.game.table.SetNote(&h.game.notes, table.Spot{Seat: h.Seat()}, name, value, RuleVocabulary)
}
