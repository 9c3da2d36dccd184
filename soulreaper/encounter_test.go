package soulreaper_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
	sr "github.com/soulrules/souls/soulreaper"
)

var (
	_ souls.NumberedGame = (*sr.Encounter)(nil)
	_ souls.ScoringGame  = (*sr.Encounter)(nil)

	everyHouseRule = sr.HouseRules{MonsterEffects: true, Packs: true, Relics: true}
)

const arenaCards = `[
	{"id": "rat", "type": "monster", "souls": 2, "attack": 1, "loot": ["tine"]},
	{"id": "ogre", "type": "monster", "souls": 6, "attack": 3, "loot": ["ward"]},
	{"id": "troll", "type": "monster", "souls": 4, "attack": 1, "if": ["wounded"], "effects": [{"do": "heal", "n": 1}]},
	{"id": "drake", "type": "monster", "souls": 6, "attack": 1, "face": 4, "effects": [{"do": "damage", "n": 3}]},
	{"id": "spore", "type": "monster", "souls": 2, "when": "death", "effects": [{"do": "damage", "n": 5}]},
	{"id": "crab", "type": "monster", "souls": 6, "when": "fight", "effects": [{"do": "shield", "n": 3}]},
	{"id": "briar", "type": "monster", "souls": 6, "when": "hit", "effects": [{"do": "damage", "n": 1}]},
	{"id": "boar", "type": "monster", "souls": 6, "attack": 1, "except": ["stacks"], "effects": [{"do": "buff", "n": 1}]},
	{"id": "ward", "type": "relic", "when": "fight", "effects": [{"do": "shield", "n": 2}]},
	{"id": "thorns", "type": "relic", "when": "hit", "effects": [{"do": "damage", "n": 1}]},
	{"id": "brand", "type": "relic", "when": "fight", "effects": [{"do": "mark", "n": 1}]},
	{"id": "charm", "type": "relic", "when": "death", "except": ["outlasts-fight"], "effects": [{"do": "shield", "n": 2}]},
	{"id": "tine", "type": "upgrade", "cost": 3, "effects": [{"do": "fork", "n": 1}]}
]`

