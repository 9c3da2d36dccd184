package table

import "github.com/soulrules/souls"

// SetPose turns a card on a board. It logs nothing if the card already lies so.
func (t *Table) SetPose(s Spot, pose Pose, rule souls.RuleID) {
	card := t.cell(s)
	if card.Pose == pose {
		return
	}
	wasDown, down := card.Pose&FaceDown != 0, pose&FaceDown != 0
	card.Pose = pose
	switch {
	case !down:
		card.known = unknown
	case !wasDown:
		card.known = knownToAll
	}
	if t.Log != nil {
		e := t.emitAt(souls.Turned, rule, s, card.Card)
		e.FaceDown, e.Orientation, e.BarsUndo = down, pose.Orientation(), wasDown && !down
		if wasDown && down {
			e.Secret = souls.Secret{Seat: s.Seat, Card: true}
		}
	}
	if t.counter != nil && wasDown && !down {
		t.counter.CountFielded(t.ids[card.Card], s.Seat)
	}
}

// Reveal shows every seat one card that is out of their sight.
func (t *Table) Reveal(s Spot, rule souls.RuleID) {
	t.Expose(s)
	t.reveal(s, rule)
}

// Expose is Reveal with no event, for a card that the caller's own event names.
func (t *Table) Expose(s Spot) {
	if card := t.At(s); t.zones[s.Zone].private && card.known != knownToAll {
		forgetOne(t.Cards(s.Seat, s.Zone), card.Card) // for all they know, this is that copy
	}
	t.cell(s).known = knownToAll
}

// RevealAll shows every seat a whole pile, such as a hand.
func (t *Table) RevealAll(seat souls.Seat, z Zone, rule souls.RuleID) {
	for i := range t.Len(seat, z) {
		t.reveal(Spot{seat, z, uint16(i + 1)}, rule)
	}
}

func (t *Table) reveal(s Spot, rule souls.RuleID) {
	card := t.cell(s)
	card.known = knownToAll
	if t.Log != nil {
		t.emitAt(souls.Revealed, rule, s, card.Card).BarsUndo = true
	}
}
