package conformance

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

func (c *checker) checkRuleList() error {
	rules := c.rules.Rules()
	if len(c.words.rules) < len(rules) {
		return errors.New("two rules have the same ID")
	}
	for _, rule := range rules {
		if rule.ID == "" || rule.Text == "" || !slices.Contains([]souls.Origin{souls.Core, souls.Publisher, souls.House}, rule.Origin) {
			return fmt.Errorf("rule %q lacks its ID, text or origin", rule.ID)
		}
	}
	needed := []souls.RuleID{souls.RuleOutOfTurn, souls.RuleUnknownAction, souls.RuleGameOver, souls.RuleConcede, souls.RuleStepBudget, souls.RuleStop}
	for _, invariant := range c.invariants {
		needed = append(needed, invariant.Rule)
	}
	return allKnown("rule", needed, c.words.rules)
}

// checkEvents tests what can be told from each of the latest events alone.
func (a *audit) checkEvents() {
	a.verify(RulesCited, func() error {
		for _, e := range a.events {
			if !a.words.rules[e.Rule] {
				return fmt.Errorf("the event %q cites no rule that is listed", e)
			}
		}
		if result, over := a.game.Result(); over && !a.words.rules[result.Rule] {
			return fmt.Errorf("the result cites %q, which is not listed", result.Rule)
		}
		return nil
	})
	a.verify(Explained, a.checkNarration)
	for _, e := range a.events {
		draws := e.Kind == souls.Moved && a.words.hidden(e.From.Zone) && !a.words.hidden(e.To.Zone) && !e.FaceDown
		if (draws || e.Kind == souls.Rolled || e.Kind == souls.Shuffled) && !e.BarsUndo {
			a.report(Failure{Guarantee: EventsReplay, Err: fmt.Errorf("the event %q does not bar undo", e)})
		}
		if e.Kind == souls.CutOff && e.Rule != souls.RuleStepBudget {
			a.report(Failure{Guarantee: ChainsEnd, Err: fmt.Errorf("a chain is cut off by %q, not by %s", e.Rule, souls.RuleStepBudget)})
		}
	}
}

// checkNarration has each sort of event told, whole and as a spectator hears it.
func (a *audit) checkNarration() error {
	for i, e := range a.events {
		sort := souls.Event{Kind: e.Kind, Rule: e.Rule, Card: e.Card, Counter: e.Counter}
		if a.narrated[sort] {
			continue
		}
		a.narrated[sort] = true
		heard, ok := e.For(0)
		if !ok {
			heard = e
		}
		for _, e := range []souls.Event{e, heard} {
			if told := a.rules.Narrate(e); !readable(told) && (told != "" || !followsUp(a.events, i)) {
				return fmt.Errorf("the event %q is told as %q", e, told)
			}
		}
	}
	return nil
}

// followsUp reports whether an event may go untold: it is one of a run of moves, shuffles
// and events that only one seat hears of, which follows another event under the same rule.
func followsUp(events []souls.Event, i int) bool {
	for j := i; j >= 0 && events[j].Rule == events[i].Rule; j-- {
		if e := events[j]; e.Kind != souls.Moved && e.Kind != souls.Shuffled && !e.Secret.Event {
			return j < i
		}
	}
	return false
}

// A watcher is a seat that follows a game by its events alone.
type watcher struct {
	view souls.View
	// known has, for each zone, the events that named a card now out of sight there.
	known map[souls.Place][]souls.Event
}

func newWatcher(view souls.View) *watcher {
	return &watcher{view: view, known: map[souls.Place][]souls.Event{}}
}

// watch chooses the game's watchers: a spectator and two seats.
func (a *audit) watch() {
	seats := len(a.game.View(0).Seats)
	first := rng.Below(a.choices, seats)
	for _, seat := range []int{0, first + 1, (first+1)%seats + 1} {
		a.watchers = append(a.watchers, newWatcher(a.game.View(souls.Seat(seat))))
	}
}

// tell gives each watcher the events as it may know them.
func (a *audit) tell(watchers []*watcher, events []souls.Event) error {
	for _, w := range watchers {
		for _, e := range events {
			w.forget(e)
			heard, ok := e.For(w.view.Seat)
			if !ok {
				continue
			}
			if err := w.view.Apply(heard); err != nil {
				return fmt.Errorf("for seat %d, %w", w.view.Seat, err)
			}
			a.learn(w, heard)
			a.report(Failure{Guarantee: NoLeak, Err: a.checkSlots(w.view.Seat, heard)})
		}
	}
	return nil
}

func zoneOf(p souls.Place) souls.Place { return souls.Place{Seat: p.Seat, Zone: p.Zone} }

// forget drops all that is known of a zone once anything leaves it or stirs in it.
// A seat may well know more, but it surely knows this much.
func (w *watcher) forget(e souls.Event) {
	switch e.Kind {
	case souls.Moved, souls.Swapped, souls.Turned, souls.Shuffled:
		delete(w.known, zoneOf(e.From))
	}
}

func (a *audit) learn(w *watcher, heard souls.Event) {
	at := heard.To
	switch heard.Kind {
	case souls.Revealed:
		at = heard.From
	case souls.Moved:
	default:
		return
	}
	if heard.Card != "" && (a.words.conceals(at, w.view.Seat) || heard.FaceDown) {
		w.known[zoneOf(at)] = append(w.known[zoneOf(at)], heard)
	}
}

// checkSlots looks for a slot that would let a seat follow another's hidden card.
func (a *audit) checkSlots(seat souls.Seat, heard souls.Event) error {
	for _, at := range [...]souls.Place{heard.From, heard.To, heard.Cause.Place} {
		if at.Slot != 0 && at.Seat != seat && a.words.conceals(at, seat) {
			return fmt.Errorf("seat %d hears %q, with a slot of a zone that it cannot see into", seat, heard)
		}
	}
	return nil
}

// catchUp compares each watcher's view with the game's.
func catchUp(watchers []*watcher, game souls.Game) error {
	for _, w := range watchers {
		what := fmt.Sprintf("the view that seat %d builds from its events", w.view.Seat)
		if err := same(what, followable(game.View(w.view.Seat)), followable(w.view)); err != nil {
			return err
		}
	}
	return nil
}

// followable strips a view, in place, of what [souls.View.Apply] does not follow.
func followable(v souls.View) souls.View {
	v.Phase, v.Dice, v.Fight, v.Chain, v.Shown = "", nil, nil, nil, nil
	for _, seat := range v.Seats {
		maps.DeleteFunc(seat.Counters, func(_ string, n int) bool { return n == 0 })
	}
	for _, zone := range v.Zones {
		for i := range zone.Cards {
			zone.Cards[i].Stats, zone.Cards[i].AttachedTo = nil, souls.Place{}
		}
	}
	return v
}
