package battleofsouls

import "github.com/soulrules/souls"

// A Card is a printed card. Each type uses only its own fields.
type Card struct {
	// ID is what decks and other cards call it: letters, digits, "-", "_", "/" and "+".
	ID souls.CardID `json:"id"`
	// Name is the ID if it is left out.
	Name string `json:"name,omitempty"`
	Type Type   `json:"type"`
	// Sect is a tag, such as "Samurai", that a [Filter] may ask for.
	Sect string `json:"sect,omitempty"`

	// Rank, ATK and DEF are a fighter's.
	Rank Rank `json:"rank,omitempty"`
	ATK  int  `json:"atk,omitempty"`
	DEF  int  `json:"def,omitempty"`

	// Continuous Equipment stays on a bearer, and a continuous Tactic stays face up. Others have one use.
	Continuous bool `json:"continuous,omitempty"`
	// Play is what it takes to play or flip any card but a fighter, and what then
	// happens. For continuous Equipment, its target is the bearer.
	Play *Ability `json:"play,omitempty"`

	// Boosts and Abilities work while the card lies face up on the field, unless an ability has a Zone.
	Boosts    []Boost   `json:"boosts,omitempty"`
	Abilities []Ability `json:"abilities,omitempty"`
	Features

	// Meta is for art, flavour and your own data. It reaches frontends untouched.
	Meta souls.Meta `json:"meta,omitzero"`
}

