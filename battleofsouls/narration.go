package battleofsouls

import (
	"fmt"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/english"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/say"
)

// Narrate tells an event in plain English.
func (r *Ruleset) Narrate(e souls.Event) string {
	names := r.catalog.Names
	card := names.Of(e.Card)
	switch e.Kind {
	case Mulliganed:
		return english.Sentence("%v takes a mulligan", e.Seat)
	case Activated:
		return r.narrateActivation(e, card)
	case Negated:
		return english.Sentence("%v's %s is negated", e.Seat, card)
	case Attacked:
		return english.Sentence("%v's %s attacks %s", e.Seat, card, r.targetText(e))
	case Attached:
		return english.Sentence("%v attaches %s to %s", e.Seat, card, r.targetText(e))
	case Clashed:
		return narrateClash(e, card)
	case AttackFailed:
		if e.Rule == RuleAttackFails {
			return "The field has changed, and the attack fails."
		}
		return "The attack is negated."
	case souls.Moved:
		return r.narrateMove(e, card)
	case souls.Turned:
		return narrateTurning(e, card)
	case souls.Changed:
		return r.narrateChange(e, card)
	case souls.Eliminated:
		if e.Rule == RuleDeckOut {
			return english.Sentence("%v has no card to draw, and is out", e.Seat)
		}
	}
	return say.Shared.Text(runner.EventMessage(names, e))
}

func placeText(p souls.Place) string {
	switch p.Zone {
	case "":
		return p.Seat.String()
	case ZoneFighters:
		return fmt.Sprintf("%v's fighter in slot %d", p.Seat, p.Slot)
	case ZoneSupport:
		return fmt.Sprintf("%v's support card in slot %d", p.Seat, p.Slot)
	}
	return "the Battlefield"
}

func pileText(p souls.Place) string {
	switch p.Zone {
	case ZoneDeck, ZoneHand, ZoneDiscard:
		return p.Seat.String() + "'s " + pileName(p.Zone)
	case ZoneRemoved:
		return "outside the game"
	}
	return p.Seat.String() + "'s field"
}

func (r *Ruleset) targetText(e souls.Event) string {
	if e.Target == "" {
		return placeText(e.To)
	}
	return fmt.Sprintf("%v's %s", e.To.Seat, r.catalog.Names.Of(e.Target))
}

func (r *Ruleset) narrateActivation(e souls.Event, card string) string {
	aim := ""
	if e.To.Seat != 0 {
		aim = ", aimed at " + r.targetText(e)
	}
	switch {
	case e.Rule == RuleTrigger:
		return english.Sentence("%v's %s triggers", e.Seat, card)
	case e.N == 0:
		return english.Sentence("%s joins the chain%s", card, aim)
	}
	return english.Sentence("%v activates %s%s", e.Seat, card, aim)
}

func narrateClash(e souls.Event, card string) string {
	switch e.Rule {
	case RuleDirect:
		return english.Sentence("%s strikes directly with %d ATK", card, e.N)
	case RuleAgainstResting:
		return english.Sentence("%s strikes with %d ATK against %d DEF", card, e.N, e.Value)
	}
	return english.Sentence("%s strikes with %d ATK against %d ATK", card, e.N, e.Value)
}

func narrateTurning(e souls.Event, card string) string {
	switch {
	case e.From.Zone == ZoneSupport:
		return english.Sentence("%v flips %s", e.Seat, card)
	case e.Orientation == souls.Rested:
		return english.Sentence("%v's %s rests", e.Seat, card)
	}
	return english.Sentence("%v's %s is ready", e.Seat, card)
}

func (r *Ruleset) narrateMove(e souls.Event, card string) string {
	switch {
	case e.Rule == RuleElimination:
		return english.Sentence("%v takes %s off the field", e.Seat, card)
	case e.Rule == RuleControl:
		return english.Sentence("%v takes control of %v's %s, in slot %d", e.To.Seat, e.Seat, card, e.To.Slot)
	case e.Rule == RuleMove:
		return english.Sentence("%s goes from %s to %s", card, pileText(e.From), pileText(e.To))
	case e.Rule == RuleSpecial && e.From.Seat != e.To.Seat:
		return english.Sentence("%v special-deploys %s from %s to slot %d", e.To.Seat, card, pileText(e.From), e.To.Slot)
	case e.Rule == RuleSpecial:
		return english.Sentence("%v special-deploys %s from %s to slot %d", e.To.Seat, card, english.Where(e.From), e.To.Slot)
	case e.Rule == RulePick:
		return english.Sentence("%v takes %s from %s", e.Seat, card, english.Where(e.From))
	case e.From.Zone == ZoneDeck:
		return english.Sentence("%v draws %s", e.Seat, card)
	case e.FaceDown:
		return english.Sentence("%v sets %s in slot %d", e.Seat, card, e.To.Slot)
	}
	switch e.To.Zone {
	case ZoneDeck:
		return english.Sentence("%v puts %s back in the deck", e.Seat, card)
	case ZoneFighters:
		return english.Sentence("%v deploys %s to slot %d", e.Seat, card, e.To.Slot)
	case ZoneSupport, ZoneBattlefield:
		return english.Sentence("%v plays %s", e.Seat, card)
	case ZoneHand:
		return english.Sentence("%v takes %s back into its hand", e.To.Seat, card)
	case ZoneRemoved:
		return english.Sentence("%v's %s is removed from the game", e.Seat, card)
	}
	switch e.Rule {
	case RuleTribute:
		return english.Sentence("%v tributes %s", e.Seat, card)
	case RuleEffect, RuleBattlefield, RuleAgainstAttack, RuleAgainstResting:
		return english.Sentence("%v's %s is destroyed", e.Seat, card)
	}
	return english.Sentence("%v discards %s", e.Seat, card)
}

func (r *Ruleset) narrateChange(e souls.Event, card string) string {
	switch {
	case e.From.Zone == "" && e.Counter == CounterSP:
		return r.narrateSP(e)
	case e.From.Zone == "":
		return english.Sentence("%v now has %s", e.Seat, english.Plural(e.Value, e.Counter+" counter"))
	case e.Rule == RuleCounters:
		return english.Sentence("%v's %s now has %s", e.Seat, card, english.Plural(e.Value, e.Counter+" counter"))
	case e.Counter == CounterKills:
		return english.Sentence("%v's %s now has %s", e.Seat, card, english.Plural(e.Value, "kill counter"))
	case e.Counter == CounterATKBoost:
		return narrateBoost(e, card, "ATK")
	case e.Counter == CounterDEFBoost:
		return narrateBoost(e, card, "DEF")
	}
	return say.Shared.Text(say.Event(r.catalog.Names, e))
}

func narrateBoost(e souls.Event, card, stat string) string {
	if e.Rule == RuleStats {
		return english.Sentence("the %+d %s on %v's %s wears off", -e.N, stat, e.Seat, card)
	}
	return english.Sentence("%v's %s gets %+d %s this turn", e.Seat, card, e.N, stat)
}

func (r *Ruleset) narrateSP(e souls.Event) string {
	switch {
	case e.N > 0:
		return english.Sentence("%v gains %d SP (now %d)", e.Seat, e.N, e.Value)
	case e.Rule == RuleCost:
		return english.Sentence("%v pays %d SP (%d left)", e.Seat, -e.N, e.Value)
	case e.Cause.Card != "":
		return english.Sentence("%v takes %d damage from %s (%d left)", e.Seat, -e.N, r.catalog.Names.Of(e.Cause.Card), e.Value)
	}
	return english.Sentence("%v takes %d damage (%d left)", e.Seat, -e.N, e.Value)
}
