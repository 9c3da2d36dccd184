package souls

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/soulrules/souls/rng"
)

// Format is the version of the saves, positions and card sets that this release
// writes. It reads all earlier ones too.
const Format = 1

// A Record is the whole of a match, secrets included. A save is a Record in JSON.
type Record struct {
	Format  int    `json:"format"`
	Ruleset string `json:"ruleset"`
	// Revision is that of the rules the match began under.
	Revision int   `json:"revision"`
	Setup    Setup `json:"setup"`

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
	return Record{
		Format: Format, Ruleset: m.rules.Name(), Revision: m.revision, Setup: m.savedSetup(),
		Seed: m.seed, Start: slices.Clone(m.start), Opening: slices.Clone(m.opening), Moves: moves,
		Step: m.step, Position: position,
	}, nil
}

// savedSetup leaves out the cards that the match cannot reach. A loaded match
// keeps those that its save had, so that an older save stays whole.
func (m *Match) savedSetup() Setup {
	if m.loaded != nil {
		return m.rules.Setup()
	}
	return Narrow(m.rules, m.start).Setup()
}

// Save writes the match for [Load]. A save holds every secret.
func (m *Match) Save(w io.Writer) error {
	record, err := m.Record()
	if err != nil {
		return err
	}
	return json.NewEncoder(w).Encode(record)
}

// SaveFile saves the match to a file that only its owner can read. After a
// crash the file holds the old save or the new one, whole.
func (m *Match) SaveFile(path string) error {
	draft, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*")
	if err != nil {
		return fmt.Errorf("saving %s: %w", path, err)
	}
	err = errors.Join(m.Save(draft), draft.Sync(), draft.Close())
	if err == nil {
		err = os.Rename(draft.Name(), path)
	}
	if err != nil {
		return fmt.Errorf("saving %s: %w", path, errors.Join(err, os.Remove(draft.Name())))
	}
	return nil
}
