package effect_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/soulrules/souls"
	. "github.com/soulrules/souls/internal/effect" //nolint:revive // trees are easier to read without the prefix
	"github.com/soulrules/souls/internal/table"
)

// The toy game has three seats, each with cards 1 to 3 on its field. A card's one number
// is its index, and the game's verbs say a number or bury cards.
const (
	field table.Zone = iota
	grave
)

type (
	say struct {
		Verb
		n Amount
	}
	bury struct {
		Verb
		cards Selector
	}
)

type toy struct {
	table  table.Table
	effect Machine
	said   []string
}

func newToy() *toy {
	g := &toy{}
	zones := []souls.ZoneInfo{{Zone: "field", Visibility: souls.Public, Shape: souls.Board}, {Zone: "grave", Visibility: souls.Public, Shape: souls.Pile}}
	g.table.Init(table.NewLayout(zones, []souls.CardID{"a", "b", "c"}), 3, func(souls.Seat, table.Zone) int { return 3 })
	for seat := souls.Seat(1); seat <= 3; seat++ {
		g.table.Fill(seat, field, []table.Card{1, 2, 3})
	}
	g.table.Turn, g.table.Active = 5, 2
	g.effect.Attach(&g.table, g)
	return g
}

func (*toy) Has(Filter, Ref, Scope) bool     { return false }
func (*toy) Holds(Condition, Scope) bool     { return false }
func (*toy) Measure(Amount, Scope) int32     { return 0 }
func (*toy) Playing(Role, Scope) (Ref, bool) { return Ref{}, false }
func (g *toy) Give(l Lasting)                { g.effect.Lasting = append(g.effect.Lasting, l) }
func (g *toy) Paid(Scope)                    { g.said = append(g.said, "paid") }

func (*toy) Number(_ Aspect, card Ref, _ Scope) int32 {
	if card.Past != nil {
		return card.Past.Numbers[0]
	}
	return int32(card.Card)
}

func (g *toy) Possible(step Step, _ Scope) bool {
	pay, isCost := step.(*Pay)
	return !isCost || len(pay.Parts) > 0
}

func (g *toy) Do(verb Step, s Scope) {
	switch v := verb.(type) {
	case *say:
		g.said = append(g.said, fmt.Sprintf("%d:%d", s.Seat, g.effect.Amount(v.n, s)))
	case *bury:
		var spots []table.Spot
		g.effect.Each(v.cards, s, func(card Ref) bool {
			spots = append(spots, card.At)
			return true
		})
		for _, at := range spots {
			g.move(at, s.Vars)
		}
	}
	g.effect.Frame.Next()
}

// move buries a card, which was worth ten times its index on the field.
func (g *toy) move(from table.Spot, by VarsID) {
	last := [KeptNumbers]int32{10 * int32(g.table.At(from).Card)}
	g.effect.Follow(Journey{From: from, To: g.table.Move(from, grave, 0, table.Standing, ""), By: by, Seen: true, Last: last})
}

// run runs steps for seat 1. An answer is a number, a slot to pick, 1 to accept or 0 to decline.
func (g *toy) run(t *testing.T, steps []Step, answers ...int32) string {
	t.Helper()
	program, err := Compile(steps)
	if err != nil {
		t.Fatal(err)
	}
	m := &g.effect
	m.Begin(&program)
	for vars := m.NewVars(); !m.Frame.Finished(); {
		s := Scope{Seat: max(m.Frame.You, 1), Vars: vars}
		if m.Run(s) == 0 {
			continue
		}
		answer := answers[0]
		answers = answers[1:]
		switch m.Frame.Step().(type) {
		case *ChooseOne, *Declare:
			m.Answer(answer, s)
		default:
			g.answer(answer, s)
		}
	}
	if len(answers) > 0 {
		t.Errorf("the answers %v were never asked for", answers)
	}
	return strings.Join(g.said, " ")
}

func (g *toy) answer(answer int32, s Scope) {
	switch _, choosing := g.effect.Frame.Step().(*Choose); {
	case answer == 0:
		g.effect.Decline()
	case choosing:
		g.effect.Pick(g.effect.RefAt(table.Spot{Seat: s.Seat, Zone: field, Slot: uint16(answer)}), s)
	default:
		g.effect.Accept()
	}
}

func says(n Amount) []Step { return []Step{&say{n: n}} }

