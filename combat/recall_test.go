package combat_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat"
	"github.com/soulrules/souls/rng"
)

// guesses returns the different contents that resampling for a viewer gives one of seat 1's zones.
func guesses(game souls.Game, viewer souls.Seat, zone souls.Zone) string {
	seen, src := map[string]bool{}, rng.New(rng.SeedOf(1))
	for range 200 {
		twin := game.Clone(nil)
		twin.Resample(viewer, src)
		var ids []string
		for _, card := range twin.JudgeView().Cards(1, zone) {
			ids = append(ids, string(card.Card))
		}
		slices.Sort(ids)
		seen[strings.Join(ids, "")] = true
	}
	return strings.Join(slices.Sorted(maps.Keys(seen)), " ")
}

func TestResampleKeepsToWhatARefreshShowed(t *testing.T) {
	letters := []combat.Card{{ID: "x", Type: combat.TypeEvent, Effects: []combat.Effect{
		{Do: combat.DoMill, N: 1}, {Do: combat.DoStock, N: 1}, {Do: combat.DoDraw, N: 1},
	}}}
	for _, letter := range "abcdhs" {
		letters = append(letters, combat.Card{ID: souls.CardID(letter), Type: combat.TypeCharacter, Power: 500, Cost: 1})
	}
	game := restore(t, rulesWith(t, nil, letters...), `{"shuffles": [[]], "seats": [
		{"deck": ["blank"], "waiting-room": ["d", "c", "b", "a"], "hand": ["x", "h"], "stock": ["s"]}]}`)
	type want struct {
		viewer souls.Seat
		zone   souls.Zone
		cards  string
	}
	expect := func(wants ...want) {
		t.Helper()
		position, _ := game.MarshalJSON()
		for _, game := range []souls.Game{game, restore(t, rulesWith(t, nil, letters...), string(position))} {
			for _, w := range wants {
				if got := guesses(game, w.viewer, w.zone); got != w.cards {
					t.Errorf("seat %d thinks that the %s is one of %q, want %q", w.viewer, w.zone, got, w.cards)
				}
			}
		}
	}
	expect(want{1, combat.ZoneStock, "blank s"}, want{2, combat.ZoneStock, "blank h s x"})

	// The blank is milled and becomes the refresh card. Then a is stocked, and b is drawn.
	apply(t, game, combat.Play(1, "x"))
	expect(
		want{1, combat.ZoneDeck, "ac ad cd"},
		want{1, combat.ZoneStock, "as cs ds"},
		want{2, combat.ZoneDeck, "ab ac ad bc bd cd"},
		want{2, combat.ZoneStock, "ah as bh bs ch cs dh ds"},
	)

	// Playing b shows it, and pays a.
	apply(t, game, combat.PlayCharacter(1, "b", 1))
	expect(want{2, combat.ZoneDeck, "cd"}, want{2, combat.ZoneStock, "h s"}, want{1, combat.ZoneStock, "s"})
}

func TestACardSeenLeavingTheDeckIsNotThereAgain(t *testing.T) {
	dig := combat.Card{ID: "dig", Type: combat.TypeEvent, Effects: []combat.Effect{{Do: combat.DoMill, N: 1}}}
	game := restore(t, rulesWith(t, nil, dig), `{"seats": [
		{"deck": ["one", "two"], "hand": ["dig", "one"], "refresh": {"shuffled": ["one", "two"]}}]}`)
	apply(t, game, combat.Play(1, "dig"))
	if got := guesses(game, 2, combat.ZoneDeck); got != "two" {
		t.Errorf("seat 2 thinks that the deck is one of %q", got)
	}
}

func TestAnAttackIsDescribedWithItsChanceOfACancel(t *testing.T) {
	rules := rulesWith(t, nil)
	for name, c := range map[string]struct {
		frame, defender string
		percent         int
	}{
		// Two cards from three blanks and a climax miss it 3/4 × 2/3 of the time.
		"the deck alone":                {"", `"deck": ["blank", "blank", "blank", "peak"]`, 50},
		"a hand and a stock are unseen": {"", `"deck": ["blank", "blank", "blank"], "hand": ["peak"], "stock": ["blank"]`, 40},
		"a card seen going to hand":     {`"known": [{"zone": "hand", "seat": 2, "slot": 1}],`, `"deck": ["blank", "blank", "blank"], "hand": ["peak"]`, 0},
		"a known climax on top":         {`"known": [{"zone": "deck", "seat": 2, "slot": 3}],`, `"deck": ["peak", "blank", "blank"]`, 100},
		"a refresh rules the hand out":  {"", `"deck": ["blank", "blank", "peak"], "hand": ["peak"], "refresh": {"shuffled": ["blank", "blank", "peak"]}`, 67},
		"a refresh part way":            {"", `"deck": ["blank"], "waiting-room": ["peak", "blank", "blank", "blank"]`, 25},
	} {
		game := restore(t, rules, fmt.Sprintf(`{%s "phase": "attack", "seats": [{"stage": ["blank"]}, {%s}]}`, c.frame, c.defender))
		want := fmt.Sprintf("2 damage before the trigger, with a %d%% chance of a cancel.", c.percent)
		if got := game.Describe(combat.Direct(1, "blank", 1)).Note; got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
	game := restore(t, rules, `{"phase": "attack", "seats": [{"stage": ["", "blank"]}, {"stage": ["", "titan"]}]}`)
	if got := game.Describe(combat.Side(1, "blank", 2)).Note; !strings.HasPrefix(got, "No damage") {
		t.Errorf("a side attack for less than 0 has the note %q", got)
	}
}

func TestClockingOneselfOutCarriesAWarning(t *testing.T) {
	rules := rulesWith(t, nil)
	for clock, warned := range map[int]bool{5: false, 6: true} {
		game, err := rules.Start(combat.Position{
			Frame: souls.Frame{Phase: combat.PhaseClock},
			Seats: []combat.SeatPosition{{Hand: copies("blank", 1), Level: copies("blank", 3), Clock: copies("blank", clock)}},
		}, rng.SeedOf(1), nil)
		if err != nil {
			t.Fatal(err)
		}
		if got := game.Describe(combat.Clock(1, "blank")).Warning; (got != "") != warned {
			t.Errorf("with %d in clock the warning is %q", clock, got)
		}
	}
}
