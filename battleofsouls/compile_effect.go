package battleofsouls

import (
	"cmp"
	"fmt"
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

// Verb compiles an effect whose outcome is one of the game's own.
func (d *dialect) Verb(f setup.Faults, e *Effect) (step effect.Step, words string, own bool) {
	i := slices.Index(outcomes(), e.Do)
	if i < 0 {
		return nil, "", false
	}
	d.Unused(f, e)
	h := d.Head(e)
	h.Clauses = cmp.Or(h.Clauses, new(Clauses))
	switch do := outcome(i); {
	case do.onSeat():
		step, words = d.onSeat(f, do, h)
	case do == setStats, do == swapStats:
		step, words = d.restat(f, do, h)
	case do == addCounters:
		step, words = d.counters(f, e, h)
	case do.onCard():
		step, words = d.onCard(f, do, e, h)
	case do == fetch, do == specialDeploy:
		step, words = d.fromPile(f, do, h)
	case do == callFunc:
		step, words = d.call(f, e, h)
	default:
		step, words = d.negation(f, do, h)
	}
	return step, words, true
}

func (d *dialect) onSeat(f setup.Faults, do outcome, h head) (effect.Step, string) {
	d.speech.Takes(f, h, "n per to")
	most, usual := table.MaxNumber, ToYou
	switch do {
	case damage:
		usual = ToOpponents
	case draw:
		most = setup.MaxDeck
	}
	h.To, h.Of = cmp.Or(h.To, string(usual)), nil
	n := d.speech.Number(f, h.N, h.Per, 1, most)
	says := [...]func(string) string{
		damage: spelling.Says("deal " + n.String() + " damage to %s"),
		draw:   spelling.Does("draw", n.Of("card")),
		paySP:  spelling.Does("pay", n.String()+" SP"),
	}[do]
	sides := strings.NewReplacer("the owner of the attacker", "the attacking seat", "the owner of the defender", "the defending seat",
		"the owner of the other fighter in the battle", "the other seat in the battle")
	return d.speech.Act(f, h, spelling.Deed{
		Deed: &deed{do: do}, N: n.Amount, Suffix: n.Suffix, OnSeats: true,
		Words: func(whom string) string { return says(sides.Replace(whom)) },
	})
}

func (d *dialect) onCard(f setup.Faults, do outcome, e *Effect, h head) (effect.Step, string) {
	if h.To == "" && h.Of == nil {
		h.To = d.Usual()
	}
	d.checkCard(f.InField("to"), do, Target(h.To))
	d.of, d.zones = h.Of, do.zones()
	does := &deed{do: do}
	act := spelling.Deed{Deed: does, Label: english.Capital(h.Do), Words: spelling.Says(h.Do + " %s")}
	takes := "cards"
	switch do {
	case boostStats:
		takes += " per until"
		does.atk, does.def = statChange(f, e.ATK, e.DEF)
		if cmp.Or(h.Until, "turn") != "turn" {
			d.speech.Takes(f, h, takes)
			return d.speech.Grant(f, h, &Gifts{Stats: does.stats()})
		}
		act.N, act.Suffix = d.speech.Per(f, h.Per)
		change := statsText(e.ATK, e.DEF)
		if e.ATK == 0 || e.DEF == 0 {
			change, act.Suffix = spelling.Scaled(e.ATK+e.DEF, change, act.Suffix)
		}
		act.Words = spelling.Says("give %s " + change + " this turn")
	case addKills:
		takes += " n per"
		f.Require(h.N != 0 || h.Per != nil, "n", "is missing")
		n := d.speech.Number(f, h.N, h.Per, -table.MaxNumber, table.MaxNumber)
		act.N, act.Suffix, act.Label, act.Words = n.Amount, n.Suffix, "Pick", spelling.Says("put "+n.Of("kill counter")+" on %s")
		if h.N < 0 {
			act.Words = spelling.Says("take " + english.Plural(-h.N, "kill counter") + " off %s")
		}
	case attackAgain:
		act.Label, act.Words = "Pick", spelling.Says("let %s attack again this turn, readied once any attack of its own is over")
	case attach:
		f.Require(d.card.bears && !d.ability.inPile() && !d.speech.Later(), "do", "only continuous Equipment on the field, or a continuous Tactic as it is flipped, is attached")
		act.Label, act.Words = "Attach to", spelling.Says("attach this card to %s")
	case redirect:
		d.needsAttack = d.needsAttack || !d.speech.Later()
		act.Label, act.Words = "Pick", spelling.Says("turn the attack on %s")
	case remove:
		act.Words = spelling.Says("remove %s from the game")
	case sendBack:
		act.Words = spelling.Says("return %s to its owner's hand")
	}
	d.speech.Takes(f, h, takes)
	return d.speech.Act(f, h, act)
}

// restat compiles a change that brings ATK or DEF to some value. Later changes add to that.
func (d *dialect) restat(f setup.Faults, do outcome, h head) (effect.Step, string) {
	if h.To == "" && h.Of == nil {
		h.To = d.Usual()
	}
	d.checkCard(f.InField("to"), do, Target(h.To))
	d.of, d.zones = h.Of, do.zones()
	read := func(aspect effect.Aspect) effect.Amount {
		return &effect.Total{Aspect: aspect, Cards: effect.Subject{}}
	}
	become := func(stat effect.Aspect, value effect.Amount) effect.Change {
		return effect.Change{Aspect: stat, N: effect.Sum{value, effect.Product{effect.Number(-1), read(sumATK + stat)}}}
	}
	if do == swapStats {
		d.speech.Takes(f, h, "cards until")
		return d.speech.Alter(f, h, "swap the ATK and DEF of %s", []effect.Change{become(statATK, read(statDEF)), become(statDEF, read(statATK))}, []string{"ATK", "DEF"})
	}
	d.speech.Takes(f, h, "cards until per stats")
	times, suffix := d.speech.Per(f, h.Per)
	var changes []effect.Change
	var labels, values []string
	for _, stat := range stats()[:statDEF+1] {
		if n, given := h.Stats[stat.Name]; given {
			changes = append(changes, become(stat.Aspect, effect.Product{effect.Number(f.Range("stats", n, 0, table.MaxNumber)), times}))
			labels, values = append(labels, stat.Label), append(values, fmt.Sprintf("%d %s", n, stat.Label))
		}
	}
	f.Require(len(changes) > 0 && len(changes) == len(h.Stats), "stats", `must give "atk", "def" or both`)
	if len(values) == 1 {
		values[0], suffix = spelling.Scaled(h.Stats[StatATK]+h.Stats[StatDEF], values[0], suffix)
	}
	step, words := d.speech.Alter(f, h, "set %s to "+english.List(values, "and"), changes, labels)
	return step, words + suffix
}

// counters compiles a change to the named counters of a card, which is this one unless there is a target, or of a seat.
func (d *dialect) counters(f setup.Faults, e *Effect, h head) (effect.Step, string) {
	if h.To == "" && h.Of == nil {
		h.To = d.Usual()
		if h.To == string(ToSelf) {
			h.To = string(ToThis)
		}
	}
	d.speech.Takes(f, h, "cards n per")
	d.of, d.zones = h.Of, addCounters.zones()
	f.Require(!slices.Contains(engineCounters(), e.Counter) || e.Counter == CounterKills, "counter", "%q has a meaning already", e.Counter)
	noun := d.lexicon.Counter(f.InField("counter"), e.Counter, true).Name + " counter"
	n := d.speech.Number(f, cmp.Or(h.N, 1), h.Per, -table.MaxNumber, table.MaxNumber)
	says := func(whom string) string { return "put " + n.Of(noun) + " on " + whom }
	if h.N < 0 {
		says = func(whom string) string { return "take " + english.Plural(-h.N, noun) + " off " + whom }
	}
	return d.speech.Act(f, h, spelling.Deed{Deed: &deed{do: addCounters, counter: e.Counter}, N: n.Amount, Suffix: n.Suffix, Label: "Pick", Words: says, OnEither: true})
}

func (d *deed) stats() map[string]int {
	stats := map[string]int{}
	if d.atk != 0 {
		stats[StatATK] = int(d.atk)
	}
	if d.def != 0 {
		stats[StatDEF] = int(d.def)
	}
	return stats
}

// checkCard refuses an outcome that could never happen to the card that it names.
func (d *dialect) checkCard(f setup.Faults, do outcome, to Target) {
	aim := map[Target]*filter{ToTarget: d.ability.target, ToSecondTarget: d.ability.second}[to]
	f.Require(aim == nil || aim.seats || aim.zone == fighters || !do.onFighter(), "", "%q needs a fighter as the target", outcomes()[do])
	f.Require(to != ToSelf || !d.selfIsDestroyed() || do == remove || do == sendBack, "", noSelf)
}

// fromPile compiles a fetch or a special deployment. RulePick: a seat may pick nothing from its deck or hand.
func (d *dialect) fromPile(f setup.Faults, do outcome, h head) (effect.Step, string) {
	d.speech.Takes(f, h, "n per of as")
	n := d.speech.Number(f, cmp.Or(h.N, 1), h.Per, 1, setup.MaxDeck)
	pick := &runner.Pick{Count: n.Amount, By: effect.You, Label: "Take", Question: runner.Asks(book.Line("prompt.take"))}
	a := &runner.Act{Deed: &runner.Move{To: hand, Shown: true}, Pick: pick}
	if !f.Require(h.Of != nil && h.Of.Zone != "", "of", "must name the zone to pick from") {
		return a, ""
	}
	printed := *h.Of
	if do == specialDeploy {
		f.Require(cmp.Or(printed.Type, TypeFighter) == TypeFighter, "of.type", "only a fighter is deployed")
		a.Deed, printed.Type = &runner.Move{To: fighters}, TypeFighter
		pick.Label, pick.Question = "Special-deploy", runner.Asks(book.Line("prompt.special-deploy"))
	}
	of := d.filter(f.InField("of"), &printed, do.zones()...)
	f.Require(of.side == own, "of.side", "%q picks from your own pile", h.Do)
	a.On, a.Where, pick.UpTo = &effect.In{Side: effect.You, Zone: of.zone}, of, of.zone != discard
	if r := d.rules; of.more == nil {
		pick.Fits = func(card table.Card) bool { return of.takesCard(&r.cards[card]) }
	}
	d.speech.Made(f, a, h.As)
	words := strings.ToLower(pick.Label) + " " + spelling.One(of.noun) + " from your " + pileName(printed.Zone)
	if h.N > 1 || h.Per != nil {
		words += ", up to " + n.Of("time") + n.Suffix
	}
	return a, words
}

func pileName(z souls.Zone) string {
	if z == ZoneDiscard {
		return "discard pile"
	}
	return string(z)
}

func (d *dialect) call(f setup.Faults, e *Effect, h head) (effect.Step, string) {
	d.speech.Takes(f, h, "n per")
	f.FuncText(e.Text)
	fn, n := d.funcs.Bind(f, "func", e.Func), d.speech.Number(f, h.N, h.Per, -table.MaxNumber, table.MaxNumber)
	d.ability.script.Remembers = true // the answers to its questions
	run := func(g runner.Game, n int32) { fn(Handle{game: g.(host).Game, n: n}) }
	return &runner.Call{Run: run, N: n.Amount}, strings.TrimSuffix(e.Text, ".") + n.Suffix
}

func (d *dialect) negation(f setup.Faults, do outcome, h head) (effect.Step, string) {
	d.speech.Takes(f, h, "")
	a, step := d.ability, &runner.Act{Deed: &deed{do: do}, On: effect.Playing{Role: effect.Role(toYou)}}
	if do == negateAttack {
		d.needsAttack = d.needsAttack || !d.speech.Later()
		return step, "negate the attack"
	}
	f.Require(a.answers() && !d.speech.Later(), "do", "needs an activated ability with the condition %q", IfOpponentActivated)
	return step, "negate it"
}

func statsText(atk, def int) string {
	switch {
	case def == 0:
		return fmt.Sprintf("%+d ATK", atk)
	case atk == 0:
		return fmt.Sprintf("%+d DEF", def)
	}
	return fmt.Sprintf("%+d ATK and %+d DEF", atk, def)
}
