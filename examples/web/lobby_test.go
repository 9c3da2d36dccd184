package main

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/examples/wisps/duel"
	"github.com/soulrules/souls/protocol"
	"github.com/soulrules/souls/rng"
)

func TestBadRequestsOpenNoTable(t *testing.T) {
	c := newClient(t, 0)
	const two = `"ruleset":"soulreaper","players":["person","easy"]`
	for body, words := range map[string]string{
		``:                                "reading the request",
		`{` + two + `} {}`:                "more text after the JSON ends",
		`{` + two + `,"ruleset":"codex"}`: `"ruleset" is given twice`,
		`{` + two + `,"Players":[]}`:      `unknown field "Players"`,
		`{` + two + `,"setup":{"seats":2,"seats":2}}`:                         `setup: "seats" is given twice`,
		`{` + two + `,"setup":{"seats":2.5}}`:                                 "setup.seats: must be a whole number",
		`{` + two + `,"setup":{"seats":3.0}}`:                                 "2 players for 3 seats",
		`{` + two + `,"seed":"00"}`:                                           `unknown field "seed"`,
		`{` + two + `,"position":{}}`:                                         `unknown field "position"`,
		`{` + two + `,"setup":{"seats":3}}`:                                   "2 players for 3 seats",
		`{` + two + `,"setup":{"options":"{,"}}`:                              "options",
		`{` + two + `,"names":["Ann"]}`:                                       "1 names for 2 players",
		`{` + two + `,"names":["","` + strings.Repeat("é", maxName+1) + `"]}`: "seat 2: the name is longer",
		`{"ruleset":"soulreaper"}`:                                            "players is missing",
		matchOf("chess", person, person):                                      "chess",
		matchOf("soulreaper", person):                                         "seats",
		matchOf("soulreaper", person, "genius"):                               `seat 2: a player is "person"`,
		matchOf("soulreaper", "", person):                                     `seat 1: a player is "person"`,
	} {
		c.wantRefusal(c.post("/api/tables", body), http.StatusBadRequest, words)
	}
	if n := len(c.site.rooms.open); n != 0 {
		t.Errorf("%d tables were opened", n)
	}
}

func TestAFaultInADeckListNamesItsLine(t *testing.T) {
	c := newClient(t, 0)
	w := c.post("/api/tables", `{"ruleset":"soulreaper","players":["person","easy"],"setup":{"decks":[{"list":"\n3 No Such Card"}]}}`)
	faults := decode[failure](c, w, http.StatusBadRequest).Error.Data.Faults
	if !slices.ContainsFunc(faults, func(f protocol.Fault) bool { return f.Line == 2 }) {
		t.Errorf("no fault is on line 2: %+v", faults)
	}
}

func TestAFullServerRefusesUntilAGameEnds(t *testing.T) {
	c := newClient(t, 0)
	var tables []invitation
	for range maxMatches {
		tables = append(tables, c.start("wisps", person, person))
	}
	c.wantRefusal(c.post("/api/tables", matchOf("wisps", person, person)), http.StatusServiceUnavailable, "every table is in use")

	const finished = 7
	c.concede(tables[finished].Seats[0])
	c.wantRefusal(c.post("/api/tables", matchOf("chess", person, person)), http.StatusBadRequest, "chess")
	c.view(tables[finished].Spectator) // a refused request takes no table
	c.start("wisps", person, person)
	for i, table := range tables {
		if open := c.get("/api/tables/"+table.Spectator).Code == http.StatusOK; open == (i == finished) {
			t.Errorf("table %d: open is %v", i, open)
		}
	}
}

func TestADownloadedGameOpensAsAReplay(t *testing.T) {
	c := newClient(t, 0)
	played := c.start("soulreaper", person, person)
	c.move(played.Seats[0])
	c.concede(played.Seats[0])
	save := call[protocol.SaveResult](c, played.Spectator, "save", "{}").Save

	opened := decode[invitation](c, c.post("/api/replays", string(save)), http.StatusCreated)
	if len(opened.Seats) != 0 {
		t.Errorf("a replay has seat links: %q", opened.Seats)
	}
	end := call[protocol.ReplayResult](c, opened.Spectator, "replay", `{"moves":2}`)
	if end.Total != 2 || end.Result == nil || end.Result.Winner != 2 {
		t.Errorf("the replay has %d moves and ends %+v, want 2 moves and a win for seat 2", end.Total, end.Result)
	}
}

func TestASaveMayBeLargerThanOtherRequests(t *testing.T) {
	c := newClient(t, 0)
	played := c.start("wisps", person, person)
	c.concede(played.Seats[0])
	save := string(call[protocol.SaveResult](c, played.Spectator, "save", "{}").Save)

	first := decode[invitation](c, c.post("/api/replays", save+strings.Repeat(" ", maxBody)), http.StatusCreated)
	second := decode[invitation](c, c.post("/api/replays", save), http.StatusCreated)
	c.site.rooms.closeReplaysOver(maxBody)
	for key, want := range map[string]int{played.Spectator: http.StatusOK, first.Spectator: http.StatusNotFound, second.Spectator: http.StatusOK} {
		if got := c.get("/api/tables/" + key).Code; got != want {
			t.Errorf("once the oldest replay has made room, a table has status %d, want %d", got, want)
		}
	}
}

func TestOnlyAFinishedGameOpensAsAReplay(t *testing.T) {
	c := newClient(t, 0)
	var running strings.Builder
	if err := souls.NewMatch(duel.Standard(), rng.SeedOf(1)).Save(&running); err != nil {
		t.Fatal(err)
	}
	c.wantRefusal(c.post("/api/replays", running.String()), http.StatusBadRequest, "not finished")
	c.wantRefusal(c.post("/api/replays", `{}`), http.StatusBadRequest, "not a save")
}
