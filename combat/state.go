package combat

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// A Game is one game in progress. It implements [souls.EstimatingGame],
// [souls.ObservingGame] and [souls.NumberedGame], and comes from [Ruleset.NewGame] or [Ruleset.Start].
type Game struct {
	table   table.Table
	rules   *Ruleset
	cards   []*card // the ruleset's
	summary *summary
	state

	effects effect.Machine
	moves   action.List
	tasks   []task   // the last is the one under way, before the ability that ordered it goes on
	waiting []origin // automatic abilities that have been set off
	recalls [seats]recall
	notes   table.Notes
	uses    table.Uses // this turn
}

// state is the part of a game that assignment copies.
type state struct {
	asked     souls.Seat // 0 once the game is over
	topic     topic
	selection selection

	phase     phase
	done      bool  // the phase's own stand, draw or clock has been dealt with
	climaxDue bool  // the climax phase has begun, and its climax is still to be played
	mulligans uint8 // seats that have had theirs
	swaps     uint8 // this turn
	attacked  bool  // this turn
	// ruleCheckDue is set from when a deck runs out or a clock fills until the next
	// check for losses. Only then can a refresh, a level-up or a loss be due.
	ruleCheckDue bool
	// weakened is set while a counter or a lasting effect may be lowering a character's power.
	weakened bool
	attack   attack
	steps    table.Steps // automatic abilities resolved since none was waiting

	resolving origin // the ability under way, if any
	acting    bool   // what is happening is that ability's doing, and not the rules'

	units  [refCount]unit // by ref
	filled refs
	// holders has the cards in play that may have an ability with each need, of their own or
	// by granting it. Looking through the cards instead costs real decks a tenth of their speed.
	holders [needCount]refs
}

func opponent(seat souls.Seat) souls.Seat { return seats + 1 - seat }

func (g *Game) card(c table.Card) *card { return g.cards[c] }

func (g *Game) options() *Options { return &g.rules.config.Options }

// newGame makes room for all that a usual game holds, so that play does not allocate.
func (r *Ruleset) newGame() *Game {
	const usualMoves, usualWork = 72, 8
	room := new(struct { // in one allocation
		game     Game
		moves    [usualMoves]souls.ActionID
		tasks    [usualWork]task
		waiting  [usualWork]origin
		uses     [usualWork]table.Use
		bindings [usualWork]effect.Binding
		recalls  [seats]struct{ shuffled, held [deckSize]table.Card }
	})
	g := &room.game
	g.rules, g.cards, g.summary, g.ruleCheckDue = r, r.cards, &r.summary, true
	g.moves = action.NewList(r.numbering, room.moves[:])
	g.tasks, g.waiting, g.effects.Bindings = room.tasks[:0], room.waiting[:0], room.bindings[:0]
	g.uses = room.uses[:0]
	g.effects.Attach(&g.table, host{g})
	for i := range g.recalls {
		g.recalls[i].shuffled, g.recalls[i].held = room.recalls[i].shuffled[:0], room.recalls[i].held[:0]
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
	c.rules, c.cards, c.summary = g.rules, g.cards, g.summary
	c.state = g.state
	c.moves.CopyFrom(&g.moves)
	c.effects.CopyFrom(&g.effects.State)
	table.Refill(&c.tasks, g.tasks)
	table.Refill(&c.waiting, g.waiting)
	table.Refill(&c.uses, g.uses)
	table.Refill(&c.notes, g.notes)
	for i := range c.recalls {
		to, from := &c.recalls[i], &g.recalls[i]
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
		Level: int(g.levelOf(r)), Power: int(g.power(r)), Soul: int(g.soul(r)),
	}, true
}
