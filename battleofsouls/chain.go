package battleofsouls

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// A link is an ability on the chain. Its target is nowhere until it has one.
type link struct {
	source               table.Source
	does                 *ability
	vars                 effect.VarsID // those that it was set off with, if any
	self, target, second table.Spot
	deployed             table.Spot // the fighter that had just arrived when it joined the chain
	negated              bool
}

func (l *link) seat() souls.Seat { return l.source.Spot.Seat }

func (g *Game) push(l link, rule souls.RuleID) {
	l.deployed = g.arrival
	g.chain = append(g.chain, l)
	g.tell(Activated, rule, l.source, l.target, int32(l.does.number), 0)
}

// tell logs an event about a public card. Either of its places may be a seat.
func (g *Game) tell(kind souls.Kind, rule souls.RuleID, about table.Source, to table.Spot, n, value int32) {
	if t := &g.table; t.Log != nil {
		e := t.Emit(kind, rule, about.Spot.Seat)
		e.Card, e.From, e.To, e.N, e.Value = t.ID(about.Card), g.place(about.Spot), g.place(to), n, value
		e.Target = t.Shown(to)
	}
}

func (g *Game) openWindow(first souls.Seat) { g.window = g.table.Round(first) }

// runWindow asks the next seat that might have something to say, or closes the window.
// RuleResponse: that is a seat with any set card, or a face-up response that it can use.
// No field has a card during the mulligans, nor has that of a seat that is out.
func (g *Game) runWindow() {
	for w := &g.window; w.Holder != 0; w.Pass() {
		switch seat := w.Holder; {
		case g.having(seat, isSet) != 0, g.having(seat, responds) != 0 && g.canRespond(seat), len(g.rules.pileResponses) > 0 && g.mayRespondFromPile(seat):
			g.ask(seat, askResponse)
			return
		case g.phase == mulliganPhase && g.player(seat).mulligans < maxMulligans && g.table.In(seat):
			g.ask(seat, askMulligan)
			return
		}
	}
}

// canRespond reports whether seat could use a response of one of its face-up cards.
func (g *Game) canRespond(seat souls.Seat) bool {
	for slot := range g.having(seat, responds).All {
		if g.hasResponse(slot.of(seat)) {
			return true
		}
	}
	return false
}

func (g *Game) hasResponse(at table.Spot) bool {
	abilities := g.cardAt(at).abilities
	for i := 1; i < len(abilities); i++ {
		if a := &abilities[i]; a.response && a.worksAt(at) && g.canRepeat(at, a, uint8(i)).OK() && g.canAfford(at, a).OK() && g.hasAim(at, a, uint8(i)) {
			return true
		}
	}
	return false
}

// afterChain lets the seats respond to a chain that has resolved.
func (g *Game) afterChain() {
	g.steps, g.resolved = 0, false
	active := g.table.Active
	g.openWindow(active)
	if g.inMainPhase() && g.window.Holder == active {
		g.window.Pass() // its Main phase offers all that a response could
	}
}
