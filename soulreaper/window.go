package soulreaper

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// A window is a chance for each seat in turn to activate abilities. Everything
// that it turns on is public, so a seat with nothing to use is not asked.
type window struct {
	moment moment
	// subject is whom the hit is on, or whose ability resolved.
	subject    souls.Seat
	byReaction bool

	table.Priority
	die   uint8 // the holder's reaction roll
	spent table.Steps
}

// A use counts an ability's activations in this round.
type use struct {
	ability abilityRef
	times   int32
}

// control notes that a seat has an ability, so that its moments are not skipped.
func (g *Game) control(seat souls.Seat, c *card) {
	g.holders[c.when].Add(seat)
	if c.reaction || c.face == 0 {
		g.dieless.Add(c.when)
	} else {
		g.reaper(seat).byFace[c.face].Add(c.when)
	}
}

// rolledFor returns the moments of the abilities that a side's die lets it use.
func (g *Game) rolledFor(s side) table.Set[moment] {
	if who := g.fighter(s); who != monster {
		return g.reaper(who).byFace[g.fight.dice[s]]
	}
	return 0
}

// noteDice must follow the roll.
func (g *Game) noteDice() {
	g.fight.answerable = g.dieless | g.rolledFor(attacking) | g.rolledFor(defending)
}

func (g *Game) open(w window) {
	if g.holders[w.moment] != 0 {
		g.push(w)
	}
}

// openAfterRoll is open for a window that the round's dice may have made pointless.
func (g *Game) openAfterRoll(now moment, subject souls.Seat) {
	if g.fight.answerable.Has(now) {
		g.push(window{moment: now, subject: subject})
	}
}

func (g *Game) push(w window) {
	if g.fight.underWay() {
		w.Priority = table.Priority{Holder: g.table.Active, Waiting: g.holders[w.moment]}
		if !w.Waiting.Has(w.Holder) {
			w.Pass()
		}
		g.windows = append(g.windows, w)
	}
}

func (g *Game) window() *window { return &g.windows[len(g.windows)-1] }

// runWindow returns the next seat with something to decide, or closes the window.
func (g *Game) runWindow() souls.Seat {
	for w := g.window(); w.Holder != 0; w.pass() {
		if g.table.In(w.Holder) && g.findAnswers(w.Holder) {
			return w.Holder
		}
	}
	g.windows = g.windows[:len(g.windows)-1]
	return 0
}

func (w *window) pass() {
	w.die = 0
	w.Pass()
}

func (g *Game) react() {
	w := g.window()
	g.fight.reacted.Add(w.Holder)
	w.die = g.table.Roll(w.Holder, 0, RuleReaction)
}

func (g *Game) activate(ability abilityRef) {
	t, w, c := &g.table, g.window(), g.cardAt(ability.spot())
	wasted := g.wouldFail(ability)
	g.countUse(ability)
	if c.reaction {
		g.fight.reacted.Add(ability.seat)
	}
	w.Waiting = g.holders[w.moment] // the others may answer
	t.TellCard(Activated, c.rule(), g.source(ability.spot()), table.Spot{}, c.cost)
	open, before := len(g.windows)-1, g.allSouls()
	switch g.pay(ability.spot(), RuleCost); {
	case !t.In(ability.seat):
	case wasted:
		t.TellCard(Failed, RulePersistent, g.source(ability.spot()), table.Spot{}, 0)
	case c.when == onRoll:
		g.bought = append(g.bought, ability)
	default:
		g.resolve(ability)
	}
	// While the Souls at the table fall, the activations must come to an end.
	if w = &g.windows[open]; g.allSouls() >= before && !t.Step(&w.spent) {
		w.Priority, w.die = table.Priority{}, 0
	}
}

func (g *Game) allSouls() (sum int32) {
	for i := range g.reapers {
		sum += g.reapers[i].souls
	}
	return sum
}

// rule returns the rule that lets an ability be activated.
func (c *card) rule() souls.RuleID {
	switch {
	case c.reaction && c.face == 0:
		return RuleGuaranteedReaction
	case c.reaction:
		return RuleReaction
	case c.when == onRoll:
		return RuleFace
	case c.when == beforeRoll:
		return RuleGuaranteed
	case c.when == onDeath:
		return RuleDeathTrigger
	}
	return RuleCounter
}

func (g *Game) timesUsed(ability abilityRef) int32 {
	for _, u := range g.uses {
		if u.ability == ability {
			return u.times
		}
	}
	return 0
}

func (g *Game) countUse(ability abilityRef) {
	for i := range g.uses {
		if g.uses[i].ability == ability {
			g.uses[i].times++
			return
		}
	}
	g.uses = append(g.uses, use{ability, 1})
}
