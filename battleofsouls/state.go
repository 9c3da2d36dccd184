package battleofsouls

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/table"
)

// A Game is a game of Battle of Souls. It implements [souls.EstimatingGame],
// [souls.ObservingGame] and [souls.NumberedGame], and comes from [Ruleset.NewGame] or [Ruleset.Start].
type Game struct {
	table table.Table
	state

	moves   action.List // that the prompted seat may make
	players []player
	notes   table.Notes
	uses    table.Uses // this turn
	chain   []link
	effects runner.Runner
}

// state is the part of a game that is cloned by assignment.
type state struct {
	rules *Ruleset
	asked souls.Seat // 0 once the game is over
	topic topic

	invited       table.Set[souls.Seat] // may mulligan with any hand
	attacksBarred bool                  // nobody may attack yet

	phase       phase
	begun       bool // what the phase does by itself is done
	deployed    bool
	lostFighter table.Set[souls.Seat] // have lost a fighter this turn
	pending
}

// pending is what must be settled, along with the chain, before the phase goes on.
type pending struct {
	attack    attack
	arrival   table.Spot // the fighter just deployed
	window    table.Priority
	resolving resolution
	steps     table.Steps
	resolved  bool // a link has left the chain since the seats could last respond
	payment   payment
}

// A topic is what the prompted seat decides. From askTribute on, it must pick a card or a target, or answer an effect.
type topic uint8

const (
	askMulligan topic = iota
	askMain
	askBattle
	askResponse
	askTribute
	askDiscard
	askHandLimit
	askTarget
	askSecond
	askEffect
)

type player struct {
	index     fieldIndex
	sp        int32
	fighters  [maxFighters]fighter
	supports  [maxSupport]supportState
	mulligans uint8
}

type fighter struct {
	kills              int32
	atkBoost, defBoost int32
	declared           bool // an attack, this turn
}

type supportState struct {
	bearer     uint8 // a fighter's slot, or 0
	bearerSeat souls.Seat
	justSet    bool // it was set this turn
}

// seatSpot stands for a seat itself. A spot whose card has left the field
// becomes one, and so still says who owned the card.
func seatSpot(seat souls.Seat) table.Spot { return table.Spot{Seat: seat} }

func nowhere() table.Spot { return table.Spot{} }

func spot(seat souls.Seat, z table.Zone, index int) table.Spot {
	return table.Spot{Seat: seat, Zone: z, Slot: uint16(index + 1)}
}

// place spells out a spot that may stand for a seat.
func (g *Game) place(at table.Spot) souls.Place {
	if at.Slot == 0 {
		return souls.Place{Seat: at.Seat}
	}
	return g.table.Place(at)
}

func (g *Game) player(seat souls.Seat) *player { return &g.players[seat-1] }

func (g *Game) fighter(at table.Spot) *fighter { return &g.player(at.Seat).fighters[at.Slot-1] }

func (g *Game) support(at table.Spot) *supportState { return &g.player(at.Seat).supports[at.Slot-1] }

func (g *Game) cardAt(at table.Spot) *card { return &g.rules.cards[g.table.At(at).Card] }

func (g *Game) source(at table.Spot) table.Source {
	return table.Source{Card: g.table.At(at).Card, Spot: at}
}

// newGame makes room for all that a usual turn holds, so that play does not allocate.
func (r *Ruleset) newGame() *Game {
	const usual, usualMoves = 16, 128
	room := new(struct { // in one allocation
		game    Game
		uses    [usual]table.Use
		moves   [usualMoves]souls.ActionID
		chain   [usual]link
		effects runner.Room
	})
	g := &room.game
	g.rules, g.uses, g.chain = r, room.uses[:0], room.chain[:0]
	g.effects.Attach(&g.table, host{g}, &r.library, &room.effects)
	g.players = make([]player, r.config.Seats)
	g.moves = action.NewList(r.numbering, room.moves[:])
	return g
}

// Clone returns an independent copy, in into's memory if into is a *Game.
func (g *Game) Clone(into souls.Game) souls.Game { return g.clone(into) }

func (g *Game) clone(into souls.Game) *Game {
	c, _ := into.(*Game)
	if c == nil || c == g || len(c.players) != len(g.players) {
		c = g.rules.newGame()
	}
	c.table.CopyFrom(&g.table)
	c.state = g.state
	c.moves.CopyFrom(&g.moves)
	c.effects.CopyFrom(&g.effects)
	copy(c.players, g.players)
	table.Refill(&c.notes, g.notes)
	table.Refill(&c.uses, g.uses)
	table.Refill(&c.chain, g.chain)
	return c
}

// Result returns how the game ended, or false while it runs.
func (g *Game) Result() (souls.Result, bool) { return g.table.Result() }

func (r *Ruleset) printed(card table.Card) *Card { return &r.config.Cards[card-1] }

// spotOf returns the spot that a user's place names: nowhere, a seat, or a slot on the field.
func (g *Game) spotOf(p souls.Place) (table.Spot, bool) {
	if p.Zone == "" {
		return seatSpot(p.Seat), p.Slot == 0 && p.Seat <= g.table.Seats()
	}
	at, exists := g.table.Spot(p)
	return at, exists && onField(at.Zone) && at.Slot != 0
}
