package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/soulrules/souls/bot"
)

// writeTables prints a report for people to read.
func writeTables(out io.Writer, r *bot.Report) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(w, "%s: %s, %s\n", r.Ruleset, count(r.Games), seeds(r))
	fmt.Fprintf(w, "Bots: %s\n", bots(r))
	if r.Games > 0 {
		for _, section := range []func(io.Writer, *bot.Report){wins, versus, lengths, endings, cards, neverCameUp} {
			section(w, r)
		}
	}
	return w.Flush()
}

func wins(w io.Writer, r *bot.Report) {
	if r.Position != "" {
		chances(w, r)
		return
	}
	tallies(w, "Seat", append(slices.Clone(r.Seats), r.Opener))
	fair := 1 / float64(len(r.Seats))
	low, high := r.Opener.Interval()
	fmt.Fprintf(w, "The first to play has an edge of %+.1f points (%+.1f to %+.1f) over a fair %s.\n",
		100*(r.Opener.Rate()-fair), 100*(low-fair), 100*(high-fair), percent(fair))
	if len(r.Bots) > 1 {
		tallies(w, "Bot", r.Bots)
	}
	if len(r.Decks) > 1 {
		tallies(w, "Deck", r.Decks)
	}
}

// chances is wins for games from a position, which say nothing of a deck or of going first.
func chances(w io.Writer, r *bot.Report) {
	nobody := bot.Tally{Name: "nobody", Games: r.Games, Wins: r.Games}
	for _, seat := range r.Seats {
		nobody.Wins -= seat.Wins
	}
	tallies(w, "From the position", append(slices.Clone(r.Seats), nobody))
	if len(r.Bots) > 1 {
		tallies(w, "Bot", r.Bots)
	}
}

// versus has a row for each pair of decks that met. With two decks it would repeat the last table.
func versus(w io.Writer, r *bot.Report) {
	if len(r.Decks) <= 2 || r.Position != "" {
		return
	}
	var pairs []bot.Tally
	for i, deck := range r.Decks {
		for _, rival := range r.Decks[i+1:] {
			t := r.Versus(deck.Name, rival.Name)
			t.Name += " against " + rival.Name
			pairs = append(pairs, t)
		}
	}
	tallies(w, "Deck against deck", pairs)
}

func tallies(w io.Writer, heading string, rows []bot.Tally) {
	fmt.Fprintf(w, "\n%s\tGames\tWins\tWin rate\t95%% interval\n", heading)
	for _, t := range rows {
		fmt.Fprintf(w, "%s\t%d\t%d\t%s\n", t.Name, t.Games, t.Wins, rate(t))
	}
}

// lengths draws a histogram, with bins as wide as it takes to keep it short.
func lengths(w io.Writer, r *bot.Report) {
	const maxBins = 12
	shortest := slices.IndexFunc(r.Turns, func(n int64) bool { return n > 0 })
	width := (len(r.Turns) - shortest + maxBins - 1) / maxBins
	bins, mean := make([]int64, (len(r.Turns)-shortest+width-1)/width), 0.0
	for i, n := range r.Turns[shortest:] {
		bins[i/width] += n
		mean += float64(shortest+i) * ratio(n, r.Games)
	}
	fmt.Fprintf(w, "\nTurns\tGames\tShare\n")
	for i, n := range bins {
		first := int64(shortest + i*width)
		span := bot.Range{First: first, Last: min(first+int64(width), int64(len(r.Turns))) - 1}
		row := fmt.Sprintf("%v\t%d\t%-6s %s", span, n, percent(ratio(n, r.Games)), bar(ratio(n, slices.Max(bins))))
		fmt.Fprintln(w, strings.TrimSpace(row))
	}
	fmt.Fprintf(w, "The mean game has %.1f turns and %.1f decisions.\n", mean, ratio(r.Decisions, r.Games))
}

