package main

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/soulrules/souls"
)

// board draws the whole table, with the viewer's own side last, nearest the menu.
func (s *screen) board(v souls.View) {
	title := "== " + s.say("Turn %d: %s, %s phase", v.Turn, s.seat(v.Active), s.term("phase", string(v.Phase))) + " "
	s.printf("\n%s%s\n", title, strings.Repeat("=", max(0, width-columns(title))))
	s.side(v, 0)
	for i := range v.Seats {
		seat := v.Seats[(int(v.Seat)+i)%len(v.Seats)]
		s.printf("%s\n", s.standing(v, seat))
		if !seat.Out {
			s.side(v, seat.Seat)
		}
	}
	s.underWay(v)
	s.shown(v)
}

func (s *screen) standing(v souls.View, seat souls.SeatView) string {
	who := capital(s.seat(seat.Seat))
	if seat.Seat == v.Seat {
		who = s.say("%s (you)", who)
	}
	if seat.Out {
		return s.say("%s: out", who)
	}
	return strings.TrimSuffix(who+": "+strings.Join(s.numbers("counter", seat.Counters, s.info.Counters), ", "), ": ")
}

// side draws one seat's zones: a line of counts for its piles, then its boards and hand.
// An open pile is left out unless it has a card that is drawn nowhere else.
func (s *screen) side(v souls.View, seat souls.Seat) {
	var piles []string
	var spread []souls.ZoneView
	for _, zone := range v.Zones {
		switch {
		case zone.Seat != seat:
		case zone.Shape == souls.Board || !zone.Concealed && s.zones[zone.Zone].Visibility == souls.Private:
			spread = append(spread, zone)
		case zone.Concealed || slices.ContainsFunc(zone.Cards, loose):
			piles = append(piles, s.pile(zone))
		}
	}
	if len(piles) > 0 {
		s.paragraph("  ", strings.Join(piles, " | "))
	}
	for _, zone := range spread {
		if len(zone.Cards) > 0 {
			s.printf("  %s\n", s.zone(zone.Zone))
		}
		s.spread(v, zone)
	}
}

// spread draws each card of a zone. Copies in a hand share a line.
func (s *screen) spread(v souls.View, zone souls.ZoneView) {
	lines := make([]string, len(zone.Cards))
	for i, card := range zone.Cards {
		lines[i] = s.slot(card.Place) + string(card.Card) + s.heading(card)
	}
	for line, copies := range tally(lines) {
		card := zone.Cards[slices.Index(lines, line)]
		s.card(s.slot(card.Place)+times(copies), card)
		if zone.Seat == v.Seat {
			s.mentions(v, card.Card)
		}
		s.beneath(v, card.Place)
	}
}

// mentions says what the cards that one names do, such as a monster's loot. Those
// that the viewer has on a board are drawn there.
func (s *screen) mentions(v souls.View, id souls.CardID) {
	for _, other := range s.cards[id].Mentions {
		owns := func(zone souls.ZoneView) bool {
			return zone.Seat == v.Seat && zone.Shape == souls.Board && holds(zone, other)
		}
		if slices.ContainsFunc(v.Zones, owns) {
			s.paragraph(textIndent, s.say("You have %s already.", s.name(other)))
		} else {
			s.paragraph(textIndent, s.heading(souls.CardView{Card: other})+": "+s.cards[other].Text)
		}
	}
}

func holds(zone souls.ZoneView, id souls.CardID) bool {
	return slices.ContainsFunc(zone.Cards, func(card souls.CardView) bool { return card.Card == id })
}

func loose(card souls.CardView) bool { return card.AttachedTo == souls.Place{} }

// beneath names the cards of any pile that lie under a card, as markers do.
func (s *screen) beneath(v souls.View, bearer souls.Place) {
	for _, zone := range v.Zones {
		var names []string
		for _, card := range zone.Cards {
			if zone.Shape == souls.Pile && !loose(card) && card.AttachedTo == bearer {
				names = append(names, s.brief(card))
			}
		}
		if len(names) > 0 {
			s.paragraph(textIndent+s.zone(zone.Zone)+": ", counted(names))
		}
	}
}

// brief names a card, and says if it lies face down.
func (s *screen) brief(card souls.CardView) string {
	if card.FaceDown && card.Card != "" {
		return s.name(card.Card) + " [" + s.say("face down") + "]"
	}
	return s.name(card.Card)
}

// counted lists names, each once. It parts them with semicolons, since a name may have a comma.
func counted(names []string) string {
	var list []string
	for name, n := range tally(names) {
		list = append(list, times(n)+name)
	}
	return strings.Join(list, "; ")
}

// tally yields each distinct item and its count, in the order that they first appear.
func tally[T comparable](items []T) iter.Seq2[T, int] {
	return func(yield func(T, int) bool) {
		counts := map[T]int{}
		for _, item := range items {
			counts[item]++
		}
		for i, item := range items {
			if slices.Index(items, item) == i && !yield(item, counts[item]) {
				return
			}
		}
	}
}

