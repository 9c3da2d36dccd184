package codex

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/say"
)

// The prompts are worded once, so that asking for one costs nothing.
var (
	promptLeader          = book.Line("prompt.leader")
	promptMain            = book.Line("prompt.main")
	promptBattle          = book.Line("prompt.battle")
	promptResponse        = book.Line("prompt.response")
	promptTarget          = book.Line("prompt.target")
	promptFirstTarget     = book.Line("prompt.first-target")
	promptCastTarget      = book.Line("prompt.cast-target")
	promptCastFirstTarget = book.Line("prompt.cast-first-target")
	promptSecondTarget    = book.Line("prompt.second-target")
	promptDiscard         = book.Line("prompt.discard")
	promptTeleport        = book.Line("prompt.teleport")
)

// Prompt says who decides now, and about what.
func (g *Game) Prompt() souls.Prompt {
	p := souls.Prompt{Seat: g.asked}
	if g.asked == 0 {
		return p
	}
	t := &g.table
	if g.topic == askEffect {
		p.Topic, p.Source, p.Remaining = g.questionTopic(), t.Pick(g.origin(g.top())), g.effects.Remaining()
		// A search asks for a prompt at each step, so this is prompt.effect without the cost of a message.
		p.Text = g.rules.catalog.Name(g.top().card) + ": “" + g.effects.Text() + "”"
		return p
	}
	topic, line := g.question()
	p.Topic, p.Text = topic, line.Text
	switch g.topic {
	case askTarget:
		p.Source, p.Remaining = t.Pick(g.origin(g.aiming())), g.targetsToPick()
		if g.run.aiming.card != 0 {
			p.Source.Place = g.actionOf(g.aiming()).From
		}
		if g.hasPickedCaster() {
			p.Picks.Add(t.Pick(g.source(g.aiming().self)))
		}
	case askDiscard:
		p.Source, p.Remaining = t.Pick(g.origin(g.top())), g.discards(g.top(), g.pending())-int(g.run.picked)
		for _, c := range g.run.discards[:g.run.picked] {
			p.Picks.Add(souls.Pick{Card: t.ID(c), Place: souls.Place{Zone: ZoneHand, Seat: g.asked}})
		}
	case askTeleport:
		p.Source = t.Pick(g.origin(g.top()))
	}
	return p
}

// PromptMessage is the prompt's Text as a message; see [souls.WordedGame].
func (g *Game) PromptMessage() souls.Message {
	switch {
	case g.asked == 0:
		return souls.Message{}
	case g.topic == askEffect:
		return say.With("prompt.effect", say.Args{"card": g.named(g.top().card), "question": say.Nested(g.effects.Message())})
	}
	_, line := g.question()
	return line.Message()
}

// question is for a prompt that no effect puts.
func (g *Game) question() (souls.Topic, *say.Line) {
	switch g.topic {
	case askLeader:
		return TopicLeader, &promptLeader
	case askBattle:
		return TopicBattle, &promptBattle
	case askResponse:
		return TopicResponse, &promptResponse
	case askTarget:
		return TopicTarget, g.targetQuestion()
	case askDiscard:
		return TopicDiscard, &promptDiscard
	case askTeleport:
		return TopicTeleport, &promptTeleport
	}
	return TopicMain, &promptMain
}

// targetQuestion says when the prompt's pick so far is the caster, which would else be taken for a target.
func (g *Game) targetQuestion() *say.Line {
	switch two, cast := g.targetsToPick() == 2, g.hasPickedCaster(); {
	case g.aiming().target != nowhere:
		return &promptSecondTarget
	case two && cast:
		return &promptCastFirstTarget
	case two:
		return &promptFirstTarget
	case cast:
		return &promptCastTarget
	}
	return &promptTarget
}

func (g *Game) targetsToPick() int {
	if l := g.aiming(); l.target == nowhere && g.ability(l).second != nil {
		return 2
	}
	return 1
}

func (g *Game) hasPickedCaster() bool {
	return g.run.aiming.card != 0 && g.card(g.aiming().card).kind == TypeEvent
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
