package grammar_test

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/soulrules/souls/combat/internal/grammar"
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// An example is a card of our own, and how it should be written back.
type example struct {
	card
	written string
}

func examples(tb testing.TB) (all []example) {
	data, err := os.ReadFile("testdata/cards.txt")
	if err != nil {
		tb.Fatal(err)
	}
	kinds := map[string]words.Type{"character": words.Character, "event": words.Event, "climax": words.Climax}
	for _, block := range strings.Split(strings.TrimSpace(string(data)), "\n\n")[1:] {
		kind, text, _ := strings.Cut(block, "\n")
		text, written, differs := strings.Cut(text, "\n=\n")
		if !differs {
			written = text
		}
		all = append(all, example{card{text, kinds[kind]}, written})
	}
	return all
}

func ourCards(tb testing.TB) (cards []card) {
	for _, e := range examples(tb) {
		cards = append(cards, e.card)
	}
	return cards
}

func readCharacter(t *testing.T, text string) words.Text {
	t.Helper()
	tree, err := grammar.Read(text, words.Character)
	if err != nil {
		t.Fatalf("%s\nis refused: %v", text, err)
	}
	return tree
}

func TestExamples(t *testing.T) {
	for _, e := range examples(t) {
		tree, err := grammar.Read(e.text, e.kind)
		if got := grammar.Write(tree, e.kind); err != nil || got != e.written {
			t.Errorf("%s\n got %s\nwant %s\n%v", e.text, got, e.written, err)
		}
	}
}

func TestNoText(t *testing.T) {
	for _, text := range []string{"", "-", "－", "―", "0", "（バニラ）", "\n-\n", "(Damage may be canceled)"} {
		if tree := readCharacter(t, text); len(tree.Abilities) > 0 {
			t.Errorf("%q has abilities", text)
		}
	}
}

