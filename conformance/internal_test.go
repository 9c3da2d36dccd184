package conformance

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/soulrules/souls"
)

// IsPanic reports whether err is a panic that was recovered.
func IsPanic(err error) bool {
	_, ok := errors.AsType[*panicError](err)
	return ok
}

// Unfair says what would keep an engine with other cards, events, prompts, phases
// or random numbers from passing the scenario.
func (s Scenario) Unfair(ctx context.Context, rules souls.Ruleset) error {
	if s.expects(aboutEvents) || s.expects(aboutPrompt) || s.expects(aboutPhase) {
		return errors.New("it expects events, prompts or phases")
	}
	if err := s.opening.seatsOwnDecks(rules); err != nil {
		return err
	}
	s.opening.seed++
	r, err := (&Runner{Rules: rules}).runByRuleset(ctx, &s, nil)
	if err != nil {
		return fmt.Errorf("it fails under another seed: %w", err)
	}
	used := map[souls.CardID]int{}
	for _, card := range inSight(r.now.View) {
		used[card.Card]++
	}
	for _, deck := range s.opening.decks {
		maps.Copy(used, deck)
	}
	for _, id := range slices.Sorted(maps.Keys(used)) {
		if s.opening.cards[id] == nil {
			return fmt.Errorf("it uses the card %q, which it does not define", id)
		}
	}
	return nil
}

// seatsOwnDecks returns an error if a game would be dealt from a deck that the scenario does not define.
func (o *opening) seatsOwnDecks(rules souls.Ruleset) error {
	seated := o.setup(rules).Decks
	if o.isNew && seated == nil && o.namedDecks == nil {
		return errors.New("it deals a new game from the starter decks")
	}
	for i, deck := range seated {
		named := slices.ContainsFunc(o.namedDecks, func(d souls.Deck) bool { return d.Name == deck.Name })
		if o.decks[souls.Seat(i+1)] == nil && !named {
			return fmt.Errorf("it leaves seat %d with the starter deck %q", i+1, deck.Name)
		}
	}
	return nil
}
