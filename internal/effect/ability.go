package effect

import "github.com/soulrules/souls/internal/table"

// A ruleset numbers its own events, tags, aspects and roles, each from 0.
type (
	// An Event is a kind of thing that happens, which abilities can wait for.
	Event uint8
	// A Tag is a kind of ability or a keyword, by which other abilities can name it.
	Tag uint8
	// An Aspect is something about a card or a seat that an effect can change: a
	// number, a word that it has, or something that it cannot do.
	Aspect uint8
	// A Role is a part that one card plays, such as the attacker.
	Role uint8
)

// Zones is a set of zones.
type Zones = table.Set[table.Zone]

// Tags is a set of tags.
type Tags = table.Set[Tag]

// An Ability is one thing that a card does. With Triggers it is automatic, with
// Modifiers it is continuous, and with only Steps it is used or played.
type Ability struct {
	// Text is what players are shown. It has no effect on play.
	Text string
	Tags Tags
	// Zones are where its card must be. If there are none, it must be in play.
	Zones Zones
	// Limit is the most times in a turn that it is set off or used, or 0.
	Limit int
	// If must hold while a continuous ability applies, when an automatic one begins
	// to resolve, and for any other to be used. It may be nil.
	If Condition

	Triggers  []Trigger // any of which sets it off
	Steps     []Step
	Modifiers []Modifier
}

// A Trigger describes the happenings that set off an ability. Fields that are
// zero match any. The ability finds the happening's card in [EventCard], the card
// that caused it in [EventCause], and its number in [EventNumber].
type Trigger struct {
	Event Event
	Seat  Side
	Card  Filter
	// From and To are the zones that a card moves between.
	From, To Zones
	// By is the card that causes it, and ByTags must all be on the ability that does.
	By     Filter
	ByTags Tags
	// While must hold at the time.
	While Condition
}

// A Modifier is a set of changes, and who gets them: Cards or, if that is nil, Seats.
type Modifier struct {
	Cards   Selector
	Seats   Side
	Changes []Change
}

// A Change alters one aspect of a card or a seat. The aspect says which other
// fields it uses.
type Change struct {
	Aspect Aspect
	// N is added to a number. In it, [Subject] is the card that is changed.
	N Amount
	// Word is one that the card gains, such as a trait.
	Word string
	// Ability is one that the card is granted.
	Ability *Ability
	// Only and Tags narrow a "cannot" to some cards, and to abilities with all those tags.
	Only Filter
	Tags Tags
	// To is the zone that the card cannot enter.
	To table.Zone
}

// A Duration is how long a lasting effect holds. None outlasts its card's stay in a zone.
type Duration uint8

// The durations.
const (
	Always Duration = iota
	ThisFight
	ThisTurn
	NextTurn          // until the end of the next turn, whoever's it is
	YourNextTurn      // until its end
	OpponentsNextTurn // until its end
)

// A Side is some seats, as the seat whose effect it is sees them.
type Side uint8

// The sides.
const (
	Anyone Side = iota
	You
	Opponent
)
