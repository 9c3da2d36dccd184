package setup

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"sort"
	"strings"
	"unicode"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/english"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/internal/text"
)

const minSeats = 2

// A Catalog is a config's cards and decks, checked and numbered.
type Catalog struct {
	*table.Layout
	// Names has every card, numbered or not.
	Names english.Names
	// Decks has each seat's deck, seat 1 first.
	Decks []Deck
	// Funcs are the Go functions that the cards call. The ruleset fills them in as it compiles.
	Funcs []string

	zones  []souls.ZoneInfo
	named  []souls.Deck
	seated []seatedDeck
}

// A seatedDeck is a [Deck] before its cards are numbered.
type seatedDeck struct {
	name  string
	cards []souls.CardID // nil if there is no such deck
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
	if !p.checkSizes(f, maxSeats) {
		return nil
	}
	cards := p.DecklessCatalog(f, zones)
	if cards == nil {
		return nil
	}
	return p.seatDecks(f, zones, cards.Names).Numbering(slices.Collect(maps.Keys(cards.Names)))
}

// DecklessCatalog is Catalog for cards that are played without seats or decks.
func (p Parts[C, O]) DecklessCatalog(f Faults, zones []souls.ZoneInfo) *Catalog {
	if !CheckCount(f, len(*p.Cards), MaxCards) || !CheckLabels(f, p.Labels()) {
		return nil
	}
	// By index, since comparing by value would copy two cards to the heap each time.
	cards := *p.Cards
	sort.Slice(cards, func(i, j int) bool { return p.Label(&cards[i]).ID < p.Label(&cards[j]).ID })
	names := make(english.Names, len(cards))
	for _, label := range p.Labels() {
		names[label.ID] = label.Name
	}
	return (&Catalog{Names: names, zones: zones}).Numbering(slices.Collect(maps.Keys(names)))
}

// SeatedCatalog is Catalog for a ruleset that keeps and checks its cards itself,
// and gives their names. It numbers only those in the seats' decks, so its cost
// does not depend on how many others there are.
func (p Parts[C, O]) SeatedCatalog(f Faults, zones []souls.ZoneInfo, maxSeats int, names english.Names) *Catalog {
	if !p.checkSizes(f, maxSeats) {
		return nil
	}
	return p.seatDecks(f, zones, names).Numbering(nil)
}

func (p Parts[C, O]) checkSizes(f Faults, maxSeats int) bool {
	*p.Seats = cmp.Or(*p.Seats, minSeats)
	return f.Require(minSeats <= *p.Seats && *p.Seats <= maxSeats, "seats", "%s takes %s, not %d", p.Ruleset, seatRange(maxSeats), *p.Seats) &&
		f.InFile(CardSetFile).Require(len(*p.Decks) <= MaxDecks, "decks", "there are %d, and the limit is %d", len(*p.Decks), MaxDecks)
}

// CheckCount requires a number of cards to be within a limit.
func CheckCount(f Faults, cards, limit int) bool {
	return f.InFile(CardSetFile).Require(cards <= limit, "cards", "there are %d, and the limit is %d", cards, limit)
}

// seatDecks returns a catalog that has yet to number its cards.
func (p Parts[C, O]) seatDecks(f Faults, zones []souls.ZoneInfo, names english.Names) *Catalog {
	c := &Catalog{Names: names, zones: zones, named: *p.Decks}
	c.checkNamedDecks(f)
	if f.Require(len(c.named) > 0, "decks", "there are none to play with") {
		for _, name := range seating(*p.Seating, c.named, *p.Seats) {
			c.seated = append(c.seated, c.deck(f, name))
		}
	}
	return c
}

// Numbering returns a catalog that numbers the cards of the seats' decks and some
// others, in order of ID.
func (c *Catalog) Numbering(others []souls.CardID) *Catalog {
	ids := slices.Clone(others)
	for _, deck := range c.seated {
		ids = append(ids, deck.cards...)
	}
	slices.Sort(ids)
	numbered := *c
	numbered.Layout, numbered.Decks = table.NewLayout(c.zones, slices.Compact(ids)), nil
	numbered.Catalogue = c.Names
	for _, seated := range c.seated {
		deck := Deck{Name: seated.name}
		for _, id := range seated.cards {
			deck.Cards = append(deck.Cards, numbered.Index(id))
		}
		numbered.Decks = append(numbered.Decks, deck)
	}
	return &numbered
}

