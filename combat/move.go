package combat

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// A move is a [souls.Action] of the prompted seat, in small integers. What a prompt
// offers is listed once, and Legal, Check and Apply all read that.
type move struct {
	form
	card table.Card
	n    abilityNumber
}

// A form is what a move does, and between which sites.
type form struct {
	verb     verb
	from, to site
}

// target returns the slot that a move goes to.
func (m move) target() ref { return ref(m.to) }

type verb uint8

const (
	passing verb = iota
	discarding
	clocking
	playing
	using
	swapping
	endingMain
	frontal
	side
	direct
	endingAttacks
	backingUp
	takingIcon
	levellingUp
	refreshing
	resolving
	accepting
	encoring
	picking
	retiring
	verbCount
)

func verbs() [verbCount]souls.Verb {
	return [...]souls.Verb{
		souls.Pass, VerbDiscard, VerbClock, VerbPlay, VerbActivate, VerbSwap, VerbEndMain, VerbFrontal, VerbSide, VerbDirect,
		VerbEndAttacks, VerbBackup, VerbIcon, VerbLevelUp, VerbRefresh, VerbResolve, VerbAccept, VerbEncore, VerbPick, VerbRetire,
	}
}

// offer lists a move that goes nowhere.
func (g *Game) offer(v verb, card table.Card, from site) { g.offerTo(v, card, from, nowhere) }

func (g *Game) offerTo(v verb, card table.Card, from, to site) {
	g.moves = append(g.moves, move{form: form{v, from, to}, card: card})
}

// offerEach lists a move to each of some slots.
func (g *Game) offerEach(v verb, card table.Card, from site, slots refs) {
	for to := range slots.all {
		g.offerTo(v, card, from, site(to))
	}
}

// offerAbility lists a move that picks among a card's abilities or icons.
func (g *Game) offerAbility(v verb, card table.Card, from site, n abilityNumber) {
	g.moves = append(g.moves, move{form: form{verb: v, from: from}, card: card, n: n})
}

// offerPlain lists a move that names no card.
func (g *Game) offerPlain(v verb) { g.offer(v, 0, nowhere) }

// ask prompts a seat, however few its moves. It is for prompts whose moves depend
// on a hand, where not asking would give the hand away.
func (g *Game) ask(seat souls.Seat, about topic) {
	g.open(seat, about)
	g.list(seat)
}

// open begins a prompt, with nothing on offer yet.
func (g *Game) open(seat souls.Seat, about topic) {
	g.asked, g.topic, g.swapped = seat, about, false
	g.moves, g.entrants, g.closers = g.moves[:0], g.entrants[:0], g.closers[:0]
}

// runMain asks for a move of the main phase. A swap leaves the plays from hand as they were.
func (g *Game) runMain(seat souls.Seat) {
	if g.swapped {
		g.asked, g.swapped, g.moves = seat, false, g.moves[:g.plays]
	} else {
		g.open(seat, askMain)
		g.listPlays(seat)
	}
	for r := range (g.roster.slots(usable) & stageOf(seat)).all {
		g.listUses(r)
	}
	var swappers refs
	if g.canSwap().OK() {
		swappers = g.occupied() >> (refOf(seat, 1) % refCount) % (1 << stageSlots)
	}
	g.closers = g.rules.closers[seat][swappers]
}

// choose is ask where all is public, and so a sole move is simply made.
func (g *Game) choose(seat souls.Seat, about topic) {
	if g.ask(seat, about); len(g.moves) == 1 {
		g.take(g.moves[0])
	}
}

func pileOf(seat souls.Seat, z table.Zone) table.Spot { return table.Spot{Seat: seat, Zone: z} }

// copyIn returns the spot of the first copy of a card in a pile.
func (g *Game) copyIn(seat souls.Seat, z table.Zone, card table.Card) table.Spot {
	return table.Spot{Seat: seat, Zone: z, Slot: g.table.SlotOf(seat, z, card)}
}
