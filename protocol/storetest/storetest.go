// Package storetest checks that a host's own [protocol.Store] keeps the contract.
//
//	func TestMyStore(t *testing.T) {
//		if err := storetest.Check(newEmptyStore(t)); err != nil {
//			t.Fatal(err)
//		}
//	}
package storetest

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/soulrules/souls/internal/guard"
	"github.com/soulrules/souls/protocol"
)

// Check tries a store, which must be empty, and returns the first fault that it
// finds. A store that passes is left empty. Check cannot crash the machine, so it
// cannot tell whether a Put is durable, or is all or nothing.
func Check(store protocol.Store) (err error) {
	defer guard.Recover(&err)
	if guard.IsNil(store) {
		return errors.New("the store is nil")
	}
	m := &model{store: store, want: map[protocol.MatchID]parts{}}
	// One ID begins another, one differs from it only in case, and one is as long as any.
	const first, longer, upper = "eu-a", "eu-ab", "EU-a"
	longest := protocol.MatchID(strings.Repeat("z", 64))
	large := `"` + strings.Repeat("魂", 1<<20) + `"`
	for _, step := range []struct {
		what string
		do   func() error
	}{
		{"at first", func() error { return nil }},
		{"after a Put", func() error { return m.put(first, parts{"a": []byte(`1`), "b": []byte(`{"z": 1.0,  "a": "\u0000"}`)}) }},
		{"after a Put of other parts", func() error { return m.put(first, parts{"c": []byte(`3`)}) }},
		{"after a Put that replaces a part", func() error { return m.put(first, parts{"a": []byte(`22`)}) }},
		{"with IDs that are alike", func() error {
			return errors.Join(m.put(longer, parts{"a": []byte(`4`)}), m.put(upper, parts{"a": []byte(`5`)}))
		}},
		{"with a part of 3 MiB", func() error { return m.put(longest, parts{strings.Repeat("n", 32): []byte(large)}) }},
		{"after a Delete", func() error { return m.delete(first) }},
		{"after a Delete of what is not stored", func() error { return m.delete(first) }},
		{"after Puts at the same time", m.putAtOnce},
		{"after all is deleted", m.deleteAll},
	} {
		if err := step.do(); err != nil {
			return fmt.Errorf("%s: %w", step.what, err)
		}
		if err := m.compare(first); err != nil {
			return fmt.Errorf("%s: %w", step.what, err)
		}
	}
	return nil
}

type parts = map[string][]byte

// A model is a store, and what it should hold.
type model struct {
	store protocol.Store

	mu   sync.Mutex
	want map[protocol.MatchID]parts
}

func (m *model) put(id protocol.MatchID, written parts) error {
	given := clone(written)
	if err := m.store.Put(id, given); err != nil {
		return fmt.Errorf("Put(%s): %w", id, err)
	}
	overwrite(given)

	m.mu.Lock()
	defer m.mu.Unlock()
	if m.want[id] == nil {
		m.want[id] = parts{}
	}
	maps.Copy(m.want[id], written)
	return nil
}

// overwrite spoils bytes that are the caller's, to expose a store that still uses them.
func overwrite(p parts) {
	for _, part := range p {
		clear(part)
	}
}

func (m *model) putAtOnce() error {
	var writers sync.WaitGroup
	errs := make([]error, 16)
	for i := range errs {
		writers.Go(func() {
			defer guard.Recover(&errs[i])
			for n := 0; n < 4 && errs[i] == nil; n++ {
				value := fmt.Append(nil, 10*i+n)
				errs[i] = m.put(protocol.MatchID(fmt.Sprint("busy-", i)), parts{"last": value, fmt.Sprint("part-", n): value})
			}
		})
	}
	writers.Wait()
	return errors.Join(errs...)
}

func (m *model) delete(id protocol.MatchID) error {
	delete(m.want, id)
	if err := m.store.Delete(id); err != nil {
		return fmt.Errorf("Delete(%s): %w", id, err)
	}
	return nil
}

func (m *model) deleteAll() error {
	for id := range m.want {
		if err := m.delete(id); err != nil {
			return err
		}
	}
	return nil
}

// compare reads every match that should be stored, and one more that may not be.
func (m *model) compare(also protocol.MatchID) error {
	want := slices.Sorted(maps.Keys(m.want))
	listed, err := m.store.List()
	if err != nil {
		return fmt.Errorf("List(): %w", err)
	}
	if got := slices.Sorted(slices.Values(listed)); !slices.Equal(got, want) {
		return fmt.Errorf("List() gives %q, want %q", got, want)
	}
	for _, id := range append(want, also) {
		got, err := m.store.Get(id)
		if err != nil {
			return fmt.Errorf("Get(%s): %w", id, err)
		}
		if !maps.EqualFunc(got, m.want[id], bytes.Equal) {
			return fmt.Errorf("Get(%s) gives %.40q, want %.40q", id, got, m.want[id])
		}
		overwrite(got)
	}
	return nil
}
