package combat_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat"
	"github.com/soulrules/souls/internal/enginetest"
	"github.com/soulrules/souls/rng"
)

func place(seat souls.Seat, zone souls.Zone, slot uint16) souls.Place {
	return souls.Place{Seat: seat, Zone: zone, Slot: slot}
}

// attackOn has seat 1's titan ready to attack, and seat 2 at level 1.
func attackOn(defender string) string {
	return `{"turn": 3, "phase": "attack", "seats": [{"stage": ["", "titan"], "deck": ["blank", "blank"]},
		{"level": ["strongman"], "deck": ["peak", "blank"], ` + defender + `}]}`
}

func TestAPromptSaysWhatItIsAboutAndWhatAPassGivesUp(t *testing.T) {
	rules := rulesWith(t, nil)
	frontal, endAttack := combat.Frontal(1, "titan", 2), combat.Pass(2)
	for name, c := range map[string]struct {
		position string
		actions  []souls.Action
		text     string // how it begins
		source   souls.Pick
		labels   []string
	}{
		"a Backup is for the defender": {
			attackOn(`"stage": ["", "blank"], "hand": ["lifeboat-crew"]`), []souls.Action{frontal},
			"You are attacked. Use a Backup", souls.Pick{Card: "blank", Place: place(2, combat.ZoneStage, 2)},
			[]string{"Back up with Lifeboat Crew for +1500 power", "Let the attack go on"},
		},
		"a side attack has nobody to back up": {
			attackOn(`"stage": ["", "blank"], "hand": ["lifeboat-crew", "vanishing-act"], "clock": ["drummer"], "stock": ["blank"]`),
			[]souls.Action{combat.Side(1, "titan", 2)},
			"You are attacked, and have no character in battle", souls.Pick{},
			[]string{"Play Vanishing Act for 1 stock", "Let the attack go on"},
		},
		"a hand with no answer": {
			attackOn(`"hand": ["lifeboat-crew"]`), []souls.Action{combat.Direct(1, "titan", 2)},
			"You are attacked, and have no Backup or counter that you can use.", souls.Pick{}, []string{"Let the attack go on"},
		},
		"an encore is for the card in the waiting room": {
			attackOn(`"stage": ["", "blank"], "hand": ["peak"], "stock": ["one", "one", "one"]`), []souls.Action{frontal, endAttack},
			"Pay for an encore", souls.Pick{Card: "blank", Place: place(2, combat.ZoneWaitingRoom, 0)},
			[]string{"Encore blank: pay 3 stock", "Leave blank in the waiting room"},
		},
		"an encore that the hand cannot pay for": {
			attackOn(`"stage": ["", "tumbler"], "hand": ["peak"]`), []souls.Action{frontal, endAttack},
			"You cannot pay for an encore", souls.Pick{Card: "tumbler", Place: place(2, combat.ZoneWaitingRoom, 0)},
			[]string{"Leave Tumbler in the waiting room"},
		},
		"the clock": {
			`{"phase": "clock", "seats": [{"hand": ["blank"]}]}`, nil,
			"Put a card in your clock", souls.Pick{}, []string{"Clock blank and draw 2", "Clock no card"},
		},
		"a climax phase with no climax": {
			`{"phase": "climax", "climax-due": true, "seats": [{"hand": ["blank"]}]}`, nil,
			"It is your climax phase, and you have no climax", souls.Pick{}, []string{"Play no climax, and go on to attack"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			game := restore(t, rules, c.position)
			apply(t, game, c.actions...)
			if p := game.Prompt(); !strings.HasPrefix(p.Text, c.text) || p.Source != c.source {
				t.Errorf("the prompt is %q, for %v", p.Text, p.Source)
			}
			if got := labels(narrator(t, rules, souls.Reader{}), game); !slices.Equal(got, c.labels) {
				t.Errorf("the labels are %q", got)
			}
		})
	}
}

