package codex_test

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/codex"
	"github.com/soulrules/souls/conformance"
	"github.com/soulrules/souls/internal/enginetest"
	"github.com/soulrules/souls/rng"
)

// A writer makes up card text from the vocabulary's own forms, so that it leaves no phrase out.
type writer struct {
	src   *rng.Source
	forms map[string][]string
	slots *regexp.Regexp
}

func newWriter(seed uint64) *writer {
	forms := codex.Grammar()
	forms["N"] = []string{"1", "2"}
	forms["CARD"], forms["NAME"], forms["QUOTE"] = []string{"cub", "den"}, []string{"haggle"}, []string{`"strike a deal"`}
	forms["COUNTER"], forms["TRIBE"] = []string{"charge counters"}, []string{"Beast"}
	forms["GEAR"] = []string{"an enemy Ambush", "an Ambush or Armament", "all Armaments", "a random Ambush", "up to 2 Ambushes"}
	forms["DURATION"] = append(forms["DURATION"], "", "")
	forms["WHO"] = []string{"MENTION", "it", "this Soul", "a NOUN", "a NOUN", "each NOUN", "each enemy Soul", "a Beast", "a non-Beast Soul", "LEADING NOUN", "a LEADING NOUN", "a NOUN TRAILING", "each NOUN TRAILING"}
	forms["CARDS"] = []string{"a card", "a Soul", "up to 2 PILENOUN", "a random PILENOUN", "a PILENOUN TRAILING", "all Beasts", "a non-Soul card", "an Event or Ambush"}
	forms["CHANGES"] = []string{"+1 ATK", "+2 HP", "-1 HP and -1 DEF", "KEYWORD", "+1 ATK and Unyielding", `"Timing: EVENT, OUTCOME"`}
	forms["PHRASE"] = []string{
		"OUTCOME", "OUTCOME", "OUTCOME, then OUTCOME", "OUTCOME for each COUNT", "OUTCOME twice", "OUTCOME unless CONDITION", "OUTCOME DELAY",
		"you may OUTCOME. If you do, OUTCOME. If you don't, OUTCOME", "if CONDITION, OUTCOME. Otherwise, OUTCOME", "choose one: OUTCOME; or OUTCOME",
		"your opponent may discard a card. If they don't, OUTCOME", "your opponent may sacrifice WHO. If they do, OUTCOME",
		"your opponent chooses one: OUTCOME or OUTCOME", "for each NOUN, OUTCOME", "this turn, EVENT, OUTCOME", "the next time WHO would take damage, OUTCOME",
		"look at the top 3 cards of your deck, put one of them PLACE, put the rest PLACE", "roll a die, then deal X damage to WHO, where X is AMOUNT",
	}
	forms["EFFECT"] = []string{
		"Activated 1/Turn: PHRASE", "Instant 1/Turn: PHRASE", "Instant 1/Turn: Target: a NOUN. Effect: PHRASE", "Activated 1/Turn: Target: two Souls. Effect: PHRASE",
		"Instant 1/Turn: Cost: discard a card. Effect: PHRASE", "Activated: Cost: sacrifice a Soul. Condition: CONDITION. Effect: PHRASE",
		"Timing 2/Turn: EVENT. Effect: PHRASE", "Timing: EVENT. Effect: PHRASE", "Timing 1/Turn: EVENT. Target: a Soul and a Soul. Effect: PHRASE",
		"Activated 1/Turn: Cost: remove 2 COUNTER from WHO. Effect: PHRASE", "Static: OUTCOME", "Static: Condition: CONDITION. Effect: each NOUN gets CHANGES", "Static: this Soul gets -1 HP for each COUNT",
	}
	capitals := `\b(EFFECT|PHRASE|OUTCOME|CONDITION|EVENT|DELAY|AMOUNT|COUNTER|TRIBE|GEAR|COUNT|STAT|KEYWORD|PILENOUN|PILE|PLACE|DURATION|MENTION|LEADING|TRAILING|NOUN|CHANGES|CARDS|CARD|NAME|QUOTE|WHO|N)\b`
	return &writer{rng.New(rng.SeedOf(seed)), forms, regexp.MustCompile(capitals)}
}

func (w *writer) expand(form string) string {
	return w.slots.ReplaceAllStringFunc(form, func(slot string) string { return w.expand(enginetest.OneOf(w.src, w.forms[slot]...)) })
}

