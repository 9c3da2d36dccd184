package codex

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/meaning"
)

// Meanings says what the events of one move mean; see [souls.MeaningRuleset]. Life is a card's HP.
//
// No event says that it pays a Cost. So a discard, or a removal of counters, is a cost if
// the card that causes it does that in its Costs alone. A Cost that damages or captures
// means damage or a defeat.
func (r *Ruleset) Meanings(events []souls.Event) []souls.Meaning { return meaning.Read(events, r.mean) }

func (r *Ruleset) mean(reader *meaning.Reader, e souls.Event) souls.Meaning {
	card := meaning.Subject(e)
	switch e.Kind {
	case Attacked:
		return meaning.Attack(card, meaning.Target(e))
	case Struck: // its N is from before any prevention, so the change that follows is the damage
		reader.Striker = card
	case Modified:
		if e.Counter == StatMaxHP && e.N < 0 {
			reader.Harm(meaning.Cause(e), card)
		}
	case Captured, Shattered:
		if e.Rule != RuleCapture {
			return meaning.Defeat(meaning.Cause(e), card)
		}
		fall := reader.Falls(card)
		if e.From.Zone == ZoneAltar {
			reader.Harm(fall.By, meaning.Seat(e.Seat))
		}
		return fall
	case souls.Changed:
		if e.From.Zone != "" && e.Counter == CounterDamage {
			return meanDamage(reader, e)
		}
		if e.Rule == RuleCounters && e.N < 0 && r.paysCost(e) {
			return reader.Cost(e)
		}
	case souls.Moved:
		if e.Rule == RuleDiscard && r.paysCost(e) {
			return meaning.CardCost(e)
		}
	case souls.Eliminated:
		return reader.Falls(meaning.Seat(e.Seat))
	}
	return souls.Meaning{}
}

func meanDamage(reader *meaning.Reader, e souls.Event) souls.Meaning {
	switch card := meaning.Subject(e); {
	case e.N < 0:
		return meaning.Healing(meaning.Cause(e), card, -e.N)
	case e.Rule == RuleBattleDamage:
		return reader.Damage(reader.Striker, card, e.N)
	default:
		return reader.Damage(meaning.Cause(e), card, e.N)
	}
}

// paysCost reports whether a discard or a removal of counters can only be a Cost of its Cause.
func (r *Ruleset) paysCost(e souls.Event) bool {
	if user := e.Cause.Place.Seat; user != 0 && user != e.Seat {
		return false
	}
	inCost := false
	for _, a := range r.cards[r.catalog.Index(e.Cause.Card)].abilities {
		for _, s := range a.steps {
			switch {
			case !s.couldCause(e):
			case s.isCost:
				inCost = true
			default:
				return false
			}
		}
	}
	return inCost
}

func (s *step) couldCause(e souls.Event) bool {
	if e.Kind == souls.Changed {
		return s.do == doRemoveCounters && s.counter.Word == e.Counter
	}
	return s.do == doDiscard || s.do == doOpponentDiscards && e.Cause.Place.Seat == 0 // once it has left play, it may be either seat's
}
