package main

import (
	"cmp"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/examples/internal/games"
)

const (
	width      = 100
	textIndent = "         " // of the lines below a card
)

// A screen writes a match as text. The library has refused any card or deck
// whose words could control a terminal.
type screen struct {
	out   *games.Output
	words *souls.Narrator
	info  souls.Info
	cards map[souls.CardID]souls.Card
	zones map[souls.Zone]souls.ZoneInfo
}

func newScreen(out io.Writer, rules souls.Ruleset, words *souls.Narrator) *screen {
	s := &screen{
		out: &games.Output{To: out}, words: words, info: words.Info(),
		cards: map[souls.CardID]souls.Card{}, zones: map[souls.Zone]souls.ZoneInfo{},
	}
	for _, card := range rules.Cards() {
		s.cards[card.ID] = words.Card(card)
	}
	for _, zone := range words.Zones() {
		s.zones[zone.Zone] = zone
	}
	return s
}

func (s *screen) printf(format string, args ...any) { fmt.Fprintf(s.out, format, args...) }

// unbroken matches a word with the space before it or, as Japanese has no spaces, a clause.
var unbroken = regexp.MustCompile(` ?(?:[^ 、。]+[、。]*|[、。]+)`)

// paragraph writes text after a lead, wrapped to hang beneath itself.
func (s *screen) paragraph(lead, text string) {
	line, indent := lead, strings.Repeat(" ", columns(lead)+2)
	for i, piece := range unbroken.FindAllString(strings.Join(strings.Fields(text), " "), -1) {
		if word := strings.TrimPrefix(piece, " "); i > 0 && columns(line+word) >= width {
			s.printf("%s\n", line)
			line = indent + word
		} else {
			line += piece
		}
	}
	s.printf("%s\n", line)
}

// columns measures text on a terminal, where the 【】 and 《》 of printed cards are wide,
// like the scripts that they come from.
func columns(text string) (n int) {
	for _, r := range text {
		n++
		if '\u2e80' <= r && r <= '\ud7a3' || '\uff01' <= r && r <= '\uff60' {
			n++
		}
	}
	return n
}

func (s *screen) welcome(seat souls.Seat) {
	s.printf("%s\n", s.info.Title)
	s.goal()
	for i, deck := range s.info.Seating {
		player := s.say("the computer")
		if souls.Seat(i+1) == seat {
			player = s.say("you")
		}
		s.line("%s is %s, with the deck %s.", capital(s.seat(souls.Seat(i+1))), player, cmp.Or(s.words.Term("deck."+deck), deck))
	}
	if seat != 0 {
		s.line("Type a number to choose. You may also type board, card NAME, rules WORD, undo or help.")
	}
	s.printf("\n")
}

func (s *screen) goal() {
	if s.info.Goal != "" {
		s.paragraph("", s.say("How to win: %s", s.info.Goal))
	}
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

// freeChoice reports whether the seat is not in the middle of something.
func freeChoice(now souls.Snapshot) bool {
	v := now.View
	return v.Fight == nil && len(v.Chain) == 0 && now.Prompt.Source == (souls.Pick{}) && len(now.Prompt.Picks.All()) == 0
}

// situation shows the whole table at a free choice, and only what is at stake in
// the middle of something.
func (s *screen) situation(now souls.Snapshot) {
	v := now.View
	if freeChoice(now) {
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
	switch source := now.Prompt.Source; {
	case source.Card == "", v.Fight != nil && source.Place == v.Fight.Attacker:
	case strings.Contains(now.Prompt.Text, s.name(source.Card)+": “"): // the prompt quotes what matters
	default:
		s.card(s.say("For:")+" ", souls.CardView{Card: source.Card})
		s.mentions(v, source.Card)
	}
	s.shown(v)
	for _, pick := range now.Prompt.Picks.All() {
		s.line("Picked: %s", s.whatIsAt(v, pick))
	}
}

func (s *screen) menu(now souls.Snapshot, offers []souls.Offer) {
	s.printf("\n")
	s.paragraph("", now.Prompt.Text)
	told := map[souls.CardID]bool{now.Prompt.Source.Card: true}
	for _, pick := range now.View.Shown {
		told[pick.Card] = true
	}
	for i, offer := range offers {
		label, card := offer.Label, s.cards[offer.Action.Card]
		// A fight hides the board, so the menu says what each card does, once.
		if card.Text != "" && now.View.Fight != nil && !told[card.ID] && !strings.Contains(label, card.Text) {
			label += ": " + card.Text
			told[card.ID] = true
		}
		// A card that is nowhere on the table, such as a Leader still in the deck, goes under its line.
		unseen := card.ID != "" && !told[card.ID] && !inSight(now.View, card.ID)
		drawn := offer.Note == card.Text && (unseen || told[card.ID] || freeChoice(now))
		if offer.Note != "" && !drawn && !strings.Contains(label, offer.Note) {
			label += " - " + offer.Note
		}
		if offer.Warning != "" {
			label += " " + s.say("WARNING: %s", offer.Warning)
		}
		s.paragraph(fmt.Sprintf("%3d. ", i+1), label)
		if unseen {
			s.card("       ", souls.CardView{Card: card.ID})
			told[card.ID] = true
		}
	}
}

func inSight(v souls.View, id souls.CardID) bool {
	return slices.ContainsFunc(v.Zones, func(zone souls.ZoneView) bool { return holds(zone, id) })
}

func (s *screen) result(now souls.Snapshot) {
	s.printf("\n")
	s.paragraph("", s.say("The game ended on turn %d by the rule %s. %s", now.View.Turn, now.Result.Rule, now.Outcome))
	switch winner := now.Result.Winner; winner {
	case 0:
		s.line("There is no winner.")
	case now.View.Seat:
		s.line("Winner: %s. That is you!", s.seat(winner))
	default:
		s.line("Winner: %s.", s.seat(winner))
	}
}
