package main

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"
	"time"
	"unicode/utf8"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/protocol"
)

// A matchRequest asks for a new match. It can name no seed and no position,
// because either would tell its sender every card.
type matchRequest struct {
	Ruleset string      `json:"ruleset"`
	Setup   souls.Setup `json:"setup"`
	Players []player    `json:"players"`
	// Names has one for each seat, or none. An empty one is no name.
	Names []string `json:"names,omitempty"`
}

func (s *site) startMatch(w http.ResponseWriter, r *http.Request) { s.open(w, r, maxBody, s.newMatch) }

func (s *site) openReplay(w http.ResponseWriter, r *http.Request) {
	s.loading.Lock()
	defer s.loading.Unlock()
	s.open(w, r, maxSave, s.savedMatch)
}

// open makes a room from a request's body, and replies with its links.
func (s *site) open(w http.ResponseWriter, r *http.Request, limit int64, build func([]byte) (*room, error)) {
	body, ok := readBody(w, r, limit)
	if !ok {
		return
	}
	room, err := build(body)
	if err != nil {
		refuseInput(w, err)
		return
	}
	s.host(room)
	reply(w, http.StatusCreated, room.Invitation)
}

func (s *site) newMatch(body []byte) (*room, error) {
	request, err := readMatchRequest(body)
	if err != nil {
		return nil, err
	}
	return s.claim(newBooking(request.Players, request.Names), func(options protocol.TableOptions) (*protocol.Table, error) {
		return s.engine.Start(protocol.StartParams{Ruleset: request.Ruleset, Setup: &request.Setup, Seed: s.seed, TableOptions: options})
	})
}

func readMatchRequest(body []byte) (matchRequest, error) {
	var request matchRequest
	if err := souls.DecodeJSON("reading the request", body, &request); err != nil {
		return request, err
	}
	switch seats := len(request.Players); {
	case seats == 0:
		return request, errors.New("players is missing")
	case request.Setup.Seats != 0 && request.Setup.Seats != seats:
		return request, fmt.Errorf("there are %d players for %d seats", seats, request.Setup.Seats)
	case len(request.Names) != 0 && len(request.Names) != seats:
		return request, fmt.Errorf("there are %d names for %d players", len(request.Names), seats)
	}
	request.Setup.Seats = len(request.Players)
	for i, p := range request.Players {
		if _, err := p.bot(); err != nil {
			return request, fmt.Errorf("seat %d: %w", i+1, err)
		}
	}
	for i, name := range request.Names {
		if utf8.RuneCountInString(name) > maxName {
			return request, fmt.Errorf("seat %d: the name is longer than the limit of %d characters", i+1, maxName)
		}
	}
	return request, nil
}

// savedMatch opens a finished game for spectators alone.
func (s *site) savedMatch(save []byte) (*room, error) {
	match, err := souls.Load(bytes.NewReader(save), s.rulesets...)
	if err != nil {
		return nil, err
	}
	if _, over := match.Result(); !over {
		return nil, errors.New("this game is not finished, so it has no replay")
	}
	b := newBooking(nil, nil)
	b.SaveSize = len(save)
	replay, err := s.claim(b, func(options protocol.TableOptions) (*protocol.Table, error) { return s.engine.AddWith(match, options) })
	if err == nil {
		s.rooms.closeReplaysOver(maxOpenSaves - len(save))
	}
	return replay, err
}

// claim opens a table for a booking. If all are in use, a finished or abandoned game gives up its own.
func (s *site) claim(b booking, open func(protocol.TableOptions) (*protocol.Table, error)) (*room, error) {
	table, err := open(b.tableOptions())
	if full, ok := errors.AsType[*protocol.Error](err); ok && full.Code == protocol.CodeLimit && s.rooms.freePlace() {
		table, err = open(b.tableOptions())
	}
	if err != nil {
		return nil, err
	}
	return newRoom(table, b, time.Now()), nil
}
