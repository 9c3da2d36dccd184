package codex

import (
	"fmt"
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/english"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/say"
	"github.com/soulrules/souls/internal/table"
)

// Narrate tells an event in plain English.
func (r *Ruleset) Narrate(e souls.Event) string {
	names := r.catalog.Names
	card := fmt.Sprintf("%v's %s", e.Seat, names.Of(e.Card))
	switch e.Kind {
	case Attacked:
		return english.Sentence("%s attacks %s", card, r.occupant(e, e.To))
	case Struck:
		return english.Sentence("%s strikes %s for %d", card, r.occupant(e, e.To), e.N)
	case Used:
		return r.narrateUse(e, card)
	case Targeted:
		return english.Sentence("%s targets %s", names.Of(e.Cause.Card), card)
	case Fizzled:
		if e.Rule == RuleTargetGone {
			return english.Sentence("%s does nothing: its target is gone", card)
		}
		if e.Rule == RuleNegate {
			return english.Sentence("%s does nothing: it was negated", card)
		}
		return english.Sentence("%s does nothing: its Cost cannot be paid", card)
	case Negated:
		if e.To.Zone != "" {
			return english.Sentence("the attack of %s is negated", card)
		}
		return english.Sentence("%s is negated", card)
	case Prevented:
		return english.Sentence("%d damage to a card of %v's is prevented", e.N, e.Seat)
	case Resisted:
		return english.Sentence("%s %s", card, resistance(e.Rule))
	case Modified:
		if e.Counter == StatUnyielding {
			return english.Sentence("%s becomes Unyielding", card)
		}
		return english.Sentence("%s gets %+d %s (now %d)", card, e.N, strings.Replace(strings.ToUpper(e.Counter), "MAX-", "maximum ", 1), e.Value)
	case Expired:
		return english.Sentence("effects on %s run out", card)
	case Captured:
		return english.Sentence("%s is captured", card)
	case Shattered:
		return english.Sentence("%s shatters", card)
	}
	return r.narrateShared(e, card)
}

// occupant names an event's Target, which stands at a place.
func (r *Ruleset) occupant(e souls.Event, at souls.Place) string {
	return fmt.Sprintf("%v's %s (%s)", at.Seat, r.catalog.Names.Of(e.Target), slotName(at))
}

func resistance(rule souls.RuleID) string {
	switch rule {
	case RuleUnyieldingRank:
		return "is Unyielding, and is not affected"
	case RuleGuard:
		return "is guarded by another Soul, and loses no HP"
	case RuleTransform:
		return "stands on a slot of too low a rank to be transformed"
	case RuleTeleport, RuleArrival:
		return "has no empty slot of its rank to go to"
	}
	return "is the chosen Leader, and stays on the altar"
}

func (r *Ruleset) narrateUse(e souls.Event, card string) string {
	var effect string
	if abilities := r.cards[r.catalog.Index(e.Card)].abilities; uint32(e.N) < uint32(len(abilities)) {
		effect = fmt.Sprintf(" [%s]", abilities[e.N].text)
	}
	switch {
	case e.Rule == RuleTiming:
		return english.Sentence("%s fires", card) + effect
	case e.To.Zone != "":
		return english.Sentence("%s uses %s", r.occupant(e, e.To), r.catalog.Names.Of(e.Card)) + effect
	}
	return english.Sentence("%v activates %s", e.Seat, r.catalog.Names.Of(e.Card)) + effect
}

