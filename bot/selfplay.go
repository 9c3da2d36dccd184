package bot

import (
	"context"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

// selfPlay plays games in which each seat takes the action whose outcome a network likes
// best, and notes what the network should have said: TD(λ) (Sutton, 1988).
type selfPlay struct {
	network network
	src     *rng.Source
	seats   int

	observations []float32 // of the samples, end to end
	samples      []sample  // for each settled position, one for each seat

	legal, afterLegal, aimedLegal moveList
	deal, after, aimed            souls.Game
	observation                   []float32
	totals                        []float32
}

// A sample is a position as one seat saw it.
type sample struct {
	from, to int     // in observations
	chance   float32 // as the network has it, until the game is over, and then as it should
	strayed  bool    // a random action came before the next sample
}

const (
	// lambda is how far a position is judged by what came of it, and not by the next.
	lambda = 0.8
	// Each decision to come takes this share off a lead. Or else a seat that is sure to win
	// would see no gain in attacking, and dawdle.
	impatience = 0.01
	// One action in strayEvery is random, so that the network meets what it would avoid.
	strayEvery = 16
	// outcomesToJudge is about how many a decision looks at. Few actions get several deals each.
	outcomesToJudge = 12
	// longestGame is where a game is given up, in decisions.
	longestGame = 2000
)

// game plays one to its end.
func (s *selfPlay) game(ctx context.Context, game souls.Game) error {
	game = game.Clone(nil) // of the type that a search would see
	first := len(s.samples)
	s.legal.use(game)
	for decisions := 0; decisions < longestGame && ctx.Err() == nil; decisions++ {
		choices := s.legal.list()
		if choices == 0 {
			break
		}
		pick, err := s.decide(choices, first)
		if err != nil {
			return err
		}
		if err := s.legal.apply(pick, nil); err != nil {
			return refused(s.legal.action(pick), err)
		}
	}
	s.review(game, s.samples[first:])
	return nil
}

func (s *selfPlay) decide(choices, firstSample int) (int, error) {
	if choices == 1 {
		return 0, nil
	}
	if s.legal.settled() {
		s.sample(s.legal.game.(souls.ObservingGame))
	}
	if rng.Below(s.src, strayEvery) != 0 {
		return s.best(choices)
	}
	for i := max(firstSample, len(s.samples)-s.seats); i < len(s.samples); i++ {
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

// best returns the action with the best outcome, on deals that keep the seat's secrets from it.
func (s *selfPlay) best(choices int) (int, error) {
	seat := s.legal.seat()
	s.totals = append(s.totals[:0], make([]float32, choices)...)
	s.deal = s.legal.game.Clone(s.deal)
	for range max(outcomesToJudge/choices, 1) {
		s.deal.Resample(seat, s.src)
		for pick := range choices {
			s.after = s.deal.Clone(s.after)
			if err := s.legal.applyTo(s.after, pick); err != nil {
				return 0, refused(s.legal.action(pick), err)
			}
			chance, err := s.finish(seat)
			if err != nil {
				return 0, err
			}
			s.totals[pick] += chance
		}
	}
	return lastBest(s.totals), nil
}

// finish returns a seat's chance once its action has settled. Other seats take the usual
// action. The seat itself takes its best target, card or response, since to pass at every
// prompt would make a card that offers something look useless.
func (s *selfPlay) finish(seat souls.Seat) (float32, error) {
	next := &s.afterLegal
	next.use(s.after)
	for range shortRollout {
		choices := next.list()
		if choices == 0 || choices > 1 && next.settled() {
			break
		}
		pick, err := s.followUp(seat, choices)
		if err != nil {
			return 0, err
		}
		if err := next.apply(pick, nil); err != nil {
			return 0, refused(next.action(pick), err)
		}
	}
	return s.chance(s.after, seat), nil
}

// followUp returns the action to take at a prompt that comes of seat's action.
func (s *selfPlay) followUp(seat souls.Seat, choices int) (int, error) {
	next := &s.afterLegal
	if choices == 1 || next.seat() != seat {
		return next.usual(choices, s.src), nil
	}
	best, bestChance := 0, float32(0)
	for pick := range choices {
		s.aimed = s.after.Clone(s.aimed)
		if err := next.applyTo(s.aimed, pick); err != nil {
			return 0, refused(next.action(pick), err)
		}
		s.aimedLegal.use(s.aimed)
		if err := s.aimedLegal.settle(s.src, nil); err != nil {
			return 0, err
		}
		if chance := s.chance(s.aimed, seat); chance >= bestChance {
			best, bestChance = pick, chance
		}
	}
	return best, nil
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

// review goes back through a game's samples, and sets each chance to what it should have been.
func (s *selfPlay) review(game souls.Game, samples []sample) {
	even := 1 / float32(s.seats)
	for seat := range s.seats {
		later := s.chance(game, souls.Seat(seat+1))
		for i := len(samples) - s.seats + seat; i >= 0; i -= s.seats {
			sample, guess := &samples[i], samples[i].chance
			if !sample.strayed { // or what came next says nothing of good play
				sample.chance = later
			}
			later = guess + float32(lambda*(sample.chance-guess))
			later += float32(impatience * (even - later))
		}
	}
}

// teach has a learner go through the samples in random order, and forgets them.
func (s *selfPlay) teach(pupil *learner, rate float32) {
	rng.Shuffle(s.src, s.samples)
	for step := range slices.Chunk(s.samples, samplesInAStep) {
		for _, sample := range step {
			pupil.note(s.observations[sample.from:sample.to], sample.chance)
		}
		pupil.step(rate)
	}
	s.samples, s.observations = s.samples[:0], s.observations[:0]
}
