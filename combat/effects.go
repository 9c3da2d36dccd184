package combat

import (
	"cmp"
	"fmt"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

func (g *Game) isResolving() bool { return g.resolving.ability != nil }

func (g *Game) frame() *effect.Frame { return &g.effects.Frame }

// begin makes an ability the one under way.
func (g *Game) begin(o origin) {
	g.resolving = o
	g.effects.Begin(&o.ability.program)
}

// scope is that of the ability under way.
func (g *Game) scope() effect.Scope {
	s := g.resolving.scope()
	s.Seat = cmp.Or(g.frame().You, s.Seat)
	return s
}

func (g *Game) paying() bool {
	return g.frame().Paying()
}

// act puts what happens next down to the ability under way, and returns the rule that it cites.
func (g *Game) act() souls.RuleID {
	g.acting = true
	if g.paying() {
		g.table.Cause = table.Source{}
		return RuleCost
	}
	g.setCause(&g.resolving)
	return g.resolving.ability.rule
}

// setCause puts the next events down to an ability's card.
func (g *Game) setCause(o *origin) {
	if g.table.Log != nil {
		g.table.Cause = g.sourceOf(o)
	}
}

// runAbility takes one step of the ability under way.
func (g *Game) runAbility() {
	f := g.frame()
	g.act()
	if f.Finished() {
		g.finish()
		return
	}
	begun := f.Begun
	seat := g.effects.Run(g.scope())
	if len(g.effects.Delayed) > maxLasting {
		g.table.CutOff(&g.steps)
		g.effects.Release(g.effects.Delayed[maxLasting].Scope.Vars)
		g.effects.Delayed = g.effects.Delayed[:maxLasting]
	}
	if seat == 0 {
		return
	}
	switch f.Step().(type) {
	case *effect.Choose:
		if !begun {
			g.search(new(g.object()))
		}
		g.askForCard(seat)
	case *effect.Try:
		if g.offeringEncore() {
			g.ask(seat, askEncore)
		} else {
			g.ask(seat, askOffer)
		}
	default:
		g.choose(seat, askOption)
	}
}

// finish ends the ability under way. An event, and any cards that were flipped over
// and left, go to the waiting room.
// See RuleBrainstorm.
func (g *Game) finish() {
	for seat := range g.table.TurnOrder {
		for g.table.Len(seat, resolution) > g.triggerCardsOf(seat) {
			g.moveTop(seat, resolution, waitingRoom, g.resolving.ability.rule)
		}
	}
	g.abandon()
}

func (g *Game) abandon() {
	g.effects.Release(g.resolving.vars)
	g.resolving, g.effects.Frame = origin{}, effect.Frame{}
}

// Do performs a verb, or as much of it as it can before somebody must be asked.
func (h host) Do(verb effect.Step, s effect.Scope) {
	g, rule := h.Game, h.act()
	switch v := verb.(type) {
	case *words.Move, *words.Turn, *words.Reveal, *words.Look:
		g.runObject(s)
		return
	case *words.PayStock:
		g.runPayStock(v, s)
		return
	case *words.Exchange:
		g.frame().Failed = !g.exchange(v, s, rule) || g.frame().Failed
	case *words.Shuffle:
		for seat := range g.seatsOf(v.Side, s) {
			g.shuffle(seat, v.Zone, rule)
		}
	case *words.Damage:
		g.orderDamage(v, s)
	case *words.TriggerChecks:
		if g.attack.step == triggerStep {
			g.attack.checks = uint8(min(max(v.N, 1), maxTriggerChecks) - 1)
		}
	case *orderTask:
		g.order(g.resolving, v.do, g.effects.SeatOf(v.on, s), v.n)
	case *discardPicked:
		g.discardPicks(s.Seat, rule)
	case *callFunc:
		g.call(v)
	case *bringBack:
		g.bringBack(rule)
	case *loadShot:
		if r := g.attack.attacker; r != 0 {
			g.setShots(r, g.units[r].shots+1, rule)
		}
	default:
		panic(fmt.Sprintf("combat: the verb %T has no meaning", verb))
	}
	g.frame().Next()
}

// seatsOf yields the seats of a side, the turn player first.
func (g *Game) seatsOf(side effect.Side, s effect.Scope) func(func(souls.Seat) bool) {
	return func(yield func(souls.Seat) bool) {
		for _, seat := range [...]souls.Seat{g.table.Active, opponent(g.table.Active)} {
			if s.Covers(side, seat) && !yield(seat) {
				return
			}
		}
	}
}

// orderDamage begins an effect's damage. Tasks are a stack, so the turn player's goes on last.
func (g *Game) orderDamage(d *words.Damage, s effect.Scope) {
	n, dealer := g.effects.Amount(d.N, s), g.resolving
	if r := onStage(g.effects.This(s)); r != 0 {
		dealer.at, dealer.gone, dealer.zone = r, false, 0
	}
	for _, seat := range [...]souls.Seat{opponent(g.table.Active), g.table.Active} {
		if s.Covers(d.To, seat) {
			g.order(dealer, doDamage, seat, n)
		}
	}
}

// offeredCost returns the cost of what the ability under way is offering, or nil.
func (g *Game) offeredCost() *effect.Pay {
	if try, offering := g.frame().Step().(*effect.Try); offering && len(try.Do) > 0 {
		cost, _ := try.Do[0].(*effect.Pay)
		return cost
	}
	return nil
}

// accept takes up the offer that the ability under way has made.
func (g *Game) accept() {
	if g.frame().Place == 0 && g.resolving.ability.optional() {
		g.announce()
	}
	g.effects.Accept()
}

// numbers returns the least and the most that the present step's number may be.
func (g *Game) numbers() (least, most int) {
	switch step := g.frame().Step().(type) {
	case *effect.ChooseOne:
		return 1, len(step.Options)
	case *effect.Declare:
		return step.Least, step.Most
	}
	return 1, int(g.frame().Left)
}

// chooseNumber answers the present step.
func (g *Game) chooseNumber(seat souls.Seat, n int32) {
	if g.topic == askCount {
		g.frame().Agreed = n
		return
	}
	rule := RuleModes
	g.act()
	if _, declaring := g.frame().Step().(*effect.Declare); declaring {
		rule = RuleDeclareNumber
	}
	g.table.Tell(Chose, rule, seat, n)
	g.effects.Answer(n, g.scope())
}
