package soulreaper

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/observe"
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

// observe writes nearly the same before and after a turn ends. If a seat's own turn were a
// feature, a model would value it, and put off ending it with fights that it does not mean.
func (g *Game) observe(w *observe.Writer, seat souls.Seat) {
	sides := [...]outlook{g.outlookOf(seat), g.outlookOf(g.chiefRival(seat))}
	held := [...]holdings{g.holdingsOf(&sides[0], &sides[1]), g.holdingsOf(&sides[1], &sides[0])}
	var attackers, defenders [2]duellist
	for i, o := range sides {
		attackers[i], defenders[i] = duellist{o.souls, o.fork, held[i].aids[asAttacker]}, duellist{o.souls, o.fork, held[i].aids[asDefender]}
	}
	leads := [...]int{duelLead(attackers[0], defenders[1]), duelLead(attackers[1], defenders[0])}
	w.Group("game")
	w.Put("other-seats", int(g.table.Seats())-2, souls.MaxSeats-2)
	w.Put("monsters-slain", sides[0].slain+sides[1].slain, 40)
	w.Flag("before-rival", g.placeInLap(seat) < g.placeInLap(sides[1].seat))
	w.Put("wealth-lead", wealth(&sides[0], &held[0])-wealth(&sides[1], &held[1]), 60*tenths)
	for i, name := range [...]string{"own", "rival"} {
		w.Group(name)
		g.observeReaper(w, &sides[i], &held[i])
		g.observeOngoing(w, sides[i].seat)
		attacker, defender := attackers[i], defenders[1-i]
		observeDuel(w, attacker, defender)
		w.Put("duel-lead", leads[i], decisiveLead)
		attacker.souls, defender.souls = sides[i].maxSouls, sides[1-i].maxSouls
		w.Put("duel-lead-at-max-souls", duelLead(attacker, defender), decisiveLead)
		w.Put("threat", g.threat(sides[i].seat, leads[i], leads[1-i]), decisiveLead)
	}
}

// observeDuel writes how an attack on the other Reaper would go.
func observeDuel(w *observe.Writer, attacker, defender duellist) {
	w.Put("attack-hits", attacker.hits(defender), 30*tenths)
	w.Put("attack-damage", attacker.deals(defender), 50*tenths)
	w.Put("attack-guard", attacker.guard, 20*tenths)
	w.Put("damage-met", defender.deals(attacker), 50*tenths)
	w.Put("guard-met", defender.guard, 20*tenths)
	w.Put("armour-met", defender.armour, 20*tenths)
	w.Put("souls-past-opening", max(defender.souls-attacker.opening, 0), 10*tenths)
}

// observeOngoing writes the persistent effects that are on a seat.
func (g *Game) observeOngoing(w *observe.Writer, seat souls.Seat) {
	var lasting [2]int // what helps it, and what harms it
	for _, o := range g.ongoing {
		if o.on == seat {
			lasting[observe.One(o.ability.Seat != seat)] += min(int(o.amount), largestFactor)
		}
	}
	w.Put("protection", lasting[0], 10)
	w.Put("affliction", lasting[1], 6)
}

// decisiveLead is the [duelLead] that dice all but never overturn.
const decisiveLead = 300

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

// wealth sums up what a Reaper has to build on. The parts rise together as a game goes
// on, so a learner is slow to tell their worth from them alone.
func wealth(o *outlook, h *holdings) int {
	return tenths*(3*h.monsters+5*o.slain+2*h.abilities+3*h.deathGains+3*h.fork) + 2*o.maxSouls + o.souls
}

// threat returns how good a seat's next attack looks. For a seat whose turn it is not, that fades
// as the other's own attack looks better, since that comes first.
func (g *Game) threat(seat souls.Seat, lead, otherLead int) int {
	const worthTrying, sureToTry = -100, 200
	mayAttack := g.rivals() != 0 || g.isFighting(g.table.Active, asAttacker)
	threat := min(max(lead-worthTrying, 0), decisiveLead)
	switch {
	case seat == g.table.Active:
		return threat * observe.One(mayAttack)
	case mayAttack:
		return threat * (sureToTry - min(max(otherLead-worthTrying, 0), sureToTry)) / sureToTry
	}
	return threat
}

func (g *Game) observeReaper(w *observe.Writer, o *outlook, h *holdings) {
	active := 0
	for _, effect := range g.ongoing {
		active += observe.One(effect.ability.Seat == o.seat && o.hunted.Slot == 0)
	}
	w.Put("souls", o.souls, 40*tenths)
	w.Put("first-souls", o.souls, 8*tenths)
	w.Put("souls-in-reach", min(o.souls+h.healing, o.maxSouls), 40*tenths)
	w.Put("max-souls", o.maxSouls, 40*tenths)
	w.Put("fork", o.fork, 8)
	w.Put("slain", o.slain, 16)
	w.Put("monsters", h.monsters, 8)
	w.Put("abilities", h.abilities, 12)
	w.Put("death-gains", h.deathGains, 3)
	w.Put("hunt-risk", o.risk*o.risk, 100*100)
	w.Put("active-effects", active, 3)
	w.Put("opening-damage", h.aids[asAttacker].opening, 15*tenths)
	w.Put("attack-aid", h.aids[asAttacker].total(), 40*tenths)
	w.Put("defence-aid", h.aids[asDefender].total(), 40*tenths)
	w.Put("hunting-aid", h.aids[asHunter].total(), 30*tenths)
	w.Put("unbought-fork", h.fork, 4)
}
