package battleofsouls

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

// Settled reports whether no attack, payment, chain or response is part way through.
func (g *Game) Settled() bool { return g.topic <= askBattle || g.table.Over() }

// observe leaves out the phase. That goes with good and bad positions without causing them,
// and a learner that saw it would act to change it. The forecast has all that follows from it.
func (g *Game) observe(w *observe.Writer, seat souls.Seat) {
	rival := g.chiefRival(seat)
	own, other := g.armyOf(seat), g.armyOf(rival)
	w.Group("game")
	w.Put("other-seats", int(g.table.Seats())-2, souls.MaxSeats-2)
	w.Flag("own-turn", seat == g.table.Active)
	w.Flag("attacks-barred", g.attacksBarred)
	w.Flag("attack", g.attack.underWay())
	w.Put("chain", len(g.chain), 4)
	w.Put("turn", int(g.table.Turn), 20)
	w.Group("own")
	g.observeSide(w, seat, &own)
	w.Group("rival")
	g.observeSide(w, rival, &other)
	w.Group("hand")
	g.observeHand(w, seat, &own)
	g.observeForecast(w, seat, &own, &other)
}

// chiefRival returns the other seat with the most SP.
func (g *Game) chiefRival(seat souls.Seat) souls.Seat {
	rival := seat%g.table.Seats() + 1
	for other := range g.table.Remaining().All {
		if other != seat && (!g.table.In(rival) || g.SP(other) > g.SP(rival)) {
			rival = other
		}
	}
	return rival
}

func (g *Game) observeSide(w *observe.Writer, side souls.Seat, a *army) {
	t, set := &g.table, 0
	for _, held := range t.Cards(side, support) {
		set += observe.One(held.Card != 0 && held.Pose&table.FaceDown != 0)
	}
	var ranks [legendary + 1]int
	var kills int
	for _, s := range a.soldiers() {
		ranks[s.rank]++
		kills += int(min(s.kills, 3))
	}
	var effects observe.Tally
	for _, held := range t.Cards(side, fighters) {
		effects.Add(g.rules.profiles[held.Card].inPlay)
	}
	w.Put("cards", t.Len(side, hand)+t.Count(side, support)+t.Len(side, battlefield), 10)
	w.Put("first-cards", t.Len(side, hand), 3)
	w.Put("last-cards", t.Len(side, deck), 5)
	w.Put("set-cards", set, 4)
	w.Put("equipment", t.Count(side, support)-set, 4)
	w.Put("battlefield", t.Len(side, battlefield), 1)
	w.Put("fighters", a.count, maxFighters)
	w.Put("elites", ranks[elite], 3)
	w.Put("higher-ranks", ranks[warlord]+ranks[legendary], 2)
	w.Put("kill-counters", kills, 6)
	w.Flag("may-deploy", g.mayStillDeploy(side) && t.Len(side, hand) > 0)
	w.Tally(&effects)
	w.Put("hand", t.Len(side, hand), 7)
	observeArmy(w, a)
}

// observeArmy writes an army's strongest fighters, how it stands, and how near it is to a promotion.
func observeArmy(w *observe.Writer, a *army) {
	var atk [maxFighters]int32
	var defence, guard, boosts, ready, resting int32
	var kills [legendary + 1]int32
	for i, s := range a.soldiers() {
		atk[i], kills[s.rank] = s.atk, max(kills[s.rank], s.kills)
		toBeat := s.atk
		if s.resting {
			toBeat = s.def
			resting++
		}
		if s.guard {
			guard = max(guard, toBeat)
		}
		if s.ready {
			ready++
			boosts += s.atkBoost
		}
		defence = max(defence, toBeat)
	}
	slices.Sort(atk[:])
	for i, name := range [...]string{"best-atk", "second-atk", "third-atk"} {
		w.Put(name, int(atk[maxFighters-1-i]), 3500)
	}
	w.Put("best-defence", int(defence), 3500)
	w.Put("best-guard", int(guard), 3500)
	w.Put("attackers", int(ready), maxFighters)
	w.Put("attack-boosts", int(boosts), 1500)
	w.Put("resting", int(resting), maxFighters)
	w.Put("warrior-kills", int(kills[warrior]), 2)
	w.Put("elite-kills", int(kills[elite]), 2)
	w.Put("warlord-kills", int(kills[warlord]), 2)
}

