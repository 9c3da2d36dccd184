package soulreaper

import (
	"fmt"
	"slices"
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/english"
	"github.com/soulrules/souls/internal/spelling"
	"github.com/soulrules/souls/internal/table"
)

// face returns the card as a frontend draws it.
func (c *Card) face(names english.Names, compiled *card) souls.Card {
	face := souls.Card{ID: c.ID, Name: names.Of(c.ID), Type: string(c.Type), Text: c.text(names, compiled), Mentions: slices.Clone(c.Loot), Meta: c.Meta}
	face.Tags = slices.Clone(c.Tribes)
	if c.Type == TypeMonster {
		face.Stats = map[string]int{StatSouls: c.Souls, StatAttack: c.Attack}
		return face
	}
	face.Stats = map[string]int{}
	if c.Cost != 0 {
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
	tag(compiled.persistent, "Persistent")
	return face
}

func (c *Card) text(names english.Names, compiled *card) string {
	effects := strings.Join(slices.Concat(c.effectSentences(compiled), compiled.sentences), " ")
	if c.Type == TypeMonster && speaksToItsMonster(effects) { // or the player would read "you" as themselves
		effects = "As the monster reads it: “" + effects + "”"
	}
	return strings.TrimSpace(effects + " " + c.lootText(names))
}

// speaksToItsMonster reports whether a monster's text has a "you" that is not as true of its player.
func speaksToItsMonster(text string) bool {
	shared := strings.NewReplacer("your turn", "", "your reaper", "")
	return strings.Contains(shared.Replace(strings.ToLower(text)), "you")
}

func (c *Card) effectSentences(compiled *card) []string {
	if len(c.Effects) == 0 {
		return nil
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
	if c.While != nil {
		lead = append(lead, "if "+compiled.condition)
	}
	sentences := []string{english.Sentence("%s", strings.Join(append(lead, compiled.script.Text), ", "))}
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
	return sentences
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
	case WhenActivation:
		return "when an opponent's ability is about to resolve"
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

func timesText(n int) string {
	if n == 1 {
		return "once"
	}
	return fmt.Sprintf("%d times", n)
}

// placeText says where a filter's cards lie.
func placeText(s effect.Side, z table.Zone) string {
	whose := [...]string{effect.Anyone: "any", effect.You: "your", effect.Opponent: "an opponent's"}[s]
	return fmt.Sprintf([...]string{
		deck: " in %s deck", drawn: " just drawn from %s deck", openFace: " in %s open-face row", abilityDeck: " in %s ability deck",
		abilities: " in %s row of abilities", aside: " in %s row of upgrades put aside", upgrades: " in %s pile of upgrades", discard: " in %s discard pile",
	}[z], whose)
}

func (o outcome) text(n spelling.Number, whom string) string {
	whose := spelling.Whose(whom)
	switch whom {
	case "you":
		whom = "yourself"
	case theMonsters:
		whom, whose = "each monster in the fight", "each monster's"
	}
	signed := "+" + n.String()
	if less, negative := strings.CutPrefix(n.String(), "-"); negative {
		signed = less + " less"
	}
	if o == destroy && !strings.Contains(whom, "monster") {
		whom += " (if it is a monster)"
	}
	return [...]string{
		damage:     fmt.Sprintf("deal %v damage to %s", n, whom),
		drain:      fmt.Sprintf("deal %v damage to %s and heal by the damage dealt", n, whom),
		rider:      fmt.Sprintf("%s hit this round deals %s damage", whose, signed),
		heal:       fmt.Sprintf("restore %s to %s", n.Of("Soul"), whom),
		raiseMax:   fmt.Sprintf("raise %s Max HP by %v", whose, n),
		raiseFork:  fmt.Sprintf("raise %s Fork damage by %v", whose, n),
		dispel:     fmt.Sprintf("end %s persistent effects", whose),
		destroy:    "destroy " + whom,
		reroll:     fmt.Sprintf("reroll %s die", whose),
		setDie:     fmt.Sprintf("turn %s die to %v", whose, n),
		negate:     "negate it",
		shield:     fmt.Sprintf("a shield absorbs the next %v damage to you", n),
		prevention: fmt.Sprintf("prevent %v of all damage to you", n),
		image:      fmt.Sprintf("an image takes the next %s on you", n.Of("hit")),
		buff:       fmt.Sprintf("your hits deal +%v damage", n),
		aura:       fmt.Sprintf("an aura deals %v damage to your foe after each of your hits", n),
		reflection: fmt.Sprintf("turn the next %s on you back on the striker", n.Of("hit")),
		mark:       fmt.Sprintf("mark %s to take %v more from all damage", whom, n),
		poison:     fmt.Sprintf("poison %s to take %v damage as each round ends", whom, n),
		stun:       fmt.Sprintf("stun %s to lose the next %s", whom, n.Of("hit")),
	}[o]
}
