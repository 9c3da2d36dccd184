package combat_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat"
	"github.com/soulrules/souls/internal/enginetest"
	"github.com/soulrules/souls/rng"
)

// life counts the cards that a seat's clock can still take: 7 for each level short of 4.
func life(v souls.View, seat souls.Seat) int {
	return 7*(4-v.Count(seat, combat.ZoneLevel)) - v.Count(seat, combat.ZoneClock)
}

func TestAnimation(t *testing.T) { enginetest.Animation(t, combat.Standard(), life) }

func TestMadeUpCardsAnimate(t *testing.T) {
	reached := enginetest.MustReach(t, "damage", "healing", "cost", "attack", "defeat", "is hidden", "swap", "a pile closes up")
	rapid.Check(t, func(t *rapid.T) {
		m := maker{t}
		enginetest.Animates(t, m.ruleset(m.printedCard), rng.SeedOf(rapid.Uint64().Draw(t, "seed")), life, reached)
	})
}
