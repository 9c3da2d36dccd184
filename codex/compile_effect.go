package codex

import (
	"cmp"
	"slices"
	"strings"

	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/internal/text"
)

// maxDiscard is the most cards that one phrase discards: as many as a prompt lists.
const maxDiscard = 6

// An effectCompiler turns one draft into an ability.
type effectCompiler struct {
	set     *compiler
	faults  setup.Faults
	matcher matcher
	index   table.Card
	card    *Card // for a granted effect, any Soul
	draft   *draft
	ability *ability

	// The rest is what the words so far have set up for those that follow.
	hasSubject bool
	latest     *latest
	paid       ref             // the card that was sacrificed last
	looked     effect.Selector // the cards that were looked at, and have not been moved
	stored     table.Set[effect.Register]
	vars       effect.Var
	delayed    bool
}

// latest are the cards that a phrase has picked, made or found, which "it" then means.
type latest struct {
	selector
	away bool // in a pile
}

func (c *effectCompiler) compile() error {
	c.sortEvent()
	a, d, printed := c.ability, c.draft, c.draft.effect()
	printed.Reminders = nil // RuleReminders: they have no bearing on what the card does.
	a.kind, a.perTurn, a.perGame, a.script, c.vars = d.kind, int32(d.perTurn), int32(d.perGame), new(runner.Script), firstFreeVar
	for _, stage := range []func() error{c.shape, c.occasion, c.conditions, c.user, c.target, c.costs, c.outcomes, c.halfUsed, c.finish} {
		if err := stage(); err != nil {
			return err
		}
	}
	a.traits, a.text = a.findTraits(), c.set.shown(printed.String())
	if a.remembers && d.labels == ([partCount]mark{}) && printed.When == "" { // the plainer effects keep the text that views have always had
		a.text = strings.Replace(a.text, ": Effect: ", ": ", 1)
	}
	return nil
}

// sortEvent settles whether an unlabelled opening is a Timing event, which the form alone cannot tell.
func (c *effectCompiler) sortEvent() {
	d := c.draft
	when, does := d.parts[partWhen], d.parts[partEffect]
	switch end := does.firstStop(); {
	case d.labels[partEffect] != mark{}:
	case (d.kind != KindTiming || len(d.when) > 0) && c.isDelay(when):
		d.parts[partWhen], d.parts[partEffect] = nil, slices.Concat(when, tokens{{mark: does[0].mark, written: ",", word: ","}}, does)
	case d.kind == KindTiming && len(when)+len(d.when) == 0 && does.word(0) == "if" && does.index("would") < end && end+1 < len(does):
		d.parts[partWhen], d.parts[partEffect] = does[:end], does[end+1:]
	}
}

func (c *effectCompiler) isDelay(ts tokens) bool {
	_, found := longest(c.matcher, delayPhrases(), ts)
	return found.length > 0 || usual(ts.word(0)) == "when" && ts.word(len(ts)-1) == "turn"
}

// finish lays the script out, and hands it to the runner if that is to set it off.
func (c *effectCompiler) finish() (err error) {
	a, r := c.ability, c.set.rules
	if a.script.Program, err = effect.Compile(a.script.Steps); err != nil {
		return c.draft.fault(RuleVocabulary, "%v", err)
	}
	a.remembers = a.remembers || a.lent
	a.bound = a.bound || a.remembers
	if a.kind != KindTiming || !a.remembers {
		return nil
	}
	trigger := effect.Trigger{Event: effect.Event(a.on), Seat: a.whose}
	if a.on.aboutCard() {
		trigger.Card = &fitsInPlay{who: a.about}
	}
	if a.instead {
		trigger.While = &canReplace{ability: a}
	}
	if a.lent {
		a.script.Limit = cmp.Or(int(a.perTurn), r.config.Options.UseLimit)
	}
	a.script.Triggers, a.script.Instead = []effect.Trigger{trigger}, a.instead
	r.library.AddTriggered(c.index, a.script, a.lent)
	r.triggered[a.script], r.awaited[a.on] = a, true
	return nil
}

// shape refuses the parts that make no sense for the kind of effect or the type of card.
func (c *effectCompiler) shape() error {
	d, kind := c.draft, c.card.Type
	has := func(p part) bool { return len(d.parts[p]) > 0 }
	switch {
	case !kind.HasStats() && d.kind != KindActivated && d.kind != KindInstant:
		return d.fault(RuleUse, `an %s's effect is Activated or Instant; to answer an attack, write "Instant: Condition: an enemy Soul is attacking."`, kind.title())
	case has(partCaster) && kind != TypeEvent:
		return d.labels[partCaster].fault(RuleParts, "only an Event has a Caster")
	case has(partAmbusher) && kind != TypeAmbush:
		return d.labels[partAmbusher].fault(RuleParts, "only an Ambush has an Ambusher")
	case has(partWhen) && d.kind != KindTiming:
		return d.parts[partWhen][0].fault(RuleParts, "%s needs a label; only a Timing effect names an event", text.Quote(d.parts[partWhen].String()))
	case has(partWhen) && len(d.when) > 0:
		return d.parts[partWhen][0].fault(RuleTiming, "the keyword %s has an event already", d.keyword)
	case d.kind == KindStatic && (has(partTarget) || has(partCost) || d.perTurn+d.perGame > 0):
		return d.fault(RuleStatic, "a Static effect is never used, so it has no limit, Target or Cost")
	}
	return nil
}

