package protocol

import (
	"crypto/rand"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/guard"
	"github.com/soulrules/souls/internal/text"
)

// A Config is what [Open] makes a server from.
type Config struct {
	Limits Limits
	// Rulesets are those on offer. A stored match is reopened by the one with its
	// name, which supplies its Go functions; its cards and options are stored with it.
	Rulesets []souls.Ruleset

	// Store gets every change before anyone can see it. If it is nil, matches end with the process.
	Store Store
	// IDPrefix begins the ID of each new match, so that a router can tell which
	// server has it. It has at most 32 letters, digits, hyphens and underscores.
	IDPrefix string
	// OnError, if set, is told of each failure of the store, each match that cannot
	// be reopened, and each concession that a clock cannot make. Clients are not told the
	// causes. It may be called from several goroutines, and must not call the server.
	OnError func(MatchID, error)
}

var idPrefix = regexp.MustCompile(`^[\w-]{0,32}$`)

// Open returns a server with all the matches in the store open again, each under
// its own ID and at its own step, even if they are more than [Limits.Matches]. One that
// cannot be reopened stays in the store, and [Server.Unopened] says why.
//
// The server's new matches have random IDs, which no other server will ever give.
func Open(c Config) (*Server, error) {
	if !idPrefix.MatchString(c.IDPrefix) {
		return nil, fmt.Errorf("the ID prefix %s is not up to 32 letters, digits, hyphens and underscores", text.Quote(c.IDPrefix))
	}
	s := NewServer(c.Limits, c.Rulesets...)
	s.store, s.onError = c.Store, c.OnError
	s.newID = func() MatchID { return MatchID(c.IDPrefix + strings.ToLower(rand.Text())) }
	if c.Store == nil {
		return s, nil
	}
	if guard.IsNil(c.Store) {
		return nil, errors.New("the store is a nil pointer")
	}
	ids, err := c.Store.List()
	if err != nil {
		return nil, fmt.Errorf("listing the stored matches: %w", err)
	}
	// Every match is read before any is started, so that no clock runs meanwhile.
	for _, stored := range readMatches(c.Store, slices.Compact(slices.Sorted(slices.Values(ids))), s.rulesets) {
		if err := s.reopen(stored); err != nil {
			s.unopened = append(s.unopened, Unopened{Match: stored.id, Note: stored.options.Note, Reason: err.Error()})
			s.report(stored.id, fmt.Errorf("the match is kept, but cannot be reopened: %w", err))
		}
	}
	return s, nil
}

func (s *Server) reopen(stored storedMatch) error {
	if stored.fault != nil {
		return stored.fault
	}
	t, err := s.newTable(stored.match, stored.options)
	if err != nil {
		return err
	}
	t.id = stored.id
	if err := t.start(&stored.present); err != nil {
		return err
	}
	s.tables[t.id] = t
	return nil
}

// An Unopened is a stored match that could not be reopened: it is damaged, say, or its
// ruleset is not on offer. The next [Open] tries it again.
type Unopened struct {
	Match MatchID `json:"match"`
	// Note is the one in its [TableOptions], if that could be read.
	Note string `json:"note,omitempty"`
	// Reason may name a secret, so it is for the host alone.
	Reason string `json:"reason"`
}

// Unopened lists the stored matches that are not open, in order of ID.
func (s *Server) Unopened() []Unopened {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.unopened)
}

func (s *Server) isUnopened(id MatchID) bool {
	return slices.ContainsFunc(s.Unopened(), func(u Unopened) bool { return u.Match == id })
}

// Close stops the clocks, and returns once no write is under way. The matches stay
// in the store, which the host may then close. The server opens no more.
func (s *Server) Close() {
	s.mu.Lock()
	s.closed = true
	s.mu.Unlock()
	s.storing.Wait()
	for _, t := range s.Tables() {
		if t.journal != nil {
			_ = t.journal.stop(func() error { return nil }) // fails only if it has stopped already
		}
		s.forget(t.id)
	}
}

func (s *Server) report(id MatchID, err error) {
	if s.onError != nil {
		s.onError(id, err)
	}
}
