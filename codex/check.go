package codex

import (
	"cmp"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// Check returns nil if the action is legal, and otherwise a [*souls.RuleError].
func (g *Game) Check(a souls.Action) error { return g.check(&a, new(move)).Err() }

// A move is an action's card and places, as the engine holds them.
type move struct {
	card     table.Card
	at       table.Spot // where the card lies
	from, to post
}

// link returns the use of an effect that an action asks for.
func (m *move) link(a *souls.Action) link {
	// An Event is cast from the hand, by the Soul that the action is to.
	return link{seat: a.Seat, card: m.card, effect: uint8(a.N), self: cmp.Or(m.from, m.to)}
}

// check fills in m as it goes.
func (g *Game) check(a *souls.Action, m *move) table.Refusal {
	if !table.Prompted(a, g.asked) {
		return g.table.Gate(a, g.asked)
	}
	if a.Verb == souls.Pass || a.Verb == VerbEndTurn {
		return g.checkBare(a)
	}
	if r := g.locate(a, m); !r.OK() {
		return r
	}
	takesN := a.Verb == VerbCast || a.Verb == VerbSpring || a.Verb == VerbActivate
	takesTo := m.at.Zone == hand && a.Verb != VerbDiscard || a.Verb == VerbAttack || a.Verb == VerbTeleport
	if a.N != 0 && (!takesN || uint32(a.N) >= uint32(len(g.card(m.card).abilities))) || takesTo == table.Nowhere(&a.To) {
		return table.NotOffered()
	}
	m.to = g.rules.postAt(a.To)
	return g.checkMove(a, m)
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
func (g *Game) locate(a *souls.Action, m *move) table.Refusal {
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
	if m.at = at; m.card == 0 {
		return table.Refuse(souls.RuleUnknownAction, "that card is not in that place")
	}
	return table.Allow()
}

func (m *move) isUnit() bool {
	return m.at.Zone == altar || m.at.Zone == soulSlots || m.at.Zone == realmSlots
}

func (g *Game) checkMove(a *souls.Action, m *move) table.Refusal {
	switch a.Verb {
	case VerbRecruit, VerbInvoke, VerbEquip, VerbSet, VerbCast:
		if m.at.Zone == hand {
			return g.canPlay(a, m)
		}
	case VerbAttack:
		if m.isUnit() {
			return g.isFree().And(g.attackers(m.from.set()).why()).And(g.defenders(m.to.set()).why())
		}
	case VerbActivate:
		if m.isUnit() || m.at.Zone == armaments {
			return g.canActivate(a, m)
		}
	case VerbSpring:
		if m.at.Zone == ambushes {
			return g.springable(m.from.set()).why().And(g.canActivate(a, m))
		}
	default:
		return g.checkPick(a.Verb, m)
	}
	return table.NotOffered()
}

func (g *Game) canPlay(a *souls.Action, m *move) table.Refusal {
	c := g.card(m.card)
	if c.verb != a.Verb {
		return table.Refuse(RuleTypes, "a card of that type is not played that way")
	}
	if r := g.inTime(c).And(g.homes(a.Seat, c, m.to.set()).why()); !r.OK() || !c.isEvent() {
		return r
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

func (g *Game) checkPick(verb souls.Verb, m *move) table.Refusal {
	switch {
	case verb == VerbChoose && m.at.Zone == deck:
		if !g.rules.isLeader(m.card) {
			return table.Refuse(RuleAltar, "that card is not a Leader")
		}
		return table.Allow()
	case verb == VerbTarget && g.topic == askTarget:
		if !m.isUnit() || !g.targets().has(m.from) {
			return table.Refuse(RuleParts, "that card does not fit the effect's Target")
		}
		return table.Allow()
	case verb == VerbDiscard && g.topic == askDiscard && m.at.Zone == hand:
		return g.canDiscard(m.card)
	case verb == VerbTeleport && g.topic == askTeleport && m.isUnit() && m.from == g.traveller():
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
			return g.checkPick(VerbTarget, &m)
		case g.topic == askDiscard:
			return g.checkPick(VerbDiscard, &m)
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
