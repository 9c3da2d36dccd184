package combat

import (
	"cmp"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/table"
)

func (l restorer) attack(p *AttackPosition) {
	g, a := l.g, &l.g.attack
	if p == nil || !l.Require(g.phase == attackPhase, "attack", "the phase must be %q", PhaseAttack) {
		return
	}
	a.style = frontal + verb(table.Word(l.Loader, "attack.style", p.Style, VerbFrontal, VerbSide, VerbDirect))
	a.step = triggerStep + step(table.Word(l.Loader, "attack.next", cmp.Or(p.Next, "trigger"), stepNames()...))
	a.lane = uint16(l.Range("attack.slot", int(p.Slot), 1, frontSlots))
	a.soul = l.Range("attack.soul", *cmp.Or(p.Soul, new(0)), -maxLevel, 1+maxIcons)
	from := refOf(g.table.Active, a.lane)
	if !p.AttackerGone && l.Require(g.occupied().has(from), "attack.slot", "no character is there") {
		a.attacker = from
	}
	if !p.DefenderGone && a.style != direct && l.Require(g.occupied().has(from.facing()), "attack.style", "no character faces the attacker") {
		a.defender = from.facing()
	}
	l.Require(!p.DefenderGone || a.style != direct, "attack.defender-gone", "a direct attack has no defender")
	l.Require(a.soul == 0 || !p.AttackerGone && !g.options().Tournament, "attack.soul", "the attacker is gone, or has its soul for the turn")
	l.Require(a.style != direct || p.Next != "" || p.Soul != nil || !g.occupied().has(from.facing()), "attack.style", "a character faces the attacker")
	if l.Err() == nil && p.Soul == nil && p.Next == "" && a.attacker != 0 && !p.DefenderGone {
		g.table.SetPose(from.onStage(), table.Rested, RuleDeclare)
		g.addAttackSoul(g.styleSoul(a.attacker, a.style))
	}
	l.trigger(p)
}

func (l restorer) trigger(p *AttackPosition) {
	g, a := l.g, &l.g.attack
	revealed := a.step == iconStep || a.step == backupStep && !g.options().Tournament
	if l.Require(revealed == (p.Trigger != ""), "attack.trigger", "must be given just while the trigger card waits to be stocked") && revealed {
		a.trigger = l.Card("attack.trigger", p.Trigger)
	}
	// Of two icons alike, the first resolves first, so the last is the one left.
	left := slices.Clone(p.Icons)
	for i, icon := range slices.Backward(g.card(a.trigger).icons) {
		if j := slices.Index(left, icon.icon()); j >= 0 {
			left = slices.Delete(left, j, j+1)
			a.icons.Add(uint8(i))
		}
	}
	l.Require(len(left) == 0, "attack.icons", "the trigger card does not have them all, soul aside")
}

func (l restorer) work(p *Position) {
	g := l.g
	g.steps = l.Range("steps", p.Steps, 0, table.StepBudget+1)
	for _, listed := range p.Waiting {
		o, ok := l.origin("waiting", listed)
		if ok && l.Require(o.at != 0 && (o.ability >= byShotDamage && o.ability < 0 || o.ability > 0 && g.abilityOf(o).kind == automatic),
			"waiting", "only an automatic ability, an encore or a shot waits, and each has a slot") {
			g.waiting = append(g.waiting, o)
		}
	}
	for i, listed := range p.Resolving {
		o, ok := l.origin("resolving", listed.AbilityPosition)
		switch {
		case !ok:
		case listed.Do == "":
			l.Require(i == 0, "resolving", "one ability resolves at a time, and is listed first")
			g.tasks = append(g.tasks, l.ability(o, listed))
		default:
			l.Require(listed.Revealed == 0 || i == len(p.Resolving)-1, "resolving.revealed", "only the damage under way has revealed cards")
			g.tasks = append(g.tasks, l.outcome(o, listed))
		}
	}
}

