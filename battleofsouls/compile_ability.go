package battleofsouls

import (
	"cmp"
	"slices"
	"strings"

	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/table"
)

const (
	maxUses     = 100 // of one ability in a turn
	maxDiscards = 5   // in one cost
	// lentAbility is the number of an ability that a card was granted, or set up for later.
	lentAbility = setup.MaxList + 1
)

type ability struct {
	// when is what sets it off. One that is watched is set off by the runner, and any other from the index of the field.
	when        trigger
	watched     bool
	response    bool
	pile        table.Zone // it is activated from, if that is the hand or the discard pile
	number      uint8
	limit       int32
	conditions  table.Set[condition]
	conditional bool // it has conditions, needs or a while
	needs       *filter
	while       effect.Condition
	target      *filter
	second      *filter

	sp, kills int32
	counter   string
	counters  int32
	tributes  []filter
	discards  int
	// namesTribute is set if its effects need to know what was tributed.
	namesTribute bool

	script *runner.Script
	// plain is set if each of its effects is one step that needs no variables.
	plain bool
	// sentences are its part of the card's text.
	sentences string
}

// picks returns how many cards must be picked to pay for the ability.
func (a *ability) picks() int { return len(a.tributes) + a.discards }

// answers reports whether the ability is only ever used in response to an opponent's link.
func (a *ability) answers() bool { return a.when == byChoice && a.conditions.Has(opponentActivated) }

func (c *compiler) play(f setup.Faults, printed Ability, of *card) ability {
	f.Require(printed.When == "" && !printed.Response && printed.Limit == 0, "", "a play has no trigger, response or limit")
	f.Require(printed.Zone == "", "zone", `it is for one of the card's "abilities"`)
	f.Require(printed.Cost.Counter == "", "cost.counter", "only an ability of a card on the field can spend counters")
	f.Require(len(printed.Effects) > 0 || !of.oneUse, "effects", "there are none")
	f.Require(printed.Cost.Kills == 0, "cost.kills", "only an ability of a card on the field can spend kill counters")
	saysBearer := of.targetsBearer() && printed.Target != nil
	if of.targetsBearer() {
		printed.Target = cmp.Or(printed.Target, &Filter{})
		f.Require(printed.Target.zone() == ZoneFighters, "target", "the bearer is a fighter")
	}
	d := c.dialect(of, &printed)
	d.isPlay = true
	a := d.compile(f)
	if of.targetsBearer() && printed.Target.side() == eitherSide {
		a.target.side = own
	}
	if saysBearer {
		a.sentences = joinSentences(equipSentence(a.target), a.sentences)
	}
	f.Require(of.kind != battlefieldCard || a.target == nil || a.target.zone != battlefield, "target", "the Battlefield in play is destroyed anyway")
	f.Require(of.kind != battlefieldCard || !d.needsAttack, "", "a Battlefield is played in a Main phase, when there is no attack")
	return *a
}

// lasting compiles an ability that a card has while it lies face up.
func (d *dialect) lasting(f setup.Faults) *ability {
	if printed := d.printed; !slices.Contains(triggers(), printed.When) { // what else is wrong depends on the trigger
		setup.OneOf(f, "when", printed.When, triggers()...)
		return d.ability
	}
	a, printed := d.compile(f), d.printed
	f.Require(!a.inPile() || a.when == byChoice && a.kills+a.counters == 0, "zone", "an ability that is used from a pile has no trigger, and spends no counters")
	f.Require(len(printed.Effects) > 0, "effects", "there are none")
	f.Require(a.when == byChoice || !a.response && printed.Cost == Cost{}, "when", `a triggered ability has no cost, and is not a response; an effect may say "may" and "pay"`)
	f.Require(a.when != onDeployed || !d.card.hasBearer() || printed.Of != nil || printed.Whose != "", "when", "a bearer is on the field already")
	f.Require(a.kills == 0 || d.card.hasFighter(), "cost.kills", `a Battlefield has no kill counters, nor has a Tactic; name a "counter" instead`)
	f.Require(a.response || a.when.aboutFighter() || a.when == onDamaged || a.when == onLeaves || !d.needsAttack, "", `it needs an attack, so it must be a "response" or wait for a fighter`)
	if !d.saysWhenever {
		a.sentences = joinSentences(a.sentences, printed.limitSentence(kinds()[d.card.kind], d.usesATurn))
	}
	return a
}

