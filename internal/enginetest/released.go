package enginetest

import (
	"bytes"
	"encoding/json"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/godottest"
	"github.com/soulrules/souls/internal/released"
	"github.com/soulrules/souls/rng"
)

// releases tests the archive of each release: under today's rules, and under
// rules that a later correction has changed.
func releases(t *testing.T, rules souls.Ruleset) {
	paths, err := filepath.Glob("testdata/released/*.json.gz")
	if err != nil || len(paths) == 0 {
		t.Fatal("there is no archive in testdata/released: ", err)
	}
	for _, path := range paths {
		archive, err := released.Read(path)
		must(t, err)
		t.Run("starter set", func(t *testing.T) { keepsStarters(t, rules, archive.Standard) })
		t.Run("today's rules", func(t *testing.T) {
			for _, save := range archive.Saves {
				t.Run(save.Name, func(t *testing.T) {
					losesNothing(t, rules, save)
					losesNothing(t, rules, released.Save{File: godottest.Rewrite(t, save.File)})
					survives(t, rules, save)
				})
			}
		})
		for name, changed := range corrections(rules) {
			t.Run(name, func(t *testing.T) {
				recorded := 0
				for _, save := range archive.Saves {
					t.Run(save.Name, func(t *testing.T) { recorded += survives(t, changed, save) })
				}
				if recorded == 0 {
					t.Error("the changed rule altered no replay")
				}
			})
		}
	}
}

// losesNothing fails t unless a save that is opened and written again says all that it said.
func losesNothing(t *testing.T, rules souls.Ruleset, save released.Save) {
	match, err := souls.Load(bytes.NewReader(save.File), rules)
	must(t, err)
	var again bytes.Buffer
	must(t, match.Save(&again))
	keeps(t, "the save", save.File, again.Bytes())
}

// survives fails t unless a save opens at its position, shows its whole log, steps
// through its replay and plays on. It returns how many steps came from recorded events.
func survives(t *testing.T, rules souls.Ruleset, save released.Save) int {
	var stored souls.Record
	must(t, json.Unmarshal(save.File, &stored))
	match, err := souls.Load(bytes.NewReader(save.File), rules)
	must(t, err)
	if prompt := match.JudgeSnapshot().Prompt; prompt.Seat != save.Seat || prompt.Topic != save.Topic {
		t.Errorf("it asks %v about %q, and was saved asking %v about %q", prompt.Seat, prompt.Topic, save.Seat, save.Topic)
	}
	alone, err := match.Ruleset().Restore(stored.Position, stored.Seed, nil)
	must(t, err)
	keeps(t, "the position", stored.Position, indented(t, alone))
	keeps(t, "the match's position", stored.Position, indented(t, present(t, match)))

	showsWholeLog(t, match, stored)
	recorded := stepsThrough(t, match, save.Tables)
	playsOn(t, match)
	return recorded
}

func showsWholeLog(t *testing.T, match *souls.Match, stored souls.Record) {
	want := slices.Clone(stored.Opening)
	for _, move := range stored.Moves {
		want = append(want, move.Events...)
	}
	entries := match.JudgeLog(0).Entries
	if !slices.EqualFunc(entries, want, func(entry souls.Entry, e souls.Event) bool { return entry.Event == e }) {
		t.Errorf("the log's %d events are not the %d that were saved", len(entries), len(want))
	}
	for _, entry := range entries {
		// An event that a ruleset has no words for is told as its bare fields.
		if strings.HasSuffix(entry.Text, " rule "+string(entry.Event.Rule)+".") {
			t.Fatalf("an event is no longer told in words: %s", entry.Text)
		}
	}
}

