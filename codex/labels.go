package codex

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/say"
	"github.com/soulrules/souls/internal/table"
)

// Describe labels a legal action, and warns if it would be wasted.
func (g *Game) Describe(a souls.Action) souls.Choice { return book.Choice(g.ChoiceMessages(a)) }

// ChoiceMessages is Describe as messages; see [souls.WordedGame].
func (g *Game) ChoiceMessages(a souls.Action) souls.ChoiceMessages {
	id, listed := g.moves.Find(&a)
	switch {
	case listed:
	case g.checkUnlisted(&a).OK():
		return say.Concede()
	default:
		return say.NotPossible()
	}
	m := g.moves.Move(id)
	if g.topic == askEffect {
		return say.Label(g.answerLabel(m))
	}
	switch m.Kind {
	case casting, springing, activating:
		return g.describeUse(g.linkOf(m))
	case targeting:
		l, target := *g.aiming(), g.rules.postOf(m.From)
		l.aimAt(target)
		return souls.ChoiceMessages{Label: say.With("label.target", say.Args{"target": g.called(target)}), Warning: g.waste(&l)}
	}
	return say.Label(g.label(m))
}

func (g *Game) label(m action.Move) souls.Message {
	card, from, to := g.named(m.Card), g.rules.postOf(m.From), g.rules.postOf(m.To)
	onto := func(key string) souls.Message {
		return say.With(key, say.Args{"card": card, "slot": slotName(g.place(to)), "rank": say.Number(g.rules.ranks[to])})
	}
	switch m.Kind {
	case choosing:
		return say.With("label.choose", say.Args{"card": card})
	case recruiting:
		return onto("label.recruit")
	case invoking:
		return onto("label.invoke")
	case equipping:
		return say.With("label.equip", say.Args{"card": card, "soul": g.called(to)})
	case setting:
		return say.With("label.set", say.Args{"card": card, "soul": g.called(to)})
	case discarding:
		return say.With("label.discard", say.Args{"card": card})
	case teleporting:
		return onto("label.teleport")
	case attacking:
		return say.With("label.attack", say.Args{
			"target": g.called(to), "soul": g.called(from), "n": say.Number(g.battleDamage(from, to)), "hp": say.Number(g.hp(to)),
		})
	case endingTurn:
		return say.Key("label.end-turn")
	}
	return say.Key("label.pass")
}

func (g *Game) answerLabel(m action.Move) souls.Message {
	switch p := g.unitAt(m.From); {
	case m.Kind == accepting:
		return say.Key("label.yes")
	case m.Kind == opting:
		return g.effects.OptionLabel(int(m.N))
	case m.Kind == passing:
		return g.effects.PassLabel()
	case m.From.Zone == ambushes || m.From.Zone == armaments:
		return g.effects.PickLabel(g.gearCalled(m.From))
	case p != nowhere:
		return g.effects.PickLabel(g.called(p))
	}
	return g.effects.PickLabel(g.named(m.Card))
}

func (g *Game) named(c table.Card) souls.Arg { return g.rules.named(g.table.ID(c)) }

// called names the card on a post for the prompted seat.
func (g *Game) called(p post) souls.Arg { return g.sided(g.named(g.units[p].card), p) }

// gearCalled names an Armament or an Ambush for the prompted seat, and keeps an enemy's Ambush secret.
func (g *Game) gearCalled(at table.Spot) souls.Arg {
	if at.Seat != g.asked && at.Zone == ambushes {
		return g.sided(say.Part("part.ambush", nil), g.rules.postOf(at))
	}
	return g.sided(g.named(g.table.At(at).Card), g.rules.postOf(at))
}

// sided says whose a card at a post is, and where it is.
func (g *Game) sided(card souls.Arg, p post) souls.Arg {
	key := "part.own"
	if g.rules.owner(p) != g.asked {
		key = "part.enemy"
	}
	return standing(say.Part(key, say.Args{"card": card}), g.place(p))
}

func (g *Game) describeUse(l link) souls.ChoiceMessages {
	c := g.card(l.card)
	args := say.Args{"card": g.named(l.card), "effect": say.Nothing(), "target": say.Nothing()}
	if len(c.abilities) > 1 {
		args["effect"] = say.Part("part.which-effect", say.Args{"n": say.Number(l.effect + 1)})
	}
	g.settleTargets(&l)
	if l.target != nowhere {
		args["target"] = say.Part("part.at-target", say.Args{"target": g.called(l.target)})
	}
	var key string
	switch c.kind {
	case TypeEvent:
		key, args["soul"] = "label.cast", g.called(l.self)
	case TypeAmbush:
		key, args["soul"] = "label.spring", g.called(l.self)
	default:
		key, args["slot"] = "label.activate", slotName(g.place(l.self))
	}
	return souls.ChoiceMessages{Label: say.With(key, args), Warning: g.waste(&l)}
}

// waste returns a warning if, as things stand, an effect would be used in vain.
func (g *Game) waste(l *link) souls.Message {
	a, inHand := g.ability(l), g.table.Len(l.seat, hand)
	if l.vars = 0; l.lent == nil && g.card(l.card).kind == TypeEvent { // no variable has its targets yet
		inHand--
	}
	if a.aimed && l.target == nowhere {
		for l.target = range g.fitting(a.target, l).All {
			if g.canPay(l, inHand) {
				return souls.Message{}
			}
		}
	}
	if !g.canPay(l, inHand) {
		return say.Key("warning.cannot-pay")
	}
	if a.needs != nil && g.effects.Count(a.needs, g.scope(l)) == 0 {
		return say.Key("warning.nothing-to-take")
	}
	for _, s := range a.steps {
		if s.who.ref == refTarget {
			if why := g.affectable(l, s.do, l.target.set()).why(); !why.OK() {
				return say.With("warning.protected", say.Args{"why": say.Part(why.Key, nil)})
			}
		}
	}
	return souls.Message{}
}
