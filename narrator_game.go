package souls

import (
	"errors"

	"github.com/soulrules/souls/internal/locale"
)

// Narrate is [Ruleset.Narrate] for the reader.
func (n *Narrator) Narrate(e Event) string {
	if n.worded == nil || n.plain {
		return n.rules.Narrate(e)
	}
	return n.Text(n.worded.EventMessage(e))
}

// entry tells an event of a move.
func (n *Narrator) entry(move Move, e Event) Entry {
	entry := Entry{Step: move.Step, Event: e}
	if n.messages || isForfeit(move, e) {
		m := n.messageIn(move, e)
		entry.Text, entry.Message = n.Text(m), n.attach(m)
	} else {
		entry.Text = n.Narrate(e)
	}
	return entry
}

// messageIn says of a concession that [Match.Forfeit] made that it was not the seat's choice.
func (n *Narrator) messageIn(move Move, e Event) Message {
	if isForfeit(move, e) {
		return seatMessage("event.timed-out", e.Seat)
	}
	return n.eventMessage(e)
}

func isForfeit(move Move, e Event) bool {
	return move.Automatic && e.Kind == Eliminated && e.Rule == RuleConcede
}

// eventMessage wraps the English of a ruleset that has no messages in one.
func (n *Narrator) eventMessage(e Event) Message {
	if n.worded != nil {
		return n.worded.EventMessage(e)
	}
	if line := n.rules.Narrate(e); line != "" {
		return Message{"event.text", map[string]Arg{"text": {Type: ArgText, Text: line}}}
	}
	return Message{}
}

// messagesOf returns a game's messages, unless it has none or the reader has no use for them.
func (n *Narrator) messagesOf(game Game) (WordedGame, bool) {
	worded, ok := game.(WordedGame)
	return worded, ok && n.worded != nil && (n.messages || !n.plain)
}

// Prompt is [Game.Prompt] for the reader.
func (n *Narrator) Prompt(game Game) Prompt {
	p := game.Prompt()
	if worded, ok := n.messagesOf(game); ok {
		p.Message = n.reword(&p.Text, worded.PromptMessage())
	}
	return p
}

// Describe is [Game.Describe] for the reader.
func (n *Narrator) Describe(game Game, a Action) Choice {
	c := game.Describe(a)
	if worded, ok := n.messagesOf(game); ok {
		m := worded.ChoiceMessages(a)
		c.LabelMessage = n.reword(&c.Label, m.Label)
		c.NoteMessage = n.reword(&c.Note, m.Note)
		c.WarningMessage = n.reword(&c.Warning, m.Warning)
	}
	return c
}

// View is [Game.View] for the reader.
func (n *Narrator) View(game Game, seat Seat) View { return n.view(game, viewer{seat: seat}) }

func (n *Narrator) view(game Game, who viewer) View {
	v := who.view(game)
	n.rewordChain(game, v.Chain)
	return v
}

func (n *Narrator) rewordChain(game Game, chain []Link) {
	worded, ok := n.messagesOf(game)
	if !ok || len(chain) == 0 {
		return
	}
	if messages := worded.ChainMessages(); len(messages) == len(chain) {
		for i, m := range messages {
			chain[i].Message = n.reword(&chain[i].Text, m)
		}
	}
}

// reword puts the reader's words in place of a ruleset's English, and returns what to put beside them.
func (n *Narrator) reword(english *string, m Message) *Message {
	if m.Key != "" && !n.plain {
		*english = n.Text(m)
	}
	return n.attach(m)
}

// attach returns a message if there is one, and the reader has asked for messages.
func (n *Narrator) attach(m Message) *Message {
	if m.Key == "" || !n.messages {
		return nil
	}
	return &m
}

// Refusal returns the reader's words for the reason in a [*RuleError] or an [ErrNoUndo], and their
// message. Any other error, and a reason that is in no catalogue, comes back as it is, with no message.
func (n *Narrator) Refusal(err error) (reason string, m Message) {
	if refusal, ok := errors.AsType[*RuleError](err); ok && refusal != nil {
		reason = refusal.Reason
	} else if err != nil {
		reason = err.Error()
	}
	if m.Key = n.keyOfRefusal(reason); m.Key != "" {
		reason = n.Text(m)
	}
	return reason, m
}

// keyOfRefusal goes by the English, because programs compare a RuleError with one of their
// own making, and so it can hold nothing more.
func (n *Narrator) keyOfRefusal(reason string) string {
	if own := ownCatalogues(n.rules); len(own) > 0 {
		if key := own[0].source().Refusals[reason]; key != "" {
			return key
		}
	}
	return locale.English().Refusals[reason]
}
