package battleofsouls

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// usualPicks is as many different cards as can be listed without allocating.
const usualPicks = 32

// pickable lists, in an empty buffer, the different cards in one of a seat's piles that fit.
// They are in order of card, which says nothing of a deck's order.
func (g *Game) pickable(found []table.Card, f *filter, seat souls.Seat) []table.Card {
	for _, held := range g.table.Cards(seat, f.zone) {
		if f.takesCard(&g.rules.cards[held.Card]) && !slices.Contains(found, held.Card) {
			found = append(found, held.Card)
		}
	}
	slices.Sort(found)
	return found
}

// runPicks takes a fetch or a special deployment as far as it can go unasked.
// Whether a seat is asked about its deck or hand never depends on what is there.
func (g *Game) runPicks(e *effect) {
	t, r, seat, from := &g.table, &g.resolving, g.resolving.seat(), e.of.zone
	for r.picked < e.n && t.Len(seat, from) > 0 && (e.do == fetch || !g.fightersFull(seat)) {
		if from == deck && !r.picking && t.Log != nil {
			t.Emit(Searched, RulePick, seat).BarsUndo = true
		}
		r.picking = true
		if from == discard {
			cards := g.pickable(make([]table.Card, 0, usualPicks), e.of, seat)
			if len(cards) == 0 {
				break
			}
			if len(cards) == 1 {
				g.takePicked(table.Spot{Seat: seat, Zone: from, Slot: t.SlotOf(seat, from, cards[0])})
				continue
			}
		}
		g.ask(seat, askPick)
		return
	}
	if from == deck && r.picking {
		t.Shuffle(seat, deck, RulePick)
	}
	r.picking, r.picked = false, 0
}

// takePicked fetches or deploys a card that was picked.
func (g *Game) takePicked(from table.Spot) {
	g.citeLink()
	g.resolving.picked++
	if g.effectUnderWay().do == fetch {
		g.table.Move(from, hand, 0, table.Shown, RulePick)
	} else {
		g.arrive(from, 0, RuleSpecial)
		g.resolving.deployed = g.arrival
	}
}