func times(n int) string {
	if n == 1 {
		return ""
	}
	return fmt.Sprintf("%d x ", n)
}

// pile names the cards of a pile that is open and short, and counts any other.
func (s *screen) pile(zone souls.ZoneView) string {
	const short = 7
	count := fmt.Sprintf("%s %d", s.zone(zone.Zone), len(zone.Cards))
	if zone.Concealed || len(zone.Cards) > short {
		return count
	}
	var names []string
	for _, card := range zone.Cards {
		names = append(names, s.brief(card))
	}
	return count + " (" + strings.Join(names, "; ") + ")"
}

func (s *screen) slot(p souls.Place) string {
	switch zone := s.zones[p.Zone]; {
	case zone.Shape == souls.Pile:
		return "     - "
	case int(p.Slot) <= len(zone.Labels):
		return fmt.Sprintf("    %2d (%s) ", p.Slot, zone.Labels[p.Slot-1])
	}
	return fmt.Sprintf("    %2d ", p.Slot)
}

func (s *screen) name(id souls.CardID) string {
	return cmp.Or(s.cards[id].Name, s.say("A hidden card"))
}

// nextAbility matches where an ability of a printed text ends and another begins.
var nextAbility = regexp.MustCompile(`([.)\]"”]) (【(?:CONT|AUTO|ACT)】)`)

// card draws one card. A text that does not fit beside it goes below, a paragraph for each ability.
func (s *screen) card(lead string, card souls.CardView) {
	heading, text := s.heading(card), s.cards[card.Card].Text
	if text == "" || columns(lead+heading+text) < width {
		s.paragraph(lead, heading+" "+text)
		return
	}
	s.paragraph(lead, heading)
	for ability := range strings.Lines(nextAbility.ReplaceAllString(text, "$1\n$2")) {
		s.paragraph(textIndent, ability)
	}
}

// heading gives a card's name, its present stats or else its printed ones, and its state.
func (s *screen) heading(card souls.CardView) string {
	printed := s.cards[card.Card]
	stats := card.Stats
	if stats == nil {
		stats = printed.Stats
	}
	stats = withoutFullLimits(stats)
	line := s.name(card.Card)
	if card.Card != "" {
		line += " (" + strings.Join(slices.Concat(s.kind(printed), s.numbers("stat", stats, s.info.Stats)), ", ") + ")"
	}
	state := s.numbers("counter", card.Counters, nil)
	if card.FaceDown {
		state = append(state, s.say("face down"))
	}
	if card.Orientation != souls.Standing {
		state = append(state, s.term("orientation", string(card.Orientation)))
	}
	if !loose(card) {
		state = append(state, s.say("on %s", s.where(card.AttachedTo)))
	}
	if len(state) > 0 {
		line += " [" + strings.Join(state, ", ") + "]"
	}
	return line
}

// withoutFullLimits leaves out a stat such as max-hp while hp is the same.
func withoutFullLimits(stats map[string]int) map[string]int {
	kept := maps.Clone(stats)
	for name, value := range stats {
		if stats["max-"+name] == value {
			delete(kept, "max-"+name)
		}
	}
	return kept
}

// shown draws the cards that a search or a look is showing.
func (s *screen) shown(v souls.View) {
	var pile souls.Place
	for pick, n := range tally(v.Shown) {
		if pick.Place != pile {
			pile = pick.Place
			s.line("You see, in %s:", s.where(pile))
		}
		s.card("     - "+times(n), souls.CardView{Card: pick.Card})
	}
}

// underWay draws the fight, the dice and the chain, if there are any.
func (s *screen) underWay(v souls.View) {
	if fight := v.Fight; fight != nil {
		title := s.say("Fight")
		if fight.Style != "" {
			title += " (" + s.term("style", fight.Style) + ")"
		}
		s.printf("%s\n", strings.Join(append([]string{title}, s.numbers("stat", fight.Stats, nil)...), ", "))
		for i, p := range []souls.Place{fight.Attacker, fight.Defender} {
			lead := "  " + []string{s.say("attacker:"), s.say("defender:")}[i] + " "
			if card := v.At(p); card != nil {
				s.card(lead, *card)
				s.beneath(v, p)
			} else {
				s.printf("%s%s\n", lead, s.where(p))
			}
		}
	}
	for _, die := range v.Dice {
		s.printf("  [%d] %s\n", die.Face, s.say("%s die", s.owned(die.Seat, s.term("die", die.For))))
	}
	for _, link := range v.Chain {
		s.paragraph(s.say("Waiting:")+" ", s.owned(link.Seat, s.name(link.Source.Card))+": "+link.Text)
		for _, target := range link.Targets {
			s.printf("  %s\n", s.say("aimed at %s", s.whatIsAt(v, souls.Pick{Place: target})))
		}
	}
}

func (s *screen) whatIsAt(v souls.View, pick souls.Pick) string {
	if card := v.At(pick.Place); card != nil {
		pick.Card = card.Card
	}
	if pick.Card == "" {
		return s.where(pick.Place)
	}
	return s.say("%s in %s", s.name(pick.Card), s.where(pick.Place))
}
