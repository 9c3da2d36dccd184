package codex

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// Legal appends the prompted seat's actions to dst.
func (g *Game) Legal(dst []souls.Action) []souls.Action {
	seat := g.asked
	side := g.rules.side(seat)
	switch {
	case seat == 0:
	case g.topic == askResponse:
		if g.quickHands.Has(seat) {
			g.offerHand(&dst)
		}
		g.offerInPlay(&dst, g.having[hasInstant]&side, g.ambushed&side)
		table.Offer(&dst, seat, souls.Pass)
	case g.topic == askMain:
		g.offerHand(&dst)
		g.offerInPlay(&dst, g.having[hasUsable]&side, g.ambushed&side)
		fallthrough
	case g.topic == askBattle:
		if attackers := g.attackers(everywhere).left; attackers != 0 {
			g.offerAttacks(&dst, attackers)
		}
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
		for i, c := range cards {
			if !table.Repeats(cards, i) && g.canDiscard(c.Card).OK() {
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
	cards, compiled, slowest := g.table.Cards(g.asked, hand), g.cards, g.slowestPace()
	var open openings
	g.findOpenings(&open, g.rules.side(g.asked))
	for i, held := range cards {
		c := &compiled[held.Card]
		if c.pace < slowest {
			continue
		}
		switch homes := c.fits & open[c.zone]; {
		case homes == 0 || table.Repeats(cards, i):
		case c.isEvent():
			g.offerCasts(dst, held.Card, homes)
		default:
			for forms := g.rules.plays[c.zone]; homes != 0; homes = homes.rest() {
				table.OfferLike(dst, &forms[homes.first()], c.id)
			}
		}
	}
}

// offerCasts lists an Event's effects, as each of some Souls could cast them.
func (g *Game) offerCasts(dst *[]souls.Action, event table.Card, casters posts) {
	l, c := link{seat: g.asked, card: event}, g.card(event)
	for l.effect = range uint8(len(c.abilities)) {
		for able := g.ableCasters(&l, &c.abilities[l.effect], casters); able != 0; able = able.rest() {
			table.OfferLike(dst, &g.rules.plays[chained][able.first()], c.id).N = int32(l.effect)
		}
	}
}

// ableCasters narrows some Souls to those that could cast an effect now.
func (g *Game) ableCasters(l *link, a *ability, among posts) (able posts) {
	switch {
	case !g.mayUse(a):
	case a.personal:
		for l.self = range among.all {
			if g.qualifies(l, a).OK() {
				able |= l.self.set()
			}
		}
	default: // one that fits speaks for all
		if a.hasUser {
			among &= g.fitting(a.user, l)
		}
		if l.self = among.first(); among != 0 && g.qualifies(l, a).OK() {
			able = among
		}
	}
	return able
}

// offerInPlay lists the uses of the face-up cards on some posts, and of the Ambushes beside others.
func (g *Game) offerInPlay(dst *[]souls.Action, faceUp, ambushed posts) {
	if faceUp|ambushed != 0 {
		g.offerUses(dst, faceUp, ambushed)
	}
}

func (g *Game) offerUses(dst *[]souls.Action, faceUp, ambushed posts) {
	for ; faceUp != 0; faceUp = faceUp.rest() {
		p := faceUp.first()
		u, site := &g.units[p], g.rules.site(p)
		g.offerEffects(dst, VerbActivate, u.card, p, site.place.Zone, site.place.Slot)
		if g.card(u.armament).traits.has(hasUsable) {
			g.offerEffects(dst, VerbActivate, u.armament, p, ZoneArmaments, site.beside)
		}
	}
	for ready := g.springable(ambushed).left; ready != 0; ready = ready.rest() {
		at := g.rules.beside(ready.first(), ambushes)
		g.offerEffects(dst, VerbSpring, g.table.At(at).Card, ready.first(), ZoneAmbushes, at.Slot)
	}
}

// offerEffects lists those of a card that lies on or beside a post.
func (g *Game) offerEffects(dst *[]souls.Action, verb souls.Verb, held table.Card, p post, zone souls.Zone, slot uint16) {
	l, c := link{seat: g.asked, card: held, self: p}, g.card(held)
	for i := range c.abilities {
		if a := &c.abilities[i]; g.mayUse(a) && (!a.needsAttack || g.attack.stage != noAttack) {
			if l.effect = uint8(i); g.qualifies(&l, a).OK() {
				table.OfferCard(dst, l.seat, verb, c.id, zone, slot).N = int32(i)
			}
		}
	}
}

func (g *Game) offerAttacks(dst *[]souls.Action, attackers posts) {
	for defenders := g.defenders(everywhere).left; attackers != 0; attackers = attackers.rest() {
		forms, id := g.rules.attacks[attackers.first()], g.idAt(attackers.first())
		for to := defenders; to != 0; to = to.rest() {
			table.OfferLike(dst, &forms[to.first()], id)
		}
	}
}
