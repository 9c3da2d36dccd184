package souls

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/soulrules/souls/internal/text"
)

// Load reads a save, and continues its match under whichever of the rulesets
// has its name. The cards, decks and options come from the save; the ruleset
// supplies any Go functions that the cards call.
//
// A save whose moves do not lead to its position is refused, unless the rules
// have been revised since it began or its cards call Go functions, which may
// have changed. It then opens at its position with its history as recorded,
// [Match.Moment] steps through that, and [Match.Replay] says where the two part.
// A save from a later revision of the rules is refused.
//
// A fault in the save is an [*InputError].
func Load(r io.Reader, rulesets ...Ruleset) (*Match, error) {
	if isNil(r) {
		return nil, errors.New("souls.Load: the reader is nil")
	}
	return load("save", r, rulesets)
}

// LoadFile is [Load] for a file.
func LoadFile(path string, rulesets ...Ruleset) (*Match, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return load(path, file, rulesets)
}

func load(name string, r io.Reader, rulesets []Ruleset) (*Match, error) {
	data, err := io.ReadAll(io.LimitReader(r, text.MaxSave+1))
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w", name, err)
	}
	var record Record
	if fault := text.DecodeVersioned(data, text.MaxSave, Format, &record); fault != nil {
		return nil, &InputError{File: name, Line: fault.Line, Field: fault.Field, Err: fault.Err}
	}
	m, fault := record.resume(rulesets)
	if fault != nil {
		fault.File = name
		return nil, fault
	}
	return m, nil
}

func (r *Record) resume(rulesets []Ruleset) (*Match, *InputError) {
	if r.Format < 1 || r.Position == nil {
		return nil, &InputError{Err: errors.New("not a save: it has no format or no position")}
	}
	i := slices.IndexFunc(rulesets, func(rules Ruleset) bool { return !isNil(rules) && rules.Name() == r.Ruleset })
	if i < 0 {
		return nil, &InputError{Field: "ruleset", Err: notAmong(r.Ruleset, rulesets)}
	}
	if saved, today := max(r.Revision, r.SavedUnder), rulesets[i].Info().Revision; saved > today {
		err := fmt.Errorf("revision %d of the rules is newer than this release has (revision %d); upgrade to open it", saved, today)
		return nil, &InputError{Field: "revision", Err: err}
	}
	rules, setup, err := r.ruleset(rulesets[i], r.Setup)
	if err != nil {
		return nil, &InputError{Field: "setup", Err: err}
	}
	var since []Event
	game, err := rules.Restore(r.Position, r.Seed, &since)
	if err != nil {
		return nil, &InputError{Err: err}
	}
	if err := r.checkHistory(); err != nil {
		return nil, &InputError{Field: "moves", Err: err}
	}

	info := rules.Info()
	mayDiffer := info.Revision != r.Revision || len(info.Funcs) > 0
	if mayDiffer {
		// Today's rules may not stop at the saved prompt, and the log must tell what they did instead.
		r.extendHistory(since)
	}
	m := newMatch(rules, r.Seed)
	m.start, m.opening, m.revision, m.loadedSetup = r.Start, r.Opening, r.Revision, &setup
	m.game, m.moves, m.step, m.publicStep = game, r.Moves, r.Step, r.Step
	m.retrace()
	if m.gap != nil && !mayDiffer {
		return nil, &InputError{Field: "moves", Err: m.gap.cause}
	}
	return m, nil
}

func notAmong(name string, rulesets []Ruleset) error {
	if slices.ContainsFunc(rulesets, isNil) {
		return fmt.Errorf("%s is not among the rulesets given, one of which is nil", text.Quote(name))
	}
	return fmt.Errorf("%s is not among the rulesets given", text.Quote(name))
}

// extendHistory adds events to the last move, or to the opening if there is none.
func (r *Record) extendHistory(events []Event) {
	last := &r.Opening
	if len(r.Moves) > 0 {
		last = &r.Moves[len(r.Moves)-1].Events
	}
	*last = append(*last, events...)
}

// retrace replays a loaded history, to set its checkpoints and find any gap.
func (m *Match) retrace() {
	differs := m.replay(func(moves int, game Game) {
		if moves%checkpointEvery == 0 {
			m.setCheckpoint(moves, game.Clone(nil))
		}
	})
	if differs != nil {
		m.gap = &gap{cause: differs, end: len(m.moves), views: map[viewer][]View{}}
	}
	m.setCheckpoint(len(m.moves), m.game)
}

// maxStep leaves a loaded match room to count on, on any platform.
const maxStep = 1 << 30

// checkHistory tests what must hold even of a history that cannot be replayed.
func (r *Record) checkHistory() error {
	step, printable := firstStep, allPrintable(r.Opening)
	for i, move := range r.Moves {
		if move.Step <= step {
			return fmt.Errorf("move %d is at step %d, which does not follow step %d", i+1, move.Step, step)
		}
		step = move.Step
		printable = printable && text.Printable(move.Action.String()) && allPrintable(move.Events)
	}
	if r.Step < step || r.Step > maxStep {
		return fmt.Errorf("the present step must be from %d to %d, not %d", step, maxStep, r.Step)
	}
	if !printable {
		return errors.New("the history has a control character in it")
	}
	return nil
}

func allPrintable(events []Event) bool {
	return !slices.ContainsFunc(events, func(e Event) bool {
		return !text.Printable(e.String() + string(e.Cause.Place.Zone))
	})
}
