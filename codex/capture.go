package codex

import (
	"github.com/soulrules/souls"
)

// checkHP runs after all that can lower a card's HP: a phrase of an effect, battle damage, an
// Armament, and a bonus that runs out. An invariant checks that no card at 0 HP is ever missed.
//
// RuleCapture: at 0 current HP, a Soul is captured and a Realm shatters. That may end a Static
// effect and leave another card with no HP, so it looks again. A chosen Leader stays on its
// altar, and the first to have no HP loses the duel once the other cards have gone.
func (g *Game) checkHP() {
	var leaders posts
	for {
		found := g.withNoHP()
		if leaders == 0 {
			leaders = found & g.rules.altars
		}
		others := found &^ g.rules.altars
		if others == 0 {
			break
		}
		g.captureOrShatter(others, RuleCapture)
	}
	if leaders != 0 {
		g.loseLeaders(leaders)
	}
}

// checkStaticHP runs after any other change, such as a draw or the start of an attack. That can
// lower a card's HP only through a Static effect, by changing what it applies to or whether it holds.
func (g *Game) checkStaticHP() {
	if g.having[hasStaticHP] != 0 {
		g.checkHP()
	}
}

// withNoHP returns the cards whose [Game.hp] is 0, in one pass over the effects. Each is printed
// with some HP, so it takes damage, an Armament or a penalty to leave one with none.
func (g *Game) withNoHP() (found posts) {
	var changes [postLimit]int
	atRisk := g.occupied()&^g.having[undamaged] | g.having[armed]
	g.eachChange(hasStaticHP, everywhere, func(p post, by Stats) {
		changes[p] += by.HP
		atRisk.AddIf(p, by.HP < 0)
	})
	for p := range atRisk.All {
		found.AddIf(p, g.ownValues(p).HP+changes[p] <= int(g.units[p].damage))
	}
	return found
}

// captureOrShatter discards Souls and Realms, all at once, so that each sees the others go.
// It returns those that went.
func (g *Game) captureOrShatter(all posts, rule souls.RuleID) posts {
	if g.rules.awaited[onFalling] {
		all &^= g.saved(all)
	}
	earlier := len(g.waiting)
	for p := range g.inTurnOrder(all) {
		g.fire(onFalling, p, 0)
	}
	g.firedTogether(earlier)
	for p := range g.inTurnOrder(all) {
		kind := Captured
		if g.having[realm].Has(p) {
			kind = Shattered
		}
		g.tell(kind, rule, p, nowhere, 0)
		g.leavePlay(p, discard, rule)
	}
	return all
}

// saved returns those of some cards whose capture an effect replaces, by RuleSaved.
func (g *Game) saved(among posts) (found posts) {
	for p := range g.inTurnOrder(among) {
		if most := g.values(p).HP; most > 0 && g.replaced(onFalling, p, 0) {
			g.setDamage(p, int32(min(int(g.units[p].damage), most-1)), RuleSaved)
			found.Add(p)
		}
	}
	return found
}

// loseLeaders ends the duel, for one chosen Leader or both.
func (g *Game) loseLeaders(leaders posts) {
	if g.table.Over() {
		return
	}
	for p := range g.inTurnOrder(leaders) {
		g.tell(Captured, RuleCapture, p, nowhere, 0)
	}
	if leaders == g.rules.altars {
		g.table.Eliminate(g.table.Active, RuleBothFall)
	} else {
		g.table.Eliminate(g.rules.owner(leaders.First()), RuleLeaderFalls)
	}
}
