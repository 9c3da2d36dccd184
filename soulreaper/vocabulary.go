package soulreaper

import (
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/spelling"
)

// Each list of constants below is in the order of the words that follow it.
type (
	moment    uint8 // when abilities may be activated
	condition uint8
	exception uint8
	outcome   uint8
	target    uint8
)

const (
	onRoll moment = iota
	onHit
	onDeath
	onFight
	onAttack
	onAbility
	onActivation
	beforeRoll
	never   // for a card whose effects go off by themselves
	moments // how many there are
)

func triggers() []Trigger {
	return []Trigger{"", WhenHit, WhenDeath, WhenFight, WhenAttack, WhenAbility, WhenActivation}
}

const (
	fighting condition = iota
	bystander
	attacked
	monsterFight
	reaperFight
	wounded
)

func conditions() []Condition {
	return []Condition{IfFighting, IfBystander, IfAttacked, IfMonsterFight, IfReaperFight, IfWounded}
}

const (
	refreshes exception = iota
	stacks
	outlastsFight
	answersReactions
	beforeAttack
)

func exceptions() []Exception {
	return []Exception{ExceptRefreshes, ExceptStacks, ExceptOutlastsFight, ExceptAnswersReactions, ExceptBeforeAttack}
}

const (
	damage outcome = iota
	drain
	rider
	heal
	raiseMax
	raiseFork
	dispel
	callFunc
	negate
	shield
	prevention
	image
	buff
	aura
	reflection
	mark
	poison
	stun
)

func outcomes() []Outcome {
	return []Outcome{
		DoDamage, DoDrain, DoRider, DoHeal, DoMaxSouls, DoFork, DoDispel, DoFunc, DoNegate,
		DoShield, DoPrevention, DoImage, DoBuff, DoAura, DoReflect, DoMark, DoPoison, DoStun,
	}
}

func (o outcome) persistent() bool { return o >= shield }

// afflicts reports whether a persistent outcome lies on a target, and not on its owner.
func (o outcome) afflicts() bool { return o >= mark }

func (o outcome) damages() bool { return o == damage || o == drain }

const (
	self target = iota
	foe
	attacker
	defender
	others
	all
	everyMonster
)

func targets() []Target {
	return []Target{ToSelf, ToFoe, ToAttacker, ToDefender, ToOthers, ToAll, ToMonsters}
}

// What effects read and change. The first three are kept of a monster that leaves play.
const (
	statSouls effect.Aspect = iota
	statMaxSouls
	statAttack
	statMissing
	statShield
	statPoison
	statDie
	statRound
	statDamageTaken
	statCost
	guard
	cannotHeal
	aspects // how many there are
)

func stats() []spelling.Stat {
	ofCreature := func(name, label string, aspect effect.Aspect) spelling.Stat {
		return spelling.Stat{
			Name: name, Label: label, Aspect: aspect, OfSeat: true, OfCardToo: true,
			Reads: aspect != statDamageTaken, Changes: aspect == statAttack || aspect == statDamageTaken,
		}
	}
	return []spelling.Stat{
		ofCreature(StatSouls, "Souls", statSouls),
		ofCreature(CounterMaxSouls, "Max HP", statMaxSouls),
		ofCreature(StatAttack, "attack", statAttack),
		ofCreature("missing", "missing Souls", statMissing),
		ofCreature("shield", "shield", statShield),
		ofCreature("poison", "poison", statPoison),
		ofCreature("die", "die", statDie),
		ofCreature("damage-taken", "damage taken", statDamageTaken),
		{Name: StatRound, Label: "round number", Aspect: statRound, Reads: true, OfSeat: true},
		{Name: StatCost, Label: "cost", Aspect: statCost, Reads: true, Changes: true, Cost: true},
	}
}

func keywords() []spelling.Keyword {
	return []spelling.Keyword{
		{Name: "guard", Aspect: guard, Meaning: "in a pack, the hero must attack a guard"},
		{Name: "cannot-heal", Aspect: cannotHeal, OfSeat: true, OfCardToo: true, Meaning: "no Souls are restored"},
		{Name: "silenced", Aspect: runner.Silenced, OfSeat: true, OfCardToo: true, Meaning: "no abilities of its own"},
	}
}

// The events, from 1.
const (
	entersFight effect.Event = 1 + iota
	beginsRound
	endsRound
	isHit
	landsHit
	dies
	isDestroyed
	isActivated
)

func events() []spelling.Event {
	return []spelling.Event{
		{Name: string(OnFight), Event: entersFight, Words: "when %s enters a fight", Yours: "when you enter a fight", OfSeat: true},
		{Name: string(OnRound), Event: beginsRound, Words: "when %s begins a round", Yours: "when you begin a round", OfSeat: true},
		{Name: string(OnRoundEnd), Event: endsRound, Words: "when %s ends a round", Yours: "when you end a round", OfSeat: true},
		{Name: string(OnHit), Event: isHit, Words: "when %s is hit", Yours: "when you are hit", Would: "%s would be hit", OfSeat: true},
		{Name: string(OnHits), Event: landsHit, Words: "when %s lands a hit", Yours: "when you land a hit", OfSeat: true},
		{Name: string(OnDeath), Event: dies, Words: "when %s is destroyed", Yours: "when you are destroyed", Would: "%s would be destroyed", OfSeat: true},
		{Name: string(OnDestroyed), Event: isDestroyed, Words: "when %s is destroyed", Noun: "monster"},
		{Name: string(OnActivated), Event: isActivated, Words: "when %s is activated", Noun: "ability"},
	}
}
