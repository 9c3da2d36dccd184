package soulreaper

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/table"
)

// maxOpenFace is how many open-face monsters a seat has when effects can give it no more.
const maxOpenFace = MaxMonsters

// A host is a game as the runner sees it. It is a type of its own so that these methods
// are not part of Game's API.
type host struct{ *Game }

// The game's own conditions and filters.
type (
	isMet struct {
		effect.Fact
		condition condition
	}
	// isAbout holds if the event being raised is about a creature on a side.
	isAbout struct {
		effect.Fact
		side effect.Side
	}
	// isPresent holds for a monster's own card while it is in the fight.
	isPresent struct{ effect.Fact }
	// isDead holds for a monster's own card.
	isDead struct{ effect.Fact }

	inFight struct{ effect.Quality }
	filter  struct {
		effect.Quality
		side effect.Side
		zone table.Zone // or NoZone for any
		kind Type
		card table.Card
	}
)

// spotOf returns a creature as effects know it: a monster's card, or a seat.
func (g *Game) spotOf(who souls.Seat) table.Spot {
	switch {
	case who == monster:
		return g.fight.monster
	case who > souls.MaxSeats:
		return monsterAt(uint16(who - souls.MaxSeats))
	}
	return table.Spot{Seat: who}
}

// creatureOf is the inverse of spotOf. It returns false for a card that is not a monster in the fight.
func (g *Game) creatureOf(at table.Spot) (souls.Seat, bool) {
	switch {
	case at.Slot == 0:
		return at.Seat, at.Seat != 0
	case at == g.fight.monster, g.rules.encounter != nil && at.Zone == openFace:
		return g.creatureAt(at), true
	}
	return 0, false
}

// selfOf returns the creature whose effects a scope's are.
func (g *Game) selfOf(s effect.Scope) table.Spot {
	if g.rules.cards[s.Card].kind == TypeMonster {
		return g.effects.This(s).At
	}
	return table.Spot{Seat: s.Seat}
}

func (h host) Playing(role effect.Role, s effect.Scope) (effect.Ref, bool) {
	at := h.selfOf(s)
	switch to := target(role); {
	case to == self:
	case !h.fight.underWay():
		return effect.Ref{}, false
	case at == table.Spot{Seat: s.Seat}:
		at = h.spotOf(h.creature(s.Seat, to))
	case to == foe && h.rules.encounter == nil && at != h.fight.monster: // a monster outside the fight has none
		return effect.Ref{}, false
	default:
		at = h.spotOf(h.creature(monster, to))
	}
	return h.effects.RefAt(at), at.Seat != 0
}

func (h host) Holds(fact effect.Condition, s effect.Scope) bool {
	own := h.selfOf(s)
	switch fact := fact.(type) {
	case isMet:
		who, present := h.creatureOf(own)
		return present && h.fight.underWay() && h.conditionsMet(who).Has(fact.condition)
	case isPresent:
		_, present := h.creatureOf(own)
		return present
	case isAbout:
		allies := own.Slot != 0 && h.about.Slot != 0
		return fact.side == effect.Anyone || fact.side == effect.You && own == h.about || fact.side == effect.Opponent && own != h.about && !allies
	}
	return h.soulsOf(own) == 0
}

func (h host) Has(quality effect.Filter, card effect.Ref, s effect.Scope) bool {
	f, printed := quality.(*filter)
	if !printed {
		who, fights := h.creatureOf(card.At)
		return fights && h.alive(who)
	}
	placed := f.side == effect.Anyone || !card.Lost() && s.Covers(f.side, card.At.Seat)
	return card.Card != 0 && placed && (f.zone == table.NoZone || f.zone == card.At.Zone) &&
		(f.kind == "" || f.kind == h.rules.cards[card.Card].kind) && (f.card == 0 || f.card == card.Card)
}

