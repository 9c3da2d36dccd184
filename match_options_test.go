package souls_test

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/battleofsouls"
	"github.com/soulrules/souls/codex"
	"github.com/soulrules/souls/combat"
	"github.com/soulrules/souls/rng"
	"github.com/soulrules/souls/soulreaper"
)

// duel returns a Codex match in which seat 1 can attack, and each seat holds one card or none.
// The other seat is first to respond, if it holds any. A zap is a response that asks for a target, and a pawn is no response.
func duel(t *testing.T, options souls.MatchOptions, held1, held2 string) *souls.Match {
	t.Helper()
	rules, err := codex.Standard().With(souls.Setup{Cards: []byte(`{"cards": [
		{"id": "chief", "type": "soul", "rank": 3, "attribute": "light", "leader": true, "atk": 3, "def": 1, "hp": 10},
		{"id": "pawn", "type": "soul", "rank": 0, "attribute": "light", "atk": 2, "hp": 3},
		{"id": "zap", "type": "event", "rank": 0, "attribute": "light",
			"text": "Instant: Target: an enemy non-Leader Soul. Effect: deal 3 damage to it."}]}`)})
	must(t, err)
	const seat = `{"altar": "chief", "souls": ["pawn", "pawn"], "deck": ["pawn"], "hand": %q}`
	match, err := souls.NewMatchAt(rules, fmt.Appendf(nil, `{"turn": 3, "seats": [`+seat+`,`+seat+`]}`, strings.Fields(held1), strings.Fields(held2)), rng.SeedOf(1))
	must(t, err)
	must(t, match.Configure(options))
	return match
}

// choose takes the prompted seat's first action with a verb.
func choose(t *testing.T, match *souls.Match, seat souls.Seat, verb souls.Verb) {
	t.Helper()
	now := match.Snapshot(seat)
	i := slices.IndexFunc(now.Legal, func(o souls.Offer) bool { return o.Action.Verb == verb })
	if i < 0 {
		t.Fatalf("%v cannot %s: %+v", seat, verb, now.Prompt)
	}
	must(t, match.Apply(now.Step, now.Legal[i].Action))
}

// woken reports whether a watcher has something new.
func woken(w *souls.Watcher) bool {
	done, cancel := context.WithCancel(context.Background())
	cancel()
	_, err := w.Next(done)
	return err == nil
}

func TestUndoTakesBackTheMoveBeforeAnAutomaticPass(t *testing.T) {
	match := duel(t, souls.MatchOptions{AutoPass: []souls.Seat{1}}, "pawn", "")
	before := match.Snapshot(1)
	choose(t, match, 1, codex.VerbAttack)
	record, _ := match.Record()
	if len(record.Moves) != 2 || !record.Moves[1].Automatic || match.Snapshot(0).View.Fight != nil {
		t.Fatalf("seat 1 should have attacked and passed, and the battle be over: %+v", record.Moves)
	}
	must(t, match.Undo(match.Step(), 1))
	if after := match.Snapshot(1); !cmp.Equal(before.View, after.View) || after.CanUndo {
		t.Errorf("the attack still stands: %s", cmp.Diff(before.View, after.View))
	}
}

func TestASeatWithAResponseIsStillAsked(t *testing.T) {
	match := duel(t, souls.MatchOptions{AutoPass: []souls.Seat{1, 2}}, "pawn", "zap")
	choose(t, match, 1, codex.VerbAttack)
	choose(t, match, 2, codex.VerbCast)
}

func TestUndoDoesNotCrossAnotherSeatsAutomaticPass(t *testing.T) {
	match := duel(t, souls.MatchOptions{AutoPass: []souls.Seat{1, 2}}, "pawn", "pawn")
	choose(t, match, 1, codex.VerbAttack)
	if match.Snapshot(0).View.Fight != nil {
		t.Fatal("the battle should be over")
	}
	for _, seat := range []souls.Seat{1, 2} {
		if err := match.Undo(match.Step(), seat); !errors.Is(err, souls.ErrNoUndo) {
			t.Errorf("%v: got %v, want ErrNoUndo", seat, err)
		}
	}
}

func TestConfigureMakesAPassThatIsDue(t *testing.T) {
	match := duel(t, souls.MatchOptions{}, "pawn", "pawn")
	choose(t, match, 1, codex.VerbAttack)
	if match.Configure(souls.MatchOptions{AutoPass: []souls.Seat{2, 3}}) == nil || match.Step() != 2 {
		t.Errorf("seat 3 was accepted, or the match moved to step %d", match.Step())
	}
	must(t, match.Configure(souls.MatchOptions{AutoPass: []souls.Seat{2}}))
	if prompted := match.Snapshot(0).Prompt.Seat; prompted != 1 {
		t.Errorf("%v is prompted", prompted)
	}
}

