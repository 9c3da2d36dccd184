package battleofsouls_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/soulrules/souls"
	bos "github.com/soulrules/souls/battleofsouls"
)

// textOf returns the text of a card with some fields.
func textOf(t *testing.T, fields string) string {
	const spider = `{'id':'spider','name':'Spider','type':'fighter','rank':'warrior','atk':500,'def':300,'token':true}`
	rules, err := bos.Standard().With(souls.Setup{Cards: quoted(`{'cards':[` + spider + `,{'id':'trial',` + fields + `}]}`)})
	must(t, err)
	cards := rules.Cards()
	return cards[slices.IndexFunc(cards, func(c souls.Card) bool { return c.ID == "trial" })].Text
}

func TestATriggerAtTheHighestLimitReadsAsWhenever(t *testing.T) {
	got := textOf(t, `'type':'fighter','rank':'warrior','abilities':[{'when':'kills','limit':100,'effects':[{'do':'draw','n':1}]}]`)
	if want := "Whenever this fighter kills: draw 1 card."; got != want {
		t.Errorf("it reads %q, want %q", got, want)
	}
}

func TestAnUnknownNameListsEachOtherOnce(t *testing.T) {
	_, err := bos.Standard().With(souls.Setup{Cards: quoted(`{'cards':[{'id':'bad','type':'tactic','play':{'effects':[{'do':'destroy','to':'zzzzzz'}]}}]}`)})
	if err == nil || strings.Count(err.Error(), `"opponents"`) != 1 {
		t.Errorf("got %v, want each name once", err)
	}
}

func TestCardTextReadsAsEnglish(t *testing.T) {
	for effect, want := range map[string]string{
		`{'do':'draw','n':1,'if':{'not':{'is':'your-turn'}}}`:               "If it is not your turn, draw 1 card.",
		`{'do':'draw','n':1,'if':{'not':{'is':'behind'}}}`:                  "If no opponent has more SP, draw 1 card.",
		`{'do':'draw','n':1,'if':{'not':{'count':{'side':'opposing'}}}}`:    "If there is no opposing fighter, draw 1 card.",
		`{'do':'revive','of':{'any':[{'side':'own'},{'side':'opposing'}]}}`: "Put a fighter of yours or opposing fighter from a discard pile into play for you.",
		`{'do':'revive','of':{'side':'opposing'}}`:                          "Put an opposing fighter from a discard pile into play for you.",
		`{'do':'search'}`:                                                  "Put a card from your deck into your hand.",
		`{'do':'destroy','of':{'resting':false}}`:                          "Destroy each attack-position fighter.",
		`{'do':'destroy','of':{},'pick':1,'by':'owner'}`:                   "Destroy a fighter (each seat picks among its own).",
		`{'do':'grant','of':{},'keywords':['cannot-attack']}`:              "Give each fighter the keyword cannot-attack (it declares no attack) this turn.",
		`{'do':'grant','to':'you','stats':{'cost':1},'per':{'stat':'sp'}}`: "Give yourself +X SP cost (where X is your SP) this turn.",

		`{'do':'boost','of':{},'atk':200,'until':'always'}`:                  "Give each fighter +200 ATK permanently.",
		`{'do':'discard','of':{'not':{'type':'fighter'}}}`:                   "Discard a card that is not a fighter.",
		`{'do':'discard','per':{'stat':'hand'}}`:                             "Discard your hand.",
		`{'do':'counter','counter':'dent','if':{'stat':'dent','at-most':0}}`: "If this card has no dent counters, put 1 dent counter on this card.",
		`{'do':'draw','n':1,'if':{'not':{'count':{},'at-most':0}}}`:          "If there is a fighter, draw 1 card.",
		`{'do':'draw','n':1,'if':{'not':{'is':'in-play'}}}`:                  "If this card is not in play, draw 1 card.",
		`{'do':'draw','n':1,'if':{'stat':'turn','at-least':2,'at-most':2}}`:  "If the turn number is exactly 2, draw 1 card.",
		`{'do':'draw','n':1,'if':{'count':{},'at-least':2,'at-most':2}}`:     "If there are exactly 2 fighters, draw 1 card.",
		`{'do':'token','card':'spider','n':2}`:                               "Create 2 Spider tokens (500 ATK, 300 DEF).",

		`{'do':'each','to':'all','as':'seat','effects':[{'do':'discard','to':'seat','per':{'stat':'turn'}},{'do':'draw','to':'seat','per':{'stat':'result'}}]}`: "For each seat, the seat discards X cards, where X is the turn number, then the seat draws Y cards, where Y is the number discarded.",
	} {
		if got := textOf(t, `'type':'tactic','play':{'effects':[`+effect+`]}`); got != want {
			t.Errorf("%s reads %q, want %q", effect, got, want)
		}
	}
}

func TestAnUnknownTriggerIsOneFault(t *testing.T) {
	_, err := bos.Standard().With(souls.Setup{Cards: quoted(`{'cards':[{'id':'bad','type':'fighter','rank':'warrior',` +
		`'abilities':[{'when':'fights','effects':[{'do':'destroy','to':'defender'}]}]}]}`)})
	if err == nil || strings.Contains(err.Error(), "needs an attack") {
		t.Errorf("got %v, want only the unknown trigger", err)
	}
}
