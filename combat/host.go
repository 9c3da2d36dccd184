package combat

import (
	"fmt"
	"slices"

	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// A host is a game as the effect core sees it. It is a type of its own so that these
// methods are not part of Game's API.
type host struct{ *Game }

func (h host) Give(l effect.Lasting) { h.give(l) }
func (h host) Paid(effect.Scope)     { h.raiseUse() }

// face returns what a card is, which for one that lies face down is nothing.
func (g *Game) face(card effect.Ref) *card {
	if card.At.Zone == markers && g.table.At(card.At).Pose&table.FaceDown != 0 {
		return g.card(0)
	}
	return g.card(card.Card)
}

// onStage returns the slot of a card that is a character on the stage, or 0.
func onStage(card effect.Ref) ref {
	if card.At.Zone != stage {
		return 0
	}
	return refAt(card.At)
}

func (h host) Number(aspect effect.Aspect, card effect.Ref, s effect.Scope) int32 {
	switch {
	case card.Past != nil && aspect < effect.KeptNumbers:
		return card.Past.Numbers[aspect]
	case !card.Lost() && card.At.Zone != markers:
		return h.number(aspect, card.At, s.Depth)
	case aspect == words.Power && h.isStandIn(card):
		return 0
	}
	return h.face(card).number(aspect)
}

func (h host) Playing(role effect.Role, s effect.Scope) (effect.Ref, bool) {
	var r ref
	switch role {
	case words.Attacker:
		r = h.attack.attacker
	case words.Defender:
		r = h.attack.defender
	case words.Facing:
		r = onStage(h.effects.This(s)).facing()
	case words.BattleOpponent:
		if foe, known := h.effects.First(s.Vars, varFoe); known {
			return foe, true
		}
		this := onStage(h.effects.This(s))
		if standIn, beaten := h.beatenStandIn(); beaten && this == h.attack.attacker {
			return standIn, true
		}
		r = h.attack.opponentOf(this)
	}
	return effect.Ref{At: r.spot(), Card: h.units[r].card}, h.occupied().Has(r)
}

func (h host) Has(quality effect.Filter, card effect.Ref, s effect.Scope) bool {
	c := h.face(card)
	gains := func(aspect effect.Aspect, word string) bool {
		return h.gains(card.At, aspect, s.Depth, func(gained string) bool { return gained == word })
	}
	switch q := quality.(type) {
	case words.OfType:
		return c.kind == q.Type
	case words.OfColour:
		return c.colour == q.Colour
	case words.WithTrait:
		return slices.Contains(c.traits, q.Trait) || gains(words.GainsTrait, q.Trait)
	case spelledTrait:
		return c.kind != 0 && slices.Contains(c.printed.Traits, q.trait) || gains(words.GainsTrait, q.folded)
	case words.Named:
		return c.name == q.Name || gains(words.GainsName, q.Name)
	case words.NameHas:
		fits := func(name string) bool { return words.Contains(name, q.Part) }
		return fits(c.name) || h.gains(card.At, words.GainsName, s.Depth, fits)
	case words.WithIcon:
		return c.iconCounts[q.Icon] > 0
	case words.WithKeyword:
		return c.own.has(tagged(q.Tag))
	case words.SameName:
		return c.kind != 0 && !h.effects.Each(q.As, s, func(other effect.Ref) bool { return h.face(other).name != c.name })
	case words.SameColour:
		return c.colour != colourless && !h.effects.Each(q.As, s, func(other effect.Ref) bool { return h.face(other).colour != c.colour })
	case words.Under:
		under := refOf(card.At.Seat, uint16(h.table.At(card.At).Under))
		return card.At.Zone == markers && h.effects.Includes(q.Cards, h.effects.RefAt(under.spot()), s)
	case words.FaceUp:
		return c.kind != 0
	}
	if r := onStage(card); r != 0 {
		return h.stands(quality, r, s)
	}
	return h.isStandIn(card) && h.standInHas(quality, s)
}

// stands tests a quality of where and how the character at r lies.
func (g *Game) stands(quality effect.Filter, r ref, s effect.Scope) bool {
	switch q := quality.(type) {
	case words.InSlots:
		return slotsOf(r.seat(), q.Slots).Has(r)
	case words.Posed:
		return g.pose(r) == table.Pose(q.Pose)
	case words.InFront:
		return onStage(g.effects.This(s)).inFrontOf().Has(r)
	case words.Behind:
		return r.inFrontOf().Has(onStage(g.effects.This(s)))
	case words.InBattle:
		return g.attack.opponentOf(r) != 0
	case words.Battling:
		foe := g.attack.opponentOf(r)
		return foe != 0 && g.effects.Matches(q.With, g.effects.RefAt(foe.spot()), s)
	case words.Marked:
		return g.topMarker(r).Slot != 0
	case words.Arrived:
		return g.units[r].arrived&q.From != 0
	}
	panic(fmt.Sprintf("combat: the filter %T has no meaning", quality))
}

func (h host) Holds(fact effect.Condition, _ effect.Scope) bool {
	switch f := fact.(type) {
	case words.AttackIs:
		return h.attack.underWay() && h.attack.style == frontal+action.Kind(f.Style)
	case words.During:
		begins, has := h.phase.event()
		return has && begins == f.Phase
	}
	panic(fmt.Sprintf("combat: the condition %T has no meaning", fact))
}

func (h host) Measure(amount effect.Amount, s effect.Scope) int32 {
	switch a := amount.(type) {
	case words.Icons:
		var n int32
		h.effects.Each(a.Cards, s, func(card effect.Ref) bool {
			for icon, count := range h.face(card).iconCounts {
				if a.All || words.Icon(icon) == a.Icon {
					n += int32(count)
				}
			}
			return true
		})
		return n
	case words.Colours:
		var colours table.Set[words.Colour]
		h.effects.Each(a.Cards, s, func(card effect.Ref) bool {
			colours.AddIf(h.face(card).colour, h.face(card).colour != colourless)
			return true
		})
		return int32(colours.Len())
	case words.Names:
		names := make([]string, 0, deckSize)
		h.effects.Each(a.Cards, s, func(card effect.Ref) bool {
			if c := h.face(card); c.kind != 0 && !slices.Contains(names, c.name) {
				names = append(names, c.name)
			}
			return true
		})
		return int32(len(names))
	}
	panic(fmt.Sprintf("combat: the amount %T has no meaning", amount))
}
