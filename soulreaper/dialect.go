package soulreaper

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/english"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/spelling"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/internal/text"
)

type head = spelling.Head[Effect, Filter, Ability]

// maxUses is the most times in a turn that an [Ability] goes off.
const maxUses = spelling.MaxTimes

func (r *Ruleset) lexicon() *spelling.Lexicon {
	l := &spelling.Lexicon{
		Library: &r.library, Stats: stats(), Keywords: keywords(), Events: events(),
		Discard: discard, Field: openFace, FieldNoun: "monster", CardsTakeDamage: true, Fights: true, FirstCounter: aspects,
		Piles: []spelling.Pile{{Name: "discard", Zone: discard, Words: "put %s into its owner's discard pile"}},
		Names: []string{string(ToThis), string(ToOwner)},
		Token: func(f setup.Faults, id souls.CardID) (table.Card, string) {
			if !f.Require(id != "", "", "is missing") || f.Full() {
				return 0, ""
			}
			card, err := r.catalog.Lookup(id)
			f.Add(err)
			f.Require(err != nil || r.config.Cards[card-1].Type == TypeMonster, "", "a token is a monster")
			return card, r.catalog.Name(card)
		},
		TokenStats: func(card table.Card) string {
			return fmt.Sprintf("%s, %d attack", english.Plural(r.config.Cards[card-1].Souls, "Soul"), r.config.Cards[card-1].Attack)
		},
	}
	for _, do := range outcomes() {
		if do != DoGrant {
			l.Verbs = append(l.Verbs, string(do))
		}
	}
	for _, to := range targets() {
		l.Names = append(l.Names, string(to))
	}
	return l
}

// A dialect reads one list of effects, or a card's statics, for the shared compiler.
type dialect struct {
	compiler
	speech  *spelling.Compiler[Effect, Filter, Ability]
	printed *Card
	card    *card
	index   table.Card

	// onRoll is set if their damage waits, triggered if they are an [Ability], and granted if that is another card's.
	onRoll, triggered, granted bool
	// counts is set if they need a variable only to count their times.
	counts bool
	// checks are made once all the effects are compiled.
	checks []func()
}

func (c compiler) dialect(printed *Card, compiled *card) *dialect {
	d := &dialect{compiler: c, printed: printed, card: compiled, index: c.rules.catalog.Index(printed.ID)}
	d.speech = spelling.New(c.lexicon, d.index, d)
	return d
}

func (d *dialect) script(f setup.Faults, script *runner.Script, effects []Effect) {
	d.speech.Script(f, script, effects)
	script.Remembers = script.Remembers || d.counts
	for _, check := range d.checks {
		check()
	}
	d.rules.rich = d.rules.rich || d.speech.Remembers
}

func (d *dialect) ability(f setup.Faults, printed *Ability) (*runner.Script, string) {
	script := &runner.Script{Ability: effect.Ability{Limit: int(f.Range("limit", cmp.Or(printed.Limit, maxUses), 1, maxUses))}}
	d.triggered = true
	subject := ""
	if printed.When == OnKills || printed.When == OnDestroyed && d.printed.Type == TypeMonster {
		subject = string(ToThis)
	}
	when := d.speech.Watch(f, script, string(printed.When), subject, printed.Watch)
	f.Require(len(printed.Effects) > 0, "effects", "there are none")
	d.script(f, script, printed.Effects)
	words := when + ", " + script.Text
	if printed.Limit != 0 {
		words += " (" + timesText(printed.Limit) + " a turn)"
	}
	return script, words
}

func (d *dialect) Granted(f setup.Faults, printed *Ability) (*runner.Script, string) {
	inner := d.dialect(d.printed, d.card)
	inner.speech, inner.granted = d.speech.Inner(inner), true
	return inner.ability(f, printed)
}

