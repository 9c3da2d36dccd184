package codex

// values returns a card's values (2.4.2), with no floor under HP. Only a battle needs
// ATK and DEF, so working them out each time costs less than keeping them up to date.
func (g *Game) values(of post) Stats {
	values := g.ownValues(of)
	g.eachChange(hasStatic, of.set(), func(_ post, changes Stats) { values = values.Plus(changes) })
	return values
}

// ownValues returns those printed on a card and its Armament.
func (g *Game) ownValues(p post) Stats {
	u := &g.units[p]
	return g.card(u.card).stats.Plus(g.card(u.armament).stats)
}

// battleDamage returns what one card would deal to another.
func (g *Game) battleDamage(attacker, defender post) int {
	attack, defence := g.ownValues(attacker), g.ownValues(defender)
	g.eachChange(hasStatic, attacker.set()|defender.set(), func(p post, changes Stats) {
		if p == attacker {
			attack.ATK += changes.ATK
		} else {
			defence.DEF += changes.DEF
		}
	})
	return BattleDamage(attack, defence)
}

// refresh works out the maximum HP of each card that is or was altered, and notes
// those with no HP left.
func (g *Game) refresh() {
	if g.having[unyielding] = 0; len(g.bonuses) > 0 || g.having[hasGrant] != 0 {
		g.findUnyielding()
	}
	reset := g.having[altered]
	for p := range reset.all {
		g.units[p].maxHP = g.ownValues(p).HP
	}
	if g.having[altered] = 0; len(g.bonuses) > 0 || g.having[hasStaticHP] != 0 {
		g.eachChange(hasStaticHP, everywhere, func(p post, changes Stats) {
			if changes.HP != 0 {
				g.units[p].maxHP += changes.HP
				g.having[altered] |= p.set()
			}
		})
	}
	atRisk := reset | g.having[altered] | g.fallen&g.occupied()
	g.stale, g.fallen = false, 0
	for p := range atRisk.all {
		if g.hp(p) == 0 {
			g.fallen |= p.set()
		}
	}
}

// findUnyielding comes first, because Unyielding decides which changes apply.
func (g *Game) findUnyielding() {
	for i := range g.bonuses {
		if g.bonuses[i].unyielding {
			g.having[unyielding] |= g.bonuses[i].on.set()
		}
	}
	for p := range g.having[hasGrant].all {
		for l, a := range g.abilitiesAt(p) {
			if !a.marks.has(hasGrant) || !g.holds(a.conditions, &l) {
				continue
			}
			for i := range a.steps {
				if s := &a.steps[i]; s.do == doUnyielding {
					g.having[unyielding] |= g.fitting(s.who, &l)
				}
			}
		}
	}
}

// eachChange visits the changes to some cards, from every bonus and from the Static
// effects that have a trait.
func (g *Game) eachChange(statics trait, among posts, visit func(post, Stats)) {
	for i := range g.bonuses {
		if b := &g.bonuses[i]; among.has(b.on) {
			visit(b.on, b.changes)
		}
	}
	for p := range g.having[statics].all {
		for l, a := range g.abilitiesAt(p) {
			if a.marks.has(statics) && g.holds(a.conditions, &l) {
				g.eachStaticChange(&l, a, among, visit)
			}
		}
	}
}

func (g *Game) eachStaticChange(l *link, a *ability, among posts, visit func(post, Stats)) {
	for i := range a.steps {
		s := &a.steps[i]
		if s.do != doChange {
			continue
		}
		named := g.fitting(s.who, l) & among
		if named&g.having[unyielding] != 0 {
			named &^= g.resisting(l, named)
		}
		for p := range named.all {
			visit(p, g.permitted(l, p, s.changes))
		}
	}
}

func (g *Game) hp(p post) int {
	u := &g.units[p]
	return Stats{HP: u.maxHP}.hpAfter(int(u.damage))
}

// settle follows every change. It brings HP up to date, and takes what has
// no HP left out of play (2.4.5), which may change HP again.
func (g *Game) settle() {
	if g.stale || g.having[hasFickle]|g.fallen != 0 {
		g.bury()
	}
}

func (g *Game) bury() {
	var leaders posts
	for {
		if g.stale || g.having[hasFickle] != 0 {
			g.refresh()
		}
		if leaders == 0 {
			leaders = g.fallen & g.rules.altars
		}
		others := g.fallen &^ g.rules.altars
		if g.fallen = 0; others == 0 {
			break
		}
		g.fell(others, RuleCapture)
	}
	if leaders != 0 {
		g.loseLeaders(leaders)
	}
}
