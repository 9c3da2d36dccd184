package combat_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat"
	"github.com/soulrules/souls/conformance"
	"github.com/soulrules/souls/internal/enginetest"
	"github.com/soulrules/souls/rng"
)

// A maker makes up valid cards.
type maker struct{ *rapid.T }

func oneOf[T any](m maker, values ...T) T { return rapid.SampledFrom(values).Draw(m.T, "one of") }

func (m maker) upTo(most int) int { return rapid.IntRange(0, most).Draw(m.T, "up to") }

func (m maker) filter() combat.Filter {
	return oneOf(m, combat.Filter{}, combat.Filter{}, combat.Filter{Trait: "Odd"}, combat.Filter{MaxLevel: new(1)}, combat.Filter{Type: combat.TypeCharacter})
}

func (m maker) target(onStage, picks bool) combat.Target {
	targets := []combat.Target{combat.ToAllies, combat.ToEnemies, combat.ToAttacker, combat.ToDefender}
	if onStage {
		targets = append(targets, combat.ToThis, combat.ToFacing, combat.ToBattleOpponent, combat.ToInFront, combat.ToOtherAllies)
	}
	if picks {
		targets = append(targets, combat.ToAlly, combat.ToEnemy)
	}
	return oneOf(m, targets...)
}

func (m maker) boost(onStage, picks bool) combat.Effect {
	e := oneOf(m, combat.Effect{Do: combat.DoPower, N: 1000}, combat.Effect{Do: combat.DoSoul, N: 1})
	e.N, e.To, e.Only = e.N*oneOf(m, 1, 3, -1), m.target(onStage, picks), m.filter()
	return e
}

func (m maker) effect(onStage bool) combat.Effect {
	switch m.upTo(5) {
	case 0:
		do := oneOf(m, combat.DoDamage, combat.DoDraw, combat.DoDiscard, combat.DoHeal, combat.DoStock, combat.DoMill, combat.DoClock)
		return combat.Effect{Do: do, N: oneOf(m, 1, 2, 9), To: oneOf(m, combat.ToYou, combat.ToOpponent)}
	case 1:
		do := oneOf(m, combat.DoReverse, combat.DoReturn, combat.DoRetire, combat.DoRest, combat.DoStand)
		return combat.Effect{Do: do, To: m.target(onStage, true), Only: m.filter()}
	case 2:
		return combat.Effect{Do: oneOf(m, combat.DoSummon, combat.DoSalvage), Only: combat.Filter{Type: combat.TypeCharacter}, May: oneOf(m, false, true)}
	case 3:
		return combat.Effect{Do: combat.DoFunc, Func: "tally", Text: "keep a tally"}
	case 4:
		if onStage {
			return combat.Effect{Do: combat.DoMove, May: oneOf(m, false, true)}
		}
	}
	return m.boost(onStage, true)
}

func tally(h combat.Handle) {
	h.SetCounter("tally", h.Counter("tally")+1)
	h.Order(h.Opponent(), combat.DoDamage, 1+h.Counter("tally")%3)
	h.Order(h.Seat(), combat.DoStock, 1)
	h.Affect(h.Seat(), h.Slot()+uint16(h.Counter("tally")%2), combat.DoRetire, 0)
}

func (m maker) effects(onStage bool) []combat.Effect {
	return []combat.Effect{m.effect(onStage), m.effect(onStage)}[:1+m.upTo(1)]
}

func (m maker) cost(onStage bool) combat.Cost {
	return oneOf(m, combat.Cost{Stock: 1}, combat.Cost{Clock: 1, Stock: 1}, combat.Cost{Discard: 2, Only: m.filter()},
		combat.Cost{Discard: 1, Rest: onStage}, combat.Cost{Clock: 2, Retire: onStage})
}

func (m maker) ability() combat.Ability {
	a := combat.Ability{Kind: oneOf(m, combat.KindAutomatic, combat.KindAutomatic, combat.KindActivated, combat.KindContinuous, combat.KindAssist, combat.KindBackup, combat.KindEncore)}
	switch a.Kind {
	case combat.KindAutomatic:
		a.When = oneOf(m, combat.WhenAttacks, combat.WhenAttacked, combat.WhenReversed, combat.WhenWins, combat.WhenCancelled,
			combat.WhenAttackEnds, combat.WhenPlayed, combat.WhenRetired, combat.WhenTurn, combat.WhenClimax, combat.WhenLevelUp)
		onStage := a.When != combat.WhenRetired
		a.Cost, a.May, a.Limit = oneOf(m, combat.Cost{}, m.cost(onStage)), oneOf(m, false, true), m.upTo(2)
		a.Effects = m.effects(onStage && !a.Cost.Retire)
		a.If = oneOf(m, nil, nil, []combat.Condition{combat.IfYourTurn}, []combat.Condition{combat.IfBehind})
	case combat.KindActivated:
		a.Cost = m.cost(true)
		a.Effects = m.effects(!a.Cost.Retire)
	case combat.KindBackup:
		a.Power, a.Cost.Clock, a.Effects = 1000, m.upTo(1), oneOf(m, nil, m.effects(false))
	case combat.KindEncore:
		a.Cost = m.cost(false)
	default:
		a.Effects = []combat.Effect{oneOf(m, m.boost(true, false), combat.Effect{Do: combat.DoResist, N: 1})}
		a.If = oneOf(m, nil, []combat.Condition{combat.IfInBattle}, []combat.Condition{combat.IfAlone}, []combat.Condition{combat.IfClimax})
	}
	return a
}