func TestTrees(t *testing.T) {
	const v = effect.FirstVar
	this := effect.Among{Cards: effect.This{}}
	top := func(n effect.Number) effect.Selector {
		return &effect.Top{Side: effect.You, Zone: words.Deck, Count: n}
	}
	move := func(cards effect.Selector, into effect.Var, to table.Zone) effect.Step {
		return &words.Move{Object: words.Object{Cards: cards, Into: into}, To: []words.Destination{{Zone: to}}}
	}
	for _, c := range []struct {
		name, text string
		want       effect.Ability
	}{{
		"a leading condition and a cost govern every later sentence",
		`【AUTO】 [(2)] During your turn, when this card is frontal attacked, if you have "Bram", you may pay the cost. ` +
			`If you do, draw 2 cards. Put this card into your stock.`,
		effect.Ability{
			Tags: table.SetOf(words.Automatic),
			Triggers: []effect.Trigger{{Event: words.IsAttacked, Card: this,
				While: effect.And{effect.TurnOf{Side: effect.You}, words.AttackIs{Style: words.Frontal}}}},
			If: &effect.Some{Cards: &effect.In{Side: effect.You, Zone: words.Stage, Where: words.Named{Name: "bram"}}},
			Steps: []effect.Step{&effect.Try{
				May:  effect.You,
				Do:   []effect.Step{&effect.Pay{Parts: []effect.Step{&words.PayStock{Side: effect.You, N: 2}}}},
				Then: []effect.Step{move(top(2), 0, words.Hand), move(effect.This{}, 0, words.Stock)},
			}},
		},
	}, {
		`"if you put" counts the cards that were moved, not those that might have been`,
		`【ACT】 Reveal the top card of your deck. If it is an event, put it into your hand. ` +
			`If you put 1 card into your hand, shuffle your stock.`,
		effect.Ability{Tags: table.SetOf(words.Activated), Steps: []effect.Step{
			&words.Reveal{Object: words.Object{Cards: top(1), Into: v}},
			&effect.If{Condition: &effect.Some{Cards: effect.Bound{Var: v}, Are: words.OfType{Type: words.Event}}, Then: []effect.Step{
				move(effect.Bound{Var: v}, v+1, words.Hand),
				&effect.If{
					Condition: &effect.Compare{Left: effect.Count{Cards: effect.Bound{Var: v + 1}}, Right: effect.Number(1)},
					Then:      []effect.Step{&words.Shuffle{Side: effect.You, Zone: words.Stock}},
				},
			}},
		}},
	}, {
		"two conditions on the same card stand side by side",
		`【ACT】 Reveal the top card of your deck, if it is an event, draw 2 cards, and if that card is a climax, draw 3 cards.`,
		effect.Ability{Tags: table.SetOf(words.Activated), Steps: []effect.Step{
			&words.Reveal{Object: words.Object{Cards: top(1), Into: v}},
			&effect.If{
				Condition: &effect.Some{Cards: effect.Bound{Var: v}, Are: words.OfType{Type: words.Event}},
				Then:      []effect.Step{move(top(2), 0, words.Hand)},
			},
			&effect.If{
				Condition: &effect.Some{Cards: effect.Bound{Var: v}, Are: words.OfType{Type: words.Climax}},
				Then:      []effect.Step{move(top(3), 0, words.Hand)},
			},
		}},
	}, {
		"a delayed ability keeps the card that set off its maker",
		`【AUTO】 When your character attacks, at the end of the turn, put that character into your stock.`,
		effect.Ability{
			Tags:     table.SetOf(words.Automatic),
			Triggers: []effect.Trigger{{Event: words.Attacks, Seat: effect.You}},
			Steps: []effect.Step{
				&effect.Bind{Cards: effect.Bound{Var: effect.EventCard}, Into: v},
				&effect.Later{Ability: &effect.Ability{
					Tags:     table.SetOf(words.Automatic),
					Triggers: []effect.Trigger{{Event: words.TurnEnds}},
					Steps:    []effect.Step{move(effect.Bound{Var: v}, 0, words.Stock)},
				}},
			},
		},
	}, {
		"an ability that waits for Backup works from where its cost leaves the card",
		`【AUTO】 When you use this card's "Backup", draw 2 cards.` + "\n" +
			`【ACT】 【COUNTER】 Backup 700, Level 0 [Put this card from your hand into your memory]`,
		effect.Ability{
			Tags: table.SetOf(words.Automatic), Zones: table.SetOf(words.Memory),
			Triggers: []effect.Trigger{{Event: words.Uses, Seat: effect.You, Card: this, ByTags: table.SetOf(words.Backup)}},
			Steps:    []effect.Step{move(top(2), 0, words.Hand)},
		},
	}, {
		"Assist works from the back stage",
		`【CONT】 Assist Your characters in front of this card get +700 power.`,
		effect.Ability{
			Tags: table.SetOf(words.Continuous, words.Assist),
			If:   &effect.Some{Cards: effect.This{}, Are: words.InSlots{Slots: words.BackRow}},
			Modifiers: []effect.Modifier{{
				Cards:   &effect.In{Side: effect.You, Zone: words.Stage, Where: words.InFront{}},
				Changes: []effect.Change{{Aspect: words.Power, N: effect.Number(700)}},
			}},
		},
	}} {
		t.Run(c.name, func(t *testing.T) {
			got := meaning(readCharacter(t, c.text)).Abilities[0]
			if diff := cmp.Diff(&c.want, got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestTextsForPrompts(t *testing.T) {
	a := readCharacter(t, "[AUTO] ［①］ When this card attacks,  you may pay the cost. If you do,\n"+
		`choose 1 of the following effects and perform it. "You may draw a card." "Deal 1 damage to your opponent." (Damage may be canceled)`).Abilities[0]
	pay := a.Steps[0].(*effect.Try)
	options := pay.Then[0].(*effect.ChooseOne).Options
	got := []string{a.Text, pay.Text, options[1].Text, options[0].Do[0].(*effect.Try).Text}
	want := []string{
		`【AUTO】 [(1)] When this card attacks, you may pay the cost. If you do, choose 1 of the following effects and perform it. ` +
			`"You may draw a card." "Deal 1 damage to your opponent."`,
		"Pay the cost [(1)]", "Deal 1 damage to your opponent.", "You may draw a card",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestRefusals(t *testing.T) {
	const when = "【AUTO】 When this card attacks, "
	for _, c := range []struct{ text, phrase, reason string }{
		{when + "draw 1 card, and whistle a tune.", "whistle a tune", "not understood"},
		{when + "draw 1 card. (Draw 2 on a Sunday)", "Sunday", "not a known reminder"},
		{when + "choose 1 climax with in its trigger icon in your waiting room.", "with in its", "icon is missing"},
		{when + "draw X cards.", "draw X", "X is not defined"},
		{when + "draw 1 card. X is equal to your level.", "X is", "X is never used"},
		{when + "draw X cards, and discard X cards. X is equal to the number of cards in your hand.", "discard X", "X may change"},
		{when + "this card gets +700 power.", "+700 power", "no duration"},
		{when + "put this card into your opponent's clock.", "opponent's clock", "other player's zone"},
		{when + "return that character to your hand.", "that character", "which cards are meant"},
		{when + "choose 1 of your characters.", "characters", "nothing is done"},
		{when + "choose 1 card in your opponent's hand, and discard it.", "hand", "hidden cards"},
		{when + "search your deck for 1 event, shuffle your deck, and put it into your hand.", "put it", "no longer be told"},
		{when + "you may pay the cost. If you do, draw 1 card.", "pay the cost", "no cost"},
		{when + "draw 1 card, if your level is 1, draw 1 card, and if your stock has 2 or more cards, draw 1 card.", "if your stock", "what the condition governs"},
		{when + "draw 1 card\x10 twice", "twice", "control character"},
		{"【AUTO】 [(1)] When this card attacks, you may pay the cost. Draw 1 card.", "pay the cost", "nothing depends"},
		{when + strings.Repeat("perform the following action, ", 30) + `draw 1 card. "` + strings.Repeat("Draw 1 card. ", 9) + `"`, "Draw 1 card", "does too much"},
		{when + "choose this card and 1 marker underneath this card, and exchange them.", "exchange them", "a marker cannot"},
		{when + "choose 1 event in your clock and 1 climax in your clock, and exchange them.", "exchange them", "one pile"},
		{when + "draw 51 cards.", "51", "too large"},
		{when + `choose 1 "Bram in your waiting room.`, "Bram", "no closing quote"},
		{when + strings.Repeat("for each card in your clock, ", 4) + "draw 1 card.", "draw 1 card", "too deeply"},
		{when + strings.Repeat("you may ", 20) + "draw 1 card.", "you may", "too deeply"},
		{"【AUTO】 [(1)] When this card attacks, draw 1 card.", "draw 1 card", "never paid"},
		{"【AUTO】 If this card is in your hand, when you level up, draw 1 card.", "draw 1 card", "hidden zone"},
		{"【CONT】 If this card is in your hand, all of your characters get +1 soul.", "+1 soul", "only itself"},
		{"【CONT】 During your turn, this card gets +1 soul. This card gets +1 level.", "This card gets", "what the condition governs"},
		{strings.Repeat("【CONT】 This card gets +1 soul.\n", 9), "+1 soul", "too many abilities"},
		{strings.Repeat("and ", 3000), "and", "too long"},
	} {
		_, err := grammar.Read(c.text, words.Character)
		refusal, ok := errors.AsType[*grammar.Refusal](err)
		if !ok || !strings.Contains(refusal.Phrase, c.phrase) || !strings.Contains(refusal.Reason, c.reason) {
			t.Errorf("%.200s\ngives %v; want %q at %q", c.text, err, c.reason, c.phrase)
		}
	}
}

func TestAnAbilityIsFoundOnItsLineHoweverItWasTyped(t *testing.T) {
	const text = "【CONT】 During your turn, this card gets \"【AUTO】 Encore ［(1)］\".\n" +
		"【ACT】［(1)］ Draw 1 card.\n" +
		"【AUTO】 Encore [(1)]"
	abilities := readCharacter(t, text).Abilities
	if len(abilities) != 3 {
		t.Fatalf("there are %d abilities", len(abilities))
	}
	for i, a := range abilities {
		if got := grammar.LineOf(text, a.Text); got != i+1 {
			t.Errorf("%q is on line %d, want %d", a.Text, got, i+1)
		}
	}
}
