package soulreaper

import (
	"cmp"
	"slices"
	"strings"

	"github.com/soulrules/souls"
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
	f.Require(e.Rounds == 0 || own && do.persistent(), "rounds", `only a persistent effect lasts for rounds, and of the shared verbs only "grant"`)
	f.Require(e.Counter == "" || do == addCounters, "counter", "only %q has one", DoCounter)
	f.Require(e.Func+e.Text == "" || do == callFunc, "func", "only %q has a func and a text", DoFunc)
}

// Verb compiles an effect whose outcome is one of the game's own.
func (d *dialect) Verb(f setup.Faults, e *Effect) (step effect.Step, words string, own bool) {
	do, own := e.outcome()
	if !own || do == timedGift && e.Rounds == 0 {
		return nil, "", false
	}
	e.checkOwnFields(f)
	h := d.Head(e)
	h.Clauses = cmp.Or(h.Clauses, new(Clauses))
	if h.To == "" && h.Of == nil {
		h.To = string(do.usualTarget())
	}
	f.Require(!d.granted || !do.persistent() && do != raiseMax && do != callFunc, "do", "a granted ability cannot %q", e.Do)
	if do == timedGift {
		step, words = d.timedGift(f, e, h)
		return step, words, true
	}
	d.speech.Takes(f, h, "n per cards")
	f.Require(h.To == string(ToSelf) && h.Pick == 0 && h.Where == nil || do < callFunc || do.afflicts(), "to", "%q takes no target", e.Do)
	d.checkZone(f, do, h)
	d.checkMonster(f, do, Target(h.To))
	switch do {
	case callFunc:
		step, words = d.call(f, e, h)
	case addCounters:
		step, words = d.counters(f, e, h)
	default:
		step, words = d.act(f, do, e, h)
	}
	return step, words, true
}

func (o outcome) usualTarget() Target {
	switch {
	case o.damages(), o.afflicts(), o == dispel, o == destroy:
		return ToFoe
	case o == addCounters:
		return ToThis
	}
	return ToSelf
}

// checkZone refuses the zones that an outcome cannot reach.
func (d *dialect) checkZone(f setup.Faults, do outcome, h head) {
	switch {
	case h.Of == nil || h.Of.Zone == "":
	case do == damage || do == destroy:
		f.Require(h.Of.Zone == ZoneOpenFace, "of.zone", "%q reaches only the zone %q or, with no zone, %s", h.Do, ZoneOpenFace, theMonsters)
	case do == addCounters:
		f.Require(h.Of.Zone == ZoneAbilities, "of.zone", "%q reaches only the zone %q or, with no zone, %s", h.Do, ZoneAbilities, theMonsters)
	default:
		f.Require(false, "of.zone", "%q acts only on %s, so leave the zone out", h.Do, theMonsters)
	}
}

// timedGift compiles a "grant" for some rounds. The card's ongoing effect counts them, and the
// gift is given only if that begins, so that RulePersistent holds for both.
func (d *dialect) timedGift(f setup.Faults, e *Effect, h head) (effect.Step, string) {
	d.speech.Takes(f, h, "cards per until stats for keywords tribes abilities")
	f.Require(h.Until == souls.UntilFight && !slices.Contains(d.printed.Except, ExceptOutlastsFight), "rounds", "a gift that counts rounds ends with the fight")
	f.Require(len(h.Then) == 0 && (len(h.Else) == 0 || h.If != nil), "rounds", `it cannot go with "then", or with an "else" that has no "if"`)
	give, words := d.speech.Grant(f, h, &h.Gifts)
	timer := &deed{do: timedGift, n: 1, rounds: f.Range("rounds", e.Rounds, 1, table.MaxNumber)}
	if program, err := effect.Compile([]effect.Step{give}); err == nil {
		timed := card{script: new(runner.Script)}
		timed.script.Program = program
		timed.findPersistent()
		timer.gifts = timed.gifts
	}
	d.keepOngoing(f, timer, head{Do: h.Do, Clauses: new(Clauses)})
	if i := strings.LastIndex(words, " this fight"); i >= 0 {
		words = words[:i] + " for " + english.Plural(e.Rounds, "round") + words[i+len(" this fight"):]
	}
	begin := &runner.Act{Deed: timer, On: effect.Playing{Role: effect.Role(self)}, N: effect.Number(1)}
	return &effect.Try{Do: []effect.Step{begin}, Then: []effect.Step{give}}, words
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
	case do == reroll || do == setDie:
		f.Require(d.speech.Event != nil && d.speech.Event.Event == rolls, "do", `a die changes only in "abilities" or a "later" whose "when" is %q`, OnRolls)
		d.rules.changesDice = true
	case do == destroy:
		f.Require(!slices.Contains([]Target{ToAttacker, ToOwner, ToOthers, ToOpponents, ToAll}, Target(h.To)), "to", "only a monster is destroyed; a Reaper must lose its Souls")
	case do.persistent():
		d.keepOngoing(f, does, h)
	}
	if e.Rounds > 0 {
		words = " for " + english.Plural(e.Rounds, "round")
	}
	step, words := d.speech.Act(f, h, spelling.Deed{
		Deed: does, N: n.Amount, Suffix: words + n.Suffix, OnEither: true, Label: "Pick",
		Words: func(whom string) string { return do.text(n, d.creatureText(whom)) },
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

// creatureText names the creature that some cards stand for: a monster itself, or an ability's Reaper.
func (d *dialect) creatureText(whom string) string {
	switch {
	case whom == "this card" && d.printed.Type != TypeMonster && !d.granted:
		return "you"
	case whom == "that card" && d.speech.Event != nil && d.speech.Event.Noun == "ability":
		return "that ability's Reaper"
	}
	return whom
}

func (d *dialect) number(f setup.Faults, do outcome, h head) spelling.Number {
	switch do {
	case setDie:
		return d.speech.Number(f, h.N, h.Per, 1, table.DieFaces)
	case dispel, negate, destroy, reroll:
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
