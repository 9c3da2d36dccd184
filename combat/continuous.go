package combat

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// maxDepth is how many continuous effects may wait on one another's results. Nothing is
// cached: each is worked out when it is asked for, after any that it depends on. The number
// is even, so that an effect which would switch itself off applies.
const maxDepth = 2

// sources yields the spots of the cards that may have an ability with a need.
func (g *Game) sources(wanted need, yield func(table.Spot) bool) bool {
	for r := range g.mayHave(wanted).All {
		if !yield(r.spot()) {
			return false
		}
	}
	return !g.summary.offStage.has(wanted) || g.sourcesInPiles(wanted, yield)
}

// mayHave returns the cards in play that may have an ability with a need.
func (g *Game) mayHave(wanted need) refs {
	if !g.summary.lent.has(wanted) {
		return g.holders[wanted]
	}
	return g.holders[wanted] | g.mayBeLent(wanted)
}

func (g *Game) mayBeLent(wanted need) (found refs) {
	if g.summary.lentContinuously.has(wanted) && (g.holders[wanted]&g.holders[lendingToOthers] != 0 || g.summary.offStage.has(lendingToOthers)) {
		return g.filled
	}
	for i := range g.effects.Lasting {
		switch l := &g.effects.Lasting[i]; {
		case l.Change.Ability == nil || l.On.Slot == 0:
		case g.card(l.Source).summary.lentContinuously.has(wanted):
			return g.filled
		case g.card(l.Source).summary.lent.has(wanted):
			found |= refAt(l.On).alone()
		}
	}
	return found
}

func (g *Game) sourcesInPiles(wanted need, yield func(table.Spot) bool) bool {
	for seat := souls.Seat(1); seat <= seats; seat++ {
		for z := range g.summary.zones.All {
			for i, c := range g.table.Cards(seat, z) {
				if p := &g.card(c.Card).summary; p.zones.Has(z) && p.offStage.has(wanted) && !yield(table.Spot{Seat: seat, Zone: z, Slot: uint16(i + 1)}) {
					return false
				}
			}
		}
	}
	return true
}

// abilitiesAt yields those abilities of the card at a spot that work there and have a need.
func (g *Game) abilitiesAt(at table.Spot, wanted need, depth uint8, yield func(held) bool) bool {
	if !g.summary.lent.has(wanted) {
		return g.ownAt(at, wanted, yield)
	}
	return g.ownAt(at, wanted, yield) && g.grantedToLast(at, wanted, yield) && g.grantedContinuously(at, wanted, depth, yield)
}

// ownAt is abilitiesAt for the card's own.
func (g *Game) ownAt(at table.Spot, wanted need, yield func(held) bool) bool {
	index := g.table.At(at).Card
	if c := g.card(index); c.own.has(wanted) {
		own := c.ownAbilities()
		for i := range own {
			if a := &own[i]; a.needs.has(wanted) && a.worksIn(at.Zone) && !yield(held{a, index}) {
				return false
			}
		}
	}
	return true
}

// grantedToLast is abilitiesAt for those that a lasting effect has given the card.
func (g *Game) grantedToLast(at table.Spot, wanted need, yield func(held) bool) bool {
	for i := range g.effects.Lasting {
		if l := &g.effects.Lasting[i]; l.On == at && l.Change.Ability != nil {
			if a := g.card(l.Source).abilityFor(l.Change.Ability); a.needs.has(wanted) && !yield(held{a, l.Source}) {
				return false
			}
		}
	}
	return true
}

// grantedContinuously is abilitiesAt for the rest. None of those grants another in its
// turn, since a card that would is refused.
func (g *Game) grantedContinuously(at table.Spot, wanted need, depth uint8, yield func(held) bool) bool {
	if !inPlay(at) || depth > maxDepth || !g.summary.lentContinuously.has(wanted) {
		return true
	}
	granting := changing(words.GainsAbility)
	return g.sources(granting, func(source table.Spot) bool {
		grants := func(a held) bool {
			for _, c := range a.continuous {
				lent := g.card(a.source).abilityFor(c.Ability)
				if lent != nil && lent.needs.has(wanted) && g.applies(a, c.of, g.scopeFor(source, a, at, depth)) && !yield(held{lent, a.source}) {
					return false
				}
			}
			return true
		}
		return !g.mayReach(source, at) || g.ownAt(source, granting, grants) && g.grantedToLast(source, granting, grants)
	})
}

