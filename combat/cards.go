package combat

import "github.com/soulrules/souls"

// A Card is a printed card. Each type uses only its own fields.
type Card struct {
	// ID is what decks and other cards call it: letters, digits, "-", "_", "/" and "+".
	ID souls.CardID `json:"id"`
	// Name is the ID if it is left out. A deck may have four cards of one name.
	Name string `json:"name,omitempty"`
	Type Type   `json:"type"`
	// Colour may be left out, and then the card needs none to be played.
	Colour Colour `json:"colour,omitempty"`
	// Level and Cost are those of a character or an event.
	Level int `json:"level,omitempty"`
	Cost  int `json:"cost,omitempty"`
	// Icons take effect when an attack reveals the card.
	Icons []Icon `json:"icons,omitempty"`

	// Power, Soul and Traits are a character's. Soul is 1 if it is left out.
	Power  int      `json:"power,omitempty"`
	Soul   *int     `json:"soul,omitempty"`
	Traits []string `json:"traits,omitempty"`

	// Text is what is printed on the card, with a line for each ability. It takes the
	// place of Abilities, Effects and Counter. docs/cards/combat-text.md has the grammar.
	Text string `json:"text,omitempty"`

	// Abilities are a character's or a climax's. Actions number them from 1.
	Abilities []Ability `json:"abilities,omitempty"`

	// Effects are what an event does. Counter lets it be played in the backup window.
	Effects []Effect `json:"effects,omitempty"`
	Counter bool     `json:"counter,omitempty"`

	// Damage says what is wrong with the card's data, if anything is. A damaged
	// card is refused, as is one whose Text is not understood: see [RuleDeckPlayable].
	Damage string `json:"damage,omitempty"`

	// Meta is for art, flavour and your own data. It reaches frontends untouched.
	Meta souls.Meta `json:"meta,omitzero"`
}

// A Type is a kind of card.
type Type string

// The types of card.
const (
	TypeCharacter Type = "character"
	TypeEvent     Type = "event"
	TypeClimax    Type = "climax"
)

// A Colour is what a card needs in its owner's level zone or clock.
type Colour string

// The colours.
const (
	Yellow Colour = "yellow"
	Green  Colour = "green"
	Red    Colour = "red"
	Blue   Colour = "blue"
)

// An Icon is a trigger icon. Each has a rule of its own in [Ruleset.Rules].
type Icon string

// The icons.
const (
	IconSoul     Icon = "soul"
	IconReturn   Icon = "return"
	IconPool     Icon = "pool"
	IconComeback Icon = "comeback"
	IconDraw     Icon = "draw"
	IconShot     Icon = "shot"
	IconTreasure Icon = "treasure"
	IconGate     Icon = "gate"
	IconStandby  Icon = "standby"
	IconChoice   Icon = "choice"
)

// An Ability is one thing that a character or a climax can do.
type Ability struct {
	Kind Kind `json:"kind"`
	// When is what sets off an automatic ability.
	When Trigger `json:"when,omitempty"`
	// If lists what must all be true for the ability to apply, be used or resolve.
	If []Condition `json:"if,omitempty"`
	// Cost is paid whole or not at all. It makes an automatic ability optional.
	Cost Cost `json:"cost,omitzero"`
	// May makes an automatic ability optional without a cost.
	May bool `json:"may,omitempty"`
	// Limit is the most times in a turn that the ability is used or set off.
	Limit int `json:"limit,omitempty"`
	// Level is what a Backup needs of its owner, and Power is what it gives.
	Level   int      `json:"level,omitempty"`
	Power   int      `json:"power,omitempty"`
	Effects []Effect `json:"effects,omitempty"`
}

// A Kind says how an [Ability] works.
type Kind string

// The kinds of ability. A climax may have only the first two.
const (
	KindContinuous Kind = "continuous" // applies while its card is in play
	KindAutomatic  Kind = "automatic"  // waits to resolve once its trigger happens
	KindActivated  Kind = "activated"  // used from the stage in its owner's main phase
	KindAssist     Kind = "assist"     // continuous, from the back row
	KindBackup     Kind = "backup"     // used from hand in the backup window
	KindEncore     Kind = "encore"     // another cost for encore, beside 3 stock
)

// A Trigger is what sets off an automatic ability.
type Trigger string

// The triggers. A climax may have only WhenPlayed and WhenLevelUp.
const (
	WhenPlayed     Trigger = "played"      // this is played from hand
	WhenLevelUp    Trigger = "level-up"    // you level up
	WhenTurn       Trigger = "turn"        // your turn begins
	WhenClimax     Trigger = "climax"      // you play a climax
	WhenAttacks    Trigger = "attacks"     // this attacks
	WhenAttacked   Trigger = "attacked"    // the character facing this attacks
	WhenCancelled  Trigger = "cancelled"   // damage that this deals is cancelled
	WhenReversed   Trigger = "reversed"    // this is reversed
	WhenWins       Trigger = "wins"        // this card's battle opponent is reversed
	WhenAttackEnds Trigger = "attack-ends" // this card's attack ends
	WhenRetired    Trigger = "retired"     // this goes from the stage to the waiting room
)

