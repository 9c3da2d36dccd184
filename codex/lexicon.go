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

// The aspects of a card or a seat. The first three are kept of a card that leaves play.
const (
	aspectATK effect.Aspect = iota
	aspectDEF
	aspectHP
	aspectRank
	aspectDamage

	guard
	rush
	piercing
	cannotAttack
	untargetable
	damageTaken

	// These are a seat's.
	discardCost
	extraRecruits

	// namedCounters holds all of a card's counters, each name in a lasting change of its own.
	namedCounters
	// firstCounter and the aspects after it read one name each. Nothing changes them.
	firstCounter effect.Aspect = table.SetSize
)

// aspectLabel is what the log calls a change to an aspect.
func aspectLabel(a effect.Aspect) string {
	return map[effect.Aspect]string{
		guard: "Guard", rush: "Rush", piercing: "Piercing", cannotAttack: `"cannot attack"`, untargetable: `"cannot be targeted"`,
		damageTaken: "damage taken", discardCost: "cards in each Cost", extraRecruits: "recruits",
		runner.Silenced: "silenced", runner.Shield: "protection from damage", runner.Grants: "an effect",
	}[a]
}

func statPhrases() []phrase[effect.Aspect] {
	return []phrase[effect.Aspect]{{"ATK", aspectATK}, {"DEF", aspectDEF}, {"HP", aspectHP}, {"rank", aspectRank}}
}

func keywordPhrases() []phrase[effect.Aspect] {
	return []phrase[effect.Aspect]{{"Guard", guard}, {"Rush", rush}, {"Piercing", piercing}}
}

// A measure is a way to read a number from the game.
type measure uint8

const (
	statOf measure = iota
	totalOf
	damageOn
	sameAs
	half
	twice
	inPlay
	inPile
	thatMuch
	damageDealt
	dieRoll
	cardsLost
	soulsLost
	countersOn
)

func amountPhrases() []phrase[measure] {
	return []phrase[measure]{
		{"WHO's STAT", statOf},
		{"the STAT of WHO", statOf},
		{"the total STAT of WHO", totalOf},
		{"the damage on WHO", damageOn},
		{"the number of COUNT", sameAs},
		{"half AMOUNT", half},
		{"twice AMOUNT", twice},
		{"that damage", thatMuch},
		{"the damage dealt", damageDealt},
		{"the result", dieRoll},
	}
}

func countPhrases() []phrase[measure] {
	return []phrase[measure]{
		{"WHO", inPlay},
		{"CARDS in PILE", inPile},
		{"damage on WHO", damageOn},
		{"card discarded this way", cardsLost},
		{"card milled this way", cardsLost},
		{"Soul captured this way", soulsLost},
		{"Soul destroyed this way", soulsLost},
		{"COUNTER on WHO", countersOn},
	}
}

// A pile is a PILE: one of a side's or, with no side, the cards that an effect has looked at.
type pile struct {
	side effect.Side
	zone table.Zone
}

func pilePhrases() []phrase[pile] {
	return []phrase[pile]{
		{"your hand", pile{effect.You, hand}},
		{"your deck", pile{effect.You, deck}},
		{"your discard pile", pile{effect.You, discard}},
		{"your opponent's hand", pile{effect.Opponent, hand}},
		{"your opponent's discard pile", pile{effect.Opponent, discard}},
		{"among them", pile{}},
	}
}

// placePhrases say where a card goes. RuleMove: a pile is always its owner's.
func placePhrases() []phrase[runner.Move] {
	return []phrase[runner.Move]{
		{"into play", runner.Move{To: soulSlots}},
		{"to play", runner.Move{To: soulSlots}},
		{"into your hand", runner.Move{To: hand}},
		{"to your hand", runner.Move{To: hand}},
		{"into its owner's hand", runner.Move{To: hand}},
		{"to their owner's hand", runner.Move{To: hand}},
		{"into your discard pile", runner.Move{To: discard}},
		{"into its owner's discard pile", runner.Move{To: discard}},
		{"into your deck", runner.Move{To: deck, Shuffle: true}},
		{"into its owner's deck", runner.Move{To: deck, Shuffle: true}},
		{"on top of your deck", runner.Move{To: deck}},
		{"on top of its owner's deck", runner.Move{To: deck}},
		{"on the bottom of your deck", runner.Move{To: deck, Bottom: true}},
		{"on the bottom of its owner's deck", runner.Move{To: deck, Bottom: true}},
	}
}

// names are the words that a card set adds to the vocabulary.
type names struct {
	printed []Card
	tribes  map[string]string     // by the word in lower case, singular or plural
	cards   map[string]table.Card // likewise, by name or ID; made when a text first names one
}

// maxNameWords is the most tokens in the name of a card that a text can name.
const maxNameWords = 8

func newNames(f setup.Faults, printed []Card) *names {
	n := &names{printed: printed, tribes: map[string]string{}}
	var reserved []string
	for i := range printed {
		c := &printed[i]
		if c.Tribe == "" || !f.InCard(c.ID).Name("tribe", c.Tribe) {
			continue
		}
		if reserved == nil {
			reserved = append(matcher{names: new(names)}.sharedWords(), wordsOf(outcomePhrases())...)
		}
		for tribe := range strings.FieldsSeq(c.Tribe) {
			if n.tribes[strings.ToLower(tribe)] != tribe {
				n.addTribe(f.InCard(c.ID), tribe, reserved)
			}
		}
	}
	return n
}

func (n *names) addTribe(f setup.Faults, tribe string, reserved []string) {
	words, _, _ := lex(tribe) // a fault leaves no words
	word := words.word(0)
	taken := slices.ContainsFunc(reserved, func(known string) bool { return usual(strings.ToLower(known)) == usual(word) })
	if f.Require(len(words) == 1 && isWord(word), "tribe", "%s is not one word; put spaces between several", text.Quote(tribe)) &&
		f.Require(!taken, "tribe", "%s has a meaning in card text already", text.Quote(tribe)) &&
		f.Require(cmp.Or(n.tribes[word], tribe) == tribe, "tribe", "card text cannot tell %s from %s", text.Quote(tribe), text.Quote(n.tribes[word])) {
		for _, form := range withPlurals(word) {
			n.tribes[form] = cmp.Or(n.tribes[form], tribe)
		}
	}
}

func withPlurals(word string) []string {
	forms := []string{word, word + "s", word + "es"}
	if stem, ok := strings.CutSuffix(word, "f"); ok {
		forms = append(forms, stem+"ves")
	}
	if stem, ok := strings.CutSuffix(word, "y"); ok {
		forms = append(forms, stem+"ies")
	}
	return forms
}

// card reads the longest name or ID of a card.
func (n *names) card(f *fills, ts tokens) int {
	if n.cards == nil {
		n.indexCards()
	}
	for length := min(len(ts), maxNameWords); length > 0; length-- {
		if card, found := n.cards[ts[:length].key()]; found {
			f.card = card
			return length
		}
	}
	return 0
}

// indexCards lets an ID outrank a name, and a name a plural.
func (n *names) indexCards() {
	n.cards = map[string]table.Card{}
	var keys []string
	add := func(key string, i int) { n.cards[key] = cmp.Or(n.cards[key], table.Card(1+i%len(n.printed))) }
	for i := range 2 * len(n.printed) {
		c := &n.printed[i%len(n.printed)]
		words, _, _ := lex([]string{string(c.ID), c.Name}[i/len(n.printed)])
		keys = append(keys, words.key())
		add(keys[i], i)
	}
	for i, key := range keys {
		for _, form := range withPlurals(key) {
			if key != "" {
				add(form, i)
			}
		}
	}
}