func (m maker) card(id souls.CardID, kind combat.Type) combat.Card {
	c := combat.Card{ID: id, Type: kind, Colour: oneOf(m, "", combat.Red, combat.Blue)}
	for range m.upTo(2) {
		c.Icons = append(c.Icons, oneOf(m, combat.IconSoul, combat.IconReturn, combat.IconPool, combat.IconComeback,
			combat.IconDraw, combat.IconShot, combat.IconGate, combat.IconStandby, combat.IconChoice))
	}
	if m.upTo(7) == 7 {
		c.Icons = append(c.Icons, combat.IconTreasure)
	}
	switch kind {
	case combat.TypeClimax:
		c.Abilities = []combat.Ability{
			{Kind: combat.KindContinuous, Effects: []combat.Effect{m.boost(false, false)}},
			{Kind: combat.KindAutomatic, When: oneOf(m, combat.WhenPlayed, combat.WhenLevelUp), Limit: 1, Effects: m.effects(false)},
		}
	case combat.TypeEvent:
		c.Level, c.Cost, c.Counter, c.Effects = m.upTo(1), m.upTo(1), oneOf(m, true, false), m.effects(false)
	default:
		c.Level, c.Cost, c.Power, c.Soul = m.upTo(2), m.upTo(1), 1000*(1+m.upTo(4)), new(m.upTo(3))
		c.Traits = oneOf(m, nil, []string{"Odd"})
		for range m.upTo(3) {
			c.Abilities = append(c.Abilities, m.ability())
		}
	}
	return c
}

// ruleset makes up a set, two legal decks from it, and options.
func (m maker) ruleset(card func(souls.CardID, combat.Type) combat.Card) *combat.Ruleset {
	config := combat.Config{
		Options: combat.Options{Tournament: oneOf(m, false, true), FirstSeat: 1 + m.upTo(1), SwapLimit: 2, UseLimit: 20, TurnLimit: 200},
		Funcs:   map[string]combat.Func{"tally": tally},
	}
	kinds := slices.Concat(slices.Repeat([]combat.Type{combat.TypeClimax}, 2), slices.Repeat([]combat.Type{combat.TypeEvent}, 3), slices.Repeat([]combat.Type{combat.TypeCharacter}, 11))
	for i, kind := range kinds {
		config.Cards = append(config.Cards, card(souls.CardID(fmt.Sprint("card-", i)), kind))
	}
	for _, name := range []string{"left", "right"} {
		deck, pool := souls.Deck{Name: name, Cards: map[souls.CardID]int{}}, slices.Repeat(config.Cards, 4)
		rng.Shuffle(rng.New(rng.SeedOf(rapid.Uint64().Draw(m.T, "deck"))), pool)
		for _, c := range pool[:50] {
			deck.Cards[c.ID]++
		}
		config.Decks = append(config.Decks, deck)
	}
	rules, err := combat.New(config)
	if err != nil {
		m.Fatal(err)
	}
	return rules
}

func TestMadeUpCardsKeepTheInvariants(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := maker{t}
		rules, seed := m.ruleset(m.card), rapid.Uint64Range(0, 1e9).Draw(t, "seed")
		options := []conformance.Option{conformance.Seed(seed)}
		if rules.Config().Options.Tournament {
			options = append(options, conformance.AllowDraws())
		}
		if seed%10 == 1 {
			options = append(options, conformance.Games(1))
		} else {
			options = append(options, conformance.Games(3), conformance.InvariantsOnly())
		}
		enginetest.Check(t, rules, options...)
		for _, card := range rules.Cards() {
			if card.Type != string(combat.TypeCharacter) && card.Text == "" {
				t.Fatalf("%s has no text", card.ID)
			}
		}
	})
}

func TestMadeUpCardsRestoreAtEveryPrompt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := maker{t}
		restoresAtEveryPrompt(t, m.ruleset(m.card))
	})
}

func restoresAtEveryPrompt(t *rapid.T, rules *combat.Ruleset) {
	seed := rng.SeedOf(rapid.Uint64().Draw(t, "seed"))
	game, src := rules.NewGame(seed, nil), rng.New(seed)
	for legal := game.Legal(nil); len(legal) > 0; legal = game.Legal(legal[:0]) {
		apply(t, game, legal[rng.Below(src, len(legal))])
		if game.Prompt().Topic == combat.TopicMain {
			continue // the commonest prompt, and the one with the least pending
		}
		game.Resample(souls.Seat(rng.Below(src, 3)), src)
		restored, err := rules.Start(game.Position(), seed, nil)
		if err != nil {
			t.Fatal(err)
		}
		if restored.Prompt() != game.Prompt() || !slices.Equal(restored.Legal(nil), game.Legal(nil)) {
			t.Fatalf("%+v offers %v, and once restored %+v offers %v", game.Prompt(), game.Legal(nil), restored.Prompt(), restored.Legal(nil))
		}
	}
	for seat := range souls.Seat(2) {
		cards := 0
		for _, zone := range rules.Zones() {
			cards += game.JudgeView().Count(seat+1, zone.Zone)
		}
		if cards != 50 {
			t.Fatalf("%v ends with %d cards", seat+1, cards)
		}
	}
}

func TestSwappingTheSeatsSwapsTheResult(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := maker{t}
		usual := oneOf(m, m.card, m.printedCard)
		rules := m.ruleset(func(id souls.CardID, kind combat.Type) combat.Card {
			if id != "card-2" {
				return usual(id, kind)
			}
			// Order shows only where something happens to both sides at once.
			return combat.Card{ID: id, Type: kind, Text: oneOf(m, "Return all characters to their owners' hands.", "All characters get -3000 power until end of turn.")}
		})
		enginetest.SeatsSwap(t, rules, rng.SeedOf(rapid.Uint64().Draw(t, "seed")))
	})
}