// A Condition is something that an ability needs to be true.
type Condition string

// The conditions.
const (
	IfYourTurn  Condition = "your-turn"
	IfTheirTurn Condition = "their-turn"
	IfClimax    Condition = "climax"    // you have a climax in play
	IfBehind    Condition = "behind"    // you have taken more damage than your opponent
	IfFrontRow  Condition = "front-row" // this is in the front row
	IfAlone     Condition = "alone"     // this is your only character
	IfInBattle  Condition = "in-battle" // this is one side of a frontal attack
)

// A Cost is what an ability asks for. Its parts are paid in this order.
type Cost struct {
	// Clock puts cards from the top of your deck in your clock.
	Clock int `json:"clock,omitempty"`
	// Discard puts cards from your hand that match Only in the waiting room.
	Discard int    `json:"discard,omitempty"`
	Only    Filter `json:"only,omitzero"`
	// Stock puts cards from the top of your stock in the waiting room.
	Stock int `json:"stock,omitempty"`
	// Rest rests this standing character, and Retire puts it in the waiting room.
	Rest   bool `json:"rest,omitempty"`
	Retire bool `json:"retire,omitempty"`
}

// A Filter narrows a choice of cards. The zero value matches all.
type Filter struct {
	Type Type `json:"type,omitempty"`
	// Trait is one that the card must have.
	Trait string `json:"trait,omitempty"`
	Icon  Icon   `json:"icon,omitempty"`
	// MaxLevel and MaxCost are the most that the card may have.
	MaxLevel *int `json:"max-level,omitempty"`
	MaxCost  *int `json:"max-cost,omitempty"`
}

// An Effect is one thing that an ability or an event does.
type Effect struct {
	Do Outcome `json:"do"`
	// N is the number in the outcome, such as the damage dealt.
	N int `json:"n,omitempty"`
	// To is what it acts on. Left out, it is this card for an outcome on
	// characters, your opponent for damage, and otherwise you.
	To Target `json:"to,omitempty"`
	// Only narrows the characters, or the cards in the waiting room.
	Only Filter `json:"only,omitzero"`
	// May lets the owner pick nothing, where the effect has a pick.
	May bool `json:"may,omitempty"`
	// Func names the Go function that [DoFunc] calls, and Text says what it does.
	Func string `json:"func,omitempty"`
	Text string `json:"text,omitempty"`
}

// An Outcome is what an [Effect] does.
type Outcome string

// The outcomes on characters. A continuous ability may have only the first
// three, and no other may have DoResist.
const (
	DoPower   Outcome = "power"   // N more power; for the turn, unless it is continuous
	DoSoul    Outcome = "soul"    // N more soul, likewise
	DoResist  Outcome = "resist"  // cannot be reversed by cards of cost N or less
	DoStand   Outcome = "stand"   // stand it
	DoRest    Outcome = "rest"    // rest it
	DoReverse Outcome = "reverse" // reverse it
	DoReturn  Outcome = "return"  // return it to its owner's hand
	DoRetire  Outcome = "retire"  // put it in the waiting room
)

// The outcomes on a seat.
const (
	DoDamage  Outcome = "damage"  // N damage, which a climax cancels
	DoDraw    Outcome = "draw"    // draw N
	DoDiscard Outcome = "discard" // that seat picks N cards from its hand for the waiting room
	DoHeal    Outcome = "heal"    // the top N of the clock go to the waiting room
	DoStock   Outcome = "stock"   // the top N of the deck go to stock, unseen
	DoMill    Outcome = "mill"    // the top N of the deck go to the waiting room
	DoClock   Outcome = "clock"   // the top N of the deck go to the clock, and nothing cancels that
)

// The outcomes that take no target.
const (
	DoSalvage Outcome = "salvage" // take a card from your waiting room
	DoSummon  Outcome = "summon"  // put a character from your waiting room in any of your slots, rested
	DoMove    Outcome = "move"    // move this character to one of your empty slots
	DoFunc    Outcome = "func"    // call a Go function from [Config.Funcs]
)

// A Target is what an [Effect] acts on. One that is not there is skipped.
type Target string

// The targets. An event or a climax cannot have the first five.
const (
	ToThis           Target = "this"
	ToFacing         Target = "facing"          // the character across the lane from this
	ToBattleOpponent Target = "battle-opponent" // the other side of this card's frontal attack
	ToInFront        Target = "in-front"        // your characters in the two slots in front of this
	ToOtherAllies    Target = "other-allies"
	ToAttacker       Target = "attacker"
	ToDefender       Target = "defender" // the character that faced the attacker when it attacked
	ToAllies         Target = "allies"   // all your characters
	ToEnemies        Target = "enemies"  // all your opponent's
	ToAlly           Target = "ally"     // one of yours that you pick
	ToEnemy          Target = "enemy"    // one of your opponent's that you pick
	ToYou            Target = "you"
	ToOpponent       Target = "opponent"
)
