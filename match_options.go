package souls

import (
	"fmt"
	"slices"
)

// MatchOptions say how a match is run. They are no rules of the game, and a save
// does not hold them.
type MatchOptions struct {
	// AutoPass lists the seats that pass at once when [Pass] is their only action
	// and they are shown no cards. That tells the others that the seat had no
	// response, which is what being asked is there to hide.
	AutoPass []Seat `json:"auto-pass,omitempty"`

	// PrivateSteps keeps a change that only the prompted seat can see, such as a
	// pick that it begins or cancels, out of the steps that the others are told.
	// Such a change raises the step by one, for that seat and the host alone. Any
	// other raises it to the next multiple of 1,000, for everyone.
	//
	// An undo then crosses another seat's unseen moves, since a refusal would
	// give them away.
	PrivateSteps bool `json:"private-steps,omitempty"`
}

// Configure sets the match's options, and makes any automatic pass that is then
// due. Call it before the seats are told anything. If it fails, nothing changes.
func (m *Match) Configure(options MatchOptions) error {
	seats := m.rules.Info().Seats
	for _, seat := range options.AutoPass {
		if seat < 1 || int(seat) > seats {
			return fmt.Errorf("auto-pass: there is no seat %d: the match has seats 1 to %d", seat, seats)
		}
	}
	options.AutoPass = slices.Clone(options.AutoPass)

	m.changing.Lock()
	defer m.changing.Unlock()
	before := m.options
	m.setOptions(options)
	pass, due := m.automaticPass(m.game)
	if !due {
		return nil
	}
	err := m.take(pass)
	if err != nil {
		m.setOptions(before)
	}
	return err
}

func (m *Match) setOptions(options MatchOptions) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.options = options
	m.updatePublicStep()
}

// automaticPass returns the pass to make for the prompted seat, if one is due.
func (m *Match) automaticPass(game Game) (Move, bool) {
	if len(m.options.AutoPass) == 0 {
		return Move{}, false
	}
	pass := Action{Seat: game.Prompt().Seat, Verb: Pass}
	due := slices.Contains(m.options.AutoPass, pass.Seat) &&
		slices.Equal(game.Legal(nil), []Action{pass}) &&
		len(game.View(pass.Seat).Shown) == 0
	return Move{Action: pass, Automatic: true}, due
}
