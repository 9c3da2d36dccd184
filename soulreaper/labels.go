package soulreaper

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/say"
)

// Describe labels a legal action, and warns if it wastes Souls or loses the game.
func (g *Game) Describe(a souls.Action) souls.Choice { return book.Choice(g.ChoiceMessages(a)) }

// ChoiceMessages is Describe as messages; see [souls.WordedGame].
func (g *Game) ChoiceMessages(a souls.Action) souls.ChoiceMessages {
	switch {
	case g.Check(a) != nil:
		return say.NotPossible()
	case a.Verb == souls.Concede:
		return say.Concede()
	case g.resolving != nil:
		return say.Label(g.answerLabel(a))
	case a.Card != "":
		return souls.ChoiceMessages{Label: g.cardLabel(a), Warning: g.cardWarning(a)}
	}
	return say.Label(verbLabel(a))
}

func verbLabel(a souls.Action) souls.Message {
	switch a.Verb {
	case VerbDraw:
		return say.Key("label.draw")
	case VerbFight:
		return say.With("label.fight-reaper", say.Args{"seat": say.Seat(a.To.Seat)})
	case VerbEndTurn:
		return say.Key("label.end-turn")
	case VerbReact:
		return say.Key("label.react")
	case VerbFightOn:
		return say.Key("label.fight-on")
	case VerbRetreat:
		return say.Key("label.retreat")
	}
	return say.Key("label.pass")
}

func (g *Game) answerLabel(a souls.Action) souls.Message {
	r := &g.effects
	whose := func(holder souls.Seat, id souls.CardID) souls.Arg {
		if holder == a.Seat {
			return g.rules.named(id)
		}
		return say.Owned(holder, g.rules.named(id))
	}
	switch {
	case a.Verb == VerbAccept:
		return say.Key("label.yes")
	case a.Verb == VerbChoose:
		return r.OptionLabel(int(a.N))
	case a.Verb == souls.Pass:
		return r.PassLabel()
	case a.Card != "":
		return r.PickLabel(whose(a.From.Seat, a.Card))
	}
	at, _ := g.table.Spot(a.To)
	card := whose(at.Seat, g.table.ID(g.table.At(at).Card))
	return r.PickLabel(say.Part("part.card-in-slot", say.Args{"card": card, "zone": say.Term("zone", a.To.Zone), "slot": say.Number(at.Slot)}))
}

func (g *Game) cardLabel(a souls.Action) souls.Message {
	at, _ := g.table.Spot(a.From)
	c, card, slot := g.cardAt(at), g.rules.named(a.Card), say.Number(at.Slot)
	switch {
	case a.Verb == VerbLay:
		return say.With("label.lay", say.Args{"card": card})
	case at.Zone == drawn:
		return say.With("label.fight-drawn", say.Args{"card": card})
	case at.Zone == openFace && g.rules.encounter != nil:
		return say.With("label.attack", say.Args{"card": card, "slot": slot, "souls": countSouls(g.soulsOf(at)), "attack": say.Number(c.attack)})
	case at.Zone == openFace:
		left := countSouls(c.souls - g.damageOn(at))
		return say.With("label.fight-open-face", say.Args{"card": card, "slot": slot, "souls": left, "attack": say.Number(c.attack)})
	case at.Zone == aside:
		return say.With("label.buy", say.Args{"card": card, "souls": countSouls(g.costOf(at))})
	}
	return say.With("label.activate", say.Args{"card": card, "souls": countSouls(g.costOf(at))})
}

func (g *Game) cardWarning(a souls.Action) souls.Message {
	switch at, _ := g.table.Spot(a.From); {
	case g.cardAt(at).cost != 0 && g.costOf(at) == g.reaper(a.Seat).souls:
		return say.Key("warning.last-soul")
	case at.Zone == abilities && g.wouldFail(abilityAt(a.Seat, at.Slot)):
		return say.Key("warning.already-active")
	}
	return souls.Message{}
}
