package soulreaper

import "github.com/soulrules/souls"

// These are the parts of a card that are spelt the same in every game.
type (
	// Features are what any card may add, such as tribes and statics.
	Features = souls.Features[Filter, Ability]
	// Static gives its gifts while its card is in play.
	Static = souls.Static[Filter, Ability]
	// Gifts are changes to a card or a Reaper.
	Gifts = souls.Gifts[Filter, Ability]
	// Watch says more about when an [Ability] goes off.
	Watch = souls.Watch[Filter]
	// Clauses are what any effect may add, such as "may" and "per".
	Clauses = souls.Clauses[Effect, Filter, Ability]
	// Option is one branch of a choice.
	Option = souls.Option[Effect]
	// Amount is a number that is read from the game.
	Amount = souls.Amount[Filter]
	// Test is something that may be true.
	Test = souls.Test[Filter]
	// Qualities are what any filter may add, such as a tribe.
	Qualities = souls.Qualities[Filter]
)

// An Ability goes off by itself, at no cost, when its event happens in a fight.
type Ability struct {
	When Event `json:"when"`
	Watch
	// Limit is the most times in a turn; left out, 100. An [Encounter] is one turn.
	Limit   int      `json:"limit,omitempty"`
	Effects []Effect `json:"effects"`
}

// An Event is what an [Ability] or a delayed effect waits for.
type Event string

// The events. All but the last three are about a creature: a Reaper or a monster.
const (
	OnFight     Event = "fight"     // it enters a fight
	OnRound     Event = "round"     // it begins a round
	OnRoundEnd  Event = "round-end" // it has come through a round
	OnHit       Event = "hit"       // a hit lands on it
	OnHits      Event = "hits"      // its hit lands
	OnDeath     Event = "death"     // it is destroyed
	OnRolls     Event = "rolls"     // it has rolled its die for a round, which may still be changed
	OnMisses    Event = "misses"    // its attack misses
	OnDestroyed Event = "destroyed" // a monster that fits a filter is destroyed
	OnActivated Event = "activated" // an ability that fits a filter is paid for
	OnKills     Event = "kills"     // a card's effect destroys a creature
)

// A Filter describes cards. Each field that is set must fit.
type Filter struct {
	// Zone is where they lie. Left out, they are the living monsters in the fight.
	Zone souls.Zone `json:"zone,omitempty"`
	// Side is whose zone it is. Left out, it is anyone's board, or your own pile.
	Side Side         `json:"side,omitempty"`
	Type Type         `json:"type,omitempty"`
	Card souls.CardID `json:"card,omitempty"`
	*souls.Qualities[Filter]
}

// A Side is whose cards a [Filter] looks at.
type Side string

// The sides.
const (
	SideOwn      Side = "own"
	SideOpposing Side = "opposing"
)

// An Effect is one thing that an ability or an upgrade does.
type Effect struct {
	Do Outcome `json:"do"`
	// N is the number in the outcome, such as the damage dealt.
	N int `json:"n,omitempty"`
	// To is whom it acts on. Left out, it is your foe for damage, draining, marks,
	// poison, stunning, dispelling and destroying, this card for counters, and otherwise yourself.
	To Target `json:"to,omitempty"`
	// Times repeats damage or draining, each time on its own. Left out, it is 1.
	Times int `json:"times,omitempty"`
	// Rounds ends a persistent effect, or a grant, after so many rounds, this one included.
	// Left out, it lasts the fight.
	Rounds int `json:"rounds,omitempty"`
	// Counter names the counters for [DoCounter].
	Counter string `json:"counter,omitempty"`
	// Func names the Go function that [DoFunc] calls, and Text says what it does.
	Func string `json:"func,omitempty"`
	Text string `json:"text,omitempty"`
	// Of is the cards that it acts on, in place of To.
	Of *Filter `json:"of,omitempty"`
	*souls.Clauses[Effect, Filter, Ability]
}

// An Outcome is what an [Effect] does.
type Outcome string

