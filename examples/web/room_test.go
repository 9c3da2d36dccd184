package main

import (
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/examples/internal/games"
	"github.com/soulrules/souls/protocol"
)

func TestEachPersonGetsAKeyOfTheirOwn(t *testing.T) {
	c := newClient(t, 0)
	table := c.start("wisps", person, "easy", person)
	if table.Seats[1] != "" {
		t.Errorf("the bot's seat has a key")
	}
	keys := map[souls.Seat]string{0: table.Spectator, 1: table.Seats[0], 3: table.Seats[2]}
	for seat, key := range keys {
		// 26 characters of base 32 hold 130 bits.
		if !regexp.MustCompile(`^[A-Z2-7]{26,}$`).MatchString(key) {
			t.Errorf("%v has the key %q", seat, key)
		}
		w := c.get("/api/tables/" + key)
		got := decode[seating](c, w, http.StatusOK)
		if got.Seat != seat || got.Spectator != table.Spectator || !slices.Equal(got.Players, []player{person, "easy", person}) {
			t.Errorf("%v is told %+v", seat, got)
		}
		if body := w.Body.String(); strings.Contains(body, keys[1]) || strings.Contains(body, keys[3]) {
			t.Errorf("%v is told a seat's key: %s", seat, body)
		}
	}
	for _, path := range []string{"m1", keys[1][1:], keys[1] + "A", "m1/steps"} {
		c.wantRefusal(c.get("/api/tables/"+path), http.StatusNotFound, "no such table")
	}
}

func TestALinkSeesOnlyItsOwnHand(t *testing.T) {
	c := newClient(t, 0)
	table := c.start("wisps", person, person)
	for viewer, key := range []string{table.Spectator, table.Seats[0], table.Seats[1]} {
		view := c.view(key).View
		for owner := souls.Seat(1); owner <= 2; owner++ {
			if seen := view.Cards(owner, "hand")[0].Card != ""; seen != (int(owner) == viewer) {
				t.Errorf("viewer %d, hand of %v: seen is %v", viewer, owner, seen)
			}
		}
	}
}

func TestALinkReachesNoFurtherThanItsRole(t *testing.T) {
	c := newClient(t, 0)
	c.start("wisps", person, person)
	other := `{"match":"` + string(c.site.engine.Tables()[0].ID()) + `"}`
	table := c.start("wisps", person, person)
	for _, key := range []string{table.Seats[0], table.Spectator, table.Owner} {
		for _, request := range [][2]string{
			{"view", `{"seat":2}`}, {"log", `{"seat":2}`}, {"concede", `{"seat":2}`}, {"view", other},
			{"save", `{}`}, {"position", `{}`}, {"replay", `{"reveal":true}`},
			{"rewind", `{"moves":0}`}, {"close", `{}`}, {"start", `{"ruleset":"wisps"}`},
		} {
			if err := try[protocol.Empty](c, key, request[0], request[1]).Error; err == nil || err.Code != protocol.CodeForbidden {
				t.Errorf("%s: got %v, want it forbidden", request, err)
			}
		}
	}
	lobby := c.post("/api/rpc", `{"jsonrpc":"2.0","id":1,"method":"view","params":`+other+`}`)
	c.wantRefusal(lobby, http.StatusOK, "may not call view")
}

func TestAnIdleMatchLastsUntilItsPlaceIsNeeded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newClient(t, 0)
		used, idle := c.start("wisps", person, "easy"), c.start("wisps", person, "easy")
		time.Sleep(1000 * time.Hour)
		c.view(used.Spectator)
		for range maxMatches - 1 {
			c.start("wisps", person, person)
		}
		c.wantRefusal(c.get("/api/tables/"+idle.Seats[0]), http.StatusNotFound, "closed")
		time.Sleep(matchIdleTime - time.Second)
		c.wantRefusal(c.post("/api/tables", matchOf("wisps", person, person)), http.StatusServiceUnavailable, "every table is in use")
		c.view(used.Seats[0])
	})
}

func TestOnlyItsOwnerClosesATable(t *testing.T) {
	c := newClient(t, 0)
	table, other := c.start("wisps", person, person), c.start("wisps", person, person)
	for _, key := range append(table.Seats, table.Spectator) {
		c.wantRefusal(c.delete(key), http.StatusForbidden, "whoever opened")
		if body := c.get("/api/tables/" + key).Body.String(); strings.Contains(body, table.Owner) {
			t.Errorf("a link is told the owner's key: %s", body)
		}
	}
	decode[protocol.Empty](c, c.delete(table.Owner), http.StatusOK)
	c.wantRefusal(c.get("/api/tables/"+table.Seats[0]), http.StatusNotFound, "closed")
	c.wantRefusal(c.delete(table.Owner), http.StatusNotFound, "closed")
	c.view(other.Seats[0])
}

func TestBotsPlayEveryGameToItsEnd(t *testing.T) {
	for _, rules := range games.All() {
		t.Run(rules.Name(), func(t *testing.T) {
			c := newClient(t, 0)
			table := c.start(rules.Name(), "random", "random")
			c.site.rooms.bots.Wait()
			if end := c.view(table.Spectator); end.Result == nil {
				t.Errorf("the bots stopped at step %d", end.Step)
			}
		})
	}
}

func TestABotPausesAndThenLeavesThePersonToMove(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newClient(t, time.Second)
		key := c.start("wisps", "easy", person).Seats[1]
		time.Sleep(time.Second - time.Millisecond)
		if step := c.view(key).Step; step != 1 {
			t.Errorf("the bot moved before its pause was over: step %d", step)
		}
		time.Sleep(time.Minute)
		waiting := c.view(key)
		time.Sleep(time.Minute)
		if later := c.view(key); waiting.Prompt.Seat != 2 || later.Step != waiting.Step {
			t.Errorf("%v is prompted, and the match went from step %d to %d", waiting.Prompt.Seat, waiting.Step, later.Step)
		}
	})
}

func TestBotsPlayOnAfterAPersonConcedesDuringTheirPause(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newClient(t, time.Second)
		key := c.start("wisps", "random", "random", person).Seats[2]
		synctest.Wait()
		c.concede(key)
		c.site.rooms.bots.Wait()
		if c.view(key).Result == nil {
			t.Error("the game did not end")
		}
	})
}
