package codex

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/table"
)

// A host is a game as the runner sees it. It is a type of its own so that these methods
// are not part of Game's API.
type host struct{ *Game }

// The duel's own filters and facts.
type (
	// fitsInPlay matches a Soul or a Realm that fits a description.
	fitsInPlay struct {
		effect.Quality
		who selector
	}

	// fitsAnywhere matches a card of some types by what is printed on it.
	fitsAnywhere struct {
		effect.Quality
		who   selector
		types types
	}

	// openTo matches a card in play that the rules let an outcome happen to.
	openTo struct {
		effect.Quality
		do outcome
	}

	// hasSlot matches a card that could come into play for you.
	hasSlot struct{ effect.Quality }

	// newcomer matches a Soul that came into play in this turn, which is its side's.
	newcomer struct{ effect.Quality }

	// strippable matches an Armament that the rules let an effect discard.
	strippable struct{ effect.Quality }

	namedAs struct {
		effect.Quality
		card table.Card
	}

	adjacentTo struct {
		effect.Quality
		ref ref
	}

	// canReplace holds if an effect could be used for the event that is being raised.
	canReplace struct {
		effect.Fact
		ability *ability
	}
)

// scope returns a link's point of view, and linkIn is its inverse.
func (g *Game) scope(l *link) effect.Scope {
	return effect.Scope{Seat: l.seat, Card: l.card, Source: l.card, This: g.rules.spots[l.self], Vars: l.vars, Depth: l.depth}
}

func (g *Game) linkIn(s effect.Scope) link {
	return link{seat: s.Seat, card: s.Card, self: g.rules.postOf(s.This), vars: s.Vars, depth: s.Depth}
}

func (g *Game) refTo(p post) effect.Ref {
	return effect.Ref{At: g.rules.spots[p], Card: g.units[p].card}
}

// unitAt returns the post of the Soul or Realm at a spot, or nowhere.
func (g *Game) unitAt(at table.Spot) post {
	if !holdsUnits(at.Zone) {
		return nowhere
	}
	return g.rules.postOf(at)
}

func (h host) Has(quality effect.Filter, card effect.Ref, s effect.Scope) bool {
	l, p, c := h.linkIn(s), h.unitAt(card.At), h.card(card.Card)
	switch q := quality.(type) {
	case *fitsInPlay:
		return h.fitting(selector{not: q.who.not, ref: q.who.ref}, &l).Has(p) && h.effects.Matches(q.who.more, card, s)
	case *fitsAnywhere:
		if p != nowhere && !h.fitting(selector{not: q.who.not}, &l).Has(p) {
			return false
		}
		return card.Card != 0 && q.types.Has(c.play) && c.printed&q.who.not&^of(undamaged) == 0 && h.effects.Matches(q.who.more, card, s)
	case *openTo:
		return h.affectable(&l, q.do, p.set()).left != 0
	case newcomer:
		return h.arrived.Has(p)
	case strippable:
		return h.affectable(&l, doDisarm, h.rules.postOf(card.At).set()).left != 0
	case *namedAs:
		return c.namesake == h.card(q.card).namesake
	case *adjacentTo:
		named := h.referents(q.ref, &l) & h.rules.soulSlots
		return ((named<<1 | named>>1) & h.rules.soulSlots).Has(p)
	}
	return h.slotFor(s.Seat, card.Card) != nowhere
}

func (h host) Holds(fact effect.Condition, s effect.Scope) bool {
	l := h.linkIn(s)
	if c, printed := fact.(*condition); printed {
		return h.passes(c, &l)
	}
	a := fact.(*canReplace).ability
	l.subject = h.raisedAbout
	l.setAbility(a)
	return h.qualifies(&l, a).OK() && h.mayWait(&l, a)
}

func (h host) Playing(role effect.Role, s effect.Scope) (effect.Ref, bool) {
	if s.Vars != 0 {
		return h.effects.First(s.Vars, ref(role).variable())
	}
	l := h.linkIn(s)
	l.subject = h.raisedAbout
	p := h.referent(ref(role), &l)
	return h.refTo(p), p != nowhere
}

func (h host) Number(aspect effect.Aspect, card effect.Ref, s effect.Scope) int32 {
	if aspect >= firstCounter {
		return h.countersAt(card.At, h.rules.counterNames[aspect-firstCounter])
	}
	c, damage := h.card(card.Card), 0
	values := c.stats
	if p := h.unitAt(card.At); p != nowhere && aspect <= aspectDamage {
		values, damage = h.valuesFor(p, s.Depth), int(h.units[p].damage)
	}
	return table.Clamp([...]int{aspectATK: values.ATK, aspectDEF: values.DEF, aspectHP: values.hpAfter(damage), aspectRank: c.rank, aspectDamage: damage}[aspect])
}

// HasRoom asks only for an empty slot, since the rank of a hidden card is secret.
func (h host) HasRoom(d runner.Deed, s effect.Scope) bool {
	m, moves := d.(*runner.Move)
	return !moves || m.To != soulSlots || h.rules.sides[s.Seat]&^h.occupied() != 0
}

func (host) Perform(runner.Deed, table.Spot, int32, effect.Scope) (int32, bool) {
	panic("codex: the duel's own verbs act on all their cards at once, and are no deeds")
}

func (h host) Send(from, to table.Spot, pose table.Pose) bool {
	p, arrives := h.unitAt(from), holdsUnits(to.Zone)
	switch {
	case h.table.Over():
		return false
	case arrives && p != nowhere:
		return h.changeSides(p, to.Seat)
	case arrives:
		return h.bring(from, to.Seat)
	case p != nowhere:
		if h.resolving() && h.reached(h.top(), doReturn, p.set()) == 0 {
			return false
		}
		h.leaveFor(p, to, RuleMove)
	case from.Zone == armaments:
		h.disarm(h.rules.postOf(from))
	case from.Zone == ambushes:
		h.discardAmbush(from)
	case from.Zone == hand && to.Zone == discard:
		h.discard(from)
	default:
		h.effects.Move(from, to, pose, RuleMove)
	}
	return true
}

func (h host) Create(card table.Card, seat souls.Seat) (table.Spot, bool) {
	p := h.slotFor(seat, card)
	if p == nowhere {
		return table.Spot{}, false
	}
	h.table.Create(card, h.rules.spots[p], RuleToken)
	h.arrive(p, card)
	return h.rules.spots[p], true
}
