package soulreaper

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/meaning"
)

// Meanings says what the events of one move mean; see [souls.MeaningRuleset]. Life is Souls,
// and a whole fight is one attack.
func (*Ruleset) Meanings(events []souls.Event) []souls.Meaning { return meaning.Read(events, mean) }

func (e encounterRules) Meanings(events []souls.Event) []souls.Meaning {
	return e.rules.Meanings(events)
}

func mean(r *meaning.Reader, e souls.Event) souls.Meaning {
	switch e.Kind {
	case FightBegan:
		return meaning.Attack(combatant(e, e.From), combatant(e, e.To))
	case Struck: // its N is from before any shield, so the change that follows is the damage
		r.Striker, r.Struck = combatant(e, e.From), combatant(e, e.To)
	case Defeated:
		return r.Falls(meaning.Subject(e))
	case souls.Moved, souls.Vanished:
		if e.Rule == RuleOutsideFight {
			return meaning.Defeat(meaning.Cause(e), meaning.Subject(e))
		}
	case souls.Changed:
		if e.From.Zone == "" && e.Counter == CounterSouls {
			return meanSouls(r, e, e.N)
		}
		if e.From.Zone != "" && e.Counter == CounterDamage {
			return meanSouls(r, e, -e.N)
		}
	case souls.Eliminated:
		if e.Rule == RuleWin || e.Rule == RuleLastSoul {
			return r.Falls(meaning.Seat(e.Seat))
		}
		return meaning.Loses(e.Seat)
	}
	return souls.Meaning{}
}

// combatant returns the Reaper or the monster at one end of an event of a fight.
func combatant(e souls.Event, at souls.Place) souls.Party {
	if at.Zone == "" {
		return meaning.Seat(at.Seat)
	}
	return souls.Party{Card: e.Card, Place: at}
}

// meanSouls says what it means that a creature has gained some Souls, or lost them.
func meanSouls(r *meaning.Reader, e souls.Event, gained int32) souls.Meaning {
	creature, by := meaning.Subject(e), meaning.Cause(e)
	switch e.Rule {
	case RuleCost, RuleForkPurchase:
		return r.Cost(e)
	case RuleDestroy: // that is not damage
		r.Harm(by, creature)
		return souls.Meaning{}
	case RuleReward: // the Cause dealt the last blow, and heals nobody
		by = souls.Party{}
	case RuleHit:
		by = r.Striker
	case RuleReflect:
		by = r.Struck
	}
	if gained > 0 {
		return meaning.Healing(by, creature, gained)
	}
	return r.Damage(by, creature, -gained)
}
