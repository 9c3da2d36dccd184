package soulreaper

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/observe"
	"github.com/soulrules/souls/internal/table"
)

// Features names the numbers of an observation; see [souls.ObservingGame].
func (g *Game) Features() []string {
	w := observe.Naming()
	g.observe(&w, 1)
	return w.Names()
}

// Observe appends what seat knows of the position to dst; see [souls.ObservingGame].
func (g *Game) Observe(seat souls.Seat, dst []float32) []float32 {
	w := observe.To(dst)
	if seat == 0 || seat > g.table.Seats() {
		g.observe(&w, 1)
		return w.Zeros()
	}
	g.observe(&w, seat)
	return w.Values()
}

// Settled reports whether the game is between fights, or between the rounds of one.
func (g *Game) Settled() bool { return len(g.windows) == 0 && g.resolving == nil && len(g.due) == 0 }

// A profile is the printed numbers of a card, summed by what they are good for.
type profile struct {
	damage, healing, guard, boost, fork, maxSouls int
}

func profilesOf(printed []Card) []profile {
	profiles := make([]profile, 1+len(printed)) // by table.Card
	for i := range printed {
		profiles[i+1].add(printed[i].Effects)
	}
	return profiles
}

// add counts some effects, and those inside them, as if all happened.
func (p *profile) add(effects []Effect) {
	for _, e := range effects {
		if c := e.Clauses; c != nil {
			p.add(slices.Concat(c.Then, c.Else, c.Effects))
			for _, option := range c.Options {
				p.add(option.Effects)
			}
		}
		switch e.Do {
		case DoDamage, DoPoison:
			p.damage += observe.One(e.To != ToSelf) * min(e.N, plenty) * min(max(e.Times, 1), plenty)
		case DoDrain:
			p.damage += e.N
			p.healing += e.N
		case DoRider:
			p.damage += max(e.N, 0)
			p.guard += max(-e.N, 0)
		case DoHeal:
			p.healing += e.N
		case DoShield, DoPrevention, DoImage, DoStun, DoReflect, DoPrevent:
			p.guard += e.N
		case DoBuff, DoAura, DoMark:
			p.boost += e.N
		case DoFork:
			p.fork += e.N
		case DoMaxSouls:
			p.maxSouls += e.N
		}
	}
}

// plenty caps the numbers that are multiplied, so that no product overflows.
const plenty = 100

func (g *Game) observe(w *observe.Writer, seat souls.Seat) {
	rival := g.chiefRival(seat)
	w.Group("game")
	w.Put("lap", int(g.lap), 15)
	w.Put("other-seats", int(g.table.Seats())-2, souls.MaxSeats-2)
	own, others := int64(g.strength(seat)), int64(g.strength(rival))
	w.Put("strength-lead", int(100*(own-others)/max(own+others, 1)), 100)
	for i, name := range [...]string{"own", "rival"} {
		side, other := [...]souls.Seat{seat, rival}[i], [...]souls.Seat{rival, seat}[i]
		w.Group(name)
		g.observeReaper(w, side, other)
		g.observeLoot(w, side)
		g.observeMonsters(w, side)
		g.observeTurn(w, side)
	}
}

// chiefRival returns the other Reaper in seat's fight, or else the one with the most Souls.
func (g *Game) chiefRival(seat souls.Seat) souls.Seat {
	if s, fights := g.sideOf(seat); fights && g.fight.underWay() && g.fight.defender != monster {
		return g.fighter(s.other())
	}
	rival := seat%g.table.Seats() + 1
	for other := range g.table.Remaining().All {
		if other != seat && (!g.table.In(rival) || g.reaper(other).souls > g.reaper(rival).souls) {
			rival = other
		}
	}
	return rival
}

func hitsToKill(health, damage int) int { return min((health+damage-1)/max(damage, 1), plenty) }

func (g *Game) observeReaper(w *observe.Writer, side, other souls.Seat) {
	r := g.Reaper(side)
	w.Put("souls", r.Souls, 40)
	w.Put("first-souls", r.Souls, 8)
	w.Put("max-souls", r.MaxSouls, 40)
	w.Put("fork", r.Fork, 8)
	w.Put("hits-to-die", hitsToKill(r.Souls, g.Reaper(other).Fork), 20)
	w.Put("last-hits", hitsToKill(r.Souls, g.Reaper(other).Fork), 4)
	w.Put("deck", g.table.Len(side, deck), 30)
}

