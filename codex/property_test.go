package codex_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/codex"
	"github.com/soulrules/souls/conformance"
	"github.com/soulrules/souls/internal/enginetest"
	"github.com/soulrules/souls/rng"
)

func oneOf[T any](t *rapid.T, label string, values ...T) T {
	return rapid.SampledFrom(values).Draw(t, label)
}

func between(t *rapid.T, label string, lo, hi int) int { return rapid.IntRange(lo, hi).Draw(t, label) }

// described returns a description of Souls, without its article.
func described(t *rapid.T) string {
	return oneOf(t, "side", "", "enemy ", "friendly ") + oneOf(t, "sort", "", "", "Dark ", "damaged ", "non-Leader ") + "Soul" +
		oneOf(t, "tail", "", "", " of rank 1 or lower", " of rank 2 or higher", " other than your Leader")
}

func changes(t *rapid.T) string {
	return fmt.Sprintf("%+d ATK, %+d Shield and %+d HP", between(t, "atk", -3, 3), between(t, "def", -2, 2), between(t, "hp", -3, 3))
}

// outcome returns a phrase. named lists the single Souls that it may refer to.
func outcome(t *rapid.T, named []string) string {
	one := oneOf(t, "one", named...)
	who := oneOf(t, "who", one, one, "each "+described(t), "your Leader", "each Soul of the opposite Attribute")
	lasts := oneOf(t, "lasts", "", " until end of turn", " until your next turn")
	return oneOf(t, "outcome",
		"deal 2 damage to "+who, "heal 2 damage from "+who, who+" gets "+changes(t)+lasts, who+" gains Unyielding"+lasts,
		"teleport "+one, "return "+who, "capture "+who, "discard the Armament of "+who, "deal 1 damage to each Realm",
		"draw 1 card", "your opponent discards 2 cards", "call gamble with 2")
}

func effect(t *rapid.T, kind codex.Type) string {
	named := map[codex.Type][]string{
		codex.TypeSoul: {"this Soul"}, codex.TypeArmament: {"the equipped Soul"}, codex.TypeRealm: {"the attacker"},
		codex.TypeEvent: {"the caster"}, codex.TypeAmbush: {"the ambusher", "the attacker"},
	}[kind]
	condition := oneOf(t, "condition", "", "", "", "Condition: you control a damaged Soul. ", "Condition: you have 2 or fewer cards in hand. ", "Condition: it is your turn. ")
	head := oneOf(t, "kind", "Instant", "Activated")
	if kind.HasStats() {
		head = oneOf(t, "kind", "Timing", "Aura", head)
	}
	if head == "Aura" {
		return fmt.Sprintf("Aura: %sEffect: %s %s.", condition, oneOf(t, "who", named[0], "each "+described(t)), oneOf(t, "static", "gets "+changes(t), "is Unyielding"))
	}
	text := head + oneOf(t, "limit", " 1/Turn", "", " 2/Turn", " 2/Game", " 1/Turn 3/Game") + ": "
	var when string
	if head == "Timing" {
		when = oneOf(t, "when", "when a Soul takes damage", "when a "+described(t)+" is captured", "when a Soul is recruited", "when a Soul attacks",
			"when a Soul is equipped", "at the start of your turn", "at the end of your turn") + ". "
	}
	text += when + condition
	if head == "Activated" || slices.ContainsFunc([]string{"recruited", "equipped", "turn"}, func(word string) bool { return strings.Contains(when, word) }) {
		named = without(named, "the attacker")
	}
	if len(named) == 0 || rapid.Bool().Draw(t, "aimed") {
		text, named = text+"Target: a "+described(t)+". ", append(named, "it", "it")
	}
	paid := oneOf(t, "paid", named...)
	cost := oneOf(t, "cost", "", "", "", "Cost: discard 1 card. ", "Cost: capture "+paid+". ", "Cost: deal 1 damage to "+named[0]+". ")
	text += cost
	if strings.Contains(cost, "capture") {
		named = without(named, paid)
		if len(named) == 0 {
			return text + "Effect: deal 2 damage to each " + described(t) + "."
		}
	}
	return text + "Effect: " + outcome(t, named) + oneOf(t, "more", "", ", then "+outcome(t, named)) + "." + oneOf(t, "reminder", "", " (Cost: nothing.)")
}

