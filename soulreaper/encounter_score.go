package soulreaper

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// What an encounter is worth, in hundredths. A loss is worth 0.
const (
	fledScore   = 50
	wonScore    = 80
	healthScore = 20 // added to either, in proportion to the Souls left
)

// maxPlayout is the most decisions that a score looks ahead. A fight that lasts longer counts as fled.
const maxPlayout = 1000

// Score returns what the fight is worth to the hero: 0 if it is lost, from 0.5 to 0.7 if it is fled,
// and from 0.8 to 1 if it is won, rising with the Souls left. Until then it plays the fight out with
// the dice to come, using the hero's abilities and not, and returns the better; see [souls.ScoringGame].
func (e *Encounter) Score(seat souls.Seat) float64 {
	switch {
	case seat != heroSeat:
		return 0
	case e.game.table.Over():
		return e.game.score()
	}
	g := e.game.clone(nil)
	thrifty := g.playOut(false)
	if g.table.Len(heroSeat, abilities) == 0 {
		return thrifty
	}
	return max(thrifty, e.game.clone(g).playOut(true))
}

func (g *Game) score() float64 {
	base, hero := fledScore, g.Reaper(heroSeat)
	switch g.ending() {
	case Lost:
		return 0
	case Won:
		base = wonScore
	}
	return float64(base*hero.MaxSouls+healthScore*hero.Souls) / float64(100*hero.MaxSouls)
}

// playOut plays an encounter by rules of thumb, and returns its score. The hero attacks the
// weakest monster, and retreats once another round could kill it. One that spends its
// Souls trusts its defences until it has been hurt.
func (g *Game) playOut(spend bool) float64 {
	hero := g.reaper(heroSeat)
	var worstLoss int32
	for i := 0; i < maxPlayout && !g.table.Over(); i++ {
		before, danger := hero.souls, worstLoss
		if danger > 0 || !spend {
			danger = max(danger, g.packAttack())
		}
		id := g.plainChoice(spend, hero.souls-danger)
		m := g.moves.Move(id)
		if m.Kind == activating {
			before -= g.costOf(m.From)
		}
		g.take(m)
		g.advance()
		worstLoss = max(worstLoss, before-hero.souls)
	}
	return g.score()
}

// packAttack returns the printed attack of all the living monsters.
func (g *Game) packAttack() (sum int32) {
	for slot := range g.living().All {
		sum += g.cardAt(monsterAt(uint16(slot))).attack
	}
	return sum
}

// plainChoice picks a move for a hero who has some Souls to spare.
func (g *Game) plainChoice(spend bool, spare int32) souls.ActionID {
	ids := g.moves.IDs()
	choice := ids[0]
	for _, id := range ids {
		switch m := g.moves.Move(id); {
		case m.Kind == activating && spend && g.worthPaying(m.From, spare),
			m.Kind == reacting && spend, m.Kind == accepting && spend, m.Kind == retreating && spare <= 0, m.Kind == passing && (g.resolving == nil || !spend):
			return id
		case m.Kind == fightingMonster && g.soulsOf(m.From) < g.soulsOf(g.moves.Move(choice).From):
			choice = id
		}
	}
	return choice
}

// worthPaying allows an ability up to its limit, or once a round if it has none.
func (g *Game) worthPaying(ability table.Spot, spare int32) bool {
	c := g.cardAt(ability)
	return g.costOf(ability) < spare && !g.wouldFail(ability) && g.uses.Of(table.Ability{At: ability}) < max(c.limit, 1)
}
