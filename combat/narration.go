package combat

import (
	"fmt"
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/english"
	"github.com/soulrules/souls/internal/say"
)

// Narrate tells an event in plain English; see [souls.Ruleset].
func (r *Ruleset) Narrate(e souls.Event) string {
	if e.Rule == RuleRefresh && (e.Kind == souls.Shuffled || e.Kind == souls.Moved && e.To.Zone == ZoneDeck) {
		return "" // Refreshed has told it
	}
	card := r.catalog.Names.Of(e.Card)
	switch e.Kind {
	case Attacked:
		return english.Sentence("%v's %s makes a %s attack from slot %d", e.Seat, card, e.Rule, e.From.Slot)
	case SoulChanged:
		return english.Sentence("%v's %s gets %+d soul %s", e.Seat, card, e.N, soulSource(e.Rule))
	case DamageDealt:
		return english.Sentence("%s deals %d damage to %v", r.catalog.Names.Of(e.Cause.Card), e.N, e.Seat)
	case Cancelled:
		return english.Sentence("%s is a climax: the damage is cancelled", card)
	case DamageTaken:
		return english.Sentence("no climax shows, so %v takes %d damage", e.Seat, e.N)
	case Compared:
		if e.Target != "" {
			return english.Sentence("power check: %s has %d, against %s with %d", card, e.N, r.catalog.Names.Of(e.Target), e.Value)
		}
		return english.Sentence("power check: %s has %d, against %d", card, e.N, e.Value)
	case Resisted:
		return english.Sentence("%v's %s cannot be reversed by that card", e.Seat, card)
	case AttackEnded:
		return "The attack is over."
	case Used:
		return english.Capital(fmt.Sprintf("%v uses %s", e.Seat, r.abilityName(e)))
	case Refreshed:
		return english.Sentence("%v's deck is empty, and is refreshed with the %s in the waiting room", e.Seat, cardsText(int(e.N)))
	case Gained:
		return r.narrateGain(e, card)
	case Looked:
		return narrateLook(e, card)
	case Searched:
		return english.Sentence("%v searches its %s", e.Seat, e.From.Zone)
	case Chose:
		if e.Rule == RuleDeclareNumber {
			return english.Sentence("%v declares %d", e.Seat, e.N)
		}
		return english.Sentence("%v takes option %d", e.Seat, e.N)
	case LevelledUp:
		return english.Sentence("%v is now at level %d", e.Seat, e.N)
	case souls.Moved:
		return english.Sentence("%v %s", e.Seat, r.narrateMove(e, card))
	case souls.Turned:
		return narrateTurn(e, card)
	case souls.Swapped:
		return english.Sentence("%v swaps the characters in slots %d and %d", e.Seat, e.From.Slot, e.To.Slot)
	case souls.Changed:
		if e.Counter == CounterPower || e.Counter == CounterSoul || e.Counter == CounterShots {
			return narrateChange(e, card)
		}
	case souls.Eliminated:
		if why := whyLost(e.Rule); why != "" {
			return english.Sentence("%v loses: %s", e.Seat, why)
		}
	}
	return say.Shared.Text(say.Event(r.catalog.Names, e))
}

func (r *Ruleset) abilityName(e souls.Event) string {
	name, c := r.catalog.Names.Of(e.Card), r.known.card(e.Card)
	if e.Cause.Card != "" {
		c = r.known.card(e.Cause.Card)
	}
	if e.N < 1 || int(e.N) > len(c.abilities) {
		return name + "."
	}
	return name + ": " + c.abilities[e.N-1].text()
}

func (r *Ruleset) narrateMove(e souls.Event, card string) string {
	switch from, to := e.From.Zone, e.To.Zone; {
	case e.Rule == RuleTrigger:
		return "triggers " + card + r.iconsText(e.Card)
	case e.Rule == RuleDamage:
		return "reveals " + card
	case e.Rule == RuleEvent && from == ZoneHand && to == ZoneResolution, e.Rule == RuleClimax:
		return "plays " + card
	case e.Rule == RuleMain:
		return fmt.Sprintf("plays %s in slot %d", card, e.To.Slot)
	case e.Rule == RuleEncore:
		return fmt.Sprintf("encores %s to slot %d", card, e.To.Slot)
	case e.Rule == RuleRefresh && to == ZoneClock:
		return fmt.Sprintf("puts %s in the clock for the refresh", card)
	}
	return narrateJourney(e, card, r.catalog.Names)
}

