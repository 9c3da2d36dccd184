package soulreaper

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/table"
)

// A job is a card's effects, or one of the abilities that go off by themselves, once it is set to resolve.
type job struct {
	script *runner.Script // nil for none
	scope  effect.Scope
}

// jobOf returns the effects of the card at a spot. n is the number of the event that they answer.
func (g *Game) jobOf(at table.Spot, n int32) job {
	j := job{g.cardAt(at).script, g.scopeAt(at)}
	if j.script.Remembers {
		j.scope.Vars = g.effects.NewVars()
		g.effects.Store(j.scope.Vars, effect.EventNumber, n)
		if c := g.cardAt(at); c.when == onActivation || c.trigger == onActivation {
			g.recordAnswered(j.scope.Vars)
		}
	}
	return j
}

// recordAnswered makes the ability that is about to resolve "that", and its cost the event's number.
func (g *Game) recordAnswered(vars effect.VarsID) {
	var h effect.Happening
	if w := g.pendingWindow(); w != nil {
		answered := abilityAt(w.subject, w.pending)
		h.Card, h.N = g.source(answered), g.costOf(answered)
	}
	g.effects.Record(&h, vars)
}

// pendingWindow returns the window of the ability that is about to resolve, or nil.
func (g *Game) pendingWindow() *window {
	for i := range slices.Backward(g.windows) {
		if w := &g.windows[i]; w.pending != 0 {
			return w
		}
	}
	return nil
}

// resolveBought resolves the next of a roll's activations. RuleResolveOrder: they go in the order they were bought.
func (g *Game) resolveBought() {
	ability := g.bought[0]
	g.bought = slices.Delete(g.bought, 0, 1)
	if g.table.In(ability.Seat) {
		g.announce(ability, 0)
	}
}

// announce resolves an ability, unless by RuleNegate it must first be open to answers.
func (g *Game) announce(ability table.Spot, n int32) {
	if g.holders.seats[onActivation] == 0 {
		g.resolve(ability, n)
		return
	}
	g.open(window{moment: onActivation, subject: ability.Seat, byReaction: g.cardAt(ability).reaction, pending: ability.Slot, n: n})
}

func (g *Game) resolve(ability table.Spot, n int32) {
	// Opened first, so that it is answered after any death that the ability causes.
	g.open(window{moment: onAbility, subject: ability.Seat, byReaction: g.cardAt(ability).reaction})
	g.begin(g.jobOf(ability, n))
}

// negate stops the ability that is about to resolve, and reports whether there was one.
func (g *Game) negate() bool {
	w := g.pendingWindow()
	if w == nil {
		return false
	}
	g.table.TellCard(Negated, RuleNegate, g.source(abilityAt(w.subject, w.pending)), table.Spot{}, 0)
	w.pending, w.die, w.Priority = 0, 0, table.Priority{}
	return true
}

// begin runs a job until it is done, or needs an answer.
func (g *Game) begin(j job) {
	g.resolving = j.script
	if g.effects.Tracks() {
		g.renew(j)
	}
	g.effects.Start(j.script, j.scope)
	g.runJob()
}

func (g *Game) runJob() {
	t, r := &g.table, &g.effects
	t.Cause = table.Source{Card: r.Scope.Card, Spot: r.This(r.Scope).At}
	for !r.Frame.Finished() && !t.Over() {
		if seat := r.Step(); t.In(seat) {
			t.Cause = table.Source{}
			g.askEffect(seat)
			return
		} else if seat != 0 {
			break // nobody is left to answer
		}
	}
	r.Finish()
	t.Cause, g.resolving = table.Source{}, nil
}

