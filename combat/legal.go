package combat

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// list offers the moves of the prompt. There is always at least one.
func (g *Game) list(seat souls.Seat) {
	switch g.topic {
	case askMulligan:
		g.listDiscards(seat, nil)
		g.moves.OfferVerb(passing)
	case askClock:
		g.listHand(clocking, seat)
		g.moves.OfferVerb(passing)
	case askDiscard:
		g.listHand(discarding, seat)
	case askCost:
		g.listDiscards(seat, g.discardsOf(g.selection.moves[0]).cards.Where)
	case askMain:
		g.listMain(seat)
	case askClimax:
		g.listPlays(seat, table.SetOf(climax))
		g.moves.OfferVerb(passing)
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
		g.listOffer()
	case askEncore:
		g.listEncores()
	case askPick:
		g.listPicks()
	case askOption, askCount:
		g.listNumbers()
	case askRetire:
		g.listCharacters(retiring, g.reversed(seat))
	}
}

// listPile offers each of some cards in a pile, once however many copies there are.
func (g *Game) listPile(v action.Kind, cards []table.Copy, from table.Spot) {
	for i, c := range cards {
		if !table.Repeats(cards, i) {
			g.moves.OfferCard(v, c.Card, from)
		}
	}
}

func (g *Game) listHand(v action.Kind, seat souls.Seat) {
	g.listPile(v, g.table.Cards(seat, hand), pileOf(seat, hand))
}

// listDiscards offers the cards in hand that fit, and that the selection has not used up.
func (g *Game) listDiscards(seat souls.Seat, only effect.Filter) {
	cards, picks := g.table.Cards(seat, hand), g.selection.picks()
	for i, c := range cards {
		if firstUnpicked(cards, i, picks) && g.fitsDiscard(table.Spot{Seat: seat, Zone: hand, Slot: uint16(i + 1)}, only) {
			g.moves.OfferCard(discarding, c.Card, pileOf(seat, hand))
		}
	}
}

func (g *Game) fitsDiscard(at table.Spot, only effect.Filter) bool {
	return g.effects.Matches(only, g.effects.RefAt(at), effect.Scope{Seat: at.Seat})
}

