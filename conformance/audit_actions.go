package conformance

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/soulrules/souls"
)

func (a *audit) probes() []souls.Action {
	return nearlyLegal(a.choices, Observation{View: a.game.JudgeView(), Prompted: a.game.Prompt().Seat, Legal: a.game.Legal(nil)}, a.seen)
}

// checkAnswers tests Legal's list, and Check's answer to it and to the probes.
func (a *audit) checkAnswers(probes []souls.Action) error {
	prompted, in := a.game.Prompt().Seat, seatsIn(a.game.View(0))
	legal, kept := a.game.Legal(nil), souls.Action{Verb: "kept"}
	if err := same("Legal, called again to append", append([]souls.Action{kept}, legal...), a.game.Legal([]souls.Action{kept})); err != nil {
		return breaks(Repeatable, err)
	}
	listed := setOf(legal)
	switch {
	case prompted != 0 && !slices.Contains(in, prompted):
		return breaks(NeverStuck, fmt.Errorf("%v is prompted, but is out", prompted))
	case len(listed) < len(legal):
		return fmt.Errorf("an action is listed twice:%s", indented(printed(legal)))
	}
	for _, action := range legal {
		if action.Seat != prompted || action.Verb == souls.Concede {
			return fmt.Errorf("%q is listed when %v is prompted", action, prompted)
		}
		if err := a.game.Check(action); err != nil {
			return fmt.Errorf("%q is listed, but Check refuses it: %w", action, err)
		}
	}
	for _, probe := range probes {
		concedes := probe == souls.Action{Seat: probe.Seat, Verb: souls.Concede} && slices.Contains(in, probe.Seat) && prompted != 0
		if listed[probe] || concedes {
			continue
		}
		err := a.game.Check(probe)
		if err == nil {
			return fmt.Errorf("Check accepts %q, which is not listed", probe)
		}
		a.verify(CleanRefusal, func() error { return a.checkRefusal(fmt.Sprintf("%q", probe), probe.Seat, err) })
	}
	return nil
}

// checkRefusal tests the error that seat got for what it asked.
func (a *audit) checkRefusal(asked string, seat souls.Seat, err error) error {
	return a.words.checkRefusal(asked, seat, a.game.Prompt().Seat, err)
}

func (v *vocabulary) checkRefusal(asked string, seat, prompted souls.Seat, err error) error {
	refusal, ok := errors.AsType[*souls.RuleError](err)
	if !ok || refusal.Reason == "" {
		return fmt.Errorf("%s is refused with no rule or no reason: %w", asked, err)
	}
	if !v.rules[refusal.Rule] {
		return breaks(RulesCited, fmt.Errorf("%s is refused by %q, which is not listed", asked, refusal.Rule))
	}
	switch {
	case prompted == 0:
		return differ("the rule that refuses "+asked+" after the end", souls.RuleGameOver, refusal.Rule)
	case (seat != prompted) != (refusal.Rule == souls.RuleOutOfTurn):
		return fmt.Errorf("%v is prompted, and %s is refused by %s", prompted, asked, refusal.Rule)
	}
	return nil
}

func (in *inspection) checkRefusalsChangeNothing() error {
	game := in.game.Clone(nil)
	var refused []souls.Action
	for _, probe := range in.probed {
		want := game.Check(probe)
		if want == nil {
			continue
		}
		var log []souls.Event
		got := game.Apply(probe, &log)
		if got == nil || got.Error() != want.Error() {
			return breaks(CheckIsLegal, differ(fmt.Sprintf("Apply's answer to %q, beside Check's", probe), want.Error(), fmt.Sprint(got)))
		}
		if len(log) > 0 {
			return differ(fmt.Sprintf("the events from refusing %q", probe), nil, printed(log))
		}
		refused = append(refused, probe)
	}
	if err := firstError(isAt(in.position, game), same("the legal actions", in.offered, game.Legal(nil))); err != nil {
		return fmt.Errorf("%w\nafter refusing:%s", err, indented(printed(refused)))
	}
	return nil
}

