package combat

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/words"
)

// The zones. Each seat has its own.
const (
	ZoneDeck        souls.Zone = "deck"         // cards yet to be drawn or revealed
	ZoneHand        souls.Zone = "hand"         // cards drawn and not yet played
	ZoneStage       souls.Zone = "stage"        // characters: slots 1 to 3 are the front row, 4 and 5 the back
	ZoneClock       souls.Zone = "clock"        // the damage taken since the last level-up
	ZoneLevel       souls.Zone = "level"        // one card for each level
	ZoneStock       souls.Zone = "stock"        // face-down cards that pay costs
	ZoneWaitingRoom souls.Zone = "waiting-room" // discarded cards, which a refresh makes the deck
	ZoneClimax      souls.Zone = "climax"       // the climax in play
	ZoneResolution  souls.Zone = "resolution"   // a trigger card, an event, or damage being revealed
	ZoneMemory      souls.Zone = "memory"       // cards that effects have set aside
	ZoneMarkers     souls.Zone = "markers"      // the markers of all the seat's characters; a view says which each is attached to
)

const (
	deck        = words.Deck
	hand        = words.Hand
	stage       = words.Stage
	clock       = words.Clock
	level       = words.Level
	stock       = words.Stock
	waitingRoom = words.WaitingRoom
	climaxZone  = words.ClimaxArea
	resolution  = words.Resolution
	memory      = words.Memory
	markers     = words.Markers
	zoneCount   = words.ZoneCount
)

func zones() []souls.ZoneInfo {
	return []souls.ZoneInfo{
		deck: {Zone: ZoneDeck, Visibility: souls.Hidden, Shape: souls.Pile},
		hand: {Zone: ZoneHand, Visibility: souls.Private, Shape: souls.Pile},
		stage: {
			Zone: ZoneStage, Visibility: souls.Public, Shape: souls.Board, Slots: stageSlots,
			Labels: []string{"front, faces 3", "front, faces 2", "front, faces 1", "behind 1 and 2", "behind 2 and 3"},
		},
		clock:       {Zone: ZoneClock, Visibility: souls.Public, Shape: souls.Pile},
		level:       {Zone: ZoneLevel, Visibility: souls.Public, Shape: souls.Pile},
		stock:       {Zone: ZoneStock, Visibility: souls.Hidden, Shape: souls.Pile},
		waitingRoom: {Zone: ZoneWaitingRoom, Visibility: souls.Public, Shape: souls.Pile},
		climaxZone:  {Zone: ZoneClimax, Visibility: souls.Public, Shape: souls.Board, Slots: 1},
		resolution:  {Zone: ZoneResolution, Visibility: souls.Public, Shape: souls.Pile},
		memory:      {Zone: ZoneMemory, Visibility: souls.Public, Shape: souls.Pile},
		markers:     {Zone: ZoneMarkers, Visibility: souls.Public, Shape: souls.Pile},
	}
}

// The counters on a character. All last until the turn ends.
const (
	CounterPower = "power-bonus" // added to its power
	CounterSoul  = "soul-bonus"  // added to its soul
	CounterShots = "shots"       // shot icons that wait for its next damage
)

// The stats of a card. An attack has the attacker's [StatSoul].
const (
	StatLevel = "level" // its level
	StatCost  = "cost"  // the stock that it costs to play
	StatPower = "power" // its power; on the stage, with all bonuses
	StatSoul  = "soul"  // the damage that it deals, likewise
)

// The phases, in order. The mulligan comes before the first turn only.
const (
	PhaseMulligan souls.Phase = "mulligan"
	PhaseStand    souls.Phase = "stand"
	PhaseDraw     souls.Phase = "draw"
	PhaseClock    souls.Phase = "clock"
	PhaseMain     souls.Phase = "main"
	PhaseClimax   souls.Phase = "climax"
	PhaseAttack   souls.Phase = "attack"
	PhaseEncore   souls.Phase = "encore"
	PhaseEnd      souls.Phase = "end"
)

