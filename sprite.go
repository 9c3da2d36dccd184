package souls

import (
	"maps"
	"slices"
)

// A SpriteKey names one physical card to one viewer of a [Match], for as long as that
// viewer can see it. A card that is hidden has key 0, and gets a new key when it is next
// seen. Keys are worked out from the viewer's own events, so they tell it nothing new,
// and the same history always gives the same keys.
type SpriteKey int32

// A Sprite is a card in sight, with its key. It is kept apart from the [View], which
// depends on the position alone and not on how the match came to it.
type Sprite struct {
	Key   SpriteKey `json:"key"`
	Card  CardID    `json:"card"`
	Place Place     `json:"place"`
}

// A spriteTracker follows one viewer's events, and keeps the key of each card in its sight.
//
// It needs no view to begin from. A card that has not stirred since the match began has
// an odd key, made from where it lay. One that comes into sight takes the next even key.
type spriteTracker struct {
	who     viewer
	zones   []ZoneInfo
	lists   map[Place]keyList // by zone, with slot 0
	lastKey SpriteKey
}

// A keyList has the keys in a zone, up to the highest slot that an event has touched.
type keyList struct {
	// keys is replaced and never changed, so that copies of a tracker can share it.
	keys []SpriteKey
	// original counts the zone's first slots whose keys have been written into the list.
	original int
}

// maxKeyedSlot is beyond any real zone. It bounds what a forged save can make a tracker hold.
const maxKeyedSlot = 4096

func (t *spriteTracker) clone() *spriteTracker {
	copied := *t
	copied.lists = maps.Clone(t.lists)
	return &copied
}

// follow takes in an event as the viewer heard it. It returns the key of the card that
// the event moved or turned, and that of any card which changed places with it.
func (t *spriteTracker) follow(e Event) (key, swapped SpriteKey) {
	switch e.Kind {
	case Moved:
		return t.lay(e, t.take(e.From), e.To, t.put), 0
	case Created:
		return t.lay(e, 0, e.To, t.put), 0
	case Turned:
		return t.lay(e, t.keyAt(e.From), e.From, t.set), 0
	case Vanished:
		return t.take(e.From), 0
	case Swapped:
		key, swapped = t.keyAt(e.From), t.keyAt(e.To)
		t.set(e.From, swapped)
		t.set(e.To, key)
	}
	return key, swapped
}

// lay stores the key that an event's card has once it lies at a place. It returns
// that or, if the card has just been hidden, the key that it had.
func (t *spriteTracker) lay(e Event, key SpriteKey, at Place, store func(Place, SpriteKey)) SpriteKey {
	switch {
	case e.Card == "":
		store(at, 0)
		return 0
	case t.zoneInSight(at) < 0 || e.FaceDown && !t.owns(at):
		store(at, 0)
		return key
	case key == 0:
		t.lastKey += 2
		key = t.lastKey
	}
	store(at, key)
	return key
}

func (t *spriteTracker) owns(p Place) bool { return t.who.judge || p.Seat != 0 && p.Seat == t.who.seat }

// zoneInSight returns the index of a place's zone, or -1 if the viewer cannot follow a card there.
// No event gives the order of a hidden pile, so not even a judge can follow one into that.
func (t *spriteTracker) zoneInSight(p Place) int {
	if p.Slot == 0 || p.Slot > maxKeyedSlot {
		return -1
	}
	return slices.IndexFunc(t.zones, func(z ZoneInfo) bool {
		return z.Zone == p.Zone && (z.Visibility == Public || z.Visibility == Private && t.owns(p))
	})
}

// keyAt returns the key of the card at a place, which must hold one.
func (t *spriteTracker) keyAt(p Place) SpriteKey {
	zone := t.zoneInSight(p)
	if zone < 0 {
		return 0
	}
	list := t.lists[Place{Zone: p.Zone, Seat: p.Seat}]
	if int(p.Slot) <= len(list.keys) {
		return list.keys[p.Slot-1]
	}
	return t.originalKey(zone, p.Seat, list.original+int(p.Slot)-len(list.keys))
}

// originalKey returns the key of the card that lay in a slot as the match began.
func (t *spriteTracker) originalKey(zone int, seat Seat, slot int) SpriteKey {
	place := ((slot-1)*len(t.zones)+zone)*(MaxSeats+1) + int(seat)
	return SpriteKey(2*place + 1)
}

// take removes the card at a place, and returns its key. A pile closes up.
func (t *spriteTracker) take(p Place) SpriteKey {
	key := t.keyAt(p)
	if t.inPile(p) {
		t.replace(p, 1)
	} else {
		t.set(p, 0)
	}
	return key
}

// put adds a card at a place. A pile opens up.
func (t *spriteTracker) put(p Place, key SpriteKey) {
	if t.inPile(p) {
		t.replace(p, 0, key)
	} else {
		t.set(p, key)
	}
}

func (t *spriteTracker) set(p Place, key SpriteKey) { t.replace(p, 1, key) }

func (t *spriteTracker) inPile(p Place) bool {
	zone := t.zoneInSight(p)
	return zone >= 0 && t.zones[zone].Shape == Pile
}

// replace puts some keys in the place of the n that begin at a slot.
func (t *spriteTracker) replace(p Place, n int, keys ...SpriteKey) {
	zone := t.zoneInSight(p)
	if zone < 0 {
		return
	}
	whole, from := Place{Zone: p.Zone, Seat: p.Seat}, int(p.Slot)-1
	list := t.lists[whole]
	old := slices.Clip(list.keys)
	for len(old) < from+n {
		list.original++
		old = append(old, t.originalKey(zone, p.Seat, list.original))
	}
	list.keys = slices.Concat(old[:from], keys, old[from+n:])
	t.lists[whole] = list
}
