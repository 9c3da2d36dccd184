package codex

import (
	"encoding/json"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// A Position is a duel written down: a save, a puzzle, or one attack to embed.
// The zero value is the first turn's main phase, with each seat's usual Leader and deck.
// With no Turn, a position that has an Attack, is in [PhaseBattle] or stops after a
// fight is in the first turn in which Active, or else the first seat, can attack.
// In [PhaseDraw] the card is yet to be drawn; in [PhaseEnd], the effects for the end
// of the turn have fired.
type Position struct {
	souls.Frame
	// Seats are in order; any that are left out take the zero value.
	Seats []SeatPosition `json:"seats,omitempty"`

	// Recruits counts the Souls recruited this turn.
	Recruits int `json:"recruits,omitempty"`
	// UsedThisTurn and UsedThisGame count uses against limits.
	UsedThisTurn []UsePosition `json:"used-this-turn,omitempty"`
	UsedThisGame []UsePosition `json:"used-this-game,omitempty"`

	Attack *AttackPosition `json:"attack,omitempty"`
	// Chain lists the effects that wait to resolve, last first to go. It alone says
	// which Events and Ambushes are in [ZoneChain]. Waiting lists the Timing effects
	// that have fired, and are yet to join it.
	Chain   []LinkPosition `json:"chain,omitempty"`
	Waiting []LinkPosition `json:"waiting,omitempty"`
	// Steps is what the chain has spent of the step budget.
	Steps int `json:"steps,omitempty"`
	// Responders are the seats yet to be asked for a response, in order.
	Responders []souls.Seat `json:"responders,omitempty"`
	// Picks are the actions taken so far in a run of prompts that is not finished.
	Picks []souls.Action `json:"picks,omitempty"`
	souls.Aftermath
}

// A SeatPosition is one seat's cards.
type SeatPosition struct {
	// Deck runs from the top. If it is left out, it is the deck that the ruleset gives the
	// seat, in order of ID and less the chosen Leader.
	Deck    []souls.CardID `json:"deck,omitzero"`
	Hand    []souls.CardID `json:"hand,omitempty"`
	Discard []souls.CardID `json:"discard,omitempty"`

	// Altar is the chosen Leader. Left out, it is the first by ID in the deck that the
	// ruleset gives the seat or, in [PhaseSetup], is yet to be chosen.
	Altar souls.CardID `json:"altar,omitempty"`
	// Souls, Realms, Armaments and Ambushes run from slot 1, with "" for an empty slot.
	Souls     []souls.CardID `json:"souls,omitempty"`
	Realms    []souls.CardID `json:"realms,omitempty"`
	Armaments []souls.CardID `json:"armaments,omitempty"`
	Ambushes  []souls.CardID `json:"ambushes,omitempty"`

	// State says what has happened to each Soul and Realm of the seat.
	State []StatePosition `json:"state,omitempty"`
	// NewAmbushes lists the slots of the Ambushes that were set this turn.
	NewAmbushes []uint16 `json:"new-ambushes,omitempty"`
	// Counters are those that Go functions have set.
	Counters map[string]int `json:"counters,omitempty"`
}

// A StatePosition is what has happened to one Soul or Realm.
type StatePosition struct {
	// Zone is [ZoneSouls] if it is left out, and Slot is 1. Damage is what the card has taken.
	Zone   souls.Zone `json:"zone,omitempty"`
	Slot   uint16     `json:"slot,omitempty"`
	Damage int        `json:"damage,omitempty"`
	// Arrived and Attacked say what the Soul has done this turn.
	Arrived  bool `json:"arrived,omitempty"`
	Attacked bool `json:"attacked,omitempty"`
	// Bonuses come from effects that have resolved. Static effects need no entry.
	Bonuses []BonusPosition `json:"bonuses,omitempty"`
}

// A BonusPosition is a change to a card, and how long it lasts.
type BonusPosition struct {
	Stats
	// Unyielding is set if the change makes the card so.
	Unyielding bool `json:"unyielding,omitempty"`
	// Turns is 1 for this turn, 2 for this and the next, and 0 for good.
	Turns int `json:"turns,omitempty"`
}

// An EffectPosition names one effect on a Seat's Card.
type EffectPosition struct {
	Seat souls.Seat   `json:"seat"`
	Card souls.CardID `json:"card"`
	// Effect counts through the card's text from 0.
	Effect int `json:"effect,omitempty"`
	// Self is the card's own place, or that of the Soul that carries, cast or sprang
	// it. It is left out if that has left play, and for uses that count by name.
	Self souls.Place `json:"self,omitzero"`
}

// A UsePosition counts the uses of an effect.
type UsePosition struct {
	EffectPosition
	// Times is 1 if it is left out.
	Times int `json:"times,omitempty"`
}

// A LinkPosition is an effect that has been used or has fired.
type LinkPosition struct {
	EffectPosition
	// Subject is what a Timing effect's event happened to. It and Target are left out
	// if they have left play.
	Subject souls.Place `json:"subject,omitzero"`
	Target  souls.Place `json:"target,omitzero"`
	// Phrase is the next to run, counting through the Cost and the Effect from 1, once
	// the link has begun to resolve.
	// Each choice, test or pick in the text counts too.
	Phrase int `json:"phrase,omitempty"`
	// Progress says how far that phrase has come. Its Step is left out.
	Progress souls.Progress `json:"progress,omitzero"`

	// Second is the second target, and Negated is set if the effect is to do nothing.
	Second  souls.Place `json:"second,omitzero"`
	Negated bool        `json:"negated,omitempty"`
	// Lent takes the place of Effect for one that was granted, or set up for later.
	Lent *souls.Script `json:"lent,omitempty"`
	// Memory is what the effect has in mind.
	Memory *souls.Memory `json:"memory,omitempty"`
}

// An AttackPosition is an attack that has been declared.
type AttackPosition struct {
	// Attacker and Defender are left out if they have left play.
	Attacker souls.Place `json:"attacker,omitzero"`
	Defender souls.Place `json:"defender,omitzero"`
	// Struck is set once the battle damage has been dealt, or the attack negated.
	Struck bool `json:"struck,omitempty"`
	// Again is set if the attacker has been readied, and may attack once more.
	Again bool `json:"again,omitempty"`
}

// MarshalJSON returns the game's [Position], secrets included.
func (g *Game) MarshalJSON() ([]byte, error) { return json.Marshal(g.Position()) }

// Position writes the game down, secrets included.
func (g *Game) Position() Position {
	p := Position{
		Frame: g.table.Frame(name, g.Phase()), Seats: []SeatPosition{g.seatPosition(1), g.seatPosition(2)},
		Recruits: int(g.recruits), UsedThisTurn: g.usePositions(g.turnUses), UsedThisGame: g.usePositions(g.gameUses),
		Chain: g.linkPositions(g.chain), Waiting: g.linkPositions(g.waiting), Steps: int(g.steps),
		Aftermath: g.effects.Aftermath(),
	}
	if g.resolving() {
		last := &p.Chain[len(p.Chain)-1]
		last.Progress, last.Memory = g.effects.Progress(), g.effects.Memory(g.effects.Scope.Vars)
		last.Phrase, last.Progress.Step = last.Progress.Step+1, 0
	}
	if a := g.attack; a.stage != noAttack {
		p.Attack = &AttackPosition{Attacker: g.place(a.attacker), Defender: g.place(a.defender), Struck: a.stage == struck, Again: a.again}
	}
	p.Responders = g.responders.List()
	if l := g.run.aiming; l.card != 0 {
		p.Picks = append(p.Picks, g.actionOf(&l))
		first := l.target
		l.target = nowhere
		if first != nowhere && g.targets(&l).Len() > 1 {
			p.Picks = append(p.Picks, Target(l.seat, g.idAt(first), g.place(first)))
		}
	}
	for _, c := range g.run.discards[:g.run.picked] {
		p.Picks = append(p.Picks, Discard(g.asked, g.table.ID(c)))
	}
	return p
}

func (g *Game) seatPosition(seat souls.Seat) SeatPosition {
	t, side := &g.table, g.rules.sides[seat]
	p := SeatPosition{
		Deck: t.List(seat, deck), Hand: t.List(seat, hand), Discard: t.List(seat, discard),
		Altar: t.ID(t.Top(seat, altar)), Souls: t.List(seat, soulSlots), Realms: t.List(seat, realmSlots),
		Armaments: t.List(seat, armaments), Ambushes: t.List(seat, ambushes), Counters: g.counters(seat),
	}
	for at := range (g.occupied() & side).All {
		if s := g.statePosition(at); s.Damage > 0 || s.Arrived || s.Attacked || len(s.Bonuses) > 0 {
			p.State = append(p.State, s)
		}
	}
	for at := range (g.newlySet & side).All {
		p.NewAmbushes = append(p.NewAmbushes, g.rules.besideSlots[at])
	}
	return p
}

func (g *Game) statePosition(at post) StatePosition {
	p := StatePosition{
		Zone: g.place(at).Zone, Slot: g.place(at).Slot, Damage: int(g.units[at].damage),
		Arrived: g.arrived.Has(at), Attacked: g.attacked.Has(at),
	}
	for _, b := range g.bonuses {
		if b.on == at {
			p.Bonuses = append(p.Bonuses, BonusPosition{b.changes, b.unyielding, max(0, int(b.until-g.table.Turn+1))})
		}
	}
	return p
}

func (g *Game) usePositions(uses table.Uses) (list []UsePosition) {
	for _, u := range uses {
		list = append(list, UsePosition{EffectPosition{u.At.Seat, g.table.ID(u.Card), int(u.Number), g.place(g.rules.postOf(u.At))}, int(u.Times)})
	}
	return list
}

func (g *Game) linkPositions(links []link) (list []LinkPosition) {
	for _, l := range links {
		p := LinkPosition{
			EffectPosition: EffectPosition{l.seat, g.table.ID(l.card), int(l.effect), g.place(l.self)},
			Subject:        g.place(l.subject), Target: g.place(l.target), Second: g.place(l.second), Negated: l.negated, Memory: g.effects.Memory(l.vars),
		}
		if l.lent != nil {
			p.Lent = g.effects.Name(l.lent.script)
		}
		list = append(list, p)
	}
	return list
}
