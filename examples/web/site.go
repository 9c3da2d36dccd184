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
	"github.com/soulrules/souls/examples/internal/games"
	"github.com/soulrules/souls/protocol"
	"github.com/soulrules/souls/rng"
)

//go:embed static
var embedded embed.FS

type config struct {
	rulesets []souls.Ruleset
	hosts    []string // the values of the Host header that are ours
	pace     time.Duration
	seed     *rng.Seed      // nil gives each match its own
	art      *os.Root       // the cards' own pictures, or nil
	store    protocol.Store // nil keeps nothing
	log      *slog.Logger

	hostCards  map[string]int // by game, how many cards -cards has added
	catalogues games.Catalogues
}

// A site is the pages, and the API that they call.
type site struct {
	http.Handler
	config
	engine *protocol.Server
	rooms  rooms
	// languages are the tags of the host's catalogues.
	languages []string
	// loading admits one save at a time, since reading one takes several times its size.
	loading sync.Mutex
}

// newSite returns a site with the tables in its store open again.
func newSite(c config) (*site, error) {
	limits := protocol.Limits{RequestBytes: maxBody, Batch: maxBatch, Matches: maxMatches, BotMillis: int(botRequestTime.Milliseconds())}
	engine, err := protocol.Open(protocol.Config{
		Limits: limits, Rulesets: c.rulesets, Store: c.store,
		OnError: func(id protocol.MatchID, err error) { c.log.Error("keeping a table", "match", id, "error", err) },
	})
	if err != nil {
		return nil, err
	}
	s := &site{config: c, engine: engine, rooms: rooms{engine: engine}}
	if err := s.loadCatalogues(); err != nil {
		engine.Close()
		return nil, err
	}
	for _, r := range s.rooms.stored() {
		s.host(r)
	}
	static, _ := fs.Sub(embedded, "static") // fails only for an invalid name

	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(static))
	mux.HandleFunc("GET /table/{key}", func(w http.ResponseWriter, r *http.Request) {
		http.ServeFileFS(w, r, static, "table.html")
	})
	mux.HandleFunc("GET /js/languages/hosted.js", s.serveLanguages)
	mux.HandleFunc("GET /art", s.serveArt)
	mux.Handle("POST /api/rpc", newRelay(s.engine.Guest()))
	mux.HandleFunc("GET /api/cards", s.serveHostCards)
	mux.HandleFunc("POST /api/tables", s.startMatch)
	mux.HandleFunc("POST /api/replays", s.openReplay)
	mux.HandleFunc("GET /api/tables/{key}", s.withLink(describe))
	mux.HandleFunc("DELETE /api/tables/{key}", s.closeTable)
	mux.HandleFunc("GET /api/tables/{key}/steps", s.withLink(streamSteps))
	mux.HandleFunc("POST /api/tables/{key}/rpc", s.withLink(func(w http.ResponseWriter, r *http.Request, l *link) {
		l.relay.ServeHTTP(w, r)
	}))
	s.Handler = dropStalledReaders(guard(c.hosts, mux))
	return s, nil
}

// close stops the site. Its tables stay in the store.
func (s *site) close() { s.rooms.stop() }

// host opens a room's links, and sets its bots going.
func (s *site) host(r *room) {
	s.rooms.add(r)
	seed := rng.RandomSeed()
	if s.seed != nil {
		seed = *s.seed
	}
	s.rooms.bots.Go(func() { r.playBots(s.pace, seed, s.log) })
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
		refuse(w, http.StatusServiceUnavailable, known.Code, "every table is in use; finish or close a game, or try again later")
	case known.Code == protocol.CodeStore:
		reply(w, http.StatusServiceUnavailable, failure{known})
	default:
		reply(w, http.StatusBadRequest, failure{known})
	}
}
