package soulreaper_test

import (
	"testing"

	"github.com/soulrules/souls/internal/enginetest"
	"github.com/soulrules/souls/rng"
	"github.com/soulrules/souls/soulreaper"
)

func TestWords(t *testing.T) { enginetest.Words(t, soulreaper.Showcase(), "HP") }

func TestEncountersAreWorded(t *testing.T) {
	arena := sure(soulreaper.NewArena(soulreaper.ArenaConfig{Cards: soulreaper.StandardConfig().Cards, House: everyHouseRule}))
	hero := soulreaper.Hero{Souls: 20, Fork: 2, Abilities: ids("soul-shield follow-up")}
	for _, noRetreat := range []bool{false, true} {
		foes := soulreaper.Foes{Monsters: ids("cinder-imp grave-hound"), NoRetreat: noRetreat}
		enginetest.TellsGames(t, sure(arena.Encounter(hero, foes, rng.Seed{}, nil)).Ruleset(), "HP")
	}
}
