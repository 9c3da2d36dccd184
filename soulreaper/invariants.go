package soulreaper

import (
	"errors"
	"fmt"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// Invariants lists what stays true with any cards, but for the exceptions they state.
func (*Ruleset) Invariants() []souls.Invariant {
	return []souls.Invariant{
		table.Invariant("healing never passes Max HP", RuleHealCap, soulsInRange),
		table.Invariant("Max HP changes only as a card says", RuleMaxSouls, maxSoulsAsPrinted),
		table.Invariant("a persistent effect is never refreshed or doubled", RulePersistent, neverRefreshed),
		table.Invariant("a persistent effect begins only if it was not active when paid for", RulePersistent, neverRecast),
		table.Invariant("every activation is paid for, a failed one too", RuleCost, alwaysPaid),
		table.Invariant("one reaction a battle", RuleReactOnce, reactsOnce),
		table.Invariant("no Reaction from a Reaction", RuleReactionChain, noReactionChain),
		table.Invariant("nothing temporary outlives its fight", RuleCleanup, cleanedUp),
		table.Invariant("no draws", RuleSeveral, neverDrawn),
		table.Invariant("the turn limit goes to the most Souls", RuleTurnLimit, mostSoulsWin),
		table.Invariant("a window is open to each seat with an ability for it", RulePriority, holdersUpToDate),
	}
}

type transition = table.Transition[*Game]

func soulsInRange(t transition) error {
	for _, e := range t.Events {
		// Max HP never falls, so what it is now bounds what it was.
		if e.Kind == souls.Changed && e.From.Zone == "" && e.Counter == CounterSouls && e.Value > t.After.reaper(e.Seat).maxSouls {
			return fmt.Errorf("%v rose to %d Souls", e.Seat, e.Value)
		}
	}
	for i, r := range t.After.seated() {
		if seat := souls.Seat(i + 1); r.souls < 0 || r.souls > r.maxSouls || r.souls == 0 && t.After.table.In(seat) {
			return fmt.Errorf("%v has %d of %d Souls", seat, r.souls, r.maxSouls)
		}
	}
	return nil
}

func maxSoulsAsPrinted(t transition) error {
	var gained [1 + souls.MaxSeats]int32
	for _, e := range t.Events {
		if e.Kind != souls.Changed || e.From.Zone != "" || e.Counter != CounterMaxSouls {
			continue
		}
		says := func(printed int32) bool { return printed == 0 || printed == e.N || e.Value == table.MaxNumber }
		if e.N < 0 || !slices.ContainsFunc(t.After.cardNamed(e.Cause.Card).raisesMax, says) {
			return fmt.Errorf("%v's Max HP changed by %d, and its cause %q does not say so", e.Seat, e.N, e.Cause.Card)
		}
		gained[e.Seat] += e.N
	}
	for i, r := range t.After.seated() {
		if was := t.Before.reapers[i].maxSouls; r.maxSouls != was+gained[i+1] {
			return fmt.Errorf("%v's Max HP went from %d to %d, and cards gave it %d", souls.Seat(i+1), was, r.maxSouls, gained[i+1])
		}
	}
	return nil
}

func (g *Game) cardNamed(id souls.CardID) *card { return &g.rules.cards[g.table.Index(id)] }

func neverRefreshed(t transition) error {
	for _, e := range t.Events {
		grew := e.Kind == souls.Changed && (e.Counter == CounterActive || e.Counter == CounterRounds) && e.N > 0 && e.N != e.Value
		if grew && !t.After.cardNamed(e.Card).renews() {
			return fmt.Errorf("%s rose by %d to %d", e.Card, e.N, e.Value)
		}
	}
	for i, o := range t.After.ongoing {
		if t.After.ongoingOf(o.ability) != &t.After.ongoing[i] {
			return fmt.Errorf("%s is active twice", t.After.idOf(o.ability))
		}
	}
	return nil
}

// neverRecast catches an effect that is ended and begun again, which no counter's rise shows.
func neverRecast(t transition) error {
	before := t.Before
	if before.holders.seats[onActivation] != 0 {
		return nil // an effect may then begin long after it was paid for
	}
	due := slices.Clone(before.bought) // the activations that may begin an effect
	if paid := abilityAt(t.Action.Seat, t.Action.From.Slot); t.Action.Verb == VerbActivate && before.ongoingOf(paid) == nil && !slices.Contains(due, paid) {
		due = append(due, paid)
	}
	for _, e := range t.Events {
		if e.Kind != souls.Changed || e.Counter != CounterActive || e.N <= 0 || before.cardNamed(e.Card).renews() {
			continue
		}
		if c := before.cardNamed(e.Card); !c.persistent || c.when == never || c.script.Remembers { // it may begin by itself, or after a question
			continue
		}
		begun := abilityAt(e.From.Seat, e.From.Slot)
		if !slices.Contains(due, begun) || before.ongoingOf(begun) != nil {
			return fmt.Errorf("%s began again, by an activation that should have failed", e.Card)
		}
		due = slices.DeleteFunc(due, func(a table.Spot) bool { return a == begun })
	}
	return nil
}

func alwaysPaid(t transition) error {
	if t.Action.Verb != VerbActivate {
		return nil
	}
	cost := t.Before.costOf(abilityAt(t.Action.Seat, t.Action.From.Slot))
	i := slices.IndexFunc(t.Events, func(e souls.Event) bool { return e.Kind == souls.Changed })
	if i < 0 || t.Events[i].Seat != t.Action.Seat || t.Events[i].Value != t.Before.reaper(t.Action.Seat).souls-cost {
		return fmt.Errorf("%s did not begin by costing %d", t.Action.Card, cost)
	}
	return nil
}

func fightEnded(events []souls.Event) bool {
	return slices.ContainsFunc(events, func(e souls.Event) bool { return e.Kind == FightEnded })
}

func reactsOnce(t transition) error {
	spent := t.Before.fight.reacted
	c := t.After.cardNamed(t.Action.Card)
	if t.Action.Verb == VerbReact || t.Action.Verb == VerbActivate && c.reaction && c.face == 0 {
		if spent.Has(t.Action.Seat) {
			return fmt.Errorf("%v reacted again", t.Action.Seat)
		}
		spent.Add(t.Action.Seat)
	}
	if spent&^t.After.fight.reacted != 0 && !fightEnded(t.Events) {
		return errors.New("a seat has its reaction back in the same battle")
	}
	return nil
}

func noReactionChain(t transition) error {
	c := t.After.cardNamed(t.Action.Card)
	if t.Action.Verb == VerbActivate && c.reaction && !c.exceptions.Has(answersReactions) && t.Before.window().byReaction {
		return fmt.Errorf("%s answered a Reaction", t.Action.Card)
	}
	return nil
}

func cleanedUp(t transition) error {
	g := t.After
	if g.fight.underWay() {
		return nil
	}
	for _, o := range g.ongoing {
		if !g.cardAt(o.ability).exceptions.Has(outlastsFight) {
			return fmt.Errorf("%s is still active", g.idOf(o.ability))
		}
	}
	if slices.ContainsFunc(g.effects.Lasting, func(l effect.Lasting) bool { return l.Until.Fight }) ||
		slices.ContainsFunc(g.effects.Delayed, func(d effect.Delayed) bool { return d.Until.Fight }) {
		return errors.New("a gift or a delayed effect is left over")
	}
	if g.fight != (fight{}) || g.resolving != nil || len(g.windows)+len(g.uses)+len(g.bought)+len(g.waiting)+len(g.due) > 0 {
		return errors.New("part of the fight is left over")
	}
	return nil
}

func neverDrawn(t transition) error { return t.After.table.NoDraw() }

func mostSoulsWin(t transition) error {
	g := t.After
	result, _ := g.Result()
	if result.Rule != RuleTurnLimit {
		return nil
	}
	for seat := range g.table.Remaining().All {
		if g.Reaper(seat).Souls > g.Reaper(result.Winner).Souls {
			return fmt.Errorf("%v has more Souls than the winner, %v", seat, result.Winner)
		}
	}
	return nil
}

func holdersUpToDate(t transition) error {
	if kept, found := t.After.holders, t.After.findHolders(); kept != found {
		return fmt.Errorf("the abilities are summed up as %v, and the cards give %v", kept, found)
	}
	return nil
}
