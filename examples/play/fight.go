package main

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/soulreaper"
)

// A fight is what the session remembers of the present Soul Reaper fight, so that
// it can play the rounds in which nothing is new.
type fight struct {
	// running is set while the session fights on, until the seat's Souls fall to floor.
	running bool
	floor   int
	// wanted has each chance that the player has had in this fight, and whether they ever took it.
	wanted map[chance]bool
}

// A chance is an action, and the question that it answers.
type chance struct {
	question string
	action   souls.Action
}

// follow forgets a fight when it ends.
func (f *fight) follow(log []souls.Entry) {
	if slices.ContainsFunc(log, func(e souls.Entry) bool { return e.Event.Kind == soulreaper.FightEnded }) {
		*f = fight{}
	}
}

// note remembers what the player chose at a prompt, and what they turned down.
func (f *fight) note(now souls.Snapshot, chosen souls.Action) {
	if now.View.Fight == nil {
		return
	}
	f.running = f.running && chosen.Verb != souls.Pass // the menu has another line to pass and fight on
	if f.wanted == nil {
		f.wanted = map[chance]bool{}
	}
	for _, offer := range now.Legal {
		if c := (chance{now.Prompt.Text, offer.Action}); offer.Action == chosen || chosen.Verb == souls.Pass {
			f.wanted[c] = f.wanted[c] || offer.Action == chosen
		}
	}
}

// setOff starts fighting on. It stops at half the present Souls: until then, no hit
// that the seat has taken would finish it if it came again.
func (f *fight) setOff(now souls.Snapshot) { f.running, f.floor = true, ownSouls(now)/2 }

func ownSouls(now souls.Snapshot) int {
	return now.View.Seats[now.View.Seat-1].Counters[soulreaper.CounterSouls]
}

// carryOn returns the legal action that lets a fight go on and does nothing else.
func carryOn(now souls.Snapshot) (souls.Action, bool) {
	for _, offer := range now.Legal {
		if verb := offer.Action.Verb; verb == soulreaper.VerbFightOn || verb == souls.Pass {
			return offer.Action, true
		}
	}
	return souls.Action{}, false
}

// offerToFightOn returns the menu's extra line, if the prompt has one.
func (s *session) offerToFightOn(now souls.Snapshot) (souls.Offer, bool) {
	action, ok := carryOn(now)
	if _, hasRounds := s.match.Ruleset().(*soulreaper.Ruleset); !hasRounds || !ok || now.View.Fight == nil {
		return souls.Offer{}, false
	}
	choice := souls.Choice{Label: s.screen.say("Fight on until something changes"), Note: s.screen.say("it stops for a new choice")}
	if action.Verb == souls.Pass {
		choice.Label = s.screen.say("Pass, and fight on until something changes")
	}
	if floor := ownSouls(now) / 2; floor > 0 {
		choice.Note += s.screen.say(", or if your Souls fall to %d", floor)
	}
	return souls.Offer{Action: action, Choice: choice}, true
}

// fightOn answers a prompt for a player who is fighting on, unless something has changed.
func (s *session) fightOn(now souls.Snapshot) (souls.Action, bool) {
	f := &s.fight
	action, ok := carryOn(now)
	if !f.running || !ok {
		return action, false
	}
	if ownSouls(now) <= f.floor {
		s.screen.printf("\n")
		s.screen.line("Your Souls are down to %d, so the choice is yours again.", ownSouls(now))
		*f = fight{} // what was not worth its cost may be now
		return action, false
	}
	mayWant := func(offer souls.Offer) bool {
		wanted, offered := f.wanted[chance{now.Prompt.Text, offer.Action}]
		return (wanted || !offered) && offer.Warning == "" && offer.Action != action && offer.Action.Verb != soulreaper.VerbRetreat
	}
	return action, !slices.ContainsFunc(now.Legal, mayWant)
}
