package protocol

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"github.com/soulrules/souls"
)

// Add opens a match that the host made or loaded itself. Its ruleset need not be
// one of the server's, except to be reopened from a store.
// The error is an [*Error], with [CodeLimit] if the server is full.
func (s *Server) Add(match *souls.Match) (*Table, error) { return s.AddWith(match, TableOptions{}) }

// AddWith is [Server.Add] with options. Give a match's own options here, not to
// [souls.Match.Configure], so that they are stored. A store or a clock
// takes the match's one journal until the table is closed.
func (s *Server) AddWith(match *souls.Match, options TableOptions) (*Table, error) {
	t, err := s.newTable(match, options)
	if err != nil {
		return nil, err
	}
	if t.id, err = s.reserve(); err != nil {
		return nil, err
	}
	defer s.storing.Done()
	err = t.start(nil)

	s.mu.Lock()
	defer s.mu.Unlock()
	s.reserved--
	if err != nil {
		return nil, s.Guest().asError(err)
	}
	s.tables[t.id] = t
	return t, nil
}

// reserve holds a place for a match while it is being stored, and names it.
func (s *Server) reserve() (MatchID, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.closed:
		return "", serverClosed()
	case len(s.tables)+s.reserved >= s.limits.Matches:
		return "", errorf(CodeLimit, "the limit of %d open matches is reached; close one first", s.limits.Matches)
	}
	s.reserved++
	s.storing.Add(1)
	return s.newID(), nil
}

func serverClosed() *Error { return errorf(CodeCancelled, "the server is closed") }

// Table returns an open match, or false if there is none with that ID.
func (s *Server) Table(id MatchID) (*Table, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	t, ok := s.tables[id]
	return t, ok
}

// Tables lists the open matches, in order of ID.
func (s *Server) Tables() []*Table {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.SortedFunc(maps.Values(s.tables), func(a, b *Table) int { return cmp.Compare(a.id, b.id) })
}

// Remove closes a match, or gives up an [Unopened] one, and deletes it from the store.
// If the store fails, nothing changes. An ID that the server does not have is no
// error. The error is an [*Error].
func (s *Server) Remove(id MatchID) error {
	s.mu.Lock()
	if s.closed {
		s.mu.Unlock()
		return serverClosed()
	}
	t := s.tables[id]
	s.storing.Add(1)
	s.mu.Unlock()
	defer s.storing.Done()

	var err error
	switch {
	case t != nil:
		err = t.stop(func() error { return s.erase(id) })
	case s.isUnopened(id):
		err = s.erase(id)
	}
	if errors.Is(err, ErrStore) {
		return storeFailed()
	}
	s.forget(id)
	return nil
}

func (s *Server) erase(id MatchID) error {
	return s.write(id, func(store Store) error { return store.Delete(id) })
}

func (s *Server) forget(id MatchID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.tables, id)
	s.unopened = slices.DeleteFunc(s.unopened, func(u Unopened) bool { return u.Match == id })
}
