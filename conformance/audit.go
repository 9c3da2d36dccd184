package conformance

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

// An audit plays a game again with a log. It runs the cheap tests after every
// action, and stops at a few prompts for the costly ones.
type audit struct {
	*checker
	*playout
	game  souls.Game
	cards map[souls.CardID]int
	// again is the same game, from the same seed.
	again souls.Game
	// restored was read from the position at the last inspection, and spare is the
	// clone made there.
	restored, spare souls.Game
	// byNumbers is the same game played by numbers, or nil if it has none.
	byNumbers souls.NumberedGame
	followed  []souls.Event

	watchers []*watcher
	narrated map[souls.Event]bool
	// seen has some actions that were legal once, to offer when they are not.
	seen []souls.Action
}

// probesPerInspection is how many prompts get the middling tests, for
// each that gets everything.
const probesPerInspection = 4

func (c *checker) audit(p *playout) error {
	a := &audit{checker: c, playout: p, narrated: map[souls.Event]bool{}}
	if err := a.open(); err != nil {
		return err
	}
	inspected, probed := a.sample(c.inspections), a.sample(c.inspections*probesPerInspection)
	for i, action := range p.actions {
		if now := a.game.Prompt(); now != p.prompts[i] {
			return a.diverged(differ("the prompt", p.prompts[i], now))
		}
		if inspected[i] {
			a.inspect()
		}
		if probed[i] {
			a.verify(CheckIsLegal, func() error { return a.checkAnswers(a.probes()) })
			a.verify(NoLeak, a.checkWhatFollows)
		}
		if err := a.advance(action); err != nil {
			return a.diverged(err)
		}
	}
	a.inspect()
	a.verify(LogNeutral, func() error {
		if err := samePosition(p.last, a.game); err != nil {
			return a.diverged(err)
		}
		return nil
	})
	return nil
}

func (a *audit) open() (err error) {
	a.events = a.events[:0]
	if a.game, err = a.begin(a.rules, a.seed, &a.events); err != nil {
		return breaks(Repeatable, err)
	}
	a.cards = census(a.game.JudgeView())
	old := a.gameToRecycle()
	a.verify(Repeatable, func() (err error) {
		if old != nil {
			a.again = a.rebound.(souls.RecyclingRuleset).NewInto(old, rng.SeedOf(a.seed), &a.followed)
		} else if a.again, err = a.begin(a.rebound, a.seed, &a.followed); err != nil {
			return err
		}
		return same("the opening events", a.events, a.followed)
	})
	if a.position == nil {
		a.verify(FairResample, a.checkSecretsAreDealt)
	}
	a.verify(Numbered, a.startByNumbers)
	a.watch()
	a.checkEvents()
	return nil
}

// gameToRecycle returns another game that is under way, or nil if NewInto cannot
// start this one. The trail follows it meanwhile, so that a failure can be replayed.
func (a *audit) gameToRecycle() (old souls.Game) {
	if _, recycles := a.rebound.(souls.RecyclingRuleset); !recycles || a.position != nil {
		return nil
	}
	other := a.seed + 1
	a.trail.begin(other)
	defer a.trail.begin(a.seed)
	a.verify(Repeatable, func() error {
		old = a.rules.New(rng.SeedOf(other), nil)
		return a.wander(old, choicesOf(other), len(a.actions)/2)
	})
	return old
}

// diverged finds what to blame when the audit parts from the playout. They differ
// in having a log, so it plays once more without.
func (a *audit) diverged(err error) error {
	game, again := a.begin(a.rules, a.seed, nil)
	for i := 0; again == nil && i < len(a.actions); i++ {
		again = game.Apply(a.actions[i], nil)
	}
	if again != nil || samePosition(a.last, game) != nil {
		return breach{Repeatable, fmt.Errorf("played again, the game differs: %w", err)}
	}
	return breach{LogNeutral, fmt.Errorf("with a log, or once it has been cloned and looked at, the game differs: %w", err)}
}

