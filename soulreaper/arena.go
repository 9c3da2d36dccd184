package soulreaper

import (
	"cmp"
	"maps"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/rng"
)

// MaxMonsters is the most monsters in one [Encounter].
const MaxMonsters = 20

// An Arena is your own cards, checked and ready for fights inside a game of your own.
// It needs no decks. It is immutable, and comes from [NewArena].
type Arena struct {
	rules *Ruleset
	house HouseRules
}

// An ArenaConfig is all that an [Arena] is made from.
type ArenaConfig struct {
	// Cards are the only cards that there are.
	Cards []Card
	House HouseRules
	// Funcs are the Go functions that cards may call by name.
	Funcs map[string]Func `json:"-"`
}

// HouseRules are what an [Arena] may add to Soul Reaper. Each is off unless it is set.
type HouseRules struct {
	// MonsterEffects lets a monster's card have effects of its own: [RuleMonsterEffects].
	MonsterEffects bool `json:"monster-effects,omitempty"`
	// Packs allows several monsters in a fight: [RulePacks].
	Packs bool `json:"packs,omitempty"`
	// Relics allows cards of [TypeRelic]: [RuleRelics].
	Relics bool `json:"relics,omitempty"`
}

// Foes are what a hero meets in one [Encounter], and on what terms.
type Foes struct {
	Monsters []souls.CardID `json:"monsters"`
	// HeroFirst has the hero strike first in each round. Otherwise the monster does.
	HeroFirst bool `json:"hero-first,omitempty"`
	// NoRetreat is the house rule [RuleNoRetreat].
	NoRetreat bool `json:"no-retreat,omitempty"`
	// RoundLimit is the most rounds that the fight lasts; 0 means 100.
	RoundLimit int `json:"round-limit,omitempty"`
}

// A Hero is a Reaper between fights. It is plain data, for you to change and store as you like.
type Hero struct {
	// Name is for the narration. Left out, it is "the hero".
	Name string `json:"name,omitempty"`
	// Souls is at least 1 in a hero who can fight. MaxSouls, left out, is Souls.
	Souls    int `json:"souls"`
	MaxSouls int `json:"max-souls,omitempty"`
	// Fork is the damage of a hit, with the upgrades counted.
	Fork int `json:"fork"`

	Abilities []souls.CardID `json:"abilities,omitempty"`
	Relics    []souls.CardID `json:"relics,omitempty"`
	// Aside has the upgrades that wait for [Arena.Buy], and Upgrades those that were bought.
	Aside    []souls.CardID `json:"aside,omitempty"`
	Upgrades []souls.CardID `json:"upgrades,omitempty"`

	// Active has the effects that outlasted the last fight, and Counters the counters that did.
	Active   []ActivePosition  `json:"active,omitempty"`
	Counters []CounterPosition `json:"counters,omitempty"`
}

func (h *Hero) cards() []souls.CardID {
	return slices.Concat(h.Abilities, h.Relics, h.Aside, h.Upgrades)
}

// NewArena checks a config's cards, which it copies. Each fault in the error is a [*souls.InputError].
func NewArena(config ArenaConfig) (*Arena, error) {
	rules, err := newDeckless(config.Cards, config.Funcs, config.House, true)
	if err != nil {
		return nil, err
	}
	return &Arena{rules, config.House}, nil
}

// newDeckless returns a ruleset for one seat, whose games can start only from a position.
// Unless the cards are a whole set, they may ask for a tribe that none of them has.
func newDeckless(cards []Card, funcs map[string]Func, house HouseRules, whole bool) (*Ruleset, error) {
	r := &Ruleset{config: Config{Seats: 1, Cards: cards, Options: defaultOptions(), Funcs: funcs}.clone()}
	f := setup.NewFaults()
	r.catalog = r.config.parts().DecklessCatalog(f, zones())
	if r.catalog != nil {
		if lexicon := r.compile(f, &house); whole {
			checkNames(lexicon)
		}
	}
	return r, f.Err()
}

// Cards lists the cards as a frontend draws them, in order of ID.
func (a *Arena) Cards() []souls.Card { return a.rules.Cards() }

// Encounter starts a fight and plays on to the first prompt, appending what happens to log
// unless it is nil. Each fault in the error is a [*souls.InputError].
func (a *Arena) Encounter(hero Hero, foes Foes, seed rng.Seed, log *[]souls.Event) (*Encounter, error) {
	options := encounterOptions{House: a.house, Hero: hero, Foes: foes}
	if err := options.check(a.rules); err != nil { // here, to suggest names from all the cards
		return nil, err
	}
	rules, err := newEncounterRules(a.reach(append(hero.cards(), foes.Monsters...)), a.rules.config.Funcs, options)
	if err != nil {
		return nil, err
	}
	return rules.begin(seed, log), nil
}

// reach returns some cards, their loot and the cards that they name, which are all that a save has to hold.
func (a *Arena) reach(ids []souls.CardID) []Card {
	r, found := a.rules, map[souls.CardID]Card{}
	for i := 0; i < len(ids); i++ {
		card := r.catalog.Index(ids[i])
		if _, seen := found[ids[i]]; seen || card == 0 {
			continue
		}
		found[ids[i]] = r.config.Cards[card-1]
		for _, other := range slices.Concat(r.cards[card].loot, r.cards[card].mentions) {
			ids = append(ids, r.catalog.ID(other))
		}
	}
	return slices.Collect(maps.Values(found))
}

// Blank returns an encounter that is only for json.Unmarshal to fill. It has the arena's Go functions,
// which JSON cannot hold. If no card calls one, a nil or zero Encounter does as well.
func (a *Arena) Blank() *Encounter { return &Encounter{funcs: a.rules.config.Funcs} }

