// Package words is what combat adds to the effect core: its zones, events, keywords,
// aspects, filters and verbs. Card structs and printed text both compile to these, and
// package combat gives them their meaning.
package words

import (
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// The zones. A seat's level is the count of its Level zone.
const (
	Deck table.Zone = iota
	Hand
	Stage
	Clock
	Level
	Stock
	WaitingRoom
	ClimaxArea
	Resolution
	Memory
	Markers // of all a seat's characters, oldest first; see [Under]
	ZoneCount
)

// The events. Unless a comment says otherwise, an event's seat is its card's owner.
const (
	// The seat of these is the turn player, and they have no card.
	TurnBegins effect.Event = iota // once the characters have stood
	DrawPhaseBegins
	ClockPhaseBegins
	MainPhaseBegins
	ClimaxPhaseBegins
	AttackPhaseBegins
	EncoreStepBegins
	TurnEnds

	// Enters follows any move of a card to another zone that all can see into. Its cause
	// is the card whose effect moved it. A card that is played enters from the hand.
	Enters
	// Leaves comes just before a card in play goes to another zone, so it has its
	// abilities and numbers still.
	Leaves
	Shifts // a character has moved to another slot

	Attacks      // the card attacks; see [AttackIs] for the style
	IsAttacked   // the card faces the attacker of a frontal or side attack, which is the cause
	AttackEnds   // the card is the attacker
	TriggerCheck // the card is the one revealed, and the cause is the attacker

	// The seat of these is the one that was dealt the damage, the card is its dealer,
	// and the number is its amount.
	DamageCancelled
	DamageTaken

	BecomesReversed
	BecomesRested // from standing
	BecomesStanding

	LevelsUp  // no card
	Refreshes // no card
	Plays     // the card is played from hand
	// Uses follows the payment for an ability of the card, or the start of an activated
	// ability that has no cost. [effect.Trigger.ByTags] says which abilities.
	Uses
)

// The tags. Each ability has just one of the first four.
const (
	Continuous effect.Tag = iota
	Automatic
	Activated
	EventText // all that an event does when it is played

	// Counter lets an event or an activated ability be used in the backup window.
	Counter
	// Backup is an activated ability that is used only there, for a character under
	// frontal attack. It works from the hand, and its cost says where the card goes.
	Backup
	// Encore is an automatic ability whose only step is its [effect.Pay]. The rules
	// offer it beside the 3 stock that any character has, and bring the character back.
	Encore

	// The rest are only labels: the tree says all that they do.
	Assist
	Bond
	Brainstorm
	Change
	Alarm
	Shift
	Accelerate
	Resonate
	Experience
	MemoryKeyword
	ClimaxCombo
	GreatPerformance
	Link
	Fusion
	Sunder
)

// The aspects of a card.
const (
	// These add N. Cost and CardLevel count for a card in hand too, when it is played.
	Power effect.Aspect = iota
	Soul
	CardLevel
	Cost

	GainsTrait   // Word, folded
	GainsName    // Word, folded; it keeps its own too
	GainsAbility // Ability; only for a card in play

	CannotFrontal
	CannotSide
	CannotDirect
	CannotReverse  // by battle with, or the effect of, a card that matches Only; Tags narrow it to effects
	CannotStand    // in its owner's stand phase
	CannotShift    // to another slot
	CannotBeChosen // by the other seat's effects
	CannotEnter    // the zone To, from the stage
	CannotDamage   // a player
	CannotBePlayed // from hand

	IgnoresColour   // when it is played
	KeepsSoul       // in a side attack
	DrawsAttacks    // each opposing attack is instead a frontal one on this card
	AttacksBackRow  // it may instead attack a character in the other back row, frontally
	PaysWithMarkers // its owner may pay a marker of its in place of each stock for an activated ability of a card that matches Only

	// CannotUse is for a card, which cannot use its abilities that have Tags, or for a
	// seat, which cannot use those of any card. Encore covers the one that the rules give.
	CannotUse

	// The rest are aspects of a seat.
	CannotPlay      // a card that matches Only, from hand
	CannotBeDamaged // by a card that matches Only; Tags narrow it to effects
	HandLimit       // adds N
)

// The roles.
const (
	Attacker effect.Role = iota
	// Defender faced the attacker of a frontal or side attack, or has taken its place.
	Defender
	// Facing is across the lane from the ability's card.
	Facing
	// BattleOpponent is the other side of the frontal attack that the ability's card is
	// in or, failing that, was in when the ability was set off.
	BattleOpponent
)
