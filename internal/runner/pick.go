package runner

import (
	"cmp"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/rng"
)

// A Pick has the cards of an [Act] picked one at a time, each acted on at once. Unless the
// deed takes a card out of those that may be picked, the act needs a variable to keep them in.
// To pick from a whole deck is to search it.
type Pick struct {
	Count effect.Amount
	// By picks, unless chance does, or the seat that holds the cards.
	By            effect.Side
	Random, Owner bool
	UpTo          bool
	// AnyOrder is set if nobody need be asked when all the cards must be picked.
	AnyOrder bool
	Question Prompt
	// Label is the verb that goes with a card's name in a menu. Catalogues have it as a term.
	Label string
	// Fits, if it is set, is a quicker Where for an act on one of your own piles.
	Fits func(table.Card) bool
}

func (r *Runner) searches(a *Act) bool {
	in, whole := a.On.(*effect.In)
	return whole && in.Zone == r.Deck && a.Pick != nil
}

// pool yields the cards of an act that have not been picked yet, whether or not they fit.
func (r *Runner) pool(a *Act, s effect.Scope, yield func(effect.Ref) bool) {
	r.Each(a.On, s, func(card effect.Ref) bool {
		picked := r.Frame.Begun && a.Into != 0 && r.Binds(s.Vars, a.Into, card.At)
		return card.Lost() || a.Pick != nil && card.At.Slot == 0 || picked || !r.table.In(card.At.Seat) || yield(card)
	})
}

// survey counts an act's pool, and reports whether some seat cannot see into it.
func (r *Runner) survey(a *Act, s effect.Scope) (n int, hidden bool) {
	if a.Pick != nil && a.Pick.Fits != nil {
		z := a.On.(*effect.In).Zone
		return r.table.Len(s.Seat, z), !r.table.IsPublic(z)
	}
	r.pool(a, s, func(card effect.Ref) bool {
		n++
		hidden = hidden || card.At.Slot != 0 && !r.table.IsPublic(card.At.Zone)
		return true
	})
	return n, hidden
}

// candidates returns the cards that fit, in the runner's own memory.
func (r *Runner) candidates(a *Act, s effect.Scope) []table.Spot {
	r.found = r.found[:0]
	if a.Pick != nil && a.Pick.Fits != nil {
		z, fits := a.On.(*effect.In).Zone, a.Pick.Fits
		for i, c := range r.table.Cards(s.Seat, z) {
			if fits(c.Card) {
				r.found = append(r.found, table.Spot{Seat: s.Seat, Zone: z, Slot: uint16(i + 1)})
			}
		}
		return r.found
	}
	r.pool(a, s, func(card effect.Ref) bool {
		if r.fits(a, card, s) {
			r.found = append(r.found, card.At)
		}
		return true
	})
	return r.byZone(r.found)
}

// distinct keeps one copy of each card in a pile, in an order that says nothing of the pile's own.
func (r *Runner) distinct(spots []table.Spot) []table.Spot {
	t, kept := r.table, spots[:0]
	for _, at := range spots {
		i := len(kept) // the spots come zone by zone, so this stays within one
		if !t.IsBoard(at.Zone) {
			card := t.At(at).Card
			for i > 0 && kept[i-1].Pile() == at.Pile() && t.At(kept[i-1]).Card > card {
				i--
			}
			if i > 0 && kept[i-1].Pile() == at.Pile() && t.At(kept[i-1]).Card == card {
				continue
			}
		}
		kept = kept[:len(kept)+1]
		for j := len(kept) - 1; j > i; j-- {
			kept[j] = kept[j-1]
		}
		kept[i] = at
	}
	return kept
}

// byZone puts some spots in order of turn and zone, as distinct needs them.
func (r *Runner) byZone(spots []table.Spot) []table.Spot {
	slices.SortStableFunc(spots, func(a, b table.Spot) int {
		return cmp.Or(r.table.CompareSeats(a.Seat, b.Seat), cmp.Compare(a.Zone, b.Zone))
	})
	return spots
}