func vocabularyConfig(cards ...codex.Card) codex.Config {
	config := smallConfig(codex.TypeSoul, "")
	config.Funcs = map[string]codex.Func{"haggle": haggle}
	config.Cards = append(config.Cards,
		codex.Card{ID: "cub", Type: codex.TypeSoul, Attribute: codex.Dark, ATK: 1, HP: 2, Tribe: "Beast", Token: true, Text: "Activated 1/Turn: ready this Soul"},
		codex.Card{ID: "den", Type: codex.TypeRealm, Attribute: codex.Dark, Rank: 1, HP: 2, Token: true, Text: "Activated 1/Turn: put 2 charge counters on each Soul"})
	config.Cards = append(config.Cards, cards...)
	return config
}

// card writes effects until one loads, since many that are made up could not do what they say.
func (w *writer) card(card codex.Card) codex.Card {
	card.Attribute = enginetest.OneOf(w.src, codex.Light, codex.Dark)
	if card.Type.HasStats() {
		card.ATK, card.HP = rng.Below(w.src, 4), card.HP+1+rng.Below(w.src, 4)
	}
	for {
		card.Text = w.expand("EFFECT")
		if _, err := codex.New(vocabularyConfig(card)); err == nil {
			return card
		}
	}
}

// haggle asks the opponent for a choice, and its own seat for a card in its hand.
func haggle(h codex.Handle) {
	var held []souls.Place
	for _, card := range h.View().Cards(h.Seat(), codex.ZoneHand) {
		held = append(held, card.Place)
	}
	price, _ := h.Choose(h.Opponent(), "What is it worth?", "Nothing", "1 damage")
	if card, picked := h.Pick(h.Seat(), "Which card do you sell?", held...); picked {
		h.Discard(card)
		h.Damage(codex.Altar(h.Opponent()), price)
	}
}

// rich makes up a small set from the whole vocabulary.
func rich(t *rapid.T, seed uint64) *codex.Ruleset {
	w, config := newWriter(seed), vocabularyConfig()
	for i, card := range []codex.Card{
		{Type: codex.TypeSoul, Leader: true, HP: 8}, {Type: codex.TypeSoul, Tribe: "Beast"}, {Type: codex.TypeSoul, Rank: 1}, {Type: codex.TypeSoul, Rank: 3},
		{Type: codex.TypeEvent}, {Type: codex.TypeEvent}, {Type: codex.TypeArmament}, {Type: codex.TypeAmbush}, {Type: codex.TypeRealm},
	} {
		card.ID = souls.CardID(fmt.Sprint("card-", i))
		config.Cards, config.Decks[0].Cards[card.ID] = append(config.Cards, w.card(card)), 2
		t.Logf("%s: %s", card.ID, config.Cards[len(config.Cards)-1].Text)
	}
	o := &config.Options
	o.MinDeck, o.OpeningHand, o.UseLimit, o.SoulSlots = 10, 5, 3, []int{0, 1, 1, 3}
	return build(t, config)
}

func TestTheWholeVocabularyKeepsTheGuarantees(t *testing.T) {
	runs := 0
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		options := []conformance.Option{conformance.Games(1), conformance.Seed(seed)}
		runs++
		if runs%10 != 0 {
			options = append(options, conformance.InvariantsOnly())
		}
		enginetest.Check(t, rich(t, seed), options...)
	})
}

func TestCookbook(t *testing.T) { enginetest.Cookbook(t, "codex") }

