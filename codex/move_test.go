package codex_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/codex"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/rng"
)

// withSpares returns the standard config, with a Soul that has as many effects as any may, and
// other cards up to some total. None of them is in a deck, and their IDs come first.
func withSpares(total int) codex.Config {
	config := codex.StandardConfig()
	spare := codex.Card{ID: "a-busy", Type: codex.TypeSoul, Attribute: codex.Dark, HP: 1, Leader: true}
	spare.Text = strings.Repeat("Activated: draw 1 card. ", setup.MaxList)
	for ; len(config.Cards) < total; spare.Text = "" {
		config.Cards = append(config.Cards, spare)
		spare.ID = souls.CardID(fmt.Sprint("a-spare-", len(config.Cards)))
	}
	return config
}

func startAt(t *testing.T, config codex.Config, p codex.Position) *codex.Game {
	t.Helper()
	rules, err := codex.New(config)
	must(t, err)
	game, err := rules.Start(p, rng.SeedOf(1), nil)
	must(t, err)
	return game
}

func TestCardsOutsideTheDecksChangeNoNumber(t *testing.T) {
	small, large := codex.Standard().New(rng.SeedOf(1), nil).(*codex.Game), startAt(t, withSpares(500), codex.Position{})
	if small.NumIDs() != large.NumIDs() {
		t.Fatalf("there are %d numbers, and %d with more cards", small.NumIDs(), large.NumIDs())
	}
	for id := range souls.ActionID(small.NumIDs()) {
		want, _ := small.ActionOf(id)
		if got, _ := large.ActionOf(id); got != want {
			t.Fatalf("%d is %q, and %q with more cards", id, want, got)
		}
	}
}

func TestTheLargestSetupNumbersEveryEffect(t *testing.T) {
	config := withSpares(setup.MaxCards)
	config.Options.SoulSlots, config.Options.RealmSlots = make([]int, 10), make([]int, 4)
	row := append(make([]souls.CardID, 9), "a-busy")
	game := startAt(t, config, codex.Position{Seats: []codex.SeatPosition{{Souls: row}}})
	last := codex.Activate(1, "a-busy", codex.SoulSlot(1, 10), setup.MaxList-1)
	id, numbered := game.IDOf(last)
	if !numbered || !slices.Contains(game.LegalIDs(nil), id) {
		t.Fatalf("%q is not among the legal numbers", last)
	}
	must(t, game.Clone(nil).(*codex.Game).ApplyID(id, nil))
}

func TestLeadersAreListedByID(t *testing.T) {
	game := startAt(t, withSpares(100), codex.Position{
		Frame: souls.Frame{Phase: codex.PhaseSetup},
		Seats: []codex.SeatPosition{{Deck: []souls.CardID{"oswin", "a-busy", "maren", "oswin"}}},
	})
	want := []souls.Action{codex.Choose(1, "a-busy"), codex.Choose(1, "maren"), codex.Choose(1, "oswin")}
	if got := game.Legal(nil); !slices.Equal(got, want) {
		t.Errorf("the choices are %q, not %q", got, want)
	}
}
