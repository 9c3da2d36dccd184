package bot_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/bot"
	"github.com/soulrules/souls/codex"
	"github.com/soulrules/souls/rng"
)

func shrewdly(game souls.Game, seat souls.Seat) float64 {
	return shrewdRace{game.(*race)}.Estimate(seat)
}

func TestSearchUsesAnEvaluator(t *testing.T) {
	for heap := int32(100_001); heap <= 100_003; heap++ {
		if got := choose(t, bot.Search{Evaluator: bot.EvaluatorFunc(shrewdly)}, newRace(heap), 1); got.N != heap%4 {
			t.Errorf("heap %d: took %d, want %d", heap, got.N, heap%4)
		}
	}
}

func TestSearchPlansPastAnEvaluatorThatKnowsNothing(t *testing.T) {
	even := bot.EvaluatorFunc(func(souls.Game, souls.Seat) float64 { return 0.5 })
	for _, heap := range []int32{5, 6, 7, 9, 10, 11} {
		if got := choose(t, bot.Search{Iterations: 16_000, Evaluator: even}, newRace(heap), 1); got.N != heap%4 {
			t.Errorf("heap %d: took %d, want %d", heap, got.N, heap%4)
		}
	}
}

func TestAnalyzeValuesEveryAction(t *testing.T) {
	values, err := bot.Search{Evaluator: bot.EvaluatorFunc(shrewdly)}.Analyze(t.Context(), newRace(100_002, forfeit), source(1))
	if err != nil || len(values) != 4 || values[0].Action.Verb != take || values[0].Action.N != 2 {
		t.Fatalf("got %v, %v; want four actions, with taking 2 first", values, err)
	}
	for i, v := range values {
		want, within := map[souls.Verb]float64{forfeit: 0, take: 0.1}[v.Action.Verb], 0.01
		if i == 0 {
			want = 0.9
		}
		if v.Lines == 0 || v.Value < want-within || v.Value > want+within || i > 0 && v.Value > values[i-1].Value {
			t.Errorf("place %d has %+v, want a value near %v", i+1, v, want)
		}
	}
}

func TestAnalyzePutsTheChoiceFirst(t *testing.T) {
	eachRuleset(t, func(t *testing.T, rules souls.Ruleset) {
		search, prompts := bot.Search{Iterations: 20}, 0
		walk(t, rules, 1, func(game souls.Game) {
			prompts++
			if prompts%8 != 0 {
				return
			}
			values, err := search.Analyze(t.Context(), game, source(1))
			if want := choose(t, search, game, 1); err != nil || values[0].Action != want || len(values) != len(game.Legal(nil)) {
				t.Fatalf("got %v, %v; want every action, with %v first", values, err, want)
			}
		})
	})
}

// opinionated has an Estimate of its own, which agrees with the game's at the start, and no Clone.
type opinionated struct{ *codex.Game }

func (opinionated) Estimate(souls.Seat) float64 { return 0.5 }

// plainWrapper has neither.
type plainWrapper struct{ *codex.Game }

func TestAnEstimateThatCloningWouldLoseIsAnError(t *testing.T) {
	for _, test := range []struct {
		wrap    func(souls.Game) souls.Game
		refused bool
	}{
		{func(g souls.Game) souls.Game { return opinionated{g.(*codex.Game)} }, true},
		{func(g souls.Game) souls.Game { return plainWrapper{g.(*codex.Game)} }, false},
	} {
		rules, search := wrapped{codex.Standard(), test.wrap}, bot.Search{Iterations: 2}
		var inChoose error
		walk(t, rules, 1, func(game souls.Game) {
			if inChoose == nil {
				_, inChoose = search.Choose(t.Context(), game, source(1))
			}
		})
		_, inBatch := bot.Batch{Rules: rules, Games: 1, Players: []bot.Player{search}}.Run(t.Context())
		inMove := bot.Move(t.Context(), souls.NewMatch(rules, rng.SeedOf(1)), 1, search, source(1))
		for way, err := range map[string]error{"Choose": inChoose, "Batch": inBatch, "Move": inMove} {
			if (err != nil) != test.refused || err != nil && !strings.Contains(err.Error(), "give it a Clone method") {
				t.Errorf("%s, where a refusal is %t: %v", way, test.refused, err)
			}
		}
	}
}

