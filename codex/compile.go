package codex

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/internal/text"
)

// A card is a printed card, ready to run.
type card struct {
	id           souls.CardID
	kind         Type
	play         action.Kind // the move that plays it from the hand
	instantEvent bool        // it can be cast as a response
	namesake     table.Card  // the first card with its name
	rank         int
	stats        Stats
	traits       traits
	printed      traits // those that it has in a pile
	text         string // as players are shown it
	// slots are the posts of the kind that it goes to, and fits those of enough rank.
	slots, fits posts
	abilities   []ability
}

// goesOnChain reports whether it is an Event or an Ambush, which lies on the chain once used.
func (c *card) goesOnChain() bool { return c.play == casting || c.play == setting }

// An ability is an effect, ready to run.
type ability struct {
	kind             Kind
	perTurn, perGame int32
	occasion                  // of a Timing effect
	about            selector // and whom that must happen to
	conditions       []condition
	hasUser          bool
	user             selector // the Caster or Ambusher
	aimed            bool
	target           selector
	second           *selector // the second target, if there is one
	script           *runner.Script
	steps            []*step // the duel's own verbs in the script: the costs, and then the others
	costs            int
	needs            effect.Selector // the cards that its first phrase takes from, or nil
	traits           traits          // that it gives its card
	text             string

	// remembers is set if it follows its cards in the runner's variables. The runner then sets it off too.
	remembers bool
	// bound is set if it refers to something in its set or config, and so is compiled afresh for another.
	bound  bool
	lent   bool  // it is granted, or set up for later
	number uint8 // in its card's text, unless it is lent
}

// A step is one of the duel's own verbs.
type step struct {
	effect.Verb
	do      outcome
	lasts   Duration
	isCost  bool
	who     selector
	n       int32
	changes Stats
	per     effect.Amount  // that multiplies n and the changes, or nil
	into    effect.Var     // that gets the cards which it reaches, or 0
	stat    effect.Aspect  // that it sets or doubles
	token   table.Card     // that it transforms cards into
	counter *effect.Change // that it adds or removes
	pool    selector       // that who was picked from, or else who
}

// A compiler turns a config's cards into ones that run.
type compiler struct {
	rules     *Ruleset
	heads     headings
	funcs     *setup.Binder[Func]
	funcNames map[string]string // by their lower case
	namesakes map[string]table.Card
	names     *names
	counters  []counter
	calls     []string // the names of the functions that the present card calls

	alreadyRead map[Card][]ability // by the ruleset that this one is made from
}

func newCompiler(f setup.Faults, r *Ruleset) *compiler {
	config := &r.config
	c := &compiler{
		rules: r, heads: newHeadings(f.InFile(setup.CardSetFile), config.Keywords),
		funcs:     setup.NewBinder(config.Funcs),
		funcNames: map[string]string{}, namesakes: map[string]table.Card{}, names: newNames(f, config.Cards),
	}
	r.library = runner.Library{InPlay: table.SetOf(altar, soulSlots, armaments, realmSlots), Deck: deck, PickRule: RuleMove}
	r.library.Size(len(config.Cards))
	r.triggered = map[*runner.Script]*ability{}
	for _, name := range slices.Sorted(maps.Keys(config.Funcs)) {
		other, taken := c.funcNames[strings.ToLower(name)]
		f.Require(!taken, "funcs", "card text cannot tell %s from %s", text.Quote(name), text.Quote(other))
		c.funcNames[strings.ToLower(name)] = name
	}
	for _, key := range slices.Sorted(maps.Keys(c.heads)) {
		if head := c.heads[key]; len(head.when) > 0 {
			_, err := only(matcher{names: c.names}, occasionPhrases(), head.when)
			f.InFile(setup.CardSetFile).InField("keyword " + text.Quote(head.keyword)).InField("when").Add(err)
		}
	}
	return c
}

func (c *compiler) card(f setup.Faults, index table.Card, printed *Card) card {
	name := cmp.Or(printed.Name, string(printed.ID))
	c.namesakes[name] = cmp.Or(c.namesakes[name], index)
	compiled := card{id: printed.ID, kind: printed.Type, play: printed.Type.play(), namesake: c.namesakes[name]}
	if printed.Leader {
		compiled.traits = of(leader)
	}
	if f.Full() || !printed.check(f) {
		return compiled
	}
	compiled.rank, compiled.stats, compiled.traits = printed.Rank, printed.Stats(), printed.traits()
	compiled.slots, compiled.fits = c.rules.postsFor(printed)
	compiled.printed = compiled.traits | of(printed.Attribute.trait(), rank0+trait(printed.Rank))
	compiled.printed.AddIf(nonLeader, !printed.Leader)
	c.rules.library.SetTribes(index, strings.Fields(printed.Tribe))
	c.calls = nil
	compiled.abilities = c.abilities(f.InField("text"), index, printed)
	compiled.text = c.shown(printed.Text)
	for i := range compiled.abilities {
		compiled.traits |= compiled.abilities[i].traits
	}
	compiled.instantEvent = compiled.play == casting && compiled.traits.Has(hasInstant)
	return compiled
}

func (c *compiler) abilities(f setup.Faults, index table.Card, printed *Card) []ability {
	if abilities, ok := c.alreadyRead[*printed]; ok {
		return abilities
	}
	if !f.Require(len(printed.Text) <= setup.MaxText, "", "is longer than the limit of %d bytes", setup.MaxText) {
		return nil
	}
	reading, err := read(printed.Text, c.heads)
	f.Add(err)
	if err != nil || !f.List("", len(reading.drafts)) {
		return nil
	}
	f.Rule(len(reading.drafts) > 0 || printed.Type.HasStats(), RuleTypes, "an %s needs an effect", printed.Type.title())
	abilities := make([]ability, len(reading.drafts))
	for i := range abilities {
		abilities[i].number = uint8(i)
		e := effectCompiler{
			set: c, faults: f, matcher: matcher{attribute: printed.Attribute, names: c.names},
			index: index, card: printed, draft: &reading.drafts[i], ability: &abilities[i],
		}
		f.Add(e.compile())
	}
	return abilities
}

// shown returns some text of the present card with each call replaced by its description.
func (c *compiler) shown(source string) string {
	for _, name := range c.calls {
		call := regexp.MustCompile(`(?i)\bcall\s+` + regexp.QuoteMeta(name) + `(?:\s+with\s+\w+)?(?:\s+["“]([^"”]+)["”]|([\s.,;("”]|$))`)
		source = call.ReplaceAllStringFunc(source, func(written string) string {
			parts := call.FindStringSubmatch(written)
			return cmp.Or(parts[1], "use this card's special effect") + parts[2]
		})
	}
	return source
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
