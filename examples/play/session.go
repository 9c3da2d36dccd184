package main

import (
	"bufio"
	"context"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/bot"
	"github.com/soulrules/souls/rng"
)

// errQuit ends a session before its game is over.
var errQuit = errors.New("quit")

// A session is one person, or only a spectator, at a match with the computer.
type session struct {
	match    *souls.Match
	seat     souls.Seat
	opponent bot.Player
	dice     *rng.Source

	in     *bufio.Reader
	screen *screen
	told   int  // the last step that has been narrated
	out    bool // the seat has been told that it is out
	fight  fight
}

func (s *session) play(ctx context.Context) error {
	s.screen.welcome(s.seat)
	for s.screen.out.Err == nil {
		log := s.screen.words.Log(s.match, s.seat, s.told)
		s.screen.log(log.Entries)
		s.fight.follow(log.Entries)
		s.told = log.Step

		now := s.screen.words.Snapshot(s.match, s.seat)
		if now.Outcome != "" && now.Result == nil && !s.out {
			s.screen.paragraph("", now.Outcome)
			s.out = true
		}
		var err error
		switch {
		case now.Result != nil:
			s.screen.result(now)
			return s.screen.out.Err
		case mustPass(now):
			err = s.match.Apply(now.Step, now.Legal[0].Action)
		case now.Prompt.Seat == s.seat:
			err = s.decide(now)
		default:
			err = bot.Move(ctx, s.match, now.Prompt.Seat, s.opponent, s.dice)
		}
		if errors.Is(err, errQuit) {
			break
		}
		if err != nil {
			return err
		}
	}
	return s.screen.out.Err
}

// mustPass reports whether the seat is asked only so that others cannot tell
// that it has no response. The computer is not watching for that.
func mustPass(now souls.Snapshot) bool {
	return len(now.Legal) == 1 && now.Legal[0].Action.Verb == souls.Pass
}

// decide reads lines until one of them moves the match on.
func (s *session) decide(now souls.Snapshot) error {
	if action, ok := s.fightOn(now); ok {
		return s.match.Apply(now.Step, action)
	}
	s.screen.situation(now)
	s.menu(now)
	for s.match.Step() == now.Step {
		s.screen.printf("> ")
		line, err := s.in.ReadString('\n')
		if errors.Is(err, io.EOF) && line == "" {
			s.screen.printf("\n")
			return errQuit
		}
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		if err := s.obey(now, strings.TrimSpace(line)); errors.Is(err, errQuit) {
			return err
		} else if err != nil {
			reason, _ := s.screen.words.Refusal(err)
			s.screen.printf("%s\n", reason)
		}
	}
	return nil
}

// offers returns the menu: the legal actions and, in a fight, the way to fight on.
func (s *session) offers(now souls.Snapshot) []souls.Offer {
	if offer, ok := s.offerToFightOn(now); ok {
		return append(slices.Clip(now.Legal), offer)
	}
	return now.Legal
}

func (s *session) menu(now souls.Snapshot) { s.screen.menu(now, s.offers(now)) }

func (s *session) obey(now souls.Snapshot, line string) error {
	offers := s.offers(now)
	if n, err := strconv.Atoi(line); err == nil && 1 <= n && n <= len(offers) {
		s.fight.note(now, offers[n-1].Action)
		if n > len(now.Legal) {
			s.fight.setOff(now)
		}
		return s.match.Apply(now.Step, offers[n-1].Action)
	}
	word, rest, _ := strings.Cut(line, " ")
	for _, c := range s.commands() {
		if strings.EqualFold(word, c.name) {
			return c.run(s, now, strings.TrimSpace(rest))
		}
	}
	s.screen.line("Type a number from 1 to %d, or help.", len(offers))
	return nil
}
