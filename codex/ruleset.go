package codex

import (
	"maps"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/observe"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/rng"
)

const (
	name = "codex"
	// revision rises with any change to the events or positions that a game goes through.
	revision = 2
	seats    = 2
)

// A Ruleset is the duel bound to cards, decks and options. It implements
// [souls.InvariantRuleset] and [souls.RecyclingRuleset], is immutable, and comes from [New].
type Ruleset struct {
	field
	config  Config
	catalog *setup.Catalog
	table   table.Table // as every game starts
	blank   *Game       // one that has not started, which NewInto copies over an old one
	cards   []card      // by table.Card

	effects   []observe.Effects // by table.Card
	library   runner.Library
	triggered map[*runner.Script]*ability // those that the runner sets off
	awaited   [eventLimit]bool            // by any of those
	// bringsCards is set if an effect can put a card into play, or change its side.
	bringsCards bool
	// picksGear is set if an effect can pick an Armament or a set Ambush.
	picksGear    bool
	counterNames []string // by aspect, from firstCounter
	// hasKeywords is set if any card gives an aspect of RuleKeywords.
	hasKeywords bool

	numbering *action.Numbering
}

// Standard returns the ruleset with the starter cards.
func Standard() souls.Ruleset { return setup.Must(New(StandardConfig())) }

// New returns the ruleset for a config, which it copies, and compiles the text of
// every card. Each fault in the error is a [*souls.InputError].
func New(config Config) (*Ruleset, error) { return newRuleset(config.clone(), nil) }

// newRuleset reads the text of each card that is not among those already read.
func newRuleset(config Config, alreadyRead map[Card][]ability) (*Ruleset, error) {
	r := &Ruleset{config: config}
	f := setup.NewFaults()
	r.config.Options.check(f.InFile(setup.OptionsFile))
	if f.Err() != nil {
		return nil, f.Err()
	}
	r.catalog = r.config.parts().Catalog(f, zones(&r.config.Options), seats)
	if r.catalog == nil {
		return nil, f.Err()
	}
	r.field = newField(&r.config.Options)

	c := newCompiler(f, r)
	c.alreadyRead = alreadyRead
	r.cards = setup.Compile(f, r.config.parts(), func(f setup.Faults, printed *Card) card {
		return c.card(f, r.catalog.Index(printed.ID), printed)
	})
	r.catalog.Funcs = c.funcs.Called()
	r.counterNames = c.counterNames(f)

	r.catalog.CheckDecks(f, r.checkDeck)
	if err := f.Err(); err != nil {
		return nil, err
	}
	r.hasKeywords = slices.ContainsFunc([]effect.Aspect{guard, rush, piercing, cannotAttack, untargetable}, r.library.Changes)
	r.effects = broadEffects(r.config.Cards)
	r.table = r.catalog.Table(deck)
	r.numbering = r.numberingFor(nil)
	r.blank = r.newGame(r.numbering)
	return r, nil
}

// Config returns a copy of what the ruleset was made from.
func (r *Ruleset) Config() Config { return r.config.clone() }

// Name returns "codex".
func (*Ruleset) Name() string { return name }

// Info describes the game and how it is set up.
func (r *Ruleset) Info() souls.Info {
	return r.catalog.Info(souls.Info{
		Title: "Codex", Goal: goal, Revision: revision, MaxSeats: seats,
		Stats: []string{StatRank, StatATK, StatDEF, StatHP, StatMaxHP, StatUnyielding},
	})
}

// Cards lists the cards in order of ID.
func (r *Ruleset) Cards() []souls.Card { return setup.Faces(r.config.Cards, r.face) }

// Zones lists the parts of the table.
func (r *Ruleset) Zones() []souls.ZoneInfo { return r.catalog.Zones() }

// With returns the same rules under another setup.
func (r *Ruleset) With(s souls.Setup) (souls.Ruleset, error) {
	var set cardSet
	if err := setup.ReadCards(s, name, &set); err != nil {
		return nil, err
	}
	config := r.config
	if set.Complete {
		config.Keywords = nil
	}
	config.Keywords = config.Keywords.with(set.Keywords)
	return setup.WithSet(s, set.CardSet, config.parts(), func() (*Ruleset, error) { return newRuleset(config, r.readUnder(config.Keywords)) })
}

// readUnder returns the abilities of the cards whose text would read the same under some
// keywords. Those that are bound to this ruleset are left out, since reading them is what binds them.
func (r *Ruleset) readUnder(keywords Keywords) map[Card][]ability {
	if !maps.Equal(keywords, r.config.Keywords) {
		return nil
	}
	bound := func(a ability) bool { return a.bound }
	read := make(map[Card][]ability, len(r.config.Cards))
	for i, printed := range r.config.Cards {
		if abilities := r.cards[1+i].abilities; !slices.ContainsFunc(abilities, bound) {
			read[printed] = abilities
		}
	}
	return read
}

// Setup returns the whole of the present setup.
func (r *Ruleset) Setup() souls.Setup {
	parts := r.config.parts()
	return parts.SetupWith(setup.JSON(cardSet{parts.Set(), r.config.Keywords}))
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
