package enginetest

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/conformance"
)

// meanings runs the scenarios of testdata/meanings.txt. The comments in each that begin
// with "#=" list all that its events mean to a spectator.
func meanings(t *testing.T, rules souls.Ruleset) {
	const path = "testdata/meanings.txt"
	file := read(t, path)
	scenarios, err := conformance.Parse(path, file)
	must(t, err)
	for i, text := range strings.Split(string(file), "\nscenario ")[1:] {
		title, _, _ := strings.Cut(text, "\n")
		t.Run(title, func(t *testing.T) {
			engine := &matchEngine{Engine: conformance.NewEngine(rules), rules: rules}
			must(t, scenarios[i].RunOn(t.Context(), engine, rules))
			var want, got []string
			for _, line := range regexp.MustCompile(`(?m)^#= (.*)$`).FindAllStringSubmatch(text, -1) {
				want = append(want, line[1])
			}
			for _, entry := range engine.match.Log(0, 0).Entries {
				if entry.Meaning.Kind != "" {
					got = append(got, meaningText(entry.Meaning))
				}
			}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

// meaningText writes a meaning as "damage 2 to 1 by rat@1.open-face.1".
func meaningText(m souls.Meaning) string {
	party := func(p souls.Party) string { return strings.TrimPrefix(fmt.Sprint(p.Card, "@", p.Place), "@") }
	words := []string{string(m.Kind), fmt.Sprint(m.Amount), m.Counter, "to", party(m.To)}
	if m.By != (souls.Party{}) {
		words = append(words, "by", party(m.By))
	}
	return strings.Join(slices.DeleteFunc(words, func(w string) bool { return w == "" || w == "0" }), " ")
}

// A matchEngine plays each scenario in a match as well.
type matchEngine struct {
	conformance.Engine
	rules souls.Ruleset
	match *souls.Match
}

func (e *matchEngine) Load(ctx context.Context, start conformance.Start) error {
	rules, err := e.rules.With(start.Setup)
	if err != nil {
		return err
	}
	if e.match, err = souls.NewMatchAt(rules, start.Position, start.Seed); err != nil {
		return err
	}
	return e.Engine.Load(ctx, start)
}

func (e *matchEngine) Act(ctx context.Context, a souls.Action) error {
	if err := e.Engine.Act(ctx, a); err != nil {
		return err
	}
	return e.match.Apply(e.match.Step(), a)
}

// A Life reads from a view how much life a seat has, by the ruleset's own rules.
type Life func(v souls.View, seat souls.Seat) int

// damageCounter is what the games whose cards take damage call its counter.
const damageCounter = "damage"

// checkLife fails t unless the meanings of a move account for each change in a seat's life,
// each seat that it puts out, and each change in the damage on a card that stays where it is.
func checkLife(t Failer, life Life, before, after souls.Moment) {
	t.Helper()
	gained, defeats := sumMeanings(t, after.Entries)
	for i, s := range after.View.Seats {
		seat := souls.Party{Place: souls.Place{Seat: s.Seat}}
		if want := life(after.View, s.Seat) - life(before.View, s.Seat); gained[seat] != want {
			t.Fatal(fmt.Sprintf("%v gained %d life, and the meanings say %d:\n%s", s.Seat, want, gained[seat], story(after)))
		}
		out := s.Out && !before.View.Seats[i].Out
		lost := out || after.Result != nil && after.Result.Winner != s.Seat
		if n := defeats[seat]; n > 1 || out && n == 0 || n == 1 && !lost {
			t.Fatal(fmt.Sprintf("%v is defeated %d times:\n%s", s.Seat, n, story(after)))
		}
	}
	for _, s := range before.Sprites {
		card, now := souls.Party{Card: s.Card, Place: s.Place, Sprite: s.Key}, after.View.At(s.Place)
		moved := slices.ContainsFunc(after.Entries, func(e souls.Entry) bool { return e.Sprite == s.Key })
		if moved || defeats[card] > 0 || !slices.Contains(after.Sprites, s) {
			continue
		}
		if want := before.View.At(s.Place).Counters[damageCounter] - now.Counters[damageCounter]; gained[card] != want {
			t.Fatal(fmt.Sprintf("%v healed %d damage, and the meanings say %d:\n%s", s, want, gained[card], story(after)))
		}
	}
}

// sumMeanings returns the life that each party gained by some entries, and how often it was defeated.
func sumMeanings(t Failer, entries []souls.Entry) (gained, defeats map[souls.Party]int) {
	t.Helper()
	gained, defeats = map[souls.Party]int{}, map[souls.Party]int{}
	for _, entry := range entries {
		m := entry.Meaning
		counted := m.Kind == souls.MeansDamage || m.Kind == souls.MeansHealing || m.Kind == souls.MeansCost
		if m.Amount < 0 || counted != (m.Amount > 0) || m.Kind != "" && m.To.Place.Seat == 0 {
			t.Fatal(fmt.Sprintf("%q means %+v", entry.Event, m))
		}
		switch {
		case m.Kind == souls.MeansHealing:
			gained[m.To] += m.Amount
		case m.Kind == souls.MeansDamage, m.Kind == souls.MeansCost && m.To.Place.Zone == "":
			gained[m.To] -= m.Amount
		case m.Kind == souls.MeansDefeat:
			defeats[m.To]++
		}
	}
	return gained, defeats
}

func story(moment souls.Moment) string {
	var b strings.Builder
	for _, entry := range moment.Entries {
		fmt.Fprintf(&b, "%v; sprite %d; means %+v\n", entry.Event, entry.Sprite, entry.Meaning)
	}
	return b.String()
}
