package spelling

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/english"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/table"
)

// A Number is an effect's "n", with its "per".
type Number struct {
	Amount effect.Amount
	// Suffix ends the effect's words: " for each fighter", or ", where X is its ATK".
	Suffix string
	n      int
	letter string // stands for it if n is 0
}

// String returns the number as the effect's words give it.
func (n Number) String() string {
	if n.n == 0 {
		return cmp.Or(n.letter, "X")
	}
	return fmt.Sprint(n.n)
}

// Of counts a noun: "2 cards".
func (n Number) Of(noun string) string {
	if n.n == 0 {
		return n.String() + " " + noun + "s"
	}
	return english.Plural(n.n, noun)
}

// Number compiles an effect's "n", which is from least to most. With a "per" it may be left out,
// and the product is held to most.
func (c *Compiler[E, F, A]) Number(f setup.Faults, n int, per *souls.Amount[F], least, most int) Number {
	if per == nil {
		return Number{Amount: effect.Number(f.Range("n", n, least, most)), n: n}
	}
	m := c.amount(f.InField("per"), per)
	product := effect.Product{effect.Number(f.Range("n", cmp.Or(n, 1), least, most)), m.amount}
	number := Number{Amount: &effect.Share{Of: product, By: 1, Max: int32(most)}, Suffix: m.forEach(), n: cmp.Or(n, 1)}
	if number.n == 1 && m.each == "" {
		letters := [...]string{"X", "Y", "Z"}
		number.n, number.letter = 0, letters[c.unknowns%len(letters)]
		number.Suffix = ", where " + number.letter + " is " + m.words
		c.unknowns++
	}
	return number
}

// Per compiles a "per" by itself, for an effect with several numbers. A nil one is 1.
func (c *Compiler[E, F, A]) Per(f setup.Faults, per *souls.Amount[F]) (effect.Amount, string) {
	if per == nil {
		return effect.Number(1), ""
	}
	m := c.amount(f.InField("per"), per)
	return m.amount, m.forEach()
}

// A measured is a compiled amount. If it is a plain count, each is the noun that it counts.
type measured struct {
	amount      effect.Amount
	words, each string
	// many, if it is set, is the plural of each.
	many string
	// none, if it is set, says that it is 0.
	none string
	// some, if it is set, says that it is at least 1.
	some   string
	plural bool
}

func (m measured) forEach() string {
	if m.each != "" {
		return " for each " + m.each
	}
	return ", times " + m.words
}

func (c *Compiler[E, F, A]) amount(f setup.Faults, a *souls.Amount[F]) measured {
	m := c.measure(f, a)
	if a.Divide == 0 && a.Max == 0 {
		return m
	}
	by, most := f.Range("divide", cmp.Or(a.Divide, 1), 1, table.MaxNumber), f.Range("max", cmp.Or(a.Max, table.MaxNumber), 1, table.MaxNumber)
	m.words += only(by > 1, fmt.Sprintf(" divided by %d", by)) + only(a.Max != 0, fmt.Sprintf(" (at most %d)", most))
	return measured{amount: &effect.Share{Of: m.amount, By: by, Max: most}, words: m.words}
}

func (c *Compiler[E, F, A]) measure(f setup.Faults, a *souls.Amount[F]) measured {
	switch {
	case a.Count != nil:
		return c.count(f, a)
	case a.Stat == "":
		f.Require(false, "", `needs a "count" or a "stat"`)
	case a.Stat == "event":
		f.Require(c.Event != nil, "stat", `"event" is a trigger's number, and no trigger that has one sets this off`)
		f.Require(a.Of == "", "of", `"event" is a trigger's number, and takes no "of"`)
		return measured{amount: effect.Stored{Register: effect.EventNumber}, words: "that amount"}
	case a.Stat == "result":
		if f.Require(c.last != nil && a.Of == "", "stat", `"result" needs an effect before it, and takes no "of"`) {
			return measured{amount: c.result(c.last.act), words: cmp.Or(c.last.result, "the result")}
		}
	case a.Stat == "count":
		noun := c.Name(f.InField("of"), a.Of, true)
		return measured{amount: effect.Count{Cards: noun.Cards}, words: "the number of " + strings.Replace(noun.Words, "it", "them", 1)}
	default:
		return c.stat(f, a)
	}
	return measured{amount: effect.Number(0)}
}

func (c *Compiler[E, F, A]) result(a *runner.Act) effect.Amount {
	if a.Result == 0 {
		a.Result, c.registers, c.Remembers = c.registers, c.registers+1, true
	}
	return effect.Stored{Register: a.Result}
}

// regularNouns are those whose plural is known. A tribe's may be anything.
var regularNouns = []string{"card", "fighter", "monster"}

