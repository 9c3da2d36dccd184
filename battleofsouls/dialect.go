package battleofsouls

import (
	"fmt"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/spelling"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/internal/text"
)

type (
	speech = spelling.Compiler[Effect, Filter, Ability]
	head   = spelling.Head[Effect, Filter, Ability]
)

func (r *Ruleset) lexicon() *spelling.Lexicon {
	l := &spelling.Lexicon{
		Library: &r.library, Stats: stats(), Keywords: keywords(), Events: events(),
		Hand: hand, Discard: discard, Field: fighters, Fields: &filter{kind: fighterCard}, FieldNoun: "fighter",
		Piles: []spelling.Pile{
			{Name: "hand", Zone: hand, Words: "put %s into its owner's hand"},
			{Name: "discard", Zone: discard, Words: "put %s into its owner's discard pile"},
			{Name: "field", Zone: fighters, Words: "put %s into play for its owner"},
			{Name: "removed", Zone: removed, Words: "remove %s from the game"},
		},
		Token: r.token, TokenStats: r.tokenStats, FirstCounter: firstCounter,
	}
	for _, do := range outcomes() {
		l.Verbs = append(l.Verbs, string(do))
	}
	for _, to := range targets()[1:] {
		l.Names = append(l.Names, string(to))
	}
	return l
}

func (r *Ruleset) token(f setup.Faults, id souls.CardID) (table.Card, string) {
	if !f.Require(id != "", "", "is missing") || f.Full() {
		return 0, ""
	}
	card, err := r.catalog.Lookup(id)
	f.Add(err)
	f.Require(err != nil || r.printed(card).Type == TypeFighter, "", "a token is a fighter")
	return card, r.catalog.Name(card)
}

func (r *Ruleset) tokenStats(card table.Card) string {
	return fmt.Sprintf("%d ATK, %d DEF", r.printed(card).ATK, r.printed(card).DEF)
}

// A dialect reads one ability of a card, or with a blank one its statics, for the shared compiler.
type dialect struct {
	*compiler
	speech  *speech
	card    *card // for a granted ability, any fighter
	printed *Ability
	ability *ability
	isPlay  bool

	// of is the filter of the effect being compiled, and zones are where that may look.
	of    *Filter
	zones []table.Zone
	// named is set once the words have named the target.
	named, needsAttack bool
	// saysWhenever is set if the words for the trigger say that it has no limit to speak of.
	saysWhenever bool
}

func (c *compiler) dialect(of *card, printed *Ability) *dialect {
	d := &dialect{compiler: c, card: of, printed: printed, ability: &ability{script: new(runner.Script)}}
	d.speech = spelling.New(c.lexicon, of.index, d)
	return d
}

func (*dialect) Head(e *Effect) head {
	return head{Do: string(e.Do), To: string(e.To), N: e.N, Of: e.Of, Clauses: e.Clauses}
}

func (*dialect) Unused(f setup.Faults, e *Effect) {
	f.Require(e.ATK == 0 && e.DEF == 0 || e.Do == DoBoost, "", "only %q has ATK and DEF", DoBoost)
	f.Require(e.Counter == "" || e.Do == DoCounter, "counter", "only %q has one", DoCounter)
	f.Require(e.Func+e.Text == "" || e.Do == DoFunc, "func", "only %q has a func and a text", DoFunc)
}

func (d *dialect) Usual() string {
	if d.printed.Target != nil && !d.speech.Static() {
		return string(ToTarget)
	}
	if d.ability.inPile() {
		return string(ToThis)
	}
	return string(ToSelf)
}

func (d *dialect) Name(f setup.Faults, name string) (spelling.Noun, bool) {
	to := target(slices.Index(targets(), Target(name)))
	noun := spelling.Noun{Cards: effect.Playing{Role: effect.Role(to)}, Words: "the " + name}
	switch to {
	case toTarget, toSecond, toOpponent:
		f.Require(!d.speech.Static(), "", `there is no target yet; ask this in the "target" filter, or in an effect's "if"`)
		noun.Words, noun.Seats = d.nameTarget(f, to), to == toOpponent
	case toSelf:
		return d.nameSelf(f), true
	case toAttacker, toDefender:
		d.needsAttack = d.needsAttack || !d.speech.Static()
	case toDeployed:
		noun.Words = "the fighter just deployed"
		if d.speech.Static() {
			noun.Cards = effect.Playing{Role: effect.Role(toArrival)}
		}
	case toFoe:
		if e := d.speech.Event; e != nil && trigger(e.Event) == onBattles {
			noun.Cards, d.speech.Remembers = effect.Bound{Var: effect.EventCause}, true
		}
		noun.Words = "the other fighter in the battle"
		d.needsAttack = d.needsAttack || !d.speech.Static() && !d.speech.Later()
	case toTributed:
		return d.nameTribute(f), true
	case toAnswered:
		return d.nameAnswered(f), true
	default:
		return noun, false
	}
	return noun, true
}

