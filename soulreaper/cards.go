package soulreaper

import "github.com/soulrules/souls"

// A Card is a printed card. Each type uses only its own fields. In an [Arena], a
// relic or a monster may have Effects, and an ability's Face, When, If and Except.
type Card struct {
	// ID is what decks and other cards call it: letters, digits, "-", "_", "/" and "+".
	ID souls.CardID `json:"id"`
	// Name is the ID if it is left out.
	Name string `json:"name,omitempty"`
	Type Type   `json:"type"`

	// Souls and Attack are a monster's health and the damage of its hits.
	Souls  int `json:"souls,omitempty"`
	Attack int `json:"attack,omitempty"`
	// Loot lists the abilities and upgrades that defeating a monster yields.
	Loot []souls.CardID `json:"loot,omitempty"`

	// Cost is the Souls paid to activate an ability or buy an upgrade.
	Cost    int      `json:"cost,omitempty"`
	Effects []Effect `json:"effects,omitempty"`

	// Face is the die face, 1 to 4, that an ability needs unless it is Guaranteed.
	Face       int  `json:"face,omitempty"`
	Guaranteed bool `json:"guaranteed,omitempty"`
	// Reaction marks an ability that has its own die, and may be used in anyone's fight.
	Reaction bool `json:"reaction,omitempty"`
	// When is the event that an ability waits for. Without one it is used on its
	// owner's roll or, if it is Guaranteed, before the roll.
	When Trigger `json:"when,omitempty"`
	// If lists what must all be true to activate an ability.
	If []Condition `json:"if,omitempty"`
	// Limit is the most activations on one roll, or 0 for any number.
	Limit int `json:"limit,omitempty"`
	// Except lists the global rules that an ability is excused from.
	Except []Exception `json:"except,omitempty"`
	// While is a test that must hold, as If must.
	While *Test `json:"while,omitempty"`

	// Abilities go off by themselves. A card with these or statics needs no Effects.
	Abilities []Ability `json:"abilities,omitempty"`
	souls.Features[Filter, Ability]

	// Meta is for art, flavour and your own data. It reaches frontends untouched.
	Meta souls.Meta `json:"meta,omitzero"`
}

// A Type is a kind of card.
type Type string

// The types of card.
const (
	TypeMonster Type = "monster"
	TypeAbility Type = "ability"
	TypeUpgrade Type = "upgrade" // a Fork upgrade
	TypeRelic   Type = "relic"   // works by itself, in an [Arena] with [HouseRules.Relics]
)

// A Trigger is an event that an ability waits for.
type Trigger string

// The triggers. The last four are for Reactions only.
const (
	WhenHit        Trigger = "hit"        // a hit on you has resolved: the ability is a counter
	WhenDeath      Trigger = "death"      // a monster or a Reaper is destroyed
	WhenFight      Trigger = "fight"      // a fight begins
	WhenAttack     Trigger = "attack"     // a hit is about to land on anyone
	WhenAbility    Trigger = "ability"    // another Reaper's ability has resolved
	WhenActivation Trigger = "activation" // another Reaper's ability is about to resolve
)

// A Condition is something that must be true to activate an ability.
type Condition string

// The conditions.
const (
	IfFighting     Condition = "fighting"      // you are one side of the fight
	IfBystander    Condition = "bystander"     // you are neither side
	IfAttacked     Condition = "attacked"      // the hit about to land is on you
	IfMonsterFight Condition = "monster-fight" // the fight is with a monster
	IfReaperFight  Condition = "reaper-fight"  // the fight is between Reapers
	IfWounded      Condition = "wounded"       // you have at most half your Max HP
)

// An Exception excuses an ability from one global rule.
type Exception string

// The exceptions.
const (
	ExceptRefreshes        Exception = "refreshes"         // activating it again renews its persistent effect
	ExceptStacks           Exception = "stacks"            // activating it again adds to its persistent effect
	ExceptOutlastsFight    Exception = "outlasts-fight"    // its persistent effect survives the end of a fight
	ExceptAnswersReactions Exception = "answers-reactions" // a Reaction may set off this Reaction
	ExceptBeforeAttack     Exception = "before-attack"     // this counter comes before the hit
)
