package combat

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/english"
)

// face returns the card as a frontend draws it, but for its text.
func (c *Card) face(names english.Names) souls.Card {
	face := souls.Card{ID: c.ID, Name: names.Of(c.ID), Type: string(c.Type), Meta: c.Meta}
	if c.Type != TypeClimax {
		face.Stats = map[string]int{StatLevel: c.Level, StatCost: c.Cost}
	}
	if c.Type == TypeCharacter {
		face.Stats[StatPower], face.Stats[StatSoul] = c.Power, c.soul()
	}
	if c.Colour != "" {
		face.Tags = append(face.Tags, string(c.Colour))
	}
	face.Tags = append(face.Tags, c.Traits...)
	for _, icon := range c.Icons {
		face.Tags = append(face.Tags, string(icon)+" icon")
	}
	return face
}

func (c *Card) text() string {
	switch {
	case c.Text != "" || c.Damage != "":
		return strings.ReplaceAll(c.Text, "\n", " ")
	case c.Counter:
		return "Counter: " + effectsText(c.Effects, false) + "."
	case c.Type == TypeEvent:
		return english.Sentence("%s", effectsText(c.Effects, false))
	}
	sentences := make([]string, len(c.Abilities))
	for i := range c.Abilities {
		sentences[i] = c.Abilities[i].text()
	}
	return strings.Join(sentences, " ")
}

func (a *Ability) text() string {
	var clauses []string
	if a.When != "" {
		clauses = append(clauses, a.When.text())
	}
	for _, condition := range a.If {
		clauses = append(clauses, condition.text())
	}
	text := english.Sentence("%s%s", a.heading(), strings.Join(append(clauses, a.body()), ", "))
	switch {
	case a.Limit == 1:
		text += " Once a turn."
	case a.Limit > 1:
		text += fmt.Sprintf(" Up to %d times a turn.", a.Limit)
	}
	return text
}

func (a *Ability) heading() string {
	paid := ""
	if a.Cost != (Cost{}) {
		paid = " (" + a.Cost.text() + ")"
	}
	switch a.Kind {
	case KindAssist:
		return "Assist: "
	case KindActivated:
		return "Use" + paid + ": "
	case KindBackup:
		return fmt.Sprintf("Backup, from level %d%s: ", a.Level, paid)
	case KindEncore:
		return "Encore: "
	}
	return ""
}

func (a *Ability) body() string {
	effects := effectsText(a.Effects, a.lasts())
	switch {
	case a.Kind == KindEncore:
		return a.Cost.text()
	case a.Kind == KindBackup:
		return effectsText(slices.Concat([]Effect{{Do: DoPower, To: ToDefender, N: a.Power}}, a.Effects), false)
	case a.Kind == KindAutomatic && a.Cost != Cost{}:
		return "you may " + a.Cost.text() + " to " + effects
	case a.May:
		return "you may " + effects
	}
	return effects
}

func (t Trigger) text() string {
	return "when " + map[Trigger]string{
		WhenPlayed: "you play this", WhenLevelUp: "you level up", WhenTurn: "your turn begins", WhenClimax: "you play a climax",
		WhenAttacks: "this attacks", WhenAttacked: "this is attacked", WhenCancelled: "damage from this is cancelled",
		WhenReversed: "this is reversed", WhenWins: "this card's battle opponent is reversed",
		WhenAttackEnds: "this card's attack ends", WhenRetired: "this goes from the stage to the waiting room",
	}[t]
}

func (c Condition) text() string {
	return map[Condition]string{
		IfYourTurn: "on your turn", IfTheirTurn: "on your opponent's turn", IfClimax: "if you have a climax in play",
		IfBehind: "if you have taken more damage than your opponent", IfFrontRow: "if this is in the front row",
		IfAlone: "if this is your only character", IfInBattle: "if this is in battle",
	}[c]
}

func (c Cost) text() string {
	var parts []string
	add := func(applies bool, format string, args ...any) {
		if applies {
			parts = append(parts, fmt.Sprintf(format, args...))
		}
	}
	add(c.Clock > 0, "clock the top %s of your deck", cardsText(c.Clock))
	add(c.Discard > 0, "discard %d %s", c.Discard, c.Only.text("card", c.Discard > 1))
	add(c.Stock > 0, "pay %d stock", c.Stock)
	add(c.Rest, "rest this")
	add(c.Retire, "put this in the waiting room")
	return strings.Join(parts, " and ")
}