// nameTribute keeps the tribute where a trigger would keep its card, since no trigger has a cost.
func (d *dialect) nameTribute(f setup.Faults) spelling.Noun {
	f.Require(d.printed.Cost.Tribute != nil, "", `the ability has no "tribute" in its cost`)
	f.Require(!d.speech.Static() && !d.speech.Later(), "", `%q is for the ability's own effects, not a "while" or a "later"`, ToTributed)
	d.ability.namesTribute, d.speech.Remembers = true, true
	return spelling.Noun{Cards: effect.Bound{Var: effect.EventCard}, Words: "the tributed fighter"}
}

func (d *dialect) nameAnswered(f setup.Faults) spelling.Noun {
	f.Require(d.ability.answers(), "", "%q needs an activated ability with the condition %q", ToAnswered, IfOpponentActivated)
	role := toAnswered
	if d.speech.Static() {
		role = toLastLink
	}
	return spelling.Noun{Cards: effect.Playing{Role: effect.Role(role)}, Words: "the card being answered"}
}

// nameTarget describes a target the first time, and is brief after that. To name an opponent gives the ability that target.
func (d *dialect) nameTarget(f setup.Faults, to target) string {
	a, named := d.ability, d.named
	if to == toSecond {
		f.Require(a.second != nil, "", `the ability has no "second-target"`)
		return "the second target"
	}
	d.named = true
	if to == toOpponent {
		if a.target == nil {
			a.target = &filter{side: opposing, seats: true}
		}
		f.Require(a.target.seats, "", "an ability has one target: a card or an opponent")
		if named {
			return "that opponent"
		}
		return "an opponent"
	}
	switch {
	case !f.Require(a.target != nil && !a.target.seats, "", "the ability has no card as its target"), named && !d.equips():
		return "the target"
	case d.equips():
		return d.card.self()
	}
	return "target " + a.target.noun
}

func (d *dialect) equips() bool { return d.isPlay && d.card.targetsBearer() }

const noSelf = `there is no fighter for "self" to mean; say whom the effect is for, or "this" for the card itself`

func (d *dialect) nameSelf(f setup.Faults) spelling.Noun {
	noun := spelling.Noun{Cards: effect.Playing{Role: effect.Role(toSelf)}, Words: d.card.self()}
	has := d.card.hasFighter() || d.ability.when.aboutFighter()
	switch {
	case d.speech.Static():
		noun.Cards, has = effect.Playing{Role: effect.Role(toOwnFighter)}, d.card.hasFighter()
	case d.selfIsDestroyed():
		noun.Cards, d.speech.Remembers = effect.Bound{Var: effect.EventCard}, true
	}
	f.Require(has && !d.ability.inPile(), "", noSelf)
	return noun
}

// selfIsDestroyed reports whether the ability's own fighter has left the field by the time that it resolves.
func (d *dialect) selfIsDestroyed() bool {
	w := d.printed.Watch
	if d.ability.when == onLeaves {
		return d.card.kind == fighterCard && w.Of == nil && w.Whose == ""
	}
	return d.ability.when == onDestroyed && !w.Instead && (w.Of == nil && w.Whose == "" || !d.card.hasFighter())
}

func (d *dialect) Fact(f setup.Faults, name string) (effect.Condition, string) {
	i := slices.Index(conditions(), Condition(name))
	if i < 0 {
		f.Add(text.Unknown("condition", Condition(name), slices.Values(append(conditions(), "your-turn", "in-play"))))
	}
	return &fact{condition: condition(max(i, 0))}, Condition(name).text()
}

func (d *dialect) Granted(f setup.Faults, printed *Ability) (*runner.Script, string) {
	inner := d.dialect(&card{index: d.card.index, kind: fighterCard}, printed)
	inner.speech = d.speech.Inner(inner)
	f.Require(printed.When != "", "when", "is missing; only a triggered ability can be granted")
	a := inner.lasting(f)
	a.number, d.triggered[a.script] = lentAbility, a
	return a.script, a.sentences
}
