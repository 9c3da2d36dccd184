package effect

// A Step is one instruction of an ability. A list of steps happens in order. A step
// that cannot be done whole does what it can, and the rest go on.
type Step interface{ step() }

// Verb is embedded by each of a ruleset's own steps, which [Host.Do] performs.
type Verb struct{}

// A Var names the cards that a step has picked or acted on, for later steps to refer
// to. Var 0 is none, and an ability numbers its own from FirstVar to [LastVar].
type Var uint8

// The variables that are set before an ability's first step.
const (
	EventCard  Var = 1 + iota // the card that its trigger is about
	EventCause                // the card that caused that
	FirstVar
	LastVar Var = 200
)

// A Register holds a number. An ability numbers its own from FirstRegister.
type Register uint8

// The registers.
const (
	EventNumber Register = iota // of the trigger, such as the amount of damage
	FirstRegister
)

type (
	// If does Then if its condition holds, and otherwise Else.
	If struct {
		Condition  Condition
		Then, Else []Step
	}

	// Try is "do this; if you do, Then; if you do not, Else". It counts as done unless
	// a step of Do finds nothing to act on, or fewer cards than the exact number that
	// it names. If May names a seat, that seat is first asked whether to, unless the
	// first step is impossible.
	Try struct {
		May Side
		// Text is the clause that the seat is asked about.
		Text string
		// Question is the English of the prompt, for a host that words it ahead of time.
		Question       string
		Do, Then, Else []Step
	}

	// Pay pays a cost: all its parts in order, with nothing coming between them. It is
	// the first step of a Try or of an ability that is used, and is possible only if
	// every part can be done whole. Each part is a [Verb].
	Pay struct{ Parts []Step }

	// Choose has a seat pick Count of some cards, one at a time, in place of those that
	// Into had. It picks as many as it can, or with UpTo any number up to Count.
	// A nil Count is any number. To pick from a whole hidden pile is to search it.
	Choose struct {
		By    Side
		Count Amount
		UpTo  bool
		From  Selector
		Into  Var
	}

	// Bind puts some cards in a variable, in place of those that it had.
	Bind struct {
		Cards Selector
		Into  Var
	}

	// ChooseOne has a seat pick one of the options, which then happens.
	ChooseOne struct {
		By      Side
		Options []Option
	}

	// Declare has a seat name a number from Least to Most.
	Declare struct {
		By          Side
		Least, Most int
		Into        Register
	}

	// Repeat does some steps a number of times, which is worked out before the first.
	Repeat struct {
		Times Amount
		Do    []Step
	}

	// ForEach does some steps once for each of some cards, with that card in Into.
	ForEach struct {
		Cards Selector
		Into  Var
		Do    []Step
	}

	// EachSeat does some steps once for each seat, in turn order from the turn
	// player, with that seat as [You].
	EachSeat struct{ Do []Step }

	// Give makes changes that last. The cards and the amounts are fixed at this step.
	Give struct {
		Modifier
		For Duration
	}

	// Later sets up an automatic ability that keeps this one's card and variables. With
	// no duration it is set off once, however long that takes, and otherwise each time.
	Later struct {
		Ability *Ability
		For     Duration
	}
)

// An Option is one branch of a [ChooseOne].
type Option struct {
	Text string // that the seat is shown
	Do   []Step
}

func (Verb) step()       {}
func (*If) step()        {}
func (*Try) step()       {}
func (*Pay) step()       {}
func (*Choose) step()    {}
func (*Bind) step()      {}
func (*ChooseOne) step() {}
func (*Declare) step()   {}
func (*Repeat) step()    {}
func (*ForEach) step()   {}
func (*EachSeat) step()  {}
func (*Give) step()      {}
func (*Later) step()     {}