// Buy returns the hero after paying for an upgrade that was put aside, which may take its last Soul.
// A refusal is a [*souls.RuleError], and comes with the hero as it was.
func (a *Arena) Buy(hero Hero, upgrade souls.CardID) (Hero, error) {
	f := setup.NewFaults()
	hero.check(f, a.rules)
	if f.Err() != nil {
		return hero, f.Err()
	}
	rules := *a.rules
	rules.encounter = &encounterOptions{Hero: hero}
	g, err := rules.loadHero(rng.Seed{})
	if err != nil {
		return hero, err
	}
	at := table.Spot{Seat: heroSeat, Zone: aside, Slot: uint16(slices.Index(hero.Aside, upgrade) + 1)}
	if at.Slot == 0 {
		return hero, table.Refuse(RuleForkPurchase, "refusal.upgrade-not-aside").Err(book)
	}
	if r := g.canBuy(at); !r.OK() {
		return hero, r.Err(book)
	}
	g.buyUpgrade(at)
	return g.hero(), nil
}

// encounterOptions are all that an encounter is made from, but for its cards.
type encounterOptions struct {
	House HouseRules `json:"house,omitzero"`
	Hero  Hero       `json:"hero"`
	Foes  Foes       `json:"foes"`
}

func (o *encounterOptions) check(r *Ruleset) error {
	all := setup.NewFaults()
	o.Hero.check(all, r)
	f, monsters := all.InFile("foes"), o.Foes.Monsters
	f.Range("round-limit", o.Foes.RoundLimit, 0, table.MaxNumber)
	if f.Require(1 <= len(monsters) && len(monsters) <= MaxMonsters, "monsters", "there must be from 1 to %d, not %d", MaxMonsters, len(monsters)) {
		f.InField("monsters").Rule(len(monsters) == 1 || o.House.Packs, RulePacks, "several monsters need the house rule Packs")
		r.checkTypes(f, "monsters", monsters, TypeMonster)
	}
	return all.Err()
}

func (h *Hero) check(f setup.Faults, r *Ruleset) {
	f = f.InFile("hero")
	f.Name("name", h.Name)
	f.Range(CounterSouls, h.Souls, 1, table.MaxNumber)
	f.Range(CounterFork, h.Fork, 0, table.MaxNumber)
	if h.MaxSouls != 0 {
		f.Range(CounterMaxSouls, h.MaxSouls, max(h.Souls, 1), table.MaxNumber)
	}
	cards := h.cards()
	if !f.Require(len(cards) <= setup.MaxDeck, "", "has %d cards, and the limit is %d", len(cards), setup.MaxDeck) {
		return
	}
	r.checkTypes(f, "abilities", h.Abilities, TypeAbility)
	r.checkTypes(f, "relics", h.Relics, TypeRelic)
	r.checkTypes(f, "aside", h.Aside, TypeUpgrade)
	r.checkTypes(f, "upgrades", h.Upgrades, TypeUpgrade)
	for i, id := range cards {
		f.OnCard(id).Require(!slices.Contains(cards[:i], id), "", "the hero has it twice")
	}
}

func (r *Ruleset) checkTypes(f setup.Faults, field string, ids []souls.CardID, want Type) {
	for i, id := range ids {
		card, err := r.catalog.Lookup(id)
		f.InItem(field, i).Add(err)
		f.InItem(field, i).Require(err != nil || r.cards[card].kind == want, "", "%q has the type %q, not %q", id, r.cards[card].kind, want)
	}
}

// loadHero lays out an encounter's hero and monsters.
func (r *Ruleset) loadHero(seed rng.Seed) (*Game, error) {
	h := &r.encounter.Hero
	return r.load(Position{Seats: []SeatPosition{{
		Souls: &h.Souls, MaxSouls: cmp.Or(h.MaxSouls, h.Souls), Fork: &h.Fork,
		Abilities: slices.Concat(h.Abilities, h.Relics), Aside: h.Aside, Upgrades: h.Upgrades,
		Active: h.Active, Counters: h.Counters, OpenFace: r.encounter.Foes.Monsters,
	}}}, seed)
}

// hero returns an encounter's hero, with only what it would carry out of the fight.
func (g *Game) hero() Hero {
	p := g.seatPosition(heroSeat)
	only := func(kind Type, ids []souls.CardID) []souls.CardID {
		return kept(ids, func(id souls.CardID) bool { return g.cardNamed(id).kind == kind })
	}
	return Hero{
		Name: g.rules.encounter.Hero.Name, Souls: *p.Souls, MaxSouls: p.MaxSouls, Fork: *p.Fork,
		Abilities: only(TypeAbility, p.Abilities), Relics: only(TypeRelic, p.Abilities),
		Aside: only(TypeUpgrade, p.Aside), Upgrades: only(TypeUpgrade, p.Upgrades),
		Active: kept(p.Active, func(a ActivePosition) bool {
			card := abilityAt(heroSeat, uint16(slices.Index(p.Abilities, a.Ability)+1))
			return g.cardNamed(a.Ability).exceptions.Has(outlastsFight) && g.ongoingOf(card).on == heroSeat
		}),
		Counters: kept(p.Counters, func(c CounterPosition) bool { return c.Monster == 0 }),
	}
}

// kept returns the items that pass a test, or nil if none does.
func kept[T any](items []T, keep func(T) bool) (passed []T) {
	for _, item := range items {
		if keep(item) {
			passed = append(passed, item)
		}
	}
	return passed
}
