package soulreaper

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/table"
)

// By RuleGiftsPersist, the gifts and delayed effects that the runner keeps are persistent effects too.

// gave reports whether a gift is from the effects of the card at a spot. Monsters
// that share a card are told apart only by the gifts that they give themselves.
func (g *Game) gave(at table.Spot, l *effect.Lasting) bool {
	card := g.table.At(at).Card
	twins := l.On != at && at.Zone == openFace && l.On.Slot != 0 && g.table.At(l.On).Card == card
	return l.Seat == at.Seat && l.Source == card && !twins
}

func (g *Game) setUp(at table.Spot, d *effect.Delayed) bool { return g.effects.This(d.Scope).At == at }

// lingers reports whether a gift or a delayed effect from the effects of the card at a spot is still active.
func (g *Game) lingers(at table.Spot) bool {
	c := g.cardAt(at)
	return slices.ContainsFunc(g.effects.Lasting, func(l effect.Lasting) bool {
		usedUp := l.Change.Aspect == runner.Shield && l.Change.N != nil && l.N <= 0
		return g.gave(at, &l) && !usedUp && slices.Contains(c.gifts, l.Change)
	}) || slices.ContainsFunc(g.effects.Delayed, func(d effect.Delayed) bool {
		return g.setUp(at, &d) && slices.Contains(c.delays, d.Ability)
	})
}

// renew ends what a card that refreshes has left active, as its effects begin again.
func (g *Game) renew(j job) {
	c, at := &g.rules.cards[j.scope.Card], j.scope.This
	if j.script == c.script && c.exceptions.Has(refreshes) {
		g.endGifts(func(l *effect.Lasting) bool { return g.gave(at, l) && slices.Contains(c.gifts, l.Change) })
		g.endDelayed(func(d *effect.Delayed) bool { return g.setUp(at, d) && slices.Contains(c.delays, d.Ability) })
	}
}

// endGifts ends the gifts that ends picks out. What the runner keeps for its own counting is not one.
func (g *Game) endGifts(ends func(*effect.Lasting) bool) {
	g.effects.Lasting = slices.DeleteFunc(g.effects.Lasting, func(l effect.Lasting) bool {
		return (l.Change.Aspect < aspects || l.Change.Aspect >= runner.Shield) && ends(&l)
	})
}

func (g *Game) endDelayed(ends func(*effect.Delayed) bool) {
	g.effects.Delayed = slices.DeleteFunc(g.effects.Delayed, func(d effect.Delayed) bool {
		if !ends(&d) {
			return false
		}
		g.effects.Release(d.Scope.Vars)
		return true
	})
}

func (g *Game) dispelLasting(owner souls.Seat) {
	if !g.effects.Tracks() {
		return
	}
	at := g.spotOf(owner)
	g.endGifts(func(l *effect.Lasting) bool {
		if isMonster(owner) {
			return g.gave(at, l)
		}
		return l.Seat == owner && g.rules.cards[l.Source].kind != TypeMonster
	})
	g.endDelayed(func(d *effect.Delayed) bool { return g.selfOf(d.Scope) == at })
}

// cleanUpLasting ends all that a fight leaves, but for what a card says lasts longer.
func (g *Game) cleanUpLasting() {
	if g.rules.encounter != nil {
		g.effects.Lasting = g.effects.Lasting[:0]
	}
	g.effects.Expire(effect.Expiry{Fight: true})
	g.endDelayed(func(d *effect.Delayed) bool {
		return g.rules.encounter != nil || d.Until.Turn == 0 && !g.rules.cards[d.Scope.Source].exceptions.Has(outlastsFight)
	})
}
