package battleofsouls_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/soulrules/souls"
	bos "github.com/soulrules/souls/battleofsouls"
	"github.com/soulrules/souls/conformance"
	"github.com/soulrules/souls/internal/enginetest"
	"github.com/soulrules/souls/rng"
)

func oneOf[T any](t *rapid.T, label string, values ...T) T {
	return rapid.SampledFrom(values).Draw(t, label)
}

func between(t *rapid.T, label string, lo, hi int) int { return rapid.IntRange(lo, hi).Draw(t, label) }

func fighterFilter(t *rapid.T) *bos.Filter {
	f := oneOf(t, "filter", bos.Filter{}, bos.Filter{}, bos.Filter{Rank: bos.RankWarrior}, bos.Filter{Sect: "Red"}, bos.Filter{Kills: 1}, bos.Filter{MaxATK: new(1000)})
	f.Side = oneOf(t, "side", "", bos.SideOwn, bos.SideOpposing)
	return &f
}

func fieldFilter(t *rapid.T) *bos.Filter {
	return oneOf(t, "zone", fighterFilter(t), &bos.Filter{Zone: bos.ZoneSupport}, &bos.Filter{Zone: bos.ZoneBattlefield})
}

// effect draws one that makes sense in an ability, given the cards that it may name.
func effect(t *rapid.T, cards []bos.Target, seats []bos.Target) bos.Effect {
	e := bos.Effect{Do: oneOf(t, "do",
		bos.DoDeploy, bos.DoKills, bos.DoDamage, bos.DoDraw, bos.DoBoost, bos.DoRest, bos.DoReady,
		bos.DoDestroy, bos.DoRemove, bos.DoReturn, bos.DoFetch, bos.DoNegateAttack, bos.DoFunc)}
	switch e.Do {
	case bos.DoDamage:
		e.N, e.To = oneOf(t, "n", 100, 2000, 1_000_000), oneOf(t, "to", append(seats, cards...)...)
	case bos.DoDraw:
		e.N, e.To = oneOf(t, "n", 1, 2, 20), oneOf(t, "to", append(seats, cards...)...)
	case bos.DoFetch:
		e.N, e.Of = between(t, "n", 0, 2), &bos.Filter{Zone: oneOf(t, "pile", bos.ZoneDeck, bos.ZoneDiscard), Type: oneOf(t, "type", "", bos.TypeFighter)}
	case bos.DoDeploy:
		e.N, e.Of = between(t, "n", 0, 6), &bos.Filter{Zone: oneOf(t, "pile", bos.ZoneDeck, bos.ZoneHand, bos.ZoneDiscard)}
	case bos.DoFunc:
		e.Func, e.Text = "gamble", "gamble"
	case bos.DoNegateAttack:
	case bos.DoKills:
		e.N, e.Of = oneOf(t, "n", 7, 3, -2, 1_000_000), fighterFilter(t)
	case bos.DoBoost:
		e.ATK, e.DEF, e.To = oneOf(t, "atk", 500, -500, 1_000_000), between(t, "def", -500, 500), oneOf(t, "to", cards...)
	case bos.DoRest, bos.DoReady:
		e.To = oneOf(t, "to", cards...)
	default:
		e.To = oneOf(t, "to", append(cards, "")...)
		if e.To == "" {
			e.Of = fieldFilter(t)
		}
	}
	return e
}

func gamble(h bos.Handle) {
	h.SetCounter("stake", h.Counter("stake")+1)
	h.Damage(h.Seat(), 100*h.Roll())
	h.AddKills(h.Place(bos.ToSelf), 3)
	h.Destroy(h.Place(bos.ToTarget))
}

func ability(t *rapid.T, a bos.Ability, hasFighter bool) bos.Ability {
	cards, seats := []bos.Target{bos.ToAttacker, bos.ToDefender, bos.ToDeployed}, []bos.Target{bos.ToYou, bos.ToOpponents, bos.ToAll}
	if hasFighter && a.When != bos.WhenDestroyed {
		cards = append(cards, bos.ToSelf)
	}
	switch {
	case a.Target != nil:
	case oneOf(t, "aimed", false, true):
		a.Target, cards = fighterFilter(t), append(cards, bos.ToTarget)
	case between(t, "at support", 0, 4) == 4:
		a.Target, a.Effects = &bos.Filter{Zone: bos.ZoneSupport}, []bos.Effect{{Do: oneOf(t, "do", bos.DoDestroy, bos.DoReturn)}}
	default:
		seats = append(seats, bos.ToOpponent)
	}
	condition := oneOf(t, "if", "", "", "", bos.IfOpponentActivated, bos.IfAttacked, bos.IfAttacking, bos.IfOpponentDeployed, bos.IfLostFighter, bos.IfBehind, bos.IfOutnumbered)
	if condition != "" {
		a.If = []bos.Condition{condition}
	}
	if a.When == "" {
		a.Cost = oneOf(t, "cost", bos.Cost{}, bos.Cost{SP: 1000}, bos.Cost{Discard: 1}, bos.Cost{Tribute: &bos.Filter{}}, bos.Cost{Discard: 2, Tribute: &bos.Filter{}})
	}
	for range between(t, "effects", 1, 3) {
		a.Effects = append(a.Effects, effect(t, cards, seats))
	}
	if a.When == "" && condition == bos.IfOpponentActivated {
		a.Effects = append(a.Effects, bos.Effect{Do: bos.DoNegate})
	}
	return a
}

