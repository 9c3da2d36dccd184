package codex

import (
	"slices"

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

// usualLeaders is as many different Leaders as can be listed without allocating.
const usualLeaders = 32

// leaders lists the Leaders in a deck, once each, in an empty buffer. It goes by
// the order of the cards' IDs, since the order of the deck is secret.
func (g *Game) leaders(seat souls.Seat, found []table.Card) []table.Card {
	for _, c := range g.table.Cards(seat, deck) {
		if g.rules.isLeader(c.Card) && !slices.Contains(found, c.Card) {
			found = append(found, c.Card)
		}
	}
	slices.Sort(found)
	return found
}

func (g *Game) chooseLeader(seat souls.Seat, c table.Card) {
	from := table.Spot{Seat: seat, Zone: deck, Slot: g.table.SlotOf(seat, deck, c)}
	g.table.Move(from, altar, 1, table.FaceDown, RuleAltar)
}

func (g *Game) deal() {
	t := &g.table
	for p := range g.rules.altars.all {
		at := g.rules.site(p).spot
		t.SetPose(at, table.Standing, RuleSetup)
		g.enter(p, t.At(at).Card)
	}
	for seat := souls.Seat(1); seat <= seats; seat++ {
		t.Shuffle(seat, deck, RuleSetup)
		g.takeFromDeck(seat, g.rules.config.Options.OpeningHand, RuleSetup)
	}
	t.Turn = 0 // setup counted as part of the turn that now begins
	g.beginTurn(t.Active)
}

// guarded returns the chosen Leaders that have another Soul on their side.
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

// loseLeaders ends the duel. A captured Leader stays on its altar (2.5.2).
func (g *Game) loseLeaders(leaders posts) {
	if g.table.Over() {
		return
	}
	for p := range g.inTurnOrder(leaders) {
		g.tell(Captured, RuleCapture, p, nowhere, 0)
	}
	if leaders == g.rules.altars {
		g.table.Eliminate(g.table.Active, RuleBothFall)
	} else {
		g.table.Eliminate(g.rules.owner(leaders.first()), RuleLeaderFalls)
	}
}