// stepsThrough compares steps of the replay with what the release showed at those moves.
func stepsThrough(t *testing.T, match *souls.Match, tables []string) (recorded int) {
	views := make([]souls.View, 1+match.Ruleset().Info().Seats)
	for moves, want := range tables {
		// Later steps build on those that are passed over, so a sample of a long game will do.
		if moves > 10 && moves < len(tables)-2 && moves%13 != 0 {
			continue
		}
		judged, err := match.JudgeMoment(moves)
		must(t, err)
		for seat := range views {
			moment, err := match.Moment(moves, souls.Seat(seat))
			must(t, err)
			views[seat] = moment.View
			judgeSeesAll(t, judged.View, moment.View)
		}
		if released.Digest(views) != want {
			t.Fatalf("after %d moves the table is not as the release showed it (from recorded events: %t)", moves, judged.Recorded)
		}
		if judged.Recorded {
			recorded++
		}
	}
	return recorded
}

func judgeSeesAll(t *testing.T, judged, seen souls.View) {
	for _, zone := range seen.Zones {
		same := func(a, b souls.CardView) bool { return a.Card == "" || a.Card == b.Card }
		if all := judged.Cards(zone.Seat, zone.Zone); !slices.EqualFunc(zone.Cards, all, same) {
			t.Fatalf("%v sees %v, and a judge %v", seen.Seat, zone.Cards, all)
		}
	}
}

// playsOn takes back a move if that is offered, plays to the end, and saves and loads again.
func playsOn(t *testing.T, match *souls.Match) {
	for seat := range souls.Seat(match.Ruleset().Info().Seats) {
		now := match.Snapshot(seat + 1)
		if err := match.Undo(now.Step, seat+1); now.CanUndo != (err == nil) || err != nil && !errors.Is(err, souls.ErrNoUndo) {
			t.Errorf("CanUndo is %t, and Undo gives %v", now.CanUndo, err)
		}
	}
	actions := PlayOut(t, present(t, match), rng.New(rng.SeedOf(1)), nil)
	for _, a := range actions[:min(len(actions), 10)] {
		must(t, match.Apply(match.Step(), a))
	}
	var save bytes.Buffer
	must(t, match.Save(&save))
	again, err := souls.Load(&save, match.Ruleset())
	must(t, err)
	if !bytes.Equal(indented(t, match.JudgeSnapshot()), indented(t, again.JudgeSnapshot())) {
		t.Error("played on and saved again, it opens at another position")
	}
}

func present(t *testing.T, match *souls.Match) souls.Game {
	first, err := match.JudgeMoment(0)
	must(t, err)
	game, err := match.GameAt(first.Total)
	must(t, err)
	return game
}

// keepsStarters fails t if a released card, deck, keyword, option or seat has
// changed. More may be added.
func keepsStarters(t *testing.T, rules souls.Ruleset, was souls.Setup) {
	// Both sets are written by today's code, so they differ only in what they say.
	reread, now := With(t, rules, was).Setup(), rules.Setup()
	keeps(t, "the released set", was.Cards, reread.Cards)
	keeps(t, "the default options", was.Options, now.Options)
	if diff := cmp.Diff(was.Decks, now.Decks); diff != "" {
		t.Errorf("Standard seats other decks (-released +now):\n%s", diff)
	}
	today := starters(t, now.Cards)
	for name, item := range starters(t, reread.Cards) {
		if diff := cmp.Diff(string(item), string(today[name])); diff != "" {
			t.Errorf("the released %s has changed; add a new one instead (-released +now):\n%s", name, diff)
		}
	}
}

// starters lists each card, deck and keyword of a card set under its name.
func starters(t *testing.T, file json.RawMessage) map[string]json.RawMessage {
	var set struct {
		Cards, Decks []json.RawMessage
		Keywords     map[string]json.RawMessage
	}
	must(t, json.Unmarshal(file, &set))
	items := map[string]json.RawMessage{}
	for _, item := range slices.Concat(set.Cards, set.Decks) {
		var label struct{ ID, Name string }
		must(t, json.Unmarshal(item, &label))
		if label.ID != "" {
			items["card "+label.ID] = item
		} else {
			items["deck "+label.Name] = item
		}
	}
	for name, keyword := range set.Keywords {
		items["keyword "+name] = keyword
	}
	return items
}
