package battleofsouls

import (
	"fmt"
	"strings"

	"github.com/soulrules/souls/internal/english"
)

func (w wording) effects() string {
	if len(w.ability.Effects) == 0 {
		return "put it into play"
	}
	clauses, named := make([]string, len(w.ability.Effects)), false
	for i, e := range w.ability.Effects {
		to := e.target(w.ability)
		clauses[i] = w.effect(e, w.whom(e, to, named))
		named = named || to == ToTarget || to == ToOpponent
	}
	return strings.Join(clauses, ", then ")
}

// whom names what an effect acts on. A target that is named already is "it".
func (w wording) whom(e Effect, to Target, named bool) string {
	var card string
	switch {
	case to == "" && e.Of == nil:
	case to == "":
		card = "each " + w.noun(e.Of)
	case to == ToYou:
		return "you"
	case to == ToOpponent && named:
		return "that opponent"
	case to == ToOpponent:
		return "an opponent"
	case to == ToOpponents:
		return "each opponent"
	case to == ToAttacker && e.Do.compiled().onSeat():
		return "the attacking seat"
	case to == ToDefender && e.Do.compiled().onSeat():
		return "the defending seat"
	case to == ToAll:
		return "each seat"
	case to == ToSelf, to == ToTarget && w.card.Continuous && w.ability == w.card.Play:
		card = w.self()
	case to == ToTarget && named:
		card = "the target"
	case to == ToTarget:
		card = "target " + w.noun(w.ability.Target)
	case to == ToDeployed:
		card = "the fighter just deployed"
	default:
		card = "the " + string(to)
	}
	if e.Do.compiled().onSeat() {
		return "the owner of " + card
	}
	return card
}

func (w wording) effect(e Effect, whom string) string {
	switch e.Do {
	case DoDamage:
		return fmt.Sprintf("deal %d damage to %s", e.N, whom)
	case DoDraw:
		if whom == "you" {
			return "draw " + english.Plural(e.N, "card")
		}
		return whom + " draws " + english.Plural(e.N, "card")
	case DoBoost:
		return fmt.Sprintf("give %s %s this turn", whom, statsText(e.ATK, e.DEF))
	case DoKills:
		if e.N < 0 {
			return fmt.Sprintf("take %s off %s", english.Plural(-e.N, "kill counter"), whom)
		}
		return fmt.Sprintf("put %s on %s", english.Plural(e.N, "kill counter"), whom)
	case DoRemove:
		return "remove " + whom + " from the game"
	case DoReturn:
		return "return " + whom + " to its owner's hand"
	case DoFetch:
		return "take " + w.picked(e)
	case DoDeploy:
		return "special-deploy " + w.picked(e)
	case DoNegate:
		return "negate it"
	case DoNegateAttack:
		return "negate the attack"
	case DoFunc:
		return strings.TrimSuffix(e.Text, ".")
	}
	return string(e.Do) + " " + whom
}

func (w wording) picked(e Effect) string {
	of, pile := *e.Of, string(e.Of.Zone)
	if e.Do == DoDeploy {
		of.Type = TypeFighter
	}
	if of.Zone == ZoneDiscard {
		pile += " pile"
	}
	words := w.one(&of) + " from your " + pile
	if e.N > 1 {
		words += fmt.Sprintf(", up to %d times", e.N)
	}
	return words
}

// other names any single card that fits a filter, but for this one.
func (w wording) other(f *Filter) string {
	if w.ability != w.card.Play && f.Side != SideOpposing {
		return "another " + w.noun(f)
	}
	return w.one(f)
}

// one names any single card that fits a filter.
func (w wording) one(f *Filter) string {
	noun := w.noun(f)
	if strings.ContainsAny(noun[:1], "AEIOUaeiou") {
		return "an " + noun
	}
	return "a " + noun
}

func (w wording) noun(f *Filter) string {
	var words []string
	add := func(applies bool, word string) {
		if applies {
			words = append(words, word)
		}
	}
	add(f.Side == SideOpposing, "opposing")
	add(f.Resting != nil && *f.Resting, "resting")
	add(f.Resting != nil && !*f.Resting, "ready")
	add(f.Sect != "", f.Sect)
	words = append(words, w.kind(f))
	add(f.Side == SideOwn, "of yours")
	if f.MaxATK != nil {
		words = append(words, fmt.Sprintf("with at most %d printed ATK", *f.MaxATK))
	}
	add(f.Kills > 0, "with at least "+english.Plural(f.Kills, "kill counter"))
	return strings.Join(words, " ")
}

func (w wording) kind(f *Filter) string {
	switch {
	case f.Card != "":
		return w.names.Of(f.Card)
	case f.Rank != "":
		return f.Rank.title()
	case f.zone() == ZoneFighters, f.Type == TypeFighter, f.MaxATK != nil:
		return "fighter"
	case f.Zone == ZoneSupport:
		return "Equipment or Tactic"
	case f.Zone == ZoneBattlefield:
		return "Battlefield"
	case f.Type != "":
		return english.Capital(string(f.Type)) + " card"
	}
	return "card"
}
