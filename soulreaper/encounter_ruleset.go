package soulreaper

import (
	"cmp"
	"errors"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/rng"
)

// The house rules of an [Encounter]. Its [Encounter.Ruleset] has their texts.
const (
	RuleEncounter      souls.RuleID = "encounter"
	RuleFled           souls.RuleID = "fled"
	RuleNoRetreat      souls.RuleID = "no-retreat"
	RulePacks          souls.RuleID = "packs"
	RuleMonsterEffects souls.RuleID = "monster-effects"
	RuleRelics         souls.RuleID = "relics"
)

// encounterRules is the [souls.InvariantRuleset] of one encounter.
type encounterRules struct{ rules *Ruleset }

func newEncounterRules(cards []Card, funcs map[string]Func, options encounterOptions) (encounterRules, error) {
	r, err := newDeckless(cards, funcs, options.House, false)
	if err == nil {
		err = options.check(r)
	}
	if err != nil {
		return encounterRules{}, err
	}
	r.encounter = new(setup.Copy(options))
	r.config.Options.RoundLimit = cmp.Or(options.Foes.RoundLimit, r.config.Options.RoundLimit)
	r.blank, err = r.loadHero(rng.Seed{})
	return encounterRules{r}, err
}

func (e encounterRules) begin(seed rng.Seed, log *[]souls.Event) *Encounter {
	g := e.rules.blank.clone(nil)
	g.table.Rand.Reseed(seed)
	g.table.Log = log
	g.beginEncounter()
	g.advance()
	return &Encounter{g, e.rules.config.Funcs}
}

func (e encounterRules) New(seed rng.Seed, log *[]souls.Event) souls.Game { return e.begin(seed, log) }

func (encounterRules) Name() string              { return name }
func (e encounterRules) Cards() []souls.Card     { return e.rules.Cards() }
func (e encounterRules) Zones() []souls.ZoneInfo { return e.rules.Zones() }

func (e encounterRules) Info() souls.Info {
	info := e.rules.Info()
	info.Seats, info.MinSeats, info.MaxSeats = 1, 1, 1
	return info
}

func (e encounterRules) Rules() []souls.Rule {
	return slices.Concat(e.rules.Rules(), table.Section("Encounters",
		table.House(RuleEncounter, "An encounter is one fight of one Reaper, the hero, with no decks and no turns. The monster strikes first, unless the encounter says that the hero does. The hero has won once no monster lives, and lost once it is out."),
		table.House(RuleFled, "A hero who retreats has fled. It takes the loot of the monsters that it destroyed, and the others heal."),
		table.House(RuleNoRetreat, "Where there is no retreat, the hero fights on after each round, and has lost at the round limit."),
		table.House(RulePacks, "Against several monsters, the hero chooses one to fight before each round. Then each other that lives rolls and attacks, in order of slot, and is the hero's foe while it does. A destroyed monster gives its Souls at once and its loot when the fight ends, and its effects end with the round. A token joins the pack, and one that comes during a round first attacks in the next."),
		table.House(RuleMonsterEffects, "A monster's own effects resolve at once, at no cost, whenever their trigger, face and conditions are met, before any relic or ability. The only death that it answers is its own. A monster can be healed, up to its printed Souls, and its effects dispelled."),
		table.House(RuleRelics, "A relic's effects resolve at once, at no cost, whenever their trigger, face and conditions are met, before any ability. It is not activated and is no Reaction. A relic or a monster whose persistent effect is active does nothing, unless that refreshes or stacks."),
	))
}

// Invariants lists those of an ordinary game that do not rest on a second seat, or on effects being paid for.
func (e encounterRules) Invariants() []souls.Invariant {
	return []souls.Invariant{
		encounterInvariant("healing never passes Max HP", RuleHealCap, soulsInRange),
		encounterInvariant("Max HP changes only as a card says", RuleMaxSouls, maxSoulsAsPrinted),
		encounterInvariant("a persistent effect is never refreshed or doubled", RulePersistent, neverRefreshed),
		encounterInvariant("every activation is paid for, a failed one too", RuleCost, alwaysPaid),
		encounterInvariant("one reaction a battle", RuleReactOnce, reactsOnce),
		encounterInvariant("no Reaction from a Reaction", RuleReactionChain, noReactionChain),
		encounterInvariant("nothing temporary outlives its fight", RuleCleanup, cleanedUp),
		encounterInvariant("a window is open to each card that waits for it", RulePriority, holdersUpToDate),
	}
}

