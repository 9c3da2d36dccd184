package combat

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// list offers the moves of any prompt but the main phase's. There is always at least one.
func (g *Game) list(seat souls.Seat) {
	switch g.topic {
	case askMulligan:
		g.listDiscards(seat, &filter{})
		g.offerPlain(passing)
	case askClock:
		g.listHand(clocking, seat)
		g.offerPlain(passing)
	case askDiscard:
		g.listHand(discarding, seat)
	case askCost:
		g.listDiscards(seat, &g.costOf(g.run.moves[0]).only)
	case askAttack:
		g.listAttacks(seat)
	case askBackup:
		g.listBackups(seat)
	case askIcon:
		g.listIcons()
	case askLevelUp:
		g.listLevelUps(seat)
	case askOrder:
		g.listWaiting(seat)
	case askOffer:
		g.listOffer(g.task())
	case askEncore:
		g.listEncores(g.task())
	case askPick:
		g.listPicks(g.task(), g.effect())
	case askRetire:
		g.listCharacters(retiring, g.reversed(seat))
	}
}

// listPile offers each of some cards in a pile, once however many copies there are.
func (g *Game) listPile(v verb, cards []table.Copy, from site) {
	var seen table.Seen
	for i, c := range cards {
		if !seen.Repeats(cards, i) {
			g.offer(v, c.Card, from)
		}
	}
}

func (g *Game) listHand(v verb, seat souls.Seat) {
	g.listPile(v, g.table.Cards(seat, hand), pileSite(seat, hand))
}

// listDiscards offers the cards in hand that fit, and that the run has not used up.
func (g *Game) listDiscards(seat souls.Seat, only *filter) {
	cards, picks := g.table.Cards(seat, hand), g.run.picks()
	for i, c := range cards {
		if firstUnpicked(cards, i, picks) && only.matches(g.card(c.Card)) {
			g.offer(discarding, c.Card, pileSite(seat, hand))
		}
	}
}

// firstUnpicked reports whether the card at index i is the first of its copies that picks leave.
func firstUnpicked(cards []table.Copy, i int, picks []move) bool {
	card, spare := cards[i].Card, 0
	for _, c := range cards[:i] {
		if c.Card == card {
			spare++
		}
	}
	for j := range picks {
		if picks[j].card == card {
			spare--
		}
	}
	return spare == 0
}

func count[T any](items []T, matches func(T) bool) (n int) {
	for _, item := range items {
		if matches(item) {
			n++
		}
	}
	return n
}

func (g *Game) listCharacters(v verb, characters refs) {
	for r := range characters.all {
		g.offer(v, g.units[r].card, site(r))
	}
}

func (g *Game) listPlays(seat souls.Seat) {
	means, compiled := g.meansOf(seat), g.cards
	cards := g.table.Cards(seat, hand)
	var seen table.Seen
	for i, held := range cards {
		switch c := &compiled[held.Card]; {
		case !means.allow(c) || seen.Repeats(cards, i):
		case c.kind == character:
			g.entrants = append(g.entrants, held.Card)
		default:
			g.offer(playing, held.Card, pileSite(seat, hand))
		}
	}
	g.plays = uint8(len(g.moves))
}

func (g *Game) listUses(r ref) {
	for i := range g.cardIn(r).abilities {
		if n := abilityNumber(i + 1); g.canUse(r, n).OK() {
			g.offerAbility(using, g.units[r].card, site(r), n)
		}
	}
}

func (g *Game) listAttacks(seat souls.Seat) {
	for r := range (g.occupied() & frontOf(seat)).all {
		switch card := g.units[r].card; {
		case !g.canAttack(r).OK():
		case canAttackIn(direct, g.blocked(r)).OK():
			g.offer(direct, card, site(r))
		default:
			g.offer(frontal, card, site(r))
			g.offer(side, card, site(r))
		}
	}
	g.offerPlain(endingAttacks)
}

func (g *Game) listBackups(seat souls.Seat) {
	cards := g.table.Cards(seat, hand)
	var seen table.Seen
	for i, held := range cards {
		c := g.card(held.Card)
		if !c.counter && !c.kinds.Has(backup) || seen.Repeats(cards, i) {
			continue
		}
		if c.counter && g.meansOf(seat).allow(c) {
			g.offer(playing, held.Card, pileSite(seat, hand))
		}
		for j := range c.abilities {
			if g.canBackUp(seat, &c.abilities[j]).OK() {
				g.offerAbility(backingUp, held.Card, pileSite(seat, hand), abilityNumber(j+1))
			}
		}
	}
	g.offerPlain(passing)
}

func (g *Game) listIcons() {
	a := &g.attack
	icons := g.card(a.trigger).icons
	for i, icon := range icons {
		if a.icons.Has(uint8(i)) && !slices.ContainsFunc(g.moves, func(m move) bool { return icons[m.n-1] == icon }) {
			g.offerAbility(takingIcon, a.trigger, nowhere, abilityNumber(i+1))
		}
	}
}

func (g *Game) listLevelUps(seat souls.Seat) {
	g.listPile(levellingUp, g.table.Cards(seat, clock)[:clockSize], pileSite(seat, clock))
	if g.mustRefresh(seat) {
		g.offerPlain(refreshing)
	}
}

func (g *Game) listWaiting(seat souls.Seat) {
	for i := range g.waiting {
		if o := &g.waiting[i]; o.seat == seat && !slices.ContainsFunc(g.moves, o.namedBy) {
			g.offerAbility(resolving, o.card, site(o.at), o.ability)
		}
	}
}

func (g *Game) listOffer(k *task) {
	if g.canPay(&g.abilityOf(k.origin).cost, k.seat, k.self()).OK() {
		g.offerPlain(accepting)
	}
	g.offerPlain(passing)
}

func (g *Game) listEncores(k *task) {
	if g.canPay(&g.abilityOf(k.origin).cost, k.seat, 0).OK() {
		g.offer(encoring, k.card, pileSite(k.seat, waitingRoom))
	}
	for i := range g.card(k.card).abilities {
		if a := &g.card(k.card).abilities[i]; a.kind == encore && g.canPay(&a.cost, k.seat, 0).OK() {
			g.offerAbility(encoring, k.card, pileSite(k.seat, waitingRoom), abilityNumber(i+1))
		}
	}
	g.offerPlain(passing)
}

func (g *Game) listPicks(k *task, e *effect) {
	switch self, empty := k.self(), stageOf(k.seat)&^g.occupied(); {
	case e.do.fromWaitingRoom():
		g.listWaitingRoom(k.seat, e)
	case e.do != doMove:
		g.listCharacters(picking, g.targets(k, e))
	case g.occupied().has(self):
		g.offerEach(picking, k.card, site(self), empty)
	}
	if e.may || len(g.moves) == 0 {
		g.offerPlain(passing)
	}
}

func (g *Game) listWaitingRoom(seat souls.Seat, e *effect) {
	cards, from := g.table.Cards(seat, waitingRoom), pileSite(seat, waitingRoom)
	var seen table.Seen
	for i, held := range cards {
		switch c := g.card(held.Card); {
		case !e.only.matches(c) || seen.Repeats(cards, i):
		case e.do == doSalvage:
			g.offerTo(picking, held.Card, from, pileSite(seat, hand))
		case e.do == doChoice:
			g.offerTo(picking, held.Card, from, pileSite(seat, hand))
			g.offerTo(picking, held.Card, from, pileSite(seat, stock))
		case c.kind == character && (e.do == doSummon || int(c.level) <= g.table.Len(seat, level)+1):
			g.offerEach(picking, held.Card, from, stageOf(seat))
		}
	}
}