// beginDue begins the first of the jobs that have been set off. RuleTriggered: they go in that order.
func (g *Game) beginDue() {
	j := g.due[0]
	g.due = slices.Delete(g.due, 0, 1)
	if !g.table.In(j.scope.Seat) {
		g.effects.Release(j.scope.Vars)
		return
	}
	rule := RuleTriggered
	switch c := &g.rules.cards[j.scope.Card]; {
	case j.script != c.script:
	case g.rules.encounter == nil:
		rule = RuleMonstersAct
	case c.kind == TypeMonster:
		rule = RuleMonsterEffects
	default:
		rule = RuleRelics
	}
	if t := &g.table; t.Log != nil { // the card may have left play, so its spot cannot give the seat
		e := t.Emit(Triggered, rule, j.scope.Seat)
		e.Card, e.From = t.ID(j.scope.Card), t.Place(t.Public(g.effects.This(j.scope).At))
	}
	g.begin(j)
}

// dropJobs forgets all that was yet to resolve, once the game is over.
func (g *Game) dropJobs() {
	g.effects.Finish()
	for _, j := range g.due {
		g.effects.Release(j.scope.Vars)
	}
	g.resolving, g.due = nil, g.due[:0]
}

// raise sets off the abilities and delayed effects that wait for an event about a creature or a card.
func (g *Game) raise(event effect.Event, about table.Spot, n int32) {
	if g.rules.awaited.Has(event) {
		g.listen(event, about, n, false)
	}
}

// replaced sets off an ability that takes the place of an event, and reports whether there is one.
func (g *Game) replaced(event effect.Event, who souls.Seat, n int32) bool {
	return g.rules.awaited.Has(event) && g.listen(event, g.spotOf(who), n, true)
}

// raiseForFighters raises an event about each living creature in the fight.
func (g *Game) raiseForFighters(event effect.Event) {
	if !g.rules.awaited.Has(event) || !g.table.In(g.table.Active) {
		return
	}
	g.raise(event, g.spotOf(g.table.Active), g.fight.round)
	if g.fight.defender != monster && g.alive(g.fight.defender) {
		g.raise(event, g.spotOf(g.fight.defender), g.fight.round)
	}
	for who := range g.creatures(g.table.Active, everyMonster) {
		g.raise(event, g.spotOf(who), g.fight.round)
	}
}

func (g *Game) listen(event effect.Event, about table.Spot, n int32, instead bool) (replaced bool) {
	if g.table.Over() || !g.fight.underWay() {
		return false
	}
	h := effect.Happening{Event: event, Seat: about.Seat, N: n}
	if event >= isDestroyed {
		h.Card = g.source(about)
	}
	queue := func(found runner.Triggered) {
		found.Scope.This = table.Spot{} // its variables follow the card
		g.due = append(g.due, job{found.Script, found.Scope})
	}
	g.about = about
	if instead {
		replaced = g.effects.Replace(&h, queue)
	} else {
		g.effects.Raise(&h, queue)
	}
	g.about = table.Spot{}
	return replaced
}

// askEffect lists the answers to the question of the effect under way.
func (g *Game) askEffect(seat souls.Seat) {
	g.asked = seat
	g.moves.Open(seat)
	switch r := &g.effects; r.Question() {
	case runner.AsksWhether:
		g.moves.OfferVerb(accepting)
		g.moves.OfferVerb(passing)
	case runner.AsksOption:
		for n := range r.Options() {
			g.moves.Offer(action.Move{Kind: choosing, N: int16(n + 1)})
		}
	case runner.AsksCard:
		for _, at := range r.Candidates() {
			if g.table.IsBoard(at.Zone) {
				g.moves.Offer(action.Move{Kind: targeting, To: at})
			} else {
				g.moves.OfferCard(picking, g.table.At(at).Card, at.Pile())
			}
		}
		if r.MayPass() {
			g.moves.OfferVerb(passing)
		}
	}
}

func (g *Game) answer(m action.Move) {
	r := &g.effects
	g.table.Cause = table.Source{Card: r.Scope.Card, Spot: r.This(r.Scope).At}
	switch m.Kind {
	case accepting:
		r.Accept()
	case choosing:
		r.Choose(int32(m.N))
	case targeting:
		r.Take(m.To, 0)
	case picking:
		r.Take(m.From, m.Card)
	default:
		r.Pass()
	}
	g.table.Cause = table.Source{}
}
