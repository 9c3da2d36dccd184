package codex

import "github.com/soulrules/souls/internal/table"

// candidates are a set of posts that is narrowed rule by rule, with a note of what left none.
// So one function lists the legal posts, and says why any other is not.
type candidates struct {
	left posts
	last obstacle // of the last rule that had any post to judge
}

// narrow applies the first rule.
func narrow(among, allowed posts, otherwise obstacle) candidates {
	return candidates{among & allowed, otherwise}
}

func (s candidates) keep(allowed posts, otherwise obstacle) candidates {
	if s.left != 0 {
		s.last = otherwise
	}
	s.left &= allowed
	return s
}

func (s candidates) why() table.Refusal {
	if s.left != 0 {
		return table.Allow()
	}
	return s.last.refusal()
}

// An obstacle is what rules a post out.
type obstacle uint8

const (
	notOwnSide obstacle = iota
	wrongKindOfSlot
	rankTooLow
	slotTaken
	soulMissing
	alreadyArmed
	alreadyAmbushed

	justSet
	ambusherMissing

	notOwnSoul
	tooEarly
	justArrived
	alreadyAttacked
	notEnemy
	guardedFromAttack
	forbiddenToAttack
	behindGuard

	isUnyielding
	boundToAltar
	neverCapturedOutright
	guardedFromEffects
	noSlotToTake
)

func (o obstacle) refusal() table.Refusal {
	return [...]table.Refusal{
		notOwnSide:      {Rule: RuleField, Key: "there is no such slot on that card's own side"},
		wrongKindOfSlot: {Rule: RuleTypes, Key: wrongSlot},
		rankTooLow:      {Rule: RuleSlotRank, Key: slotTooLow},
		slotTaken:       {Rule: RuleOccupied, Key: "it needs an empty slot"},
		soulMissing:     {Rule: RuleSlotRank, Key: noSoulThere},
		alreadyArmed:    {Rule: RuleArmament, Key: "a Soul carries only one Armament"},
		alreadyAmbushed: {Rule: RuleAmbush, Key: "a slot holds only one Ambush"},

		justSet:         {Rule: RuleAmbush, Key: "an Ambush cannot be sprung on the turn that it is set"},
		ambusherMissing: {Rule: RuleAmbush, Key: "no Soul stands on that slot to spring it"},

		notOwnSoul:        {Rule: RuleAttack, Key: "only your own Souls attack"},
		tooEarly:          {Rule: RuleFirstTurn, Key: "there is no battle this early in the duel"},
		justArrived:       {Rule: RuleAttack, Key: "a Soul cannot attack on the turn that it arrives"},
		alreadyAttacked:   {Rule: RuleAttack, Key: "that Soul has attacked this turn"},
		notEnemy:          {Rule: RuleAttack, Key: "only an enemy Soul or Realm can be attacked"},
		guardedFromAttack: {Rule: RuleGuard, Key: "the chosen Leader can be attacked only when it is its side's only Soul"},
		forbiddenToAttack: {Rule: RuleKeywords, Key: "an effect says that it cannot attack"},
		behindGuard:       {Rule: RuleKeywords, Key: "a Soul with Guard must be attacked first"},

		noSlotToTake:          {Rule: RuleArrival, Key: "you have no empty slot of its rank"},
		isUnyielding:          {Rule: RuleUnyieldingRank, Key: "it is Unyielding"},
		boundToAltar:          {Rule: RuleAltar, Key: "the chosen Leader never leaves the altar"},
		neverCapturedOutright: {Rule: RuleNoOutrightCapture, Key: "no effect captures the chosen Leader outright"},
		guardedFromEffects:    {Rule: RuleGuard, Key: "the chosen Leader is safe while its side has another Soul"},
	}[o]
}
