package observe

import "github.com/soulrules/souls/internal/table"

// An Effect is a broad kind of thing that a card does, in any of the games.
type Effect uint8

// The effects.
const (
	Damages  Effect = iota
	Protects        // heals, prevents or negates
	Draws           // brings a card to hand
	Removes         // takes a card out of play
	Boosts          // changes a card's numbers or abilities
	Supplies        // brings a card into play, or gives what pays for one
	effectCount
)

// Effects is all that one card does.
type Effects = table.Set[Effect]

// A Tally counts some cards by their effects.
type Tally [effectCount]int

// Add counts a card.
func (t *Tally) Add(card Effects) {
	for effect := range card.All {
		t[effect]++
	}
}

// Tally writes how many cards have each effect.
func (w *Writer) Tally(t *Tally) {
	const many = 5
	w.Put("damages", t[Damages], many)
	w.Put("protects", t[Protects], many)
	w.Put("draws", t[Draws], many)
	w.Put("removes", t[Removes], many)
	w.Put("boosts", t[Boosts], many)
	w.Put("supplies", t[Supplies], many)
}
