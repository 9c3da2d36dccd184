package battleofsouls

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/rng"
)

const (
	name = "battleofsouls"
	// revision rises with any change to the events or positions that a game goes through.
	revision = 2
)

// A Ruleset is Battle of Souls bound to cards, decks and options. It implements
// [souls.InvariantRuleset] and [souls.RecyclingRuleset], is immutable, and comes from [New].
type Ruleset struct {
	config  Config
	catalog *setup.Catalog
	table   table.Table // as every game starts
	blank   *Game       // one that has not started, which NewInto copies over an old one

	cards         []card // by table.Card
	library       runner.Library
	triggered     map[*runner.Script]*ability // those that the runner sets off
	awaited       table.Set[trigger]          // by any of those
	counters      []string                    // that cards name, from the aspect firstCounter
	strays        bool                        // some card may have another seat's fighter as its bearer
	pileZones     table.Set[table.Zone]       // where some card has an ability
	pileResponses []*ability                  // those of them that are responses
	profiles      []profile                   // by table.Card
	shapes        []action.Shape              // of the moves that the decks can make
	numbering     *action.Numbering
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

	c := newCompiler(r)
	r.cards = setup.Compile(f, r.config.parts(), c.card)
	r.catalog.Funcs = c.funcs.Called()
	c.lexicon.CheckTribes()
	r.counters = c.lexicon.Counters()

	r.catalog.CheckDecks(f, r.checkDeck)
	if err := f.Err(); err != nil {
		return nil, err
	}
	r.profiles = profilesOf(r.config.Cards)
	r.table = r.catalog.Table(deck)
	r.shapes = r.shapesWith(basicShapes(), r.catalog.InDecks())
	numbering, err := r.number(r.shapes)
	if err != nil {
		return nil, &souls.InputError{Field: "cards", Err: err}
	}
	r.numbering = numbering
	r.blank = r.newGame()
	return r, nil
}

// Config returns a copy of what the ruleset was made from.
func (r *Ruleset) Config() Config { return r.config.clone() }

// Name returns "battleofsouls".
func (*Ruleset) Name() string { return name }

// Info describes the game and how it is set up.
func (r *Ruleset) Info() souls.Info {
	return r.catalog.Info(souls.Info{
		Title: "Battle of Souls", Goal: goal, Revision: revision, MaxSeats: souls.MaxSeats,
		Counters: []string{CounterSP},
		Stats:    []string{StatATK, StatDEF},
	})
}

// Cards lists the cards in order of ID.
func (r *Ruleset) Cards() []souls.Card { return setup.Faces(r.config.Cards, r.face) }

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
