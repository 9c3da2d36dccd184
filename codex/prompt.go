package codex

import (
	"fmt"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/english"
	"github.com/soulrules/souls/internal/say"
)

// Prompt says who decides now, and about what.
func (g *Game) Prompt() souls.Prompt {
	p := souls.Prompt{Seat: g.asked}
	if g.asked == 0 {
		return p
	}
	switch t := &g.table; g.topic {
	case askLeader:
		p.Topic, p.Text = TopicLeader, "Choose your Leader, in secret. If it is captured, you lose."
	case askMain:
		p.Topic, p.Text = TopicMain, "It is your main phase, which your first attack ends. What next?"
	case askBattle:
		p.Topic, p.Text = TopicBattle, "Attack again, or end your turn?"
	case askResponse:
		p.Topic, p.Text = TopicResponse, "Respond with an Instant?"
	case askTarget:
		p.Topic, p.Text, p.Remaining = TopicTarget, "Choose the target.", 1
		if l := g.aiming(); l.target != nowhere {
			p.Text = "Choose the second target."
		} else if g.ability(l).second != nil {
			p.Text, p.Remaining = "Choose the first target.", 2
		}
		p.Source = t.Pick(g.origin(g.aiming()))
		if g.run.aiming.card != 0 {
			p.Source.Place = g.actionOf(g.aiming()).From
		}
		if g.run.aiming.card != 0 && g.card(g.aiming().card).kind == TypeEvent {
			p.Picks.Add(t.Pick(g.source(g.aiming().self)))
		}
	case askDiscard:
		p.Topic, p.Text, p.Source = TopicDiscard, "Choose a card to discard.", t.Pick(g.origin(g.top()))
		p.Remaining = g.discards(g.top(), g.pending()) - int(g.run.picked)
		for _, c := range g.run.discards[:g.run.picked] {
			p.Picks.Add(souls.Pick{Card: t.ID(c), Place: souls.Place{Zone: ZoneHand, Seat: g.asked}})
		}
	case askEffect:
		p.Topic, p.Text, p.Source, p.Remaining = g.questionTopic(), g.effects.Text(), t.Pick(g.origin(g.top())), g.effects.Remaining()
		p.Text = fmt.Sprintf("%s: “%s”", g.rules.catalog.Name(g.top().card), p.Text)
	case askTeleport:
		p.Topic, p.Text, p.Source = TopicTeleport, "Choose the slot to teleport to.", t.Pick(g.origin(g.top()))
	}
	return p
}

// actionOf returns the action that begins to use an effect.
func (g *Game) actionOf(l *link) souls.Action {
	id, effect := g.table.ID(l.card), int32(l.effect)
	switch g.card(l.card).kind {
	case TypeEvent:
		return Cast(l.seat, id, g.place(l.self), effect)
	case TypeAmbush:
		return Spring(l.seat, id, g.rules.besideSlots[l.self], effect)
	}
	return Activate(l.seat, id, g.table.Place(g.origin(l).Spot), effect)
}

// Describe labels a legal action, and warns if it would be wasted.
func (g *Game) Describe(a souls.Action) souls.Choice {
	id, listed := g.moves.Find(&a)
	switch {
	case listed:
	case g.checkUnlisted(&a).OK():
		return say.Shared.Choice(say.Concede())
	default:
		return souls.Choice{Label: "Not possible now"}
	}
	m := g.moves.Move(id)
	if g.topic == askEffect {
		return souls.Choice{Label: g.answerLabel(m)}
	}
	switch m.Kind {
	case casting, springing, activating:
		return g.describeUse(g.linkOf(m))
	case targeting:
		l := *g.aiming()
		l.aimAt(g.rules.postOf(m.From))
		return souls.Choice{Label: "Target " + g.called(g.rules.postOf(m.From)), Warning: g.waste(&l)}
	}
	return souls.Choice{Label: g.label(m)}
}

func (g *Game) label(m action.Move) string {
	name, from, to := g.rules.catalog.Name(m.Card), g.rules.postOf(m.From), g.rules.postOf(m.To)
	slot := fmt.Sprintf("slot %d (rank %d)", m.To.Slot, g.rules.ranks[to])
	switch m.Kind {
	case choosing:
		return "Choose " + name
	case recruiting:
		return fmt.Sprintf("Recruit %s onto %s", name, slot)
	case invoking:
		return fmt.Sprintf("Invoke %s onto realm %s", name, slot)
	case equipping:
		return fmt.Sprintf("Equip %s with %s", g.called(to), name)
	case setting:
		return fmt.Sprintf("Set %s face down beside %s", name, g.called(to))
	case discarding:
		return "Discard " + name
	case teleporting:
		return fmt.Sprintf("Teleport %s to %s", name, slot)
	case attacking:
		return fmt.Sprintf("Attack %s with %s: %d damage to its %d HP", g.called(to), g.called(from), g.battleDamage(from, to), g.hp(to))
	case endingTurn:
		return "End your turn"
	}
	return "Pass"
}

// called names the card on a post for the prompted seat.
func (g *Game) called(p post) string {
	whose := "your"
	if g.rules.owner(p) != g.asked {
		whose = "enemy"
	}
	return fmt.Sprintf("%s %s (%s)", whose, g.rules.catalog.Name(g.units[p].card), slotName(g.place(p)))
}

func slotName(p souls.Place) string {
	switch p.Zone {
	case ZoneAltar:
		return "altar"
	case ZoneRealms:
		return fmt.Sprintf("realm slot %d", p.Slot)
	}
	return fmt.Sprintf("slot %d", p.Slot)
}

func (g *Game) describeUse(l link) souls.Choice {
	c, name := g.card(l.card), g.rules.catalog.Name(l.card)
	var label string
	switch c.kind {
	case TypeEvent:
		label = fmt.Sprintf("Cast %s with %s", name, g.called(l.self))
	case TypeAmbush:
		label = fmt.Sprintf("Spring %s with %s", name, g.called(l.self))
	default:
		label = fmt.Sprintf("Activate %s (%s)", name, slotName(g.place(l.self)))
	}
	if len(c.abilities) > 1 {
		label += fmt.Sprintf(", effect %d", l.effect+1)
	}
	g.settleTargets(&l)
	if l.target != nowhere {
		label += ", at " + g.called(l.target)
	}
	return souls.Choice{Label: label, Warning: g.waste(&l)}
}

// waste returns a warning if, as things stand, an effect would be used in vain.
func (g *Game) waste(l *link) string {
	a, inHand := g.ability(l), g.table.Len(l.seat, hand)
	if l.vars = 0; l.lent == nil && g.card(l.card).kind == TypeEvent { // no variable has its targets yet
		inHand--
	}
	if a.aimed && l.target == nowhere {
		for l.target = range g.fitting(a.target, l).All {
			if g.canPay(l, inHand) {
				return ""
			}
		}
	}
	if !g.canPay(l, inHand) {
		return "As things stand you cannot pay its Cost, so nothing would happen."
	}
	if a.needs != nil && g.effects.Count(a.needs, g.scope(l)) == 0 {
		return "As things stand there is no card that it could take."
	}
	for _, s := range a.steps {
		if s.who.ref == refTarget {
			if why := g.affectable(l, s.do, l.target.set()).why(); !why.OK() {
				return english.Sentence("the target is protected: %s", why.Key)
			}
		}
	}
	return ""
}
