package soulreaper

import (
	"cmp"
	"math"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/observe"
	"github.com/soulrules/souls/internal/table"
)

// An aid is what cards add to one side of a typical fight, in tenths of a Soul.
type aid struct {
	harm, guard int
	opening     int // the harm that comes as the fight begins, which is not in harm
	// force is added to the side's hits, and armour taken off the other's. They are not in harm and guard.
	force, armour int
	strikes       int // how often its abilities deal their harm, in tenths
}

func (a aid) plus(b aid) aid {
	return aid{a.harm + b.harm, a.guard + b.guard, a.opening + b.opening, a.force + b.force, a.armour + b.armour, a.strikes + b.strikes}
}

func (a aid) total() int { return a.harm + a.guard + a.opening + a.force + a.armour }

// An outlook is a Reaper as it will be once it has slain the monster that it is fighting, if
// any. So a model judges a hunt under way with the same weights as a finished one, and does
// not begin a fight that it would then rather leave.
type outlook struct {
	seat            souls.Seat
	souls, maxSouls int // in tenths
	fork, slain     int

	hunted table.Spot // the monster, or the zero Spot
	risk   int        // the percentage of its Souls that the monster would take
}

func (g *Game) outlookOf(seat souls.Seat) outlook {
	r := g.Reaper(seat)
	o := outlook{
		seat: seat, souls: tenths * min(r.Souls, mostSouls), maxSouls: tenths * min(r.MaxSouls, mostSouls),
		fork: min(r.Fork, mostSouls), slain: g.table.Len(seat, discard),
	}
	if g.isFighting(seat, asHunter) && g.table.At(g.fight.monster).Card != 0 {
		o.hunted = g.fight.monster
		o.slain += observe.One(!g.rules.config.Cards[g.table.At(o.hunted).Card-1].Token)
		hunt := g.prospectOf(o.hunted)
		o.risk = min(100*hunt.loss/max(o.souls, 1), 100)
		o.souls = hunt.after(o.souls, o.maxSouls)
	}
	return o
}

// Holdings are the cards that a Reaper has in play or put aside, summed up.
type holdings struct {
	aids                  [stances]aid
	abilities, deathGains int
	monsters              int // with one more if it is a draw behind its rival in this lap
	healing               int // the tenths of a Soul to be gained from monsters that are safe to fight
	fork                  int // in upgrades that it has not bought
}

func (g *Game) holdingsOf(own, rival *outlook) (h holdings) {
	h.monsters = observe.One(g.hasYetToDraw(own.seat) && !g.hasYetToDraw(rival.seat) && g.table.Len(own.seat, deck) > 0)
	for _, zone := range [...]table.Zone{abilities, aside, openFace, drawn} {
		for i, held := range g.table.Cards(own.seat, zone) {
			at := table.Spot{Seat: own.seat, Zone: zone, Slot: uint16(i + 1)}
			if at != own.hunted {
				g.hold(&h, held.Card, at, own, rival)
				continue
			}
			for _, card := range g.cardAt(at).loot {
				if g.table.SlotOf(at.Seat, abilityDeck, card) != 0 {
					g.hold(&h, card, at, own, rival)
				}
			}
		}
	}
	return h
}

func (g *Game) hasYetToDraw(seat souls.Seat) bool {
	return g.placeInLap(seat) > g.placeInLap(g.table.Active) || seat == g.table.Active && !g.drew
}

// hold adds a card to some holdings. Its aid counts in each stance where that is worth its cost.
func (g *Game) hold(h *holdings, card table.Card, at table.Spot, own, rival *outlook) {
	c, p := &g.rules.cards[card], &g.rules.profiles[card]
	switch c.kind {
	case TypeUpgrade:
		h.fork += p.fork
	case TypeMonster:
		h.monsters++
		if hunt := g.prospectOf(at); 3*hunt.loss < 2*own.souls {
			h.healing += max(hunt.reward-hunt.loss, 0)
		}
	case TypeAbility:
		h.abilities++
		h.deathGains += observe.One(p.gainsFromDeath)
	}
	for s, a := range g.aidsOf(p.edges, at, own, rival) {
		if p.cost == 0 || a.total() > p.cost {
			a.guard -= p.cost
			h.aids[s] = h.aids[s].plus(a)
		}
	}
}

