package battleofsouls

import (
	"errors"
	"fmt"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// Invariants lists what stays true with any cards.
func (*Ruleset) Invariants() []souls.Invariant {
	return []souls.Invariant{
		table.Invariant("SP only move between seats that are in", RuleTransfer, spOnlyMove),
		table.Invariant("every game has one winner, as soon as it is won", RuleWin, oneWinner),
		table.Invariant("at most 5 fighters, 6 support cards and one Battlefield", RuleFighterLimit, withinLimits),
		table.Invariant("no Tactic is used on the turn it was set", RuleTacticWaits, tacticsWait),
		table.Invariant("one deployment a turn, and none above Warrior without its tribute", RuleTribute, tributesPaid),
		table.Invariant("no other seat learns what a set card is", RuleSetCard, setCardsSecret),
		table.Invariant("the index of each field agrees with the table", RuleResponse, indexAgrees),
	}
}

type transition = table.Transition[*Game]

func spOnlyMove(t transition) error {
	var gained int32
	for i := range t.After.players {
		seat, before, after := souls.Seat(i+1), t.Before.players[i].sp, t.After.players[i].sp
		if after < 0 || after != before && !t.Before.table.In(seat) {
			return fmt.Errorf("%v went from %d SP to %d", seat, before, after)
		}
		gained += after - before
	}
	if gained != 0 {
		return fmt.Errorf("the table's SP changed by %d", gained)
	}
	return nil
}

func oneWinner(t transition) error {
	result, _ := t.After.Result()
	for i := range t.After.players {
		if seat, sp := souls.Seat(i+1), t.After.players[i].sp; sp >= winningSP && result.Winner != seat || sp == 0 && t.After.playing(seat) {
			return fmt.Errorf("%v has %d SP, and the winner is %v", seat, sp, result.Winner)
		}
	}
	return t.After.table.NoDraw()
}

func withinLimits(t transition) error {
	after := &t.After.table
	for seat := souls.Seat(1); seat <= after.Seats(); seat++ {
		if f, s := after.Count(seat, fighters), after.Count(seat, support); f > maxFighters || s > maxSupport {
			return fmt.Errorf("%v has %d fighters and %d support cards", seat, f, s)
		}
	}
	if n := t.After.battlefields(); n > 1 {
		return fmt.Errorf("%d Battlefields are in play", n)
	}
	return nil
}

// playable returns a card that lies in a seat's hand or support zone, or the blank card 0.
func (g *Game) playable(seat souls.Seat, id souls.CardID) *card {
	at := table.Spot{Seat: seat, Zone: hand, Slot: g.table.Find(seat, hand, id)}
	if at.Slot == 0 {
		at.Zone, at.Slot = support, g.table.Find(seat, support, id)
	}
	return g.cardAt(at)
}

func tacticsWait(t transition) error {
	for i := range t.Events {
		switch e := &t.Events[i]; {
		case e.FaceDown && e.Kind == souls.Moved:
			if at, _ := t.After.spotOf(e.To); at.Zone != support || !t.After.support(at).justSet {
				return fmt.Errorf("the card set at %v is not marked as set this turn", e.To)
			}
		case e.Kind == Activated && e.N == 0:
			if err := waited(t.Before, e); err != nil {
				return err
			}
		}
	}
	return marksLast(t.Before, t.After)
}

// waited checks the playing or flipping of a card against the game before it.
func waited(before *Game, e *souls.Event) error {
	switch before.playable(e.Seat, e.Card).kind {
	case anyKind:
		return fmt.Errorf("%s was used, but was neither in hand nor set", e.Card)
	case tacticCard:
		if at, _ := before.spotOf(e.From); before.table.At(at).Pose != table.FaceDown || before.support(at).justSet {
			return fmt.Errorf("%s was used, but was not set on an earlier turn", e.Card)
		}
	}
	return nil
}

// marksLast checks that a set card counts as just set until the turn ends.
func marksLast(before, after *Game) error {
	if after.table.Turn != before.table.Turn {
		return nil
	}
	for i := range after.players {
		for slot, was := range before.players[i].supports {
			if at := spot(souls.Seat(i+1), support, slot); was.justSet && !after.support(at).justSet && after.table.At(at).Pose == table.FaceDown {
				return fmt.Errorf("the card at %v no longer counts as set this turn", after.place(at))
			}
		}
	}
	return nil
}

func tributesPaid(t transition) error {
	given := make([]table.Spot, 0, maxFighters)
	for i := range t.Events {
		switch e := &t.Events[i]; {
		case e.Kind != souls.Moved:
		case e.Rule == RuleTribute:
			at, _ := t.Before.spotOf(e.From)
			given = append(given, at)
		case e.To.Zone != ZoneFighters || e.Rule == RuleSpecial && e.Cause.Card != "":
		case t.Before.deployed:
			return errors.New("a second fighter was deployed in one turn")
		case !t.Before.paidFor(e.Seat, e.Card, given):
			return fmt.Errorf("%s was deployed without its tributes", e.Card)
		}
	}
	return nil
}

// paidFor reports whether some fighters are just the tributes for one in seat's hand.
func (g *Game) paidFor(seat souls.Seat, id souls.CardID, given []table.Spot) bool {
	c := g.playable(seat, id)
	return c.kind == fighterCard && slices.EqualFunc(c.abilities[0].tributes, given, func(need filter, at table.Spot) bool {
		return at.Seat == seat && g.cardAt(at).rank == need.rank && g.fighter(at).kills >= need.kills
	})
}

func setCardsSecret(t transition) error {
	for i := range t.Events {
		e := &t.Events[i]
		if !e.FaceDown {
			continue
		}
		if heard, _ := e.For(0); heard.Card != "" {
			return fmt.Errorf("everyone heard that %s was set", e.Card)
		}
	}
	if t.Action.Verb != VerbSet {
		return nil
	}
	after, seat := t.After, t.Action.Seat
	for i, held := range after.table.Cards(seat, support) {
		at := spot(seat, support, i)
		if held.Pose == table.FaceDown && (after.table.Shown(at) != "" || held.Known(false) || after.fighterOf(at) != nowhere()) {
			return fmt.Errorf("an opponent can name the card set at %v, or sees its bearer", after.place(at))
		}
	}
	return nil
}

func indexAgrees(t transition) error {
	for seat := range t.After.table.TurnOrder {
		if kept, fresh := t.After.player(seat).index, t.After.indexFromTable(seat); kept != fresh {
			return fmt.Errorf("the index of %v's field is %v, and the table gives %v", seat, kept, fresh)
		}
	}
	return nil
}