func (h host) Number(aspect effect.Aspect, card effect.Ref, s effect.Scope) int32 {
	c, at := &h.rules.cards[card.Card], card.At
	if aspect >= aspects {
		return int32(h.notes.Get(at, h.rules.counters[aspect-aspects]))
	}
	now, most, attack := c.souls, c.souls, c.attack
	who, present := h.creatureOf(at)
	switch {
	case at.Seat == 0:
	case at.Slot == 0:
		r := h.reaper(who)
		now, most, attack = r.souls, r.maxSouls, r.fork
	case at.Zone == drawn || at.Zone == openFace:
		now = h.soulsOf(at)
	}
	switch aspect {
	case statSouls:
		return now
	case statMaxSouls:
		return most
	case statMissing:
		return most - now
	case statAttack:
		return capped(int64(attack) + int64(h.effects.Bonus(at, statAttack, s.Depth)))
	case statCost:
		return c.cost
	case statRound:
		return h.fight.round
	}
	if !present {
		return 0
	}
	return h.fightStat(aspect, who)
}

func (g *Game) fightStat(aspect effect.Aspect, who souls.Seat) int32 {
	switch s, fights := g.sideOf(who); {
	case aspect == statShield:
		return capped(g.total(shield, who))
	case aspect == statPoison:
		return capped(g.total(poison, who))
	case fights:
		return int32(g.fight.dice[s])
	}
	return 0
}

func (h host) HasRoom(d runner.Deed, s effect.Scope) bool {
	switch d := d.(type) {
	case *runner.Move:
		return d.To != openFace || h.takesMonsters(s.Seat)
	case *runner.Control:
		return h.takesMonsters(s.Seat)
	}
	return true
}

// takesMonsters keeps to RuleMoveMonsters.
func (g *Game) takesMonsters(seat souls.Seat) bool {
	return g.table.In(seat) && g.table.Count(seat, openFace) < maxOpenFace
}

func (h host) Perform(d runner.Deed, on table.Spot, n int32, _ effect.Scope) (int32, bool) {
	does := d.(*deed)
	switch who, present := h.creatureOf(on); {
	case does.do == addCounters && (present || on.Zone == abilities):
		return h.addCounters(on, does.counter, n)
	case present:
		return h.do(does, who, n)
	case on.Zone == abilities: // it stands for its Reaper
		return h.do(does, on.Seat, n)
	case on.Zone == openFace && (does.do == damage || does.do == destroy):
		return h.harmBystander(on, does.do, n)
	}
	return 0, false
}

// Send moves only a monster that is not in the fight, which then loses its damage. Between
// open-face rows, by RuleChangeControl, it keeps that.
func (h host) Send(from, to table.Spot, pose table.Pose) bool {
	if _, fights := h.creatureOf(from); fights || h.cardAt(from).kind != TypeMonster || to.Zone == openFace && !h.takesMonsters(to.Seat) {
		return false
	}
	damage, rule := h.damageOn(from), RuleMoveMonsters
	if from.Zone == openFace {
		h.forgetMonster(from)
	}
	if from.Zone == openFace && to.Zone == openFace {
		rule = RuleChangeControl
	} else if to.Zone == deck && to.Slot == 1 {
		rule = RuleUnderDeck
	}
	to = h.effects.Move(from, to, pose, rule)
	if rule == RuleChangeControl && damage > 0 {
		h.wounds = append(h.wounds, wound{to, damage})
	}
	return true
}

func (h host) Create(card table.Card, seat souls.Seat) (table.Spot, bool) {
	if h.rules.cards[card].kind != TypeMonster || !h.takesMonsters(seat) {
		return table.Spot{}, false
	}
	at := h.table.Create(card, table.TopOf(seat, openFace), RuleToken)
	if h.rules.encounter != nil { // RulePacks: it first attacks in the next round.
		h.fight.struck.AddIf(uint8(at.Slot), h.fight.next != stageTarget)
		h.holders = h.findHolders()
	}
	return at, true
}
