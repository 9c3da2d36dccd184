package souls

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"
)

// The limits of a [Meta].
const (
	MaxMetaSize  = 16 << 10 // in bytes, not counting the space between values
	MaxMetaDepth = 8        // of objects and lists, its own braces included
)

// Meta is a JSON object for art, flavour and the host's own data. The engine
// never reads it, and hands it on to frontends with the card.
//
// It is immutable and comparable, and the zero value is no object at all.
type Meta struct{ object string }

// NewMeta encodes a struct, a map or a [json.RawMessage] as a Meta.
func NewMeta[T any](value T) (Meta, error) {
	var m Meta
	encoded, err := json.Marshal(value)
	if err == nil {
		err = m.UnmarshalJSON(encoded)
	}
	if err != nil {
		return Meta{}, fmt.Errorf("meta: %w", err)
	}
	return m, nil
}

// String returns the object as JSON on one line, or "null" if there is none. Its
// keys keep their order, and its numbers their digits.
func (m Meta) String() string {
	if m.object == "" {
		return "null"
	}
	return m.object
}

// Equal reports whether two objects are written alike, space aside.
func (m Meta) Equal(other Meta) bool { return m == other }

// MarshalJSON returns the object, for [json.Unmarshal] to read into the host's own type.
func (m Meta) MarshalJSON() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalJSON takes any object within the limits.
func (m *Meta) UnmarshalJSON(data []byte) error {
	var compact bytes.Buffer
	if err := json.Compact(&compact, data); err != nil {
		return err
	}
	switch object := unescapeHTML(compact.String()); {
	case object == "null":
	case object[0] != '{':
		return errors.New("must be an object in braces")
	case !utf8.ValidString(object):
		return errors.New("must be UTF-8 text")
	case len(object) > MaxMetaSize:
		return fmt.Errorf("has %d bytes, and the limit is %d; give a picture's address, not the picture", len(object), MaxMetaSize)
	case nestsDeeper(object, MaxMetaDepth):
		return fmt.Errorf("is nested deeper than the limit of %d", MaxMetaDepth)
	default:
		m.object = object
	}
	return nil
}

// unescapeHTML undoes what encoding/json does to JSON that passes through it.
// Otherwise an object would grow when it is saved, perhaps past the limit.
func unescapeHTML(object string) string {
	return strings.NewReplacer(`\\`, `\\`, `\u003c`, "<", `\u003e`, ">", `\u0026`, "&", `\u2028`, "\u2028", `\u2029`, "\u2029").Replace(object)
}

func nestsDeeper(object string, limit int) bool {
	tokens, depth := json.NewDecoder(strings.NewReader(object)), 0
	tokens.UseNumber()
	for token, err := tokens.Token(); err == nil && depth <= limit; token, err = tokens.Token() {
		switch token {
		case json.Delim('{'), json.Delim('['):
			depth++
		case json.Delim('}'), json.Delim(']'):
			depth--
		}
	}
	return depth > limit
}
