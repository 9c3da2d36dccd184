package main

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"time"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/protocol"
)

// A booking is all that the site knows of a room, beyond its match. It is stored as
// the table's note, so a later release must still read it.
type booking struct {
	Players    []player   `json:"players"` // by seat; none in a replay
	Names      []string   `json:"names,omitempty"`
	Invitation invitation `json:"invitation"`
	Opened     time.Time  `json:"opened"`
	SaveSize   int        `json:"save-size,omitempty"` // in bytes, in a replay
}

// An invitation holds a room's keys. Only whoever opened the room gets them all.
type invitation struct {
	// Seats has a key for each person, and "" for each bot.
	Seats     []string `json:"seats"`
	Spectator string   `json:"spectator"`
	// Owner watches as a spectator does, and alone can close the room.
	Owner string `json:"owner"`
}

// newBooking makes a room's keys, each with at least 128 random bits.
func newBooking(players []player, names []string) booking {
	keys := invitation{Seats: make([]string, len(players)), Spectator: rand.Text(), Owner: rand.Text()}
	for i, p := range players {
		if p == person {
			keys.Seats[i] = rand.Text()
		}
	}
	return booking{Players: players, Names: names, Invitation: keys, Opened: time.Now()}
}

func (b booking) tableOptions() protocol.TableOptions {
	note, _ := json.Marshal(b) // it has only strings, numbers and the present time
	return protocol.TableOptions{MatchOptions: souls.MatchOptions{PrivateSteps: true}, Note: string(note)}
}

// readBooking returns false for the note of a match that another program stored.
func readBooking(note string) (b booking, ok bool) {
	err := json.Unmarshal([]byte(note), &b)
	return b, err == nil && b.Invitation.Owner != ""
}

// seats returns the seat that each key gives, which is 0 for one that watches.
func (keys invitation) seats() map[string]souls.Seat {
	seats := map[string]souls.Seat{keys.Spectator: 0, keys.Owner: 0}
	for i, key := range keys.Seats {
		if key != "" {
			seats[key] = souls.Seat(i + 1)
		}
	}
	return seats
}

// A room is a match, who plays in it, and the links that lead to it.
type room struct {
	booking
	table *protocol.Table
	links map[string]*link
	used  time.Time // of the last request on a link; guarded by the lock of its rooms

	ctx    context.Context // done once the room is closed, or the server stops
	cancel context.CancelFunc
}

// A link is the way into a room for one seat, or for its spectators.
type link struct {
	room    *room
	seat    souls.Seat
	relay   relay
	streams chan struct{} // a token for each open stream
}

func newRoom(table *protocol.Table, b booking, used time.Time) *room {
	r := &room{booking: b, table: table, links: map[string]*link{}, used: used}
	r.ctx, r.cancel = context.WithCancel(context.Background())
	for key, seat := range b.Invitation.seats() {
		conn := table.Spectator()
		if seat != 0 {
			conn, _ = table.Seat(seat) // the match has a seat for each player
		}
		r.links[key] = &link{room: r, seat: seat, relay: newRelay(conn), streams: make(chan struct{}, maxStreams)}
	}
	return r
}

func (r *room) finished() bool {
	_, over := r.table.Match().Result()
	return over
}

func (r *room) idle() bool { return time.Since(r.used) >= matchIdleTime }

func (r *room) isReplay() bool { return r.SaveSize > 0 }