func (g *Game) observeLoot(w *observe.Writer, side souls.Seat) {
	var sum, unbought profile
	var bestRate, reactions, price, active int
	for i, held := range g.table.Cards(side, abilities) {
		if held.Card == 0 {
			continue
		}
		printed, p := &g.rules.config.Cards[held.Card-1], &g.rules.profiles[held.Card]
		often := 1 + 2*observe.One(printed.Guaranteed)
		sum.damage += often * p.damage
		sum.healing += often * max(p.healing-printed.Cost, 0)
		sum.guard += often * p.guard
		sum.boost += often * p.boost
		sum.maxSouls += p.maxSouls + p.fork
		reactions += observe.One(printed.Reaction)
		active += observe.One(g.ongoingOf(abilityAt(side, uint16(i+1))) != nil)
		if printed.Limit == 0 && !printed.Guaranteed {
			bestRate = max(bestRate, 4*p.damage/max(printed.Cost, 1))
		}
	}
	for _, held := range g.table.Cards(side, aside) {
		if held.Card != 0 {
			unbought.fork += g.rules.profiles[held.Card].fork
			unbought.maxSouls += g.rules.profiles[held.Card].maxSouls
			price += g.rules.config.Cards[held.Card-1].Cost
		}
	}
	w.Put("abilities", g.table.Count(side, abilities), 10)
	w.Put("reactions", reactions, 4)
	w.Put("active-effects", active, 3)
	w.Put("ability-damage", sum.damage, 24)
	w.Put("repeatable-damage-for-4-souls", bestRate, 12)
	w.Put("ability-healing", sum.healing, 10)
	w.Put("ability-guard", sum.guard, 12)
	w.Put("ability-boost", sum.boost, 8)
	w.Put("ability-growth", sum.maxSouls, 4)
	w.Put("unbought-fork", unbought.fork, 4)
	w.Put("unbought-max-souls", unbought.maxSouls, 10)
	w.Put("unbought-cost", price, 20)
}

// A prospect is how a fight with a monster would go, if the two traded hits with no abilities.
type prospect struct {
	hits, loss, reward, loot, upgrades int
}

func (g *Game) prospectOf(at table.Spot) prospect {
	printed, damage := &g.rules.config.Cards[g.table.At(at).Card-1], g.damageOn(at)
	if g.fight.underWay() && at == g.fight.monster {
		damage = g.fight.damage
	}
	p := prospect{hits: hitsToKill(max(printed.Souls-int(damage), 0), int(g.reaper(at.Seat).fork)), reward: printed.Souls}
	p.loss = max(p.hits-observe.One(at.Zone == drawn), 0) * min(printed.Attack, plenty)
	for _, card := range g.cardAt(at).loot {
		if g.table.SlotOf(at.Seat, abilityDeck, card) != 0 {
			p.loot++
			p.upgrades += g.rules.profiles[card].fork
		}
	}
	return p
}

func (g *Game) observeMonsters(w *observe.Writer, side souls.Seat) {
	var safe, gain, loot, upgrades, unfought int
	for i, held := range g.table.Cards(side, openFace) {
		if held.Card == 0 {
			continue
		}
		p := g.prospectOf(table.Spot{Seat: side, Zone: openFace, Slot: uint16(i + 1)})
		if 3*p.loss >= 2*int(g.reaper(side).souls) {
			continue
		}
		safe++
		gain += max(p.reward-p.loss, 0)
		loot += p.loot
		upgrades += p.upgrades
		unfought += observe.One(side == g.table.Active && g.canFightMonster(uint16(i+1)).OK())
	}
	w.Put("monsters", g.table.Count(side, openFace), 8)
	w.Put("safe-monsters", safe, 6)
	w.Put("safe-monsters-now", unfought, 6)
	w.Put("safe-gain", gain, 12)
	w.Put("safe-loot", loot, 8)
	w.Put("safe-fork-loot", upgrades, 3)
}

// observeTurn writes what a side may still do in its turn, and the monster that it has drawn or is fighting.
func (g *Game) observeTurn(w *observe.Writer, side souls.Seat) {
	active := side == g.table.Active
	fighting := active && g.fight.underWay()
	w.Flag("turn", active)
	w.Flag("may-draw", active && g.canDraw().OK())
	w.Flag("may-attack", active && g.rivals() != 0)
	w.Flag("attacking", fighting && g.fight.defender != monster)
	w.Flag("hunting", fighting && g.fight.defender == monster)
	w.Flag("drawn", active && g.holdsDrawn())
	var p prospect
	switch {
	case fighting && g.fight.defender == monster && g.table.At(g.fight.monster).Card != 0:
		p = g.prospectOf(g.fight.monster)
	case active && g.holdsDrawn():
		p = g.prospectOf(g.drawnSpot())
	}
	w.Put("foe-hits", p.hits, 8)
	w.Put("foe-loss", p.loss, 20)
	w.Put("foe-danger", 10*p.loss/max(int(g.reaper(side).souls), 1), 15)
	w.Put("foe-reward", p.reward, 12)
	w.Put("foe-loot", p.loot, 3)
	w.Put("foe-fork-loot", p.upgrades, 2)
}