func encounterInvariant(name string, rule souls.RuleID, check func(transition) error) souls.Invariant {
	return table.Invariant(name, rule, func(t table.Transition[*Encounter]) error {
		return check(transition{Before: t.Before.game, After: t.After.game, Action: t.Action, Events: t.Events})
	})
}

// An encounterConfig is all that an encounter's ruleset is made from.
type encounterConfig struct {
	Config
	Encounter encounterOptions
}

// parts has the hero, the foes and the house rules in place of an ordinary game's options.
func (c *encounterConfig) parts() setup.Parts[Card, encounterOptions] {
	return setup.Parts[Card, encounterOptions]{
		Ruleset: name, Label: c.Config.parts().Label,
		Seats: &c.Seats, Cards: &c.Cards, Decks: &c.Decks, Seating: &c.Seating, Options: &c.Encounter,
		DefaultOptions: func() encounterOptions { return encounterOptions{} },
	}
}

func (e encounterRules) config() *encounterConfig {
	return &encounterConfig{e.rules.config, *e.rules.encounter}
}

func (e encounterRules) Setup() souls.Setup {
	return souls.Setup{Seats: 1, Cards: setup.JSON(e.config().parts().Set()), Options: setup.JSON(e.rules.encounter)}
}

func (e encounterRules) With(s souls.Setup) (souls.Ruleset, error) {
	if s.Seats > 1 || s.Seats < 0 || len(s.Decks) > 0 {
		return nil, &souls.InputError{Err: errors.New("an encounter has one seat, and no decks")}
	}
	return setup.With(s, setup.Copy(*e.config()), (*encounterConfig).parts, func(c encounterConfig) (encounterRules, error) {
		return newEncounterRules(c.Cards, e.rules.config.Funcs, c.Encounter)
	})
}

// A savedEncounter is a position, and all that is needed to play on from it.
type savedEncounter struct {
	Position
	Encounter *encounterSetup `json:"encounter"`
}

type encounterSetup struct {
	Options encounterOptions `json:"options"`
	Cards   []Card           `json:"cards"`
}

// Restore plays by the cards and options that the position holds.
func (e encounterRules) Restore(position []byte, seed rng.Seed, log *[]souls.Event) (souls.Game, error) {
	return restoreEncounter(position, e.rules.config.Funcs, seed, log)
}

func restoreEncounter(data []byte, funcs map[string]Func, seed rng.Seed, log *[]souls.Event) (souls.Game, error) {
	return table.Restore(name, data, seed, log, func(s savedEncounter, seed rng.Seed, log *[]souls.Event) (*Encounter, error) {
		if err := s.check(); err != nil {
			return nil, err
		}
		e, err := newEncounterRules(s.Encounter.Cards, funcs, s.Encounter.Options)
		if err != nil {
			return nil, err
		}
		g, err := e.rules.Start(s.Position, seed, log)
		return &Encounter{g, funcs}, err
	})
}

// check refuses what only an ordinary game's position may have.
func (s *savedEncounter) check() error {
	f := setup.NewFaults().InFile("position")
	if f.Require(s.Encounter != nil && len(s.Seats) == 1, "", "it is not a saved encounter") {
		hero := &s.Seats[0]
		f.Require(s.Fight != nil || s.Result != nil, "fight", "is missing, and the encounter has not ended")
		f.Require(hero.Drawn == "" && len(hero.Deck) == 0 && len(hero.OpenFace) <= MaxMonsters, "seats", "an encounter has only open-face monsters, and at most %d", MaxMonsters)
	}
	return f.Err()
}
