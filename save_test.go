package souls_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/enginetest"
	"github.com/soulrules/souls/rng"
	"github.com/soulrules/souls/soulreaper"
)

// saved returns the save of a match after one round, in which both sides hit.
func saved(t testing.TB) string {
	t.Helper()
	match := crypt(t)
	play(t, match, soulreaper.Draw(1), soulreaper.Lay(1, "rat"), soulreaper.FightMonster(1, "rat", 1), soulreaper.Retreat(1))
	return saveOf(t, match)
}

func saveOf(t testing.TB, match *souls.Match) string {
	t.Helper()
	var save strings.Builder
	must(t, match.Save(&save))
	return save.String()
}

// earlier returns a save as an earlier revision of the rules would have marked it.
func earlier(save string) string {
	return regexp.MustCompile(`"revision":\d+`).ReplaceAllString(save, `"revision":0`)
}

func load(save string) (*souls.Match, error) {
	return souls.Load(strings.NewReader(save), soulreaper.Standard())
}

func edit(t *testing.T, save, old, replacement string) string {
	t.Helper()
	if !strings.Contains(save, old) {
		t.Fatalf("the save has no %s", old)
	}
	return strings.Replace(save, old, replacement, 1)
}

func TestASaveOpensWhole(t *testing.T) {
	save := saved(t)
	for _, file := range []string{save, "\ufeff" + save + "\r\n"} {
		match, err := load(file)
		must(t, err)
		var again strings.Builder
		must(t, match.Save(&again))
		if diff := cmp.Diff(save, again.String()); diff != "" {
			t.Error(diff)
		}
		must(t, match.Undo(5, 1))
	}
}

func TestABadSaveIsRefused(t *testing.T) {
	save := saved(t)
	for want, file := range map[string]string{
		"cut short":                           save[:len(save)/2],
		"not a save":                          "{}",
		"format 2 is newer":                   edit(t, save, `{"format":1,`, `{"format":2,"novelty":true,`),
		`unknown field "sed"`:                 edit(t, save, `"seed"`, `"sed"`),
		`"chess" is not among`:                edit(t, save, `"soulreaper"`, `"chess"`),
		"seats[0].max-souls: must be from 25": edit(t, save, `{"souls":19,`, `{"souls":25,`),
		"do not lead to the present position": edit(t, save, `{"souls":19,`, `{"souls":20,`),
		"differs at step 4 (move 3)":          edit(t, save, `"value":19`, `"value":18`),
		"does not follow step 2":              edit(t, save, `"step":3`, `"step":2`),
		"control character":                   edit(t, save, `"counter":"souls"`, `"counter":"\u001b[2J"`),
	} {
		_, err := load(file)
		if _, ok := errors.AsType[*souls.InputError](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an InputError with %q", err, want)
		}
	}
}

// Under the save's older rules, a rat hit for 2.
func TestASaveOutlivesACorrectedRule(t *testing.T) {
	save := earlier(saved(t))
	save = edit(t, edit(t, save, `"n":-1,"value":19`, `"n":-2,"value":18`), `{"souls":19,`, `{"souls":18,`)
	match, err := load(save)
	must(t, err)

	play(t, match, soulreaper.EndTurn(1))
	must(t, match.Undo(match.Step(), 1))
	if got := match.Snapshot(1).View.Counter(1, "souls"); got != 18 {
		t.Errorf("seat 1 has %d Souls, want the 18 that were saved", got)
	}
	if differs, ok := errors.AsType[*souls.ReplayError](match.Replay()); !ok || differs.Step != 4 {
		t.Errorf("Replay gave %v, want a difference at step 4", differs)
	}
	var again bytes.Buffer
	must(t, match.Save(&again))
	_, err = load(again.String())
	must(t, err)
}

func TestUndoDoesNotCrossASaveFromOtherRules(t *testing.T) {
	save := earlier(saved(t))
	for file, want := range map[string]bool{
		save: true,
		edit(t, save, `"n":-1,"value":19`, `"n":-2,"value":18`): false,
		edit(t, save, `{"souls":19,`, `{"souls":18,`):           false,
	} {
		match, err := load(file)
		must(t, err)
		offered, err := match.Snapshot(1).CanUndo, match.Undo(5, 1)
		if offered != want || want && err != nil || !want && !errors.Is(err, souls.ErrNoUndo) {
			t.Errorf("CanUndo is %t and Undo gives %v, want %t", offered, err, want)
		}
	}
}

