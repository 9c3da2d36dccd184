package codex_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/codex"
	"github.com/soulrules/souls/rng"
)

// start begins turn 3, with c in seat 1's first soul slot and pawns in seat 2's.
func start(t *testing.T, text string, fn codex.Func, edit func(*codex.Position)) (*codex.Ruleset, *codex.Game) {
	t.Helper()
	config := smallConfig(codex.TypeSoul, text)
	config.Funcs = map[string]codex.Func{"soul-trick2": fn}
	rules, err := codex.New(config)
	must(t, err)
	p := codex.Position{Frame: souls.Frame{Turn: 3}, Seats: []codex.SeatPosition{
		{Souls: []souls.CardID{"c"}, Deck: []souls.CardID{"pawn", "pawn"}},
		{Souls: []souls.CardID{"pawn", "pawn"}},
	}}
	if edit != nil {
		edit(&p)
	}
	game, err := rules.Start(p, rng.SeedOf(1), nil)
	must(t, err)
	return rules, game
}

func play(t *testing.T, game souls.Game, actions ...souls.Action) (log []souls.Event) {
	t.Helper()
	for _, a := range actions {
		must(t, game.Apply(a, &log))
	}
	return log
}

func trick() souls.Action { return codex.Activate(1, "c", codex.SoulSlot(1, 1), 0) }

func hp(game *codex.Game, at souls.Place) int {
	piece, _ := game.Piece(at)
	return piece.HP()
}

func TestAFuncKeepsTheRules(t *testing.T) {
	_, game := start(t, "Activated: call SOUL-trick2 with 3.", func(h codex.Handle) {
		h.Capture(codex.Altar(2))
		h.Return(codex.Altar(1))
		h.Shatter(h.Self())
		h.Heal(h.Self(), 4)
		h.Damage(h.Self(), -4)
		h.Damage(souls.Place{Zone: codex.ZoneSouls, Seat: 9, Slot: 9}, 4)
		for at := range h.Field(h.Opponent()) {
			h.Damage(at, h.N())
		}
	}, func(p *codex.Position) {
		p.Seats[1].State = []codex.StatePosition{{Slot: 2, Bonuses: []codex.BonusPosition{{Unyielding: true}}}}
	})
	play(t, game, trick())
	got := []int{hp(game, codex.Altar(1)), hp(game, codex.SoulSlot(1, 1)), hp(game, codex.Altar(2)), hp(game, codex.SoulSlot(2, 1)), hp(game, codex.SoulSlot(2, 2))}
	if want := []int{10, 5, 10, 0, 3}; !slices.Equal(got, want) || game.View(0).Count(2, codex.ZoneDiscard) != 1 {
		t.Errorf("the HP left is %v, not %v, or the captured Soul is not discarded", got, want)
	}
}

func TestAFuncReadsAndChangesTheTable(t *testing.T) {
	_, game := start(t, "Activated: Target: an enemy Soul. Effect: call soul-trick2.", func(h codex.Handle) {
		target, _ := h.Piece(h.Target())
		h.Draw(2)
		h.Change(h.Self(), codex.Stats{ATK: target.HP(), DEF: h.HandSize(h.Seat()), HP: h.Roll()}, codex.UntilEndOfTurn)
		h.GrantUnyielding(h.Self(), codex.Permanently)
		h.Return(h.Target())
	}, func(p *codex.Position) { p.Dice = []int{4} })
	play(t, game, trick(), codex.Target(1, "pawn", codex.SoulSlot(2, 2)))
	piece, _ := game.Piece(codex.SoulSlot(1, 1))
	if piece.Values() != (codex.Stats{ATK: 3, DEF: 2, HP: 9}) || !piece.Unyielding || game.View(0).Count(2, codex.ZoneHand) != 1 {
		t.Errorf("the Soul is %+v, or its target was not returned", piece)
	}
}

func TestAFuncsCountersAreSavedAndItIsBoundByName(t *testing.T) {
	rules, game := start(t, "Activated: call soul-trick2.", func(h codex.Handle) { h.SetCounter("charge", h.Counter("charge")+2) }, nil)
	position, err := game.MarshalJSON()
	must(t, err)
	match, err := souls.NewMatchAt(rules, position, rng.SeedOf(1))
	must(t, err)
	must(t, match.Apply(match.Step(), trick()))
	var save bytes.Buffer
	must(t, match.Save(&save))

	_, err = souls.Load(bytes.NewReader(save.Bytes()), codex.Standard())
	refused(t, "a save whose function is missing", err, "soul-trick2")
	match, err = souls.Load(&save, rules)
	must(t, err)
	must(t, match.Apply(match.Step(), trick()))
	if got := match.Snapshot(2).View.Counter(1, "charge"); got != 4 {
		t.Errorf("the counter is %d, not 4", got)
	}
}

