package souls

import "slices"

// A View is the table as one seat sees it. It shares no memory with the game.
type View struct {
	// Seat is whose view this is; 0 for a spectator or a judge.
	Seat Seat `json:"seat"`
	// Turn counts the turns of all seats, from 1. Active is the seat whose turn it is.
	Turn   int   `json:"turn"`
	Phase  Phase `json:"phase,omitempty"`
	Active Seat  `json:"active"`

	Seats []SeatView `json:"seats"`
	// Zones has every zone of every seat, empty ones too.
	Zones []ZoneView `json:"zones"`

	// Dice are those that lie on the table.
	Dice []Die `json:"dice,omitempty"`
	// Fight is the fight, battle or attack under way, if any.
	Fight *Fight `json:"fight,omitempty"`
	// Chain lists the effects that wait to resolve, in the order they were added.
	Chain []Link `json:"chain,omitempty"`
	// Shown lists the cards in concealed zones that an effect is showing this seat, as
	// when it searches its deck or looks at the top of one.
	Shown []Pick `json:"shown,omitempty"`
}

// A SeatView is one seat's standing.
type SeatView struct {
	Seat     Seat           `json:"seat"`
	Out      bool           `json:"out,omitempty"`
	Counters map[string]int `json:"counters,omitempty"`
}

// A ZoneView is one zone of one seat.
type ZoneView struct {
	Zone  Zone  `json:"zone"`
	Seat  Seat  `json:"seat"`
	Shape Shape `json:"shape"`
	// Concealed is set if the viewer sees only how many cards there are.
	Concealed bool `json:"concealed,omitempty"`
	// Cards run from the bottom of a pile, or from the first slot of a board.
	// Empty slots are left out.
	Cards []CardView `json:"cards,omitempty"`
}

// A CardView is one card on the table.
type CardView struct {
	// Place has slot 0 in a concealed zone.
	Place Place `json:"place"`
	// Card is empty if the viewer may not see it.
	Card        CardID      `json:"card,omitempty"`
	FaceDown    bool        `json:"face-down,omitempty"`
	Orientation Orientation `json:"orientation,omitempty"`
	// Stats are the current values of a card in play, after all effects.
	Stats map[string]int `json:"stats,omitempty"`
	// Counters leaves out those that are 0.
	Counters   map[string]int `json:"counters,omitempty"`
	AttachedTo Place          `json:"attached-to,omitzero"`
	// Token is set if an effect made the card. Owner is set if it is another seat's.
	Token bool `json:"token,omitempty"`
	Owner Seat `json:"owner,omitempty"`
}

// An Orientation is how a card is turned on the table.
type Orientation string

// The orientations.
const (
	Standing Orientation = ""         // upright
	Rested   Orientation = "rested"   // a quarter turn
	Reversed Orientation = "reversed" // a half turn
)

// A Die is a rolled die.
type Die struct {
	Seat Seat `json:"seat"`
	// For says what it was rolled for, such as "monster".
	For  string `json:"for,omitempty"`
	Face int    `json:"face"`
}

// A Fight is a fight, battle or attack under way.
type Fight struct {
	// Style is the ruleset's word for it, such as "frontal".
	Style string `json:"style,omitempty"`
	// Attacker and Defender are cards or, with no zone, seats.
	Attacker Place `json:"attacker"`
	Defender Place `json:"defender"`
	// Stats are its running numbers, such as "round".
	Stats map[string]int `json:"stats,omitempty"`
}

// A Link is an effect that waits to resolve.
type Link struct {
	Seat    Seat    `json:"seat"`
	Source  Pick    `json:"source"`
	Targets []Place `json:"targets,omitempty"`
	// Text says what it will do.
	Text string `json:"text,omitempty"`
	// Message is as in a [Prompt].
	Message *Message `json:"message,omitempty"`
}

// Counter returns a seat's named number, or 0 if it has none.
func (v View) Counter(seat Seat, name string) int {
	if s := v.seat(seat); s != nil {
		return s.Counters[name]
	}
	return 0
}

// Count returns how many cards are in a zone, hidden ones included.
func (v View) Count(seat Seat, zone Zone) int { return len(v.Cards(seat, zone)) }

// Cards returns the cards in a zone. The slice is the view's own.
func (v View) Cards(seat Seat, zone Zone) []CardView {
	if z := v.zone(Place{Zone: zone, Seat: seat}); z != nil {
		return z.Cards
	}
	return nil
}

// At returns the card in a slot, as a pointer into the view, or nil if there is none.
func (v View) At(p Place) *CardView {
	cards := v.Cards(p.Seat, p.Zone)
	if i := slices.IndexFunc(cards, func(c CardView) bool { return c.Place == p }); i >= 0 && p.Slot != 0 {
		return &cards[i]
	}
	return nil
}

func (v View) seat(seat Seat) *SeatView {
	if i := slices.IndexFunc(v.Seats, func(s SeatView) bool { return s.Seat == seat }); i >= 0 {
		return &v.Seats[i]
	}
	return nil
}

func (v View) zone(p Place) *ZoneView {
	if i := slices.IndexFunc(v.Zones, func(z ZoneView) bool { return z.Zone == p.Zone && z.Seat == p.Seat }); i >= 0 {
		return &v.Zones[i]
	}
	return nil
}
