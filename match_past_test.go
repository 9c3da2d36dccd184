package souls_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat"
	"github.com/soulrules/souls/internal/enginetest"
	"github.com/soulrules/souls/rng"
	"github.com/soulrules/souls/soulreaper"
)

func TestMomentsAreAsTheyWereAfterARewindAndALoad(t *testing.T) {
	rules := combat.Standard()
	match, src := souls.NewMatch(rules, rng.SeedOf(1)), rng.New(rng.SeedOf(1))
	views := []souls.View{match.Snapshot(1).View}
	for _, keep := range []int{17, 16, 0, 25} {
		for len(views) <= 25 {
			legal := match.JudgeSnapshot().Legal
			play(t, match, legal[rng.Below(src, len(legal))].Action)
			views = append(views, match.Snapshot(1).View)
		}
		loaded, err := souls.Load(strings.NewReader(saveOf(t, match)), rules)
		must(t, err)
		for moves, want := range views {
			for _, m := range []*souls.Match{match, loaded} {
				if got, err := m.Moment(moves, 1); err != nil || got.Recorded || !cmp.Equal(want, got.View) {
					t.Fatalf("move %d: %v\n%s", moves, err, cmp.Diff(want, got.View))
				}
			}
		}
		must(t, match.Rewind(keep))
		views = views[:keep+1]
	}
}

// Under the save's older rules, a rat hit for 2.
func TestAMomentFromRecordedEvents(t *testing.T) {
	save := edit(t, edit(t, earlier(saved(t)), `"n":-1,"value":19`, `"n":-2,"value":18`), `{"souls":19,`, `{"souls":18,`)
	match, err := load(save)
	must(t, err)
	for moves, want := range []int{20, 20, 20, 18, 18} {
		got, err := match.JudgeMoment(moves)
		if n := got.View.Counter(1, "souls"); err != nil || n != want || got.Recorded != (moves == 3) {
			t.Errorf("after %d moves seat 1 has %d Souls, want %d (recorded %t, %v)", moves, n, want, got.Recorded, err)
		}
		got.View.Seats[0].Counters["souls"] = 0 // it is the caller's own
	}
	if again, _ := match.JudgeMoment(3); again.View.Counter(1, "souls") != 18 {
		t.Error("a moment shares memory with the match")
	}
	if err := match.Rewind(3); !errors.As(err, new(*souls.ReplayError)) {
		t.Errorf("rewinding to a move with no game gave %v", err)
	}
	must(t, match.Rewind(2))
	play(t, match, soulreaper.FightMonster(1, "rat", 1))
	if got, _ := match.JudgeMoment(3); got.Recorded || got.View.Counter(1, "souls") != 19 {
		t.Errorf("played again under today's rules, move 3 is %+v", got)
	}
}

func TestRecordedEventsThatDoNotFitAreReported(t *testing.T) {
	match, err := load(edit(t, earlier(saved(t)), `"to":{"zone":"drawn"`, `"to":{"zone":"attic"`))
	must(t, err)
	_, err = match.Moment(2, 1)
	if differs, ok := errors.AsType[*souls.ReplayError](err); !ok || differs.Move != 1 {
		t.Errorf("got %v, want a ReplayError at move 1", err)
	}
}

// BenchmarkMoment steps through runs of 16 moves, at the start, middle and end of a game.
func BenchmarkMoment(b *testing.B) {
	const run = 16
	live := randomMatch(b, combat.Standard(), 1000)
	old, err := souls.Load(strings.NewReader(saveOf(b, live)), enginetest.RedealingEachTurn(combat.Standard()))
	must(b, err)
	first, err := live.Moment(0, 1)
	must(b, err)
	for i, match := range []*souls.Match{live, old} {
		for _, from := range []int{run, first.Total / 2, first.Total - run} {
			b.Run(fmt.Sprintf("%s/move %d", []string{"replayed", "recorded"}[i], from), func(b *testing.B) {
				for n := 0; b.Loop(); n++ {
					if moment, err := match.Moment(from+n%run, 1); err != nil || moment.Recorded != (match == old) {
						b.Fatal(moment.Recorded, err)
					}
				}
			})
		}
	}
}
