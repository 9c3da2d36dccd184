package codex

import (
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/say"
	"github.com/soulrules/souls/internal/table"
)

// Narrate tells an event in plain English.
func (r *Ruleset) Narrate(e souls.Event) string { return book.Text(r.EventMessage(e)) }

// EventMessage is Narrate as a message; see [souls.WordedRuleset].
func (r *Ruleset) EventMessage(e souls.Event) souls.Message {
	card := say.Owned(e.Seat, r.named(e.Card))
	switch e.Kind {
	case Attacked:
		return say.With("event.attacked", say.Args{"card": card, "target": r.occupant(e, e.To)})
	case Struck:
		return say.With("event.struck", say.Args{"card": card, "target": r.occupant(e, e.To), "n": say.Number(e.N)})
	case Used:
		return r.useMessage(e, card)
	case Targeted:
		return say.With("event.targeted", say.Args{"cause": r.named(e.Cause.Card), "card": card})
	case Fizzled:
		return say.With(fizzleKey(e.Rule), say.Args{"card": card})
	case Negated:
		if e.To.Zone != "" {
			return say.With("event.attack-negated", say.Args{"card": card})
		}
		return say.With("event.negated", say.Args{"card": card})
	case Prevented:
		return say.With("event.card-damage-prevented", say.Args{"n": say.Number(e.N), "seat": say.Seat(e.Seat)})
	case Resisted:
		return say.With(resistanceKey(e.Rule), say.Args{"card": card})
	case Modified:
		return modifiedMessage(e, card)
	case Expired:
		return say.With("event.expired", say.Args{"card": card})
	case Captured:
		return say.With("event.captured", say.Args{"card": card})
	case Shattered:
		return say.With("event.shattered", say.Args{"card": card})
	}
	return r.sharedMessage(e, card)
}

// occupant names an event's Target, which stands at a place.
func (r *Ruleset) occupant(e souls.Event, at souls.Place) souls.Arg {
	return standing(say.Owned(at.Seat, r.named(e.Target)), at)
}

func fizzleKey(rule souls.RuleID) string {
	switch rule {
	case RuleTargetGone:
		return "event.fizzled-target-gone"
	case RuleNegate:
		return "event.fizzled-negated"
	}
	return "event.fizzled-unpaid"
}

func resistanceKey(rule souls.RuleID) string {
	switch rule {
	case RuleUnyieldingRank:
		return "event.resisted-unyielding"
	case RuleGuard:
		return "event.resisted-guarded"
	case RuleTransform:
		return "event.resisted-low-slot"
	case RuleTeleport, RuleArrival:
		return "event.resisted-no-slot"
	}
	return "event.resisted-leader"
}

func modifiedMessage(e souls.Event, card souls.Arg) souls.Message {
	if e.Counter == StatUnyielding {
		return say.With("event.became-unyielding", say.Args{"card": card})
	}
	stat := say.Term("stat", e.Counter)
	stat.Text = strings.Replace(strings.ToUpper(e.Counter), "MAX-", "maximum ", 1)
	return say.With("event.modified", say.Args{"card": card, "n": say.Number(e.N), "stat": stat, "value": say.Number(e.Value)})
}

func (r *Ruleset) useMessage(e souls.Event, card souls.Arg) souls.Message {
	effect := say.Nothing()
	if abilities := r.cards[r.catalog.Index(e.Card)].abilities; e.N >= 0 && int(e.N) < len(abilities) {
		effect = say.Part("part.effect", say.Args{"text": say.CardText(e.Card, abilities[e.N].text)})
	}
	switch {
	case e.Rule == RuleTiming:
		return say.With("event.fired", say.Args{"card": card, "effect": effect})
	case e.To.Zone != "":
		return say.With("event.used", say.Args{"user": r.occupant(e, e.To), "card": r.named(e.Card), "effect": effect})
	}
	return say.With("event.activated", say.Args{"seat": say.Seat(e.Seat), "card": r.named(e.Card), "effect": effect})
}

