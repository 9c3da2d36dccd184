package soulreaper

import (
	"fmt"
	"slices"
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/english"
)

// face returns the card as a frontend draws it.
func (c *Card) face(names english.Names) souls.Card {
	face := souls.Card{ID: c.ID, Name: names.Of(c.ID), Type: string(c.Type), Text: c.text(names), Mentions: slices.Clone(c.Loot), Meta: c.Meta}
	if c.Type == TypeMonster {
		face.Stats = map[string]int{StatSouls: c.Souls, StatAttack: c.Attack}
		return face
	}
	face.Stats = map[string]int{}
	if c.Type != TypeRelic {
		face.Stats[StatCost] = c.Cost
	}
	if c.Face != 0 {
		face.Stats[StatFace] = c.Face
	}
	tag := func(applies bool, tag string) {
		if applies {
			face.Tags = append(face.Tags, tag)
		}
	}
	tag(c.Guaranteed, "Guaranteed")
	tag(c.Reaction, "Reaction")
	tag(c.When == WhenHit, "Counter")
	tag(slices.ContainsFunc(c.Effects, Effect.persistent), "Persistent")
	return face
}

func (e Effect) persistent() bool { return outcome(slices.Index(outcomes(), e.Do)).persistent() }

func (c *Card) text(names english.Names) string {
	if len(c.Effects) == 0 {
		return c.lootText(names)
	}
	var lead []string
	if c.Type == TypeMonster || c.Type == TypeRelic {
		lead = append(lead, c.passiveText())
	} else if c.When != "" {
		lead = append(lead, c.triggerText())
	}
	for _, condition := range c.If {
		lead = append(lead, condition.text())
	}
	sentences := []string{english.Sentence("%s", strings.Join(append(lead, c.effectsText()), ", "))}
	switch {
	case c.Limit == 1 && !c.Guaranteed:
		sentences = append(sentences, "Once a roll.")
	case c.Limit > 1:
		sentences = append(sentences, fmt.Sprintf("Up to %d times a roll.", c.Limit))
	}
	for _, exception := range c.Except {
		if sentence := exception.text(); sentence != "" {
			sentences = append(sentences, sentence)
		}
	}
	return strings.TrimSpace(strings.Join(append(sentences, c.lootText(names)), " "))
}

func (c *Card) lootText(names english.Names) string {
	if len(c.Loot) == 0 {
		return ""
	}
	loot := make([]string, len(c.Loot))
	for i, id := range c.Loot {
		loot[i] = names.Of(id)
	}
	return "Yields " + strings.Join(loot, " and ") + "."
}

// passiveText says when the effects of a relic or a monster go off.
func (c *Card) passiveText() string {
	var when string
	switch {
	case c.When == "" && c.Face != 0:
		return fmt.Sprintf("when you roll %d", c.Face)
	case c.When == "":
		return "before each of your rolls"
	case c.When == WhenDeath && c.Type == TypeMonster:
		when = "when you are destroyed"
	case c.When == WhenAbility:
		when = "after your foe's ability"
	default:
		when = c.triggerText()
	}
	if c.Face != 0 {
		when += fmt.Sprintf(", if you rolled %d", c.Face)
	}
	return when
}

func (c *Card) triggerText() string {
	switch c.When {
	case WhenHit:
		if slices.Contains(c.Except, ExceptBeforeAttack) {
			return "before a hit lands on you"
		}
		return "after a hit on you"
	case WhenDeath:
		return "when a creature is destroyed"
	case WhenFight:
		return "when a fight begins"
	case WhenAttack:
		return "when a hit is about to land"
	}
	return "after another Reaper's ability"
}

func (c Condition) text() string {
	switch c {
	case IfFighting:
		return "if you are in the fight"
	case IfBystander:
		return "if you are not in the fight"
	case IfAttacked:
		return "if it is aimed at you"
	case IfMonsterFight:
		return "in a monster fight"
	case IfReaperFight:
		return "in a Reaper fight"
	}
	return "if you have half your Max HP or less"
}

func (e Exception) text() string {
	switch e {
	case ExceptRefreshes:
		return "Using it again refreshes it."
	case ExceptStacks:
		return "It stacks."
	case ExceptOutlastsFight:
		return "It outlasts the fight."
	case ExceptAnswersReactions:
		return "It may answer a Reaction."
	}
	return "" // the trigger's words have said it
}

func (c *Card) effectsText() string {
	clauses := make([]string, len(c.Effects))
	for i, e := range c.Effects {
		clauses[i] = e.text()
		if e.Rounds > 0 {
			clauses[i] += " for " + english.Plural(e.Rounds, "round")
		}
		if e.Times > 1 {
			clauses[i] += fmt.Sprintf(" %d times", e.Times)
		}
	}
	return strings.Join(clauses, ", then ")
}

func (e Effect) text() string {
	whom, whose := e.target().text()
	switch e.Do {
	case DoDamage:
		return fmt.Sprintf("deal %d damage to %s", e.N, whom)
	case DoRider:
		return fmt.Sprintf("%s hit this round deals %+d damage", whose, e.N)
	case DoHeal:
		return fmt.Sprintf("restore %s to %s", english.Plural(e.N, "Soul"), whom)
	case DoMaxSouls:
		return fmt.Sprintf("raise %s Max HP by %d", whose, e.N)
	case DoFork:
		return fmt.Sprintf("raise %s Fork damage by %d", whose, e.N)
	case DoDispel:
		return fmt.Sprintf("end %s persistent effects", whose)
	case DoShield:
		return fmt.Sprintf("a shield absorbs the next %d damage to you", e.N)
	case DoPrevention:
		return fmt.Sprintf("prevent %d of all damage to you", e.N)
	case DoImage:
		return fmt.Sprintf("an image takes the next %s on you", english.Plural(e.N, "hit"))
	case DoBuff:
		return fmt.Sprintf("your hits deal +%d damage", e.N)
	case DoAura:
		return fmt.Sprintf("an aura deals %d damage to your foe after each of your hits", e.N)
	case DoMark:
		return fmt.Sprintf("mark %s to take %d more from all damage", whom, e.N)
	}
	return strings.TrimSuffix(e.Text, ".")
}

func (t Target) text() (whom, whose string) {
	switch t {
	case ToSelf:
		return "yourself", "your"
	case ToFoe:
		whom = "your foe"
	case ToOthers:
		whom = "each other Reaper"
	case ToAll:
		whom = "each Reaper"
	default:
		whom = "the " + string(t)
	}
	return whom, whom + "'s"
}