func needsAttack(a bos.Ability) bool {
	return slices.Contains(a.If, bos.IfAttacked) || slices.Contains(a.If, bos.IfAttacking) || slices.ContainsFunc(a.Effects, func(e bos.Effect) bool {
		return e.Do == bos.DoNegateAttack || e.To == bos.ToAttacker || e.To == bos.ToDefender
	})
}

func card(t *rapid.T, c bos.Card) bos.Card {
	switch {
	case c.Type == bos.TypeFighter:
		c.ATK, c.DEF = 500*between(t, "atk", 0, 6), 500*between(t, "def", 0, 6)
	case c.Continuous:
		c.Play = new(ability(t, bos.Ability{Target: &bos.Filter{}}, true))
	default:
		c.Play = new(ability(t, bos.Ability{}, false))
		if c.Type == bos.TypeBattlefield && needsAttack(*c.Play) {
			c.Play = nil
		}
	}
	if c.Type == bos.TypeTactic || c.Type == bos.TypeEquipment && !c.Continuous {
		return c
	}
	c.Boosts = oneOf(t, "boosts", nil, []bos.Boost{{ATK: 500, DEF: -500, Of: fighterFilter(t), PerKill: oneOf(t, "per kill", false, true)}})
	for range between(t, "abilities", 0, 2) {
		a := bos.Ability{Limit: between(t, "limit", 0, 2), When: oneOf(t, "when", "", "", bos.WhenDeployed, bos.WhenAttacks, bos.WhenKills, bos.WhenDestroyed, bos.WhenReady, bos.WhenEnd)}
		if c.Continuous && a.When == bos.WhenDeployed {
			a.When = ""
		}
		a.Response = a.When == "" && oneOf(t, "response", false, true)
		a = ability(t, a, c.Type != bos.TypeBattlefield)
		if a.When == "" && c.Type != bos.TypeBattlefield {
			a.Cost.Kills = oneOf(t, "kills", 0, 0, 1)
		}
		if needsAttack(a) && (a.When == "" || a.When == bos.WhenReady || a.When == bos.WhenEnd) {
			a.When, a.Response = "", true
		}
		c.Abilities = append(c.Abilities, a)
	}
	return c
}

// generated draws a ruleset of few cards, so that they meet often.
func generated(t *rapid.T) *bos.Ruleset {
	config := bos.Config{Seats: oneOf(t, "seats", 2, 3, 2, 3, 4, 10), Funcs: map[string]bos.Func{"gamble": gamble}}
	config.Options = bos.Options{
		FirstSeat: between(t, "first", 1, config.Seats), MaxDeck: 60,
		UsesATurn: between(t, "uses", 1, 2), CarryKills: oneOf(t, "carry", false, true),
	}
	config.Decks = []souls.Deck{{Name: "one", Cards: map[souls.CardID]int{}}, {Name: "two", Cards: map[souls.CardID]int{}}}
	warrior := bos.Card{Type: bos.TypeFighter, Rank: bos.RankWarrior}
	for i, c := range []bos.Card{
		{Type: bos.TypeFighter, Rank: bos.RankLegendary}, {Type: bos.TypeFighter, Rank: bos.RankWarlord},
		{Type: bos.TypeFighter, Rank: bos.RankElite}, {Type: bos.TypeFighter, Rank: bos.RankWarrior, Sect: "Red"}, warrior, warrior, warrior,
		{Type: bos.TypeEquipment}, {Type: bos.TypeEquipment}, {Type: bos.TypeEquipment, Continuous: true},
		{Type: bos.TypeTactic}, {Type: bos.TypeTactic}, {Type: bos.TypeTactic}, {Type: bos.TypeBattlefield},
	} {
		c.ID = souls.CardID(fmt.Sprint("card-", i))
		config.Cards = append(config.Cards, card(t, c))
		for _, deck := range config.Decks {
			deck.Cards[c.ID] = between(t, "copies", 3, min(3+i, 4))
		}
	}
	rules, err := bos.New(config)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func TestGeneratedCardsKeepTheInvariants(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules, seed := generated(t), conformance.Seed(rapid.Uint64().Draw(t, "seed"))
		enginetest.Check(t, rules, seed, conformance.Games(1), conformance.InvariantsOnly())
		if rules.Info().Seats <= 3 && between(t, "thorough", 0, 9) == 5 {
			enginetest.Check(t, rules, seed, conformance.Games(1), conformance.Prompts(6))
		}
	})
}

func TestSeatsThatAreInHoldAllTheSPUntilOneLeaves(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules, seed := generated(t), rng.SeedOf(rapid.Uint64().Draw(t, "seed"))
		game, log := rules.New(seed, nil), []souls.Event{}
		view, left := game.View(0), 0
		enginetest.PlayOut(t, game, rng.New(seed), &log)
		for _, e := range log {
			heard, _ := e.For(0)
			if err := view.Apply(heard); err != nil {
				t.Fatal(err)
			}
			if e.Kind == souls.Eliminated {
				left += view.Counter(e.Seat, bos.CounterSP)
			}
		}
		held := 0
		for _, seat := range view.Seats {
			if !seat.Out {
				held += seat.Counters[bos.CounterSP]
			}
		}
		if want := 8000 * len(view.Seats); held+left != want {
			t.Fatalf("%d SP are in play and %d left with their seats; want %d in all", held, left, want)
		}
	})
}

func TestSwappingTheSeatsSwapsTheResult(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		enginetest.SeatsSwap(t, generated(t), rng.SeedOf(rapid.Uint64().Draw(t, "seed")))
	})
}
