package spelling

import (
	"slices"

	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/text"
)

// MaxCounters is the most names of counters in one set.
const MaxCounters = 32

// A counter is a stat that a card set has named itself.
type counter struct {
	name   string
	placed bool         // by some effect
	where  setup.Faults // it was first named
}

// Counter returns the stat for a named counter. placed says that an effect puts it on something.
func (l *Lexicon) Counter(f setup.Faults, name string, placed bool) Stat {
	i := slices.IndexFunc(l.counters, func(c counter) bool { return c.name == name })
	if i < 0 {
		if !f.Require(name != "", "", "is missing") || !f.Name("", name) ||
			!f.Require(!slices.Contains([]string{"count", "event", "result"}, name) && !l.hasStat(name), "", "%s has a meaning already", text.Quote(name)) ||
			!f.Require(len(l.counters) < MaxCounters, "", "the set names more than the limit of %d counters", MaxCounters) {
			return Stat{}
		}
		i, l.counters = len(l.counters), append(l.counters, counter{name: name, where: f})
	}
	l.counters[i].placed = l.counters[i].placed || placed
	return Stat{Name: name, Label: name + " counters", Aspect: l.FirstCounter + effect.Aspect(i), Reads: true, counter: true}
}

func (l *Lexicon) hasStat(name string) bool {
	return slices.ContainsFunc(l.Stats, func(s Stat) bool { return s.Name == name })
}

// readable returns a stat that may be read, of a card or, with ofSeats, of a seat too.
func (l *Lexicon) readable(f setup.Faults, field, name string, ofSeats bool) (Stat, bool) {
	if l.FirstCounter != 0 && !l.hasStat(name) {
		stat := l.Counter(f.InField(field), name, false)
		return stat, stat.counter
	}
	return lookUp(f, field, name, l.Stats, func(s Stat) string { return only(s.Reads && (ofSeats || !s.OfSeat || s.OfCardToo), s.Name) })
}

// Counters returns the counters' names in order of aspect, and faults each that no effect puts
// on anything. Call it once all cards are compiled.
func (l *Lexicon) Counters() (names []string) {
	var known []string
	for _, s := range l.Stats {
		if s.Reads {
			known = append(known, s.Name)
		}
	}
	for _, c := range l.counters {
		if names = append(names, c.name); c.placed {
			known = append(known, c.name)
		}
	}
	for _, c := range l.counters {
		if !c.placed && !c.where.Full() {
			c.where.Add(text.Unknown("stat or counter", c.name, slices.Values(known)))
		}
	}
	return names
}
