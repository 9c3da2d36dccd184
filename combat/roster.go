package combat

// A roster has the slots whose cards bear each of four marks, so that the rules need
// not look at every card. The four sets lie side by side, and one operation changes all.
type roster uint64

// The marks. Each is the bit for ref 0 in its set.
const (
	occupying roster = 1 << (16 * iota) // a character
	lasting                             // has a continuous ability
	sapping                             // has lost power, or takes it from others
	usable                              // has an activated ability

	everyMark = occupying | lasting | sapping | usable
)

func (s roster) slots(mark roster) refs { return refs(s / mark) }

// mark gives a slot some marks, in place of those that it had.
func (s *roster) mark(r ref, marks roster) { *s = *s&^(everyMark<<(r%16)) | marks<<(r%16) }

// exchange gives each of two slots the other's marks.
func (s *roster) exchange(a, b ref) {
	differ := (*s>>(a%16) ^ *s>>(b%16)) & everyMark
	*s ^= differ<<(a%16) | differ<<(b%16)
}
