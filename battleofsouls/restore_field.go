package battleofsouls

import (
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
	asSupport := p.Bearer != 0 || p.FaceUp || p.JustSet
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
	l.Require(p.Bearer == 0 || l.Err() == nil && c.hasBearer() && g.table.At(g.fighterOf(at)).Card != 0,
		field+".bearer", "only continuous Equipment has one, and there must be a fighter in that slot")
	l.Require(!p.FaceUp || c.oneUse, field+".face-up", "is for a one-use card; give continuous Equipment a bearer")
	l.Require(!p.JustSet || g.table.At(at).Pose == table.FaceDown && at.Seat == g.table.Active && g.phase >= main1,
		field+".just-set", "it cannot have been set this turn")
}

func (l restorer) used(field string, at table.Spot, abilities []int) {
	g, c := l.g, l.g.cardAt(at)
	for _, n := range abilities {
		if !l.Require(1 <= n && n < len(c.abilities) && g.canRepeat(at, &c.abilities[n], uint8(n)).OK(), field, "the card has no ability %d, or cannot use it so often", n) {
			return
		}
		g.uses.Add(table.Ability{At: at, Number: uint8(n)}, 1)
	}
}