// sample picks up to n prompts, a topic at a time, so that rare ones get their share.
func (a *audit) sample(n int) map[int]bool {
	var topics []souls.Topic
	steps := map[souls.Topic][]int{}
	for i, prompt := range a.prompts {
		if steps[prompt.Topic] == nil {
			topics = append(topics, prompt.Topic)
		}
		steps[prompt.Topic] = append(steps[prompt.Topic], i)
	}
	rng.Shuffle(a.choices, topics)
	for _, topic := range topics {
		rng.Shuffle(a.choices, steps[topic])
	}
	picked := map[int]bool{}
	for round := 0; len(picked) < min(n, len(a.actions)); round++ {
		for _, topic := range topics {
			if round < len(steps[topic]) && len(picked) < n {
				picked[steps[topic][round]] = true
			}
		}
	}
	return picked
}

func (a *audit) advance(action souls.Action) error {
	if err := a.step(a.game, action); err != nil {
		return err
	}
	a.seen = append(a.seen, action)
	a.verify(Repeatable, func() error { return a.follow(a.again, action) })
	a.verify(Restorable, func() error { return a.follow(a.restored, action) })
	a.verify(Numbered, func() error { return a.followByNumber(action) })
	a.checkEvents()
	a.verify(EventsReplay, func() error { return a.tell(a.watchers, a.events) })
	return nil
}

// follow takes the action just taken in a game that should be the same, if there is one.
func (a *audit) follow(copied souls.Game, action souls.Action) error {
	if copied == nil {
		return nil
	}
	a.followed = a.followed[:0]
	if err := copied.Apply(action, &a.followed); err != nil {
		return fmt.Errorf("the copy refuses %q: %w", action, err)
	}
	if slices.Equal(a.events, a.followed) {
		return nil
	}
	return differ("the copy's events", a.events, a.followed)
}

// An inspection is the costly tests, at one prompt.
type inspection struct {
	*audit
	position []byte
	offered  []souls.Action
	probed   []souls.Action
}

func (a *audit) inspect() {
	in := &inspection{audit: a, offered: a.game.Legal(nil), probed: a.probes()}
	var err error
	if in.position, err = a.game.MarshalJSON(); err != nil {
		a.report(Failure{Guarantee: Restorable, Err: err})
		return
	}
	a.verify(Repeatable, func() error { return in.checkCopy(a.again) })
	a.verify(CardsConserved, func() error { return sameCards(a.cards, a.game.JudgeView()) })
	a.verify(EventsReplay, func() error { return catchUp(a.watchers, a.game) })
	a.verify(CheckIsLegal, func() error { return a.checkAnswers(in.probed) })
	a.verify(CleanRefusal, in.checkRefusalsChangeNothing)
	a.verify(Explained, in.checkWords)
	a.verify(Restorable, in.checkRestore)
	a.verify(Numbered, in.checkNumbers)
	a.verify(SecretSeed, in.checkSeedIsSecret)
	a.verify(OwnMemory, in.checkOwnMemory)
	a.verify(Concession, in.checkConcession)
	w := pick(a.choices, a.watchers)
	a.verify(NoLeak, func() error { return in.checkSecrets(w.view.Seat) })
	a.verify(FairResample, func() error { return in.checkResample(w) })
}

// differ returns a diff as an error, or nil if there is none. To it, nil and empty are alike.
func differ[T any](what string, want, got T) error {
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		return fmt.Errorf("%s (-want +got):\n%s", what, diff)
	}
	return nil
}

// same is differ for values that are usually equal, and may be large.
func same[T any](what string, want, got T) error {
	if reflect.DeepEqual(want, got) {
		return nil
	}
	return differ(what, want, got)
}

func samePosition(want, got souls.Game) error {
	position, err := want.MarshalJSON()
	if err != nil {
		return err
	}
	return isAt(position, got)
}

func isAt(want []byte, game souls.Game) error {
	got, err := game.MarshalJSON()
	if err != nil || bytes.Equal(want, got) {
		return err
	}
	return differ("the position", jsonLines(want), jsonLines(got))
}

func jsonLines(data []byte) []string {
	var b bytes.Buffer
	if json.Indent(&b, data, "", " ") != nil {
		return []string{string(data)}
	}
	return strings.Split(b.String(), "\n")
}
