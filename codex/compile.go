package codex

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/internal/text"
)

// A card is a printed card, ready to run.
type card struct {
	id       souls.CardID
	kind     Type
	verb     souls.Verb // that plays it from the hand
	zone     table.Zone // that it is played to, which tells its type faster than kind does
	pace     pace
	namesake table.Card // the first card with its name
	rank     int
	stats    Stats
	traits   traits
	// slots are the posts of the kind that it goes to, and fits those of enough rank.
	slots, fits posts
	abilities   []ability
}

func (c *card) isEvent() bool { return c.zone == chained }

// passing reports whether it is an Event or an Ambush, which lies on the chain once used.
func (c *card) passing() bool { return c.zone == chained || c.zone == ambushes }

// A pace is how freely a card is played from the hand. Each may be played whenever
// those before it may.
type pace uint8

const (
	needsRecruit pace = iota
	needsMain
	mayRespond
)

// An ability is an effect, ready to run.
type ability struct {
	kind             Kind
	perTurn, perGame int32
	on               trait    // the event of a Timing effect
	about            selector // and whom it must happen to
	conditions       []condition
	needsAttack      bool
	hasUser          bool
	personal         bool     // whether it qualifies may depend on more about its user than that it fits
	user             selector // the Caster or Ambusher
	aimed            bool
	target           selector
	steps            []step // the costs, and then what happens
	costs            int
	marks            traits // that it gives its card
	text             string
}

// A step is one phrase of a cost or an effect.
type step struct {
	do      outcome
	lasts   Duration
	who     selector
	n       int32
	changes Stats
	call    Func
}

// A compiler turns a config's cards into ones that run.
type compiler struct {
	field     *field
	heads     headings
	funcs     *setup.Binder[Func]
	funcNames map[string]string // by their lower case
	namesakes map[string]table.Card

	alreadyRead map[Card][]ability // by the ruleset that this one is made from
}

func newCompiler(f setup.Faults, config *Config, field *field) *compiler {
	c := &compiler{
		field: field, heads: newHeadings(f.InFile(setup.CardSetFile), config.Keywords),
		funcs:     setup.NewBinder(config.Funcs),
		funcNames: map[string]string{}, namesakes: map[string]table.Card{},
	}
	for _, name := range slices.Sorted(maps.Keys(config.Funcs)) {
		other, taken := c.funcNames[strings.ToLower(name)]
		f.Require(!taken, "funcs", "card text cannot tell %s from %s", text.Quote(name), text.Quote(other))
		c.funcNames[strings.ToLower(name)] = name
	}
	for _, key := range slices.Sorted(maps.Keys(c.heads)) {
		if head := c.heads[key]; len(head.when) > 0 {
			_, err := only(matcher{}, occasionPhrases(), head.when)
			f.InFile(setup.CardSetFile).InField("keyword " + text.Quote(head.keyword)).InField("when").Add(err)
		}
	}
	return c
}

func (c *compiler) card(f setup.Faults, index table.Card, printed *Card) card {
	name := cmp.Or(printed.Name, string(printed.ID))
	c.namesakes[name] = cmp.Or(c.namesakes[name], index)
	compiled := card{id: printed.ID, kind: printed.Type, namesake: c.namesakes[name]}
	compiled.verb, compiled.zone = printed.Type.play()
	if printed.Leader {
		compiled.traits = of(leader)
	}
	if f.Full() || !printed.check(f) {
		return compiled
	}
	compiled.rank, compiled.stats, compiled.traits = printed.Rank, printed.Stats(), printed.traits()
	compiled.slots, compiled.fits = c.field.homes(printed)
	compiled.abilities = c.abilities(f.InField("text"), printed)
	for i := range compiled.abilities {
		compiled.traits |= compiled.abilities[i].marks
	}
	switch {
	case printed.Type == TypeSoul:
		compiled.pace = needsRecruit
	case printed.Type == TypeEvent && compiled.traits.has(hasInstant):
		compiled.pace = mayRespond
	default:
		compiled.pace = needsMain
	}
	return compiled
}

// traits returns those that a Soul or a Realm has from its card, but for its text.
func (c *Card) traits() traits {
	kind, label := soul, follower
	switch {
	case c.Type.needsSoul():
		return 0
	case c.Type == TypeRealm:
		kind = realm
	case c.Leader:
		label = leader
	}
	return of(kind, label, c.Attribute.trait(), rank0+trait(c.Rank))
}

func (a *ability) traits() traits {
	switch a.kind {
	case KindStatic:
		return a.staticTraits()
	case KindActivated:
		return of(hasUsable)
	case KindInstant:
		return of(hasUsable, hasInstant)
	}
	if a.about.ref != refSelf && a.on < onTurnStart {
		return of(a.on, watchful)
	}
	return of(a.on)
}

func (a *ability) staticTraits() (marks traits) {
	for _, s := range a.steps {
		switch {
		case s.do == doUnyielding:
			marks |= of(hasGrant)
		case s.changes.HP != 0:
			marks |= of(hasStatic, hasStaticHP)
		default:
			marks |= of(hasStatic)
		}
	}
	if marks&of(hasGrant, hasStaticHP) == 0 {
		return marks
	}
	if slices.ContainsFunc(a.conditions, condition.fickle) || slices.ContainsFunc(a.steps, func(s step) bool { return s.who.fickle() }) {
		marks |= of(hasFickle)
	}
	if slices.ContainsFunc(a.conditions, condition.turnBound) {
		marks |= of(hasTurnBound)
	}
	return marks
}

func (c *compiler) abilities(f setup.Faults, printed *Card) []ability {
	if abilities, ok := c.alreadyRead[*printed]; ok {
		return abilities
	}
	if !f.Require(len(printed.Text) <= setup.MaxText, "", "is longer than the limit of %d bytes", setup.MaxText) {
		return nil
	}
	reading, err := read(printed.Text, c.heads)
	if f.Add(err); err != nil || !f.List("", len(reading.drafts)) {
		return nil
	}
	f.Rule(len(reading.drafts) > 0 || printed.Type.HasStats(), RuleTypes, "an %s needs an effect", printed.Type.title())
	abilities := make([]ability, len(reading.drafts))
	for i := range abilities {
		e := effectCompiler{c, f, matcher{printed.Attribute}, printed, &reading.drafts[i], &abilities[i]}
		f.Add(e.compile())
		abilities[i].sumUp()
	}
	return abilities
}

func (a *ability) sumUp() {
	a.hasUser = a.user != selector{}
	a.needsAttack = a.aimed && a.target.inAttack() ||
		slices.ContainsFunc(a.conditions, func(c condition) bool { return c.test == ifAttacking || c.test == ifAttacked })
	a.personal = a.user.personal() || a.target.personal() || slices.ContainsFunc(a.conditions, func(c condition) bool { return c.who.personal() })
}

// only reads a part that must be a single phrase.
func only[M any](m matcher, phrases []phrase[M], ts tokens) (clause[M], error) {
	list, err := clauses(m, phrases, ts)
	switch {
	case err != nil:
		return clause[M]{}, err
	case len(list) > 1:
		return clause[M]{}, list[1].fault(RuleVocabulary, "this part takes only one phrase")
	}
	return list[0], nil
}
