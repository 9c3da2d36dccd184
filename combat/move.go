package combat

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// A move is a [souls.Action] of the prompted seat, in small integers. What a prompt
// offers is listed once, and Legal, Check and Apply all read that list.
type move struct {
	from, to table.Spot
	card     table.Card
	n        int16
	verb     verb
}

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
	choosing
	verbCount
)

func verbs() [verbCount]souls.Verb {
	return [...]souls.Verb{
		souls.Pass, VerbDiscard, VerbClock, VerbPlay, VerbActivate, VerbSwap, VerbEndMain, VerbFrontal, VerbSide, VerbDirect,
		VerbEndAttacks, VerbBackup, VerbIcon, VerbLevelUp, VerbRefresh, VerbResolve, VerbAccept, VerbEncore, VerbPick, VerbRetire, VerbChoose,
	}
}

// Legal appends the prompted seat's actions to dst.
func (g *Game) Legal(dst []souls.Action) []souls.Action { return g.spell(dst, g.moves) }

// spell appends moves of the prompted seat as actions.
func (g *Game) spell(dst []souls.Action, moves []move) []souls.Action {
	listed, layout, verbs := len(dst), &g.table.Layout, &g.rules.verbs
	dst = slices.Grow(dst, len(moves))[:listed+len(moves)]
	for i := range moves {
		a, m := &dst[listed+i], &moves[i]
		a.Seat, a.Verb, a.Card, a.N = g.asked, verbs[m.verb], layout.ID(m.card), int32(m.n)
		a.From, a.To = layout.Place(m.from), layout.Place(m.to)
	}
	return dst
}

// find returns the move that an action spells, if it is on offer.
func (g *Game) find(a *souls.Action) (move, bool) {
	t := &g.table
	for i := range g.moves {
		m := &g.moves[i]
		if m.from.Slot == a.From.Slot && m.to.Slot == a.To.Slot && int32(m.n) == a.N && t.ID(m.card) == a.Card &&
			g.rules.verbs[m.verb] == a.Verb && t.Place(m.from) == a.From && t.Place(m.to) == a.To {
			return *m, a.Seat == g.asked
		}
	}
	return move{}, false
}

// offer lists a move that goes nowhere.
func (g *Game) offer(v verb, card table.Card, from table.Spot) {
	g.moves = append(g.moves, move{verb: v, card: card, from: from})
}

// offerEach lists a move to each of some slots.
func (g *Game) offerEach(v verb, card table.Card, from table.Spot, slots refs) {
	listed := len(g.moves)
	g.moves = slices.Grow(g.moves, stageSlots)[:listed+slots.count()]
	for to := range slots.all {
		m := &g.moves[listed]
		m.verb, m.card, m.from, m.to, m.n = v, card, from, to.onStage(), 0
		listed++
	}
}

// offerOnce lists a move unless it is listed already.
func (g *Game) offerOnce(m move) {
	if !slices.Contains(g.moves, m) {
		g.moves = append(g.moves, m)
	}
}

// offerPlain lists a move that names no card.
func (g *Game) offerPlain(v verb) { g.moves = append(g.moves, move{verb: v}) }

// ask prompts a seat, however few its moves. It is for prompts whose moves depend
// on a secret, where not asking would give the secret away.
func (g *Game) ask(seat souls.Seat, about topic) {
	g.open(seat, about)
	g.list(seat)
}

// open begins a prompt, with nothing on offer yet.
func (g *Game) open(seat souls.Seat, about topic) {
	g.asked, g.topic, g.moves = seat, about, g.moves[:0]
}

// choose is ask where all is public, and so a sole move is simply made.
func (g *Game) choose(seat souls.Seat, about topic) {
	g.ask(seat, about)
	if len(g.moves) == 1 {
		g.take(g.moves[0])
	}
}
