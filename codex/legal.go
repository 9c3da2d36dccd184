package codex

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// Legal appends the prompted seat's actions to dst.
func (g *Game) Legal(dst []souls.Action) []souls.Action {
	seat := g.asked
	if seat == 0 {
		return dst
	}
	switch g.topic {
	case askResponse:
		if g.quickHands.Has(seat) {
			g.offerHand(&dst)
		}
		if (g.having[hasInstant]|g.ambushed)&g.rules.side(seat) != 0 {
			g.offerInPlay(&dst, g.having[hasInstant])
		}
		table.Offer(&dst, seat, souls.Pass)
	case askMain:
		g.offerHand(&dst)
		g.offerInPlay(&dst, g.having[hasUsable])
		fallthrough
	case askBattle:
		g.offerAttacks(&dst)
		table.Offer(&dst, seat, VerbEndTurn)
	default:
		g.offerPicks(&dst, seat)
	}
	return dst
}

func (g *Game) offerPicks(dst *[]souls.Action, seat souls.Seat) {
	t := &g.table
	switch g.topic {
	case askLeader:
		for _, c := range g.leaders(seat, make([]table.Card, 0, usualLeaders)) {
			table.OfferCard(dst, seat, VerbChoose, t.ID(c), ZoneDeck, 0)
		}
	case askTarget:
		for p := range g.targets().all {
			a := table.Offer(dst, seat, VerbTarget)
			a.Card, a.From = g.idAt(p), g.place(p)
		}
	case askDiscard:
		cards := t.Cards(seat, hand)
		var seen table.Seen
		for i, c := range cards {
			if !seen.Repeats(cards, i) && g.canDiscard(c.Card).OK() {
				table.OfferCard(dst, seat, VerbDiscard, t.ID(c.Card), ZoneHand, 0)
			}
		}
	case askTeleport:
		from := g.traveller()
		for p := range g.landings(from, everywhere).left.all {
			*dst = append(*dst, Teleport(seat, g.idAt(from), g.place(from), g.place(p).Slot))
		}
	}
}

func (g *Game) offerHand(dst *[]souls.Action) {
	cards, slowest := g.table.Cards(g.asked, hand), g.slowestPace()
	var seen table.Seen
	for i, held := range cards {
		c := &g.rules.cards[held.Card]
		if c.pace < slowest || seen.Repeats(cards, i) {
			continue
		}
		homes := g.homes(g.asked, c, everywhere).left
		if c.isEvent() {
			g.offerCasts(dst, held.Card, homes)
			continue
		}
		for forms := g.rules.plays[c.zone]; homes != 0; homes = homes.rest() {
			table.OfferLike(dst, &forms[homes.first()], c.id)
		}
	}
}

// offerCasts lists an Event's effects, as each of some Souls could cast them.
func (g *Game) offerCasts(dst *[]souls.Action, event table.Card, casters posts) {
	l, c := link{seat: g.asked, card: event}, g.card(event)
	for l.self = range casters.all {
		for l.effect = range uint8(len(c.abilities)) {
			if a := &c.abilities[l.effect]; g.mayUse(a) && g.qualifies(&l, a).OK() {
				cast := table.OfferCard(dst, l.seat, VerbCast, c.id, ZoneHand, 0)
				cast.To, cast.N = g.place(l.self), int32(l.effect)
			}
		}
	}
}

// offerInPlay lists the uses of Ambushes, and of the seat's face-up cards on some posts.
func (g *Game) offerInPlay(dst *[]souls.Action, usable posts) {
	side := g.rules.side(g.asked)
	for p := range (usable & side).all {
		g.offerActivations(dst, p)
	}
	if g.ambushed&side == 0 {
		return
	}
	for p := range g.springable(g.ambushed & side).left.all {
		g.offerSprings(dst, p)
	}
}

func (g *Game) offerActivations(dst *[]souls.Action, p post) {
	for l, a := range g.abilitiesAt(p) {
		if g.mayUse(a) && g.qualifies(&l, a).OK() {
			from := g.table.Place(g.origin(&l).Spot)
			table.OfferCard(dst, l.seat, VerbActivate, g.card(l.card).id, from.Zone, from.Slot).N = int32(l.effect)
		}
	}
}

func (g *Game) offerSprings(dst *[]souls.Action, p post) {
	at := g.rules.beside(p, ambushes)
	l := link{seat: g.asked, card: g.table.At(at).Card, self: p}
	c := g.card(l.card)
	for l.effect = range uint8(len(c.abilities)) {
		if a := &c.abilities[l.effect]; g.mayUse(a) && g.qualifies(&l, a).OK() {
			table.OfferCard(dst, l.seat, VerbSpring, c.id, ZoneAmbushes, at.Slot).N = int32(l.effect)
		}
	}
}

func (g *Game) offerAttacks(dst *[]souls.Action) {
	attackers := g.attackers(everywhere).left
	if attackers == 0 {
		return
	}
	for defenders := g.defenders(everywhere).left; attackers != 0; attackers = attackers.rest() {
		forms, id := g.rules.attacks[attackers.first()], g.idAt(attackers.first())
		for to := defenders; to != 0; to = to.rest() {
			table.OfferLike(dst, &forms[to.first()], id)
		}
	}
}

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

// homes narrows some posts to those that a seat's card can go to, or be cast from.
func (g *Game) homes(seat souls.Seat, c *card, among posts) sieve {
	s := sift(among, g.rules.side(seat), notOwnSide)
	s = s.keep(c.slots, wrongKindOfSlot)
	s = s.keep(c.fits, rankTooLow)
	if c.zone == soulSlots || c.zone == realmSlots {
		return s.keep(^g.occupied(), slotTaken)
	}
	s = s.keep(g.having[soul], soulMissing)
	switch c.zone {
	case armaments:
		return s.keep(^g.having[armed], alreadyArmed)
	case ambushes:
		return s.keep(^g.ambushed, alreadyAmbushed)
	}
	return s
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
