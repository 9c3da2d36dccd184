package codex

import (
	"cmp"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// A move is an action's verb, card and places, as the engine holds them.
type move struct {
	deed     deed
	card     table.Card
	at       table.Spot // where the card lies
	from, to post
}

// link returns the use of an effect that an action asks for.
func (m *move) link(a *souls.Action) link {
	// An Event is cast from the hand, by the Soul that the action is to.
	return link{seat: a.Seat, card: m.card, effect: uint8(a.N), self: cmp.Or(m.from, m.to)}
}

// A deed is what a verb does.
type deed uint8

const (
	passing deed = iota
	endingTurn
	playing // a card onto the field
	casting
	springing
	activating
	attacking
	choosing
	targeting
	discarding
	teleporting
	conceding
	unheardOf
)

func (d deed) usesEffect() bool { return casting <= d && d <= activating }

func deedOf(verb souls.Verb) deed {
	switch verb {
	case souls.Pass:
		return passing
	case VerbEndTurn:
		return endingTurn
	case VerbRecruit, VerbInvoke, VerbEquip, VerbSet:
		return playing
	case VerbCast:
		return casting
	case VerbSpring:
		return springing
	case VerbActivate:
		return activating
	case VerbAttack:
		return attacking
	case VerbChoose:
		return choosing
	case VerbTarget:
		return targeting
	case VerbDiscard:
		return discarding
	case VerbTeleport:
		return teleporting
	}
	return unheardOf
}
