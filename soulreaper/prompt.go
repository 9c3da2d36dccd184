package soulreaper

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/say"
	"github.com/soulrules/souls/internal/table"
)

// The prompts are worded once, so that asking for one costs nothing.
var (
	promptTurn            = book.Line("prompt.turn")
	promptDrawn           = book.Line("prompt.drawn")
	promptRetreat         = book.Line("prompt.retreat")
	promptNoRetreat       = book.Line("prompt.no-retreat")
	promptTarget          = book.Line("prompt.target")
	promptTargetOrRetreat = book.Line("prompt.target-or-retreat")
	promptBeforeRoll      = book.Line("prompt.before-roll")
	promptOnRoll          = book.Line("prompt.on-roll")
	promptOnReactionRoll  = book.Line("prompt.on-reaction-roll")
	promptOnHit           = book.Line("prompt.on-hit")
	promptOnDeath         = book.Line("prompt.on-death")
	promptOnFight         = book.Line("prompt.on-fight")
	promptOnActivation    = book.Line("prompt.on-activation")
	promptOnAttack        = book.Line("prompt.on-attack")
	promptOnAbility       = book.Line("prompt.on-ability")
)

// Prompt says who decides now, and about what.
func (g *Game) Prompt() souls.Prompt {
	p := souls.Prompt{Seat: g.asked}
	switch {
	case g.asked == 0:
	case g.resolving != nil:
		r := &g.effects
		p.Topic = [...]souls.Topic{runner.AsksWhether: TopicOffer, runner.AsksOption: TopicOption, runner.AsksCard: TopicPick}[r.Question()]
		p.Text, p.Remaining, p.Source = r.Text(), r.Remaining(), g.table.Pick(table.Source{Card: r.Scope.Card, Spot: g.acting()})
	default:
		topic, line := g.question()
		p.Topic, p.Text = topic, line.Text
		if line == &promptDrawn {
			p.Source = g.table.Pick(g.source(g.drawnSpot()))
		}
	}
	return p
}

// PromptMessage is the prompt's Text as a message; see [souls.WordedGame].
func (g *Game) PromptMessage() souls.Message {
	switch {
	case g.asked == 0:
		return souls.Message{}
	case g.resolving != nil:
		return g.effects.Message()
	}
	_, line := g.question()
	return line.Message()
}

// question is for a prompt that no effect puts.
func (g *Game) question() (souls.Topic, *say.Line) {
	switch {
	case len(g.windows) > 0:
		return g.window().question()
	case g.rules.encounter != nil:
		return g.encounterQuestion()
	case g.fight.underWay():
		return TopicRetreat, &promptRetreat
	case g.holdsDrawn():
		return TopicDrawn, &promptDrawn
	}
	return TopicTurn, &promptTurn
}

func (w *window) question() (souls.Topic, *say.Line) {
	if w.die != 0 {
		return TopicResponse, &promptOnReactionRoll
	}
	switch w.moment {
	case beforeRoll:
		return TopicAbilities, &promptBeforeRoll
	case onRoll:
		return TopicAbilities, &promptOnRoll
	case onHit:
		return TopicResponse, &promptOnHit
	case onDeath:
		return TopicResponse, &promptOnDeath
	case onFight:
		return TopicResponse, &promptOnFight
	case onActivation:
		return TopicResponse, &promptOnActivation
	case onAttack:
		return TopicResponse, &promptOnAttack
	}
	return TopicResponse, &promptOnAbility
}

func (g *Game) encounterQuestion() (souls.Topic, *say.Line) {
	several := g.living().Len() > 1
	mayRetreat := g.fight.next == stageChoice && !g.rules.encounter.Foes.NoRetreat
	switch {
	case several && mayRetreat:
		return TopicTarget, &promptTargetOrRetreat
	case several:
		return TopicTarget, &promptTarget
	case mayRetreat:
		return TopicRetreat, &promptRetreat
	}
	return TopicRetreat, &promptNoRetreat
}
