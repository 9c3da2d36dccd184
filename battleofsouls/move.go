package battleofsouls

import (
	"errors"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/table"
)

// The kinds of move.
const (
	passing action.Kind = iota
	takingMulligan
	deploying
	playing
	setting
	flipping
	beginningBattle
	declaring
	endingBattle
	endingTurn
	tributing
	discarding
	picking
	targeting
	accepting
	choosing
	// activating is for a card's first ability. Each later ability has the next kind.
	activating
)

// basicShapes returns the shapes of the kinds of move that do not depend on the cards.
func basicShapes() []action.Shape {
	inHand, fighter, seat := action.Piles(hand), action.Slots(fighters), action.Piles(table.NoZone)
	anyTarget := action.Slots(fighters, support, battlefield).And(seat).OfAnySeat()
	return []action.Shape{
		passing:         {Verb: souls.Pass},
		takingMulligan:  {Verb: VerbMulligan},
		deploying:       {Verb: VerbDeploy, From: inHand},
		playing:         {Verb: VerbPlay, From: inHand, To: anyTarget.OrNone()},
		setting:         {Verb: VerbSet, From: inHand},
		flipping:        {Verb: VerbFlip, From: action.Slots(support), To: anyTarget.OrNone()},
		beginningBattle: {Verb: VerbBattle},
		declaring:       {Verb: VerbAttack, From: fighter, To: fighter.And(seat).OfAnySeat()},
		endingBattle:    {Verb: VerbEndBattle},
		endingTurn:      {Verb: VerbEndTurn},
		tributing:       {Verb: VerbTribute, From: fighter},
		discarding:      {Verb: VerbDiscard, From: inHand},
		picking:         {Verb: VerbPick, From: action.Piles(deck, hand, discard, removed).OfAnySeat()},
		targeting:       {Verb: VerbPick, To: anyTarget},
		accepting:       {Verb: VerbAccept},
		choosing:        {Verb: VerbChoose, MinN: 1, MaxN: runner.MaxOptions},
	}
}

// activation returns the kind of move that activates an ability, counted from 1.
func activation(number uint8) action.Kind { return activating + action.Kind(number-1) }

// shapesWith returns a copy of some shapes, widened for the activated abilities of some cards and their tokens.
// A shape for each ability number keeps the numbers few, since most have few places and targets.
func (r *Ruleset) shapesWith(shapes []action.Shape, cards []table.Card) []action.Shape {
	shapes = slices.Clone(shapes)
	for _, card := range r.library.WithTokens(cards) {
		c := &r.cards[card]
		for n := uint8(1); int(n) < len(c.abilities); n++ {
			if c.abilities[n].when != byChoice {
				continue
			}
			for len(shapes) <= int(activation(n)) {
				next := int16(len(shapes)) - int16(activating) + 1
				shapes = append(shapes, action.Shape{Verb: VerbActivate, MinN: next, MaxN: next})
			}
			s, from := &shapes[activation(n)], action.Slots(c.home())
			if c.abilities[n].inPile() {
				from = action.Piles(c.abilities[n].pile)
			}
			s.From, s.To = s.From.And(from), s.To.And(c.abilities[n].targetPlaces())
		}
	}
	return shapes
}

func (a *ability) targetPlaces() action.Places {
	switch {
	case a.target == nil:
		return action.Places{}.OrNone()
	case a.target.seats:
		return action.Piles(table.NoZone).OfAnySeat()
	}
	return action.Slots(a.target.zone).OfAnySeat()
}

// number numbers the actions of some shapes.
func (r *Ruleset) number(shapes []action.Shape) (*action.Numbering, error) {
	if !action.Fit(&r.table, shapes) {
		return nil, errors.New("the actions are too many to number: use fewer seats, a smaller set, or fewer activated abilities on a card")
	}
	return action.NewNumbering(&r.table, r.library.WithTokens(r.catalog.InDecks()), shapes), nil
}

// aimAt returns a target as a move names it, and targetOf is its inverse.
func aimAt(target table.Spot) table.Spot {
	if target.Seat != 0 && target.Slot == 0 {
		target.Zone = table.NoZone
	}
	return target
}

func targetOf(m action.Move) table.Spot {
	if m.To.Slot == 0 {
		return seatSpot(m.To.Seat)
	}
	return m.To
}

// sourceOf returns where a move's card lies. In a pile, that is the first copy.
func (g *Game) sourceOf(m action.Move) table.Spot {
	if m.From.Slot == 0 && m.Card != 0 {
		m.From.Slot = g.table.SlotOf(m.From.Seat, m.From.Zone, m.Card)
	}
	return m.From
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

// ask prompts a seat, and lists its moves.
func (g *Game) ask(seat souls.Seat, about topic) {
	g.asked, g.topic = seat, about
	g.moves.Open(seat)
	g.list(seat)
}

// named returns a card's spot as a move names it: in a pile, with no slot.
func named(at table.Spot) table.Spot {
	if !onField(at.Zone) {
		return at.Pile()
	}
	return at
}
