package souls

import (
	"slices"

	"golang.org/x/text/language"
)

// Snapshot is [Match.Snapshot] for the reader. The narrator must be for the match's ruleset.
func (n *Narrator) Snapshot(m *Match, seat Seat) Snapshot { return m.snapshot(viewer{seat: seat}, n) }

// JudgeSnapshot is [Match.JudgeSnapshot] for the reader.
func (n *Narrator) JudgeSnapshot(m *Match) Snapshot { return m.snapshot(viewer{judge: true}, n) }

// Log is [Match.Log] for the reader.
func (n *Narrator) Log(m *Match, seat Seat, since int) Log {
	return m.log(since, viewer{seat: seat}, n)
}

// JudgeLog is [Match.JudgeLog] for the reader.
func (n *Narrator) JudgeLog(m *Match, since int) Log { return m.log(since, viewer{judge: true}, n) }

// Moment is [Match.Moment] for the reader.
func (n *Narrator) Moment(m *Match, moves int, seat Seat) (Moment, error) {
	return m.moment(moves, viewer{seat: seat}, n)
}

// JudgeMoment is [Match.JudgeMoment] for the reader.
func (n *Narrator) JudgeMoment(m *Match, moves int) (Moment, error) {
	return m.moment(moves, viewer{judge: true}, n)
}

// english returns the narrator for a reader who asks for nothing.
func (m *Match) english() *Narrator {
	n := newNarrator(m.rules, Reader{})
	n.speak(language.English)
	return n
}

// outcome says how the game ended or, if it runs on, why the view's seat is out.
func (n *Narrator) outcome(m *Match, view View, result *Result) (text string, message *Message) {
	var told Message
	switch standing := view.seat(view.Seat); {
	case result != nil:
		told = n.ending(m, *result)
	case standing != nil && standing.Out:
		why := n.lastElimination(m, func(e Event) bool { return e.Seat == view.Seat })
		if why.Key == "" { // it was out in the position that the match began at
			why = seatMessage("event.eliminated", view.Seat)
		}
		told = seatMessage("outcome.out", view.Seat)
		told.Args["why"] = nested(why)
	default:
		return "", nil
	}
	return n.Text(told), n.attach(told)
}

func (n *Narrator) ending(m *Match, result Result) Message {
	ended := n.eventMessage(Event{Kind: Ended, Rule: result.Rule, Seat: result.Winner})
	why := n.lastElimination(m, func(e Event) bool { return e.Rule == result.Rule })
	if why.Key == "" && (ended.Key == "event.won" || ended.Key == "event.draw") {
		why = n.reason("won.", result.Rule, result.Winner)
	}
	if why.Key == "" {
		return ended
	}
	return Message{"outcome.ended", map[string]Arg{"why": nested(why), "result": nested(ended)}}
}

// lastElimination tells the latest [Eliminated] event that fits, if there is one. None is a secret.
func (n *Narrator) lastElimination(m *Match, fits func(Event) bool) Message {
	for i := len(m.moves); i >= 0; i-- {
		move := m.move(i)
		for _, e := range slices.Backward(move.Events) {
			if e.Kind != Eliminated || !fits(e) {
				continue
			}
			told := n.messageIn(move, e)
			if why := n.reason("lost.", e.Rule, e.Seat); why.Key != "" && told.Key == "event.eliminated" {
				return why // the line that all games share gives no reason
			}
			return told
		}
	}
	return Message{}
}

// reason returns a game's words for winning or losing by a rule, if it has any.
func (n *Narrator) reason(prefix string, rule RuleID, seat Seat) Message {
	why := seatMessage(prefix+string(rule), seat)
	if n.template(why) == "" {
		return Message{}
	}
	return why
}

func nested(m Message) Arg { return Arg{Type: ArgMessage, Message: &m} }

func seatMessage(key string, seat Seat) Message {
	return Message{key, map[string]Arg{"seat": {Type: ArgSeat, Seat: seat}}}
}
