package battleofsouls

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/english"
	"github.com/soulrules/souls/internal/table"
)

// face returns a card as a frontend draws it.
func (r *Ruleset) face(c *Card) souls.Card {
	face := souls.Card{ID: c.ID, Name: r.catalog.Names.Of(c.ID), Type: string(c.Type), Text: r.text(c), Meta: c.Meta}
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
	return face
}

func (r Rank) title() string {
	if r == RankElite || r == RankLegendary {
		return english.Capital(string(r)) + " Warrior"
	}
	return english.Capital(string(r))
}

func (r *Ruleset) text(c *Card) string {
	var sentences []string
	w := wording{r.catalog.Names, c, c.Play}
	if c.Continuous && c.Play != nil && c.Play.Target != nil {
		sentences = append(sentences, english.Sentence("equip it to %s", w.one(c.Play.Target)))
	}
	if c.Play != nil && (len(c.Play.Effects) > 0 || len(w.lead()) > 0) {
		sentences = append(sentences, w.sentence())
	}
	for _, b := range c.Boosts {
		sentences = append(sentences, w.boost(b))
	}
	for i := range c.Abilities {
		w.ability = &c.Abilities[i]
		sentences = append(sentences, w.sentence())
		switch limit, free := w.ability.uses(c.Type, r.config.Options.UsesATurn), w.ability.deploysFreely(c.Type); {
		case free && w.ability.Limit == 0:
		case limit > 1:
			sentences = append(sentences, fmt.Sprintf("Up to %d times a turn.", limit))
		case free:
			sentences = append(sentences, "Once a turn.")
		}
	}
	return strings.Join(sentences, " ")
}

// A wording puts one of a card's abilities into words.
type wording struct {
	names   english.Names
	card    *Card
	ability *Ability
}

func (r *Ruleset) wording(card table.Card, ability uint8) wording {
	c := r.printed(card)
	if ability == 0 {
		return wording{r.catalog.Names, c, cmp.Or(c.Play, &Ability{})}
	}
	return wording{r.catalog.Names, c, &c.Abilities[ability-1]}
}

func (w wording) sentence() string {
	if lead := w.lead(); len(lead) > 0 {
		return english.Sentence("%s: %s", strings.Join(lead, ", "), w.effects())
	}
	return english.Sentence("%s", w.effects())
}

// lead says when the ability is used, and at what cost.
func (w wording) lead() []string {
	a, lead := w.ability, []string{w.timing()}
	for _, condition := range a.If {
		lead = append(lead, "if "+condition.text())
	}
	if a.Needs != nil {
		lead = append(lead, "with "+w.other(a.Needs)+" on the field")
	}
	return slices.DeleteFunc(append(lead, w.cost()), func(s string) bool { return s == "" })
}

func (w wording) timing() string {
	who := "when " + w.self()
	if w.card.Type == TypeBattlefield {
		who = "when a fighter of yours"
	}
	switch a := w.ability; {
	case a == w.card.Play:
		return ""
	case a.Response:
		return "in your Main phase or as a response"
	case a.When == "":
		return "in your Main phase"
	case a.When == WhenReady, a.When == WhenEnd:
		return "in your " + english.Capital(string(a.When)) + " phase"
	case a.When == WhenDeployed, a.When == WhenDestroyed:
		return who + " is " + string(a.When)
	}
	return who + " " + string(w.ability.When)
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

func (w wording) cost() string {
	var parts []string
	c := w.ability.Cost
	if c.SP > 0 {
		parts = append(parts, fmt.Sprintf("pay %d SP", c.SP))
	}
	if c.Kills > 0 {
		parts = append(parts, "spend "+english.Plural(c.Kills, "kill counter"))
	}
	if c.Tribute != nil {
		parts = append(parts, "tribute "+w.one(c.Tribute))
	}
	if c.Discard > 0 {
		parts = append(parts, "discard "+english.Plural(c.Discard, "card"))
	}
	if last := len(parts) - 1; last > 0 {
		return strings.Join(parts[:last], ", ") + " and " + parts[last]
	}
	return strings.Join(parts, "")
}

func (w wording) boost(b Boost) string {
	who, each := w.self(), ""
	if b.Of != nil {
		who = "each " + w.noun(b.Of)
	}
	if b.PerKill {
		each = " for each of its kill counters"
	}
	return english.Sentence("%s has %s%s", who, statsText(b.ATK, b.DEF), each)
}

func statsText(atk, def int) string {
	switch {
	case def == 0:
		return fmt.Sprintf("%+d ATK", atk)
	case atk == 0:
		return fmt.Sprintf("%+d DEF", def)
	}
	return fmt.Sprintf("%+d ATK and %+d DEF", atk, def)
}

func (w wording) self() string {
	switch w.card.Type {
	case TypeFighter:
		return "this fighter"
	case TypeEquipment:
		return "the bearer"
	}
	return "that fighter"
}