func (c *Compiler[E, F, A]) count(f setup.Faults, a *souls.Amount[F]) measured {
	d := c.Filter(f.InField("count"), a.Count, true)
	f.Require(a.Of == "", "of", `it cannot go with "count"`)
	f.Require(!d.Hidden || d.Where == nil && a.Stat == "", "count", "the cards in a deck or a hand are secret, so only their number can be asked")
	cards, each := d.cards(d.Where), d.Noun+d.Place
	if a.Stat == "" {
		m := measured{amount: effect.Count{Cards: cards}, words: "the number of cards that are " + One(each), each: each, none: "there is no " + each}
		if slices.Contains(regularNouns, d.Noun) {
			m.many = d.Noun + "s" + d.Place
			m.words = "the number of " + m.many
		}
		return m
	}
	stat := c.cardStat(f, "stat", a.Stat)
	return measured{amount: &effect.Total{Aspect: stat.Aspect, Cards: known(cards)}, words: "the total " + stat.Label + " of each " + each}
}

func known(cards effect.Selector) effect.Selector {
	return &effect.Narrowed{Cards: cards, Where: runner.Known{}}
}

func (c *Compiler[E, F, A]) stat(f setup.Faults, a *souls.Amount[F]) measured {
	stat, ok := c.readable(f, "stat", a.Stat, true)
	noun := Noun{Cards: effect.Subject{}, Words: "it"}
	if name := cmp.Or(a.Of, only(stat.OfSeat, you), only(stat.counter, this)); name != "" {
		noun = c.Name(f.InField("of"), name, true)
	}
	f.Require(!ok || stat.OfSeat || stat.counter || !noun.Seats, "of", "a seat has no %s", stat.Label)
	whose := map[string]string{"it": "its", "you": "your"}[noun.Words]
	m := measured{amount: &effect.Total{Aspect: stat.Aspect, Cards: known(noun.Cards)}, words: cmp.Or(only(whose != "", whose+" "+stat.Label), "the "+stat.Label+" of "+noun.Words)}
	m.plural, m.some = stat.Plural, only(stat.State != "", noun.Words+cmp.Or(only(noun.Words == you, " are "), " is ")+stat.State)
	if stat.Common {
		m.words = "the " + stat.Label
	}
	if stat.counter {
		m.words, m.each = "the number of "+stat.Label+" on "+noun.Words, stat.Name+" counter on "+noun.Words
		m.none = noun.Words + cmp.Or(only(noun.Words == you, " have"), " has") + " no " + stat.Label
	}
	return m
}

// inPlay is the condition that a card lies face up in play.
const inPlay = "in-play"

// Test compiles a test. A nil one always holds.
func (c *Compiler[E, F, A]) Test(f setup.Faults, t *souls.Test[F]) (effect.Condition, string) {
	if t == nil || !c.enter(f) {
		return nil, ""
	}
	defer c.leave()
	var parts effect.And
	var words []string
	add := func(part effect.Condition, said string) { parts, words = append(parts, part), append(words, said) }
	switch {
	case t.Is == inPlay:
		f.Require(t.Amount == souls.Amount[F]{Of: t.Of} && !bounded(t) && t.Fits == nil, "is", `%q takes only "of"; put another test beside it in "all"`, inPlay)
		noun := c.Name(f.InField("of"), cmp.Or(t.Of, this), true)
		f.Require(!noun.Seats, "of", "only a card is in play")
		add(&effect.Some{Cards: noun.Cards, Are: runner.InPlay{}}, noun.Words+" is in play")
	case t.Fits != nil:
		f.Require(t.Amount == souls.Amount[F]{Of: t.Of} && !bounded(t), "fits", `it takes only "of"; put a number's test beside it in "all"`)
		noun, d := c.Name(f.InField("of"), cmp.Or(t.Of, it), true), c.Filter(f.InField("fits"), t.Fits, false)
		f.Require(!noun.Seats, "of", "a filter fits cards, not seats")
		add(&effect.Some{Cards: known(noun.Cards), Are: d.Where}, noun.Words+" is "+One(d.Noun)+d.Place)
	case t.Amount != souls.Amount[F]{} || bounded(t):
		f.Require(t.Count != nil || t.Of != "" || c.static || !c.isCardStat(t.Stat), "of", "is missing; say whose %s it is", t.Stat)
		add(c.compare(f, t))
	}
	if t.Is == "your-turn" {
		add(effect.TurnOf{Side: effect.You}, "it is your turn")
	} else if t.Is != "" && t.Is != inPlay {
		add(c.dialect.Fact(f.InField("is"), t.Is))
	}
	if t.Not != nil {
		not, said := c.Test(f.InField("not"), t.Not)
		add(effect.Not{Condition: not}, denied(said))
	}
	if some, said := c.tests(f, "any", t.Any); some != nil {
		add(effect.Or(some), "either "+english.List(said, "or"))
	}
	if every, said := c.tests(f, "all", t.All); every != nil {
		add(effect.And(every), english.List(said, "and"))
	}
	f.Require(len(parts) > 0, "", "it tests nothing")
	return parts, english.List(words, "and")
}

