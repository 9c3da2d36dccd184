package main

import (
	"cmp"
	"context"
	"fmt"
	"sync"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/examples/internal/games"
	"github.com/soulrules/souls/protocol"
)

// A handle is what C holds in place of an engine. It is not a cgo.Handle, which
// panics once it is stale.
type handle uint64

// engines are those that are open. The zero value has none.
type engines struct {
	mu       sync.Mutex
	byHandle map[handle]*engine
	last     handle
}

type engine struct {
	server   *protocol.Server
	requests sync.WaitGroup

	// ctx is given to each new request. Cancelling replaces it, under the lock of the engines.
	ctx  context.Context
	stop context.CancelFunc
}

// options are those of souls_open.
type options struct {
	Limits protocol.Limits `json:"limits"`
}

func (all *engines) open(optionsJSON string) (handle, error) {
	chosen := options{Limits: games.JudgeLimits()}
	if err := souls.DecodeJSON("options", []byte(cmp.Or(optionsJSON, "{}")), &chosen); err != nil {
		return 0, err
	}
	e := &engine{server: protocol.NewServer(chosen.Limits, games.All()...)}
	e.ctx, e.stop = context.WithCancel(context.Background())

	all.mu.Lock()
	defer all.mu.Unlock()
	if all.byHandle == nil {
		all.byHandle = map[handle]*engine{}
	}
	all.last++
	all.byHandle[all.last] = e
	return all.last, nil
}

// request returns the reply to a message, or nil for a notification.
func (all *engines) request(h handle, connect connector, message string) (reply []byte) {
	// A panic cannot unwind into C, and would end the host.
	defer func() {
		if cause := recover(); cause != nil {
			reply = failure(fmt.Errorf("internal error: %v", cause))
		}
	}()
	ctx, e := all.begin(h)
	if e == nil {
		return failure(&protocol.Error{Code: protocol.CodeCancelled, Message: "the engine is not open"})
	}
	defer e.requests.Done()
	conn, err := connect(e.server)
	if err != nil {
		return failure(err)
	}
	return conn.Handle(ctx, []byte(message))
}

// begin counts a request as under way, unless the engine is not open.
func (all *engines) begin(h handle) (context.Context, *engine) {
	all.mu.Lock()
	defer all.mu.Unlock()
	e := all.byHandle[h]
	if e == nil {
		return nil, nil
	}
	e.requests.Add(1)
	return e.ctx, e
}

func (all *engines) cancel(h handle) {
	all.mu.Lock()
	defer all.mu.Unlock()
	if e := all.byHandle[h]; e != nil {
		e.stop()
		e.ctx, e.stop = context.WithCancel(context.Background())
	}
}

func (all *engines) close(h handle) {
	all.mu.Lock()
	e := all.byHandle[h]
	delete(all.byHandle, h)
	all.mu.Unlock()
	if e != nil {
		e.stop()
		e.requests.Wait()
		e.server.Close() // or its clocks would run on
	}
}
