package english

import (
	"github.com/soulrules/souls"
)

// Names gives the printed name of each card.
type Names map[souls.CardID]string

// Of returns a card's name, or "a card" for one that is hidden or unknown.
func (n Names) Of(id souls.CardID) string {
	if name, ok := n[id]; ok {
		return name
	}
	return "a card"
}

// Narrate tells an event of one of the shared kinds. A ruleset uses it for
// whatever it has no better words for.
func (n Names) Narrate(e souls.Event) string {
	card := n.Of(e.Card)
	switch e.Kind {
	case souls.Moved:
		return Sentence("%v moves %s from %s to %s%s", e.Seat, card, Where(e.From), Where(e.To), lying(e))
	case souls.Created:
		return Sentence("%v gets a token, %s, in slot %d", e.Seat, card, e.To.Slot)
	case souls.Vanished:
		return Sentence("%v's token %s leaves play, and is gone", e.Seat, card)
	case souls.Swapped:
		return Sentence("%v swaps the cards in %s and %s", e.Seat, Where(e.From), Where(e.To))
	case souls.Turned:
		return Sentence("%v's card in %s (%s) is now %s", e.Seat, Where(e.From), card, pose(e))
	case souls.Revealed:
		return Sentence("%v reveals %s from %s", e.Seat, card, Where(e.From))
	case souls.Changed:
		if e.From.Zone != "" {
			return Sentence("%v's %s: %s %+d, now %d", e.Seat, card, spaced(e.Counter), e.N, e.Value)
		}
		return Sentence("%v: %s %+d, now %d", e.Seat, spaced(e.Counter), e.N, e.Value)
	case souls.Shuffled:
		return Sentence("%v shuffles %s", e.Seat, Where(e.From))
	case souls.Rolled:
		return Sentence("%v rolls %d", e.Seat, e.N)
	case souls.TurnBegan:
		return Sentence("turn %d: %v", e.N, e.Seat)
	case souls.Eliminated:
		if e.Rule == souls.RuleConcede {
			return Sentence("%v concedes", e.Seat)
		}
		return Sentence("%v is out", e.Seat)
	case souls.CutOff:
		return "The chain of effects has run too long, and the rest is dropped."
	case souls.Ended:
		return ending(e)
	}
	return Sentence("%v", e)
}

func ending(e souls.Event) string {
	switch {
	case e.Seat != 0:
		return Sentence("%v wins", e.Seat)
	case e.Rule == souls.RuleStop:
		return "The game stops here."
	}
	return "The game is a draw."
}

func lying(e souls.Event) string {
	if !e.FaceDown && e.Orientation == souls.Standing {
		return ""
	}
	return ", " + pose(e)
}

func pose(e souls.Event) string {
	switch {
	case e.FaceDown:
		return "face down"
	case e.Orientation == souls.Standing:
		return "face up and standing"
	}
	return string(e.Orientation)
}

// ConcedeChoice is how every ruleset describes conceding.
func ConcedeChoice() souls.Choice {
	return souls.Choice{Label: "Concede", Warning: "You will be out of the game."}
}
