package soulreaper

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/rng"
)

// A Game is a game of Soul Reaper. It implements [souls.EstimatingGame],
// [souls.ObservingGame] and [souls.NumberedGame], and comes from [Ruleset.NewGame] or [Ruleset.Start].
type Game struct {
	table table.Table
	state

	moves       action.List
	ongoing     []ongoing
	notes       table.Notes
	wounds      []wound
	foughtSlots []uint16 // open-face monsters retreated from this turn

	windows []window        // the last is the one that is open
	uses    table.Uses      // this round
	bought  []table.Spot    // on this roll, and yet to resolve
	waiting []waitingDamage // for their place in the damage order

	effects runner.Runner
	due     []job // set off, and yet to begin
}

// state is the part of a game that is cloned by assignment.
type state struct {
	rules *Ruleset
	asked souls.Seat // 0 once the game is over

	reapers [souls.MaxSeats]reaper

	// holders is added to at each harvest, which is much quicker than to find it for each window.
	holders holders

	lap           int32 // how many times the turn has gone round, from 1
	drew          bool
	foughtReapers table.Set[souls.Seat]
	fight         fight

	resolving *runner.Script // the effects under way, or nil
	about     table.Spot     // the creature whose event is being raised
}

type reaper struct {
	souls, maxSouls, fork int32
}

// abilityAt returns the spot of an ability that a Reaper controls. These never move, so a spot names one.
func abilityAt(seat souls.Seat, slot uint16) table.Spot {
	return table.Spot{Seat: seat, Zone: abilities, Slot: slot}
}

func (g *Game) reaper(seat souls.Seat) *reaper { return &g.reapers[seat-1] }

// seated returns the Reapers of the seats that there are, in or out.
func (g *Game) seated() []reaper { return g.reapers[:g.table.Seats()] }

func (g *Game) cardAt(at table.Spot) *card { return &g.rules.cards[g.table.At(at).Card] }

func (g *Game) source(at table.Spot) table.Source {
	return table.Source{Card: g.table.At(at).Card, Spot: at}
}

// newGame makes room for all that a usual fight holds, so that play does not allocate.
func (r *Ruleset) newGame() *Game {
	const usual, few = 8, 4
	room := new(struct { // in one allocation
		game        Game
		ongoing     [usual]ongoing
		wounds      [few]wound
		foughtSlots [usual]uint16
		windows     [few]window
		moves       [2 * usual]souls.ActionID
		uses        [few]table.Use
		bought      [few]table.Spot
		waiting     [few]waitingDamage
		due         [few]job
		effects     runner.Room
		bindings    [few]effect.Binding
		values      [few]effect.Value
	})
	g := &room.game
	g.rules, g.lap = r, 1
	g.ongoing, g.foughtSlots, g.windows = room.ongoing[:0], room.foughtSlots[:0], room.windows[:0]
	g.moves = action.NewList(r.numbering, room.moves[:])
	g.wounds, g.uses, g.bought, g.waiting = room.wounds[:0], room.uses[:0], room.bought[:0], room.waiting[:0]
	g.effects.Attach(&g.table, host{g}, &r.library, &room.effects)
	g.due, g.effects.Bindings, g.effects.Values = room.due[:0], room.bindings[:0], room.values[:0]
	return g
}

// Clone returns an independent copy, in into's memory if into is a *Game.
func (g *Game) Clone(into souls.Game) souls.Game { return g.clone(into) }

func (g *Game) clone(into souls.Game) *Game {
	c, _ := into.(*Game)
	if c == nil || c == g {
		c = g.rules.newGame()
	}
	c.table.CopyFrom(&g.table)
	c.state = g.state
	c.moves.CopyFrom(&g.moves)
	table.Refill(&c.ongoing, g.ongoing)
	table.Refill(&c.notes, g.notes)
	table.Refill(&c.wounds, g.wounds)
	table.Refill(&c.foughtSlots, g.foughtSlots)
	table.Refill(&c.windows, g.windows)
	table.Refill(&c.uses, g.uses)
	table.Refill(&c.bought, g.bought)
	table.Refill(&c.waiting, g.waiting)
	table.Refill(&c.due, g.due)
	c.effects.CopyFrom(&g.effects)
	return c
}

// Resample shuffles every deck, but for the cards that the seat has seen there, and starts new dice.
func (g *Game) Resample(seat souls.Seat, src *rng.Source) {
	g.effects.Resample(seat, src, nil)
	if g.resolving != nil {
		g.advance() // the same step asks again
	}
}

// Result returns how the game ended, or false while it runs.
func (g *Game) Result() (souls.Result, bool) { return g.table.Result() }

// A Reaper is one seat's numbers.
type Reaper struct {
	Souls, MaxSouls, Fork int
}

// Reaper returns a seat's numbers, which are zero if there is no such seat.
func (g *Game) Reaper(seat souls.Seat) Reaper {
	if seat == 0 || seat > g.table.Seats() {
		return Reaper{}
	}
	r := g.reaper(seat)
	return Reaper{Souls: int(r.souls), MaxSouls: int(r.maxSouls), Fork: int(r.fork)}
}

// Round returns the round of the fight under way, or 0 if there is none.
func (g *Game) Round() int { return int(g.fight.round) }
