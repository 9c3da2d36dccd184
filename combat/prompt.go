package combat

import (
	"cmp"
	"fmt"

	"github.com/soulrules/souls"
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
	p.Source = t.Pick(g.subject())
	for _, pick := range g.run.picks() {
		p.Picks.Add(souls.Pick{Card: t.ID(pick.card), Place: g.rules.places[pick.from]})
	}
	switch g.topic {
	case askMulligan:
		p.Remaining = min(t.Len(g.asked, hand), openingHand) - len(g.run.picks())
	case askCost:
		p.Remaining = g.costOf(g.run.moves[0]).discard - len(g.run.picks())
	case askDiscard:
		p.Remaining = int(g.task().left)
	}
	return p
}

// subject returns the card that the prompt is for, if there is one.
func (g *Game) subject() table.Source {
	switch g.topic {
	case askBackup:
		return g.source(g.attack.attacker)
	case askIcon:
		return table.Source{Card: g.attack.trigger, Spot: pileOf(g.asked, resolution)}
	case askOffer, askEncore, askPick, askDiscard, askCost:
		if len(g.tasks) == 0 {
			return g.source(ref(g.run.moves[0].from))
		}
		return g.sourceOf(g.task().origin)
	}
	return table.Source{}
}

func (t topic) question() (souls.Topic, string) {
	switch t {
	case askMulligan:
		return TopicMulligan, "Pick any cards to exchange."
	case askClock:
		return TopicClock, "Put a card in your clock to draw 2?"
	case askMain:
		return TopicMain, "It is your main phase. What next?"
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
	case askOffer:
		return TopicOffer, "Use this optional effect?"
	case askEncore:
		return TopicEncore, "Pay for an encore, to bring this character back?"
	case askPick:
		return TopicPick, "Pick a card for the effect."
	case askDiscard:
		return TopicDiscard, "Discard a card."
	case askCost:
		return TopicCost, "Pick a card to discard for the cost."
	}
	return TopicRetire, "Which reversed character leaves next?"
}

// Describe labels a legal action. An attack's note has its damage and the chance
// of a cancel, from what the attacking seat knows.
func (g *Game) Describe(a souls.Action) souls.Choice {
	m, listed := g.find(&a)
	switch {
	case !listed && g.checkUnlisted(&a).OK():
		return table.ConcedeChoice()
	case !listed:
		return souls.Choice{Label: "Not possible now"}
	}
	choice := souls.Choice{Label: g.label(m)}
	switch m.verb {
	case frontal, side, direct:
		choice.Note = g.attackNote(ref(m.from), m.verb)
	case using, backingUp:
		choice.Note = g.abilityText(origin{card: m.card, ability: m.n})
	case playing:
		choice.Note = g.card(m.card).printed.text()
	}
	if g.clocksOut(m) {
		choice.Warning = "This takes you to level 4, and you lose."
	}
	return choice
}

// clocksOut reports whether a move puts enough cards in the seat's own clock to lose the game.
func (g *Game) clocksOut(m move) bool {
	cards := 0
	switch m.verb {
	case clocking:
		cards = 1
	case using, backingUp, accepting, encoring:
		cards = g.costOf(m).clock
	}
	return cards > 0 && g.damageTaken(g.asked)+cards >= clockSize*losingLevel
}

