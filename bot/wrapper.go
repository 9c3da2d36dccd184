package bot

import (
	"fmt"
	"reflect"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

// asksTheGame reports whether a player goes by a game's own Estimate or Score.
func asksTheGame(player Player) bool {
	switch search := player.(type) {
	case Search:
		return search.Evaluator == nil
	case *Search:
		return search.Evaluator == nil
	}
	return false
}

// checkCloneFor refuses a wrapper that has an Estimate of its own and no Clone of its own.
// A search judges only clones, and so would never call that Estimate. Go cannot tell a
// wrapper's method from one that it embeds, so the two are told apart by their answers.
func checkCloneFor(player Player, game, clone souls.Game, seat souls.Seat) error {
	if reflect.TypeOf(game) == reflect.TypeOf(clone) || !asksTheGame(player) {
		return nil
	}
	want, has := ownOpinion(game, seat)
	if got, kept := ownOpinion(clone, seat); has && (!kept || got != want) {
		return fmt.Errorf("a search would ignore how %T judges a position, because its Clone returns %T: give it a Clone method, or set Search.Evaluator", game, clone)
	}
	return nil
}

// checkMatchFor is checkCloneFor where only a clone is to be had. It plays a game of its
// own, since two estimates may well agree at the start.
func checkMatchFor(player Player, match *souls.Match, sample souls.Game) error {
	if !asksTheGame(player) {
		return nil
	}
	game := match.Ruleset().New(rng.Seed{}, nil)
	if reflect.TypeOf(game) == reflect.TypeOf(sample) {
		return nil
	}
	src := rng.New(rng.Seed{})
	for range shortRollout {
		legal := game.Legal(nil)
		if len(legal) == 0 {
			break
		}
		action := legal[rng.Below(src, len(legal))]
		if err := checkCloneFor(player, game, game.Clone(nil), action.Seat); err != nil {
			return err
		}
		if err := game.Apply(action, nil); err != nil {
			return refused(action, err)
		}
	}
	return nil
}
