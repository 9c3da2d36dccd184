package runner

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// A Game is what a ruleset adds to the runner. A spot with no slot stands for a seat.
type Game interface {
	// Has and Holds evaluate the game's own filters and conditions, and Playing its roles.
	Has(quality effect.Filter, card effect.Ref, s effect.Scope) bool
	Holds(fact effect.Condition, s effect.Scope) bool
	Playing(role effect.Role, s effect.Scope) (effect.Ref, bool)
	// Number returns a stat of a seat, or of a card in play with its [Runner.Bonus], or else as it is printed.
	Number(aspect effect.Aspect, card effect.Ref, s effect.Scope) int32

	// HasRoom reports, from public facts, whether a deed could be done to one more card.
	HasRoom(deed Deed, s effect.Scope) bool
	// Perform does one of the game's own deeds, and returns what it came to, or false if it was not done.
	Perform(deed Deed, on table.Spot, n int32, s effect.Scope) (result int32, done bool)
	// Send moves a card by the game's rules and through [Runner.Move], or returns false. To a
	// board it comes into play, or changes control if it is in play already.
	Send(from, to table.Spot, pose table.Pose) bool
	// Create puts a token into play for a seat, and returns where, or false.
	Create(card table.Card, seat souls.Seat) (table.Spot, bool)
}

// A Runner runs the effects of one game, one ability at a time.
type Runner struct {
	effect.Machine
	*Library
	// Scope is that of the ability under way.
	Scope effect.Scope

	table *table.Table
	game  Game
	asked souls.Seat
	// question is what a Go function is asking. It never changes, so copies share it.
	question *question
	// acted is set once a Go function has changed something, and answered counts its questions so far.
	acted    bool
	answered int32
	// todo are the cards that the present step has yet to act on, and found is room for its candidates.
	todo, found []table.Spot
	scripts     []*Script             // room for those of one card
	toShuffle   table.Set[souls.Seat] // before the next prompt
}

// Room is memory for a runner's usual lists, which a game allocates along with itself.
type Room struct{ todo, found [32]table.Spot }

// Attach gives the runner its game. A copy of a game attaches its own runner.
func (r *Runner) Attach(t *table.Table, g Game, l *Library, room *Room) {
	r.todo, r.found = room.todo[:0], room.found[:0]
	r.table, r.game, r.Library = t, g, l
	r.Machine.Attach(t, host{r})
}

// CopyFrom makes r an independent copy of another runner, for the game that it is attached to.
func (r *Runner) CopyFrom(original *Runner) {
	r.State.CopyFrom(&original.State)
	r.Library, r.Scope, r.asked, r.question = original.Library, original.Scope, original.asked, original.question
}

// Start makes a script the one under way. The scope's Vars are those that it was set off with, if any.
func (r *Runner) Start(script *Script, s effect.Scope) {
	if s.Vars == 0 && script.Remembers {
		s.Vars = r.NewVars()
	}
	if s.Vars != 0 && s.This.Slot != 0 {
		r.Clear(s.Vars, effect.ThisCard)
		r.Bind(s.Vars, effect.ThisCard, r.RefAt(s.This))
	}
	r.Scope = s
	r.Begin(&script.Program)
}

// Step takes one step of the ability under way, which is not finished. It returns a seat if that
// has to answer; see [Runner.Question]. Taking the step again before then changes nothing.
func (r *Runner) Step() souls.Seat {
	r.asked, r.question = 0, nil
	if seat := r.Run(r.Scope); seat != 0 {
		r.asked = seat
	}
	if len(r.Delayed) > maxLasting {
		r.Release(r.Delayed[maxLasting].Scope.Vars)
		r.Delayed = r.Delayed[:maxLasting]
	}
	return r.asked
}

// Finish ends the ability under way, however far it has come. What it has set up for later loses
// the cards that are out of sight, since a hidden card carries no lasting identity.
func (r *Runner) Finish() {
	if r.Scope.Vars != 0 {
		r.Release(r.Scope.Vars)
		for i := range r.Bindings {
			if b := &r.Bindings[i]; b.At.Slot != 0 && !r.table.IsPublic(b.At.Zone) {
				b.Lose(false)
			}
		}
	}
	r.Scope, r.Frame, r.asked, r.question = effect.Scope{}, effect.Frame{}, 0, nil
}

// Move is how a game moves any card. It is [table.Table.Carry], and tells the effects.
func (r *Runner) Move(from, to table.Spot, pose table.Pose, rule souls.RuleID) table.Spot {
	if len(r.todo) == 0 && !r.Tracks() && !r.table.HasGuests() && from.Seat == to.Seat {
		return r.table.Move(from, to.Zone, to.Slot, pose, rule)
	}
	return r.follow(from, to, pose, rule)
}

func (r *Runner) follow(from, to table.Spot, pose table.Pose, rule souls.RuleID) table.Spot {
	t := r.table
	j := effect.Journey{From: from, By: r.Scope.Vars}
	if from.Slot == 0 {
		j.From = t.FromEnd(from.Seat, from.Zone, 0, false)
	}
	j.Seen = t.KnownToAll(j.From)
	if t.IsBoard(from.Zone) && j.Seen && r.Knows(from) {
		for aspect := range j.Last {
			j.Last[aspect] = r.game.Number(effect.Aspect(aspect), r.RefAt(from), effect.Scope{Seat: from.Seat})
		}
	}
	j.To = t.Carry(from, to, pose, rule)
	for i, at := range r.todo {
		r.todo[i] = t.Displaced(at, j.From, j.To)
		if at == j.From {
			r.todo[i] = table.Spot{}
		}
	}
	if t.IsBoard(from.Zone) && t.IsBoard(to.Zone) {
		r.FollowSwap(from, j.To) // it stays the same card
	} else if r.Tracks() {
		j.Seen = j.Seen || j.To.Slot != 0 && t.KnownToAll(j.To)
		r.Follow(j)
	}
	return j.To
}

// Shuffle is how a game shuffles a pile once play has begun.
func (r *Runner) Shuffle(seat souls.Seat, z table.Zone, rule souls.RuleID) {
	r.LosePile(table.TopOf(seat, z))
	r.table.Shuffle(seat, z, rule)
}

// A host is a runner as the effect core sees it.
type host struct{ *Runner }

func (h host) Playing(role effect.Role, s effect.Scope) (effect.Ref, bool) {
	return h.game.Playing(role, s)
}
func (h host) Holds(fact effect.Condition, s effect.Scope) bool { return h.game.Holds(fact, s) }
func (host) Paid(effect.Scope)                                  {}

func (host) Measure(effect.Amount, effect.Scope) int32 {
	panic("runner: a game's amounts are its stats")
}

func (h host) Number(aspect effect.Aspect, card effect.Ref, s effect.Scope) int32 {
	if card.Past != nil && aspect < effect.KeptNumbers {
		return card.Past.Numbers[aspect]
	}
	return h.game.Number(aspect, card, s)
}

// Possible looks only at how many cards there are, never at what a hidden one is.
func (h host) Possible(step effect.Step, s effect.Scope) bool {
	a, acts := step.(*Act)
	if !acts {
		return true
	}
	pool, hidden := h.survey(a, s)
	return pool > 0 && h.game.HasRoom(a.Deed, s) && (hidden || len(h.candidates(a, s)) > 0)
}

func (h host) Do(step effect.Step, s effect.Scope) {
	switch step := step.(type) {
	case *Act:
		if step.Pick != nil {
			h.runPicks(step, s)
		} else {
			h.runAct(step, s)
		}
	case *Call:
		h.call(step)
	}
}
