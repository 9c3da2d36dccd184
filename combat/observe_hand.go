package combat

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/observe"
	"github.com/soulrules/souls/internal/table"
)

// A handTally sums up a seat's hand.
type handTally struct {
	climaxes, combos, events, counters, offColour int
	// These count characters of the seat's level, and other cards but climaxes above it.
	thisLevel, nextLevel, laterLevels int
	levels                            [maxLevel + 1]int // of its characters
	effects                           observe.Tally     // of the cards that its level allows
	playable                          characterTally
}

// A characterTally sums up some characters.
type characterTally struct{ count, free, assists, power, bestPower int }

func (t *characterTally) add(c *card) {
	t.count++
	t.free += observe.One(c.cost == 0)
	t.assists += observe.One(c.own.has(changingOthers))
	t.power += int(c.power)
	t.bestPower = max(t.bestPower, int(c.power))
}

func (g *Game) observeHand(w *observe.Writer, seat souls.Seat) {
	h := g.tallyHand(seat)
	w.Flag("any-climax", h.climaxes > 0)
	w.Put("climaxes", h.climaxes, 4)
	w.Put("combos", h.combos, frontSlots)
	w.Put("lacking-colour", h.offColour, 4)
	w.Put("events", h.events, 4)
	w.Put("counters", h.counters, 3)
	w.Put("playable-characters", h.playable.count, 5)
	w.Put("best-power", h.playable.bestPower, 12_000)
	w.Put("this-level", h.thisLevel, 5)
	w.Put("next-level", h.nextLevel, 5)
	w.Put("later-levels", h.laterLevels, 5)
	w.Put("playable-power", h.playable.power, 30_000)
	w.Put("free-characters", h.playable.free, 5)
	w.Put("assists", h.playable.assists, 2)
	for i, name := range [maxLevel + 1]string{"level-0", "level-1", "level-2", "level-3"} {
		w.Put(name, h.levels[i], 4)
	}
	w.Tally(&h.effects)
}

func (g *Game) tallyHand(seat souls.Seat) (h handTally) {
	reached, means := int32(g.table.Len(seat, level)), g.meansOf(seat)
	for i, held := range g.table.Cards(seat, hand) {
		c := g.card(held.Card)
		h.counters += observe.One(c.level <= reached && (c.counter || c.own.has(tagged(words.Backup))))
		h.offColour += observe.One(!means.colours.Has(c.colour) && (c.kind == climax || c.level > 0 && c.level <= reached+1))
		if c.kind == character {
			h.levels[min(max(c.level, 0), maxLevel)]++
		}
		switch {
		case c.kind == climax:
			h.climaxes++
			h.combos = max(h.combos, g.combosWith(held.Card, seat))
		case c.level > reached+1:
			h.laterLevels++
		case c.level > reached:
			h.nextLevel++
		case c.kind == event:
			h.events++
			h.effects.Add(c.effects)
		default:
			h.thisLevel += observe.One(c.level == reached)
			h.effects.Add(c.effects)
			if g.canPlay(table.Spot{Seat: seat, Zone: hand, Slot: uint16(i + 1)}, c, means).OK() {
				h.playable.add(c)
			}
		}
	}
	return h
}

// combosWith counts a seat's characters, in play or fit to be, that have a combo with a climax.
func (g *Game) combosWith(climax table.Card, seat souls.Seat) (combos int) {
	for _, z := range [...]table.Zone{stage, hand} {
		for _, c := range g.table.Cards(seat, z) {
			combos += observe.One(g.hasCombo(c.Card, climax) && int(g.card(c.Card).level) <= g.table.Len(seat, level))
		}
	}
	return combos
}
