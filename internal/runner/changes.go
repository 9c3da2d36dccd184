package runner

import (
	"slices"

	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

const (
	// maxLasting is the most lasting changes, and the most delayed abilities, that a game holds.
	maxLasting = 1000
	// maxRemembered is the most cards that waiting abilities may have in mind, and another still be set off.
	maxRemembered = 4000
	// maxDepth is how many statics may wait on one another's results. Nothing is cached: each is
	// worked out when it is asked for.
	maxDepth = 1
)

// A change is one that applies, with its amount and the scope of the ability that made it.
type change struct {
	*effect.Change
	n     int32
	scope effect.Scope
}

func (r *Runner) inPlay(at table.Spot) bool {
	c := r.table.At(at)
	return r.InPlay.Has(at.Zone) && c.Card != 0 && c.Pose&table.FaceDown == 0
}

// played yields the face-up cards in play, in turn order.
func (r *Runner) played(yield func(table.Spot, table.Card) bool) {
	for seat := range r.table.TurnOrder {
		for z := range r.InPlay.All {
			for i, c := range r.table.Cards(seat, z) {
				if c.Card != 0 && c.Pose&table.FaceDown == 0 && !yield(table.Spot{Seat: seat, Zone: z, Slot: uint16(i + 1)}, c.Card) {
					return
				}
			}
		}
	}
}

// changes yields each change to an aspect of a card or a seat, and reports whether it came to
// their end. A card that is out of play has only those that it gives itself.
func (r *Runner) changes(on table.Spot, aspect effect.Aspect, depth uint8, yield func(change) bool) bool {
	if !r.changed.Has(aspect) || on.Seat == 0 {
		return true
	}
	for i := range r.Lasting {
		if l := &r.Lasting[i]; l.On == on && l.Change.Aspect == aspect && !yield(change{l.Change, l.N, effect.Scope{Seat: l.Seat, Source: l.Source, Depth: depth + 1}}) {
			return false
		}
	}
	if !r.statics.Has(aspect) {
		return true
	}
	if on.Slot != 0 && !r.inPlay(on) {
		return r.staticChanges(on, on, aspect, depth, yield)
	}
	for source, card := range r.played {
		if r.cards[card].aspects.Has(aspect) && !r.staticChanges(source, on, aspect, depth, yield) {
			return false
		}
	}
	return true
}

func (r *Runner) staticChanges(source, on table.Spot, aspect effect.Aspect, depth uint8, yield func(change) bool) bool {
	card := r.table.At(source).Card
	s := effect.Scope{Seat: source.Seat, Depth: depth + 1, Card: card, Source: card, This: source, Subject: on}
	for _, a := range r.cards[card].statics {
		for m := range a.Modifiers {
			changes := a.Modifiers[m].Changes
			for i := range changes {
				if c := &changes[i]; c.Aspect == aspect && r.applies(a, &a.Modifiers[m], aspect, s) && !yield(change{c, r.Amount(c.N, s), s}) {
					return false
				}
			}
		}
	}
	return true
}

func (r *Runner) applies(a *effect.Ability, m *effect.Modifier, aspect effect.Aspect, s effect.Scope) bool {
	if s.Depth > maxDepth+1 || !r.Includes(m.Cards, r.RefAt(s.Subject), s) || !r.Holds(a.If, s) {
		return false
	}
	return aspect == Silenced || !r.hasAt(s.This, Silenced, s.Depth)
}

// Has reports whether a card or a seat has an aspect, such as a keyword.
func (r *Runner) Has(on table.Spot, aspect effect.Aspect) bool {
	return r.changed.Has(aspect) && r.hasAt(on, aspect, 0)
}

// HasAt is Has for a game that is working out a stat for a scope of some depth.
func (r *Runner) HasAt(on table.Spot, aspect effect.Aspect, depth uint8) bool {
	return r.changed.Has(aspect) && r.hasAt(on, aspect, depth)
}

func (r *Runner) hasAt(on table.Spot, aspect effect.Aspect, depth uint8) bool {
	return !r.changes(on, aspect, depth, func(change) bool { return false })
}

// Bonus adds up the changes to a stat of a card or a seat. depth is that of the scope that asks, or 0.
func (r *Runner) Bonus(on table.Spot, aspect effect.Aspect, depth uint8) int32 {
	if !r.changed.Has(aspect) {
		return 0
	}
	return r.sum(on, aspect, depth, effect.Ref{})
}

// CostChange adds up the changes to a card's cost: its own, and those of its seat's that are for it.
func (r *Runner) CostChange(card table.Spot, aspect effect.Aspect) int32 {
	return r.sum(card, aspect, 0, r.RefAt(card)) + r.sum(table.Spot{Seat: card.Seat}, aspect, 0, r.RefAt(card))
}

func (r *Runner) sum(on table.Spot, aspect effect.Aspect, depth uint8, about effect.Ref) int32 {
	var sum int64
	r.changes(on, aspect, depth, func(c change) bool {
		if r.Matches(c.Only, about, c.scope) {
			sum += int64(c.n)
		}
		return true
	})
	return table.Clamp(sum)
}

// DamageTaken returns some damage plus the bonus that a card or a seat has in an aspect, and at least 0.
// A reduction is logged as prevented, or else the log would show a hit and no damage.
func (r *Runner) DamageTaken(on table.Spot, aspect effect.Aspect, damage int32) int32 {
	change := max(r.Bonus(on, aspect, 0), -damage)
	if change < 0 {
		r.table.Tell(Prevented, RuleInstead, on.Seat, -change)
	}
	return damage + change
}

// Prevent uses up the shields of a card or a seat on some damage, and returns what is left of it.
func (r *Runner) Prevent(on table.Spot, damage int32) int32 {
	left := damage
	for i := 0; i < len(r.Lasting) && left > 0; i++ {
		switch l := &r.Lasting[i]; {
		case l.On != on || l.Change.Aspect != Shield:
		case l.Change.N == nil:
			left = 0
		default:
			absorbed := min(max(l.N, 0), left)
			l.N, left = l.N-absorbed, left-absorbed
		}
	}
	if left < damage {
		r.table.Tell(Prevented, RuleInstead, on.Seat, damage-left)
	}
	return left
}

// Give makes a lasting change. Nothing lasts on a card that is out of play.
func (h host) Give(l effect.Lasting) {
	t := h.table
	if l.On.Slot != 0 && !h.inPlay(l.On) || len(h.Lasting) >= maxLasting {
		return
	}
	h.Lasting = append(h.Lasting, l)
	if t.Log == nil {
		return
	}
	e, source := t.Emit(Gained, RuleLasting, l.On.Seat), &h.cards[l.Source]
	e.Counter, e.N, e.Value = source.labels[slices.Index(source.changes, l.Change)], l.N, l.Until.Turn
	if l.Until.Fight {
		e.Value = untilFightEnds
	}
	if l.On.Slot != 0 {
		e.Card, e.From = t.Shown(l.On), t.Place(l.On)
	}
}

func (r *Runner) control(c *Control, on table.Spot, s effect.Scope) bool {
	if !r.inPlay(on) || on.Seat == s.Seat || !r.game.HasRoom(c, s) {
		return false
	}
	// A loan keeps the seat that an earlier one would have given the card back to.
	loan := effect.Lasting{Change: c.Loan, On: on, Seat: on.Seat, Source: s.Source, Until: r.Expiry(c.For, s)}
	if i := slices.IndexFunc(r.Lasting, func(l effect.Lasting) bool { return l.On == on && l.Change.Aspect == onLoan }); i >= 0 {
		loan.Seat = r.Lasting[i].Seat
		r.Lasting = slices.Delete(r.Lasting, i, i+1)
	}
	if c.Loan != nil && loan.Seat != s.Seat {
		r.Lasting = append(r.Lasting, loan) // it follows the card
	}
	return r.game.Send(on, table.TopOf(s.Seat, on.Zone), r.table.At(on).Pose)
}

// EndTurn ends all that lasts until this turn is over. A card on loan goes back or, if there is
// no room for it there, to a pile.
func (r *Runner) EndTurn(pile table.Zone) {
	t := r.table
	if len(r.Lasting)+len(r.Delayed) == 0 {
		return
	}
	for {
		i := slices.IndexFunc(r.Lasting, func(l effect.Lasting) bool {
			return l.Change.Aspect == onLoan && l.Until.Turn != 0 && l.Until.Turn <= t.Turn
		})
		if i < 0 {
			break
		}
		l := r.Lasting[i]
		r.Lasting = slices.Delete(r.Lasting, i, i+1)
		if l.On.Slot != 0 && l.On.Seat != l.Seat && (!t.In(l.Seat) || !r.game.Send(l.On, table.TopOf(l.Seat, l.On.Zone), t.At(l.On).Pose)) {
			r.game.Send(l.On, table.TopOf(l.On.Seat, pile), table.Standing)
		}
	}
	r.Expire(effect.Expiry{Turn: t.Turn, Fight: true})
}
