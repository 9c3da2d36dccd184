package battleofsouls

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/say"
)

// Narrate tells an event in plain English.
func (r *Ruleset) Narrate(e souls.Event) string { return book.Text(r.EventMessage(e)) }

// EventMessage is Narrate as a message; see [souls.WordedRuleset].
func (r *Ruleset) EventMessage(e souls.Event) souls.Message {
	seat, card := say.Seat(e.Seat), r.named(e.Card)
	switch e.Kind {
	case Mulliganed:
		return say.With("event.mulliganed", say.Args{"seat": seat})
	case Activated:
		return r.activationMessage(e, card)
	case Negated:
		return say.With("event.negated", say.Args{"card": say.Owned(e.Seat, card)})
	case Attacked:
		return say.With("event.attacked", say.Args{"card": say.Owned(e.Seat, card), "target": r.targetOf(e)})
	case Attached:
		return say.With("event.attached", say.Args{"seat": seat, "card": card, "target": r.targetOf(e)})
	case Clashed:
		return clashMessage(e, card)
	case AttackFailed:
		if e.Rule == RuleAttackFails {
			return say.Key("event.attack-failed")
		}
		return say.Key("event.attack-negated")
	case souls.Moved:
		return moveMessage(e, card)
	case souls.Turned:
		return turningMessage(e, card)
	case souls.Changed:
		return r.changeMessage(e, card)
	case souls.Eliminated:
		if e.Rule == RuleDeckOut {
			return say.With("event.decked-out", say.Args{"seat": seat})
		}
	}
	return runner.EventMessage(r.catalog.Names, e)
}

func (r *Ruleset) targetOf(e souls.Event) souls.Arg {
	switch p := e.To; {
	case e.Target != "":
		return say.Owned(p.Seat, r.named(e.Target))
	case p.Zone == "":
		return say.Seat(p.Seat)
	case p.Zone == ZoneFighters:
		return say.Owned(p.Seat, inSlot(say.Part("part.fighter", nil), p.Slot))
	case p.Zone == ZoneSupport:
		return say.Owned(p.Seat, inSlot(say.Part("part.support-card", nil), p.Slot))
	}
	return say.Part("part.battlefield", nil)
}

func inSlot(card souls.Arg, slot uint16) souls.Arg {
	return say.Part("part.in-slot", say.Args{"card": card, "slot": say.Number(slot)})
}

// pileOf names a place with its owner.
func pileOf(p souls.Place) souls.Arg {
	switch p.Zone {
	case ZoneDeck, ZoneHand, ZoneDiscard:
		zone := say.Term("zone", p.Zone)
		zone.Text = pileName(p.Zone)
		return say.Owned(p.Seat, zone)
	case ZoneRemoved:
		return say.Part("part.outside", nil)
	}
	return say.Owned(p.Seat, say.Part("part.field", nil))
}

func (r *Ruleset) activationMessage(e souls.Event, card souls.Arg) souls.Message {
	aim := say.Nothing()
	if e.To.Seat != 0 {
		aim = say.Part("part.aimed", say.Args{"target": r.targetOf(e)})
	}
	switch {
	case e.Rule == RuleTrigger:
		return say.With("event.triggered", say.Args{"card": say.Owned(e.Seat, card)})
	case e.N == 0:
		return say.With("event.joined-chain", say.Args{"card": card, "aim": aim})
	}
	return say.With("event.activated", say.Args{"seat": say.Seat(e.Seat), "card": card, "aim": aim})
}

func clashMessage(e souls.Event, card souls.Arg) souls.Message {
	atk, against := say.Number(e.N), say.Number(e.Value)
	switch e.Rule {
	case RuleDirect:
		return say.With("event.struck-directly", say.Args{"card": card, "atk": atk})
	case RuleAgainstResting:
		return say.With("event.struck-resting", say.Args{"card": card, "atk": atk, "against": against})
	}
	return say.With("event.struck", say.Args{"card": card, "atk": atk, "against": against})
}

func turningMessage(e souls.Event, card souls.Arg) souls.Message {
	switch {
	case e.From.Zone == ZoneSupport:
		return say.With("event.flipped", say.Args{"seat": say.Seat(e.Seat), "card": card})
	case e.Orientation == souls.Rested:
		return say.With("event.rested", say.Args{"card": say.Owned(e.Seat, card)})
	}
	return say.With("event.readied", say.Args{"card": say.Owned(e.Seat, card)})
}

