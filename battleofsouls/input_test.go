package battleofsouls_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/soulrules/souls"
	bos "github.com/soulrules/souls/battleofsouls"
	"github.com/soulrules/souls/internal/enginetest"
	"github.com/soulrules/souls/rng"
)

func must(t enginetest.Failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func refused(t *testing.T, input string, err error, want string) {
	t.Helper()
	if _, ok := errors.AsType[*souls.InputError](err); !ok || !strings.Contains(err.Error(), want) {
		t.Errorf("%s\ngives: %v\nwant an input error with: %s", input, err, want)
	}
}

// quoted lets a test write JSON with single quotes.
func quoted(json string) []byte { return []byte(strings.ReplaceAll(json, "'", `"`)) }

func TestBadCardsAreRefused(t *testing.T) {
	const (
		warrior = `'type':'fighter','rank':'warrior',`
		draws   = `'effects':[{'do':'draw','n':1}]`
	)
	does := func(effect string) string { return `'type':'tactic','play':{'effects':[` + effect + `]}` }
	aims := func(filter string) string { return `'type':'tactic','play':{'target':` + filter + `,` + draws + `}` }
	rules, err := bos.New(bos.StandardConfig())
	must(t, err)
	for card, want := range map[string]string{
		warrior + `'abilities':[{'if':['attacked'],'effects':[{'do':'negate-attack'}]}]`:   "it needs an attack",
		warrior + `'abilities':[{'when':'end','effects':[{'do':'rest','to':'attacker'}]}]`: "it needs an attack",
		`'type':'battlefield','play':{'if':['attacked']}`:                                  "when there is no attack",
		`'type':'figther'`:                        `"fighter"`,
		`'type':'fighter'`:                        "rank: is missing",
		warrior + `'atk':-1`:                      "atk: must be from 0",
		warrior + `'continuous':true`:             "is for Equipment",
		warrior + `'play':{}`:                     "a fighter has none",
		`'type':'battlefield','def':1`:            "only a fighter",
		`'type':'tactic'`:                         "play.effects: there are none",
		`'type':'tactic','boosts':[{'atk':1}]`:    "a one-use card has only its play",
		`'type':'battlefield','boosts':[{}]`:      "must say which fighters",
		`'type':'battlefield','play':{'limit':2}`: "a play has no trigger",

		`'type':'equipment','continuous':true,'play':{'target':{'zone':'support'}}`: "the bearer is a fighter",
		`'type':'battlefield','abilities':[{'cost':{'kills':1},` + draws + `}]`:     "no kill counters",
		warrior + `'abilities':[{'when':'end','cost':{'sp':1},` + draws + `}]`:      "a triggered ability has no cost",
		warrior + `'abilities':[{'cost':{'discard':6},` + draws + `}]`:              "from 0 to 5",
		warrior + `'abilities':[{'when':'destroyed','effects':[{'do':'rest'}]}]`:    "no fighter for",

		does(`{'do':'damage'}`):                                      "n: must be from 1",
		does(`{'do':'destroy'}`):                                     "no fighter for",
		does(`{'do':'destroy','to':'target'}`):                       "no card as its target",
		does(`{'do':'destroy','to':'you'}`):                          "not a seat",
		does(`{'do':'destroy','to':'attacker','of':{}}`):             "must be left out",
		does(`{'do':'rest','of':{'zone':'support'}}`):                "of.zone",
		does(`{'do':'fetch'}`):                                       "must name the zone",
		does(`{'do':'deploy','of':{'zone':'hand','type':'tactic'}}`): "only a fighter is deployed",
		does(`{'do':'fetch','of':{'zone':'deck','kills':1}}`):        "only a fighter on the field",
		does(`{'do':'negate'}`):                                      "opponent-activated",
		does(`{'do':'func','func':'nowhere','text':'?'}`):            `"nowhere" is missing`,

		aims(`{'zone':'support','type':'tactic'}`): "may be face down",
		aims(`{'zone':'hand'}`):                    "target.zone",
		aims(`{'sect':'Samuray'}`):                 "no card is of the sect",
		aims(`{'card':'ronim'}`):                   `"ronin"`,
	} {
		_, err := rules.With(souls.Setup{Cards: quoted(`{'cards':[{'id':'bad',` + card + `}]}`)})
		refused(t, card, err, want)
	}
}

func TestBadPositionsAreRefused(t *testing.T) {
	const (
		fighter = `{'zone':'fighters','seat':1,'slot':1}`
		support = `{'zone':'support','seat':1,'slot':1}`
		veto    = `{'card':'veto','from':` + support + `}`
		vetoUp  = `'seats':[{'support':[{'card':'veto','face-up':true}]}]`
	)
	rules := bos.Standard()
	for position, want := range map[string]string{
		`'seats':[{'sp':9000},{'sp':9000}]`:       "must come to 16000",
		`'seats':[{'sp':16000}]`:                  "from 1 to 15999",
		`'seats':[{'sp':0}]`:                      "comes to 0",
		`'result':{'rule':'win'}`:                 "does not make nobody the winner",
		`'result':{'winner':1,'rule':'deck-out'}`: "does not make seat 1 the winner",
		`'phase':'main'`:                          `"main-1"`,
		`'phase':'battle'`:                        "no Battle phase before turn 2",
		`'phase':'mulligan','turn':2`:             "must be 1",
		`'phase':'draw','asking':[1]`:             "begun",
		`'asking':[1,1]`:                          "no seat twice",

		`'seats':[{'fighters':['veto']}]`:                                     "does not belong there",
		`'seats':[{'fighters':['','','','','','ronin']}]`:                     "the limit is 5",
		`'seats':[{'fighters':[{'card':'ronin','kils':1}]}]`:                  "kils",
		`'seats':[{'fighters':[{'kills':1}]}]`:                                "card: is missing",
		`'seats':[{'fighters':[{'card':'ronin','bearer':1}]}]`:                "does not apply",
		`'seats':[{'fighters':[{'card':'ronin','used':[1,1]}]}]`:              "so often",
		`'seats':[{'fighters':[{'card':'ronin','counters':{'kills':1}}]}]`:    "cannot have the counter",
		`'seats':[{'support':[{'card':'katana','bearer':1}]}]`:                "a fighter in that slot",
		`'seats':[{},{'support':[{'card':'veto','just-set':true}]}]`:          "cannot have been set",
		`'seats':[{'battlefield':'sekigahara'},{'battlefield':'sekigahara'}]`: "only one Battlefield",

		vetoUp: "is not on the chain",
		vetoUp + `,'chain':[` + veto + `,` + veto + `]`:                "played twice",
		`'seats':[{'support':['veto']}],'chain':[` + veto + `]`:        "lies face up",
		`'chain':[{'card':'ronin','from':{'seat':1}}]`:                 "no ability 0",
		`'chain':[{'card':'ballista','from':{'seat':1}}]`:              "target",
		`'resolving':{'card':'veto','from':{'seat':1},'picking':true}`: "picks no cards",
		`'turn':3,'attack':{'from':` + fighter + `,'to':{'seat':2}}`:   "attack.from",
		`'paying':{'action':{'seat':1,'verb':'end-turn'}}`:             "has no cost",
	} {
		_, err := rules.Restore(quoted("{"+position+"}"), rng.SeedOf(1), nil)
		refused(t, position, err, want)
	}
}

func TestBadOptionsAreRefused(t *testing.T) {
	for _, options := range []string{`{'first-seat':3}`, `{'max-deck':39}`, `{'uses-a-turn':0}`} {
		_, err := bos.Standard().With(souls.Setup{Options: quoted(options)})
		refused(t, options, err, "must be from")
	}
}
