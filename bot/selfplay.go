package bot

import (
	"context"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

// selfPlay plays games in which each seat takes the action whose outcome a network likes
// best, and notes what the network should have said: TD(λ) (Sutton, 1988).
type selfPlay struct {
	network network
	src     *rng.Source
	seats   int

	policy      greedy
	legal       moveList
	observation []float32

	// These are of the latest game.
	observations []float32 // of the samples, end to end
	samples      []sample  // for each settled position, one for each seat
}

func newSelfPlay(n network, seats int, src *rng.Source) *selfPlay {
	s := &selfPlay{network: n, src: src, seats: seats}
	s.policy = greedy{src: src, worth: func(game souls.Game, seat souls.Seat) (int64, error) {
		return int64(s.chance(game, seat) * (1 << 24)), nil
	}}
	return s
}

// A sample is a position as one seat saw it.
type sample struct {
	from, to int     // in observations
	chance   float32 // as the network has it, until the game is over, and then as it should
	strayed  bool    // a random action came before the next sample
}

const (
	// lambda is how far a position is judged by what came of it, and not by the next.
	lambda = 0.7
	// Each decision to come takes this share of a lead's cube off it. Or else a seat that is sure to
	// win would see no gain in attacking, and dawdle. The cube leaves a close game all but alone.
	impatience = 0.06
	// One action in strayEvery is random, so that the network meets what it would avoid.
	strayEvery = 16
	// outcomesToJudge is about how many a decision looks at. Few actions get several deals each.
	outcomesToJudge = 12
	// longestGame is where a game is given up, in decisions.
	longestGame = 2000
)

// game plays one to its end, and adds what it teaches to a memory.
func (s *selfPlay) game(ctx context.Context, game souls.Game, lessons *memory) error {
	game = game.Clone(nil) // of the type that a search would see
	s.samples, s.observations = s.samples[:0], s.observations[:0]
	s.legal.use(game)
	for decisions := 0; decisions < longestGame && ctx.Err() == nil; decisions++ {
		choices := s.legal.list()
		if choices == 0 {
			break
		}
		pick, err := s.decide(choices)
		if err != nil {
			return err
		}
		if err := s.legal.apply(pick, nil); err != nil {
			return refused(s.legal.action(pick), err)
		}
	}
	s.review(game)
	for _, sample := range s.samples {
		lessons.add(s.observations[sample.from:sample.to], sample.chance)
	}
	return nil
}

func (s *selfPlay) decide(choices int) (int, error) {
	if choices == 1 {
		return 0, nil
	}
	if s.legal.settled() {
		s.sample(s.legal.game.(souls.ObservingGame))
	}
	if rng.Below(s.src, strayEvery) != 0 {
		return s.policy.best(&s.legal, choices, max(outcomesToJudge/choices, 1))
	}
	for i := max(0, len(s.samples)-s.seats); i < len(s.samples); i++ {
		s.samples[i].strayed = true
	}
	return rng.Below(s.src, choices), nil
}

// sample notes a position. The seats' chances must add up to 1, so each corrects the others.
func (s *selfPlay) sample(game souls.ObservingGame) {
	var total float32
	for seat := range s.seats {
		from := len(s.observations)
		s.observations = game.Observe(souls.Seat(seat+1), s.observations)
		chance := s.network.chance(s.observations[from:], new(row))
		s.samples = append(s.samples, sample{from: from, to: len(s.observations), chance: chance})
		total += chance
	}
	for i := len(s.samples) - s.seats; i < len(s.samples) && total > 0; i++ {
		s.samples[i].chance /= total
	}
}

func (s *selfPlay) chance(game souls.Game, seat souls.Seat) float32 {
	switch result, over := game.Result(); {
	case over && result.Winner == 0:
		return 1 / float32(s.seats)
	case over:
		return float32(one(result.Winner == seat))
	}
	s.observation = game.(souls.ObservingGame).Observe(seat, s.observation[:0])
	return s.network.chance(s.observation, new(row))
}

// review goes back through the samples, and sets each chance to what it should have been.
func (s *selfPlay) review(game souls.Game) {
	samples, even := s.samples, 1/float32(s.seats)
	for seat := range s.seats {
		later := s.chance(game, souls.Seat(seat+1))
		for i := len(samples) - s.seats + seat; i >= 0; i -= s.seats {
			sample, guess := &samples[i], samples[i].chance
			if !sample.strayed { // or what came next says nothing of good play
				sample.chance = later
			}
			later = guess + float32(lambda*(sample.chance-guess))
			lead := later - even
			later -= float32(impatience * lead * lead * lead)
		}
	}
}
