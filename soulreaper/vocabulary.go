package soulreaper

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
	beforeRoll
	never   // for a card whose effects go off by themselves
	moments // how many there are
)

func triggers() []Trigger {
	return []Trigger{"", WhenHit, WhenDeath, WhenFight, WhenAttack, WhenAbility}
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
	rider
	heal
	raiseMax
	raiseFork
	dispel
	callFunc
	shield
	prevention
	image
	buff
	aura
	mark
)

func outcomes() []Outcome {
	return []Outcome{
		DoDamage, DoRider, DoHeal, DoMaxSouls, DoFork, DoDispel, DoFunc,
		DoShield, DoPrevention, DoImage, DoBuff, DoAura, DoMark,
	}
}

func (o outcome) persistent() bool { return o >= shield }

const (
	self target = iota
	foe
	attacker
	defender
	others
	all
)

func targets() []Target { return []Target{ToSelf, ToFoe, ToAttacker, ToDefender, ToOthers, ToAll} }
