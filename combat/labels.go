package combat

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/english"
	"github.com/soulrules/souls/internal/say"
	"github.com/soulrules/souls/internal/table"
)

// Describe labels a legal action. An attack's note has its damage and the chance
// of a cancel, from what the attacking seat knows.
func (g *Game) Describe(a souls.Action) souls.Choice {
	id, listed := g.moves.Find(&a)
	m := g.moves.Move(id)
	switch {
	case !listed && g.checkUnlisted(&a).OK():
		return say.Shared.Choice(say.Concede())
	case !listed:
		return souls.Choice{Label: "Not possible now"}
	}
	choice := souls.Choice{Label: g.label(m)}
	switch m.Kind {
	case frontal, side, direct:
		choice.Note = g.attackNote(refAt(m.From), m.Kind)
	case using, backingUp:
		choice.Note = g.abilityPaidBy(m).text()
	case playing:
		choice.Note = g.rules.known.card(g.table.ID(m.Card)).faceText(g.rules.config.Options)
	}
	if g.clocksOut(m) {
		choice.Warning = "This takes you to level 4, and you lose."
	}
	return choice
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

func (g *Game) label(m action.Move) string {
	name := g.nameOf(m.Card)
	switch m.Kind {
	case passing:
		return g.passLabel()
	case discarding:
		return "Discard " + name
	case clocking:
		return fmt.Sprintf("Clock %s and draw %d", name, clockDraw)
	case playing:
		return g.playLabel(m)
	case using:
		if m.N >= firstLent {
			return fmt.Sprintf("Use granted ability %d of %s", m.N-firstLent+1, g.nameIn(m))
		}
		return fmt.Sprintf("Use ability %d of %s", m.N, g.nameIn(m))
	case swapping:
		if g.occupied().Has(refAt(m.To)) {
			return fmt.Sprintf("Swap %s with %s", g.nameIn(m), g.nameAt(refAt(m.To)))
		}
		return fmt.Sprintf("Move %s to slot %d", g.nameIn(m), m.To.Slot)
	case endingMain:
		if g.climaxPhaseAwaited() {
			return "End your main phase, and go on to your climax phase"
		}
		return "End your main phase, and go on to attack"
	case frontal, side, direct:
		return g.attackLabel(m)
	case endingAttacks:
		return "Make no more attacks"
	case backingUp:
		return fmt.Sprintf("Back up with %s for %+d power", name, g.abilityPaidBy(m).backupPower())
	case takingIcon:
		return fmt.Sprintf("Resolve the %s icon", g.card(m.Card).icons[m.N-1].icon())
	case levellingUp:
		return fmt.Sprintf("Level up with %s (%s)", name, cmp.Or(g.card(m.Card).printed.Colour, "no colour"))
	case refreshing:
		return "Refresh first"
	case resolving:
		return g.nameIn(m) + ". " + g.waiting[g.waitingFor(m)].ability.text()
	case accepting:
		return "Accept. " + english.Capital(strings.TrimPrefix(cmp.Or(g.frame().Step().(*effect.Try).Text, g.resolving.ability.text()), "you may "))
	case encoring:
		return fmt.Sprintf("Encore %s: %s", name, g.encoreCostText(m))
	case picking:
		return g.pickLabel(m)
	case choosing:
		return g.numberLabel(int(m.N))
	}
	return fmt.Sprintf("Put %s in the waiting room", g.nameIn(m))
}

func (a *ability) backupPower() effect.Number {
	for change := range a.changes {
		if n, constant := change.N.(effect.Number); constant && change.Aspect == words.Power {
			return n
		}
	}
	return 0
}

func (g *Game) encoreCostText(m action.Move) string {
	switch a := g.encoreNumbered(m.N); {
	case m.N == 0:
		return fmt.Sprintf("pay %d stock", encoreStock)
	case a.printed:
		return a.text()
	}
	return g.card(m.Card).printed.Abilities[m.N-1].Cost.text()
}

func (g *Game) nameOf(card table.Card) string {
	if c := g.card(card); c.printed != nil {
		return cmp.Or(c.printed.Name, string(c.id))
	}
	return "the card"
}

func (g *Game) nameAt(r ref) string {
	return g.nameIn(action.Move{Card: g.units[r].card, From: r.spot()})
}

// nameIn names a move's card and where it is.
func (g *Game) nameIn(m action.Move) string {
	if inPlay(m.From) {
		return fmt.Sprintf("%s (slot %d)", g.nameOf(m.Card), m.From.Slot)
	}
	if m.From.Zone == markers {
		return g.nameOf(m.Card) + " (a marker)"
	}
	return fmt.Sprintf("%s (in %s)", g.nameOf(m.Card), where(g.table.Place(m.From)))
}

func (g *Game) passLabel() string {
	_, payingStock := g.stepAsking().(*words.PayStock)
	switch picks := len(g.selection.picks()); {
	case payingStock:
		return "Pay from stock"
	case g.topic == askCount && g.frame().Done > 0, g.topic == askPick && g.frame().Done > 0:
		return "No more"
	case g.topic == askCount, g.topic == askPick && g.resolving.ability.printed:
		return "None"
	case g.topic != askMulligan:
		return "Pass"
	case picks == 0:
		return "Keep this hand"
	default:
		return "Exchange the " + cardsText(picks) + " picked"
	}
}

// stepAsking returns the step that is asking for a pick, or nil.
func (g *Game) stepAsking() effect.Step {
	if g.topic != askPick {
		return nil
	}
	return g.frame().Step()
}

func (g *Game) playLabel(m action.Move) string {
	label := "Play " + g.nameOf(m.Card)
	if cost := g.number(words.Cost, g.copyIn(g.asked, hand, m.Card), 0); cost > 0 {
		label += fmt.Sprintf(" for %d stock", cost)
	}
	switch g.card(m.Card).kind {
	case character:
		return label + g.slotLabel(refAt(m.To))
	case climax:
		return label + " as your climax, and go on to attack"
	}
	return label
}

func (g *Game) slotLabel(to ref) string {
	if g.occupied().Has(to) {
		return " in place of " + g.nameAt(to)
	}
	return fmt.Sprintf(" in slot %d", to.slot())
}

func (g *Game) attackLabel(m action.Move) string {
	label := fmt.Sprintf("%s attack with %s", english.Capital(string(g.moves.Verb(m.Kind))), g.nameIn(m))
	if m.To.Seat != 0 {
		label += " on " + g.nameAt(defenderOf(m))
	}
	if m.Kind == frontal {
		label += fmt.Sprintf(", %d power against %d", g.power(refAt(m.From)), g.power(defenderOf(m)))
	}
	return label
}

func (g *Game) pickLabel(m action.Move) string {
	a, name := g.resolving.ability, g.nameOf(m.Card)
	switch to := m.To; g.frame().Step().(type) {
	case *words.PayStock:
		return "Pay with a marker of " + g.nameIn(m)
	case *words.Turn:
		return fmt.Sprintf("%s %s", [...]string{"Stand", "Rest", "Reverse"}[g.frame().Step().(*words.Turn).Pose], g.nameIn(m))
	case *words.Reveal:
		return "Reveal " + name
	case *words.Move:
		if m.From.Zone == stage && to.Zone != stage {
			name = g.nameIn(m)
		}
		return g.moveLabel(name, m)
	}
	whose := fmt.Sprintf("%v's %s", m.From.Seat, g.nameIn(m))
	if len(a.effects) > 0 {
		return english.Capital(a.effects[a.effectsDone(g.frame().Place)].characterText(whose))
	}
	if m.From.Seat == g.asked {
		whose = g.nameIn(m)
	}
	return "Choose " + whose + g.fateOfChosen()
}

// fateOfChosen says where the card that is being chosen will go, if the next steps are plain about it.
func (g *Game) fateOfChosen() string {
	chosen := effect.Selector(effect.Bound{Var: g.object().Into})
	for _, step := range g.frame().Following() {
		switch o, _ := objectOf(step); step := step.(type) {
		case *words.Reveal:
		case *words.Move:
			if _, bound := o.Cards.(effect.Bound); bound && o.Cards == chosen && len(step.To) == 1 && step.To[0].Zone != markers {
				return ", for " + where(souls.Place{Zone: zones()[step.To[0].Zone].Zone})
			}
			return ""
		default:
			return ""
		}
	}
	return ""
}

func (g *Game) moveLabel(name string, m action.Move) string {
	switch pile := where(g.table.Place(m.To)); {
	case m.To.Zone == stage:
		return "Put " + name + g.slotLabel(refAt(m.To))
	case m.To.Zone == hand:
		return "Take " + name
	case m.To.Zone == markers:
		return "Make " + name + " a marker"
	case m.N == PickBottom:
		return fmt.Sprintf("Put %s at the bottom of %s", name, pile)
	case m.To.Zone == deck:
		return fmt.Sprintf("Put %s on top of %s", name, pile)
	case m.To.Zone == stock && m.To.Seat == g.asked:
		return "Put " + name + " in your stock"
	default:
		return fmt.Sprintf("Put %s in %s", name, pile)
	}
}

func (g *Game) numberLabel(n int) string {
	cards := english.Plural(n, "card")
	if g.frame().Done > 0 {
		cards = english.Plural(n, "more card")
	}
	switch step := g.frame().Step().(type) {
	case *effect.ChooseOne:
		return cmp.Or(english.Capital(step.Options[n-1].Text), fmt.Sprintf("Option %d", n))
	case *effect.Declare:
		return fmt.Sprintf("Declare %d", n)
	case *words.Look:
		return "Look at " + cards
	case *words.Move:
		if step.To[0].Zone == hand && g.object().top.Zone == deck {
			return "Draw " + cards
		}
		return fmt.Sprintf("Put %s in %s", cards, where(souls.Place{Zone: zones()[step.To[0].Zone].Zone}))
	}
	return "Reveal " + cards
}
