package odds_test

import (
	"flag"
	"log"
	"math/big"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/soulrules/souls/combat/odds"
)

// TestMain gives rapid a fixed seed, which RAPID_SEED or -rapid.seed overrides.
func TestMain(m *testing.M) {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("1"); err != nil {
			log.Fatal(err)
		}
	}
	m.Run()
}

// A size bounds the questions that a test draws.
type size struct{ pile, hits, soul int }

func drawPile(t *rapid.T, name string, least, most int) odds.Pile {
	cards := rapid.IntRange(least, most).Draw(t, name)
	return pile(rapid.IntRange(0, cards).Draw(t, name+" climaxes"), cards)
}

func drawQuestion(t *rapid.T, most size) (odds.Defender, odds.Triggers, []odds.Hit) {
	d := odds.Defender{
		Deck:    drawPile(t, "deck", 1, most.pile),
		Waiting: drawPile(t, "waiting", 0, most.pile),
		Clock:   drawPile(t, "clock", 0, 6),
		Level:   rapid.IntRange(0, 3).Draw(t, "level"),
	}
	// Hits are counted down from the most, as rapid favours small numbers.
	hits := make([]odds.Hit, most.hits-rapid.IntRange(0, most.hits).Draw(t, "fewer hits"))
	for i := range hits {
		hits[i] = odds.Hit{Soul: rapid.IntRange(1, most.soul).Draw(t, "soul"), Trigger: rapid.Bool().Draw(t, "trigger")}
		if hits[i].Trigger {
			hits[i].Soul -= rapid.IntRange(0, 2).Draw(t, "side penalty")
		}
	}
	triggers := odds.Triggers{Cards: rapid.IntRange(len(hits), odds.MaxCards).Draw(t, "trigger cards")}
	triggers.OneSoul = rapid.IntRange(0, triggers.Cards).Draw(t, "one soul")
	triggers.TwoSouls = rapid.IntRange(0, triggers.Cards-triggers.OneSoul).Draw(t, "two souls")
	return d, triggers, hits
}

func TestCalculateMatchesBruteForce(t *testing.T) {
	for name, most := range map[string]size{
		"tiny piles":  {pile: 3, hits: 5, soul: 4},
		"small piles": {pile: 8, hits: 4, soul: 4},
		"full piles":  {pile: odds.MaxCards / 2, hits: 3, soul: 5},
		"heavy hits":  {pile: 12, hits: 2, soul: odds.MaxSoul},
	} {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			d, triggers, hits := drawQuestion(t, most)
			if diff := cmp.Diff(bruteForce(d, triggers, hits), calculate(t, d, triggers, hits), byValue); diff != "" {
				t.Errorf("(-brute force +Calculate):\n%s", diff)
			}
		}))
	}
}

// Beyond the reach of brute force, a lost carry would still show in the sum.
func TestChancesSumToOneUpToTheLimits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d, triggers, hits := drawQuestion(t, size{pile: odds.MaxCards / 2, hits: odds.MaxHits, soul: odds.MaxSoul})
		result := calculate(t, d, triggers, hits)
		var sum, losses big.Rat
		for _, chance := range result.Damage {
			sum.Add(&sum, chance)
		}
		if sum.Cmp(big.NewRat(1, 1)) != 0 {
			t.Errorf("the damage chances sum to %v", &sum)
		}
		losses.Add(result.Damage[len(result.Damage)-1], result.DeckOut)
		if losses.Cmp(result.Kill) != 0 {
			t.Errorf("level 4 and deck-out sum to %v, but the kill chance is %v", &losses, result.Kill)
		}
	})
}
