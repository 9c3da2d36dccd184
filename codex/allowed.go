package codex

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// inTime checks that a card may be played from the hand at this prompt.
func (g *Game) inTime(c *card) table.Refusal {
	switch {
	case c.pace >= g.slowestPace():
		return table.Allow()
	case g.topic == askMain:
		return table.Refuse(RuleRecruit, "you cannot recruit again this turn")
	case c.isEvent():
		return table.Refuse(RuleUse, onlyInMain)
	}
	return table.Refuse(RuleTurn, "cards are played in your main phase, when nothing is pending")
}

// slowestPace returns the least that a card needs to be played at this prompt.
func (g *Game) slowestPace() pace {
	switch {
	case g.topic != askMain:
		return mayRespond
	case int(g.recruits) < g.rules.config.Options.Recruits:
		return needsRecruit
	}
	return needsMain
}

const onlyInMain = "an effect is used in your main phase or, if it is an Instant, as a response"

// openings are the posts that have room for a card, by the zone that it goes to.
type openings [chained + 1]posts

func (g *Game) findOpenings(open *openings, among posts) {
	empty, hosts := among&^g.occupied(), among&g.having[soul]
	open[soulSlots], open[realmSlots] = empty, empty
	open[armaments], open[ambushes], open[chained] = hosts&^g.having[armed], hosts&^g.ambushed, hosts
}

// homes narrows some posts to those that a seat's card can go to, or be cast from.
func (g *Game) homes(seat souls.Seat, c *card, among posts) sieve {
	var open openings
	g.findOpenings(&open, everywhere)
	s := sift(among, g.rules.side(seat), notOwnSide)
	s = s.keep(c.slots, wrongKindOfSlot)
	s = s.keep(c.fits, rankTooLow)
	switch c.zone {
	case soulSlots, realmSlots:
		return s.keep(open[c.zone], slotTaken)
	case armaments:
		return s.keep(g.having[soul], soulMissing).keep(open[c.zone], alreadyArmed)
	case ambushes:
		return s.keep(g.having[soul], soulMissing).keep(open[c.zone], alreadyAmbushed)
	}
	return s.keep(open[c.zone], soulMissing)
}

// springable narrows some posts with Ambushes to those where one can be sprung.
func (g *Game) springable(among posts) sieve {
	s := sift(among, ^g.newlySet, justSet)
	return s.keep(g.having[soul], ambusherMissing)
}

// canUse checks an effect that the prompted seat would use.
func (g *Game) canUse(l *link) table.Refusal {
	switch a := g.ability(l); {
	case g.mayUse(a):
		return g.qualifies(l, a)
	case a.kind == KindStatic:
		return table.Refuse(RuleStatic, "a Static effect holds by itself")
	case a.kind == KindTiming:
		return table.Refuse(RuleTiming, "a Timing effect fires by itself")
	}
	return table.Refuse(RuleUse, onlyInMain)
}

// mayUse reports whether an effect is of a kind that can be used at this prompt.
func (g *Game) mayUse(a *ability) bool {
	return g.topic == askMain && a.marks.has(hasUsable) || g.topic == askResponse && a.marks.has(hasInstant)
}

// qualifies checks all that is checked when an effect is used (2.6.3). The Cost is not.
func (g *Game) qualifies(l *link, a *ability) table.Refusal {
	switch {
	case a.hasUser && !g.fitting(a.user, l).has(l.self):
		return table.Refuse(RuleParts, "that Soul is not the Caster or Ambusher that the card asks for")
	case !g.holds(a.conditions, l):
		return table.Refuse(RuleParts, "its Condition is not met")
	case a.aimed && g.fitting(a.target, l) == 0:
		return table.Refuse(RuleParts, "it has no Target")
	}
	return g.withinLimits(l, a, 0)
}

// canActivateSomething reports whether a seat in its main phase can use a face-up card.
func (g *Game) canActivateSomething(seat souls.Seat) bool {
	for p := range (g.having[hasUsable] & g.rules.side(seat)).all {
		for l, a := range g.abilitiesAt(p) {
			if a.marks.has(hasUsable) && g.qualifies(&l, a).OK() {
				return true
			}
		}
	}
	return false
}

func (g *Game) targets() posts { return g.fitting(g.ability(g.aiming()).target, g.aiming()) }

func (g *Game) canDiscard(c table.Card) table.Refusal {
	spare := 0
	for _, held := range g.table.Cards(g.asked, hand) {
		if held.Card == c {
			spare++
		}
	}
	for _, picked := range g.run.discards[:g.run.picked] {
		if picked == c {
			spare--
		}
	}
	if spare == 0 {
		return table.Refuse(RuleDiscard, "you have picked every copy of that card")
	}
	return table.Allow()
}
