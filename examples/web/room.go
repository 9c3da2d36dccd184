package main

import (
	"context"
	"crypto/rand"
	"slices"
	"sync"
	"time"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/protocol"
)

// A room is a match, who plays in it, and the links that lead to it.
type room struct {
	table      *protocol.Table
	players    []player // by seat; none in a replay
	saveSize   int      // in bytes, in a replay
	links      map[string]*link
	invitation invitation

	ctx    context.Context // done once the room is closed
	cancel context.CancelFunc
	idle   *time.Timer
}

// An invitation holds a room's keys. Only whoever opened the room gets them all.
type invitation struct {
	// Seats has a key for each person, and "" for each bot.
	Seats     []string `json:"seats"`
	Spectator string   `json:"spectator"`
}

// A link is the way into a room for one seat, or for its spectators.
type link struct {
	room    *room
	seat    souls.Seat
	relay   relay
	streams chan struct{} // a token for each open stream
}

func newRoom(table *protocol.Table, players []player) *room {
	r := &room{table: table, players: players, links: map[string]*link{}}
	r.ctx, r.cancel = context.WithCancel(context.Background())
	r.invitation = invitation{Seats: make([]string, len(players)), Spectator: r.addLink(0, table.Spectator())}
	for i, p := range players {
		if p == person {
			seat := souls.Seat(i + 1)
			conn, _ := table.Seat(seat) // the match has a seat for each player
			r.invitation.Seats[i] = r.addLink(seat, conn)
		}
	}
	return r
}

// addLink returns the new link's key, which has at least 128 random bits.
func (r *room) addLink(seat souls.Seat, conn *protocol.Conn) string {
	key := rand.Text()
	r.links[key] = &link{room: r, seat: seat, relay: newRelay(conn), streams: make(chan struct{}, maxStreams)}
	return key
}

func (r *room) finished() bool {
	_, over := r.table.Match().Result()
	return over
}

// rooms are those that are open. The zero value has none.
type rooms struct {
	mu   sync.Mutex
	open []*room // oldest first
	bots sync.WaitGroup
}

func (rs *rooms) add(r *room) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	rs.open = append(rs.open, r)
	r.idle = time.AfterFunc(matchIdleTime, func() {
		rs.closeFirst(func(other *room) bool { return other == r })
	})
}

// enter returns the link with a key, and starts its room's idle time again.
func (rs *rooms) enter(key string) (*link, bool) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	for _, r := range rs.open {
		if l, ok := r.links[key]; ok {
			r.idle.Reset(matchIdleTime)
			return l, true
		}
	}
	return nil, false
}

// closeFirst closes the oldest room that is wanted, and reports whether there was one.
func (rs *rooms) closeFirst(wanted func(*room) bool) bool {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	i := slices.IndexFunc(rs.open, wanted)
	if i < 0 {
		return false
	}
	r := rs.open[i]
	rs.open = slices.Delete(rs.open, i, i+1)
	r.idle.Stop()
	r.cancel()
	r.table.Close()
	return true
}

func (rs *rooms) closeOldestFinished() bool { return rs.closeFirst((*room).finished) }

// closeReplaysOver closes the oldest replays, until the saves of the rest fit in so many bytes.
func (rs *rooms) closeReplaysOver(size int) {
	for rs.saveSizes() > size {
		rs.closeFirst(func(r *room) bool { return r.saveSize > 0 })
	}
}

func (rs *rooms) saveSizes() (total int) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	for _, r := range rs.open {
		total += r.saveSize
	}
	return total
}

func (rs *rooms) closeAll() {
	for more := true; more; {
		more = rs.closeFirst(func(*room) bool { return true })
	}
	rs.bots.Wait()
}
