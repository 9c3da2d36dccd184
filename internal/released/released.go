// Package released reads and writes the archives in each ruleset's
// testdata/released, which hold what users could have stored with one release.
package released

import (
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"

	"github.com/soulrules/souls"
)

// An Archive is what one release wrote for one ruleset.
type Archive struct {
	// Standard is the setup of the ruleset's Standard function.
	Standard souls.Setup `json:"standard"`
	Saves    []Save      `json:"saves"`
}

// A Save is a save, with what the release showed of it. Its position is inside it.
type Save struct {
	Name string          `json:"name"`
	File json.RawMessage `json:"file"`
	// Seat and Topic are those of the prompt that it stopped at.
	Seat  souls.Seat  `json:"seat"`
	Topic souls.Topic `json:"topic"`
	// Tables has a [Digest] for the opening and for each move.
	Tables []string `json:"tables"`
}

// Digest sums up the parts of some views that events keep up. It is given those of
// a spectator and of each seat. Archives hold its results, so it must not change.
func Digest(views []souls.View) string {
	sum := sha256.New()
	for _, v := range views {
		fmt.Fprintln(sum, v.Turn, uint8(v.Active))
		for _, seat := range v.Seats {
			fmt.Fprintln(sum, seat.Out, nonZero(seat.Counters))
		}
		for _, zone := range v.Zones {
			for _, c := range zone.Cards {
				fmt.Fprintln(sum, c.Place.Zone, uint8(c.Place.Seat), c.Place.Slot, c.Card, c.FaceDown, c.Orientation, nonZero(c.Counters))
			}
		}
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:3])
}

func nonZero(counters map[string]int) map[string]int {
	counters = maps.Clone(counters)
	maps.DeleteFunc(counters, func(_ string, n int) bool { return n == 0 })
	return counters
}

// Read opens an archive.
func Read(path string) (Archive, error) {
	var a Archive
	file, err := os.Open(path)
	if err != nil {
		return a, err
	}
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		return a, err
	}
	err = json.NewDecoder(unzipped).Decode(&a)
	return a, err
}

// Write writes an archive as compressed JSON.
func (a Archive) Write(w io.Writer) error {
	zipped, _ := gzip.NewWriterLevel(w, gzip.BestCompression) // fails only for an unknown level
	return errors.Join(json.NewEncoder(zipped).Encode(a), zipped.Close())
}
