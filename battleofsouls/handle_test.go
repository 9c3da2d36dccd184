package battleofsouls_test

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/soulrules/souls"
	bos "github.com/soulrules/souls/battleofsouls"
	"github.com/soulrules/souls/rng"
)

// withSage adds a fighter whose one ability calls fn.
func withSage(fn bos.Func) bos.Config {
	config := bos.StandardConfig()
	config.Funcs = map[string]bos.Func{"wisdom": fn}
	config.Cards = append(config.Cards, bos.Card{
		ID: "sage", Type: bos.TypeFighter, Rank: bos.RankWarrior,
		Abilities: []bos.Ability{{Limit: 2, Effects: []bos.Effect{{Do: bos.DoFunc, Func: "wisdom", Text: "be wise", N: 7}}}},
	})
	return config
}

const sagePosition = `{'dice':[4],'seats':[{'fighters':['sage'],'deck':['ronin']},
	{'fighters':['ronin','ronin',{'card':'ronin','resting':true},'mangudai'],'battlefield':'sekigahara','deck':['keshig']}]}`

func consult() souls.Action { return bos.Activate(1, "sage", bos.FighterAt(1, 1), 1, souls.Place{}) }

func TestAFuncActsByTheRules(t *testing.T) {
	game := start(t, withSage(func(h bos.Handle) {
		foes := h.Fighters(h.Opponents()[0])
		h.Damage(2, h.Roll()*h.N()+h.SP(2)/1000)
		h.Draw(h.Seat(), 1)
		h.Boost(h.Place(bos.ToSelf), 300, 200)
		h.AddKills(h.Place(bos.ToSelf), 2)
		h.Rest(h.Place(bos.ToSelf))
		h.Return(foes[0].Place)
		h.Remove(foes[1].Place)
		h.Ready(foes[2].Place)
		h.Destroy(foes[3].Place)
	}), sagePosition)
	play(t, game, consult())
	want := []bos.Fighter{
		{Place: bos.FighterAt(1, 1), Card: "sage", Rank: bos.RankWarrior, ATK: 300, DEF: 200, Kills: 2, Resting: true},
		{Place: bos.FighterAt(2, 3), Card: "ronin", Rank: bos.RankWarrior, Sect: "Samurai", ATK: 1800, DEF: 1100},
	}
	if diff := cmp.Diff(want, slices.Concat(game.Fighters(1), game.Fighters(2))); diff != "" {
		t.Error(diff)
	}
	v := game.View(0)
	if game.SP(1) != 8036 || game.SP(2) != 7964 || v.Count(1, bos.ZoneHand) != 1 || v.Count(2, bos.ZoneHand) != 1 || v.Count(2, bos.ZoneRemoved) != 1 {
		t.Errorf("the position is %+v", game.Position())
	}
	if p := game.Prompt(); p.Seat != 2 || p.Source.Card != "mangudai" {
		t.Errorf("the destroyed fighter's trigger did not go off: %+v", p)
	}
}

func TestAFuncCannotBreakTheGame(t *testing.T) {
	game := start(t, withSage(func(h bos.Handle) {
		for _, p := range []souls.Place{{}, {Seat: 2}, {Seat: 99}, bos.FighterAt(2, 5), bos.FighterAt(2, 99), {Zone: bos.ZoneDeck, Seat: 2, Slot: 1}, h.Place("nowhere"), h.Place(bos.ToAll)} {
			h.Destroy(p)
			h.Boost(p, 1, 1)
		}
		h.Rest(souls.Place{Zone: bos.ZoneBattlefield, Seat: 2, Slot: 1})
		h.Damage(2, math.MinInt)
		h.Damage(0, 100)
		h.Damage(200, 100)
		h.Draw(1, -1)
		h.SetCounter(bos.CounterKills, 9)
		h.Fighters(200)
	}), sagePosition)
	before := game.JudgeView()
	play(t, game, consult())
	if diff := cmp.Diff(before, game.JudgeView()); diff != "" {
		t.Error(diff)
	}
}

func TestALongFuncRunsWholeAndAnEndlessOneIsCutOff(t *testing.T) {
	game := start(t, withSage(func(h bos.Handle) {
		for range 5000 {
			h.Damage(2, 1)
		}
		for {
			h.Damage(2, 0)
		}
	}), sagePosition)
	var log []souls.Event
	if err := game.Apply(consult(), &log); err != nil {
		t.Fatal(err)
	}
	if game.SP(2) != 8000-5000 || !slices.Contains(log, souls.Event{Kind: souls.CutOff, Rule: souls.RuleStepBudget, Seat: 1}) {
		t.Errorf("seat 2 has %d SP, and the last event is %v", game.SP(2), log[len(log)-1])
	}
}

func TestASaveKeepsCountersAndNeedsItsFuncs(t *testing.T) {
	rules, err := bos.New(withSage(func(h bos.Handle) {
		h.SetCounter("years", h.Counter("years")+1)
		h.Damage(2, 100*h.Counter("years"))
	}))
	must(t, err)
	match, err := souls.NewMatchAt(rules, quoted(sagePosition), rng.SeedOf(1))
	must(t, err)
	must(t, match.Apply(match.Step(), consult()))
	var saved bytes.Buffer
	must(t, match.Save(&saved))

	if _, err := souls.Load(bytes.NewReader(saved.Bytes()), bos.Standard()); err == nil || !strings.Contains(err.Error(), "wisdom") {
		t.Errorf("loading without the function gives %v", err)
	}
	loaded, err := souls.Load(&saved, rules)
	must(t, err)
	must(t, loaded.Apply(loaded.Step(), consult()))
	if got := loaded.Snapshot(0).View.Counter(2, bos.CounterSP); got != 7700 {
		t.Errorf("seat 2 has %d SP, want 7700", got)
	}
}
