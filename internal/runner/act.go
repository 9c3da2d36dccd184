package runner

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// An Act does a deed to each of some cards or seats, or to those of them that are picked.
type Act struct {
	effect.Verb
	Deed Deed
	// On must rest on public facts. Where narrows it, and may ask what a hidden card is.
	On    effect.Selector
	Where effect.Filter
	// N is worked out for each card, which is then the [effect.Subject].
	N    effect.Amount
	Pick *Pick
	// OncePerSeat is set if the cards stand for their seats, so that several of one seat's count as one.
	OncePerSeat bool
	// Into, unless it is 0, gets the cards that it acts on, or those that the deed makes or finds.
	Into effect.Var
	// Result, unless it is 0, gets the sum of what the deeds came to.
	Result effect.Register
}

// A Deed is what an [Act] does. A game's own deeds embed [Own], and go to [Game.Perform].
type Deed interface{ deed() }

// Own is embedded by every deed.
type Own struct{}

func (Own) deed() {}

// The deeds that every game has.
type (
	// Select does nothing to a card but have it picked, or put in a variable.
	Select struct{ Own }
	// Move sends a card to its owner's pile, or into play under your control.
	Move struct {
		Own
		To              table.Zone
		Bottom, Shuffle bool
		// Shown shows the card on its way, as is done anyway for one that had to fit a filter.
		Shown bool
		// Owner puts it into play under its owner's control, and not yours.
		Owner bool
	}
	// Control takes a card in play. With a Loan, from [Library.Loan], it goes back after a time.
	Control struct {
		Own
		Loan *effect.Change
		For  effect.Duration
	}
	// Create gives a seat N tokens of a Card. With none, it gives you N tokens of the card that it is on.
	Create struct {
		Own
		Card table.Card
	}
	// Mill sends the top N cards of a seat's deck to a pile.
	Mill struct {
		Own
		To table.Zone
	}
	// Look shows you the top N cards of a seat's deck. Another seat's are shown to all.
	Look struct{ Own }
	// Reveal shows a card to all.
	Reveal struct{ Own }
	// Shuffle shuffles a seat's deck.
	Shuffle struct{ Own }
	// Roll has a seat roll a die, which is the result.
	Roll struct{ Own }
)

// finds reports whether a deed leads to other cards than those that it is on.
func finds(d Deed) bool {
	switch d.(type) {
	case *Create, *Mill, *Look:
		return true
	}
	return false
}

func (r *Runner) runAct(a *Act, s effect.Scope) {
	r.forgetLast(a, s)
	if role, one := a.On.(effect.Playing); one && a.Where == nil { // most acts, and they need no list
		if card, found := r.game.Playing(role.Role, s); found && !card.Lost() {
			r.perform(a, card.At, s)
		}
	} else {
		r.performAll(a, s)
	}
	r.endAct(a)
}

func (r *Runner) performAll(a *Act, s effect.Scope) {
	r.Each(a.On, s, func(card effect.Ref) bool {
		if !card.Lost() && r.fits(a, card, s) {
			r.todo = append(r.todo, card.At)
		}
		return true
	})
	var served table.Set[souls.Seat]
	for i := range r.todo {
		switch at := r.todo[i]; {
		case at.Seat == 0 || r.table.Over():
		case !a.OncePerSeat || !served.Has(at.Seat):
			served.Add(at.Seat)
			r.showFit(a, at)
			r.perform(a, at, s)
		case !finds(a.Deed):
			r.keep(a, at, s)
		}
	}
	r.todo = r.todo[:0]
}

// fits reports whether a card fits an act's filter, which one that lies face down never does.
func (r *Runner) fits(a *Act, card effect.Ref, s effect.Scope) bool {
	return a.Where == nil || r.table.At(card.At).Pose&table.FaceDown == 0 && r.Matches(a.Where, card, s)
}

func (r *Runner) forgetLast(a *Act, s effect.Scope) {
	if a.Into != 0 {
		r.Clear(s.Vars, a.Into)
	}
	if a.Result != 0 {
		r.Store(s.Vars, a.Result, 0)
	}
}

// showFit reveals a hidden card that nobody picked, and that is acted on for what it is.
func (r *Runner) showFit(a *Act, at table.Spot) {
	if a.Where != nil && at.Slot != 0 && !r.table.IsPublic(at.Zone) {
		r.table.Reveal(at, RuleLook)
	}
}

// endAct shuffles the decks that were searched, or that cards were shuffled into.
func (r *Runner) endAct(a *Act) {
	r.shuffleDue()
	r.Frame.Stop(a.Pick == nil || a.Pick.UpTo)
}

func (r *Runner) shuffleDue() {
	if r.toShuffle != 0 {
		for seat := range r.table.TurnOrder {
			if r.toShuffle.Has(seat) && !r.table.Over() {
				r.Shuffle(seat, r.Deck, r.PickRule)
			}
		}
		r.toShuffle = 0
	}
}