// firstUnpicked reports whether the card at index i is the first of its copies that picks leave.
func firstUnpicked(cards []table.Copy, i int, picks []action.Move) bool {
	card, spare := cards[i].Card, 0
	for _, c := range cards[:i] {
		if c.Card == card {
			spare++
		}
	}
	for j := range picks {
		if picks[j].Card == card {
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

func (g *Game) listCharacters(v action.Kind, characters refs) {
	for r := range characters.All {
		g.moves.OfferCard(v, g.units[r].card, r.spot())
	}
}

func (g *Game) listMain(seat souls.Seat) {
	playable := table.SetOf(character, event)
	playable.AddIf(climax, !g.climaxPhaseAwaited())
	g.listPlays(seat, playable)
	for r := range (g.mayHave(tagged(words.Activated)) & (stageOf(seat) | refOf(seat, climaxSlot).alone())).All {
		g.listUses(r.spot())
	}
	for z := range g.summary.usable.All {
		for i := range g.table.Len(seat, z) {
			g.listUses(table.Spot{Seat: seat, Zone: z, Slot: uint16(i + 1)})
		}
	}
	if g.canSwap().OK() {
		g.listSwaps(seat)
	}
	g.moves.OfferVerb(endingMain)
}

// listPlays offers those cards in hand that are of some types and can be played, the characters first.
func (g *Game) listPlays(seat souls.Seat, kinds table.Set[words.Type]) {
	cards, means := g.table.Cards(seat, hand), g.meansOf(seat)
	others := make([]table.Card, 0, deckSize)
	for i, held := range cards {
		switch c := g.card(held.Card); {
		case !kinds.Has(c.kind) || !g.canPlay(table.Spot{Seat: seat, Zone: hand, Slot: uint16(i + 1)}, c, means).OK() || table.Repeats(cards, i):
		case c.kind == character:
			g.moves.OfferSlots(playing, held.Card, pileOf(seat, hand), seat, stage, slotNumbers(seat, stageOf(seat)))
		default:
			others = append(others, held.Card)
		}
	}
	for _, card := range others {
		g.moves.OfferCard(playing, card, pileOf(seat, hand))
	}
}

// listUses offers the activated abilities of the card at a spot.
func (g *Game) listUses(at table.Spot) {
	card := g.table.At(at).Card
	if !inPlay(at) && !g.card(card).own.has(tagged(words.Activated)) {
		return
	}
	g.usable(at, func(n int16, a held) bool {
		m := action.Move{Kind: using, Card: card, From: placeOf(at), N: n}
		if a.is(words.Backup) {
			m.Kind = backingUp
		}
		if g.canUse(at, a).OK() {
			g.moves.OfferOnce(m)
		}
		return true
	})
}

// listSwaps lists a swap of two characters from the lower slot only.
func (g *Game) listSwaps(seat souls.Seat) {
	open := stageOf(seat)
	open &^= g.having(seat, words.CannotShift)
	for from := range (g.characters(seat) & open).All {
		open.Put(from, false)
		g.moves.OfferSlots(swapping, g.units[from].card, from.onStage(), seat, stage, slotNumbers(seat, open))
	}
}

func (g *Game) listAttacks(seat souls.Seat) {
	redirected := g.redirection(opponent(seat))
	for r := range (g.occupied() & frontOf(seat)).All {
		if g.canAttack(r).OK() {
			g.listAttacksBy(r, redirected)
		}
	}
	g.moves.OfferVerb(endingAttacks)
}

// listAttacksBy offers the attacks of a character, all of which are on redirected unless that is 0.
func (g *Game) listAttacksBy(r, redirected ref) {
	var styles table.Set[action.Kind]
	for style := frontal; style <= direct; style++ {
		styles.AddIf(style, g.canAttackIn(style, r).OK())
	}
	on := func(target ref) {
		g.moves.Offer(action.Move{Kind: frontal, Card: g.units[r].card, From: r.spot(), To: target.spot()})
	}
	switch {
	case styles == 0:
		return
	case redirected != 0:
		on(redirected)
		return
	}
	for style := range styles.All {
		g.moves.OfferCard(style, g.units[r].card, r.spot())
	}
	if them := opponent(r.seat()); g.has(r.spot(), words.AttacksBackRow) {
		for target := range (g.characters(them) &^ frontOf(them) &^ g.having(them, words.CannotBeChosen)).All {
			on(target)
		}
	}
}

func (g *Game) listBackups(seat souls.Seat) {
	for i, held := range g.table.Cards(seat, hand) {
		at := table.Spot{Seat: seat, Zone: hand, Slot: uint16(i + 1)}
		if c := g.card(held.Card); c.counter && g.canPlay(at, c, g.meansOf(seat)).OK() {
			g.moves.OfferOnce(action.Move{Kind: playing, Card: held.Card, From: at.Pile()})
		}
		g.listUses(at)
	}
	for r := range g.countering(seat).All {
		g.listUses(r.spot())
	}
	g.moves.OfferVerb(passing)
}

// listIcons offers each different icon that is yet to resolve.
func (g *Game) listIcons() {
	a := &g.attack
	var offered table.Set[uint8]
	for i := range a.icons.All {
		if icon := uint8(-g.card(a.trigger).icons[i]); !offered.Has(icon) {
			offered.Add(icon)
			g.moves.Offer(action.Move{Kind: takingIcon, Card: a.trigger, N: int16(i + 1)})
		}
	}
}

func (g *Game) listLevelUps(seat souls.Seat) {
	g.listPile(levellingUp, g.table.Cards(seat, clock)[:clockSize], pileOf(seat, clock))
	if g.mustRefresh(seat) {
		g.moves.OfferVerb(refreshing)
	}
}

func (g *Game) listWaiting(seat souls.Seat) {
	for i := range g.waiting {
		if g.waiting[i].seat == seat {
			g.moves.OfferOnce(g.resolveMove(i))
		}
	}
}

func (g *Game) listOffer() {
	if g.canPay(g.offeredCost(), g.resolving.ability, g.scope()).OK() {
		g.moves.OfferVerb(accepting)
	}
	g.moves.OfferVerb(passing)
}

func (g *Game) listNumbers() {
	least, most := g.numbers()
	for n := least; n <= most; n++ {
		g.moves.Offer(action.Move{Kind: choosing, N: int16(n)})
	}
	if g.topic == askCount {
		g.moves.OfferVerb(passing)
	}
}
