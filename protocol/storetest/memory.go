package storetest

import (
	"bytes"
	"maps"
	"slices"
	"sync"

	"github.com/soulrules/souls/protocol"
)

// Memory is a [protocol.Store] for tests, which survives a server but not its
// process. The zero value is empty.
type Memory struct {
	mu      sync.Mutex
	matches map[protocol.MatchID]parts
	failure error
}

// Fail makes each Put and Delete return err and change nothing, until it is called with nil.
func (m *Memory) Fail(err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.failure = err
}

// Put is as [protocol.Store] describes it.
func (m *Memory) Put(id protocol.MatchID, written map[string][]byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.failure != nil {
		return m.failure
	}
	if m.matches == nil {
		m.matches = map[protocol.MatchID]parts{}
	}
	if m.matches[id] == nil {
		m.matches[id] = parts{}
	}
	maps.Copy(m.matches[id], clone(written))
	return nil
}

// Get is as [protocol.Store] describes it.
func (m *Memory) Get(id protocol.MatchID) (map[string][]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return clone(m.matches[id]), nil
}

// List is as [protocol.Store] describes it.
func (m *Memory) List() ([]protocol.MatchID, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Collect(maps.Keys(m.matches)), nil
}

// Delete is as [protocol.Store] describes it.
func (m *Memory) Delete(id protocol.MatchID) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.failure == nil {
		delete(m.matches, id)
	}
	return m.failure
}

func clone(p parts) parts {
	copied := make(parts, len(p))
	for name, part := range p {
		copied[name] = bytes.Clone(part)
	}
	return copied
}
