package bot

import (
	"encoding/binary"
	"hash/maphash"

	"github.com/soulrules/souls"
)

// A hasher names lines of play by hashes of 64 bits, too many for two to collide.
// Its seed varies, but no choice depends on a hash's value.
type hasher struct {
	seed  maphash.Seed
	bytes []byte
}

func newHasher() hasher { return hasher{seed: maphash.MakeSeed()} }

// number returns the hash of what comes before, followed by a number.
func (h *hasher) number(before uint64, n int64) uint64 {
	return maphash.Comparable(h.seed, [2]uint64{before, uint64(n)})
}

// action returns the hash of what comes before, followed by an action.
func (h *hasher) action(before uint64, a *souls.Action) uint64 {
	b := binary.LittleEndian.AppendUint64(h.bytes[:0], before)
	b = binary.LittleEndian.AppendUint32(b, uint32(a.N))
	b = append(b, byte(a.Seat), byte(len(a.Verb)), byte(len(a.From.Zone)), byte(len(a.To.Zone)),
		byte(a.From.Seat), byte(a.From.Slot), byte(a.From.Slot>>8), byte(a.To.Seat), byte(a.To.Slot), byte(a.To.Slot>>8))
	b = append(append(b, a.Verb...), a.From.Zone...)
	h.bytes = append(append(b, a.To.Zone...), a.Card...)
	return maphash.Bytes(h.seed, h.bytes)
}

// list returns the hash of what comes before, followed by a prompt's actions.
func (h *hasher) list(before uint64, legal *moveList) uint64 {
	if legal.numbered == nil {
		for i := range legal.actions {
			before = h.action(before, &legal.actions[i])
		}
		return before
	}
	h.bytes = binary.LittleEndian.AppendUint64(h.bytes[:0], before)
	for _, id := range legal.ids {
		h.bytes = binary.LittleEndian.AppendUint32(h.bytes, uint32(id))
	}
	return maphash.Bytes(h.seed, h.bytes)
}
