package codex

import (
	"slices"
	"strings"

	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/table"
)

// A description is a WHO or a CARDS as it is written.
type description struct {
	selector
	text   tokens
	on     []Type // the types of card that may say it; any, if empty
	number number
	count  int   // if the number is several or upTo
	types  types // of a card in a pile; with none it is a Soul or a Realm

	random, targeted bool
	readsKeyword     bool
	beside           ref
	counter          token           // the name of one that it must have
	extreme          *runner.Extreme // which lacks its rivals
}

// types are types of card, by the moves that play them.
type types = table.Set[action.Kind]

const anyType = ^types(0)

// A number is how many cards a description speaks of.
type number uint8

const (
	unstated number = iota
	one
	several
	upTo
	plural
	each
)

// A mention is a WHO that names cards, and the types of card that may use it.
type mention struct {
	ref ref
	not traits
	on  []Type // any, if empty
}

func mentionPhrases() []phrase[mention] {
	return []phrase[mention]{
		{"it", mention{ref: refIt}},
		{"them", mention{ref: refThem}},
		{"they", mention{ref: refThem}},
		{"the rest", mention{ref: refRest}},
		{"the sacrificed Soul", mention{ref: refPaid, not: of(realm)}},
		{"the target", mention{ref: refTarget}},
		{"the first target", mention{ref: refTarget}},
		{"the second target", mention{ref: refSecond}},
		{"both targets", mention{ref: refTargets}},
		{"this Soul", mention{refSelf, of(realm), []Type{TypeSoul, TypeArmament}}},
		{"this Realm", mention{refSelf, of(soul), []Type{TypeRealm}}},
		{"the equipped Soul", mention{refSelf, of(realm), []Type{TypeArmament}}},
		{"the caster", mention{refSelf, of(realm), []Type{TypeEvent}}},
		{"the ambusher", mention{refSelf, of(realm), []Type{TypeAmbush}}},
		{"that Soul", mention{ref: refSubject, not: of(realm)}},
		{"that Realm", mention{ref: refSubject, not: of(soul)}},
		{"the attacker", mention{ref: refAttacker, not: of(realm)}},
		{"the defender", mention{ref: refDefender}},
	}
}

// A qualifier is a word or two of any other WHO, which is a noun with any of the leading
// phrases before it and any of the trailing ones after. Each narrows the description.
type qualifier struct {
	not    traits
	types  types
	ref    ref
	number number
	asks   aspectAsked
}

// An aspectAsked is what a qualifier asks that is not one of the traits.
type aspectAsked uint8

const (
	_ aspectAsked = iota
	rankIs
	rankAtMost
	rankAtLeast
	statAtMost
	statAtLeast
	statHighest
	statLowest
	hasKeyword
	hasName
	isToken
	isNoToken
	isChosen
	isUndamaged
	isRandom
	isTargeted
	besideSelf
	besideIt
	hasCounter
	isNewcomer
)

func leadingPhrases() []phrase[qualifier] {
	return []phrase[qualifier]{
		{"a", qualifier{number: one}},
		{"1", qualifier{number: one}},
		{"one", qualifier{number: one}},
		{"one of", qualifier{number: one}},
		{"another", qualifier{number: one, not: of(itself)}},
		{"N", qualifier{number: several}},
		{"N of", qualifier{number: several}},
		{"up to N", qualifier{number: upTo}},
		{"up to N of", qualifier{number: upTo}},
		{"each", qualifier{number: each}},
		{"each of", qualifier{number: each}},
		{"all", qualifier{number: each}},
		{"all of", qualifier{number: each}},
		{"the", qualifier{}},
		{"random", qualifier{asks: isRandom}},
		{"target", qualifier{asks: isTargeted}},
		{"other", qualifier{not: of(itself)}},
		{"your", qualifier{not: of(enemy)}},
		{"friendly", qualifier{not: of(enemy)}},
		{"enemy", qualifier{not: of(friendly)}},
		{"your opponent's", qualifier{not: of(friendly)}},
		{"Light", qualifier{not: of(dark)}},
		{"Dark", qualifier{not: of(light)}},
		{"non-Leader", qualifier{not: of(leader)}},
		{"non-Light", qualifier{not: of(light)}},
		{"non-Dark", qualifier{not: of(dark)}},
		{"undamaged", qualifier{asks: isUndamaged}},
		{"non-token", qualifier{asks: isNoToken}},
		{"chosen", qualifier{asks: isChosen}},
		{"damaged", qualifier{not: of(undamaged)}},
		{"attacking", qualifier{ref: refAttacker}},
		{"adjacent", qualifier{asks: besideSelf}},
		{"rank N", qualifier{asks: rankIs}},
	}
}

