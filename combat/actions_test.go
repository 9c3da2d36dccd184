package combat_test

import (
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat"
	"github.com/soulrules/souls/rng"
)

// rebuilt makes an action again with its verb's constructor.
func rebuilt(a souls.Action) souls.Action {
	play := combat.Play(a.Seat, a.Card)
	if a.To.Slot != 0 {
		play = combat.PlayCharacter(a.Seat, a.Card, a.To.Slot)
	}
	for _, made := range []souls.Action{
		play, combat.Pass(a.Seat), combat.Discard(a.Seat, a.Card), combat.Clock(a.Seat, a.Card),
		combat.Activate(a.Seat, a.Card, a.From.Slot, a.N), combat.Swap(a.Seat, a.Card, a.From.Slot, a.To.Slot), combat.EndMain(a.Seat),
		combat.Frontal(a.Seat, a.Card, a.From.Slot), combat.Side(a.Seat, a.Card, a.From.Slot), combat.Direct(a.Seat, a.Card, a.From.Slot),
		combat.EndAttacks(a.Seat), combat.Backup(a.Seat, a.Card, a.N), combat.ResolveIcon(a.Seat, a.Card, a.N),
		combat.LevelUp(a.Seat, a.Card), combat.Refresh(a.Seat), combat.Resolve(a.Card, a.From, a.N), combat.Accept(a.Seat),
		combat.Encore(a.Seat, a.Card, a.N), combat.Pick(a.Seat, a.Card, a.From, a.To), combat.Retire(a.Seat, a.Card, a.From.Slot),
	} {
		if made.Verb == a.Verb {
			return made
		}
	}
	return souls.Action{}
}

func TestConstructorsMakeTheListedActions(t *testing.T) {
	rules := rulesWith(t, nil, combat.Card{ID: "cue", Type: combat.TypeClimax, Icons: []combat.Icon{combat.IconDraw, combat.IconPool}})
	games := []souls.Game{
		restore(t, rules, `{"seats": [{"deck": [], "waiting-room": ["blank"], "clock": ["one", "one", "one", "one", "one", "one", "one"]}]}`),
		restore(t, rules, `{"phase": "attack", "attack": {"style": "direct", "slot": 1}, "seats": [{"stage": ["blank"], "deck": ["cue", "blank"]}]}`),
	}
	for seed := range uint64(20) {
		games = append(games, rules.New(rng.SeedOf(seed), nil))
	}
	seen, src := map[souls.Verb]bool{}, rng.New(rng.SeedOf(1))
	for _, game := range games {
		for legal := game.Legal(nil); len(legal) > 0; legal = game.Legal(legal[:0]) {
			for _, a := range legal {
				seen[a.Verb] = true
				if rebuilt(a) != a {
					t.Fatalf("%q is listed, and its constructor makes %q", a, rebuilt(a))
				}
			}
			apply(t, game, legal[rng.Below(src, len(legal))])
		}
	}
	if len(seen) != 20 {
		t.Errorf("only these verbs came up: %v", seen)
	}
}