func TestSteps(t *testing.T) {
	mine, chosen := &In{Side: You, Zone: field}, Bound{Var: FirstVar}
	big := &Valued{Is: AtLeast, N: Number(2)}
	choose := func(upTo bool) Step { return &Choose{Count: Number(2), UpTo: upTo, From: mine, Into: FirstVar} }
	try := func(may Side, do ...Step) []Step {
		return []Step{&Try{May: may, Do: do, Then: says(Number(1)), Else: says(Number(0))}}
	}
	for name, test := range map[string]struct {
		steps   []Step
		answers []int32
		want    string
	}{
		"otherwise":             {[]Step{&If{Condition: TurnOf{Side: You}, Then: says(Number(1)), Else: says(Number(2))}}, nil, "1:2"},
		"every":                 {[]Step{&If{Condition: &Every{Cards: mine, Are: big}, Else: says(Number(2))}}, nil, "1:2"},
		"every of none":         {[]Step{&If{Condition: &Every{Cards: chosen}, Else: says(Number(2))}}, nil, "1:2"},
		"an offer declined":     {try(You, choose(false)), []int32{0}, "1:0"},
		"an offer done":         {try(You, choose(false)), []int32{1, 1, 2}, "1:1"},
		"too few":               {try(Anyone, choose(false)), []int32{1, 0}, "1:0"},
		"fewer, with up to":     {try(Anyone, choose(true)), []int32{1, 0}, "1:1"},
		"a cost":                {try(You, &Pay{Parts: says(Number(7))}), []int32{1}, "1:7 paid 1:1"},
		"an impossible cost":    {try(You, &Pay{}), nil, "1:0"},
		"nothing unless paid":   {[]Step{&Pay{}, &say{}}, nil, ""},
		"an option":             {[]Step{&ChooseOne{Options: []Option{{Do: says(Number(1))}, {Do: says(Number(2))}}}, &say{}}, []int32{1}, "1:1 1:0"},
		"a declared number":     {[]Step{&Declare{Into: FirstRegister}, &say{n: Sum{Stored{FirstRegister}, Number(1)}}}, []int32{4}, "1:5"},
		"loops within loops":    {[]Step{&Repeat{Times: Number(2), Do: []Step{&ForEach{Cards: &Narrowed{Cards: mine, Where: big}, Into: FirstVar, Do: says(&Total{Cards: chosen})}}}}, nil, "1:2 1:3 1:2 1:3"},
		"each seat in turn":     {[]Step{&EachSeat{Do: says(nil)}, &say{}}, nil, "2:0 3:0 1:0 1:0"},
		"a union counts once":   {says(Count{Cards: Union{&Narrowed{Cards: mine, Where: big}, mine, &In{Side: Opponent, Zone: field, Where: Except{Filter: big}}}}), nil, "1:5"},
		"no overflow":           {says(Product{Number(1e6), Number(1e6), Number(-1e6)}), nil, "1:-1000000"},
		"a card as it last was": {[]Step{choose(true), &bury{cards: chosen}, &say{n: &Total{Cards: chosen}}}, []int32{3, 0}, "1:30"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := newToy().run(t, test.steps, test.answers...); got != test.want {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}

func TestALoopStopsWithTheBudget(t *testing.T) {
	g := newToy()
	for range table.RepeatBudget - 2 {
		g.table.Repeat()
	}
	if got := g.run(t, []Step{&Repeat{Times: Number(1e6), Do: says(nil)}}); got != "1:0 1:0" {
		t.Errorf("got %q, want two rounds", got)
	}
}

func TestLoopsMayNestOnlySoDeep(t *testing.T) {
	steps := says(nil)
	for range 9 {
		steps = []Step{&Repeat{Times: Number(1), Do: steps}}
	}
	if _, err := Compile(steps); err == nil {
		t.Error("nine loops compile")
	}
}

func TestOnlyTheAbilityThatMovesACardFollowsIt(t *testing.T) {
	g, at := newToy(), table.Spot{Seat: 1, Zone: field, Slot: 2}
	m := &g.effect
	mover, other := m.NewVars(), m.NewVars()
	m.Bind(mover, FirstVar, m.RefAt(at))
	m.Bind(other, FirstVar, m.RefAt(at))
	m.Lasting = []Lasting{{On: at}}
	g.move(at, mover)
	if card, _ := m.First(mover, FirstVar); card.At != (table.Spot{Seat: 1, Zone: grave, Slot: 1}) {
		t.Errorf("the mover has the card at %v", card.At)
	}
	if card, _ := m.First(other, FirstVar); !card.Lost() || card.Card != 2 || card.Past.Numbers[0] != 20 {
		t.Errorf("the other ability has %+v, want card 2 lost, and last worth 20", card)
	}
	if len(m.Lasting) > 0 {
		t.Error("the card keeps what it was given")
	}
}

func TestDurationsGoByTurnOrder(t *testing.T) {
	g := newToy() // in turn 5, which is seat 2's
	var steps []Step
	for _, d := range []Duration{Always, ThisTurn, NextTurn, OpponentsNextTurn, YourNextTurn} {
		steps = append(steps, &Give{Modifier: Modifier{Seats: You, Changes: make([]Change, 1)}, For: d})
	}
	g.run(t, steps)
	var left []int
	for turn := int32(5); turn <= 8; turn++ {
		g.effect.Expire(Expiry{Turn: turn})
		left = append(left, len(g.effect.Lasting))
	}
	if want := []int{4, 2, 1, 1}; !slices.Equal(left, want) {
		t.Errorf("after turns 5 to 8 there are %v left, want %v", left, want)
	}
}
