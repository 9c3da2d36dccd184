package runner

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/english"
	"github.com/soulrules/souls/internal/say"
)

// A Prompt is the question that a [Pick] puts.
type Prompt struct {
	say.Line
	// quoted is what it quotes from the card, if anything.
	quoted string
}

// Asks returns the prompt for a message that has no arguments.
func Asks(line say.Line) Prompt { return Prompt{Line: line} }

// AsksToPick returns the prompt that says, in the card's own words, what is done to the card picked.
func AsksToPick(words string) Prompt {
	m := pickMessage("", words)
	return Prompt{say.Line{Key: m.Key, Text: say.Shared.Text(m)}, words}
}

func pickMessage(card souls.CardID, words string) souls.Message {
	return say.With("prompt.pick", say.Args{"text": say.CardText(card, words)})
}

// Offer gives a step the English of its question, once its Text is settled.
func Offer(try *effect.Try) { try.Question = say.Shared.Text(offerMessage("", try)) }

func offerMessage(card souls.CardID, try *effect.Try) souls.Message {
	return say.With("prompt.offer", say.Args{"text": say.CardText(card, try.Text)})
}

var whichOption = say.Shared.Line("prompt.option")

// Text puts the question in English.
func (r *Runner) Text() string {
	switch step := r.Frame.Step().(type) {
	case *effect.Try:
		return step.Question
	case *Act:
		return step.Pick.Question.Text
	case *Call:
		return r.question.text
	}
	return whichOption.Text
}

// Message is Text as a message.
func (r *Runner) Message() souls.Message {
	card := r.table.ID(r.Scope.Source)
	switch step := r.Frame.Step().(type) {
	case *effect.Try:
		return offerMessage(card, step)
	case *Act:
		if q := step.Pick.Question; q.quoted != "" {
			return pickMessage(card, q.quoted)
		}
		return step.Pick.Question.Message()
	case *Call:
		return say.With("prompt.custom", say.Args{"text": say.Phrase(r.question.text)})
	}
	return whichOption.Message()
}

// option returns the words of an option, from 1.
func (r *Runner) option(n int) string {
	if choice, printed := r.Frame.Step().(*effect.ChooseOne); printed {
		return english.Capital(choice.Options[n-1].Text)
	}
	return r.question.options[n-1]
}

// OptionLabel labels an option, from 1.
func (r *Runner) OptionLabel(n int) souls.Message {
	return say.With("label.option", say.Args{"text": say.Phrase(r.option(n))})
}

// PassLabel labels declining an offer, or picking no more.
func (r *Runner) PassLabel() souls.Message {
	if r.Question() == AsksWhether {
		return say.Key("label.no")
	}
	return say.Key("label.pick-no-more")
}

// PickLabel labels the pick of a card.
func (r *Runner) PickLabel(card souls.Arg) souls.Message {
	verb := "Pick"
	if a, acts := r.Frame.Step().(*Act); acts {
		verb = a.Pick.Label
	}
	return say.With("label.pick", say.Args{"verb": say.Term("verb", verb), "card": card})
}

// EventMessage tells one of the runner's events, or else one of the kinds that all games share.
func EventMessage(names english.Names, e souls.Event) souls.Message {
	seat, card := say.Seat(e.Seat), say.Card(names, e.Card)
	switch e.Kind {
	case Searched:
		return say.With("event.searched", say.Args{"seat": seat})
	case Looked:
		return say.With("event.looked", say.Args{"seat": seat, "card": card, "from": say.Place(e.From)})
	case Chose:
		if e.N == 0 {
			return say.With("event.declined", say.Args{"seat": seat})
		}
		if e.Counter != "" {
			return say.With("event.chose", say.Args{"seat": seat, "option": say.Phrase(e.Counter)})
		}
		return say.With("event.chose-number", say.Args{"seat": seat, "n": say.Number(e.N)})
	case Drawn:
		return say.With("event.picked-at-random", say.Args{"seat": seat, "card": card})
	case Gained:
		return gainMessage(e, card)
	case Prevented:
		return say.With("event.prevented", say.Args{"seat": seat, "n": say.Number(e.N)})
	case Replaced:
		return say.With("event.replaced", say.Args{"card": say.Owned(e.Seat, card)})
	}
	return say.Event(names, e)
}

func gainMessage(e souls.Event, card souls.Arg) souls.Message {
	who, gift := say.Seat(e.Seat), say.Phrase(e.Counter)
	if e.Card != "" {
		who = say.Owned(e.Seat, card)
	}
	if e.N != 0 {
		gift = say.Part("part.gift", say.Args{"n": say.Number(e.N), "what": gift})
	}
	switch e.Value {
	case 0:
		return say.With("event.gained", say.Args{"who": who, "gift": gift})
	case untilFightEnds:
		return say.With("event.gained-for-fight", say.Args{"who": who, "gift": gift})
	}
	return say.With("event.gained-until", say.Args{"who": who, "gift": gift, "turn": say.Number(e.Value)})
}
