package codex

import (
	"slices"

	"github.com/soulrules/souls/internal/table"
)

// A bonus is all that resolved effects have done to one card, for one length of time.
type bonus struct {
	on         post
	unyielding bool
	until      int32 // the last turn that it holds in, or 0 for good
	changes    Stats
}

// bonusFor returns the bonus to add to, for an effect of the link's seat.
func (g *Game) bonusFor(l *link, p post, lasts Duration) *bonus {
	until := g.table.Turn
	switch {
	case lasts == Permanently:
		until = 0
	case lasts == UntilYourNextTurn && l.seat == g.table.Active:
		until++
	}
	return g.bonusUntil(p, until)
}

func (g *Game) bonusUntil(p post, until int32) *bonus {
	i := slices.IndexFunc(g.bonuses, func(b bonus) bool { return b.on == p && b.until == until })
	if i < 0 {
		i, g.bonuses = len(g.bonuses), append(g.bonuses, bonus{on: p, until: until})
	}
	return &g.bonuses[i]
}

func (s Stats) withinLimit() Stats {
	return Stats{ATK: int(table.Clamp(s.ATK)), DEF: int(table.Clamp(s.DEF)), HP: int(table.Clamp(s.HP))}
}

// expire ends the bonuses that last only to the end of this turn.
func (g *Game) expire() {
	if len(g.bonuses) == 0 {
		return
	}
	var changed posts
	g.bonuses = slices.DeleteFunc(g.bonuses, func(b bonus) bool {
		changed.AddIf(b.on, b.until == g.table.Turn)
		return b.until == g.table.Turn
	})
	for p := range changed.All {
		g.tell(Expired, RuleDuration, p, nowhere, 0)
	}
	if changed != 0 {
		g.checkHP()
	}
}
