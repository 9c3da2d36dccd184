package combat

import (
	"cmp"
	"slices"

	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// A summary sums up the abilities of some cards. A game's covers all that it can reach,
// and lets it skip each mechanic that none of them uses.
type summary struct {
	// all leaves out what a card does to itself in hand.
	all, lent, lentContinuously, offStage needs
	// toPiles are the aspects in which one card changes another that is not in play.
	toPiles table.Set[effect.Aspect]
	// zones are the public piles in which an ability works.
	zones effect.Zones
	// usable are the piles from which an ability is used in the main phase.
	usable effect.Zones
	// entered are the zones that an ability waits for a card to enter.
	entered effect.Zones
	// A continuous effect may lower power if its amount is negative, or is made from
	// a number that some effect lowers.
	lowersPower, scalesPower, lowersOther bool
	// inHand is set if a card changes itself while it is in hand, and toHands if one changes another there.
	inHand, toHands bool
	// printed is set if an ability was read from text. Only then are cards followed as they move.
	printed bool
}

func (s *summary) weakens() bool { return s.lowersPower || s.scalesPower && s.lowersOther }

func (s *summary) merge(other *summary) {
	s.all.addAll(other.all)
	s.lent.addAll(other.lent)
	s.lentContinuously.addAll(other.lentContinuously)
	s.offStage.addAll(other.offStage)
	s.toPiles |= other.toPiles
	s.zones |= other.zones
	s.usable |= other.usable
	s.entered |= other.entered
	s.lowersPower = s.lowersPower || other.lowersPower
	s.scalesPower = s.scalesPower || other.scalesPower
	s.lowersOther = s.lowersOther || other.lowersOther
	s.toHands = s.toHands || other.toHands
	s.printed = s.printed || other.printed
}

func (s *summary) include(a *ability) {
	s.printed = s.printed || a.printed
	s.inHand = s.inHand || len(a.continuous) > 0 && a.Zones.Has(hand)
	if a.is(words.Continuous) && a.Zones == table.SetOf(hand) {
		return
	}
	s.all.addAll(a.needs)
	if a.lent {
		s.lent.addAll(a.needs)
	}
	if piles := a.Zones & table.SetOf(clock, level, waitingRoom, memory); piles != 0 {
		s.offStage.addAll(a.needs)
		s.zones |= piles
	}
	if a.is(words.Activated) && !a.is(words.Backup) {
		s.usable |= a.Zones & table.SetOf(hand, clock, level, waitingRoom, memory)
	}
	for _, t := range a.Triggers {
		if t.Event == words.Enters {
			s.entered |= cmp.Or(t.To, ^effect.Zones(0))
		}
	}
	s.includeChanges(a)
}

func (s *summary) includeChanges(a *ability) {
	for change := range a.changes {
		s.all.add(changing(change.Aspect))
		s.lowersOther = s.lowersOther || change.Aspect != words.Power && hasTerm(change.N, isNegative)
	}
	for _, c := range a.continuous {
		s.toPiles.AddIf(c.Aspect, covers(c.of.Cards, func(in *effect.In) bool { return in.Zone != stage && in.Zone != climaxZone }))
		s.toHands = s.toHands || covers(c.of.Cards, func(in *effect.In) bool { return in.Zone == hand })
		if c.Aspect == words.Power {
			s.lowersPower = s.lowersPower || hasTerm(c.N, isNegative)
			s.scalesPower = s.scalesPower || hasTerm(c.N, isTotal)
		}
	}
}

// hasTerm reports whether an amount is made from one of some kind.
func hasTerm(n effect.Amount, is func(effect.Amount) bool) bool {
	var terms []effect.Amount
	switch n := n.(type) {
	case effect.Sum:
		terms = n
	case effect.Product:
		terms = n
	}
	return is(n) || slices.ContainsFunc(terms, func(term effect.Amount) bool { return hasTerm(term, is) })
}

func isNegative(n effect.Amount) bool {
	constant, _ := n.(effect.Number)
	return constant < 0
}

func isTotal(n effect.Amount) bool {
	_, is := n.(*effect.Total)
	return is
}

// covers reports whether a selector draws on a whole zone of some kind.
func covers(cards effect.Selector, is func(*effect.In) bool) bool {
	switch c := cards.(type) {
	case *effect.In:
		return is(c)
	case *effect.Narrowed:
		return covers(c.Cards, is)
	case effect.Union:
		for _, part := range c {
			if covers(part, is) {
				return true
			}
		}
	}
	return false
}
