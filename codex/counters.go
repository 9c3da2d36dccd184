package codex

import (
	"cmp"
	"slices"

	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/spelling"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/internal/text"
)

// maxLasting is the most lasting changes that a position may hold.
const maxLasting = 1000

// A counter is a name that a set's texts give to some counters.
type counter struct {
	name   token        // where it first stands
	faults setup.Faults // of that card
	placed bool         // by some effect
}

// counterName reads a COUNTER, such as "poison counters".
func (f *fills) counterName(ts tokens) int {
	if !isWord(ts.word(0)) || ts.word(1) != "counter" && ts.word(1) != "counters" || slices.Contains(numberWords(), usual(ts.word(0))) {
		return 0
	}
	f.counter = ts[0]
	return 2
}

// counter returns the aspect that reads the counters of a name.
func (c *effectCompiler) counter(name token, placed bool) (effect.Aspect, error) {
	all := &c.set.counters
	i := slices.IndexFunc(*all, func(other counter) bool { return other.name.word == name.word })
	switch {
	case name.word == CounterDamage:
		return 0, name.fault(RuleCounters, "damage is dealt and healed; give the counters another name")
	case i < 0 && len(*all) == spelling.MaxCounters:
		return 0, name.fault(RuleCounters, "a set names at most %d counters", spelling.MaxCounters)
	case i < 0:
		i, *all = len(*all), append(*all, counter{name: name, faults: c.faults})
	}
	(*all)[i].placed, c.ability.remembers = (*all)[i].placed || placed, true
	return firstCounter + effect.Aspect(i), nil
}

// counterNames lists the set's counters, and faults any that no effect puts on a card, which is likely misspelt.
func (c *compiler) counterNames(f setup.Faults) (names []string) {
	allRead := f.Err() == nil
	for _, k := range c.counters {
		names = append(names, k.name.word)
		if allRead && !k.placed {
			k.faults.Add(k.name.fault(RuleCounters, "no card in the set puts a %s counter on anything", text.Quote(k.name.word)))
		}
	}
	return names
}

func (c *outcomeCompiler) changeCounters() error {
	name := c.clause.counter
	aspect, err := c.effectCompiler.counter(name, c.means == doAddCounters)
	if err != nil {
		return err
	}
	if c.means == doRemoveCounters {
		least := 1
		if (c.inCost || c.inOffer) && c.per == nil { // these are paid whole or not at all
			least = max(c.n, 1)
		}
		c.who.and(&effect.Valued{Aspect: aspect, Is: effect.AtLeast, N: effect.Number(least)})
		c.n = cmp.Or(c.n, table.MaxNumber)
	}
	cards, err := c.cards(c.means, 0, effect.You)
	s := c.add(c.means, cards.who)
	s.pool, s.counter = cards.pool, &effect.Change{Aspect: namedCounters, Word: name.word}
	c.set.rules.library.AddChange(c.index, s.counter, "")
	return err
}

func (c *effectCompiler) countersOn(a *clause[measure], ownCard bool) (effect.Amount, error) {
	aspect, err := c.counter(a.counter, false)
	if err != nil || a.who.ref == refIt && ownCard {
		return &effect.Total{Aspect: aspect, Cards: effect.Subject{}}, err
	}
	who, err := c.describe(&a.who, 0)
	return &effect.Total{Aspect: aspect, Cards: who.inPlay()}, cmp.Or(err, uncounted(&a.who))
}

func (c *effectCompiler) hasCounters(q *clause[query]) (effect.Condition, error) {
	aspect, err := c.counter(q.counter, false)
	has := &effect.Valued{Aspect: aspect, Is: effect.AtLeast, N: effect.Number(max(q.n, 1))}
	if q.means.test == ifNoCounters {
		has.Is = effect.Below
	}
	who, fault := c.describe(&q.who, 0)
	return &effect.Some{Cards: who.inPlay(), Are: has}, cmp.Or(err, fault)
}

// isCounters reports whether a lasting change holds a card's counters of a name.
//
// RuleCounters: kept so, they follow their card and end with its stay in play.
func isCounters(l *effect.Lasting, at table.Spot, name string) bool {
	return l.On == at && l.Change.Aspect == namedCounters && l.Change.Word == name
}

func (g *Game) countersAt(at table.Spot, name string) int32 {
	var n int64
	for i := range g.effects.Lasting {
		if l := &g.effects.Lasting[i]; isCounters(l, at, name) {
			n += int64(l.N)
		}
	}
	return max(table.Clamp(n), 0)
}

// addCounters adds to a card's counters, or takes away as many as it can.
func (g *Game) addCounters(l *link, kind *effect.Change, p post, n int32) {
	at, all := g.rules.spots[p], &g.effects.Lasting
	held := g.countersAt(at, kind.Word)
	if held == 0 && len(*all) >= maxLasting {
		return
	}
	g.table.SetCardCounter(at, kind.Word, &held, max(table.Clamp(held+n), 0), RuleCounters)
	*all = slices.DeleteFunc(*all, func(other effect.Lasting) bool { return isCounters(&other, at, kind.Word) })
	if held > 0 {
		*all = append(*all, effect.Lasting{Change: kind, N: held, On: at, Seat: l.seat, Source: l.runningScope().Source})
	}
}
