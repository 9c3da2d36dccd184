package soulreaper

import (
	"cmp"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/rng"
)

const openingMonsters = 4

// NewGame shuffles the decks, lays out the opening monsters and begins the first
// turn, appending what happens to log unless it is nil.
func (r *Ruleset) NewGame(seed rng.Seed, log *[]souls.Event) *Game {
	return r.start(r.newGame(), seed, log)
}

func (r *Ruleset) start(g *Game, seed rng.Seed, log *[]souls.Event) *Game {
	t := &g.table
	t.Start(&r.table, seed, log)
	for i := range g.seated() {
		seat := souls.Seat(i + 1)
		g.reapers[i] = r.newReaper()
		t.Shuffle(seat, deck, RuleOpening)
		for range openingMonsters {
			t.Move(table.TopOf(seat, deck), openFace, 0, table.Standing, RuleOpening)
		}
	}
	t.BeginTurn(r.firstSeat(), RuleStart)
	g.advance()
	return g
}

// setTable lays out each seat's deck and ability deck, and numbers the moves.
func (r *Ruleset) setTable() (err error) {
	r.table.Init(r.catalog.Layout, r.config.Seats, r.room)
	for i, cards := range r.catalog.Decks {
		r.table.Fill(souls.Seat(i+1), abilityDeck, r.abilityDecks[i])
		r.table.Fill(souls.Seat(i+1), deck, cards.Cards)
	}
	r.numbering, err = r.numberMoves(&r.table)
	return err
}

// room returns the most cards that one of a seat's zones can come to hold.
func (r *Ruleset) room(seat souls.Seat, z table.Zone) int {
	return r.countFor(z, slices.Concat(r.catalog.Decks[seat-1].Cards, r.abilityDecks[seat-1]))
}

// countFor returns how many of some cards can lie in a zone.
func (r *Ruleset) countFor(z table.Zone, cards []table.Card) (n int) {
	if z == openFace {
		n = r.guestRoom()
	}
	for _, card := range cards {
		if belongs(r.cards[card].kind, z) {
			n++
		}
	}
	return n
}

// guestRoom returns the most tokens and borrowed monsters that a seat can come to hold.
func (r *Ruleset) guestRoom() int {
	if r.movesMonsters {
		return maxOpenFace
	}
	return 0
}

func (r *Ruleset) newReaper() reaper {
	o := &r.config.Options
	return reaper{souls: int32(o.StartingSouls), maxSouls: int32(o.StartingSouls), fork: int32(o.ForkDamage)}
}

func (r *Ruleset) firstSeat() souls.Seat { return souls.Seat(r.config.Options.FirstSeat) }

// advance plays on until a seat has a choice, and lets go of the log.
func (g *Game) advance() {
	g.asked = 0
	for g.asked == 0 && !g.table.Over() {
		switch {
		case g.resolving != nil:
			g.runJob()
		case len(g.due) > 0:
			g.beginDue()
		case len(g.windows) > 0:
			g.runWindow()
		case g.fight.underWay():
			g.runFight()
		default:
			g.askTurn()
		}
	}
	if g.table.Over() {
		g.asked = 0
		g.dropJobs()
		g.moves.Open(0)
	}
	g.table.Pause()
}

func (g *Game) drawnSpot() table.Spot { return table.Spot{Seat: g.table.Active, Zone: drawn, Slot: 1} }

func (g *Game) holdsDrawn() bool { return g.table.Len(g.table.Active, drawn) > 0 }

func (g *Game) draw() {
	g.drew = true
	g.effects.Move(table.TopOf(g.table.Active, deck), table.TopOf(g.table.Active, drawn), table.Standing, RuleOneDraw)
}

func (g *Game) endTurn() {
	t := &g.table
	if g.holdsDrawn() { // its Reaper has conceded
		g.effects.Move(g.drawnSpot(), table.TopOf(t.Active, openFace), table.Standing, RuleDrawn)
	}
	g.effects.EndTurn(discard)
	g.drew, g.foughtReapers, g.foughtSlots = false, 0, g.foughtSlots[:0]
	next := t.Next(t.Active)
	if g.placeInLap(next) <= g.placeInLap(t.Active) {
		if limit := int32(g.rules.config.Options.TurnLimit); limit > 0 && g.lap >= limit {
			t.End(g.leader(), RuleTurnLimit)
			return
		}
		g.lap++
	}
	t.BeginTurn(next, RuleTurn)
	t.StopAt(souls.AfterTurn)
}

// placeInLap counts from 0 for the seat that took the first turn.
func (g *Game) placeInLap(seat souls.Seat) souls.Seat {
	return g.table.SeatsAfter(g.rules.firstSeat(), seat)
}

// leader returns the seat that wins at the turn limit.
func (g *Game) leader() souls.Seat {
	t := &g.table
	best := t.Next(0)
	for seat := best + 1; seat <= t.Seats(); seat++ {
		ahead := cmp.Or(
			cmp.Compare(g.reaper(seat).souls, g.reaper(best).souls),
			cmp.Compare(t.Len(seat, discard), t.Len(best, discard)),
			cmp.Compare(g.placeInLap(seat), g.placeInLap(best)),
		)
		if t.In(seat) && ahead > 0 {
			best = seat
		}
	}
	return best
}

func (g *Game) canDraw() table.Refusal {
	switch {
	case g.drew:
		return table.Refuse(RuleOneDraw, "refusal.already-drawn")
	case g.table.Len(g.table.Active, deck) == 0:
		return table.Refuse(RuleEmptyDeck, "refusal.deck-empty")
	}
	return table.Allow()
}

func (g *Game) canFightMonster(slot uint16) table.Refusal {
	if slices.Contains(g.foughtSlots, slot) {
		return table.Refuse(RuleFightOnce, "refusal.monster-fought")
	}
	return table.Allow()
}

// rivals returns the Reapers that the active seat can fight.
func (g *Game) rivals() table.Set[souls.Seat] {
	rivals := g.table.Remaining() &^ g.foughtReapers
	rivals.Remove(g.table.Active)
	return rivals
}
