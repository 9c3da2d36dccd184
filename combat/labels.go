package combat

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/say"
	"github.com/soulrules/souls/internal/table"
)

// Describe labels a legal action. An attack's note has its damage and the chance
// of a cancel, from what the attacking seat knows.
func (g *Game) Describe(a souls.Action) souls.Choice { return book.Choice(g.ChoiceMessages(a)) }

// ChoiceMessages is Describe as messages; see [souls.WordedGame].
func (g *Game) ChoiceMessages(a souls.Action) souls.ChoiceMessages {
	id, listed := g.moves.Find(&a)
	m := g.moves.Move(id)
	switch {
	case !listed && g.checkUnlisted(&a).OK():
		return say.Concede()
	case !listed:
		return say.NotPossible()
	}
	choice := say.Label(g.label(m))
	switch m.Kind {
	case frontal, side, direct:
		choice.Note = g.attackNote(refAt(m.From), m.Kind)
	case using, backingUp:
		choice.Note = say.With("note.text", say.Args{"text": g.abilityPaidBy(m).quote()})
	case playing:
		choice.Note = g.rules.known.card(g.table.ID(m.Card)).note()
	}
	if g.clocksOut(m) {
		choice.Warning = say.Key("warning.level-4")
	}
	return choice
}

// note says what a card does when it is played. A refused one is only ever played blank.
func (e *entry) note() souls.Message {
	switch text := e.printed.text(); {
	case e.refusal != nil && text == "":
		return say.With("note.blank", say.Args{"reason": say.Text(e.refusal.String())})
	case e.refusal != nil:
		return say.With("note.blank-with-text", say.Args{"reason": say.Text(e.refusal.String()), "text": say.CardText(e.id, text)})
	case text != "":
		return say.With("note.text", say.Args{"text": say.CardText(e.id, text)})
	}
	return souls.Message{}
}

// clocksOut reports whether a move puts enough cards in the seat's own clock to lose the game.
func (g *Game) clocksOut(m action.Move) bool {
	var cost *effect.Pay
	cards := 0
	switch m.Kind {
	case clocking:
		cards = 1
	case accepting:
		cost = g.offeredCost()
	case using, backingUp, encoring:
		cost = g.abilityPaidBy(m).program.Cost()
	}
	for _, part := range partsOf(cost) {
		if step, moves := part.(*words.Move); moves && step.To[0].Zone == clock {
			d, _ := g.demandOf(part, effect.Scope{Seat: g.asked})
			cards += d.n
		}
	}
	return cards > 0 && g.damageTaken(g.asked)+cards >= clockSize*losingLevel
}

func (g *Game) label(m action.Move) souls.Message {
	card := g.nameOf(m.Card)
	switch m.Kind {
	case passing:
		return g.passLabel()
	case discarding:
		return say.With("label.discard", say.Args{"card": card})
	case clocking:
		return say.With("label.clock", say.Args{"card": card, "n": say.Number(clockDraw)})
	case playing:
		return g.playLabel(m)
	case using:
		if m.N >= firstLent {
			return say.With("label.use-granted", say.Args{"card": g.nameIn(m), "n": say.Number(m.N - firstLent + 1)})
		}
		return say.With("label.use", say.Args{"card": g.nameIn(m), "n": say.Number(m.N)})
	case swapping:
		if g.occupied().Has(refAt(m.To)) {
			return say.With("label.swap", say.Args{"card": g.nameIn(m), "other": g.nameAt(refAt(m.To))})
		}
		return say.With("label.move", say.Args{"card": g.nameIn(m), "slot": say.Number(m.To.Slot)})
	case endingMain:
		if g.climaxPhaseAwaited() {
			return say.Key("label.end-main-for-climax")
		}
		return say.Key("label.end-main")
	case frontal, side, direct:
		return g.attackLabel(m)
	case endingAttacks:
		return say.Key("label.end-attacks")
	case backingUp:
		return say.With("label.backup", say.Args{"card": card, "n": say.Number(g.abilityPaidBy(m).backupPower())})
	case takingIcon:
		return say.With("label.icon", say.Args{"icon": say.Term("icon", g.card(m.Card).icons[m.N-1].icon())})
	case levellingUp:
		if colour := g.card(m.Card).printed.Colour; colour != "" {
			return say.With("label.level-up", say.Args{"card": card, "colour": say.Term("tag", colour)})
		}
		return say.With("label.level-up-colourless", say.Args{"card": card})
	case refreshing:
		return say.Key("label.refresh")
	case resolving:
		return say.With("label.resolve", say.Args{"card": g.nameIn(m), "text": g.waiting[g.waitingFor(m)].ability.quote()})
	case accepting:
		return g.acceptLabel()
	case encoring:
		return g.encoreLabel(m)
	case picking:
		return g.pickLabel(m)
	case choosing:
		return g.numberLabel(int(m.N))
	}
	return say.With("label.retire", say.Args{"card": g.nameIn(m)})
}

