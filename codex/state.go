package codex

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/table"
)

// A Game is a duel. It implements [souls.EstimatingGame], [souls.ObservingGame] and
// [souls.NumberedGame], and comes from [Ruleset.NewGame] or [Ruleset.Start].
type Game struct {
	state
	rules *Ruleset
	table table.Table
	moves action.List

	bonuses []bonus
	chain   []link // the last resolves first
	waiting []link // Timing effects that have fired, and are yet to join the chain

	turnUses, gameUses table.Uses
	notes              table.Notes
	effects            runner.Runner
}

// state is the part of a game that is cloned by assignment.
type state struct {
	asked souls.Seat // 0 once the game is over
	topic topic
	phase phase

	units [postLimit]unit
	// having is an index of the units: the posts that have each trait. With it, a description such as
	// "an enemy Dark Soul" costs a few bit operations. Only [Game.setUnit] writes to either.
	having [indexedTraits]posts

	// Each post with an Ambush is in one of these, by whether that was set this turn.
	newlySet, setEarlier posts
	// These say what the Souls have done this turn.
	arrived, attacked posts
	recruits          int32
	attack            attack

	// raisedAbout is the card of the event that the runner is being asked about.
	raisedAbout post

	steps table.Steps
	// responders are the seats yet to be asked for a response, in order.
	responders table.Priority
	run        run
}

// A run is the picks that the prompted seat has made so far. Only it knows them.
type run struct {
	aiming   link // an effect that lacks only its targets, if it has a card
	discards [maxDiscard]table.Card
	picked   uint8
}

func (g *Game) occupied() posts { return g.having[soul] | g.having[realm] }

func (g *Game) soulsOf(seat souls.Seat) posts { return g.having[soul] & g.rules.sides[seat] }

func (g *Game) card(c table.Card) *card { return &g.rules.cards[c] }

func (g *Game) idAt(p post) souls.CardID { return g.card(g.units[p].card).id }

func (g *Game) place(p post) souls.Place { return g.table.Place(g.rules.spots[p]) }

func (g *Game) source(p post) table.Source {
	return table.Source{Card: g.units[p].card, Spot: g.rules.spots[p]}
}

// tell logs an event about the card on a post.
func (g *Game) tell(kind souls.Kind, rule souls.RuleID, p, to post, n int32) {
	if g.table.Log != nil {
		g.table.TellCard(kind, rule, g.source(p), g.rules.spots[to], n)
	}
}

// newGame makes room for all that a usual duel holds, so that play does not allocate.
func (r *Ruleset) newGame(n *action.Numbering) *Game {
	const usual, usualMoves = 8, 64
	room := new(struct { // in one allocation
		game               Game
		bonuses            [usual]bonus
		chain, waiting     [usual]link
		turnUses, gameUses [usual]table.Use
		moves              [usualMoves]souls.ActionID
		effects            runner.Room
	})
	g := &room.game
	g.rules, g.moves, g.bonuses = r, action.NewList(n, room.moves[:]), room.bonuses[:0]
	g.chain, g.waiting, g.turnUses, g.gameUses = room.chain[:0], room.waiting[:0], room.turnUses[:0], room.gameUses[:0]
	g.effects.Attach(&g.table, host{g}, &r.library, &room.effects)
	return g
}

// Clone returns an independent copy, in into's memory if into is a *Game.
func (g *Game) Clone(into souls.Game) souls.Game { return g.clone(into) }

func (g *Game) clone(into souls.Game) *Game {
	c, _ := into.(*Game)
	if c == nil || c == g {
		c = g.rules.newGame(nil)
	}
	c.state, c.rules = g.state, g.rules
	c.table.CopyFrom(&g.table)
	c.moves.CopyFrom(&g.moves)
	c.effects.CopyFrom(&g.effects)
	table.Refill(&c.bonuses, g.bonuses)
	table.Refill(&c.chain, g.chain)
	table.Refill(&c.waiting, g.waiting)
	table.Refill(&c.turnUses, g.turnUses)
	table.Refill(&c.gameUses, g.gameUses)
	table.Refill(&c.notes, g.notes)
	return c
}

// Result returns how the game ended, or false while it runs.
func (g *Game) Result() (souls.Result, bool) { return g.table.Result() }

// Phase returns the part of the turn that the game is in.
func (g *Game) Phase() souls.Phase { return phases()[g.phase] }