// uses returns how often in a turn an ability works on a type of card, given the usual number.
func (a *Ability) uses(on Type, usual int) int {
	if a.deploysFreely(on) {
		usual = maxUses
	}
	return cmp.Or(a.Limit, usual)
}

// deploysFreely reports whether the ability is one that the rules do not hold to once a
// turn, since it special-deploys. A Battlefield's paid effect has a rule of its own.
func (a *Ability) deploysFreely(on Type) bool {
	return (on != TypeBattlefield || a.When != "") && slices.ContainsFunc(a.Effects, func(e Effect) bool { return e.Do == DoDeploy })
}

func (d *dialect) compile(f setup.Faults) *ability {
	a, printed := d.ability, d.printed
	a.when, a.response = trigger(setup.OneOf(f, "when", printed.When, triggers()...)), printed.Response
	a.pile = [...]table.Zone{fighters, hand, discard}[setup.OneOf(f, "zone", printed.Zone, "", ZoneHand, ZoneDiscard)]
	a.limit = f.Range("limit", printed.uses(kinds()[d.card.kind], d.usesATurn), 1, maxUses)
	a.conditions = setup.SetOf[condition](f, "if", printed.If, conditions())
	f.Require(!a.conditions.Has(attacked) || !a.conditions.Has(attacking), "if", "nobody is both attacked and attacking")
	d.needsAttack = a.conditions.Has(attacked) || a.conditions.Has(attacking)
	a.needs = d.filter(f.InField("needs"), printed.Needs, fighters, support, battlefield)
	a.target = d.filter(f.InField("target"), printed.Target, fighters, support, battlefield)
	a.second = d.filter(f.InField("second-target"), printed.SecondTarget, fighters, support, battlefield)
	f.Require(a.second == nil || a.target != nil && a.when == byChoice && printed.Cost.Tribute == nil,
		"second-target", `is for an ability with a "target", and with no trigger or tribute; an effect can "pick" instead`)
	d.cost(f)
	timing := d.timing(f)
	d.speech.Script(f, a.script, printed.Effects)
	a.plain = !d.speech.Remembers && !a.inPile()
	a.watched = a.when != byChoice && (!a.plain || d.card.strays || a.when > onEnd || printed.Watch != Watch{})
	a.conditional = a.conditions != 0 || a.needs != nil || a.while != nil
	a.script.Limit = int(a.limit)
	a.sentences = d.sentence(timing)
	return a
}

func (d *dialect) cost(f setup.Faults) {
	a, cost := d.ability, d.printed.Cost
	a.sp = f.Range("cost.sp", cost.SP, 0, table.MaxNumber)
	a.kills = f.Range("cost.kills", cost.Kills, 0, table.MaxNumber)
	a.discards = int(f.Range("cost.discard", cost.Discard, 0, maxDiscards))
	if cost.Counter != "" || cost.N != 0 {
		a.counter, a.counters = d.lexicon.Counter(f.InField("cost.counter"), cost.Counter, false).Name, f.Range("cost.n", cmp.Or(cost.N, 1), 1, table.MaxNumber)
	}
	if tribute := d.filter(f.InField("cost.tribute"), cost.Tribute, fighters); tribute != nil {
		f.Require(tribute.side != opposing, "cost.tribute.side", "a tribute is one of your own fighters")
		tribute.side = own
		a.tributes = []filter{*tribute}
	}
}

// timing compiles when an ability is used or set off, and returns the words for that.
func (d *dialect) timing(f setup.Faults) string {
	a, w := d.ability, d.printed.Watch
	if a.when == byChoice {
		f.Require(w == Watch{While: w.While}, "when", `is missing; "of", "whose" and "instead" need it`)
		var condition string
		a.while, condition = d.speech.While(f.InField("while"), w.While)
		return d.usedWhen(condition)
	}
	subject := ""
	switch {
	case a.when == onLeaves:
		subject = string(ToThis)
	case a.when.aboutFighter() && d.card.hasFighter():
		subject = string(ToSelf)
	}
	words := d.speech.Watch(f, a.script, string(d.printed.When), subject, w)
	for i := range a.script.Triggers {
		t := &a.script.Triggers[i]
		t.While = effect.And{t.While, &fact{termsOf: a}}
	}
	if d.printed.Limit == maxUses && strings.Contains(words, "when ") {
		words, d.saysWhenever = strings.Replace(words, "when ", "whenever ", 1), true
	}
	return words
}
