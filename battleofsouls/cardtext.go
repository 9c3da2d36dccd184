package battleofsouls

import (
	"fmt"
	"slices"
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/english"
	"github.com/soulrules/souls/internal/say"
	"github.com/soulrules/souls/internal/spelling"
)

// face returns a card as a frontend draws it.
func (r *Ruleset) face(c *Card) souls.Card {
	face := souls.Card{ID: c.ID, Name: r.catalog.Names.Of(c.ID), Type: string(c.Type), Text: r.cards[r.catalog.Index(c.ID)].text, Meta: c.Meta}
	switch {
	case c.Type == TypeFighter:
		face.Tags = []string{c.Rank.title()}
		face.Stats = map[string]int{StatATK: c.ATK, StatDEF: c.DEF}
	case c.Continuous:
		face.Tags = []string{"Continuous"}
	case c.Type == TypeEquipment:
		face.Tags = []string{"One-use"}
	}
	if c.Sect != "" {
		face.Tags = append(face.Tags, c.Sect)
	}
	face.Tags = append(face.Tags, c.Tribes...)
	if c.Token {
		face.Tags = append(face.Tags, "Token")
	}
	return face
}

func (r Rank) title() string {
	if r == RankElite || r == RankLegendary {
		return english.Capital(string(r)) + " Warrior"
	}
	return english.Capital(string(r))
}

func (c Condition) text() string {
	switch c {
	case IfAttacked:
		return "you or your fighter is attacked"
	case IfAttacking:
		return "you are attacking"
	case IfOpponentDeployed:
		return "an opponent has just deployed a fighter"
	case IfOpponentActivated:
		return "an opponent has just used a card"
	case IfLostFighter:
		return "a fighter of yours was destroyed this turn"
	case IfBehind:
		return "an opponent has more SP"
	}
	return "an opponent has more fighters"
}

func nonEmpty(words ...string) []string {
	return slices.DeleteFunc(words, func(s string) bool { return s == "" })
}

func joinSentences(sentences ...string) string { return strings.Join(nonEmpty(sentences...), " ") }

func equipSentence(bearer *filter) string {
	return english.Sentence("equip it to %s", spelling.One(bearer.noun))
}

// sentence says when the ability is used, at what cost, and what it does.
func (d *dialect) sentence(timing string) string {
	a, lead := d.ability, []string{timing}
	for _, condition := range d.printed.If {
		lead = append(lead, "if "+condition.text())
	}
	if needs := d.printed.Needs; needs != nil && !d.isPlay && needs.Side != SideOpposing {
		lead = append(lead, "with another "+a.needs.noun+" on the field")
	} else if needs != nil {
		lead = append(lead, "with "+spelling.One(a.needs.noun)+" on the field")
	}
	if a.second != nil {
		lead = append(lead, "with "+spelling.One(a.second.noun)+" as a second target")
	}
	lead = nonEmpty(append(lead, book.Words(say.All(a.costs(a.sp)...)))...)
	if len(lead) > 0 {
		return english.Sentence("%s: %s", strings.Join(lead, ", "), book.Words(a.words("")))
	}
	if len(d.printed.Effects) == 0 {
		return ""
	}
	return english.Sentence("%s", book.Words(a.words("")))
}

// usedWhen says when an ability with no trigger can be used, given the words for its "while".
func (d *dialect) usedWhen(condition string) string {
	var when string
	switch {
	case d.isPlay:
	case d.ability.response:
		when = "in your Main phase or as a response"
	default:
		when = "in your Main phase"
	}
	if condition != "" {
		condition = "while " + condition
	}
	return strings.Join(nonEmpty(when, condition), ", ")
}

func (a *Ability) limitSentence(on Type, usual int) string {
	switch limit, free := a.uses(on, usual), a.deploysFreely(on); {
	case free && a.Limit == 0:
	case a.When != "" && limit == maxUses:
		return "It works each time."
	case limit > 1:
		return fmt.Sprintf("Up to %d times a turn.", limit)
	case free:
		return "Once a turn."
	}
	return ""
}

func (b *boost) sentence(on *card) string {
	who, each := on.self(), ""
	if b.of != nil {
		who = "each " + b.of.noun
	}
	if b.perKill {
		each = " for each of its kill counters"
	}
	return english.Sentence("%s has %s%s", who, statsText(int(b.atk), int(b.def)), each)
}

func (c *card) self() string {
	switch {
	case c.kind == fighterCard:
		return "this fighter"
	case c.kind == equipmentCard || c.bears:
		return "the bearer"
	}
	return "that fighter"
}
