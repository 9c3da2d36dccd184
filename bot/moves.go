package bot

import (
	"cmp"
	"reflect"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

// A moveList is the legal actions at a prompt, each known by its index. It holds them as
// numbers if the game can be played so, and otherwise as Action values, in the same order.
type moveList struct {
	game     souls.Game
	numbered souls.NumberedGame // nil if the game is played by Action values

	ids     []souls.ActionID
	actions []souls.Action

	// Whether a type wraps another game is slow to find out, so the last answer is kept.
	gameType reflect.Type
	wraps    bool
}

// use makes the list that of a game.
func (m *moveList) use(game souls.Game) {
	if t := reflect.TypeOf(game); t != m.gameType {
		m.gameType, m.wraps = t, embeds[souls.NumberedGame](t)
	}
	m.game, m.numbered = game, nil
	if !m.wraps {
		m.numbered, _ = game.(souls.NumberedGame)
	}
}

// embeds reports whether a type has an embedded field that implements I. It then has I's
// methods whether or not its author knew of them, and they would bypass those it overrides.
func embeds[I any](t reflect.Type) bool {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if t.Kind() != reflect.Struct {
		return false
	}
	methods := reflect.TypeFor[I]()
	for field := range t.Fields() {
		if field.Anonymous && (field.Type.Implements(methods) || reflect.PointerTo(field.Type).Implements(methods)) {
			return true
		}
	}
	return false
}

// list lists the actions at the game's present prompt, and returns how many there are.
func (m *moveList) list() int {
	if m.numbered != nil {
		m.ids = m.numbered.LegalIDs(m.ids[:0])
		return len(m.ids)
	}
	m.actions = m.game.Legal(m.actions[:0])
	return len(m.actions)
}

func (m *moveList) action(i int) souls.Action {
	if m.numbered != nil {
		action, _ := m.numbered.ActionOf(m.ids[i]) // every listed number has one
		return action
	}
	return m.actions[i]
}

// seat returns the seat that is prompted.
func (m *moveList) seat() souls.Seat { return m.action(0).Seat }

func (m *moveList) apply(i int, log *[]souls.Event) error {
	if m.numbered != nil {
		return m.numbered.ApplyID(m.ids[i], log)
	}
	return m.game.Apply(m.actions[i], log)
}

// decline returns the index of the action that lets a prompt go by, or -1.
func (m *moveList) decline(choices int) int {
	for i := choices - 1; i >= 0; i-- { // it is usually the last
		if m.action(i).Verb == souls.Pass {
			return i
		}
	}
	return -1
}

// usual returns the action that a line takes where it knows no better: it passes if it may.
func (m *moveList) usual(choices int, luck *rng.Source) int {
	if choices == 1 {
		return 0
	}
	if pass := m.decline(choices); pass >= 0 {
		return pass
	}
	return rng.Below(luck, choices)
}

// lastBest returns the index of the action with the highest total. The last of equals is
// the one that moves the game on.
func lastBest[T cmp.Ordered](totals []T) (best int) {
	for i, total := range totals {
		if total >= totals[best] {
			best = i
		}
	}
	return best
}

// settled reports whether the position is fit to be judged. A game that cannot say always is.
func (m *moveList) settled() bool {
	observing, ok := m.game.(souls.ObservingGame)
	return !ok || observing.Settled()
}

// skipForced takes each action that is the only one, and counts it. It returns how many there are then.
func (m *moveList) skipForced(decisions *int) (int, error) {
	choices := m.list()
	for ; choices == 1 && *decisions < fullRollout; choices = m.list() {
		*decisions++
		if err := m.apply(0, nil); err != nil {
			return 0, refused(m.action(0), err)
		}
	}
	return choices, nil
}

// settle takes the usual action until a seat has a real choice in a settled position.
func (m *moveList) settle(luck *rng.Source, log *[]souls.Event) error {
	for range shortRollout {
		choices := m.list()
		if choices == 0 || choices > 1 && m.settled() {
			break
		}
		pick := m.usual(choices, luck)
		if err := m.apply(pick, log); err != nil {
			return refused(m.action(pick), err)
		}
	}
	return nil
}

// applyTo takes one of the actions in a clone of the game.
func (m *moveList) applyTo(clone souls.Game, i int) error {
	if numbered, ok := clone.(souls.NumberedGame); ok && m.numbered != nil {
		return numbered.ApplyID(m.ids[i], nil)
	}
	return clone.Apply(m.action(i), nil)
}
