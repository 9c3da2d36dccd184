package souls_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/battleofsouls"
	"github.com/soulrules/souls/bot"
	"github.com/soulrules/souls/codex"
	"github.com/soulrules/souls/combat"
	"github.com/soulrules/souls/conformance"
	"github.com/soulrules/souls/protocol"
	"github.com/soulrules/souls/rng"
	"github.com/soulrules/souls/soulreaper"
)

var errCardBug = errors.New("a bug")

// A buggyGame is a ruleset in which some cards call a Go function that panics.
type buggyGame struct {
	souls.Ruleset
	cards map[souls.CardID]bool
}

// buggyGames gives every other suitable starter card such a function.
func buggyGames(t *testing.T) []buggyGame {
	t.Helper()
	var games []buggyGame
	cards := map[souls.CardID]bool{}
	chosen := func(i int, id souls.CardID, suitable bool) bool {
		cards[id] = suitable && i%2 == 0
		return cards[id]
	}
	add := func(rules souls.Ruleset, err error) {
		if err != nil {
			t.Fatal(err)
		}
		games, cards = append(games, buggyGame{rules, cards}), map[souls.CardID]bool{}
	}

	sr := soulreaper.StandardConfig()
	sr.Funcs = map[string]soulreaper.Func{"bug": func(soulreaper.Handle) { panic(errCardBug) }}
	for i, card := range sr.Cards {
		if chosen(i, card.ID, card.Type == soulreaper.TypeAbility) {
			sr.Cards[i].Effects = append(sr.Cards[i].Effects, soulreaper.Effect{Do: soulreaper.DoFunc, Func: "bug", Text: "Fail."})
		}
	}
	add(soulreaper.New(sr))

	bos := battleofsouls.StandardConfig()
	bos.Funcs = map[string]battleofsouls.Func{"bug": func(battleofsouls.Handle) { panic(errCardBug) }}
	for i, card := range bos.Cards {
		if chosen(i, card.ID, card.Type == battleofsouls.TypeFighter) {
			bos.Cards[i].Abilities = []battleofsouls.Ability{{Limit: 1, Effects: []battleofsouls.Effect{{Do: battleofsouls.DoFunc, Func: "bug", Text: "fail"}}}}
		}
	}
	add(battleofsouls.New(bos))

	cx := codex.StandardConfig()
	cx.Funcs = map[string]codex.Func{"bug": func(codex.Handle) { panic(errCardBug) }}
	for i, card := range cx.Cards {
		if chosen(i, card.ID, card.Type == codex.TypeSoul) {
			cx.Cards[i].Text = "Activated: Target: an enemy Soul. Effect: call bug"
		}
	}
	add(codex.New(cx))

	cb := combat.StandardConfig()
	cb.Funcs = map[string]combat.Func{"bug": func(combat.Handle) { panic(errCardBug) }}
	for i, card := range cb.Cards {
		if chosen(i, card.ID, card.Type == combat.TypeCharacter && card.Text == "" && !card.Counter) {
			cb.Cards[i].Abilities = []combat.Ability{{Kind: combat.KindActivated, Effects: []combat.Effect{{Do: combat.DoFunc, Func: "bug", Text: "fail"}}}}
		}
	}
	add(combat.New(cb))
	return games
}

func (g buggyGame) wantBug(t *testing.T, err error, seed string) {
	t.Helper()
	bug, ok := errors.AsType[*souls.FuncError](err)
	if !ok || !g.cards[bug.Card] || !errors.Is(err, errCardBug) || !strings.Contains(bug.Stack, "faults_test.go") ||
		!strings.Contains(err.Error(), fmt.Sprintf("card %q", bug.Card)) || !strings.Contains(err.Error(), "seed "+seed) {
		t.Errorf("%s: got %v", g.Name(), err)
	}
}

func TestACardThatPanicsFailsABatch(t *testing.T) {
	for _, g := range buggyGames(t) {
		report, err := bot.Batch{Rules: g.Ruleset, FirstSeed: 70, Games: 50}.Run(t.Context())
		g.wantBug(t, err, fmt.Sprint(70+report.Games, ":"))
	}
}

func TestACardThatPanicsFailsABotsMove(t *testing.T) {
	for _, g := range buggyGames(t) {
		for _, player := range []bot.Player{bot.Random{}, bot.Search{Iterations: 4000, Workers: 2}} {
			seed := rng.SeedOf(4)
			match, src := souls.NewMatch(g.Ruleset, seed), rng.New(seed)
			var err error
			var step int
			for err == nil {
				step = match.Step()
				err = bot.Move(t.Context(), match, match.Snapshot(0).Prompt.Seat, player, src)
			}
			g.wantBug(t, err, seed.String())
			if match.Step() != step {
				t.Errorf("%s: the match moved on", g.Name())
			}
		}
	}
}

