package codex

import (
	"cmp"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/table"
)

// The kinds of move.
const (
	passing action.Kind = iota
	endingTurn
	choosing
	recruiting
	invoking
	equipping
	setting
	casting
	springing
	activating
	targeting
	discarding
	teleporting
	attacking
	picking
	accepting
	opting
)

// shapes returns the shape of each kind of move, for cards with up to so many effects.
func (r *Ruleset) shapes(effects int) []action.Shape {
	inHand, aSoul, inPlay := action.Piles(hand), action.Slots(altar, soulSlots), action.Slots(altar, soulSlots, realmSlots)
	last, pickable := int16(effects-1), inPlay.And(action.Piles(deck, hand, discard))
	if r.picksGear {
		pickable = pickable.And(action.Slots(armaments, ambushes))
	}
	return []action.Shape{
		passing:     {Verb: souls.Pass},
		endingTurn:  {Verb: VerbEndTurn},
		choosing:    {Verb: VerbChoose, From: action.Piles(deck)},
		recruiting:  {Verb: VerbRecruit, From: inHand, To: action.Slots(soulSlots)},
		invoking:    {Verb: VerbInvoke, From: inHand, To: action.Slots(realmSlots)},
		equipping:   {Verb: VerbEquip, From: inHand, To: aSoul},
		setting:     {Verb: VerbSet, From: inHand, To: aSoul},
		casting:     {Verb: VerbCast, From: inHand, To: aSoul, MaxN: last},
		springing:   {Verb: VerbSpring, From: action.Slots(ambushes), MaxN: last},
		activating:  {Verb: VerbActivate, From: inPlay.And(action.Slots(armaments)), MaxN: last},
		targeting:   {Verb: VerbTarget, From: inPlay.OfAnySeat()},
		discarding:  {Verb: VerbDiscard, From: inHand},
		teleporting: {Verb: VerbTeleport, From: action.Slots(soulSlots).OfAnySeat(), To: action.Slots(soulSlots)},
		attacking:   {Verb: VerbAttack, From: aSoul, To: inPlay.OfAnySeat()},
		picking:     {Verb: VerbPick, From: pickable.OfAnySeat()},
		accepting:   {Verb: VerbAccept},
		opting:      {Verb: VerbChoose, MinN: 1, MaxN: runner.MaxOptions},
	}
}

// mostEffects returns the most effects that any of some cards has, and at least 1.
func (r *Ruleset) mostEffects(cards []table.Card) int {
	most := 1
	for _, c := range cards {
		most = max(most, len(r.cards[c].abilities))
	}
	return most
}

// numberingFor numbers the actions of a game with the decks' cards and some others. Only one with
// more effects than any in the decks takes the game out of the ruleset's own numbering.
func (r *Ruleset) numberingFor(others []table.Card) *action.Numbering {
	inDecks := r.library.WithTokens(r.catalog.InDecks())
	usual, needed := r.mostEffects(inDecks), r.mostEffects(r.library.WithTokens(others))
	if r.numbering != nil && needed <= usual {
		return r.numbering
	}
	return action.NewNumbering(&r.table, inDecks, r.shapes(max(usual, needed)))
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

// linkOf returns the use of an effect that the prompted seat's move asks for.
func (g *Game) linkOf(m action.Move) link {
	// An Event is cast from the hand, by the Soul that the move is to.
	return link{seat: g.asked, card: m.Card, effect: uint8(m.N), self: cmp.Or(g.rules.postOf(m.From), g.rules.postOf(m.To))}
}

func pileOf(seat souls.Seat, z table.Zone) table.Spot { return table.Spot{Seat: seat, Zone: z} }
