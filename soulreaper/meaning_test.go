package soulreaper_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/enginetest"
	"github.com/soulrules/souls/rng"
	sr "github.com/soulrules/souls/soulreaper"
)

func life(v souls.View, seat souls.Seat) int { return v.Counter(seat, sr.CounterSouls) }

func TestAnimation(t *testing.T) { enginetest.Animation(t, sr.Standard(), life) }

func TestGeneratedCardsAnimate(t *testing.T) {
	reached := enginetest.MustReach(t, "damage", "healing", "cost", "attack", "defeat", "is hidden", "token", "changes sides", "a pile closes up")
	rapid.Check(t, func(t *rapid.T) {
		var rules souls.Ruleset
		if oneOf(t, "encounter", false, true) {
			rules = richEncounter(t)
		} else {
			rules = rich(t)
		}
		enginetest.Animates(t, rules, rng.SeedOf(rapid.Uint64().Draw(t, "seed")), life, reached)
	})
}
