package soulreaper_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/soulrules/souls"
	sr "github.com/soulrules/souls/soulreaper"
)

func TestTextSaysWhatACardDoes(t *testing.T) {
	const paid = `'guaranteed':true,'cost':1,'effects':`
	for fields, want := range map[string]string{
		paid + `[{'do':'grant','stats':{'attack':1},'rounds':2}]`:                       "Give yourself +1 attack for 2 rounds.",
		paid + `[{'do':'rider','n':-2,'to':'foe'}]`:                                     "deals 2 less damage",
		paid + `[{'do':'destroy','if':{'stat':'missing','of':'foe'}}]`:                  "If your foe is damaged, destroy your foe (if it is a monster).",
		paid + `[{'do':'heal','n':1,'if':{'stat':'souls','at-most':9}}]`:                "If your Souls are at most 9,",
		paid + `[{'do':'heal','n':1,'if':{'not':{'stat':'souls','at-most':9}}}]`:        "If your Souls are not at most 9,",
		paid + `[{'do':'heal','n':1,'if':{'count':{'zone':'discard'},'at-most':6}}]`:    "If there are at most 6 monsters in your discard pile,",
		paid + `[{'do':'heal','per':{'count':{'zone':'discard'},'divide':2}}]`:          "X is the number of monsters in your discard pile divided by 2",
		paid + `[{'do':'look','n':2},{'do':'move','to':'looked','into':'bottom'}]`:      "under their owner's deck",
		`'statics':[{'to':'you','stats':{'cost':-1}}]`:                                  "-1 cost (to no less than 1)",
		`'abilities':[{'when':'death','instead':true,'effects':[{'do':'heal','n':1}]}]`: "If you would be destroyed by damage,",
	} {
		set := `{'cards':[{'id':'new','type':'ability',` + fields + `}]}`
		cards := sure(sr.Standard().With(souls.Setup{Cards: []byte(strings.ReplaceAll(set, "'", `"`))})).Cards()
		if got := cards[slices.IndexFunc(cards, func(c souls.Card) bool { return c.ID == "new" })].Text; !strings.Contains(got, want) {
			t.Errorf("got %q, want %q in it", got, want)
		}
	}
}

func TestAMonsterIsQuotedOnlyWhereYouMeansTheMonster(t *testing.T) {
	cards := sr.Showcase().Cards()
	for id, want := range map[souls.CardID]string{
		"knacker":       "While it is not your turn, your Reaper has +1 attack.",
		"antlered-king": "As the monster reads it:",
	} {
		if got := cards[slices.IndexFunc(cards, func(c souls.Card) bool { return c.ID == id })].Text; !strings.HasPrefix(got, want) {
			t.Errorf("%s reads %q, want it to begin %q", id, got, want)
		}
	}
}
