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
	// ClimaxDue is set in the climax phase while its climax may still be played.
	ClimaxDue bool `json:"climax-due,omitempty"`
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
	// Lasting and Delayed are what earlier effects have left behind.
	Lasting []LastingPosition `json:"lasting,omitempty"`
	Delayed []DelayedPosition `json:"delayed,omitempty"`
	// Uses are this turn's, of abilities that are granted or that work from a pile.
	Uses []UsePosition `json:"uses,omitempty"`
	// Picks are the prompted seat's actions so far towards a mulligan or a cost.
	Picks []souls.Action `json:"picks,omitempty"`
}

// A SeatPosition is one seat's cards. Deck and Stock run from the top, and the
// other piles from the oldest card.
type SeatPosition struct {
	// Deck is, if left out, the seat's own deck less the cards that are elsewhere in
	// the position, shuffled.
	Deck        []souls.CardID `json:"deck,omitzero"`
	Hand        []souls.CardID `json:"hand,omitempty"`
	Clock       []souls.CardID `json:"clock,omitempty"`
	Level       []souls.CardID `json:"level,omitempty"`
	Stock       []souls.CardID `json:"stock,omitempty"`
	WaitingRoom []souls.CardID `json:"waiting-room,omitempty"`
	Resolution  []souls.CardID `json:"resolution,omitempty"`
	Memory      []souls.CardID `json:"memory,omitempty"`
	Climax      souls.CardID   `json:"climax,omitempty"`

	// Stage runs from slot 1, with "" for an empty slot. Rested and Reversed list slots.
	Stage    []souls.CardID `json:"stage,omitempty"`
	Rested   []uint16       `json:"rested,omitempty"`
	Reversed []uint16       `json:"reversed,omitempty"`
	// Markers run from the oldest, so the last of a character's is its top one.
	Markers []MarkerPosition `json:"markers,omitempty"`
	// ThisTurn says what has happened to the cards in play.
	ThisTurn []SlotPosition `json:"this-turn,omitempty"`

	// Counters are those that Go functions have set.
	Counters []CounterPosition `json:"counters,omitempty"`
	// Refresh is what the seat's latest refresh has told everyone, if it has had one.
	Refresh *RefreshPosition `json:"refresh,omitempty"`
	// Groups is what the seat's searches have told it, if that is more.
	Groups *GroupsPosition `json:"groups,omitempty"`
}

// A MarkerPosition is a Card under the character in a Slot. It is face down unless it is FaceUp.
type MarkerPosition struct {
	Slot   uint16       `json:"slot"`
	Card   souls.CardID `json:"card"`
	FaceUp bool         `json:"face-up,omitempty"`
	// Seen is set if it is face down, and its owner knows what it is.
	Seen bool `json:"seen,omitempty"`
}

// A GroupsPosition has a number for each card of a seat's Deck, Stock and Markers, in
// the position's order. The seat knows which cards have each number, but not which is where.
type GroupsPosition struct {
	Deck    []int `json:"deck,omitempty"`
	Stock   []int `json:"stock,omitempty"`
	Markers []int `json:"markers,omitempty"`
}

// listFor returns the list that has a spot's number, and its index there.
func (p *GroupsPosition) listFor(at table.Spot) ([]int, int) {
	switch at.Zone {
	case deck:
		return p.Deck, len(p.Deck) - int(at.Slot)
	case stock:
		return p.Stock, len(p.Stock) - int(at.Slot)
	}
	return p.Markers, int(at.Slot) - 1
}

// A SlotPosition is what a card in play has gained and done this turn.
type SlotPosition struct {
	// Slot is 6 for the climax. Power, Soul and Shots are the card's counters of those names.
	Slot  uint16 `json:"slot"`
	Power int    `json:"power-bonus,omitempty"`
	Soul  int    `json:"soul-bonus,omitempty"`
	Shots int    `json:"shots,omitempty"`
	// Uses counts the uses of each ability.
	Uses []int `json:"uses,omitempty"`
	// From is the zone that the character came from, if it came this turn.
	From souls.Zone `json:"from,omitempty"`
}

// A CounterPosition is a counter, with its Name and Value, on the card in a Slot, which is 6 for the climax.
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
	// before. They are among Held, which were in hand, in stock or markers at the time.
	OldStock int            `json:"old-stock,omitempty"`
	Held     []souls.CardID `json:"held,omitempty"`
}