func TestNewPhrasesThatCannotRun(t *testing.T) {
	for text, want := range map[string]string{
		"Instant: you may drwa a card":                                     `(the nearest is "draw a card")`,
		"Instant: capture an enemy Baest":                                  `(the nearest is "capture an enemy Beast")`,
		"Instant: exile an enemy Soul":                                     "no zone for removed cards",
		"Instant: remove a chrage counter from this Soul":                  `no card in the set puts a "chrage" counter`,
		"Instant: put a +1/+1 counter on this Soul":                        "a change names its values",
		"Instant: Target: an enemy Ambush or Armament. Effect: destroy it": "a Target is a Soul or a Realm",
		"Instant: destroy a Dark Ambush":                                   "only by its number and its side",
		"Instant: transform a Soul into a den":                             "is not one",
		"Instant: your opponent may discard a card and draw a card":        "takes one phrase",
		"Instant: capture an enemy flying Soul":                            `(reading stopped at "flying"`,
		"Instant: swap hands with your opponent":                           "(no phrase is near it)",
		"Instant: choose one: draw a card":                                 "from 2 to 8 options",
		"Instant: choose one: capture target Soul or draw a card":          "a target is chosen when the effect is used",
		"Instant: draw a card. Otherwise, draw 2 cards":                    "for it to follow",
		"Instant: draw a card. If it is your turn, draw 2 cards instead":   `needs an event with "would"`,
		"Instant: draw X cards":                                            `X needs ", where X is"`,
		"Instant: draw that many cards":                                    "needs an event or a phrase with damage",
		"Instant: capture a Soul for each Realm":                           "no number that an amount can set",
		"Instant: draw a card for each Soul in your hand":                  "are secret",
		"Instant: search your deck for a card. It gets +1 ATK":             "is not in play by then",
		"Instant: search your deck for an Event and put it into play":      "only a Soul or a Realm",
		"Instant: revive a damaged Soul":                                   "only what is printed on it",
		"Instant: put the rest into your hand":                             "refers to nothing",
		`Instant: this Soul gains "Activated: draw a card"`:                "only one Timing effect",
		"Instant: Cost: you may discard a card. Effect: draw a card":       "a Cost is plain phrases",
		"Instant: " + strings.Repeat("you may ", 9) + "draw a card":        "at most 8 deep",
		"Static: this Soul gets +1 ATK if it is your turn":                 `in a "Condition:"`,
		"Static: your Souls with Guard gain Rush":                          "cannot depend on a keyword",
		"Activated: negate that effect":                                    "an Instant can answer one",
		"Instant: Effect: when a Soul attacks, draw a card":                "say how long this waits",
	} {
		config := vocabularyConfig()
		config.Cards[0].Text = text
		_, err := codex.New(config)
		refused(t, text, err, want)
	}
	_, err := codex.New(vocabularyConfig(codex.Card{ID: "x", Type: codex.TypeSoul, Attribute: codex.Dark, HP: 1, Tribe: "Dark"}))
	refused(t, "the tribe Dark", err, "has a meaning in card text already")
	config := vocabularyConfig()
	config.Decks[0].Cards["cub"] = 1
	_, err = codex.New(config)
	refused(t, "a token in a deck", err, "which no deck may hold")
}

func TestPlayersAreShownAFuncsDescription(t *testing.T) {
	for text, want := range map[string]string{
		`Activated: draw a card, then CALL Soul-Trick2 with 3 “do a trick”.`: "draw a card, then do a trick.",
		`Activated: call soul-trick2.`:                                       "use this card's special effect.",
	} {
		rules, game := start(t, text, func(codex.Handle) {}, nil)
		log := play(t, game, trick())
		used := log[slices.IndexFunc(log, func(e souls.Event) bool { return e.Kind == codex.Used })]
		if face, told := rules.Cards()[0].Text, rules.Narrate(used); face != "Activated: "+want || !strings.Contains(told, want) {
			t.Errorf("%s\nis shown as %q, and told as %q", text, face, told)
		}
	}
}

func TestAFuncAsksAndTheGameIsSavedBetweenItsQuestions(t *testing.T) {
	rules, game := start(t, "Activated: call soul-trick2.", haggle, func(p *codex.Position) {
		p.Seats[0].Hand, p.Seats[1].Souls = []souls.CardID{"pawn", "chief"}, nil
	})
	play(t, game, trick(), codex.Pass(1), codex.ChooseOption(2, 2))
	game, err := rules.Start(game.Position(), rng.SeedOf(1), nil)
	must(t, err)
	play(t, game, codex.Pick(1, "chief", souls.Place{Zone: codex.ZoneHand, Seat: 1}))
	if held := game.Position().Seats[0].Hand; hp(game, codex.Altar(2)) != 9 || !slices.Equal(held, []souls.CardID{"pawn"}) {
		t.Errorf("the enemy Leader has %d HP, and the hand is %q", hp(game, codex.Altar(2)), held)
	}
}

