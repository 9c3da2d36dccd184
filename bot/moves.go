package bot

import (
	"reflect"

	"github.com/soulrules/souls"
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
