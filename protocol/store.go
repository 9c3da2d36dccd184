package protocol

import (
	"errors"
	"fmt"

	"github.com/soulrules/souls/internal/guard"
)

// A Store keeps a server's matches. It sees each as a set of named parts, whose
// content is the server's business. In SQL it is one table, with the match and the
// part's name as its key. Package boltstore has a Store that needs no set-up, and
// package storetest checks one of your own.
//
// The parts hold every secret. A Store must be safe for concurrent use, though the
// calls for any one match come one at a time. No two servers that run at once may
// list the same match.
type Store interface {
	// Put writes some of a match's parts, all or none, in place of any with the same
	// names. It leaves the others as they are. It returns nil only once they would
	// survive a crash, and should give up rather than wait for ever.
	//
	// A name has at most 32 ASCII characters, and a part is JSON in UTF-8.
	// Put must not keep or change the map or its bytes.
	Put(id MatchID, parts map[string][]byte) error

	// Get returns all of a match's parts, for the caller to keep.
	// It returns none, and no error, for a match that is not stored.
	Get(id MatchID) (map[string][]byte, error)

	// List returns the IDs of the stored matches, in any order.
	List() ([]MatchID, error)

	// Delete removes all of a match's parts for good, or none of them.
	// A match that is not stored is no error.
	Delete(id MatchID) error
}

// ErrStore is the error for a change to a [Table.Match] that was refused because it
// could not be stored. A client gets [CodeStore].
var ErrStore = errors.New("the store failed")

// write runs a change to the store, and tells the host if it fails.
func (s *Server) write(id MatchID, change func(Store) error) error {
	if s.store == nil {
		return nil
	}
	err := func() (err error) {
		defer guard.Recover(&err)
		return change(s.store)
	}()
	if err != nil {
		err = fmt.Errorf("%w: %w", ErrStore, err)
		s.report(id, err)
	}
	return err
}

// storeFailed leaves out the cause, which may name the host's files or database.
func storeFailed() *Error {
	return errorf(CodeStore, "the server could not store that, so nothing has changed; try again")
}
