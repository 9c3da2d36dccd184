package combat

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// Estimate returns a rough chance that seat wins, from the damage that each seat
// has taken and the cards that it has to deal more with.
func (g *Game) Estimate(seat souls.Seat) float64 {
	if !g.table.In(seat) {
		return 0
	}
	const evenLead = 5 * damageWorth // the lead that wins three games in four
	lead := g.worth(seat) - g.worth(opponent(seat))
	return float64(evenLead+2*max(lead, 0)) / float64(2*(evenLead+max(lead, -lead)))
}

// damageWorth is the worth of one damage. The other weights are relative to it.
const damageWorth = 100

func (g *Game) worth(seat souls.Seat) int {
	const handWorth, stockWorth, usefulStock = 45, 25, 6
	t := &g.table
	worth := -damageWorth*g.damageTaken(seat) + handWorth*min(t.Len(seat, hand), handLimit) + stockWorth*min(t.Len(seat, stock), usefulStock)
	for r := range g.characters(seat).All {
		worth += g.characterWorth(r)
	}
	return worth
}

func (g *Game) characterWorth(r ref) int {
	const bodyWorth, powerPerPoint, soulWorth, attackWorth = 45, 200, 25, 55
	if g.pose(r) == table.Reversed {
		return 0
	}
	worth := bodyWorth + int(min(g.power(r), 20_000))/powerPerPoint
	if !r.inFront() {
		return worth
	}
	soul := int(min(g.soul(r), 4))
	if r.seat() == g.table.Active && g.phase <= attackPhase && g.pose(r) == table.Standing || r == g.attack.attacker && g.attack.step <= damageStep {
		worth += attackWorth * soul // its attack is still to come
	}
	return worth + soulWorth*soul
}