func endings(w io.Writer, r *bot.Report) {
	fmt.Fprintf(w, "\nEnded by\tGames\tShare\n")
	row := func(name string, n int64) {
		if n > 0 {
			fmt.Fprintf(w, "%s\t%d\t%s\n", name, n, percent(ratio(n, r.Games)))
		}
	}
	commonest := func(a, b bot.RuleUse) int { return cmp.Compare(b.Ended, a.Ended) }
	for _, rule := range slices.SortedStableFunc(slices.Values(r.Rules), commonest) {
		row(string(rule.ID), rule.Ended)
	}
	row(fmt.Sprintf("unfinished after %d decisions", bot.MaxDecisions), r.Unfinished)
}

func cards(w io.Writer, r *bot.Report) {
	fmt.Fprintf(w, "\nCard\tHeld\tUsed\tFielded\tChosen\tEffects\tWin rate\t95%% interval\n")
	for _, c := range r.Cards {
		if c.Held > 0 {
			fmt.Fprintf(w, "%s\t%d\t%s\t%d\t%d\t%d\t%s\n", c.Name, c.Held, percent(ratio(c.Used, c.Held)),
				c.Fielded, c.Chosen, c.Effects, rate(bot.Tally{Games: c.Used, Wins: c.Wins}))
		}
	}
	fmt.Fprintln(w, "Of the seats that held a card, Used is the share that fielded it or had an effect from it.")
	fmt.Fprintln(w, "The win rate is theirs.")
}

// maxListed keeps a whole card database out of the table.
const maxListed = 200

func neverCameUp(w io.Writer, r *bot.Report) {
	if r.Position != "" {
		return // from one position, most things never do
	}
	var unused, undealt, uncited []string
	for _, c := range r.UnusedCards() {
		if c.Held > 0 {
			unused = append(unused, c.Name)
		} else {
			undealt = append(undealt, c.Name)
		}
	}
	for _, rule := range r.UncitedRules() {
		uncited = append(uncited, string(rule))
	}
	list(w, "Cards never used", unused)
	if len(undealt) > maxListed {
		undealt = []string{fmt.Sprintf("%d, which -json lists", len(undealt))}
	}
	list(w, "Cards in no deck that played", undealt)
	list(w, "Rules that no event cited (those that only forbid never are)", uncited)
}

// list prints names under a heading, as many to a line as fit.
func list(w io.Writer, heading string, names []string) {
	const width = 80
	if len(names) == 0 {
		fmt.Fprintf(w, "\n%s: none\n", heading)
		return
	}
	fmt.Fprintf(w, "\n%s:\n", heading)
	line := "  " + names[0]
	for _, name := range names[1:] {
		line += ","
		if len(line)+len(name)+2 > width {
			fmt.Fprintln(w, line)
			line = " "
		}
		line += " " + name
	}
	fmt.Fprintln(w, line)
}

func bots(r *bot.Report) string {
	if r.Alternate {
		return strings.Join(r.Players, ", ") + ", seats alternating"
	}
	return strings.Join(r.Players, ", ")
}

func seeds(r *bot.Report) string {
	var ranges []string
	for _, span := range r.Seeds {
		ranges = append(ranges, span.String())
	}
	switch r.Games {
	case 0:
		return "no seeds"
	case 1:
		return "seed " + ranges[0]
	}
	return "seeds " + strings.Join(ranges, ", ")
}

// count returns "1 game" or "2 games".
func count(n int64) string {
	if n == 1 {
		return "1 game"
	}
	return fmt.Sprintf("%d games", n)
}

// rate returns two cells: a win rate and its interval.
func rate(t bot.Tally) string {
	if t.Games == 0 {
		return "-\t-"
	}
	low, high := t.Interval()
	return fmt.Sprintf("%s\t%.1f-%s", percent(t.Rate()), 100*low, percent(high))
}

func percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

func ratio(n, of int64) float64 { return float64(n) / float64(max(of, 1)) }