func moveMessage(e souls.Event, card souls.Arg) souls.Message {
	seat, receiver, slot := say.Seat(e.Seat), say.Seat(e.To.Seat), say.Number(e.To.Slot)
	switch {
	case e.Rule == RuleElimination:
		return say.With("event.withdrew", say.Args{"seat": seat, "card": card})
	case e.Rule == RuleControl:
		return say.With("event.took-control", say.Args{"seat": receiver, "card": say.Owned(e.Seat, card), "slot": slot})
	case e.Rule == RuleMove:
		return say.With("event.sent", say.Args{"card": card, "from": pileOf(e.From), "to": pileOf(e.To)})
	case e.Rule == RuleSpecial:
		from := say.Place(e.From)
		if e.From.Seat != e.To.Seat {
			from = pileOf(e.From)
		}
		return say.With("event.special-deployed", say.Args{"seat": receiver, "card": card, "from": from, "slot": slot})
	case e.Rule == RulePick:
		return say.With("event.took", say.Args{"seat": seat, "card": card, "from": say.Place(e.From)})
	case e.From.Zone == ZoneDeck:
		return say.With("event.drew", say.Args{"seat": seat, "card": card})
	case e.FaceDown:
		return say.With("event.set", say.Args{"seat": seat, "card": card, "slot": slot})
	}
	switch e.To.Zone {
	case ZoneDeck:
		return say.With("event.put-in-deck", say.Args{"seat": seat, "card": card})
	case ZoneFighters:
		return say.With("event.deployed", say.Args{"seat": seat, "card": card, "slot": slot})
	case ZoneSupport, ZoneBattlefield:
		return say.With("event.played", say.Args{"seat": seat, "card": card})
	case ZoneHand:
		return say.With("event.took-back", say.Args{"seat": receiver, "card": card})
	case ZoneRemoved:
		return say.With("event.removed", say.Args{"card": say.Owned(e.Seat, card)})
	}
	switch e.Rule {
	case RuleTribute:
		return say.With("event.tributed", say.Args{"seat": seat, "card": card})
	case RuleEffect, RuleBattlefield, RuleAgainstAttack, RuleAgainstResting:
		return say.With("event.destroyed", say.Args{"card": say.Owned(e.Seat, card)})
	}
	return say.With("event.discarded", say.Args{"seat": seat, "card": card})
}

func (r *Ruleset) changeMessage(e souls.Event, card souls.Arg) souls.Message {
	owned := say.Owned(e.Seat, card)
	switch {
	case e.From.Zone == "" && e.Counter == CounterSP:
		return r.spMessage(e)
	case e.From.Zone == "":
		return say.With("event.counted", say.Args{"who": say.Seat(e.Seat), "counters": countCounters(e.Value, e.Counter)})
	case e.Rule == RuleCounters:
		return say.With("event.counted", say.Args{"who": owned, "counters": countCounters(e.Value, e.Counter)})
	case e.Counter == CounterKills:
		return say.With("event.counted", say.Args{"who": owned, "counters": countKills(e.Value)})
	case e.Counter == CounterATKBoost:
		return boostMessage(e, owned, "ATK")
	case e.Counter == CounterDEFBoost:
		return boostMessage(e, owned, "DEF")
	}
	return say.Event(r.catalog.Names, e)
}

func countCounters(n int32, name string) souls.Arg {
	return say.Part("part.counters", say.Args{"n": say.Number(n), "counter": say.Term("counter", name)})
}

func countKills(n int32) souls.Arg { return say.Part("part.kills", say.Args{"n": say.Number(n)}) }

func boostMessage(e souls.Event, card souls.Arg, stat string) souls.Message {
	if e.Rule == RuleStats {
		return say.With("event.boost-ended", say.Args{"card": card, "n": say.Number(-e.N), "stat": say.Term("stat", stat)})
	}
	return say.With("event.boosted", say.Args{"card": card, "n": say.Number(e.N), "stat": say.Term("stat", stat)})
}

func (r *Ruleset) spMessage(e souls.Event) souls.Message {
	seat, lost, value := say.Seat(e.Seat), say.Number(-e.N), say.Number(e.Value)
	switch {
	case e.N > 0:
		return say.With("event.gained-sp", say.Args{"seat": seat, "n": say.Number(e.N), "value": value})
	case e.Rule == RuleCost:
		return say.With("event.paid", say.Args{"seat": seat, "n": lost, "value": value})
	case e.Cause.Card != "":
		return say.With("event.damaged-by", say.Args{"seat": seat, "n": lost, "card": r.named(e.Cause.Card), "value": value})
	}
	return say.With("event.damaged", say.Args{"seat": seat, "n": lost, "value": value})
}
