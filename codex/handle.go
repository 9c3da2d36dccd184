package codex

import (
	"iter"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// A Func is an effect written in Go, for what the vocabulary cannot say. Card text
// runs it with `call NAME "what players are told"`. It must act only through its handle, keep nothing of its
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
func (h Handle) Self() souls.Place { return h.place(refSelf) }

// Target returns the place of the effect's target, or the zero Place.
func (h Handle) Target() souls.Place { return h.place(refTarget) }

func (h Handle) place(r ref) souls.Place {
	return h.game.place(firstPost(h.game.referents(r, h.game.top())))
}

// View returns the table as the effect's seat sees it.
func (h Handle) View() souls.View { return h.game.View(h.Seat()) }

// Choose has a seat choose one of up to 8 options, and returns its index. The game stops for the
// answer, and then runs the function again from the top. So a function asks all its questions
// before it changes or rolls anything: after that, or with nothing to offer, Choose returns false.
func (h Handle) Choose(seat souls.Seat, question string, options ...string) (int, bool) {
	return h.game.effects.AskOption(seat, question, options)
}

// Pick is Choose for one of some cards: Souls and Realms, cards in a discard pile, or for the
// effect's seat those in its own hand.
func (h Handle) Pick(seat souls.Seat, question string, cards ...souls.Place) (souls.Place, bool) {
	cards = slices.DeleteFunc(slices.Clone(cards), func(p souls.Place) bool {
		return p.Zone == ZoneArmaments || p.Zone == ZoneAmbushes || p.Zone == ZoneChain
	})
	return h.game.effects.AskCard(seat, question, cards)
}

// Discard discards a card from your own hand, by the place that [Handle.View] gives it.
func (h Handle) Discard(card souls.Place) {
	g := h.game
	g.effects.Afford()
	if at, exists := g.table.Spot(card); exists && at.Pile() == table.TopOf(h.Seat(), hand) && g.table.At(at).Card != 0 {
		g.discard(at)
		g.checkStaticHP()
	}
}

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
	h.game.effects.Rolled()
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
	h.game.effects.Afford()
	if cards > 0 {
		h.game.draw(h.Seat(), cards, RuleVocabulary)
	}
}

func (h Handle) doAmount(do outcome, at souls.Place, amount int) {
	if amount <= 0 {
		h.game.effects.Afford()
		return
	}
	h.do(at, step{do: do, n: table.Clamp(amount)})
}

func (h Handle) do(at souls.Place, s step) {
	g := h.game
	h.game.effects.Afford()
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
	h.game.effects.Afford()
	h.game.table.SetNote(&h.game.notes, table.Spot{Seat: h.Seat()}, name, value, RuleVocabulary)
}
