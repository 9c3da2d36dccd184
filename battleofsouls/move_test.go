package battleofsouls_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/soulrules/souls"
	bos "github.com/soulrules/souls/battleofsouls"
	"github.com/soulrules/souls/rng"
)

// versatile returns a card with the most abilities that one can have, which all destroy a card in a zone.
func versatile(c bos.Card, zone souls.Zone) bos.Card {
	destroy := bos.Ability{Target: &bos.Filter{Zone: zone}, Effects: []bos.Effect{{Do: bos.DoDestroy}}}
	c.Abilities = slices.Repeat([]bos.Ability{destroy}, 32)
	return c
}

func plainWarrior(id souls.CardID) bos.Card {
	return bos.Card{ID: id, Type: bos.TypeFighter, Rank: bos.RankWarrior}
}

func rulesetOf(t *testing.T, config bos.Config) *bos.Ruleset {
	t.Helper()
	rules, err := bos.New(config)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// requireNumbered requires an action to be legal, and each legal action to come back from its number.
func requireNumbered(t *testing.T, game souls.NumberedGame, want souls.Action) {
	t.Helper()
	legal, ids := game.Legal(nil), game.LegalIDs(nil)
	if !slices.Contains(legal, want) {
		t.Fatalf("%v is not among %v", want, legal)
	}
	for i, a := range legal {
		id, _ := game.IDOf(a)
		if back, _ := game.ActionOf(ids[i]); id != ids[i] || back != a {
			t.Fatalf("%v is listed as %d, which is %v; its own number is %d", a, ids[i], back, id)
		}
	}
}

func TestCardsOutsideTheDecksTakeNoNumbers(t *testing.T) {
	config := bos.StandardConfig()
	want := rulesetOf(t, config).NewGame(rng.SeedOf(1), nil).NumIDs()
	config.Cards = append(config.Cards, versatile(plainWarrior("a-stranger"), bos.ZoneFighters))
	rules := rulesetOf(t, config)
	game := rules.NewGame(rng.SeedOf(1), nil)
	restored, err := rules.Start(game.Position(), rng.SeedOf(1), nil)
	if err != nil {
		t.Fatal(err)
	}
	if game.NumIDs() != want || restored.NumIDs() != want {
		t.Errorf("a new game has %d numbers, and its save %d; want %d", game.NumIDs(), restored.NumIDs(), want)
	}

	game, err = rules.Start(bos.Position{Seats: []bos.SeatPosition{{Fighters: []bos.CardPosition{{Card: "a-stranger"}}}}}, rng.SeedOf(1), nil)
	if err != nil {
		t.Fatal(err)
	}
	at := bos.FighterAt(1, 1)
	requireNumbered(t, game.Clone(restored).(souls.NumberedGame), bos.Activate(1, "a-stranger", at, 32, at))
}

// largest returns 10 seats with decks of 1000 different cards each, the first of them given.
func largest(cards ...bos.Card) bos.Config {
	config := bos.Config{Seats: 10, Cards: cards, Options: bos.Options{FirstSeat: 1, MaxDeck: 1000, UsesATurn: 1}}
	for i := len(cards); i < 10_000; i++ {
		config.Cards = append(config.Cards, plainWarrior(souls.CardID(fmt.Sprint("card-", i))))
	}
	for own := range slices.Chunk(config.Cards, 1000) {
		deck := souls.Deck{Name: string(own[0].ID), Cards: map[souls.CardID]int{}}
		for _, c := range own {
			deck.Cards[c.ID] = 1
		}
		config.Decks = append(config.Decks, deck)
	}
	return config
}

func TestTheLargestTableIsNumbered(t *testing.T) {
	rules := rulesetOf(t, largest(versatile(plainWarrior("zealot"), bos.ZoneFighters)))
	position := bos.Position{Frame: souls.Frame{Turn: 10}, Seats: make([]bos.SeatPosition, 10)}
	position.Seats[9].Fighters = []bos.CardPosition{4: {Card: "zealot"}}
	game, err := rules.Start(position, rng.SeedOf(1), nil)
	if err != nil {
		t.Fatal(err)
	}
	at := bos.FighterAt(10, 5)
	requireNumbered(t, game, bos.Activate(10, "zealot", at, 32, at))
}

func TestMoreActionsThanNumbersAreRefused(t *testing.T) {
	_, err := bos.New(largest(
		versatile(plainWarrior("zealot"), bos.ZoneFighters),
		versatile(bos.Card{ID: "banner", Type: bos.TypeEquipment, Continuous: true}, bos.ZoneSupport),
	))
	if fault, ok := errors.AsType[*souls.InputError](err); !ok || fault.Field != "cards" {
		t.Fatalf("got %v, want a fault in the cards", err)
	}
}
