package battleofsouls

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// A link is an ability on the chain. Its target is nowhere until it has one.
type link struct {
	source       table.Source
	self, target table.Spot
	deployed     table.Spot // the fighter that had just arrived when it joined the chain
	ability      uint8
	negated      bool
}

func (l *link) seat() souls.Seat { return l.source.Spot.Seat }

func (g *Game) abilityOf(l *link) *ability { return &g.rules.cards[l.source.Card].abilities[l.ability] }

func (g *Game) push(l link, rule souls.RuleID) {
	l.deployed = g.arrival
	g.chain = append(g.chain, l)
	g.tell(Activated, rule, l.source, l.target, int32(l.ability), 0)
}

// tell logs a story about a public card. Either of its places may be a seat.
func (g *Game) tell(kind souls.Kind, rule souls.RuleID, about table.Source, to table.Spot, n, value int32) {
	if t := &g.table; t.Log != nil {
		e := t.Emit(kind, rule, about.Spot.Seat)
		e.Card, e.From, e.To, e.N, e.Value = t.ID(about.Card), g.place(about.Spot), g.place(to), n, value
		e.Target = t.Shown(to)
	}
}

func (g *Game) openWindow(first souls.Seat) { g.window = g.table.Round(first) }

// runWindow asks the next seat that might have something to say, or closes the window
// and returns false. It looks only at what every seat can see. No field has a card
// during the mulligans, nor has that of a seat that is out.
func (g *Game) runWindow() bool {
	for w := &g.window; w.Holder != 0; w.Pass() {
		switch seat, p := w.Holder, g.player(w.Holder); {
		case p.roster.faceDown != 0, p.roster.responding != 0 && g.canRespond(seat):
			g.ask(seat, askResponse)
			return true
		case g.phase == mulliganPhase && p.mulligans < maxMulligans && g.table.In(seat):
			g.ask(seat, askMulligan)
			return true
		}
	}
	return false
}

// canRespond reports whether seat could use a response of one of its face-up cards.
func (g *Game) canRespond(seat souls.Seat) bool {
	for s := g.roster(seat).responding; s != 0; s = s.rest() {
		if g.hasResponse(s.first(seat)) {
			return true
		}
	}
	return false
}

func (g *Game) hasResponse(at table.Spot) bool {
	abilities := g.fieldCard(at).abilities
	for i := 1; i < len(abilities); i++ {
		if a := &abilities[i]; a.response && g.canRepeat(at, a, uint8(i)).OK() && g.canAfford(at, a).OK() && g.hasAim(at, a, uint8(i)) {
			return true
		}
	}
	return false
}

// afterChain lets the seats respond to a chain that has resolved.
func (g *Game) afterChain() {
	g.steps, g.resolved = 0, false
	active := g.table.Active
	if g.openWindow(active); g.inMainPhase() && g.window.Holder == active {
		g.window.Pass() // its Main phase offers all that a response could
	}
}

// triggerFor sets off the abilities that wait for an event about a fighter: its
// own, its Equipment's, and those of its controller's Battlefield.
func (g *Game) triggerFor(at table.Spot, when trigger) {
	for s := g.roster(at.Seat).waiting[when]; s != 0; s = s.rest() {
		if source := s.first(at.Seat); source.Zone == battlefield || g.fighterOf(source) == at {
			g.trigger(source, at, when)
		}
	}
}

// triggerAll sets off the abilities of a seat's face-up cards that wait for a phase.
func (g *Game) triggerAll(seat souls.Seat, when trigger) {
	for s := g.roster(seat).waiting[when]; s != 0; s = s.rest() {
		at := s.first(seat)
		g.trigger(at, g.fighterOf(at), when)
	}
}

func (g *Game) trigger(at, self table.Spot, when trigger) {
	c := g.fieldCard(at)
	for i := range c.abilities {
		if a, index := &c.abilities[i], uint8(i); a.when == when && g.canRepeat(at, a, index).OK() && g.meets(at, a) {
			g.countUse(at, index)
			g.push(link{source: g.fieldSource(at), ability: index, self: self}, RuleTrigger)
		}
	}
}

func (g *Game) timesUsed(at table.Spot, ability uint8) int32 {
	for _, u := range g.uses {
		if u.at == at && u.ability == ability {
			return u.times
		}
	}
	return 0
}

func (g *Game) countUse(at table.Spot, ability uint8) {
	for i := range g.uses {
		if u := &g.uses[i]; u.at == at && u.ability == ability {
			u.times++
			return
		}
	}
	g.uses = append(g.uses, use{at, ability, 1})
}
