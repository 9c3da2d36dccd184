package soulreaper

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/say"
)

// Narrate tells an event in plain English.
func (r *Ruleset) Narrate(e souls.Event) string { return book.Text(r.EventMessage(e)) }

// EventMessage is Narrate as a message; see [souls.WordedRuleset].
func (r *Ruleset) EventMessage(e souls.Event) souls.Message {
	seat, card, n := say.Seat(e.Seat), r.named(e.Card), say.Number(e.N)
	creature := func(p souls.Place) souls.Arg {
		if p.Zone == "" {
			return say.Seat(p.Seat)
		}
		return card
	}
	switch e.Kind {
	case FightBegan:
		return say.With("event.fight-began", say.Args{"seat": seat, "target": creature(e.To)})
	case RoundBegan:
		return say.With("event.round-began", say.Args{"n": n})
	case Missed:
		return say.With("event.missed", say.Args{"who": creature(e.From)})
	case DieTurned:
		return say.With("event.die-turned", say.Args{"who": creature(e.From), "n": n})
	case Struck:
		return say.With("event.struck", say.Args{"who": creature(e.From), "target": creature(e.To), "n": n})
	case Activated:
		return say.With("event.activated", say.Args{"seat": seat, "card": card})
	case Failed:
		return say.With("event.already-active", say.Args{"card": card})
	case Absorbed:
		return absorbedMessage(e, say.Owned(e.Seat, card))
	case Triggered:
		return say.With("event.triggered", say.Args{"card": say.Owned(e.Seat, card)})
	case Negated:
		return say.With("event.negated", say.Args{"card": say.Owned(e.Seat, card)})
	case Prevented:
		return say.With("event.damage-prevented", say.Args{"n": n})
	case Defeated:
		return say.With("event.defeated", say.Args{"card": card})
	case Retreated:
		if e.Rule == RuleRoundLimit {
			return say.With("event.must-retreat", say.Args{"seat": seat})
		}
		return say.With("event.retreated", say.Args{"seat": seat})
	case FightEnded:
		return say.Key("event.fight-ended")
	case souls.Rolled:
		if e.Card != "" {
			return say.With("event.rolled", say.Args{"who": card, "n": n})
		}
		if e.Rule == RuleReaction {
			return say.With("event.rolled-to-react", say.Args{"seat": seat, "n": n})
		}
	case souls.Moved:
		return r.moveMessage(e, card)
	case souls.Changed:
		return r.changeMessage(e, card)
	case souls.Ended:
		if e.Rule == RuleTurnLimit {
			return say.With("event.won-at-turn-limit", say.Args{"seat": seat})
		}
	}
	return runner.EventMessage(r.catalog.Names, e)
}

func absorbedMessage(e souls.Event, card souls.Arg) souls.Message {
	switch e.Rule {
	case RuleStun:
		return say.With("event.stunned", say.Args{"card": card})
	case RuleReflect:
		return say.With("event.reflected", say.Args{"card": card})
	}
	return say.With("event.absorbed", say.Args{"card": card, "n": say.Number(e.N)})
}

func (r *Ruleset) moveMessage(e souls.Event, card souls.Arg) souls.Message {
	seat, receiver := say.Seat(e.Seat), say.Seat(e.To.Seat)
	switch e.To.Zone {
	case ZoneDeck:
		if e.Rule == RuleUnderDeck {
			return say.With("event.put-under-deck", say.Args{"card": card, "seat": receiver})
		}
		return say.With("event.put-in-deck", say.Args{"card": card, "seat": receiver})
	case ZoneDrawn:
		return say.With("event.drew", say.Args{"seat": seat, "card": card})
	case ZoneOpenFace:
		if e.From.Seat != e.To.Seat {
			return say.With("event.took", say.Args{"seat": receiver, "card": card, "from": say.Seat(e.From.Seat)})
		}
		return say.With("event.laid", say.Args{"seat": seat, "card": card})
	case ZoneAbilities:
		return say.With("event.harvested", say.Args{"seat": seat, "card": card})
	case ZoneAside:
		return say.With("event.harvested-upgrade", say.Args{"seat": seat, "card": card})
	case ZoneUpgrades:
		return say.With("event.bought", say.Args{"seat": seat, "card": card})
	case ZoneDiscard:
		return say.With("event.discarded", say.Args{"card": card})
	}
	return say.Event(r.catalog.Names, e)
}

func (r *Ruleset) changeMessage(e souls.Event, card souls.Arg) souls.Message {
	seat, value, cause := say.Seat(e.Seat), say.Number(e.Value), say.Nothing()
	if e.Cause.Card != "" && e.Rule != RuleReward {
		cause = say.Part("part.cause", say.Args{"card": r.named(e.Cause.Card)})
	}
	onSeat := e.From.Zone == ""
	switch {
	case onSeat && e.Counter == CounterSouls:
		return soulsMessage(e, cause)
	case onSeat && e.Counter == CounterMaxSouls:
		return say.With("event.max-souls-rose", say.Args{"seat": seat, "value": value})
	case onSeat && e.Counter == CounterFork:
		return say.With("event.fork-changed", say.Args{"seat": seat, "value": value})
	case e.Counter == CounterDamage && e.Rule == RuleHealCap:
		return say.With("event.monster-healed", say.Args{"card": card, "n": say.Number(-e.N)})
	case e.Counter == CounterDamage && e.N < 0:
		return say.With("event.monster-healed-fully", say.Args{"card": card})
	case e.Rule == RuleDestroy:
		return say.With("event.monster-destroyed", say.Args{"card": card, "cause": cause})
	case e.Counter == CounterDamage:
		return say.With("event.monster-damaged", say.Args{"card": card, "n": say.Number(e.N), "cause": cause, "value": value})
	case e.Counter == CounterActive, e.Counter == CounterRounds:
		return persistenceMessage(e, say.Owned(e.Seat, card))
	}
	return say.Event(r.catalog.Names, e)
}

// persistenceMessage tells of a change to the strength of a persistent effect, or to the rounds that it has left.
func persistenceMessage(e souls.Event, effect souls.Arg) souls.Message {
	switch {
	case e.Counter == CounterRounds:
		return say.With("event.rounds-left", say.Args{"effect": effect, "n": say.Number(e.Value)})
	case e.Value == 0:
		return say.With("event.effect-ended", say.Args{"effect": effect})
	}
	return say.With("event.effect-active", say.Args{"effect": effect, "value": say.Number(e.Value)})
}

func soulsMessage(e souls.Event, cause souls.Arg) souls.Message {
	seat, value := say.Seat(e.Seat), say.Number(e.Value)
	switch {
	case e.N > 0:
		return say.With("event.gained-souls", say.Args{"seat": seat, "souls": countSouls(e.N), "cause": cause, "value": value})
	case e.Rule == RuleCost, e.Rule == RuleForkPurchase:
		return say.With("event.paid", say.Args{"seat": seat, "souls": countSouls(-e.N), "value": value})
	case e.Value == 0:
		return say.With("event.lost-last-soul", say.Args{"seat": seat, "cause": cause})
	}
	return say.With("event.damaged", say.Args{"seat": seat, "n": say.Number(-e.N), "cause": cause, "value": value})
}
