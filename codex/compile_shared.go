package codex

import (
	"cmp"

	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/internal/text"
)

// shared compiles the phrases whose verbs are the runner's, and the same in every game.
func (c *outcomeCompiler) shared() error {
	c.ability.remembers = true
	switch c.means {
	case doDiscardAtRandom, doOpponentDiscardsAtRandom:
		pick := &runner.Pick{Count: c.amountUpTo(table.MaxOwned), By: effect.You, Random: true}
		c.act(&runner.Act{Deed: &runner.Move{To: discard}, On: &effect.In{Side: c.side(), Zone: hand}, Pick: pick, Into: c.keep(0, true), Result: registerLost})
		c.stored.Add(registerLost)
	case doMill, doOpponentMills:
		a := c.onSeat(&runner.Mill{To: discard}, c.amountUpTo(table.MaxOwned))
		a.Into, a.Result = c.keep(0, true), registerLost
		c.stored.Add(registerLost)
	case doDestroyGear:
		return c.destroyGear()
	case doLook, doLookAtOpponents, doRevealTop:
		c.look()
	case doRevealHand:
		c.act(&runner.Act{Deed: &runner.Reveal{}, On: &effect.In{Side: effect.Opponent, Zone: hand}})
	case doShuffle:
		c.onSeat(&runner.Shuffle{}, nil)
	case doRoll:
		c.onSeat(&runner.Roll{}, nil).Result = registerDie
		c.stored.Add(registerDie)
	case doCreate, doOpponentCreates:
		return c.create()
	case doReveal, doCopy:
		return c.revealOrCopy()
	default:
		return c.move()
	}
	return nil
}

func (c *outcomeCompiler) side() effect.Side {
	switch c.means {
	case doOpponentDiscardsAtRandom, doOpponentMills, doLookAtOpponents, doOpponentCreates:
		return effect.Opponent
	}
	return effect.You
}

func (c *outcomeCompiler) act(a *runner.Act) *runner.Act {
	c.steps = append(c.steps, a)
	return a
}

func (c *outcomeCompiler) onSeat(deed runner.Deed, n effect.Amount) *runner.Act {
	return c.act(&runner.Act{Deed: deed, On: effect.Seats{Side: c.side()}, N: n})
}

func (c *outcomeCompiler) look() {
	seen := c.keep(0, true)
	c.onSeat(&runner.Look{}, c.amountUpTo(table.MaxOwned)).Into = seen
	c.looked = &effect.Narrowed{Cards: effect.Bound{Var: seen}, Where: effect.Within{Zone: deck}}
	if c.means == doRevealTop {
		c.act(&runner.Act{Deed: &runner.Reveal{}, On: c.looked})
	}
}

func (c *outcomeCompiler) create() error {
	r, token := c.set.rules, c.clause.card
	if printed := &r.config.Cards[token-1]; printed.Type != TypeSoul && printed.Type != TypeRealm {
		return c.fault(RuleToken, "a token is a Soul or a Realm, and %s is neither", text.Quote(printed.ID))
	}
	r.library.AddToken(c.index, token)
	r.bringsCards = true
	c.onSeat(&runner.Create{Card: token}, c.tokenCount()).Into = c.keep(0, false)
	return nil
}

// named compiles the phrase's WHO for an act, which picks among the cards if it has to.
func (c *outcomeCompiler) named(deed runner.Deed, label string) (*runner.Act, error) {
	d := c.who
	d.random = d.random && !d.picks()
	cards, where, err := c.anywhere(&d)
	return &runner.Act{Deed: deed, On: cards, Where: where, Pick: c.pick(effect.You, label)}, err
}

func (c *outcomeCompiler) revealOrCopy() error {
	away := c.latest != nil && c.latest.away
	if c.means == doReveal {
		if c.who.ref == refNone {
			return c.fault(RuleLook, "all can see the cards in play already")
		}
		a, err := c.named(&runner.Reveal{}, "reveal")
		c.act(a)
		if a.Pick != nil {
			a.Into = c.keep(0, away)
		}
		return err
	}
	a, err := c.named(&runner.Select{}, "copy")
	a.Into = c.newVar()
	c.act(a)
	c.act(&runner.Act{Deed: &runner.Create{}, On: effect.Bound{Var: a.Into}, N: c.tokenCount(), Into: c.keep(0, false)})
	c.set.rules.bringsCards = true
	return err
}

// move compiles a search, a revival, and any other phrase that puts cards somewhere.
func (c *outcomeCompiler) move() (err error) {
	to, from := cmp.Or(c.destination, &runner.Move{To: hand}), c.pile
	switch c.means {
	case doSearch:
		from = pile{effect.You, deck}
	case doRevive:
		to.To = soulSlots
		if c.who.types == 0 && c.who.ref == refNone {
			from, c.who.types = pile{effect.You, discard}, anyType
		}
	}
	var a *runner.Act
	if c.who.types == 0 {
		a, err = c.named(to, "pick")
	} else {
		a = &runner.Act{Deed: to, Pick: c.pick(effect.You, "pick")}
		a.On, a.Where, err = c.inPile(&c.who, from)
	}
	if err := cmp.Or(err, c.checkMove(a, to, from)); err != nil {
		return err
	}
	if to.To == soulSlots {
		a.Where, c.set.rules.bringsCards = effect.AllOf{a.Where, hasSlot{}}, true
	}
	if c.who.types != 0 && from.zone == discard {
		c.needs(&effect.Narrowed{Cards: a.On, Where: a.Where})
	}
	c.act(a).Into = c.keep(0, to.To != soulSlots)
	if c.looked != nil {
		c.looked = &effect.Narrowed{Cards: c.looked, Where: effect.Except{Filter: effect.Among{Cards: effect.Bound{Var: a.Into}}}}
	}
	return nil
}

// needs notes the public cards that the phrase takes from, if it opens its effect.
func (c *outcomeCompiler) needs(cards effect.Selector) {
	if c.phrases == 1 && c.ability.costs == 0 {
		c.ability.needs = cards
	}
}

func (c *outcomeCompiler) checkMove(a *runner.Act, to *runner.Move, from pile) error {
	searches := from == pile{effect.You, deck}
	switch {
	case to.To == soulSlots && c.who.types == 0 && c.who.ref == refNone:
		return c.fault(RuleArrival, `those cards are in play already; say where they come from, as in "a Soul from your hand"`)
	case to.To == soulSlots && c.who.types != 0 && c.who.types&table.SetOf(recruiting, invoking) == 0:
		return c.fault(RuleArrival, "only a Soul or a Realm is put into play by an effect")
	case searches && a.Pick == nil:
		return c.fault(RuleLook, `a search says how many cards it takes, as in "up to 3 Souls"`)
	case searches && to.To == deck && c.who.count > 1:
		return c.fault(RuleLook, "a search puts only one card back on the deck")
	case from.side == effect.Opponent && to.To == hand:
		return c.fault(RuleMove, "a card goes only to its owner's hand")
	}
	return nil
}