func (a *ability) backupPower() effect.Number {
	for change := range a.changes {
		if n, constant := change.N.(effect.Number); constant && change.Aspect == words.Power {
			return n
		}
	}
	return 0
}

func (g *Game) encoreLabel(m action.Move) souls.Message {
	card := g.nameOf(m.Card)
	switch a := g.encoreNumbered(m.N); {
	case m.N == 0:
		return say.With("label.encore", say.Args{"card": card, "n": say.Number(encoreStock)})
	case a.printed:
		return say.With("label.encore-by-ability", say.Args{"card": card, "text": a.quote()})
	default:
		return say.With("label.encore-by-ability", say.Args{"card": card, "text": a.quoteFrom(a.of.Abilities[m.N-1].Cost.text())})
	}
}

func (g *Game) nameOf(card table.Card) souls.Arg {
	if card == 0 {
		return say.Part("part.unseen-card", nil)
	}
	return g.rules.named(g.table.ID(card))
}

func (g *Game) nameAt(r ref) souls.Arg {
	return g.nameIn(action.Move{Card: g.units[r].card, From: r.spot()})
}

// nameIn names a move's card and where it is.
func (g *Game) nameIn(m action.Move) souls.Arg {
	switch card := g.nameOf(m.Card); {
	case inPlay(m.From):
		return say.Part("part.card-in-slot", say.Args{"card": card, "slot": say.Number(m.From.Slot)})
	case m.From.Zone == markers:
		return say.Part("part.marker", say.Args{"card": card})
	default:
		return say.Part("part.card-in-pile", say.Args{"card": card, "place": say.Place(g.table.Place(m.From))})
	}
}

// passLabel says what a pass gives up, since it may be the prompt's only answer that is not a card.
func (g *Game) passLabel() souls.Message {
	switch g.topic {
	case askMulligan:
		if picks := len(g.selection.picks()); picks > 0 {
			return say.With("label.exchange", say.Args{"n": say.Number(picks)})
		}
		return say.Key("label.keep-hand")
	case askClock:
		return say.Key("label.no-clock")
	case askClimax:
		return say.Key("label.no-climax")
	case askBackup:
		return say.Key("label.no-backup")
	case askEncore:
		return say.With("label.no-encore", say.Args{"card": g.nameOf(g.resolving.card)})
	case askOffer:
		return say.Key("label.decline")
	}
	switch _, payingStock := g.frame().Step().(*words.PayStock); {
	case payingStock:
		return say.Key("label.pay-from-stock")
	case g.frame().Done > 0:
		return say.Key("label.no-more")
	}
	return say.Key("label.none")
}

func (g *Game) playLabel(m action.Move) souls.Message {
	card, cost := g.nameOf(m.Card), say.Nothing()
	if n := g.number(words.Cost, g.copyIn(g.asked, hand, m.Card), 0); n > 0 {
		cost = say.Part("part.for-stock", say.Args{"n": say.Number(n)})
	}
	switch kind := g.card(m.Card).kind; {
	case kind == climax:
		return say.With("label.play-climax", say.Args{"card": card, "cost": cost})
	case kind == event:
		return say.With("label.play-event", say.Args{"card": card, "cost": cost})
	case g.occupied().Has(refAt(m.To)):
		return say.With("label.play-in-place-of", say.Args{"card": card, "cost": cost, "other": g.nameAt(refAt(m.To))})
	}
	return say.With("label.play-character", say.Args{"card": card, "cost": cost, "slot": say.Number(m.To.Slot)})
}

func (g *Game) attackLabel(m action.Move) souls.Message {
	args := say.Args{"card": g.nameIn(m)}
	switch m.Kind {
	case side:
		return say.With("label.side", args)
	case direct:
		return say.With("label.direct", args)
	}
	args["power"], args["against"] = say.Number(g.power(refAt(m.From))), say.Number(g.power(defenderOf(m)))
	if m.To.Seat == 0 {
		return say.With("label.frontal", args)
	}
	args["target"] = g.nameAt(defenderOf(m))
	return say.With("label.frontal-on", args)
}
