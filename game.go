package souls

import "github.com/soulrules/souls/rng"

// A Game is one game in progress. It runs on by itself until a seat has a real
// choice or a secret needs covering, and the seat that decides is often not the
// one whose turn it is.
//
// A Game holds every secret and is not safe for concurrent use, except that any
// number of goroutines may call the methods that change nothing: all but Apply
// and Resample. For live play, wrap it in a [Match].
type Game interface {
	// Prompt says who decides now, and about what. Its Seat is 0 once the game is over.
	Prompt() Prompt

	// Legal appends the prompted seat's actions to dst, in a stable order.
	// There is at least one until the game is over, and none after.
	Legal(dst []Action) []Action

	// Check returns nil for exactly the actions that Legal lists, and for
	// [Concede] by a seat still in. Otherwise it returns a [*RuleError]. While the
	// game runs, a seat that is not prompted is refused by [RuleOutOfTurn] before
	// anything else is looked at.
	Check(a Action) error

	// Apply takes the action and plays on to the next prompt, appending what
	// happens to log. A nil log records nothing. If Check would refuse the action,
	// Apply returns that error and changes nothing.
	Apply(a Action, log *[]Event) error

	// Describe labels one of the actions that are legal now. It is safe to call
	// with any other, and then tells nothing that the acting seat may not know.
	Describe(a Action) Choice

	// Why returns nil if one of seat's legal actions is From the card at the
	// place, and otherwise a [*RuleError] that says why none is. In a [Pile] the
	// slot says which card is meant, and slot 0 means the pile as a whole.
	Why(seat Seat, at Place) error

	// View returns the table as seat sees it. Seat 0 sees what is public.
	View(seat Seat) View

	// JudgeView returns the table with every card named, those in decks too.
	JudgeView() View

	// Result returns how the game ended, or false while it runs.
	Result() (Result, bool)

	// Clone returns a copy that shares nothing that can change. It reuses the
	// memory of into, which the caller gives up; into may be nil or any game.
	Clone(into Game) Game

	// Resample deals afresh all that seat cannot know, future dice included, and
	// drops forced dice. The outcome depends only on what seat knows and on src.
	Resample(seat Seat, src *rng.Source)

	// MarshalJSON returns the whole position, secrets included, for [Ruleset.Restore].
	MarshalJSON() ([]byte, error)
}

// A Result is how a game ended.
type Result struct {
	// Winner is 0 after a draw, or when a position stopped the game early.
	Winner Seat   `json:"winner"`
	Rule   RuleID `json:"rule"`
}

// An EstimatingGame is a [Game] that can judge a position without playing it
// out, which makes a search faster and stronger.
type EstimatingGame interface {
	Game
	// Estimate returns a rough chance, from 0 to 1, that seat wins a game that is
	// not over. It may look at secrets, so call it on a resampled game.
	Estimate(seat Seat) float64
}

// A ScoringGame is a [Game] with more ways to end than a win and a loss, such as a
// fight that can be fled. A search goes by the score of each action that it tries,
// and looks no further.
type ScoringGame interface {
	Game
	// Score returns what the game is worth to seat, from 0 to 1. Until it is over, that
	// is what sensible play would come to. It may look at secrets, future dice included,
	// so take the mean over resampled games.
	Score(seat Seat) float64
}
