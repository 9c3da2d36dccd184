package soulreaper

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/spelling"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/rng"
)

const (
	name = "soulreaper"
	// revision rises with any change to the events or positions that a game goes through.
	revision = 2
)

// A Ruleset is Soul Reaper bound to cards, decks and options. It implements
// [souls.InvariantRuleset] and [souls.RecyclingRuleset], is immutable, and comes from [New].
type Ruleset struct {
	config  Config
	catalog *setup.Catalog
	table   table.Table // as every game starts
	blank   *Game       // one that has not started, which NewInto copies over an old one

	cards        []card         // by table.Card
	profiles     []profile      // by table.Card
	abilityDecks [][]table.Card // by seat, from 0
	numbering    *action.Numbering

	library runner.Library
	awaited table.Set[effect.Event]
	// rich is set if any card uses the shared vocabulary or a Go function, and movesMonsters if one makes or moves monsters.
	rich, movesMonsters bool
	changesDice         bool

	// counters are the names that cards give them, in order of aspect, and outlasts says of each
	// that an effect places whether it is kept after a fight.
	counters []string
	outlasts map[string]bool

	encounter *encounterOptions // nil in an ordinary game
}

// Standard returns the ruleset for two seats with the starter cards.
func Standard() souls.Ruleset { return setup.Must(New(StandardConfig())) }

// New returns the ruleset for a config, which it copies. Each fault in the error
// is a [*souls.InputError].
func New(config Config) (*Ruleset, error) { return newRuleset(config.clone()) }

func newRuleset(config Config) (*Ruleset, error) {
	r := &Ruleset{config: config}
	f := setup.NewFaults()
	r.catalog = r.config.parts().Catalog(f, zones(), souls.MaxSeats)
	if r.catalog == nil {
		return nil, f.Err()
	}
	r.config.Options.check(f.InFile(setup.OptionsFile), r.config.Seats)

	checkNames(r.compile(f, nil))

	r.catalog.CheckDecks(f, r.checkDeck)
	if err := f.Err(); err != nil {
		return nil, err
	}
	for _, deck := range r.catalog.Decks {
		r.abilityDecks = append(r.abilityDecks, r.lootOf(deck.Cards))
	}
	r.profiles = profilesOf(r.config.Cards)
	if err := r.setTable(); err != nil {
		return nil, err
	}
	r.blank = r.newGame()
	return r, nil
}

// compile compiles the cards for an arena with some house rules or, if there are none, for an ordinary game.
func (r *Ruleset) compile(f setup.Faults, house *HouseRules) *spelling.Lexicon {
	r.library = runner.Library{InPlay: table.SetOf(drawn, openFace, abilities), Deck: deck, PickRule: RuleMoveMonsters}
	r.library.Size(len(r.config.Cards))
	c := compiler{rules: r, lexicon: r.lexicon(), funcs: setup.NewBinder(r.config.Funcs), inArena: house != nil}
	c.house.MonsterEffects, r.outlasts = r.config.Options.MonsterEffects, map[string]bool{}
	if c.inArena {
		c.house = *house
	}
	r.cards = setup.Compile(f, r.config.parts(), c.card)
	r.catalog.Funcs = c.funcs.Called()
	r.counters = c.lexicon.CounterNames()
	return c.lexicon
}

// checkNames faults the tribes and counters that a whole set asks for and never gives.
func checkNames(l *spelling.Lexicon) {
	l.CheckTribes()
	l.Counters()
}

// monstersAct reports whether a monster in the fight may have effects, be healed and be dispelled.
func (r *Ruleset) monstersAct() bool { return r.encounter != nil || r.config.Options.MonsterEffects }

// Config returns a copy of what the ruleset was made from.
func (r *Ruleset) Config() Config { return r.config.clone() }

// Name returns "soulreaper".
func (*Ruleset) Name() string { return name }

// Info describes the game and how it is set up.
func (r *Ruleset) Info() souls.Info {
	return r.catalog.Info(souls.Info{
		Title: "Soul Reaper", Goal: goal, Revision: revision, MaxSeats: souls.MaxSeats,
		Counters: []string{CounterSouls, CounterMaxSouls, CounterFork},
		Stats:    []string{StatSouls, StatAttack, StatFace, StatCost},
	})
}

// Cards lists the cards in order of ID.
func (r *Ruleset) Cards() []souls.Card {
	return setup.Faces(r.config.Cards, func(c *Card) souls.Card { return c.face(r.catalog.Names, &r.cards[r.catalog.Index(c.ID)]) })
}

// Zones lists the parts of the table.
func (r *Ruleset) Zones() []souls.ZoneInfo { return r.catalog.Zones() }

// With returns the same rules under another setup.
func (r *Ruleset) With(s souls.Setup) (souls.Ruleset, error) {
	return setup.With(s, r.config, (*Config).parts, newRuleset)
}

// Setup returns the whole of the present setup.
func (r *Ruleset) Setup() souls.Setup { return r.config.parts().Setup() }

// New starts a game; see [souls.Ruleset].
func (r *Ruleset) New(seed rng.Seed, log *[]souls.Event) souls.Game { return r.NewGame(seed, log) }

// NewInto starts a game in another's memory; see [souls.RecyclingRuleset].
func (r *Ruleset) NewInto(into souls.Game, seed rng.Seed, log *[]souls.Event) souls.Game {
	return r.start(r.blank.clone(into), seed, log)
}

// Restore starts a game from a [Position] in JSON; see [souls.Ruleset].
func (r *Ruleset) Restore(position []byte, seed rng.Seed, log *[]souls.Event) (souls.Game, error) {
	return table.Restore(name, position, seed, log, r.Start)
}
