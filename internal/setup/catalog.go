package setup

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/internal/text"
)

const minSeats = 2

// A Catalog is a config's cards and decks, checked and numbered.
type Catalog struct {
	*table.Layout
	Names table.Names
	// Decks has each seat's deck, seat 1 first.
	Decks []Deck

	named []souls.Deck
}

// A Deck is the deck that one seat plays.
type Deck struct {
	Name string
	// Cards has every copy, in order of card.
	Cards []table.Card
}

// Copies yields each different card in the deck, and how many there are of it.
func (d Deck) Copies(yield func(table.Card, int) bool) {
	for rest := d.Cards; len(rest) > 0; {
		n, _ := slices.BinarySearch(rest, rest[0]+1)
		if !yield(rest[0], n) {
			return
		}
		rest = rest[n:]
	}
}

// Catalog checks what every ruleset asks of a config, and sorts its cards by ID,
// so that (*p.Cards)[i] is table.Card i+1. Seats 0 becomes 2. It returns nil if
// the cards cannot be numbered. Other faults leave it fit for further checks.
func (p Parts[C, O]) Catalog(f Faults, zones []souls.ZoneInfo, maxSeats int) *Catalog {
	set := f.InFile(CardSetFile)
	*p.Seats = cmp.Or(*p.Seats, minSeats)
	sound := f.Require(minSeats <= *p.Seats && *p.Seats <= maxSeats, "seats", "%s takes %s, not %d", p.Ruleset, seatRange(maxSeats), *p.Seats) &&
		set.Require(len(*p.Cards) <= MaxCards, "cards", "there are %d, and the limit is %d", len(*p.Cards), MaxCards) &&
		set.Require(len(*p.Decks) <= MaxDecks, "decks", "there are %d, and the limit is %d", len(*p.Decks), MaxDecks)
	if !sound || !checkLabels(f, p.labels()) {
		return nil
	}
	slices.SortFunc(*p.Cards, func(a, b C) int { return cmp.Compare(p.Label(&a).ID, p.Label(&b).ID) })

	c := &Catalog{Names: table.Names{}, named: *p.Decks}
	var ids []souls.CardID
	for _, label := range p.labels() {
		ids = append(ids, label.ID)
		c.Names[label.ID] = label.Name
	}
	c.Layout = table.NewLayout(zones, ids)
	c.checkNamedDecks(f)
	if f.Require(len(c.named) > 0, "decks", "there are none to play with") {
		for _, name := range seating(*p.Seating, c.named, *p.Seats) {
			c.Decks = append(c.Decks, c.deck(f, name))
		}
	}
	return c
}

// Table returns a table with each seat's cards in a deck zone, unshuffled, and
// room for them all in every other.
func (c *Catalog) Table(deck table.Zone) table.Table {
	var t table.Table
	t.Init(c.Layout, len(c.Decks), func(seat souls.Seat, _ table.Zone) int { return len(c.Decks[seat-1].Cards) })
	for i := range c.Decks {
		t.Fill(souls.Seat(i+1), deck, c.Decks[i].Cards)
	}
	return t
}

func seatRange(maxSeats int) string {
	if maxSeats == minSeats {
		return fmt.Sprintf("%d seats", minSeats)
	}
	return fmt.Sprintf("%d to %d seats", minSeats, maxSeats)
}

func checkLabels(f Faults, labels []Label) bool {
	sound, seen := true, make(map[souls.CardID]bool, len(labels))
	for i, label := range labels {
		card := f.InCard(label.ID)
		if label.ID == "" {
			sound = card.InItem("cards", i).Require(false, "id", "the card named %s has none", text.Quote(label.Name))
			continue
		}
		sound = card.Name("id", string(label.ID)) &&
			card.Require(!strings.ContainsFunc(string(label.ID), barredFromID), "id", "may have only letters, digits, '-' and '_'") &&
			card.Require(!seen[label.ID], "id", "two cards have it") &&
			card.Name("name", label.Name) && sound
		seen[label.ID] = true
	}
	return sound
}

func barredFromID(r rune) bool {
	return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) && r != '-' && r != '_'
}

// checkNamedDecks checks what must hold even of a deck that nobody plays.
func (c *Catalog) checkNamedDecks(f Faults) {
	seen := map[string]bool{}
	for _, deck := range c.named {
		f := f.InDeck(deck.Name)
		f.Require(deck.Name != "" && !seen[deck.Name], "name", "each deck needs one of its own")
		f.Require(len(deck.Name) <= MaxText && text.Printable(deck.Name), "name", "is too long, or has a control character in it")
		seen[deck.Name] = true
		size := 0
		for _, id := range slices.Sorted(maps.Keys(deck.Cards)) {
			if f.Full() {
				return
			}
			_, err := c.Lookup(id)
			f.Add(err)
			size += int(f.Range("copies of "+text.Quote(id), deck.Cards[id], 0, MaxDeck))
		}
		f.Require(size <= MaxDeck, "", "it has %d cards, and the limit is %d", size, MaxDeck)
	}
}

// seating names each seat's deck: those chosen, or else all, round and round.
func seating(chosen []string, decks []souls.Deck, seats int) []string {
	if len(chosen) == 0 {
		chosen = deckNames(decks)
	}
	names := make([]string, seats)
	for i := range names {
		names[i] = chosen[i%len(chosen)]
	}
	return names
}

// findDeck returns the index of the deck with a name, exactly or else as typed.
func findDeck(decks []souls.Deck, name string) int {
	if i := slices.IndexFunc(decks, func(d souls.Deck) bool { return d.Name == name }); i >= 0 {
		return i
	}
	folded := text.Fold(name)
	return slices.IndexFunc(decks, func(d souls.Deck) bool { return text.Fold(d.Name) == folded })
}

func (c *Catalog) deck(f Faults, name string) Deck {
	i := findDeck(c.named, name)
	if i < 0 {
		if !slices.ContainsFunc(c.Decks, func(d Deck) bool { return d.Name == name }) {
			f.InField("decks").Add(text.Unknown("deck", name, slices.Values(deckNames(c.named))))
		}
		return Deck{Name: name}
	}
	deck := Deck{Name: c.named[i].Name, Cards: []table.Card{}}
	for _, id := range slices.Sorted(maps.Keys(c.named[i].Cards)) {
		if card := c.Index(id); card != 0 {
			copies := max(0, min(c.named[i].Cards[id], MaxDeck-len(deck.Cards)))
			deck.Cards = append(deck.Cards, slices.Repeat([]table.Card{card}, copies)...)
		}
	}
	return deck
}

// CheckDecks runs a ruleset's deck rules once over each deck that is played.
func (c *Catalog) CheckDecks(f Faults, check func(Faults, Deck)) {
	for i, deck := range c.Decks {
		if deck.Cards != nil && !slices.ContainsFunc(c.Decks[:i], func(d Deck) bool { return d.Name == deck.Name }) {
			check(f.InDeck(deck.Name), deck)
		}
	}
}

// Name returns a card's printed name.
func (c *Catalog) Name(card table.Card) string { return c.Names.Of(c.ID(card)) }

// Info fills in the seats and decks of a ruleset's description.
func (c *Catalog) Info(info souls.Info) souls.Info {
	info.Seats, info.MinSeats = len(c.Decks), minSeats
	for _, deck := range c.named {
		info.Decks = append(info.Decks, souls.Deck{Name: deck.Name, Cards: maps.Clone(deck.Cards)})
	}
	for _, deck := range c.Decks {
		info.Seating = append(info.Seating, deck.Name)
	}
	return info
}
