package codex_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/codex"
	"github.com/soulrules/souls/internal/enginetest"
	"github.com/soulrules/souls/rng"
)

// noLife says that only cards take damage in Codex.
func noLife(souls.View, souls.Seat) int { return 0 }

func TestAnimation(t *testing.T) { enginetest.Animation(t, codex.Standard(), noLife) }

func TestGeneratedCardsAnimate(t *testing.T) {
	reached := enginetest.MustReach(t, "damage", "healing", "cost", "attack", "defeat", "is hidden", "token", "changes sides", "a pile closes up")
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		enginetest.Animates(t, rich(t, seed), rng.SeedOf(seed), noLife, reached)
	})
}
