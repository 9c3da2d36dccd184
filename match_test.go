package souls_test

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/google/go-cmp/cmp"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
	"github.com/soulrules/souls/soulreaper"
)

// crypt returns a match in which seat 1 has one monster in its deck and one open-face.
func crypt(t testing.TB) *souls.Match {
	t.Helper()
	rules, err := soulreaper.Standard().With(souls.Setup{
		Seats: 3,
		Cards: []byte(`{"cards": [{"id": "rat", "name": "Rat", "type": "monster", "souls": 9, "attack": 1}]}`),
	})
	must(t, err)
	match, err := souls.NewMatchAt(rules, []byte(`{"seats": [{"deck": ["rat"], "open-face": ["rat"]}], "dice": [1, 1]}`), rng.SeedOf(1))
	must(t, err)
	return match
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func play(t testing.TB, match *souls.Match, actions ...souls.Action) {
	t.Helper()
	for _, a := range actions {
		must(t, match.Apply(match.Step(), a))
	}
}

func concede(seat souls.Seat) souls.Action { return souls.Action{Seat: seat, Verb: souls.Concede} }

func TestStaleRequestsAreRefused(t *testing.T) {
	match := crypt(t)
	play(t, match, soulreaper.EndTurn(1))
	must(t, match.Undo(2, 1))
	// The position is that of step 1 again, but the step is 3.
	for _, err := range []error{match.Apply(1, soulreaper.Draw(1)), match.Apply(4, soulreaper.Draw(1)), match.Undo(2, 1)} {
		if !errors.Is(err, souls.ErrStale) {
			t.Errorf("got %v, want ErrStale", err)
		}
	}
	if err := match.Apply(3, soulreaper.Draw(2)); err == nil || match.Step() != 3 {
		t.Errorf("a refused action gave %v and step %d", err, match.Step())
	}
	must(t, match.Apply(-7, concede(3)))
}

func TestUndoStopsAtWhatCannotBeForgotten(t *testing.T) {
	for name, test := range map[string]struct {
		actions []souls.Action
		want    souls.UndoBar
	}{
		"nothing":                 {nil, souls.UndoNoAction},
		"a reveal":                {[]souls.Action{soulreaper.Draw(1)}, souls.UndoRevealed},
		"a roll":                  {[]souls.Action{soulreaper.FightMonster(1, "rat", 1)}, souls.UndoRevealed},
		"another seat's decision": {[]souls.Action{soulreaper.EndTurn(1), soulreaper.EndTurn(2)}, souls.UndoOtherSeat},
		"a reveal, and then that": {[]souls.Action{soulreaper.Draw(1), concede(2)}, souls.UndoRevealed},
		"a concession":            {[]souls.Action{concede(1)}, souls.UndoConceded},
		"the end":                 {[]souls.Action{concede(2), concede(3)}, souls.UndoGameOver},
	} {
		match := crypt(t)
		play(t, match, test.actions...)
		now, err := match.Snapshot(1), match.Undo(match.Step(), 1)
		if !errors.Is(err, souls.ErrNoUndo) || now.CanUndo || now.NoUndo != test.want {
			t.Errorf("undoing %s gave %v, and the bar %q, want %q", name, err, now.NoUndo, test.want)
		}
	}
}

func TestUndoRestoresThePositionAndTheLog(t *testing.T) {
	match := crypt(t)
	play(t, match, soulreaper.Draw(1))
	before, story := match.Snapshot(1), match.Log(1, 0)
	play(t, match, soulreaper.Lay(1, "rat"), soulreaper.EndTurn(1))
	must(t, match.Undo(4, 1))
	must(t, match.Undo(5, 1))

	before.Step, story.Step = 6, 6
	if diff := cmp.Diff(before, match.Snapshot(1)) + cmp.Diff(story, match.Log(1, 0)); diff != "" {
		t.Error(diff)
	}
	if log := match.Log(1, 4); log.Kept != 2 || len(log.Entries) != 0 {
		t.Errorf("a reader at step 4 is told %+v, want to keep up to step 2", log)
	}
}

func TestRewindCrossesARollAndRepeatsIt(t *testing.T) {
	match := crypt(t)
	fight := []souls.Action{soulreaper.FightMonster(1, "rat", 1), soulreaper.FightOn(1)}
	play(t, match, fight...)
	first := match.Snapshot(1).View
	if match.Rewind(3) == nil || match.Rewind(-1) == nil {
		t.Error("rewound to a move that was never made")
	}
	must(t, match.Rewind(0))
	if got := match.Snapshot(1).View.Counter(1, "souls"); got != 20 {
		t.Errorf("seat 1 has %d Souls at the start, want 20", got)
	}
	play(t, match, fight...)
	if diff := cmp.Diff(first, match.Snapshot(1).View); diff != "" {
		t.Error(diff)
	}
}

func TestOnlyThePromptedSeatIsToldTheQuestion(t *testing.T) {
	match := crypt(t)
	for _, seat := range []souls.Seat{0, 2, 200} {
		if s := match.Snapshot(seat); s.Prompt != (souls.Prompt{Seat: 1}) || s.Legal != nil {
			t.Errorf("%v is given %+v and %v", seat, s.Prompt, s.Legal)
		}
	}
}

func TestASampleForgetsForcedDice(t *testing.T) {
	match, src := crypt(t), rng.New(rng.SeedOf(1))
	faces := map[int]bool{}
	for range 60 {
		game, _ := match.Sample(1, src)
		must(t, game.Apply(soulreaper.FightReaper(1, 2), nil))
		faces[game.View(1).Dice[0].Face] = true
	}
	if len(faces) != 6 || match.Step() != 1 {
		t.Errorf("samples rolled only %v, and the match is at step %d", faces, match.Step())
	}
}

func TestWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		match, woke := crypt(t), 0
		go func() { woke, _ = match.Wait(t.Context(), 1) }()
		synctest.Wait()
		if woke != 0 {
			t.Fatal("Wait returned before anything happened")
		}
		play(t, match, soulreaper.Draw(1))
		synctest.Wait()
		if woke != 2 {
			t.Errorf("Wait returned step %d, want 2", woke)
		}
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		if _, err := match.Wait(ctx, 2); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v, want the context's error", err)
		}
	})
}

