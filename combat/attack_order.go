package combat

// A step is what an attack does next.
type step uint8

const (
	noAttack    step = iota
	triggerStep      // the trigger card is revealed, and its soul icons count
	backupStep
	iconStep // its other icons resolve, and it goes to stock
	damageStep
	powerStep
	endStep
	overStep
)

// An attackOrder gives the step that follows each.
type attackOrder [overStep]step

// newAttackOrder returns the order of an attack under the text on combat, or under the
// publisher's tournament rules.
func newAttackOrder(tournament bool) (order attackOrder) {
	steps := []step{triggerStep, backupStep, iconStep, damageStep, powerStep, endStep, overStep} // RuleAttackPhases
	if tournament {
		steps = []step{triggerStep, iconStep, backupStep, damageStep, powerStep, endStep, overStep} // RuleTournamentTrigger
	}
	before := noAttack
	for _, s := range steps {
		order[before], before = s, s
	}
	return order
}

// nextStep goes on to the attack's next step. Where there are several trigger checks,
// each but the last has its icons at once.
// See RuleTriggerChecks.
func (g *Game) nextStep() {
	switch a := &g.attack; {
	case a.step == triggerStep && a.checks > 0:
		a.step = iconStep
	case a.step == iconStep && a.checks > 0:
		a.step = triggerStep
		a.checks--
	default:
		a.step = g.rules.attackOrder[a.step]
	}
}
