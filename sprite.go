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

// A keyList has the cards in a zone, up to the highest slot that an event has touched.
type keyList struct {
	// cards is replaced and never changed, so that copies of a tracker can share it.
	cards []keyedCard
	// original counts the zone's first slots whose keys have been written into the list.
	original int
}

// A keyedCard is zero for a card that is hidden. Its card is empty until an event has moved it.
type keyedCard struct {
	key  SpriteKey
	card CardID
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
		one, other := t.at(e.From), t.at(e.To)
		t.set(e.From, other)
		t.set(e.To, one)
		return one.key, other.key
	}
	return 0, 0
}

// lay stores the key that an event's card has once it lies at a place. It returns
// that or, if the card has just been hidden, the key that it had.
func (t *spriteTracker) lay(e Event, key SpriteKey, at Place, store func(Place, keyedCard)) SpriteKey {
	switch {
	case e.Card == "":
		store(at, keyedCard{})
		return 0
	case t.zoneInSight(at) < 0 || e.FaceDown && !t.owns(at):
		store(at, keyedCard{})
		return key
	case key == 0:
		t.lastKey += 2
		key = t.lastKey
	}
	store(at, keyedCard{key, e.Card})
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
func (t *spriteTracker) keyAt(p Place) SpriteKey { return t.at(p).key }

// keyOf returns the key of a party's card, or 0 if another has taken its place:
// an effect may resolve long after its card has left.
func (t *spriteTracker) keyOf(party Party) SpriteKey {
	there := t.at(party.Place)
	if party.Card == "" || there.card != "" && there.card != party.Card {
		return 0
	}
	return there.key
}

func (t *spriteTracker) at(p Place) keyedCard {
	zone := t.zoneInSight(p)
	if zone < 0 {
		return keyedCard{}
	}
	list := t.lists[Place{Zone: p.Zone, Seat: p.Seat}]
	if int(p.Slot) <= len(list.cards) {
		return list.cards[p.Slot-1]
	}
	return keyedCard{key: t.originalKey(zone, p.Seat, list.original+int(p.Slot)-len(list.cards))}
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
		t.set(p, keyedCard{})
	}
	return key
}

// put adds a card at a place. A pile opens up.
func (t *spriteTracker) put(p Place, card keyedCard) {
	if t.inPile(p) {
		t.replace(p, 0, card)
	} else {
		t.set(p, card)
	}
}

func (t *spriteTracker) set(p Place, card keyedCard) { t.replace(p, 1, card) }

func (t *spriteTracker) inPile(p Place) bool {
	zone := t.zoneInSight(p)
	return zone >= 0 && t.zones[zone].Shape == Pile
}

// replace puts some cards in the place of the n that begin at a slot.
func (t *spriteTracker) replace(p Place, n int, cards ...keyedCard) {
	zone := t.zoneInSight(p)
	if zone < 0 {
		return
	}
	whole, from := Place{Zone: p.Zone, Seat: p.Seat}, int(p.Slot)-1
	list := t.lists[whole]
	old := slices.Clip(list.cards)
	for len(old) < from+n {
		list.original++
		old = append(old, keyedCard{key: t.originalKey(zone, p.Seat, list.original)})
	}
	list.cards = slices.Concat(old[:from], cards, old[from+n:])
	t.lists[whole] = list
}