func TestAWatcherSleepsThroughAnotherSeatsPick(t *testing.T) {
	match := duel(t, souls.MatchOptions{}, "zap", "pawn")
	watchers := []*souls.Watcher{match.Watch(0), match.Watch(1), match.Watch(2)}
	expect := func(when string, want ...bool) {
		t.Helper()
		for seat, w := range watchers {
			if got := woken(w); got != want[seat] {
				t.Errorf("%s: seat %d woken is %t", when, seat, got)
			}
		}
	}
	expect("at first", true, true, true)
	choose(t, match, 1, codex.VerbCast)
	expect("a pick begun", false, true, false)
	must(t, match.Undo(match.Step(), 1))
	expect("and cancelled", false, true, false)
	choose(t, match, 1, codex.VerbAttack)
	expect("an attack", true, true, true)
	must(t, match.Undo(match.Step(), 1))
	expect("taken back", true, true, true)
}

func TestAWatcherWakesJustWhenItsSeatHasSomethingNew(t *testing.T) {
	for _, rules := range allRulesets() {
		match, src := souls.NewMatch(rules, rng.SeedOf(2)), rng.New(rng.SeedOf(2))
		must(t, match.Configure(souls.MatchOptions{PrivateSteps: true}))
		var watchers []*souls.Watcher
		for seat := range souls.Seat(rules.Info().Seats + 1) {
			watchers = append(watchers, match.Watch(seat))
		}
		shown := make([]souls.Snapshot, len(watchers))
		for over := false; !over; {
			for i, watcher := range watchers {
				now := match.Snapshot(souls.Seat(i))
				if changed := !reflect.DeepEqual(now, shown[i]); woken(watcher) != changed {
					t.Fatalf("%s: at step %d, seat %d has something new: %t\n%s", rules.Name(), match.Step(), i, changed, cmp.Diff(shown[i], now))
				}
				shown[i], over = now, now.Result != nil
			}
			if legal := shown[shown[0].Prompt.Seat].Legal; !over {
				play(t, match, legal[rng.Below(src, len(legal))].Action)
			}
		}
	}
}

func TestAnUndoCrossesAPickThatItsSeatCannotSee(t *testing.T) {
	match := duel(t, souls.MatchOptions{PrivateSteps: true}, "pawn", "zap")
	choose(t, match, 1, codex.VerbAttack)
	choose(t, match, 2, codex.VerbCast)
	if steps := []int{match.StepFor(0), match.StepFor(1), match.StepFor(2)}; !slices.Equal(steps, []int{1000, 1000, 1001}) {
		t.Errorf("the steps are %v", steps)
	}
	if err := match.Undo(1001, 1); !errors.Is(err, souls.ErrStale) {
		t.Errorf("a right guess at the private step got %v", err)
	}
	must(t, match.Undo(1000, 1))
	if now := match.Snapshot(1); now.Step != 2000 || now.Prompt.Seat != 1 || now.View.Fight != nil {
		t.Errorf("seat 1 should be back before its attack, and has %+v at step %d", now.Prompt, now.Step)
	}
	must(t, match.Replay())
}

// told returns all that a seat can get from a match that holds a step.
func told(match *souls.Match, seat souls.Seat, since int) string {
	now := match.Snapshot(seat)
	_, sampled := match.Sample(seat, rng.New(rng.SeedOf(1)))
	return fmt.Sprint(now.Step, now.View.Turn, now.Prompt, now.NoUndo, sampled,
		match.Log(seat, since).Kept, match.Log(seat, now.Step+1).Kept, match.Log(seat, now.Step-1).Kept, match.Log(seat, since).Step,
		match.Undo(0, seat), match.Apply(now.Step, souls.Action{Seat: seat, Verb: "none"}))
}

// Two matches are played alike, but in one the seats begin picks and cancel them.
func TestCancelledPicksLeaveNoTraceInPrivateSteps(t *testing.T) {
	cancelled := 0
	for _, rules := range []souls.Ruleset{soulreaper.Standard(), battleofsouls.Standard(), codex.Standard(), combat.Standard()} {
		plain, hesitant, src := souls.NewMatch(rules, rng.SeedOf(1)), souls.NewMatch(rules, rng.SeedOf(1)), rng.New(rng.SeedOf(1))
		must(t, plain.Configure(souls.MatchOptions{PrivateSteps: true}))
		must(t, hesitant.Configure(souls.MatchOptions{PrivateSteps: true}))
		for now := plain.JudgeSnapshot(); now.Result == nil; now = plain.JudgeSnapshot() {
			mover := now.Prompt.Seat
			other := mover%2 + 1
			action := now.Legal[rng.Below(src, len(now.Legal))].Action
			before, watcher := plain.StepFor(other), hesitant.Watch(other)
			want, view := told(plain, other, before), plain.Snapshot(other).View
			woken(watcher)
			play(t, plain, action)
			play(t, hesitant, action)
			if plain.StepFor(other) != before {
				continue
			}
			begun := told(hesitant, other, before)
			must(t, hesitant.Undo(hesitant.Step(), mover))
			if got := told(hesitant, other, before); begun != want || got != want || woken(watcher) || !cmp.Equal(view, plain.Snapshot(other).View) {
				t.Fatalf("%s: %v shows to %v:\nbefore:    %s\nbegun:     %s\ncancelled: %s", rules.Name(), action, other, want, begun, got)
			}
			play(t, hesitant, action)
			cancelled++
		}
		if plain.Step() != hesitant.Step() {
			t.Errorf("%s: the games end at steps %d and %d", rules.Name(), plain.Step(), hesitant.Step())
		}
	}
	if cancelled == 0 {
		t.Error("no pick was private")
	}
}
