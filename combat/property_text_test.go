package combat_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat"
	"github.com/soulrules/souls/conformance"
	"github.com/soulrules/souls/internal/enginetest"
)

func (m maker) noun() string {
	return oneOf(m, "character", "character", "《Odd》 character", "level 1 or lower character", "red character")
}

func (m maker) pile() string { return oneOf(m, "hand", "waiting room", "clock", "stock", "memory") }

func (m maker) condition() string {
	return oneOf(m, "you have another "+m.noun(), "your "+m.pile()+" has 2 or more cards", "this card is in your center stage",
		"the character facing this card is level 1 or higher", "there is a marker underneath this card")
}

func (m maker) duration() string {
	return oneOf(m, "until end of turn", "until the end of your opponent's next turn")
}

// gift is what a character gets. A granted ability has no more inside it.
func (m maker) gift() string {
	return oneOf(m, "+1000 power", "-2000 power", "+1 soul", "+1 level", "-1 level", "《Odd》",
		`"【AUTO】 Encore [Put 1 card from your hand into your waiting room]"`,
		`"【ACT】 [(1)] Draw a card."`,
		`"【AUTO】 This ability activates up to 1 time per turn. When this card attacks, you may deal 1 damage to your opponent."`,
		`"【CONT】 This card cannot `+oneOf(m, "side attack", "become 【REVERSE】", "be chosen by your opponent's effects", "move to another position of the stage")+`."`,
		`"【CONT】 Great Performance"`)
}

// instruction is one that any card can have.
func (m maker) instruction() string {
	return oneOf(m,
		"draw up to 2 cards, choose 1 card in your hand, and put it "+oneOf(m, "into your waiting room", "into your stock", "on the top of your deck"),
		"search your deck for up to 2 "+m.noun()+"s, reveal them to your opponent, put them into your hand, and shuffle your deck",
		"search your deck for up to 1 "+m.noun()+", put it on any position of your stage, and shuffle your deck",
		"look at up to 3 cards from the top of your deck, choose up to 1 card from among them, put it into your hand, and put the rest into your waiting room",
		oneOf(m, "look at up to 3 cards from the top of your deck, and put them on the top of your deck in any order",
			"look at up to 2 cards from the top of your opponent's deck, and put them on the top of their deck in any order"),
		"look at the top card of your deck, and put it on the top or at the bottom of your deck",
		"reveal the top card of your deck. If that card is a "+m.noun()+", put it into your "+m.pile(),
		"flip over 4 cards from the top of your deck, and put them into your waiting room. For each climax revealed among those cards, draw up to 1 card",
		"choose up to 1 "+m.noun()+" in your "+oneOf(m, "hand", "waiting room", "memory")+", and put it on any position of your stage",
		"choose 1 of your "+oneOf(m, "", "opponent's ")+"characters, and that character gets "+m.gift()+" "+m.duration(),
		"choose 1 of your opponent's characters, and put it "+oneOf(m, "into their stock", "into their clock", "into their memory", "at the bottom of their deck"),
		"choose 1 card in your "+oneOf(m, "level", "clock")+" and 1 card in your "+oneOf(m, "hand", "waiting room")+", and exchange them",
		"your opponent puts all of their stock into their waiting room, and puts the same number of cards from the top of their deck into their stock",
		"return all cards from your "+oneOf(m, "waiting room", "stock")+" to your deck, and shuffle your deck",
		"put the bottom 2 cards of your opponent's deck into their waiting room, and deal X damage to your opponent. X is equal to the number of climaxes among those cards",
		"reveal your hand",
		"deal 1 damage to all players")
}

// ownInstruction is one about the character that has it.
func (m maker) ownInstruction() string {
	return oneOf(m,
		"put this card into your "+m.pile(),
		"this card gets "+m.gift()+" "+m.duration(),
		"put the top card of your deck "+oneOf(m, "", "face up ")+"underneath this card as a marker",
		"choose 1 card in your hand, and put it face down underneath this card as a marker",
		"put all markers underneath this card into your "+oneOf(m, "stock", "hand"),
		"move this card to an open position of your stage",
		"put this card into your memory, and at the beginning of your next draw phase, put this card on any position of your stage")
}

