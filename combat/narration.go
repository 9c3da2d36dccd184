package combat

import (
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/say"
)

// Narrate tells an event in plain English; see [souls.Ruleset].
func (r *Ruleset) Narrate(e souls.Event) string { return book.Text(r.EventMessage(e)) }

// EventMessage is Narrate as a message; see [souls.WordedRuleset].
func (r *Ruleset) EventMessage(e souls.Event) souls.Message {
	if e.Rule == RuleRefresh && (e.Kind == souls.Shuffled || e.Kind == souls.Moved && e.To.Zone == ZoneDeck) {
		return souls.Message{} // Refreshed has told it
	}
	seat, card, n := say.Seat(e.Seat), r.named(e.Card), say.Number(e.N)
	switch e.Kind {
	case Attacked:
		return say.With("event.attacked", say.Args{"seat": seat, "card": card, "style": say.Term("style", e.Rule), "slot": say.Number(e.From.Slot)})
	case SoulChanged:
		return say.With(soulKey(e.Rule), say.Args{"seat": seat, "card": card, "n": n})
	case DamageDealt:
		return say.With("event.damage-dealt", say.Args{"seat": seat, "card": r.named(e.Cause.Card), "n": n})
	case Cancelled:
		return say.With("event.cancelled", say.Args{"card": card})
	case DamageTaken:
		return say.With("event.damage-taken", say.Args{"seat": seat, "n": n})
	case Compared:
		if e.Target != "" {
			return say.With("event.compared", say.Args{"card": card, "power": n, "target": r.named(e.Target), "against": say.Number(e.Value)})
		}
		return say.With("event.compared-with-stand-in", say.Args{"card": card, "power": n, "against": say.Number(e.Value)})
	case Resisted:
		return say.With("event.resisted", say.Args{"seat": seat, "card": card})
	case AttackEnded:
		return say.Key("event.attack-ended")
	case Used:
		return r.useMessage(e, card)
	case Refreshed:
		return say.With("event.refreshed", say.Args{"seat": seat, "n": n})
	case Gained:
		return r.gainMessage(e, card)
	case Looked:
		return lookMessage(e, card)
	case Searched:
		return say.With("event.searched-zone", say.Args{"seat": seat, "zone": say.Term("zone", e.From.Zone)})
	case Chose:
		if e.Rule == RuleDeclareNumber {
			return say.With("event.declared", say.Args{"seat": seat, "n": n})
		}
		return say.With("event.took-option", say.Args{"seat": seat, "n": n})
	case LevelledUp:
		return say.With("event.levelled-up", say.Args{"seat": seat, "n": n})
	case souls.Moved:
		return r.moveMessage(e, card)
	case souls.Turned:
		return say.With(turnKey(e.Orientation), say.Args{"seat": seat, "card": card})
	case souls.Swapped:
		return say.With("event.swapped-slots", say.Args{"seat": seat, "from": say.Number(e.From.Slot), "to": say.Number(e.To.Slot)})
	case souls.Changed:
		if e.Counter == CounterPower || e.Counter == CounterSoul || e.Counter == CounterShots {
			return changeMessage(e, card)
		}
	case souls.Eliminated:
		if key := lossKey(e.Rule); key != "" {
			return say.With(key, say.Args{"seat": seat})
		}
	}
	return say.Event(r.catalog.Names, e)
}

func (r *Ruleset) useMessage(e souls.Event, card souls.Arg) souls.Message {
	c := r.known.card(e.Card)
	if e.Cause.Card != "" {
		c = r.known.card(e.Cause.Card)
	}
	if e.N < 1 || int(e.N) > len(c.abilities) {
		return say.With("event.used-card", say.Args{"seat": say.Seat(e.Seat), "card": card})
	}
	return say.With("event.used", say.Args{"seat": say.Seat(e.Seat), "card": card, "text": c.abilities[e.N-1].quote()})
}

func (r *Ruleset) moveMessage(e souls.Event, card souls.Arg) souls.Message {
	seat := say.Seat(e.Seat)
	switch from, to := e.From.Zone, e.To.Zone; {
	case e.Rule == RuleTrigger:
		return r.triggerMessage(e, card)
	case e.Rule == RuleDamage:
		return say.With("event.revealed-for-damage", say.Args{"seat": seat, "card": card})
	case e.Rule == RuleEvent && from == ZoneHand && to == ZoneResolution, e.Rule == RuleClimax:
		return say.With("event.played", say.Args{"seat": seat, "card": card})
	case e.Rule == RuleMain:
		return say.With("event.played-character", say.Args{"seat": seat, "card": card, "slot": say.Number(e.To.Slot)})
	case e.Rule == RuleEncore && to == ZoneStage:
		return say.With("event.encored", say.Args{"seat": seat, "card": card, "slot": say.Number(e.To.Slot)})
	case e.Rule == RuleRefresh && to == ZoneClock:
		return say.With("event.refresh-point", say.Args{"seat": seat, "card": card})
	}
	return r.journeyMessage(e, card)
}

