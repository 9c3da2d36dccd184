package soulreaper

import (
	"cmp"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/table"
)

func (l restorer) fight(p *FightPosition) {
	g, f := l.g, &l.g.fight
	if l.Err() != nil || !l.opponent(p) {
		return
	}
	f.round = l.Range("fight.round", max(p.Round, 1), 1, table.MaxTurn)
	l.Require(p.Round >= 0, "fight.round", "counts from 1")
	f.reacted = l.Seats("fight.reacted", p.Reacted...)
	f.next = stage(table.Word(l.Loader, "fight.next", cmp.Or(p.Next, "begin"), stageNames()...))
	l.Require(f.next <= stageChoice || g.rules.encounter != nil, "fight.next", "%q is for an encounter", p.Next)
	for _, slot := range p.Struck {
		if at, ok := l.packMonster("fight.struck", slot); ok {
			f.struck.Add(uint8(at.Slot))
		}
	}
	for s := range f.dice {
		f.dice[s] = uint8(l.Range("fight.dice", p.Dice[s], 0, table.DieFaces))
		f.riders[s] = l.Range("fight.riders", p.Riders[s], -table.MaxNumber, table.MaxNumber)
	}
	l.Require(f.next > stageRoll || p.Dice == [2]int{}, "fight.dice", "the dice have not been rolled yet")
	l.pending(p)
	if l.Require(len(p.Windows) <= table.StepBudget, "fight.windows", "there are more than the limit of %d", table.StepBudget) {
		for _, w := range p.Windows {
			g.windows = append(g.windows, l.window(w))
		}
	}
}

func (l restorer) opponent(p *FightPosition) bool {
	const field = "fight.against"
	g, f, active := l.g, &l.g.fight, l.g.table.Active
	if p.Against == (souls.Place{Seat: p.Against.Seat}) {
		f.defender = p.Against.Seat
		l.Require(p.Damage == 0, "fight.damage", "is for a monster")
		l.Require(f.defender != active && !g.holdsDrawn(), field, "the active seat cannot fight itself, or leave a drawn monster waiting")
		return l.Seat(field, f.defender)
	}
	at, ok := l.Occupied(field, p.Against)
	if !ok {
		return false
	}
	fightable := at.Zone == drawn || at.Zone == openFace && !g.holdsDrawn() && g.canFightMonster(at.Slot).OK()
	g.setMonster(at)
	f.damage = l.Range("fight.damage", cmp.Or(p.Damage, int(f.damage)), 0, int(g.monsterCard().souls))
	return l.Require(at.Seat == active && fightable, field, "the active seat cannot be fighting that card")
}

func (l restorer) pending(p *FightPosition) {
	g := l.g
	for _, u := range p.Used {
		if ability, ok := l.ability("fight.used", u.Seat, u.Ability); ok && l.Require(g.uses.Of(table.Ability{At: ability}) == 0, "fight.used", "%q is listed twice", u.Ability) {
			g.uses.Add(table.Ability{At: ability}, l.Range("fight.used", cmp.Or(u.N, 1), 1, table.MaxTurn))
		}
	}
	l.Require(len(p.Bought) <= table.RepeatBudget, "fight.bought", "there are more than the limit of %d", table.RepeatBudget)
	for _, b := range p.Bought {
		ability, ok := l.ability("fight.bought", b.Seat, b.Ability)
		if ok && l.Require(g.fight.next == stageResolve && g.cardAt(ability).when == onRoll && !g.wouldFail(ability),
			"fight.bought", "%q cannot be waiting to resolve now", b.Ability) {
			g.bought = append(g.bought, ability)
		}
	}
}

// waitingDamage restores damage that waits. Marks that it leaves out are those restored so far.
func (l restorer) waitingDamage(p AbilityPosition) {
	const field = "fight.waiting"
	ability, ok := l.ability(field, p.Seat, p.Ability)
	if !ok {
		return
	}
	g, earlier := l.g, len(l.g.waiting)
	to := target(table.Word(l.Loader, field, cmp.Or(p.To, ToFoe), targets()...))
	l.Require(to != everyMonster, field, "damage to monsters is listed for each")
	for on := range g.creatures(p.Seat, to) {
		if p.OnMonster != 0 {
			if at, ok := l.packMonster(field+".on-monster", p.OnMonster); ok && l.Require(on == monster, field+".on-monster", "the damage is to a Reaper") {
				on = g.creatureAt(at)
			}
		}
		if p.On != 0 && p.On != on {
			continue
		}
		s := waitingDamage{ability, to, on, l.Range(field, p.N, 1, table.MaxNumber), capped(g.total(mark, on)), p.Drains}
		if p.Marks != nil {
			s.marks = l.Range(field+".marks", *p.Marks, 0, table.MaxNumber)
		}
		g.waiting = append(g.waiting, s)
	}
	l.Require(len(g.waiting) > earlier, field+".on", "%v is not among those that the damage is to", p.On)
}

