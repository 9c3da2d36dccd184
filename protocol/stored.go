package protocol

import (
	"bytes"
	"encoding/json"
	"fmt"
	"runtime"
	"sync"
	"time"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/guard"
)

// A stored match is its save cut into parts, so that a change writes only its own
// moves and the present. Put together again it is read by [souls.Load], and so it
// outlives a correction to the rules just as a save does.
//
// The names sort in this order, which keeps the large head off the pages of a
// database that a move writes to.
const (
	headPart    = "head"
	presentPart = "present"
)

// movePart names a move's part. Move 0 is the opening. A move that was taken back
// stays in the store until another takes its number.
func movePart(n int) string { return fmt.Sprintf("move-%07d", n) }

// storedFormat is the version of the parts. The save in them has its own.
const storedFormat = 1

// A head is what never changes in a match.
type head struct {
	Format  int          `json:"format"`
	Options TableOptions `json:"options"`
	// Save has no opening, moves, step or position.
	Save souls.Record `json:"save"`
}

// A present is what each change replaces.
type present struct {
	Step     int             `json:"step"`
	Moves    int             `json:"moves"`
	Revision int             `json:"revision"` // of the rules that wrote the position
	Position json.RawMessage `json:"position"`
	Changed  time.Time       `json:"changed"`
	Times    []seatTime      `json:"times,omitempty"`
}

// parts are those of one write, by name.
type parts map[string][]byte

func encodePart[T any](into parts, name string, part T) (err error) {
	into[name], err = json.Marshal(part)
	return err
}

func (p parts) addMoves(first int, moves []souls.Move) {
	for i, move := range moves {
		_ = encodePart(p, movePart(first+i), move) // a move has only strings and numbers
	}
}

// history returns a record's moves, with the opening as move 0.
func history(record souls.Record) []souls.Move {
	return append([]souls.Move{{Events: record.Opening}}, record.Moves...)
}

// lastingParts returns all of a match's parts but the present.
func lastingParts(record souls.Record, options TableOptions) (parts, error) {
	p := parts{}
	p.addMoves(0, history(record))
	record.Opening, record.Moves, record.Step, record.Position = nil, nil, 0, nil
	return p, encodePart(p, headPart, head{Format: storedFormat, Options: options, Save: record})
}

// A storedMatch is a match as it was read from a store, as far as any fault.
type storedMatch struct {
	id      MatchID
	options TableOptions
	present present
	match   *souls.Match
	fault   error
}

// readMatches uses every processor, since loading a match replays it.
func readMatches(store Store, ids []MatchID, rulesets []souls.Ruleset) []storedMatch {
	all := make([]storedMatch, len(ids))
	var readers sync.WaitGroup
	reading := make(chan struct{}, runtime.GOMAXPROCS(0))
	for i, id := range ids {
		reading <- struct{}{}
		readers.Go(func() {
			all[i].id = id
			all[i].fault = all[i].read(store, rulesets)
			<-reading
		})
	}
	readers.Wait()
	return all
}

func (m *storedMatch) read(store Store, rulesets []souls.Ruleset) (err error) {
	defer guard.Recover(&err)
	all, err := store.Get(m.id)
	if err != nil {
		return err
	}
	var h head
	if err := decodePart(all, headPart, &h); err != nil {
		return err
	}
	m.options = h.Options
	if h.Format != storedFormat {
		return fmt.Errorf("it is stored in format %d, and this release reads format %d", h.Format, storedFormat)
	}
	if err := decodePart(all, presentPart, &m.present); err != nil {
		return err
	}
	save, err := joinSave(all, h, m.present)
	if err != nil {
		return err
	}
	m.match, err = souls.Load(bytes.NewReader(save), rulesets...)
	return err
}

// joinSave puts a save together from its parts.
func joinSave(all parts, h head, now present) ([]byte, error) {
	save := struct {
		souls.Record
		Moves []json.RawMessage `json:"moves,omitempty"`
	}{Record: h.Save}
	var opening souls.Move
	if err := decodePart(all, movePart(0), &opening); err != nil {
		return nil, err
	}
	for n := 1; n <= now.Moves; n++ {
		move, ok := all[movePart(n)]
		if !ok {
			return nil, fmt.Errorf("part %s is missing", movePart(n))
		}
		save.Moves = append(save.Moves, move)
	}
	save.Opening, save.Step, save.Position, save.SavedUnder = opening.Events, now.Step, now.Position, now.Revision
	data, err := json.Marshal(save)
	if err != nil {
		return nil, fmt.Errorf("a move is damaged: %w", err)
	}
	return data, nil
}

func decodePart[T any](from parts, name string, into *T) error {
	data, ok := from[name]
	if !ok {
		return fmt.Errorf("part %s is missing", name)
	}
	if err := json.Unmarshal(data, into); err != nil {
		return fmt.Errorf("part %s: %w", name, err)
	}
	return nil
}
