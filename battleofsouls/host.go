package battleofsouls

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/table"
)

// A host is a game as the runner sees it. It is a type of its own so that these methods
// are not part of Game's API.
type host struct{ *Game }

// A fact is one of the game's conditions, or all the terms of an ability.
type fact struct {
	effect.Fact
	condition condition
	termsOf   *ability
}

func (h host) Holds(c effect.Condition, s effect.Scope) bool {
	f := c.(*fact)
	if f.termsOf != nil {
		return h.meets(s.This, f.termsOf)
	}
	return h.holds(f.condition, s.Seat)
}

func (h host) Has(quality effect.Filter, card effect.Ref, s effect.Scope) bool {
	f, at := quality.(*filter), card.At
	if card.Card == 0 || f.loose && (card.Lost() && f.side != eitherSide || !f.takesSide(s.Seat, at.Seat) || !f.anywhere && at.Zone != f.zone) {
		return false
	}
	fits := f.takesCard(&h.rules.cards[card.Card]) && f.kills == 0 && !f.resting && !f.ready
	if at.Zone == fighters {
		fits = h.takesAt(f, at, h.table.At(at))
	}
	return fits && (f.more == nil || h.effects.Matches(f.more, card, s))
}

func (h host) Playing(role effect.Role, s effect.Scope) (effect.Ref, bool) {
	var at table.Spot
	switch target(role) {
	case toOwnFighter:
		at = h.fighterOf(h.effects.This(s).At)
	case toAnswered:
		return h.linkCard(int(h.resolving.below))
	case toLastLink:
		return h.linkCard(len(h.chain))
	case toFoe:
		at = h.attack.foeOf(s.Seat)
	default:
		at = h.one(target(role))
	}
	return h.effects.RefAt(at), at.Seat != 0
}

// linkCard returns the card of the chain's nth link, from 1. One that is not on the field is lost, but can still be read.
func (h host) linkCard(n int) (effect.Ref, bool) {
	if n == 0 || n > len(h.chain) {
		return effect.Ref{}, false
	}
	source := h.chain[n-1].source
	if source.Spot.Slot == 0 {
		return effect.Ref{Card: source.Card}, true
	}
	return h.effects.RefAt(source.Spot), true
}

func (h host) Number(aspect effect.Aspect, card effect.Ref, s effect.Scope) int32 {
	c, at := &h.rules.cards[card.Card], card.At
	atk, def, kills := c.atk, c.def, int32(0)
	switch {
	case aspect == statRank:
		return int32(c.rank)
	case aspect == statSP:
		return int32(h.SP(at.Seat))
	case aspect == statTurn:
		return h.table.Turn
	case aspect == statHand && at.Seat != 0:
		return int32(h.table.Len(at.Seat, hand))
	case aspect == statHand:
		return 0
	case aspect >= firstCounter:
		return int32(h.notes.Get(at, h.rules.counters[aspect-firstCounter]))
	case at.Zone == fighters && aspect == statKills:
		kills = h.fighter(at).kills
	case at.Zone == fighters:
		atk, def = h.sums(at, s.Depth)
	}
	return [...]int32{statATK: max(atk, 0), statDEF: max(def, 0), statKills: kills, sumATK: atk, sumDEF: def}[aspect]
}

// HasRoom keeps to RuleFighterLimit.
func (h host) HasRoom(d runner.Deed, s effect.Scope) bool {
	switch d := d.(type) {
	case *runner.Move:
		return d.To != fighters || d.Owner || !h.fightersFull(s.Seat)
	case *runner.Control:
		return !h.fightersFull(s.Seat)
	}
	return true
}

func (h host) Perform(d runner.Deed, on table.Spot, n int32, _ effect.Scope) (int32, bool) {
	return h.affect(d.(*deed), on, n)
}

func (h host) Send(from, to table.Spot, pose table.Pose) bool {
	switch {
	case to.Zone == fighters && (h.cardAt(from).kind != fighterCard || h.fightersFull(to.Seat)), onField(to.Zone) && to.Zone != fighters:
		return false
	case to.Zone == fighters && from.Zone == fighters:
		h.changeSides(from, to.Seat)
	case to.Zone == fighters:
		h.resolving.deployed = h.arrive(from, to.Seat, 0, RuleSpecial)
	case onField(from.Zone):
		h.leaveFor(from, to, pose, RuleMove)
	case from.Zone == hand && to.Zone == discard:
		h.discard(from, RuleMove)
	case to.Zone == hand:
		h.effects.Move(from, to, pose, RulePick)
	default:
		h.effects.Move(from, to, pose, RuleMove)
	}
	return true
}

func (h host) Create(card table.Card, seat souls.Seat) (table.Spot, bool) {
	if h.rules.cards[card].kind != fighterCard || h.fightersFull(seat) {
		return nowhere(), false
	}
	at := h.table.Create(card, table.TopOf(seat, fighters), RuleToken)
	h.player(seat).index.add(at, h.traitsAt(at))
	h.resolving.deployed = h.welcome(at)
	return at, true
}
