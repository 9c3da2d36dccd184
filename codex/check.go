package codex

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/table"
)

// Check returns nil if the action is legal, and otherwise a [*souls.RuleError].
func (g *Game) Check(a souls.Action) error {
	if _, listed := g.moves.Find(&a); listed {
		return nil
	}
	return g.checkUnlisted(&a).Err(book)
}

// checkUnlisted allows a concession, and finds the best reason to refuse anything else.
func (g *Game) checkUnlisted(a *souls.Action) table.Refusal {
	if r := g.table.Gate(a, g.asked); !r.OK() || a.Verb == souls.Concede {
		return r
	}
	if *a == EndTurn(a.Seat) {
		return g.isFree().And(table.NotOffered())
	}
	kind, known := g.moves.KindOf(a.Verb)
	if !known || g.topic == askEffect || kind > attacking || kind == passing || kind == endingTurn {
		return table.NotOffered()
	}
	m := action.Move{Kind: kind, Card: g.table.Index(a.Card), From: g.table.SpotOf(a.From), To: g.rules.spots[g.rules.postAt(a.To)]}
	if a.From == (souls.Place{}) {
		return table.Refuse(souls.RuleUnknownAction, "refusal.needs-from")
	}
	if !g.sees(m.Card, m.From) {
		return table.Refuse(souls.RuleUnknownAction, "refusal.not-there")
	}
	needsTo := m.From.Zone == hand && kind != discarding || kind == attacking || kind == teleporting
	namesEffect := (kind == casting || kind == springing || kind == activating) && 0 <= a.N && int(a.N) < len(g.card(m.Card).abilities)
	if needsTo != (a.To != souls.Place{}) || a.N != 0 && !namesEffect {
		return table.NotOffered()
	}
	m.N = int16(a.N)
	return g.explain(m).And(table.NotOffered())
}

// sees reports whether the prompted seat can see a card at a spot, so that no refusal gives a secret away.
func (g *Game) sees(card table.Card, at table.Spot) bool {
	own := at.Seat == g.asked
	switch {
	case card == 0 || at.Seat == 0 || at.Seat > seats || at.Zone == table.NoZone:
		return false
	case at.Zone == hand, at.Zone == deck && g.topic == askLeader:
		return own && at.Slot == 0 && g.table.SlotOf(at.Seat, at.Zone, card) != 0
	}
	there := g.table.At(at)
	return at.Zone != deck && there.Card == card && (own || there.Pose&table.FaceDown == 0)
}

// explain returns the rule that stands against a move, if it can find one.
func (g *Game) explain(m action.Move) table.Refusal {
	from, to, zone := g.rules.postOf(m.From), g.rules.postOf(m.To), m.From.Zone
	switch {
	case recruiting <= m.Kind && m.Kind <= casting && zone == hand:
		return g.explainPlay(m)
	case m.Kind == attacking && holdsUnits(zone):
		return g.isFree().And(g.attackers(from.set()).why()).And(g.defenders(to.set()).why())
	case m.Kind == activating && (holdsUnits(zone) || zone == armaments):
		return g.explainUse(m)
	case m.Kind == springing && zone == ambushes:
		return g.springable(from.set()).why().And(g.explainUse(m))
	case m.Kind == choosing && zone == deck:
		return table.Refuse(RuleAltar, "refusal.not-leader")
	case m.Kind == targeting && g.topic == askTarget:
		return table.Refuse(RuleParts, "refusal.not-target")
	case m.Kind == discarding && g.topic == askDiscard && zone == hand:
		return g.canDiscard(m.Card)
	case m.Kind == teleporting && g.topic == askTeleport && holdsUnits(zone) && from == g.teleported():
		return g.teleportSlots(from, to.set()).why()
	}
	return table.Allow()
}

// isFree checks that the prompted seat is in its own turn, with nothing pending.
func (g *Game) isFree() table.Refusal {
	if g.topic != askMain && g.topic != askBattle {
		return table.Refuse(RuleTurn, "refusal.not-free")
	}
	return table.Allow()
}

func (g *Game) explainPlay(m action.Move) table.Refusal {
	c := g.card(m.Card)
	if c.play != m.Kind {
		return table.Refuse(RuleTypes, "refusal.wrong-play")
	}
	if r := g.canPlayNow(c).And(g.slotsFor(g.asked, c, g.rules.postOf(m.To).set()).why()); !r.OK() || c.play != casting {
		return r
	}
	return g.explainUse(m)
}

func (g *Game) explainUse(m action.Move) table.Refusal {
	l := g.linkOf(m)
	switch {
	case g.rules.owner(l.self) != g.asked:
		return table.Refuse(RuleUse, "refusal.not-yours")
	case len(g.card(m.Card).abilities) == 0:
		return table.Refuse(RuleUse, "refusal.no-effect")
	}
	return g.canUse(&l)
}

// Why says why seat can do nothing with the card at a place, or returns nil if it can.
func (g *Game) Why(seat souls.Seat, at souls.Place) error {
	return g.table.Why(g, book, seat, at, func(at table.Spot) table.Refusal {
		m := action.Move{Card: g.table.At(at).Card, From: at}
		c := g.card(m.Card)
		// The reason is for the first effect that a seat could ever use.
		m.N = int16(max(0, slices.IndexFunc(c.abilities, func(a ability) bool { return a.traits.Has(hasUsable) })))
		switch {
		case g.topic == askEffect:
			return table.Refuse(RuleChoice, "refusal.effect-waiting")
		case g.topic == askTarget:
			m.Kind = targeting
		case g.topic == askDiscard && (at.Zone != hand || at.Seat != seat):
			return table.Refuse(RuleDiscard, "refusal.not-in-hand")
		case g.topic == askDiscard:
			m.Kind = discarding
		case at.Zone == chained:
			return table.Refuse(RuleChain, "refusal.on-chain")
		case at.Seat != seat && (m.Card == 0 || at.Zone == discard):
			return table.Refuse(RuleUse, "refusal.not-yours")
		case m.Card == 0 || at.Zone == discard:
			return table.Refuse(RuleTurn, "refusal.out-of-reach")
		case at.Zone == hand:
			slots := g.slotsFor(seat, c, everywhere)
			m.To = g.rules.spots[firstPost(slots.left)]
			return g.canPlayNow(c).And(slots.why()).And(g.explainUse(m))
		case at.Zone == ambushes:
			m.Kind = springing
		case at.Zone == armaments, at.Zone == realmSlots, at.Seat != seat, !g.isFree().OK():
			m.Kind = activating
		default:
			return g.attackers(g.rules.postOf(at).set()).why()
		}
		return g.explain(m)
	})
}
