package main

import (
	"net/http"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/protocol"
)

// withLink serves a request under the link whose key is in its path.
func (s *site) withLink(serve func(http.ResponseWriter, *http.Request, *link)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		key := r.PathValue("key")
		if l, ok := s.rooms.enter(key); ok {
			serve(w, r, l)
		} else if _, _, stored := s.rooms.find(key); stored {
			refuse(w, http.StatusServiceUnavailable, protocol.CodeStore, "this table is kept, but the server could not open it again; its log says why")
		} else {
			refuseLink(w)
		}
	}
}

func refuseLink(w http.ResponseWriter) {
	refuse(w, http.StatusNotFound, protocol.CodeNoMatch, "there is no such table: the link is wrong, or its match was closed")
}

// A seating is what the holder of a link knows of a table before sitting down.
type seating struct {
	Seat      souls.Seat `json:"seat"`
	Players   []player   `json:"players"`
	Names     []string   `json:"names,omitempty"`
	Spectator string     `json:"spectator"`

	Ruleset  string     `json:"ruleset"`
	Title    string     `json:"title"`
	Prompted souls.Seat `json:"prompted,omitempty"`
	Over     bool       `json:"over,omitempty"`
}

func describe(w http.ResponseWriter, _ *http.Request, l *link) {
	match := l.room.table.Match()
	rules, now := match.Ruleset(), match.Snapshot(0)
	reply(w, http.StatusOK, seating{
		Seat: l.seat, Players: l.room.Players, Names: l.room.Names, Spectator: l.room.Invitation.Spectator,
		Ruleset: rules.Name(), Title: rules.Info().Title, Prompted: now.Prompt.Seat, Over: now.Result != nil,
	})
}

func (s *site) closeTable(w http.ResponseWriter, r *http.Request) {
	key := r.PathValue("key")
	id, keys, ok := s.rooms.find(key)
	switch {
	case !ok:
		refuseLink(w)
	case key != keys.Owner:
		refuse(w, http.StatusForbidden, protocol.CodeForbidden, "only whoever opened the table can close it")
	case s.rooms.close(id) != nil:
		refuse(w, http.StatusServiceUnavailable, protocol.CodeStore, "the server could not delete the table, so it is still open; try again")
	default:
		reply(w, http.StatusOK, protocol.Empty{})
	}
}
