package battleofsouls

import (
	"fmt"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/english"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/say"
	"github.com/soulrules/souls/internal/table"
)

// Prompt says who decides now, and about what.
func (g *Game) Prompt() souls.Prompt {
	p := souls.Prompt{Seat: g.asked}
	if g.asked == 0 {
		return p
	}
	p.Topic, p.Text = g.question()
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

func (g *Game) question() (souls.Topic, string) {
	switch g.topic {
	case askMulligan:
		return TopicMulligan, "Keep this hand?"
	case askMain:
		if g.phase == main2 {
			return TopicMain, "It is your second Main phase. What next?"
		}
		return TopicMain, "It is your Main phase. What next?"
	case askBattle:
		return TopicBattle, "Which fighter attacks next?"
	case askResponse:
		return TopicResponse, g.occasion()
	case askTribute:
		return TopicTribute, "Which fighter do you tribute?"
	case askDiscard:
		return TopicDiscard, "Which card do you discard to pay for it?"
	case askHandLimit:
		return TopicDiscard, "You have 7 or more cards. Which do you discard?"
	case askTarget:
		return TopicTarget, "What is the ability's target?"
	case askSecond:
		return TopicTarget, "What is the second target?"
	}
	topics := [...]souls.Topic{runner.AsksWhether: TopicOffer, runner.AsksOption: TopicOption, runner.AsksCard: TopicPick}
	return topics[g.effects.Question()], g.effects.Text()
}

func (g *Game) occasion() string {
	switch {
	case g.attack.pending():
		return "An attack is about to resolve. Respond?"
	case len(g.chain) > 0:
		return "The chain is about to resolve. Respond?"
	case g.arrival.Slot != 0:
		return "A fighter has been deployed. Respond?"
	case g.attack.underWay():
		return "The battle is over. Respond?"
	case g.phase == drawPhase:
		return "It is the Draw phase. Use a card?"
	case g.phase == endPhase:
		return "It is the End phase. Use a card?"
	}
	return "The chain has resolved. Respond?"
}

// Describe labels a legal action, and warns if it would lose the game or a fighter.
func (g *Game) Describe(a souls.Action) souls.Choice {
	if g.Check(a) != nil {
		return souls.Choice{Label: "Not possible now"}
	}
	if a.Verb == souls.Concede {
		return say.Shared.Choice(say.Concede())
	}
	id, _ := g.moves.Find(&a)
	m := g.moves.Move(id)
	switch at, target := g.sourceOf(m), targetOf(m); a.Verb {
	case VerbAttack:
		return g.describeAttack(at, target)
	case VerbPlay, VerbFlip, VerbActivate:
		return g.describeUse(&a, at, target)
	default:
		return souls.Choice{Label: g.label(&a, at, target)}
	}
}

func (g *Game) label(a *souls.Action, at, target table.Spot) string {
	name := g.rules.catalog.Names.Of(a.Card)
	switch a.Verb {
	case VerbMulligan:
		return "Mulligan: show this hand, shuffle it back and draw 5"
	case VerbDeploy:
		return "Deploy " + name + tributeText(g.cardAt(at).rank)
	case VerbSet:
		return "Set " + name + " face down"
	case VerbBattle:
		return "Go to the Battle phase"
	case VerbEndBattle:
		return "Attack no more, and go to the second Main phase"
	case VerbEndTurn:
		return "End your turn"
	case VerbTribute:
		return "Tribute " + g.called(at)
	case VerbDiscard:
		return "Discard " + name
	case VerbAccept:
		return "Yes"
	case VerbChoose:
		return g.effects.Option(int(a.N))
	}
	switch {
	case g.topic == askMulligan:
		return "Keep this hand"
	case g.topic == askResponse:
		return "Pass"
	case g.topic != askEffect:
		return "Target " + g.called(target)
	case g.effects.Question() == runner.AsksWhether:
		return "No"
	case a.Verb == souls.Pass:
		return "Pick no more"
	case a.Card == "":
		name = g.called(target)
	case at.Seat != a.Seat:
		name = at.Seat.String() + "'s " + name
	}
	return g.effects.PickVerb() + " " + name
}

func tributeText(r rank) string {
	return [...]string{
		elite: ", tributing a Warrior", warlord: ", tributing an Elite Warrior",
		legendary: ", tributing a Warlord, an Elite Warrior and a Warrior",
	}[r]
}

// called names a seat or a card on the field, as the prompted seat sees it.
func (g *Game) called(at table.Spot) string {
	if at.Slot == 0 {
		return at.Seat.String()
	}
	held := g.table.At(at)
	whose, name := "your", g.rules.catalog.Name(held.Card)
	if at.Seat != g.asked {
		whose = at.Seat.String() + "'s"
		if held.Pose == table.FaceDown {
			name = "set card"
		}
	}
	if at.Zone == battlefield {
		return whose + " " + name
	}
	return fmt.Sprintf("%s %s in slot %d", whose, name, at.Slot)
}

func (g *Game) describeAttack(at, target table.Spot) souls.Choice {
	atk, _ := g.stats(at)
	against, rule := g.resistance(target)
	how := "directly"
	switch rule {
	case RuleAgainstAttack:
		how = fmt.Sprintf("(ATK %d)", against)
	case RuleAgainstResting:
		how = fmt.Sprintf("(resting, DEF %d)", against)
	}
	choice := souls.Choice{Label: fmt.Sprintf("Attack %s %s with %s (ATK %d)", g.called(target), how, g.called(at), atk)}
	if rule == RuleAgainstAttack && atk < against {
		choice.Warning = fmt.Sprintf("As things stand, your fighter is destroyed and you take %d damage.", against-atk)
	}
	return choice
}

func (g *Game) describeUse(a *souls.Action, at, target table.Spot) souls.Choice {
	card := g.table.At(at).Card
	used := &g.cardAt(at).abilities[a.N]
	sp := g.price(at, used)
	label := english.Capital(string(a.Verb)) + " " + g.rules.catalog.Name(card)
	if at.Zone == fighters || at.Zone == support {
		label += fmt.Sprintf(" (slot %d)", at.Slot)
	}
	if target != nowhere() {
		label += " on " + g.called(target)
	}
	if cost := used.costWords(sp); cost != "" {
		label += "; " + cost
	}
	if a.Verb == VerbActivate {
		label += ": " + used.text()
	}
	choice := souls.Choice{Label: label}
	switch {
	case sp == g.player(a.Seat).sp:
		choice.Warning = "This pays your last SP: you lose before it resolves."
	case sp+g.player(g.table.Next(a.Seat)).sp >= winningSP:
		choice.Warning = "This gives the next seat 16000 SP: it wins before the effect resolves."
	}
	return choice
}
