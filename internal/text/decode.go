// Package text reads what users save and type. It imports no other package of
// this module, so that all of them may use it.
package text

import (
	"errors"
	"fmt"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Limits on the size of a file, in bytes.
const (
	MaxFile = 16 << 20
	// MaxLargeSet is for the card sets of a ruleset that takes a whole card database.
	MaxLargeSet = 64 << 20
	MaxSave     = 128 << 20
)

// Decode returns a file as UTF-8 with no byte-order mark. A file that is not
// UTF-8 must be UTF-16 with such a mark.
func Decode(data []byte, limit int) ([]byte, error) {
	if len(data) > limit {
		return nil, fmt.Errorf("larger than the limit of %d MiB", limit>>20)
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil || !utf8.Valid(decoded) {
		return nil, errors.New("not UTF-8 text; save it as UTF-8")
	}
	return decoded, nil
}
