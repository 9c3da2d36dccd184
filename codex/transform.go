package codex

import (
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/text"
)

func (c *outcomeCompiler) transform() error {
	r, token := c.set.rules, c.clause.card
	if printed := &r.config.Cards[token-1]; printed.Type != TypeSoul {
		return c.fault(RuleTransform, "a Soul is transformed into a Soul, and %s is not one", text.Quote(printed.ID))
	}
	cards, err := c.cards(doTransform, of(realm), effect.You)
	s := c.add(doTransform, cards.who)
	s.token, s.into = token, c.keep(of(realm), false)
	r.library.AddToken(c.index, token)
	r.bringsCards = true
	return err
}

// transform puts a token in the place of each of some Souls, by RuleTransform, and returns where it could.
func (g *Game) transform(l *link, s *step, among posts) posts {
	fitting := among & g.card(s.token).fits
	g.effects.Clear(l.vars, s.into)
	for p := range g.inTurnOrder(among) {
		if !fitting.Has(p) {
			g.tell(Resisted, RuleTransform, p, nowhere, 0)
			continue
		}
		arrived, attacked := g.arrived.Has(p), g.attacked.Has(p)
		g.leavePlay(p, discard, RuleTransform)
		g.table.Create(s.token, g.rules.spots[p], RuleToken)
		g.setUnit(p, unit{card: s.token})
		g.arrived.AddIf(p, arrived)
		g.attacked.AddIf(p, attacked)
		g.effects.Bind(l.vars, s.into, g.refTo(p))
	}
	return fitting
}
