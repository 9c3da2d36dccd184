package main

import (
	"errors"
	"io"
	"math/big"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// The hit lands whole 22/30 × 21/29 × 20/28 = 11/29 of the time. Its bar is
// 11/18 of the other, which makes 24 blocks of 40.
func TestReport(t *testing.T) {
	got, err := run(strings.Fields("-deck 8/30 -at 3-4 3"))
	if err != nil {
		t.Fatal(err)
	}
	want := `Kill chance: 11/29 = 37.93%
Mean damage: 1.14

Damage   Chance
    0    62.07%  ` + strings.Repeat("█", 40) + `
    1     0.00%
    2     0.00%
    3+   37.93%  ` + strings.Repeat("█", 24) + "\n"
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestFlags(t *testing.T) {
	for _, test := range []struct{ args, want string }{
		// The figure is from github.com/williamjizihe/WeissSchwarz-Solver at e3dfd7b.
		{"-deck 8/30 -waiting 4/15 -at 3-0 -triggers 15/50 3t 3t 3t", "Kill chance: 384914/3251625 = 11.84%\n"},
		{"-deck 8/30 -at 3-0 3t 3t 3t", "Kill chance: 384914/3251625 = 11.84%\n"},
		{"-deck 8/30 -at 3-0 3t", "Trigger deck: 15 with one soul and 0 with two, of 50\n"},
		{"-deck 0/2 -waiting 8/30 -at 3-3 3", "Kill chance: 11/15 = 73.33%\n"},
		{"-deck 0/30 -at 3-4 -triggers 2+1/5 1t", "Kill chance: 1/5 = 20.00%\n"},
		{"-deck 0/30 -at 3-6 -triggers 2+1/5 -- -1t", "Kill chance: 1/5 = 20.00%\n"},
		{"-deck 0/2 -at 0-0 2", "of which by running out of cards: 1 = 100.00%\n"},
		// The level-up returns both climaxes among six cards, and either cancels.
		{"-deck 0/1 -waiting 0/1 -at 0-6 -clock-climaxes 2 2", "    2    33.33%"},
		// The 1 finds the climax half the time, and the 3 then lands 19 times in 21.
		{"-deck 1/2 -waiting 0/20 -at 3-4 -rank 3 1", "1 3     45.24%   2.40  19/42\n3 1      0.00%"},
		{"-deck 1/2 -waiting 0/20 -at 3-4 -rank 3 1", "  0  (as given)\n"},
		{"-help", "usage: odds"},
	} {
		got, err := run(strings.Fields(test.args))
		if err != nil || !strings.Contains(got, test.want) {
			t.Errorf("odds %s: want %q, got error %v and:\n%s", test.args, test.want, err, got)
		}
	}
}

func TestBadArguments(t *testing.T) {
	for _, test := range []struct{ args, want string }{
		{"", "-deck is required"},
		{"-deck 8/30 3", "-at is required"},
		{"-deck 8/30 -at 3-0", "no hits"},
		{"-deck 8 -at 3-0 3", "-deck: want CLIMAXES/CARDS"},
		{"-deck 8/30 -waiting x/3 -at 3-0 3", "-waiting: want CLIMAXES/CARDS"},
		{"-deck 8/30 -at 3/0 3", "-at: want LEVEL-CLOCK"},
		{"-deck 8/30 -at 3-0 -triggers 15 3t", "-triggers: want ONE/CARDS"},
		{"-deck 8/30 -at 3-0 -triggers x+1/50 3t", "-triggers: want ONE/CARDS"},
		{"-deck 8/30 -at 3-0 3x", `hit "3x"`},
		{"-deck 8/30 -at 3-0 3 -rank", `"-rank": flags go before the hits`},
		{"-decks 8/30", "not defined: -decks"},
		{"-deck 30/8 -at 3-0 3", "deck: more climaxes (30) than cards (8)"},
		{"-deck 8/30 -at 3-0" + strings.Repeat(" 1", 13), "13 hits: the limit is 12"},
		{"-deck 8/30 -at 3-0 -rank 1 2 3 4 5 6 7", "5040 distinct orders"},
	} {
		if _, err := run(strings.Fields(test.args)); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("odds %s: got error %v, want %q", test.args, err, test.want)
		}
	}
}

func TestPercentKeepsCertaintyForTheCertain(t *testing.T) {
	for want, chance := range map[string]*big.Rat{
		"0.00%":   big.NewRat(0, 1),
		"<0.01%":  big.NewRat(1, 1e6),
		"66.67%":  big.NewRat(2, 3),
		">99.99%": big.NewRat(1e6-1, 1e6),
		"100.00%": big.NewRat(1, 1),
	} {
		if got := percent(chance); got != want {
			t.Errorf("percent(%v) = %s, want %s", chance, got, want)
		}
	}
}

func TestOutputThatIsLostIsAnError(t *testing.T) {
	_, closed := io.Pipe()
	closed.Close()
	if err := write(closed, strings.Fields("-deck 8/30 -at 3-4 3")); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}
