package codex

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// runSetup has each seat choose its Leader, and then deals. Deck lists are public,
// so not asking a seat that has only one gives nothing away.
func (g *Game) runSetup() {
	for seat := souls.Seat(1); seat <= seats; seat++ {
		if g.table.Len(seat, altar) > 0 {
			continue
		}
		g.ask(seat, askLeader)
		leaders := g.moves.IDs()
		if len(leaders) > 1 {
			return
		}
		g.asked = 0
		g.chooseLeader(seat, g.moves.Move(leaders[0]).Card)
	}
	g.deal()
}

func (g *Game) chooseLeader(seat souls.Seat, c table.Card) {
	from := table.Spot{Seat: seat, Zone: deck, Slot: g.table.SlotOf(seat, deck, c)}
	g.table.Move(from, altar, 1, table.FaceDown, RuleAltar)
}

func (g *Game) deal() {
	t := &g.table
	for p := range g.rules.altars.All {
		at := g.rules.spots[p]
		t.SetPose(at, table.Standing, RuleSetup)
		g.setUnit(p, unit{card: t.At(at).Card})
	}
	for seat := souls.Seat(1); seat <= seats; seat++ {
		t.Shuffle(seat, deck, RuleSetup)
		g.takeFromDeck(seat, g.rules.config.Options.OpeningHand, RuleSetup)
	}
	t.Turn = 0 // setup counted as part of the turn that now begins
	g.beginTurn(t.Active)
}

// guarded returns the chosen Leaders that RuleGuard protects: those with another Soul on their side.
func (g *Game) guarded() (leaders posts) {
	r := g.rules
	guards := g.having[soul] &^ r.altars
	if guards&r.sides[1] != 0 {
		leaders = r.sides[1]
	}
	if guards&r.sides[2] != 0 {
		leaders |= r.sides[2]
	}
	return leaders & r.altars
}
