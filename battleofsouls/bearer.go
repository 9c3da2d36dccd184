package battleofsouls

import (
	"cmp"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/spelling"
	"github.com/soulrules/souls/internal/table"
)

// setBearing works out whether a continuous card has a bearer, and how it comes by one.
func (c *card) setBearing(printed *Card) {
	play := cmp.Or(printed.Play, &Ability{})
	c.attachesItself = attaches(play.Effects, spelling.MaxDepth)
	c.bears = c.attachesItself || c.kind == equipmentCard
	c.strays = c.attachesItself || c.bears && play.Target != nil && play.Target.side() > own ||
		slices.ContainsFunc(printed.Abilities, func(a Ability) bool { return attaches(a.Effects, spelling.MaxDepth) })
}

// attaches reports whether some effects, or those inside them down to a depth, attach their card.
func attaches(effects []Effect, depth int) bool {
	return depth > 0 && slices.ContainsFunc(effects, func(e Effect) bool {
		return e.Do == DoAttach || e.Clauses != nil && (attaches(slices.Concat(e.Then, e.Else, e.Effects), depth-1) ||
			slices.ContainsFunc(e.Options, func(o Option) bool { return attaches(o.Effects, depth-1) }))
	})
}

func (s *supportState) attachTo(bearer table.Spot) {
	s.bearerSeat, s.bearer = bearer.Seat, uint8(bearer.Slot)
}

// fighterOf returns the fighter that a face-up card is or is borne by, or nowhere.
func (g *Game) fighterOf(at table.Spot) table.Spot {
	switch {
	case at.Zone == fighters:
		return at
	case at.Zone == support && g.support(at).bearer != 0:
		return table.Spot{Seat: g.support(at).bearerSeat, Zone: fighters, Slot: uint16(g.support(at).bearer)}
	}
	return nowhere()
}

// attach makes a fighter the bearer of the resolving card, if that is still on the field.
func (g *Game) attach(bearer table.Spot) bool {
	r := &g.resolving
	if at := r.source.Spot; at.Zone != support || !g.cardAt(at).bears {
		return false
	}
	g.support(r.source.Spot).attachTo(bearer)
	r.self = bearer
	g.tell(Attached, RuleAttach, r.source, bearer, 0, 0)
	return true
}

// dropBorne discards the cards that a fighter bore, whoever's they are.
func (g *Game) dropBorne(bearer table.Spot) {
	g.dropBorneOf(bearer.Seat, bearer)
	if !g.rules.strays {
		return
	}
	for seat := range g.table.TurnOrder {
		g.dropBorneOf(seat, bearer)
	}
}

func (g *Game) dropBorneOf(seat souls.Seat, bearer table.Spot) {
	p := g.player(seat)
	for i := range p.supports {
		if s := &p.supports[i]; uint16(s.bearer) == bearer.Slot && s.bearerSeat == bearer.Seat {
			g.leaveField(spot(seat, support, i), discard, RuleBearer)
		}
	}
}
