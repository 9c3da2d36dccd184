package combat

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// find returns the move that an action spells, if it is on offer.
func (g *Game) find(a *souls.Action) (m move, listed bool) {
	seat := g.asked
	if a.Seat != seat || seat == 0 {
		return move{}, false
	}
	if a.Verb == VerbSwap {
		from, to := slotIn(&a.From, seat), slotIn(&a.To, seat)
		c := g.cardIn(from)
		listed = len(g.closers) > 1 && a.N == 0 && g.occupied().has(from) && partners(from, g.occupied()).has(to)
		return move{form: form{swapping, site(from), site(to)}, card: g.units[from].card}, listed && c.id == a.Card
	}
	return g.findOther(a)
}

func (g *Game) findOther(a *souls.Action) (move, bool) {
	from, named := siteOf(&a.From)
	to := nowhere
	if named && !table.Nowhere(&a.To) {
		to, named = siteOf(&a.To)
	}
	switch {
	case !named:
		return move{}, false
	case a.Verb == VerbEndMain:
		return move{form: form{verb: endingMain}}, len(g.closers) > 0 && table.Bare(a)
	case a.Verb == VerbPlay && to != nowhere:
		return g.findEntrant(a, form{playing, from, to})
	}
	for i := range g.moves {
		m := &g.moves[i]
		if m.from == from && g.card(m.card).id == a.Card && m.to == to && int32(m.n) == a.N && g.rules.verbs[m.verb] == a.Verb {
			return *m, true
		}
	}
	return move{}, false
}

func (g *Game) findEntrant(a *souls.Action, f form) (move, bool) {
	for _, character := range g.entrants {
		if g.card(character).id == a.Card {
			return move{form: f, card: character}, f.from == pileSite(a.Seat, hand) && f.to.within(stageOf(a.Seat)) && a.N == 0
		}
	}
	return move{}, false
}

// slotIn returns the slot of a seat's stage that a user's place names, or 0.
func slotIn(p *souls.Place, seat souls.Seat) ref {
	if p.Seat != seat || p.Slot-1 >= stageSlots || p.Zone != ZoneStage {
		return 0
	}
	return refOf(seat, p.Slot)
}
