package codex

// values returns a card's values, with no floor under HP.
//
// RuleValues: they are those printed, plus its Armament's, plus every change from an effect.
func (g *Game) values(of post) Stats {
	values := g.ownValues(of)
	g.eachChange(hasStatic, of.set(), func(_ post, changes Stats) { values = values.Plus(changes) })
	return values
}

// valuesFor is values for an effect at some depth. RuleStatic: a Static effect reads them without
// any Static effect, so that none waits on its own result.
func (g *Game) valuesFor(p post, depth uint8) Stats {
	if depth == 0 {
		return g.values(p)
	}
	values := g.ownValues(p)
	for i := range g.bonuses {
		if b := &g.bonuses[i]; b.on == p {
			values = values.Plus(b.changes)
		}
	}
	return values
}

// ownValues returns those printed on a card and its Armament.
func (g *Game) ownValues(p post) Stats {
	u := &g.units[p]
	return g.card(u.card).stats.Plus(g.card(u.armament).stats)
}

// hp returns a card's current HP.
//
// RuleHP: it is the HP value less the damage taken, and at least 0.
func (g *Game) hp(p post) int { return g.values(p).hpAfter(int(g.units[p].damage)) }

// eachChange visits the changes to some cards, from every bonus and from the Static
// effects that have a trait.
func (g *Game) eachChange(statics trait, among posts, visit func(post, Stats)) {
	for i := range g.bonuses {
		if b := &g.bonuses[i]; among.Has(b.on) {
			visit(b.on, b.changes)
		}
	}
	for p := range g.having[statics].All {
		for l, a := range g.abilitiesAt(p) {
			// RuleStatic: it holds while its card is in play and its Condition is true.
			l.depth = 1
			if a.traits.Has(statics) && g.holds(a.conditions, &l) {
				g.eachStaticChange(&l, a, among, visit)
			}
		}
	}
}

func (g *Game) eachStaticChange(l *link, a *ability, among posts, visit func(post, Stats)) {
	for _, s := range a.steps {
		if s.do != doChange {
			continue
		}
		named := g.fitting(s.who, l) & among
		for p := range (named &^ g.resisting(l, named)).All {
			changes := s.changes
			if s.per != nil {
				changes = g.multiplied(l, s, p).changes
			}
			visit(p, g.permitted(l, p, changes))
		}
	}
}