// An AttackPosition is an attack that the active seat has declared.
type AttackPosition struct {
	// Style is [VerbFrontal], [VerbSide] or [VerbDirect], and Slot the attacker's.
	Style souls.Verb `json:"style"`
	Slot  uint16     `json:"slot"`
	// DefenderSlot is for a defender that does not face the attacker.
	DefenderSlot uint16 `json:"defender-slot,omitempty"`
	// AttackerGone and DefenderGone are set once that character has left its slot.
	AttackerGone bool `json:"attacker-gone,omitempty"`
	DefenderGone bool `json:"defender-gone,omitempty"`
	// StandIn is the card of a defender that is gone, if a stand-in has taken its place.
	StandIn souls.CardID `json:"stand-in,omitempty"`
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
	// Checks counts the trigger checks that are to follow the present or next one.
	Checks int `json:"checks,omitempty"`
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
		Mulligans: int(g.mulligans), Done: g.done, ClimaxDue: g.climaxDue, Swaps: int(g.swaps), Attacked: g.attacked, Steps: int(g.steps),
	}
	if g.attack.underWay() {
		p.Attack = g.attackPosition()
	}
	g.writeEffects(&p)
	for _, m := range g.selection.moves[:g.selection.n] {
		p.Picks = append(p.Picks, g.moves.Action(g.selection.seat, m))
	}
	return p
}

func (g *Game) seatPosition(seat souls.Seat) SeatPosition {
	t := &g.table
	p := SeatPosition{
		Deck: t.List(seat, deck), Hand: t.List(seat, hand), Clock: t.List(seat, clock), Level: t.List(seat, level),
		Stock: t.List(seat, stock), WaitingRoom: t.List(seat, waitingRoom), Resolution: t.List(seat, resolution),
		Climax: t.ID(t.Top(seat, climaxZone)), Stage: t.List(seat, stage), Groups: g.groupsPosition(seat),
	}
	if t.Len(seat, memory) > 0 {
		p.Memory = t.List(seat, memory)
	}
	for _, c := range t.Cards(seat, markers) {
		p.Markers = append(p.Markers, MarkerPosition{Slot: uint16(c.Under), Card: t.ID(c.Card), FaceUp: c.Pose == table.Standing, Seen: c.Pose == table.FaceDown})
	}
	for slot := uint16(1); slot <= climaxSlot; slot++ {
		r := refOf(seat, slot)
		switch g.pose(r) {
		case table.Rested:
			p.Rested = append(p.Rested, slot)
		case table.Reversed:
			p.Reversed = append(p.Reversed, slot)
		}
		if u, listed := g.units[r], g.slotPosition(r); u != (unit{card: u.card}) || slices.ContainsFunc(listed.Uses, func(n int) bool { return n > 0 }) {
			p.ThisTurn = append(p.ThisTurn, listed)
		}
	}
	for _, n := range g.notes {
		if n.At.Seat == seat {
			p.Counters = append(p.Counters, CounterPosition{Slot: refAt(n.At).slot(), Name: n.Name, Value: int(n.Value)})
		}
	}
	if m := g.recall(seat); m.refreshed {
		p.Refresh = &RefreshPosition{Shuffled: g.idsOf(m.shuffled), OldStock: m.oldStock, Held: g.idsOf(m.held)}
	}
	return p
}

func (g *Game) slotPosition(r ref) SlotPosition {
	u := &g.units[r]
	p := SlotPosition{Slot: r.slot(), Power: int(u.power), Soul: int(u.soul), Shots: int(u.shots)}
	for i, own := 0, g.cardIn(r).ownAbilities(); i < len(own); i++ {
		p.Uses = append(p.Uses, g.usesOf(r.spot(), held{&own[i], u.card}))
	}
	for z := range u.arrived.All {
		p.From = zones()[z].Zone
	}
	return p
}

// groupsPosition returns nil if the seat's groups are just those that its refresh implies.
func (g *Game) groupsPosition(seat souls.Seat) *GroupsPosition {
	t, implied := &g.table, true
	p := &GroupsPosition{Deck: make([]int, t.Len(seat, deck)), Stock: make([]int, t.Len(seat, stock)), Markers: make([]int, t.Len(seat, markers))}
	for at, group := range g.unseenSpots(seat) {
		list, i := p.listFor(at)
		list[i], implied = int(group), implied && group == g.impliedGroup(at)
	}
	if implied {
		return nil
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
		Style: g.moves.Verb(a.style), Slot: a.lane, AttackerGone: a.attacker == 0, DefenderGone: a.defender == 0 && a.style != direct,
		Soul: new(int(a.soul)), Next: stepNames()[a.step-triggerStep], Trigger: g.table.ID(a.trigger), Checks: int(a.checks),
	}
	if g.hasStandIn() {
		p.StandIn = g.table.ID(a.defenderCard)
	}
	if a.defender != refOf(g.table.Active, a.lane).facing() {
		p.DefenderSlot = a.defender.slot()
	}
	for i, icon := range g.card(a.trigger).icons {
		if a.icons.Has(uint8(i)) {
			p.Icons = append(p.Icons, icon.icon())
		}
	}
	return p
}
