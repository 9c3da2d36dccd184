package combat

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

// A Handle is how a [Func] reads and changes the game. It shows only what is
// public, and it keeps the rules: damage can be cancelled, an empty deck
// refreshes, and each change counts against the step budget. A call that makes
// no sense does nothing.
type Handle struct {
	game *Game
	n    int32
}

// call runs a function. What it orders is a stack, so is turned over to run in its order.
func (g *Game) call(f *callFunc) {
	ordered := len(g.tasks)
	table.Call(g.table.ID(g.resolving.card), f.call, Handle{game: g, n: f.n})
	slices.Reverse(g.tasks[ordered:])
}

func (h Handle) origin() *origin { return &h.game.resolving }

// Seat returns the ability's owner.
func (h Handle) Seat() souls.Seat { return h.origin().seat }

// Opponent returns the other seat.
func (h Handle) Opponent() souls.Seat { return opponent(h.Seat()) }

// Slot returns the stage slot of the function's card, or 0 if it is not on the stage.
func (h Handle) Slot() uint16 {
	if o := h.origin(); h.game.occupied().Has(o.self()) {
		return o.at.slot()
	}
	return 0
}

// N returns the number on the effect that called the function.
func (h Handle) N() int { return int(h.n) }

// Player returns a seat's numbers.
func (h Handle) Player(seat souls.Seat) Player { return h.game.Player(seat) }

// Character returns what is in one of a seat's slots, or false if nothing is.
func (h Handle) Character(seat souls.Seat, slot uint16) (Character, bool) {
	return h.game.Character(seat, slot)
}

// Roll rolls a six-sided die.
func (h Handle) Roll() int {
	return int(h.game.table.Roll(h.Seat(), 0, h.origin().ability.rule))
}

// Affect works an outcome on the character in a slot, at once. It takes any
// outcome on characters but [DoResist]; n is for [DoPower] and [DoSoul].
func (h Handle) Affect(seat souls.Seat, slot uint16, do Outcome, n int) {
	g, o := h.game, Effect{Do: do}.outcome()
	g.table.Afford()
	switch r, rule := g.characterAt(seat, slot), h.origin().ability.rule; {
	case r == 0:
	case o == doPower:
		g.addPower(r, table.Clamp(n), rule)
	case o == doSoul:
		g.addSoul(r, table.Clamp(n), rule)
	case doStand <= o && o <= doReverse:
		g.turn(r, table.Pose(o-doStand), rule)
	case o == doReturn && !g.cannotEnter(r.spot(), hand):
		g.moveTo(r.spot(), hand, rule)
	case o == doRetire && !g.cannotEnter(r.spot(), waitingRoom):
		g.retire(r, rule)
	}
}

// Order works an outcome on a seat, such as [DoDamage] or [DoDraw], for up to 50
// cards. Since that may need a choice, it happens after the function returns,
// in the order of the calls.
func (h Handle) Order(seat souls.Seat, do Outcome, n int) {
	h.game.table.Afford()
	if o := (Effect{Do: do}).outcome(); seat-1 < seats && o.onSeat() && n > 0 {
		h.game.order(*h.origin(), o, seat, int32(min(n, maxCount)))
	}
}

// Counter returns a counter that a function has set on its card, or 0.
func (h Handle) Counter(name string) int {
	return h.game.notes.Get(h.origin().self().spot(), name)
}

// SetCounter sets a counter on the function's card, if that is in play. It is
// public, is saved, and lasts until the card leaves. A card holds up to 32,
// under names that the engine does not use.
func (h Handle) SetCounter(name string, value int) {
	h.game.table.Afford()
	if g, o := h.game, h.origin(); o.self() != 0 {
		g.table.SetNote(&g.notes, o.at.spot(), name, value, o.ability.rule, CounterPower, CounterSoul, CounterShots)
	}
}
