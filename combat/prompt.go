package combat

import (
	"cmp"
	"fmt"
	"sync"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// Prompt says who decides now, and about what.
func (g *Game) Prompt() souls.Prompt {
	p := souls.Prompt{Seat: g.asked}
	if g.asked == 0 {
		return p
	}
	t := &g.table
	p.Topic, p.Text = g.topic.question()
	if o := g.asker(); o != nil {
		p.Source = t.Pick(g.sourceOf(o))
		p.Text = cmp.Or(o.ability.asks()[g.question()], p.Text)
	}
	for _, pick := range g.selection.picks() {
		p.Picks.Add(t.Pick(table.Source{Card: pick.Card, Spot: pick.From}))
	}
	switch g.topic {
	case askMulligan:
		p.Remaining = min(t.Len(g.asked, hand), openingHand) - len(g.selection.picks())
	case askCost:
		p.Remaining = g.discardsOf(g.selection.moves[0]).n - len(g.selection.picks())
		if m := g.selection.moves[0]; m.Kind == using {
			p.Source, p.Text = t.Pick(g.sourceAt(m.From)), g.abilityPaidBy(m).asks()[askingDiscard]
		}
	case askDiscard:
		p.Remaining = int(g.task().left)
	case askBackup:
		p.Source = t.Pick(g.source(g.attack.attacker))
	case askIcon:
		p.Source = t.Pick(table.Source{Card: g.attack.trigger, Spot: pileOf(g.asked, resolution)})
	case askPick:
		g.addPicks(&p)
	}
	return p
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

// asker returns the ability that the prompt is for, or nil.
func (g *Game) asker() *origin {
	switch g.topic {
	case askDiscard:
		return &g.task().origin
	case askOffer, askEncore, askPick, askCost, askOption, askCount:
		if g.isResolving() {
			return &g.resolving
		}
	}
	return nil
}

func (t topic) question() (souls.Topic, string) {
	switch t {
	case askMulligan:
		return TopicMulligan, "Pick any cards to exchange."
	case askClock:
		return TopicClock, "Put a card in your clock to draw 2?"
	case askMain:
		return TopicMain, "It is your main phase. What next?"
	case askClimax:
		return TopicClimax, "It is your climax phase. Play a climax?"
	case askAttack:
		return TopicAttack, "Which character attacks, and how?"
	case askBackup:
		return TopicBackup, "You are attacked. Use a Backup or a counter event?"
	case askIcon:
		return TopicIcon, "Which trigger icon comes next?"
	case askLevelUp:
		return TopicLevelUp, "You level up. Which card goes to your level zone?"
	case askOrder:
		return TopicOrder, "Which ability comes next?"
	case askEncore:
		return TopicEncore, "Pay for an encore, to bring this character back?"
	case askDiscard:
		return TopicDiscard, "Discard a card."
	case askRetire:
		return TopicRetire, "Which reversed character leaves next?"
	case askCost:
		return TopicCost, "Pick a card to discard for the cost."
	case askOffer:
		return TopicOffer, ""
	case askOption:
		return TopicOption, ""
	case askCount:
		return TopicCount, ""
	}
	return TopicPick, ""
}

// A question is one that an ability can put.
type question uint8

const (
	askingNothing question = iota
	askingOffer
	askingPick
	askingSearch
	askingPayment
	askingPlace
	askingOrder
	askingDiscard
	askingOption
	askingCount
	questionCount
)

func questions() [questionCount]string {
	return [...]string{
		askingOffer: "Use this optional effect?", askingPick: "Pick a card for the effect.", askingSearch: "Pick a card from your search.",
		askingPayment: "Pick a card for the cost.", askingPlace: "Where does the card go?", askingOrder: "Which card goes next?",
		askingDiscard: "Pick a card to discard.", askingOption: "Which do you choose?", askingCount: "How many cards?",
	}
}

// question returns the one that the prompt's ability is putting.
func (g *Game) question() question {
	switch g.topic {
	case askOffer:
		return askingOffer
	case askDiscard, askCost:
		return askingDiscard
	case askOption:
		return askingOption
	case askCount:
		return askingCount
	case askEncore:
		return askingNothing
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

// A wording is an ability in words. They are put together once, when they are first
// needed, since most of a catalogue's abilities never ask anything.
type wording struct {
	text func() string
	// asks returns each question with the card's name and the ability's text after it.
	asks func() *[questionCount]string
}

// newWording is for an ability of a card or, if that is nil, of the rules.
func newWording(of *Card, text func() string) wording {
	return wording{text, sync.OnceValue(func() *[questionCount]string {
		all, quoted := questions(), text()
		if of != nil {
			quoted = fmt.Sprintf("%s: “%s”", cmp.Or(of.Name, string(of.ID)), quoted)
		}
		for q := askingOffer; q < questionCount && quoted != ""; q++ {
			all[q] += " " + quoted
		}
		return &all
	})}
}
