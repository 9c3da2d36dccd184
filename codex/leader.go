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
		leader := g.soleLeader(seat)
		if leader == 0 {
			g.ask(seat, askLeader)
			return
		}
		g.chooseLeader(seat, leader)
	}
	g.deal()
}

// soleLeader returns the Leader in a deck, or 0 if there are several to choose from.
func (g *Game) soleLeader(seat souls.Seat) (found table.Card) {
	for _, c := range g.table.Cards(seat, deck) {
		switch {
		case c.Card == found || !g.rules.isLeader(c.Card):
		case found != 0:
			return 0
		default:
			found = c.Card
		}
	}
	return found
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
