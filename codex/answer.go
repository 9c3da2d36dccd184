package codex

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/runner"
)

// listAnswers offers the answers to what the resolving effect asks.
func (g *Game) listAnswers() {
	switch r := &g.effects; r.Question() {
	case runner.AsksWhether:
		g.moves.OfferVerb(accepting)
		g.moves.OfferVerb(passing)
	case runner.AsksOption:
		for n := range r.Options() {
			g.moves.Offer(action.Move{Kind: opting, N: int16(n + 1)})
		}
	case runner.AsksCard:
		for _, at := range r.Candidates() {
			card := g.table.At(at).Card
			if at.Zone == ambushes { // by its place alone, since it is face down
				card = 0
			} else if !g.table.IsBoard(at.Zone) {
				at = at.Pile()
			}
			g.moves.OfferCard(picking, card, at)
		}
		if r.MayPass() {
			g.moves.OfferVerb(passing)
		}
	}
}

// answer gives the resolving effect what it has asked for.
func (g *Game) answer(m action.Move) {
	g.setCause(g.top())
	switch m.Kind {
	case passing:
		g.effects.Pass()
	case accepting:
		g.effects.Accept()
	case opting:
		g.effects.Choose(int32(m.N))
	default:
		g.effects.Take(m.From, m.Card)
	}
	g.afterStep()
}

func (g *Game) questionTopic() souls.Topic {
	return [...]souls.Topic{runner.AsksWhether: TopicOffer, runner.AsksOption: TopicOption, runner.AsksCard: TopicPick}[g.effects.Question()]
}
