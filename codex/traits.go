package codex

import "github.com/soulrules/souls/internal/table"

// A trait is something that is true of some cards in play.
type trait uint8

const (
	soul trait = iota
	realm
	light
	dark
	leader
	nonLeader
	undamaged
	armed
	rank0 // and the other ranks after it

	// The traits from here to onTurnEnd come from the text of a card or of its Armament.
	hasStatic   trait = iota + MaxRank // a Static effect that changes values
	hasStaticHP                        // one that changes HP
	hasGrant                           // a Static effect that grants Unyielding
	hasUsable                          // an Activated or Instant effect
	hasInstant
	waitsForOthers // a Timing effect whose event may happen to another card
	onEntering
	onEquipping
	onAttacking
	onAttacked
	onDamage
	onFalling // being captured, or shattering
	onTurnStart
	onTurnEnd

	// These depend on whose effect asks, and so are not in a game's index.
	friendly
	enemy
	itself
	yourLeader

	// The runner looks for the effects that wait for these events, so they are in no set.
	onArriving
	onHitting
	onCapturing
	onHealed
	onCasting
	onDrawing
	onDiscarding
	eventLimit

	indexedTraits = friendly
)

type traits = table.Set[trait]

const (
	allRanks   traits = (1<<(MaxRank+1) - 1) << rank0
	allIndexed traits = 1<<indexedTraits - 1
)

// aboutCard reports whether an event happens to a card, rather than to a seat.
func (on trait) aboutCard() bool {
	return onEntering <= on && on <= onFalling || onArriving <= on && on <= onHealed
}

// hasNumber reports whether an event has an amount, for "that much".
func (on trait) hasNumber() bool { return on == onDamage || on == onHitting || on == onHealed }

func of(list ...trait) traits { return table.SetOf(list...) }

func (a Attribute) trait() trait {
	if a == Light {
		return light
	}
	return dark
}

// traits returns those that a card enters play with, or gives its Soul, but for its text.
func (c *Card) traits() traits {
	kind, label := soul, nonLeader
	switch {
	case c.Type == TypeArmament:
		return of(armed)
	case c.Type.needsSoul():
		return 0
	case c.Type == TypeRealm:
		kind = realm
	case c.Leader: // RuleUnchosen: the label is enough, on the altar or not.
		label = leader
	}
	return of(kind, label, undamaged, c.Attribute.trait(), rank0+trait(c.Rank))
}

// findTraits returns those that an effect gives its card.
func (a *ability) findTraits() (found traits) {
	switch a.kind {
	case KindStatic:
		for _, s := range a.steps {
			found.AddIf(hasGrant, s.do == doUnyielding)
			found.AddIf(hasStatic, s.do == doChange)
			found.AddIf(hasStaticHP, s.do == doChange && s.changes.HP != 0)
		}
	case KindActivated:
		found = of(hasUsable)
	case KindInstant:
		found = of(hasUsable, hasInstant)
	case KindTiming:
		if a.remembers {
			break
		}
		found = of(a.on)
		found.AddIf(waitsForOthers, a.about.ref != refSelf && a.on < onTurnStart)
	}
	return found
}
