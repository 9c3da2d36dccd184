package duel

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

type game struct {
	rules   *ruleset
	dice    rng.Source
	players []player
	turn    int
	active  souls.Seat
	flight  flight
	stop    souls.Stop
	result  souls.Result // has no rule while the game runs
}

// A player is one seat's light and cards. The deck is listed from the top.
type player struct {
	Light int            `json:"light"`
	Deck  []souls.CardID `json:"deck,omitempty"`
	Hand  []souls.CardID `json:"hand,omitempty"`
	Spent []souls.CardID `json:"spent,omitempty"`
	out   bool
}

// A flight is a wisp that waits for its target to block or pass. Pending work is
// data, so that the game can be cloned and saved at any prompt.
type flight struct {
	Target souls.Seat `json:"target"`
	Power  int        `json:"power"`
}

func (g *game) player(seat souls.Seat) *player { return &g.players[seat-1] }

func (g *game) in(seat souls.Seat) bool {
	return seat >= 1 && int(seat) <= len(g.players) && !g.player(seat).out
}

func (g *game) next(seat souls.Seat) souls.Seat {
	for {
		seat = seat%souls.Seat(len(g.players)) + 1
		if g.in(seat) {
			return seat
		}
	}
}

func (g *game) Result() (souls.Result, bool) { return g.result, g.over() }

func (g *game) over() bool { return g.result.Rule != "" }

func (g *game) Apply(a souls.Action, log *[]souls.Event) error {
	if err := g.Check(a); err != nil {
		return err
	}
	switch a.Verb {
	case send:
		g.spend(a, ruleSend, log)
		g.flight = flight{a.To.Seat, g.rules.power[a.Card]}
		// Whether the rival is asked rests on the size of their hand, which is
		// public, and not on whether they hold a wisp that can block.
		if len(g.player(a.To.Seat).Hand) == 0 {
			g.land(log)
		}
	case block:
		g.spend(a, ruleBlock, log)
		g.flight.Power -= g.rules.power[a.Card]
		g.land(log)
	case souls.Pass:
		g.land(log)
	case endTurn:
		g.endTurn(log)
	case souls.Concede:
		g.concede(a.Seat, log)
	}
	return nil
}

func record(log *[]souls.Event, e souls.Event) {
	if log != nil {
		*log = append(*log, e)
	}
}

func place(seat souls.Seat, zone souls.Zone, slot int) souls.Place {
	return souls.Place{Seat: seat, Zone: zone, Slot: uint16(slot)}
}

func (g *game) spend(a souls.Action, rule souls.RuleID, log *[]souls.Event) {
	p := g.player(a.Seat)
	i := slices.Index(p.Hand, a.Card)
	p.Hand, p.Spent = slices.Delete(p.Hand, i, i+1), append(p.Spent, a.Card)
	record(log, souls.Event{
		Kind: souls.Moved, Rule: rule, Seat: a.Seat, Card: a.Card,
		From: place(a.Seat, hand, i+1), To: place(a.Seat, spent, len(p.Spent)),
		BarsUndo: true, Secret: souls.Secret{Seat: a.Seat, FromSlot: true},
	})
}

func (g *game) draw(seat souls.Seat, log *[]souls.Event) {
	p := g.player(seat)
	if len(p.Deck) == 0 {
		g.eliminate(seat, ruleDraw, log)
		return
	}
	card := p.Deck[0]
	p.Deck, p.Hand = p.Deck[1:], append(p.Hand, card)
	record(log, souls.Event{
		Kind: souls.Moved, Rule: ruleDraw, Seat: seat, Card: card,
		From: place(seat, deck, 0), To: place(seat, hand, len(p.Hand)),
		BarsUndo: true, Secret: souls.Secret{Seat: seat, Card: true, ToSlot: true},
	})
}

func (g *game) land(log *[]souls.Event) {
	seat, face := g.flight.Target, g.dice.Roll(6)
	target := g.player(seat)
	lost := min(g.flight.Power, target.Light)
	g.flight = flight{}
	record(log, souls.Event{Kind: souls.Rolled, Rule: ruleHit, Seat: g.active, N: int32(face), BarsUndo: true})
	if face == 1 {
		record(log, souls.Event{Kind: missed, Rule: ruleHit, Seat: g.active})
	} else {
		target.Light -= lost
		record(log, souls.Event{Kind: souls.Changed, Rule: ruleHit, Seat: seat, Counter: light, N: int32(-lost), Value: int32(target.Light)})
	}
	if target.Light == 0 {
		g.eliminate(seat, ruleDark, log)
	}
	if !g.stopsAt(souls.AfterFight, log) {
		g.endTurn(log)
	}
}

func (g *game) endTurn(log *[]souls.Event) {
	g.draw(g.active, log)
	if !g.stopsAt(souls.AfterTurn, log) {
		g.beginTurn(g.next(g.active), log)
	}
}

func (g *game) beginTurn(seat souls.Seat, log *[]souls.Event) {
	g.turn, g.active = g.turn+1, seat
	record(log, souls.Event{Kind: souls.TurnBegan, Rule: ruleSend, Seat: seat, N: int32(g.turn)})
}

func (g *game) concede(seat souls.Seat, log *[]souls.Event) {
	if seat == g.active || seat == g.flight.Target {
		g.flight = flight{}
	}
	g.eliminate(seat, souls.RuleConcede, log)
	if seat == g.active && !g.stopsAt(souls.AfterTurn, log) {
		g.beginTurn(g.next(seat), log)
	}
}

func (g *game) eliminate(seat souls.Seat, rule souls.RuleID, log *[]souls.Event) {
	g.player(seat).out = true
	record(log, souls.Event{Kind: souls.Eliminated, Rule: rule, Seat: seat})
	if last := g.next(seat); g.next(last) == last {
		g.end(last, rule, log)
	}
}

// stopsAt ends the game if its position asked for that, and reports whether it is over.
func (g *game) stopsAt(point souls.Stop, log *[]souls.Event) bool {
	if !g.over() && g.stop == point {
		g.stop = ""
		g.end(0, souls.RuleStop, log)
	}
	return g.over()
}

func (g *game) end(winner souls.Seat, rule souls.RuleID, log *[]souls.Event) {
	g.result = souls.Result{Winner: winner, Rule: rule}
	record(log, souls.Event{Kind: souls.Ended, Rule: rule, Seat: winner})
}
