package conformance

import (
	"fmt"
	"strings"

	"github.com/soulrules/souls"
)

// A Guarantee is a promise that every ruleset makes, and [Check] tests.
type Guarantee string

// The guarantees. [Guarantee.Text] states each.
const (
	Repeatable     Guarantee = "repeatable"
	LogNeutral     Guarantee = "log-neutral"
	NeverStuck     Guarantee = "never-stuck"
	CheckIsLegal   Guarantee = "check-is-legal"
	Numbered       Guarantee = "numbered"
	Concession     Guarantee = "concession"
	CleanRefusal   Guarantee = "clean-refusal"
	OwnMemory      Guarantee = "own-memory"
	Restorable     Guarantee = "restorable"
	NoLeak         Guarantee = "no-leak"
	FairResample   Guarantee = "fair-resample"
	SecretSeed     Guarantee = "secret-seed"
	ChainsEnd      Guarantee = "chains-end"
	CardsConserved Guarantee = "cards-conserved"
	GamesEnd       Guarantee = "games-end"
	EventsReplay   Guarantee = "events-replay"
	RulesCited     Guarantee = "rules-cited"
	Explained      Guarantee = "explained"
	Invariants     Guarantee = "invariants"
	NoPanic        Guarantee = "no-panic"
)

var guarantees = []struct {
	id   Guarantee
	text string
}{
	{Repeatable, "The same setup, seed and actions give the same events and position, in a recycled game too."},
	{LogNeutral, "A game plays the same with a log and without one."},
	{NeverStuck, "The game is over, or the prompted seat has a legal action."},
	{CheckIsLegal, "Check and Apply accept just what Legal lists, and conceding."},
	{Numbered, "A game that has numbered actions lists, takes and refuses them just as it does actions, and a number always means the same."},
	{Concession, "Any seat still in may concede at any time, and is then out."},
	{CleanRefusal, "A refusal changes nothing and names its rule. Out of turn comes before all others."},
	{OwnMemory, "A game, its clones and its views never affect each other."},
	{Restorable, "Restored at any prompt, a game plays on identically."},
	{NoLeak, "Nothing that a seat receives depends on what it may not know."},
	{FairResample, "Resample keeps what the seat knows, depends on nothing else but its source, and drops forced dice."},
	{SecretSeed, "No seed or generator state reaches a seat, and a position holds them as text."},
	{ChainsEnd, "Every action returns. A chain that runs too long is cut off by a stated rule, and play goes on."},
	{CardsConserved, "No card appears or vanishes."},
	{GamesEnd, "Every game ends, and never in a draw."},
	{EventsReplay, "A seat's events, applied to its last view, give its next. Those that roll, shuffle or draw bar undo."},
	{RulesCited, "Every event, refusal and result cites a rule that the ruleset lists."},
	{Explained, "Narrate, Describe and Why have words for everything, and Why agrees with Legal."},
	{Invariants, "The ruleset's own invariants hold after every action."},
	{NoPanic, "No call panics."},
}

// Guarantees lists all that [Check] tests.
func Guarantees() []Guarantee {
	all := make([]Guarantee, len(guarantees))
	for i, g := range guarantees {
		all[i] = g.id
	}
	return all
}

// Text states the guarantee in plain English.
func (g Guarantee) Text() string {
	for _, known := range guarantees {
		if known.id == g {
			return known.text
		}
	}
	return ""
}

// A Failure is a broken guarantee. To see it again, call [Check] with
// [Seed](f.Seed) and [Games](1), or take Actions in a game from rng.SeedOf(f.Seed).
type Failure struct {
	Guarantee Guarantee
	// Invariant and Rule say which of the ruleset's own invariants broke, if one did.
	Invariant string
	Rule      souls.RuleID

	Seed    uint64
	Actions []souls.Action
	// Halted is set if the game could not go on, so that other faults may be unseen.
	Halted bool
	Err    error
}

// Error gives the guarantee, the cause, the seed and the last few actions.
func (f *Failure) Error() string {
	const shown = 12
	var b strings.Builder
	b.WriteString(string(f.Guarantee))
	if f.Invariant != "" {
		fmt.Fprintf(&b, ": %s (rule %s)", f.Invariant, f.Rule)
	}
	fmt.Fprintf(&b, ": %s\nseed %d, after %d actions", strings.TrimSpace(fmt.Sprint(f.Err)), f.Seed, len(f.Actions))
	if len(f.Actions) > 0 {
		b.WriteString(", ending:" + indented(printed(f.Actions[max(0, len(f.Actions)-shown):])))
	}
	return b.String()
}

// Unwrap returns the cause.
func (f *Failure) Unwrap() error { return f.Err }

// Failures returns each [*Failure] in an error from [Check].
func Failures(err error) []*Failure {
	var failures []*Failure
	walk(err, func(err error) {
		if f, ok := err.(*Failure); ok { //nolint:errorlint // walk does the unwrapping
			failures = append(failures, f)
		}
	})
	return failures
}
