package souls_test

import (
	"bytes"
	"fmt"
	"log"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat"
	"github.com/soulrules/souls/rng"
	"github.com/soulrules/souls/soulreaper"
)

// This plays a whole game at random.
func Example() {
	game := soulreaper.Standard().New(rng.SeedOf(1), nil)
	choices := rng.New(rng.SeedOf(2))
	for legal := game.Legal(nil); len(legal) > 0; legal = game.Legal(legal[:0]) {
		if err := game.Apply(legal[rng.Below(choices, len(legal))], nil); err != nil {
			log.Fatal(err)
		}
	}
	result, over := game.Result()
	fmt.Println("over:", over)
	fmt.Println("the loser's Souls:", game.View(0).Counter(3-result.Winner, "souls"))
	// Output:
	// over: true
	// the loser's Souls: 0
}

// This plays a whole game by numbers, as a learning agent would.
func ExampleNumberedGame() {
	game := combat.Standard().New(rng.SeedOf(1), nil).(souls.NumberedGame)

	first := game.LegalIDs(nil)[0]
	action, _ := game.ActionOf(first)
	back, _ := game.IDOf(action)
	fmt.Println("the same as Legal's first:", action == game.Legal(nil)[0], back == first)

	taken := make([]int, game.NumIDs()) // one entry for each action, as a policy has
	choices := rng.New(rng.SeedOf(2))
	for ids := game.LegalIDs(nil); len(ids) > 0; ids = game.LegalIDs(ids[:0]) {
		id := ids[rng.Below(choices, len(ids))]
		if err := game.ApplyID(id, nil); err != nil {
			log.Fatal(err)
		}
		taken[id]++
	}
	_, over := game.Result()
	fmt.Println("over:", over)
	// Output:
	// the same as Legal's first: true true
	// over: true
}

func ExampleMatch() {
	match := souls.NewMatch(soulreaper.Standard(), rng.RandomSeed())
	now := match.Snapshot(1)
	draw := now.Legal[0]
	fmt.Println(draw.Label)
	fmt.Println(match.Apply(now.Step, draw.Action))
	fmt.Println(match.Apply(now.Step, draw.Action)) // a double click
	// Output:
	// Draw a monster
	// <nil>
	// stale step: the request is for step 1, and the match is at step 2
}

func ExampleLoad() {
	var save bytes.Buffer
	if err := souls.NewMatch(soulreaper.Standard(), rng.RandomSeed()).Save(&save); err != nil {
		log.Fatal(err)
	}
	match, err := souls.Load(&save, soulreaper.Standard())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(match.Snapshot(1).View.Count(1, "open-face"), "monsters lie open-face")
	// Output: 4 monsters lie open-face
}

func ExampleRuleset_with() {
	_, err := soulreaper.Standard().With(souls.Setup{
		Decks: []souls.DeckList{{Name: "mine.txt", List: "3 Grave Hound\n2x candel wisp\n"}},
	})
	fmt.Println(err)
	// Output:
	// deck "mine.txt": line 2: unknown card "candel wisp" (the nearest is "Candle Wisp")
	// deck "mine.txt": it has 5 cards, and needs at least 35 (rule deck-size)
}
