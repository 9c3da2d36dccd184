package codex

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/observe"
)

// observeThreats writes what a side's Souls could do to the other's: in any turn, and still in this one.
func (g *Game) observeThreats(w *observe.Writer, side souls.Seat, now *[postLimit]Stats) {
	active, leader := side == g.table.Active && g.phase != setupPhase, g.leaderOf(opponent(side))
	var ready posts
	if active && g.phase <= battlePhase {
		ready = g.attackers(everywhere).left
	}
	guards := g.soulsOf(opponent(side)) &^ leader.set()
	var toLeader, damageNow int
	var deadly posts
	for p := range g.soulsOf(side).All {
		best := 0
		for guard := range guards.All {
			damage := BattleDamage(now[p], now[guard])
			best = max(best, min(damage, now[guard].HP))
			deadly.AddIf(guard, damage >= now[guard].HP)
		}
		toLeader += BattleDamage(now[p], now[leader])
		damageNow += best * observe.One(ready.Has(p))
	}
	threat, attack := allOut(g.soulsOf(side), guards, leader, now), allOut(ready, guards, leader, now)
	w.Flag("main-phase", active && g.phase <= mainPhase)
	w.Flag("battle-phase", active && g.phase > mainPhase)
	w.Put("recruited", observe.One(active)*int(g.recruits), 2)
	w.Put("threat-to-leader", toLeader, 20)
	w.Put("threat-percent", 100*min(toLeader, 1000)/max(now[leader].HP, 1), 150)
	w.Put("threat-past-guards", threat.toLeader, 20)
	w.Flag("threat-wins", threat.toLeader >= now[leader].HP)
	w.Put("threat-captures", threat.captures, 3)
	w.Put("threat-captured-atk", threat.capturedATK, 12)
	w.Put("souls-threatened", deadly.Len(), 4)
	w.Put("attackers", ready.Len(), 5)
	w.Put("attack-damage", damageNow, 15)
	w.Put("attack-captures", attack.captures, 3)
	w.Put("attack-captured-atk", attack.capturedATK, 12)
	w.Flag("attack-clears-guards", ready != 0 && attack.captures == guards.Len())
	w.Put("attack-on-leader", attack.toLeader, 20)
	w.Flag("attack-wins", ready != 0 && attack.toLeader >= now[leader].HP)
}

// A toll is what some attacks would do, going by the stat lines alone.
type toll struct{ captures, capturedATK, toLeader int }

// allOut has some Souls attack a Leader's guards, the frailest first, and then the Leader.
func allOut(attackers, guards posts, leader post, now *[postLimit]Stats) (t toll) {
	for guards != 0 && attackers != 0 {
		target := frailest(guards, now)
		guards.Remove(target)
		guard := now[target]
		for guard.HP > 0 && attackers != 0 {
			p := bestAgainst(guard, attackers, now)
			attackers.Remove(p)
			guard.HP -= BattleDamage(now[p], guard)
		}
		if guard.HP <= 0 {
			t.captures++
			t.capturedATK += guard.ATK
		}
	}
	for p := range attackers.All {
		t.toLeader += BattleDamage(now[p], now[leader])
	}
	return t
}

func frailest(among posts, now *[postLimit]Stats) post {
	found := among.First()
	for p := range among.All {
		if now[p].HP+now[p].DEF < now[found].HP+now[found].DEF {
			found = p
		}
	}
	return found
}

// bestAgainst returns the weakest attacker that captures a guard or, if none does, the strongest.
func bestAgainst(guard Stats, attackers posts, now *[postLimit]Stats) post {
	best, enough := attackers.First(), guard.HP+guard.DEF
	for p := range attackers.All {
		if atk, bestATK := now[p].ATK, now[best].ATK; bestATK < enough && atk > bestATK || enough <= atk && atk < bestATK {
			best = p
		}
	}
	return best
}