// SeatedDecks returns the decks that are played, each once, and the name of each seat's.
func (c *Catalog) SeatedDecks() (decks []souls.Deck, seating []string) {
	for _, seated := range c.seated {
		if !slices.Contains(seating, seated.name) {
			deck := souls.Deck{Name: seated.name, Cards: map[souls.CardID]int{}}
			for _, id := range seated.cards {
				deck.Cards[id]++
			}
			decks = append(decks, deck)
		}
		seating = append(seating, seated.name)
	}
	return decks, seating
}

// InDecks returns every copy of a card that the seats' decks hold.
func (c *Catalog) InDecks() (cards []table.Card) {
	for _, deck := range c.Decks {
		cards = append(cards, deck.Cards...)
	}
	return cards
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

// CheckLabels requires each card to have an ID of its own, and a name that is fit to print.
func CheckLabels(f Faults, labels []Label) bool {
	sound, seen := true, make(map[souls.CardID]bool, len(labels))
	for i, label := range labels {
		card := f.InCard(label.ID)
		if label.ID == "" {
			sound = card.InItem("cards", i).Require(false, "id", "the card named %s has none", text.Quote(label.Name))
			continue
		}
		sound = card.Name("id", string(label.ID)) &&
			card.Require(!strings.ContainsFunc(string(label.ID), BarredFromID), "id", "may have only letters, digits, '-', '_', '/' and '+'") &&
			card.Require(!seen[label.ID], "id", "two cards have it") &&
			card.Name("name", label.Name) && sound
		seen[label.ID] = true
	}
	return sound
}

// BarredFromID reports whether a card's ID may not have a character.
func BarredFromID(r rune) bool {
	return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) && !strings.ContainsRune("-_/+", r)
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
			if _, known := c.Names[id]; !known {
				f.Add(text.Unknown("card", id, maps.Keys(c.Names)))
			}
			copies := deck.Cards[id]
			if copies < 0 || copies > MaxDeck {
				copies = int(f.Range("copies of "+text.Quote(id), copies, 0, MaxDeck))
			}
			size += copies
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
	for _, form := range []func(string) string{strings.Clone, text.Fold, text.Plain} {
		typed := form(name)
		if i := slices.IndexFunc(decks, func(d souls.Deck) bool { return form(d.Name) == typed }); i >= 0 {
			return i
		}
	}
	return -1
}

func (c *Catalog) deck(f Faults, name string) seatedDeck {
	i := findDeck(c.named, name)
	if i < 0 {
		if !slices.ContainsFunc(c.seated, func(d seatedDeck) bool { return d.name == name }) {
			f.InField("decks").Add(text.Unknown("deck", name, slices.Values(deckNames(c.named))))
		}
		return seatedDeck{name: name}
	}
	deck := seatedDeck{name: c.named[i].Name, cards: []souls.CardID{}}
	for _, id := range slices.Sorted(maps.Keys(c.named[i].Cards)) {
		if _, known := c.Names[id]; known {
			copies := max(0, min(c.named[i].Cards[id], MaxDeck-len(deck.cards)))
			deck.cards = append(deck.cards, slices.Repeat([]souls.CardID{id}, copies)...)
		}
	}
	return deck
}

// CheckDecks runs a ruleset's deck rules once over each deck that is played.
func (c *Catalog) CheckDecks(f Faults, check func(Faults, Deck)) {
	for i, deck := range c.Decks {
		if c.seated[i].cards != nil && !slices.ContainsFunc(c.Decks[:i], func(d Deck) bool { return d.Name == deck.Name }) {
			check(f.InDeck(deck.Name), deck)
		}
	}
}

// Name returns a card's printed name.
func (c *Catalog) Name(card table.Card) string { return c.Names.Of(c.ID(card)) }

// Info fills in the seats, decks and functions of a ruleset's description.
func (c *Catalog) Info(info souls.Info) souls.Info {
	info.Seats, info.MinSeats, info.Funcs = len(c.Decks), minSeats, slices.Clone(c.Funcs)
	for _, deck := range c.named {
		info.Decks = append(info.Decks, souls.Deck{Name: deck.Name, Cards: maps.Clone(deck.Cards)})
	}
	for _, deck := range c.Decks {
		info.Seating = append(info.Seating, deck.Name)
	}
	return info
}
