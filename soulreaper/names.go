package soulreaper

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/table"
)

// The zones. Each seat has its own.
const (
	ZoneDeck        souls.Zone = "deck"         // monsters yet to be drawn
	ZoneDrawn       souls.Zone = "drawn"        // the monster just drawn, until it is laid out or defeated
	ZoneOpenFace    souls.Zone = "open-face"    // monsters that may be fought
	ZoneAbilityDeck souls.Zone = "ability-deck" // abilities and upgrades yet to be harvested
	ZoneAbilities   souls.Zone = "abilities"    // those that the Reaper controls
	ZoneAside       souls.Zone = "aside"        // upgrades harvested but not bought
	ZoneUpgrades    souls.Zone = "upgrades"     // upgrades bought
	ZoneDiscard     souls.Zone = "discard"      // monsters defeated
)

const (
	deck table.Zone = iota
	drawn
	openFace
	abilityDeck
	abilities
	aside
	upgrades
	discard
)

func zones() []souls.ZoneInfo {
	return []souls.ZoneInfo{
		deck:        {Zone: ZoneDeck, Visibility: souls.Hidden, Shape: souls.Pile},
		drawn:       {Zone: ZoneDrawn, Visibility: souls.Public, Shape: souls.Board, Slots: 1},
		openFace:    {Zone: ZoneOpenFace, Visibility: souls.Public, Shape: souls.Board},
		abilityDeck: {Zone: ZoneAbilityDeck, Visibility: souls.Public, Shape: souls.Pile},
		abilities:   {Zone: ZoneAbilities, Visibility: souls.Public, Shape: souls.Board},
		aside:       {Zone: ZoneAside, Visibility: souls.Public, Shape: souls.Board},
		upgrades:    {Zone: ZoneUpgrades, Visibility: souls.Public, Shape: souls.Pile},
		discard:     {Zone: ZoneDiscard, Visibility: souls.Public, Shape: souls.Pile},
	}
}

// The counters of a seat.
const (
	CounterSouls    = "souls"     // the Reaper's present Souls
	CounterMaxSouls = "max-souls" // Max HP
	CounterFork     = "fork"      // the damage of the Reaper's hit
)

// The counters on a card.
const (
	CounterDamage = "damage" // on a monster: the Souls that it has lost
	CounterActive = "active" // on an ability: the strength left in its persistent effect
	CounterRounds = "rounds" // on an ability: the rounds left to that effect, if it has a limit
)

// The stats of a card, and of a fight.
const (
	StatSouls  = "souls"  // a monster's Souls; in play, those that it has left
	StatAttack = "attack" // the damage of a monster's hit
	StatFace   = "face"   // the die face that an ability needs
	StatCost   = "cost"   // the Souls that an ability or an upgrade costs

	StatRound         = "round"          // the fight's round, from 1
	StatAttackerRider = "attacker-rider" // added to the attacker's hit this round
	StatDefenderRider = "defender-rider" // the same for the defender
)

// The phases. A turn has no fixed order, so these only say whether a fight is on.
const (
	PhaseMain  souls.Phase = "main"
	PhaseFight souls.Phase = "fight"
)

// The topics of a prompt.
const (
	TopicTurn      souls.Topic = "turn"      // what to do next
	TopicDrawn     souls.Topic = "drawn"     // whether to fight the monster just drawn
	TopicAbilities souls.Topic = "abilities" // whether to activate abilities, before or on a roll
	TopicResponse  souls.Topic = "response"  // whether to answer an event
	TopicRetreat   souls.Topic = "retreat"   // whether to fight another round
	TopicTarget    souls.Topic = "target"    // which of several monsters to attack, in an [Encounter]
	TopicPick      souls.Topic = "pick"      // which card an effect acts on
	TopicOffer     souls.Topic = "offer"     // whether to do what an effect allows
	TopicOption    souls.Topic = "option"    // which of an effect's options happens
)

// The kinds of event that tell the story. In each, the monster is Card and its
// place, and a Reaper is a place with no zone.
const (
	FightBegan souls.Kind = "fight-began" // Seat attacks To
	RoundBegan souls.Kind = "round-began" // round N
	Missed     souls.Kind = "missed"      // From misses
	Struck     souls.Kind = "struck"      // From hits To for N, before anything changes that
	Activated  souls.Kind = "activated"   // Seat activates the Card at From, for N Souls
	Triggered  souls.Kind = "triggered"   // the Card at From has its effects by itself
	Negated    souls.Kind = "negated"     // the Card at From was paid for, and does not resolve
	Failed     souls.Kind = "failed"      // the Card at From was active already, and does nothing
	Absorbed   souls.Kind = "absorbed"    // the Card at From stops N damage
	Defeated   souls.Kind = "defeated"    // Seat has defeated the monster at From
	Retreated  souls.Kind = "retreated"   // Seat ends the fight
	FightEnded souls.Kind = "fight-ended" // Seat's fight is over
)

// The kinds of event that the shared vocabulary adds.
const (
	Searched  = runner.Searched  // Seat looks through its deck
	Looked    = runner.Looked    // Seat looks at the Card in From
	Chose     = runner.Chose     // Seat chose option N, or for 0 declined an offer
	Drawn     = runner.Drawn     // chance picked the Card at From
	Gained    = runner.Gained    // the Card at From, or Seat, gained what Counter names, by N, until turn Value ends or, for -1, the fight
	Prevented = runner.Prevented // N damage to Seat, or to its monster, was prevented
	Replaced  = runner.Replaced  // Seat's Card takes the place of an event
)

// belongs reports whether a type of card can lie in a zone.
func belongs(kind Type, z table.Zone) bool {
	switch z {
	case abilityDeck:
		return kind != TypeMonster
	case abilities:
		return kind == TypeAbility || kind == TypeRelic
	case aside, upgrades:
		return kind == TypeUpgrade
	}
	return kind == TypeMonster
}
