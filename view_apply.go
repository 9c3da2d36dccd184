package souls

import (
	"errors"
	"fmt"
	"slices"
)

// Apply brings the view up to date with an event, as [Event.For] gave it to the
// view's seat. It follows the turn, who is out, the seats' counters, and each
// card's place, ID, facing, orientation and counters. Stats, attachments, the
// phase, dice, fight, chain and shown cards are left as they were: take those from
// a new view.
//
// If the event does not fit the view, Apply returns an error and changes nothing.
func (v *View) Apply(e Event) error {
	var err error
	switch e.Kind {
	case Moved:
		err = v.move(e)
	case Created:
		err = v.create(e)
	case Vanished:
		err = v.vanish(e)
	case Swapped:
		err = v.swap(e)
	case Turned:
		err = v.turn(e)
	case Changed:
		err = v.change(e)
	case TurnBegan:
		v.Turn, v.Active = int(e.N), e.Seat
	case Eliminated:
		err = v.eliminate(e)
	}
	if err != nil {
		return fmt.Errorf("event %q: %w", e, err)
	}
	return nil
}

var (
	errNoCard = errors.New("the view has no such card there")
	errNoRoom = errors.New("the view has no room for the card there")
	errNoSeat = errors.New("the view has no such seat")
)

func (v *View) move(e Event) error {
	from, to := v.zone(e.From), v.zone(e.To)
	if from == nil || to == nil {
		return errors.New("the view has no such zone")
	}
	i := from.find(e.From, e.Card)
	if i < 0 {
		return errNoCard
	}
	if to.Shape == Board && (e.To.Slot == 0 || v.At(e.To) != nil) {
		return errNoRoom
	}
	card := CardView{Place: e.To, Card: e.Card, FaceDown: e.FaceDown, Orientation: e.Orientation, Owner: e.Owner}
	old := from.Cards[i]
	if from.Shape == Board && to.Shape == Board {
		card.Stats, card.Counters, card.AttachedTo, card.Token = old.Stats, old.Counters, old.AttachedTo, old.Token
	}
	if to.Concealed || e.FaceDown && to.Seat != v.Seat {
		card.Card = ""
	}
	from.Cards = slices.Delete(from.Cards, i, i+1)
	from.arrange()

	at := len(to.Cards)
	if e.To.Slot != 0 {
		at = min(at, int(e.To.Slot)-1)
	}
	to.Cards = slices.Insert(to.Cards, at, card)
	to.arrange()
	return nil
}

func (v *View) create(e Event) error {
	to := v.zone(e.To)
	if to == nil || to.Shape != Board || e.To.Slot == 0 || v.At(e.To) != nil {
		return errNoRoom
	}
	to.Cards = append(to.Cards, CardView{Place: e.To, Card: e.Card, Token: true})
	to.arrange()
	return nil
}

func (v *View) vanish(e Event) error {
	if card := v.At(e.From); card == nil || !card.Token {
		return errNoCard
	}
	from := v.zone(e.From)
	from.Cards = slices.DeleteFunc(from.Cards, func(c CardView) bool { return c.Place == e.From })
	from.arrange()
	return nil
}

// find returns the index of the card that an event means, or -1.
func (z *ZoneView) find(p Place, id CardID) int {
	if z.Concealed {
		return len(z.Cards) - 1 // they all look alike
	}
	return slices.IndexFunc(z.Cards, func(c CardView) bool {
		return c.Place == p && (c.Card == id || c.Card == "")
	})
}

// arrange puts a board's cards in slot order, or numbers a pile's.
func (z *ZoneView) arrange() {
	if len(z.Cards) == 0 {
		z.Cards = nil
	}
	if z.Shape == Board {
		slices.SortFunc(z.Cards, func(a, b CardView) int { return int(a.Place.Slot) - int(b.Place.Slot) })
		return
	}
	for i := range z.Cards {
		z.Cards[i].Place.Slot = 0
		if !z.Concealed {
			z.Cards[i].Place.Slot = uint16(i + 1)
		}
	}
}

func (v *View) swap(e Event) error {
	a, b := v.At(e.From), v.At(e.To)
	if a == nil || b == nil {
		return errNoCard
	}
	*a, *b = *b, *a
	a.Place, b.Place = e.From, e.To
	return nil
}

func (v *View) turn(e Event) error {
	card := v.At(e.From)
	if card == nil {
		return errNoCard
	}
	card.Card, card.FaceDown, card.Orientation = e.Card, e.FaceDown, e.Orientation
	if e.FaceDown && e.From.Seat != v.Seat {
		card.Card = ""
	}
	return nil
}

func (v *View) change(e Event) error {
	if e.From.Zone == "" {
		seat := v.seat(e.Seat)
		if seat == nil {
			return errNoSeat
		}
		seat.Counters = withCounter(seat.Counters, e.Counter, int(e.Value))
		return nil
	}
	card := v.At(e.From)
	if card == nil {
		return errNoCard
	}
	card.SetCounter(e.Counter, int(e.Value))
	return nil
}

// SetCounter sets one of the card's counters, keeping those that are 0 left out.
func (c *CardView) SetCounter(name string, value int) {
	if value != 0 {
		c.Counters = withCounter(c.Counters, name, value)
		return
	}
	delete(c.Counters, name)
	if len(c.Counters) == 0 {
		c.Counters = nil
	}
}

func withCounter(counters map[string]int, name string, value int) map[string]int {
	if counters == nil {
		counters = map[string]int{}
	}
	counters[name] = value
	return counters
}

func (v *View) eliminate(e Event) error {
	seat := v.seat(e.Seat)
	if seat == nil {
		return errNoSeat
	}
	seat.Out = true
	return nil
}