func sure[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func ids(list string) (cards []souls.CardID) {
	for id := range strings.FieldsSeq(list) {
		cards = append(cards, souls.CardID(id))
	}
	return cards
}

func arenaOf(cards string, house sr.HouseRules) (*sr.Arena, error) {
	config := sr.ArenaConfig{House: house}
	if err := json.Unmarshal([]byte(cards), &config.Cards); err != nil {
		return nil, err
	}
	return sr.NewArena(config)
}

// withDice starts a fight on the first seed whose rolls begin with some dice.
func withDice(hero sr.Hero, foes sr.Foes, dice []int, log *[]souls.Event) *sr.Encounter {
	for n := uint64(0); ; n++ {
		src := rng.New(rng.SeedOf(n))
		if !slices.ContainsFunc(dice, func(face int) bool { return src.Roll(6) != face }) {
			return sure(sure(arenaOf(arenaCards, everyHouseRule)).Encounter(hero, foes, rng.SeedOf(n), log))
		}
	}
}

func TestEncounterRules(t *testing.T) {
	on, flee := sr.FightOn(1), sr.Retreat(1)
	at := func(id souls.CardID, slot uint16) souls.Action { return sr.FightMonster(1, id, slot) }
	for name, c := range map[string]struct {
		relics, monsters string
		foes             sr.Foes
		souls            int   // of 20, with a Fork of 2
		dice             []int // in each round the hero's, its target's and then the others'
		actions          []souls.Action
		rule             souls.RuleID // cited by some event
		want             string       // the ending, the hero's Souls, each monster's, and the loot
	}{
		"a win gives Souls and loot":   {monsters: "rat", souls: 10, dice: []int{1, 1}, rule: sr.RuleEncounter, want: "won 11 [] [tine]"},
		"the monster strikes first":    {monsters: "rat", souls: 1, dice: []int{1, 1}, rule: sr.RuleWin, want: "lost 0 [2] []"},
		"unless the hero is to":        {monsters: "rat", foes: sr.Foes{HeroFirst: true}, souls: 1, dice: []int{1, 1}, want: "won 3 [] [tine]"},
		"the round limit is a retreat": {monsters: "ogre", foes: sr.Foes{RoundLimit: 1}, souls: 10, dice: []int{5, 5}, rule: sr.RuleFled, want: "fled 10 [6] []"},
		"or with no retreat a loss":    {monsters: "ogre", foes: sr.Foes{RoundLimit: 1, NoRetreat: true}, souls: 10, dice: []int{5, 5}, rule: sr.RuleNoRetreat, want: "lost 10 [6] []"},

		"all of a pack attack":          {monsters: "rat ogre rat", souls: 10, dice: []int{1, 1, 1, 5}, actions: []souls.Action{at("ogre", 2)}, rule: sr.RulePacks, want: " 6 [2 4 2] []"},
		"the dead do not":               {monsters: "rat ogre", souls: 10, dice: []int{1, 5, 5, 1, 1}, actions: []souls.Action{at("rat", 1), on}, want: " 9 [0 4] []"},
		"fleeing keeps the dead's loot": {monsters: "rat ogre", souls: 10, dice: []int{1, 5, 1}, actions: []souls.Action{at("rat", 1), flee}, rule: sr.RuleFled, want: "fled 9 [6] [tine]"},
		"a mark stays on its monster":   {relics: "brand", monsters: "ogre ogre", souls: 10, dice: []int{1, 5, 5, 1, 5, 5}, actions: []souls.Action{at("ogre", 2), at("ogre", 1)}, want: " 10 [3 4] []"},
		"a counter hits the striker":    {relics: "thorns", monsters: "ogre rat", souls: 10, dice: []int{5, 5, 1}, actions: []souls.Action{at("ogre", 1)}, rule: sr.RuleRelics, want: " 9 [6 1] []"},

		"a monster heals":              {monsters: "troll", souls: 10, dice: []int{1, 5, 5, 5}, actions: []souls.Action{on}, rule: sr.RuleMonsterEffects, want: " 10 [3] []"},
		"on its own face":              {monsters: "drake", souls: 10, dice: []int{5, 4}, want: " 6 [6] []"},
		"not on the hero's":            {monsters: "drake", souls: 10, dice: []int{4, 1}, want: " 9 [4] []"},
		"and from the back of a pack":  {monsters: "rat drake", souls: 10, dice: []int{5, 5, 4}, actions: []souls.Action{at("rat", 1)}, want: " 6 [2 6] []"},
		"a dying monster can kill":     {monsters: "spore", souls: 3, dice: []int{1, 5}, want: "lost 0 [0] []"},
		"another's death is not its":   {monsters: "rat spore", souls: 10, dice: []int{1, 5, 5}, actions: []souls.Action{at("rat", 1)}, want: " 12 [0 2] []"},
		"its shield is its own":        {monsters: "crab ogre", souls: 10, dice: []int{1, 5, 5}, actions: []souls.Action{at("ogre", 2)}, want: " 10 [6 4] []"},
		"and absorbs":                  {monsters: "crab", souls: 10, dice: []int{1, 5, 1, 5}, actions: []souls.Action{on}, rule: sr.RuleShield, want: " 10 [5] []"},
		"its buff stacks":              {monsters: "boar", souls: 10, dice: []int{5, 1, 5, 1}, actions: []souls.Action{on}, want: " 5 [6] []"},
		"a counter sets off no other":  {relics: "thorns", monsters: "briar", souls: 10, dice: []int{1, 5}, want: " 9 [4] []"},
		"a relic is free, and unasked": {relics: "ward", monsters: "ogre", souls: 10, dice: []int{5, 1}, rule: sr.RuleRelics, want: " 9 [6] []"},
	} {
		t.Run(name, func(t *testing.T) {
			var log []souls.Event
			c.foes.Monsters = ids(c.monsters)
			fight := withDice(sr.Hero{Souls: c.souls, MaxSouls: 20, Fork: 2, Relics: ids(c.relics)}, c.foes, c.dice, &log)
			for _, a := range c.actions {
				if err := fight.Apply(a, &log); err != nil {
					t.Fatal(err)
				}
			}
			left := []int{}
			for _, card := range fight.View(1).Cards(1, sr.ZoneOpenFace) {
				left = append(left, card.Stats[sr.StatSouls])
			}
			if got := fmt.Sprintf("%s %d %v %v", fight.Ending(), fight.Hero().Souls, left, fight.Loot()); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
			if c.rule != "" && !slices.ContainsFunc(log, func(e souls.Event) bool { return e.Rule == c.rule }) {
				t.Errorf("no event cites %s", c.rule)
			}
		})
	}
}

func refusedBy(err error, rule souls.RuleID) bool {
	refusal, ok := errors.AsType[*souls.RuleError](err)
	return ok && refusal.Rule == rule
}

func TestHouseRulesAreOffUnlessAskedFor(t *testing.T) {
	if _, err := arenaOf(arenaCards, sr.HouseRules{Relics: true}); !refusedBy(err, sr.RuleLootOnly) {
		t.Errorf("monsters' effects: %v", err)
	}
	if _, err := arenaOf(arenaCards, sr.HouseRules{MonsterEffects: true}); !refusedBy(err, sr.RuleRelics) {
		t.Errorf("relics: %v", err)
	}
	hero, arena := sr.Hero{Souls: 10}, sure(arenaOf(arenaCards, sr.HouseRules{MonsterEffects: true, Relics: true}))
	if _, err := arena.Encounter(hero, sr.Foes{Monsters: ids("rat rat")}, rng.SeedOf(1), nil); !refusedBy(err, sr.RulePacks) {
		t.Errorf("packs: %v", err)
	}
	for _, barred := range []bool{false, true} {
		fight := sure(arena.Encounter(hero, sr.Foes{Monsters: ids("rat"), NoRetreat: barred}, rng.SeedOf(1), nil))
		if err := fight.Check(sr.Retreat(1)); (err != nil) != barred || barred && !refusedBy(err, sr.RuleNoRetreat) {
			t.Errorf("with NoRetreat %t: %v", barred, err)
		}
	}
}

func TestBadEncountersNameTheCause(t *testing.T) {
	arena, rat := sure(arenaOf(arenaCards, everyHouseRule)), sr.Foes{Monsters: ids("rat")}
	start := func(hero sr.Hero, foes sr.Foes) error {
		_, err := arena.Encounter(hero, foes, rng.SeedOf(1), nil)
		return err
	}
	_, unraisable := arenaOf(`[{"id": "m", "type": "monster", "souls": 1, "effects": [{"do": "fork", "n": 1}]}]`, everyHouseRule)
	for want, err := range map[string]error{
		"hero: souls: must be from 1": start(sr.Hero{}, rat),
		"hero: max-souls":             start(sr.Hero{Souls: 5, MaxSouls: 4}, rat),
		"hero: name":                  start(sr.Hero{Souls: 5, Name: "\x1b[2J"}, rat),
		`has the type "relic"`:        start(sr.Hero{Souls: 5, Abilities: ids("ward")}, rat),
		"has it twice":                start(sr.Hero{Souls: 5, Relics: ids("ward ward")}, rat),
		"from 1 to 20, not 0":         start(sr.Hero{Souls: 5}, sr.Foes{}),
		`"troll"`:                     start(sr.Hero{Souls: 5}, sr.Foes{Monsters: ids("trol")}),
		"no Max HP or Fork":           unraisable,
		"not a saved encounter":       json.Unmarshal([]byte(`{}`), new(sr.Encounter)),
	} {
		if _, ok := errors.AsType[*souls.InputError](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an input error with %q", err, want)
		}
	}
}

func TestAHeroIsCarriedFromFightToFight(t *testing.T) {
	arena := sure(arenaOf(arenaCards, everyHouseRule))
	first := withDice(sr.Hero{Name: "Wren", Souls: 10, Fork: 2, Relics: ids("charm")}, sr.Foes{Monsters: ids("rat")}, []int{1, 5}, nil)
	hero := sure(arena.Buy(first.Hero(), "tine"))
	want := sr.Hero{
		Name: "Wren", Souls: 7, MaxSouls: 10, Fork: 3, Relics: ids("charm"), Upgrades: ids("tine"),
		Active: []sr.ActivePosition{{Ability: "charm", Amount: 2}},
	}
	if diff := cmp.Diff(want, hero); diff != "" {
		t.Fatal(diff)
	}
	if _, err := arena.Buy(hero, "tine"); !refusedBy(err, sr.RuleForkPurchase) {
		t.Errorf("buying it again: %v", err)
	}
	// The shield takes 2 of the ogre's 3.
	if got := withDice(hero, sr.Foes{Monsters: ids("ogre")}, []int{5, 1}, nil).Hero().Souls; got != 6 {
		t.Errorf("the hero has %d Souls, want 6", got)
	}
}

func TestASaveWithGoFunctionsNeedsItsArena(t *testing.T) {
	arena := sure(sr.NewArena(sr.ArenaConfig{
		House: everyHouseRule, Funcs: map[string]sr.Func{"gamble": gamble},
		Cards: []sr.Card{{ID: "imp", Type: sr.TypeMonster, Souls: 9, Effects: []sr.Effect{{Do: sr.DoFunc, N: 1, Func: "gamble", Text: "gamble"}}}},
	}))
	type save struct{ Fight *sr.Encounter }
	file := sure(json.Marshal(save{sure(arena.Encounter(sr.Hero{Souls: 9}, sr.Foes{Monsters: ids("imp")}, rng.SeedOf(1), nil))}))
	if err := json.Unmarshal(file, new(save)); err == nil || !strings.Contains(err.Error(), `"gamble" is missing`) {
		t.Errorf("with no arena: %v", err)
	}
	loaded := save{arena.Blank()}
	if err := errors.Join(json.Unmarshal(file, &loaded), loaded.Fight.Apply(sr.FightOn(1), nil)); err != nil {
		t.Fatal(err)
	}
	if view := loaded.Fight.View(1); view.Counter(1, sr.CounterSouls) != 7 || view.Cards(1, sr.ZoneOpenFace)[0].Counters["stake"] != 2 {
		t.Errorf("the function has not run twice: %+v", view)
	}
}

func TestAMatchOfAnEncounterSavesAndLoads(t *testing.T) {
	rules := withDice(sr.Hero{Souls: 20, Fork: 1}, sr.Foes{Monsters: ids("ogre")}, nil, nil).Ruleset()
	match := souls.NewMatch(rules, rng.SeedOf(1))
	path := t.TempDir() + "/fight.json"
	if err := errors.Join(match.Apply(match.Snapshot(1).Step, sr.FightOn(1)), match.SaveFile(path)); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(match.Snapshot(1).View, sure(souls.LoadFile(path, rules)).Snapshot(1).View); diff != "" {
		t.Error(diff)
	}
}

func TestTheEncountersPageIsCurrent(t *testing.T) {
	page := string(sure(os.ReadFile("../docs/encounters.md")))
	_, cards, _ := strings.Cut(page, "```json\n")
	cards, _, _ = strings.Cut(cards, "```")
	fight := sure(sure(arenaOf(cards, everyHouseRule)).Encounter(sr.Hero{Souls: 9}, sr.Foes{Monsters: ids("troll")}, rng.SeedOf(1), nil))
	for _, rule := range fight.Ruleset().Rules()[len(sr.Standard().Rules()):] {
		if row := fmt.Sprintf("| `%s` | %s | %s |", rule.ID, rule.Origin, rule.Text); !strings.Contains(page, row) {
			t.Errorf("the page lacks %s", row)
		}
	}
}