// The parts of a card that are spelt the same in every game; see docs/cards/effects.md.
type (
	// Features are a card's tribes, keywords and statics.
	Features = souls.Features[Filter, Ability]
	// Static is a gift that lasts while its card is in play.
	Static = souls.Static[Filter, Ability]
	// Gifts are changes to a card or a seat.
	Gifts = souls.Gifts[Filter, Ability]
	// Watch says more about when an ability works.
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

// A Type is a kind of card.
type Type string

// The types of card.
const (
	TypeFighter     Type = "fighter"
	TypeEquipment   Type = "equipment"
	TypeTactic      Type = "tactic"
	TypeBattlefield Type = "battlefield"
)

// A Rank decides what a fighter's deployment takes.
type Rank string

// The ranks, lowest first.
const (
	RankWarrior   Rank = "warrior"
	RankElite     Rank = "elite"
	RankWarlord   Rank = "warlord"
	RankLegendary Rank = "legendary"
)

// A Boost is a lasting change to ATK and DEF.
type Boost struct {
	ATK int `json:"atk,omitempty"`
	DEF int `json:"def,omitempty"`
	// Of picks out the fighters that get it. Left out, the fighter itself or the bearer does.
	Of *Filter `json:"of,omitempty"`
	// PerKill gives it once for each of the boosted fighter's kill counters.
	PerKill bool `json:"per-kill,omitempty"`
}

// An Ability is something that a card does by way of the chain.
type Ability struct {
	// When sets the ability off by itself, at no cost. Without it, the ability's
	// controller activates it in a Main phase.
	When Trigger `json:"when,omitempty"`
	// Response lets it be activated as a response too, on anyone's turn.
	Response bool `json:"response,omitempty"`
	// Zone is "hand" or "discard" for an ability that is activated from there. As part of its
	// cost, the card is discarded from the hand, or removed from the discard pile.
	Zone souls.Zone `json:"zone,omitempty"`
	// Limit is its uses in a turn. Left out, it is [Options.UsesATurn] or, for an
	// ability that special-deploys, 100. A Battlefield's paid effect keeps to the option.
	Limit int `json:"limit,omitempty"`

	// If lists what must all be true, and Needs another card that must be on the field.
	If    []Condition `json:"if,omitempty"`
	Needs *Filter     `json:"needs,omitempty"`
	Cost  Cost        `json:"cost,omitzero"`
	// Target is a card on the field that the controller picks.
	Target *Filter `json:"target,omitempty"`
	// SecondTarget is another, picked next.
	SecondTarget *Filter  `json:"second-target,omitempty"`
	Effects      []Effect `json:"effects,omitempty"`
	Watch
}

// A Cost is paid on activation, and is never given back.
type Cost struct {
	// SP are soul points, which an opponent gains.
	SP int `json:"sp,omitempty"`
	// Kills are counters taken off the fighter itself, or the bearer.
	Kills int `json:"kills,omitempty"`
	// Tribute is one of your fighters, other than the target.
	Tribute *Filter `json:"tribute,omitempty"`
	// Discard is a number of cards from your hand, up to 5.
	Discard int `json:"discard,omitempty"`
	// Counter names the counters of which N, or one, are taken off the card itself.
	Counter string `json:"counter,omitempty"`
	N       int    `json:"n,omitempty"`
}

// A Trigger is an event that sets an ability off. One that is about a
// fighter means the card itself, its bearer or, for a Battlefield, any of yours.
type Trigger string

// The triggers.
const (
	WhenDeployed  Trigger = "deployed"  // it is deployed, specially or not
	WhenAttacks   Trigger = "attacks"   // it declares an attack
	WhenKills     Trigger = "kills"     // it destroys a fighter in battle, and survives
	WhenDestroyed Trigger = "destroyed" // it is destroyed, in battle or by an effect
	WhenReady     Trigger = "ready"     // your Ready phase begins
	WhenEnd       Trigger = "end"       // your End phase begins
	WhenAttacked  Trigger = "attacked"  // an attack is declared on it
	WhenHits      Trigger = "hits"      // it deals damage in battle
	WhenPlayed    Trigger = "played"    // you play or flip a card
	WhenDamaged   Trigger = "damaged"   // you take damage
	WhenDraws     Trigger = "draws"     // you draw a card
	WhenBattles   Trigger = "battles"   // an attack by it, or on it, has resolved, even if it was destroyed
	WhenLeaves    Trigger = "leaves"    // the card itself, face up, leaves the field
	WhenTargeted  Trigger = "targeted"  // a card is played, flipped or activated with it as a target
	WhenRests     Trigger = "rests"     // it goes to rest position
	WhenDiscarded Trigger = "discarded" // you discard a card from your hand, for a cost or an effect
	WhenDraw      Trigger = "draw"      // you have drawn in your Draw phase
	WhenMain1     Trigger = "main-1"    // your first Main phase begins
	WhenBattle    Trigger = "battle"    // your Battle phase begins
	WhenMain2     Trigger = "main-2"    // your second Main phase begins
)

// A Condition is something that must be true for an ability to be used.
type Condition string

// The conditions.
const (
	IfAttacked          Condition = "attacked"           // an attack on you or your fighter is about to resolve
	IfAttacking         Condition = "attacking"          // your attack is about to resolve
	IfOpponentDeployed  Condition = "opponent-deployed"  // an opponent has just deployed a fighter
	IfOpponentActivated Condition = "opponent-activated" // the last link of the chain is an opponent's
	IfLostFighter       Condition = "lost-fighter"       // a fighter of yours was destroyed this turn
	IfBehind            Condition = "behind"             // an opponent has more SP than you
	IfOutnumbered       Condition = "outnumbered"        // an opponent has more fighters than you
)

// A Filter picks out cards. What it leaves out does not matter, and the zero
// value is any fighter on the field.
type Filter struct {
	// Zone is where to look; left out, among the fighters. A card in the support
	// zone may be face down, so nothing but Side can be asked of it.
	Zone souls.Zone `json:"zone,omitempty"`
	// Side, if it is left out, is either on the field and your own in a pile.
	Side Side `json:"side,omitempty"`

	// Card, Type, Rank and Sect must be those of the card.
	Card souls.CardID `json:"card,omitempty"`
	Type Type         `json:"type,omitempty"`
	Rank Rank         `json:"rank,omitempty"`
	Sect string       `json:"sect,omitempty"`
	// MaxATK is the most printed ATK.
	MaxATK *int `json:"max-atk,omitempty"`

	// Kills is the fewest kill counters. Resting is true for rest position and
	// false for attack position. Both are for fighters on the field.
	Kills   int   `json:"kills,omitempty"`
	Resting *bool `json:"resting,omitempty"`
	*souls.Qualities[Filter]
}

// A Side says whose cards a [Filter] means.
type Side string

// The sides.
const (
	SideOwn      Side = "own"
	SideOpposing Side = "opposing"
	SideAny      Side = "any" // for a pile or a bearer, which is otherwise your own
)

// An Effect is one thing that an ability does.
type Effect struct {
	Do Outcome `json:"do"`
	// N is the number in the outcome, such as the damage dealt.
	N int `json:"n,omitempty"`
	// ATK and DEF are for [DoBoost].
	ATK int `json:"atk,omitempty"`
	DEF int `json:"def,omitempty"`
	// Counter names the counters for [DoCounter].
	Counter string `json:"counter,omitempty"`
	// To is whom it acts on. Left out, it is each opponent for damage and you for a
	// draw; for a card, it is the ability's target, or else its own fighter.
	To Target `json:"to,omitempty"`
	// Of takes the place of To, and means every card on the field that fits. For
	// [DoFetch] and [DoDeploy], it says what may be picked, and from which pile.
	Of *Filter `json:"of,omitempty"`
	// Func names the Go function that [DoFunc] calls, and Text says what it does.
	Func string `json:"func,omitempty"`
	Text string `json:"text,omitempty"`
	*souls.Clauses[Effect, Filter, Ability]
}

// An Outcome is what an [Effect] does.
type Outcome string

// The outcomes.
const (
	DoDamage Outcome = "damage" // a seat takes N damage
	DoDraw   Outcome = "draw"   // a seat draws N cards
	DoPay    Outcome = "pay"    // a seat pays N SP, if it has them

	DoBoost       Outcome = "boost"        // a fighter gets ATK and DEF until the turn ends
	DoKills       Outcome = "kills"        // a fighter gains N kill counters, or loses them if N is negative
	DoRest        Outcome = "rest"         // a fighter goes to rest position
	DoReady       Outcome = "ready"        // a fighter goes to attack position
	DoAttackAgain Outcome = "attack-again" // a fighter is readied, and may declare another attack this turn
	DoAttach      Outcome = "attach"       // a fighter becomes this card's bearer
	DoRedirect    Outcome = "redirect"     // a fighter becomes the target of the attack
	DoSet         Outcome = "set"          // a fighter's stats become those given
	DoSwap        Outcome = "swap"         // a fighter's ATK and DEF change places
	DoCounter     Outcome = "counter"      // a card or a seat gains N named counters, or loses them if N is negative

	DoDestroy Outcome = "destroy" // a card goes to the discard pile
	DoRemove  Outcome = "remove"  // a card is removed from the game
	DoReturn  Outcome = "return"  // a card goes back to its owner's hand

	DoFetch  Outcome = "fetch"  // you take N cards, or one, from your deck or discard pile
	DoDeploy Outcome = "deploy" // you special-deploy N fighters, or one, from one of your piles

	DoNegate       Outcome = "negate"        // the link that this one answered does nothing
	DoNegateAttack Outcome = "negate-attack" // the attack that is about to resolve does not
	DoFunc         Outcome = "func"          // call a Go function from [Config.Funcs]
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
	DoRevive  Outcome = "revive"  // fighters in a discard pile come into play
	DoDiscard Outcome = "discard" // a seat discards N cards
	DoMill    Outcome = "mill"    // the top N cards of a seat's deck are discarded
	DoLook    Outcome = "look"    // you look at the top N cards of a seat's deck
	DoReveal  Outcome = "reveal"  // cards are shown to all
	DoShuffle Outcome = "shuffle" // a seat's deck is shuffled
	DoRoll    Outcome = "roll"    // you roll a die
	DoToken   Outcome = "token"   // a seat gets N tokens
	DoCopy    Outcome = "copy"    // you get tokens that copy fighters
	DoControl Outcome = "control" // you take control of fighters
	DoGrant   Outcome = "grant"   // cards or seats are given stats, keywords, tribes or abilities
	DoSilence Outcome = "silence" // cards' printed text does nothing
	DoPrevent Outcome = "prevent" // the next N damage to a seat, or all, is prevented
)

// A Target is whom an [Effect] acts on: one of these, or a name that an earlier effect gave with "as".
// One that is no longer there is skipped.
//
//schema:open
type Target string

// The cards that an effect can act on. Where it acts on a seat, these mean the card's owner.
const (
	ToTarget       Target = "target"        // the ability's target
	ToSecondTarget Target = "second-target" // its second target
	ToSelf         Target = "self"          // the fighter itself, the bearer, or the fighter that set a Battlefield off
	ToAttacker     Target = "attacker"      // the attacking fighter
	ToDefender     Target = "defender"      // the fighter that is attacked
	ToDeployed     Target = "deployed"      // the fighter just deployed as the ability was used, or since by the ability
	ToFoe          Target = "foe"           // the other fighter in the battle
	ToTributed     Target = "tributed"      // the fighter that was tributed as the ability's cost
	ToAnswered     Target = "answered"      // the card whose link the ability responds to
	ToThis         Target = "this"          // the card itself, even if it is not a fighter
	ToIt           Target = "it"            // what the effect before acted on
	ToThat         Target = "that"          // the card or seat that the trigger is about
	ToLooked       Target = "looked"        // the cards looked at that are still in the deck
)

// The seats that an effect can act on.
const (
	ToYou       Target = "you"
	ToOpponent  Target = "opponent"  // one that you pick, as the ability's target
	ToOpponents Target = "opponents" // each of them
	ToAll       Target = "all"       // each seat, yours too
	ToActive    Target = "active"    // the seat whose turn it is
)
