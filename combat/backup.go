package combat

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/words"
)

// runBackups opens the window on public facts alone: any card in hand will do.
// See RuleWindowOpens.
func (g *Game) runBackups() {
	defending := opponent(g.table.Active)
	switch {
	case g.voided(), g.table.Len(defending, hand) == 0 && g.countering(defending) == 0:
		g.nextStep()
	case g.options().Tournament && g.attack.style != frontal: // RuleTournamentBackup
		g.nextStep()
	default:
		g.ask(defending, askBackup)
	}
}

// backedUp notes that a Backup or a counter event has been used. RuleTournamentBackup allows only one.
func (g *Game) backedUp() {
	if g.options().Tournament && g.attack.step == backupStep {
		g.nextStep()
	}
}

// countering returns a seat's characters that have an ability for the backup window.
func (g *Game) countering(seat souls.Seat) (found refs) {
	for r := range (g.mayHave(tagged(words.Counter)) & stageOf(seat)).All {
		found.Put(r, !g.abilitiesAt(r.spot(), tagged(words.Counter), 0, func(held) bool { return false }))
	}
	return found
}
