package battleofsouls

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

const (
	startingSP = 8000
	winningSP  = 16000
)

// playing reports whether the game is on, and seat is in it.
func (g *Game) playing(seat souls.Seat) bool { return g.table.In(seat) && !g.table.Over() }

// transfer is the only way that SP change: what one seat loses, the seat that
// caused it gains. What a seat does to itself goes to the next one.
func (g *Game) transfer(loser, gainer souls.Seat, amount int32, rule souls.RuleID) {
	t := &g.table
	if !g.playing(loser) || !t.In(gainer) {
		return
	}
	if gainer == loser {
		gainer = t.Next(loser) // RuleSeveral
	}
	from, to := g.player(loser), g.player(gainer)
	amount = min(amount, from.sp)
	t.SetSeatCounter(loser, CounterSP, &from.sp, from.sp-amount, rule)
	t.SetSeatCounter(gainer, CounterSP, &to.sp, to.sp+amount, RuleTransfer)
	switch {
	case to.sp >= winningSP:
		t.End(gainer, RuleWin)
	case from.sp == 0:
		g.eliminate(loser, RuleElimination)
	}
}

// damage is a transfer that effects can change, replace or prevent. It returns the SP that moved.
func (g *Game) damage(seat, dealer souls.Seat, amount int32, rule souls.RuleID) int32 {
	if amount == 0 || !g.playing(seat) {
		return 0
	}
	at := seatSpot(seat)
	amount = table.Clamp(g.effects.DamageTaken(at, statDamageTaken, amount))
	if amount == 0 || g.replaced(onDamaged, at, amount) {
		return 0
	}
	amount = min(g.effects.Prevent(at, amount), g.player(seat).sp)
	g.transfer(seat, dealer, amount, rule)
	if amount > 0 {
		g.raise(onDamaged, at, amount)
	}
	return amount
}

// eliminate puts a seat out and, if the game goes on, clears its field.
func (g *Game) eliminate(seat souls.Seat, rule souls.RuleID) {
	t := &g.table
	t.Eliminate(seat, rule)
	if t.Over() {
		return
	}
	for _, z := range [...]table.Zone{support, fighters, battlefield} {
		for i := range t.Len(seat, z) {
			switch at := spot(seat, z, i); {
			case t.At(at).Pose == table.FaceDown:
				g.leaveField(at, hand, RuleElimination) // where it stays a secret
			case t.At(at).Card != 0:
				g.leaveField(at, removed, RuleElimination)
			}
		}
	}
	for other := range t.TurnOrder {
		for i := range t.Len(other, fighters) {
			if at := spot(other, fighters, i); t.At(at).Card != 0 && t.Owner(at) == seat {
				g.leaveField(at, removed, RuleElimination)
			}
		}
	}
	if g.attack.pending() && g.attack.target.Seat == seat {
		g.failAttack(RuleAttackFails)
	}
}

// SP returns a seat's soul points, which are 0 if there is no such seat.
func (g *Game) SP(seat souls.Seat) int {
	if seat == 0 || seat > g.table.Seats() {
		return 0
	}
	return int(g.player(seat).sp)
}
