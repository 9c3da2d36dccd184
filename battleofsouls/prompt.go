package battleofsouls

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/say"
)

// The prompts are worded once, so that asking for one costs nothing.
var (
	promptMulligan     = book.Line("prompt.mulligan")
	promptMain         = book.Line("prompt.main")
	promptSecondMain   = book.Line("prompt.second-main")
	promptBattle       = book.Line("prompt.battle")
	promptTribute      = book.Line("prompt.tribute")
	promptDiscardCost  = book.Line("prompt.discard-cost")
	promptHandLimit    = book.Line("prompt.hand-limit")
	promptTarget       = book.Line("prompt.target")
	promptSecondTarget = book.Line("prompt.second-target")
	promptOnAttack     = book.Line("prompt.on-attack")
	promptOnChain      = book.Line("prompt.on-chain")
	promptOnDeployment = book.Line("prompt.on-deployment")
	promptAfterBattle  = book.Line("prompt.after-battle")
	promptDrawPhase    = book.Line("prompt.draw-phase")
	promptEndPhase     = book.Line("prompt.end-phase")
	promptAfterChain   = book.Line("prompt.after-chain")
)

// Prompt says who decides now, and about what.
func (g *Game) Prompt() souls.Prompt {
	p := souls.Prompt{Seat: g.asked}
	if g.asked == 0 {
		return p
	}
	if g.topic == askEffect {
		topics := [...]souls.Topic{runner.AsksWhether: TopicOffer, runner.AsksOption: TopicOption, runner.AsksCard: TopicPick}
		p.Topic, p.Text = topics[g.effects.Question()], g.effects.Text()
	} else {
		topic, line := g.question()
		p.Topic, p.Text = topic, line.Text
	}
	switch o, r := &g.payment, &g.resolving; {
	case o.open():
		p.Source, p.Remaining = g.pickOf(o.source), g.paidAbility().picks()-int(o.picked)
		if g.topic == askSecond {
			p.Remaining++
		}
		for _, pick := range o.picks[:o.picked] {
			p.Picks.Add(g.pickOf(pick))
		}
	case r.underWay():
		p.Source, p.Remaining = souls.Pick{Card: g.table.ID(r.source.Card), Place: g.place(r.source.Spot)}, 1
		if g.topic == askEffect {
			p.Remaining = g.effects.Remaining()
		}
	}
	return p
}

// PromptMessage is the prompt's Text as a message; see [souls.WordedGame].
func (g *Game) PromptMessage() souls.Message {
	switch {
	case g.asked == 0:
		return souls.Message{}
	case g.topic == askEffect:
		return g.effects.Message()
	}
	_, line := g.question()
	return line.Message()
}

// question is for a prompt that no effect puts.
func (g *Game) question() (souls.Topic, *say.Line) {
	switch g.topic {
	case askMulligan:
		return TopicMulligan, &promptMulligan
	case askMain:
		if g.phase == main2 {
			return TopicMain, &promptSecondMain
		}
		return TopicMain, &promptMain
	case askBattle:
		return TopicBattle, &promptBattle
	case askResponse:
		return TopicResponse, g.occasion()
	case askTribute:
		return TopicTribute, &promptTribute
	case askDiscard:
		return TopicDiscard, &promptDiscardCost
	case askHandLimit:
		return TopicDiscard, &promptHandLimit
	case askTarget:
		return TopicTarget, &promptTarget
	}
	return TopicTarget, &promptSecondTarget
}

func (g *Game) occasion() *say.Line {
	switch {
	case g.attack.pending():
		return &promptOnAttack
	case len(g.chain) > 0:
		return &promptOnChain
	case g.arrival.Slot != 0:
		return &promptOnDeployment
	case g.attack.underWay():
		return &promptAfterBattle
	case g.phase == drawPhase:
		return &promptDrawPhase
	case g.phase == endPhase:
		return &promptEndPhase
	}
	return &promptAfterChain
}
