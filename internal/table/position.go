package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/text"
	"github.com/soulrules/souls/rng"
)

// Limits on a position.
const (
	// MaxOwned is the most cards that one seat may have.
	MaxOwned = 4000
	// MaxTurn leaves the turn number room to count on.
	MaxTurn = 1_000_000_000
)

const positionFile = "position"

// Restore implements [souls.Ruleset.Restore], given the ruleset's way to start
// from its own Position.
func Restore[P any, G souls.Game](ruleset string, data []byte, seed rng.Seed, log *[]souls.Event, start func(P, rng.Seed, *[]souls.Event) (G, error)) (souls.Game, error) {
	var position P
	if fault := text.ForRuleset(data, positionFile, ruleset, text.DecodeVersioned(data, text.MaxFile, souls.Format, &position)); fault != nil {
		return nil, &souls.InputError{File: positionFile, Line: fault.Line, Field: fault.Field, Err: fault.Err}
	}
	g, err := start(position, seed, log)
	if err != nil {
		return nil, err
	}
	return g, nil
}

// A Loader lays a position out on a table. It keeps the first fault, so that a
// ruleset can describe a position plainly and ask for Err between stages. What
// was refused is not on the table.
type Loader struct {
	table *Table
	frame *souls.Frame
	err   error
}

// Load sizes the table for seats that own these numbers of cards, and applies
// the frame but for its phase. If it returns an error, the table is unusable.
func (t *Table) Load(layout *Layout, ruleset string, frame *souls.Frame, owned []int, seed rng.Seed) (*Loader, error) {
	l := &Loader{table: t, frame: frame}
	l.Require(0 <= frame.Format && frame.Format <= souls.Format, "format", "this release reads format %d, not %d", souls.Format, frame.Format)
	l.Require(frame.Ruleset == "" || frame.Ruleset == ruleset, "ruleset", "the position is for %s, not %s", text.Quote(frame.Ruleset), ruleset)
	l.Require(slices.Max(owned) <= MaxOwned, "seats", "a seat has more than the limit of %d cards", MaxOwned)
	if l.err != nil {
		return nil, l.err
	}
	t.Init(layout, len(owned), func(seat souls.Seat, _ Zone) int { return owned[seat-1] })
	t.Rand.Reseed(seed)
	l.loadSeats()
	l.loadChance()
	return l, l.err
}

// PadSeats returns a position's seats, with a zero one for each that it leaves out.
func PadSeats[S any](listed []S, seats int) ([]S, error) {
	if len(listed) > seats {
		err := fmt.Errorf("there are %d, and the ruleset is set up for %d", len(listed), seats)
		return nil, &souls.InputError{File: positionFile, Field: "seats", Err: err}
	}
	return slices.Concat(listed, make([]S, seats-len(listed))), nil
}

func (l *Loader) loadSeats() {
	t, f := l.table, l.frame
	for _, seat := range f.Out {
		if l.Require(t.In(seat), "out", "seat %d is not in the game, or is listed twice", seat) {
			t.in.Remove(seat)
		}
	}
	if f.Result != nil {
		t.over, t.result = true, *f.Result
		l.Require(f.Result.Winner == 0 || t.In(f.Result.Winner), "result.winner", "seat %d is not in the game", f.Result.Winner)
		l.Require(f.Result.Rule != "" && text.Printable(string(f.Result.Rule)), "result.rule", "must name the rule that ended the game")
	}
	l.Require(t.over || t.SeatsIn() >= min(2, int(t.seats)), "out", "a game that is not over needs two seats in it, or its only one")
	if !l.Require(0 <= f.Turn && f.Turn <= MaxTurn, "turn", "must be from 1 to %d", MaxTurn) {
		return
	}
	t.Turn = int32(max(f.Turn, 1))
	t.Active = cmp.Or(f.Active, souls.Seat((t.Turn-1)%int32(t.seats)+1))
	l.Require(t.Active <= t.seats, "active", "there is no seat %d", t.Active)
	t.Stop = f.Stop
	l.Require(f.Stop == "" || f.Stop == souls.AfterFight || f.Stop == souls.AfterTurn, "stop", "must be %q or %q", souls.AfterFight, souls.AfterTurn)
}

func (l *Loader) loadChance() {
	f := l.frame
	for _, face := range f.Dice {
		l.Require(1 <= face && face <= DieFaces, "dice", "a die has no face %d", face)
	}
	l.Fail("generator", l.table.Rand.Restore(rng.State{Generator: f.Generator, Dice: f.Dice, Shuffles: f.Shuffles}))
}

// Err returns the first fault so far, as a [*souls.InputError].
func (l *Loader) Err() error { return l.err }

// Fail records a fault in a field, unless err is nil.
func (l *Loader) Fail(field string, err error) {
	if l.err == nil && err != nil {
		l.err = &souls.InputError{File: positionFile, Field: field, Err: err}
	}
}

// Require records a fault in a field unless ok, and returns ok.
func (l *Loader) Require(ok bool, field, format string, args ...any) bool {
	if !ok && l.err == nil {
		l.Fail(field, fmt.Errorf(format, args...))
	}
	return ok
}

