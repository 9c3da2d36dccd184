package bot_test

import (
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/bot"
	"github.com/soulrules/souls/rng"
	"github.com/soulrules/souls/soulreaper"
)

// A bout is a hero with a Fork of 2 and 20 Max HP against a monster, which strikes first.
type bout struct{ hero, monster, attack int }

// best returns the mean score of perfect play before a round, worked out from the rules.
func (d bout) best(hero, monster int, known map[[2]int]float64) float64 {
	if score, ok := known[[2]int{hero, monster}]; ok {
		return score
	}
	after := func(hero, monster int) float64 {
		switch {
		case hero <= 0:
			return 0
		case monster <= 0:
			return 0.8 + float64(min(hero+d.monster, 20))/100
		}
		return max(0.5+float64(hero)/100, d.best(hero, monster, known))
	}
	// Each side hits 2 times in 3. When both miss, the hero may flee or roll again.
	hit := 4*after(hero-d.attack, monster-2) + 2*after(hero-d.attack, monster) + 2*after(hero, monster-2)
	known[[2]int{hero, monster}] = max(hit/8, (hit+0.5+float64(hero)/100)/9)
	return known[[2]int{hero, monster}]
}

// play has a search play some fights, and returns their endings and mean score.
func (d bout) play(t *testing.T, fights uint64, abilities ...souls.CardID) (map[soulreaper.Ending]int, float64) {
	arena, err := soulreaper.NewArena(soulreaper.ArenaConfig{Cards: []soulreaper.Card{
		{ID: "monster", Type: soulreaper.TypeMonster, Souls: d.monster, Attack: d.attack},
		{ID: "folly", Type: soulreaper.TypeAbility, Face: 1, Cost: 4, Effects: []soulreaper.Effect{{Do: soulreaper.DoDamage, N: 1, To: soulreaper.ToSelf}}},
		{ID: "smite", Type: soulreaper.TypeAbility, Guaranteed: true, Cost: 1, Effects: []soulreaper.Effect{{Do: soulreaper.DoDamage, N: 10}}},
	}})
	if err != nil {
		t.Fatal(err)
	}
	endings, total := map[soulreaper.Ending]int{}, 0.0
	for seed := range fights {
		hero := soulreaper.Hero{Souls: d.hero, MaxSouls: 20, Fork: 2, Abilities: abilities}
		fight, err := arena.Encounter(hero, soulreaper.Foes{Monsters: []souls.CardID{"monster"}}, rng.SeedOf(seed), nil)
		for err == nil && fight.Ending() == soulreaper.Undecided {
			err = fight.Apply(choose(t, bot.Search{Iterations: 200}, fight, seed+fights*uint64(1+fight.Round())), nil)
		}
		if err != nil {
			t.Fatal(err)
		}
		endings[fight.Ending()]++
		total += fight.Score(1)
	}
	t.Logf("%+v %v: %v, mean score %.3f", d, abilities, endings, total/float64(fights))
	return endings, total / float64(fights)
}

func TestSearchWinsTheFightsThatAreSafe(t *testing.T) {
	for d, abilities := range map[bout][]souls.CardID{
		{hero: 1, monster: 20}:             nil,
		{hero: 20, monster: 4, attack: 1}:  nil,
		{hero: 12, monster: 16}:            {"folly"},
		{hero: 20, monster: 40, attack: 2}: {"smite"},
	} {
		if endings, _ := d.play(t, 50, abilities...); endings[soulreaper.Won] != 50 {
			t.Errorf("%+v with %v: %v", d, abilities, endings)
		}
	}
}

func TestSearchFleesAboutAsWellAsCanBe(t *testing.T) {
	for _, d := range []bout{{10, 40, 3}, {10, 10, 2}, {7, 6, 3}, {12, 8, 2}} {
		_, got := d.play(t, 200)
		want := d.best(d.hero, d.monster, map[[2]int]float64{})
		t.Logf("perfect play scores %.3f", want)
		if got < want-0.025 {
			t.Errorf("%+v: the mean score is %.3f, and perfect play's is %.3f", d, got, want)
		}
	}
}
