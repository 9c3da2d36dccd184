package codex_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/codex"
	"github.com/soulrules/souls/internal/enginetest"
)

func TestWords(t *testing.T) { enginetest.Words(t, codex.Showcase(), "ATK", "DEF", "HP") }

func TestATargetPromptSaysThatItsPickIsTheCaster(t *testing.T) {
	game := restored(t, `{"turn": 3, "seats": [
		{"souls": ["", "lantern-knight"], "hand": ["ray-of-judgment"]},
		{"souls": ["chapel-guard"]}]}`)
	must(t, game.Apply(codex.Cast(1, "ray-of-judgment", codex.SoulSlot(1, 2), 0), nil))
	if p := game.Prompt(); len(p.Picks.All()) != 1 || !strings.Contains(p.Text, "caster") {
		t.Errorf("with the picks %v, the prompt is %q", p.Picks.All(), p.Text)
	}
}

func TestACardOutOfPlayCitesARuleOfTheGame(t *testing.T) {
	game := restored(t, `{"turn": 3, "seats": [
		{"deck": ["wither"], "discard": ["wither"], "hand": ["crypt-rat"]},
		{"hand": ["wither"], "discard": ["wither"]}]}`)
	for at, want := range map[souls.Place]souls.RuleID{
		{Zone: codex.ZoneDeck, Seat: 1}:             codex.RuleTurn,
		{Zone: codex.ZoneDiscard, Seat: 1, Slot: 1}: codex.RuleTurn,
		{Zone: codex.ZoneHand, Seat: 2, Slot: 1}:    codex.RuleUse,
		{Zone: codex.ZoneDiscard, Seat: 2, Slot: 1}: codex.RuleUse,
	} {
		if got, ok := errors.AsType[*souls.RuleError](game.Why(1, at)); !ok || got.Rule != want {
			t.Errorf("%v: got %v, want rule %s", at, got, want)
		}
	}
}
