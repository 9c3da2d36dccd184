package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/soulrules/souls"
)

const width = 100

// A screen writes a match as text. The library has refused any card or deck
// whose words could control a terminal.
type screen struct {
	out   io.Writer
	rules souls.Ruleset
	info  souls.Info
	cards map[souls.CardID]souls.Card
	zones map[souls.Zone]souls.ZoneInfo
}

func newScreen(out io.Writer, rules souls.Ruleset) *screen {
	s := &screen{
		out: out, rules: rules, info: rules.Info(),
		cards: map[souls.CardID]souls.Card{}, zones: map[souls.Zone]souls.ZoneInfo{},
	}
	for _, card := range rules.Cards() {
		s.cards[card.ID] = card
	}
	for _, zone := range rules.Zones() {
		s.zones[zone.Zone] = zone
	}
	return s
}

func (s *screen) printf(format string, args ...any) { fmt.Fprintf(s.out, format, args...) }

// paragraph writes text after a lead, wrapped to hang beneath itself.
func (s *screen) paragraph(lead, text string) {
	line, indent := lead, strings.Repeat(" ", utf8.RuneCountInString(lead)+2)
	for i, word := range strings.Fields(text) {
		switch {
		case i == 0:
			line += word
		case utf8.RuneCountInString(line+word) >= width:
			s.printf("%s\n", line)
			line = indent + word
		default:
			line += " " + word
		}
	}
	s.printf("%s\n", line)
}

func (s *screen) welcome(seat souls.Seat) {
	s.printf("%s\n", s.info.Title)
	for i, deck := range s.info.Seating {
		player := "the computer"
		if souls.Seat(i+1) == seat {
			player = "you"
		}
		s.printf("Seat %d is %s, with the deck %s.\n", i+1, player, deck)
	}
	if seat != 0 {
		s.printf("Type help at any prompt.\n")
	}
	s.printf("\n")
}

func (s *screen) log(entries []souls.Entry) {
	for _, entry := range entries {
		if entry.Event.Kind == souls.TurnBegan {
			s.printf("\n%s\n", entry.Text)
		} else if entry.Text != "" {
			s.paragraph("  ", entry.Text)
		}
	}
}

// situation shows the whole table at a free choice, and only what is at stake in
// the middle of something.
func (s *screen) situation(now souls.Snapshot) {
	v := now.View
	if v.Fight == nil && len(v.Chain) == 0 && now.Prompt.Source == (souls.Pick{}) && len(now.Prompt.Picks.All()) == 0 {
		s.board(v)
		return
	}
	s.printf("\n")
	for _, seat := range v.Seats {
		if len(seat.Counters) > 0 && !seat.Out {
			s.printf("%s\n", s.standing(v, seat))
		}
	}
	s.underWay(v)
	if source := now.Prompt.Source; source.Card != "" && (v.Fight == nil || source.Place != v.Fight.Attacker) {
		s.card("For: ", souls.CardView{Card: source.Card})
	}
	for _, pick := range now.Prompt.Picks.All() {
		s.printf("Picked: %s\n", s.whatIsAt(v, pick))
	}
}

func (s *screen) menu(now souls.Snapshot) {
	s.printf("\n%s\n", now.Prompt.Text)
	for i, offer := range now.Legal {
		label := offer.Label
		// A fight hides the board, so the menu says what each card does.
		if text := s.cards[offer.Action.Card].Text; text != "" && now.View.Fight != nil {
			label += ": " + text
		}
		if offer.Note != "" {
			label += " - " + offer.Note
		}
		if offer.Warning != "" {
			label += " WARNING: " + offer.Warning
		}
		s.paragraph(fmt.Sprintf("%3d. ", i+1), label)
	}
}

func (s *screen) result(now souls.Snapshot) {
	rules := s.rules.Rules()
	s.printf("\n")
	if i := slices.IndexFunc(rules, func(r souls.Rule) bool { return r.ID == now.Result.Rule }); i >= 0 {
		s.paragraph("", fmt.Sprintf("The game ended on turn %d by the rule %s: %s", now.View.Turn, rules[i].ID, rules[i].Text))
	}
	switch winner := now.Result.Winner; winner {
	case 0:
		s.printf("There is no winner.\n")
	case now.View.Seat:
		s.printf("Winner: %v. That is you!\n", winner)
	default:
		s.printf("Winner: %v.\n", winner)
	}
}

func words[S ~string](name S) string { return strings.ReplaceAll(string(name), "-", " ") }