func TestALongFuncRunsWholeAndAnEndlessOneIsCutOff(t *testing.T) {
	_, game := start(t, "Activated: call soul-trick2.", func(h codex.Handle) {
		for range 5000 {
			h.Change(h.Self(), codex.Stats{ATK: 1}, codex.Permanently)
		}
		for {
			h.Draw(0)
		}
	}, nil)
	log := play(t, game, trick())
	piece, _ := game.Piece(codex.SoulSlot(1, 1))
	if last := log[len(log)-1]; last != (souls.Event{Kind: souls.CutOff, Rule: souls.RuleStepBudget, Seat: 1}) || piece.Values().ATK != 5000 || game.Prompt().Topic != codex.TopicMain {
		t.Errorf("it ends with %v, at %d ATK", last, piece.Values().ATK)
	}
}

func TestNothingFollowsTheEndThatAFuncBrings(t *testing.T) {
	_, game := start(t, "Activated: call soul-trick2.", func(h codex.Handle) {
		h.Damage(codex.Altar(1), 10)
		h.SetCounter("roll", h.Roll())
		h.Draw(1)
	}, nil)
	log := play(t, game, trick())
	if last := log[len(log)-1]; last.Kind != souls.Ended || last.Seat != 2 {
		t.Errorf("the last event is %v", last)
	}
}

func TestLabelsWarn(t *testing.T) {
	_, game := start(t, "Activated: Cost: discard 1 card. Effect: draw 1 card. Activated: Target: an enemy Soul. Effect: capture it.", nil, nil)
	if choice := game.Describe(trick()); !strings.Contains(choice.Warning, "cannot pay") {
		t.Errorf("a Cost that cannot be paid is described as %+v", choice)
	}
	play(t, game, codex.Activate(1, "c", codex.SoulSlot(1, 1), 1))
	leader, pawn := game.Describe(codex.Target(1, "chief", codex.Altar(2))), game.Describe(codex.Target(1, "pawn", codex.SoulSlot(2, 1)))
	if !strings.Contains(leader.Warning, "no effect captures") || pawn != (souls.Choice{Label: "Target enemy pawn (slot 1)"}) {
		t.Errorf("the targets are described as %+v and %+v", leader, pawn)
	}
}

func TestARunOfPicksIsSecretUntilItsLast(t *testing.T) {
	rules := codex.Standard()
	game, err := rules.Restore([]byte(`{"turn": 3, "seats": [
		{"souls": ["", "dusk-reaver"], "hand": ["wither"], "deck": ["crypt-rat", "cinder-imp"]}, {"souls": ["crypt-rat"]}]}`), rng.SeedOf(1), nil)
	must(t, err)
	before := game.View(2)
	log := play(t, game, codex.Cast(1, "wither", codex.SoulSlot(1, 2), 0))
	if diff := cmp.Diff(before, game.View(2)); len(log) > 0 || diff != "" {
		t.Errorf("before the target is picked, seat 2 hears %v and sees:\n%s", log, diff)
	}
	if p := game.Prompt(); p.Topic != codex.TopicTarget || p.Source.Card != "wither" || p.Picks.All()[0].Card != "dusk-reaver" {
		t.Errorf("the prompt is %+v", p)
	}
	game.Resample(2, rng.New(rng.SeedOf(1)))
	if game.Prompt().Topic != codex.TopicMain {
		t.Errorf("resampled for seat 2, the prompt is %+v", game.Prompt())
	}
}

func TestAFuncThatLoopsUntilItWorksIsStopped(t *testing.T) {
	_, game := start(t, "Activated: call soul-trick2.", func(h codex.Handle) {
		for h.HandSize(h.Seat()) < 5 {
			h.Draw(1)
		}
	}, nil)
	play(t, game, trick())
	if result, _ := game.Result(); result.Winner != 2 {
		t.Errorf("the result is %+v, though seat 1 drew from an empty deck", result)
	}
}