// mayReach reports whether a continuous ability of the card at source could apply to a subject.
func (g *Game) mayReach(source, subject table.Spot) bool {
	return source == subject || !inPlay(source) || g.mayHave(changingOthers).Has(refAt(source))
}

// scopeFor is the scope in which a continuous ability of the card at source is worked out for a subject.
func (g *Game) scopeFor(source table.Spot, a held, subject table.Spot, depth uint8) effect.Scope {
	s := g.scopeAt(source, a.source)
	s.Depth, s.Subject = depth+1, subject
	return s
}

// applies reports whether a part of a continuous ability applies to its scope's subject.
func (g *Game) applies(a held, m *effect.Modifier, s effect.Scope) bool {
	if s.Subject.Slot == 0 {
		return m.Cards == nil && s.Covers(m.Seats, s.Subject.Seat) && g.effects.Holds(a.If, s)
	}
	return m.Cards != nil && g.effects.Includes(m.Cards, g.effects.RefAt(s.Subject), s) && g.effects.Holds(a.If, s)
}

// An applier is given a change that applies, its amount, and the scope that its filter is read in.
type applier func(c *effect.Change, n int32, s effect.Scope) bool

// changes yields each change to one aspect of the card at a spot or, with no slot, of a seat.
func (g *Game) changes(on table.Spot, aspect effect.Aspect, depth uint8, yield applier) bool {
	return !g.mayChange(on, aspect) || g.lastingChanges(on, aspect, depth, yield) && g.continuousChanges(on, aspect, depth, yield)
}

func (g *Game) mayChange(on table.Spot, aspect effect.Aspect) bool {
	if inPile(on) {
		return g.summary.toPiles.Has(aspect) || g.card(g.table.At(on).Card).own.has(changing(aspect))
	}
	return g.mayBeInForce(aspect)
}

// mayBeInForce reports whether any effect could now be changing an aspect of a seat, or of a card in play.
func (g *Game) mayBeInForce(aspect effect.Aspect) bool {
	n := changing(aspect)
	if !g.summary.all.has(n) {
		return false
	}
	for i := range g.effects.Lasting {
		if c := g.effects.Lasting[i].Change; c.Aspect == aspect || c.Ability != nil && g.summary.lent.has(n) {
			return true
		}
	}
	return g.holders[n] != 0 || g.summary.offStage.has(n) || g.summary.offStage.has(lendingToOthers)
}

func (g *Game) lastingChanges(on table.Spot, aspect effect.Aspect, depth uint8, yield applier) bool {
	for i := range len(g.effects.Lasting) {
		if l := &g.effects.Lasting[i]; l.On == on && l.Change.Aspect == aspect {
			s := effect.Scope{Seat: l.Seat, Depth: depth + 1, Card: g.table.At(on).Card, Source: l.Source, This: on}
			if !yield(l.Change, l.N, s) {
				return false
			}
		}
	}
	return true
}

// continuousChanges keeps to RuleEffectOrder and RuleEffectCircle.
func (g *Game) continuousChanges(on table.Spot, aspect effect.Aspect, depth uint8, yield applier) bool {
	wanted := changing(aspect)
	from := func(source table.Spot) bool {
		return !g.mayReach(source, on) || g.abilitiesAt(source, wanted, depth, func(a held) bool {
			s := g.scopeFor(source, a, on, depth)
			for _, c := range a.continuous {
				if c.Aspect == aspect && g.applies(a, c.of, s) && !yield(c.Change, g.effects.Amount(c.N, s), s) {
					return false
				}
			}
			return true
		})
	}
	switch {
	case depth > maxDepth:
		return true
	case inPile(on):
		return from(on) && (!g.summary.toPiles.Has(aspect) || g.sources(wanted, func(source table.Spot) bool { return source == on || from(source) }))
	}
	return g.sources(wanted, from)
}

// bonus adds up the changes to a number.
func (g *Game) bonus(on table.Spot, aspect effect.Aspect, depth uint8) int32 {
	const most = 1 << 29 // so that a printed number and a counter can still be added
	var sum int32
	g.changes(on, aspect, depth, func(_ *effect.Change, n int32, _ effect.Scope) bool {
		sum = min(max(sum+n, -most), most)
		return true
	})
	return sum
}

