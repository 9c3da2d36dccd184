package codex

import "github.com/soulrules/souls/internal/table"

// byName returns what a use counts against for the duel.
//
// RuleCounting: n/Game counts for each seat and card name.
func (g *Game) byName(l *link) table.Ability {
	return table.Ability{At: table.Spot{Seat: l.seat}, Card: g.card(l.card).namesake, Number: l.effect}
}

// forTurn returns what a use counts against this turn. It returns false for a copy
// that will not be used again: an Ambush, or a card that has left play.
//
// RuleCounting: n/Turn counts for each copy in play, or for each name when used from the hand.
func (g *Game) forTurn(l *link) (table.Ability, bool) {
	if g.card(l.card).play == casting {
		return g.byName(l), true
	}
	at := g.faceUpAt(l)
	return table.Ability{At: at, Card: l.card, Number: l.effect}, at != table.Spot{}
}

// withinLimits checks for one more use, after so many that are not counted yet.
func (g *Game) withinLimits(l *link, a *ability, ahead int32) table.Refusal {
	if a.lent { // the runner has counted it
		return table.Allow()
	}
	thisTurn := ahead
	if len(g.turnUses) > 0 {
		key, _ := g.forTurn(l)
		thisTurn += g.turnUses.Of(key)
	}
	switch {
	case a.perTurn > 0 && thisTurn >= a.perTurn:
		return table.Refuse(RuleLimits, "refusal.turn-limit")
	case a.perGame > 0 && g.gameUses.Of(g.byName(l)) >= a.perGame:
		return table.Refuse(RuleLimits, "refusal.duel-limit")
	case a.perTurn+a.perGame == 0 && int(thisTurn) >= g.rules.config.Options.UseLimit:
		return table.Refuse(RuleUseLimit, "refusal.use-limit")
	}
	return table.Allow()
}

func (g *Game) countUse(l *link) {
	if l.lent != nil {
		return
	}
	if key, counted := g.forTurn(l); counted {
		g.turnUses.Add(key, 1)
	}
	if g.ability(l).perGame > 0 {
		g.gameUses.Add(g.byName(l), 1)
	}
}
