package combat

import (
	"cmp"
	"strings"
	"sync"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/grammar"
	"github.com/soulrules/souls/internal/say"
)

// A question is one that an ability can put.
type question uint8

const (
	askingNothing question = iota
	askingOffer
	askingPick
	askingSearch
	askingPayment
	askingPlace
	askingOrder
	askingDiscard
	askingOption
	askingCount
	// With these the seat can only pass. It is asked so that the other does not learn that.
	askingUnpayable
	askingNoPick
	questionCount
)

func (q question) key() string {
	return [questionCount]string{
		askingOffer: "prompt.effect-offer", askingPick: "prompt.effect-pick", askingSearch: "prompt.effect-search",
		askingPayment: "prompt.effect-cost", askingPlace: "prompt.effect-place", askingOrder: "prompt.effect-order",
		askingDiscard: "prompt.effect-discard", askingOption: "prompt.effect-option", askingCount: "prompt.effect-count",
		askingUnpayable: "prompt.effect-unpayable", askingNoPick: "prompt.effect-no-pick",
	}[q]
}

// A wording is an ability in words. The zero value is for a rule that asks in none of its own.
type wording struct {
	// of is the card that it is printed on, or nil if the rules give it.
	of *Card
	// quote returns its text.
	quote func() souls.Arg
	// asks returns the English of each question. That is put together once, when it is
	// first needed, since most of a catalogue's abilities never ask anything.
	asks func() *[questionCount]string
}

func newWording(of *Card, quote func() souls.Arg) wording {
	return wording{of, quote, sync.OnceValue(func() *[questionCount]string {
		var all [questionCount]string
		for q := askingOffer; q < questionCount; q++ {
			all[q] = book.Text(wording{of: of, quote: quote}.ask(q))
		}
		return &all
	})}
}

// ask returns a question, with the card's name and the ability's text after it.
func (w wording) ask(q question) souls.Message {
	ability := w.quote()
	if w.of != nil {
		card := souls.Arg{Type: souls.ArgCard, Card: w.of.ID, Text: cmp.Or(w.of.Name, string(w.of.ID))}
		ability = say.Part("part.quoted-ability", say.Args{"card": card, "text": ability})
	}
	return say.With(q.key(), say.Args{"ability": ability})
}

// quoteFrom is quote with other English, such as one clause. A translation still shows the whole ability.
func (w wording) quoteFrom(english string) souls.Arg {
	quote := w.quote()
	if w.of != nil && english != "" {
		quote.Text = english
	}
	return quote
}

// link tells of the ability while it waits.
func (w wording) link() souls.Message { return say.With("link.effect", say.Args{"text": w.quote()}) }

// quoteLine returns the words of one of a card's abilities. A translation of its text has them
// on a line, from 1, and for line 0 the whole translation stands for them.
func (c *Card) quoteLine(line int, words string) souls.Arg {
	quote := say.CardText(c.ID, words)
	quote.Number = line
	return quote
}

// quotePrinted quotes a part of the card's Text.
func (c *Card) quotePrinted(words string) souls.Arg {
	if text := strings.TrimSpace(c.Text); strings.Contains(text, "\n") {
		return c.quoteLine(grammar.LineOf(text, words), words)
	}
	return c.quoteLine(0, words)
}

// quoteAbility quotes the nth of the card's Abilities, from 1.
func (c *Card) quoteAbility(n int) souls.Arg {
	if len(c.Abilities) > 1 {
		return c.quoteLine(n, c.Abilities[n-1].text())
	}
	return c.quoteLine(0, c.Abilities[0].text())
}
