package soulreaper

import (
	"cmp"
	"slices"

	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/english"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/spelling"
	"github.com/soulrules/souls/internal/table"
)

func seatCounters() []string { return []string{CounterSouls, CounterMaxSouls, CounterFork} }

// counters compiles a change to the named counters of a creature or an ability.
func (d *dialect) counters(f setup.Faults, e *Effect, h head) (effect.Step, string) {
	f.Require(e.Counter != CounterFork && !slices.Contains(engineCounters(), e.Counter), "counter", "%q has a meaning already", e.Counter)
	noun := d.lexicon.Counter(f.InField("counter"), e.Counter, true).Name + " counter"
	n := d.speech.Number(f, cmp.Or(h.N, 1), h.Per, -table.MaxNumber, table.MaxNumber)
	says := func(whom string) string { return "take " + english.Plural(-h.N, noun) + " off " + whom }
	if h.N >= 0 {
		says = func(whom string) string { return "put " + n.Of(noun) + " on " + whom }
		d.card.counts = true
		// One card that says so is enough for all that share the name.
		d.rules.outlasts[e.Counter] = d.rules.outlasts[e.Counter] || slices.Contains(d.printed.Except, ExceptOutlastsFight)
	}
	d.speech.Remembers = true
	does := &deed{do: addCounters, counter: e.Counter}
	return d.speech.Act(f, h, spelling.Deed{Deed: does, N: n.Amount, Suffix: n.Suffix, Label: "Pick", Words: says, OnEither: true})
}

// addCounters returns how many were put on or taken off.
func (g *Game) addCounters(at table.Spot, name string, n int32) (int32, bool) {
	had := g.notes.Get(at, name)
	if want := max(had+int(n), 0); want != had && g.table.In(at.Seat) {
		g.table.SetNote(&g.notes, at, name, want, RuleCounters)
	}
	change := int32(g.notes.Get(at, name) - had)
	return max(change, -change), change != 0
}

// cleanUpCounters takes off the named counters that end with the fight.
func (g *Game) cleanUpCounters() {
	g.dropCounters(func(n table.Note) bool {
		outlasts, named := g.rules.outlasts[n.Name]
		return named && !outlasts
	})
}

func (g *Game) dropCounters(ends func(table.Note) bool) {
	for _, n := range g.notes {
		if ends(n) && (n.At.Slot == 0 || g.table.At(n.At).Card != 0) {
			g.table.SetNote(&g.notes, n.At, n.Name, 0, RuleCounters)
		}
	}
	g.notes = slices.DeleteFunc(g.notes, ends)
}
