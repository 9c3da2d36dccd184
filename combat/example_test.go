package combat_test

import (
	"fmt"
	"log"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat"
	"github.com/soulrules/souls/rng"
)

// One attack on its own. The decks are given here; left out, they are dealt from the seed.
func ExampleRuleset_Start() {
	rules, err := combat.New(combat.StandardConfig())
	if err != nil {
		log.Fatal(err)
	}
	var events []souls.Event
	game, err := rules.Start(combat.Position{
		Frame: souls.Frame{Phase: combat.PhaseAttack, Stop: souls.AfterFight},
		Seats: []combat.SeatPosition{
			{Stage: []souls.CardID{"", "strongman"}, Deck: []souls.CardID{"tumbler", "drummer"}},
			{Stage: []souls.CardID{"", "lookout"}, Deck: []souls.CardID{"kraken", "sea-chart", "deckhand", "deckhand"}},
		},
	}, rng.SeedOf(1), nil)
	if err != nil {
		log.Fatal(err)
	}
	attack := combat.Frontal(1, "strongman", 2)
	fmt.Println(game.Describe(attack).Note)
	if err := game.Apply(attack, &events); err != nil {
		log.Fatal(err)
	}
	for _, e := range events {
		fmt.Println(rules.Narrate(e))
	}
	// Output:
	// 1 damage before the trigger, with a 25% chance of a cancel.
	// Seat 1's Strongman makes a frontal attack from slot 2.
	// Seat 1's Strongman rests.
	// Seat 1 triggers Tumbler (soul).
	// Seat 1's Strongman gets +1 soul from the trigger.
	// Seat 1 puts Tumbler in the stock.
	// Strongman deals 2 damage to seat 2.
	// Seat 2 reveals Kraken.
	// Seat 2 reveals Sea Chart.
	// Sea Chart is a climax: the damage is cancelled.
	// Seat 2 puts Kraken in the waiting room.
	// Seat 2 puts Sea Chart in the waiting room.
	// Power check: Strongman has 3000, against Lookout with 1000.
	// Seat 2's Lookout is reversed.
	// The attack is over.
	// The game stops here.
}

// A card's text comes from the data that runs, and a Go function does what the data cannot say.
func ExampleFunc() {
	config := combat.StandardConfig()
	config.Cards = append(config.Cards, combat.Card{
		ID: "avenger", Type: combat.TypeCharacter, Power: 1000,
		Abilities: []combat.Ability{{Kind: combat.KindAutomatic, When: combat.WhenPlayed, Effects: []combat.Effect{
			{Do: combat.DoFunc, Func: "avenge", Text: "give this +500 power for each card in your clock"},
		}}},
	})
	config.Funcs = map[string]combat.Func{"avenge": func(h combat.Handle) {
		h.Affect(h.Seat(), h.Slot(), combat.DoPower, 500*h.Player(h.Seat()).Clock)
	}}
	rules, err := combat.New(config)
	if err != nil {
		log.Fatal(err)
	}
	game, err := rules.Start(combat.Position{Seats: []combat.SeatPosition{
		{Hand: []souls.CardID{"avenger"}, Clock: []souls.CardID{"drummer", "tumbler"}},
	}}, rng.SeedOf(1), nil)
	if err != nil {
		log.Fatal(err)
	}
	if err := game.Apply(combat.PlayCharacter(1, "avenger", 1), nil); err != nil {
		log.Fatal(err)
	}
	avenger, _ := game.Character(1, 1)
	for _, card := range rules.Cards() {
		if card.ID == "avenger" {
			fmt.Println(card.Text)
		}
	}
	fmt.Println(avenger.Power)
	// Output:
	// When you play this, give this +500 power for each card in your clock.
	// 2000
}
