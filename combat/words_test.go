package combat_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat"
	"github.com/soulrules/souls/internal/enginetest"
	"github.com/soulrules/souls/rng"
)

func TestWords(t *testing.T) { enginetest.Words(t, combat.Showcase()) }

func narrator(t *testing.T, rules souls.Ruleset, reader souls.Reader) *souls.Narrator {
	t.Helper()
	n, err := souls.NewNarrator(rules, reader)
	if err != nil {
		t.Fatal(err)
	}
	return n
}

// atEachPrompt plays some games at random, and returns their events.
func atEachPrompt(t *testing.T, rules souls.Ruleset, games uint64, see func(souls.Game, []souls.Action)) (log []souls.Event) {
	for seed := range games {
		game, src := rules.New(rng.SeedOf(seed), &log), rng.New(rng.SeedOf(seed))
		for legal := game.Legal(nil); len(legal) > 0; legal = game.Legal(nil) {
			see(game, legal)
			log = append(log, apply(t, game, legal[rng.Below(src, len(legal))])...)
		}
	}
	return log
}

// A card whose numbers or abilities change fails here until its Japanese does too.
func TestJapaneseCardsAgreeWithTheirEnglish(t *testing.T) {
	rules := combat.Showcase()
	japanese, number := narrator(t, rules, souls.Reader{Language: "ja"}), regexp.MustCompile(`\d+`)
	numbers := func(text string) []string { // Japanese also writes 1 for "a card"
		all := slices.DeleteFunc(number.FindAllString(text, -1), func(n string) bool { return n == "1" })
		return slices.Compact(slices.Sorted(slices.Values(all)))
	}
	cards := rules.Cards()
	for _, printed := range combat.ShowcaseConfig().Cards {
		card := cards[slices.IndexFunc(cards, func(c souls.Card) bool { return c.ID == printed.ID })]
		text := japanese.Card(card).Text
		if !slices.Equal(numbers(text), numbers(card.Text)) {
			t.Errorf("%s has other numbers in Japanese:\n%s\n%s", card.ID, card.Text, text)
		}
		if want := max(len(printed.Abilities), 1+strings.Count(printed.Text, "\n")); 1+strings.Count(text, "\n") != want {
			t.Errorf("%s needs %d lines in Japanese, one for each ability: %q", card.ID, want, text)
		}
		for _, other := range cards {
			if strings.Contains(card.Text, `"`+other.Name+`"`) != strings.Contains(text, "「"+japanese.Card(other).Name+"」") {
				t.Errorf("%s names %s in only one language", card.ID, other.ID)
			}
		}
	}
}

func TestATranslationQuotesOnlyTheAbilityThatIsMeant(t *testing.T) {
	rules := rulesWith(t, nil, combat.Card{ID: "twin", Name: "Twin", Type: combat.TypeCharacter, Power: 500, Text: "" +
		"【AUTO】 When this card is placed on the stage from your hand, draw 1 card.\n" +
		"【AUTO】 When this card is placed on the stage from your hand, put the top card of your deck into your stock."})
	for text, want := range map[string][]string{
		`甲\n乙`: {"「双子」（枠1）：甲", "「双子」（枠1）：乙"},
		`甲と乙`:  {"「双子」（枠1）：甲と乙", "「双子」（枠1）：甲と乙"},
	} {
		own, err := souls.ReadCatalogue(fmt.Appendf(nil, `{"format": 1, "language": "ja", "cards": {"twin": {"name": "双子", "text": "%s"}}}`, text))
		if err != nil {
			t.Fatal(err)
		}
		game := restore(t, rules, `{"phase": "main", "seats": [{"hand": ["twin"]}]}`)
		apply(t, game, combat.PlayCharacter(1, "twin", 1))
		if got := labels(narrator(t, rules, souls.Reader{Language: "ja", Catalogues: []*souls.Catalogue{own}}), game); !slices.Equal(got, want) {
			t.Errorf("with the text %s the labels are %q", text, got)
		}
	}
}

func labels(n *souls.Narrator, game souls.Game) (all []string) {
	for _, a := range game.Legal(nil) {
		all = append(all, n.Describe(game, a).Label)
	}
	return all
}