// counted has an Estimate and a Clone of its own, and embeds all that a model needs.
type counted struct {
	*codex.Game
	estimates *int
}

func (g counted) Estimate(souls.Seat) float64 { *g.estimates++; return 0.5 }
func (g counted) Clone(souls.Game) souls.Game {
	return counted{g.Game.Clone(nil).(*codex.Game), g.estimates}
}

func TestAWrappersEstimateComesBeforeTheBuiltinModel(t *testing.T) {
	game := counted{codex.Standard().New(rng.SeedOf(1), nil).(*codex.Game), new(int)}
	choose(t, bot.Search{Iterations: 50}, game, 1)
	if *game.estimates < 50 {
		t.Errorf("50 lines asked for %d estimates", *game.estimates)
	}
}

// A wideRace has 4,000 actions, and each takes a millisecond.
type wideRace struct{ *race }

func (r wideRace) Clone(souls.Game) souls.Game { return wideRace{r.race.Clone(nil).(*race)} }
func (r wideRace) Legal(dst []souls.Action) []souls.Action {
	for n := range int32(4000) {
		dst = append(dst, souls.Action{Seat: r.seat, Verb: take, N: n + 1})
	}
	return dst
}

func (r wideRace) Apply(a souls.Action, log *[]souls.Event) error {
	time.Sleep(time.Millisecond)
	return r.race.Apply(a, log)
}

// The clock here is synctest's, which only the game's sleeps move.
func TestSearchKeepsToItsLimitsAmongManyActions(t *testing.T) {
	const allowed, slack = 100 * time.Millisecond, 10 * time.Millisecond
	even := bot.EvaluatorFunc(func(souls.Game, souls.Seat) float64 { return 0.5 })
	for _, evaluator := range []bot.Evaluator{nil, even} {
		synctest.Test(t, func(t *testing.T) {
			game, search := wideRace{newRace(1 << 30)}, bot.Search{Time: allowed, Evaluator: evaluator}
			start := time.Now()
			if got := choose(t, search, game, 1); !slices.Contains(game.Legal(nil), got) || time.Since(start) > allowed+slack {
				t.Errorf("chose %v after %v", got, time.Since(start))
			}
			start = time.Now()
			if values, err := search.Analyze(t.Context(), game, source(1)); err != nil || len(values) != 4000 || time.Since(start) > allowed+slack {
				t.Errorf("%d values and %v after %v", len(values), err, time.Since(start))
			}
			ctx, cancel := context.WithTimeout(t.Context(), allowed)
			defer cancel()
			start, search.Time = time.Now(), 0
			if _, err := search.Choose(ctx, game, source(1)); !errors.Is(err, context.DeadlineExceeded) || time.Since(start) > allowed+slack {
				t.Errorf("got %v after %v", err, time.Since(start))
			}
		})
	}
}

func unwrapped(g souls.Game) souls.Game { return g }

// freeUses has a Soul with some text, and returns how often a player activates it in its turn.
func freeUses(t *testing.T, text string, wrap func(souls.Game) souls.Game) int {
	rules, err := codex.Standard().With(souls.Setup{Cards: []byte(`{"cards": [
		{"id": "tireless", "type": "soul", "rank": 0, "attribute": "light", "atk": 1, "hp": 3, "text": "` + text + `"}]}`)})
	if err != nil {
		t.Fatal(err)
	}
	const deck = `"deck": ["chapel-guard", "chapel-guard", "chapel-guard", "chapel-guard", "chapel-guard", "chapel-guard"]`
	game, err := rules.Restore([]byte(`{"turn": 3, "phase": "main", "seats": [
		{"altar": "oswin", "souls": ["tireless"], `+deck+`}, {"altar": "nyra", `+deck+`}]}`), rng.SeedOf(1), nil)
	if err != nil {
		t.Fatal(err)
	}
	uses := 0
	for step := uint64(0); game.Prompt().Seat != 0 && game.View(0).Turn == 3 && uses < 300; step++ {
		action := choose(t, bot.Search{Iterations: 50}, wrap(game), step)
		if action.Verb == codex.VerbActivate {
			uses++
		}
		if err := game.Apply(action, nil); err != nil {
			t.Fatal(err)
		}
	}
	return uses
}

