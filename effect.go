package souls

// The types in this file are the part of a card's data that is spelt the same in every
// game that has it. docs/cards/effects.md is their manual. E, F and A are a game's own
// effect, filter and ability.

// Clauses are what an effect may say besides its game's own fields.
type Clauses[E, F, A any] struct {
	// If must hold, or the effect is passed over for Else.
	If *Test[F] `json:"if,omitempty"`
	// May asks first whether to do it.
	May bool `json:"may,omitempty"`
	// Then follows if the effect was done, and Else if it was not.
	Then []E `json:"then,omitempty"`
	Else []E `json:"else,omitempty"`
	// Per multiplies the effect's numbers.
	Per *Amount[F] `json:"per,omitempty"`

	// Where narrows the cards that "to" names.
	Where *F `json:"where,omitempty"`
	// Pick is how many of the cards are acted on, or with UpTo the most. Random leaves it to chance.
	Pick   int  `json:"pick,omitempty"`
	UpTo   bool `json:"up-to,omitempty"`
	Random bool `json:"random,omitempty"`
	// By is who decides.
	By Decider `json:"by,omitempty"`
	// As names the cards that it acts on or makes, for later effects to put in "to".
	As string `json:"as,omitempty"`

	// Effects are those inside a "do", "repeat", "each" or "later".
	Effects []E `json:"effects,omitempty"`
	// Options are those of a "choose".
	Options []Option[E] `json:"options,omitempty"`
	// Into is where a "move" puts its cards.
	Into string `json:"into,omitempty"`
	// Card is what a "token" is.
	Card CardID `json:"card,omitempty"`

	// When is the event that a "later" waits for. Whose and Instead are as in a [Watch].
	When    string `json:"when,omitempty"`
	Whose   Whose  `json:"whose,omitempty"`
	Instead bool   `json:"instead,omitempty"`
	// Until is how long it lasts.
	Until Duration `json:"until,omitempty"`
	// Gifts are what a "grant" gives.
	Gifts[F, A]
}

// A Decider is who answers an effect's question.
type Decider string

// The deciders.
const (
	ByYou      Decider = "you"
	ByOpponent Decider = "opponent" // the next seat
	ByOwner    Decider = "owner"    // each seat picks among its own cards
)

// Whose is the seats whose events an ability waits for.
type Whose string

// The seats.
const (
	WhoseOwn      Whose = "own"
	WhoseOpposing Whose = "opposing"
	WhoseAny      Whose = "any"
)

// A Duration is how long an effect lasts.
type Duration string

// The durations.
const (
	UntilFight        Duration = "fight"          // to the end of this fight, in Soul Reaper
	UntilTurn         Duration = "turn"           // to the end of this turn
	UntilNextTurn     Duration = "next-turn"      // to the end of the next, whoever's it is
	UntilYourNextTurn Duration = "your-next-turn" // to the end of your next
	UntilAlways       Duration = "always"
)

// An Option is one branch of a choice.
type Option[E any] struct {
	Effects []E `json:"effects"`
}

// Gifts are changes to a card or a seat.
type Gifts[F, A any] struct {
	// Stats are added to its numbers, by name.
	Stats map[string]int `json:"stats,omitempty"`
	// For narrows a change in a seat's costs to some cards.
	For       *F       `json:"for,omitempty"`
	Keywords  []string `json:"keywords,omitempty"`
	Tribes    []string `json:"tribes,omitempty"`
	Abilities []A      `json:"abilities,omitempty"`
}

// A Static gives its gifts for as long as its card is in play.
type Static[F, A any] struct {
	// To or Of says who gets them. With neither, the card itself does.
	To string `json:"to,omitempty"`
	Of *F     `json:"of,omitempty"`
	// If must hold meanwhile.
	If *Test[F] `json:"if,omitempty"`
	// Per multiplies the stats.
	Per *Amount[F] `json:"per,omitempty"`
	Gifts[F, A]
}

// Features are what any card may have besides its game's own fields.
type Features[F, A any] struct {
	// Token marks a card that only effects make, and no deck may hold.
	Token    bool           `json:"token,omitempty"`
	Tribes   []string       `json:"tribes,omitempty"`
	Keywords []string       `json:"keywords,omitempty"`
	Statics  []Static[F, A] `json:"statics,omitempty"`
}

// A Watch says more about when an ability works.
type Watch[F any] struct {
	// Of is the cards whose event sets it off, in place of its own card.
	Of *F `json:"of,omitempty"`
	// Whose is the seats whose event sets it off.
	Whose Whose `json:"whose,omitempty"`
	// Instead makes the ability take the place of its event.
	Instead bool `json:"instead,omitempty"`
	// While must hold for it to be used or set off.
	While *Test[F] `json:"while,omitempty"`
}

// An Amount is a number that is read from the game: a Count, or a Stat.
type Amount[F any] struct {
	// Count is the number of cards that fit. With a Stat, it is their total of that.
	Count *F `json:"count,omitempty"`
	// Stat is one of the game's numbers, of the cards or seats that Of names. It may also be
	// "count", "result" for what the effect before came to, or "event" for the trigger's number.
	Stat string `json:"stat,omitempty"`
	Of   string `json:"of,omitempty"`
	// Divide divides it, rounding down, and Max then caps it.
	Divide int `json:"divide,omitempty"`
	Max    int `json:"max,omitempty"`
}

// A Test is something that may be true. All that it says must be.
type Test[F any] struct {
	// Amount must be within AtLeast and AtMost, and Above or Below another. With none of them, it must be at least 1.
	Amount[F]
	AtLeast *int       `json:"at-least,omitempty"`
	AtMost  *int       `json:"at-most,omitempty"`
	Above   *Amount[F] `json:"above,omitempty"`
	Below   *Amount[F] `json:"below,omitempty"`
	// Fits must fit one of the cards that Of names.
	Fits *F `json:"fits,omitempty"`
	// Is names one of the game's own conditions, or "your-turn".
	Is  string    `json:"is,omitempty"`
	Not *Test[F]  `json:"not,omitempty"`
	Any []Test[F] `json:"any,omitempty"`
	All []Test[F] `json:"all,omitempty"`
}

// Qualities are what a filter may ask besides its game's own fields.
type Qualities[F any] struct {
	Tribe   string `json:"tribe,omitempty"`
	Keyword string `json:"keyword,omitempty"`
	// Other leaves out the ability's own card.
	Other bool  `json:"other,omitempty"`
	Token *bool `json:"token,omitempty"`
	// AtLeast and AtMost bound its present stats, by name.
	AtLeast map[string]int `json:"at-least,omitempty"`
	AtMost  map[string]int `json:"at-most,omitempty"`
	// Highest and Lowest name a stat in which no other card that fits may beat it.
	Highest string `json:"highest,omitempty"`
	Lowest  string `json:"lowest,omitempty"`
	// Not must not fit it, and one of Any must.
	Not *F  `json:"not,omitempty"`
	Any []F `json:"any,omitempty"`
}
