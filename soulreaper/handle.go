package soulreaper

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

// A Handle is how a [Func] reads and changes the game. It keeps the rules: healing
// is capped, damage meets shields and, on a roll, waits for the damage order, and each
// change counts against the step budget. A call with an unknown target, or an amount
// that makes no sense, does nothing.
type Handle struct {
	game    *Game
	ability table.Spot
	n       int32
}

// Seat returns the ability's owner, or 0 for a monster's own effect.
func (h Handle) Seat() souls.Seat { return ownerOf(h.ability) }

// N returns the number on the effect that called the function.
func (h Handle) N() int { return int(h.n) }

// Round returns the round of the fight.
func (h Handle) Round() int { return h.game.Round() }

// Reaper returns a seat's numbers.
func (h Handle) Reaper(seat souls.Seat) Reaper { return h.game.Reaper(seat) }

// Souls returns the Souls of a single target, be it a Reaper or the monster.
func (h Handle) Souls(of Target) int {
	to := slices.Index(targets(), of)
	if to < 0 || target(to) >= others {
		return 0
	}
	if who := h.game.creature(h.Seat(), target(to)); who != monster {
		return int(h.game.reaper(who).souls)
	}
	return int(h.game.monsterSouls())
}

// Roll rolls a six-sided die, which triggers nothing.
func (h Handle) Roll() int { return int(h.game.table.Roll(h.ability.Seat, 0, RuleNoNewTriggers)) }

// Damage deals damage.
func (h Handle) Damage(to Target, amount int) { h.do(damage, to, amount) }

// Heal restores Souls, up to Max HP.
func (h Handle) Heal(to Target, amount int) { h.do(heal, to, amount) }

// Rider changes the damage of the target's hit this round.
func (h Handle) Rider(to Target, amount int) { h.do(rider, to, amount) }

// RaiseMaxSouls raises Max HP for good.
func (h Handle) RaiseMaxSouls(to Target, amount int) { h.do(raiseMax, to, amount) }

// RaiseFork raises Fork damage for good.
func (h Handle) RaiseFork(to Target, amount int) { h.do(raiseFork, to, amount) }

func (h Handle) do(do outcome, to Target, amount int) {
	h.game.table.Afford()
	if i := slices.Index(targets(), to); i >= 0 && (amount > 0 || do == rider) {
		h.game.run(h.ability, &effect{do: do, to: target(i), n: table.Clamp(amount)})
	}
}

// Counter returns a counter that the function has set on its card, or 0.
func (h Handle) Counter(name string) int { return h.game.notes.Get(h.ability, name) }

// SetCounter sets a counter on the function's card. It is public, is saved, and
// lasts the game. A card holds up to 32, under names that the engine does not use.
func (h Handle) SetCounter(name string, value int) {
	h.game.table.Afford()
	h.game.table.SetNote(&h.game.notes, h.ability, name, value, RuleStacking, engineCounters()...)
}

func engineCounters() []string { return []string{CounterActive, CounterRounds, CounterDamage} }
