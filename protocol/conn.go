package protocol

import (
	"cmp"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/text"
)

// A Role is what the host has made a connection.
type Role string

// The roles.
const (
	Guest     Role = "guest"
	Spectator Role = "spectator"
	Player    Role = "player" // speaks for one seat
	Judge     Role = "judge"
)

// A Conn answers one client's requests, within the role that the host gave it.
// No request can change that role. A Conn keeps no other state and needs no
// closing, so a host may make one for each request.
type Conn struct {
	server *Server
	role   Role
	match  MatchID    // the only match within reach, if set
	seat   souls.Seat // a player's own
}

// An access is how far a connection is trusted. Each includes those before it.
type access int

const (
	reading access = iota
	watching
	playing
	judging
	hosting
)

func (c *Conn) access() access {
	switch {
	case c.role == Judge && c.match == "":
		return hosting
	case c.role == Judge:
		return judging
	case c.role == Player:
		return playing
	case c.role == Spectator:
		return watching
	}
	return reading
}

// table returns the match that a request names, or else the connection's own.
func (c *Conn) table(id MatchID) (*Table, error) {
	id = cmp.Or(id, c.match)
	if id == "" {
		return nil, missing("match")
	}
	// This comes first, so that a client cannot find out which matches exist.
	if id != c.match && c.access() < hosting {
		return nil, errorf(CodeForbidden, "this connection is not for match %s", text.Quote(id))
	}
	t, ok := c.server.Table(id)
	switch {
	case !ok && c.server.isUnopened(id):
		return nil, errorf(CodeStore, "match %s is stored, but could not be reopened", text.Quote(id))
	case !ok:
		return nil, errorf(CodeNoMatch, "match %s is not open", text.Quote(id))
	}
	return t, nil
}

// A viewpoint is whose knowledge an answer is limited to.
type viewpoint struct {
	seat  souls.Seat // 0 for a spectator
	judge bool       // sees everything
}

// reader returns the match and the viewpoint for a request that reads: those it
// names, or else the connection's own. Anyone may ask for what is public.
func (c *Conn) reader(id MatchID, seat *souls.Seat) (*Table, viewpoint, error) {
	t, err := c.table(id)
	switch {
	case err != nil:
		return nil, viewpoint{}, err
	case seat == nil:
		return t, c.viewpoint(), nil
	case *seat == 0:
		return t, viewpoint{}, nil
	}
	return t, viewpoint{seat: *seat}, c.speaksFor(t, *seat)
}

func (c *Conn) viewpoint() viewpoint { return viewpoint{seat: c.seat, judge: c.role == Judge} }

// step returns a match's step, as the connection may know it.
func (c *Conn) step(t *Table) int {
	if c.role == Judge {
		return t.match.Step()
	}
	return t.match.StepFor(c.seat)
}

// actor returns the match and the seat for a request that acts: those it names,
// or else the connection's own.
func (c *Conn) actor(id MatchID, seat souls.Seat) (*Table, souls.Seat, error) {
	t, err := c.table(id)
	if err != nil {
		return nil, 0, err
	}
	seat = cmp.Or(seat, c.seat)
	if seat == 0 {
		return nil, 0, missing("seat")
	}
	return t, seat, c.speaksFor(t, seat)
}

func (c *Conn) speaksFor(t *Table, seat souls.Seat) error {
	if c.role != Judge && seat != c.seat {
		return errorf(CodeForbidden, "this connection does not speak for %v", seat)
	}
	return t.checkSeat(seat, 1)
}

// withSecrets returns what read makes of a match, if the connection may know its
// secrets: a judge always, and anyone else once the game is over.
func withSecrets[R any](c *Conn, id MatchID, read func(*Table) (R, error)) (R, error) {
	var none R
	t, err := c.table(id)
	if err != nil {
		return none, err
	}
	step := t.match.Step()
	if _, over := t.match.Result(); !over && c.role != Judge {
		return none, errorf(CodeForbidden, "only a judge may have that while the game runs")
	}
	result, err := read(t)
	// A rewind may have set the game running again since it was seen to be over.
	if t.match.Step() != step && c.role != Judge {
		return none, c.explain(t, souls.ErrStale)
	}
	return result, err
}
