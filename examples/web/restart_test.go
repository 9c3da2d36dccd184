package main

import (
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/examples/wisps/duel"
	"github.com/soulrules/souls/protocol"
	"github.com/soulrules/souls/protocol/storetest"
	"github.com/soulrules/souls/soulreaper"
)

// restart stops a site, and returns another with the same store.
func (c client) restart() client {
	c.site.close()
	return newStoredClient(c.T, c.site.pace, c.site.store, c.site.rulesets...)
}

// shown returns all that a link's page is drawn from.
func (c client) shown(key string) []string {
	return []string{
		c.get("/api/tables/" + key).Body.String(),
		string(call[json.RawMessage](c, key, "view", `{"sprites":true}`)),
		string(call[json.RawMessage](c, key, "log", `{}`)),
		string(call[json.RawMessage](c, key, "ruleset", `{"reachable":true}`)),
	}
}

func TestLinksNamesAndCardsOutlastARestart(t *testing.T) {
	c := newStoredClient(t, 0, &storetest.Memory{}, soulreaper.Standard())
	rats := souls.Setup{Decks: []souls.DeckList{{}}}
	var cards []string
	for id := range strings.FieldsSeq("a b c d e f g h i j k l") {
		cards = append(cards, `{"id":"rat-`+id+`","name":"Rat `+id+`","type":"monster","souls":2,"attack":1,"meta":{"art":"rat.png"}}`)
		rats.Decks[0].List += "3 rat-" + id + "\n"
	}
	rats.Cards = []byte(`{"cards":[` + strings.Join(cards, ",") + `]}`)
	request, _ := json.Marshal(matchRequest{Ruleset: "soulreaper", Setup: rats, Players: []player{person, person}, Names: []string{"<b>Ann", "魂"}})
	table := decode[invitation](c, c.post("/api/tables", string(request)), http.StatusCreated)
	move := func() { c.move(table.Seats[c.view(table.Spectator).Prompt.Seat-1]) }
	for range 3 {
		move()
	}
	before := map[string][]string{}
	for key := range table.seats() {
		before[key] = c.shown(key)
	}

	c = c.restart()
	for key, want := range before {
		if diff := cmp.Diff(want, c.shown(key)); diff != "" {
			t.Errorf("a link shows something else (-before +after):\n%s", diff)
		}
	}
	got := decode[seating](c, c.get("/api/tables/"+table.Seats[1]), http.StatusOK)
	if got.Seat != 2 || !slices.Equal(got.Names, []string{"<b>Ann", "魂"}) || got.Title != "Soul Reaper" || got.Prompted == 0 || got.Over {
		t.Errorf("seat 2 is told %+v", got)
	}
	move()
}

func TestBotsPlayOnAfterARestartAndAfterTheStoreFails(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store := &storetest.Memory{}
		c := newStoredClient(t, time.Second, store, duel.Standard())
		key := c.start("wisps", "random", "random").Spectator
		c = c.restart()
		store.Fail(errors.New("the disk is full"))
		time.Sleep(time.Minute)
		if step := c.view(key).Step; step != 1 {
			t.Errorf("with a full disk the bots reached step %d", step)
		}
		store.Fail(nil)
		c.site.rooms.bots.Wait()
		if !decode[seating](c, c.get("/api/tables/"+key), http.StatusOK).Over {
			t.Error("the game did not end")
		}
	})
}

func TestOpeningAndClosingAreKeptOrRefused(t *testing.T) {
	store := &storetest.Memory{}
	c := newStoredClient(t, 0, store, duel.Standard())
	table := c.start("wisps", person, person)
	c.concede(table.Seats[0])
	replay := decode[invitation](c, c.post("/api/replays", string(call[protocol.SaveResult](c, table.Spectator, "save", "{}").Save)), http.StatusCreated)

	store.Fail(errors.New("the disk is full"))
	c.wantRefusal(c.post("/api/tables", matchOf("wisps", person, person)), http.StatusServiceUnavailable, "could not store")
	c.wantRefusal(c.delete(table.Owner), http.StatusServiceUnavailable, "still open")
	c.view(table.Seats[0])
	store.Fail(nil)
	decode[protocol.Empty](c, c.delete(table.Owner), http.StatusOK)

	c = c.restart()
	c.wantRefusal(c.get("/api/tables/"+table.Seats[0]), http.StatusNotFound, "closed")
	call[protocol.ReplayResult](c, replay.Spectator, "replay", `{"moves":1}`)
}

func TestATableWhoseGameIsNotOnOfferWaitsForIt(t *testing.T) {
	store := &storetest.Memory{}
	c := newStoredClient(t, 0, store, duel.Standard())
	kept, given := c.start("wisps", person, person), c.start("wisps", person, person)
	c.site.close()

	without := newStoredClient(t, 0, store, soulreaper.Standard())
	without.wantRefusal(without.get("/api/tables/"+kept.Seats[0]), http.StatusServiceUnavailable, "is kept")
	without.wantRefusal(without.delete(kept.Seats[0]), http.StatusForbidden, "whoever opened")
	decode[protocol.Empty](without, without.delete(given.Owner), http.StatusOK)
	without.site.close()

	c = c.restart()
	c.move(kept.Seats[0])
	c.wantRefusal(c.get("/api/tables/"+given.Seats[0]), http.StatusNotFound, "closed")
}
