package codex

import (
	"fmt"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/table"
)

// The zones. Each seat has its own. The slots of ZoneArmaments and ZoneAmbushes
// go with the soul slots of the same number, and one more, the last, with the altar.
const (
	ZoneDeck      souls.Zone = "deck"      // cards yet to be drawn
	ZoneHand      souls.Zone = "hand"      // cards drawn and not yet played
	ZoneAltar     souls.Zone = "altar"     // the chosen Leader
	ZoneSouls     souls.Zone = "souls"     // the recruited Souls
	ZoneArmaments souls.Zone = "armaments" // Armaments, by soul slot; the last is the chosen Leader's
	ZoneAmbushes  souls.Zone = "ambushes"  // face-down Ambushes, in slots like the Armaments'
	ZoneRealms    souls.Zone = "realms"    // the invoked Realms
	ZoneChain     souls.Zone = "chain"     // Events and Ambushes that wait to resolve
	ZoneDiscard   souls.Zone = "discard"   // cards used, discarded, captured or shattered
)

const (
	deck table.Zone = iota
	hand
	altar
	soulSlots
	armaments
	ambushes
	realmSlots
	chained
	discard
)

func zones(o *Options) []souls.ZoneInfo {
	board := func(zone souls.Zone, labels []string) souls.ZoneInfo {
		return souls.ZoneInfo{Zone: zone, Visibility: souls.Public, Shape: souls.Board, Slots: len(labels), Labels: labels}
	}
	beside := append(rankLabels(o.SoulSlots...), string(ZoneAltar))
	return []souls.ZoneInfo{
		deck:       {Zone: ZoneDeck, Visibility: souls.Hidden, Shape: souls.Pile},
		hand:       {Zone: ZoneHand, Visibility: souls.Private, Shape: souls.Pile},
		altar:      board(ZoneAltar, rankLabels(o.AltarRank)),
		soulSlots:  board(ZoneSouls, rankLabels(o.SoulSlots...)),
		armaments:  board(ZoneArmaments, beside),
		ambushes:   board(ZoneAmbushes, beside),
		realmSlots: board(ZoneRealms, rankLabels(o.RealmSlots...)),
		chained:    {Zone: ZoneChain, Visibility: souls.Public, Shape: souls.Pile},
		discard:    {Zone: ZoneDiscard, Visibility: souls.Public, Shape: souls.Pile},
	}
}

func rankLabels(ranks ...int) []string {
	labels := make([]string, len(ranks))
	for i, rank := range ranks {
		labels[i] = fmt.Sprintf("rank %d", rank)
	}
	return labels
}

// CounterDamage is the damage that a Soul or a Realm has taken. A card also has the counters
// that its set names, and a seat only those that Go functions give it.
const CounterDamage = "damage"

// The stats of a card.
const (
	StatRank       = "rank"       // its rank, from 0 to 3
	StatATK        = "atk"        // its attack; in play, with its Armament and all bonuses
	StatDEF        = "def"        // its defence, likewise
	StatHP         = "hp"         // its hit points; in play, the current HP
	StatMaxHP      = "max-hp"     // in play, its HP before damage
	StatUnyielding = "unyielding" // 1 if it is Unyielding, or else left out
)

// The phases.
const (
	PhaseSetup  souls.Phase = "setup" // the Leaders are being chosen
	PhaseDraw   souls.Phase = "draw"
	PhaseMain   souls.Phase = "main"
	PhaseBattle souls.Phase = "battle" // from the turn's first attack on
	PhaseEnd    souls.Phase = "end"
)

type phase uint8

const (
	setupPhase phase = iota
	drawPhase
	mainPhase
	battlePhase
	endPhase
)

func phases() []souls.Phase {
	return []souls.Phase{PhaseSetup, PhaseDraw, PhaseMain, PhaseBattle, PhaseEnd}
}

// The topics of a prompt.
const (
	TopicLeader   souls.Topic = "leader"   // which Leader to put on the altar
	TopicMain     souls.Topic = "main"     // what to do in the main phase
	TopicBattle   souls.Topic = "battle"   // whether to attack again
	TopicResponse souls.Topic = "response" // whether to answer with an Instant
	TopicTarget   souls.Topic = "target"   // what an effect is aimed at
	TopicDiscard  souls.Topic = "discard"  // which cards to discard
	TopicTeleport souls.Topic = "teleport" // where a Soul goes
	TopicOffer    souls.Topic = "offer"    // whether to do what an effect says you may
	TopicOption   souls.Topic = "option"   // which of an effect's options happens
	TopicPick     souls.Topic = "pick"     // which card an effect acts on
)

type topic uint8

const (
	askLeader topic = iota
	askMain
	askBattle
	askResponse
	askTarget
	askDiscard
	askTeleport
	askEffect
)

// The kinds of event that tell the story. Each is about Seat's Card at From.
const (
	Attacked  souls.Kind = "attacked"  // it attacks the card at To
	Struck    souls.Kind = "struck"    // it deals N battle damage to the card at To
	Used      souls.Kind = "used"      // its effect N is used or fires, with -1 for a granted or delayed one; To is a caster or ambusher
	Targeted  souls.Kind = "targeted"  // it is the target of the Cause
	Fizzled   souls.Kind = "fizzled"   // its effect N does nothing
	Resisted  souls.Kind = "resisted"  // the Rule keeps the Cause from acting on it
	Modified  souls.Kind = "modified"  // an effect changes its stat Counter by N, to Value
	Expired   souls.Kind = "expired"   // changes to it run out
	Captured  souls.Kind = "captured"  // it is a Soul, and is captured
	Shattered souls.Kind = "shattered" // it is a Realm, and shatters
	Negated   souls.Kind = "negated"   // its effect N, or with To its attack, is negated
)

// The kinds of event that the games' shared effects tell.
const (
	Searched  = runner.Searched  // Seat looks through its deck
	Looked    = runner.Looked    // Seat looks at the Card in From
	Chose     = runner.Chose     // Seat chose option N, or for 0 declined an offer
	Drawn     = runner.Drawn     // chance picked the Card at From
	Gained    = runner.Gained    // the Card at From, or Seat, gained what Counter names, by N, until turn Value ends
	Prevented = runner.Prevented // N damage to a card of Seat's was prevented
	Replaced  = runner.Replaced  // Seat's Card takes the place of an event
)
