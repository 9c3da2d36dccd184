package souls

import (
	"slices"
	"sync"
)

// animate puts meanings and sprite keys on a viewer's entries, which begin with those of move n.
func (m *Match) animate(entries []Entry, n int, who viewer) {
	if len(entries) == 0 {
		return
	}
	tracker := m.spritesBefore(n, who)
	for len(entries) > 0 {
		end := slices.IndexFunc(entries, func(e Entry) bool { return e.Step != entries[0].Step })
		if end < 0 {
			end = len(entries)
		}
		m.explain(entries[:end])
		for i := range entries[:end] {
			tracker.keyEntry(&entries[i])
		}
		entries = entries[end:]
	}
}

// explain puts meanings on the entries of one move.
func (m *Match) explain(entries []Entry) {
	rules, ok := m.rules.(MeaningRuleset)
	if !ok {
		return
	}
	heard := make([]Event, len(entries))
	for i := range entries {
		heard[i] = entries[i].Event
	}
	for i, meaning := range rules.Meanings(heard) {
		entries[i].Meaning = meaning
	}
}

func (t *spriteTracker) keyEntry(entry *Entry) {
	by, to := &entry.Meaning.By, &entry.Meaning.To
	by.Sprite, to.Sprite = t.keyOf(*by), t.keyOf(*to)
	entry.Sprite, entry.SwappedSprite = t.follow(entry.Event)
}

// spritesIn returns the sprites of a viewer's view of the table after some moves.
func (m *Match) spritesIn(view View, moves int, who viewer) (sprites []Sprite) {
	tracker := m.spritesBefore(moves+1, who)
	for _, zone := range view.Zones {
		for _, card := range zone.Cards {
			if key := tracker.keyAt(card.Place); key != 0 && card.Card != "" {
				sprites = append(sprites, Sprite{key, card.Card, card.Place})
			}
		}
	}
	return sprites
}

// spriteHistory keeps each viewer's tracker as it was every spritesEvery moves, so that
// a request need not follow the match from its start. A viewer who never asks costs nothing.
type spriteHistory struct {
	mu   sync.Mutex
	kept map[viewer][]keptSprites
}

const spritesEvery = 16

type keptSprites struct {
	tracker *spriteTracker
	// step is that of the last move followed. No other move ever has it, so it tells if that one was undone.
	step int
}

// spritesBefore returns a viewer's tracker as it was before move n, for the caller to keep.
func (m *Match) spritesBefore(n int, who viewer) *spriteTracker {
	history := &m.sprites
	history.mu.Lock()
	defer history.mu.Unlock()
	kept := m.stillStanding(history.kept[who])
	if len(kept) == 0 {
		kept = []keptSprites{{tracker: &spriteTracker{who: who, zones: m.rules.Zones(), lists: map[Place]keyList{}}}}
	}
	nearest := min(n/spritesEvery, len(kept)-1)
	tracker := kept[nearest].tracker.clone()
	for next := nearest * spritesEvery; next < n; next++ {
		move := m.move(next)
		for _, e := range move.Events {
			if heard, ok := who.hear(e); ok {
				tracker.follow(heard)
			}
		}
		if next+1 == len(kept)*spritesEvery {
			kept = append(kept, keptSprites{tracker.clone(), move.Step})
		}
	}
	if history.kept == nil {
		history.kept = map[viewer][]keptSprites{}
	}
	history.kept[who] = kept
	return tracker
}

// stillStanding drops the trackers that have followed a move which was then undone.
func (m *Match) stillStanding(kept []keptSprites) []keptSprites {
	for len(kept) > 1 {
		last := len(kept) - 1
		if n := last*spritesEvery - 1; n <= len(m.moves) && m.move(n).Step == kept[last].step {
			break
		}
		kept = kept[:last]
	}
	return kept
}
