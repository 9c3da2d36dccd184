package main

import (
	"embed"
	"encoding/json"
	"errors"
	"io/fs"
	"log/slog"
	"net/http"
	"os"
	"sync"
	"time"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/protocol"
	"github.com/soulrules/souls/rng"
)

//go:embed static
var embedded embed.FS

type config struct {
	rulesets []souls.Ruleset
	hosts    []string // the values of the Host header that are ours
	pace     time.Duration
	seed     *rng.Seed // nil gives each match its own
	art      *os.Root  // the cards' own pictures, or nil
	log      *slog.Logger
}

// A site is the pages, and the API that they call.
type site struct {
	http.Handler
	config
	engine *protocol.Server
	rooms  rooms
	// loading admits one save at a time, since reading one takes several times its size.
	loading sync.Mutex
}

func newSite(c config) *site {
	limits := protocol.Limits{RequestBytes: maxBody, Batch: maxBatch, Matches: maxMatches, BotMillis: int(botRequestTime.Milliseconds())}
	s := &site{config: c, engine: protocol.NewServer(limits, c.rulesets...)}
	static, _ := fs.Sub(embedded, "static") // fails only for an invalid name

	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(static))
	mux.HandleFunc("GET /table/{key}", func(w http.ResponseWriter, r *http.Request) {
		http.ServeFileFS(w, r, static, "table.html")
	})
	mux.HandleFunc("GET /art", s.serveArt)
	mux.Handle("POST /api/rpc", newRelay(s.engine.Guest()))
	mux.HandleFunc("POST /api/tables", s.startMatch)
	mux.HandleFunc("POST /api/replays", s.openReplay)
	mux.HandleFunc("GET /api/tables/{key}", s.withLink(describe))
	mux.HandleFunc("GET /api/tables/{key}/steps", s.withLink(streamSteps))
	mux.HandleFunc("POST /api/tables/{key}/rpc", s.withLink(func(w http.ResponseWriter, r *http.Request, l *link) {
		l.relay.ServeHTTP(w, r)
	}))
	s.Handler = dropStalledReaders(guard(c.hosts, mux))
	return s
}

// close ends every match, and returns once their bots have stopped.
func (s *site) close() { s.rooms.closeAll() }

// withLink serves a request under the link whose key is in its path.
func (s *site) withLink(serve func(http.ResponseWriter, *http.Request, *link)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		l, ok := s.rooms.enter(r.PathValue("key"))
		if !ok {
			refuse(w, http.StatusNotFound, protocol.CodeNoMatch, "there is no such table: the link is wrong, or its match was closed")
			return
		}
		serve(w, r, l)
	}
}

// A seating is what the holder of a link knows of who is at the table.
type seating struct {
	Seat      souls.Seat `json:"seat"`
	Players   []player   `json:"players"`
	Spectator string     `json:"spectator"`
}

func describe(w http.ResponseWriter, _ *http.Request, l *link) {
	reply(w, http.StatusOK, seating{Seat: l.seat, Players: l.room.players, Spectator: l.room.invitation.Spectator})
}

func reply[T any](w http.ResponseWriter, status int, body T) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // a client that has gone cannot be told
}

// A failure has the shape of a JSON-RPC reply, so that the page reads all errors one way.
type failure struct {
	Error *protocol.Error `json:"error"`
}

func refuse(w http.ResponseWriter, status int, code protocol.Code, message string) {
	reply(w, status, failure{&protocol.Error{Code: code, Message: message}})
}

// refuseInput reports why a match could not be opened.
func refuseInput(w http.ResponseWriter, err error) {
	known, ok := errors.AsType[*protocol.Error](err)
	switch {
	case !ok:
		refuse(w, http.StatusBadRequest, protocol.CodeBadInput, err.Error())
	case known.Code == protocol.CodeLimit:
		refuse(w, http.StatusServiceUnavailable, known.Code, "every table is in use; finish a game, or try again later")
	default:
		reply(w, http.StatusBadRequest, failure{known})
	}
}
