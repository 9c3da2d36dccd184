package soulreaper

import (
	"fmt"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/english"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/table"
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
	case len(g.windows) > 0:
		p.Topic, p.Text = g.window().question()
	case g.rules.encounter != nil:
		p.Topic, p.Text = g.encounterQuestion()
	case g.fight.underWay():
		p.Topic, p.Text = TopicRetreat, "The round is over. Fight on, or retreat?"
	case g.holdsDrawn():
		p.Topic, p.Text = TopicDrawn, "Fight this monster now and strike first, or lay it open-face?"
		p.Source = g.table.Pick(g.source(g.drawnSpot()))
	default:
		p.Topic, p.Text = TopicTurn, "It is your turn. What next?"
	}
	return p
}

func (w *window) question() (souls.Topic, string) {
	if w.die != 0 {
		return TopicResponse, "Use a Reaction on your reaction roll?"
	}
	switch w.moment {
	case beforeRoll:
		return TopicAbilities, "Use a Guaranteed ability before the roll?"
	case onRoll:
		return TopicAbilities, "Activate abilities on your roll?"
	case onHit:
		return TopicResponse, "You have been hit. Counter?"
	case onDeath:
		return TopicResponse, "A creature has been destroyed. Use a death trigger?"
	case onFight:
		return TopicResponse, "A fight begins. React?"
	case onActivation:
		return TopicResponse, "Another Reaper's ability is about to resolve. React?"
	case onAttack:
		return TopicResponse, "A hit is about to land. Answer it?"
	}
	return TopicResponse, "Another Reaper's ability has resolved. React?"
}

// Describe labels a legal action, and warns if it wastes Souls or loses the game.
func (g *Game) Describe(a souls.Action) souls.Choice {
	if g.Check(a) != nil {
		return souls.Choice{Label: "Not possible now"}
	}
	if g.resolving != nil && a.Verb != souls.Concede {
		return souls.Choice{Label: g.answerLabel(a)}
	}
	if a.Card != "" {
		return g.describeCardAction(a)
	}
	switch a.Verb {
	case VerbDraw:
		return souls.Choice{Label: "Draw a monster"}
	case VerbFight:
		return souls.Choice{Label: fmt.Sprintf("Fight %v, who strikes first", a.To.Seat)}
	case VerbEndTurn:
		return souls.Choice{Label: "End your turn"}
	case VerbReact:
		return souls.Choice{Label: "Make this battle's one reaction roll"}
	case VerbFightOn:
		return souls.Choice{Label: "Fight another round"}
	case VerbRetreat:
		return souls.Choice{Label: "Retreat"}
	case souls.Concede:
		return english.ConcedeChoice()
	}
	return souls.Choice{Label: "Pass"}
}

func (g *Game) answerLabel(a souls.Action) string {
	r := &g.effects
	switch at, _ := g.table.Spot(a.To); {
	case a.Verb == VerbAccept:
		return "Yes"
	case a.Verb == VerbChoose:
		return r.Option(int(a.N))
	case a.Verb == souls.Pass && r.Question() == runner.AsksWhether:
		return "No"
	case a.Verb == souls.Pass:
		return "Pick no more"
	case a.Card != "":
		return fmt.Sprintf("%s %s%s", r.PickLabel(), whose(a.From.Seat, a.Seat), g.rules.catalog.Names.Of(a.Card))
	default:
		return fmt.Sprintf("%s %s%s (%s %d)", r.PickLabel(), whose(at.Seat, a.Seat), g.rules.catalog.Name(g.table.At(at).Card), a.To.Zone, at.Slot)
	}
}

func whose(owner, viewer souls.Seat) string {
	if owner == viewer {
		return ""
	}
	return owner.String() + "'s "
}

func (g *Game) describeCardAction(a souls.Action) souls.Choice {
	at, _ := g.table.Spot(a.From)
	c, name := g.cardAt(at), g.rules.catalog.Names.Of(a.Card)
	var choice souls.Choice
	switch {
	case a.Verb == VerbLay:
		choice.Label = fmt.Sprintf("Lay %s open-face", name)
	case at.Zone == drawn:
		choice.Label = fmt.Sprintf("Fight %s now, striking first", name)
	case at.Zone == openFace && g.rules.encounter != nil:
		choice.Label = fmt.Sprintf("Attack %s in slot %d (%s, attack %d)", name, at.Slot, english.Plural(g.soulsOf(at), "Soul"), c.attack)
	case at.Zone == openFace:
		choice.Label = fmt.Sprintf("Fight %s in slot %d (%s, attack %d), which strikes first", name, at.Slot, english.Plural(c.souls-g.damageOn(at), "Soul"), c.attack)
	case at.Zone == aside:
		choice.Label = fmt.Sprintf("Buy %s for %s", name, english.Plural(g.costOf(at), "Soul"))
	default:
		choice.Label = fmt.Sprintf("Activate %s for %s", name, english.Plural(g.costOf(at), "Soul"))
	}
	switch {
	case c.cost != 0 && g.costOf(at) == g.reaper(a.Seat).souls:
		choice.Warning = "This pays your last Soul: you are out before it resolves."
	case at.Zone == abilities && g.wouldFail(abilityAt(a.Seat, at.Slot)):
		choice.Warning = "It is already active or bought: you would pay, and nothing would happen."
	}
	return choice
}
