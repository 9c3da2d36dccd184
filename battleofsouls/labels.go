package battleofsouls

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/say"
	"github.com/soulrules/souls/internal/spelling"
	"github.com/soulrules/souls/internal/table"
)

// Describe labels a legal action, and warns if it would lose the game or a fighter.
func (g *Game) Describe(a souls.Action) souls.Choice { return book.Choice(g.ChoiceMessages(a)) }

// ChoiceMessages is Describe as messages; see [souls.WordedGame].
func (g *Game) ChoiceMessages(a souls.Action) souls.ChoiceMessages {
	if g.Check(a) != nil {
		return say.NotPossible()
	}
	if a.Verb == souls.Concede {
		return say.Concede()
	}
	id, _ := g.moves.Find(&a)
	m := g.moves.Move(id)
	switch at, target := g.sourceOf(m), targetOf(m); {
	case g.topic == askEffect:
		return say.Label(g.answerLabel(&a, at, target))
	case a.Verb == VerbAttack:
		return g.describeAttack(at, target)
	case a.Verb == VerbPlay, a.Verb == VerbFlip, a.Verb == VerbActivate:
		return g.describeUse(&a, at, target)
	default:
		return say.Label(g.label(&a, at, target))
	}
}

func (g *Game) label(a *souls.Action, at, target table.Spot) souls.Message {
	card := g.rules.named(a.Card)
	switch a.Verb {
	case VerbMulligan:
		return say.Key("label.mulligan")
	case VerbDeploy:
		keys := [...]string{warrior: "label.deploy", elite: "label.deploy-elite", warlord: "label.deploy-warlord", legendary: "label.deploy-legendary"}
		return say.With(keys[g.cardAt(at).rank], say.Args{"card": card})
	case VerbSet:
		return say.With("label.set", say.Args{"card": card})
	case VerbBattle:
		return say.Key("label.battle")
	case VerbEndBattle:
		return say.Key("label.end-battle")
	case VerbEndTurn:
		return say.Key("label.end-turn")
	case VerbTribute:
		return say.With("label.tribute", say.Args{"card": g.called(at)})
	case VerbDiscard:
		return say.With("label.discard", say.Args{"card": card})
	}
	switch g.topic {
	case askMulligan:
		return say.Key("label.keep-hand")
	case askResponse:
		return say.Key("label.pass")
	}
	return say.With("label.target", say.Args{"target": g.called(target)})
}

func (g *Game) answerLabel(a *souls.Action, at, target table.Spot) souls.Message {
	switch r := &g.effects; {
	case a.Verb == VerbAccept:
		return say.Key("label.yes")
	case a.Verb == VerbChoose:
		return r.OptionLabel(int(a.N))
	case a.Verb == souls.Pass:
		return r.PassLabel()
	case a.Card == "":
		return r.PickLabel(g.called(target))
	case at.Seat != a.Seat:
		return r.PickLabel(say.Owned(at.Seat, g.rules.named(a.Card)))
	default:
		return r.PickLabel(g.rules.named(a.Card))
	}
}

// called names a seat or a card on the field, as the prompted seat sees it.
func (g *Game) called(at table.Spot) souls.Arg {
	if at.Slot == 0 {
		return say.Seat(at.Seat)
	}
	held := g.table.At(at)
	card := g.rules.named(g.table.ID(held.Card))
	if at.Seat != g.asked && held.Pose == table.FaceDown {
		card = say.Part("part.set-card", nil)
	}
	if at.Zone != battlefield {
		card = inSlot(card, at.Slot)
	}
	if at.Seat == g.asked {
		return say.Part("part.own", say.Args{"card": card})
	}
	return say.Owned(at.Seat, card)
}

func (g *Game) describeAttack(at, target table.Spot) souls.ChoiceMessages {
	atk, _ := g.stats(at)
	against, rule := g.resistance(target)
	args := say.Args{"target": g.called(target), "card": g.called(at), "atk": say.Number(atk)}
	if rule == RuleDirect {
		return say.Label(say.With("label.attack-directly", args))
	}
	args["against"] = say.Number(against)
	if rule == RuleAgainstResting {
		return say.Label(say.With("label.attack-resting", args))
	}
	choice := say.Label(say.With("label.attack", args))
	if atk < against {
		choice.Warning = say.With("warning.attacker-destroyed", say.Args{"n": say.Number(against - atk)})
	}
	return choice
}

func (g *Game) describeUse(a *souls.Action, at, target table.Spot) souls.ChoiceMessages {
	id, used := g.table.ID(g.table.At(at).Card), &g.cardAt(at).abilities[a.N]
	sp := g.price(at, used)
	args := say.Args{"card": g.rules.named(id), "target": say.Nothing(), "cost": say.Nothing()}
	if at.Zone == fighters || at.Zone == support {
		args["card"] = say.Part("part.with-slot", say.Args{"card": args["card"], "slot": say.Number(at.Slot)})
	}
	if target != nowhere() {
		args["target"] = say.Part("part.on-target", say.Args{"target": g.called(target)})
	}
	if costs := used.costs(sp); len(costs) > 0 {
		args["cost"] = say.Part("part.cost", say.Args{"costs": say.All(costs...)})
	}
	choice := say.Label(say.With("label.play", args))
	switch a.Verb {
	case VerbFlip:
		choice.Label.Key = "label.flip"
	case VerbActivate:
		choice.Label.Key, args["text"] = "label.activate", used.words(id)
	}
	switch {
	case sp == g.player(a.Seat).sp:
		choice.Warning = say.Key("warning.last-sp")
	case sp+g.player(g.table.Next(a.Seat)).sp >= winningSP:
		choice.Warning = say.Key("warning.next-seat-wins")
	}
	return choice
}

// words says what an ability of a card does.
func (a *ability) words(card souls.CardID) souls.Arg {
	if a.script.Text == "" {
		return say.Part("part.put-into-play", nil)
	}
	return say.CardText(card, a.script.Text)
}

// costs lists what an ability takes, at a price in SP.
func (a *ability) costs(sp int32) (all []souls.Arg) {
	add := func(key string, args say.Args) { all = append(all, say.Part(key, args)) }
	if sp > 0 {
		add("part.pay", say.Args{"n": say.Number(sp)})
	}
	switch a.pile {
	case hand:
		add("part.discard-itself", nil)
	case discard:
		add("part.remove-itself", nil)
	}
	if a.counters > 0 {
		add("part.spend", say.Args{"counters": countCounters(a.counters, a.counter)})
	}
	if a.kills > 0 {
		add("part.spend", say.Args{"counters": countKills(a.kills)})
	}
	for _, tribute := range a.tributes {
		add("part.tribute", say.Args{"fighter": say.Phrase(spelling.One(tribute.noun))})
	}
	if a.discards > 0 {
		add("part.discard", say.Args{"n": say.Number(a.discards)})
	}
	return all
}
