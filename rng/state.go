package rng

import (
	"encoding/binary"
	"encoding/hex"
	"errors"
	"slices"
)

// State is a [Source] written down. It predicts the game, so keep it from the players.
type State struct {
	// Generator is the place in the stream, in hexadecimal: the number of words
	// taken since ChaCha8Rand last changed its key (8 bytes, big-endian), then
	// that key (32 bytes), then the spare pieces of a word, next first (up to three,
	// each 2 bytes, big-endian). It is empty in a state that only forces outcomes.
	Generator string `json:"generator,omitempty"`
	// Dice are the forced rolls, next first.
	Dice []int `json:"dice,omitempty"`
	// Shuffles are the forced shuffles, next first; see [Source.ForceShuffle].
	Shuffles [][]int `json:"shuffles,omitempty"`
}

// The standard library's encoding of the stream is a tag, and then so many bytes.
const (
	streamTag   = "chacha8:"
	streamBytes = 40
)

// State returns what [Source.Restore] needs to continue from here.
func (s *Source) State() State {
	s.mustExist()
	stream, _ := s.stream.MarshalBinary() // never fails
	for spare := s.spare; spare>>pieceBits != 0; spare >>= pieceBits {
		stream = binary.BigEndian.AppendUint16(stream, uint16(spare))
	}
	state := State{
		Generator: hex.EncodeToString(stream[len(streamTag):]),
		Dice:      append([]int(nil), s.rolls...),
	}
	for _, depths := range s.shuffles {
		state.Shuffles = append(state.Shuffles, slices.Clone(depths))
	}
	return state
}

// Restore sets s to state. If state has no Generator, s keeps its own stream.
// On an error s is unchanged.
func (s *Source) Restore(state State) error {
	if s == nil {
		return errors.New("the source to restore is nil")
	}
	restored := Source{stream: s.stream, spare: s.spare}
	if state.Generator != "" && !restored.seek(state.Generator) {
		return errors.New("not a generator state that this library wrote")
	}
	restored.rolls = slices.Clone(state.Dice)
	for _, depths := range state.Shuffles {
		restored.shuffles = append(restored.shuffles, append([]int{}, depths...))
	}
	*s = restored
	return nil
}

// seek moves s to the place that a [State.Generator] names, and reports whether it names one.
func (s *Source) seek(generator string) bool {
	raw, err := hex.DecodeString(generator)
	if err != nil || !slices.Contains([]int{0, 2, 4, 6}, len(raw)-streamBytes) {
		return false
	}
	s.spare = 1
	for end := len(raw); end > streamBytes; end -= 2 {
		s.spare = s.spare<<pieceBits | uint64(binary.BigEndian.Uint16(raw[end-2:]))
	}
	return s.stream.UnmarshalBinary(append([]byte(streamTag), raw[:streamBytes]...)) == nil
}
