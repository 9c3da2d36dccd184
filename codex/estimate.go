package codex

import "github.com/soulrules/souls"

// Estimate returns a rough chance that seat wins, from what each side has in play
// and in hand, and how near its Leader and its deck are to their end.
func (g *Game) Estimate(seat souls.Seat) float64 {
	if !g.table.In(seat) {
		return 0
	}
	// A lead of this much makes the odds three to one.
	const clearLead = 60
	lead := float64(g.strength(seat) - g.strength(opponent(seat)))
	return 0.5 + lead/(2*(clearLead+max(lead, -lead)))
}

func (g *Game) strength(seat souls.Seat) int64 {
	const (
		perCard     = 5
		perSoul     = 10
		perRealm    = 8
		perLeaderHP = 4
		shortDeck   = 5
	)
	t, side := &g.table, g.rules.sides[seat]
	total := int64(perCard*(t.Len(seat, hand)+t.Len(seat, chained)) + (perCard+1)*t.Count(seat, ambushes) - 2*perCard*max(0, shortDeck-t.Len(seat, deck)))
	var changed [postLimit]Stats
	g.eachChange(hasStatic, side, func(p post, changes Stats) { changed[p] = changed[p].Plus(changes) })
	for p := range (g.occupied() & side).All {
		values := g.ownValues(p).Plus(changed[p])
		hp := int64(values.hpAfter(int(g.units[p].damage)))
		fighting := 3*int64(max(0, values.ATK)) + 3*int64(values.DEF)
		switch {
		case g.rules.altars.Has(p):
			total += fighting + perLeaderHP*hp
		case g.having[soul].Has(p):
			total += perSoul + fighting + 2*hp
		default:
			total += perRealm + hp
		}
	}
	return total
}
