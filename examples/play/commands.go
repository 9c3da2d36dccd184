package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/soulrules/souls"
)

// A command is something to type in place of a menu number.
type command struct {
	name, argument, help string
	run                  func(s *session, now souls.Snapshot, argument string) error
}

const (
	defaultSave     = "souls-save.json"
	defaultPosition = "souls-position.json"
)

func (s *session) commands() []command {
	return []command{
		{"board", "", s.screen.say("show the table and the menu again"), (*session).board},
		{"card", "NAME", s.screen.say("show the cards whose names have this in them"), (*session).card},
		{"why", "NAME", s.screen.say("say why a card of yours has no move"), (*session).why},
		{"rules", "[WORD]", s.screen.say("show the rules, or those that mention a word"), (*session).rules},
		{"log", "", s.screen.say("tell the whole game so far"), (*session).log},
		{"undo", "", s.screen.say("take back your last action"), (*session).undo},
		{"save", "[FILE]", s.screen.say("save the game, by default to %s", defaultSave), (*session).save},
		{"position", "[FILE]", s.screen.say("write the position for -position, by default to %s", defaultPosition), (*session).position},
		{"concede", "", s.screen.say("give up"), (*session).concede},
		{"quit", "", s.screen.say("leave without saving"), func(*session, souls.Snapshot, string) error { return errQuit }},
		{"help", "", s.screen.say("show this list"), (*session).help},
	}
}

func (s *session) help(souls.Snapshot, string) error {
	s.screen.line("Type a number from the menu, or one of these:")
	for _, c := range s.commands() {
		s.screen.printf("  %-16s %s\n", c.name+" "+c.argument, c.help)
	}
	return nil
}

func (s *session) board(now souls.Snapshot, _ string) error {
	s.screen.board(now.View)
	s.menu(now)
	return nil
}

func mentions(text, word string) bool {
	return strings.Contains(strings.ToLower(text), strings.ToLower(word))
}

// card looks among this match's cards first, since there may be a whole database of others.
func (s *session) card(_ souls.Snapshot, name string) error {
	const most = 100
	other := func(card souls.Card) bool {
		return !mentions(card.Name, name) && !mentions(s.screen.name(card.ID), name) && !strings.EqualFold(string(card.ID), name)
	}
	found := slices.DeleteFunc(s.match.Cards(), other)
	if len(found) == 0 {
		found = slices.DeleteFunc(s.match.Ruleset().Cards(), other)
	}
	switch {
	case len(found) == 0:
		return errors.New(s.screen.say("no card has %q in its name", name))
	case len(found) > most:
		return errors.New(s.screen.say("%d cards have %q in their names; type more of one", len(found), name))
	}
	for _, card := range found {
		s.screen.card("  ", souls.CardView{Card: card.ID})
		s.screen.mentions(souls.View{}, card.ID)
	}
	return nil
}

func (s *session) why(now souls.Snapshot, name string) error {
	err := errors.New(s.screen.say("you can see no card of yours with %q in its name", name))
	for _, zone := range now.View.Zones {
		for _, card := range zone.Cards {
			if zone.Seat != s.seat || card.Card == "" || !mentions(s.screen.name(card.Card), name) {
				continue
			}
			answer := s.screen.say("it has a move in the menu")
			if refusal, ok := errors.AsType[*souls.RuleError](s.match.Why(s.seat, card.Place)); ok {
				reason, _ := s.screen.words.Refusal(refusal)
				answer = s.screen.say("%s (rule %s)", reason, refusal.Rule)
			}
			s.screen.paragraph("  ", s.screen.say("%s in %s: %s", s.screen.name(card.Card), s.screen.zone(zone.Zone), answer))
			err = nil
		}
	}
	return err
}

func (s *session) rules(_ souls.Snapshot, word string) error {
	if word == "" {
		s.screen.goal()
	}
	err := errors.New(s.screen.say("no rule mentions %q", word))
	for _, rule := range s.screen.words.Rules() {
		if line := fmt.Sprintf("%s (%s): %s", rule.ID, rule.Origin, rule.Text); mentions(line, word) {
			s.screen.paragraph("  ", line)
			err = nil
		}
	}
	return err
}

func (s *session) log(souls.Snapshot, string) error {
	s.screen.log(s.screen.words.Log(s.match, s.seat, 0).Entries)
	return nil
}

func (s *session) undo(now souls.Snapshot, _ string) error {
	for again := true; again; again = mustPass(now) {
		if err := s.match.Undo(now.Step, s.seat); err != nil {
			return err
		}
		now = s.match.Snapshot(s.seat)
	}
	s.fight = fight{}
	s.screen.line("Your last action is taken back.")
	return nil
}

func (s *session) save(_ souls.Snapshot, path string) error {
	path = cmp.Or(path, defaultSave)
	if err := s.match.SaveFile(path); err != nil {
		return err
	}
	s.screen.line("Saved. To continue later, use the flags -resume %q -seat %d", path, s.seat)
	return nil
}

func (s *session) position(_ souls.Snapshot, path string) error {
	path = cmp.Or(path, defaultPosition)
	record, err := s.match.Record()
	if err != nil {
		return err
	}
	position, err := json.MarshalIndent(record.Position, "", "  ")
	if err != nil {
		return err
	}
	if err := os.WriteFile(path, append(position, '\n'), 0o600); err != nil {
		return err
	}
	s.screen.line("Written. Give -position %q to play or simulate, with this game's other flags.", path)
	return nil
}

func (s *session) concede(now souls.Snapshot, _ string) error {
	return s.match.Apply(now.Step, souls.Action{Seat: s.seat, Verb: souls.Concede})
}
