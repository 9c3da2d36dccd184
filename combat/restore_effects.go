package combat

import (
	"maps"
	"math"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

func (l restorer) work(p *Position) {
	g := l.g
	g.steps = l.Steps("steps", p.Steps)
	for _, listed := range p.Waiting {
		o, ok := l.origin("waiting", listed)
		if ok && l.Require(o.canWait(), "waiting", "only an automatic ability, an encore or a shot waits, and each has a slot") {
			g.waiting = append(g.waiting, o)
		}
	}
	for i, listed := range p.Resolving {
		o, ok := l.origin("resolving", listed.AbilityPosition)
		switch {
		case !ok:
		case listed.Do == "":
			l.Require(i == 0, "resolving", "one ability resolves at a time, and is listed first")
			l.resolving(o, listed)
		default:
			l.Require(listed.Revealed == 0 || i == len(p.Resolving)-1, "resolving.revealed", "only the damage under way has revealed cards")
			g.tasks = append(g.tasks, l.task(o, listed))
		}
	}
	if l.Require(max(len(p.Lasting), len(p.Delayed), len(p.Uses)) <= maxLasting, "lasting", "there are more than the limit of %d lasting effects, delayed effects or uses", maxLasting) {
		l.lasting(p.Lasting)
		l.delayed(p.Delayed)
		l.uses(p.Uses)
	}
}

func (o *origin) canWait() bool {
	if a := o.ability; a.number > 0 {
		return a.is(words.Automatic) && (a.lent || !a.is(words.Encore)) && (a.printed || o.at != 0)
	}
	return o.ability.number >= byShotDamage && o.at != 0
}

// origin reads an ability, or records a fault and returns false.
func (l restorer) origin(field string, p AbilityPosition) (origin, bool) {
	g := l.g
	if l.Err() != nil || !l.Seat(field+".seat", p.Seat) {
		return origin{}, false
	}
	o := origin{seat: p.Seat, gone: p.Gone, vars: g.effects.NewVars()}
	if p.Card != "" || p.Rule == "" {
		o.card = l.Card(field+".card", p.Card)
	}
	o.source = o.card
	if p.Source != "" {
		o.source = l.Card(field+".source", p.Source)
	}
	if p.Rule == "" {
		o.ability = l.abilityOf(field, o.source, p.Ability)
	} else if i := slices.IndexFunc(g.rules.builtins[:], func(a ability) bool { return a.rule == p.Rule }); l.Require(i > 0 && p.Ability == 0, field+".rule", "%.80q gives no ability, or the card's own is named too", p.Rule) {
		o.ability = &g.rules.builtins[i]
		l.Require(o.card != 0 || o.ability.number <= byMulligan, field+".card", "is missing")
	}
	if l.Err() != nil {
		return o, false
	}
	l.Require(o.ability.lent || o.source == o.card, field+".source", "it does not grant that ability")
	l.whereabouts(field, &o, p)
	l.variables(field+".variables", o.vars, p.Variables)
	return o, l.Err() == nil
}

// abilityOf returns ability number n of a card, or records a fault and returns nil.
func (l restorer) abilityOf(field string, card table.Card, n int) *ability {
	abilities := l.g.card(card).abilities
	l.Require(len(abilities) > 0, field+".card", "it has no abilities")
	l.Range(field+".ability", n, 1, len(abilities))
	if l.Err() != nil {
		return nil
	}
	return &abilities[n-1]
}

func (l restorer) whereabouts(field string, o *origin, p AbilityPosition) {
	g, kind := l.g, l.g.card(o.card).kind
	switch {
	case p.Slot != 0:
		o.at = refOf(p.Seat, uint16(l.Range(field+".slot", int(p.Slot), 1, climaxSlot)))
		fits := kind == character && p.Slot != climaxSlot || kind == climax && p.Slot == climaxSlot
		l.Require(fits && (p.Gone || g.units[o.at].card == o.card), field+".slot", "%q is not in slot %d", p.Card, p.Slot)
		l.Require(p.Zone == "", field+".zone", "it is for a card that has no slot")
	case p.Zone != "":
		o.zone = l.zone(field+".zone", p.Zone)
		l.Require(!inPlay(pileOf(p.Seat, o.zone)), field+".slot", "is missing")
	case o.card != 0:
		o.zone = o.ability.usualZone()
	}
	l.Require(!p.Gone || p.Slot != 0, field+".gone", "the slot that it left is missing")
	l.Require(!o.ability.is(words.Encore) || p.Gone && kind == character, field, "an encore is for a character that is gone from its slot")
}

func (l restorer) zone(field string, name souls.Zone) table.Zone {
	var names []souls.Zone
	for _, z := range zones() {
		names = append(names, z.Zone)
	}
	return table.Zone(table.Word(l.Loader, field, name, names...))
}

// maxRemembered is the most cards that a position may give one ability's variables.
const maxRemembered = 10 * maxOwned

func (l restorer) variables(field string, vars effect.VarsID, p *Variables) {
	if p == nil || !l.Require(l.g.summary.printed && len(p.Cards) <= maxRemembered, field, "they are for a game whose cards have text, and hold at most %d cards", maxRemembered) {
		return
	}
	for _, listed := range p.Cards {
		l.g.effects.Bind(vars, effect.Var(listed.Variable), l.remembered(field+".cards", listed))
	}
	for _, register := range slices.Sorted(maps.Keys(p.Numbers)) {
		l.g.effects.Store(vars, effect.Register(register), l.Range(field+".numbers", p.Numbers[register], -table.MaxNumber, table.MaxNumber))
	}
}

func (l restorer) remembered(field string, p RememberedCard) (card effect.Ref) {
	switch {
	case p.At != souls.Place{}:
		if at, ok := l.Occupied(field+".at", p.At); ok {
			card = l.g.effects.RefAt(at)
		}
	case p.Card != "":
		card.Card = l.Card(field+".card", p.Card)
	}
	if p.Left == (souls.Place{}) {
		return card
	}
	left, exists := l.g.table.Spot(p.Left)
	l.Require(exists && inPlay(left) && left.Slot != 0, field+".left", "must be a slot in play")
	card.Past = &effect.Past{Left: left}
	for aspect, n := range [...]int{words.Power: p.Power, words.Soul: p.Soul, words.CardLevel: p.Level} {
		card.Past.Numbers[aspect] = l.Range(field, n, math.MinInt32, math.MaxInt32)
	}
	return card
}

func (l restorer) resolving(o origin, p TaskPosition) {
	g, a := l.g, o.ability
	l.Require(p.On == 0 && p.N == 0 && p.Revealed == 0, "resolving.do", "is missing")
	g.begin(o)
	if p.Progress != nil {
		l.Require(g.summary.printed && !p.Offered && p.Done == 0, "resolving.progress", `it is for a game whose cards have text, in place of "offered" and "done"`)
		l.progress(p.Progress)
		return
	}
	if !l.Require(!a.printed, "resolving.progress", "is missing") || !l.Require(len(a.starts) > 1, "resolving", "that ability does not resolve") {
		return
	}
	done := l.Range("resolving.done", p.Done, 0, len(a.starts)-1)
	l.Require(!p.Offered || a.optional() && done == 0, "resolving.offered", "the ability is not optional, or has begun")
	if !p.Offered {
		g.frame().Place = a.starts[done]
	}
}

func (l restorer) progress(p *Progress) {
	const field = "resolving.progress"
	f := l.g.frame()
	f.Place = int(l.Range(field+".step", p.Step, 0, f.Program.Len()))
	if p.You != 0 && l.Seat(field+".you", p.You) {
		f.You = p.You
	}
	f.Failed, f.Begun = p.Failed, p.Begun
	f.Done = l.Range(field+".done", p.Done, 0, table.MaxOwned)
	f.Left = l.Range(field+".left", p.Left, 0, table.MaxOwned)
	f.Agreed = l.Range(field+".agreed", p.Agreed, 0, int(f.Left))
}

func (l restorer) task(o origin, p TaskPosition) task {
	o.vars = 0
	k := task{
		origin: o, on: p.On,
		do:       doDamage + outcome(table.Word(l.Loader, "resolving.do", p.Do, outcomes()[doDamage:doClock+1]...)),
		revealed: uint16(l.Range("resolving.revealed", p.Revealed, 0, maxOwned)),
	}
	least, most := 1, maxOwned
	if k.do == doDamage {
		least, most = max(0, 1-int(k.revealed)), table.MaxNumber
	}
	k.left = l.Range("resolving.n", p.N, least, most)
	l.Seat("resolving.on", p.On)
	l.Require(k.revealed == 0 || k.do == doDamage, "resolving.revealed", "only damage reveals cards")
	l.Require(!p.Offered && p.Done == 0 && p.Progress == nil && p.Variables == nil, "resolving", `an outcome is not "offered" or "done"`)
	return k
}

func (l restorer) expiry(field string, p Expiry) effect.Expiry {
	l.Require(p.Turn == 0 || p.Turn >= int(l.g.table.Turn), field+".until", "that turn is over")
	return effect.Expiry{Turn: l.Range(field+".until", p.Turn, 0, table.MaxTurn+seats), Fight: p.Attack}
}

func (l restorer) lasting(listed []LastingPosition) {
	const field = "lasting"
	for _, p := range listed {
		lasting := effect.Lasting{
			On: seatSpot(p.On.Seat), Seat: p.Seat, Source: l.Card(field+".source", p.Source),
			N: l.Range(field+".n", p.N, -table.MaxNumber, table.MaxNumber), Until: l.expiry(field, p.Until),
		}
		if p.On != (souls.Place{Seat: p.On.Seat}) {
			lasting.On, _ = l.Occupied(field+".on", p.On)
			l.Require(lasting.On.Zone == stage, field+".on", "it is not on the stage")
		}
		a := l.abilityOf(field, lasting.Source, p.Ability)
		if !l.Seat(field+".seat", p.Seat) || !l.Seat(field+".on", p.On.Seat) || a == nil {
			return
		}
		changes := slices.Collect(a.changes)
		if !l.Require(1 <= p.Change && p.Change <= len(changes), field+".change", "the ability makes no such change") {
			return
		}
		lasting.Change = changes[p.Change-1]
		l.g.effects.Lasting = append(l.g.effects.Lasting, lasting)
	}
}

func (l restorer) uses(listed []UsePosition) {
	const field = "uses"
	for _, p := range listed {
		at, source := pileOf(p.At.Seat, hand), l.Card(field+".source", p.Source)
		if p.At != (souls.Place{Seat: p.At.Seat, Zone: ZoneHand}) {
			at, _ = l.Occupied(field+".at", p.At)
		}
		a := l.abilityOf(field, source, p.Ability)
		if !l.Seat(field+".at", p.At.Seat) || a == nil ||
			!l.Require((a.lent || !inPlay(at)) && l.g.usesOf(at, held{a, source}) == 0, field, `it is listed twice, or belongs in "this-turn"`) {
			return
		}
		l.g.uses.Add(held{a, source}.counted(at), l.Range(field+".times", p.Times, 1, maxUses))
	}
}

func (l restorer) delayed(listed []DelayedPosition) {
	for _, p := range listed {
		o, ok := l.origin("delayed", p.AbilityPosition)
		if ok && l.Require(o.ability.lent && len(o.ability.Triggers) > 0 && !o.ability.is(words.Encore), "delayed", "no effect sets that ability up") {
			s := effect.Scope{Seat: o.seat, Card: o.card, Source: o.source, Vars: o.vars}
			l.g.effects.Delayed = append(l.g.effects.Delayed, effect.Delayed{Ability: o.ability.Ability, Scope: s, Until: l.expiry("delayed", p.Until)})
		}
	}
}

// resolutionZones checks that each card there is accounted for by the work under way.
func (l restorer) resolutionZones() {
	g := l.g
	for seat := souls.Seat(1); seat <= seats; seat++ {
		field, cards := table.SeatField(seat, ZoneResolution), g.table.Cards(seat, resolution)
		want, revealed := g.resolvingCards(seat)
		// Text can flip cards over, and take the event or the trigger card away.
		if g.summary.printed && (g.isResolving() || g.attack.trigger != 0) && len(cards) >= revealed {
			continue
		}
		if !l.Require(len(cards) == len(want)+revealed, field, "must have the trigger card, the event that is resolving and the revealed damage, and no more") {
			return
		}
		for i, c := range cards {
			if i < len(want) {
				l.Require(c.Card == want[i], field, "card %d must be %q", i+1, g.table.ID(want[i]))
			} else {
				l.Require(g.card(c.Card).kind != climax || i == len(cards)-1, field, "damage reveals nothing after a climax")
			}
		}
	}
}

// resolvingCards returns what a seat's resolution zone should begin with, and how many revealed cards follow.
func (g *Game) resolvingCards(seat souls.Seat) (cards []table.Card, revealed int) {
	if g.triggerCardsOf(seat) > 0 {
		cards = append(cards, g.attack.trigger)
	}
	if o := &g.resolving; g.isResolving() && o.seat == seat && o.ability.is(words.EventText) {
		cards = append(cards, o.card)
	}
	for _, k := range g.tasks {
		if k.on == seat {
			revealed += int(k.revealed)
		}
	}
	return cards, revealed
}
