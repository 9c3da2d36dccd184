package souls

import (
	"errors"

	"github.com/soulrules/souls/internal/text"
)

// DecodeJSON reads JSON as the engine reads its own, for a host's requests and for a
// ruleset's cards and positions. It takes a whole number in any spelling, such as the
// 1.0 that Godot writes, and refuses a field that is unknown, repeated or in the wrong
// case. The data may be up to [MaxFileSize] bytes.
//
// T is made of strings, numbers, booleans, slices, maps, structs whose fields are named
// by json tags, and types that unmarshal themselves from their zero value. What the
// data leaves out stays as it is in dst.
//
// A fault is an [*InputError] under the name given, and dst must then be discarded.
func DecodeJSON[T any](name string, data []byte, dst *T) error {
	if dst == nil {
		return errors.New("souls.DecodeJSON: the destination is nil")
	}
	if fault := text.DecodeJSON(data, MaxFileSize, dst); fault != nil {
		return &InputError{File: name, Line: fault.Line, Card: CardID(fault.Card), Field: fault.Field, Err: fault.Err}
	}
	return nil
}
