package combat

import (
	"bytes"
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/database"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/text"
)

// readCardSet reads a setup's cards: a card set, which is a JSON object, or a
// file of the community's database, which is a list.
func readCardSet(s souls.Setup) (set setup.CardSet[Card], err error) {
	err = setup.ReadCardsBy(s, name, func(file []byte) *text.Fault {
		file, err := text.Decode(file, text.MaxLargeSet)
		if err != nil {
			return &text.Fault{Err: err}
		}
		if !bytes.HasPrefix(bytes.TrimSpace(file), []byte("[")) {
			return text.DecodeVersioned(file, text.MaxLargeSet, souls.Format, &set)
		}
		listed, fault := database.Read(file)
		for _, c := range listed {
			set.Cards = append(set.Cards, fromDatabase(c))
		}
		return fault
	})
	return set, err
}

// isCode reports whether an ID is a printed code, as the database's are.
func isCode(id souls.CardID) bool { return strings.Contains(string(id), "/") }

func fromDatabase(c database.Card) Card {
	card := Card{
		ID: souls.CardID(c.Code), Name: c.Name, Type: Type(c.Type), Colour: Colour(c.Colour),
		Level: c.Level, Cost: c.Cost, Power: c.Power, Traits: c.Traits, Text: c.Text, Damage: c.Damage,
	}
	if card.Type == TypeCharacter {
		card.Soul = new(c.Soul)
	}
	for _, icon := range c.Icons {
		card.Icons = append(card.Icons, Icon(icon))
	}
	return card
}