func nounPhrases() []phrase[qualifier] {
	return []phrase[qualifier]{
		{"Soul", qualifier{not: of(realm)}},
		{"Realm", qualifier{not: of(soul)}},
		{"Soul or Realm", qualifier{}},
		{"Leader", qualifier{not: of(realm, nonLeader)}},
		{"token", qualifier{not: of(realm), asks: isToken}},
		{"them", qualifier{ref: refThem}},
	}
}

// pileNounPhrases are the nouns of a CARDS, each of which "card" may follow.
func pileNounPhrases() []phrase[qualifier] {
	return []phrase[qualifier]{
		{"card", qualifier{types: anyType}},
		{"Soul", qualifier{types: table.SetOf(recruiting)}},
		{"Realm", qualifier{types: table.SetOf(invoking)}},
		{"Soul or Realm", qualifier{types: table.SetOf(recruiting, invoking)}},
		{"Leader", qualifier{types: table.SetOf(recruiting), not: of(nonLeader)}},
		{"Event", qualifier{types: table.SetOf(casting)}},
		{"Armament", qualifier{types: table.SetOf(equipping)}},
		{"Ambush", qualifier{types: table.SetOf(setting)}},
	}
}

// trailingPhrases are those for a card of an attribute.
func trailingPhrases(attribute Attribute) []phrase[qualifier] {
	return []phrase[qualifier]{
		{"you control", qualifier{not: of(enemy)}},
		{"your opponent controls", qualifier{not: of(friendly)}},
		{"of rank N", qualifier{asks: rankIs}},
		{"of rank N or lower", qualifier{asks: rankAtMost}},
		{"of rank N or higher", qualifier{asks: rankAtLeast}},
		{"of the opposite Attribute", qualifier{not: of(attribute.trait())}}, // RuleOpposite
		{"of the same Attribute", qualifier{not: of(attribute.Opposite().trait())}},
		{"other than your Leader", qualifier{not: of(yourLeader)}},
		{"with N or less STAT", qualifier{asks: statAtMost}},
		{"with N or more STAT", qualifier{asks: statAtLeast}},
		{"with STAT N or less", qualifier{asks: statAtMost}},
		{"with STAT N or more", qualifier{asks: statAtLeast}},
		{"with the highest STAT", qualifier{asks: statHighest}},
		{"with the lowest STAT", qualifier{asks: statLowest}},
		{"with KEYWORD", qualifier{asks: hasKeyword}},
		{"with a COUNTER", qualifier{asks: hasCounter}},
		{"that arrived this turn", qualifier{asks: isNewcomer}},
		{"named CARD", qualifier{asks: hasName}},
		{"adjacent to it", qualifier{asks: besideIt}},
		{"at random", qualifier{asks: isRandom}},
	}
}

func (m matcher) who(d *description, ts tokens) int {
	if mention, found := longest(m, mentionPhrases(), ts); found.length > 0 {
		*d = description{selector: selector{ref: mention.ref, not: mention.not}, on: mention.on, text: ts[:found.length]}
		return found.length
	}
	return m.described(d, nounPhrases(), ts)
}

// described reads a noun and the words around it. A tribe may stand before the noun, or for it.
func (m matcher) described(d *description, nouns []phrase[qualifier], ts tokens) int {
	m.scales = false
	end := m.qualifiers(d, leadingPhrases(), ts)
	barred, length := m.negations(d, nouns, ts[end:])
	end += length
	tribe, inTribe := m.names.tribes[ts.word(end)]
	if inTribe {
		d.and(&runner.OfTribe{Tribe: tribe})
		end++
	}
	noun, found := longest(m, nouns, ts[end:])
	many := strings.HasSuffix(ts.word(end), "s")
	switch {
	case found.length == 0 && inTribe:
		noun, many = nouns[0].means, ts.word(end-1) != strings.ToLower(tribe)
	case found.length == 0, noun.ref != refNone && d.ref != refNone:
		return 0
	}
	end += found.length
	end += m.alternatives(&noun, nouns, ts[end:])
	noun.types &^= barred
	if barred != 0 && noun.types == 0 {
		return 0
	}
	if noun.types != 0 && usual(ts.word(end)) == "card" {
		many, end = ts.word(end) == "cards", end+1
	}
	if d.number == unstated && many {
		noun.number = plural
	}
	d.narrow(noun, &found.fills)
	end += m.qualifiers(d, trailingPhrases(m.attribute), ts[end:])
	d.text = ts[:end]
	return end
}

