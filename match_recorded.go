package souls

import (
	"maps"
	"slices"
	"sync"
)

// A gap is the part of a loaded history that today's rules do not reproduce: from
// the move that differs, up to the saved position. There is no game for those
// moves, so their views are built from the recorded events.
type gap struct {
	cause *ReplayError
	// end is the number of moves in the save.
	end int

	mu sync.Mutex
	// views has the view at every stride'th move of the gap, for each viewer who has asked.
	views map[viewer][]View
}

func (g *gap) covers(moves int) bool { return g != nil && g.cause.Move <= moves && moves < g.end }

// stride grows for a very long gap, to bound the memory that its views take.
func (g *gap) stride() int {
	const mostViews = 1024
	return max(checkpointEvery, (g.end-g.cause.Move)/mostViews)
}

func (m *Match) recordedView(moves int, who viewer) (View, error) {
	views, err := m.gapViews(who)
	if err != nil {
		return View{}, err
	}
	first, stride := m.gap.cause.Move, m.gap.stride()
	nearest := (moves - first) / stride
	view := followable(views[nearest])
	for n := first + nearest*stride + 1; n <= moves; n++ {
		if err := m.follow(&view, n, who); err != nil {
			return View{}, err
		}
	}
	return view, nil
}

// gapViews follows the whole gap, the first time that a viewer asks.
func (m *Match) gapViews(who viewer) ([]View, error) {
	g := m.gap
	g.mu.Lock()
	defer g.mu.Unlock()
	if views, ok := g.views[who]; ok {
		return views, nil
	}
	view, err := m.viewBeforeGap(who)
	if err != nil {
		return nil, err
	}
	var views []View
	for n := g.cause.Move; n < g.end; n++ {
		if err := m.follow(&view, n, who); err != nil {
			return nil, err
		}
		if (n-g.cause.Move)%g.stride() == 0 {
			views = append(views, followable(view))
		}
	}
	g.views[who] = views
	return views, nil
}

// viewBeforeGap returns the last table on which today's rules and the record agree.
func (m *Match) viewBeforeGap(who viewer) (View, error) {
	if first := m.gap.cause.Move; first > 0 {
		game, err := m.gameAt(first - 1)
		if err != nil {
			return View{}, err
		}
		return m.followableView(game, who), nil
	}
	// No game stops before its opening, so take today's opening back.
	var opening []Event
	game, err := m.begin(&opening)
	if err != nil {
		return View{}, &ReplayError{Step: firstStep, Err: err}
	}
	view := m.followableView(game, who)
	for _, e := range slices.Backward(opening) {
		if err := view.takeBack(e, who); err != nil {
			return View{}, &ReplayError{Step: firstStep, Err: errUnfit}
		}
	}
	return view, nil
}

// follow brings a view up to date with the recorded events of move n.
func (m *Match) follow(view *View, n int, who viewer) error {
	move := m.move(n)
	for _, e := range move.Events {
		if err := view.applyAs(e, who); err != nil {
			return &ReplayError{Step: move.Step, Move: n, Err: errUnfit}
		}
	}
	return nil
}

// applyAs is Apply for an event that still has its secrets.
func (v *View) applyAs(e Event, who viewer) error {
	heard, ok := who.hear(e)
	if !ok {
		return nil
	}
	if who.judge {
		// A judge sees a face-down card, as its owner does.
		v.Seat = e.From.Seat
		if e.Kind == Moved {
			v.Seat = e.To.Seat
		}
		defer func() { v.Seat = 0 }()
	}
	return v.Apply(heard)
}

// takeBack undoes an event, as far as the event says what was there before.
func (v *View) takeBack(e Event, who viewer) error {
	switch e.Kind {
	case Moved:
		e.From, e.To, e.Secret.FromSlot, e.Secret.ToSlot = e.To, e.From, e.Secret.ToSlot, e.Secret.FromSlot
		e.FaceDown, e.Orientation = false, Standing
	case Changed:
		e.Value -= e.N
	case TurnBegan:
		e.N--
	case Eliminated:
		if seat := v.seat(e.Seat); seat != nil {
			seat.Out = false
		}
		return nil
	case Turned:
		return nil
	}
	return v.applyAs(e, who)
}

// followableView returns a game's view as events can keep it up. They do not give
// the order of a hidden pile, so that is concealed even from a judge.
func (m *Match) followableView(game Game, who viewer) View {
	view, zones := followable(who.view(game)), m.rules.Zones()
	for i := range view.Zones {
		z := &view.Zones[i]
		if !z.Concealed && slices.ContainsFunc(zones, func(info ZoneInfo) bool { return info.Zone == z.Zone && info.Visibility == Hidden }) {
			z.Concealed = true
			for j := range z.Cards {
				z.Cards[j].Card, z.Cards[j].Place.Slot = "", 0
			}
		}
	}
	return view
}

// followable returns a deep copy of the parts of a view that [View.Apply] follows.
func followable(v View) View {
	v = View{Seat: v.Seat, Turn: v.Turn, Active: v.Active, Seats: slices.Clone(v.Seats), Zones: slices.Clone(v.Zones)}
	for i := range v.Seats {
		v.Seats[i].Counters = maps.Clone(v.Seats[i].Counters)
	}
	for i := range v.Zones {
		cards := slices.Clone(v.Zones[i].Cards)
		for j := range cards {
			cards[j].Stats, cards[j].AttachedTo, cards[j].Counters = nil, Place{}, maps.Clone(cards[j].Counters)
		}
		v.Zones[i].Cards = cards
	}
	return v
}
