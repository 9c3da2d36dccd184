package battleofsouls

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// killsToRise returns the counters that a fighter needs to be tributed for the next rank.
func killsToRise(r rank) int32 { return [legendary + 1]int32{warrior: 3, elite: 5, warlord: 7}[r] }

// tributes returns what deploying a fighter of this rank takes, highest first.
func (r rank) tributes() []filter {
	need := func(of rank, kills int32) filter {
		f := filter{zone: fighters, side: own, rank: of, kills: kills}
		f.seal()
		return f
	}
	switch r {
	case elite:
		return []filter{need(warrior, killsToRise(warrior))}
	case warlord:
		return []filter{need(elite, killsToRise(elite))}
	case legendary:
		return []filter{need(warlord, killsToRise(warlord)), need(elite, 0), need(warrior, 0)}
	}
	return nil
}

// requirement returns the rule for deploying a rank, and what it asks.
func (r rank) requirement() table.Refusal {
	switch r {
	case elite:
		return table.Refuse(RuleElite, "it takes the tribute of a Warrior with 3 kill counters")
	case warlord:
		return table.Refuse(RuleWarlord, "it takes the tribute of an Elite Warrior with 5 kill counters")
	case legendary:
		return table.Refuse(RuleLegendary, "it takes the tribute of a Warlord with 7 kill counters, an Elite Warrior and a Warrior")
	}
	return table.Refuse(RuleWarrior, "it takes no tribute")
}

func (g *Game) canDeploy(seat souls.Seat, c *card) table.Refusal {
	switch {
	case g.deployable(seat).Has(c.rank):
		return table.Allow()
	case g.deployed:
		return table.Refuse(RuleOneDeployment, "you have deployed a fighter this turn")
	case c.rank == warrior:
		return table.Refuse(RuleFighterLimit, "you have 5 fighters already")
	}
	return c.rank.requirement()
}

// deployable returns the ranks that a seat has the room or the tributes for.
func (g *Game) deployable(seat souls.Seat) (ranks table.Set[rank]) {
	if g.deployed {
		return 0
	}
	r := g.roster(seat)
	ranks.AddIf(warrior, !r.fightersFull())
	for next := elite; r.proven != 0 && next <= legendary; next++ {
		ranks.AddIf(next, g.hasTributes(seat, g.rules.tributes[next], nowhere()))
	}
	return ranks
}

// hasTributes reports whether seat could pick some tributes, sparing one
// fighter. Several tributes are all of different ranks, so none can be needed twice.
func (g *Game) hasTributes(seat souls.Seat, tributes []filter, spared table.Spot) bool {
	for i := range tributes {
		if g.fitting(&tributes[i], seat, allBut(spared, seat)) == 0 {
			return false
		}
	}
	return true
}

// lacksRankFor settles most questions about tributes, and is small enough to inline.
func (r *roster) lacksRankFor(a *ability) bool {
	return len(a.tributes) > 0 && r.ranked[a.tributes[0].rank] == 0
}

// deploy makes the turn's deployment, with its tributes picked.
func (g *Game) deploy(from table.Spot, tributes []table.Source) {
	var kills int32
	if len(tributes) > 0 && g.rules.config.Options.CarryKills {
		kills = g.fighter(tributes[0].Spot).kills
	}
	g.deployed = true
	g.give(tributes)
	g.arrive(from, kills, g.cardAt(from).rank.requirement().Rule)
}