func TestAnEffectDoesNotAskForWhatCannotBeDone(t *testing.T) {
	for text, want := range map[string]string{
		"[Put 1 climax from your hand into your waiting room] When this card is placed on the stage from your hand, you may pay the cost. If you do, draw 1 card.": "You cannot pay the cost. x: “",
		"When this card is placed on the stage from your hand, choose 1 climax in your hand, and put it into your stock.":                                          "There is no card left to pick. x: “",
	} {
		rules := rulesWith(t, nil, combat.Card{ID: "x", Type: combat.TypeCharacter, Power: 500, Text: "【AUTO】 " + text})
		game := restore(t, rules, `{"phase": "main", "seats": [{"hand": ["x", "blank"]}]}`)
		apply(t, game, combat.PlayCharacter(1, "x", 1))
		if got := game.Prompt().Text; !strings.HasPrefix(got, want) {
			t.Errorf("the prompt is %q, want %q", got, want)
		}
	}
}

func TestWhyCitesTheRuleThatAPlayerHasMet(t *testing.T) {
	rules := rulesWith(t, nil)
	fullStage := `{"phase": "main", "seats": [{"stage": ["blank", "blank", "blank", "blank", "blank"], "waiting-room": ["one"]}]}`
	for name, c := range map[string]struct {
		position string
		actions  []souls.Action
		at       souls.Place
		rule     souls.RuleID
		reason   string // a part of it
	}{
		"a card picked for a mulligan": {
			`{"phase": "mulligan", "seats": [{"hand": ["one", "two"]}]}`, []souls.Action{combat.Discard(1, "one")},
			place(1, combat.ZoneHand, 1), combat.RuleMulligan, "picked that card already",
		},
		"the waiting room in the main phase": {fullStage, nil, place(1, combat.ZoneWaitingRoom, 1), combat.RuleMain, "cards in your hand"},
		"the last slot of a full stage":      {fullStage, nil, place(1, combat.ZoneStage, 5), combat.RuleSwap, "from the lower slot"},
		"an opposing character in the attack phase": {
			attackOn(`"stage": ["", "blank"]`), nil, place(2, combat.ZoneStage, 2), combat.RuleAttackers, "your own characters",
		},
		"the defender in the backup window": {
			attackOn(`"stage": ["", "blank"], "hand": ["peak"]`), []souls.Action{combat.Frontal(1, "titan", 2)},
			place(2, combat.ZoneStage, 2), combat.RuleBackupWindow, "Backups and counters",
		},
	} {
		t.Run(name, func(t *testing.T) {
			game := restore(t, rules, c.position)
			apply(t, game, c.actions...)
			why, _ := errors.AsType[*souls.RuleError](game.Why(game.Prompt().Seat, c.at))
			if why == nil || why.Rule != c.rule || !strings.Contains(why.Reason, c.reason) {
				t.Errorf("the reason is %v", why)
			}
		})
	}
}

func TestEachSeatReadsTheOutcomeAsItsOwn(t *testing.T) {
	rules, src := combat.Standard(), rng.New(rng.SeedOf(1))
	match := souls.NewMatch(rules, rng.SeedOf(1))
	for _, a := range enginetest.PlayOut(t, rules.New(rng.SeedOf(1), nil), src, nil) {
		if err := match.Apply(match.Snapshot(a.Seat).Step, a); err != nil {
			t.Fatal(err)
		}
	}
	winner, names := match.Snapshot(0).Result.Winner, []string{"Bob", "Bob"}
	names[winner-1] = "Ann"
	for _, c := range []struct {
		language string
		you      souls.Seat
		want     string
	}{
		{"en", winner, "Bob loses: they have reached level 4. You win."},
		{"en", 3 - winner, "You lose: you have reached level 4. Ann wins."},
		{"ja", winner, "Bobはレベル4になり、敗北した。あなたの勝ち。"},
	} {
		n := narrator(t, rules, souls.Reader{Language: c.language, Names: names, You: c.you})
		if got := n.Snapshot(match, c.you).Outcome; got != c.want {
			t.Errorf("the outcome is %q, want %q", got, c.want)
		}
	}
}
