// Wisps is a fifth game, built on the exported API alone in package duel. The
// search bot was written with no knowledge of it, and plays it all the same.
//
//	go run ./examples/wisps          # you are seat 1
//	go run ./examples/wisps -watch   # a random player is
package main

import (
	"bufio"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"strconv"
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/bot"
	"github.com/soulrules/souls/examples/wisps/duel"
	"github.com/soulrules/souls/rng"
)

func main() {
	watch := flag.Bool("watch", false, "let a random player take your seat")
	flag.Parse()
	var you bot.Player = person{bufio.NewScanner(os.Stdin), os.Stdout}
	if *watch {
		you = bot.Random{}
	}
	if _, err := play(context.Background(), you, rng.RandomSeed(), os.Stdout); err != nil && !errors.Is(err, io.EOF) {
		log.Fatal(err)
	}
}

// play seats you against the search bot, and tells the game as you see it.
func play(ctx context.Context, you bot.Player, seed rng.Seed, out io.Writer) (souls.Result, error) {
	src := rng.New(seed)
	match, players := souls.NewMatch(duel.Standard(), src.NextSeed()), []bot.Player{you, bot.Search{Iterations: 300}}
	for told := 0; ; {
		story := match.Log(1, told)
		for _, entry := range story.Entries {
			if _, err := fmt.Fprintln(out, entry.Text); err != nil {
				return souls.Result{}, err
			}
		}
		told = story.Step
		if result, over := match.Result(); over {
			return result, nil
		}
		seat := match.Snapshot(0).Prompt.Seat
		if err := bot.Move(ctx, match, seat, players[seat-1], src); err != nil {
			return souls.Result{}, err
		}
	}
}

// A person is a player at the terminal.
type person struct {
	in  *bufio.Scanner
	out io.Writer
}

func (p person) Choose(_ context.Context, game souls.Game, _ *rng.Source) (souls.Action, error) {
	legal := game.Legal(nil)
	for {
		fmt.Fprintln(p.out, game.Prompt().Text)
		for i, a := range legal {
			fmt.Fprintf(p.out, "  %d. %s\n", i+1, game.Describe(a).Label)
		}
		if !p.in.Scan() {
			return souls.Action{}, io.EOF
		}
		if n, err := strconv.Atoi(strings.TrimSpace(p.in.Text())); err == nil && 1 <= n && n <= len(legal) {
			return legal[n-1], nil
		}
	}
}