func TestSearchDoesNotGrindThroughAFreeGain(t *testing.T) {
	for judge, wrap := range map[string]func(souls.Game) souls.Game{"model": unwrapped, "estimate": withoutNumbers} {
		for _, gain := range []string{"+1 HP", "+1 DEF", "+1 HP until end of turn"} {
			if uses := freeUses(t, "Activated 5000/Turn: this Soul gets "+gain+".", wrap); uses > 100 {
				t.Errorf("by the %s, it took %s %d times", judge, gain, uses)
			}
		}
	}
}

func TestSearchRepeatsAFreeActionWhileItGains(t *testing.T) {
	if uses := freeUses(t, "Activated 5000/Turn: deal 1 damage to each enemy Soul.", unwrapped); uses < 2 {
		t.Errorf("it stopped after dealing 1 damage %d times", uses)
	}
}

// A haltingRace has the other seat pass three times after each take.
type haltingRace struct {
	*race
	passes int
}

func (r *haltingRace) Clone(souls.Game) souls.Game {
	return &haltingRace{r.race.Clone(nil).(*race), r.passes}
}

func (r *haltingRace) Legal(dst []souls.Action) []souls.Action {
	if r.passes > 0 {
		return append(dst, souls.Action{Seat: r.seat, Verb: souls.Pass})
	}
	return r.race.Legal(dst)
}

func (r *haltingRace) Apply(a souls.Action, log *[]souls.Event) error {
	r.passes--
	if a.Verb == souls.Pass {
		return nil
	}
	r.passes = 3
	return r.race.Apply(a, log)
}

func TestSearchJudgesNoForcedPass(t *testing.T) {
	judged := 0
	choose(t, bot.Search{Evaluator: bot.EvaluatorFunc(func(game souls.Game, _ souls.Seat) float64 {
		judged++
		if game.(*haltingRace).passes > 0 {
			t.Fatal("it judged a position where a seat can only pass")
		}
		return 0.5
	})}, &haltingRace{race: newRace(10_000)}, 1)
	if judged == 0 {
		t.Error("it judged nothing")
	}
}

// rollOrWait has two bare verbs: one rolls a die and takes a stone, and the other waits.
type rollOrWait struct {
	*race
	outcome souls.Kind // the event that follows a roll
}

const roll souls.Verb = "roll"

func (r rollOrWait) Legal(dst []souls.Action) []souls.Action {
	return append(dst, souls.Action{Seat: r.seat, Verb: roll}, souls.Action{Seat: r.seat, Verb: wait})
}

func (r rollOrWait) Apply(a souls.Action, log *[]souls.Event) error {
	if a.Verb == roll {
		a.Verb, a.N = take, 1
		note(log, souls.Rolled)
		note(log, r.outcome)
	}
	return r.race.Apply(a, log)
}

func (r rollOrWait) Clone(souls.Game) souls.Game {
	return rollOrWait{r.race.Clone(nil).(*race), r.outcome}
}

func TestASearchRollsOnAgainstACardUnlessStoppingIsAPointBetter(t *testing.T) {
	for _, test := range []struct {
		outcome souls.Kind
		loss    float64
		want    souls.Verb
	}{
		{souls.Moved, 0.005, roll},
		{souls.Moved, 0.02, wait},
		{souls.Changed, 0.005, wait}, // a seat's own counter
	} {
		judge := bot.EvaluatorFunc(func(game souls.Game, _ souls.Seat) float64 {
			return 0.5 - test.loss*float64(100-game.(rollOrWait).heap)
		})
		if got := choose(t, bot.Search{Iterations: 2, Evaluator: judge}, rollOrWait{newRace(100), test.outcome}, 1); got.Verb != test.want {
			t.Errorf("%+v: it chose %v", test, got)
		}
	}
}
