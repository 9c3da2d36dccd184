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

// broadEffects sums up what each card does, by table.Card.
func broadEffects(printed []Card) []observe.Effects {
	all := make([]observe.Effects, 1+len(printed))
	for i := range printed {
		c, effects := &printed[i], &all[i+1]
		effects.AddIf(observe.Boosts, len(c.Boosts) > 0)
		if c.Play != nil {
			*effects |= effectsAmong(c.Play.Effects)
		}
		for j := range c.Abilities {
			*effects |= effectsAmong(c.Abilities[j].Effects)
		}
	}
	return all
}

func effectsAmong(list []Effect) (effects observe.Effects) {
	for _, e := range list {
		if c := e.Clauses; c != nil {
			effects |= effectsAmong(c.Then) | effectsAmong(c.Else) | effectsAmong(c.Effects)
			for _, option := range c.Options {
				effects |= effectsAmong(option.Effects)
			}
		}
		switch e.Do {
		case DoDamage:
			effects.Add(observe.Damages)
		case DoNegate, DoNegateAttack, DoPrevent:
			effects.Add(observe.Protects)
		case DoDraw, DoFetch, DoSearch:
			effects.Add(observe.Draws)
		case DoDestroy, DoRemove, DoReturn, DoControl:
			effects.Add(observe.Removes)
		case DoBoost, DoRest, DoReady, DoAttackAgain, DoGrant, DoSilence:
			effects.Add(observe.Boosts)
		case DoDeploy, DoKills, DoRevive, DoToken, DoCopy:
			effects.Add(observe.Supplies)
		}
	}
	return effects
}

// An army is one seat's fighters, in numbers.
type army struct {
	ranks                  [legendary + 1]int
	count, resting         int
	atk, def, best         int // with no boost that ends with the turn
	kills, proven          int // that count towards the next rank, and fighters with enough
	strikes, resists, atks [maxFighters]int
	canStrike              int
	provenRanks            table.Set[rank]
	effects                observe.Tally
}

func (g *Game) armyOf(seat souls.Seat) (a army) {
	mayAttack := seat == g.table.Active && !g.attacksBarred && (g.phase == main1 || g.phase == battlePhase)
	for i, held := range g.table.Cards(seat, fighters) {
		if held.Card == 0 {
			continue
		}
		at := spot(seat, fighters, i)
		f, rank := g.fighter(at), g.cardAt(at).rank
		atk, def := g.stats(at)
		a.resists[a.count] = int(atk)
		if held.Pose == table.Rested {
			a.resting++
			a.resists[a.count] = int(def)
		} else if mayAttack && !f.declared {
			a.strikes[a.canStrike] = int(atk)
			a.canStrike++
		}
		a.atks[a.count] = int(atk - f.atkBoost)
		a.count++
		a.ranks[rank]++
		a.atk += int(atk - f.atkBoost)
		a.def += int(def - f.defBoost)
		a.best = max(a.best, int(atk-f.atkBoost))
		a.effects.Add(g.rules.effects[held.Card])
		if rank != legendary {
			a.kills += int(min(f.kills, killsToRise(rank)))
			a.proven += observe.One(f.kills >= killsToRise(rank))
			a.provenRanks.AddIf(rank, f.kills >= killsToRise(rank))
		}
	}
	slices.Sort(a.strikes[:a.canStrike])
	slices.Sort(a.resists[:a.count])
	slices.Sort(a.atks[:a.count])
	return a
}

// assault returns the kills and the SP that some attacks, weakest first, would win if nobody
// responded, each taking the weakest fighter that is left.
func assault(strikes []int, on *army) (kills, sp int) {
	for _, atk := range strikes {
		switch {
		case kills == on.count:
			sp += atk
		case atk > on.resists[kills]:
			sp += atk - on.resists[kills]
			kills++
		}
	}
	return kills, sp
}

