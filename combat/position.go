package combat

import (
	"encoding/json"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// A Position is a game written down: a save, a puzzle, or one attack to embed.
// The zero value is the main phase of the first turn, with every card in the decks.
type Position struct {
	souls.Frame
	// Seats are in order; any that are left out take the zero value.
	Seats []SeatPosition `json:"seats,omitempty"`

	// Mulligans counts the seats that have had theirs, in the mulligan phase.
	Mulligans int `json:"mulligans,omitempty"`
	// Done is set in the stand, draw or clock phase once its own step is dealt with.
	Done bool `json:"done,omitempty"`
	// Swaps and Attacked say what the active seat has done this turn.
	Swaps    int  `json:"swaps,omitempty"`
	Attacked bool `json:"attacked,omitempty"`

	Attack *AttackPosition `json:"attack,omitempty"`
	// Resolving is the work that has begun. The last is the one under way.
	Resolving []TaskPosition `json:"resolving,omitempty"`
	// Waiting lists the automatic abilities that have been set off, and Steps
	// counts the chain that they are part of.
	Waiting []AbilityPosition `json:"waiting,omitempty"`
	Steps   int               `json:"steps,omitempty"`
	// Picks are the prompted seat's actions so far towards a mulligan or a cost.
	Picks []souls.Action `json:"picks,omitempty"`
}

// A SeatPosition is one seat's cards. Deck and Stock run from the top, and the
// other piles from the oldest card.
type SeatPosition struct {
	// Deck is, if nil, the seat's own deck less the cards that are elsewhere in
	// the position, shuffled.
	Deck        []souls.CardID `json:"deck,omitzero"`
	Hand        []souls.CardID `json:"hand,omitempty"`
	Clock       []souls.CardID `json:"clock,omitempty"`
	Level       []souls.CardID `json:"level,omitempty"`
	Stock       []souls.CardID `json:"stock,omitempty"`
	WaitingRoom []souls.CardID `json:"waiting-room,omitempty"`
	Resolution  []souls.CardID `json:"resolution,omitempty"`
	Climax      souls.CardID   `json:"climax,omitempty"`

	// Stage runs from slot 1, with "" for an empty slot. Rested and Reversed list slots.
	Stage    []souls.CardID `json:"stage,omitempty"`
	Rested   []uint16       `json:"rested,omitempty"`
	Reversed []uint16       `json:"reversed,omitempty"`
	// ThisTurn says what has happened to the cards in play.
	ThisTurn []SlotPosition `json:"this-turn,omitempty"`

	// Counters are those that Go functions have set.
	Counters []CounterPosition `json:"counters,omitempty"`
	// Refresh is what the seat's latest refresh has told everyone, if it has had one.
	Refresh *RefreshPosition `json:"refresh,omitempty"`
}

// A SlotPosition is what a card in play has gained and done this turn.
type SlotPosition struct {
	// Slot is 6 for the climax.
	Slot  uint16 `json:"slot"`
	Power int    `json:"power-bonus,omitempty"`
	Soul  int    `json:"soul-bonus,omitempty"`
	Shots int    `json:"shots,omitempty"`
	// Uses counts the uses of each ability.
	Uses []int `json:"uses,omitempty"`
}

// A CounterPosition is a counter on the card in a slot, which is 6 for the climax.
type CounterPosition struct {
	Slot  uint16 `json:"slot"`
	Name  string `json:"name"`
	Value int    `json:"value"`
}

// A RefreshPosition is public knowledge of a seat's hidden cards, leaving aside
// those in [souls.Frame.Known].
type RefreshPosition struct {
	// Shuffled went into the deck, and have not been seen to leave the deck or stock.
	Shuffled []souls.CardID `json:"shuffled,omitempty"`
	// OldStock counts the cards at the bottom of the stock that were there
	// before. They are among Held, which were in hand or stock at the time.
	OldStock int            `json:"old-stock,omitempty"`
	Held     []souls.CardID `json:"held,omitempty"`
}

// An AttackPosition is an attack that the active seat has declared.
type AttackPosition struct {
	// Style is [VerbFrontal], [VerbSide] or [VerbDirect], and Slot the attacker's.
	Style souls.Verb `json:"style"`
	Slot  uint16     `json:"slot"`
	// These are set once that character has left its slot.
	AttackerGone bool `json:"attacker-gone,omitempty"`
	DefenderGone bool `json:"defender-gone,omitempty"`
	// Soul is what the attacker has gained for this attack, by its style and icons.
	// If both it and Next are left out, the attack has only just been declared: the
	// attacker rests, and gains or loses the soul of its style.
	Soul *int `json:"soul,omitempty"`
	// Next is "trigger", as it is if left out, "backups", "icons", "damage",
	// "power-check", "end" or "over".
	Next string `json:"next,omitempty"`
	// Trigger is the revealed card until it is stocked. Icons lists those of its
	// icons, soul aside, that have yet to resolve.
	Trigger souls.CardID `json:"trigger,omitempty"`
	Icons   []Icon       `json:"icons,omitempty"`
}

// An AbilityPosition is ability number Ability of a Card, or the one that a Rule gives.
type AbilityPosition struct {
	Seat    souls.Seat   `json:"seat"`
	Card    souls.CardID `json:"card,omitempty"`
	Ability int          `json:"ability,omitempty"`
	Rule    souls.RuleID `json:"rule,omitempty"`
	// Slot is where the card is in play, 6 for the climax; or was, if it is Gone.
	Slot uint16 `json:"slot,omitempty"`
	Gone bool   `json:"gone,omitempty"`
}

// A TaskPosition is an ability that is resolving or, with Do, one of its outcomes on a seat.
type TaskPosition struct {
	AbilityPosition
	// Offered is set until an optional ability is accepted. Done counts its finished effects.
	Offered bool `json:"offered,omitempty"`
	Done    int  `json:"done,omitempty"`
	// Do has N cards left to move for the seat On. Damage has Revealed some so far.
	Do       Outcome    `json:"do,omitempty"`
	On       souls.Seat `json:"on,omitempty"`
	N        int        `json:"n,omitempty"`
	Revealed int        `json:"revealed,omitempty"`
}

func stepNames() []string {
	return []string{"trigger", "backups", "icons", "damage", "power-check", "end", "over"}
}

// MarshalJSON returns the game's [Position], secrets included.
func (g *Game) MarshalJSON() ([]byte, error) { return json.Marshal(g.Position()) }

// Position writes the game down, secrets included.
func (g *Game) Position() Position {
	p := Position{
		Frame:     g.table.Frame(name, g.Phase()),
		Seats:     []SeatPosition{g.seatPosition(1), g.seatPosition(2)},
		Mulligans: int(g.mulligans), Done: g.done, Swaps: int(g.swaps), Attacked: g.attacked, Steps: int(g.steps),
	}
	if g.attack.underWay() {
		p.Attack = g.attackPosition()
	}
	for _, k := range g.tasks {
		task := TaskPosition{AbilityPosition: g.abilityPosition(k.origin), Offered: k.offered, Done: int(k.next)}
		if k.on != 0 {
			task.Do, task.On, task.N, task.Revealed = outcomes()[k.do], k.on, int(k.left), int(k.revealed)
		}
		p.Resolving = append(p.Resolving, task)
	}
	for _, o := range g.waiting {
		p.Waiting = append(p.Waiting, g.abilityPosition(o))
	}
	for i := range g.run.n {
		p.Picks = append(p.Picks, g.action(g.run.moves[i]))
	}
	return p
}

func (g *Game) seatPosition(seat souls.Seat) SeatPosition {
	t := &g.table
	p := SeatPosition{
		Deck: t.List(seat, deck), Hand: t.List(seat, hand), Clock: t.List(seat, clock), Level: t.List(seat, level),
		Stock: t.List(seat, stock), WaitingRoom: t.List(seat, waitingRoom), Resolution: t.List(seat, resolution),
		Climax: t.ID(t.Top(seat, climaxZone)), Stage: t.List(seat, stage),
	}
	for slot := uint16(1); slot <= climaxSlot; slot++ {
		r := refOf(seat, slot)
		switch g.pose(r) {
		case table.Rested:
			p.Rested = append(p.Rested, slot)
		case table.Reversed:
			p.Reversed = append(p.Reversed, slot)
		}
		if u := g.units[r]; u != (unit{card: u.card}) {
			changed := SlotPosition{Slot: slot, Power: int(u.power), Soul: int(u.soul), Shots: int(u.shots)}
			for i := range g.cardIn(r).abilities {
				changed.Uses = append(changed.Uses, int(u.uses[i]))
			}
			p.ThisTurn = append(p.ThisTurn, changed)
		}
	}
	for _, n := range g.notes {
		if n.At.Seat == seat {
			p.Counters = append(p.Counters, CounterPosition{Slot: refAt(n.At).slot(), Name: n.Name, Value: int(n.Value)})
		}
	}
	if m := g.memory(seat); m.refreshed {
		p.Refresh = &RefreshPosition{Shuffled: g.idsOf(m.shuffled), OldStock: m.oldStock, Held: g.idsOf(m.held)}
	}
	return p
}

// idsOf writes down cards whose order means nothing.
func (g *Game) idsOf(cards []table.Card) (ids []souls.CardID) {
	for _, card := range slices.Sorted(slices.Values(cards)) {
		ids = append(ids, g.table.ID(card))
	}
	return ids
}

func (g *Game) attackPosition() *AttackPosition {
	a := &g.attack
	p := &AttackPosition{
		Style: g.rules.verbs[a.style], Slot: a.lane, AttackerGone: a.attacker == 0, DefenderGone: a.defender == 0 && a.style != direct,
		Soul: new(int(a.soul)), Next: stepNames()[a.step-triggerStep], Trigger: g.table.ID(a.trigger),
	}
	for i, icon := range g.card(a.trigger).icons {
		if a.icons.Has(uint8(i)) {
			p.Icons = append(p.Icons, icon.icon())
		}
	}
	return p
}

func (g *Game) abilityPosition(o origin) AbilityPosition {
	p := AbilityPosition{Seat: o.seat, Card: g.table.ID(o.card), Ability: int(o.ability), Slot: o.at.slot(), Gone: o.gone}
	if o.ability < 0 {
		p.Ability, p.Rule = 0, g.abilityOf(o).rule
	}
	return p
}
