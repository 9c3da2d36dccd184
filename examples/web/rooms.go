package main

import (
	"slices"
	"sync"
	"time"

	"github.com/soulrules/souls/protocol"
)

// rooms are those that are open on an engine.
type rooms struct {
	engine *protocol.Server
	bots   sync.WaitGroup

	mu   sync.Mutex
	open []*room // oldest first
}

// stored returns a room for each table that the engine has reopened, oldest first.
func (rs *rooms) stored() (all []*room) {
	for _, table := range rs.engine.Tables() {
		if b, ok := readBooking(table.Note()); ok {
			all = append(all, newRoom(table, b, table.Changed()))
		}
	}
	slices.SortFunc(all, func(a, b *room) int { return a.Opened.Compare(b.Opened) })
	return all
}

func (rs *rooms) add(r *room) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	rs.open = append(rs.open, r)
}

// enter returns the link with a key, and notes that its room is in use.
func (rs *rooms) enter(key string) (*link, bool) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	for _, r := range rs.open {
		if l, ok := r.links[key]; ok {
			r.used = time.Now()
			return l, true
		}
	}
	return nil, false
}

// find returns the match that a key leads to, even if it could not be reopened, and its keys.
func (rs *rooms) find(key string) (protocol.MatchID, invitation, bool) {
	if l, ok := rs.enter(key); ok {
		return l.room.table.ID(), l.room.Invitation, true
	}
	for _, unopened := range rs.engine.Unopened() {
		b, booked := readBooking(unopened.Note)
		if _, ok := b.Invitation.seats()[key]; booked && ok {
			return unopened.Match, b.Invitation, true
		}
	}
	return "", invitation{}, false
}

// close deletes a match, and ends its links. If the store fails, nothing changes.
func (rs *rooms) close(id protocol.MatchID) error {
	if err := rs.engine.Remove(id); err != nil {
		return err
	}
	rs.mu.Lock()
	defer rs.mu.Unlock()
	if i := slices.IndexFunc(rs.open, func(r *room) bool { return r.table.ID() == id }); i >= 0 {
		rs.open[i].cancel()
		rs.open = slices.Delete(rs.open, i, i+1)
	}
	return nil
}

// closeOldest closes the oldest room that is wanted, and reports whether it did.
func (rs *rooms) closeOldest(wanted func(*room) bool) bool {
	r := rs.oldest(wanted)
	return r != nil && rs.close(r.table.ID()) == nil
}

func (rs *rooms) oldest(wanted func(*room) bool) *room {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	if i := slices.IndexFunc(rs.open, wanted); i >= 0 {
		return rs.open[i]
	}
	return nil
}

// freePlace closes a finished game or else an abandoned one, and reports whether it did.
func (rs *rooms) freePlace() bool {
	return rs.closeOldest((*room).finished) || rs.closeOldest((*room).idle)
}

// closeReplaysOver closes the oldest replays, until the saves of the rest fit in so many bytes.
func (rs *rooms) closeReplaysOver(size int) {
	for rs.saveSizes() > size {
		if !rs.closeOldest((*room).isReplay) {
			return
		}
	}
}

func (rs *rooms) saveSizes() (total int) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	for _, r := range rs.open {
		total += r.SaveSize
	}
	return total
}

// stop ends the bots, the streams and the engine. The matches stay in the store.
func (rs *rooms) stop() {
	rs.mu.Lock()
	for _, r := range rs.open {
		r.cancel()
	}
	rs.mu.Unlock()
	rs.bots.Wait()
	rs.engine.Close()
}