// negations reads words such as "non-Beast" and "non-Soul", and returns the types that they rule out.
func (m matcher) negations(d *description, nouns []phrase[qualifier], ts tokens) (barred types, end int) {
	for {
		word, negated := strings.CutPrefix(ts.word(end), "non-")
		if !negated {
			return barred, end
		}
		if tribe, inTribe := m.names.tribes[word]; inTribe {
			d.and(effect.Except{Filter: &runner.OfTribe{Tribe: tribe}})
		} else if noun, _ := longest(m, nouns, tokens{{word: word}}); noun.isType() {
			barred |= noun.types
		} else {
			return barred, end
		}
		end++
		end += m.qualifiers(d, leadingPhrases(), ts[end:])
	}
}

// alternatives reads the rest of "Event or Ambush".
func (m matcher) alternatives(noun *qualifier, nouns []phrase[qualifier], ts tokens) (end int) {
	for noun.isType() && ts.word(end) == "or" {
		other, found := longest(m, nouns, ts[end+1:])
		if !other.isType() {
			break
		}
		noun.types, end = noun.types|other.types, end+1+found.length
	}
	return end
}

// isType reports whether a noun names some types of card, and asks no more.
func (q qualifier) isType() bool { return q.types != 0 && q.types != anyType && q.not == 0 }

func (m matcher) qualifiers(d *description, phrases []phrase[qualifier], ts tokens) int {
	for i := 0; ; {
		by, found := longest(m, phrases, ts[i:])
		if found.length == 0 || by.number != unstated && i > 0 || d.extreme != nil && (by.asks == statHighest || by.asks == statLowest) {
			return i
		}
		d.narrow(by, &found.fills)
		i += found.length
	}
}

// possessive reads "its", or a WHO whose last word ends in "'s".
func (m matcher) possessive(d *description, ts tokens) int {
	for i := range min(len(ts), maxRespelt) {
		word, owns := strings.CutSuffix(ts[i].word, "'s")
		if i == 0 && word == "its" {
			word, owns = "it", true
		}
		if owns && word != "opponent" {
			plain := slices.Clone(ts[:i+1])
			plain[i].word = word
			if m.who(d, plain) == len(plain) {
				return len(plain)
			}
			break
		}
	}
	return 0
}

// narrow adds a qualifier to the description.
func (d *description) narrow(by qualifier, f *fills) {
	d.not, d.types, d.ref = d.not|by.not, d.types|by.types, max(d.ref, by.ref)
	if by.number != unstated {
		d.number, d.count = by.number, f.n
	}
	switch by.asks {
	case rankIs, rankAtMost, rankAtLeast:
		for rank := range MaxRank + 1 {
			d.not.AddIf(rank0+trait(rank), rank < f.n && by.asks != rankAtMost || rank > f.n && by.asks != rankAtLeast)
		}
	case statAtMost:
		d.and(&effect.Valued{Aspect: f.stat, Is: effect.AtMost, N: effect.Number(f.n)})
	case statAtLeast:
		d.and(&effect.Valued{Aspect: f.stat, Is: effect.AtLeast, N: effect.Number(f.n)})
	case statHighest, statLowest:
		d.extreme = &runner.Extreme{Aspect: f.stat, Lower: by.asks == statLowest}
	case hasKeyword:
		d.readsKeyword = true
		d.and(&runner.With{Aspect: f.keyword})
	case hasName:
		d.and(&namedAs{card: f.card})
	case isToken:
		d.and(runner.IsToken{})
	case isNoToken:
		d.and(effect.Except{Filter: runner.IsToken{}})
	case isChosen:
		d.and(effect.Within{Zone: altar})
	case isUndamaged:
		d.and(&effect.Valued{Aspect: aspectDamage, Is: effect.Exactly})
	case hasCounter:
		d.counter = f.counter
	case isNewcomer:
		d.readsKeyword = true
		d.and(newcomer{})
	case isRandom:
		d.random = true
	case isTargeted:
		d.targeted = true
	case besideSelf:
		d.beside = refSelf
	case besideIt:
		d.beside = refIt
	}
}

func (s *selector) and(filter effect.Filter) {
	if s.more != nil {
		filter = effect.AllOf{s.more, filter}
	}
	s.more = filter
}

// picks reports whether some of the cards that fit are picked, rather than all taken.
func (d *description) picks() bool {
	// RuleUnchosen: "your Leader" is every Leader that you control.
	if d.number == unstated && !d.random {
		return d.ref == refNone && (!d.not.Has(nonLeader) || d.extreme != nil)
	}
	return d.number <= upTo && !d.inAttack()
}

// maybeSeveral reports whether it could stand for more than one card.
func (d *description) maybeSeveral() bool {
	switch {
	case d.inAttack():
		return false
	case d.picks():
		return d.count > 1
	case d.ref == refNone:
		return d.number != unstated || d.more != effect.Within{Zone: altar} || d.not&of(friendly, enemy) == 0
	}
	return d.ref == refThem || d.ref == refTargets
}
