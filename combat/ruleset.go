package combat

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/rng"
)

const (
	name = "combat"
	// revision rises with any change to the events or positions that a game goes through.
	revision = 2
	seats    = 2
)

// A Ruleset is the game bound to cards, decks and options. It implements
// [souls.InvariantRuleset], [souls.RecyclingRuleset] and [souls.NarrowingRuleset],
// is immutable, and comes from [New].
type Ruleset struct {
	config Config     // without its cards
	known  *catalogue // every card

	// These number only the cards that a game can reach.
	catalog   *setup.Catalog
	cards     []*card // by table.Card
	summary   summary
	numbering *action.Numbering
	table     table.Table // as every game starts
	blank     *Game       // one that has not started, which NewInto copies over an old one

	comboClimaxes [][]table.Card // by table.Card, for observations

	attackOrder attackOrder
	builtins    [1 + builtinCount]ability
}

// Standard returns the ruleset with the starter cards.
func Standard() souls.Ruleset { return setup.Must(New(StandardConfig())) }

// New returns the ruleset for a config, which it copies. Each fault in the error
// is a [*souls.InputError].
func New(config Config) (*Ruleset, error) {
	config = config.clone()
	f := setup.NewFaults()
	known := new(catalogue).with(f, config.Cards, config.Funcs)
	if known == nil {
		return nil, f.Err()
	}
	return newRuleset(f, config, known)
}

// newRuleset seats a config's decks, whose cards are in a catalogue. f has any
// faults in those cards.
func newRuleset(f setup.Faults, config Config, known *catalogue) (*Ruleset, error) {
	config.Cards = nil
	r := &Ruleset{config: config, known: known, builtins: builtins(), attackOrder: newAttackOrder(config.Options.Tournament)}
	catalog := r.config.parts().SeatedCatalog(f, zones(), seats, known.names)
	if catalog == nil {
		return nil, f.Err()
	}
	r.config.Options.check(f.InFile(setup.OptionsFile))
	catalog.Funcs = known.funcs
	r.number(catalog)
	catalog.CheckDecks(f, r.checkDeck)
	if err := f.Err(); err != nil {
		return nil, err
	}
	r.prepare()
	return r, nil
}

// Config returns a copy of what the ruleset was made from.
func (r *Ruleset) Config() Config {
	config := r.config
	config.Cards = r.known.printed()
	return config.clone()
}

// Name returns "combat".
func (*Ruleset) Name() string { return name }

// Info describes the game and how it is set up.
func (r *Ruleset) Info() souls.Info {
	return r.catalog.Info(souls.Info{
		Title: "Combat", Goal: goal, Revision: revision, MaxSeats: seats,
		Stats: []string{StatLevel, StatCost, StatPower, StatSoul},
	})
}

// Cards lists the cards in order of ID.
func (r *Ruleset) Cards() []souls.Card {
	faces := make([]souls.Card, len(r.known.entries))
	for i, e := range r.known.entries {
		faces[i] = e.printed.face(r.known.names)
		faces[i].Text = e.faceText(r.config.Options)
	}
	return faces
}

// Zones lists the parts of the table.
func (r *Ruleset) Zones() []souls.ZoneInfo { return r.catalog.Zones() }

// With returns the same rules under another setup. Its cards may also be a file of
// the community's card database, and its decks the files that deck builders
// export: see docs/cards/database.md. Only the cards that it adds are compiled.
func (r *Ruleset) With(s souls.Setup) (souls.Ruleset, error) {
	set, err := readCardSet(s)
	if err != nil {
		return nil, err
	}
	known := r.known
	if set.Complete {
		known = new(catalogue)
	}
	f := setup.NewFaults()
	known = known.with(f, set.Cards, r.config.Funcs)

	config := r.config
	parts := config.parts()
	if known == nil {
		s.Decks = nil // there are no cards to read them by
		return setup.WithSet(s, set, parts, func() (*Ruleset, error) { return nil, f.Err() })
	}
	parts.ReadDeck = known.readDeck
	return setup.WithSet(s, set, parts, func() (*Ruleset, error) { return newRuleset(f, config, known) })
}

// Setup returns the whole of the present setup.
func (r *Ruleset) Setup() souls.Setup {
	config := r.config
	config.Cards = r.known.printed()
	return config.parts().Setup()
}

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
