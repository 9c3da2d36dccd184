package codex

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// discards returns how many cards a step discards, by RuleChangedCost.
func (g *Game) discards(l *link, s *step) int {
	if !s.isCost {
		return int(s.n)
	}
	return int(min(max(s.n+g.effects.Bonus(table.Spot{Seat: l.seat}, discardCost, 0), 0), maxDiscard))
}

func (g *Game) discard(at table.Spot) {
	g.move(at, discard, RuleDiscard)
	g.raiseFor(at.Seat, onDiscarding)
}

func (g *Game) inHand(seat souls.Seat, c table.Card) table.Spot {
	return table.Spot{Seat: seat, Zone: hand, Slot: g.table.SlotOf(seat, hand, c)}
}

// pickDiscard notes one card to discard. They all go with the last.
func (g *Game) pickDiscard(seat souls.Seat, c table.Card) {
	r := &g.run
	r.discards[r.picked] = c
	r.picked++
	if int(r.picked) < g.discards(g.top(), g.pending()) {
		return
	}
	g.setCause(g.top())
	for _, c := range r.discards[:r.picked] {
		g.discard(g.inHand(seat, c))
	}
	g.store(g.top(), registerLost, int(r.picked))
	*r = run{}
	g.finishStep(true)
}

func (g *Game) canDiscard(c table.Card) table.Refusal {
	spare := 0
	for _, held := range g.table.Cards(g.asked, hand) {
		if held.Card == c {
			spare++
		}
	}
	for _, picked := range g.run.discards[:g.run.picked] {
		if picked == c {
			spare--
		}
	}
	if spare == 0 {
		return table.Refuse(RuleDiscard, "refusal.all-picked")
	}
	return table.Allow()
}
