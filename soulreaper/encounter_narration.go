package soulreaper

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/say"
)

func (e encounterRules) Catalogues() []*souls.Catalogue { return e.rules.Catalogues() }
func (e encounterRules) IsStarter(id souls.CardID) bool { return e.rules.IsStarter(id) }

func (e encounterRules) Narrate(event souls.Event) string { return book.Text(e.EventMessage(event)) }

func (e encounterRules) EventMessage(event souls.Event) souls.Message {
	m := e.message(event)
	e.recast(m, event.From.Zone == ZoneOpenFace)
	return m
}

func (e encounterRules) message(event souls.Event) souls.Message {
	hero, card := say.Seat(heroSeat), e.rules.named(event.Card)
	onMonster := event.From.Zone == ZoneOpenFace
	switch changed := event.Kind == souls.Changed; {
	case event.Kind == FightBegan:
		return say.With("event.hero-faces", say.Args{"seat": hero, "card": card})
	case event.Kind == Triggered && onMonster:
		return say.With("event.power-used", say.Args{"card": card})
	case event.Kind == souls.Created:
		return say.With("event.joined", say.Args{"card": card})
	case event.Kind == souls.Eliminated, event.Kind == souls.Ended:
		return endingMessage(event, hero)
	case changed && event.From.Zone != "" && !slices.Contains(engineCounters(), event.Counter):
		return say.Changed(card, event)
	case changed && onMonster && (event.Counter == CounterActive || event.Counter == CounterRounds):
		return persistenceMessage(event, say.Part("part.power", say.Args{"card": card}))
	}
	return e.rules.EventMessage(event)
}

func endingMessage(e souls.Event, hero souls.Arg) souls.Message {
	switch out := e.Kind == souls.Eliminated; {
	case out && e.Rule == souls.RuleConcede:
		return say.With("event.hero-gave-up", say.Args{"seat": hero})
	case out && e.Rule == RuleNoRetreat:
		return say.With("event.hero-cannot-retreat", say.Args{"seat": hero})
	case out:
		return say.With("event.hero-fell", say.Args{"seat": hero})
	case e.Seat == heroSeat:
		return say.With("event.hero-won", say.Args{"seat": hero})
	case e.Rule == RuleFled:
		return say.With("event.hero-fled", say.Args{"seat": hero})
	}
	return say.With("event.hero-lost", say.Args{"seat": hero})
}

// recast fits an ordinary game's message to an encounter, where the one seat is the hero.
// The monsters lie with that seat too, but are not called the hero's.
func (e encounterRules) recast(m souls.Message, onMonster bool) {
	for name, a := range m.Args {
		switch {
		case a.Type == souls.ArgSeat && a.Seat == heroSeat:
			if a.Text = e.rules.encounter.Hero.Name; a.Text == "" {
				a.Message = new(say.Key("part.hero"))
			}
		case a.Type != souls.ArgMessage:
		case onMonster && a.Message.Key == "part.owned":
			a = a.Message.Args["card"]
		default:
			e.recast(*a.Message, onMonster)
		}
		m.Args[name] = a
	}
}