func TestACardThatTakesAStartersIDKeepsItsOwnWords(t *testing.T) {
	rules := enginetest.With(t, combat.Standard(), souls.Setup{
		Cards: []byte(`{"format": 1, "ruleset": "combat", "cards": [{"id": "drummer", "name": "Drummer", "type": "character", "power": 500}]}`),
	})
	japanese := narrator(t, rules, souls.Reader{Language: "ja"})
	for id, want := range map[souls.CardID]string{"drummer": "Drummer", "strongman": "怪力男"} {
		if got := japanese.Card(souls.Card{ID: id, Name: "Drummer"}).Name; got != want {
			t.Errorf("%s is %q, want %q", id, got, want)
		}
	}
}

var latinWord = regexp.MustCompile(`[A-Za-z]{2,}`)

// realSeating returns two real decks, and the cards in them.
func realSeating(t *testing.T, decks ...string) (rules souls.Ruleset, cards []souls.Card) {
	rules = enginetest.With(t, realCards(t), realDecks(t, decks...))
	dealt := map[souls.CardID]bool{}
	for _, zone := range rules.New(rng.SeedOf(1), nil).JudgeView().Zones {
		for _, c := range zone.Cards {
			dealt[c.Card] = true
		}
	}
	return rules, slices.DeleteFunc(rules.Cards(), func(c souls.Card) bool { return !dealt[c.ID] })
}

func TestWordsOfRealDecks(t *testing.T) {
	rules, cards := realSeating(t, "nikke-foils.txt", "bang-dream.json")
	var printed []string
	translated := map[souls.CardID]map[string]string{}
	for i, c := range cards {
		printed = append(printed, latinWord.FindAllString(c.Name+" "+c.Text, -1)...)
		translated[c.ID] = map[string]string{"name": fmt.Sprint("名前", i), "text": "一\n二\n三\n四"}
	}
	t.Run("as printed", func(t *testing.T) { enginetest.TellsGames(t, rules, printed...) })
	t.Run("every card has a reason", func(t *testing.T) { everyCardHasAReason(t, rules) })
	t.Run("a catalogue of the cards leaves no English", func(t *testing.T) {
		file, _ := json.Marshal(map[string]any{"format": 1, "language": "ja", "cards": translated})
		own, err := souls.ReadCatalogue(file)
		if err != nil {
			t.Fatal(err)
		}
		n := narrator(t, rules, souls.Reader{Language: "ja", Catalogues: []*souls.Catalogue{own}})
		check := func(text string) {
			if latinWord.MatchString(text) {
				t.Fatal(text)
			}
		}
		for _, e := range atEachPrompt(t, rules, 3, func(game souls.Game, _ []souls.Action) {
			if check(n.Prompt(game).Text); game.Prompt().Topic != combat.TopicOption { // an option is a phrase of its own
				check(strings.Join(labels(n, game), "\n"))
			}
		}) {
			check(n.Narrate(e))
		}
	})
}

func TestEveryCardWithNoMoveHasAReasonFromTheRules(t *testing.T) {
	rules := combat.Showcase()
	for pair := range slices.Chunk(rules.Info().Decks, 2) {
		everyCardHasAReason(t, enginetest.With(t, rules, souls.Setup{Decks: []souls.DeckList{{Name: pair[0].Name}, {Name: pair[len(pair)-1].Name}}}))
	}
}

func everyCardHasAReason(t *testing.T, rules souls.Ruleset) {
	own := map[souls.RuleID]bool{}
	for _, rule := range rules.Rules() {
		own[rule.ID] = rule.ID != souls.RuleUnknownAction
	}
	atEachPrompt(t, rules, 2, func(game souls.Game, legal []souls.Action) {
		for _, zone := range game.View(legal[0].Seat).Zones {
			for i, card := range zone.Cards {
				if i >= 5 {
					break // the rest of a pile is much the same
				}
				if why, refused := errors.AsType[*souls.RuleError](game.Why(legal[0].Seat, card.Place)); refused && !own[why.Rule] {
					t.Fatalf("at the prompt %s, %v: %v", game.Prompt().Topic, card.Place, why)
				}
			}
		}
	})
}