// has reports whether any effect gives a card or a seat an aspect, such as a "cannot".
func (g *Game) has(on table.Spot, aspect effect.Aspect) bool {
	return !g.changes(on, aspect, 0, func(*effect.Change, int32, effect.Scope) bool { return false })
}

// having returns those of a seat's characters that have an aspect.
func (g *Game) having(seat souls.Seat, aspect effect.Aspect) (found refs) {
	if !g.mayBeInForce(aspect) {
		return 0
	}
	for r := range g.characters(seat).All {
		found.Put(r, g.has(r.onStage(), aspect))
	}
	return found
}

// hasAgainst is has for a "cannot" that may be narrowed to some cards, and to abilities with some tags.
func (g *Game) hasAgainst(on table.Spot, aspect effect.Aspect, card table.Source, tags effect.Tags) bool {
	return !g.changes(on, aspect, 0, func(c *effect.Change, _ int32, s effect.Scope) bool {
		return !tags.HasAll(c.Tags) || !g.effects.Matches(c.Only, effect.Ref{At: card.Spot, Card: card.Card}, s)
	})
}

// gains reports whether an effect gives the card at a spot a word that fits.
func (g *Game) gains(at table.Spot, aspect effect.Aspect, depth uint8, fits func(word string) bool) bool {
	return at.Slot != 0 && !g.changes(at, aspect, depth, func(c *effect.Change, _ int32, _ effect.Scope) bool { return !fits(c.Word) })
}

func seatSpot(seat souls.Seat) table.Spot { return table.Spot{Seat: seat} }

// barred reports whether the card at a spot cannot use an ability with some tags.
func (g *Game) barred(at table.Spot, tags effect.Tags) bool {
	if !g.mayBeInForce(words.CannotUse) {
		return false
	}
	card := g.sourceAt(at)
	return g.hasAgainst(at, words.CannotUse, card, tags) || g.hasAgainst(seatSpot(at.Seat), words.CannotUse, card, tags)
}

// give makes a lasting change. Power and soul for the turn are the character's counters.
func (g *Game) give(l effect.Lasting) {
	t, aspect, rule := &g.table, l.Change.Aspect, g.resolving.ability.rule
	forTurn := l.Until == effect.Expiry{Turn: t.Turn}
	switch {
	case l.On.Slot != 0 && l.On.Zone != stage: // nothing lasts on a card that is out of play
	case forTurn && l.On.Slot != 0 && aspect == words.Power:
		g.addPower(refAt(l.On), l.N, rule)
	case forTurn && l.On.Slot != 0 && aspect == words.Soul:
		g.addSoul(refAt(l.On), l.N, rule)
	case l.Until.Fight && !g.attack.underWay():
	case len(g.effects.Lasting) >= maxLasting:
		t.CutOff(&g.steps)
	default:
		g.effects.Lasting = append(g.effects.Lasting, l)
		g.weakened = g.weakened || l.N < 0
		g.tellGain(&l)
	}
}

// maxLasting is the most lasting changes, and the most delayed abilities, that a game holds.
const maxLasting = 10_000

func (g *Game) tellGain(l *effect.Lasting) {
	t := &g.table
	if t.Log == nil {
		return
	}
	e := t.Emit(Gained, RuleDuration, l.On.Seat)
	switch l.Change.Aspect {
	case words.GainsAbility:
		e.Rule = RuleGranted
	case words.CannotFrontal, words.CannotSide, words.CannotDirect, words.CannotStand, words.CannotShift, words.CannotUse, words.CannotPlay:
		e.Rule = RuleCannot
	}
	if l.On.Slot != 0 {
		e.Card, e.From = t.ID(t.At(l.On).Card), t.Place(l.On)
	}
	if stats := [...]string{words.Power: StatPower, words.Soul: StatSoul, words.CardLevel: StatLevel, words.Cost: StatCost}; int(l.Change.Aspect) < len(stats) {
		e.Counter, e.N = stats[l.Change.Aspect], l.N
	}
	e.Value = l.Until.Turn
	if l.Until.Fight {
		e.Value = -1
	}
}