// aidsOf returns what the edges of the card at a spot come to in each stance.
func (g *Game) aidsOf(edges []edge, at table.Spot, own, rival *outlook) (aids [stances]aid) {
	for i := range edges {
		e := &edges[i]
		if e.count.Amount != nil {
			if n := g.guess(e.count, at, own, rival); n < e.least || n > e.most {
				continue
			}
		}
		times := g.guess(e.per, at, own, rival)
		for s := range e.stances.All {
			switch {
			case e.static:
				aids[s].force += times * e.harm
				aids[s].armour += times * e.guard
				continue
			case !e.opening:
				aids[s].harm += times * e.harm
				aids[s].strikes += e.times * observe.One(times*e.harm > 0)
			case s != asHunter && g.isFighting(own.seat, s): // so it is spent
				continue
			default:
				aids[s].opening += times * e.harm
			}
			aids[s].guard += times * e.guard
		}
	}
	return aids
}

// isFighting reports whether a seat is in a fight, and in that stance.
func (g *Game) isFighting(seat souls.Seat, s stance) bool {
	switch _, fights := g.sideOf(seat); {
	case !fights || !g.fight.underWay():
		return false
	case g.fight.defender == monster:
		return s == asHunter
	case g.fight.defender == seat:
		return s == asDefender
	}
	return s == asAttacker
}

// guess returns what a quantity would come to, if the card at a spot were used against the rival.
func (g *Game) guess(q quantity, at table.Spot, own, rival *outlook) int {
	if q.Amount == nil {
		return 1
	}
	whose, n := own, typicalRounds/2
	if q.Of == string(ToFoe) || q.Count != nil && q.Count.Side == SideOpposing {
		whose = rival
	}
	switch {
	case q.zone == discard:
		n = whose.slain
	case q.zone != table.NoZone:
		n = g.table.Count(whose.seat, q.zone)
	case q.Stat == StatSouls:
		n = whose.souls / tenths
	case q.Stat == "missing":
		n = (whose.maxSouls - whose.souls) / tenths
	case q.Count == nil && q.Stat != StatRound && g.rules.outlasts[q.Stat]:
		n = g.notes.Get(at, q.Stat)
	}
	return min(n/max(q.Divide, 1), cmp.Or(q.Max, largestFactor), largestFactor)
}

// A duellist is one side of a fight between Reapers.
type duellist struct {
	souls int // in tenths
	fork  int
	aid
}

// hits returns what its hits deal to another in a typical fight.
func (d duellist) hits(other duellist) int {
	return max(tenths*typicalHits*d.fork+d.force-other.armour, 0)
}

// deals returns that, and what its abilities deal once the fight has begun.
func (d duellist) deals(other duellist) int {
	stopped := max(-mostSouls, min(other.armour, mostSouls)) * min(d.strikes, mostSouls) / (tenths * typicalHits)
	return d.hits(other) + max(d.harm-stopped, 0)
}

// lasts returns the rounds that it would stand against another, in hundredths.
func (d duellist) lasts(other duellist) int {
	stamina := max(1, min(d.souls+d.guard-other.opening, mostSouls*tenths))
	return 100 * typicalRounds * stamina / max(other.deals(d), tenths)
}

// duelLead returns how much longer one side would stand than the other, in hundredths of
// the spread that the dice give that. The defender's first strike is worth half a round.
func duelLead(attacker, defender duellist) int {
	a, d := attacker.lasts(defender), defender.lasts(attacker)+50
	return int(100 * float64(a-d) / math.Sqrt(50*float64(a+d)))
}

// A prospect is how a fight with a monster would go on average, if the two traded hits
// with no abilities. Its numbers are tenths of a Soul.
type prospect struct{ hit, loss, reward int }

func (g *Game) prospectOf(at table.Spot) prospect {
	c, damage, fork := g.cardAt(at), g.damageOn(at), max(g.reaper(at.Seat).fork, 1)
	if g.fight.underWay() && at == g.fight.monster {
		damage = g.fight.damage
	}
	hits := int(min((max(c.souls-damage, 0)+fork-1)/fork, largestFactor))
	p := prospect{hit: tenths * min(int(c.attack), largestFactor), reward: tenths * min(int(c.souls), mostSouls)}
	p.loss = hits * p.hit
	if at.Zone == drawn && hits > 0 { // it does not strike in the last round
		p.loss -= p.hit * typicalHits / typicalRounds
	}
	return p
}

// after returns the mean of the Souls that a Reaper would be left with. Good luck is lost at
// Max HP and bad luck is not, so the mean bends towards that limit, the more as the loss varies.
func (p prospect) after(now, most int) int {
	if p.loss >= now {
		return 0
	}
	mean := now - p.loss + p.reward
	gap := int64(mean - most)
	return max((mean+most-int(math.Sqrt(float64(gap*gap+int64(p.loss*p.hit*3/7)))))/2, 0)
}