func cardsText(n int) string {
	if n == 1 {
		return "card"
	}
	return english.Plural(n, "card")
}

// text names the cards that match, by a noun if the filter has no type.
func (f Filter) text(noun Type, plural bool) string {
	text := strings.TrimSpace(f.Trait + " " + string(cmp.Or(f.Type, noun)))
	switch {
	case plural && f.Type == TypeClimax:
		text += "es"
	case plural:
		text += "s"
	}
	if f.MaxLevel != nil {
		text += fmt.Sprintf(" of level %d or less", *f.MaxLevel)
	}
	if f.MaxCost != nil {
		text += fmt.Sprintf(" of cost %d or less", *f.MaxCost)
	}
	if f.Icon != "" {
		text += fmt.Sprintf(" with a %s icon", f.Icon)
	}
	return text
}

func effectsText(effects []Effect, lasting bool) string {
	joint, duration := ", then ", " for the turn"
	if lasting {
		joint, duration = ", and ", ""
	}
	var clauses []string
	for i := 0; i < len(effects); i++ {
		e := effects[i]
		clause := e.text()
		if i+1 < len(effects) && e.joins(effects[i+1]) {
			i++
			clause += fmt.Sprintf(" and %+d %s", effects[i].N, effects[i].Do)
		}
		if e.outcome() <= doSoul {
			clause += duration
		}
		clauses = append(clauses, clause)
	}
	return strings.Join(clauses, joint)
}

// joins reports whether two effects give power and then soul to the same characters.
func (e Effect) joins(next Effect) bool {
	return e.Do == DoPower && next.Do == DoSoul && e.To != ToAlly && e.To != ToEnemy && e.whom() == next.whom()
}

func (e Effect) text() string {
	switch do := e.outcome(); {
	case do.onCharacters():
		return e.characterText(e.whom())
	case do.onSeat():
		return e.seatText()
	case do == doSalvage:
		return fmt.Sprintf("take %s %s from your waiting room", e.one(), e.Only.text("card", false))
	case do == doSummon:
		return fmt.Sprintf("put %s %s from your waiting room on the stage, rested", e.one(), e.Only.text(TypeCharacter, false))
	case do == doMove && e.May:
		return "move this to an empty slot if you wish"
	case do == doMove:
		return "move this to an empty slot"
	}
	return strings.TrimSuffix(e.Text, ".")
}

func (e Effect) one() string {
	if e.May {
		return "up to one"
	}
	return "one"
}

func (e Effect) characterText(whom string) string {
	switch e.Do {
	case DoPower, DoSoul:
		return fmt.Sprintf("give %s %+d %s", whom, e.N, e.Do)
	case DoResist:
		return fmt.Sprintf("%s cannot be reversed by cards of cost %d or less", whom, e.N)
	case DoReturn:
		return fmt.Sprintf("return %s to hand", whom)
	case DoRetire:
		return fmt.Sprintf("put %s in the waiting room", whom)
	default:
		return fmt.Sprintf("%s %s", e.Do, whom)
	}
}

func (e Effect) whom() string {
	several, whom := e.Only.text(TypeCharacter, true), ""
	switch e.target() {
	case ToInFront:
		return "the " + several + " in front of this"
	case ToOtherAllies:
		return "your other " + several
	case ToAllies:
		return "your " + several
	case ToEnemies:
		return "your opponent's " + several
	case ToAlly:
		return e.one() + " of your " + several
	case ToEnemy:
		return e.one() + " of your opponent's " + several
	case ToThis:
		whom = "this"
	case ToFacing:
		whom = "the character facing this"
	case ToBattleOpponent:
		whom = "its battle opponent"
	default:
		whom = "the " + string(e.To)
	}
	if e.Only != (Filter{}) {
		whom += " (" + several + " only)"
	}
	return whom
}

func (e Effect) seatText() string {
	whom, whose, lead := "yourself", "your", ""
	if e.target() == ToOpponent {
		whom, whose, lead = "your opponent", "your opponent's", "make your opponent "
	}
	switch e.Do {
	case DoDamage:
		return fmt.Sprintf("deal %d damage to %s", e.N, whom)
	case DoDraw, DoDiscard:
		return fmt.Sprintf("%s%s %s", lead, e.Do, english.Plural(e.N, "card"))
	}
	from, to := e.outcome().route()
	return fmt.Sprintf("put the top %s of %s %s in %s", cardsText(e.N), whose, zones()[from].Zone, english.Where(souls.Place{Zone: zones()[to].Zone}))
}