type phase uint8

const (
	mulliganPhase phase = iota
	standPhase
	drawPhase
	clockPhase
	mainPhase
	climaxPhase
	attackPhase
	encorePhase
	endPhase
)

func phases() []souls.Phase {
	return []souls.Phase{PhaseMulligan, PhaseStand, PhaseDraw, PhaseClock, PhaseMain, PhaseClimax, PhaseAttack, PhaseEncore, PhaseEnd}
}

// The topics of a prompt.
const (
	TopicMulligan souls.Topic = "mulligan" // which cards of the first hand to exchange
	TopicClock    souls.Topic = "clock"    // whether to clock a card
	TopicMain     souls.Topic = "main"     // what to do in the main phase, or which climax ends it
	TopicAttack   souls.Topic = "attack"   // which character attacks, and how
	TopicBackup   souls.Topic = "backup"   // whether to answer an attack from hand
	TopicIcon     souls.Topic = "icon"     // which trigger icon comes next
	TopicLevelUp  souls.Topic = "level-up" // which card to keep, or whether to refresh first
	TopicOrder    souls.Topic = "order"    // which waiting ability comes next
	TopicOffer    souls.Topic = "offer"    // whether to use an optional ability or icon
	TopicEncore   souls.Topic = "encore"   // whether to pay for an encore
	TopicPick     souls.Topic = "pick"     // what an effect acts on
	TopicDiscard  souls.Topic = "discard"  // which card to discard
	TopicCost     souls.Topic = "cost"     // which card to discard for a cost
	TopicRetire   souls.Topic = "retire"   // which reversed character leaves next
	TopicClimax   souls.Topic = "climax"   // whether to play a climax, once abilities have begun the climax phase
	TopicOption   souls.Topic = "option"   // which of an effect's options, or which number to declare
	TopicCount    souls.Topic = "count"    // how many more cards, where an effect says "up to"
)

type topic uint8

const (
	askMulligan topic = iota
	askClock
	askMain
	askAttack
	askBackup
	askIcon
	askLevelUp
	askOrder
	askOffer
	askEncore
	askPick
	askDiscard
	askCost
	askRetire
	askClimax
	askOption
	askCount
	topicCount
)

// The kinds of event that tell the story.
const (
	Attacked    souls.Kind = "attacked"     // the Card at From attacks To; the rule is the style's
	SoulChanged souls.Kind = "soul-changed" // the attacking Card gains N soul for this attack
	DamageDealt souls.Kind = "damage-dealt" // Seat is to reveal N cards
	Cancelled   souls.Kind = "cancelled"    // the climax Card cancels the damage to Seat
	DamageTaken souls.Kind = "damage-taken" // the N revealed cards have gone to Seat's clock
	Compared    souls.Kind = "compared"     // the attacking Card has N power, and the defender Value
	Resisted    souls.Kind = "resisted"     // the Card at From would be reversed, and cannot be
	AttackEnded souls.Kind = "attack-ended" // Seat's attack is over
	Used        souls.Kind = "used"         // Seat uses ability N of the Card at From or, if it was granted, of the Cause
	Refreshed   souls.Kind = "refreshed"    // Seat is about to shuffle its N waiting cards into its deck
	LevelledUp  souls.Kind = "levelled-up"  // Seat has reached level N
	// Gained: the Card at From, or else Seat, has a lasting effect until the end of turn
	// Value: for good if that is 0, and for the attack if it is -1. If Counter names a
	// stat, the effect adds N to it.
	Gained souls.Kind = "gained"
	// Looked: Seat looks at the Card in the hidden pile From. In a search it has N copies,
	// and only Seat hears of them.
	Looked   souls.Kind = "looked"
	Searched souls.Kind = "searched" // Seat searches the pile From
	Chose    souls.Kind = "chose"    // Seat takes option N of an effect, or declares N
)