// origin reads an ability, or records a fault and returns false.
func (l restorer) origin(field string, p AbilityPosition) (origin, bool) {
	g := l.g
	if l.Err() != nil || !l.Seat(field+".seat", p.Seat) {
		return origin{}, false
	}
	o := origin{seat: p.Seat, gone: p.Gone}
	if p.Card != "" || p.Rule == "" {
		o.card = l.Card(field+".card", p.Card)
	}
	c := g.card(o.card)
	if p.Rule == "" {
		l.Require(len(c.abilities) > 0, field+".card", "it has no abilities")
		o.ability = abilityNumber(l.Range(field+".ability", p.Ability, 1, len(c.abilities)))
	} else {
		o.ability = -abilityNumber(slices.IndexFunc(g.rules.builtins[:], func(a ability) bool { return a.rule == p.Rule }))
		l.Require(o.ability < 0 && p.Ability == 0, field+".rule", "%.80q gives no ability, or the card's own is named too", p.Rule)
		l.Require(o.card != 0 || o.ability <= byMulligan, field+".card", "is missing")
	}
	if p.Slot != 0 {
		o.at = refOf(p.Seat, uint16(l.Range(field+".slot", int(p.Slot), 1, climaxSlot)))
		fits := c.kind == character && p.Slot != climaxSlot || c.kind == climax && p.Slot == climaxSlot
		l.Require(fits && (p.Gone || g.units[o.at].card == o.card), field+".slot", "%q is not in slot %d", p.Card, p.Slot)
	}
	l.Require(!p.Gone || p.Slot != 0, field+".gone", "the slot that it left is missing")
	l.Require(o.ability != byEncore || p.Gone && c.kind == character, field, "an encore is for a character that is gone from its slot")
	return o, l.Err() == nil
}

func (l restorer) ability(o origin, p TaskPosition) task {
	a := l.g.abilityOf(o)
	k := task{origin: o, offered: p.Offered, next: uint8(l.Range("resolving.done", p.Done, 0, len(a.effects)))}
	l.Require(len(a.effects) > 0 && (o.ability < 0 || !a.kind.lasts()), "resolving", "that ability does not resolve")
	l.Require(!k.offered || a.optional && k.next == 0, "resolving.offered", "the ability is not optional, or has begun")
	l.Require(p.On == 0 && p.N == 0 && p.Revealed == 0, "resolving.do", "is missing")
	return k
}

func (l restorer) outcome(o origin, p TaskPosition) task {
	k := task{
		origin: o, on: p.On,
		do:       doDamage + outcome(table.Word(l.Loader, "resolving.do", p.Do, outcomes()[doDamage:doClock+1]...)),
		revealed: uint16(l.Range("resolving.revealed", p.Revealed, 0, maxOwned)),
	}
	least, most := 1, maxOwned
	if k.do == doDamage {
		least, most = max(0, 1-int(k.revealed)), setup.MaxStat
	}
	k.left = l.Range("resolving.n", p.N, least, most)
	l.Seat("resolving.on", p.On)
	l.Require(k.revealed == 0 || k.do == doDamage, "resolving.revealed", "only damage reveals cards")
	l.Require(!p.Offered && p.Done == 0, "resolving", `an outcome is not "offered" or "done"`)
	return k
}

// resolutionZones checks that each card there is accounted for by the work under way.
func (l restorer) resolutionZones() {
	g := l.g
	for seat := souls.Seat(1); seat <= seats; seat++ {
		field, cards := table.SeatField(seat, ZoneResolution), g.table.Cards(seat, resolution)
		want, revealed := g.resolvingCards(seat)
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
	a := &g.attack
	if i := slices.Index(g.card(a.trigger).icons, byTreasure); a.trigger != 0 && seat == g.table.Active && (i < 0 || a.icons.Has(uint8(i))) {
		cards = append(cards, a.trigger)
	}
	for _, k := range g.tasks {
		switch {
		case k.on == seat:
			revealed += int(k.revealed)
		case k.on == 0 && k.seat == seat && g.abilityOf(k.origin).kind == eventText:
			cards = append(cards, k.card)
		}
	}
	return cards, revealed
}
