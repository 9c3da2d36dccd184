package bot_test

import (
	"bytes"
	"context"
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/bot"
	"github.com/soulrules/souls/codex"
	"github.com/soulrules/souls/rng"
	"github.com/soulrules/souls/soulreaper"
)

func train(t *testing.T, training bot.Training) *bot.Model {
	t.Helper()
	model, err := training.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return model
}

func saved(t *testing.T, model *bot.Model) string {
	t.Helper()
	var file bytes.Buffer
	if err := model.Save(&file); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

// A change to a ruleset's features leaves it with no model until one is trained again.
func TestEveryRulesetHasABuiltinModel(t *testing.T) {
	eachRuleset(t, func(t *testing.T, rules souls.Ruleset) {
		if model := bot.BuiltinModel(rules.New(rng.Seed{}, nil)); model == nil || !strings.HasPrefix(model.String(), rules.Name()) {
			t.Errorf("its model is %v", model)
		}
	})
}

func TestTrainingLearnsToWin(t *testing.T) {
	rules := codex.Standard()
	novice, trained := train(t, bot.Training{Rules: rules, Games: 1}), train(t, bot.Training{Rules: rules, Games: 200})
	players := []bot.Player{bot.Search{Iterations: 30, Evaluator: trained}, bot.Search{Iterations: 30, Evaluator: novice}}
	// An equal player would win 15 or more of 20 about 2% of the time.
	if r := run(t, bot.Batch{Rules: rules, Games: 20, Decks: allDecks(rules), Players: players, Alternate: true}); r.Bots[0].Wins < 15 {
		t.Errorf("the trained model won %d of 20", r.Bots[0].Wins)
	}
}

func TestAModelIsTheSameWhenTrainedAgainOrReadBack(t *testing.T) {
	training := bot.Training{Rules: soulreaper.Standard(), Games: 20, Seed: rng.SeedOf(3)}
	model := train(t, training)
	if saved(t, model) != saved(t, train(t, training)) {
		t.Error("one training gave two models")
	}
	read, err := bot.ReadModel("m.json", strings.NewReader("\uFEFF"+strings.ReplaceAll(saved(t, model), "\n", "\r\n")))
	if err != nil {
		t.Fatal(err)
	}
	walk(t, training.Rules, 1, func(game souls.Game) {
		if want, got := model.Evaluate(game, 1), read.Evaluate(game, 1); want != got || !(0 < got && got < 1) {
			t.Fatalf("it gave %v, and %v when read back", want, got)
		}
	})
}

// oneFeature observes a half.
type oneFeature struct{ souls.ObservingGame }

func (oneFeature) Observe(_ souls.Seat, dst []float32) []float32 { return append(dst, 0.5) }

var tinyModel = strings.ReplaceAll(`{"format": 1, "game": "tiny", "seats": 2, "weights": [
	{"of": "x",       "units": [-1024, 2048, -4096, ZEROS 1024]},
	{"of": "bias",    "units": [0,     0,    1024,  ZEROS 512]},
	{"of": "outcome", "units": [1024,  1024, 1024,  ZEROS 1024]}]}`, "ZEROS", strings.Repeat("0, ", 60))

func TestAModelComputesWhatTheManualSays(t *testing.T) {
	model, err := bot.ReadModel("tiny.json", strings.NewReader(tinyModel))
	if err != nil {
		t.Fatal(err)
	}
	// The units are -0.5, 1, -1 (which counts as 0) and 1. A lead of 1.5 gives 0.5 + 1.5/(2×2.5).
	if got := model.Evaluate(oneFeature{}, 1); math.Abs(got-0.8) > 1e-6 {
		t.Errorf("got %v, want 0.8", got)
	}
}

func TestReadModelRefuses(t *testing.T) {
	for want, file := range map[string]string{
		"not a model":       `{}`,
		"needs 64":          strings.Replace(tinyModel, "-1024, ", "", 1),
		"must end with":     strings.Replace(tinyModel, "bias", "y", 1),
		"newer":             strings.Replace(tinyModel, `"format": 1`, `"format": 99`, 1),
		"control character": strings.Replace(tinyModel, "tiny", `\u001b`, 1),
		"units":             strings.Replace(tinyModel, "512", "0.5", 1),
	} {
		_, err := bot.ReadModel("m.json", strings.NewReader(file))
		if _, ok := errors.AsType[*souls.InputError](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want a fault with %q", err, want)
		}
	}
}

func TestAModelIsRefusedWhereItDoesNotFit(t *testing.T) {
	game, other := codex.Standard().New(rng.Seed{}, nil), train(t, bot.Training{Rules: soulreaper.Standard(), Games: 1})
	search := func(game souls.Game, model *bot.Model) error {
		_, err := bot.Search{Evaluator: model}.Choose(t.Context(), game, source(1))
		return err
	}
	training := func(training bot.Training) error {
		_, err := training.Run(t.Context())
		return err
	}
	for want, err := range map[string]error{
		"trained on soulreaper": search(game, other),
		"is not one":            search(newRace(5), other),
		"nil pointer":           search(game, nil),
		"is empty":              search(game, new(bot.Model)),
		"other features":        training(bot.Training{Rules: codex.Standard(), Games: 1, From: other}),
		"needs a ruleset":       training(bot.Training{Games: 1}),
		"at least 1 game":       training(bot.Training{Rules: codex.Standard()}),
		"nothing to learn from": training(bot.Training{Rules: wrapped{codex.Standard(), withoutNumbers}, Games: 1}),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestTrainingStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	model, err := bot.Training{Rules: soulreaper.Standard(), Games: 1 << 30, Progress: func(int) { cancel() }}.Run(ctx)
	if model == nil || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v and %v, want the model so far and the context's error", model, err)
	}
}