// journeyMessage tells a move by where it goes, whatever its rule.
func (r *Ruleset) journeyMessage(e souls.Event, card souls.Arg) souls.Message {
	seat := say.Seat(e.Seat)
	plain := func(key string) souls.Message { return say.With(key, say.Args{"seat": seat, "card": card}) }
	switch from, to := e.From.Zone, e.To.Zone; {
	case to == ZoneMarkers:
		return say.With("event.marked", say.Args{"seat": seat, "card": card, "from": say.Place(e.From), "target": r.named(e.Target)})
	case e.N == PickBottom:
		return say.With("event.put-at-bottom", say.Args{"seat": seat, "card": card, "from": say.Place(e.From), "to": say.Place(e.To)})
	case from == ZoneDeck && to == ZoneDeck:
		return plain("event.put-on-top")
	case from == ZoneDeck && to == ZoneResolution:
		return plain("event.flipped")
	case e.Rule == RuleChoose:
		return plain("event.took")
	case from == ZoneDeck && to == ZoneHand && e.Card == "":
		return say.With("event.drew-unseen", say.Args{"seat": seat})
	case from == ZoneDeck && to == ZoneHand:
		return plain("event.drew")
	case from == ZoneStock && e.Rule == RuleCost:
		return plain("event.paid")
	case from == ZoneHand && to == ZoneWaitingRoom:
		return plain("event.discarded")
	case to == ZoneStage:
		return say.With("event.moved-to-slot", say.Args{"seat": seat, "card": card, "from": say.Place(e.From), "slot": say.Number(e.To.Slot)})
	case to == ZoneLevel, from == ZoneResolution:
		return say.With("event.put", say.Args{"seat": seat, "card": card, "to": say.Place(e.To)})
	}
	return say.With("event.moved", say.Args{"seat": seat, "card": card, "from": say.Place(e.From), "to": say.Place(e.To)})
}

func (r *Ruleset) triggerMessage(e souls.Event, card souls.Arg) souls.Message {
	printed := r.known.card(e.Card).printed
	if printed == nil || len(printed.Icons) == 0 {
		return say.With("event.triggered-no-icon", say.Args{"seat": say.Seat(e.Seat), "card": card})
	}
	shown := make([]souls.Arg, len(printed.Icons))
	for i, icon := range printed.Icons {
		shown[i] = say.Term("icon", icon)
	}
	return say.With("event.triggered", say.Args{"seat": say.Seat(e.Seat), "card": card, "icons": say.List(shown...)})
}

func soulKey(rule souls.RuleID) string {
	switch rule {
	case RuleDirect:
		return "event.soul-for-direct"
	case RuleSide:
		return "event.soul-for-side"
	}
	return "event.soul-for-trigger"
}

func turnKey(to souls.Orientation) string {
	switch to {
	case souls.Rested:
		return "event.rested"
	case souls.Reversed:
		return "event.reversed"
	}
	return "event.stood"
}

func changeMessage(e souls.Event, card souls.Arg) souls.Message {
	seat, stat := say.Seat(e.Seat), say.Term("stat", strings.TrimSuffix(e.Counter, "-bonus"))
	switch {
	case e.Counter == CounterShots && e.N > 0:
		return say.With("event.shot-gained", say.Args{"seat": seat, "card": card})
	case e.Counter == CounterShots:
		return say.With("event.shots-spent", say.Args{"seat": seat, "card": card})
	case e.Rule == RuleTurnEnd:
		return say.With("event.bonus-expired", say.Args{"seat": seat, "card": card, "n": say.Number(-e.N), "stat": stat})
	}
	return say.With("event.bonus", say.Args{"seat": seat, "card": card, "n": say.Number(e.N), "stat": stat})
}

func (r *Ruleset) gainMessage(e souls.Event, card souls.Arg) souls.Message {
	who, from, until := say.Seat(e.Seat), r.named(e.Cause.Card), say.Nothing()
	if e.Card != "" {
		who = say.Owned(e.Seat, quotedName(card))
	}
	switch {
	case e.Value < 0:
		until = say.Part("part.for-the-attack", nil)
	case e.Value > 0:
		until = say.Part("part.until-turn", say.Args{"turn": say.Number(e.Value)})
	}
	switch {
	case e.Counter != "":
		return say.With("event.gained-stat", say.Args{"who": who, "n": say.Number(e.N), "stat": say.Term("stat", e.Counter), "until": until})
	case e.Rule == RuleGranted:
		return say.With("event.gained-ability", say.Args{"who": who, "from": from, "until": until})
	case e.Rule == RuleCannot:
		return say.With("event.held-back", say.Args{"who": who, "from": from, "until": until})
	}
	return say.With("event.gained-effect", say.Args{"who": who, "from": from, "until": until})
}

func lookMessage(e souls.Event, card souls.Arg) souls.Message {
	seat, zone := say.Seat(e.Seat), say.Term("zone", e.From.Zone)
	switch {
	case e.Rule == RuleSearch:
		return souls.Message{} // Searched has told it, and the view shows the cards
	case e.From.Seat == e.Seat:
		return say.With("event.looked-at-own", say.Args{"seat": seat, "card": card, "zone": zone})
	}
	return say.With("event.looked-at-other", say.Args{"seat": seat, "card": card, "owner": say.Seat(e.From.Seat), "zone": zone})
}

func lossKey(rule souls.RuleID) string {
	switch rule {
	case RuleLoseLevel:
		return "event.lost-by-level"
	case RuleLoseCards:
		return "event.lost-by-cards"
	case RuleBothLose:
		return "event.lost-as-turn-player"
	case RuleTurnLimit:
		return "event.lost-at-turn-limit"
	}
	return ""
}
