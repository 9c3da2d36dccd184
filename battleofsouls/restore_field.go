package battleofsouls

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

func (l restorer) row(seat souls.Seat, z table.Zone, cards []CardPosition) {
	field, room := table.SeatField(seat, zones()[z].Zone), l.g.table.Room(seat, z)
	if !l.Require(len(cards) <= room, field, "has %d slots, and the limit is %d", len(cards), room) {
		return
	}
	for i := range cards {
		field := field
		if z != battlefield {
			field += fmt.Sprintf("[%d]", i)
		}
		l.card(field, spot(seat, z, i), &cards[i])
	}
}

func (l restorer) card(field string, at table.Spot, p *CardPosition) {
	asFighter := p.Kills != 0 || p.Resting || p.Attacked || p.ATKBoost != 0 || p.DEFBoost != 0
	asSupport := p.Bearer != 0 || p.BearerSeat != 0 || p.FaceUp || p.JustSet
	faceUpOnly := len(p.Used)+len(p.Counters) > 0
	if p.Card == "" {
		l.Require(!asFighter && !asSupport && !faceUpOnly, field+".card", "is missing")
		return
	}
	pose := table.Standing
	switch {
	case p.Resting:
		pose = table.Rested
	case at.Zone == support && p.Bearer == 0 && !p.FaceUp:
		pose = table.FaceDown
	}
	if _, ok := l.Put(at, p.Card, pose); !ok {
		return
	}
	c := l.g.cardAt(at)
	l.Require(c.home() == at.Zone, field, "the %s %q does not belong there", kinds()[c.kind], p.Card)
	l.Require((!asFighter || at.Zone == fighters) && (!asSupport || at.Zone == support) && (!faceUpOnly || pose != table.FaceDown),
		field, "has a field that does not apply to such a card")
	switch at.Zone {
	case fighters:
		l.fighter(field, at, p)
	case support:
		l.support(field, at, p)
	}
	l.used(field+".used", at, p.Used)
	for _, name := range slices.Sorted(maps.Keys(p.Counters)) {
		l.Note(field+".counters", &l.g.notes, at, name, p.Counters[name], engineCounters()...)
	}
}

func (l restorer) fighter(field string, at table.Spot, p *CardPosition) {
	g := l.g
	l.Require(!p.Attacked || at.Seat == g.table.Active && g.phase >= battlePhase, field+".attacked", "it cannot have attacked this turn")
	*g.fighter(at) = fighter{
		kills:    l.Range(field+".kills", p.Kills, 0, table.MaxNumber),
		atkBoost: l.Range(field+".atk-boost", p.ATKBoost, -table.MaxNumber, table.MaxNumber),
		defBoost: l.Range(field+".def-boost", p.DEFBoost, -table.MaxNumber, table.MaxNumber),
		declared: p.Attacked,
	}
}

func (l restorer) support(field string, at table.Spot, p *CardPosition) {
	g, c := l.g, l.g.cardAt(at)
	*g.support(at) = supportState{bearer: uint8(l.Range(field+".bearer", p.Bearer, 0, maxFighters)), justSet: p.JustSet}
	seat := cmp.Or(p.BearerSeat, at.Seat)
	l.Require(seat == at.Seat || c.strays && p.Bearer != 0, field+".bearer-seat", "the card cannot be on that seat's fighter")
	if p.Bearer != 0 && l.Require(c.hasBearer(), field+".bearer", bearerFault) && l.Seat(field+".bearer-seat", seat) {
		g.support(at).bearerSeat = seat
	}
	l.Require(!p.FaceUp || !c.targetsBearer() && p.Bearer == 0, field+".face-up", "is for a one-use card or a Tactic; give continuous Equipment a bearer")
	l.Require(!p.JustSet || g.table.At(at).Pose == table.FaceDown && at.Seat == g.table.Active && g.phase >= main1,
		field+".just-set", "it cannot have been set this turn")
}

const bearerFault = "only continuous Equipment has one, and there must be a fighter in that slot"

// bearers checks that each bearer is there, once all the fields are laid out.
func (l restorer) bearers() {
	t := &l.g.table
	for seat := souls.Seat(1); seat <= t.Seats() && l.Err() == nil; seat++ {
		for i := range t.Len(seat, support) {
			bearer := l.g.fighterOf(spot(seat, support, i))
			l.Require(bearer == nowhere() || t.At(bearer).Card != 0, fmt.Sprintf("%s[%d].bearer", table.SeatField(seat, ZoneSupport), i), bearerFault)
		}
	}
}

func (l restorer) used(field string, at table.Spot, abilities []int) {
	g, c := l.g, l.g.cardAt(at)
	for _, n := range abilities {
		if !l.Require(1 <= n && n < len(c.abilities) && g.uses.Of(table.Ability{At: at, Number: uint8(n)}) < c.abilities[n].limit, field, "the card has no ability %d, or cannot use it so often", n) {
			return
		}
		g.uses.Add(table.Ability{At: at, Number: uint8(n)}, 1)
	}
}