// runPicks makes one pick, asks for one, or ends the act. Whether a seat is asked about cards
// that are out of sight never depends on what they are.
func (r *Runner) runPicks(a *Act, s effect.Scope) {
	f := &r.Frame
	if !f.Begun {
		r.forgetLast(a, s)
		f.Left = min(max(r.Amount(a.Pick.Count, s), 0), table.MaxOwned)
	}
	pool, hidden := r.survey(a, s)
	if f.Left == 0 || pool == 0 || !r.game.HasRoom(a.Deed, s) {
		r.endPicks(a, s)
		return
	}
	seat := r.picker(a, s)
	if !f.Begun && !a.Pick.Random && hidden {
		r.showPool(a, seat, s)
	}
	f.Begun = true
	takesAll := a.Pick.AnyOrder && a.Where == nil && int(f.Left) >= pool
	if hidden && !a.Pick.Random && !takesAll {
		r.asked = seat
		return
	}
	switch found := r.candidates(a, s); {
	case len(found) == 0:
		r.endPicks(a, s)
	case a.Pick.Random:
		r.pickAtRandom(a, found, s)
	case takesAll:
		r.take(a, r.distinct(found)[0], s)
	case len(r.distinct(found)) == 1 && !a.Pick.UpTo:
		r.take(a, found[0], s)
	default:
		r.asked = seat
	}
}

func (r *Runner) picker(a *Act, s effect.Scope) souls.Seat {
	seat := r.SeatOf(a.Pick.By, s)
	if a.Pick.Owner {
		r.pool(a, s, func(card effect.Ref) bool {
			seat = card.At.Seat
			return false
		})
	}
	return seat
}

// showPool lets a seat see the cards that it is to pick from.
func (r *Runner) showPool(a *Act, seat souls.Seat, s effect.Scope) {
	t := r.table
	if r.searches(a) {
		if t.Log != nil {
			t.Emit(Searched, r.PickRule, seat).BarsUndo = true
		}
		return
	}
	var hands table.Set[souls.Seat]
	r.pool(a, s, func(card effect.Ref) bool {
		switch at := card.At; {
		case t.IsPublic(at.Zone):
		case at.Zone == r.Deck && !t.Knows(seat, at):
			r.look(at, seat)
		case at.Zone != r.Deck && at.Seat != seat && !hands.Has(at.Seat):
			hands.Add(at.Seat)
			t.RevealAll(at.Seat, at.Zone, RuleLook)
		}
		return true
	})
}

func (r *Runner) pickAtRandom(a *Act, found []table.Spot, s effect.Scope) {
	t := r.table
	at := found[rng.Below(&t.Rand, len(found))]
	r.showFit(a, at)
	if t.Log != nil {
		e := t.Emit(Drawn, RuleRandom, at.Seat)
		e.Card, e.From, e.BarsUndo = t.Shown(at), t.Place(t.Public(at)), true
		if !t.IsPublic(at.Zone) && at.Zone != r.Deck {
			e.Card, e.Secret = t.ID(t.At(at).Card), souls.Secret{Seat: at.Seat, Card: true}
		}
	}
	r.take(a, at, s)
}

func (r *Runner) take(a *Act, at table.Spot, s effect.Scope) {
	r.Frame.Left--
	if a.Into != 0 && finds(a.Deed) && a.Pick.Count != effect.Number(1) {
		r.Bind(s.Vars, a.Into, r.RefAt(at)) // so that it is not picked again
	}
	r.perform(a, at, s)
	r.shuffleDue()
}

func (r *Runner) endPicks(a *Act, s effect.Scope) {
	m, moves := a.Deed.(*Move)
	shuffled := moves && m.To == r.Deck && r.Frame.Done > 0
	if r.Frame.Begun && r.searches(a) && !shuffled {
		r.toShuffle.Add(s.Seat)
	}
	r.endAct(a)
}
