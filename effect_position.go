package souls

// The types in this file are the parts of a position that effects leave behind. They are for
// a game to write and read back, and are not meant to be made by hand.

// Aftermath is what effects that are over have left in force: Lasting changes, and Delayed effects.
type Aftermath struct {
	// Lasting has the changes to cards and seats, and Delayed the effects that wait for an event.
	Lasting []LastingEffect `json:"lasting,omitempty"`
	Delayed []DelayedEffect `json:"delayed,omitempty"`
}

// A LastingEffect is a change that Seat has made to a card or a seat.
type LastingEffect struct {
	On   Place `json:"on"`
	Seat Seat  `json:"seat"`
	// Change counts from 1 among those that the card Source can make.
	Source CardID `json:"source"`
	Change int    `json:"change"`
	N      int    `json:"n,omitempty"`
	// Until is the last turn that it lasts, or 0 for no end. With Fight, it ends sooner with the fight.
	Until int  `json:"until,omitempty"`
	Fight bool `json:"fight,omitempty"`
}

// A DelayedEffect waits for an event, on behalf of Seat's Card.
type DelayedEffect struct {
	Seat Seat   `json:"seat"`
	Card CardID `json:"card"`
	Script
	Memory
	// Until and Fight are as in a [LastingEffect]. With no end, it goes off once.
	Until int  `json:"until,omitempty"`
	Fight bool `json:"fight,omitempty"`
}

// A Script names an ability that waits for an event: it counts from 1 among those that the
// card Source has, grants or sets up.
type Script struct {
	Source CardID `json:"source"`
	Number int    `json:"script"`
}

// Memory is the cards and numbers that an ability has in mind.
type Memory struct {
	Cards   []Remembered  `json:"cards,omitempty"`
	Numbers map[uint8]int `json:"numbers,omitempty"`
}

// Remembered is one of the cards, or seats, in an ability's variable.
type Remembered struct {
	Variable uint8 `json:"variable"`
	// At is where it is. If the ability has lost track of it, Card may say what it was.
	At   Place  `json:"at,omitzero"`
	Card CardID `json:"card,omitempty"`
	// Left is the slot that it left play from, and Stats are those that it had then.
	Left  Place  `json:"left,omitzero"`
	Stats [3]int `json:"stats,omitzero"`
}

// Progress is how far an ability has come.
type Progress struct {
	// Step is the place that it has come to, from 0.
	Step int `json:"step,omitempty"`
	// Failed is set if an "if you do" has fallen short.
	Failed bool `json:"failed,omitempty"`
	// Once the step has Begun, it has Done some picks and has at most some Left.
	Begun bool `json:"begun,omitempty"`
	Done  int  `json:"done,omitempty"`
	Left  int  `json:"left,omitempty"`
}

// A Borrowed is a card in play that belongs to another Seat than the one that controls it.
type Borrowed struct {
	At   Place `json:"at"`
	Seat Seat  `json:"seat"`
}
