package soulreaper

import (
	"errors"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/table"
)

// The kinds of move.
const (
	drawing action.Kind = iota
	laying
	fightingMonster
	fightingReaper
	upgrading
	endingTurn
	activating
	reacting
	passing
	fightingOn
	retreating
	// The rest answer an effect, and are numbered only if some card could ask.
	accepting
	choosing
	targeting
	picking
)

// numberMoves numbers the moves at a table, those with its own cards first. At the limits, 10 seats have
// three boards of 4,000 slots and there are 10,000 cards. That makes 1.2 billion numbers, which an ActionID holds
// unless effects can pick cards too.
func (r *Ruleset) numberMoves(t *table.Table) (*action.Numbering, error) {
	var cards []table.Card
	for seat := range t.TurnOrder {
		cards = append(cards, cardsOf(t, seat)...)
	}
	shapes := []action.Shape{
		drawing:         {Verb: VerbDraw},
		laying:          {Verb: VerbLay, From: action.Slots(drawn)},
		fightingMonster: {Verb: VerbFight, From: action.Slots(drawn, openFace)},
		fightingReaper:  {Verb: VerbFight, To: action.Piles(table.NoZone).OfAnySeat()},
		upgrading:       {Verb: VerbUpgrade, From: action.Slots(aside)},
		endingTurn:      {Verb: VerbEndTurn},
		activating:      {Verb: VerbActivate, From: action.Slots(abilities)},
		reacting:        {Verb: VerbReact},
		passing:         {Verb: souls.Pass},
		fightingOn:      {Verb: VerbFightOn},
		retreating:      {Verb: VerbRetreat},
		accepting:       {Verb: VerbAccept},
		choosing:        {Verb: VerbChoose, MinN: 1, MaxN: runner.MaxOptions},
		targeting:       {Verb: VerbPick, To: action.Slots(drawn, openFace, abilities, aside).OfAnySeat()},
		picking:         {Verb: VerbPick, From: action.Piles(deck, abilityDeck, upgrades, discard).OfAnySeat()},
	}
	if !r.rich {
		shapes = shapes[:accepting]
	} else if !action.Fit(t, shapes) {
		return nil, &souls.InputError{Err: errors.New("the actions are too many to number: use fewer seats or cards")}
	}
	return action.NewNumbering(t, r.library.WithTokens(cards), shapes), nil
}

// numberingFor returns the ruleset's numbering, unless a position could come to
// use a slot that the decks never need. Such a game has a numbering of its own.
func (r *Ruleset) numberingFor(t *table.Table) (*action.Numbering, error) {
	if r.encounter != nil { // it has no decks, and the same cards from first to last
		return r.numberMoves(t)
	}
	for _, board := range []table.Zone{openFace, abilities, aside} {
		numbered, needed := 0, 0
		for seat := range t.TurnOrder {
			numbered = max(numbered, r.table.Room(seat, board))
			needed = max(needed, t.Len(seat, board), r.countFor(board, cardsOf(t, seat)))
		}
		if needed > numbered {
			return r.numberMoves(t)
		}
	}
	return r.numbering, nil
}

// cardsOf lists all the cards that a seat owns, wherever they lie.
func cardsOf(t *table.Table, owner souls.Seat) (cards []table.Card) {
	for seat := range t.TurnOrder {
		for z := range table.Zone(len(zones())) {
			for i, held := range t.Cards(seat, z) {
				if held.Card != 0 && t.Owner(table.Spot{Seat: seat, Zone: z, Slot: uint16(i + 1)}) == owner {
					cards = append(cards, held.Card)
				}
			}
		}
	}
	return cards
}

// Legal appends the prompted seat's actions to dst.
func (g *Game) Legal(dst []souls.Action) []souls.Action { return g.moves.Actions(dst) }

// LegalIDs appends their numbers to dst; see [souls.NumberedGame].
func (g *Game) LegalIDs(dst []souls.ActionID) []souls.ActionID { return append(dst, g.moves.IDs()...) }

// NumIDs returns how many numbers the ruleset has for actions.
func (g *Game) NumIDs() int { return g.moves.NumIDs() }

// ActionOf returns the action that a number stands for, or false if there is none.
func (g *Game) ActionOf(id souls.ActionID) (souls.Action, bool) { return g.moves.ActionOf(id) }

// IDOf returns an action's number, or false if it has none.
func (g *Game) IDOf(a souls.Action) (souls.ActionID, bool) { return g.moves.IDOf(a) }
