package boltstore

import bolt "go.etcd.io/bbolt"

// A write is a change that is waiting for the disk.
type write struct {
	change func(*bolt.Tx) error
	done   chan error
}

// write returns once a change is on the disk. All that arrive during one sync share the next.
// bbolt's own Batch groups them by a fixed time, and falls behind when a sync takes longer.
func (s *Store) write(change func(*bolt.Tx) error) error {
	done := make(chan error, 1)
	s.mu.Lock()
	s.waiting = append(s.waiting, write{change, done})
	if len(s.waiting) == 1 {
		go s.commitWaiting()
	}
	s.mu.Unlock()
	return <-done
}

func (s *Store) commitWaiting() {
	s.committing.Lock()
	defer s.committing.Unlock()
	s.mu.Lock()
	writes := s.waiting
	s.waiting = nil
	s.mu.Unlock()

	err := s.commit(writes...)
	for _, w := range writes {
		if err != nil && len(writes) > 1 {
			w.done <- s.commit(w) // so that one match's fault does not fail the others
		} else {
			w.done <- err
		}
	}
}

func (s *Store) commit(writes ...write) error {
	return survive(func() error {
		return s.db.Update(func(tx *bolt.Tx) error {
			for _, w := range writes {
				if err := w.change(tx); err != nil {
					return err
				}
			}
			return nil
		})
	})
}
