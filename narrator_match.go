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
		out, ok := m.lastElimination(func(e Event) bool { return e.Seat == view.Seat })
		if !ok {
			out = Event{Kind: Eliminated, Seat: view.Seat}
		}
		told = Message{"outcome.out", map[string]Arg{"why": nested(n.elimination(out)), "seat": {Type: ArgSeat, Seat: view.Seat}}}
	default:
		return "", nil
	}
	return n.Text(told), n.attach(told)
}

func (n *Narrator) ending(m *Match, result Result) Message {
	ended := n.eventMessage(Event{Kind: Ended, Rule: result.Rule, Seat: result.Winner})
	var why Message
	if out, ok := m.lastElimination(func(e Event) bool { return e.Rule == result.Rule }); ok {
		why = n.elimination(out)
	} else if ended.Key == "event.won" || ended.Key == "event.draw" {
		why = n.reason("won.", result.Rule, result.Winner)
	}
	if why.Key == "" {
		return ended
	}
	return Message{"outcome.ended", map[string]Arg{"why": nested(why), "result": nested(ended)}}
}

// elimination has the game's reason in place of the line that all games share, which gives none.
func (n *Narrator) elimination(e Event) Message {
	told := n.eventMessage(e)
	if why := n.reason("lost.", e.Rule, e.Seat); why.Key != "" && told.Key == "event.eliminated" {
		return why
	}
	return told
}

// reason returns a game's words for winning or losing by a rule, if it has any.
func (n *Narrator) reason(prefix string, rule RuleID, seat Seat) Message {
	why := Message{prefix + string(rule), map[string]Arg{"seat": {Type: ArgSeat, Seat: seat}}}
	if n.template(why) == "" {
		return Message{}
	}
	return why
}

func nested(m Message) Arg { return Arg{Type: ArgMessage, Message: &m} }

// lastElimination looks back for an [Eliminated] event, which is never a secret.
func (m *Match) lastElimination(fits func(Event) bool) (Event, bool) {
	for n := len(m.moves); n >= 0; n-- {
		for _, e := range slices.Backward(m.move(n).Events) {
			if e.Kind == Eliminated && fits(e) {
				return e, true
			}
		}
	}
	return Event{}, false
}
