package soulreaper

import (
	"encoding/json"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// A Position is a game written down: a save, a puzzle, or one fight to embed.
// The zero value is the first turn, with starting Souls and no cards at all.
// The phase need not be given: it follows from Fight.
type Position struct {
	souls.Frame
	// Seats are in order; any that are left out take the zero value.
	Seats []SeatPosition `json:"seats,omitempty"`

	// Lap counts the times that the turn has gone round, from 1. Left out, it
	// follows from the turn.
	Lap int `json:"lap,omitempty"`
	// Drew and Fought say what the active seat has done this turn. Fought lists
	// open-face monsters and Reapers.
	Drew   bool          `json:"drew,omitempty"`
	Fought []souls.Place `json:"fought,omitempty"`

	Fight *FightPosition `json:"fight,omitempty"`
	souls.Aftermath
}

// A SeatPosition is one Reaper and its cards.
type SeatPosition struct {
	// Souls is MaxSouls if it is left out. Only a seat that is out may have 0.
	Souls *int `json:"souls,omitempty"`
	// MaxSouls is, if left out, the starting number or Souls, whichever is more.
	MaxSouls int `json:"max-souls,omitempty"`
	// Fork is the damage of the Reaper's hit with all upgrades counted; left out, the starting number.
	Fork *int `json:"fork,omitempty"`

	// Deck runs from the top.
	Deck  []souls.CardID `json:"deck,omitempty"`
	Drawn souls.CardID   `json:"drawn,omitempty"`
	// OpenFace and Aside run from slot 1, with "" for an empty slot.
	OpenFace  []souls.CardID `json:"open-face,omitempty"`
	Abilities []souls.CardID `json:"abilities,omitempty"`
	Aside     []souls.CardID `json:"aside,omitempty"`
	Upgrades  []souls.CardID `json:"upgrades,omitempty"`
	Discard   []souls.CardID `json:"discard,omitempty"`
	// Damage is what the open-face monsters have kept from earlier fights, from slot 1.
	Damage []int `json:"damage,omitempty"`

	// AbilityDeck is topped up with whatever the seat's monsters yield that it lacks.
	AbilityDeck []souls.CardID `json:"ability-deck,omitempty"`

	// Active lists the seat's persistent effects.
	Active []ActivePosition `json:"active,omitempty"`
	// Counters lists those that Go functions have set on the seat's abilities.
	Counters []CounterPosition `json:"counters,omitempty"`
}

// An ActivePosition is the persistent effect of an Ability, while it is active.
type ActivePosition struct {
	Ability souls.CardID `json:"ability"`
	// Amount is the strength left, and Rounds the rounds. Left out, they are as printed.
	Amount int `json:"amount,omitempty"`
	Rounds int `json:"rounds,omitempty"`
	// On is the Reaper that a mark, poison or stun is on; left out, the monster being fought.
	On souls.Seat `json:"on,omitempty"`
	// In an [Encounter], Monster is the slot of the monster whose own effect it is, and
	// OnMonster that of the one it is on, if that is not the one being fought.
	Monster   int `json:"monster,omitempty"`
	OnMonster int `json:"on-monster,omitempty"`
	// OnPack is set if it is on all of an [Encounter]'s monsters.
	OnPack bool `json:"on-pack,omitempty"`
}

// A CounterPosition is a counter on an Ability, with its Name and Value.
type CounterPosition struct {
	Ability souls.CardID `json:"ability"`
	Name    string       `json:"name"`
	Value   int          `json:"value"`
	// Monster is, in an [Encounter], the slot of the monster that it is on.
	Monster int `json:"monster,omitempty"`
}

// A FightPosition is a fight under way. With only Against, its first round is about to begin.
type FightPosition struct {
	// Against is one of the active seat's monsters or, with no zone, a Reaper.
	Against souls.Place `json:"against"`
	// Round counts the rounds that have begun.
	Round int `json:"round,omitempty"`
	// Damage is on the monster.
	Damage int `json:"damage,omitempty"`
	// Reacted lists the seats that have used this battle's reaction.
	Reacted []souls.Seat `json:"reacted,omitempty"`
	// Struck lists, in an [Encounter], the slots of the monsters that have had their attack this round.
	Struck []int `json:"struck,omitempty"`

	// Next is what happens once no window is open: "begin", "roll", "resolve",
	// "first-attack", "first-hit", "second-attack", "second-hit", "end" or "choice".
	// An [Encounter] also has "target", "pack-roll", "pack-attack" and "pack-hit".
	Next string `json:"next,omitempty"`
	// Dice and Riders are the attacker's and then the defender's.
	Dice   [2]int `json:"dice,omitzero"`
	Riders [2]int `json:"riders,omitzero"`

	// Used counts this round's activations in N. Bought lists those yet to resolve.
	// Waiting lists the N damage To a target that waits for the damage order.
	Used    []AbilityPosition `json:"used,omitempty"`
	Bought  []AbilityPosition `json:"bought,omitempty"`
	Waiting []AbilityPosition `json:"waiting,omitempty"`
	// Windows are the chances to activate abilities. The last is the one that is open.
	Windows []WindowPosition `json:"windows,omitempty"`
	// Resolving is the effects that wait for an answer, and Due those that are set off and yet to begin.
	Resolving *EffectsPosition  `json:"resolving,omitempty"`
	Due       []EffectsPosition `json:"due,omitempty"`
}

// An EffectsPosition is the effects of a Seat's Card, once they are set to resolve.
type EffectsPosition struct {
	Seat souls.Seat   `json:"seat"`
	Card souls.CardID `json:"card"`
	// At is where the card lies, for its own effects. For one of its Abilities, or a delayed effect, there is a Script instead.
	At     souls.Place   `json:"at,omitzero"`
	Script *souls.Script `json:"script,omitempty"`
	// Memory is the cards and numbers that they have in mind.
	Memory *souls.Memory `json:"memory,omitempty"`
	souls.Progress
}

// An AbilityPosition is an entry about one Seat's Ability in a [FightPosition], whose
// lists say what N and To mean.
type AbilityPosition struct {
	Seat    souls.Seat   `json:"seat"`
	Ability souls.CardID `json:"ability"`
	N       int          `json:"n,omitempty"`
	To      Target       `json:"to,omitempty"`
	// On narrows waiting damage that is To several Reapers to one of them. Marks is what
	// marks added to it as it resolved; left out, what they add now.
	On    souls.Seat `json:"on,omitempty"`
	Marks *int       `json:"marks,omitempty"`
	// OnMonster is the slot of the monster that it is for, if that is not the one being fought.
	OnMonster int `json:"on-monster,omitempty"`
	// Drains is set if it heals its dealer.
	Drains bool `json:"drains,omitempty"`
}

// A WindowPosition is a chance for each seat in turn to activate abilities.
type WindowPosition struct {
	// On is a [Trigger], or "roll" or "before-roll".
	On Trigger `json:"on"`
	// Subject is whom the hit is on, or whose ability resolved; 0 for the monster.
	// ByReaction is set if a Reaction brought that about.
	Subject    souls.Seat `json:"subject,omitempty"`
	ByReaction bool       `json:"by-reaction,omitempty"`
	// Waiting lists the seats yet to pass, from the one that has priority; left
	// out, all of them. Die is that seat's reaction roll.
	Waiting []souls.Seat `json:"waiting,omitzero"`
	Die     int          `json:"die,omitempty"`
	// Spent is what the window has spent of the step budget.
	Spent int `json:"spent,omitempty"`
	// Passives counts, in an [Encounter], the cards that have had their chance to go off by themselves.
	Passives int `json:"passives,omitempty"`
	// Pending is the slot of the Subject's ability that resolves when an "activation" window closes.
	Pending int `json:"pending,omitempty"`
	// N is the damage of the hit that the window is about.
	N int `json:"n,omitempty"`
}

func stageNames() []string {
	return []string{"begin", "roll", "resolve", "first-attack", "first-hit", "second-attack", "second-hit", "end", "choice", "target", "pack-attack", "pack-hit", "pack-roll"}
}

func momentNames() []Trigger {
	names := append(triggers(), "before-roll")
	names[onRoll] = "roll"
	return names
}

// MarshalJSON returns the game's [Position], secrets included.
func (g *Game) MarshalJSON() ([]byte, error) { return json.Marshal(g.Position()) }

// Position writes the game down, secrets included.
func (g *Game) Position() Position {
	t := &g.table
	p := Position{Frame: t.Frame(name, ""), Lap: int(g.lap), Drew: g.drew, Aftermath: g.effects.Aftermath()}
	for i := range g.seated() {
		p.Seats = append(p.Seats, g.seatPosition(souls.Seat(i+1)))
	}
	for _, slot := range g.foughtSlots {
		p.Fought = append(p.Fought, t.Place(table.Spot{Seat: t.Active, Zone: openFace, Slot: slot}))
	}
	for _, seat := range g.foughtReapers.Members() {
		p.Fought = append(p.Fought, souls.Place{Seat: seat})
	}
	if g.fight.underWay() {
		p.Fight = g.fightPosition()
	}
	return p
}

func (g *Game) idOf(ability table.Spot) souls.CardID {
	return g.table.ID(g.table.At(ability).Card)
}

func (g *Game) seatPosition(seat souls.Seat) SeatPosition {
	t, r := &g.table, g.Reaper(seat)
	p := SeatPosition{
		Souls: &r.Souls, MaxSouls: r.MaxSouls, Fork: &r.Fork,
		Deck: t.List(seat, deck), Drawn: t.ID(t.Top(seat, drawn)), OpenFace: t.List(seat, openFace),
		Abilities: t.List(seat, abilities), Aside: t.List(seat, aside), Upgrades: t.List(seat, upgrades),
		Discard: t.List(seat, discard), AbilityDeck: t.List(seat, abilityDeck),
	}
	for _, w := range g.wounds {
		if w.at.Seat == seat {
			p.Damage = append(p.Damage, make([]int, max(int(w.at.Slot)-len(p.Damage), 0))...)
			p.Damage[w.at.Slot-1] = int(w.damage)
		}
	}
	for _, o := range g.ongoing {
		if o.ability.Seat != seat {
			continue
		}
		active := ActivePosition{Ability: g.idOf(o.ability), Amount: int(o.amount), Rounds: int(o.rounds), Monster: monsterSlot(o.ability)}
		switch {
		case o.on == wholePack:
			active.OnPack = true
		case o.on > souls.MaxSeats:
			active.OnMonster = int(o.on - souls.MaxSeats)
		case o.do.afflicts():
			active.On = o.on
		}
		p.Active = append(p.Active, active)
	}
	for _, n := range g.notes {
		if n.At.Seat == seat {
			p.Counters = append(p.Counters, CounterPosition{Ability: t.ID(t.At(n.At).Card), Name: n.Name, Value: int(n.Value), Monster: monsterSlot(n.At)})
		}
	}
	return p
}

func (g *Game) fightPosition() *FightPosition {
	f := &g.fight
	p := &FightPosition{
		Against: g.placeOf(defending), Round: int(f.round), Damage: int(f.damage), Reacted: f.reacted.Members(),
		Next:   stageNames()[f.next],
		Dice:   [2]int{int(f.dice[attacking]), int(f.dice[defending])},
		Riders: [2]int{int(f.riders[attacking]), int(f.riders[defending])},
	}
	for slot := range f.struck.All {
		p.Struck = append(p.Struck, int(slot))
	}
	entry := func(ability table.Spot, n int32, to Target) AbilityPosition {
		return AbilityPosition{Seat: ability.Seat, Ability: g.idOf(ability), N: int(n), To: to}
	}
	for _, u := range g.uses {
		p.Used = append(p.Used, entry(u.At, u.Times, ""))
	}
	for _, ability := range g.bought {
		p.Bought = append(p.Bought, entry(ability, 0, ""))
	}
	for _, s := range g.waiting {
		waiting := entry(s.ability, s.amount, targets()[s.to])
		waiting.Marks = new(int(s.marks))
		waiting.Drains = s.drains
		if s.on > souls.MaxSeats {
			waiting.OnMonster = int(s.on - souls.MaxSeats)
		} else if s.to >= others {
			waiting.On = s.on
		}
		p.Waiting = append(p.Waiting, waiting)
	}
	for _, w := range g.windows {
		p.Windows = append(p.Windows, WindowPosition{
			On: momentNames()[w.moment], Subject: w.subject, ByReaction: w.byReaction,
			Waiting: append([]souls.Seat{}, w.List()...), Die: int(w.die), Spent: int(w.spent), Passives: int(w.passives),
			Pending: int(w.pending), N: int(w.n),
		})
	}
	if g.resolving != nil {
		p.Resolving = new(g.jobPosition(job{g.resolving, g.effects.Scope}))
		p.Resolving.Progress = g.effects.Progress()
	}
	for _, j := range g.due {
		p.Due = append(p.Due, g.jobPosition(j))
	}
	return p
}

func (g *Game) jobPosition(j job) EffectsPosition {
	s := j.scope
	return EffectsPosition{Seat: s.Seat, Card: g.table.ID(s.Card), At: g.table.Place(s.This), Script: g.effects.Name(j.script), Memory: g.effects.Memory(s.Vars)}
}