func (m maker) printedCost() string {
	part := func() string {
		return oneOf(m, "Put 1 "+oneOf(m, "card", m.noun())+" from your hand into your "+oneOf(m, "waiting room", "clock"),
			"Put the top card of your deck into your clock", "【REST】 1 of your characters", "Reveal 1 "+m.noun()+" in your hand",
			"Put 1 character from your stage into your waiting room", "Put 1 character from your waiting room at the bottom of your clock")
	}
	return "[" + oneOf(m, "(1)", "(1) "+part(), part(), part()+" & "+part()) + "]"
}

func (m maker) trigger() string {
	return oneOf(m, "When this card is placed on the stage from your hand", "When this card attacks", "When this card is frontal attacked",
		"When this card becomes 【REVERSE】", "When this card's battle opponent becomes 【REVERSE】", "When damage dealt by this card is canceled",
		"When this card is put into your waiting room from the stage", "When your character's trigger check reveals a climax", "When you level up",
		"At the beginning of your "+oneOf(m, "climax phase", "draw phase", "opponent's attack phase"), "At the end of the turn")
}

func capital(s string) string { return strings.ToUpper(s[:1]) + s[1:] }

func (m maker) printedAbility() string {
	does := oneOf(m, m.instruction, m.instruction, m.ownInstruction)
	switch m.upTo(7) {
	case 0:
		whom := oneOf(m, "this card gets ", "all of your other "+m.noun()+"s get ", "the character facing this card gets ")
		return "【CONT】 If " + m.condition() + ", " + whom + m.gift() + "."
	case 1:
		return "【ACT】 " + m.printedCost() + " " + capital(does()) + "."
	case 2:
		return "【AUTO】 " + m.printedCost() + " " + m.trigger() + ", you may pay the cost. If you do, " + does() + "."
	case 3:
		return oneOf(m, "【AUTO】 Encore "+m.printedCost(), "【AUTO】 Shift, Level 0",
			"【ACT】 【COUNTER】 Backup 1000, Level 0 [Put this card from your hand into your waiting room]",
			"【CONT】 If you have 2 or more characters, this card gets -1 level while in your hand.",
			"【AUTO】 When this card attacks, during that attack, perform a trigger check 2 times on the trigger step.")
	}
	return "【AUTO】 " + m.trigger() + ", " + oneOf(m, "", "if "+m.condition()+", ") + does() + "."
}

// printedCard makes up a card with text or, now and then, one with structs to play beside those.
func (m maker) printedCard(id souls.CardID, kind combat.Type) combat.Card {
	c := m.card(id, kind)
	if m.upTo(4) == 4 {
		return c
	}
	c.Abilities, c.Effects, c.Counter = nil, nil, false
	switch kind {
	case combat.TypeClimax:
		c.Text = "【AUTO】 When this card is placed on your climax area from your hand, " + m.instruction() + "."
	case combat.TypeEvent:
		c.Text = oneOf(m, "", "【COUNTER】 ") + capital(m.instruction()) + "." + oneOf(m, "", " Put this card into your memory.")
	default:
		c.Text = m.printedAbility() + "\n" + m.printedAbility()
	}
	return c
}

func TestMadeUpTextKeepsTheGuarantees(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := maker{t}
		rules, seed := m.ruleset(m.printedCard), rapid.Uint64Range(0, 1e9).Draw(t, "seed")
		options := []conformance.Option{conformance.Seed(seed), conformance.AllowDraws(), conformance.Games(1)}
		if seed%4 != 1 {
			options = append(options, conformance.InvariantsOnly())
		}
		enginetest.Check(t, rules, options...)
	})
}

func TestMadeUpTextRestoresAtEveryPrompt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := maker{t}
		restoresAtEveryPrompt(t, m.ruleset(m.printedCard))
	})
}

func FuzzPositionWithText(f *testing.F) {
	enginetest.FuzzPosition(f, rapid.Custom(func(t *rapid.T) *combat.Ruleset {
		m := maker{t}
		return m.ruleset(m.printedCard)
	}).Example(1))
}
