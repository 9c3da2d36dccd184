// Package boltstore is a [protocol.Store] in one file, which needs no set-up.
//
//	store, err := boltstore.Open("data")
//	defer store.Close()
//	server, err := protocol.Open(protocol.Config{Rulesets: rulesets, Store: store})
//	defer server.Close()
//
// The file is a bbolt database, with a bucket for each match. It belongs on a local disk.
package boltstore

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"sync"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"github.com/soulrules/souls/protocol"
)

// ErrInUse is the error for a folder whose store is open already, in this process or another.
var ErrInUse = errors.New("another server is using this data")

const (
	fileName = "matches.db"
	// lockTime is long enough for a process that has just been killed to let go of the file.
	lockTime = time.Second
)

// A Store keeps matches in a folder. It is safe for concurrent use.
type Store struct {
	db         *bolt.DB
	committing sync.Mutex

	mu      sync.Mutex
	waiting []write
}

// Open opens the store in a folder, and makes both if need be, for their owner alone to read.
func Open(dir string) (*Store, error) {
	path := filepath.Join(dir, fileName)
	db, err := open(dir, path)
	if errors.Is(err, bolterrors.ErrTimeout) {
		err = ErrInUse
	}
	if err != nil {
		return nil, fmt.Errorf("opening %s: %w", path, err)
	}
	return &Store{db: db}, nil
}

func open(dir, path string) (db *bolt.DB, err error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	err = survive(func() (err error) {
		db, err = bolt.Open(path, 0o600, &bolt.Options{Timeout: lockTime, FreelistType: bolt.FreelistMapType})
		return err
	})
	// bbolt syncs a new file, but not its name. Windows cannot sync a folder, and has no need to.
	for _, folder := range []string{dir, filepath.Join(dir, "..")} {
		if file, err := os.Open(folder); err == nil {
			_ = errors.Join(file.Sync(), file.Close())
		}
	}
	return db, err
}

// survive returns an error where bbolt would end the process: it panics at a damaged
// page, and reads outside its memory in a file that was cut short.
func survive(use func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("the file is damaged: %v", fault)
		}
	}()
	return use()
}

// Close waits for any write that is under way, and lets go of the folder.
func (s *Store) Close() error { return s.db.Close() }

// Put is as [protocol.Store] describes it.
func (s *Store) Put(id protocol.MatchID, parts map[string][]byte) error {
	return s.write(func(tx *bolt.Tx) error {
		match, err := tx.CreateBucketIfNotExists([]byte(id))
		if err != nil {
			return err
		}
		for name, part := range parts {
			if err := match.Put([]byte(name), part); err != nil {
				return err
			}
		}
		return nil
	})
}

// Delete is as [protocol.Store] describes it.
func (s *Store) Delete(id protocol.MatchID) error {
	return s.write(func(tx *bolt.Tx) error {
		if tx.Bucket([]byte(id)) == nil {
			return nil
		}
		return tx.DeleteBucket([]byte(id))
	})
}

// Get is as [protocol.Store] describes it.
func (s *Store) Get(id protocol.MatchID) (map[string][]byte, error) {
	parts := map[string][]byte{}
	return parts, s.read(func(tx *bolt.Tx) error {
		match := tx.Bucket([]byte(id))
		if match == nil {
			return nil
		}
		return match.ForEach(func(name, part []byte) error {
			parts[string(name)] = bytes.Clone(part)
			return nil
		})
	})
}

// List is as [protocol.Store] describes it.
func (s *Store) List() ([]protocol.MatchID, error) {
	var ids []protocol.MatchID
	err := s.read(func(tx *bolt.Tx) error {
		return tx.ForEach(func(id []byte, _ *bolt.Bucket) error {
			ids = append(ids, protocol.MatchID(id))
			return nil
		})
	})
	return ids, err
}

func (s *Store) read(look func(*bolt.Tx) error) error {
	return survive(func() error { return s.db.View(look) })
}
