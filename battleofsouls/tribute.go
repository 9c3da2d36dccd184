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
		return filter{zone: fighters, side: own, rank: of, kills: kills}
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
		return table.Refuse(RuleElite, "refusal.elite-tribute")
	case warlord:
		return table.Refuse(RuleWarlord, "refusal.warlord-tribute")
	case legendary:
		return table.Refuse(RuleLegendary, "refusal.legendary-tribute")
	}
	return table.Refuse(RuleWarrior, "refusal.takes-no-tribute")
}

func (g *Game) mayDeployAny(seat souls.Seat) table.Refusal {
	switch {
	case g.deployed:
		return table.Refuse(RuleOneDeployment, "refusal.already-deployed")
	case g.effects.Has(seatSpot(seat), cannotDeploy):
		return table.Refuse(RuleSeatKeywords, "refusal.cannot-deploy")
	}
	return table.Allow()
}

// canDeploy checks one fighter, for a seat that may deploy any.
func (g *Game) canDeploy(seat souls.Seat, c *card) table.Refusal {
	switch {
	case c.rank == warrior && g.fightersFull(seat):
		return table.Refuse(RuleFighterLimit, "refusal.fighters-full")
	case !g.hasTributes(seatSpot(seat), c.abilities[0].tributes, nowhere()):
		return c.rank.requirement()
	}
	return table.Allow()
}

// hasTributes reports whether the seat of the card at asker could pick some tributes, sparing one
// fighter. Several tributes are all of different ranks, so none can be needed twice.
func (g *Game) hasTributes(asker table.Spot, tributes []filter, spared table.Spot) bool {
	for i := range tributes {
		if !g.hasTribute(asker, &tributes[i], spared) {
			return false
		}
	}
	return true
}

func (g *Game) hasTribute(asker table.Spot, f *filter, spared table.Spot) bool {
	p := g.player(asker.Seat)
	for slot := range p.index[ofRank(f.rank)].All {
		if at := slot.of(asker.Seat); p.fighters[at.Slot-1].kills >= f.kills && at != spared && g.takesWhole(f, asker, at) {
			return true
		}
	}
	return false
}

// deploy makes the turn's deployment, with its tributes picked.
func (g *Game) deploy(from table.Spot, tributes []table.Source) {
	var kills int32
	if len(tributes) > 0 && g.rules.config.Options.CarryKills {
		kills = g.fighter(tributes[0].Spot).kills
	}
	g.deployed = true
	g.give(tributes)
	g.arrive(from, from.Seat, kills, g.cardAt(from).rank.requirement().Rule)
}