func (c *Compiler[E, F, A]) isCardStat(name string) bool {
	for _, s := range c.Stats {
		if s.Name == name {
			return !s.OfSeat
		}
	}
	return false
}

func (c *Compiler[E, F, A]) tests(f setup.Faults, field string, tests []souls.Test[F]) (all []effect.Condition, words []string) {
	for i := range tests[:min(len(tests), MaxParts+1)] {
		test, said := c.Test(f.InItem(field, i), &tests[i])
		all, words = append(all, test), append(words, said)
	}
	return all, words
}

func bounded[F any](t *souls.Test[F]) bool {
	return t.AtLeast != nil || t.AtMost != nil || t.Above != nil || t.Below != nil
}

func (c *Compiler[E, F, A]) compare(f setup.Faults, t *souls.Test[F]) (effect.Condition, string) {
	m := c.amount(f, &t.Amount)
	var parts effect.And
	var words []string
	add := func(is effect.Relation, right effect.Amount, said string) {
		parts, words = append(parts, &effect.Compare{Left: m.amount, Is: is, Right: right}), append(words, said)
	}
	if !bounded(t) {
		add(effect.AtLeast, effect.Number(1), "at least 1")
		if m.each != "" {
			return parts, "there is " + One(m.each)
		}
		if m.some != "" {
			return parts, m.some
		}
	}
	if t.AtLeast != nil {
		add(effect.AtLeast, effect.Number(f.Range("at-least", *t.AtLeast, 0, table.MaxNumber)), fmt.Sprint("at least ", *t.AtLeast))
	}
	if t.AtMost != nil {
		add(effect.AtMost, effect.Number(f.Range("at-most", *t.AtMost, 0, table.MaxNumber)), fmt.Sprint("at most ", *t.AtMost))
	}
	if t.AtLeast != nil && t.AtMost != nil && *t.AtLeast == *t.AtMost {
		words = []string{fmt.Sprint("exactly ", *t.AtLeast)}
	}
	if t.Above != nil {
		other := c.amount(f.InField("above"), t.Above)
		add(effect.Above, other.amount, "above "+other.words)
	}
	if t.Below != nil {
		other := c.amount(f.InField("below"), t.Below)
		add(effect.Below, other.amount, "below "+other.words)
	}
	if m.none != "" && len(words) == 1 && t.AtMost != nil && *t.AtMost == 0 {
		return parts, m.none
	}
	if m.many != "" && t.Above == nil && t.Below == nil && !strings.HasSuffix(words[len(words)-1], " 1") {
		return parts, "there are " + english.List(words, "and") + " " + m.many
	}
	return parts, m.words + cmp.Or(only(m.plural, " are "), " is ") + english.List(words, "and")
}

// While compiles a test that is made before an ability resolves, when it has no variables.
func (c *Compiler[E, F, A]) While(f setup.Faults, t *souls.Test[F]) (effect.Condition, string) {
	was, event := c.static, c.Event
	c.static, c.Event = true, nil
	defer func() { c.static, c.Event = was, event }()
	return c.Test(f, t)
}

// Static reports whether what is being compiled is read outside any ability under way: a static,
// a trigger or a "while". A game's names must then go by the scope's own card.
func (c *Compiler[E, F, A]) Static() bool { return c.static }

// denied returns the opposite of a test's words.
func denied(said string) string {
	subject, rest, _ := strings.Cut(said, " is ")
	article, noun, _ := strings.Cut(said, " ")
	switch {
	case strings.Contains(said, " and ") || article == "either":
	case article == "a" || article == "an":
		return "no " + noun
	case strings.HasPrefix(said, "there is no "):
		return "there is " + One(strings.TrimPrefix(said, "there is no "))
	case subject == "there":
		article, noun, _ = strings.Cut(rest, " ")
		return "there is no " + only(article == "another", "other ") + noun
	case strings.HasPrefix(said, "you are "):
		return "you are not " + strings.TrimPrefix(said, "you are ")
	case strings.HasPrefix(said, "you or "):
		return "neither you nor " + strings.TrimPrefix(said, "you or ")
	case rest == "" && strings.HasSuffix(said, " counters") && strings.Contains(said, " no "):
		return strings.Replace(said, " no ", " ", 1)
	case rest == "" && strings.Count(said, " are ") == 1 && !strings.Contains(said, " that are "):
		return strings.Replace(said, " are ", " are not ", 1)
	case rest != "" && !strings.HasSuffix(subject, " that"):
		return subject + " is not " + rest
	}
	return "this is false (" + said + ")"
}

// Scaled joins the words for one number, n, to the suffix from [Compiler.Per]. If n is 1 or -1, it is written X.
func Scaled(n int, words, suffix string) (string, string) {
	if amount, isFactor := strings.CutPrefix(suffix, ", times "); isFactor && (n == 1 || n == -1) {
		return strings.Replace(words, "1", "X", 1), " (where X is " + amount + ")"
	}
	return words, suffix
}
