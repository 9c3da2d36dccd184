package souls

import (
	"errors"
	"slices"

	"github.com/soulrules/souls/rng"
)

// A viewer is a seat, a spectator or a judge.
type viewer struct {
	seat  Seat
	judge bool
}

func (v viewer) view(game Game) View {
	if v.judge {
		return game.JudgeView()
	}
	return game.View(v.seat)
}

func (v viewer) hear(e Event) (Event, bool) {
	if v.judge {
		return e, true
	}
	return e.For(v.seat)
}

// A Snapshot is all that one seat needs to show a match and act in it, at one step.
type Snapshot struct {
	Step   int    `json:"step"`
	View   View   `json:"view"`
	Prompt Prompt `json:"prompt"`
	// Legal is empty unless the seat is the one prompted.
	Legal   []Offer `json:"legal,omitempty"`
	CanUndo bool    `json:"can-undo,omitempty"`
	// NoUndo is why CanUndo is false. It is empty for a spectator or a judge.
	NoUndo UndoBar `json:"no-undo,omitempty"`
	// Result is nil while the game runs.
	Result *Result `json:"result,omitempty"`
	// Outcome says who won and why or, while the game runs, why the seat is out.
	// OutcomeMessage is to it as a [Prompt]'s Message is to its Text.
	Outcome        string   `json:"outcome,omitempty"`
	OutcomeMessage *Message `json:"outcome-message,omitempty"`
	// Sprites has each card that the view names outside a [Hidden] pile, in the view's order.
	Sprites []Sprite `json:"sprites,omitempty"`
}

// An Offer is a legal action with its label.
type Offer struct {
	Action Action `json:"action"`
	Choice
}

// Snapshot returns the match as seat may know it. Seat 0 is a spectator.
func (m *Match) Snapshot(seat Seat) Snapshot { return m.english().Snapshot(m, seat) }

// JudgeSnapshot returns the prompted seat's snapshot with the judge's view, in
// which every card is named. It is for the host alone, and never offers undo.
func (m *Match) JudgeSnapshot() Snapshot { return m.english().JudgeSnapshot(m) }

func (m *Match) snapshot(who viewer, words *Narrator) Snapshot {
	m.mu.RLock()
	defer m.mu.RUnlock()
	prompt, seat := words.Prompt(m.game), who.seat
	if who.judge {
		seat = prompt.Seat
	}
	s := Snapshot{
		Step:   m.stepFor(viewer{seat: seat}),
		View:   words.view(m.game, who),
		Prompt: prompt.For(seat),
	}
	if who.seat != 0 {
		s.NoUndo = m.undoBar(seat)
		s.CanUndo = s.NoUndo == ""
	}
	if result, over := m.game.Result(); over {
		s.Result = &result
	} else if s.Prompt.Seat == seat {
		for _, a := range m.game.Legal(nil) {
			s.Legal = append(s.Legal, Offer{Action: a, Choice: words.Describe(m.game, a)})
		}
	}
	s.Outcome, s.OutcomeMessage = words.outcome(m, s.View, s.Result)
	s.Sprites = m.spritesIn(s.View, len(m.moves), who)
	return s
}

// Check returns nil if the action is legal now, as [Game.Check] does.
func (m *Match) Check(a Action) error {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return m.game.Check(a)
}

// Why says why seat can do nothing with the card at a place, as [Game.Why] does.
func (m *Match) Why(seat Seat, at Place) error {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return m.game.Why(seat, at)
}

// Sample returns a game for seat's bot to think about, and the step that it was
// taken at. All that the seat cannot know is dealt afresh from src.
// It panics if src is nil.
func (m *Match) Sample(seat Seat, src *rng.Source) (Game, int) {
	if src == nil {
		panic(errors.New("souls.Match.Sample: the source is nil"))
	}
	m.mu.RLock()
	defer m.mu.RUnlock()
	game := m.game.Clone(nil)
	game.Resample(seat, src)
	return game, m.stepFor(viewer{seat: seat})
}

// A Log is what one seat may know of the events since some step.
type Log struct {
	// Step is the present step: the one to ask from next time.
	Step int `json:"step"`
	// Kept is the last step whose entries still stand, among those that the
	// reader already has. It should drop any later ones, which were undone.
	Kept    int     `json:"kept"`
	Entries []Entry `json:"entries,omitempty"`
}

// An Entry is one event in a [Log], and its telling.
type Entry struct {
	Step  int    `json:"step"`
	Event Event  `json:"event"`
	Text  string `json:"text"`
	// Message is as in a [Prompt].
	Message *Message `json:"message,omitempty"`

	// Meaning is zero unless the ruleset is a [MeaningRuleset], and gives the event one.
	Meaning Meaning `json:"meaning,omitzero"`
	// Sprite is the key of the card that was moved, created, swapped or turned, or that vanished,
	// if it was in sight before or after. SwappedSprite is that of the card that took its place.
	Sprite        SpriteKey `json:"sprite,omitempty"`
	SwappedSprite SpriteKey `json:"swapped-sprite,omitempty"`
}

// Log returns what seat may know of the events after step since.
// From step 0 it is the whole story.
func (m *Match) Log(seat Seat, since int) Log {
	return m.english().Log(m, seat, since)
}

// JudgeLog returns all the events after step since, secrets included.
// It is for the host alone.
func (m *Match) JudgeLog(since int) Log {
	return m.english().JudgeLog(m, since)
}

func (m *Match) log(since int, who viewer, words *Narrator) Log {
	m.mu.RLock()
	defer m.mu.RUnlock()
	log, next := Log{Step: m.stepFor(who)}, 0
	if since >= firstStep {
		known, found := slices.BinarySearchFunc(m.moves, since, func(move Move, step int) int { return move.Step - step })
		if found {
			known++
		}
		log.Kept, next = m.move(m.lastKnownMove(known, who)).Step, known+1
	}
	for n := next; n <= len(m.moves); n++ {
		log.Entries = narrate(log.Entries, m.move(n), who, words)
	}
	m.animate(log.Entries, next, who)
	return log
}

// narrate appends what a viewer may know of a move's events.
func narrate(entries []Entry, move Move, who viewer, words *Narrator) []Entry {
	for _, e := range move.Events {
		if heard, ok := who.hear(e); ok {
			entries = append(entries, words.entry(move, heard))
		}
	}
	return entries
}