func (g *Game) label(m move) string {
	name := g.rules.catalog.Name(m.card)
	switch m.verb {
	case passing:
		return g.passLabel()
	case discarding:
		return "Discard " + name
	case clocking:
		return fmt.Sprintf("Clock %s and draw %d", name, clockDraw)
	case playing:
		return g.playLabel(m)
	case using:
		return fmt.Sprintf("Use ability %d of %s", m.n, g.nameAt(ref(m.from)))
	case swapping:
		if g.occupied().has(m.target()) {
			return fmt.Sprintf("Swap %s with %s", g.nameAt(ref(m.from)), g.nameAt(m.target()))
		}
		return fmt.Sprintf("Move %s to slot %d", g.nameAt(ref(m.from)), m.target().slot())
	case endingMain:
		return "End your main phase, and go on to attack"
	case frontal, side, direct:
		return g.attackLabel(ref(m.from), m.verb)
	case endingAttacks:
		return "Make no more attacks"
	case backingUp:
		return fmt.Sprintf("Back up with %s for %+d power", name, g.card(m.card).abilities[m.n-1].effects[0].n)
	case takingIcon:
		return fmt.Sprintf("Resolve the %s icon", g.card(m.card).icons[m.n-1].icon())
	case levellingUp:
		return fmt.Sprintf("Level up with %s (%s)", name, cmp.Or(g.card(m.card).printed.Colour, "no colour"))
	case refreshing:
		return "Refresh first"
	case resolving:
		return fmt.Sprintf("%s (slot %d). %s", name, g.rules.places[m.from].Slot, g.abilityText(origin{card: m.card, ability: m.n}))
	case accepting:
		return "Accept. " + g.abilityText(g.task().origin)
	case encoring:
		if m.n == 0 {
			return fmt.Sprintf("Encore %s: pay %d stock", name, encoreStock)
		}
		return fmt.Sprintf("Encore %s: %s", name, g.card(m.card).printed.Abilities[m.n-1].Cost.text())
	case picking:
		return g.pickLabel(m)
	}
	return fmt.Sprintf("Put %s in the waiting room", g.nameAt(ref(m.from)))
}

func (g *Game) nameAt(r ref) string {
	return fmt.Sprintf("%s (slot %d)", g.rules.catalog.Name(g.units[r].card), r.slot())
}

func (g *Game) passLabel() string {
	switch picks := len(g.run.picks()); {
	case g.topic != askMulligan:
		return "Pass"
	case picks == 0:
		return "Keep this hand"
	default:
		return "Exchange the " + cardsText(picks) + " picked"
	}
}

func (g *Game) playLabel(m move) string {
	c, label := g.card(m.card), "Play "+g.rules.catalog.Name(m.card)
	if c.cost > 0 {
		label += fmt.Sprintf(" for %d stock", c.cost)
	}
	switch c.kind {
	case character:
		return label + g.slotLabel(m.target())
	case climax:
		return label + " as your climax, and go on to attack"
	}
	return label
}

func (g *Game) slotLabel(to ref) string {
	if g.occupied().has(to) {
		return " in place of " + g.nameAt(to)
	}
	return fmt.Sprintf(" in slot %d", to.slot())
}

func (g *Game) attackLabel(r ref, style verb) string {
	label := fmt.Sprintf("%s attack with %s", table.Capital(string(g.rules.verbs[style])), g.nameAt(r))
	if style == frontal {
		label += fmt.Sprintf(", %d power against %d", g.power(r), g.power(r.facing()))
	}
	return label
}

func (g *Game) pickLabel(m move) string {
	switch name, to := g.rules.catalog.Name(m.card), m.to; {
	case to == nowhere:
		e := Effect{Do: outcomes()[g.effect().do], N: int(g.effect().n)}
		return table.Capital(e.characterText(fmt.Sprintf("%v's %s", ref(m.from).seat(), g.nameAt(ref(m.from)))))
	case to.inPlay():
		return "Put " + name + g.slotLabel(m.target())
	case to.zone() == stock:
		return "Put " + name + " in your stock"
	default:
		return "Take " + name
	}
}

// abilityText says what an ability of a card, or of an icon, does.
func (g *Game) abilityText(o origin) string {
	switch printed := g.card(o.card).printed; {
	case o.ability == byEncore:
		return "Encore: you may pay to bring it back."
	case o.ability == byShotDamage:
		return "Shot: deal 1 damage."
	case o.ability == byDrawIcon:
		return "Draw a card."
	case o.ability == byPool, o.ability == byTreasure:
		return "Put the top card of your deck in stock."
	case o.ability < 0:
		return table.Sentence("%s icon", o.ability.icon())
	case printed.Type == TypeEvent:
		return printed.text()
	default:
		return printed.Abilities[o.ability-1].text()
	}
}