func (r *Ruleset) sharedMessage(e souls.Event, card souls.Arg) souls.Message {
	seat := say.Seat(e.Seat)
	switch {
	case e.Kind == souls.Moved:
		return r.moveMessage(e, card)
	case e.Kind == souls.Turned && e.From.Zone == ZoneAltar:
		return say.With("event.leader-shown", say.Args{"seat": seat, "card": r.named(e.Card)})
	case e.Kind == souls.Changed && e.From.Zone != "":
		return changeMessage(e, card)
	case e.Kind == souls.Eliminated && e.Rule == RuleDeckOut:
		return say.With("event.cannot-draw", say.Args{"seat": seat})
	case e.Kind == souls.Eliminated && e.Rule == RuleLeaderFalls:
		return say.With("event.leader-fell", say.Args{"seat": seat})
	case e.Kind == souls.Eliminated && e.Rule == RuleBothFall:
		return say.With("event.both-leaders-fell", say.Args{"seat": seat})
	}
	return runner.EventMessage(r.catalog.Names, e)
}

func changeMessage(e souls.Event, card souls.Arg) souls.Message {
	args := say.Args{"card": card, "n": say.Number(max(e.N, -e.N)), "value": say.Number(e.Value)}
	switch {
	case e.Counter == CounterDamage && e.N > 0:
		return say.With("event.damaged", args)
	case e.Counter == CounterDamage:
		return say.With("event.healed", args)
	}
	args["counter"] = say.Term("counter", e.Counter)
	if e.N > 0 {
		return say.With("event.gained-counters", args)
	}
	return say.With("event.lost-counters", args)
}

func (r *Ruleset) moveMessage(e souls.Event, card souls.Arg) souls.Message {
	name, receiver := r.named(e.Card), say.Seat(e.To.Seat)
	switch {
	case e.Rule == RuleControl:
		return say.With("event.took-control", say.Args{"seat": receiver, "card": name, "slot": slotName(e.To)})
	case e.Rule == RuleArrival:
		return say.With("event.put-into-play", say.Args{"seat": receiver, "card": name, "from": pileName(e.From), "slot": slotName(e.To)})
	case e.Rule == RuleTransform:
		return say.With("event.transformed", say.Args{"card": card})
	case e.From.Zone == ZoneDiscard:
		return say.With("event.recovered", say.Args{"card": name, "from": pileName(e.From), "to": say.Place(e.To)})
	case e.To.Zone == ZoneDeck:
		return say.With("event.put-in-deck", say.Args{"seat": receiver, "card": name})
	case e.Rule == RuleMove:
		return say.Event(r.catalog.Names, e)
	}
	return r.routeMessage(e, card)
}

// routeMessage tells of a move that its two zones explain.
func (r *Ruleset) routeMessage(e souls.Event, card souls.Arg) souls.Message {
	args := say.Args{"seat": say.Seat(e.Seat), "card": r.named(e.Card)}
	with := func(key, name string, more souls.Arg) souls.Message {
		args[name] = more
		return say.With(key, args)
	}
	switch from, to := e.From.Zone, e.To.Zone; {
	case to == ZoneAltar:
		return say.With("event.leader-chosen", args)
	case from == ZoneDeck:
		return say.With("event.drew", args)
	case to == ZoneHand:
		return say.With("event.returned", say.Args{"card": card})
	case to == ZoneDiscard && from == ZoneHand:
		return say.With("event.discarded-from-hand", args)
	case to == ZoneDiscard:
		return say.With("event.discarded", say.Args{"card": card})
	case from == to:
		return say.With("event.teleported", say.Args{"card": card, "slot": slotName(e.To)})
	case to == ZoneSouls:
		return with("event.recruited", "slot", slotName(e.To))
	case to == ZoneRealms:
		return with("event.invoked", "slot", slotName(e.To))
	case to == ZoneArmaments:
		return with("event.equipped", "soul", r.occupant(e, r.besidePlace(e.To)))
	case to == ZoneAmbushes:
		return with("event.set", "soul", r.occupant(e, r.besidePlace(e.To)))
	case from == ZoneAmbushes:
		return say.With("event.sprang", args)
	}
	return say.With("event.cast", args)
}

func pileName(p souls.Place) souls.Arg {
	if p.Zone == ZoneDiscard {
		return say.Owned(p.Seat, say.Part("part.discard-pile", nil))
	}
	return say.Owned(p.Seat, say.Term("zone", p.Zone))
}

// besidePlace returns the place of the Soul that an Armament's or Ambush's slot goes with.
func (r *Ruleset) besidePlace(p souls.Place) souls.Place {
	return r.catalog.Place(r.spots[r.postOf(table.Spot{Seat: p.Seat, Zone: armaments, Slot: p.Slot})])
}