func TestASaveThatALaterRevisionWroteIsRefused(t *testing.T) {
	later := enginetest.RedealingEachTurn(soulreaper.Standard())
	begunEarlier, err := souls.Load(strings.NewReader(saved(t)), later)
	must(t, err)
	for _, match := range []*souls.Match{souls.NewMatch(later, rng.SeedOf(1)), begunEarlier} {
		_, err := load(saveOf(t, match))
		if fault, ok := errors.AsType[*souls.InputError](err); !ok || fault.Field != "revision" || !strings.Contains(err.Error(), "upgrade") {
			t.Errorf("got %v, want to be told to upgrade", err)
		}
	}
}

// loud is a ruleset whose games log so many events of one kind as they open.
type loud struct {
	souls.Ruleset
	events int
	kind   string
}

func (l loud) New(seed rng.Seed, log *[]souls.Event) souls.Game {
	*log = slices.Repeat([]souls.Event{{Kind: souls.Kind(l.kind)}}, l.events)
	return l.Ruleset.New(seed, nil)
}

func TestSaveWritesNothingThatLoadWouldRefuseForItsSize(t *testing.T) {
	for want, rules := range map[string]loud{
		"limit of 128 MiB": {soulreaper.Standard(), 128, strings.Repeat("a", 1<<20)},
		"limit is 524288":  {soulreaper.Standard(), 524_289, "a"},
	} {
		var save bytes.Buffer
		err := souls.NewMatch(rules, rng.SeedOf(1)).Save(&save)
		if !errors.Is(err, souls.ErrTooLarge) || !strings.Contains(err.Error(), want) || save.Len() > 0 {
			t.Errorf("got %v and %d bytes, want %q and none", err, save.Len(), want)
		}
	}
}

func TestAMatchIsNoFieldInJSON(t *testing.T) {
	var room struct{ Match *souls.Match }
	if err := json.Unmarshal([]byte(`{"Match": {}}`), &room); err == nil || !strings.Contains(err.Error(), "souls.Load") {
		t.Errorf("reading gave %v", err)
	}
	room.Match = crypt(t)
	if _, err := json.Marshal(room); err == nil || !strings.Contains(err.Error(), "Save") {
		t.Errorf("writing gave %v", err)
	}
}

func TestNilArgumentsAreNamed(t *testing.T) {
	var failed *soulreaper.Ruleset
	for i, call := range []func() error{
		func() error { souls.NewMatch(nil, rng.Seed{}); return nil },
		func() error { crypt(t).Sample(1, nil); return nil },
		func() error { _, err := souls.NewMatchAt(failed, []byte("{}"), rng.Seed{}); return err },
		func() error { _, err := souls.Load(nil, soulreaper.Standard()); return err },
		func() error { _, err := souls.Load(strings.NewReader(saved(t)), nil, failed); return err },
		func() error { return crypt(t).Save(nil) },
	} {
		err := func() (err error) {
			defer func() {
				if cause, ok := recover().(error); ok {
					err = cause
				}
			}()
			return call()
		}()
		if err == nil || !strings.HasSuffix(err.Error(), " is nil") {
			t.Errorf("call %d gave %v", i, err)
		}
	}
}

func FuzzLoad(f *testing.F) {
	save, rules := saved(f), soulreaper.Standard()
	f.Add(save)
	f.Add(earlier(save))
	f.Fuzz(func(t *testing.T, file string) {
		match, err := souls.Load(strings.NewReader(file), rules)
		if err != nil {
			return
		}
		match.Log(1, 0)
		for moves := range 5 {
			_, _ = match.Moment(moves, 1) // its events need not fit
		}
		_ = match.Undo(match.Step(), 1) // it need not be allowed
		var again bytes.Buffer
		must(t, match.Save(&again))
		_, err = souls.Load(&again, rules)
		must(t, err)
	})
}
