package soulreaper

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// A window is a chance for each seat in turn to activate abilities. Everything
// that it turns on is public, so a seat with nothing to use is not asked.
type window struct {
	moment moment
	// subject is whom the hit is on, or whose ability resolved.
	subject    souls.Seat
	byReaction bool
	passives   uint16 // how many cards have had their chance to go off by themselves
	// pending is the slot of the subject's ability that resolves when the window closes, or 0.
	pending uint16
	n       int32 // the damage of the hit, if any card could ask

	table.Priority
	die   uint8 // the holder's reaction roll
	spent table.Steps
}

// holders sums up the abilities that the Reapers control, so that a window which none of them could use is not opened.
type holders struct {
	seats [moments]table.Set[souls.Seat] // those with an ability for each moment
	// byFace has the moments of the abilities that need each face on the round's die, 0 for none.
	byFace [1 + table.DieFaces]table.Set[moment]
}

func (h *holders) add(seat souls.Seat, c *card) {
	when, face := c.when, c.face
	switch {
	case c.reaction: // it has a die of its own
		face = 0
	case when == never: // its die may be a monster's
		when, face = c.trigger, 0
	}
	h.seats[when].Add(seat)
	h.byFace[face].Add(when)
}

func (g *Game) findHolders() (h holders) {
	for seat := range g.table.TurnOrder {
		for _, held := range g.table.Cards(seat, abilities) {
			h.add(seat, &g.rules.cards[held.Card])
		}
		for _, held := range g.table.Cards(seat, openFace) {
			if c := &g.rules.cards[held.Card]; c.when == never && g.fight.underWay() {
				h.add(seat, c)
			}
		}
	}
	return h
}

// diceAllow reports whether the round's dice could let some ability be used at a moment.
func (g *Game) diceAllow(now moment) bool {
	byFace, f := &g.holders.byFace, &g.fight
	allowed := byFace[0] | byFace[f.dice[attacking]]
	if f.defender != monster {
		allowed |= byFace[f.dice[defending]]
	}
	return allowed.Has(now)
}

// open opens a window in a fight, if any seat has an ability for it.
func (g *Game) open(w window) {
	if g.holders.seats[w.moment] == 0 || !g.fight.underWay() {
		return
	}
	// RulePriority: the active seat has the first chance, and then the others in turn.
	w.Priority = table.Priority{Holder: g.table.Active, Waiting: g.holders.seats[w.moment]}
	if !w.Waiting.Has(w.Holder) {
		w.Pass()
	}
	g.windows = append(g.windows, w)
}

func (g *Game) window() *window { return &g.windows[len(g.windows)-1] }

// runWindow asks the next seat with something to decide, or closes the window.
func (g *Game) runWindow() {
	if g.rules.encounter != nil && g.runPassive() {
		return
	}
	for w := g.window(); w.Holder != 0; w.pass() {
		if g.table.In(w.Holder) {
			g.askAbilities(w.Holder)
		}
		if g.asked != 0 {
			return
		}
	}
	closed := g.window()
	g.windows = g.windows[:len(g.windows)-1]
	if closed.pending != 0 && g.table.In(closed.subject) {
		g.resolve(abilityAt(closed.subject, closed.pending), closed.n)
	}
}

func (w *window) pass() {
	w.die = 0
	w.Pass()
}
