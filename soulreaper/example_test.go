package soulreaper_test

import (
	"encoding/json"
	"fmt"
	"log"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
	"github.com/soulrules/souls/soulreaper"
)

// This runs one fight with a monster of our own, and forced dice.
func Example() {
	config := soulreaper.StandardConfig()
	config.Cards = append(config.Cards, soulreaper.Card{ID: "bat", Name: "Bat", Type: soulreaper.TypeMonster, Souls: 2, Attack: 1})
	rules, err := soulreaper.New(config)
	if err != nil {
		log.Fatal(err)
	}
	game, err := rules.Start(soulreaper.Position{
		Frame: souls.Frame{Dice: []int{3, 6}, Stop: souls.AfterFight},
		Seats: []soulreaper.SeatPosition{{Souls: new(10), OpenFace: []souls.CardID{"bat"}}},
	}, rng.SeedOf(1), nil)
	if err != nil {
		log.Fatal(err)
	}

	var events []souls.Event
	if err := game.Apply(soulreaper.FightMonster(1, "bat", 1), &events); err != nil {
		log.Fatal(err)
	}
	for _, e := range events {
		fmt.Println(rules.Narrate(e))
	}
	fmt.Println(*game.Position().Seats[0].Souls, "Souls to carry out")
	// Output:
	// Seat 1 attacks Bat.
	// Round 1.
	// Seat 1 rolls 3.
	// Bat rolls 6.
	// Bat misses.
	// Seat 1 hits Bat for 2.
	// Bat takes 2 damage (2 in all).
	// Bat is defeated.
	// Seat 1 gains 2 Souls (now 12).
	// Bat is discarded.
	// The fight is over.
	// The game stops here.
	// 12 Souls to carry out
}

func ExampleGame_Check() {
	game := soulreaper.Standard().New(rng.SeedOf(1), nil)
	fmt.Println(game.Check(soulreaper.Draw(1)))
	fmt.Println(game.Check(soulreaper.FightReaper(1, 1)))
	// Output:
	// <nil>
	// you can fight only another Reaper that is still in (rule reaper-fight)
}

// This carries a hero through a fight, which is saved and loaded on the way.
func ExampleArena() {
	arena, err := soulreaper.NewArena(soulreaper.ArenaConfig{
		House: soulreaper.HouseRules{Relics: true},
		Cards: []soulreaper.Card{
			{ID: "rat", Type: soulreaper.TypeMonster, Souls: 4, Attack: 1, Loot: []souls.CardID{"ward"}},
			{ID: "ward", Type: soulreaper.TypeRelic, When: soulreaper.WhenFight, Effects: []soulreaper.Effect{{Do: soulreaper.DoShield, N: 3}}},
		},
	})
	if err != nil {
		log.Fatal(err)
	}
	type save struct {
		Gold  int
		Fight *soulreaper.Encounter
	}
	hero := soulreaper.Hero{Name: "Wren", Souls: 12, Fork: 2}
	fight, err := arena.Encounter(hero, soulreaper.Foes{Monsters: []souls.CardID{"rat"}}, rng.SeedOf(1), nil)
	if err != nil {
		log.Fatal(err)
	}

	file, err := json.Marshal(save{Gold: 30, Fight: fight})
	if err != nil {
		log.Fatal(err)
	}
	var loaded save
	if err := json.Unmarshal(file, &loaded); err != nil {
		log.Fatal(err)
	}

	for fight = loaded.Fight; fight.Ending() == soulreaper.Undecided; {
		if err := fight.Apply(soulreaper.FightOn(1), nil); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(fight.Ending(), fight.Loot(), fight.Hero().Relics)
	// Output: won [ward] [ward]
}
