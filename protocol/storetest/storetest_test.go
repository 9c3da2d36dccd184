package storetest_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/soulrules/souls/protocol"
	"github.com/soulrules/souls/protocol/storetest"
)

type (
	replacesAll   struct{ storetest.Memory }
	foldsCase     struct{ storetest.Memory }
	cutsShort     struct{ storetest.Memory }
	neverDeletes  struct{ storetest.Memory }
	refusesAbsent struct{ storetest.Memory }
)

func (s *replacesAll) Put(id protocol.MatchID, parts map[string][]byte) error {
	return errors.Join(s.Delete(id), s.Memory.Put(id, parts))
}

func (s *foldsCase) Put(id protocol.MatchID, parts map[string][]byte) error {
	return s.Memory.Put(protocol.MatchID(strings.ToLower(string(id))), parts)
}

func (s *cutsShort) Get(id protocol.MatchID) (map[string][]byte, error) {
	parts, err := s.Memory.Get(id)
	for name, part := range parts {
		parts[name] = part[:min(len(part), 1<<16)]
	}
	return parts, err
}

func (*neverDeletes) Delete(protocol.MatchID) error { return nil }

func (s *refusesAbsent) Get(id protocol.MatchID) (map[string][]byte, error) {
	parts, err := s.Memory.Get(id)
	if len(parts) == 0 {
		err = errors.New("no rows")
	}
	return parts, err
}

func TestCheck(t *testing.T) {
	if err := storetest.Check(&storetest.Memory{}); err != nil {
		t.Error(err)
	}
	for want, store := range map[string]protocol.Store{
		"after a Put of other parts: Get": &replacesAll{},
		"with IDs that are alike: List":   &foldsCase{},
		"with a part of 3 MiB: Get":       &cutsShort{},
		"after a Delete: List":            &neverDeletes{},
		"at first: Get(eu-a): no rows":    &refusesAbsent{},
		"the store is nil":                nil,
	} {
		if err := storetest.Check(store); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%T: got %v, want %q", store, err, want)
		}
	}
}
