package soulreaper

import (
	"cmp"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/english"
	"github.com/soulrules/souls/internal/runner"
)

// Narrate tells an event in plain English.
func (r *Ruleset) Narrate(e souls.Event) string {
	names := r.catalog.Names
	card := names.Of(e.Card)
	creature := func(p souls.Place) string {
		if p.Zone == "" {
			return r.nameOf(p.Seat)
		}
		return card
	}
	switch e.Kind {
	case FightBegan:
		return english.Sentence("%v attacks %s", r.nameOf(e.Seat), creature(e.To))
	case RoundBegan:
		return english.Sentence("round %d", e.N)
	case Missed:
		return english.Sentence("%s misses", creature(e.From))
	case Struck:
		return english.Sentence("%s hits %s for %d", creature(e.From), creature(e.To), e.N)
	case Activated:
		return english.Sentence("%v activates %s", r.nameOf(e.Seat), card)
	case Failed:
		return english.Sentence("%s is already active, so nothing happens", card)
	case Absorbed:
		return r.narrateAbsorbed(e, card)
	case Triggered:
		return english.Sentence("%v's %s takes effect", r.nameOf(e.Seat), card)
	case Negated:
		return english.Sentence("%v's %s is negated", r.nameOf(e.Seat), card)
	case Prevented:
		return english.Sentence("%d damage is prevented", e.N)
	case Defeated:
		return english.Sentence("%s is defeated", card)
	case Retreated:
		return r.narrateRetreat(e)
	case FightEnded:
		return "The fight is over."
	case souls.Rolled:
		return r.narrateRoll(e, card)
	case souls.Moved:
		return r.narrateMove(e, card)
	case souls.Changed:
		return r.narrateChange(e, card)
	case souls.Ended:
		if e.Rule == RuleTurnLimit {
			return english.Sentence("the turn limit is reached, and %v wins", r.nameOf(e.Seat))
		}
	}
	return runner.Narrate(names, e)
}

func (r *Ruleset) narrateAbsorbed(e souls.Event, card string) string {
	switch e.Rule {
	case RuleStun:
		return english.Sentence("%v's %s stuns the striker, and the hit does not land", r.nameOf(e.Seat), card)
	case RuleReflect:
		return english.Sentence("%v's %s turns the hit back", r.nameOf(e.Seat), card)
	}
	return english.Sentence("%v's %s stops %d damage", r.nameOf(e.Seat), card, e.N)
}

func (r *Ruleset) narrateRetreat(e souls.Event) string {
	if e.Rule == RuleRoundLimit {
		return english.Sentence("the round limit is reached, and %v must retreat", r.nameOf(e.Seat))
	}
	return english.Sentence("%v retreats", r.nameOf(e.Seat))
}

func (r *Ruleset) narrateRoll(e souls.Event, card string) string {
	switch {
	case e.Card != "":
		return english.Sentence("%s rolls %d", card, e.N)
	case e.Rule == RuleReaction:
		return english.Sentence("%v rolls %d to react", r.nameOf(e.Seat), e.N)
	}
	return english.Sentence("%v rolls %d", r.nameOf(e.Seat), e.N)
}

func (r *Ruleset) narrateMove(e souls.Event, card string) string {
	switch e.To.Zone {
	case ZoneDeck:
		return english.Sentence("%s goes to %v's deck", card, r.nameOf(e.To.Seat))
	case ZoneDrawn:
		return english.Sentence("%v draws %s", r.nameOf(e.Seat), card)
	case ZoneOpenFace:
		if e.From.Seat != e.To.Seat {
			return english.Sentence("%v takes %s from %v", r.nameOf(e.To.Seat), card, r.nameOf(e.From.Seat))
		}
		return english.Sentence("%v lays %s open-face", r.nameOf(e.Seat), card)
	case ZoneAbilities:
		return english.Sentence("%v harvests %s", r.nameOf(e.Seat), card)
	case ZoneAside:
		return english.Sentence("%v harvests the upgrade %s and puts it aside", r.nameOf(e.Seat), card)
	case ZoneUpgrades:
		return english.Sentence("%v buys %s", r.nameOf(e.Seat), card)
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
		return r.narrateSouls(e, from)
	case onSeat && e.Counter == CounterMaxSouls:
		return english.Sentence("%v's Max HP rises to %d", r.nameOf(e.Seat), e.Value)
	case onSeat && e.Counter == CounterFork:
		return english.Sentence("%v's Fork now deals %d", r.nameOf(e.Seat), e.Value)
	case e.Counter == CounterDamage && e.N < 0:
		return english.Sentence("%s heals fully", card)
	case e.Counter == CounterDamage:
		return english.Sentence("%s takes %d damage%s (%d in all)", card, e.N, from, e.Value)
	case e.Counter == CounterActive && e.Value == 0:
		return english.Sentence("%v's %s ends", r.nameOf(e.Seat), card)
	case e.Counter == CounterActive:
		return english.Sentence("%v's %s is active at strength %d", r.nameOf(e.Seat), card, e.Value)
	case e.Counter == CounterRounds:
		return english.Sentence("%v's %s has %s left", r.nameOf(e.Seat), card, english.Plural(e.Value, "round"))
	}
	return r.catalog.Names.Narrate(e)
}

func (r *Ruleset) narrateSouls(e souls.Event, from string) string {
	switch {
	case e.N > 0:
		return english.Sentence("%v gains %s%s (now %d)", r.nameOf(e.Seat), english.Plural(e.N, "Soul"), from, e.Value)
	case e.Rule == RuleCost, e.Rule == RuleForkPurchase:
		return english.Sentence("%v pays %s (%d left)", r.nameOf(e.Seat), english.Plural(-e.N, "Soul"), e.Value)
	case e.Value == 0:
		return english.Sentence("%v takes damage%s and has no Souls left", r.nameOf(e.Seat), from)
	}
	return english.Sentence("%v takes %d damage%s (%d left)", r.nameOf(e.Seat), -e.N, from, e.Value)
}

// nameOf returns what the narration calls a Reaper.
func (r *Ruleset) nameOf(seat souls.Seat) string {
	if r.encounter != nil {
		return cmp.Or(r.encounter.Hero.Name, "the hero")
	}
	return seat.String()
}