// Between them these use the ways in which phrases combine.
func TestStaplesLoad(t *testing.T) {
	for _, text := range []string{
		"Reinforcement: adjacent Souls get +1 ATK and gain Taunt.",
		"Reinforcement: deal 3 damage to target enemy Soul and deal 1 damage to each Soul adjacent to it.",
		"Reinforcement: choose one —\n• Draw a card. Discard a card.\n• Summon a Cub.",
		"Reinforcement: search your deck for a Beast card, reveal it, and put it into your hand, then shuffle your deck.",
		"Reinforcement: look at the top 2 cards of your deck. Put up to 2 of them on the bottom of your deck.",
		"Reinforcement: look at the top 4 cards of your deck. You may put a Soul card from among them into your hand. Shuffle the rest into your deck.",
		"Reinforcement: reveal the top card of your deck. If it is a Dark Soul, put it into play. Otherwise, put it into your hand.",
		"Reinforcement: return up to two Soul cards from your discard pile to your hand.",
		"Reinforcement: destroy the enemy Soul with the highest ATK.",
		"Reinforcement: capture all Souls with 2 or less ATK. Draw a card for each Soul captured this way.",
		"Reinforcement: discard your hand, then draw a card for each card discarded this way.",
		"Reinforcement: gain control of target enemy Soul until end of turn. It gains Haste until end of turn.",
		"Reinforcement: create a copy of target friendly Soul. It gains Rush. Sacrifice it at the end of this turn.",
		"Reinforcement: at the start of your next turn, draw 2 cards.",
		"Reinforcement: roll a die. If the result is 4 or more, draw a card.",
		"Activated: whenever a friendly Soul attacks this turn, it gets +1 ATK.",
		"Activated 1/Turn: Target: two enemy Souls. Effect: deal 1 damage to each of them.",
		"Activated 1/Turn: this Soul gets +X ATK this turn, where X is the number of cards in your hand.",
		"Reinforcement: destroy target enemy Soul's Armament.",
		"Reinforcement: destroy all enemy Ambushes. Draw a card for each card discarded this way.",
		"Reinforcement: set each enemy Soul's HP to 1.",
		"Reinforcement: set the ATK of target Soul to X, where X is its HP.",
		"Reinforcement: double target Soul's ATK until end of turn.",
		"Reinforcement: deal 2 damage to target undamaged enemy Soul.",
		"Reinforcement: capture target non-Dark Soul.",
		"Reinforcement: capture all non-Beast Souls.",
		"Reinforcement: return an Event or Ambush card from your discard pile to your hand.",
		"Reinforcement: search your deck for a non-Soul card, then reveal it.",
		"Reinforcement: mill 3 cards. Heal your Leader by 1 for each card milled this way.",
		"Reinforcement: transform each other Soul into a Cub.",
		"Reinforcement: transform a random enemy Soul into a Cub token. It gains Guard.",
		"Reinforcement: your opponent may sacrifice a Soul. If they don't, deal 5 damage to the enemy chosen Leader.",
		"Reinforcement: put a charge counter on each Soul with a charge counter.",
		"Reinforcement: deal damage to each Soul equal to the number of charge counters on it.",
		"Reinforcement: Target: an enemy Soul. Effect: deal damage equal to this Soul's ATK to it, and deal damage equal to its ATK to this Soul.",
		"Reinforcement: discard your hand, your opponent discards their hand, draw 5 cards, and your opponent draws 5 cards.",
		"Reinforcement: deal 1 damage to a random enemy Soul 3 times.",
		"Reinforcement: return all enemy Souls to their owner's hand.",
		"Reinforcement: give a random friendly Beast +2 ATK and +2 HP.",
		"Reinforcement: Target: an enemy Soul. Effect: it takes 2 more damage until your next turn.",
		"Reinforcement: this Soul gets +X DEF until your next turn, where X is the number of enemy Souls.",
		"Timing: whenever another Soul dies, this Soul gets +1 ATK.",
		"Timing: at the start of your turn, put a doom counter on this Soul. If this Soul has 3 or more doom counters, capture all Souls.",
		"Timing: at the end of your turn, remove a charge counter from this Soul. If this Soul has no charge counters, sacrifice this Soul.",
		"Timing: when this Soul deals battle damage, capture the defender.",
		"Timing: when this Soul attacks, you may remove a charge counter from it. If you do, draw a card.",
		"Activated: draw a card for each charge counter on this Soul, then remove all charge counters from this Soul.",
		"Static: this Soul gets +1 ATK for each charge counter on it.",
		"Last Word: return this Soul to its owner's hand.",
		"Last Word: deal damage equal to its ATK to a random enemy Soul.",
		"Timing 1/Turn: when this Soul attacks, ready it.",
		"Timing: when this Soul takes damage, deal that much damage to the attacker.",
		"Timing: whenever another friendly Beast enters play, you may draw a card.",
		"Static: Condition: your chosen Leader has 5 or less HP. Effect: this Soul gets +2 ATK and Guard.",
		"Static: this Soul can't attack. Static: your Souls take 1 less damage.",
		`Static: your other Souls have "Last Word: create a Cub token."`,
	} {
		config := vocabularyConfig()
		config.Cards[0].Text = text
		if _, err := codex.New(config); err != nil {
			t.Errorf("%s\ngives %v", text, err)
		}
	}
}

func TestTextWithWordsMissingIsReadOrRefused(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := strings.Fields(newWriter(rapid.Uint64().Draw(t, "seed")).expand("EFFECT"))
		from := between(t, "from", 1, len(words))
		config := vocabularyConfig()
		config.Cards[0].Text = strings.Join(slices.Delete(words, from, oneOf(t, "to", len(words), min(from+1, len(words)))), " ")
		var fault *codex.TextError
		if _, err := codex.New(config); err != nil && !errors.As(err, &fault) && !strings.Contains(err.Error(), "Go function") {
			t.Fatalf("%s\nis refused with no place in the text: %v", config.Cards[0].Text, err)
		}
	})
}
