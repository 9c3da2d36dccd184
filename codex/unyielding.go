package codex

// unyielding returns the Souls that are Unyielding, by a bonus or by a Static effect.
func (g *Game) unyielding() (found posts) {
	for i := range g.bonuses {
		found.AddIf(g.bonuses[i].on, g.bonuses[i].unyielding)
	}
	for p := range g.having[hasGrant].All {
		for l, a := range g.abilitiesAt(p) {
			l.depth = 1
			if !a.traits.Has(hasGrant) || !g.holds(a.conditions, &l) {
				continue
			}
			for _, s := range a.steps {
				if s.do == doUnyielding {
					found |= g.fitting(s.who, &l)
				}
			}
		}
	}
	return found
}

// resisting returns those of some cards that Unyielding protects from a link.
func (g *Game) resisting(l *link, among posts) (protected posts) {
	enemies := among &^ g.rules.sides[l.seat] // RuleUnyielding: it does not stop your own effects.
	if enemies == 0 {
		return 0
	}
	for p := range (enemies & g.unyielding()).All {
		// RuleUnyieldingRank: nor those of a card of higher rank.
		protected.AddIf(p, withstands(g.card(g.units[p].card).rank, g.card(l.card).rank))
	}
	return protected
}
