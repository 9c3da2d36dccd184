package conformance

import (
	"fmt"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

// twin returns a game that seat cannot tell from the real one.
func twin(game souls.Game, seat souls.Seat, seed rng.Seed) souls.Game {
	dealt := game.Clone(nil)
	dealt.Resample(seat, rng.New(seed))
	return dealt
}

// checkSecrets tests a seat, and the prompted one, against a twin each.
func (in *inspection) checkSecrets(seat souls.Seat) error {
	for _, seat := range slices.Compact([]souls.Seat{seat, in.game.Prompt().Seat}) {
		if err := in.checkSecretsFrom(seat); err != nil {
			return err
		}
	}
	return nil
}

func (in *inspection) checkSecretsFrom(seat souls.Seat) error {
	view := in.game.View(seat)
	if err := in.words.checkConcealed(view); err != nil {
		return err
	}
	dealt := twin(in.game, seat, in.choices.NextSeed())
	if err := keepsSight(view, dealt); err != nil {
		return err
	}
	places := in.places(view)
	return tellsApart(seat, firstError(
		same("its view", view, dealt.View(seat)),
		same("its prompt", in.game.Prompt().For(seat), dealt.Prompt().For(seat)),
		same("its observation", observation(in.game, seat), observation(dealt, seat)),
		same("the answers that it gets", in.answers(in.game, seat, places), in.answers(dealt, seat, places)),
	))
}

// observation returns what a seat observes, or nil if the game cannot say.
func observation(game souls.Game, seat souls.Seat) []float32 {
	// It asks a clone, as the twin is one: a wrapper may not last through cloning.
	if observing, ok := game.Clone(nil).(souls.ObservingGame); ok {
		return observing.Observe(seat, nil)
	}
	return nil
}

func tellsApart(seat souls.Seat, by error) error {
	if by == nil {
		return nil
	}
	return fmt.Errorf("seat %d can tell the game from one with its secrets dealt afresh, by %w", seat, by)
}

// checkConcealed holds a view to what the zones say that its seat may see.
func (v *vocabulary) checkConcealed(view souls.View) error {
	for _, zone := range view.Zones {
		concealed := v.conceals(souls.Place{Seat: zone.Seat, Zone: zone.Zone}, view.Seat)
		for _, card := range zone.Cards {
			unseen := concealed || card.FaceDown && zone.Seat != view.Seat
			if unseen && (card.Card != "" || len(card.Stats) > 0) || concealed && card.Place.Slot != 0 {
				return fmt.Errorf("seat %d is shown a hidden card's name, stats or slot: %+v", view.Seat, card)
			}
		}
	}
	return nil
}

// keepsSight tells a fault in Resample from a leak: the twin must at least show the same cards.
func keepsSight(view souls.View, dealt souls.Game) error {
	what := fmt.Sprintf("the cards in sight after Resample(%d)", view.Seat)
	return breaks(FairResample, same(what, inSight(view), inSight(dealt.View(view.Seat))))
}

func inSight(view souls.View) (cards []souls.Pick) {
	for _, zone := range view.Zones {
		for _, card := range zone.Cards {
			cards = append(cards, souls.Pick{Card: card.Card, Place: card.Place})
		}
	}
	return cards
}

// An answer is what a seat is told when it asks about an action or a place.
type answer struct {
	Action  souls.Action
	Place   souls.Place
	Choice  souls.Choice
	Refusal string
}

func (in *inspection) answers(game souls.Game, seat souls.Seat, places []souls.Pick) (all []answer) {
	if game.Prompt().Seat == seat {
		for _, a := range game.Legal(nil) {
			all = append(all, answer{Action: a, Choice: game.Describe(a)})
		}
	}
	for _, a := range in.probed {
		a.Seat = seat
		all = append(all, answer{Action: a, Choice: game.Describe(a), Refusal: fmt.Sprint(game.Check(a))})
	}
	for _, at := range places {
		all = append(all, answer{Place: at.Place, Refusal: fmt.Sprint(game.Why(seat, at.Place))})
	}
	return all
}

// checkWhatFollows plays on in a few twins: mostly the prompted seat's, because
// what it may be told of the others' answers is where leaks are usual.
func (a *audit) checkWhatFollows() error {
	prompted := a.game.Prompt().Seat
	for _, seat := range []souls.Seat{prompted, prompted, pick(a.choices, a.watchers).view.Seat} {
		seed := a.choices.NextSeed()
		if err := a.checkNext(twin(a.game, seat, seed), seat); err != nil {
			return firstError(keepsSight(a.game.View(seat), twin(a.game, seat, seed)), tellsApart(seat, err))
		}
	}
	return nil
}

// checkNext plays on in both games for as long as the seat is shown nothing that
// sets them apart. All that time it must hear the same, and see the same seat prompted.
func (a *audit) checkNext(dealt souls.Game, seat souls.Seat) error {
	const playedOn = 12
	depth, _ := a.trail.open(NoLeak)
	game := a.game.Clone(nil)
	for range playedOn {
		legal := game.Legal(nil)
		if game.Prompt().Seat == seat {
			if err := same("its legal actions", legal, dealt.Legal(nil)); err != nil {
				return err
			}
		}
		common := filter(legal, func(action souls.Action) bool { return dealt.Check(action) == nil })
		if len(common) == 0 {
			break
		}
		action := pick(a.choices, common)
		var log, dealtLog []souls.Event
		if err := firstError(a.apply(game, action, &log), dealt.Apply(action, &dealtLog)); err != nil {
			return err
		}
		heard, dealtHeard := heardBy(seat, log), heardBy(seat, dealtLog)
		if !slices.Equal(heard, dealtHeard) {
			if a.showsSomething(heard, dealtHeard) {
				break
			}
			return differ("what it hears", printed(heard), printed(dealtHeard))
		}
		if err := same("who is prompted next, and for what", game.Prompt().For(seat), dealt.Prompt().For(seat)); err != nil {
			return err
		}
		if game.Prompt().Seat == seat && a.picksUnseen(game, seat) {
			break
		}
	}
	a.trail.cut(depth)
	return nil
}

// picksUnseen reports whether a prompt itself shows the seat hidden cards, as a
// search of its deck does.
func (a *audit) picksUnseen(game souls.Game, seat souls.Seat) bool {
	return slices.ContainsFunc(game.Legal(nil), func(action souls.Action) bool { return action.Card != "" && a.words.conceals(action.From, seat) })
}

func heardBy(seat souls.Seat, log []souls.Event) (heard []souls.Event) {
	for _, e := range log {
		if e, ok := e.For(seat); ok {
			heard = append(heard, e)
		}
	}
	return heard
}

// showsSomething reports whether two lists of events part at something that the
// seat is rightly shown: the same roll or draw coming out differently, or a hidden
// card coming to light. A roll or draw in only one of them accounts for nothing.
func (a *audit) showsSomething(one, other []souls.Event) bool {
	for len(one) > 0 && len(other) > 0 && one[0] == other[0] {
		one, other = one[1:], other[1:]
	}
	x, y := firstDeed(one), firstDeed(other)
	comesToLight := func(e souls.Event) bool {
		return e.BarsUndo && e.Card != "" && e.Kind != souls.Rolled && a.words.zones[e.To.Zone].Visibility != souls.Private
	}
	return x != y && x.BarsUndo && y.BarsUndo && x.Kind == y.Kind || comesToLight(x) || comesToLight(y)
}

// firstDeed skips the events that only announce what is about to happen.
func firstDeed(events []souls.Event) souls.Event {
	for _, e := range events {
		if e.BarsUndo || isShared(e.Kind) {
			return e
		}
	}
	return souls.Event{}
}
