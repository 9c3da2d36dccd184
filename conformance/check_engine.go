package conformance

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/guard"
	"github.com/soulrules/souls/rng"
)

// EngineGuarantees lists those that [CheckEngine] tests. The others need a [souls.Game].
func EngineGuarantees() []Guarantee {
	return []Guarantee{Repeatable, NeverStuck, CheckIsLegal, CleanRefusal, NoLeak, CardsConserved, GamesEnd}
}

// CheckEngine is [CheckContext] for any engine, as far as its methods can show:
// docs/conformance.md says how far that is. The engine gets the ruleset's cards,
// decks and options as its setup. [Patience] and [InvariantsOnly] do nothing here.
//
// If the engine lacks something that a test needs, that [Failure] wraps
// [errors.ErrUnsupported]. No game is played after one that could not go on.
func CheckEngine(ctx context.Context, engine Engine, rules souls.Ruleset, options ...Option) error {
	if guard.IsNil(rules) {
		return errNilRuleset
	}
	if engine == nil {
		return errNilEngine
	}
	cfg, err := newConfig(options)
	if err != nil {
		return err
	}
	c := &checker{config: cfg, ctx: ctx, rules: rules, words: newVocabulary(rules)}
	start := Start{Ruleset: rules.Name(), Setup: souls.Narrow(rules, c.position).Setup(), Position: c.position}
	for i := range uint64(c.games) {
		start.Seed = rng.SeedOf(c.seed + i)
		g := &engineGame{checker: c, engine: engine, start: start, gameSeed: c.seed + i, choices: choicesOf(c.seed + i)}
		if !c.halting(g.check) {
			break
		}
	}
	return errors.Join(ctx.Err(), c.found())
}

// An engineGame is one random game on an engine. An engine cannot be cloned, so
// the game is played once, and then again for each kind of test.
type engineGame struct {
	*checker
	engine   Engine
	start    Start
	gameSeed uint64
	choices  *rng.Source

	actions []souls.Action
	// samples are the game at some of its prompts and at its end, by the number of actions before.
	samples map[int]Observation
}

func (g *engineGame) check() error {
	if err := g.playOut(); err != nil {
		return err
	}
	// Once the game has failed to repeat, no difference can be blamed on a refusal.
	if err := g.replay(g.checkViews); err != nil {
		return breaks(Repeatable, fmt.Errorf("played again: %w", err))
	}
	g.verify(CleanRefusal, func() error {
		if err := g.replay(g.checkRefusals); err != nil {
			return fmt.Errorf("played again, with actions that are not legal in between: %w", err)
		}
		return nil
	})
	return nil
}

func (g *engineGame) load() error {
	g.trail.begin(g.gameSeed)
	return firstError(g.ctx.Err(), g.engine.Load(g.ctx, g.start))
}

func (g *engineGame) act(a souls.Action) error {
	g.trail.push(a)
	return firstError(g.ctx.Err(), g.engine.Act(g.ctx, a))
}

// look sorts the legal actions, because an engine may list them in any order.
func (g *engineGame) look() (Observation, error) {
	now, err := g.engine.Observe(g.ctx, Query{})
	if err != nil {
		return now, err
	}
	now.Legal = slices.SortedFunc(slices.Values(now.Legal), func(a, b souls.Action) int { return strings.Compare(a.String(), b.String()) })
	if over := now.Result != nil; over != (now.Prompted == 0) || over != (len(now.Legal) == 0) {
		return now, fmt.Errorf("%v is prompted and has %d legal actions, and whether the game is over is %t", now.Prompted, len(now.Legal), over)
	}
	return now, g.words.checkShown(now.View)
}

