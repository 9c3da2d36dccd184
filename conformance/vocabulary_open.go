package conformance

// A ruleset lists neither its kinds of event nor the counters on its cards, so
// this file looks for signs that a name is one of them.

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/text"
	"github.com/soulrules/souls/rng"
)

// checkCardCounter accepts a counter that the rules or cards speak of, or that play brings up.
func (v *vocabulary) checkCardCounter(name string) error {
	if v.spoken()[name] || v.played().counters[name] {
		return nil
	}
	return text.Unknown("counter", name, maps.Keys(v.played().counters))
}

// checkKind takes a kind of event to be unknown if the ruleset tells it just as
// it tells one that is made up, and play never brings it up.
func (v *vocabulary) checkKind(kind souls.Kind) error {
	const madeUp = "madeupkind"
	plain := func(k souls.Kind) string { return text.Fold(v.ruleset.Narrate(souls.Event{Kind: k, Seat: 1})) }
	if !isShared(kind) && plain(kind) == strings.ReplaceAll(plain(madeUp), madeUp, text.Fold(string(kind))) && !v.played().kinds[kind] {
		return fmt.Errorf("unknown kind of event %s", text.Quote(kind))
	}
	return nil
}

// isShared reports whether a kind of event is one that package souls declares.
func isShared(kind souls.Kind) bool {
	return slices.Contains([]souls.Kind{
		souls.Moved, souls.Created, souls.Vanished, souls.Swapped, souls.Turned, souls.Revealed, souls.Changed, souls.Shuffled,
		souls.Rolled, souls.TurnBegan, souls.Eliminated, souls.CutOff, souls.Ended,
	}, kind)
}

// spoken returns the words of the ruleset's rules and cards.
func (v *vocabulary) spoken() map[string]bool {
	if v.words != nil {
		return v.words
	}
	words := maps.Clone(v.counters)
	maps.Copy(words, v.stats)
	texts := []string{string(v.ruleset.Setup().Cards)}
	for _, rule := range v.ruleset.Rules() {
		texts = append(texts, string(rule.ID), strings.ToLower(rule.Text))
	}
	for _, s := range texts {
		for word := range strings.FieldsFuncSeq(s, func(r rune) bool { return r != '-' && r != '_' && !unicode.In(r, unicode.L, unicode.N) }) {
			words[word] = true
		}
		for quoted := range strings.SplitSeq(s, `"`) {
			words[quoted] = true
		}
	}
	v.words = words
	return words
}

// A sample is the names that came up in some random games.
type sample struct {
	kinds    map[souls.Kind]bool
	counters map[string]bool
}

func (v *vocabulary) played() *sample {
	const games, decisions = 20, 2000
	if v.sample != nil {
		return v.sample
	}
	v.sample = &sample{map[souls.Kind]bool{}, map[string]bool{}}
	src := rng.New(rng.Seed{})
	var log []souls.Event
	var legal []souls.Action
	for range games {
		game := v.ruleset.New(src.NextSeed(), &log)
		for range decisions {
			legal = game.Legal(legal[:0])
			if len(legal) == 0 || game.Apply(pick(src, legal), &log) != nil {
				break
			}
		}
		for _, e := range log {
			v.sample.kinds[e.Kind] = true
			if e.Counter != "" {
				v.sample.counters[e.Counter] = true
			}
		}
		log = log[:0]
	}
	return v.sample
}
