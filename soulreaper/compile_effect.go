package soulreaper

import (
	"cmp"
	"slices"
	"strings"

	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/english"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/spelling"
	"github.com/soulrules/souls/internal/table"
)

func (e *Effect) outcome() (outcome, bool) {
	i := slices.Index(outcomes(), e.Do)
	return outcome(i), i >= 0
}

func (e *Effect) checkOwnFields(f setup.Faults) {
	do, own := e.outcome()
	f.Require(e.Times == 0 || do.damages(), "times", "only damage repeats")
	f.Require(e.Rounds == 0 || own && do.persistent(), "rounds", "only a persistent effect lasts")
	f.Require(e.Func+e.Text == "" || do == callFunc, "func", "only %q has a func and a text", DoFunc)
}

// Verb compiles an effect whose outcome is one of the game's own.
func (d *dialect) Verb(f setup.Faults, e *Effect) (step effect.Step, words string, own bool) {
	do, own := e.outcome()
	if !own {
		return nil, "", false
	}
	e.checkOwnFields(f)
	h := d.Head(e)
	h.Clauses = cmp.Or(h.Clauses, new(Clauses))
	d.speech.Takes(f, h, "n per cards")
	if h.To == "" && h.Of == nil {
		h.To = string(ToSelf)
		if do.damages() || do.afflicts() || do == dispel {
			h.To = string(ToFoe)
		}
	}
	f.Require(h.To == string(ToSelf) && h.Pick == 0 && h.Where == nil || do < callFunc || do.afflicts(), "to", "%q takes no target", e.Do)
	f.Require(h.Of == nil || h.Of.Zone == "", "of.zone", "%q acts only on %s, so leave the zone out", e.Do, theMonsters)
	f.Require(!d.granted || !do.persistent() && do != raiseMax && do != callFunc, "do", "a granted ability cannot %q", e.Do)
	d.checkMonster(f, do, Target(h.To))
	if do == callFunc {
		step, words = d.call(f, e, h)
	} else {
		step, words = d.act(f, do, e, h)
	}
	return step, words, true
}

func (d *dialect) checkMonster(f setup.Faults, do outcome, to Target) {
	if d.printed.Type == TypeMonster && !d.granted && (to == ToSelf || to == ToDefender) {
		f.Require(do != raiseMax && do != raiseFork, "do", "a monster has no Max HP or Fork to raise; use %q", DoBuff)
		f.Require(do != rider || d.triggered || d.printed.When != WhenFight, "do", "a monster has no hit to change as the fight begins; use %q for 1 round", DoBuff)
	}
}

func (d *dialect) call(f setup.Faults, e *Effect, h head) (effect.Step, string) {
	f.FuncText(e.Text)
	fn, n := d.funcs.Bind(f, "func", e.Func), d.speech.Number(f, h.N, h.Per, -table.MaxNumber, table.MaxNumber)
	d.speech.Remembers, d.card.raisesMax = true, append(d.card.raisesMax, 0)
	run := func(g runner.Game, n int32) { fn(Handle{game: g.(host).Game, n: n}) }
	return &runner.Call{Run: run, N: n.Amount}, strings.TrimSuffix(e.Text, ".") + n.Suffix
}

func (d *dialect) act(f setup.Faults, do outcome, e *Effect, h head) (effect.Step, string) {
	does := &deed{do: do, to: all, n: int32(max(e.N, 1)), rounds: f.Range("rounds", e.Rounds, 0, table.MaxNumber)}
	if i := slices.Index(targets(), Target(h.To)); i >= 0 {
		does.to = target(i)
	}
	n, words := d.number(f, do, h), ""
	switch {
	case do == raiseMax && h.Per == nil:
		d.card.raisesMax = append(d.card.raisesMax, does.n)
	case do == raiseMax:
		d.card.raisesMax = append(d.card.raisesMax, 0)
	case do == negate:
		f.Require(d.printed.When == WhenActivation && !d.triggered && !d.speech.Later(), "do", "it needs a card with the trigger %q", WhenActivation)
	case do.persistent():
		d.keepOngoing(f, does, h)
	}
	if e.Rounds > 0 {
		words = " for " + english.Plural(e.Rounds, "round")
	}
	step, words := d.speech.Act(f, h, spelling.Deed{
		Deed: does, N: n.Amount, Suffix: words + n.Suffix, OnEither: true, Label: "Pick",
		Words: func(whom string) string { return do.text(n, whom) },
	})
	if a, single := step.(*runner.Act); single && do.damages() && (d.onRoll && !d.speech.Later() || e.Times > 1) {
		d.checks = append(d.checks, func() {
			f.Require(a.Result == 0, "", `damage that repeats, or that waits for the damage order, has no "result"; to heal by it, use %q`, DoDrain)
		})
	}
	if times := f.Range("times", e.Times, 0, table.MaxNumber); times > 1 {
		again := &effect.Repeat{Times: effect.Number(times - 1), Do: []effect.Step{step}}
		d.counts = true
		return &effect.If{Then: []effect.Step{step, again}}, words + " " + timesText(e.Times)
	}
	return step, words
}

func (d *dialect) number(f setup.Faults, do outcome, h head) spelling.Number {
	switch do {
	case dispel, negate:
		f.Require(h.N == 0 && h.Per == nil, "n", "%q takes no number", h.Do)
		return spelling.Number{}
	case rider:
		return d.speech.Number(f, h.N, h.Per, -table.MaxNumber, table.MaxNumber)
	}
	return d.speech.Number(f, h.N, h.Per, 1, table.MaxNumber)
}

// keepOngoing gives the card its one ongoing effect, which lies on one creature or on all the monsters.
func (d *dialect) keepOngoing(f setup.Faults, does *deed, h head) {
	f.Require(d.card.ongoing == nil, "", "an ability may have only one persistent effect")
	d.card.ongoing = does
	onPack := does.to == everyMonster && h.Pick == 0 && h.Where == nil
	several := h.Of != nil || slices.Contains([]Target{ToOthers, ToAll, ToMonsters, ToOpponents}, Target(h.To))
	f.Require(!several || onPack || h.Pick == 1, "to", `a %s has one target, or else all of %q`, h.Do, ToMonsters)
	if !onPack && does.to == everyMonster {
		does.to = all
	}
}