func (l restorer) window(p WindowPosition) window {
	const field = "fight.windows"
	g := l.g
	w := window{
		moment:  moment(table.Word(l.Loader, field, p.On, momentNames()...)),
		subject: p.Subject, byReaction: p.ByReaction,
		Priority: l.Priority(field, p.Waiting),
		die:      uint8(l.Range(field, p.Die, 0, table.DieFaces)),
		spent:    l.Steps(field, p.Spent),
		passives: uint16(l.Range(field, p.Passives, 0, table.MaxOwned+1)),
		n:        l.Range(field, p.N, 0, table.MaxNumber),
	}
	if p.Pending != 0 && l.Seat(field, p.Subject) {
		w.pending = uint16(l.Range(field+".pending", p.Pending, 1, g.table.Len(p.Subject, abilities)))
		c := g.cardAt(abilityAt(p.Subject, w.pending))
		l.Require(w.moment == onActivation && c.script != nil && c.when != never, field+".pending", "that ability cannot be about to resolve")
	}
	if p.Waiting == nil {
		w.Priority = g.table.Round(g.table.Active)
	}
	l.Seat(field, cmp.Or(w.subject, g.table.Active))
	l.Require(w.die == 0 || g.fight.reacted.Has(w.Holder), field, "%v has a reaction roll, but is not listed as having reacted", w.Holder)
	l.Require(w.moment != onRoll || g.fight.next == stageResolve && !slices.ContainsFunc(g.windows, func(w window) bool { return w.moment == onRoll }),
		field, `a "roll" window comes once, before "resolve"`)
	return w
}

func (l restorer) runner() runner.Loader {
	return runner.Loader{Loader: l.Loader, Runner: &l.g.effects}
}

func (l restorer) jobs(p *FightPosition) {
	if !l.Require(len(p.Due) <= table.RepeatBudget, "fight.due", "there are more than the limit of %d", table.RepeatBudget) {
		return
	}
	for _, due := range p.Due {
		if j, ok := l.job("fight.due", &due); ok {
			l.g.due = append(l.g.due, j)
		}
	}
	if p.Resolving == nil {
		return
	}
	if j, ok := l.job("fight.resolving", p.Resolving); ok {
		l.g.resolving = j.script
		l.runner().Resume("fight.resolving", j.script, j.scope, p.Resolving.Progress)
	}
}

func (l restorer) job(field string, p *EffectsPosition) (j job, ok bool) {
	if l.Err() != nil || !l.Seat(field+".seat", p.Seat) {
		return j, false
	}
	card := l.Card(field+".card", p.Card)
	if p.Script != nil {
		j.script = l.runner().Script(field, *p.Script)
		if j.script != nil {
			j.scope = effect.Scope{Seat: p.Seat, Card: card, Source: j.script.Source}
		}
	} else if at, found := l.Occupied(field+".at", p.At); found {
		j = job{l.g.cardAt(at).script, l.g.scopeAt(at)}
		_, fights := l.g.creatureOf(at)
		l.Require(j.script != nil && j.scope.Card == card && at.Seat == p.Seat && (fights || at.Zone == abilities), field+".at", "the card there has no such effects")
	}
	j.scope.Vars = l.runner().Memory(field+".memory", p.Memory)
	l.ownCard(field+".memory", j.scope)
	return j, l.Err() == nil
}

// ownCard checks where some effects remember their card to be, since what they leave active is kept
// on the card there. A monster may have moved, but an ability that is resolving has not.
func (l restorer) ownCard(field string, s effect.Scope) {
	at := l.g.effects.This(s).At
	if s.This.Slot != 0 && s.This.Zone == abilities {
		l.Require(at == s.This, field, "it must have its own card at %v", l.g.table.Place(s.This))
	}
	l.Require(at.Slot == 0 || l.g.table.At(at).Card == s.Card, field, "the card at %v is not its own", l.g.table.Place(at))
}
