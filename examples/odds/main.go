// Odds prints the exact chance that a run of combat hits finishes the defender,
// and a bar chart of the damage.
//
//	go run ./examples/odds -deck 8/30 -waiting 4/15 -at 3-0 -triggers 15/50 3t 3t 3t
//
// With -rank it also compares every order of the hits. See -help for the flags.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/soulrules/souls/combat/odds"
)

func main() {
	if err := write(os.Stdout, os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "odds:", err)
		os.Exit(2)
	}
}

func write(out io.Writer, args []string) error {
	report, err := run(args)
	if err == nil {
		_, err = io.WriteString(out, report)
	}
	return err
}

// run returns what the command prints for the given arguments.
func run(args []string) (string, error) {
	q, err := parseArgs(args)
	if errors.Is(err, flag.ErrHelp) {
		return usage, nil
	}
	if err != nil {
		return "", fmt.Errorf("%w (see -help)", err)
	}
	result, err := odds.Calculate(q.defender, q.triggers, q.hits)
	if err != nil {
		return "", err
	}
	report := summary(q, result) + "\n" + chart(result.Damage)
	if q.rank {
		orders, err := odds.Rank(q.defender, q.triggers, q.hits)
		if err != nil {
			return "", err
		}
		report += "\n" + ranking(orders, q.hits)
	}
	return report, nil
}
