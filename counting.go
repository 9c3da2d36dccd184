package souls

// A CountingGame is a [NumberedGame] that can report what statistics need of its
// events without building them, which is faster than a log.
type CountingGame interface {
	NumberedGame

	// ApplyCounted is ApplyID, but it tells counter of the events in place of a log.
	ApplyCounted(id ActionID, counter EventCounter) error
}

// An EventCounter is told of events as they happen, secret ones too. It must not
// use the game meanwhile.
type EventCounter interface {
	// CountEvent is called for every event, with its Kind, Rule and Seat.
	CountEvent(kind Kind, rule RuleID, seat Seat)

	// CountEffect is also called if the event has a Cause, with that card and the seat of its place.
	CountEffect(card CardID, seat Seat)

	// CountFielded is also called if a seat's card comes face up onto a [Board] from
	// another zone, or is turned face up there.
	CountFielded(card CardID, seat Seat)
}