func (c *effectCompiler) occasion() error {
	d := c.draft
	if d.kind != KindTiming {
		return nil
	}
	when := slices.Concat(d.when, d.parts[partWhen])
	if len(when) == 0 {
		return d.fault(RuleTiming, `a Timing effect names its event first, as in "Timing: when this Soul attacks. Effect: …"`)
	}
	for i := range d.when {
		when[i].mark = d.mark // the keyword's own words have no place in the card's text
	}
	if when[0].word == "if" {
		when[0].word = "when"
	}
	event, err := only(c.matcher, occasionPhrases(), when)
	if err != nil {
		return err
	}
	if c.card.Type == TypeArmament && event.means.on == onEntering && event.who.ref == refSelf {
		return event.fault(RuleTiming, `no Armament is there when its Soul is recruited; write "when this Soul is equipped"`)
	}
	if len(d.when) > 0 && len(event.who.on) > 0 && !slices.Contains(event.who.on, c.card.Type) {
		return d.fault(RuleTiming, `%s stands for %s, so it is not for a card of the type %s; write "Timing:" and an event, such as "when this Realm is invoked" or "when this Soul is equipped"`,
			d.keyword, text.Quote(d.when.String()), c.card.Type.title())
	}
	return c.await(&event)
}

// await makes the ability wait for an event.
func (c *effectCompiler) await(event *clause[occasion]) error {
	if event.who.number > one {
		return event.fault(RuleTiming, `an event happens to one card at a time, as in "when one of your Souls is captured"`)
	}
	a, means := c.ability, event.means
	if means.on.aboutCard() {
		about, err := c.describe(&event.who, means.not)
		if err != nil {
			return err
		}
		a.about, c.hasSubject, c.latest = about, true, nil
	}
	a.occasion = means
	a.remembers = a.remembers || means.instead || means.on >= indexedTraits || !means.on.aboutCard() && means.whose != effect.You
	if event.who.inAttack() {
		return c.needAttack(event.mark)
	}
	return nil
}

func (c *effectCompiler) conditions() error {
	if len(c.draft.parts[partCondition]) == 0 {
		return nil
	}
	list, err := clauses(c.matcher, conditionPhrases(), c.draft.parts[partCondition])
	if err != nil {
		return err
	}
	for i := range list {
		compiled, err := c.condition(&list[i])
		if err != nil {
			return err
		}
		c.ability.conditions = append(c.ability.conditions, compiled)
	}
	return nil
}

func (c *effectCompiler) user() error {
	ts := slices.Concat(c.draft.parts[partCaster], c.draft.parts[partAmbusher])
	if len(ts) == 0 {
		return nil
	}
	who, err := only(c.matcher, whoPhrases(), ts)
	if err != nil {
		return err
	}
	if who.who.number > one {
		return notOneCard(who.mark)
	}
	c.ability.user, err = c.describe(&who.who, of(enemy, realm))
	c.ability.hasUser = true
	if c.ability.user.not.Has(itself) {
		return ts[0].fault(RuleVocabulary, "the Soul that uses a card cannot be another than itself")
	}
	return err
}

func whoPhrases() []phrase[struct{}] { return []phrase[struct{}]{{form: "WHO"}} }

func notOneCard(at mark) error {
	return at.fault(RuleVocabulary, `this part describes one card, such as "an enemy Soul", or for a Target two; an Effect may act on "each enemy Soul" or "up to 3 enemy Souls"`)
}

func (c *effectCompiler) target() error {
	if len(c.draft.parts[partTarget]) == 0 {
		return nil
	}
	list, err := clauses(c.matcher, whoPhrases(), c.draft.parts[partTarget])
	for i := 0; i < len(list) && err == nil; i++ {
		_, err = c.aim(&list[i].who)
	}
	return err
}

// aim gives the ability a target, or two of a kind, and returns their name.
func (c *effectCompiler) aim(d *description) (ref, error) {
	a, at, two := c.ability, d.text[0], d.number == several && d.count == 2
	if d.number > one && !two {
		return 0, notOneCard(at.mark)
	}
	d.targeted = false
	who, err := c.describe(d, 0)
	switch {
	case err != nil:
		return 0, err
	case a.second != nil || a.aimed && two:
		return 0, at.fault(RuleTwoTargets, `an effect has at most two targets; an Effect may pick more, as in "up to 3 enemy Souls"`)
	case a.aimed:
		a.second = &who
		return refSecond, nil
	case two:
		a.aimed, a.target, a.second = true, who, &who
		return refTargets, nil
	}
	a.aimed, a.target = true, who
	return refTarget, nil
}

func (c *effectCompiler) costs() error {
	if len(c.draft.parts[partCost]) == 0 {
		return nil
	}
	err := c.part(partCost)
	c.ability.costs = len(c.ability.steps)
	if c.ability.aimed || c.hasSubject { // "it" goes back to meaning that card
		c.latest = nil
	}
	return err
}

func (c *effectCompiler) outcomes() error { return c.part(partEffect) }

func (c *effectCompiler) part(which part) error {
	p := parser{effectCompiler: c, rest: c.draft.parts[which], inCost: which == partCost}
	steps, err := p.list(wholePart)
	c.ability.script.Steps = append(c.ability.script.Steps, steps...)
	return err
}
