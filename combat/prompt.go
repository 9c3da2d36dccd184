package combat

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/say"
	"github.com/soulrules/souls/internal/table"
)

// The prompts are worded once, so that asking for one costs nothing.
var (
	promptMulligan = book.Line("prompt.mulligan")
	promptClock    = book.Line("prompt.clock")
	promptMain     = book.Line("prompt.main")
	promptClimax   = book.Line("prompt.climax")
	promptNoClimax = book.Line("prompt.no-climax")
	promptAttack   = book.Line("prompt.attack")
	promptBackup   = book.Line("prompt.backup")
	promptCounter  = book.Line("prompt.counter")
	promptNoAnswer = book.Line("prompt.no-backup")
	promptIcon     = book.Line("prompt.icon")
	promptLevelUp  = book.Line("prompt.level-up")
	promptOrder    = book.Line("prompt.order")
	promptEncore   = book.Line("prompt.encore")
	promptNoEncore = book.Line("prompt.no-encore")
	promptRetire   = book.Line("prompt.retire")
	promptDiscard  = book.Line("prompt.discard")
)

// Prompt says who decides now, and about what.
func (g *Game) Prompt() souls.Prompt {
	p := souls.Prompt{Seat: g.asked}
	if g.asked == 0 {
		return p
	}
	t := &g.table
	a, source := g.asker()
	if q := g.questionOf(a); q != askingNothing {
		p.Text = a.asks()[q]
	} else {
		p.Text = g.question().Text
	}
	if p.Topic = g.topic.name(); source.Card != 0 {
		p.Source = t.Pick(source)
	}
	for _, pick := range g.selection.picks() {
		p.Picks.Add(t.Pick(table.Source{Card: pick.Card, Spot: pick.From}))
	}
	switch g.topic {
	case askMulligan:
		p.Remaining = min(t.Len(g.asked, hand), openingHand) - len(g.selection.picks())
	case askCost:
		p.Remaining = g.discardsOf(g.selection.moves[0]).n - len(g.selection.picks())
	case askDiscard:
		p.Remaining = int(g.task().left)
	case askPick:
		g.addPicks(&p)
	}
	return p
}

// PromptMessage is the prompt's Text as a message; see [souls.WordedGame].
func (g *Game) PromptMessage() souls.Message {
	if g.asked == 0 {
		return souls.Message{}
	}
	a, _ := g.asker()
	if q := g.questionOf(a); q != askingNothing {
		return a.ask(q)
	}
	return g.question().Message()
}

// addPicks tells how far a step that takes several cards has come.
func (g *Game) addPicks(p *souls.Prompt) {
	f := g.frame()
	if f.Done+f.Left > 1 && f.Left <= maxOwned/2 { // more than that is "any number"
		p.Remaining = int(f.Left)
	}
	if choose, choosing := f.Step().(*effect.Choose); choosing {
		g.effects.Each(effect.Bound{Var: choose.Into}, g.scope(), func(card effect.Ref) bool {
			if !card.Lost() && g.table.Knows(g.asked, card.At) {
				p.Picks.Add(g.table.Pick(table.Source{Card: card.Card, Spot: placeOf(card.At)}))
			}
			return true
		})
	}
}

// asker returns the ability that the prompt is for and the card that it is about. It may have neither.
func (g *Game) asker() (*ability, table.Source) {
	switch g.topic {
	case askBackup:
		if g.defendsInBattle() {
			return nil, g.source(g.attack.defender)
		}
	case askIcon:
		return nil, table.Source{Card: g.attack.trigger, Spot: pileOf(g.asked, resolution)}
	case askDiscard:
		return g.task().ability, g.sourceOf(&g.task().origin)
	case askOffer, askEncore, askPick, askCost, askOption, askCount:
		switch o := &g.resolving; {
		case g.topic == askCost && g.selection.moves[0].Kind == using:
			return g.abilityPaidBy(g.selection.moves[0]), g.sourceAt(g.selection.moves[0].From)
		case o.ability.is(words.Encore): // where the actions have it, and not in the slot that it left
			return o.ability, table.Source{Card: o.card, Spot: pileOf(o.seat, waitingRoom)}
		default:
			return o.ability, g.sourceOf(o)
		}
	}
	return nil, table.Source{}
}

// defendsInBattle reports whether the attack has a character that a Backup could go to.
func (g *Game) defendsInBattle() bool { return g.attack.style == frontal && g.attack.defender != 0 }

func (g *Game) canOnlyPass() bool {
	ids := g.moves.IDs()
	return len(ids) == 1 && g.moves.Move(ids[0]).Kind == passing
}

func (t topic) name() souls.Topic { return topicNames[t] }

var topicNames = [topicCount]souls.Topic{
	askMulligan: TopicMulligan, askClock: TopicClock, askMain: TopicMain, askAttack: TopicAttack, askBackup: TopicBackup,
	askIcon: TopicIcon, askLevelUp: TopicLevelUp, askOrder: TopicOrder, askOffer: TopicOffer, askEncore: TopicEncore,
	askPick: TopicPick, askDiscard: TopicDiscard, askCost: TopicCost, askRetire: TopicRetire, askClimax: TopicClimax,
	askOption: TopicOption, askCount: TopicCount,
}

// question is for a prompt that quotes no ability.
func (g *Game) question() *say.Line {
	switch g.topic {
	case askMulligan:
		return &promptMulligan
	case askClock:
		return &promptClock
	case askMain:
		return &promptMain
	case askClimax:
		return g.offer(&promptClimax, &promptNoClimax)
	case askAttack:
		return &promptAttack
	case askBackup:
		if g.defendsInBattle() {
			return g.offer(&promptBackup, &promptNoAnswer)
		}
		return g.offer(&promptCounter, &promptNoAnswer)
	case askIcon:
		return &promptIcon
	case askLevelUp:
		return &promptLevelUp
	case askOrder:
		return &promptOrder
	case askEncore:
		return g.offer(&promptEncore, &promptNoEncore)
	case askRetire:
		return &promptRetire
	}
	return &promptDiscard
}

// offer does not ask a seat whether it will do what it cannot.
func (g *Game) offer(can, cannot *say.Line) *say.Line {
	if g.canOnlyPass() {
		return cannot
	}
	return can
}

// questionOf returns the one that the prompt's ability, which may be nil, is putting in its own words.
func (g *Game) questionOf(a *ability) question {
	if a == nil || a.quote == nil {
		return askingNothing
	}
	switch g.topic {
	case askOffer:
		if g.canOnlyPass() {
			return askingUnpayable
		}
		return askingOffer
	case askDiscard, askCost:
		return askingDiscard
	case askOption:
		return askingOption
	case askCount:
		return askingCount
	case askPick:
		return g.pickQuestion()
	}
	return askingNothing
}

func (g *Game) pickQuestion() question {
	if g.canOnlyPass() {
		return askingNoPick
	}
	o := g.object()
	switch step, moves := o.step.(*words.Move); {
	case o.cost:
		return askingPayment
	case g.searched(&o, g.scope()).Seat != 0:
		return askingSearch
	case !moves || o.Count != nil:
		return askingPick
	case step.Ordered && g.frame().Left > 1:
		return askingOrder
	}
	return askingPlace
}
