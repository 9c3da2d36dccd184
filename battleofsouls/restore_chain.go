package battleofsouls

import (
	"fmt"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/internal/text"
)

// pending restores the attack, the chain and the open window.
func (l restorer) pending(p *Position) {
	g, t := l.g, &l.g.table
	g.window = l.Priority("asking", p.Asking)
	g.arrival = l.spot("arrival", p.Arrival)
	if g.arrival.Slot != 0 {
		l.Require(g.arrival.Zone == fighters, "arrival", "must be a fighter")
	}
	if p.Attack != nil {
		l.attack(p.Attack)
	}
	for i := 0; i < len(p.Chain) && l.Err() == nil; i++ {
		g.chain = append(g.chain, l.link(fmt.Sprintf("chain[%d]", i), &p.Chain[i]))
	}
	if p.Resolving != nil {
		l.resolving(p.Resolving)
	}
	if l.Err() == nil && g.attack.pending() && !t.Over() && len(p.Asking)+len(p.Chain) == 0 && p.Resolving == nil {
		g.openWindow(t.Active + 1)
	}
	idle := g.pending == pending{} && len(g.chain) == 0
	l.Require(idle && p.Paying == nil || !t.Over(), "result", "nothing is pending once the game is over")
	loanEnded := g.phase == drawPhase && g.rules.awaited.Has(onLeaves) // and a card left with the last turn
	l.Require(idle || g.begun || loanEnded || main1 <= g.phase && g.phase <= main2, "begun", "must be set if anything is pending in this phase")
	l.Require(g.phase != mulliganPhase || g.pending == pending{window: g.window} && len(g.chain) == 0, "phase", "no card is used during the mulligans")
	if l.Err() == nil && !t.Over() {
		l.playedOnce()
	}
}

// spot reads a place that is nowhere, a seat, or a card on the field.
func (l restorer) spot(field string, p souls.Place) table.Spot {
	at, exists := l.g.spotOf(p)
	if !l.Require(exists && (at.Slot == 0 || l.g.table.At(at).Card != 0), field, "%s is not a seat, or a card on the field", text.Quote(p.String())) {
		return nowhere()
	}
	return at
}

func fighterOrSeat(at table.Spot) bool { return at.Slot == 0 || at.Zone == fighters }

func (l restorer) attack(p *AttackPosition) {
	g := l.g
	a := attack{attacker: l.spot("attack.from", p.From), target: l.spot("attack.to", p.To), settled: p.Settled, again: p.Again}
	l.Require(g.phase == battlePhase, "phase", "must be %q during an attack", PhaseBattle)
	l.Require(a.attacker.Seat == g.table.Active && fighterOrSeat(a.attacker) && (a.settled || a.attacker.Slot != 0),
		"attack.from", "must be a fighter of the seat whose turn it is")
	l.Require(a.target.Seat != 0 && a.target.Seat != g.table.Active && fighterOrSeat(a.target) && (a.settled || g.table.In(a.target.Seat)),
		"attack.to", "must be an opponent, or one of its fighters")
	g.attack = a
	if l.Err() == nil && a.attacker.Slot != 0 {
		g.fighter(a.attacker).declared = true
	}
}

func (l restorer) link(field string, p *LinkPosition) link {
	g := l.g
	k := link{
		source: table.Source{Card: l.Card(field+".card", p.Card), Spot: l.spot(field+".from", p.From)},
		self:   l.spot(field+".self", p.Self), target: l.spot(field+".target", p.Target), negated: p.Negated,
		deployed: l.spot(field+".deployed", p.Deployed), second: l.spot(field+".second", p.Second),
	}
	l.Require(fighterOrSeat(k.deployed), field+".deployed", "must be a fighter")
	at := k.source.Spot
	k.does = l.ability(field, &g.rules.cards[k.source.Card], p)
	if l.Err() != nil {
		return link{}
	}
	if k.does.script.Remembers {
		k.vars = l.effects().Memory(field+".memory", p.Memory)
	}
	l.Require(k.second == nowhere() || k.does.second != nil, field+".second", "the ability has no second target")
	l.Require(at.Seat != 0 && (at.Slot == 0 || g.source(at) == k.source && g.table.At(at).Pose != table.FaceDown),
		field+".from", "must be where %q lies face up, or else its seat", p.Card)
	if k.self == nowhere() {
		k.self = g.fighterOf(at)
	}
	l.Require(k.self == nowhere() || (k.self.Seat == at.Seat || g.rules.strays) && fighterOrSeat(k.self), field+".self", "must be one of the same seat's fighters")
	l.Require(k.does.couldHave(k.target, at.Seat), field+".target", "is not one that the ability could have")
	return k
}

