package codex

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// Check returns nil if the action is legal, and otherwise a [*souls.RuleError].
func (g *Game) Check(a souls.Action) error { return g.check(&a, new(move)).Err() }

// check fills in m as it goes.
func (g *Game) check(a *souls.Action, m *move) table.Refusal {
	if !table.Prompted(a, g.asked) {
		m.deed = conceding
		return g.table.Gate(a, g.asked)
	}
	if m.deed = deedOf(a.Verb); m.deed <= endingTurn {
		return g.checkBare(a)
	}
	if !g.locate(a, m) {
		return table.Refuse(souls.RuleUnknownAction, "that card is not in that place")
	}
	takesTo := m.at.Zone == hand && m.deed != discarding || m.deed == attacking || m.deed == teleporting
	if takesTo == table.Nowhere(&a.To) || a.N != 0 && (!m.deed.usesEffect() || uint32(a.N) >= uint32(len(g.card(m.card).abilities))) {
		return table.NotOffered()
	}
	if takesTo {
		m.to = g.rules.postAt(a.To)
	}
	switch m.deed {
	case playing, casting:
		if m.at.Zone == hand {
			return g.canPlay(a, m)
		}
	case attacking:
		if m.isUnit() {
			return g.canAttackWith(m.from, m.to)
		}
	case activating:
		if m.isUnit() || m.at.Zone == armaments {
			return g.canActivate(a, m)
		}
	case springing:
		if m.at.Zone == ambushes {
			return g.springable(m.from.set()).why().And(g.canActivate(a, m))
		}
	default:
		return g.checkPick(m.deed, m)
	}
	return table.NotOffered()
}

func (g *Game) canAttackWith(attacker, defender post) table.Refusal {
	if r := g.isFree(); !r.OK() {
		return r
	}
	if s := g.attackers(attacker.set()); s.left == 0 {
		return s.why()
	}
	return g.defenders(defender.set()).why()
}

func (g *Game) checkBare(a *souls.Action) table.Refusal {
	switch {
	case !table.Bare(a):
		return table.NotOffered()
	case a.Verb == VerbEndTurn:
		return g.isFree()
	case g.topic != askResponse:
		return table.NotOffered()
	}
	return table.Allow()
}

// isFree checks that the prompted seat is in its own turn, with nothing pending.
func (g *Game) isFree() table.Refusal {
	if g.topic != askMain && g.topic != askBattle {
		return table.Refuse(RuleTurn, "that is done in your own turn, when nothing is pending")
	}
	return table.Allow()
}

// locate finds the card that an action names, without reading one that the seat cannot see.
func (g *Game) locate(a *souls.Action, m *move) bool {
	t := &g.table
	at, exists := spotAt(a.From)
	own := at.Seat == a.Seat
	switch {
	case !exists:
	case at.Zone == hand || at.Zone == deck && g.topic == askLeader:
		if own && at.Slot == 0 {
			at.Slot = t.Find(at.Seat, at.Zone, a.Card)
			m.card = t.At(at).Card
		}
	case at.Zone != deck:
		if c := t.At(at); (own || c.Pose&table.FaceDown == 0) && t.ID(c.Card) == a.Card {
			m.card, m.from = c.Card, g.rules.postOf(at)
		}
	}
	m.at = at
	return m.card != 0
}

func (m *move) isUnit() bool {
	return m.at.Zone == altar || m.at.Zone == soulSlots || m.at.Zone == realmSlots
}

func (g *Game) canPlay(a *souls.Action, m *move) table.Refusal {
	c := g.card(m.card)
	if c.verb != a.Verb {
		return table.Refuse(RuleTypes, "a card of that type is not played that way")
	}
	if r := g.inTime(c); !r.OK() {
		return r
	}
	if s := g.homes(a.Seat, c, m.to.set()); s.left == 0 || !c.isEvent() {
		return s.why()
	}
	l := m.link(a)
	return g.canUse(&l)
}

func (g *Game) canActivate(a *souls.Action, m *move) table.Refusal {
	switch {
	case g.rules.owner(m.from) != a.Seat:
		return table.Refuse(RuleUse, "that is not your card")
	case len(g.card(m.card).abilities) == 0:
		return table.Refuse(RuleUse, "that card has no effect to use")
	}
	l := m.link(a)
	return g.canUse(&l)
}

func (g *Game) checkPick(what deed, m *move) table.Refusal {
	switch {
	case what == choosing && m.at.Zone == deck:
		if !g.rules.isLeader(m.card) {
			return table.Refuse(RuleAltar, "that card is not a Leader")
		}
		return table.Allow()
	case what == targeting && g.topic == askTarget:
		if !m.isUnit() || !g.targets().has(m.from) {
			return table.Refuse(RuleParts, "that card does not fit the effect's Target")
		}
		return table.Allow()
	case what == discarding && g.topic == askDiscard && m.at.Zone == hand:
		return g.canDiscard(m.card)
	case what == teleporting && g.topic == askTeleport && m.isUnit() && m.from == g.traveller():
		return g.landings(m.from, m.to.set()).why()
	}
	return table.NotOffered()
}

// Why says why seat can do nothing with the card at a place, or returns nil if it can.
func (g *Game) Why(seat souls.Seat, at souls.Place) error {
	return g.table.Why(g, seat, at, func(at table.Spot) table.Refusal {
		m := move{card: g.table.At(at).Card, at: at, from: g.rules.postOf(at)}
		switch {
		case m.card == 0 || at.Zone > realmSlots:
			return table.Allow()
		case g.topic == askTarget:
			return g.checkPick(targeting, &m)
		case g.topic == askDiscard:
			return g.checkPick(discarding, &m)
		case at.Zone == hand:
			return g.whyNotPlay(seat, &m)
		case at.Zone == ambushes:
			return g.springable(m.from.set()).why().And(g.whyNotUse(seat, &m))
		case at.Zone == armaments, at.Zone == realmSlots, at.Seat != seat, !g.isFree().OK():
			return g.whyNotUse(seat, &m)
		}
		return g.attackers(m.from.set()).why()
	})
}

func (g *Game) whyNotPlay(seat souls.Seat, m *move) table.Refusal {
	c := g.card(m.card)
	homes := g.homes(seat, c, everywhere)
	if r := g.inTime(c).And(homes.why()); !r.OK() {
		return r
	}
	m.from = homes.left.first()
	return g.whyNotUse(seat, m)
}

// whyNotUse gives the reason for the card's first effect that a seat could ever use.
func (g *Game) whyNotUse(seat souls.Seat, m *move) table.Refusal {
	a := souls.Action{Seat: seat}
	for i, ability := range g.card(m.card).abilities {
		if ability.marks.has(hasUsable) {
			a.N = int32(i)
			break
		}
	}
	return g.canActivate(&a, m)
}
