package codex

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// MaxRank is the highest rank of a card or a slot. The lowest is 0 (2.2.1).
const MaxRank = 3

// A Slot is somewhere that a card might go.
type Slot struct {
	// Zone is [ZoneSouls], [ZoneRealms] or [ZoneAltar].
	Zone souls.Zone
	// Rank is the highest that the slot takes.
	Rank int
	// HasSoul says whether a Soul stands there. Its own rank does not matter.
	HasSoul bool
}

// CheckSlot returns nil if the card's type and rank let it go to a slot, or be
// cast from there (2.2.2), and otherwise a [*souls.RuleError]. Whether there is
// room is not the chapter's question.
func (c Card) CheckSlot(s Slot) error {
	switch {
	case s.Zone != ZoneSouls && s.Zone != ZoneRealms && s.Zone != ZoneAltar, !c.Type.goesTo(s.Zone):
		return table.Refuse(RuleTypes, wrongSlot).Err(book)
	case c.Type.needsSoul() && !s.HasSoul:
		return table.Refuse(RuleSlotRank, noSoulThere).Err(book)
	case !admits(s.Rank, c.Rank):
		return table.Refuse(RuleSlotRank, slotTooLow).Err(book)
	}
	return nil
}

// Why a card cannot go to a slot.
const (
	wrongSlot   = "refusal.wrong-slot"
	noSoulThere = "refusal.no-soul-there"
	slotTooLow  = "refusal.slot-too-low"
)

func (t Type) goesTo(zone souls.Zone) bool {
	switch t {
	case TypeSoul:
		return zone == ZoneSouls
	case TypeRealm:
		return zone == ZoneRealms
	}
	return t.needsSoul() && zone != ZoneRealms
}

func (t Type) needsSoul() bool { return t == TypeEvent || t == TypeArmament || t == TypeAmbush }

func admits(slotRank, cardRank int) bool { return cardRank <= slotRank }

// withstands reports whether Unyielding protects a Soul against a source (2.2.3).
func withstands(soulRank, sourceRank int) bool { return sourceRank <= soulRank }
