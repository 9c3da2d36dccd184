package souls_test

import (
	"errors"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/soulreaper"
)

func TestAJournalGetsEachChangeBeforeAnyoneSeesIt(t *testing.T) {
	type entry struct {
		visible, step, kept, moves int
		active                     souls.Seat
		rewind                     bool
	}
	match := crypt(t)
	var last entry
	must(t, match.SetJournal(func(c souls.Change) error {
		last = entry{match.Snapshot(0).Step, c.Step, c.Kept, len(c.Moves), c.Game.View(0).Active, c.Rewind}
		return nil
	}))
	expect := func(err error, want entry) {
		t.Helper()
		if err != nil || last != want {
			t.Errorf("got %+v and %v, want %+v", last, err, want)
		}
	}
	expect(match.Apply(1, soulreaper.EndTurn(1)), entry{visible: 1, step: 2, moves: 1, active: 2})
	expect(match.Apply(2, soulreaper.EndTurn(2)), entry{visible: 2, step: 3, kept: 1, moves: 1, active: 3})
	expect(match.Undo(3, 2), entry{visible: 3, step: 4, kept: 1, active: 2})
	expect(match.Rewind(0), entry{visible: 4, step: 5, active: 1, rewind: true})
	expect(match.Forfeit(5), entry{visible: 5, step: 6, moves: 1, active: 2})
}

func TestAChangeThatTheJournalRefusesIsNotMade(t *testing.T) {
	match, full := crypt(t), errors.New("the disk is full")
	play(t, match, soulreaper.EndTurn(1))
	before := saveOf(t, match)
	must(t, match.SetJournal(func(souls.Change) error { return full }))
	for i, err := range []error{match.Apply(2, soulreaper.EndTurn(2)), match.Undo(2, 1), match.Rewind(0), match.Forfeit(2)} {
		if !errors.Is(err, full) || saveOf(t, match) != before {
			t.Errorf("change %d: got %v at step %d", i+1, err, match.Step())
		}
	}
	if match.SetJournal(func(souls.Change) error { return nil }) == nil {
		t.Error("a second journal took the place of the first")
	}
	must(t, match.SetJournal(nil))
	play(t, match, soulreaper.EndTurn(2))
	must(t, match.Replay())
}

func TestAForfeitIsHeldToItsStep(t *testing.T) {
	match := crypt(t)
	play(t, match, soulreaper.EndTurn(1))
	if err := match.Forfeit(1); !errors.Is(err, souls.ErrStale) {
		t.Errorf("got %v, want ErrStale", err)
	}
	must(t, match.Forfeit(2))
	record, err := match.Record()
	if last := record.Moves[1]; err != nil || last.Action != concede(2) || !last.Automatic {
		t.Errorf("the last move is %+v (%v)", last, err)
	}
}
