package codex

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/rng"
)

// A Game is a duel. It implements [souls.EstimatingGame], and comes from
// [Ruleset.NewGame] or [Ruleset.Start].
type Game struct {
	state
	table table.Table

	units   []unit // by post
	bonuses []bonus
	chain   []link // the last resolves first
	waiting []link // Timing effects that have fired, and are yet to join the chain

	turnUses, gameUses []use
	notes              table.Notes
}

// state is the part of a game that is cloned by assignment.
type state struct {
	rules *Ruleset
	cards []card     // the ruleset's
	asked souls.Seat // 0 once the game is over
	topic topic
	phase phase

	stale  bool  // the units' maximum HP needs working out again
	fallen posts // at 0 HP, and yet to leave play
	having [keptTraits]posts

	ambushed, newlySet posts
	quickHands         table.Set[souls.Seat] // those with an Event that can respond; a secret
	recruits           int32                 // this turn
	attack             attack

	steps table.Steps
	// responders are the seats yet to be asked for a response, in order.
	responders table.Priority
	run        run
}

// A unit is the Soul or Realm on a post.
type unit struct {
	card, armament table.Card
	damage         int32
	maxHP          int // with no floor
}

// A run is the picks that the prompted seat has made so far. Only it knows them.
type run struct {
	aiming   link // an effect that lacks only its target, if it has a card
	discards [maxDiscard]table.Card
	picked   uint8
}

func (g *Game) occupied() posts { return g.having[soul] | g.having[realm] }

func (g *Game) card(c table.Card) *card { return &g.cards[c] }

func (g *Game) idAt(p post) souls.CardID { return g.card(g.units[p].card).id }

func (g *Game) place(p post) souls.Place { return g.rules.site(p).place }

func (g *Game) source(p post) table.Source {
	return table.Source{Card: g.units[p].card, Spot: g.rules.site(p).spot}
}

// tell logs an event about the card on a post.
func (g *Game) tell(kind souls.Kind, rule souls.RuleID, p, to post, n int32) {
	if g.table.Log != nil {
		g.table.TellCard(kind, rule, g.source(p), g.rules.site(to).spot, n)
	}
}

// newGame makes room for all that a usual duel holds, so that play does not allocate.
func (r *Ruleset) newGame() *Game {
	const usual = 8
	room := new(struct { // in one allocation
		game               Game
		bonuses            [usual]bonus
		chain, waiting     [usual]link
		turnUses, gameUses [usual]use
	})
	g := &room.game
	g.rules, g.cards, g.units, g.bonuses = r, r.cards, make([]unit, r.last+1), room.bonuses[:0]
	g.chain, g.waiting, g.turnUses, g.gameUses = room.chain[:0], room.waiting[:0], room.turnUses[:0], room.gameUses[:0]
	return g
}

// Clone returns an independent copy, in into's memory if into is a *Game.
func (g *Game) Clone(into souls.Game) souls.Game { return g.clone(into) }

func (g *Game) clone(into souls.Game) *Game {
	c, _ := into.(*Game)
	if c == nil || c == g {
		c = g.rules.newGame()
	}
	c.state = g.state
	c.table.CopyFrom(&g.table)
	table.Refill(&c.units, g.units)
	table.Refill(&c.bonuses, g.bonuses)
	table.Refill(&c.chain, g.chain)
	table.Refill(&c.waiting, g.waiting)
	table.Refill(&c.turnUses, g.turnUses)
	table.Refill(&c.gameUses, g.gameUses)
	table.Refill(&c.notes, g.notes)
	return c
}

// Resample deals afresh the decks, and the other seat's hand and face-down cards.
// If that seat is part way through some picks, it begins them again.
func (g *Game) Resample(seat souls.Seat, src *rng.Source) {
	g.table.Resample(seat, src, faceDownFacts{g.rules})
	g.noteHands()
	if seat != g.asked && g.run != (run{}) {
		g.run = run{}
		g.advance()
	}
}

// faceDownFacts are what the rules give away about a face-down card.
type faceDownFacts struct{ rules *Ruleset }

func (faceDownFacts) Limits(at table.Spot) bool { return at.Zone == altar || at.Zone == ambushes }

func (f faceDownFacts) Fits(at table.Spot, card table.Card, _ int) bool {
	if at.Zone == altar {
		return f.rules.isLeader(card)
	}
	c := &f.rules.cards[card]
	return c.kind == TypeAmbush && c.fits.has(f.rules.postOf(at))
}

// Result returns how the game ended, or false while it runs.
func (g *Game) Result() (souls.Result, bool) { return g.table.Result() }

// Phase returns the part of the turn that the game is in.
func (g *Game) Phase() souls.Phase { return phases()[g.phase] }

// Piece returns the Soul or Realm that stands face up at a place, if there is one.
func (g *Game) Piece(at souls.Place) (Piece, bool) {
	p := g.rules.postAt(at)
	if !g.occupied().has(p) {
		return Piece{}, false
	}
	u, printed := &g.units[p], g.rules.config.Cards
	piece := Piece{Card: printed[u.card-1], Damage: int(u.damage), Unyielding: g.having[unyielding].has(p), Chosen: g.rules.altars.has(p)}
	if u.armament != 0 {
		piece.Armament = printed[u.armament-1]
	}
	g.eachChange(hasStatic, p.set(), func(_ post, changes Stats) {
		if changes != (Stats{}) {
			piece.Effects = append(piece.Effects, changes)
		}
	})
	return piece, true
}
