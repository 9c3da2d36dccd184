package english

import "github.com/soulrules/souls"

// Names gives the printed name of each card.
type Names map[souls.CardID]string

// Of returns a card's name, or "a card" for one that is unknown.
func (n Names) Of(id souls.CardID) string {
	if name, ok := n[id]; ok {
		return name
	}
	return "a card"
}
