package soulreaper

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/english"
)

// Narrate tells an event in plain English.
func (r *Ruleset) Narrate(e souls.Event) string {
	names := r.catalog.Names
	card := names.Of(e.Card)
	creature := func(p souls.Place) string {
		if p.Zone == "" {
			return p.Seat.String()
		}
		return card
	}
	switch e.Kind {
	case FightBegan:
		return english.Sentence("%v attacks %s", e.Seat, creature(e.To))
	case RoundBegan:
		return english.Sentence("round %d", e.N)
	case Missed:
		return english.Sentence("%s misses", creature(e.From))
	case Struck:
		return english.Sentence("%s hits %s for %d", creature(e.From), creature(e.To), e.N)
	case Activated:
		return english.Sentence("%v activates %s", e.Seat, card)
	case Failed:
		return english.Sentence("%s is already active, so nothing happens", card)
	case Absorbed:
		return english.Sentence("%v's %s stops %d damage", e.Seat, card, e.N)
	case Defeated:
		return english.Sentence("%s is defeated", card)
	case Retreated:
		return narrateRetreat(e)
	case FightEnded:
		return "The fight is over."
	case souls.Rolled:
		return narrateRoll(e, card)
	case souls.Moved:
		return r.narrateMove(e, card)
	case souls.Changed:
		return r.narrateChange(e, card)
	case souls.Ended:
		if e.Rule == RuleTurnLimit {
			return english.Sentence("the turn limit is reached, and %v wins", e.Seat)
		}
	}
	return names.Narrate(e)
}

func narrateRetreat(e souls.Event) string {
	if e.Rule == RuleRoundLimit {
		return english.Sentence("the round limit is reached, and %v must retreat", e.Seat)
	}
	return english.Sentence("%v retreats", e.Seat)
}

func narrateRoll(e souls.Event, card string) string {
	switch {
	case e.Card != "":
		return english.Sentence("%s rolls %d", card, e.N)
	case e.Rule == RuleReaction:
		return english.Sentence("%v rolls %d to react", e.Seat, e.N)
	}
	return english.Sentence("%v rolls %d", e.Seat, e.N)
}

func (r *Ruleset) narrateMove(e souls.Event, card string) string {
	switch e.To.Zone {
	case ZoneDrawn:
		return english.Sentence("%v draws %s", e.Seat, card)
	case ZoneOpenFace:
		return english.Sentence("%v lays %s open-face", e.Seat, card)
	case ZoneAbilities:
		return english.Sentence("%v harvests %s", e.Seat, card)
	case ZoneAside:
		return english.Sentence("%v harvests the upgrade %s and puts it aside", e.Seat, card)
	case ZoneUpgrades:
		return english.Sentence("%v buys %s", e.Seat, card)
	case ZoneDiscard:
		return english.Sentence("%s is discarded", card)
	}
	return r.catalog.Names.Narrate(e)
}

func (r *Ruleset) narrateChange(e souls.Event, card string) string {
	from := ""
	if e.Cause.Card != "" && e.Rule != RuleReward {
		from = " from " + r.catalog.Names.Of(e.Cause.Card)
	}
	onSeat := e.From.Zone == ""
	switch {
	case onSeat && e.Counter == CounterSouls:
		return narrateSouls(e, from)
	case onSeat && e.Counter == CounterMaxSouls:
		return english.Sentence("%v's Max HP rises to %d", e.Seat, e.Value)
	case onSeat && e.Counter == CounterFork:
		return english.Sentence("%v's Fork now deals %d", e.Seat, e.Value)
	case e.Counter == CounterDamage && e.N < 0:
		return english.Sentence("%s heals fully", card)
	case e.Counter == CounterDamage:
		return english.Sentence("%s takes %d damage%s (%d in all)", card, e.N, from, e.Value)
	case e.Counter == CounterActive && e.Value == 0:
		return english.Sentence("%v's %s ends", e.Seat, card)
	case e.Counter == CounterActive:
		return english.Sentence("%v's %s is active at strength %d", e.Seat, card, e.Value)
	case e.Counter == CounterRounds:
		return english.Sentence("%v's %s has %s left", e.Seat, card, english.Plural(e.Value, "round"))
	}
	return r.catalog.Names.Narrate(e)
}

func narrateSouls(e souls.Event, from string) string {
	switch {
	case e.N > 0:
		return english.Sentence("%v gains %s%s (now %d)", e.Seat, english.Plural(e.N, "Soul"), from, e.Value)
	case e.Rule == RuleCost, e.Rule == RuleForkPurchase:
		return english.Sentence("%v pays %s (%d left)", e.Seat, english.Plural(-e.N, "Soul"), e.Value)
	case e.Value == 0:
		return english.Sentence("%v takes damage%s and has no Souls left", e.Seat, from)
	}
	return english.Sentence("%v takes %d damage%s (%d left)", e.Seat, -e.N, from, e.Value)
}
