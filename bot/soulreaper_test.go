package bot_test

import (
	"slices"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/bot"
	"github.com/soulrules/souls/rng"
	"github.com/soulrules/souls/soulreaper"
)

func TestSearchNeverPaysItsLastSoul(t *testing.T) {
	chances := 0
	for seed := range uint64(60) {
		walk(t, soulreaper.Standard(), seed, func(game souls.Game) {
			paysAll := func(a souls.Action) bool {
				result, lost := outcome(t, game, a)
				return lost && result.Rule == soulreaper.RuleLastSoul
			}
			if !slices.ContainsFunc(game.Legal(nil), paysAll) {
				return
			}
			chances++
			for _, iterations := range []int{1, 100} {
				if got := choose(t, bot.Search{Iterations: iterations}, game, seed); paysAll(got) {
					t.Errorf("chose %v at %s", got, position(t, game))
				}
			}
		})
	}
	if chances == 0 {
		t.Error("no seat was ever offered its last Soul")
	}
}

// Little is at stake on turn 1, so that is where a search is likeliest to waste Souls.
// The handicap for that is no ban, so it may still do so at times.
func TestMediumSeldomOpensByAttackingAReaperThatItCannotHurt(t *testing.T) {
	medium, err := bot.Medium.Player()
	if err != nil {
		t.Fatal(err)
	}
	attack := souls.Action{Seat: 1, Verb: soulreaper.VerbFight, To: souls.Place{Seat: 2}}
	sheltered, attacked := map[uint64]bool{}, 0
	for seed := range uint64(40) {
		game := soulreaper.Showcase().New(rng.SeedOf(seed), nil)
		for step := seed << 32; game.View(0).Turn == 1 && game.Prompt().Seat != 0; step++ {
			action := choose(t, medium, game, step)
			if game.Check(attack) == nil && !canHurt(t, game, attack) {
				sheltered[seed] = true
				if action == attack {
					attacked++
				}
			}
			if err := game.Apply(action, nil); err != nil {
				t.Fatal(err)
			}
		}
	}
	if 10*attacked >= len(sheltered) {
		t.Errorf("it attacked in %d of the %d games where it could not hurt, want under a tenth", attacked, len(sheltered))
	}
}

// canHurt reports whether any of some random fights that begin with an attack does the defender damage.
func canHurt(t *testing.T, game souls.Game, attack souls.Action) bool {
	src := rng.New(rng.SeedOf(1))
	for range 50 {
		fight := game.Clone(nil)
		fight.Resample(attack.Seat, src)
		var events []souls.Event
		for action := attack; ; {
			if err := fight.Apply(action, &events); err != nil {
				t.Fatal(err)
			}
			legal := fight.Legal(nil)
			if len(legal) == 0 || slices.ContainsFunc(events, func(e souls.Event) bool { return e.Kind == soulreaper.FightEnded }) {
				break
			}
			action = legal[rng.Below(src, len(legal))]
		}
		if slices.ContainsFunc(events, func(e souls.Event) bool {
			return e.Kind == souls.Changed && e.Seat == attack.To.Seat && e.Counter == soulreaper.CounterSouls && e.N < 0
		}) {
			return true
		}
	}
	return false
}
