package conformance

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

// A playout is a random game, to be gone over again by an audit.
type playout struct {
	seed    uint64
	actions []souls.Action
	prompts []souls.Prompt // before each action
	last    souls.Game
	// choices made the actions, and goes on to make the audit's choices.
	choices *rng.Source
}

// choicesOf picks a seed's actions, so that the seed alone reproduces a failure.
func choicesOf(seed uint64) *rng.Source { return rng.New(rng.SeedOf(^seed)) }

// playOut plays a game to its end. Unless the invariants need one now it keeps no
// log, which an endless chain would fill until memory ran out.
func (c *checker) playOut(seed uint64) (*playout, error) {
	game, err := c.begin(c.rules, seed, nil)
	if err != nil {
		return nil, breaks(Repeatable, err)
	}
	p := &playout{seed: seed, last: game, choices: choicesOf(seed)}
	cards := census(game.JudgeView())
	for range c.decisions {
		prompt := game.Prompt()
		if err := c.list(game, prompt); err != nil {
			return nil, err
		}
		if len(c.legal) == 0 {
			break
		}
		a := pick(p.choices, c.legal)
		if c.invariantsOnly {
			err = c.step(game, a)
		} else {
			p.actions, p.prompts = append(p.actions, a), append(p.prompts, prompt)
			err = c.apply(game, a, nil)
		}
		if err != nil {
			return nil, err
		}
	}
	c.verify(GamesEnd, func() error { return c.checkEnd(resultOf(game), game.View(0)) })
	c.verify(CardsConserved, func() error { return sameCards(cards, game.JudgeView()) })
	return p, nil
}

func pick[T any](src *rng.Source, items []T) T { return items[rng.Below(src, len(items))] }

// list puts the game's actions in c.legal. There are none just when it is over.
func (c *checker) list(game souls.Game, prompt souls.Prompt) error {
	c.legal = game.Legal(c.legal[:0])
	if _, over := game.Result(); over != (prompt.Seat == 0) || over != (len(c.legal) == 0) {
		return breaks(NeverStuck, fmt.Errorf("%v is prompted and has %d legal actions, and whether the game is over is %t", prompt.Seat, len(c.legal), over))
	}
	return nil
}

// apply takes an action that must be accepted.
func (c *checker) apply(game souls.Game, a souls.Action, log *[]souls.Event) error {
	if err := c.ctx.Err(); err != nil {
		return err
	}
	c.trail.push(a)
	if err := game.Apply(a, log); err != nil {
		return breaks(CheckIsLegal, fmt.Errorf("%q is legal, but Apply refuses it: %w", a, err))
	}
	return nil
}

// step takes an action, leaves its events in c.events, and runs the invariants.
func (c *checker) step(game souls.Game, a souls.Action) error {
	if len(c.invariants) > 0 {
		c.before = game.Clone(c.before)
	}
	c.events = c.events[:0]
	if err := c.apply(game, a, &c.events); err != nil {
		return err
	}
	for _, invariant := range c.invariants {
		if err := invariant.Check(souls.Transition{Before: c.before, After: game, Action: a, Events: c.events}); err != nil {
			c.trail.add(Failure{Guarantee: Invariants, Invariant: invariant.Name, Rule: invariant.Rule, Err: err})
		}
	}
	return nil
}

// wander takes up to n random actions in a game that is off the main line.
func (c *checker) wander(game souls.Game, src *rng.Source, n int) error {
	for range n {
		if err := c.list(game, game.Prompt()); err != nil || len(c.legal) == 0 {
			return err
		}
		if err := c.apply(game, pick(src, c.legal), nil); err != nil {
			return err
		}
	}
	return nil
}

// resultOf returns nil while the game runs.
func resultOf(game souls.Game) *souls.Result {
	if result, over := game.Result(); over {
		return &result
	}
	return nil
}

func (c *checker) checkEnd(result *souls.Result, table souls.View) error {
	if result == nil {
		return fmt.Errorf("the game is not over after %d decisions", c.decisions)
	}
	switch stopped := result.Rule == souls.RuleStop && c.position != nil; {
	case result.Rule == souls.RuleStepBudget:
		return breaks(ChainsEnd, errors.New("a chain that was cut off ended the game"))
	case result.Winner == 0 && !c.allowDraws && !stopped:
		return fmt.Errorf("the game is a draw, by rule %s", result.Rule)
	case result.Winner != 0 && !slices.Contains(seatsIn(table), result.Winner):
		return fmt.Errorf("the winner is %v, which is not in the game", result.Winner)
	}
	return nil
}

func seatsIn(v souls.View) (in []souls.Seat) {
	for _, s := range v.Seats {
		if !s.Out {
			in = append(in, s.Seat)
		}
	}
	return in
}

// census counts the copies of each card on the table.
func census(table souls.View) map[souls.CardID]int {
	copies := map[souls.CardID]int{}
	for _, zone := range table.Zones {
		for _, card := range zone.Cards {
			copies[card.Card]++
		}
	}
	return copies
}

func sameCards(want map[souls.CardID]int, table souls.View) error {
	got := census(table)
	if got[""] > 0 {
		return fmt.Errorf("the judge's view leaves %d cards unnamed", got[""])
	}
	if maps.Equal(want, got) {
		return nil
	}
	return differ("the copies of each card", want, got)
}
