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
	game *Game
	n    int32
}

// Seat returns the ability's owner, or 0 for a monster's own effect.
func (h Handle) Seat() souls.Seat {
	if s := h.game.effects.Scope; h.game.rules.cards[s.Card].kind != TypeMonster {
		return s.Seat
	}
	return monster
}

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
	return int(h.game.soulsLeft(h.creature(target(to))))
}

func (h Handle) creature(to target) souls.Seat {
	return h.game.creature(h.game.ownerOf(h.game.acting()), to)
}

// View returns the table as the ability's owner sees it, or for a monster's own effect the hero.
func (h Handle) View() souls.View { return h.game.View(h.game.effects.Scope.Seat) }

// Choose has a seat choose one of up to 8 options, and returns its index. The game stops for the
// answer, and then runs the function again from the top. So a function asks all its questions
// before it changes or rolls anything: after that, or with nothing to offer, Choose returns false.
func (h Handle) Choose(seat souls.Seat, question string, options ...string) (int, bool) {
	return h.game.effects.AskOption(seat, question, options)
}

// Pick is Choose for one of some cards, in any zone but a deck.
func (h Handle) Pick(seat souls.Seat, question string, cards ...souls.Place) (souls.Place, bool) {
	return h.game.effects.AskCard(seat, question, cards)
}

// DamageAt deals damage to a monster in the fight or, for a place with no zone, to a Reaper.
func (h Handle) DamageAt(creature souls.Place, amount int) {
	g := h.game
	g.effects.Afford()
	at, exists := g.table.Spot(creature)
	if creature == (souls.Place{Seat: creature.Seat}) {
		at, exists = table.Spot{Seat: creature.Seat}, g.table.In(creature.Seat)
	} else {
		exists = exists && g.table.At(at).Card != 0
	}
	if who, present := g.creatureOf(at); exists && present {
		g.do(&deed{do: damage, to: all}, who, table.Clamp(amount))
	}
}

// Roll rolls a six-sided die, which triggers nothing.
func (h Handle) Roll() int {
	h.game.effects.Rolled()
	return int(h.game.table.Roll(h.game.effects.Scope.Seat, 0, RuleNoNewTriggers))
}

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
	h.game.effects.Afford()
	if g, i := h.game, slices.Index(targets(), to); i >= 0 {
		for who := range g.creatures(g.ownerOf(g.acting()), target(i)) {
			g.do(&deed{do: do, to: target(i)}, who, table.Clamp(amount))
		}
	}
}

// Counter returns a counter that the function has set on its card, or 0.
func (h Handle) Counter(name string) int { return h.game.notes.Get(h.game.acting(), name) }

// SetCounter sets a counter on the function's card. It is public, is saved, and
// lasts the game. A card holds up to 32, under names that the engine does not use.
func (h Handle) SetCounter(name string, value int) {
	h.game.effects.Afford()
	h.game.table.SetNote(&h.game.notes, h.game.acting(), name, value, RuleStacking, engineCounters()...)
}

func engineCounters() []string { return []string{CounterActive, CounterRounds, CounterDamage} }
