package battleofsouls

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/table"
)

// The zones. Each seat has its own.
const (
	ZoneDeck        souls.Zone = "deck"        // cards yet to be drawn
	ZoneHand        souls.Zone = "hand"        // cards drawn and not yet played
	ZoneFighters    souls.Zone = "fighters"    // the fighters on the field
	ZoneSupport     souls.Zone = "support"     // Equipment and Tactics, face up or down
	ZoneBattlefield souls.Zone = "battlefield" // the Battlefield in play, so it is empty for all seats but one
	ZoneDiscard     souls.Zone = "discard"     // cards used, tributed, discarded or destroyed
	ZoneRemoved     souls.Zone = "removed"     // cards out of the game for good
)

const (
	deck table.Zone = iota
	hand
	fighters
	support
	battlefield
	discard
	removed
)

const (
	maxFighters = 5
	maxSupport  = 6
)

func zones() []souls.ZoneInfo {
	return []souls.ZoneInfo{
		deck:        {Zone: ZoneDeck, Visibility: souls.Hidden, Shape: souls.Pile},
		hand:        {Zone: ZoneHand, Visibility: souls.Private, Shape: souls.Pile},
		fighters:    {Zone: ZoneFighters, Visibility: souls.Public, Shape: souls.Board, Slots: maxFighters},
		support:     {Zone: ZoneSupport, Visibility: souls.Public, Shape: souls.Board, Slots: maxSupport},
		battlefield: {Zone: ZoneBattlefield, Visibility: souls.Public, Shape: souls.Board, Slots: 1},
		discard:     {Zone: ZoneDiscard, Visibility: souls.Public, Shape: souls.Pile},
		removed:     {Zone: ZoneRemoved, Visibility: souls.Public, Shape: souls.Pile},
	}
}

func onField(z table.Zone) bool { return fighters <= z && z <= battlefield }

// CounterSP is a seat's soul points.
const CounterSP = "sp"

// The counters on a fighter.
const (
	CounterKills    = "kills"     // its kill counters
	CounterATKBoost = "atk-boost" // added to its ATK until the turn ends
	CounterDEFBoost = "def-boost" // the same for its DEF
)

// The stats of a fighter.
const (
	StatATK = "atk" // its attack; on the field, with all boosts
	StatDEF = "def" // its defence, likewise
)

// The phases: the mulligans before the first turn, and then the six of each turn.
const (
	PhaseMulligan souls.Phase = "mulligan"
	PhaseDraw     souls.Phase = "draw"
	PhaseReady    souls.Phase = "ready"
	PhaseMain1    souls.Phase = "main-1"
	PhaseBattle   souls.Phase = "battle"
	PhaseMain2    souls.Phase = "main-2"
	PhaseEnd      souls.Phase = "end"
)

type phase uint8

const (
	mulliganPhase phase = iota
	drawPhase
	readyPhase
	main1
	battlePhase
	main2
	endPhase
)

func phases() []souls.Phase {
	return []souls.Phase{PhaseMulligan, PhaseDraw, PhaseReady, PhaseMain1, PhaseBattle, PhaseMain2, PhaseEnd}
}

// The topics of a prompt.
const (
	TopicMulligan souls.Topic = "mulligan" // whether to keep the opening hand
	TopicMain     souls.Topic = "main"     // what to do in a Main phase
	TopicBattle   souls.Topic = "battle"   // which attack to declare
	TopicResponse souls.Topic = "response" // whether to add to the chain, or start one
	TopicTribute  souls.Topic = "tribute"  // which fighter to tribute
	TopicDiscard  souls.Topic = "discard"  // which card to discard, as a cost or in the End phase
	TopicTarget   souls.Topic = "target"   // the target of a triggered ability, or a second target
	TopicPick     souls.Topic = "pick"     // which card an effect acts on
	TopicOffer    souls.Topic = "offer"    // whether to do what an effect allows
	TopicOption   souls.Topic = "option"   // which of an effect's options happens
)

// The kinds of event that tell the story. A seat is a place with no zone.
const (
	Mulliganed   souls.Kind = "mulliganed"    // Seat takes its Nth mulligan
	Activated    souls.Kind = "activated"     // the Card at From joins the chain, aimed at To, with ability N; 0 is its play, and 33 a granted or delayed one
	Negated      souls.Kind = "negated"       // the Card's link does nothing
	Searched     souls.Kind = "searched"      // Seat looks through its deck
	Attacked     souls.Kind = "attacked"      // the Card at From declares an attack on To
	Clashed      souls.Kind = "clashed"       // the Card at From strikes To with N ATK, against Value
	AttackFailed souls.Kind = "attack-failed" // Seat's attack was negated, or the field changed
)

// The kinds of event that the shared vocabulary adds.
const (
	Looked    = runner.Looked    // Seat looks at the Card in From
	Chose     = runner.Chose     // Seat chose option N, or for 0 declined an offer
	Drawn     = runner.Drawn     // chance picked the Card at From
	Gained    = runner.Gained    // the Card at From, or Seat, gained what Counter names, by N, until turn Value ends
	Prevented = runner.Prevented // N damage to Seat was prevented
	Replaced  = runner.Replaced  // Seat's Card takes the place of an event
)
