// Package runner plays effects for the games whose cards share one vocabulary. It stands
// between the effect core and a game: it asks for picks and choices, keeps secrets, works out
// lasting and static changes, sets off triggers, and writes all that to a position. A game adds
// its own verbs, stats, zones and events, as a [Game].
//
// Each question is first put to the [Library], so a game whose cards use none of this pays a
// test of one bit.
package runner

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// The aspects that every game has. A game numbers its own from 0, below these.
const (
	Grants   effect.Aspect = table.SetSize - 1 - iota // an ability
	Tribe                                             // a word
	Silenced                                          // the card's printed abilities and statics do nothing
	Shield                                            // prevents the next N damage, or for 0 all of it
	onLoan                                            // the card goes back to the lasting change's seat
	uses                                              // counts how often a script has gone off
)

// A Script is a compiled ability.
type Script struct {
	effect.Ability
	Program effect.Program
	// Remembers is set if it needs variables.
	Remembers bool
	// Instead is set if it takes the place of the event that sets it off.
	Instead bool

	// The rest is set by [Library.AddTriggered]. Source is the card that it is printed on.
	Source table.Card
	number int
	lent   bool
	used   *effect.Change
}

// Event returns the event that sets the script off, or 0 if none does.
func (s *Script) Event() effect.Event {
	if len(s.Triggers) == 0 {
		return 0
	}
	return s.Triggers[0].Event
}

// A Library is the compiled cards of one ruleset, as far as the runner needs them. It does not
// change once the ruleset is made.
type Library struct {
	// InPlay are the boards where a face-up card's statics and triggers work.
	InPlay effect.Zones
	// Deck is the hidden pile that seats look at, mill and search.
	Deck table.Zone
	// PickRule is the game's rule for searching and for moving cards by an effect.
	PickRule souls.RuleID

	cards            []sheet
	changed, statics table.Set[effect.Aspect]
}

// A sheet is what the library holds of one card.
type sheet struct {
	tribes  []string
	statics []*effect.Ability
	aspects table.Set[effect.Aspect] // that its statics change
	scripts []*Script
	changes []*effect.Change
	labels  []string // of the changes
	creates []table.Card
}

// Size makes room for cards 1 to n.
func (l *Library) Size(n int) { l.cards = make([]sheet, 1+n) }

// SetTribes gives a card its printed tribes.
func (l *Library) SetTribes(card table.Card, tribes []string) { l.cards[card].tribes = tribes }

// AddStatic gives a card a continuous ability.
func (l *Library) AddStatic(card table.Card, a *effect.Ability) {
	l.cards[card].statics = append(l.cards[card].statics, a)
	for _, m := range a.Modifiers {
		for _, c := range m.Changes {
			l.changed.Add(c.Aspect)
			l.statics.Add(c.Aspect)
			l.cards[card].aspects.Add(c.Aspect)
		}
	}
}

// AddChange notes a lasting change that a card can make, and what players call it. Every change
// in an [effect.Give] must be added. Positions number them in this order.
func (l *Library) AddChange(card table.Card, c *effect.Change, label string) {
	s := &l.cards[card]
	s.changes, s.labels = append(s.changes, c), append(s.labels, label)
	l.changed.Add(c.Aspect)
}

// AddTriggered adds a script that [Runner.Raise] is to set off: a card's own or, if it is lent,
// one that the card grants or sets up for later. Positions number them in this order.
func (l *Library) AddTriggered(card table.Card, s *Script, lent bool) {
	l.cards[card].scripts = append(l.cards[card].scripts, s)
	s.Source, s.number, s.lent, s.used = card, len(l.cards[card].scripts), lent, &effect.Change{Aspect: uses}
	s.Remembers = true
	l.AddChange(card, s.used, "")
}

// AddCounted adds a script of a card's that is used from a pile, so that its seat counts the uses.
func (l *Library) AddCounted(card table.Card, s *Script) {
	s.Source, s.used, s.Remembers = card, &effect.Change{Aspect: uses}, true
	l.AddChange(card, s.used, "")
}

// AddToken notes that a card can create another.
func (l *Library) AddToken(card, token table.Card) {
	l.cards[card].creates = append(l.cards[card].creates, token)
}

// Loan returns the change for a [Control] of a card's that ends.
func (l *Library) Loan(card table.Card) *effect.Change {
	c := &effect.Change{Aspect: onLoan}
	l.AddChange(card, c, "")
	return c
}

// Triggered returns the scripts that were added for a card.
func (l *Library) Triggered(card table.Card) []*Script { return l.cards[card].scripts }

// WithTokens returns some cards, and all the tokens that they can lead to. Actions are numbered for these.
func (l *Library) WithTokens(cards []table.Card) []table.Card {
	all := slices.Compact(slices.Sorted(slices.Values(cards)))
	for i := 0; i < len(all); i++ {
		for _, token := range l.cards[all[i]].creates {
			if !slices.Contains(all, token) {
				all = append(all, token)
			}
		}
	}
	return all
}

// Changes reports whether any card can change an aspect.
func (l *Library) Changes(aspect effect.Aspect) bool { return l.changed.Has(aspect) }

func (l *Library) script(card table.Card, a *effect.Ability) *Script {
	scripts := l.cards[card].scripts
	return scripts[slices.IndexFunc(scripts, func(s *Script) bool { return &s.Ability == a })]
}
