package souls

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/soulrules/souls/internal/text"
	"github.com/soulrules/souls/rng"
)

// Format is the version of the saves, positions and card sets that this release
// writes. It reads all earlier ones too.
const Format = 1

// MaxSaveSize is the most bytes in a save.
const MaxSaveSize = text.MaxSave

// ErrTooLarge is the error for a match whose save would be past a limit of [Load].
// Its position, in [Match.Record], still starts a match by [NewMatchAt].
var ErrTooLarge = errors.New("the match is too large to save")

// A Record is the whole of a match, secrets included. A save is a Record in JSON.
type Record struct {
	Format  int    `json:"format"`
	Ruleset string `json:"ruleset"`
	// Revision is that of the rules the match began under.
	Revision int `json:"revision"`
	// SavedUnder is the revision of the rules that wrote the record, if it is a later one.
	SavedUnder int   `json:"saved-under,omitempty"`
	Setup      Setup `json:"setup"`

	Seed rng.Seed `json:"seed"`
	// Start is the position that the match began at, if it was not a new game.
	Start json.RawMessage `json:"start,omitempty"`
	// Opening is what happened before the first move.
	Opening []Event `json:"opening,omitempty"`
	Moves   []Move  `json:"moves,omitempty"`

	// Step and Position are the present ones.
	Step     int             `json:"step"`
	Position json.RawMessage `json:"position"`
}

// Record returns a copy of the whole match, secrets included.
func (m *Match) Record() (Record, error) {
	m.mu.RLock()
	defer m.mu.RUnlock()
	position, err := m.game.MarshalJSON()
	if err != nil {
		return Record{}, err
	}
	moves := slices.Clone(m.moves)
	for i := range moves {
		moves[i].Events = slices.Clone(moves[i].Events)
	}
	record := Record{
		Format: Format, Ruleset: m.rules.Name(), Revision: m.revision, Setup: m.savedSetup(),
		Seed: m.seed, Start: slices.Clone(m.start), Opening: slices.Clone(m.opening), Moves: moves,
		Step: m.step, Position: position,
	}
	if today := m.rules.Info().Revision; today != m.revision {
		record.SavedUnder = today
	}
	return record, nil
}

// savedSetup leaves out the cards that the match cannot reach, unless it was loaded.
func (m *Match) savedSetup() Setup {
	if m.loadedSetup == nil {
		return Narrow(m.rules, m.start).Setup()
	}
	s := *m.loadedSetup
	s.Cards, s.Decks, s.Options = slices.Clone(s.Cards), slices.Clone(s.Decks), slices.Clone(s.Options)
	return s
}

// Save writes the match for [Load]. A save holds every secret. If Load would refuse
// it for its size, Save writes nothing and returns [ErrTooLarge].
func (m *Match) Save(w io.Writer) error {
	if isNil(w) {
		return errors.New("souls.Match.Save: the writer is nil")
	}
	save, err := m.encode()
	if err != nil {
		return err
	}
	_, err = w.Write(save)
	return err
}

func (m *Match) encode() ([]byte, error) {
	record, err := m.Record()
	if err != nil {
		return nil, err
	}
	if err := record.checkParts(m.rules); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrTooLarge, err)
	}
	save, err := json.Marshal(record)
	if err != nil {
		return nil, err
	}
	save = append(save, '\n')
	if len(save) > MaxSaveSize {
		return nil, fmt.Errorf("%w: the save would be larger than the limit of %d MiB", ErrTooLarge, MaxSaveSize>>20)
	}
	return save, nil
}

// checkParts tests the limits that Load puts on the parts of a save.
func (r *Record) checkParts(rules Ruleset) error {
	longest := max(len(r.Opening), len(r.Moves))
	for _, move := range r.Moves {
		longest = max(longest, len(move.Events))
	}
	if longest > text.MaxSaveItems {
		return fmt.Errorf("it has %d moves, or events in one move, and the limit is %d", longest, text.MaxSaveItems)
	}
	if len(r.Setup.Cards) <= MaxFileSize {
		return nil
	}
	// Only the ruleset knows how large a card set it takes.
	setup := r.Setup
	cards, err := json.Marshal(setup.Cards)
	if err == nil {
		setup.Cards = cards
		_, _, err = r.ruleset(rules, setup)
	}
	return err
}

// MarshalJSON always fails. A match holds every secret, so it is written only when
// that is asked for by name: use [Match.Save], or marshal its [Match.Record].
func (*Match) MarshalJSON() ([]byte, error) {
	return nil, errors.New("a match holds every secret, and is not written as a field: use its Save, Record or Snapshot")
}

// UnmarshalJSON always fails, because a match needs its ruleset: use [Load].
func (*Match) UnmarshalJSON([]byte) error {
	return errors.New("a match needs its ruleset, and is not read as a field: use souls.Load")
}
