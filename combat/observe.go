package combat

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

// Settled reports whether no attack, ability, encore or mulligan is part way through.
func (g *Game) Settled() bool {
	switch g.topic {
	case askClock, askMain, askClimax, askAttack:
		return true
	case askMulligan:
		return g.selection.n == 0
	}
	return g.table.Over()
}

func (g *Game) observe(w *observe.Writer, seat souls.Seat) {
	var powers [refCount]int
	for r := range g.occupied().All {
		powers[r] = int(g.power(r))
	}
	w.Group("game")
	w.Put("turn", int(g.table.Turn), 20)
	w.Flag("mulligan", g.phase == mulliganPhase)
	w.Flag("attack", g.attack.underWay())
	w.Put("damage-lead", g.damageTaken(opponent(seat))-g.damageTaken(seat), 10)
	for i, name := range [...]string{"own", "rival"} {
		side := [...]souls.Seat{seat, opponent(seat)}[i]
		w.Group(name)
		g.observePiles(w, side, seat)
		g.observeStage(w, side, &powers)
		g.observeTurn(w, side, &powers)
	}
	w.Group("hand")
	g.observeHand(w, seat)
}

func (g *Game) observePiles(w *observe.Writer, side, viewer souls.Seat) {
	t := &g.table
	w.Put("damage", g.damageTaken(side), losingLevel*clockSize)
	w.Put("damage-at-last-level", max(g.damageTaken(side)-maxLevel*clockSize, 0), clockSize)
	w.Flag("level-1", t.Len(side, level) >= 1)
	w.Flag("level-2", t.Len(side, level) >= 2)
	w.Flag("level-3", t.Len(side, level) >= 3)
	w.Put("hand", t.Len(side, hand), handLimit)
	w.Put("first-cards", t.Len(side, hand), 3)
	w.Put("stock", t.Len(side, stock), 12)
	w.Put("stock-times-level", min(t.Len(side, stock), 7)*t.Len(side, level), 21)
	w.Put("first-stock", t.Len(side, stock), 3)
	w.Put("clock", t.Len(side, clock), clockSize)
	w.Put("memory", t.Len(side, memory), 4)
	w.Put("markers", t.Len(side, markers), 5)
	w.Put("deck", t.Len(side, deck), deckSize)
	w.Put("last-cards", t.Len(side, deck), 8)
	// A card is worth more the longer the game has to run.
	toGo := losingLevel*clockSize - max(g.damageTaken(1), g.damageTaken(2))
	w.Put("hand-times-damage-to-go", min(t.Len(side, hand), handLimit)*toGo, 150)
	w.Put("stage-times-damage-to-go", g.characters(side).Len()*toGo, 120)

	// The deck list says how many climaxes these zones hold together, though not which holds them.
	hidden := [...]table.Zone{deck, stock, markers, hand}
	climaxes, cards := 0, 0
	for _, z := range hidden[:len(hidden)-observe.One(side == viewer)] {
		cards += t.Len(side, z)
		for _, held := range t.Cards(side, z) {
			climaxes += observe.One(g.card(held.Card).kind == climax)
		}
	}
	w.Put("climax-percent", 100*climaxes/max(cards, 1), 40)
	w.Put("climaxes-to-come", climaxes, 8)
	w.Put("waiting-room", t.Len(side, waitingRoom), 10)
}

func (g *Game) observeStage(w *observe.Writer, side souls.Seat, powers *[refCount]int) {
	var front, back, reversed, power, levels, soul, stronger, assists, idlePower int
	var effects observe.Tally
	var lanes [frontSlots]int
	for r := range g.characters(side).All {
		c := g.cardIn(r)
		if g.pose(r) == table.Reversed {
			reversed++
			continue
		}
		levels += int(c.level)
		effects.Add(c.effects)
		if !r.inFront() {
			back++
			assists += observe.One(c.own.has(changingOthers))
			idlePower += int(c.power) * observe.One(!c.own.has(changingOthers))
			continue
		}
		lanes[front] = powers[r]
		front++
		power += powers[r]
		soul += int(c.soul)
		stronger += observe.One(g.blocked(r) && powers[r] > powers[r.facing()])
	}
	w.Put("front-row", front, frontSlots)
	w.Put("back-row", back, stageSlots-frontSlots)
	w.Put("assists", assists, stageSlots-frontSlots)
	w.Put("idle-power", idlePower, 12_000)
	w.Put("reversed", reversed, frontSlots)
	w.Put("levels", levels, 12)
	w.Put("front-power", power, 36_000)
	w.Put("front-soul", soul, 8)
	w.Put("stronger-lanes", stronger, frontSlots)
	slices.Sort(lanes[:])
	for i, name := range [frontSlots]string{"least-power", "middle-power", "most-power"} {
		w.Put(name, lanes[i], 12_000)
	}
	w.Tally(&effects)
}

// usualBackup is the power that a counter is likely to add.
const usualBackup = 2000

// observeTurn writes what a side has still to do in its turn.
func (g *Game) observeTurn(w *observe.Writer, side souls.Seat, powers *[refCount]int) {
	active := side == g.table.Active && g.phase != mulliganPhase
	w.Flag("clock-phase", active && g.phase <= clockPhase)
	w.Flag("main-phase", active && g.phase == mainPhase)
	w.Flag("attack-phase", active && g.phase > mainPhase)
	w.Flag("climax", g.table.Len(side, climaxZone) > 0)

	var attackers, damage, winning, losing, combos, safe, direct, beatenLevels, lostLevels int
	var climaxInPlay table.Card
	if inZone := g.table.Cards(side, climaxZone); len(inZone) > 0 {
		climaxInPlay = inZone[0].Card
	}
	for r := range (g.occupied() & frontOf(side)).All {
		if !active || g.phase > attackPhase || !g.canAttack(r).OK() || g.table.Turn == 1 && attackers > 0 {
			continue
		}
		attackers++
		damage += max(int(g.soul(r))+observe.One(!g.blocked(r)), 0)
		combos += observe.One(g.hasCombo(g.table.At(r.spot()).Card, climaxInPlay))
		opposed := g.blocked(r) && g.pose(r.facing()) != table.Reversed
		winning += observe.One(opposed && powers[r] >= powers[r.facing()])
		losing += observe.One(opposed && powers[r] <= powers[r.facing()])
		direct += observe.One(!g.blocked(r))
		if opposed {
			safe += observe.One(powers[r] > powers[r.facing()]+usualBackup)
			beatenLevels += int(g.cardIn(r.facing()).level) * observe.One(powers[r] >= powers[r.facing()])
			lostLevels += int(g.cardIn(r).level) * observe.One(powers[r] <= powers[r.facing()])
		}
	}
	w.Put("attackers", attackers, frontSlots)
	w.Put("attack-damage", damage, 12)
	w.Put("attack-percent", 100*min(damage, 100)/max(losingLevel*clockSize-g.damageTaken(opponent(side)), 1), 200)
	w.Put("combos", combos, frontSlots)
	w.Put("attacks-that-reverse", winning, frontSlots)
	w.Put("attacks-that-lose", losing, frontSlots)
	w.Put("attacks-past-a-backup", safe, frontSlots)
	w.Put("direct-attacks", direct, frontSlots)
	w.Put("levels-reversed", beatenLevels, 6)
	w.Put("levels-lost", lostLevels, 6)
}

// hasCombo reports whether a character has a climax combo that names a climax.
func (g *Game) hasCombo(character, climax table.Card) bool {
	return slices.Contains(g.rules.comboClimaxes[character], climax)
}
