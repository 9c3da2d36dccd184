package combat

import "github.com/soulrules/souls/combat/internal/words"

// The lists of types, colours and icons are in the order of their constants in package words.
const (
	character = words.Character
	event     = words.Event
	climax    = words.Climax

	colourless words.Colour = 0
	iconKinds               = words.ChoiceIcon + 1
)

func types() []Type { return []Type{"", TypeCharacter, TypeEvent, TypeClimax} }

func colours() []Colour { return []Colour{"", Yellow, Green, Red, Blue} }

func icons() []Icon {
	return []Icon{IconSoul, IconReturn, IconPool, IconComeback, IconDraw, IconShot, IconTreasure, IconGate, IconStandby, IconChoice}
}

func kinds() []Kind {
	return []Kind{KindContinuous, KindAutomatic, KindActivated, KindAssist, KindBackup, KindEncore}
}

func triggers() []Trigger {
	return []Trigger{
		WhenPlayed, WhenLevelUp, WhenTurn, WhenClimax, WhenAttacks, WhenAttacked,
		WhenCancelled, WhenReversed, WhenWins, WhenAttackEnds, WhenRetired,
	}
}

// conditions lists last, from IfFrontRow, those about a character on the stage.
func conditions() []Condition {
	return []Condition{IfYourTurn, IfTheirTurn, IfClimax, IfBehind, IfFrontRow, IfAlone, IfInBattle}
}

// An outcome is an index into outcomes().
type outcome uint8

const (
	doPower outcome = iota
	doSoul
	doResist
	doStand
	doRest
	doReverse
	doReturn
	doRetire
	doDamage
	doDraw
	doDiscard
	doHeal
	doStock
	doMill
	doClock
	doSalvage
	doSummon
	doMove
	doFunc
)

func outcomes() []Outcome {
	return []Outcome{
		DoPower, DoSoul, DoResist, DoStand, DoRest, DoReverse, DoReturn, DoRetire,
		DoDamage, DoDraw, DoDiscard, DoHeal, DoStock, DoMill, DoClock,
		DoSalvage, DoSummon, DoMove, DoFunc,
	}
}

func (o outcome) onCharacters() bool { return o < doDamage }
func (o outcome) onSeat() bool       { return doDamage <= o && o <= doClock }

func (o outcome) fromWaitingRoom() bool { return o == doSalvage || o == doSummon }

func targets() []Target {
	return []Target{
		ToThis, ToFacing, ToBattleOpponent, ToInFront, ToOtherAllies, ToAttacker, ToDefender,
		ToAllies, ToEnemies, ToAlly, ToEnemy, ToYou, ToOpponent,
	}
}
