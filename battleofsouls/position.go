package battleofsouls

import (
	"bytes"
	"encoding/json"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/internal/text"
)

// A Position is a game written down: a save, a puzzle, or one attack to embed.
// The zero value is the first Main phase of turn 1, with 8000 SP each and no cards.
type Position struct {
	souls.Frame
	// Seats are in order; any that are left out take the zero value.
	Seats []SeatPosition `json:"seats,omitempty"`

	// Begun is set once a Draw, Ready or End phase has done what it does by itself,
	// or the seats have begun to be asked about mulligans.
	Begun bool `json:"begun,omitempty"`
	// Deployed is set once the turn's deployment is made.
	Deployed bool `json:"deployed,omitempty"`
	// AttacksOpen allows attacks although Turn is less than the number of seats.
	AttacksOpen bool `json:"attacks-open,omitempty"`

	Attack *AttackPosition `json:"attack,omitempty"`
	// Arrival is the fighter that has just been deployed.
	Arrival souls.Place `json:"arrival,omitzero"`
	// Chain runs from the first link to the last.
	Chain []LinkPosition `json:"chain,omitempty"`
	// Asking lists the seats yet to be asked for a response or a mulligan, in order.
	Asking    []souls.Seat       `json:"asking,omitempty"`
	Resolving *ResolvingPosition `json:"resolving,omitempty"`
	// Paying is an action whose tributes and discards are being picked.
	Paying *PayingPosition `json:"paying,omitempty"`
	souls.Aftermath
}

// A SeatPosition is one seat and its cards.
type SeatPosition struct {
	// SP, if it is left out, is an equal share of what the other seats do not
	// have, or 0 for a seat that is out.
	SP *int `json:"sp,omitempty"`

	// Deck runs from the top.
	Deck []souls.CardID `json:"deck,omitempty"`
	Hand []souls.CardID `json:"hand,omitempty"`
	// Fighters and Support run from slot 1, with no Card for an empty slot.
	Fighters    []CardPosition `json:"fighters,omitempty"`
	Support     []CardPosition `json:"support,omitempty"`
	Battlefield CardPosition   `json:"battlefield,omitzero"`
	Discard     []souls.CardID `json:"discard,omitempty"`
	Removed     []souls.CardID `json:"removed,omitempty"`

	// Mulligans counts those taken. Invited lets the seat take one with any hand.
	Mulligans int  `json:"mulligans,omitempty"`
	Invited   bool `json:"invited,omitempty"`
	// LostFighter is set if one of its fighters was destroyed this turn.
	LostFighter bool `json:"lost-fighter,omitempty"`
}

// A CardPosition is a Card on the field. In JSON, its ID alone will do.
type CardPosition struct {
	Card souls.CardID `json:"card,omitempty"`

	// A fighter has Kills, and is Resting or in attack position. Attacked, ATKBoost
	// and DEFBoost are for this turn.
	Kills    int  `json:"kills,omitempty"`
	Resting  bool `json:"resting,omitempty"`
	Attacked bool `json:"attacked,omitempty"`
	ATKBoost int  `json:"atk-boost,omitempty"`
	DEFBoost int  `json:"def-boost,omitempty"`

	// A support card is face down, unless it has the slot of its Bearer or is a
	// one-use card that is FaceUp on the chain. JustSet means set this turn.
	Bearer  int  `json:"bearer,omitempty"`
	FaceUp  bool `json:"face-up,omitempty"`
	JustSet bool `json:"just-set,omitempty"`

	// Used has an ability's number once for each time it has worked this turn.
	Used []int `json:"used,omitempty"`
	// Counters are those that Go functions have set.
	Counters map[string]int `json:"counters,omitempty"`
}

// UnmarshalJSON reads a card's ID, or an object.
func (p *CardPosition) UnmarshalJSON(data []byte) error {
	*p = CardPosition{}
	if !bytes.HasPrefix(data, []byte("{")) {
		return json.Unmarshal(data, &p.Card)
	}
	type fields CardPosition
	if fault := text.DecodeJSON(data, text.MaxFile, (*fields)(p)); fault != nil {
		return &souls.InputError{Field: fault.Field, Err: fault.Err}
	}
	return nil
}

// An AttackPosition is an attack that has been declared. If nothing else is
// pending, the seats have yet to respond to it.
type AttackPosition struct {
	// From is the attacker, and To a fighter or a seat.
	From souls.Place `json:"from"`
	To   souls.Place `json:"to"`
	// Settled is set once it has resolved or failed. A fighter that has since left
	// the field is then written as its seat.
	Settled bool `json:"settled,omitempty"`
}

// A LinkPosition is a link in the chain, made by the Card at From. A card that has left the field is
// written as its seat.
type LinkPosition struct {
	Card souls.CardID `json:"card"`
	From souls.Place  `json:"from"`
	// Ability counts from 1. Left out, the link is the card's play.
	Ability int `json:"ability,omitempty"`
	// Self and Deployed are the fighters that [ToSelf] and [ToDeployed] mean.
	// Target was picked for the link, which does nothing if it is Negated.
	Self     souls.Place `json:"self,omitzero"`
	Deployed souls.Place `json:"deployed,omitzero"`
	Target   souls.Place `json:"target,omitzero"`
	// Second is its second target.
	Second  souls.Place `json:"second,omitzero"`
	Negated bool        `json:"negated,omitempty"`
	// Lent takes the place of Ability for one that was granted, or set up for later.
	Lent *souls.Script `json:"lent,omitempty"`
	// Memory is what the ability has in mind.
	Memory *souls.Memory `json:"memory,omitempty"`
}

