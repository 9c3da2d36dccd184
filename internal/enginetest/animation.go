package enginetest

import (
	"bytes"
	"fmt"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/released"
	"github.com/soulrules/souls/rng"
)

// Animation tests the meanings of a ruleset's events against its scenarios, and meanings and
// sprite keys throughout the released saves.
func Animation(t *testing.T, rules souls.Ruleset, life Life) {
	t.Run("scenarios", func(t *testing.T) { meanings(t, rules) })
	t.Run("released saves", func(t *testing.T) {
		paths, err := filepath.Glob("testdata/released/*.json.gz")
		must(t, err)
		reached := MustReach(t, "attack", "damage", "defeat", "comes into sight")
		for _, path := range paths {
			archive, err := released.Read(path)
			must(t, err)
			for i, save := range archive.Saves {
				match, err := souls.Load(bytes.NewReader(save.File), rules)
				must(t, err)
				animate(t, match, onlookerOf(match, i), life, reached)
			}
		}
	})
}

// Animates plays a random match, and fails t unless one of its viewers could animate it from
// meanings and sprite keys alone. Part way through, the match is rewound, saved and loaded.
func Animates(t Failer, rules souls.Ruleset, seed rng.Seed, life Life, reached Cases) {
	t.Helper()
	match, src := souls.NewMatch(rules, seed), rng.New(seed)
	who := onlookerOf(match, rng.Below(src, 100))
	playFrom := func(moves int) (total int) {
		game, err := match.GameAt(moves)
		must(t, err)
		actions := PlayOut(t, game, src, nil)
		for _, a := range actions {
			must(t, match.Apply(match.Step(), a))
		}
		return moves + len(actions)
	}
	total := playFrom(0)
	who.moment(t, match, total) // so that there are keys to forget
	kept := rng.Below(src, total+1)
	must(t, match.Rewind(kept))
	total = playFrom(kept)

	entries := animate(t, match, who, life, reached)
	var save bytes.Buffer
	must(t, match.Save(&save))
	loaded, err := souls.Load(&save, rules)
	must(t, err)
	sprites, log := who.present(loaded)
	if !slices.Equal(sprites, who.moment(t, match, total).Sprites) || !reflect.DeepEqual(log.Entries, entries) {
		t.Fatal("once it is loaded, the match has other keys or meanings")
	}
}

// An onlooker is a spectator, a seat or a judge.
type onlooker struct {
	seat  souls.Seat
	judge bool
}

// onlookerOf returns each of a match's onlookers in turn, as n rises.
func onlookerOf(match *souls.Match, n int) onlooker {
	seats := match.Ruleset().Info().Seats
	n %= seats + 2
	if n > seats {
		return onlooker{judge: true}
	}
	return onlooker{seat: souls.Seat(n)}
}

func (o onlooker) moment(t Failer, match *souls.Match, moves int) souls.Moment {
	moment, err := match.Moment(moves, o.seat)
	if o.judge {
		moment, err = match.JudgeMoment(moves)
	}
	must(t, err)
	return moment
}

func (o onlooker) present(match *souls.Match) ([]souls.Sprite, souls.Log) {
	if o.judge {
		return match.JudgeSnapshot().Sprites, match.JudgeLog(0)
	}
	return match.Snapshot(o.seat).Sprites, match.Log(o.seat, 0)
}

// animate steps through a match as a frontend would, and returns all its entries.
func animate(t Failer, match *souls.Match, who onlooker, life Life, reached Cases) []souls.Entry {
	t.Helper()
	before := who.moment(t, match, 0)
	s, entries := newScreen(match.Ruleset(), who, before.Sprites, reached), before.Entries
	for moves := 1; moves <= before.Total; moves++ {
		after := who.moment(t, match, moves)
		for _, entry := range after.Entries {
			reached.Note(string(entry.Meaning.Kind), true)
			if err := s.play(entry); err != nil {
				t.Fatal(fmt.Sprintf("%+v, move %d, at %q: %v:\n%s", who, moves, entry.Event, err, story(after)))
			}
		}
		if err := s.shows(after); err != nil {
			t.Fatal(fmt.Sprintf("%+v, move %d: %v:\n%s", who, moves, err, story(after)))
		}
		checkLife(t, life, before, after)
		before, entries = after, append(entries, after.Entries...)
	}
	return entries
}

// A screen is a frontend's sprites. It moves them by the keys on entries, and by nothing else.
type screen struct {
	who     onlooker
	zones   map[souls.Zone]souls.ZoneInfo
	sprites map[souls.SpriteKey]*souls.Sprite
	used    map[souls.SpriteKey]bool // now or ever
	reached Cases
}

