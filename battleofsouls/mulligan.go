package battleofsouls

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

const (
	maxMulligans = 2
	// enoughWarriors in an opening hand leave a seat no mulligan of its own.
	enoughWarriors = 2
)

// runMulligans asks every seat, and begins the first turn once they are done.
func (g *Game) runMulligans() {
	t := &g.table
	if !g.begun {
		g.begun = true
		g.openWindow(t.Active)
		return
	}
	g.invited = 0
	t.Turn = 0 // the mulligans are shown as part of turn 1
	g.beginTurn(t.Next(t.Active-1), RuleSeats)
}

func (g *Game) canMulligan(seat souls.Seat) table.Refusal {
	if g.topic != askMulligan {
		return table.Refuse(RuleMulligan, "refusal.mulligans-over")
	}
	warriors := 0
	for _, held := range g.table.Cards(seat, hand) {
		if g.rules.cards[held.Card].rank == warrior {
			warriors++
		}
	}
	if warriors >= enoughWarriors && !g.invited.Has(seat) {
		return table.Refuse(RuleMulligan, "refusal.no-mulligan")
	}
	return table.Allow()
}

func (g *Game) mulligan(seat souls.Seat) {
	t, p := &g.table, g.player(seat)
	p.mulligans++
	t.Tell(Mulliganed, RuleMulligan, seat, int32(p.mulligans))
	t.RevealAll(seat, hand, RuleMulligan)
	for range t.Len(seat, hand) {
		g.effects.Move(table.Spot{Seat: seat, Zone: hand, Slot: 1}, table.TopOf(seat, deck), table.Standing, RuleMulligan)
	}
	g.effects.Shuffle(seat, deck, RuleMulligan)
	g.draw(seat, openingHand, RuleMulligan)

	g.openWindow(seat + 1)
	g.invited = g.window.Waiting
	g.invited.Remove(seat)
}
