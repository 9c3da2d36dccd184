package soulreaper_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
	"github.com/soulrules/souls/soulreaper"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// duel returns a match in which seat 1 has attacked seat 2, and rolled the face
// of an ability that calls fn.
func duel(t *testing.T, card soulreaper.Card, fn soulreaper.Func, seats string) *souls.Match {
	t.Helper()
	card.ID, card.Type, card.Cost = "trick", soulreaper.TypeAbility, 1
	card.Effects = append(card.Effects, soulreaper.Effect{Do: soulreaper.DoFunc, Func: "trick", Text: "Do a trick."})
	config := soulreaper.StandardConfig()
	config.Cards, config.Funcs = append(config.Cards, card), map[string]soulreaper.Func{"trick": fn}
	rules, err := soulreaper.New(config)
	must(t, err)
	match, err := souls.NewMatchAt(rules, []byte(`{"dice": [1, 1], "fight": {"against": {"seat": 2}}, "seats": `+seats+`}`), rng.SeedOf(1))
	must(t, err)
	return match
}

func play(t *testing.T, match *souls.Match, actions ...souls.Action) souls.View {
	t.Helper()
	for _, a := range actions {
		must(t, match.Apply(match.Step(), a))
	}
	return match.Snapshot(1).View
}

func trick() souls.Action { return soulreaper.Activate(1, "trick", 1) }

func TestAFuncKeepsTheRules(t *testing.T) {
	greedy := func(h soulreaper.Handle) {
		h.Heal(soulreaper.ToSelf, 1<<30)
		h.Damage(soulreaper.ToFoe, 50)
		h.Damage("nobody", 5)
		h.Heal(soulreaper.ToSelf, -5)
	}
	// Healed to a Max HP of 2, seat 1 falls to the defender's blow before its own damage lands.
	match := duel(t, soulreaper.Card{Face: 1, Limit: 1}, greedy, `[{"souls": 2, "max-souls": 2, "abilities": ["trick"]}]`)
	if v := play(t, match, trick()); v.Counter(1, "souls") != 0 || v.Counter(2, "souls") != 20 {
		t.Errorf("the Reapers have %v", v.Seats)
	}
}

func TestAFuncReadsAndRaisesNumbers(t *testing.T) {
	envy := func(h soulreaper.Handle) {
		h.RaiseMaxSouls(soulreaper.ToSelf, h.Souls(soulreaper.ToFoe)-h.Reaper(h.Seat()).Souls)
		h.RaiseFork(soulreaper.ToSelf, h.Round())
	}
	match := duel(t, soulreaper.Card{Face: 1, Limit: 1}, envy, `[{"souls": 10, "abilities": ["trick"]}, {"souls": 15}]`)
	if v := play(t, match, trick()); v.Counter(1, "max-souls") != 20+15-9 || v.Counter(2, "souls") != 15-3 {
		t.Errorf("the Reapers have %v", v.Seats)
	}
}

func TestAFuncsCountersAreSavedAndItIsBoundByName(t *testing.T) {
	crescendo := func(h soulreaper.Handle) {
		h.SetCounter("verse", h.Counter("verse")+1)
		h.SetCounter(soulreaper.CounterActive, 9) // not the function's to set
		h.Rider(soulreaper.ToSelf, h.Counter("verse"))
	}
	match := duel(t, soulreaper.Card{Face: 1}, crescendo, `[{"abilities": ["trick"]}]`)
	play(t, match, trick(), trick(), soulreaper.Pass(1))
	var save bytes.Buffer
	must(t, match.Save(&save))

	if _, err := souls.Load(bytes.NewReader(save.Bytes()), soulreaper.Standard()); err == nil || !strings.Contains(err.Error(), `"trick" is missing`) {
		t.Errorf("loading without the function gave %v", err)
	}
	loaded, err := souls.Load(&save, match.Ruleset())
	must(t, err)
	v := play(t, loaded)
	if counters := v.Cards(1, soulreaper.ZoneAbilities)[0].Counters; len(counters) != 1 || counters["verse"] != 2 || v.Counter(2, "souls") != 20-2-1-2 {
		t.Errorf("the card has %v, and the Reapers %v", counters, v.Seats)
	}
}

func TestAReactionThatPaysForItselfIsCutOff(t *testing.T) {
	card := soulreaper.Card{Face: 1, Reaction: true, When: soulreaper.WhenFight}
	match := duel(t, card, func(h soulreaper.Handle) { h.Heal(soulreaper.ToSelf, 1) }, `[{"abilities": ["trick"]}]`)
	game, err := match.Ruleset().Restore([]byte(`{"dice": [1], "seats": [{"abilities": ["trick"]}]}`), rng.SeedOf(1), nil)
	must(t, err)
	var log []souls.Event
	for _, a := range append([]souls.Action{soulreaper.FightReaper(1, 2), soulreaper.React(1)}, slices.Repeat([]souls.Action{trick()}, 1001)...) {
		must(t, game.Apply(a, &log))
	}
	if game.Check(trick()) == nil || !slices.ContainsFunc(log, func(e souls.Event) bool { return e.Kind == souls.CutOff }) {
		t.Error("the Reaction goes on after 1000 steps")
	}
}

func TestAFuncThatPanicsLeavesTheMatchWhole(t *testing.T) {
	match := duel(t, soulreaper.Card{Face: 1}, func(soulreaper.Handle) { panic("a bug") }, `[{"abilities": ["trick"]}]`)
	play(t, match, trick())
	defer func() {
		if recover() == nil {
			t.Error("the panic was swallowed")
		}
		must(t, match.Replay())
	}()
	play(t, match, soulreaper.Pass(1))
}

func TestLabelsWarn(t *testing.T) {
	card := soulreaper.Card{Face: 1, Effects: []soulreaper.Effect{{Do: soulreaper.DoShield, N: 1}}}
	match := duel(t, card, func(soulreaper.Handle) {}, `[{"souls": 3, "abilities": ["trick"]}]`)
	for _, want := range []string{"", "nothing would happen", "last Soul"} {
		if got := match.Snapshot(1).Legal[0].Warning; !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("the warning is %q, want %q", got, want)
		}
		play(t, match, trick())
	}
}

func TestAFuncThatLoopsUntilItWorksIsStopped(t *testing.T) {
	relentless := func(h soulreaper.Handle) {
		for h.Souls(soulreaper.ToFoe) > 0 { // never, since damage waits for its place
			h.Damage(soulreaper.ToFoe, 1)
		}
	}
	match := duel(t, soulreaper.Card{Face: 1, Limit: 1}, relentless, `[{"abilities": ["trick"]}, {"souls": 200000}]`)
	// The Fork deals 2, and the function makes 100,000 changes.
	if got := play(t, match, trick()).Counter(2, "souls"); got != 200_000-2-100_000 {
		t.Errorf("seat 2 has %d Souls", got)
	}
}