func (r *Runner) perform(a *Act, on table.Spot, s effect.Scope) {
	if a.Into != 0 && !finds(a.Deed) {
		r.Bind(s.Vars, a.Into, r.RefAt(on))
	}
	s.Subject = on
	result, done := r.do(a, on, r.Amount(a.N, s), s)
	if done {
		r.Frame.Done = min(r.Frame.Done+1, table.MaxOwned)
	}
	if done && a.Result != 0 {
		r.Store(s.Vars, a.Result, table.Clamp(r.Load(s.Vars, a.Result)+result))
	}
}

func (r *Runner) do(a *Act, on table.Spot, n int32, s effect.Scope) (result int32, done bool) {
	switch d := a.Deed.(type) {
	case *Select:
		return 1, true
	case *Move:
		return 1, on.Slot != 0 && r.move(a, d, on, s)
	case *Control:
		return 1, r.control(d, on, s)
	case *Create:
		result = r.create(a, d, on, n, s)
	case *Mill:
		result = r.mill(a, d, on.Seat, n, s)
	case *Look:
		result = r.lookAtTop(a, on.Seat, n, s)
	case *Reveal:
		if on.Slot != 0 && (!r.table.IsPublic(on.Zone) || r.table.Shown(on) == "") {
			r.table.Reveal(on, RuleLook)
		}
		return 1, on.Slot != 0
	case *Shuffle:
		r.toShuffle.Add(on.Seat)
		return 1, true
	case *Roll:
		result = int32(r.table.Roll(on.Seat, 0, RuleRandom))
	default:
		return r.game.Perform(d, on, n, s)
	}
	return result, result > 0
}

func (r *Runner) move(a *Act, m *Move, from table.Spot, s effect.Scope) bool {
	t, to, pose := r.table, table.Spot{Seat: from.Seat, Zone: m.To}, table.Standing
	switch {
	case t.IsBoard(m.To):
		if !m.Owner {
			to.Seat = s.Seat
		}
		return !t.IsBoard(from.Zone) && t.In(to.Seat) && r.game.Send(from, to, pose)
	case m.To == from.Zone && m.To != r.Deck:
		return false
	case m.Bottom:
		to.Slot = 1
	case m.Shuffle && t.Owner(from) != 0:
		r.toShuffle.Add(t.Owner(from))
	}
	if m.Shown || a.Where != nil {
		pose = table.Shown
	}
	if r.searches(a) && m.To == r.Deck { // the rest are shuffled first, or it would not stay there
		card := t.At(from).Card
		r.Shuffle(from.Seat, r.Deck, r.PickRule)
		from.Slot, pose = t.SlotOf(from.Seat, r.Deck, card), table.Shown
	}
	return r.game.Send(from, to, pose)
}

func (r *Runner) create(a *Act, c *Create, on table.Spot, n int32, s effect.Scope) (made int32) {
	card, seat := c.Card, on.Seat
	if card == 0 {
		if on.Slot == 0 || !r.table.KnownToAll(on) {
			return 0
		}
		card, seat = r.table.At(on).Card, s.Seat
	}
	for ; made < n && r.table.In(seat); made++ {
		at, ok := r.game.Create(card, seat)
		if !ok {
			break
		}
		r.keep(a, at, s)
	}
	return made
}

func (r *Runner) keep(a *Act, at table.Spot, s effect.Scope) {
	if a.Into != 0 {
		r.Bind(s.Vars, a.Into, r.RefAt(at))
	}
}

func (r *Runner) mill(a *Act, m *Mill, seat souls.Seat, n int32, s effect.Scope) (milled int32) {
	for ; milled < n && r.table.Len(seat, r.Deck) > 0; milled++ {
		top := r.table.FromEnd(seat, r.Deck, 0, false)
		r.keep(a, top, s)
		r.game.Send(top, table.TopOf(seat, m.To), table.Standing)
	}
	return milled
}

func (r *Runner) lookAtTop(a *Act, seat souls.Seat, n int32, s effect.Scope) (seen int32) {
	for ; seen < n && int(seen) < r.table.Len(seat, r.Deck); seen++ {
		at := r.table.FromEnd(seat, r.Deck, int(seen), false)
		r.look(at, s.Seat)
		r.keep(a, at, s)
	}
	return seen
}

// look shows a seat a card in a pile: its own in secret, and another's along with everyone.
func (r *Runner) look(at table.Spot, viewer souls.Seat) {
	t := r.table
	if at.Seat != viewer {
		t.Reveal(at, RuleLook)
		return
	}
	t.Show(at, viewer)
	if t.Log != nil {
		e := t.Emit(Looked, RuleLook, viewer)
		e.Card, e.From, e.BarsUndo = t.ID(t.At(at).Card), t.Place(at.Pile()), true
		e.Secret = souls.Secret{Seat: viewer, Card: true}
	}
}
