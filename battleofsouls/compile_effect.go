package battleofsouls

import (
	"cmp"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/internal/text"
)

type effect struct {
	do          outcome
	to          target
	n, atk, def int32
	of          *filter
	call        Func
}

func (o Outcome) compiled() outcome { return outcome(slices.Index(outcomes(), o)) }

// target returns whom an effect of an ability acts on, with the default filled in.
func (e Effect) target(of *Ability) Target {
	switch {
	case e.To != "" || e.Of != nil:
		return e.To
	case e.Do == DoDamage:
		return ToOpponents
	case e.Do == DoDraw:
		return ToYou
	case !e.Do.compiled().onCard():
		return ""
	case of.Target != nil:
		return ToTarget
	}
	return ToSelf
}

// effect compiles one effect of ability a. One that picks an opponent gives a that target.
func (c compiler) effect(f setup.Faults, printed Effect, a *ability, of *card) effect {
	e := effect{do: outcome(setup.OneOf(f, "do", printed.Do, outcomes()...)), to: target(setup.OneOf(f, "to", printed.To, targets()...))}
	if outcomes()[e.do] != printed.Do {
		return e
	}
	f.Require(printed.ATK == 0 && printed.DEF == 0 || e.do == boostStats, "", "only %q has ATK and DEF", DoBoost)
	f.Require(printed.Func+printed.Text == "" || e.do == callFunc, "func", "only %q has a func and a text", DoFunc)
	e.n = amount(f, e.do, printed.N)
	e.of = c.scope(f.InField("of"), e.do, printed.Of)
	switch e.do {
	case boostStats:
		e.atk, e.def = statChange(f, printed.ATK, printed.DEF)
	case negate:
		f.Require(a.when == byChoice && a.conditions.Has(opponentActivated), "do", "needs an activated ability with the condition %q", IfOpponentActivated)
	case callFunc:
		e.call = c.funcs.Bind(f, "func", printed.Func)
		f.FuncText(printed.Text)
	}
	if e.to == toOpponent && a.target == nil {
		a.target = &filter{side: opposing, seats: true}
	}
	checkTarget(f.InField("to"), &e, a, of)
	return e
}

func amount(f setup.Faults, do outcome, n int) int32 {
	switch do {
	case damage:
		return f.Range("n", n, 1, table.MaxNumber)
	case draw:
		return f.Range("n", n, 1, setup.MaxDeck)
	case fetch, specialDeploy:
		return f.Range("n", cmp.Or(n, 1), 1, setup.MaxDeck)
	case addKills:
		f.Require(n != 0, "n", "is missing")
	case callFunc:
	default:
		f.Require(n == 0, "n", "%q takes no number", outcomes()[do])
	}
	return f.Range("n", n, -table.MaxNumber, table.MaxNumber)
}

// scope compiles an effect's filter, which may look only where the outcome works.
func (c compiler) scope(f setup.Faults, do outcome, printed *Filter) *filter {
	switch {
	case do.picks() && !f.Require(printed != nil && printed.Zone != "", "", "must name the zone to pick from"):
	case do == fetch:
		return c.filter(f, printed, deck, discard)
	case do == specialDeploy:
		of := c.filter(f, printed, deck, hand, discard)
		f.Require(of.kind <= fighterCard, "type", "only a fighter is deployed")
		of.kind = fighterCard
		return of
	case do.onFighter():
		return c.filter(f, printed, fighters)
	case do.onCard():
		return c.filter(f, printed, fighters, support, battlefield)
	default:
		f.Require(printed == nil, "", "%q takes none", outcomes()[do])
	}
	return nil
}

func checkTarget(f setup.Faults, e *effect, a *ability, of *card) {
	switch {
	case e.to == toEach:
	case !f.Require(e.of == nil && (e.do.onSeat() || e.do.onCard()), "", "must be left out here"):
	case !f.Require(e.do.onSeat() || e.to < toYou, "", "%q acts on a card, not a seat", outcomes()[e.do]):
	case e.to == toOpponent:
		f.Require(a.target.seats, "", "an ability has one target: a card or an opponent")
	case e.to == toTarget:
		_ = f.Require(a.target != nil && !a.target.seats, "", "the ability has no card as its target") &&
			f.Require(a.target.zone == fighters || !e.do.onFighter(), "", "%q needs a fighter as the target", outcomes()[e.do])
	case e.to == toSelf:
		hasSelf := of.hasFighter() || a.when.aboutFighter()
		f.Require(hasSelf && a.when != onDestroyed, "", "there is no fighter for %q to mean; say whom the effect is for", ToSelf)
	}
}

func (f *Filter) zone() souls.Zone { return cmp.Or(f.Zone, ZoneFighters) }

// filter compiles a filter that may look in any of the given zones. Nil stays nil.
func (c compiler) filter(f setup.Faults, printed *Filter, allowed ...table.Zone) *filter {
	if printed == nil {
		return nil
	}
	names := make([]souls.Zone, len(allowed))
	for i, z := range allowed {
		names[i] = zones()[z].Zone
	}
	compiled := &filter{
		zone:  allowed[setup.OneOf(f, "zone", printed.zone(), names...)],
		side:  side(setup.OneOf(f, "side", printed.Side, sides()...)),
		kind:  kind(setup.OneOf(f, "type", printed.Type, kinds()...)),
		rank:  rank(setup.OneOf(f, "rank", printed.Rank, ranks()...)),
		sect:  c.sects[printed.Sect],
		kills: f.Range("kills", printed.Kills, 0, table.MaxNumber),
	}
	if printed.MaxATK != nil {
		compiled.atkBelow = f.Range("max-atk", *printed.MaxATK, 0, table.MaxNumber) + 1
	}
	if printed.Resting != nil {
		compiled.resting, compiled.ready = *printed.Resting, !*printed.Resting
	}
	f.Require(printed.Sect == "" || compiled.sect != 0, "sect", "no card is of the sect %s", text.Quote(printed.Sect))
	if printed.Card != "" && !f.Full() {
		var err error
		compiled.card, err = c.catalog.Lookup(printed.Card)
		f.InField("card").Add(err)
	}
	compiled.check(f)
	if !onField(compiled.zone) {
		compiled.side = own
	}
	if compiled.atkBelow != 0 {
		compiled.kind = fighterCard
	}
	return compiled
}

// check refuses a filter that asks what its zone cannot answer.
func (of *filter) check(f setup.Faults) {
	ofFighters := of.rank != anyRank || of.atkBelow != 0
	f.Require(of.zone != support || *of == filter{zone: support, side: of.side}, "", "a card in the support zone may be face down, so only its side can be asked")
	f.Require(of.zone == fighters || of.kills == 0 && !of.resting && !of.ready, "", "only a fighter on the field has kill counters or rests")
	f.Require(onField(of.zone) || of.side == eitherSide, "side", "a pile is always your own")
	f.Require(!onField(of.zone) || of.kind == anyKind, "type", "on the field, the zone says the type")
	f.Require(!ofFighters || of.kind <= fighterCard && of.zone != battlefield, "", "only a fighter has a rank or ATK")
}
