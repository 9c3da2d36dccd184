package battleofsouls_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/soulrules/souls"
	bos "github.com/soulrules/souls/battleofsouls"
	"github.com/soulrules/souls/rng"
)

func start(t *testing.T, config bos.Config, position string) *bos.Game {
	t.Helper()
	rules, err := bos.New(config)
	must(t, err)
	game, err := rules.Restore(quoted(position), rng.SeedOf(1), nil)
	must(t, err)
	return game.(*bos.Game)
}

func play(t *testing.T, game *bos.Game, actions ...souls.Action) {
	t.Helper()
	for _, a := range actions {
		if err := game.Apply(a, nil); err != nil {
			t.Fatalf("%v: %v", a, err)
		}
	}
}

func TestConstructorsMakeLegalActions(t *testing.T) {
	game := start(t, bos.StandardConfig(), `{'turn':3,'seats':[
		{'hand':['katana','katana','miyamoto-musashi','ashigaru'],'deck':['hatamoto'],
		 'fighters':[{'card':'daimyo','kills':7},'praetorian','ronin','yumi-archer'],'battlefield':'open-steppe'},
		{'fighters':['ronin','ronin']}]}`)
	ours, theirs := bos.FighterAt(1, 1), bos.FighterAt(2, 1)
	play(t, game,
		bos.Deploy(1, "miyamoto-musashi"), bos.Tribute(1, "ronin", 3), bos.PickTarget(1, bos.FighterAt(2, 2)),
		bos.Play(1, "katana", ours),
		bos.Activate(1, "open-steppe", souls.Place{Zone: bos.ZoneBattlefield, Seat: 1, Slot: 1}, 1, souls.Place{}),
		bos.Discard(1, "ashigaru"), bos.Pick(1, "ashigaru", bos.ZoneDiscard), bos.Pick(1, "hatamoto", bos.ZoneDeck),
		bos.Set(1, "katana"), bos.Flip(1, "katana", 2, ours),
		bos.Battle(1), bos.Attack(1, "miyamoto-musashi", 1, theirs), bos.EndBattle(1),
	)
	// 3800 + 2×500 ATK against 1600, and 1000 more for the kill, less the 400 paid.
	if got := game.SP(1); got != 8000+3200+1000-400 || game.Phase() != bos.PhaseMain2 {
		t.Errorf("seat 1 has %d SP in phase %s", got, game.Phase())
	}
	play(t, game, bos.EndTurn(1))
	play(t, start(t, bos.StandardConfig(), `{'phase':'mulligan','seats':[{'deck':['ronin','ronin','ronin','ronin','ronin']}]}`), bos.Mulligan(1), bos.Pass(2))
}

func TestPickingTributesShowsOthersNothing(t *testing.T) {
	game := start(t, bos.StandardConfig(), `{'seats':[{'hand':['miyamoto-musashi'],'deck':['katana'],
		'fighters':[{'card':'daimyo','kills':7},'hatamoto','ronin','ronin']}]}`)
	before, log := game.View(2), []souls.Event(nil)
	must(t, game.Apply(bos.Deploy(1, "miyamoto-musashi"), &log))
	if diff := cmp.Diff(before, game.View(2)); diff != "" || len(log) > 0 {
		t.Errorf("the events are %v, and seat 2's view changed by:\n%s", log, diff)
	}
	if p := game.Prompt(); p.Topic != bos.TopicTribute || p.Source.Card != "miyamoto-musashi" || len(p.Picks.All()) != 2 || p.Remaining != 1 {
		t.Errorf("the prompt is %+v", p)
	}
	saved, err := json.Marshal(game)
	must(t, err)
	if got := start(t, bos.StandardConfig(), string(saved)).Prompt(); got != game.Prompt() {
		t.Errorf("restored, the prompt is %+v", got)
	}
	game.Resample(2, rng.New(rng.SeedOf(1)))
	if game.Prompt().Topic != bos.TopicMain {
		t.Errorf("for seat 2 the game is at %+v", game.Prompt())
	}
}

func TestLosingMovesCarryAWarning(t *testing.T) {
	game := start(t, bos.StandardConfig(), `{'turn':3,'seats':[{'sp':200,'hand':['trial-by-steel'],'fighters':['ashigaru']},{'fighters':['ronin','outrider']}]}`)
	warns := func(a souls.Action, want string) {
		t.Helper()
		if got := game.Describe(a).Warning; !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("%v warns %q, want %q", a, got, want)
		}
	}
	warns(bos.Play(1, "trial-by-steel", bos.FighterAt(1, 1)), "last SP")
	play(t, game, bos.Battle(1))
	warns(bos.Attack(1, "ashigaru", 1, bos.FighterAt(2, 1)), "200 damage")
	warns(bos.Attack(1, "ashigaru", 1, bos.FighterAt(2, 2)), "")
}

func TestEachStarterDeckHasEveryKindOfCard(t *testing.T) {
	config := bos.StandardConfig()
	for _, deck := range config.Decks {
		var kinds []string
		for _, c := range config.Cards {
			if kind := string(c.Type) + string(c.Rank); deck.Cards[c.ID] > 0 && c.Continuous {
				kinds = append(kinds, "continuous")
			} else if deck.Cards[c.ID] > 0 {
				kinds = append(kinds, kind)
			}
		}
		// Four ranks, Equipment of both kinds, Tactics and a Battlefield.
		slices.Sort(kinds)
		if len(slices.Compact(kinds)) != 8 {
			t.Errorf("%s has only %v", deck.Name, kinds)
		}
	}
}