// narrateJourney tells a move by where it goes, whatever its rule.
func narrateJourney(e souls.Event, card string, names english.Names) string {
	switch from, to := e.From.Zone, e.To.Zone; {
	case to == ZoneMarkers:
		return fmt.Sprintf("puts %s from %s under %s as a marker", card, where(e.From), names.Of(e.Target))
	case e.N == PickBottom:
		return fmt.Sprintf("puts %s from %s at the bottom of %s", card, where(e.From), where(e.To))
	case from == ZoneDeck && to == ZoneDeck:
		return fmt.Sprintf("puts %s on top of the deck", card)
	case from == ZoneDeck && to == ZoneResolution:
		return "flips over " + card
	case e.Rule == RuleChoose:
		return fmt.Sprintf("takes %s from the deck", card)
	case from == ZoneDeck && to == ZoneHand:
		return "draws " + card
	case from == ZoneStock && e.Rule == RuleCost:
		return fmt.Sprintf("pays %s from stock", card)
	case from == ZoneHand && to == ZoneWaitingRoom:
		return "discards " + card
	case to == ZoneStage:
		return fmt.Sprintf("moves %s from %s to slot %d", card, where(e.From), e.To.Slot)
	case to == ZoneLevel:
		return fmt.Sprintf("puts %s in the level zone", card)
	case from == ZoneResolution:
		return fmt.Sprintf("puts %s in %s", card, where(e.To))
	}
	return fmt.Sprintf("moves %s from %s to %s", card, where(e.From), where(e.To))
}

func (r *Ruleset) iconsText(id souls.CardID) string {
	printed := r.known.card(id).printed
	if printed == nil || len(printed.Icons) == 0 {
		return ", which has no icon"
	}
	words := make([]string, len(printed.Icons))
	for i, icon := range printed.Icons {
		words[i] = string(icon)
	}
	return " (" + strings.Join(words, ", ") + ")"
}

// where names a place's zone as players do.
func where(p souls.Place) string {
	switch p.Zone {
	case ZoneMemory:
		return "memory"
	case ZoneMarkers:
		return "under a character"
	case ZoneClimax:
		return "the climax area"
	case ZoneLevel, ZoneResolution:
		return english.Where(p) + " zone"
	}
	return english.Where(p)
}

func soulSource(rule souls.RuleID) string {
	switch rule {
	case RuleDirect:
		return "for attacking directly"
	case RuleSide:
		return "for the level of the character it faces"
	}
	return "from the trigger"
}

func narrateTurn(e souls.Event, card string) string {
	switch e.Orientation {
	case souls.Rested:
		return english.Sentence("%v's %s rests", e.Seat, card)
	case souls.Reversed:
		return english.Sentence("%v's %s is reversed", e.Seat, card)
	}
	return english.Sentence("%v's %s stands", e.Seat, card)
}

func narrateChange(e souls.Event, card string) string {
	stat := strings.TrimSuffix(e.Counter, "-bonus")
	switch {
	case e.Counter == CounterShots && e.N > 0:
		return english.Sentence("%v's %s gets a shot, in case its damage is cancelled", e.Seat, card)
	case e.Counter == CounterShots:
		return english.Sentence("%v's %s has no shot left", e.Seat, card)
	case e.Rule == RuleTurnEnd:
		return english.Sentence("the %+d %s on %v's %s expires", -e.N, stat, e.Seat, card)
	}
	return english.Sentence("%v's %s gets %+d %s for the turn", e.Seat, card, e.N, stat)
}

func (r *Ruleset) narrateGain(e souls.Event, card string) string {
	who, what, until := fmt.Sprint(e.Seat), "gets the effect of "+r.catalog.Names.Of(e.Cause.Card), ""
	if e.Card != "" {
		who += "'s " + card
	}
	switch {
	case e.Counter != "":
		what = fmt.Sprintf("gets %+d %s", e.N, e.Counter)
	case e.Rule == RuleGranted:
		what = "gets an ability from " + r.catalog.Names.Of(e.Cause.Card)
	case e.Rule == RuleCannot:
		what = "is held back by " + r.catalog.Names.Of(e.Cause.Card)
	}
	switch {
	case e.Value < 0:
		until = " for the attack"
	case e.Value > 0:
		until = fmt.Sprintf(" until the end of turn %d", e.Value)
	}
	return english.Sentence("%s %s%s", who, what, until)
}

func narrateLook(e souls.Event, card string) string {
	if e.Rule == RuleSearch {
		return "" // Searched has told it, and the view shows the cards
	}
	if e.From.Seat == e.Seat {
		return english.Sentence("%v looks at %s in its %s", e.Seat, card, e.From.Zone)
	}
	return english.Sentence("%v looks at %s in %v's %s", e.Seat, card, e.From.Seat, e.From.Zone)
}

func whyLost(rule souls.RuleID) string {
	switch rule {
	case RuleLoseLevel:
		return "it has reached level 4"
	case RuleLoseCards:
		return "its deck and waiting room are empty"
	case RuleBothLose:
		return "both seats would, and it is the turn player"
	case RuleTurnLimit:
		return "it has taken more damage at the turn limit"
	}
	return ""
}