// Head fills in what differs from the shared defaults: there is no hand, and by RuleCleanup effects last the fight.
func (*dialect) Head(e *Effect) head {
	h := head{Do: string(e.Do), To: string(e.To), N: e.N, Of: e.Of, Clauses: e.Clauses}
	if lasts := e.Do == DoGrant || e.Do == DoSilence || e.Do == DoPrevent; lasts || e.Do == DoSearch {
		h.Clauses = new(*cmp.Or(e.Clauses, new(Clauses)))
		if lasts {
			h.Until = cmp.Or(h.Until, souls.UntilFight)
		} else {
			h.Into = cmp.Or(h.Into, "play")
		}
	}
	return h
}

func (*dialect) Usual() string { return string(ToSelf) }

func (d *dialect) Name(f setup.Faults, name string) (spelling.Noun, bool) {
	onMonster := d.printed.Type == TypeMonster
	switch Target(name) {
	case ToSelf, ToYou:
		// A granted ability may be a monster's.
		return spelling.Noun{Cards: effect.Playing{Role: effect.Role(self)}, Words: "you", Seats: Target(name) == ToYou || !onMonster && !d.granted}, true
	case ToOwner:
		if onMonster || d.granted {
			return spelling.Noun{Cards: effect.Seats{Side: effect.You}, Words: "your Reaper", Seats: true}, true
		}
		return d.Name(f, string(ToYou))
	case ToFoe:
		return spelling.Noun{Cards: effect.Playing{Role: effect.Role(foe)}, Words: "your foe"}, true
	case ToAttacker:
		return spelling.Noun{Cards: effect.Playing{Role: effect.Role(attacker)}, Words: "the attacker", Seats: true}, true
	case ToDefender:
		return spelling.Noun{Cards: effect.Playing{Role: effect.Role(defender)}, Words: "the defender"}, true
	case ToOthers, ToOpponents:
		rivals := effect.Seats{Side: effect.Opponent}
		if onMonster {
			rivals.Side = effect.Anyone
		}
		return spelling.Noun{Cards: rivals, Words: "each other Reaper", Seats: true, Several: true}, true
	case ToAll:
		return spelling.Noun{Cards: effect.Seats{}, Words: "each Reaper", Seats: true, Several: true}, true
	case ToMonsters:
		return spelling.Noun{Cards: fightingMonsters(), Words: theMonsters, Several: true}, true
	case ToThis:
		return spelling.Noun{Cards: effect.This{}, Words: "this card"}, true
	case ToThat:
		if !d.triggered && !d.speech.Later() && d.printed.When != WhenActivation {
			f.Require(false, "", `%q names nothing here; it is for "abilities", "later", and a card whose trigger is %q`, ToThat, WhenActivation)
			return spelling.Noun{Cards: effect.Union{}}, true
		}
	}
	return spelling.Noun{}, false
}

const theMonsters = "the monsters in the fight"

func fightingMonsters() effect.Selector {
	return effect.Union{&effect.In{Zone: drawn, Where: inFight{}}, &effect.In{Zone: openFace, Where: inFight{}}}
}

func (*dialect) Fact(f setup.Faults, name string) (effect.Condition, string) {
	i := slices.Index(conditions(), Condition(name))
	if i < 0 {
		f.Add(text.Unknown("condition", Condition(name), slices.Values(append(conditions(), "your-turn", "in-play"))))
	}
	words := strings.TrimPrefix(Condition(name).text(), "if ")
	if strings.HasPrefix(words, "in ") {
		words = "this is " + words[len("in "):]
	}
	return isMet{condition: condition(max(i, 0))}, words
}

