package battleofsouls_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/soulrules/souls"
	bos "github.com/soulrules/souls/battleofsouls"
	"github.com/soulrules/souls/internal/enginetest"
	"github.com/soulrules/souls/rng"
)

func life(v souls.View, seat souls.Seat) int { return v.Counter(seat, bos.CounterSP) }

func TestAnimation(t *testing.T) { enginetest.Animation(t, bos.Standard(), life) }

func TestGeneratedCardsAnimate(t *testing.T) {
	reached := enginetest.MustReach(t, "damage", "healing", "cost", "attack", "defeat", "is hidden", "token", "changes sides", "a pile closes up")
	rapid.Check(t, func(t *rapid.T) {
		enginetest.Animates(t, rich(t), rng.SeedOf(rapid.Uint64().Draw(t, "seed")), life, reached)
	})
}
