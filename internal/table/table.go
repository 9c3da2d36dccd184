package table

import (
	"cmp"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

// A Table is the state that every ruleset has. A ruleset's game holds one by
// value, and keeps what is its own in slices beside it.
type Table struct {
	*plan
	Rand rng.Source

	// Log receives the events, unless it is nil. It is set for one call, and
	// [Table.Pause] clears it, so that a game never keeps hold of its caller's memory.
	Log *[]souls.Event
	// Cause is put on each event. Set it while a public card's effect resolves.
	Cause Source
	// These stand in for the log during [Table.ApplyCounted].
	counter souls.EventCounter
	unread  *[]souls.Event

	Turn   int32
	Active souls.Seat
	Stop   souls.Stop

	seats  souls.Seat
	in     Set[souls.Seat]
	over   bool
	result souls.Result
	// repeats is what has been spent of [RepeatBudget] since the last decision.
	repeats int32

	guests  []guest
	cells   []Copy           // the piles' cards, end to end
	lengths [maxPiles]uint16 // on a board, up to the last slot in use
}

// A plan is what a table and its copies share. It is immutable.
type plan struct {
	Layout
	starts [maxPiles + 1]uint32 // where each pile's cells begin
}

// A Source is a card and where it lay.
type Source struct {
	Card Card
	Spot Spot
}

// A Copy is one physical card. It has no identity beyond its Card.
type Copy struct {
	Card  Card
	Pose  Pose
	known knowledge
	// Group is for a card that its owner cannot name. The owner knows which cards make
	// up each group, as after a search, but not which is where.
	Group uint8
	// Under is the slot of the card on a board that it lies under, if any.
	Under uint8
}

// A Pose is how a card lies on a board. FaceDown combines with the others.
type Pose uint8

// The poses.
const (
	Standing Pose = 0
	Rested   Pose = 1
	Reversed Pose = 2
	FaceDown Pose = 4
	// Unseen goes with FaceDown, for a card that not even its owner may look at.
	Unseen Pose = 8
	// Shown is for [Table.Move] alone. The card is shown to all on its way, and lands standing.
	Shown Pose = 16
)

// Orientation returns the pose's turn, whichever face is up.
func (p Pose) Orientation() souls.Orientation {
	switch p &^ (FaceDown | Unseen) {
	case Rested:
		return souls.Rested
	case Reversed:
		return souls.Reversed
	}
	return souls.Standing
}

// Init empties the table and sizes it for some seats. room returns the most cards
// that a zone with no fixed number of slots can come to hold. [Table.Move] panics past that.
func (t *Table) Init(layout *Layout, seats int, room func(souls.Seat, Zone) int) {
	t.plan, t.seats = &plan{Layout: *layout}, souls.Seat(seats)
	cells := 0
	for seat := souls.Seat(1); seat <= t.seats; seat++ {
		t.in.Add(seat)
		for z := range Zone(len(t.zones)) {
			p := pileOf(seat, z)
			t.starts[p] = uint32(cells)
			cells += cmp.Or(t.zones[z].Slots, room(seat, z))
			t.starts[p+1] = uint32(cells)
		}
	}
	t.cells = make([]Copy, cells)
}

// Fill puts cards, bottom first, into an empty zone as a table is set up. It logs nothing.
func (t *Table) Fill(seat souls.Seat, z Zone, cards []Card) {
	for i, c := range cards {
		t.put(pileOf(seat, z), uint16(i+1), Copy{Card: c})
	}
}

// Start makes t a new game's copy of the table that its ruleset has set up.
func (t *Table) Start(set *Table, seed rng.Seed, log *[]souls.Event) {
	t.CopyFrom(set)
	t.Rand.Reseed(seed)
	t.Log = log
}

// CopyFrom makes t an independent copy of another table, reusing its own memory.
func (t *Table) CopyFrom(original *Table) {
	cells, guests, unread := t.cells, t.guests, t.unread
	*t = *original
	t.cells, t.guests, t.unread, t.counter = cells, guests, unread, nil
	Refill(&t.guests, original.guests)
	Refill(&t.cells, original.cells)
}

// Refill copies items into one of a clone's lists. Most are empty in both, and cost nothing.
func Refill[S ~[]T, T any](list *S, items S) {
	if len(*list)+len(items) > 0 {
		*list = append((*list)[:0], items...)
	}
}

// Spot returns the spot that a user's place names. It returns false if the table
// has no such seat or zone, or the zone no such slot.
func (t *Table) Spot(p souls.Place) (Spot, bool) {
	at := t.SpotOf(p)
	if at.Seat == 0 || at.Seat > t.seats || at.Zone == NoZone {
		return Spot{}, false
	}
	return at, int(at.Slot) <= t.Room(at.Seat, at.Zone)
}

// NoZone is the zone of a spot that stands for a seat itself.
const NoZone Zone = maxZones

// Pick spells out a source.
func (t *Table) Pick(s Source) souls.Pick {
	return souls.Pick{Card: t.ids[s.Card], Place: t.Place(s.Spot)}
}