// ability returns a link's ability, unless there is a fault.
func (l restorer) ability(field string, c *card, p *LinkPosition) *ability {
	if p.Lent != nil {
		a := l.g.rules.triggered[l.effects().Script(field+".lent", *p.Lent)]
		l.Require(a != nil && a.number == lentAbility && p.Ability == 0, field+".lent", "it is not granted or set up for later, or the card's own ability is named too")
		return a
	}
	if !l.Require(0 <= p.Ability && p.Ability < len(c.abilities) && (p.Ability > 0 || c.kind != fighterCard), field+".ability", "%q has no ability %d", p.Card, p.Ability) {
		return nil
	}
	return &c.abilities[p.Ability]
}

// couldHave reports whether a link of this ability might have a target, now that
// the target may have changed, changed sides or left the field.
func (a *ability) couldHave(target table.Spot, seat souls.Seat) bool {
	switch {
	case target == nowhere():
		return a.target == nil || a.when != byChoice
	case a.target == nil:
		return false
	}
	return (a.target.takesSide(seat, target.Seat) || !a.plain) && (target.Slot == 0 || target.Zone == a.target.zone)
}

func (l restorer) resolving(p *ResolvingPosition) {
	g := l.g
	k := l.link("resolving", &p.LinkPosition)
	if l.Err() != nil {
		return
	}
	l.Require(g.window.Holder == 0, "asking", "nobody responds while the chain resolves")
	g.steps, g.resolved = l.Steps("resolving.steps", p.Steps), true
	g.resolving = resolution{link: k, below: l.Range("resolving.below", p.Below, 0, len(g.chain))}
	if p.Done == 0 && !p.Picking && p.Picked == 0 {
		l.effects().Resume("resolving.progress", k.does.script, k.scope(), p.Progress)
		return
	}
	l.Require(k.does.plain && p.Progress == souls.Progress{}, "resolving.progress", `this ability has it in place of "done", "picking" and "picked"`)
	l.effects().ResumePlain("resolving", k.does.script, k.scope(), p.Done, p.Picking, p.Picked)
}

// playedOnce requires each card to be played by one link at most, and each
// face-up one-use card by exactly one.
func (l restorer) playedOnce() {
	g, played := l.g, map[table.Spot]bool{}
	for _, k := range append(slices.Clip(g.chain), g.resolving.link) {
		if at := k.source.Spot; at.Slot != 0 && k.does.number == 0 {
			l.Require(!played[at], "chain", "the card at %v is played twice", g.place(at))
			played[at] = true
		}
	}
	for _, at := range g.matches(nil, &filter{zone: support}, 0, nowhere()) {
		stays := !g.cardAt(at).oneUse && (!g.cardAt(at).bears || g.fighterOf(at) != nowhere())
		l.Require(played[at] || stays || g.table.At(at).Pose == table.FaceDown,
			table.SeatField(at.Seat, ZoneSupport), "the card in slot %d is face up with one use or no bearer, but is not on the chain", at.Slot)
	}
}

// paying takes an action and its picks again, stopping short of the last.
func (l restorer) paying(p *PayingPosition) {
	g := l.g
	l.Fail("paying.action", g.Check(p.Action))
	if l.Err() != nil || !l.Require(slices.Contains([]souls.Verb{VerbDeploy, VerbPlay, VerbFlip, VerbActivate}, p.Action.Verb), "paying.action", "has no cost") {
		return
	}
	id, _ := g.moves.Find(&p.Action)
	g.beginPayment(g.moves.Move(id))
	if g.paidAbility().second != nil && p.Second == (souls.Place{}) {
		l.Require(len(p.Picks) == 0, "paying.second", "is picked before the cost")
		g.advance()
		return
	}
	g.payment.second = l.spot("paying.second", p.Second)
	l.Require(g.payment.second == nowhere() || g.paidAbility().second != nil && slices.Contains(g.seconds(), g.payment.second), "paying.second", "is not one that the ability could have")
	if l.Err() != nil || !l.Require(len(p.Picks) < g.paidAbility().picks(), "paying.picks", "there is none left to make") {
		return
	}
	for _, pick := range p.Picks {
		payable := g.payable(nil)
		i := slices.IndexFunc(payable, func(at table.Spot) bool { return g.pickOf(g.source(at)) == pick })
		if !l.Require(i >= 0, "paying.picks", "%s cannot pay for the action", text.Quote(pick.Card)) {
			return
		}
		g.payment.add(g.source(payable[i]))
	}
	if l.Require(len(g.payable(nil)) > 1, "paying.picks", "the next pick is no choice, so it must be listed too") {
		g.advance()
	}
}
