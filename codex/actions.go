package codex

import (
	"github.com/soulrules/souls"
)

// The verbs, besides [souls.Pass] and [souls.Concede].
const (
	VerbChoose   souls.Verb = "choose"
	VerbRecruit  souls.Verb = "recruit"
	VerbInvoke   souls.Verb = "invoke"
	VerbEquip    souls.Verb = "equip"
	VerbSet      souls.Verb = "set"
	VerbCast     souls.Verb = "cast"
	VerbSpring   souls.Verb = "spring"
	VerbActivate souls.Verb = "activate"
	VerbTarget   souls.Verb = "target"
	VerbDiscard  souls.Verb = "discard"
	VerbTeleport souls.Verb = "teleport"
	VerbAttack   souls.Verb = "attack"
	VerbPick     souls.Verb = "pick"
	VerbAccept   souls.Verb = "accept"
	VerbEndTurn  souls.Verb = "end-turn"
)

// Altar returns the place of a seat's chosen Leader.
func Altar(seat souls.Seat) souls.Place { return souls.Place{Zone: ZoneAltar, Seat: seat, Slot: 1} }

// SoulSlot returns the place of one of a seat's soul slots, counted from 1.
func SoulSlot(seat souls.Seat, slot uint16) souls.Place {
	return souls.Place{Zone: ZoneSouls, Seat: seat, Slot: slot}
}

// RealmSlot returns the place of one of a seat's realm slots, counted from 1.
func RealmSlot(seat souls.Seat, slot uint16) souls.Place {
	return souls.Place{Zone: ZoneRealms, Seat: seat, Slot: slot}
}

// Choose picks the Leader that stands on the altar.
func Choose(seat souls.Seat, leader souls.CardID) souls.Action {
	return souls.Action{Seat: seat, Verb: VerbChoose, Card: leader, From: souls.Place{Zone: ZoneDeck, Seat: seat}}
}

// Recruit puts a Soul from the hand onto a soul slot.
func Recruit(seat souls.Seat, soul souls.CardID, slot uint16) souls.Action {
	return fromHand(seat, VerbRecruit, soul, SoulSlot(seat, slot), 0)
}

// Invoke puts a Realm from the hand onto a realm slot.
func Invoke(seat souls.Seat, realm souls.CardID, slot uint16) souls.Action {
	return fromHand(seat, VerbInvoke, realm, RealmSlot(seat, slot), 0)
}

// Equip puts an Armament from the hand under the Soul at a place.
func Equip(seat souls.Seat, armament souls.CardID, soul souls.Place) souls.Action {
	return fromHand(seat, VerbEquip, armament, soul, 0)
}

// Set puts an Ambush from the hand face down at the slot of the Soul at a place.
func Set(seat souls.Seat, ambush souls.CardID, soul souls.Place) souls.Action {
	return fromHand(seat, VerbSet, ambush, soul, 0)
}

// Cast has the Soul at a place cast an Event from the hand. Here and below, effect
// counts through the card's text from 0.
func Cast(seat souls.Seat, event souls.CardID, caster souls.Place, effect int32) souls.Action {
	return fromHand(seat, VerbCast, event, caster, effect)
}

// Spring springs the Ambush in a slot of [ZoneAmbushes].
func Spring(seat souls.Seat, ambush souls.CardID, slot uint16, effect int32) souls.Action {
	return souls.Action{Seat: seat, Verb: VerbSpring, Card: ambush, From: souls.Place{Zone: ZoneAmbushes, Seat: seat, Slot: slot}, N: effect}
}

// Activate uses an effect of the Soul, Armament or Realm at a place.
func Activate(seat souls.Seat, card souls.CardID, at souls.Place, effect int32) souls.Action {
	return souls.Action{Seat: seat, Verb: VerbActivate, Card: card, From: at, N: effect}
}

// Target aims an effect at the card at a place. It is asked for only if there is
// more than one to choose from.
func Target(seat souls.Seat, card souls.CardID, at souls.Place) souls.Action {
	return souls.Action{Seat: seat, Verb: VerbTarget, Card: card, From: at}
}

// Discard picks a card from the hand to discard.
func Discard(seat souls.Seat, card souls.CardID) souls.Action {
	return fromHand(seat, VerbDiscard, card, souls.Place{}, 0)
}

// Teleport picks the slot that a Soul is teleported to, on its own side.
func Teleport(seat souls.Seat, soul souls.CardID, from souls.Place, slot uint16) souls.Action {
	return souls.Action{Seat: seat, Verb: VerbTeleport, Card: soul, From: from, To: SoulSlot(from.Seat, slot)}
}

// Attack declares an attack. The turn's first ends the main phase.
func Attack(seat souls.Seat, soul souls.CardID, from, to souls.Place) souls.Action {
	return souls.Action{Seat: seat, Verb: VerbAttack, Card: soul, From: from, To: to}
}

// EndTurn ends the turn.
func EndTurn(seat souls.Seat) souls.Action { return souls.Action{Seat: seat, Verb: VerbEndTurn} }

// Pick picks a card for an effect that is resolving: the one at a place in play, or any copy in a
// pile, which is a place with no slot.
func Pick(seat souls.Seat, card souls.CardID, from souls.Place) souls.Action {
	return souls.Action{Seat: seat, Verb: VerbPick, Card: card, From: from}
}

// Accept takes up an effect's "you may".
func Accept(seat souls.Seat) souls.Action { return souls.Action{Seat: seat, Verb: VerbAccept} }

// ChooseOption chooses one of an effect's options, counted from 1.
func ChooseOption(seat souls.Seat, option int32) souls.Action {
	return souls.Action{Seat: seat, Verb: VerbChoose, N: option}
}

// Pass makes no response, declines an offer, or picks no more.
func Pass(seat souls.Seat) souls.Action { return souls.Action{Seat: seat, Verb: souls.Pass} }

func fromHand(seat souls.Seat, verb souls.Verb, card souls.CardID, to souls.Place, n int32) souls.Action {
	return souls.Action{Seat: seat, Verb: verb, Card: card, From: souls.Place{Zone: ZoneHand, Seat: seat}, To: to, N: n}
}
