package bot

import (
	"bytes"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"math"
	"slices"
	"sync"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/text"
)

// A Model is an [Evaluator] that has learned to judge one ruleset's positions, from what
// a [souls.ObservingGame] shows a seat. It gives the same values on every platform. It is
// immutable, and comes from [Training.Run], [ReadModel] or [BuiltinModel].
type Model struct {
	game     string
	seats    int
	features []string
	network  network
}

//go:embed models
var builtinFiles embed.FS

var builtinModels = sync.OnceValue(func() (models []*Model) {
	names, _ := fs.Glob(builtinFiles, "models/*.json") // the pattern is well formed
	for _, name := range names {
		data, _ := builtinFiles.ReadFile(name) // and the file is there
		model, err := ReadModel(name, bytes.NewReader(data))
		if err != nil {
			panic(err)
		}
		models = append(models, model)
	}
	return models
})

// BuiltinModel returns the model that this package has for a game's ruleset and number of
// seats, or nil if it has none. It was trained on the standard and showcase decks.
func BuiltinModel(game souls.Game) *Model {
	observing, ok := game.(souls.ObservingGame)
	if !ok {
		return nil
	}
	features := observing.Features()
	for _, m := range builtinModels() {
		if slices.Equal(m.features, features) && m.seats == len(game.View(0).Seats) {
			return m
		}
	}
	return nil
}

// fit returns an error unless the model can judge a game.
func (m *Model) fit(game souls.Game) error {
	observing, ok := game.(souls.ObservingGame)
	switch {
	case len(m.features) == 0:
		return errors.New("the model is empty; get one from Training.Run or ReadModel")
	case !ok:
		return fmt.Errorf("a model needs a souls.ObservingGame, and %T is not one", game)
	case !slices.Equal(m.features, observing.Features()):
		return fmt.Errorf("the model was trained on %s, and this game has other features", m.game)
	}
	return nil
}

var observations = sync.Pool{New: func() any { return new([]float32) }}

// Evaluate implements [Evaluator]. It uses only what seat may know. For a game of another
// ruleset, which a [Search] refuses, it means nothing and may be NaN.
func (m *Model) Evaluate(game souls.Game, seat souls.Seat) float64 {
	observing, ok := game.(souls.ObservingGame)
	if !ok {
		return math.NaN()
	}
	observation := observations.Get().(*[]float32)
	defer observations.Put(observation)
	*observation = observing.Observe(seat, (*observation)[:0])
	if len(*observation)+extraRows != len(m.network.rows) {
		return math.NaN()
	}
	return float64(m.network.chance(*observation, new(row)))
}

// String names the model by its ruleset and a checksum, as in "codex-1f0a33c7".
func (m *Model) String() string {
	var file bytes.Buffer
	_ = m.Save(&file) // a buffer takes anything
	return fmt.Sprintf("%s-%08x", m.game, crc32.ChecksumIEEE(file.Bytes()))
}

// A modelFile is a Model in JSON.
type modelFile struct {
	Format  int        `json:"format"`
	Game    string     `json:"game"`
	Seats   int        `json:"seats"`
	Weights []modelRow `json:"weights"`
}

type modelRow struct {
	Of    string  `json:"of"`
	Units []int32 `json:"units"`
}

// weightScale is what a weight of 1 is written as. A power of two reads back exactly.
const weightScale = 1024

func rowNames(features []string) []string {
	return slices.Concat(features, []string{"bias", "outcome"})
}

// newModel rounds a network as a file would, so that a model is the same when it is read back.
func newModel(game string, seats int, features []string, n network) *Model {
	rows := slices.Clone(n.rows)
	for r := range rows {
		for i, weight := range rows[r] {
			rows[r][i] = float32(math.Round(float64(weight*weightScale))) / weightScale
		}
	}
	return &Model{game, seats, features, network{rows}}
}

// Save writes the model as JSON, with a line for each feature.
func (m *Model) Save(to io.Writer) error {
	var lines [][]byte
	for r, name := range rowNames(m.features)[:len(m.network.rows)] {
		written := modelRow{Of: name}
		for _, weight := range m.network.rows[r] {
			written.Units = append(written.Units, int32(weight*weightScale))
		}
		line, _ := json.Marshal(written) // strings and whole numbers cannot fail
		lines = append(lines, line)
	}
	game, _ := json.Marshal(m.game)
	_, err := fmt.Fprintf(to, "{\"format\":%d,\"game\":%s,\"seats\":%d,\"weights\":[\n%s\n]}\n", souls.Format, game, m.seats, bytes.Join(lines, []byte(",\n")))
	return err
}

// ReadModel reads what [Model.Save] wrote. A fault in it is a [*souls.InputError], under the name given.
func ReadModel(name string, from io.Reader) (*Model, error) {
	var file modelFile
	if err := readJSON(name, from, &file); err != nil {
		return nil, err
	}
	m, err := file.model()
	if err != nil {
		return nil, &souls.InputError{File: name, Err: err}
	}
	return m, nil
}

func (f *modelFile) model() (*Model, error) {
	if f.Format < 1 || len(f.Weights) <= extraRows {
		return nil, errors.New("not a model: it has no format or no weights")
	}
	if f.Game == "" || !text.Printable(f.Game) {
		return nil, errors.New("the model's game must be a name, with no control character")
	}
	m := &Model{game: f.Game, seats: f.Seats, network: network{make([]row, len(f.Weights))}}
	var names []string
	for r, written := range f.Weights {
		if len(written.Units) != units {
			return nil, fmt.Errorf("%s has %d weights, and needs %d", text.Quote(written.Of), len(written.Units), units)
		}
		names = append(names, written.Of)
		for i, weight := range written.Units {
			m.network.rows[r][i] = float32(weight) / weightScale
		}
	}
	m.features = names[:len(names)-extraRows]
	if !slices.Equal(names, rowNames(m.features)) {
		return nil, errors.New(`the model's weights must end with those of "bias" and "outcome"`)
	}
	return m, nil
}
