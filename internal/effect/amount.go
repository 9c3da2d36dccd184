package effect

// An Amount is a number that is worked out when it is needed.
type Amount interface{ amount() }

// Measure is embedded by each of a ruleset's own amounts, which [Host.Measure] works out.
type Measure struct{}

type (
	// Number is a constant.
	Number int32

	// Count is how many cards there are, lost ones included.
	Count struct{ Cards Selector }

	// Total adds up one number of some cards. For one card it is that card's.
	Total struct {
		Aspect Aspect
		Cards  Selector
	}

	// Stored is the number in a register.
	Stored struct{ Register Register }

	// Sum adds amounts.
	Sum []Amount

	// Product multiplies them.
	Product []Amount

	// Share is an amount divided By a number above 0, and then held to at most Max.
	Share struct {
		Of      Amount
		By, Max int32
	}
)

func (Measure) amount() {}
func (Number) amount()  {}
func (Count) amount()   {}
func (*Total) amount()  {}
func (Stored) amount()  {}
func (*Share) amount()  {}
func (Sum) amount()     {}
func (Product) amount() {}

// A Condition is something that may be true. A nil Condition always is.
type Condition interface{ condition() }

// Fact is embedded by each of a ruleset's own conditions, which [Host.Holds] tests.
type Fact struct{}

type (
	// And holds if every condition does.
	And []Condition

	// Or holds if some condition does.
	Or []Condition

	// Not holds if its condition does not.
	Not struct{ Condition Condition }

	// Some holds if one of the cards matches the filter, which may be nil.
	Some struct {
		Cards Selector
		Are   Filter
	}

	// Every holds if there are such cards, and all match the filter.
	Every struct {
		Cards Selector
		Are   Filter
	}

	// Compare holds if Left stands in a relation to Right.
	Compare struct {
		Left  Amount
		Is    Relation
		Right Amount
	}

	// TurnOf holds during a side's turn.
	TurnOf struct{ Side Side }
)

func (Fact) condition()     {}
func (And) condition()      {}
func (Or) condition()       {}
func (Not) condition()      {}
func (*Some) condition()    {}
func (*Every) condition()   {}
func (*Compare) condition() {}
func (TurnOf) condition()   {}

// A Relation is how one number stands to another.
type Relation uint8

// The relations.
const (
	Exactly Relation = iota
	AtMost
	AtLeast
	Below
	Above
)

func (r Relation) holds(left, right int32) bool {
	switch r {
	case AtMost:
		return left <= right
	case AtLeast:
		return left >= right
	case Below:
		return left < right
	case Above:
		return left > right
	}
	return left == right
}