func (g *Game) mayStillDeploy(seat souls.Seat) bool { return seat == g.table.Active && !g.deployed }

// observeHand writes the cards that only seat knows: its hand, and those that it has set.
func (g *Game) observeHand(w *observe.Writer, seat souls.Seat, own *army) {
	var present, proven table.Set[rank]
	for _, s := range own.soldiers() {
		present.Add(s.rank)
		proven.AddIf(s.rank, s.rank != legendary && s.kills >= killsToRise(s.rank))
	}
	var warriors, risers, rising, swing int
	var kinds [battlefieldCard + 1]int
	var inHand, set observe.Tally
	for _, held := range g.table.Cards(seat, hand) {
		inHand.Add(g.rules.profiles[held.Card].inHand)
		c := &g.rules.cards[held.Card]
		kinds[c.kind]++
		swing += g.rules.profiles[held.Card].swing
		switch {
		case c.kind != fighterCard:
		case c.rank == warrior:
			warriors++
		default:
			risers += observe.One(present.Has(c.rank - 1))
			rising = max(rising, observe.One(proven.Has(c.rank-1))*int(c.atk))
		}
	}
	for _, held := range g.table.Cards(seat, support) {
		if held.Pose&table.FaceDown != 0 {
			set.Add(g.rules.profiles[held.Card].inPlay)
		}
	}
	w.Put("warriors", warriors, 3)
	w.Flag("any-warrior", warriors > 0)
	w.Flag("next-rank", risers > 0)
	w.Put("best-promotion", rising, 3500)
	w.Put("best-warrior", int(g.recruit(seat).atk), 2000)
	w.Put("higher-ranks", kinds[fighterCard]-warriors, 3)
	w.Put("equipment", kinds[equipmentCard], 3)
	w.Put("tactics", kinds[tacticCard], 3)
	w.Flag("battlefield", kinds[battlefieldCard] > 0)
	w.Put("atk-swing", swing, 2000)
	w.Tally(&inHand)
	w.Group("set")
	w.Tally(&set)
}

// recruit returns the Warrior with the most ATK in a seat's hand, or the zero soldier.
func (g *Game) recruit(seat souls.Seat) (best soldier) {
	for _, held := range g.table.Cards(seat, hand) {
		if c := &g.rules.cards[held.Card]; c.kind == fighterCard && c.rank == warrior && c.atk >= best.atk {
			best = soldier{rank: warrior, atk: c.atk, def: c.def}
		}
	}
	return best
}

// observeForecast writes how the two armies stand now, once this turn's attacks are made,
// and after those of the next turn. It changes them.
func (g *Game) observeForecast(w *observe.Writer, seat souls.Seat, own, other *army) {
	observeLead(w, "now", own, other)
	first, second := other, own
	if seat == g.table.Active {
		first, second = own, other
	}
	if g.mayStillDeploy(seat) {
		recruit := g.recruit(seat)
		recruit.ready = g.mayStillAttack(seat) && g.phase != battlePhase
		own.enlist(recruit)
	}
	first.assault(second)
	first.endTurn()
	second.endTurn()
	observeLead(w, "this-turn", own, other)
	if second == own {
		own.enlist(g.recruit(seat))
	}
	second.beginTurn()
	second.assault(first)
	observeLead(w, "next-turn", own, other)
}

func observeLead(w *observe.Writer, when string, own, other *army) {
	w.Group(when)
	w.Put("sp-lead", own.sp-other.sp, winningSP)
	w.Put("own-first-sp", own.sp, 2500)
	w.Put("rival-first-sp", other.sp, 2500)
	w.Put("army-lead", own.worth()-other.worth(), 12_000)
	w.Put("best-atk-lead", own.bestATK()-other.bestATK(), 2000)
	w.Put("own-fighters", own.count, maxFighters)
	w.Put("rival-fighters", other.count, maxFighters)
}
