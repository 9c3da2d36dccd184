package battleofsouls

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/meaning"
)

// Meanings says what the events of one move mean; see [souls.MeaningRuleset]. Life is SP, so
// each loss of it is followed by another seat's healing.
func (*Ruleset) Meanings(events []souls.Event) []souls.Meaning {
	var loss souls.Event // of SP, the latest
	return meaning.Read(events, func(r *meaning.Reader, e souls.Event) souls.Meaning {
		switch changesSP := e.Kind == souls.Changed && e.From.Zone == "" && e.Counter == CounterSP; {
		case changesSP && e.N > 0:
			return meaning.Healing(meaning.Seat(loss.Seat), meaning.Seat(e.Seat), e.N)
		case changesSP:
			loss = e
			return meanLoss(r, e)
		case e.Kind == souls.Ended && e.Rule == RuleWin && loss.Seat != 0 && loss.Value == 0:
			return r.Falls(meaning.Seat(loss.Seat)) // the game ends before that seat can be put out
		}
		return mean(r, e)
	})
}

func meanLoss(r *meaning.Reader, e souls.Event) souls.Meaning {
	switch e.Rule {
	case RuleCost:
		return r.Cost(e)
	case RuleDirect, RuleAgainstAttack, RuleAgainstResting:
		return r.Damage(r.Foe(e.Seat), meaning.Seat(e.Seat), -e.N)
	}
	return r.Damage(meaning.Cause(e), meaning.Seat(e.Seat), -e.N)
}

func mean(r *meaning.Reader, e souls.Event) souls.Meaning {
	switch e.Kind {
	case Attacked:
		if e.Rule != RuleRedirect { // which is still the same attack
			return meaning.Attack(meaning.Subject(e), meaning.Target(e))
		}
	case Clashed:
		r.Striker, r.Struck = meaning.Subject(e), meaning.Target(e)
	case souls.Changed:
		if e.Rule == RuleCost {
			return r.Cost(e)
		}
	case souls.Moved, souls.Vanished:
		if e.Kind == souls.Vanished || e.To.Zone == ZoneDiscard || e.Rule == RuleCost {
			return meanLeaving(r, e)
		}
	case souls.Eliminated:
		if e.Rule == RuleElimination {
			return r.Falls(meaning.Seat(e.Seat))
		}
		return meaning.Loses(e.Seat)
	}
	return souls.Meaning{}
}

// meanLeaving tells a card that is paid, or destroyed, from one that is only used up.
func meanLeaving(r *meaning.Reader, e souls.Event) souls.Meaning {
	switch e.Rule {
	case RuleCost, RuleTribute:
		return meaning.CardCost(e)
	case RuleAgainstAttack, RuleAgainstResting:
		return meaning.Defeat(r.Foe(e.From.Seat), meaning.Subject(e))
	case RuleEffect, RuleBattlefield:
		return meaning.Defeat(meaning.Cause(e), meaning.Subject(e))
	}
	return souls.Meaning{}
}
