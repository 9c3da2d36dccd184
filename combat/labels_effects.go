package combat

import (
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/english"
	"github.com/soulrules/souls/internal/say"
	"github.com/soulrules/souls/internal/table"
)

// This file labels the answers to an effect that is under way.

func (g *Game) acceptLabel() souls.Message {
	clause := strings.TrimPrefix(g.frame().Step().(*effect.Try).Text, "you may ")
	args := say.Args{"text": g.resolving.ability.quoteFrom(clause)}
	if g.offeredCost() != nil {
		return say.With("label.accept-and-pay", args)
	}
	return say.With("label.accept", args)
}

func (g *Game) pickLabel(m action.Move) souls.Message {
	switch step := g.frame().Step().(type) {
	case *words.PayStock:
		return say.With("label.pay-with-marker", say.Args{"card": g.nameIn(m)})
	case *words.Turn:
		return poseLabel(step.Pose, g.nameIn(m))
	case *words.Reveal:
		return say.With("label.reveal", say.Args{"card": g.nameOf(m.Card)})
	case *words.Move:
		return g.moveLabel(m)
	}
	card, a := g.nameIn(m), g.resolving.ability
	if m.From.Seat != g.asked || len(a.effects) > 0 {
		card = say.Owned(m.From.Seat, card)
	}
	if len(a.effects) > 0 {
		return a.effects[a.effectsDone(g.frame().Place)].label(card)
	}
	if to, plain := g.fateOfChosen(); plain {
		return say.With("label.choose-for", say.Args{"card": card, "to": zonePlace(to)})
	}
	return say.With("label.choose", say.Args{"card": card})
}

func poseLabel(pose words.Pose, card souls.Arg) souls.Message {
	return say.With([...]string{"label.stand", "label.rest", "label.reverse"}[pose], say.Args{"card": card})
}

// label says what an effect does to the character that is picked for it.
func (e Effect) label(card souls.Arg) souls.Message {
	switch do := e.outcome(); do {
	case doStand, doRest, doReverse:
		return poseLabel(words.Pose(do-doStand), card)
	case doReturn:
		return say.With("label.return", say.Args{"card": card})
	case doRetire:
		return say.With("label.retire", say.Args{"card": card})
	}
	return say.With("label.give", say.Args{"card": card, "n": say.Number(e.N), "stat": say.Term("stat", e.Do)})
}

// fateOfChosen returns where the card that is being chosen will go, if the next steps are plain about it.
func (g *Game) fateOfChosen() (to table.Zone, plain bool) {
	chosen := effect.Selector(effect.Bound{Var: g.object().Into})
	for _, step := range g.frame().Following() {
		switch o, _ := objectOf(step); step := step.(type) {
		case *words.Reveal:
		case *words.Move:
			_, bound := o.Cards.(effect.Bound)
			return step.To[0].Zone, bound && o.Cards == chosen && len(step.To) == 1 && step.To[0].Zone != markers
		default:
			return 0, false
		}
	}
	return 0, false
}

func zonePlace(z table.Zone) souls.Arg { return say.Place(souls.Place{Zone: zones()[z].Zone}) }

func (g *Game) moveLabel(m action.Move) souls.Message {
	card := quotedName(g.nameOf(m.Card))
	if m.From.Zone == stage && m.To.Zone != stage {
		card = g.nameIn(m)
	}
	switch to := say.Place(g.table.Place(m.To)); {
	case m.To.Zone == stage && g.occupied().Has(refAt(m.To)):
		return say.With("label.put-in-place-of", say.Args{"card": card, "other": g.nameAt(refAt(m.To))})
	case m.To.Zone == stage:
		return say.With("label.put-in-slot", say.Args{"card": card, "slot": say.Number(m.To.Slot)})
	case m.To.Zone == hand:
		return say.With("label.take", say.Args{"card": card})
	case m.To.Zone == markers:
		return say.With("label.mark", say.Args{"card": card})
	case m.N == PickBottom:
		return say.With("label.put-at-bottom", say.Args{"card": card, "to": to})
	case m.To.Zone == deck:
		return say.With("label.put-on-top", say.Args{"card": card, "to": to})
	case m.To.Zone == stock && m.To.Seat == g.asked:
		return say.With("label.put-in-stock", say.Args{"card": card})
	default:
		return say.With("label.put", say.Args{"card": card, "to": to})
	}
}

func (g *Game) numberLabel(n int) souls.Message {
	number := say.Args{"n": say.Number(n)}
	cards := say.Part("part.cards", number)
	if g.frame().Done > 0 {
		cards = say.Part("part.more-cards", number)
	}
	switch step := g.frame().Step().(type) {
	case *effect.ChooseOne:
		if text := step.Options[n-1].Text; text != "" {
			return say.With("label.option", say.Args{"text": say.Phrase(english.Capital(text))})
		}
		return say.With("label.numbered-option", number)
	case *effect.Declare:
		return say.With("label.declare", number)
	case *words.Look:
		return say.With("label.look-at-cards", say.Args{"cards": cards})
	case *words.Move:
		if step.To[0].Zone == hand && g.object().top.Zone == deck {
			return say.With("label.draw-cards", say.Args{"cards": cards})
		}
		return say.With("label.put-cards", say.Args{"cards": cards, "to": zonePlace(step.To[0].Zone)})
	}
	return say.With("label.reveal-cards", say.Args{"cards": cards})
}
