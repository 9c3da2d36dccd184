package grammar

import (
	"strings"

	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
)

// modifier writes some changes, who gets them and for how long.
func (w *writer) modifier(m effect.Modifier, lasts effect.Duration) string {
	if m.Cards == nil {
		return join(w.seatModifier(m), duration(lasts))
	}
	subject, side := w.cards(m.Cards), w.sideOf(m.Cards)
	switch c := m.Changes[0]; c.Aspect {
	case words.AttacksBackRow:
		return "if this card would attack, you may choose 1 character in your opponent's back stage, " +
			"and this card frontal attacks that character as the defending character instead"
	case words.PaysWithMarkers:
		return "if you would pay the 【ACT】 cost for 1 of your characters in your hand or stage, " +
			"you may put 1 marker from underneath this card into your waiting room instead of 1 card from your stock"
	case words.CannotStand:
		if lasts == effect.YourNextTurn && side == effect.You || lasts == effect.OpponentsNextTurn && side == effect.Opponent {
			return join(subject, "cannot 【STAND】 during", w.owner(side), "next stand phase")
		}
	}

	get := "gets "
	if w.isPlural(m.Cards) {
		get = "get "
	}
	var predicates []string
	gaining := false
	for _, c := range m.Changes {
		switch gain := w.gain(c); {
		case gain == "":
			predicates, gaining = append(predicates, w.restriction(c, side)), false
		case gaining:
			predicates = append(predicates, gain)
		default:
			predicates, gaining = append(predicates, get+gain), true
		}
	}
	text := join(subject, strings.Join(predicates, " and "), duration(lasts))
	text = strings.Replace(text, "cannot frontal attack and cannot side attack and cannot direct attack", "cannot attack", 1)
	if strings.HasPrefix(predicates[0], "'s") {
		text = subject + text[len(subject)+1:]
	}
	if gaining && lasts == effect.Always && w.ability.Zones.Has(words.Hand) {
		text += " while in your hand"
	}
	return text
}

// gain writes a change as something that a card gets, or returns "" if it is not.
func (w *writer) gain(c effect.Change) string {
	switch c.Aspect {
	case words.Power, words.Soul, words.CardLevel, words.Cost:
		if negative(c.N) {
			return "-" + w.value(times(c.N, -1)) + " " + statName(c.Aspect)
		}
		return "+" + w.value(c.N) + " " + statName(c.Aspect)
	case words.GainsTrait:
		return "《" + c.Word + "》"
	case words.GainsAbility:
		return quoted(writeAbility(c.Ability, words.Character))
	}
	return ""
}

func negative(amount effect.Amount) bool {
	if product, ok := amount.(effect.Product); ok {
		amount = product[len(product)-1]
	}
	n, _ := amount.(effect.Number)
	return n < 0
}

// restriction writes what a card cannot do, or what it need not.
func (w *writer) restriction(c effect.Change, side effect.Side) string {
	switch c.Aspect {
	case words.CannotFrontal:
		return "cannot frontal attack"
	case words.CannotSide:
		return "cannot side attack"
	case words.CannotDirect:
		return "cannot direct attack"
	case words.CannotReverse:
		return join("cannot become 【REVERSE】", w.agent(c))
	case words.CannotStand:
		return join("cannot 【STAND】 during", w.owner(side), "stand phase")
	case words.CannotShift:
		return "cannot move to another position of the stage"
	case words.CannotBeChosen:
		return "cannot be chosen by your opponent's effects"
	case words.CannotEnter:
		return "cannot be put into its owner's " + zoneName(c.To)
	case words.CannotDamage:
		return "cannot deal damage to a player"
	case words.CannotBePlayed:
		return "cannot be played from your hand"
	case words.IgnoresColour:
		return "can be played from your hand without fulfilling color requirements"
	case words.KeepsSoul:
		return "'s soul does not decrease by side attacking"
	case words.GainsName:
		return "'s card name is also regarded as " + quoted(c.Word)
	case words.CannotUse:
		return "cannot use " + abilityKind(c.Tags)
	}
	return unwritable(c.Aspect)
}

func (w *writer) agent(c effect.Change) string {
	among, ok := c.Only.(effect.Among)
	if !ok {
		return ""
	}
	return join("by", abilityKind(c.Tags), "effects of", w.cards(among.Cards))
}

func (w *writer) seatModifier(m effect.Modifier) string {
	who := [...]string{"all players", "you", "your opponent"}[m.Seats]
	var unplayable []string
	for _, c := range m.Changes {
		switch {
		case c.Aspect == words.HandLimit:
			return join(who, "get", "+"+w.value(c.N), "to the limit on the number of cards in your hand")
		case c.Aspect == words.CannotBeDamaged:
			return join(who, "cannot receive damage", w.agent(c))
		case c.Aspect == words.CannotPlay:
			unplayable = append(unplayable, w.description(c.Only, "card", true))
		case c.Tags.Has(words.Backup):
			unplayable = append(unplayable, abilityKind(c.Tags))
		default:
			return join(who, "cannot use", abilityKind(c.Tags))
		}
	}
	return join(who, "cannot play", strings.Join(unplayable, " or "), "from hand")
}

func abilityKind(tags effect.Tags) string {
	for tag := range tags.All {
		switch tag {
		case words.Automatic, words.Activated, words.ClimaxCombo:
			return symbol(tagName(tag))
		case words.Encore:
			return `"【AUTO】 Encore"`
		}
		return quoted(tagName(tag))
	}
	return ""
}

func duration(lasts effect.Duration) string {
	return [...]string{
		effect.ThisFight:         "during that battle",
		effect.ThisTurn:          "until end of turn",
		effect.NextTurn:          "until the end of the next turn",
		effect.YourNextTurn:      "until the end of your next turn",
		effect.OpponentsNextTurn: "until the end of your opponent's next turn",
	}[lasts]
}