func (g *engineGame) playOut() error {
	if err := g.load(); err != nil {
		return fmt.Errorf("loading: %w", err)
	}
	now, err := g.look()
	cards := census(now.View)
	g.samples = map[int]Observation{}
	for ; err == nil && now.Result == nil && len(g.actions) < g.decisions; now, err = g.look() {
		g.sample(now)
		a := pick(g.choices, now.Legal)
		g.actions = append(g.actions, a)
		switch err := g.act(a); {
		case isRefusal(err):
			return breaks(CheckIsLegal, fmt.Errorf("%q is listed as legal, but is refused: %w", a, err))
		case err != nil:
			return err
		}
	}
	if err != nil {
		return err
	}
	g.samples[len(g.actions)] = now
	if now.Result == nil {
		return breaks(GamesEnd, g.checkEnd(nil, now.View))
	}
	g.verify(GamesEnd, func() error { return unblamed(g.checkEnd(now.Result, now.View)) })
	g.verify(CardsConserved, func() error { return sameCards(cards, now.View) })
	return nil
}

func isRefusal(err error) bool {
	_, refused := errors.AsType[*souls.RuleError](err)
	return refused
}

// unblamed keeps an error with the guarantee being tested, where [Check] would
// put it down to one that is not among [EngineGuarantees].
func unblamed(err error) error {
	if b, ok := errors.AsType[breach](err); ok {
		return b.error
	}
	return err
}

// sample keeps a few prompts, each as likely as any other, without knowing how many will come.
func (g *engineGame) sample(now Observation) {
	step := len(g.actions)
	if step >= g.inspections {
		dropped := rng.Below(g.choices, step+1)
		if dropped >= g.inspections {
			return
		}
		delete(g.samples, slices.Sorted(maps.Keys(g.samples))[dropped])
	}
	g.samples[step] = now
}

// replay plays the game again. At each sample it must be as it was, and gets a test.
func (g *engineGame) replay(test func(now Observation) error) error {
	if err := g.load(); err != nil {
		return err
	}
	taken := 0
	for _, step := range slices.Sorted(maps.Keys(g.samples)) {
		for ; taken < step; taken++ {
			if err := g.act(g.actions[taken]); err != nil {
				return fmt.Errorf("%v: %w", g.actions[taken], err)
			}
		}
		if err := g.isAt(g.samples[step]); err != nil {
			return err
		}
		if err := test(g.samples[step]); err != nil {
			return err
		}
	}
	return nil
}

func (g *engineGame) isAt(want Observation) error {
	now, err := g.look()
	if err != nil {
		return err
	}
	return g.words.sameGame("the game differs", want, now)
}

// checkViews looks at the table as a spectator and as each seat. A fault does not stop the replay.
func (g *engineGame) checkViews(now Observation) error {
	for viewer := range souls.Seat(len(now.View.Seats) + 1) {
		g.verify(NoLeak, func() error {
			seen, err := g.engine.Observe(g.ctx, Query{Viewer: &viewer})
			if err != nil {
				return err
			}
			return g.words.checkConcealed(seen.View)
		})
	}
	return nil
}

// checkRefusals offers actions that are nearly legal. It keeps to those that have a
// verb and one of the game's seats, since the protocol may turn away any other as malformed.
func (g *engineGame) checkRefusals(now Observation) error {
	for _, a := range nearlyLegal(g.choices, now, g.actions) {
		if a.Seat == 0 || int(a.Seat) > len(now.View.Seats) || a.Verb == "" || a.Verb == souls.Concede || slices.Contains(now.Legal, a) {
			continue
		}
		switch err := g.engine.Act(g.ctx, a); {
		case err == nil:
			g.trail.push(a)
			return breaks(CheckIsLegal, fmt.Errorf("%q is accepted, but is not listed as legal", a))
		case !isRefusal(err):
			return fmt.Errorf("%q is not refused by a rule: %w", a, err)
		case !g.anyRefusal:
			if err := g.words.checkRefusal(fmt.Sprintf("%q", a), a.Seat, now.Prompted, err); err != nil {
				return unblamed(err)
			}
		}
	}
	return g.isAt(now)
}