func (g *Game) observe(w *observe.Writer, seat souls.Seat) {
	rival := g.chiefRival(seat)
	sides, armies := [...]souls.Seat{seat, rival}, [...]army{g.armyOf(seat), g.armyOf(rival)}
	w.Group("game")
	w.Put("turn", int(g.table.Turn), 20)
	w.Put("other-seats", int(g.table.Seats())-2, souls.MaxSeats-2)
	w.Flag("attacks-barred", g.attacksBarred)
	w.Flag("attack", g.attack.underWay())
	w.Put("chain", len(g.chain), 4)
	w.Put("sp-lead", g.SP(seat)-g.SP(rival), winningSP)
	w.Put("best-atk-lead", armies[0].best-armies[1].best, 1500)
	for i, name := range [...]string{"own", "rival"} {
		w.Group(name)
		g.observeSide(w, sides[i])
		armies[i].observe(w, &armies[1-i], g.SP(sides[1-i]))
	}
	w.Group("hand")
	g.observeHand(w, seat, &armies[0])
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

func (g *Game) observeSide(w *observe.Writer, side souls.Seat) {
	t, set := &g.table, 0
	for _, held := range t.Cards(side, support) {
		set += observe.One(held.Card != 0 && held.Pose&table.FaceDown != 0)
	}
	w.Put("first-sp", g.SP(side), 4000)
	w.Put("last-sp", g.SP(side), 1200)
	w.Put("hand", t.Len(side, hand), 8)
	w.Put("deck", t.Len(side, deck), 40)
	w.Put("last-cards", t.Len(side, deck), 5)
	w.Put("set-cards", set, maxSupport)
	w.Put("equipment", t.Count(side, support)-set, maxSupport)
	w.Put("battlefield", t.Len(side, battlefield), 1)
	active := side == t.Active && g.phase != mulliganPhase
	w.Flag("main-1", active && g.phase <= main1)
	w.Flag("battle", active && g.phase == battlePhase)
	w.Flag("main-2", active && g.phase > battlePhase)
	w.Flag("may-deploy", active && !g.deployed && t.Len(side, hand) > 0)
}

func (a *army) observe(w *observe.Writer, other *army, otherSP int) {
	kills, sp := assault(a.strikes[:a.canStrike], other)
	nextKills, nextSP := assault(a.atks[:a.count], other)
	outmatched := 0
	for _, resists := range a.resists[:a.count] {
		outmatched += observe.One(resists < other.best)
	}
	w.Flag("any-fighter", a.count > 0)
	w.Put("fighters", a.count, maxFighters)
	w.Put("elites", a.ranks[elite], 3)
	w.Put("warlords", a.ranks[warlord], 2)
	w.Put("legends", a.ranks[legendary], 1)
	w.Put("resting", a.resting, maxFighters)
	w.Put("outmatched", outmatched, maxFighters)
	w.Put("atk", a.atk, 10_000)
	w.Put("def", a.def, 10_000)
	w.Put("best-atk", a.best, 4000)
	w.Put("kill-counters", a.kills, 6)
	w.Put("ready-to-rise", a.proven, 3)
	w.Put("attackers", a.canStrike, maxFighters)
	w.Put("attack-kills", kills, 3)
	w.Put("attack-sp", sp, 6000)
	w.Flag("attack-wins", sp >= otherSP)
	w.Put("threat-kills", nextKills, 3)
	w.Put("threat-sp", nextSP, 6000)
	w.Put("threat-percent", 100*min(nextSP, winningSP)/max(otherSP, 1), 100)
	w.Tally(&a.effects)
}

// observeHand writes the cards that only seat knows: its hand, and those that it has set.
func (g *Game) observeHand(w *observe.Writer, seat souls.Seat, own *army) {
	var ranks [legendary + 1]int
	var best, risers, rising int
	var inHand, set observe.Tally
	for _, held := range g.table.Cards(seat, hand) {
		c := &g.rules.cards[held.Card]
		if c.kind != fighterCard {
			inHand.Add(g.rules.effects[held.Card])
			continue
		}
		ranks[c.rank]++
		if c.rank == warrior {
			best = max(best, int(c.atk))
		} else {
			risers += observe.One(own.ranks[c.rank-1] > 0)
			rising = max(rising, observe.One(own.provenRanks.Has(c.rank-1))*int(c.atk))
		}
	}
	for _, held := range g.table.Cards(seat, support) {
		if held.Pose&table.FaceDown != 0 {
			set.Add(g.rules.effects[held.Card])
		}
	}
	w.Put("warriors", ranks[warrior], 4)
	w.Put("elites", ranks[elite], 3)
	w.Put("higher-ranks", ranks[warlord]+ranks[legendary], 3)
	w.Put("next-ranks", risers, 2)
	w.Put("best-warrior", best, 2500)
	mayDeploy := seat == g.table.Active && !g.deployed && g.phase != mulliganPhase
	w.Put("best-promotion", rising, 3500)
	w.Put("best-deployment-now", observe.One(mayDeploy)*max(best, rising), 3500)
	w.Tally(&inHand)
	w.Group("set")
	w.Tally(&set)
}