func TestACardThatPanicsIsAnErrorOverTheProtocol(t *testing.T) {
	for _, g := range buggyGames(t) {
		seed := rng.SeedOf(3)
		table, err := protocol.NewServer(protocol.Limits{}, g.Ruleset).Start(protocol.StartParams{Ruleset: g.Name(), Seed: &seed})
		if err != nil {
			t.Fatal(err)
		}
		match := table.Match()
		ask := func(conn *protocol.Conn, method, params string) string {
			return string(conn.Handle(t.Context(), fmt.Appendf(nil, `{"jsonrpc":"2.0","id":1,"method":%q,"params":{"step":%d,%s}}`, method, match.Step(), params)))
		}
		var reply string
		for !strings.Contains(reply, `"error"`) {
			reply = ask(table.Judge(), "bot", fmt.Sprintf(`"level":"random","seed":"%v"`, rng.SeedOf(uint64(match.Step()))))
		}
		if !strings.Contains(reply, "the Go function of card") || !strings.Contains(reply, "match's seed "+seed.String()) {
			t.Errorf("%s: a judge is told %s", g.Name(), reply)
		}

		// One of the seat's own actions sets the function off, and it learns no secret by that.
		now := match.Snapshot(match.Snapshot(0).Prompt.Seat)
		seat, _ := table.Seat(now.Prompt.Seat)
		game, _ := match.Sample(now.Prompt.Seat, rng.New(seed))
		src := rng.New(rng.SeedOf(uint64(match.Step())))
		match.Sample(now.Prompt.Seat, src)
		action, _ := bot.Random{}.Choose(t.Context(), game, src)
		encoded, _ := json.Marshal(action)
		if reply = ask(seat, "apply", `"action":`+string(encoded)); !strings.Contains(reply, `"internal error: a card's Go function panicked"`) {
			t.Errorf("%s: a player is told %s", g.Name(), reply)
		}
	}
}

func TestANilArgumentIsNamed(t *testing.T) {
	ctx, rules, src := t.Context(), soulreaper.Standard(), rng.New(rng.SeedOf(1))
	match, game := souls.NewMatch(rules, rng.SeedOf(1)), rules.New(rng.SeedOf(1), nil)
	server := protocol.NewServer(protocol.Limits{}, nil, rules)
	want := func(what string, err error) {
		t.Helper()
		if err == nil || !strings.Contains(err.Error(), what) || strings.Contains(err.Error(), "panic") {
			t.Errorf("got %v, want a word about the %s", err, what)
		}
	}
	for _, none := range []souls.Ruleset{nil, (*combat.Ruleset)(nil)} {
		want("ruleset", errOf(souls.WithCards(none, souls.Setup{})))
		want("ruleset", errOf(bot.Batch{Rules: none, Games: 1}.Run(ctx)))
		want("ruleset", conformance.Check(none))
		want("ruleset", conformance.Scenario{}.Run(ctx, none))
		want("ruleset", conformance.NewEngine(none).Load(ctx, conformance.Start{}))
		if souls.Narrow(none, nil) != none {
			t.Error("narrowing made something of nothing")
		}
	}
	want("match", bot.Move(ctx, nil, 1, bot.Random{}, src))
	want("player", bot.Move(ctx, match, 1, nil, src))
	want("source", bot.Move(ctx, match, 1, bot.Random{}, nil))
	want("game", errOf(bot.Random{}.Choose(ctx, nil, src)))
	want("source", errOf(bot.Search{}.Choose(ctx, game, nil)))
	want("reader", errOf(bot.ReadReport("mine", nil)))
	want("engine", conformance.Scenario{}.RunOn(ctx, nil, rules))
	want("option", conformance.Check(rules, nil))
	want("match", errOf(conformance.Export(nil, 0, 0)))
	want("match", errOf(server.Add(nil)))
	want("reader", server.Judge().Serve(ctx, nil, io.Discard))
	want("unknown ruleset", errOf(server.Start(protocol.StartParams{Ruleset: "codex"})))
}

func errOf[T any](_ T, err error) error { return err }

func TestAFileForAnotherGameIsRefusedAsThat(t *testing.T) {
	all := []souls.Ruleset{soulreaper.Standard(), battleofsouls.Standard(), codex.Standard(), combat.Standard()}
	for i, rules := range all {
		other := all[(i+1)%len(all)]
		want := fmt.Sprintf("is for %q, not %s", other.Name(), rules.Name())
		position := fmt.Appendf(nil, `{"unheard-of": 1, "ruleset": %q}`, other.Name())
		for _, err := range []error{errOf(rules.With(souls.Setup{Cards: other.Setup().Cards})), errOf(rules.Restore(position, rng.SeedOf(1), nil))} {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want: %s", err, want)
			}
		}
	}
}
