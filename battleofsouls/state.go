package battleofsouls

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/rng"
)

// A Game is a game of Battle of Souls. It implements [souls.EstimatingGame], and
// comes from [Ruleset.NewGame] or [Ruleset.Start].
type Game struct {
	table table.Table
	state

	players []player
	seated  [16]*player // the same again, by seat, where they are found quickest
	notes   table.Notes
	uses    []use
	chain   []link
}

// state is the part of a game that is cloned by assignment.
type state struct {
	rules *Ruleset
	asked souls.Seat // 0 once the game is over
	topic topic

	invited table.Set[souls.Seat] // may mulligan with any hand
	truce   bool                  // nobody may attack yet

	phase    phase
	begun    bool // what the phase does by itself is done
	deployed bool
	bereaved table.Set[souls.Seat] // have lost a fighter this turn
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
	order     order
}

// A topic is what the prompted seat decides. From askTribute on, it picks among
// [Game.candidates].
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
	askPick
)

type player struct {
	sp        int32
	roster    roster
	cards     [fieldBits]*card // on its field, by their bits in [slots]
	declared  slots            // the fighters that have attacked this turn
	justSet   slots            // the cards set this turn
	fighters  [maxFighters]fighter
	supports  [maxSupport]supportState
	mulligans uint8
}

type fighter struct {
	kills              int32
	atkBoost, defBoost int32
}

type supportState struct {
	bearer uint8 // a fighter's slot, or 0
}

// A use counts how often an ability has worked this turn.
type use struct {
	at      table.Spot
	ability uint8
	times   int32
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

func (g *Game) player(seat souls.Seat) *player { return g.seated[seat%16] }

func (g *Game) fighter(at table.Spot) *fighter { return &g.player(at.Seat).fighters[at.Slot-1] }

func (g *Game) support(at table.Spot) *supportState { return &g.player(at.Seat).supports[at.Slot-1] }

func (g *Game) justSet(at table.Spot) bool { return g.player(at.Seat).justSet.has(at) }

func (g *Game) cardAt(at table.Spot) *card { return &g.rules.cards[g.table.At(at).Card] }

// fieldCard is a quicker cardAt for a card on the field.
func (g *Game) fieldCard(at table.Spot) *card { return g.player(at.Seat).cards[bitOf(at)] }

// fieldSource is a quicker source for a card on the field.
func (g *Game) fieldSource(at table.Spot) table.Source {
	return table.Source{Card: g.fieldCard(at).index, Spot: at}
}

func (g *Game) source(at table.Spot) table.Source {
	return table.Source{Card: g.table.At(at).Card, Spot: at}
}

// newGame makes room for all that a usual turn holds, so that play does not allocate.
func (r *Ruleset) newGame() *Game {
	const usual = 16
	room := new(struct { // in one allocation
		game  Game
		uses  [usual]use
		chain [usual]link
	})
	g := &room.game
	g.rules, g.uses, g.chain = r, room.uses[:0], room.chain[:0]
	g.players = make([]player, r.config.Seats)
	for i := range g.players {
		g.seated[i+1] = &g.players[i]
	}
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
	copy(c.players, g.players)
	table.Refill(&c.notes, g.notes)
	table.Refill(&c.uses, g.uses)
	table.Refill(&c.chain, g.chain)
	return c
}

// Resample deals afresh the decks, and the hands and set cards of the other seats.
// If one of those is part way through picking a cost, it starts again.
func (g *Game) Resample(seat souls.Seat, src *rng.Source) {
	g.table.Resample(seat, src, setCards{g.rules})
	for i := range g.players {
		for s := g.players[i].roster.faceDown; s != 0; s = s.rest() {
			g.enlist(s.first(souls.Seat(i + 1)))
		}
	}
	if g.order.open() && g.asked != seat {
		g.order = order{}
		g.advance()
	}
}

// setCards is the public fact that a set card is Equipment or a Tactic.
type setCards struct{ rules *Ruleset }

func (setCards) Limits(at table.Spot) bool { return at.Zone == support }

func (s setCards) Fits(_ table.Spot, card table.Card, _ int) bool {
	return s.rules.cards[card].settable()
}

// Result returns how the game ended, or false while it runs.
func (g *Game) Result() (souls.Result, bool) { return g.table.Result() }

// Phase returns the phase of the turn.
func (g *Game) Phase() souls.Phase { return phases()[g.phase] }

// SP returns a seat's soul points, which are 0 if there is no such seat.
func (g *Game) SP(seat souls.Seat) int {
	if seat == 0 || seat > g.table.Seats() {
		return 0
	}
	return int(g.player(seat).sp)
}

// A Fighter is a fighter on the field.
type Fighter struct {
	Place souls.Place
	Card  souls.CardID
	Rank  Rank
	Sect  string
	// ATK and DEF have every boost counted.
	ATK, DEF int
	Kills    int
	Resting  bool
}

// Fighters returns a seat's fighters, in order of slot.
func (g *Game) Fighters(seat souls.Seat) []Fighter {
	var list []Fighter
	for _, at := range g.matches(nil, &filter{zone: fighters, side: own}, seat, nowhere()) {
		held := g.table.At(at)
		printed := g.rules.printed(held.Card)
		atk, def := g.stats(at)
		list = append(list, Fighter{
			Place: g.place(at), Card: printed.ID, Rank: printed.Rank, Sect: printed.Sect,
			ATK: int(atk), DEF: int(def), Kills: int(g.fighter(at).kills), Resting: held.Pose == table.Rested,
		})
	}
	return list
}

func (r *Ruleset) printed(card table.Card) *Card { return &r.config.Cards[card-1] }