func without(named []string, gone string) []string {
	return slices.DeleteFunc(named, func(name string) bool { return name == gone })
}

func generatedCard(t *rapid.T, id souls.CardID) codex.Card {
	return cardOfType(t, id, oneOf(t, "type", codex.TypeSoul, codex.TypeEvent, codex.TypeArmament, codex.TypeAmbush, codex.TypeRealm))
}

func cardOfType(t *rapid.T, id souls.CardID, kind codex.Type) codex.Card {
	card := codex.Card{ID: id, Type: kind, Rank: between(t, "rank", 0, 3), Attribute: oneOf(t, "attribute", codex.Light, codex.Dark), Text: effect(t, kind)}
	if rapid.Bool().Draw(t, "second effect") {
		card.Text += "\n" + effect(t, kind)
	}
	if kind.HasStats() {
		card.ATK, card.DEF, card.HP = between(t, "atk", -1, 5), between(t, "def", -1, 2), between(t, "hp", 1, 6)
	}
	if kind == codex.TypeArmament {
		card.HP -= 2
	}
	return card
}

func gamble(h codex.Handle) {
	h.SetCounter("gambles", h.Counter("gambles")+1)
	for at := range h.Field([]souls.Seat{h.Seat(), h.Opponent()}[h.Roll()%2]) {
		h.Damage(at, h.N())
	}
}

func generated(t *rapid.T) codex.Config {
	config := smallConfig(codex.TypeSoul, "")
	config.Funcs = map[string]codex.Func{"gamble": gamble}
	for i, kind := range []codex.Type{
		codex.TypeSoul, codex.TypeSoul, codex.TypeSoul, codex.TypeSoul, codex.TypeEvent, codex.TypeEvent, codex.TypeArmament, codex.TypeAmbush, codex.TypeRealm,
	} {
		card := cardOfType(t, souls.CardID(fmt.Sprint("card-", i)), kind)
		card.Leader = i == 0
		if card.Leader {
			card.HP += 10
		}
		config.Cards = append(config.Cards, card)
		config.Decks[0].Cards[card.ID] = between(t, "copies", 2, 3)
	}
	o, rank := &config.Options, rapid.SampledFrom([]int{3, 2, 1, 0})
	o.SoulSlots, o.RealmSlots = rapid.SliceOfN(rank, 2, 10).Draw(t, "soul slots"), rapid.SliceOfN(rank, 1, 4).Draw(t, "realm slots")
	o.MinDeck, o.OpeningHand, o.AltarRank = 10, 5, rank.Draw(t, "altar")
	o.FirstSeat, o.Recruits, o.UseLimit = between(t, "first", 1, 2), between(t, "recruits", 1, 2), oneOf(t, "use limit", 3, 20)
	return config
}

func build(t *rapid.T, config codex.Config) *codex.Ruleset {
	rules, err := codex.New(config)
	must(t, err)
	return rules
}

func TestGeneratedCardsKeepTheInvariants(t *testing.T) {
	runs := 0
	rapid.Check(t, func(t *rapid.T) {
		options := []conformance.Option{conformance.Games(1), conformance.Seed(rapid.Uint64().Draw(t, "seed"))}
		runs++
		if runs%10 != 0 {
			options = append(options, conformance.InvariantsOnly())
		}
		enginetest.Check(t, build(t, generated(t)), options...)
	})
}

func logOf(t *rapid.T, config codex.Config, seed rng.Seed) (log []souls.Event) {
	enginetest.PlayOut(t, build(t, config).New(seed, &log), rng.New(seed), &log)
	return log
}

