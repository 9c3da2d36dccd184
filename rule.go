package souls

// A RuleID names a rule within its ruleset.
type RuleID string

// The rules that every game has. Each ruleset lists them among its own.
const (
	RuleOutOfTurn     RuleID = "out-of-turn"    // only the prompted seat acts
	RuleUnknownAction RuleID = "unknown-action" // the action is not one that the prompt offers
	RuleGameOver      RuleID = "game-over"      // nothing follows the end
	RuleConcede       RuleID = "concede"        // a seat still in may give up
	RuleStepBudget    RuleID = "step-budget"    // an overlong chain of effects is cut off
	RuleStop          RuleID = "stop"           // a position may stop the game early
)

// An Origin says who made a rule.
type Origin string

// The origins of rules.
const (
	Core      Origin = "core"      // the game's rules text
	Publisher Origin = "publisher" // published elsewhere by the game's makers
	House     Origin = "house"     // ours, where the game could not be played otherwise
)

// A Rule is one rule of a game, in our words.
type Rule struct {
	ID     RuleID `json:"id"`
	Text   string `json:"text"`
	Origin Origin `json:"origin"`
	// Section is the heading that the rule is listed under.
	Section string `json:"section,omitempty"`
	// Reading is set on a [Core] rule that is our reading of the game's text, and
	// not just its words. It says what the text leaves open.
	Reading string `json:"reading,omitempty"`
}

// A RuleError is a refusal: of an action, or of a deck or card.
type RuleError struct {
	Rule   RuleID `json:"rule"`
	Reason string `json:"reason"`
}

// Error returns the reason and the rule's ID.
func (e *RuleError) Error() string { return e.Reason + " (rule " + string(e.Rule) + ")" }

// A Transition is one accepted action, and the games on either side of it.
type Transition struct {
	Before, After Game
	Action        Action
	Events        []Event // with their secrets
}

// An Invariant is something that a ruleset keeps true with any cards.
type Invariant struct {
	Name string
	Rule RuleID
	// Check returns an error if the transition breaks the invariant.
	// It changes neither game.
	Check func(Transition) error
}

// An InvariantRuleset is a [Ruleset] that states its invariants, so that they
// can be run over anyone's cards.
type InvariantRuleset interface {
	Ruleset
	Invariants() []Invariant
}
