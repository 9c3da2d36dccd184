package combat

import (
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// A need is something that the rules look for among abilities: that one waits for an
// event, changes an aspect or has a tag. It lets them skip the cards that cannot matter.
type need uint8

const (
	firstEventNeed need = iota * table.SetSize
	firstAspectNeed
	firstTagNeed
	// These are for a continuous ability that changes, or grants one to, anything but its own card.
	changingOthers
	lendingToOthers need = changingOthers + 1
	needCount            = lendingToOthers + 1
)

func awaiting(event effect.Event) need   { return firstEventNeed + need(event) }
func changing(aspect effect.Aspect) need { return firstAspectNeed + need(aspect) }
func tagged(tag effect.Tag) need         { return firstTagNeed + need(tag) }

// needs is a set of them.
type needs [2]uint64

func (s *needs) has(n need) bool { return s[n/64]>>(n%64)&1 != 0 }

func (s *needs) add(n need) { s[n/64] |= 1 << (n % 64) }

func (s *needs) addIf(n need, ok bool) {
	if ok {
		s.add(n)
	}
}

func (s *needs) addAll(other needs) {
	s[0] |= other[0]
	s[1] |= other[1]
}

func (s *needs) members() (all []need) {
	for n := range needCount {
		if s.has(n) {
			all = append(all, n)
		}
	}
	return all
}
