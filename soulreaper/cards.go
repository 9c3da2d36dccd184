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

// The triggers. The last three are for Reactions only.
const (
	WhenHit     Trigger = "hit"     // a hit on you has resolved: the ability is a counter
	WhenDeath   Trigger = "death"   // a monster or a Reaper is destroyed
	WhenFight   Trigger = "fight"   // a fight begins
	WhenAttack  Trigger = "attack"  // a hit is about to land on anyone
	WhenAbility Trigger = "ability" // another Reaper's ability has resolved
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

// An Effect is one thing that an ability or an upgrade does.
type Effect struct {
	Do Outcome `json:"do"`
	// N is the number in the outcome, such as the damage dealt.
	N int `json:"n,omitempty"`
	// To is whom it acts on. Left out, it is your foe for damage, marks and
	// dispelling, and otherwise yourself.
	To Target `json:"to,omitempty"`
	// Times repeats damage, each time on its own. Left out, it is 1.
	Times int `json:"times,omitempty"`
	// Rounds ends a persistent effect after so many rounds, this one included.
	// Left out, it lasts the fight.
	Rounds int `json:"rounds,omitempty"`
	// Func names the Go function that [DoFunc] calls, and Text says what it does.
	Func string `json:"func,omitempty"`
	Text string `json:"text,omitempty"`
}

// An Outcome is what an [Effect] does.
type Outcome string

// The outcomes that are over at once. An upgrade may have only DoFork and DoMaxSouls.
const (
	DoDamage   Outcome = "damage"    // deal N damage
	DoRider    Outcome = "rider"     // the target's hit this round deals N more, or less if N is negative
	DoHeal     Outcome = "heal"      // restore N Souls to a Reaper
	DoMaxSouls Outcome = "max-souls" // raise a Reaper's Max HP by N for good
	DoFork     Outcome = "fork"      // raise a Reaper's Fork damage by N for good
	DoDispel   Outcome = "dispel"    // end a Reaper's persistent effects
	DoFunc     Outcome = "func"      // call a Go function from [Config.Funcs]
)

// The persistent outcomes. An ability may have one.
const (
	DoShield     Outcome = "shield"     // absorb the next N damage to you
	DoPrevention Outcome = "prevention" // all damage to you is N less
	DoImage      Outcome = "image"      // the next N hits on you strike an image
	DoBuff       Outcome = "buff"       // your hits deal N more
	DoAura       Outcome = "aura"       // after each of your hits, deal N damage to your foe
	DoMark       Outcome = "mark"       // all damage to the target is N more
)

// A Target is whom an [Effect] acts on. One that is not there is skipped.
type Target string

// The targets.
const (
	ToSelf     Target = "self"
	ToFoe      Target = "foe"      // the other side of your fight; for a bystander, the attacker
	ToAttacker Target = "attacker" // the Reaper who began the fight
	ToDefender Target = "defender" // the monster or Reaper that it is against
	ToOthers   Target = "others"   // every other Reaper
	ToAll      Target = "all"      // every Reaper, you too
)