func newScreen(rules souls.Ruleset, who onlooker, sprites []souls.Sprite, reached Cases) *screen {
	s := &screen{who, map[souls.Zone]souls.ZoneInfo{}, map[souls.SpriteKey]*souls.Sprite{}, map[souls.SpriteKey]bool{}, reached}
	for _, zone := range rules.Zones() {
		s.zones[zone.Zone] = zone
	}
	for _, sprite := range sprites {
		s.sprites[sprite.Key], s.used[sprite.Key] = &sprite, true
	}
	return s
}

func (s *screen) at(p souls.Place) souls.Sprite {
	for _, sprite := range s.sprites {
		if sprite.Place == p {
			return *sprite
		}
	}
	return souls.Sprite{}
}

func (s *screen) play(entry souls.Entry) error {
	for _, party := range []souls.Party{entry.Meaning.By, entry.Meaning.To} {
		there := s.at(party.Place)
		if there.Card != party.Card {
			there.Key = 0
		}
		if party.Sprite != there.Key {
			return fmt.Errorf("the party %+v is the sprite %+v", party, there)
		}
	}
	e := entry.Event
	switch e.Kind {
	case souls.Swapped:
		one, other := s.sprites[entry.Sprite], s.sprites[entry.SwappedSprite]
		if one == nil || other == nil || one.Place != e.From || other.Place != e.To {
			return fmt.Errorf("it swaps %v and %v", one, other)
		}
		one.Place, other.Place = e.To, e.From
		s.reached.Note("swap", true)
		return nil
	case souls.Turned:
		return s.move(entry, e.From)
	case souls.Moved, souls.Created, souls.Vanished:
		return s.move(entry, e.To)
	}
	if entry.Sprite != 0 || entry.SwappedSprite != 0 {
		return fmt.Errorf("it moves no card, and has the key %d", entry.Sprite)
	}
	return nil
}

func (s *screen) move(entry souls.Entry, to souls.Place) error {
	e, key := entry.Event, entry.Sprite
	was, seen := s.at(e.From), s.inSight(e, to)
	switch {
	case was.Key != 0 && (key != was.Key || e.Card != was.Card):
		return fmt.Errorf("the sprite %+v moves under the key %d", was, key)
	case was.Key == 0 && (s.used[key] || seen != (key != 0)):
		return fmt.Errorf("a card that was hidden has the key %d", key)
	}
	s.reached.Note("comes into sight", was.Key == 0 && seen)
	s.reached.Note("is hidden", was.Key != 0 && !seen && e.Kind != souls.Vanished)
	s.reached.Note("token", e.Kind == souls.Vanished)
	s.reached.Note("changes sides", was.Key != 0 && seen && e.From.Seat != to.Seat)
	delete(s.sprites, key)
	if e.Kind != souls.Turned {
		s.shift(e.From, -1)
		s.shift(to, +1)
	}
	if seen {
		s.sprites[key], s.used[key] = &souls.Sprite{Key: key, Card: e.Card, Place: to}, true
	}
	return nil
}

func (s *screen) inSight(e souls.Event, at souls.Place) bool {
	visibility, own := s.zones[at.Zone].Visibility, s.who.judge || at.Seat == s.who.seat
	return e.Card != "" && (visibility == souls.Public && !e.FaceDown || own && (visibility == souls.Public || visibility == souls.Private))
}

// shift closes or opens a pile at a place.
func (s *screen) shift(at souls.Place, by int) {
	for _, sprite := range s.sprites {
		if p := &sprite.Place; s.zones[at.Zone].Shape == souls.Pile && p.Zone == at.Zone && p.Seat == at.Seat && p.Slot >= at.Slot {
			p.Slot = uint16(int(p.Slot) + by)
			s.reached.Note("a pile closes up", by < 0)
		}
	}
}

// shows checks that the screen, the moment's sprites and the cards that its view names are all the same.
func (s *screen) shows(moment souls.Moment) error {
	named, keyed := map[souls.Place]souls.CardID{}, map[souls.Place]souls.CardID{}
	for _, zone := range moment.View.Zones {
		for _, card := range zone.Cards {
			if card.Card != "" && s.zones[zone.Zone].Visibility != souls.Hidden {
				named[card.Place] = card.Card
			}
		}
	}
	for _, sprite := range moment.Sprites {
		keyed[sprite.Place] = sprite.Card
		if drawn := s.sprites[sprite.Key]; drawn == nil || *drawn != sprite {
			return fmt.Errorf("the view has %+v, and the entries led to %+v", sprite, drawn)
		}
	}
	if len(s.sprites) != len(moment.Sprites) || !maps.Equal(named, keyed) {
		return fmt.Errorf("the view names %v and has keys for %v, and the entries left %d sprites", named, keyed, len(s.sprites))
	}
	return nil
}
