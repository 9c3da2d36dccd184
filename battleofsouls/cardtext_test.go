package battleofsouls_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/soulrules/souls"
	bos "github.com/soulrules/souls/battleofsouls"
)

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
		`{'do':'grant','to':'you','stats':{'cost':1},'per':{'stat':'sp'}}`: "Give you +X SP cost (where X is your SP) this turn.",
	} {
		rules, err := bos.Standard().With(souls.Setup{Cards: quoted(`{'cards':[{'id':'trial','type':'tactic','play':{'effects':[` + effect + `]}}]}`)})
		must(t, err)
		cards := rules.Cards()
		if got := cards[slices.IndexFunc(cards, func(c souls.Card) bool { return c.ID == "trial" })].Text; got != want {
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
