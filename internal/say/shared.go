package say

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/english"
)

// Event tells an event of one of the shared kinds. A ruleset uses it for whatever it has no better words for.
func Event(names english.Names, e souls.Event) souls.Message {
	seat, card, from := Seat(e.Seat), Card(names, e.Card), Place(e.From)
	switch e.Kind {
	case souls.Moved:
		if e.FaceDown || e.Orientation != souls.Standing {
			return With("event.moved-lying", Args{"seat": seat, "card": card, "from": from, "to": Place(e.To), "pose": pose(e)})
		}
		return With("event.moved", Args{"seat": seat, "card": card, "from": from, "to": Place(e.To)})
	case souls.Created:
		return With("event.created", Args{"seat": seat, "card": card, "slot": Number(e.To.Slot)})
	case souls.Vanished:
		return With("event.vanished", Args{"token": Owned(e.Seat, Part("part.token", Args{"card": card}))})
	case souls.Swapped:
		return With("event.swapped", Args{"seat": seat, "from": from, "to": Place(e.To)})
	case souls.Turned:
		return With("event.turned", Args{"seat": seat, "from": from, "card": card, "pose": pose(e)})
	case souls.Revealed:
		return With("event.revealed", Args{"seat": seat, "card": card, "from": from})
	case souls.Changed:
		who := seat
		if e.From.Zone != "" {
			who = Owned(e.Seat, card)
		}
		return Changed(who, e)
	case souls.Shuffled:
		return With("event.shuffled", Args{"seat": seat, "from": from})
	case souls.Rolled:
		return With("event.rolled", Args{"who": seat, "n": Number(e.N)})
	case souls.TurnBegan:
		return With("event.turn-began", Args{"seat": seat, "n": Number(e.N)})
	case souls.Eliminated:
		if e.Rule == souls.RuleConcede {
			return With("event.conceded", Args{"seat": seat})
		}
		return With("event.eliminated", Args{"seat": seat})
	case souls.CutOff:
		return Key("event.cut-off")
	case souls.Ended:
		return ending(e)
	}
	return With("event.unknown", Args{"fields": Text(english.Capital(e.String()))})
}

// Changed tells of a change to a counter of a seat or a card.
func Changed(who souls.Arg, e souls.Event) souls.Message {
	return With("event.changed", Args{"who": who, "counter": Spaced("counter", e.Counter), "n": Number(e.N), "value": Number(e.Value)})
}

func ending(e souls.Event) souls.Message {
	switch {
	case e.Seat != 0:
		return With("event.won", Args{"seat": Seat(e.Seat)})
	case e.Rule == souls.RuleStop:
		return Key("event.stopped")
	}
	return Key("event.draw")
}

func pose(e souls.Event) souls.Arg {
	switch {
	case e.FaceDown:
		return Part("part.face-down", nil)
	case e.Orientation == souls.Standing:
		return Part("part.standing", nil)
	}
	return Term("orientation", e.Orientation)
}

// Label returns a choice that has no note or warning.
func Label(m souls.Message) souls.ChoiceMessages { return souls.ChoiceMessages{Label: m} }

// Concede is how every ruleset describes conceding.
func Concede() souls.ChoiceMessages {
	return souls.ChoiceMessages{Label: Key("label.concede"), Warning: Key("warning.concede")}
}

// NotPossible is how every ruleset describes an action that is not legal.
func NotPossible() souls.ChoiceMessages { return Label(Key("label.not-possible")) }
