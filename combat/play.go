package combat

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// means are what a seat has to play cards with.
type means struct {
	level, stock int32
	colours      table.Set[words.Colour]
	barred       bool // an effect may be forbidding some cards
}

func (g *Game) meansOf(seat souls.Seat) means {
	m := means{int32(g.table.Len(seat, level)), int32(g.table.Len(seat, stock)), table.SetOf(colourless), g.mayBeInForce(words.CannotPlay)}
	for _, z := range [...]table.Zone{level, clock} {
		for _, c := range g.table.Cards(seat, z) {
			m.colours.Add(g.card(c.Card).colour)
		}
	}
	return m
}

// canPlay checks the card c, which is at a spot in hand.
func (g *Game) canPlay(at table.Spot, c *card, have means) table.Refusal {
	cardLevel, cost, changed := c.level, c.cost, c.summary.inHand || g.summary.toHands
	if changed {
		cardLevel, cost = g.number(words.CardLevel, at, 0), g.number(words.Cost, at, 0)
	}
	switch {
	case cardLevel > have.level:
		return table.Refuse(RulePlayLevel, "refusal.level-too-high")
	case !have.colours.Has(c.colour) && (cardLevel > 0 || c.kind == climax) && (!changed || !g.has(at, words.IgnoresColour)):
		return table.Refuse(RulePlayColour, "refusal.no-colour")
	case cost > have.stock:
		return table.Refuse(RuleCost, "refusal.too-little-stock")
	case g.summary.printed && g.forbidden(at, c, have):
		return table.Refuse(RuleCannot, "refusal.play-forbidden")
	}
	return table.Allow()
}

func (g *Game) forbidden(at table.Spot, c *card, have means) bool {
	return (c.summary.inHand || g.summary.toHands) && g.has(at, words.CannotBePlayed) ||
		have.barred && g.hasAgainst(seatSpot(at.Seat), words.CannotPlay, g.sourceAt(at), 0) ||
		c.kind == event && !g.effects.Holds(c.firstWith(words.EventText).If, g.scopeAt(at, g.table.At(at).Card))
}

func (g *Game) play(seat souls.Seat, m action.Move) {
	c, from := g.card(m.Card), g.copyIn(seat, hand, m.Card)
	for range g.number(words.Cost, from, 0) {
		g.moveTop(seat, stock, waitingRoom, RuleCost)
	}
	at := m.To
	switch c.kind {
	case character:
		g.enter(from, refAt(at), table.Standing, RuleMain)
	case climax:
		at = refOf(seat, climaxSlot).spot()
		g.phase, g.climaxDue = climaxPhase, false
		g.enter(from, refAt(at), table.Standing, RuleClimax)
	default:
		g.moveTo(from, resolution, RuleEvent)
		at = g.table.FromEnd(seat, resolution, 0, false)
		g.begin(g.withVars(g.originAt(at, held{c.firstWith(words.EventText), m.Card}), at))
		g.backedUp()
	}
	g.raise(&effect.Happening{Event: words.Plays, Seat: seat, Card: g.sourceAt(at), From: hand, To: at.Zone})
}

func (g *Game) canSwap() table.Refusal {
	if limit := g.options().SwapLimit; limit > 0 && int(g.swaps) >= limit {
		return table.Refuse(RuleSwapLimit, "refusal.swap-limit")
	}
	return table.Allow()
}

func (g *Game) swap(from, to ref) {
	g.swaps = min(g.swaps+1, maxUses)
	g.shift(from, to, RuleSwap)
}

// usable yields the activated abilities of the card at a spot, by the numbers that actions
// give them. One that has been granted twice counts once.
func (g *Game) usable(at table.Spot, yield func(int16, held) bool) {
	const usual = 4
	lent := make([]*ability, 0, usual)
	g.abilitiesAt(at, tagged(words.Activated), 0, func(a held) bool {
		switch {
		case !a.lent:
			return yield(int16(a.number), a)
		case slices.Contains(lent, a.ability):
			return true
		}
		lent = append(lent, a.ability)
		return yield(int16(firstLent+len(lent)-1), a)
	})
}

// usableNumbered returns one of them, or for n of 0 the first. Its ability is nil if there is none.
func (g *Game) usableNumbered(at table.Spot, n int16) (found held) {
	g.usable(at, func(number int16, a held) bool {
		if number == n || n == 0 {
			found = a
		}
		return found.ability == nil
	})
	return found
}

// canUse checks an activated ability of the card at a spot, at the present prompt.
func (g *Game) canUse(at table.Spot, a held) table.Refusal {
	s, uses := g.scopeAt(at, a.source), g.usesOf(at, a)
	if r := g.canUseNow(at.Seat, a.ability); !r.OK() {
		return r
	}
	switch limit := g.options().UseLimit; {
	case a.Limit > 0 && uses >= a.Limit:
		return table.Refuse(RuleActivated, "refusal.card-limit")
	case limit > 0 && uses >= limit:
		return table.Refuse(RuleUseLimit, "refusal.use-limit")
	case g.barred(at, a.Tags):
		return table.Refuse(RuleCannot, "refusal.use-forbidden")
	case g.effects.Holds(a.If, s):
		return g.canPay(a.program.Cost(), a.ability, s)
	case a.is(words.Backup) && !a.printed:
		return table.Refuse(RuleBackupWindow, "refusal.conditions")
	}
	return table.Refuse(a.rule, "refusal.conditions")
}

func (g *Game) canUseNow(seat souls.Seat, a *ability) table.Refusal {
	switch {
	case g.topic == askBackup && !a.is(words.Counter):
		return table.Refuse(RuleMain, "refusal.not-main-phase")
	case !a.is(words.Backup):
		return table.Allow()
	case g.topic != askBackup:
		return table.Refuse(RuleBackupWindow, "refusal.no-backup-window")
	case g.attack.style != frontal:
		return table.Refuse(RuleBackup, "refusal.not-frontal")
	case g.attack.defender == 0:
		return table.Refuse(RuleEscapedDefender, "refusal.defender-left")
	case int(a.level) > g.table.Len(seat, level):
		return table.Refuse(RuleBackup, "refusal.level-too-low")
	}
	return table.Allow()
}

// spotOf returns the spot of the card that a move names. Of the copies in a pile it is
// the first that can use the ability, since each counts its own uses.
func (g *Game) spotOf(m action.Move) table.Spot {
	if inPlay(m.From) {
		return m.From
	}
	for i, c := range g.table.Cards(m.From.Seat, m.From.Zone) {
		at := table.Spot{Seat: m.From.Seat, Zone: m.From.Zone, Slot: uint16(i + 1)}
		if c.Card != m.Card {
			continue
		}
		if a := g.usableNumbered(at, m.N); a.ability != nil && g.canUse(at, a).OK() {
			return at
		}
	}
	return g.copyIn(m.From.Seat, m.From.Zone, m.Card)
}

// use begins an activated ability.
func (g *Game) use(m action.Move) {
	at := g.spotOf(m)
	a := g.usableNumbered(at, m.N)
	if !a.is(words.Backup) {
		g.countUse(at, a)
	}
	if a.is(words.Backup) && !a.printed { // its cost does not say so, but it is discarded first
		g.moveTo(at, waitingRoom, RuleBackup)
		at = g.table.FromEnd(at.Seat, waitingRoom, 0, false)
	} else if at.Zone == hand {
		g.table.Expose(at)
	}
	g.begin(g.withVars(g.originAt(at, a), at))
	g.announce()
	if a.program.Cost() == nil {
		g.raiseUse()
	}
	g.backedUp()
}