func TestRarityRemindersCaseAndSpacingChangeNoEvent(t *testing.T) {
	reminders := regexp.MustCompile(`\([^)]*\)`)
	rapid.Check(t, func(t *rapid.T) {
		config, seed := generated(t), rng.SeedOf(rapid.Uint64().Draw(t, "seed"))
		want := logOf(t, config, seed)
		for i := range config.Cards {
			card := &config.Cards[i]
			card.Rarity = oneOf(t, "rarity", codex.Common, codex.Uncommon, codex.Rare, codex.Epic, codex.Legendary)
			text := strings.Join(strings.Fields(reminders.ReplaceAllString(card.Text, "")), oneOf(t, "space", " ", "\r\n", " \t "))
			text = strings.Map(oneOf(t, "case", unicode.ToUpper, unicode.ToLower), text)
			at := between(t, "place", 0, len(text))
			card.Text = text[:at] + oneOf(t, "reminder", "", "(Static: each Soul gets +9 HP.)", "(not (at all))") + text[at:]
		}
		if got := logOf(t, config, seed); !slices.Equal(want, got) {
			t.Fatal("the events differ (-before +after):\n", cmp.Diff(want, got))
		}
	})
}

// The expected values here come from the cards, the view and the log, and from none
// of the engine's own sums.
func TestValuesArePrintedPlusArmamentPlusEffects(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		stats := func() codex.Stats {
			return codex.Stats{ATK: between(t, "atk", -3, 3), DEF: between(t, "def", -3, 3), HP: between(t, "hp", 0, 3)}
		}
		spelt := func(s codex.Stats) string { return fmt.Sprintf("%+d ATK and %+d DEF and %+d HP", s.ATK, s.DEF, s.HP) }
		aura, gear, boost := stats(), stats(), stats()
		config := smallConfig(codex.TypeSoul, "Static: your Souls get "+spelt(aura))
		config.Cards = append(config.Cards,
			codex.Card{ID: "gear", Type: codex.TypeArmament, Attribute: codex.Dark, ATK: gear.ATK, DEF: gear.DEF, HP: gear.HP},
			codex.Card{ID: "boost", Type: codex.TypeEvent, Attribute: codex.Dark, Text: "Instant: the caster gets " + spelt(boost) + " this turn"})
		config.Decks[0].Cards = map[souls.CardID]int{"chief": 1, "pawn": 2, "c": 3, "gear": 3, "boost": 3}
		printed := map[souls.CardID]codex.Stats{"chief": {ATK: 3, HP: 10}, "pawn": {ATK: 2, HP: 3}, "c": {HP: 5}}

		seed := rng.SeedOf(rapid.Uint64().Draw(t, "seed"))
		game, boosts := build(t, config).New(seed, nil), map[souls.Place]codex.Stats{}
		for _, a := range enginetest.PlayOut(t, game.Clone(nil), rng.New(seed), nil) {
			var log []souls.Event
			must(t, game.Apply(a, &log))
			followBoosts(boosts, log)
			view := game.View(0)
			for _, soul := range slices.Concat(view.Cards(a.Seat, codex.ZoneAltar), view.Cards(a.Seat, codex.ZoneSouls)) {
				want := printed[soul.Card].Plus(boosts[soul.Place])
				for _, other := range slices.Concat(view.Cards(a.Seat, codex.ZoneSouls), view.Cards(a.Seat, codex.ZoneArmaments)) {
					if other.Card == "c" {
						want = want.Plus(aura)
					} else if other.AttachedTo == soul.Place {
						want = want.Plus(gear)
					}
				}
				if got := (codex.Stats{ATK: soul.Stats["atk"], DEF: soul.Stats["def"], HP: soul.Stats["max-hp"]}); got != want {
					t.Fatalf("%s at %v has %+v, not %+v", soul.Card, soul.Place, got, want)
				}
			}
		}
	})
}

// followBoosts keeps count of the changes that last for a turn.
func followBoosts(boosts map[souls.Place]codex.Stats, log []souls.Event) {
	for _, e := range log {
		switch n := int(e.N); e.Kind {
		case codex.Modified:
			boosts[e.From] = boosts[e.From].Plus(map[string]codex.Stats{"atk": {ATK: n}, "def": {DEF: n}, "max-hp": {HP: n}}[e.Counter])
		case codex.Expired, souls.Moved:
			delete(boosts, e.From)
		}
	}
}

func TestSwappingTheSeatsSwapsTheResult(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		enginetest.SeatsSwap(t, build(t, generated(t)), rng.SeedOf(rapid.Uint64().Draw(t, "seed")))
	})
}
