package codex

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

// Settled reports whether no attack, chain, response or choice of a target is part way through.
func (g *Game) Settled() bool { return g.topic <= askBattle || g.table.Over() }

func (g *Game) observe(w *observe.Writer, seat souls.Seat) {
	var now [postLimit]Stats // with current HP
	for p := range g.occupied().All {
		now[p] = g.values(p)
		now[p].HP = now[p].hpAfter(int(g.units[p].damage))
	}
	w.Group("game")
	w.Put("turn", int(g.table.Turn), 20)
	w.Flag("attack", g.attack.stage != noAttack)
	w.Put("chain", len(g.chain), 4)
	for i, name := range [...]string{"own", "rival"} {
		side := [...]souls.Seat{seat, opponent(seat)}[i]
		w.Group(name)
		g.observeSide(w, side, &now)
		g.observeThreats(w, side, &now)
	}
	w.Group("hand")
	g.observeHand(w, seat)
}

func (g *Game) leaderOf(seat souls.Seat) post { return firstPost(g.rules.altars & g.rules.sides[seat]) }

func (g *Game) observeSide(w *observe.Writer, side souls.Seat, now *[postLimit]Stats) {
	t, leader := &g.table, g.leaderOf(side)
	var guards, realms, ranks, realmHP, bestATK, bestHP int
	var sum, lasting Stats
	var effects observe.Tally
	for p := range (g.occupied() & g.rules.sides[side]).All {
		u := &g.units[p]
		effects.Add(g.rules.effects[u.card] | g.rules.effects[u.armament])
		switch {
		case p == leader:
		case g.soulsOf(side).Has(p):
			guards++
			ranks += g.card(u.card).rank
			// Each Soul counts only so far, or one giant would hide the rest.
			sum = sum.Plus(Stats{ATK: min(now[p].ATK, 10), DEF: min(now[p].DEF, 6), HP: min(now[p].HP, 10)})
			lasting = lasting.Plus(g.ownValues(p))
			bestATK, bestHP = max(bestATK, now[p].ATK), max(bestHP, now[p].HP)
		default:
			realms++
			realmHP += now[p].HP
		}
	}
	w.Put("leader-hp", now[leader].HP, 30)
	w.Put("leader-last-hp", now[leader].HP, 8)
	w.Put("leader-atk", now[leader].ATK, 10)
	w.Put("leader-def", now[leader].DEF, 6)
	w.Flag("guarded", guards > 0)
	w.Flag("guarded-twice", guards > 1)
	w.Put("souls", guards, 6)
	w.Put("ranks", ranks, 12)
	w.Put("atk", sum.ATK, 25)
	w.Put("def", sum.DEF, 12)
	w.Put("hp", sum.HP, 30)
	w.Put("printed-atk", lasting.ATK, 25)
	w.Put("printed-def", lasting.DEF, 12)
	w.Put("best-atk", bestATK, 8)
	w.Put("best-hp", bestHP, 8)
	w.Put("best-slot", g.bestSlot(g.soulsOf(side)), MaxRank)
	w.Put("best-free-slot", g.bestSlot(g.freeSlots(side)), MaxRank)
	w.Put("realms", realms, 3)
	w.Put("realm-hp", realmHP, 15)
	w.Put("armaments", t.Count(side, armaments), 4)
	w.Put("ambushes", t.Count(side, ambushes), 4)
	w.Put("hand", t.Len(side, hand), 8)
	w.Put("first-cards", t.Len(side, hand), 2)
	w.Put("deck", t.Len(side, deck), 40)
	w.Put("last-cards", t.Len(side, deck), 5)
	w.Tally(&effects)

	// Counters, loans and granted effects are known only by who gave them.
	var given [seats + 1]int
	for i := range g.effects.Lasting {
		if l := &g.effects.Lasting[i]; l.On.Seat == side && l.On.Slot != 0 {
			given[l.Seat] += max(int(l.N), 1)
		}
	}
	w.Put("given-by-itself", given[side], 5)
	w.Put("given-by-enemy", given[opponent(side)], 3)
}

func (g *Game) freeSlots(side souls.Seat) posts {
	return g.rules.soulSlots & g.rules.sides[side] &^ g.occupied()
}

// bestSlot returns the highest rank of some posts.
func (g *Game) bestSlot(among posts) (rank int) {
	for p := range among.All {
		rank = max(rank, g.rules.ranks[p])
	}
	return rank
}

func (g *Game) observeHand(w *observe.Writer, seat souls.Seat) {
	var soulCards, events, arms, traps, realms, best, unfit int
	own, free := g.soulsOf(seat), g.freeSlots(seat)
	var effects observe.Tally
	for _, held := range g.table.Cards(seat, hand) {
		printed := &g.rules.config.Cards[held.Card-1]
		if printed.Type != TypeSoul { // or a model would hoard a Soul as it does an Event that deals damage
			effects.Add(g.rules.effects[held.Card])
		}
		room := own
		switch printed.Type {
		case TypeSoul:
			soulCards++
			room = free
			best = max(best, printed.ATK+printed.HP)
		case TypeEvent:
			events++
		case TypeArmament:
			arms++
		case TypeAmbush:
			traps++
		case TypeRealm:
			realms++
			room = g.rules.sides[seat] &^ g.occupied()
		}
		unfit += observe.One(g.card(held.Card).fits&room == 0)
	}
	w.Put("souls", soulCards, 5)
	w.Flag("any-soul", soulCards > 0)
	w.Flag("may-recruit", soulCards > 0 && seat == g.table.Active && g.phase <= mainPhase && g.recruits == 0)
	w.Flag("second-soul", soulCards > 1)
	w.Put("with-no-slot", unfit, 4)
	w.Put("best-soul", best, 15)
	w.Put("events", events, 4)
	w.Put("armaments", arms, 4)
	w.Put("ambushes", traps, 4)
	w.Put("realms", realms, 4)
	w.Tally(&effects)
}