// Two clients race for each seat. Whoever wins each step, the history must replay.
func TestConcurrentPlay(t *testing.T) {
	match := souls.NewMatch(soulreaper.Standard(), rng.SeedOf(3))
	var clients sync.WaitGroup
	for i := range 4 {
		clients.Go(func() {
			seat, src := souls.Seat(i%2+1), rng.New(rng.SeedOf(uint64(i)))
			for now := match.Snapshot(seat); now.Result == nil; now = match.Snapshot(seat) {
				match.Log(seat, now.Step-1)
				match.Sample(seat, src)
				var err error
				switch {
				case now.CanUndo && src.Roll(6) == 1:
					err = match.Undo(now.Step, seat)
				case now.Legal != nil:
					err = match.Apply(now.Step, now.Legal[rng.Below(src, len(now.Legal))].Action)
				default:
					_, err = match.Wait(t.Context(), now.Step)
				}
				if err != nil && !errors.Is(err, souls.ErrStale) {
					t.Error(err)
					return
				}
			}
		})
	}
	clients.Wait()
	must(t, match.Replay())
}

func TestPicksKeepTheLatestSix(t *testing.T) {
	var picks souls.Picks
	for _, id := range "abcdefg" {
		picks.Add(souls.Pick{Card: souls.CardID(id)})
	}
	encoded, err := picks.MarshalJSON()
	must(t, err)
	var read souls.Picks
	must(t, read.UnmarshalJSON(encoded))
	want := []souls.Pick{{Card: "b"}, {Card: "c"}, {Card: "d"}, {Card: "e"}, {Card: "f"}, {Card: "g"}}
	if !slices.Equal(read.All(), want) {
		t.Errorf("got %v, want %v", read, want)
	}
}

func TestEventFor(t *testing.T) {
	hand, deck := souls.Place{Zone: "hand", Seat: 2, Slot: 4}, souls.Place{Zone: "deck", Seat: 2}
	draw := souls.Event{Kind: souls.Moved, Card: "imp", From: deck, To: hand, Secret: souls.Secret{Seat: 2, Card: true, ToSlot: true}}
	whole := souls.Event{Kind: souls.Moved, Card: "imp", From: deck, To: hand}
	blank := souls.Event{Kind: souls.Moved, From: deck, To: souls.Place{Zone: "hand", Seat: 2}}
	for seat, want := range []souls.Event{blank, blank, whole} {
		if got, ok := draw.For(souls.Seat(seat)); !ok || got != want {
			t.Errorf("seat %d knows %v, want %v", seat, got, want)
		}
	}
	if _, ok := (souls.Event{Secret: souls.Secret{Event: true}}).For(0); ok {
		t.Error("a spectator knows of an event that nobody may")
	}
}

func TestAnEventThatDoesNotFitLeavesTheViewAlone(t *testing.T) {
	match := crypt(t)
	rat, nowhere := souls.Place{Zone: "open-face", Seat: 1, Slot: 1}, souls.Place{Zone: "open-face", Seat: 1, Slot: 9}
	for _, e := range []souls.Event{
		{Kind: souls.Moved, Card: "rat", From: nowhere, To: souls.Place{Zone: "discard", Seat: 1}},
		{Kind: souls.Moved, Card: "rat", From: rat, To: souls.Place{Zone: "attic", Seat: 1}},
		{Kind: souls.Moved, Card: "rat", From: souls.Place{Zone: "deck", Seat: 1}, To: rat},
		{Kind: souls.Moved, From: souls.Place{Zone: "deck", Seat: 2}, To: nowhere},
		{Kind: souls.Swapped, From: rat, To: nowhere},
		{Kind: souls.Turned, From: nowhere},
		{Kind: souls.Changed, Seat: 9, Counter: "souls"},
		{Kind: souls.Eliminated},
	} {
		view := match.Snapshot(1).View
		if err := view.Apply(e); err == nil || !cmp.Equal(view, match.Snapshot(1).View) {
			t.Errorf("%v gave %v, or changed the view", e, err)
		}
	}
}
