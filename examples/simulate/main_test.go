package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/soulrules/souls/bot"
	"github.com/soulrules/souls/examples/internal/games"
)

func output(t *testing.T, args ...string) (stdout, stderr string) {
	t.Helper()
	var out, log strings.Builder
	if err := run(t.Context(), args, &out, &log); err != nil {
		t.Fatalf("%v: %v", args, err)
	}
	return out.String(), log.String()
}

func reportOf(t *testing.T, args ...string) *bot.Report {
	t.Helper()
	out, _ := output(t, append(args, "-json")...)
	report, err := bot.ReadReport("output", strings.NewReader(out))
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func write(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// wantLines checks that each pattern matches within a line, where a space stands for any run of them.
func wantLines(t *testing.T, text string, patterns ...string) {
	t.Helper()
	for _, pattern := range patterns {
		if !regexp.MustCompile("(?m)" + strings.ReplaceAll(pattern, " ", " +")).MatchString(text) {
			t.Errorf("no line matches %q in:\n%s", pattern, text)
		}
	}
}

func TestEveryGameIsReported(t *testing.T) {
	showcases, err := (&games.Flags{Game: "codex", Showcase: true}).Offer()
	if err != nil {
		t.Fatal(err)
	}
	for _, rules := range showcases {
		out, log := output(t, "-game", rules.Name(), "-games", "12", "-seed", "5", "-bots", "Search:2, random", "-alternate", "-progress")
		wantLines(t, out, "^"+rules.Name()+": 12 games, seeds 5-16$", "^Bots: search:2, random, seats alternating$", "^seat 2 12 ", "^search:2 12 ", "^Ended by")
		for _, deck := range rules.Info().Seating {
			wantLines(t, out, "^"+regexp.QuoteMeta(deck)+` \d+ \d+ `)
		}
		wantLines(t, log, `\[█{30}\] 12/12`, "games a second, .* decisions a game")
	}
}

func TestTables(t *testing.T) {
	lineup := func(first, second string, wins ...int64) bot.Lineup {
		return bot.Lineup{Decks: []string{first, second}, Games: wins[0] + wins[1], Wins: wins}
	}
	report := &bot.Report{
		Seeds: []bot.Range{{First: 1, Last: 199}, {First: 300, Last: 300}}, Games: 200, Decisions: 5000, Unfinished: 1,
		Turns:   []int64{3: 100, 4: 50, 26: 50},
		Opener:  bot.Tally{Name: "first to play", Games: 200, Wins: 180},
		Seats:   make([]bot.Tally, 2),
		Decks:   []bot.Tally{{Name: "100%d"}, {Name: "B"}, {Name: "C"}},
		Lineups: []bot.Lineup{lineup("100%d", "B", 60, 40), lineup("B", "100%d", 90, 10)},
		Cards: []bot.CardUse{
			{Name: "Imp", Held: 400, Used: 200, Wins: 180, Fielded: 7, Chosen: 8, Effects: 9}, {Name: "Dud", Held: 400}, {Name: "Spare"},
		},
		Rules: []bot.RuleUse{{ID: "win", Games: 199, Ended: 199}, {ID: "rare"}},
	}
	var out strings.Builder
	if err := writeTables(&out, report); err != nil {
		t.Fatal(err)
	}
	wantLines(t, out.String(),
		"200 games, seeds 1-199, 300$",
		"^first to play 200 180 90.0% 85.1-93.4%$",
		`edge of \+40.0 points \(\+35.1 to \+43.4\) over a fair 50.0%`,
		"^100%d against B 200 70 35.0% ", "^B against C 0 0 - -$",
		"^3-4 150 75.0% █{30}$", "^5-6 0 0.0%$", "^25-26 50 25.0% █{10}$", "9.0 turns and 25.0 decisions",
		"^win 199 99.5%$", "^unfinished .* 1 0.5%$",
		"^Imp 400 50.0% 7 8 9 90.0% 85.1-93.4%$", "^Dud 400 0.0% 0 0 0 - -$",
		"never used:\n Dud$", "in no deck that played:\n Spare$", "no event cited.*\n rare$")
}

func TestMergedPartsAreTheWhole(t *testing.T) {
	late, _ := output(t, "-games", "13", "-seed", "8", "-json", "-workers", "3")
	early, _ := output(t, "-games", "7", "-json")
	files := []string{"-merge", write(t, "late.json", late), write(t, "early.json", "\uFEFF"+early)}
	for _, format := range []string{"-json", "-json=false"} {
		want, _ := output(t, "-games", "20", "-workers", "1", format)
		if got, _ := output(t, append(files, format)...); got != want {
			t.Errorf("merged:\n%s\nwhole:\n%s", got, want)
		}
	}
}

func TestWhichDecksMeet(t *testing.T) {
	starters := games.All()[0].Info().Decks
	var list strings.Builder
	for id, copies := range starters[0].Cards {
		list.WriteString(strings.Repeat(string(id)+"\n", copies))
	}
	mine, first, n := write(t, "mine.txt", list.String()), starters[0].Name, len(starters)
	for _, test := range []struct {
		args           []string
		decks, lineups int
	}{
		{[]string{"-game", "codex"}, 3, 6},
		{[]string{"-deck", mine}, n + 1, (n + 1) * n},
		{[]string{"-deck", mine, "-deck", first}, 2, 2},
		{[]string{"-deck", mine, "-deck", first, "-deck", starters[1].Name, "-seats", "4"}, 3, 6},
		{[]string{"-deck", mine, "-deck", first, "-fixed-decks"}, 2, 1},
		{[]string{"-deck", mine, "-fixed-decks"}, 1, 1},
	} {
		if r := reportOf(t, append(test.args, "-games", "1")...); len(r.Decks) != test.decks || len(r.Lineups) != test.lineups {
			t.Errorf("%v: decks %v in %d lineups, want %d in %d", test.args, r.Decks, len(r.Lineups), test.decks, test.lineups)
		}
	}
}

// An interrupter cancels a batch once its progress bar shows a finished game.
type interrupter struct{ cancel context.CancelFunc }

func (i interrupter) Write(p []byte) (int, error) {
	if !strings.Contains(string(p), "] 0/") {
		i.cancel()
	}
	return len(p), nil
}

func TestAnInterruptPrintsWhatIsDone(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var out strings.Builder
	err := run(ctx, []string{"-games", "1000000000000", "-progress"}, &out, interrupter{cancel})
	if !errors.Is(err, errInterrupted) {
		t.Fatal(err)
	}
	wantLines(t, err.Error(), `after \d+ of 1000000000000 games: the report covers seeds? 1`)
	wantLines(t, out.String(), `\d+ games?, seeds? 1`, "^Ended by")

	out.Reset()
	if err := run(ctx, nil, &out, io.Discard); !errors.Is(err, errInterrupted) {
		t.Fatal(err)
	}
	wantLines(t, out.String(), "0 games, no seeds$")
}

func TestHelp(t *testing.T) {
	out, _ := output(t, "-help")
	wantLines(t, out, "^Usage: simulate", "-bots list", "-cards file")
}

func TestBadInputPrintsNoReport(t *testing.T) {
	part, _ := output(t, "-games", "2", "-json")
	other, _ := output(t, "-games", "2", "-seed", "3", "-seats", "3", "-json")
	a, b := write(t, "a.json", part), write(t, "b.json", other)
	for want, args := range map[string][]string{
		`no game "chess"`:                {"-game", "chess"},
		"at least 1 game":                {"-games", "0"},
		"seeds must be":                  {"-seed", "-1"},
		`unknown bot "clever"`:           {"-bots", "clever"},
		"no use for a model":             {"-bots", "random+model.json"},
		"gone.json":                      {"-bots", "medium+gone.json"},
		`"0" is no budget`:               {"-bots", "search:0"},
		`"-1s" is no budget`:             {"-bots", "search:-1s"},
		"3 bots for 2 seats":             {"-bots", "easy,search:5ms,search"},
		"-workers must be":               {"-workers", "-2"},
		`unknown deck "Nope"`:            {"-deck", "Nope"},
		"3 decks for 2 seats":            {"-fixed-decks", "-deck", "a", "-deck", "b", "-deck", "c"},
		`unexpected argument "500"`:      {"500"},
		"needs the files":                {"-merge"},
		"takes no -games":                {"-merge", a, "-games", "5"},
		"missing.json":                   {"-merge", a, "missing.json"},
		"cut.json: line":                 {"-merge", write(t, "cut.json", part[:len(part)/2])},
		"a.json: seeds 1-2 would be":     {"-merge", a, a},
		"b.json: the reports differ in ": {"-merge", a, b},
	} {
		var out strings.Builder
		if err := run(t.Context(), args, &out, io.Discard); err == nil || !strings.Contains(err.Error(), want) || out.Len() > 0 {
			t.Errorf("%v: got %v and %d bytes, want an error with %q", args, err, out.Len(), want)
		}
	}
}

func TestItSaysOnceWhatEachDeckListLeavesOut(t *testing.T) {
	args := []string{"-games", "2"}
	for _, deck := range games.All()[0].Info().Decks[:2] {
		var list strings.Builder
		for id, copies := range deck.Cards {
			fmt.Fprintln(&list, copies, id)
		}
		file := filepath.Join(t.TempDir(), "deck.txt")
		if err := os.WriteFile(file, []byte(list.String()+"SB: 2 Spare"), 0o600); err != nil {
			t.Fatal(err)
		}
		args = append(args, "-deck", file)
	}
	if _, stderr := output(t, args...); strings.Count(stderr, `left out "SB: 2 Spare" (sideboard)`) != 2 {
		t.Errorf("it said: %s", stderr)
	}
}
