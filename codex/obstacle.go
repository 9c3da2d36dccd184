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
		notOwnSide:      {Rule: RuleField, Key: "refusal.no-such-slot"},
		wrongKindOfSlot: {Rule: RuleTypes, Key: wrongSlot},
		rankTooLow:      {Rule: RuleSlotRank, Key: slotTooLow},
		slotTaken:       {Rule: RuleOccupied, Key: "refusal.slot-taken"},
		soulMissing:     {Rule: RuleSlotRank, Key: noSoulThere},
		alreadyArmed:    {Rule: RuleArmament, Key: "refusal.already-armed"},
		alreadyAmbushed: {Rule: RuleAmbush, Key: "refusal.already-ambushed"},

		justSet:         {Rule: RuleAmbush, Key: "refusal.just-set"},
		ambusherMissing: {Rule: RuleAmbush, Key: "refusal.no-ambusher"},

		notOwnSoul:        {Rule: RuleAttack, Key: "refusal.not-own-soul"},
		tooEarly:          {Rule: RuleFirstTurn, Key: "refusal.too-early"},
		justArrived:       {Rule: RuleAttack, Key: "refusal.just-arrived"},
		alreadyAttacked:   {Rule: RuleAttack, Key: "refusal.already-attacked"},
		notEnemy:          {Rule: RuleAttack, Key: "refusal.not-enemy"},
		guardedFromAttack: {Rule: RuleGuard, Key: "refusal.guarded-from-attack"},
		forbiddenToAttack: {Rule: RuleKeywords, Key: "refusal.cannot-attack"},
		behindGuard:       {Rule: RuleKeywords, Key: "refusal.behind-guard"},

		noSlotToTake:          {Rule: RuleArrival, Key: "refusal.no-slot-of-rank"},
		isUnyielding:          {Rule: RuleUnyieldingRank, Key: "refusal.unyielding"},
		boundToAltar:          {Rule: RuleAltar, Key: "refusal.bound-to-altar"},
		neverCapturedOutright: {Rule: RuleNoOutrightCapture, Key: "refusal.no-outright-capture"},
		guardedFromEffects:    {Rule: RuleGuard, Key: "refusal.guarded-from-effects"},
	}[o]
}
