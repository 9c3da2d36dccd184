package runner

import (
	"fmt"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// The rules of the shared vocabulary. A game exports them under the same names.
const (
	RuleChoice  souls.RuleID = "choice"
	RuleLook    souls.RuleID = "look"
	RuleRandom  souls.RuleID = "random"
	RuleToken   souls.RuleID = "token"
	RuleControl souls.RuleID = "change-control"
	RuleLasting souls.RuleID = "lasting"
	RuleDelayed souls.RuleID = "delayed"
	RuleInstead souls.RuleID = "instead"
)

// Rules returns their texts, for a game to list.
func Rules() []souls.Rule {
	return table.Section("What cards can say",
		table.House(RuleChoice, "Offers, options and picks are decided as the effect resolves, one card at a time. What follows \"if you do\" happens only if the effect acted on something, and on as many cards as it had to pick."),
		table.House(RuleLook, "A seat looks at its own cards in secret, and at another's along with everyone. It is asked about hidden cards whatever they are, and need not find one that fits unless all have seen them. Only a card that all can name is tested or measured."),
		table.House(RuleRandom, "A random pick is equally likely to be any card that fits."),
		table.House(RuleToken, "A token, or a copy, comes into play as its card is printed, if there is room. It is gone once it leaves play."),
		table.House(RuleControl, "A card changes control only if there is room for it, and keeps its counters and what it was given. It leaves play to its owner's piles. One that was taken for a time then goes back, or is discarded if it cannot."),
		table.House(RuleLasting, fmt.Sprintf("What a card is given ends when it leaves play, if not sooner. A static applies while its card is face up in play. A silenced card's printed abilities and statics do nothing. A game holds at most %d lasting and %[1]d delayed effects, and makes no more; nor is anything set off while waiting effects have over %d cards in mind.", maxLasting, maxRemembered)),
		table.House(RuleDelayed, "A delayed effect goes off at the next such event or, if it has a duration, at each. It remembers the cards that stay where all can see them."),
		table.House(RuleInstead, "Prevented damage is not dealt. A replaced event does not happen, and the ability that replaces it is set off; of several, the first in turn order."),
	)
}

// The kinds of event that the runner tells. A game exports them under the same names.
const (
	Searched  souls.Kind = "searched"  // Seat looks through its deck
	Looked    souls.Kind = "looked"    // Seat looks at the Card in From
	Chose     souls.Kind = "chose"     // Seat chose option N, whose printed words are in Counter, or for 0 declined an offer
	Drawn     souls.Kind = "drawn"     // chance picked the Card at From
	Gained    souls.Kind = "gained"    // the Card at From, or Seat, gained what Counter names, by N, until turn Value ends
	Prevented souls.Kind = "prevented" // N damage to Seat, or to its card, was prevented
	Replaced  souls.Kind = "replaced"  // Seat's Card takes the place of an event
)

// untilFightEnds is the Value of a Gained event whose gift ends with the fight.
const untilFightEnds = -1