// Range requires a number to be from lo to hi, and returns it as the engines hold it.
func (l *Loader) Range(field string, n, lo, hi int) int32 {
	l.Require(lo <= n && n <= hi, field, "must be from %d to %d, not %d", lo, hi, n)
	return int32(min(max(n, lo), hi))
}

// Seat requires a seat to be at the table, in or out, and returns whether it is.
func (l *Loader) Seat(field string, seat souls.Seat) bool {
	return l.Require(seat-1 < l.table.seats, field, "there is no seat %d", seat)
}

// Word returns the index of a word in a vocabulary, or records a fault and returns 0.
func Word[S ~string](l *Loader, field string, word S, vocabulary ...S) int {
	i := slices.Index(vocabulary, word)
	if i < 0 {
		l.Fail(field, text.Unknown("word", word, slices.Values(vocabulary)))
	}
	return max(i, 0)
}

// SeatField names a field of one seat's part of the position.
func SeatField[S ~string](seat souls.Seat, field S) string {
	return fmt.Sprintf("seats[%d].%s", seat-1, field)
}

// Card returns the card with an ID, or records a fault and returns 0.
func (l *Loader) Card(field string, id souls.CardID) Card {
	card := l.table.Index(id)
	if card == 0 && l.err == nil {
		_, err := l.table.Lookup(id)
		l.Fail(field, err)
	}
	return card
}

// Pile fills a zone. A position lists a hidden pile from the top, as one draws
// it, and any other from the bottom or the first slot.
func (l *Loader) Pile(seat souls.Seat, z Zone, ids []souls.CardID) {
	if l.table.zones[z].Visibility == souls.Hidden {
		ids = slices.Clone(ids)
		slices.Reverse(ids)
	}
	for _, id := range ids {
		l.Put(Spot{seat, z, 0}, id, Standing)
	}
}

// Row fills a board from slot 1, leaving empty each slot whose ID is "".
func (l *Loader) Row(seat souls.Seat, z Zone, ids []souls.CardID) {
	if !l.Require(len(ids) <= MaxOwned, SeatField(seat, l.table.zones[z].Zone), "has more than the limit of %d slots", MaxOwned) {
		return
	}
	for i, id := range ids {
		if id != "" {
			l.Put(Spot{seat, z, uint16(i + 1)}, id, Standing)
		}
	}
}

// Put lays a card in a board slot, or for slot 0 in the first empty one, and
// returns where. After a fault it returns false.
func (l *Loader) Put(at Spot, id souls.CardID, pose Pose) (Spot, bool) {
	t, z := l.table, &l.table.zones[at.Zone]
	card, room := t.Index(id), t.Room(at.Seat, at.Zone)
	var err error
	switch {
	case l.err != nil:
		return Spot{}, false
	case card == 0:
		_, err = t.Lookup(id)
	case int(at.Slot) > room:
		err = fmt.Errorf("there is no slot %d; the last is %d", at.Slot, room)
	case t.At(at).Card != 0:
		err = fmt.Errorf("slot %d has two cards", at.Slot)
	case t.Len(at.Seat, at.Zone) == room && t.Count(at.Seat, at.Zone) == room:
		err = fmt.Errorf("there is no room for more than %d cards", room)
	default:
		p := pileOf(at.Seat, at.Zone)
		if at.Slot == 0 {
			at.Slot = t.free(p, z.board)
		}
		t.put(p, at.Slot, Copy{Card: card, Pose: pose})
		return at, true
	}
	l.Fail(SeatField(at.Seat, z.Zone), err)
	return Spot{}, false
}

// Pose returns the pose for an orientation, or records a fault.
func (l *Loader) Pose(field string, o souls.Orientation) Pose {
	for _, pose := range []Pose{Standing, Rested, Reversed} {
		if pose.Orientation() == o {
			return pose
		}
	}
	l.Fail(field, errors.New(`must be "rested" or "reversed", or be left out`))
	return Standing
}

// Occupied returns the spot of the card at a place, or records a fault and returns false.
func (l *Loader) Occupied(field string, p souls.Place) (Spot, bool) {
	at, ok := l.table.Spot(p)
	return at, l.Require(ok && l.table.At(at).Card != 0, field, "there is no card at %s", text.Quote(p.String()))
}

// Finish notes which cards are known, now that all are laid out, and returns Err.
func (l *Loader) Finish() error {
	l.know("known", l.frame.Known, knownToAll)
	l.know("known-to-owner", l.frame.KnownToOwner, knownToOwner)
	l.know("known-to-opponent", l.frame.KnownToOpponent, knownToOpponent)
	return l.err
}

func (l *Loader) know(field string, places []souls.Place, known knowledge) {
	for _, p := range places {
		at, ok := l.Occupied(field, p)
		if !ok {
			return
		}
		z, card := l.table.traitsOf(at.Zone), l.table.cell(at)
		l.Require(!z.shows(*card, known == knownToOwner), field, "the card at %s is in plain sight", p)
		l.Require(known != knownToOpponent || l.table.seats == 2 && !z.private, field, "it is not for a hand, nor for more than two seats")
		if card.known == knownToAll { // the narrower list has the last word
			card.known = unknown
		}
		card.known |= known
	}
}