// The outcomes that are over at once. An upgrade may have only DoFork and DoMaxSouls.
const (
	DoDamage   Outcome = "damage"    // deal N damage
	DoDrain    Outcome = "drain"     // deal N damage, and heal yourself by as much as it takes
	DoNegate   Outcome = "negate"    // the ability that this one answers does not resolve
	DoRider    Outcome = "rider"     // the target's hit this round deals N more, or less if N is negative
	DoHeal     Outcome = "heal"      // restore N Souls to a Reaper
	DoMaxSouls Outcome = "max-souls" // raise a Reaper's Max HP by N for good
	DoFork     Outcome = "fork"      // raise a Reaper's Fork damage by N for good
	DoDispel   Outcome = "dispel"    // end a Reaper's persistent effects
	DoDestroy  Outcome = "destroy"   // destroy a monster
	DoCounter  Outcome = "counter"   // a creature or an ability gains N named counters, or loses them if N is negative
	DoReroll   Outcome = "reroll"    // the target rolls its die for this round again
	DoSetDie   Outcome = "set-die"   // the target's die for this round shows N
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
	DoPoison     Outcome = "poison"     // the target takes N damage as each round ends
	DoStun       Outcome = "stun"       // the target's next N hits do not land
	DoReflect    Outcome = "reflect"    // the next N hits on you land on their dealer
)

// The outcomes that all games share, which take their fields from [Clauses].
const (
	DoAll     Outcome = "do"      // several effects, under one "if" or "may"
	DoChoose  Outcome = "choose"  // one of the options happens
	DoRepeat  Outcome = "repeat"  // the effects happen N times
	DoEach    Outcome = "each"    // the effects happen for each card or seat
	DoLater   Outcome = "later"   // the effects wait for an event
	DoPick    Outcome = "pick"    // cards are picked, for the next effect
	DoMove    Outcome = "move"    // cards go into another zone
	DoSearch  Outcome = "search"  // you take N cards from your deck
	DoRevive  Outcome = "revive"  // monsters in a discard pile come into play
	DoMill    Outcome = "mill"    // the top N cards of a seat's deck are discarded
	DoLook    Outcome = "look"    // you look at the top N cards of a seat's deck
	DoReveal  Outcome = "reveal"  // cards are shown to all
	DoShuffle Outcome = "shuffle" // a seat's deck is shuffled
	DoRoll    Outcome = "roll"    // you roll a die
	DoToken   Outcome = "token"   // a seat gets N tokens
	DoCopy    Outcome = "copy"    // you get tokens that copy monsters
	DoControl Outcome = "control" // you take control of monsters
	DoGrant   Outcome = "grant"   // cards or seats are given stats, keywords, tribes or abilities
	DoSilence Outcome = "silence" // cards' printed text does nothing
	DoPrevent Outcome = "prevent" // the next N damage to a seat, or all, is prevented
)

// A Target is whom an [Effect] acts on: one of these, or a name that an earlier effect gave with "as".
// One that is not there is skipped.
//
//schema:open
type Target string

// The targets.
const (
	ToSelf      Target = "self"
	ToFoe       Target = "foe"       // the other side of your fight; for a bystander, the attacker
	ToAttacker  Target = "attacker"  // the Reaper who began the fight
	ToDefender  Target = "defender"  // the monster or Reaper that it is against
	ToOthers    Target = "others"    // every other Reaper
	ToAll       Target = "all"       // every Reaper, you too
	ToMonsters  Target = "monsters"  // every living monster in the fight
	ToOwner     Target = "owner"     // the Reaper whose card it is, which for a monster is not self
	ToThis      Target = "this"      // the effect's own card
	ToYou       Target = "you"       // the same as self
	ToOpponents Target = "opponents" // the same as others
	ToIt        Target = "it"        // what the effect before acted on
	ToThat      Target = "that"      // the card that the trigger is about
	ToLooked    Target = "looked"    // the cards looked at that are still in the deck
)
