package soulreaper

import (
	"encoding/json"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

// An Encounter is one fight of a hero against monsters. It is a [souls.NumberedGame] and a
// [souls.ScoringGame] whose only seat, 1, is the hero's.
//
// It comes from [Arena.Encounter], or from json.Unmarshal: a struct of your own that holds one
// can be saved at any prompt. Until it is filled, the zero value has only the methods for JSON.
type Encounter struct {
	game  *Game
	funcs map[string]Func // for the cards that UnmarshalJSON reads
}

// An Ending is how an [Encounter] has ended.
type Ending string

// The endings.
const (
	Undecided Ending = ""     // the fight goes on
	Won       Ending = "won"  // every monster is destroyed
	Lost      Ending = "lost" // the hero is out
	Fled      Ending = "fled" // the hero has retreated
)

// Ending returns how the fight ended, or [Undecided].
func (e *Encounter) Ending() Ending { return e.game.ending() }

func (g *Game) ending() Ending {
	switch result, over := g.Result(); {
	case !over:
		return Undecided
	case result.Winner == heroSeat:
		return Won
	case g.table.In(heroSeat):
		return Fled
	}
	return Lost
}

// Hero returns the hero as it is now. Once the fight is won or fled, it has the loot, and is ready for the next.
func (e *Encounter) Hero() Hero { return e.game.hero() }

// Loot returns the cards that the hero has gained. There are none until the fight is won or fled.
func (e *Encounter) Loot() []souls.CardID {
	now, before := e.Hero(), e.game.rules.encounter.Hero.cards()
	return kept(now.cards(), func(id souls.CardID) bool { return !slices.Contains(before, id) })
}

// Round returns the round under way, or 0 once the fight is won or fled.
func (e *Encounter) Round() int { return e.game.Round() }

// Ruleset returns the rules whose every game is this fight from its start, with its cards.
// It is what [souls.NewMatch], a batch of bots and the conformance checks take.
func (e *Encounter) Ruleset() souls.Ruleset { return encounterRules{e.game.rules} }

// Narrate tells an event in plain English.
func (e *Encounter) Narrate(event souls.Event) string { return e.Ruleset().Narrate(event) }

// MarshalJSON writes the fight down, with its cards and its dice to come.
func (e Encounter) MarshalJSON() ([]byte, error) {
	if e.game == nil {
		return []byte("null"), nil
	}
	r := e.game.rules
	return json.Marshal(savedEncounter{e.game.Position(), &encounterSetup{*r.encounter, r.config.Cards}})
}

// UnmarshalJSON reads what MarshalJSON wrote. Cards that call Go functions need an encounter
// from their arena to read into, such as [Arena.Blank]. After an error, e is as it was.
func (e *Encounter) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	read, err := restoreEncounter(data, e.funcs, rng.Seed{}, nil)
	if err == nil {
		*e = *read.(*Encounter)
	}
	return err
}

// Clone returns an independent copy, in into's memory if into is an *Encounter.
func (e *Encounter) Clone(into souls.Game) souls.Game {
	c, _ := into.(*Encounter)
	if c == nil || c == e {
		c = new(Encounter)
	}
	c.game, c.funcs = e.game.clone(c.game), e.funcs
	return c
}

// Prompt says what the hero decides now.
func (e *Encounter) Prompt() souls.Prompt { return e.game.Prompt() }

// Legal appends the hero's actions to dst.
func (e *Encounter) Legal(dst []souls.Action) []souls.Action { return e.game.Legal(dst) }

// Check returns nil if the action is legal, and otherwise a [*souls.RuleError].
func (e *Encounter) Check(a souls.Action) error { return e.game.Check(a) }

// Apply takes a legal action and plays on to the next prompt; see [souls.Game].
func (e *Encounter) Apply(a souls.Action, log *[]souls.Event) error { return e.game.Apply(a, log) }

// Describe labels a legal action, and warns if it wastes Souls or loses the fight.
func (e *Encounter) Describe(a souls.Action) souls.Choice { return e.game.Describe(a) }

// PromptMessage is the prompt's Text as a message; see [souls.WordedGame].
func (e *Encounter) PromptMessage() souls.Message { return e.game.PromptMessage() }

// ChoiceMessages is Describe as messages.
func (e *Encounter) ChoiceMessages(a souls.Action) souls.ChoiceMessages {
	return e.game.ChoiceMessages(a)
}

// ChainMessages says what each link of the chain will do.
func (e *Encounter) ChainMessages() []souls.Message { return e.game.ChainMessages() }

// Why says why the hero can do nothing with the card at a place, or returns nil if it can.
func (e *Encounter) Why(seat souls.Seat, at souls.Place) error { return e.game.Why(seat, at) }

// View returns the table. The monsters are in [ZoneOpenFace], and relics in [ZoneAbilities].
func (e *Encounter) View(seat souls.Seat) souls.View { return e.game.View(seat) }

// JudgeView is View, since no card is hidden.
func (e *Encounter) JudgeView() souls.View { return e.game.JudgeView() }

// Result returns how the fight ended, or false while it runs. Only one that is won has a winner.
func (e *Encounter) Result() (souls.Result, bool) { return e.game.Result() }

// Resample starts new dice.
func (e *Encounter) Resample(seat souls.Seat, src *rng.Source) { e.game.Resample(seat, src) }

// LegalIDs appends the numbers of the hero's actions to dst; see [souls.NumberedGame].
func (e *Encounter) LegalIDs(dst []souls.ActionID) []souls.ActionID { return e.game.LegalIDs(dst) }

// ApplyID is Apply for the action with a number.
func (e *Encounter) ApplyID(id souls.ActionID, log *[]souls.Event) error {
	return e.game.ApplyID(id, log)
}

// NumIDs returns how many numbers this fight has for actions.
func (e *Encounter) NumIDs() int { return e.game.NumIDs() }

// ActionOf returns the action that a number stands for, or false if there is none.
func (e *Encounter) ActionOf(id souls.ActionID) (souls.Action, bool) { return e.game.ActionOf(id) }

// IDOf returns an action's number, or false if it has none.
func (e *Encounter) IDOf(a souls.Action) (souls.ActionID, bool) { return e.game.IDOf(a) }
