// Embed runs one Soul Reaper fight, with cards of its own, as a larger game would.
package main

import (
	"fmt"
	"log"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
	"github.com/soulrules/souls/soulreaper"
)

func main() {
	arena, err := soulreaper.NewArena(soulreaper.ArenaConfig{Cards: []soulreaper.Card{
		{ID: "troll", Name: "Bridge Troll", Type: soulreaper.TypeMonster, Souls: 7, Attack: 2},
		{ID: "smash", Name: "Smash", Type: soulreaper.TypeAbility, Face: 1, Cost: 1, Limit: 1,
			Effects: []soulreaper.Effect{{Do: soulreaper.DoDamage, N: 3}}},
	}})
	check(err)

	var events []souls.Event
	hero := soulreaper.Hero{Souls: 12, MaxSouls: 20, Fork: 2, Abilities: []souls.CardID{"smash"}}
	fight, err := arena.Encounter(hero, soulreaper.Foes{Monsters: []souls.CardID{"troll"}}, rng.SeedOf(7), &events)
	check(err)
	for fight.Ending() == soulreaper.Undecided {
		check(fight.Apply(fight.Legal(nil)[0], &events)) // use every ability, and never retreat
	}
	for _, e := range events {
		fmt.Println(fight.Narrate(e))
	}
	fmt.Println("Souls to carry back into your game:", fight.Hero().Souls)
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