// A ResolvingPosition is a link that has left the chain, and waits for a pick.
type ResolvingPosition struct {
	LinkPosition
	// Below counts the links that were under it, and Steps those the chain has taken.
	Below int `json:"below,omitempty"`
	Steps int `json:"steps,omitempty"`
	// Done counts its effects that are over. If the next is Picking, it has Picked so many cards.
	Done    int  `json:"done,omitempty"`
	Picking bool `json:"picking,omitempty"`
	Picked  int  `json:"picked,omitempty"`
	// Progress takes the place of those three for an ability that uses the shared vocabulary, or whose Go function has asked.
	Progress souls.Progress `json:"progress,omitzero"`
}

// A PayingPosition is an Action, and the Picks made so far to pay for it.
type PayingPosition struct {
	Action souls.Action `json:"action"`
	// Second is the second target, once it is picked.
	Second souls.Place  `json:"second,omitzero"`
	Picks  []souls.Pick `json:"picks,omitempty"`
}

// MarshalJSON returns the game's [Position], secrets included.
func (g *Game) MarshalJSON() ([]byte, error) { return json.Marshal(g.Position()) }

// Position writes the game down, secrets included.
func (g *Game) Position() Position {
	t := &g.table
	p := Position{
		Frame: t.Frame(name, g.Phase()), Begun: g.begun, Deployed: g.deployed,
		AttacksOpen: !g.attacksBarred && t.Turn < int32(t.Seats()),
		Arrival:     g.place(g.arrival), Asking: g.window.List(), Aftermath: g.effects.Aftermath(),
	}
	for i := range g.players {
		p.Seats = append(p.Seats, g.seatPosition(souls.Seat(i+1)))
	}
	if a := &g.attack; a.underWay() {
		p.Attack = &AttackPosition{From: g.place(a.attacker), To: g.place(a.target), Settled: a.settled}
	}
	for i := range g.chain {
		p.Chain = append(p.Chain, g.linkPosition(&g.chain[i]))
	}
	if r := &g.resolving; r.underWay() {
		p.Resolving = g.resolvingPosition(r)
	}
	if g.payment.open() {
		p.Paying = g.payingPosition()
	}
	return p
}

func (g *Game) seatPosition(seat souls.Seat) SeatPosition {
	t, player := &g.table, g.player(seat)
	p := SeatPosition{
		SP: new(int(player.sp)), Mulligans: int(player.mulligans), Invited: g.invited.Has(seat), LostFighter: g.lostFighter.Has(seat),
		Deck: t.List(seat, deck), Hand: t.List(seat, hand), Discard: t.List(seat, discard), Removed: t.List(seat, removed),
		Battlefield: g.cardPosition(spot(seat, battlefield, 0)),
	}
	for i := range t.Len(seat, fighters) {
		p.Fighters = append(p.Fighters, g.cardPosition(spot(seat, fighters, i)))
	}
	for i := range t.Len(seat, support) {
		p.Support = append(p.Support, g.cardPosition(spot(seat, support, i)))
	}
	return p
}

func (g *Game) cardPosition(at table.Spot) CardPosition {
	held, c := g.table.At(at), g.cardAt(at)
	p := CardPosition{Card: g.table.ID(held.Card), Resting: held.Pose == table.Rested}
	switch at.Zone {
	case fighters:
		f := g.fighter(at)
		p.Kills, p.ATKBoost, p.DEFBoost = int(f.kills), int(f.atkBoost), int(f.defBoost)
		p.Attacked = f.declared
	case support:
		p.Bearer, p.JustSet, p.FaceUp = int(g.support(at).bearer), g.support(at).justSet, c.oneUse && held.Pose != table.FaceDown
	}
	for n := range c.abilities {
		for range g.uses.Of(table.Ability{At: at, Number: uint8(n)}) {
			p.Used = append(p.Used, n)
		}
	}
	p.Counters = g.notes.On(at)
	return p
}

func (g *Game) linkPosition(l *link) LinkPosition {
	p := LinkPosition{
		Card: g.table.ID(l.source.Card), From: g.place(l.source.Spot), Ability: int(l.does.number), Negated: l.negated,
		Self: g.place(l.self), Deployed: g.place(l.deployed), Target: g.place(l.target), Second: g.place(l.second), Memory: g.effects.Memory(l.vars),
	}
	if l.does.number == lentAbility {
		p.Ability, p.Lent = 0, g.effects.Name(l.does.script)
	}
	return p
}

func (g *Game) resolvingPosition(r *resolution) *ResolvingPosition {
	p := &ResolvingPosition{LinkPosition: g.linkPosition(&r.link), Below: int(r.below), Steps: int(g.steps)}
	p.Memory = g.effects.Memory(g.effects.Scope.Vars)
	if progress := g.effects.Progress(); r.does.plain && (progress.Begun || progress.Done == 0) {
		p.Done, p.Picking, p.Picked = progress.Step, progress.Begun, progress.Done
	} else {
		p.Progress = progress
	}
	return p
}

func (g *Game) pickOf(s table.Source) souls.Pick {
	return souls.Pick{Card: g.table.ID(s.Card), Place: g.table.Place(named(s.Spot))}
}

func (g *Game) payingPosition() *PayingPosition {
	o, source := &g.payment, g.pickOf(g.payment.source)
	a := souls.Action{Seat: g.asked, Verb: VerbPlay, Card: source.Card, From: source.Place, To: g.place(o.target), N: int32(o.ability)}
	switch {
	case o.ability != 0:
		a.Verb = VerbActivate
	case o.source.Spot.Zone == support:
		a.Verb = VerbFlip
	case g.deploying():
		a.Verb = VerbDeploy
	}
	p := &PayingPosition{Action: a, Second: g.place(o.second)}
	for _, pick := range o.picks[:o.picked] {
		p.Picks = append(p.Picks, g.pickOf(pick))
	}
	return p
}
