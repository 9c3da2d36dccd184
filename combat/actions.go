package combat

import "github.com/soulrules/souls"

// The verbs, besides [souls.Pass] and [souls.Concede].
const (
	VerbDiscard    souls.Verb = "discard"
	VerbClock      souls.Verb = "clock"
	VerbPlay       souls.Verb = "play"
	VerbActivate   souls.Verb = "activate"
	VerbSwap       souls.Verb = "swap"
	VerbEndMain    souls.Verb = "end-main"
	VerbFrontal    souls.Verb = "frontal"
	VerbSide       souls.Verb = "side"
	VerbDirect     souls.Verb = "direct"
	VerbEndAttacks souls.Verb = "end-attacks"
	VerbBackup     souls.Verb = "backup"
	VerbIcon       souls.Verb = "icon"
	VerbLevelUp    souls.Verb = "level-up"
	VerbRefresh    souls.Verb = "refresh"
	VerbResolve    souls.Verb = "resolve"
	VerbAccept     souls.Verb = "accept"
	VerbEncore     souls.Verb = "encore"
	VerbPick       souls.Verb = "pick"
	VerbRetire     souls.Verb = "retire"
	VerbChoose     souls.Verb = "choose"
)

// PickBottom is the N of a [Pick], and of a move's event, that puts a card at the bottom of a pile.
const PickBottom = 1

// The numbers by which [Resolve] names the abilities that the rules give a character.
const (
	AbilityEncore = int32(byEncore)
	AbilityShot   = int32(byShotDamage)
)

// Discard picks a card from hand: for a mulligan, a cost, an effect or the hand limit.
func Discard(seat souls.Seat, card souls.CardID) souls.Action {
	return cardAction(seat, VerbDiscard, card, ZoneHand, 0)
}

// Clock puts a card from hand in the clock, to draw two.
func Clock(seat souls.Seat, card souls.CardID) souls.Action {
	return cardAction(seat, VerbClock, card, ZoneHand, 0)
}

// PlayCharacter plays a character from hand to a slot.
func PlayCharacter(seat souls.Seat, card souls.CardID, slot uint16) souls.Action {
	return toSlot(Play(seat, card), slot)
}

// Play plays an event, or a climax. A climax ends the main phase.
func Play(seat souls.Seat, card souls.CardID) souls.Action {
	return cardAction(seat, VerbPlay, card, ZoneHand, 0)
}

// Activate uses an activated ability of the character in a slot.
func Activate(seat souls.Seat, card souls.CardID, slot uint16, ability int32) souls.Action {
	return numbered(cardAction(seat, VerbActivate, card, ZoneStage, slot), ability)
}

// ActivateFrom uses an activated ability of a card in a pile, such as the hand or memory.
func ActivateFrom(seat souls.Seat, card souls.CardID, zone souls.Zone, ability int32) souls.Action {
	return numbered(cardAction(seat, VerbActivate, card, zone, 0), ability)
}

// Swap moves a character to another slot. If both slots are filled, from is the lower.
func Swap(seat souls.Seat, card souls.CardID, from, to uint16) souls.Action {
	return toSlot(cardAction(seat, VerbSwap, card, ZoneStage, from), to)
}

// EndMain goes on to the attack phase with no climax.
func EndMain(seat souls.Seat) souls.Action { return souls.Action{Seat: seat, Verb: VerbEndMain} }

// Frontal attacks the character that faces the one in a slot. The action has a target only
// where a card's text lets the attacker take on another.
func Frontal(seat souls.Seat, card souls.CardID, slot uint16) souls.Action {
	return cardAction(seat, VerbFrontal, card, ZoneStage, slot)
}

// Side attacks around the character that faces the one in a slot.
func Side(seat souls.Seat, card souls.CardID, slot uint16) souls.Action {
	return cardAction(seat, VerbSide, card, ZoneStage, slot)
}

// Direct attacks down an empty lane.
func Direct(seat souls.Seat, card souls.CardID, slot uint16) souls.Action {
	return cardAction(seat, VerbDirect, card, ZoneStage, slot)
}

// EndAttacks makes no more attacks this turn.
func EndAttacks(seat souls.Seat) souls.Action { return souls.Action{Seat: seat, Verb: VerbEndAttacks} }

// Backup uses the Backup ability of a card in hand.
func Backup(seat souls.Seat, card souls.CardID, ability int32) souls.Action {
	return numbered(cardAction(seat, VerbBackup, card, ZoneHand, 0), ability)
}

// ResolveIcon resolves the nth of the trigger card's icons that are not soul, from 1.
// The action names that card, and no place.
func ResolveIcon(seat souls.Seat, trigger souls.CardID, n int32) souls.Action {
	return souls.Action{Seat: seat, Verb: VerbIcon, Card: trigger, N: n}
}

// LevelUp puts one of the first seven cards of the clock in the level zone.
func LevelUp(seat souls.Seat, card souls.CardID) souls.Action {
	return cardAction(seat, VerbLevelUp, card, ZoneClock, 0)
}

// Refresh refreshes before levelling up, when both are due.
func Refresh(seat souls.Seat) souls.Action { return souls.Action{Seat: seat, Verb: VerbRefresh} }

// Resolve takes next a waiting ability of the card that is, or last was, at a place.
// The rules' own are numbered -1 for an encore, and -2 for a shot.
func Resolve(card souls.CardID, at souls.Place, ability int32) souls.Action {
	return numbered(cardAction(at.Seat, VerbResolve, card, at.Zone, at.Slot), ability)
}

// Accept uses the optional ability or icon on offer, and pays any cost.
func Accept(seat souls.Seat) souls.Action { return souls.Action{Seat: seat, Verb: VerbAccept} }

// Encore brings a character back, for 3 stock if ability is 0 and otherwise for
// the cost of that Encore ability.
func Encore(seat souls.Seat, card souls.CardID, ability int32) souls.Action {
	return numbered(cardAction(seat, VerbEncore, card, ZoneWaitingRoom, 0), ability)
}

// Pick gives an effect or a cost its card. to is where the card goes if the pick moves
// it at once, and is otherwise zero.
func Pick(seat souls.Seat, card souls.CardID, from, to souls.Place) souls.Action {
	return souls.Action{Seat: seat, Verb: VerbPick, Card: card, From: from, To: to}
}

// Choose takes an effect's nth option, from 1, declares n, or agrees to n more cards.
func Choose(seat souls.Seat, n int32) souls.Action {
	return souls.Action{Seat: seat, Verb: VerbChoose, N: n}
}

// Retire sends a reversed character to the waiting room, in the encore phase.
func Retire(seat souls.Seat, card souls.CardID, slot uint16) souls.Action {
	return cardAction(seat, VerbRetire, card, ZoneStage, slot)
}

// Pass declines what is optional, or ends a mulligan's picks.
func Pass(seat souls.Seat) souls.Action { return souls.Action{Seat: seat, Verb: souls.Pass} }

func cardAction(seat souls.Seat, verb souls.Verb, card souls.CardID, zone souls.Zone, slot uint16) souls.Action {
	return souls.Action{Seat: seat, Verb: verb, Card: card, From: souls.Place{Zone: zone, Seat: seat, Slot: slot}}
}

func toSlot(a souls.Action, slot uint16) souls.Action {
	a.To = souls.Place{Zone: ZoneStage, Seat: a.Seat, Slot: slot}
	return a
}

func numbered(a souls.Action, n int32) souls.Action {
	a.N = n
	return a
}