func (d *dialect) Filter(f setup.Faults, printed *Filter, placed bool) spelling.Described[Filter] {
	own := &filter{side: effect.Side(setup.OneOf(f, "side", printed.Side, "", SideOwn, SideOpposing)), kind: printed.Type, zone: table.NoZone}
	setup.OneOf(f, "type", printed.Type, "", TypeMonster, TypeAbility, TypeUpgrade, TypeRelic)
	described := spelling.Described[Filter]{Placed: printed.Zone != "", Noun: string(cmp.Or(printed.Type, "card")), Qualities: printed.Qualities}
	switch {
	case printed.Zone != "":
		own.zone = zoneNamed(f, printed.Zone)
		described.Hidden = own.zone == deck
		if zones()[own.zone].Shape == souls.Pile {
			own.side = cmp.Or(own.side, effect.You)
		}
		f.Require(own.zone != deck || own.side == effect.You, "side", `a deck is always your own; for another's, use "look" or "mill"`)
		described.Noun = cmp.Or(string(printed.Type), [...]string{abilityDeck: "card", abilities: "ability", aside: "upgrade", upgrades: "upgrade", discard: ""}[own.zone], "monster")
		described.Place = placeText(own.side, own.zone)
	case placed:
		f.Require(printed.Side == "" && cmp.Or(printed.Type, TypeMonster) == TypeMonster, "zone", "is missing; without one, these are "+theMonsters)
		described.Among, described.Noun, described.Place = fightingMonsters(), "monster", " in the fight"
	}
	if printed.Card != "" && !f.Full() {
		var err error
		own.card, err = d.rules.catalog.Lookup(printed.Card)
		f.InField("card").Add(err)
		d.card.mentions, described.Noun = append(d.card.mentions, own.card), d.rules.catalog.Name(own.card)
	}
	described.Side, described.Zone = own.side, own.zone
	if own.kind != "" || own.card != 0 || !placed && (own.side != effect.Anyone || described.Placed) {
		described.Where = own
	}
	return described
}

func zoneNamed(f setup.Faults, name souls.Zone) table.Zone {
	var names []souls.Zone
	for _, info := range zones() {
		names = append(names, info.Zone)
	}
	return table.Zone(setup.OneOf(f, "zone", name, names...))
}

// Unused also refuses the shared verbs where the game has no zones for them.
func (d *dialect) Unused(f setup.Faults, e *Effect) {
	e.checkOwnFields(f)
	h := d.Head(e)
	h.Clauses = cmp.Or(h.Clauses, new(Clauses))
	switch e.Do {
	case "discard":
		f.Require(false, "do", `a Reaper has no hand; use "mill", or "move" an open-face monster`)
	case DoSearch, DoRevive, DoMill, DoLook, DoShuffle, DoReveal, DoMove, DoControl:
		f.Require(!d.inArena, "do", "an encounter has no decks, and its monsters stay in the fight")
		d.rules.movesMonsters = true
	case DoToken, DoCopy:
		f.Require(!d.inArena || d.house.Packs, "do", "a new monster joins the fight, which needs the house rule Packs")
		d.rules.movesMonsters = true
		d.card.mentions = append(d.card.mentions, d.rules.catalog.Index(h.Card))
	}
	if e.Do == DoLater && d.printed.Type == TypeMonster && !d.inArena {
		f.Require(h.Until == "" || h.Until == souls.UntilFight, "until", "a monster's delayed effect cannot outlast its fight")
	}
	if e.Do == DoMove || e.Do == DoControl {
		staying := []Target{ToSelf, ToFoe, ToDefender, ToMonsters, ToThis}
		moves := !slices.Contains(staying, e.To) && (e.Of == nil && e.To != "" || e.Of != nil && slices.Contains([]souls.Zone{ZoneDeck, ZoneOpenFace, ZoneDiscard}, e.Of.Zone))
		f.Require(moves, "", `only a monster that is not in the fight moves; name it with "of", in the zone "open-face", "deck" or "discard"`)
		f.Require(h.Until != souls.UntilFight, "until", "a monster is taken at least for the turn")
	}
	f.Require(!d.inArena || slices.Contains([]souls.Duration{"", souls.UntilFight, souls.UntilTurn}, h.Until), "until", "nothing that is given outlasts an encounter")
}
