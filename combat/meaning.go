package combat

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/meaning"
)

// Meanings says what the events of one move mean; see [souls.MeaningRuleset]. A seat loses life
// as cards go to its clock, and gains it as they leave by anything but a level-up.
// A character is defeated when it is reversed.
func (*Ruleset) Meanings(events []souls.Event) []souls.Meaning { return meaning.Read(events, mean) }

func mean(r *meaning.Reader, e souls.Event) souls.Meaning {
	switch e.Kind {
	case Attacked:
		if e.Rule == RuleDirect {
			return meaning.Attack(meaning.Subject(e), meaning.Seat(opponent(e.Seat)))
		}
		return meaning.Attack(meaning.Subject(e), meaning.Target(e))
	case DamageTaken: // damage that is only dealt may yet be cancelled
		return r.Damage(meaning.Cause(e), meaning.Seat(e.Seat), e.N)
	case Compared:
		r.Striker, r.Struck = meaning.Subject(e), meaning.Target(e)
	case souls.Moved:
		return meanMove(r, e)
	case souls.Turned, souls.Revealed:
		switch {
		case e.Rule == RuleCost:
			return meaning.CardCost(e)
		case e.Rule == RulePowerCheck:
			return meaning.Defeat(r.Foe(e.Seat), meaning.Subject(e))
		case e.Orientation == souls.Reversed:
			return meaning.Defeat(meaning.Cause(e), meaning.Subject(e))
		}
	case souls.Eliminated:
		if e.Rule == RuleLoseLevel {
			return r.Falls(meaning.Seat(e.Seat))
		}
		return meaning.Loses(e.Seat)
	}
	return souls.Meaning{}
}

func meanMove(r *meaning.Reader, e souls.Event) souls.Meaning {
	seat, entersClock, leavesClock := meaning.Seat(e.Seat), e.To.Zone == ZoneClock, e.From.Zone == ZoneClock
	switch {
	case e.Rule == RuleClockOrder, e.Rule == RuleLevelUp: // DamageTaken has counted the first, and the second heals nothing
	case entersClock == leavesClock:
		if paysCost(e) {
			return meaning.CardCost(e)
		}
	case leavesClock:
		return meaning.Healing(meaning.Cause(e), seat, 1)
	case paysCost(e):
		r.Harm(seat, seat)
		return souls.Meaning{Kind: souls.MeansCost, By: seat, To: seat, Amount: 1}
	case e.Rule == RuleRefresh: // the Cause, if any, only emptied the deck
		return r.Damage(souls.Party{}, seat, 1)
	default:
		return r.Damage(meaning.Cause(e), seat, 1)
	}
	return souls.Meaning{}
}

func paysCost(e souls.Event) bool {
	switch e.Rule {
	case RuleClock: // and not the draws that it pays for
		return e.To.Zone == ZoneClock
	case RuleBackup: // the card itself, and not what its effect moves
		return e.Cause.Card == ""
	case RuleReplacement: // a marker in place of stock
		return e.From.Zone == ZoneMarkers
	}
	return e.Rule == RuleCost
}
