package main

import (
	"io"
	"strings"
	"testing"

	"github.com/soulrules/souls/examples/internal/games"
	"github.com/soulrules/souls/rng"
)

func wantChance(t *testing.T, want float64, args ...string) {
	t.Helper()
	seat := reportOf(t, append(args, "-games", "600")...).Seats[0]
	if got := seat.Rate(); got < want-0.06 || got > want+0.06 { // three standard errors
		t.Errorf("%v: seat 1 wins %.3f, want %.3f", args, got, want)
	}
}

func TestTheChanceOfAKillByDice(t *testing.T) {
	// In one round, the defender must miss (2 in 6) and then the attacker hit (4 in 6).
	position := write(t, "p.json", `{"seats": [{"souls": 1}, {"souls": 1}], "fight": {"against": {"seat": 2}}, "stop": "fight"}`)
	args := []string{"-position", position, "-options", `{"round-limit": 1}`}
	wantChance(t, 2.0/6*4/6, args...)
	out, _ := output(t, args...)
	wantLines(t, out, "^From the position Games", "^nobody 1000 [1-9]")
}

func TestHiddenCardsAreDealtAfreshUnlessAsWritten(t *testing.T) {
	// A direct attack by a character with no soul deals 1, which only the climax cancels.
	cards := write(t, "c.json", `{"cards": [{"id": "c", "type": "character", "power": 500, "soul": 0}, {"id": "x", "type": "climax"}]}`)
	position := write(t, "p.json", `{"phase": "attack", "stop": "turn", "seats": [
		{"stage": ["c"], "deck": ["c", "c", "c"]},
		{"level": ["c", "c", "c"], "clock": ["c", "c", "c", "c", "c", "c"], "deck": ["x", "c", "c", "c"]}]}`)
	args := []string{"-game", "combat", "-cards", cards, "-position", position}
	wantChance(t, 1.0/2*3/4, args...) // a random player attacks half the time
	wantChance(t, 0, append(args, "-as-written")...)
}

func TestAPositionFromARealGameGoesManyWays(t *testing.T) {
	for _, rules := range games.All() {
		saved, err := rules.New(rng.SeedOf(1), nil).MarshalJSON()
		if err != nil {
			t.Fatal(err)
		}
		r := reportOf(t, "-game", rules.Name(), "-position", write(t, "p.json", "\ufeff"+string(saved)), "-games", "30")
		if r.Seats[0].Wins == 0 || r.Seats[1].Wins == 0 {
			t.Errorf("%s: got %v", rules.Name(), r.Seats)
		}
	}
}

func TestAPositionsGeneratorDoesNotFixTheDice(t *testing.T) {
	rules := games.All()[0]
	game, err := rules.Restore([]byte(`{"seats": [{"souls": 1}, {"souls": 1}], "stop": "fight"}`), rng.SeedOf(1), nil)
	if err != nil {
		t.Fatal(err)
	}
	saved, _ := game.MarshalJSON()
	r := reportOf(t, "-position", write(t, "p.json", string(saved)), "-as-written", "-games", "200")
	fresh := reportOf(t, "-position", write(t, "p.json", `{"seats": [{"souls": 1}, {"souls": 1}], "stop": "fight"}`), "-as-written", "-games", "200")
	if !strings.Contains(string(saved), "generator") || r.Seats[0] != fresh.Seats[0] || r.Decisions != fresh.Decisions {
		t.Errorf("got %v, and without the generator %v", r.Seats, fresh.Seats)
	}
}

func TestPositionsThatAreRefused(t *testing.T) {
	report := func(seed, position string) string {
		out, _ := output(t, "-json", "-games", "1", "-seed", seed, "-position", write(t, "p.json", position))
		return write(t, "r.json", out)
	}
	for want, args := range map[string][]string{
		`p.json: line 1: unknown field "seets"`: {"-position", write(t, "p.json", `{"seets": []}`)},
		"cut short":                             {"-position", write(t, "p.json", "")},
		"game is over":                          {"-position", write(t, "p.json", `{"result": {"rule": "stop"}}`)},
		"needs -position":                       {"-as-written"},
		"starting position":                     {"-merge", report("1", `{"turn": 1}`), report("2", `{"turn": 2}`)},
	} {
		if err := run(t.Context(), args, io.Discard, io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", args, err, want)
		}
	}
}
