package codex

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// Apply takes a legal action and plays on to the next prompt; see [souls.Game].
func (g *Game) Apply(a souls.Action, log *[]souls.Event) error {
	// Most actions let a chance to respond go by.
	if g.topic == askResponse && table.Passes(&a, g.asked) {
		if g.responders.Pass(); !g.offerResponse() {
			g.table.Log = log
			g.advance()
		}
		return nil
	}
	var m move
	if r := g.check(&a, &m); !r.OK() {
		return r.Err()
	}
	g.table.Log = log
	switch m.deed {
	case choosing:
		g.chooseLeader(a.Seat, m.card)
	case playing:
		g.play(m.at, m.card, m.to)
	case casting, springing, activating:
		g.begin(m.link(&a))
	case targeting:
		g.pickTarget(m.from)
	case discarding:
		g.pickDiscard(a.Seat, m.card)
	case teleporting:
		g.blame(g.top())
		g.teleport(m.from, m.to)
		g.finishStep()
	case attacking:
		g.declareAttack(m.from, m.to)
	case endingTurn:
		g.endTurn()
	case conceding:
		g.run = run{}
		g.table.Eliminate(a.Seat, souls.RuleConcede)
	}
	g.advance()
	return nil
}

// play puts a card from the hand onto the field.
func (g *Game) play(from table.Spot, c table.Card, p post) {
	t, site := &g.table, g.rules.site(p)
	switch g.card(c).zone {
	case soulSlots:
		t.Move(from, soulSlots, site.spot.Slot, table.Standing, RuleRecruit)
		g.recruits++
		g.having[arrived] |= p.set()
		g.enter(p, c)
		g.fire(onEntering, p)
	case realmSlots:
		t.Move(from, realmSlots, site.spot.Slot, table.Standing, RuleTypes)
		g.enter(p, c)
		g.fire(onEntering, p)
	case armaments:
		t.Move(from, armaments, site.beside, table.Standing, RuleArmament)
		g.nameHost(p)
		g.arm(p, c)
		g.fire(onEquipping, p)
	case ambushes:
		t.Move(from, ambushes, site.beside, table.FaceDown, RuleAmbush)
		g.nameHost(p)
		g.ambushed |= p.set()
		g.newlySet |= p.set()
	}
	g.settle()
	g.openResponses(from.Seat)
}

// nameHost adds to the move just logged the Soul that its card now lies beside.
func (g *Game) nameHost(p post) {
	if log := g.table.Log; log != nil {
		(*log)[len(*log)-1].Target = g.idAt(p)
	}
}

// begin uses an effect, or keeps it secret until its target is picked.
func (g *Game) begin(l link) {
	if g.aim(&l) {
		g.use(l)
	} else {
		g.run.aiming = l
	}
}

func (g *Game) pickTarget(p post) {
	g.aiming().target = p
	if l := g.run.aiming; l.card != 0 {
		g.run = run{}
		g.use(l)
	} else {
		g.useWaiting()
	}
}