// checkConcession asks for every seat, and plays on after one has conceded.
func (in *inspection) checkConcession() error {
	const playedOn = 30
	seats := seatsIn(in.game.View(0))
	if len(in.offered) == 0 || len(seats) == 0 {
		return nil
	}
	for _, seat := range seats {
		if err := in.game.Check(souls.Action{Seat: seat, Verb: souls.Concede}); err != nil {
			return fmt.Errorf("%v may not concede: %w", seat, err)
		}
	}
	// The seats that are busy are the ones whose leaving is hard to get right.
	seat := pick(in.choices, []souls.Seat{in.game.Prompt().Seat, in.game.View(0).Active, pick(in.choices, seats)})
	if !slices.Contains(seats, seat) {
		seat = seats[0]
	}
	game, concede := in.game.Clone(nil), souls.Action{Seat: seat, Verb: souls.Concede}
	spectator := []*watcher{newWatcher(game.View(0))}
	if err := in.step(game, concede); err != nil {
		return fmt.Errorf("%v may not concede: %s", seat, err.Error())
	}
	if slices.Contains(seatsIn(game.View(0)), seat) || game.Prompt().Seat == seat || game.Check(concede) == nil {
		return fmt.Errorf("%v has conceded, and is still in the game", seat)
	}
	in.checkEvents()
	in.verify(EventsReplay, func() error { return firstError(in.tell(spectator, in.events), catchUp(spectator, game)) })
	in.verify(Restorable, func() error { _, err := in.restore(game); return err })
	if result, over := game.Result(); len(seats) == 2 && (!over || result.Winner == seat || result.Winner == 0) {
		return fmt.Errorf("%v has conceded, and the last seat has not won", seat)
	}
	return firstError(in.wander(game, in.choices, playedOn), breaks(CardsConserved, sameCards(in.cards, game.JudgeView())))
}

func (in *inspection) checkWords() error {
	for _, action := range in.offered {
		if label := in.game.Describe(action).Label; !readable(label) {
			return fmt.Errorf("%q is described as %q", action, label)
		}
	}
	for _, probe := range in.probed {
		in.game.Describe(probe)
	}
	prompted := in.game.Prompt().Seat
	view := in.game.View(prompted)
	for _, at := range in.places(view) {
		if err := in.checkWhy(view, at); err != nil {
			return err
		}
	}
	other, at := prompted%souls.Seat(len(view.Seats))+1, anyPlace(in.choices, view).Place
	if other == prompted { // the game has one seat, so a spectator asks
		other = 0
	}
	return in.checkRefusal(fmt.Sprintf("Why(%d, %v)", other, at), other, in.game.Why(other, at))
}

// readable catches missing words, and the marks that a bad format string leaves.
func readable(s string) bool { return strings.TrimSpace(s) != "" && !strings.Contains(s, "%!") }

// places returns some of the cards in a view, the viewer's own first, and a few other places.
func (in *inspection) places(view souls.View) []souls.Pick {
	const fromEachZone, others = 6, 8
	var places []souls.Pick
	for _, zone := range view.Zones {
		if zone.Seat != view.Seat {
			continue
		}
		if zone.Shape == souls.Pile {
			places = append(places, souls.Pick{Place: souls.Place{Seat: zone.Seat, Zone: zone.Zone}})
		}
		for i := 0; i < min(len(zone.Cards), fromEachZone) && !zone.Concealed; i++ {
			card := pick(in.choices, zone.Cards)
			places = append(places, souls.Pick{Card: card.Card, Place: card.Place})
		}
	}
	for range others {
		places = append(places, anyPlace(in.choices, view))
	}
	return places
}

func (in *inspection) checkWhy(view souls.View, at souls.Pick) error {
	asked, why := fmt.Sprintf("Why(%d, %v)", view.Seat, at.Place), in.game.Why(view.Seat, at.Place)
	card, isPile := view.At(at.Place), in.words.zones[at.Place.Zone].Shape == souls.Pile
	usable := slices.ContainsFunc(in.offered, func(a souls.Action) bool {
		return a.From == at.Place || isPile && card != nil && a.Card == card.Card && within(at.Place, a.From)
	})
	inZone := slices.ContainsFunc(in.offered, func(a souls.Action) bool { return within(a.From, at.Place) })
	switch {
	case why != nil && usable && at.Place.Zone != "":
		return fmt.Errorf("%s refuses a card that has a legal action: %w", asked, why)
	case why != nil:
		return in.checkRefusal(asked, view.Seat, why)
	case !usable && !inZone:
		return fmt.Errorf("%s is nil, but no legal action is from there", asked)
	}
	return nil
}
