package soulreaper

import "github.com/soulrules/souls"

// The verbs, besides [souls.Pass] and [souls.Concede].
const (
	VerbDraw     souls.Verb = "draw"
	VerbFight    souls.Verb = "fight"
	VerbLay      souls.Verb = "lay"
	VerbUpgrade  souls.Verb = "upgrade"
	VerbEndTurn  souls.Verb = "end-turn"
	VerbActivate souls.Verb = "activate"
	VerbReact    souls.Verb = "react"
	VerbFightOn  souls.Verb = "fight-on"
	VerbRetreat  souls.Verb = "retreat"
	VerbAccept   souls.Verb = "accept"
	VerbChoose   souls.Verb = "choose"
	VerbPick     souls.Verb = "pick"
)

// Draw draws the turn's one monster.
func Draw(seat souls.Seat) souls.Action { return souls.Action{Seat: seat, Verb: VerbDraw} }

// FightDrawn fights the monster just drawn. Every fight begins its first round at once.
func FightDrawn(seat souls.Seat, monster souls.CardID) souls.Action {
	return cardAction(seat, VerbFight, monster, ZoneDrawn, 1)
}

// Lay puts the monster just drawn open-face.
func Lay(seat souls.Seat, monster souls.CardID) souls.Action {
	return cardAction(seat, VerbLay, monster, ZoneDrawn, 1)
}

// FightMonster fights the open-face monster in a slot.
func FightMonster(seat souls.Seat, monster souls.CardID, slot uint16) souls.Action {
	return cardAction(seat, VerbFight, monster, ZoneOpenFace, slot)
}

// FightReaper fights another seat.
func FightReaper(seat, other souls.Seat) souls.Action {
	return souls.Action{Seat: seat, Verb: VerbFight, To: souls.Place{Seat: other}}
}

// Upgrade buys the Fork upgrade that was put aside in a slot.
func Upgrade(seat souls.Seat, upgrade souls.CardID, slot uint16) souls.Action {
	return cardAction(seat, VerbUpgrade, upgrade, ZoneAside, slot)
}

// EndTurn ends the turn.
func EndTurn(seat souls.Seat) souls.Action { return souls.Action{Seat: seat, Verb: VerbEndTurn} }

// Activate pays for one activation of the ability in a slot.
func Activate(seat souls.Seat, ability souls.CardID, slot uint16) souls.Action {
	return cardAction(seat, VerbActivate, ability, ZoneAbilities, slot)
}

// React makes the battle's one reaction roll.
func React(seat souls.Seat) souls.Action { return souls.Action{Seat: seat, Verb: VerbReact} }

// Pass activates nothing more for now.
func Pass(seat souls.Seat) souls.Action { return souls.Action{Seat: seat, Verb: souls.Pass} }

// FightOn fights another round.
func FightOn(seat souls.Seat) souls.Action { return souls.Action{Seat: seat, Verb: VerbFightOn} }

// Retreat ends the fight after a round.
func Retreat(seat souls.Seat) souls.Action { return souls.Action{Seat: seat, Verb: VerbRetreat} }

// Accept does what an effect offers. [Pass] declines.
func Accept(seat souls.Seat) souls.Action { return souls.Action{Seat: seat, Verb: VerbAccept} }

// Choose chooses one of an effect's options, from 1.
func Choose(seat souls.Seat, option int32) souls.Action {
	return souls.Action{Seat: seat, Verb: VerbChoose, N: option}
}

// Pick picks a card in one of the seat's own piles for an effect.
func Pick(seat souls.Seat, card souls.CardID, pile souls.Zone) souls.Action {
	return cardAction(seat, VerbPick, card, pile, 0)
}

// PickTarget picks the card in a slot for an effect.
func PickTarget(seat souls.Seat, target souls.Place) souls.Action {
	return souls.Action{Seat: seat, Verb: VerbPick, To: target}
}

func cardAction(seat souls.Seat, verb souls.Verb, card souls.CardID, zone souls.Zone, slot uint16) souls.Action {
	return souls.Action{Seat: seat, Verb: verb, Card: card, From: souls.Place{Zone: zone, Seat: seat, Slot: slot}}
}
