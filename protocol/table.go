package protocol

import (
	"errors"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/guard"
)

// A MatchID names an open match, and is never used again by the same [Server].
// One from a server that [Open] made has at most 64 ASCII characters, and is never
// used by any other. It is no secret: what a client may do depends on its [Conn] alone.
type MatchID string

// TableOptions say how a match is run. They are stored with it, but are not in its save.
type TableOptions struct {
	souls.MatchOptions
	Clock *Clock `json:"clock,omitempty"`
	// Note is the host's own text, such as who has which seat. No player is told it.
	Note string `json:"note,omitempty"`
}

// A Table is a match that is open on a [Server].
type Table struct {
	server  *Server
	id      MatchID
	match   *souls.Match
	seats   int
	options *TableOptions
	journal *journal // nil if nothing needs one
	// thinking admits one bot at a time, so that repeating a request gains a
	// client no more of the host's processors.
	thinking chan struct{}
}

// newTable returns a table that has no ID yet, and has not started.
func (s *Server) newTable(match *souls.Match, options TableOptions) (*Table, error) {
	if match == nil {
		return nil, errorf(CodeInternal, "the match to add is nil")
	}
	t := &Table{server: s, match: match, seats: match.Ruleset().Info().Seats, options: &options, thinking: make(chan struct{}, 1)}
	if err := options.Clock.check(); err != nil {
		return nil, err
	}
	for _, seat := range options.AutoPass {
		if err := t.checkSeat(seat, 1); err != nil {
			return nil, errorf(CodeInvalidParams, "auto-pass: %v", err)
		}
	}
	if !utf8.ValidString(options.Note) {
		return nil, errorf(CodeInvalidParams, "note: it is not UTF-8")
	}
	t.options.AutoPass = slices.Clone(options.AutoPass)
	if options.Clock != nil {
		t.options.Clock = new(*options.Clock)
	}
	if s.store != nil || options.Clock != nil {
		t.journal = &journal{table: t}
	}
	return t, nil
}

// start puts the table's options into force, on a new match or one that was stored.
func (t *Table) start(stored *present) error {
	if t.journal != nil {
		if err := t.journal.start(stored); err != nil {
			if !errors.Is(err, errTaken) {
				_ = t.match.SetJournal(nil) // removing one cannot fail
			}
			return err
		}
	}
	err := t.configure()
	if err != nil {
		_ = t.stop(func() error { return nil })
		if stored == nil {
			_ = t.server.erase(t.id) // the host is told if this fails
		}
	}
	return err
}

func (t *Table) configure() (err error) {
	defer guard.Recover(&err) // an automatic pass may call a card's Go function
	if options := t.options.MatchOptions; options.PrivateSteps || len(options.AutoPass) > 0 {
		return t.match.Configure(options)
	}
	return nil
}

// stop gives the match back to its host, once last has succeeded.
func (t *Table) stop(last func() error) error {
	if t.journal == nil {
		return nil
	}
	if err := t.journal.stop(last); err != nil {
		return err
	}
	return t.match.SetJournal(nil)
}

// ID returns the name that requests know the match by.
func (t *Table) ID() MatchID { return t.id }

// Match returns the match itself, secrets included, for the host to wait on,
// save, or move its own bots in. The store and the clock hold for those moves too.
func (t *Table) Match() *souls.Match { return t.match }

// Note returns the note in the table's options.
func (t *Table) Note() string { return t.options.Note }

// Changed returns when the match last changed, or else was first opened. It counts
// changes that only one seat may know of. It is zero for a match with neither
// a store nor a clock.
func (t *Table) Changed() time.Time { return t.standing().changed }

// Clock returns how the match's clock stands, or nil if it has none.
func (t *Table) Clock() *ClockView { return t.standing().clocks.view(time.Now()) }

func (t *Table) standing() *standing {
	if t.journal == nil {
		return &standing{}
	}
	return t.journal.standing.Load()
}

// Seat returns a connection that sees and acts for one seat.
// It fails if the match has no such seat.
func (t *Table) Seat(seat souls.Seat) (*Conn, error) {
	if err := t.checkSeat(seat, 1); err != nil {
		return nil, err
	}
	return &Conn{server: t.server, role: Player, match: t.id, seat: seat}, nil
}

// Spectator returns a connection that sees only what is public.
func (t *Table) Spectator() *Conn { return &Conn{server: t.server, role: Spectator, match: t.id} }

// Judge returns a connection that sees every secret of this match and acts for
// any of its seats. It can reach no other match.
func (t *Table) Judge() *Conn { return &Conn{server: t.server, role: Judge, match: t.id} }

// Close frees the match's place on the server, and deletes it from the store. From
// then on its connections get [CodeNoMatch]. Closing twice does no harm.
//
// It is [Server.Remove] without the error. To stop a server and keep its matches,
// call [Server.Close].
func (t *Table) Close() { _ = t.server.Remove(t.id) }

func (t *Table) checkSeat(seat, lowest souls.Seat) error {
	if seat < lowest || int(seat) > t.seats {
		return errorf(CodeInvalidParams, "there is no seat %d: the match has seats 1 to %d", seat, t.seats)
	}
	return nil
}
