package combat

import (
	"math"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/say"
	"github.com/soulrules/souls/internal/table"
)

// attackNote tells an attack's damage and its chance of being cancelled.
func (g *Game) attackNote(r ref, style action.Kind) souls.Message {
	bonus, _ := g.styleSoul(r, style)
	damage := int(g.soul(r) + bonus)
	if damage <= 0 {
		return say.Key("note.no-damage")
	}
	cancel := percent(g.cancelChance(opponent(r.seat()), damage))
	return say.With("note.damage", say.Args{"n": say.Number(damage), "percent": say.Number(cancel)})
}

// percent rounds a chance, but never to a certainty that it is not.
func percent(chance float64) int {
	n := int(math.Round(100 * chance))
	if 0 < chance && chance < 1 {
		n = min(max(n, 1), 99)
	}
	return n
}

// An urn is cards of which any is as likely as another to be revealed next.
type urn struct{ climaxes, cards int }

// miss takes out a card that is not a climax, and returns the chance of that.
func (u *urn) miss() float64 {
	if u.cards <= u.climaxes {
		return 0
	}
	u.cards--
	return float64(u.cards+1-u.climaxes) / float64(u.cards+1)
}

func (g *Game) urnOf(cards []table.Card) urn {
	return urn{count(cards, func(c table.Card) bool { return g.card(c).kind == climax }), len(cards)}
}

// cancelChance is the chance that damage to a seat reveals a climax, by what its
// opponent knows. It looks through one refresh, and guesses nothing from how the
// seat has played its hand.
func (g *Game) cancelChance(seat souls.Seat, damage int) float64 {
	t, candidates := &g.table, g.unseen(seat, 0)
	if m := g.recall(seat); m.refreshed {
		candidates = less(candidates, less(slices.Clone(candidates), m.shuffled))
	}
	unknown, lands := g.urnOf(candidates), 1.0
	cards := t.Cards(seat, deck)
	for _, c := range cards[max(0, len(cards)-damage):] {
		switch {
		case !c.Known(false):
			lands *= unknown.miss()
		case g.card(c.Card).kind == climax:
			return 1
		}
	}
	// The refresh card is lost to the new deck, but is as likely to be any other.
	refreshed := g.urnOf(appendUnknown(nil, t.Cards(seat, waitingRoom)))
	for range min(damage-len(cards), refreshed.cards-1) {
		lands *= refreshed.miss()
	}
	return 1 - float64(lands) // the conversion forbids a fused operation, which would differ by platform
}
