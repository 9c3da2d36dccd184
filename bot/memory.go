package bot

import "github.com/soulrules/souls/rng"

const (
	// memorySize is how many positions training keeps: those of about a thousand games. Positions
	// of one game share its luck, so a learner that saw only the latest games would learn that.
	memorySize = 200_000
	// Each position is gone over this often, on average.
	timesTaught    = 2
	lessonsInAStep = 256
)

// A memory holds the latest positions of self-play, each with what a network should say of it.
type memory struct {
	lessons []lesson
	next    int // the one to write
	fresh   int // how many were added since it last taught
}

type lesson struct {
	observation []float32
	chance      float32
}

// add copies an observation, in place of the oldest if there is no room.
func (m *memory) add(observation []float32, chance float32) {
	if len(m.lessons) < memorySize {
		m.lessons = append(m.lessons, lesson{})
	}
	l := &m.lessons[m.next]
	l.observation, l.chance = append(l.observation[:0], observation...), chance
	m.next, m.fresh = (m.next+1)%memorySize, m.fresh+1
}

// teach has a learner go over lessons that are picked at random.
func (m *memory) teach(pupil *learner, rate float32, src *rng.Source) {
	for range m.fresh * timesTaught / lessonsInAStep {
		for range lessonsInAStep {
			l := &m.lessons[rng.Below(src, len(m.lessons))]
			pupil.note(l.observation, l.chance)
		}
		pupil.step(rate)
	}
	m.fresh = 0
}
