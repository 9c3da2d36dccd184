package combat

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// A Game is one game in progress. It implements [souls.EstimatingGame], and
// comes from [Ruleset.NewGame] or [Ruleset.Start].
type Game struct {
	table table.Table
	rules *Ruleset
	cards []card // the ruleset's
	state

	moves    []move       // with entrants and closers, all that the prompt offers
	entrants []table.Card // the characters that can be played, each to any slot
	tasks    []task       // the last is the one under way
	waiting  []origin     // automatic abilities that have been set off
	memories [seats]memory
	notes    table.Notes
}

// state is the part of a game that assignment copies.
type state struct {
	asked   souls.Seat // 0 once the game is over
	topic   topic
	closers []closer // in a main phase
	plays   uint8    // how many of its moves, the first, are plays from hand
	swapped bool     // the last move was a swap, and no prompt has come since
	run     run

	phase     phase
	done      bool  // the phase's own stand, draw or clock has been dealt with
	mulligans uint8 // seats that have had theirs
	swaps     uint8 // this turn
	attacked  bool  // this turn
	// shaken is set from when a deck runs out or a clock fills until the next
	// check for losses. Only then can a refresh, a level-up or a loss be due.
	shaken bool
	attack attack
	steps  int32 // automatic abilities resolved since none was waiting

	units  [refCount]unit  // by ref
	faces  [refCount]*card // the units' cards
	roster roster
}

func opponent(seat souls.Seat) souls.Seat { return seats + 1 - seat }

func (g *Game) card(c table.Card) *card { return &g.cards[c] }

func (g *Game) options() *Options { return &g.rules.config.Options }

// newGame makes room for all that a usual game holds, so that play does not allocate.
func (r *Ruleset) newGame() *Game {
	const usualMoves, usualHand, usualWork = 72, 16, 8
	room := new(struct { // in one allocation
		game     Game
		moves    [usualMoves]move
		entrants [usualHand]table.Card
		tasks    [usualWork]task
		waiting  [usualWork]origin
		memories [seats]struct{ shuffled, held [deckSize]table.Card }
	})
	g := &room.game
	g.rules, g.cards, g.shaken = r, r.cards, true
	g.moves, g.entrants, g.tasks, g.waiting = room.moves[:0], room.entrants[:0], room.tasks[:0], room.waiting[:0]
	for i := range g.memories {
		g.memories[i].shuffled, g.memories[i].held = room.memories[i].shuffled[:0], room.memories[i].held[:0]
	}
	for i := range g.faces {
		g.faces[i] = &r.cards[0]
	}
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
	c.rules, c.cards = g.rules, g.cards
	c.state = g.state
	table.Refill(&c.moves, g.moves)
	table.Refill(&c.entrants, g.entrants)
	table.Refill(&c.tasks, g.tasks)
	table.Refill(&c.waiting, g.waiting)
	table.Refill(&c.notes, g.notes)
	for i := range c.memories {
		to, from := &c.memories[i], &g.memories[i]
		to.refreshed, to.oldStock = from.refreshed, from.oldStock
		table.Refill(&to.shuffled, from.shuffled)
		table.Refill(&to.held, from.held)
	}
	return c
}

// Result returns how the game ended, or false while it runs.
func (g *Game) Result() (souls.Result, bool) { return g.table.Result() }

// Phase returns the phase of the turn.
func (g *Game) Phase() souls.Phase { return phases()[g.phase] }

// A Player is the number of cards in each of one seat's piles.
type Player struct {
	Level, Clock, Stock, Hand, Deck, WaitingRoom int
}

// Player returns a seat's numbers, which are zero if there is no such seat.
func (g *Game) Player(seat souls.Seat) Player {
	if seat-1 >= seats {
		return Player{}
	}
	t := &g.table
	return Player{
		Level: t.Len(seat, level), Clock: t.Len(seat, clock), Stock: t.Len(seat, stock),
		Hand: t.Len(seat, hand), Deck: t.Len(seat, deck), WaitingRoom: t.Len(seat, waitingRoom),
	}
}

// A Character is a card on the stage, with its power and soul after all effects.
type Character struct {
	Card        souls.CardID
	Orientation souls.Orientation
	Level       int
	Power, Soul int
}

// Character returns what is in one of a seat's slots, or false if nothing is.
func (g *Game) Character(seat souls.Seat, slot uint16) (Character, bool) {
	r := g.characterAt(seat, slot)
	if r == 0 {
		return Character{}, false
	}
	card := g.units[r].card
	return Character{
		Card: g.table.ID(card), Orientation: g.pose(r).Orientation(),
		Level: int(g.card(card).level), Power: int(g.power(r)), Soul: int(g.soul(r)),
	}, true
}