func (r *Ruleset) narrateShared(e souls.Event, card string) string {
	switch {
	case e.Kind == souls.Moved:
		return r.narrateMove(e, card)
	case e.Kind == souls.Turned && e.From.Zone == ZoneAltar:
		return english.Sentence("%v's Leader is %s", e.Seat, r.catalog.Names.Of(e.Card))
	case e.Kind == souls.Changed && e.From.Zone != "" && e.Counter != CounterDamage:
		verb := map[bool]string{true: "gains", false: "loses"}[e.N > 0]
		return english.Sentence("%s %s %s (now %d)", card, verb, english.Plural(int(max(e.N, -e.N)), e.Counter+" counter"), e.Value)
	case e.Kind == souls.Changed && e.From.Zone != "" && e.N > 0:
		return english.Sentence("%s takes %d damage (%d in all)", card, e.N, e.Value)
	case e.Kind == souls.Changed && e.From.Zone != "":
		return english.Sentence("%s heals %d damage (%d left)", card, -e.N, e.Value)
	case e.Kind == souls.Eliminated && e.Rule == RuleDeckOut:
		return english.Sentence("%v cannot draw, and loses", e.Seat)
	case e.Kind == souls.Eliminated && e.Rule == RuleLeaderFalls:
		return english.Sentence("%v has lost its Leader", e.Seat)
	case e.Kind == souls.Eliminated && e.Rule == RuleBothFall:
		return english.Sentence("both Leaders have fallen, so %v, whose turn it is, loses", e.Seat)
	}
	return say.Shared.Text(runner.EventMessage(r.catalog.Names, e))
}

func (r *Ruleset) narrateMove(e souls.Event, card string) string {
	name := r.catalog.Names.Of(e.Card)
	switch from, to := e.From.Zone, e.To.Zone; {
	case e.Rule == RuleControl:
		return english.Sentence("%v takes control of %s, on %s", e.To.Seat, name, slotName(e.To))
	case e.Rule == RuleArrival:
		return english.Sentence("%v puts %s from %s onto %s", e.To.Seat, name, pileName(e.From), slotName(e.To))
	case e.Rule == RuleTransform:
		return english.Sentence("%s is transformed, and its card is discarded", card)
	case from == ZoneDiscard:
		return english.Sentence("%s goes from %s to the %s", name, pileName(e.From), to)
	case to == ZoneDeck:
		return english.Sentence("%v puts %s back in the deck", e.To.Seat, name)
	case e.Rule == RuleMove:
		return say.Shared.Text(say.Event(r.catalog.Names, e))
	case to == ZoneAltar:
		return english.Sentence("%v chooses %s for the altar, in secret", e.Seat, name)
	case from == ZoneDeck:
		return english.Sentence("%v draws %s", e.Seat, name)
	case to == ZoneHand:
		return english.Sentence("%s returns to the hand", card)
	case to == ZoneDiscard && from == ZoneHand:
		return english.Sentence("%v discards %s", e.Seat, name)
	case to == ZoneDiscard:
		return english.Sentence("%s is discarded", card)
	case from == to:
		return english.Sentence("%s is teleported to slot %d", card, e.To.Slot)
	case to == ZoneSouls:
		return english.Sentence("%v recruits %s onto slot %d", e.Seat, name, e.To.Slot)
	case to == ZoneRealms:
		return english.Sentence("%v invokes %s onto realm slot %d", e.Seat, name, e.To.Slot)
	case to == ZoneArmaments:
		return english.Sentence("%v puts %s under %s", e.Seat, name, r.occupant(e, r.besidePlace(e.To)))
	case to == ZoneAmbushes:
		return english.Sentence("%v sets %s face down beside %s", e.Seat, name, r.occupant(e, r.besidePlace(e.To)))
	case from == ZoneAmbushes:
		return english.Sentence("%v springs %s", e.Seat, name)
	}
	return english.Sentence("%v casts %s", e.Seat, name)
}

func pileName(p souls.Place) string {
	if p.Zone == ZoneDiscard {
		return fmt.Sprintf("%v's discard pile", p.Seat)
	}
	return fmt.Sprintf("%v's %s", p.Seat, p.Zone)
}

// besidePlace returns the place of the Soul that an Armament's or Ambush's slot goes with.
func (r *Ruleset) besidePlace(p souls.Place) souls.Place {
	return r.catalog.Place(r.spots[r.postOf(table.Spot{Seat: p.Seat, Zone: armaments, Slot: p.Slot})])
}
