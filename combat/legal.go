package combat

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// list offers the moves of the prompt. There is always at least one.
func (g *Game) list(seat souls.Seat) {
	switch g.topic {
	case askMulligan:
		g.listDiscards(seat, nil)
		g.offerPlain(passing)
	case askClock:
		g.listHand(clocking, seat)
		g.offerPlain(passing)
	case askDiscard:
		g.listHand(discarding, seat)
	case askCost:
		g.listDiscards(seat, g.discardsOf(g.run.moves[0]).cards.Where)
	case askMain:
		g.listMain(seat)
	case askClimax:
		g.listPlays(seat, table.SetOf(climax))
		g.offerPlain(passing)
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
func (g *Game) listPile(v verb, cards []table.Copy, from table.Spot) {
	var seen table.Seen
	for i, c := range cards {
		if !seen.Repeats(cards, i) {
			g.offer(v, c.Card, from)
		}
	}
}

func (g *Game) listHand(v verb, seat souls.Seat) {
	g.listPile(v, g.table.Cards(seat, hand), pileOf(seat, hand))
}

// listDiscards offers the cards in hand that fit, and that the run has not used up.
func (g *Game) listDiscards(seat souls.Seat, only effect.Filter) {
	cards, picks := g.table.Cards(seat, hand), g.run.picks()
	for i, c := range cards {
		if firstUnpicked(cards, i, picks) && g.fitsDiscard(table.Spot{Seat: seat, Zone: hand, Slot: uint16(i + 1)}, only) {
			g.offer(discarding, c.Card, pileOf(seat, hand))
		}
	}
}

func (g *Game) fitsDiscard(at table.Spot, only effect.Filter) bool {
	return g.effects.Matches(only, g.effects.RefAt(at), effect.Scope{Seat: at.Seat})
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
		g.offer(v, g.units[r].card, r.spot())
	}
}

func (g *Game) listMain(seat souls.Seat) {
	playable := table.SetOf(character, event)
	playable.AddIf(climax, !g.climaxPhaseAwaited())
	g.listPlays(seat, playable)
	for r := range (g.mayHave(tagged(words.Activated)) & (stageOf(seat) | refOf(seat, climaxSlot).alone())).all {
		g.listUses(r.spot())
	}
	for z := range g.pool.usable.All {
		for i := range g.table.Len(seat, z) {
			g.listUses(table.Spot{Seat: seat, Zone: z, Slot: uint16(i + 1)})
		}
	}
	if g.canSwap().OK() {
		g.listSwaps(seat)
	}
	g.offerPlain(endingMain)
}

// listPlays offers those cards in hand that are of some types and can be played, the characters first.
func (g *Game) listPlays(seat souls.Seat, kinds table.Set[words.Type]) {
	cards, colours := g.table.Cards(seat, hand), g.coloursOf(seat)
	others := make([]table.Card, 0, deckSize)
	var seen table.Seen
	for i, held := range cards {
		switch kind := g.card(held.Card).kind; {
		case !kinds.Has(kind) || seen.Repeats(cards, i) || !g.canPlay(table.Spot{Seat: seat, Zone: hand, Slot: uint16(i + 1)}, colours).OK():
		case kind == character:
			g.offerEach(playing, held.Card, pileOf(seat, hand), stageOf(seat))
		default:
			others = append(others, held.Card)
		}
	}
	for _, card := range others {
		g.offer(playing, card, pileOf(seat, hand))
	}
}

// listUses offers the activated abilities of the card at a spot.
func (g *Game) listUses(at table.Spot) {
	card := g.table.At(at).Card
	if !inPlay(at) && !g.card(card).own.tags.Has(words.Activated) {
		return
	}
	g.usable(at, func(n int16, a held) bool {
		m := move{verb: using, card: card, from: placeOf(at), n: n}
		if a.is(words.Backup) {
			m.verb = backingUp
		}
		if g.canUse(at, a).OK() {
			g.offerOnce(m)
		}
		return true
	})
}

// listSwaps lists a swap of two characters from the lower slot only.
func (g *Game) listSwaps(seat souls.Seat) {
	open := stageOf(seat)
	open &^= g.having(seat, words.CannotShift)
	for from := range (g.characters(seat) & open).all {
		open.put(from, false)
		g.offerEach(swapping, g.units[from].card, from.onStage(), open)
	}
}

func (g *Game) listAttacks(seat souls.Seat) {
	drawer := g.drawer(opponent(seat))
	for r := range (g.occupied() & frontOf(seat)).all {
		if g.canAttack(r).OK() {
			g.listAttacksBy(r, drawer)
		}
	}
	g.offerPlain(endingAttacks)
}

// listAttacksBy offers the attacks of a character, which drawer draws unless it is 0.
func (g *Game) listAttacksBy(r, drawer ref) {
	before, card := len(g.moves), g.units[r].card
	for style := frontal; style <= direct; style++ {
		if g.canAttackIn(style, r).OK() {
			g.offer(style, card, r.spot())
		}
	}
	switch them := opponent(r.seat()); {
	case len(g.moves) == before:
	case drawer != 0:
		g.moves = append(g.moves[:before], move{verb: frontal, card: card, from: r.spot(), to: drawer.spot()})
	case g.has(r.spot(), words.AttacksBackRow):
		for target := range (g.characters(them) &^ frontOf(them)).all {
			if !g.has(target.spot(), words.CannotBeChosen) {
				g.moves = append(g.moves, move{verb: frontal, card: card, from: r.spot(), to: target.spot()})
			}
		}
	}
}

func (g *Game) listBackups(seat souls.Seat) {
	for i, held := range g.table.Cards(seat, hand) {
		at := table.Spot{Seat: seat, Zone: hand, Slot: uint16(i + 1)}
		if g.card(held.Card).counter && g.canPlay(at, g.coloursOf(seat)).OK() {
			g.offerOnce(move{verb: playing, card: held.Card, from: at.Pile()})
		}
		g.listUses(at)
	}
	for r := range g.countering(seat).all {
		g.listUses(r.spot())
	}
	g.offerPlain(passing)
}

func (g *Game) listIcons() {
	a := &g.attack
	icons := g.card(a.trigger).icons
	for i, icon := range icons {
		if a.icons.Has(uint8(i)) && !slices.ContainsFunc(g.moves, func(m move) bool { return icons[m.n-1] == icon }) {
			g.moves = append(g.moves, move{verb: takingIcon, card: a.trigger, n: int16(i + 1)})
		}
	}
}

func (g *Game) listLevelUps(seat souls.Seat) {
	g.listPile(levellingUp, g.table.Cards(seat, clock)[:clockSize], pileOf(seat, clock))
	if g.mustRefresh(seat) {
		g.offerPlain(refreshing)
	}
}

func (g *Game) listWaiting(seat souls.Seat) {
	for i := range g.waiting {
		if g.waiting[i].seat == seat {
			g.offerOnce(g.resolveMove(i))
		}
	}
}

func (g *Game) listOffer() {
	if g.canPay(g.offeredCost(), g.resolving.ability, g.scope()).OK() {
		g.offerPlain(accepting)
	}
	g.offerPlain(passing)
}

func (g *Game) listNumbers() {
	least, most := g.numbers()
	for n := least; n <= most; n++ {
		g.moves = append(g.moves, move{verb: choosing, n: int16(n)})
	}
	if g.topic == askCount {
		g.offerPlain(passing)
	}
}
