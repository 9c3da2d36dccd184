package battleofsouls

import "github.com/soulrules/souls"

// The verbs, besides [souls.Pass] and [souls.Concede].
const (
	VerbMulligan  souls.Verb = "mulligan"
	VerbDeploy    souls.Verb = "deploy"
	VerbPlay      souls.Verb = "play"
	VerbSet       souls.Verb = "set"
	VerbFlip      souls.Verb = "flip"
	VerbActivate  souls.Verb = "activate"
	VerbBattle    souls.Verb = "battle"
	VerbAttack    souls.Verb = "attack"
	VerbEndBattle souls.Verb = "end-battle"
	VerbEndTurn   souls.Verb = "end-turn"
	VerbTribute   souls.Verb = "tribute"
	VerbDiscard   souls.Verb = "discard"
	VerbPick      souls.Verb = "pick"
	VerbAccept    souls.Verb = "accept"
	VerbChoose    souls.Verb = "choose"
)

// FighterAt returns the place of a seat's fighter.
func FighterAt(seat souls.Seat, slot uint16) souls.Place {
	return souls.Place{Zone: ZoneFighters, Seat: seat, Slot: slot}
}

// Mulligan shows the opening hand, shuffles it back and draws another.
func Mulligan(seat souls.Seat) souls.Action { return souls.Action{Seat: seat, Verb: VerbMulligan} }

// Pass keeps the opening hand, makes no response, declines an offer, or picks no more cards.
func Pass(seat souls.Seat) souls.Action { return souls.Action{Seat: seat, Verb: souls.Pass} }

// Deploy makes the turn's one deployment. Where there is a choice of tributes,
// a prompt for each follows.
func Deploy(seat souls.Seat, fighter souls.CardID) souls.Action {
	return handAction(seat, VerbDeploy, fighter)
}

// Play plays Equipment or a Battlefield face up. The target is the bearer, another
// card or an opponent, as the card asks, and otherwise the zero Place.
func Play(seat souls.Seat, card souls.CardID, target souls.Place) souls.Action {
	return souls.Action{Seat: seat, Verb: VerbPlay, Card: card, From: souls.Place{Zone: ZoneHand, Seat: seat}, To: target}
}

// Set lays Equipment or a Tactic face down.
func Set(seat souls.Seat, card souls.CardID) souls.Action { return handAction(seat, VerbSet, card) }

// Flip uses the card that was set in a slot, on a target as for [Play].
func Flip(seat souls.Seat, card souls.CardID, slot uint16, target souls.Place) souls.Action {
	return souls.Action{Seat: seat, Verb: VerbFlip, Card: card, From: souls.Place{Zone: ZoneSupport, Seat: seat, Slot: slot}, To: target}
}

// Activate uses an ability, counted from 1, of the face-up card at a place.
func Activate(seat souls.Seat, card souls.CardID, at souls.Place, ability int32, target souls.Place) souls.Action {
	return souls.Action{Seat: seat, Verb: VerbActivate, Card: card, From: at, To: target, N: ability}
}

// Battle goes on from the first Main phase to the Battle phase.
func Battle(seat souls.Seat) souls.Action { return souls.Action{Seat: seat, Verb: VerbBattle} }

// Attack sends the fighter in a slot against another or, if target has no zone, a seat.
func Attack(seat souls.Seat, fighter souls.CardID, slot uint16, target souls.Place) souls.Action {
	return souls.Action{Seat: seat, Verb: VerbAttack, Card: fighter, From: FighterAt(seat, slot), To: target}
}

// EndBattle goes on to the second Main phase.
func EndBattle(seat souls.Seat) souls.Action { return souls.Action{Seat: seat, Verb: VerbEndBattle} }

// EndTurn goes on from either Main phase to the End phase.
func EndTurn(seat souls.Seat) souls.Action { return souls.Action{Seat: seat, Verb: VerbEndTurn} }

// Tribute picks the fighter in a slot as a tribute.
func Tribute(seat souls.Seat, fighter souls.CardID, slot uint16) souls.Action {
	return souls.Action{Seat: seat, Verb: VerbTribute, Card: fighter, From: FighterAt(seat, slot)}
}

// Discard picks a card to discard, as a cost or in the End phase.
func Discard(seat souls.Seat, card souls.CardID) souls.Action {
	return handAction(seat, VerbDiscard, card)
}

// Pick picks a card in one of the seat's piles for an effect. For another seat's pile, set From.Seat.
func Pick(seat souls.Seat, card souls.CardID, pile souls.Zone) souls.Action {
	return souls.Action{Seat: seat, Verb: VerbPick, Card: card, From: souls.Place{Zone: pile, Seat: seat}}
}

// Accept takes up an effect's offer.
func Accept(seat souls.Seat) souls.Action { return souls.Action{Seat: seat, Verb: VerbAccept} }

// Choose chooses one of an effect's options, counted from 1.
func Choose(seat souls.Seat, option int32) souls.Action {
	return souls.Action{Seat: seat, Verb: VerbChoose, N: option}
}

// PickTarget picks the target of a triggered ability, a second target, or a card on the field for an effect.
func PickTarget(seat souls.Seat, target souls.Place) souls.Action {
	return souls.Action{Seat: seat, Verb: VerbPick, To: target}
}

func handAction(seat souls.Seat, verb souls.Verb, card souls.CardID) souls.Action {
	return souls.Action{Seat: seat, Verb: verb, Card: card, From: souls.Place{Zone: ZoneHand, Seat: seat}}
}
