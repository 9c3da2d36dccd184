package battleofsouls

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// inPile reports whether the ability is activated from the hand or the discard pile.
func (a *ability) inPile() bool { return a.pile == hand || a.pile == discard }

func (r *Ruleset) addPileAbility(of table.Card, a *ability) {
	r.library.AddCounted(of, a.script)
	r.pileZones.Add(a.pile)
	if a.response && !slices.ContainsFunc(r.pileResponses, func(b *ability) bool { return b.pile == a.pile && b.conditions == a.conditions }) {
		r.pileResponses = append(r.pileResponses, a)
	}
}

// listPiles offers the abilities of the cards in a seat's hand and discard pile.
func (g *Game) listPiles(seat souls.Seat) {
	for z := range g.rules.pileZones.All {
		cards := g.table.Cards(seat, z)
		for i, held := range cards {
			if !table.Repeats(cards, i) {
				g.listActivations(spot(seat, z, i), &g.rules.cards[held.Card])
			}
		}
	}
}

// mayRespondFromPile reports whether a seat has a response in its discard pile, or could have one in
// its hand. RuleFromPile: what the hand really holds is never read.
func (g *Game) mayRespondFromPile(seat souls.Seat) bool {
	if g.phase == mulliganPhase || !g.table.In(seat) {
		return false
	}
	for i := range g.table.Len(seat, discard) {
		if g.hasResponse(spot(seat, discard, i)) {
			return true
		}
	}
	return g.table.Len(seat, hand) > 0 && slices.ContainsFunc(g.rules.pileResponses, func(a *ability) bool {
		return a.pile == hand && g.meets(seatSpot(seat), &ability{conditions: a.conditions})
	})
}

// activateFromPile gives up the card, and adds a link that remembers where it went.
func (g *Game) activateFromPile(at table.Spot, a *ability, target, second table.Spot) {
	card := g.table.At(at).Card
	g.effects.Use(a.script, at.Seat)
	if at.Zone == hand {
		at = g.discard(at, RuleCost)
	} else {
		at = g.effects.Move(at, table.TopOf(at.Seat, removed), table.Standing, RuleCost)
	}
	l := link{source: table.Source{Card: card, Spot: seatSpot(at.Seat)}, does: a, vars: g.effects.NewVars(), target: target, second: second}
	g.effects.Bind(l.vars, effect.ThisCard, g.effects.RefAt(at))
	g.push(l, RuleFromPile)
}
