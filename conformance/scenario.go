package conformance

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/guard"
	"github.com/soulrules/souls/internal/text"
)

// A Scenario sets up a position, plays some actions and says what must follow.
// Get one from [Parse] or [Bundled]. It is safe to run more than once, and at
// the same time.
type Scenario struct {
	// File and Line are where it starts.
	File  string
	Line  int
	Title string
	// Ruleset names the game that it is for. It is empty if the file does not say.
	Ruleset string
	// Rules are those that it shows.
	Rules []souls.RuleID

	opening opening
	steps   []step
	uses    []use
}

// A step is a line that plays or expects: it has an action or an expectation.
type step struct {
	line   int
	source string
	action *pattern
	// refusedBy is set, with the action, on a refuse line.
	refusedBy souls.RuleID
	expect    *expectation
}

// A use is the names on one line.
type use struct {
	line int
	names
}

// Parse reads the scenarios in a file, whose name is only for messages.
// A fault is a [*souls.InputError]. docs/scenarios.md has the format and its limits.
func Parse(file string, data []byte) ([]Scenario, error) {
	data, err := text.Decode(data, text.MaxFile)
	if err != nil {
		return nil, &souls.InputError{File: file, Err: err}
	}
	source := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data))
	p := parser{file: file, lexer: lexer{rest: source, line: 1}}
	return p.parse()
}

type parser struct {
	file string
	lexer
	// scenario and at are those being compiled.
	scenario *Scenario
	at       statement
}

func (p *parser) fault(line int, err error) error {
	return &souls.InputError{File: p.file, Line: line, Err: err}
}

func (p *parser) parse() ([]Scenario, error) {
	// The first block has the shared lines, and each other is a scenario.
	blocks := [][]statement{nil}
	for {
		s, err := p.next()
		if err != nil {
			return nil, p.fault(s.line, err)
		}
		if s.name == "" {
			break
		}
		if s.name == "scenario" {
			if len(blocks) > maxScenarios {
				return nil, p.fault(s.line, fmt.Errorf("the file passes the limit of %d scenarios", maxScenarios))
			}
			blocks = append(blocks, nil)
		}
		blocks[len(blocks)-1] = append(blocks[len(blocks)-1], s)
	}
	if len(blocks) == 1 {
		return nil, p.fault(0, errors.New(`there is no "scenario" line`))
	}
	var scenarios []Scenario
	for _, block := range blocks[1:] {
		s, err := p.compile(blocks[0], block[0], block[1:])
		if err != nil {
			return nil, err
		}
		scenarios = append(scenarios, s)
	}
	return scenarios, nil
}

func (p *parser) compile(shared []statement, head statement, own []statement) (Scenario, error) {
	if head.title == "" || !text.Printable(head.title) {
		return Scenario{}, p.fault(head.line, errors.New("a scenario needs a title, with no control character in it"))
	}
	s := Scenario{File: p.file, Line: head.line, Title: head.title, opening: newOpening()}
	p.scenario = &s
	for i, statement := range slices.Concat(shared, own) {
		if i < len(shared) {
			if err := p.spend(statement.cost); err != nil {
				return s, p.fault(head.line, err)
			}
		}
		if err := p.command(statement); err != nil {
			return s, p.fault(statement.line, err)
		}
	}
	if err := s.checkWhole(); err != nil {
		return s, p.fault(head.line, err)
	}
	return s, nil
}

func (p *parser) command(s statement) error {
	p.at = s
	a := &args{rest: s.args}
	c, known := commands[s.name]
	if _, isSeat := parsePlace(s.name); isSeat {
		c, known, a.rest = command{read: (*parser).action}, true, append([]value{{word: s.name}}, s.args...)
	}
	switch {
	case !known:
		return text.Unknown("command", s.name, maps.Keys(commands))
	case c.setsUp && len(p.scenario.steps) > 0:
		return errors.New(s.name + " must come before the first line that plays or expects")
	}
	c.read(p, a)
	p.scenario.uses = append(p.scenario.uses, use{s.line, a.names})
	return a.finish()
}

// Readings returns the rules that the scenario rests on which are our readings of the game's
// text, in the ruleset's order: see [souls.Rule.Reading]. It rests on those that it shows,
// and on any other that one of its lines names. It panics if rules is nil.
func (s Scenario) Readings(rules souls.Ruleset) []souls.RuleID {
	if guard.IsNil(rules) {
		panic(errNilRuleset)
	}
	var readings []souls.RuleID
	for _, rule := range rules.Rules() {
		if rule.Reading != "" && slices.ContainsFunc(s.uses, func(u use) bool { return slices.Contains(u.rules, rule.ID) }) {
			readings = append(readings, rule.ID)
		}
	}
	return readings
}

func (s *Scenario) expects(about topic) bool {
	return slices.ContainsFunc(s.steps, func(s step) bool { return s.expect != nil && s.expect.topic == about })
}

func (s *Scenario) checkWhole() error {
	o := &s.opening
	expects := slices.ContainsFunc(s.steps, func(s step) bool { return s.expect != nil || s.refusedBy != "" })
	switch {
	case o.refusedBy != "" && len(s.steps) > 0:
		return errors.New("nothing can be played or expected once the setup is refused")
	case o.refusedBy == "" && !expects:
		return errors.New("the scenario expects nothing: it needs an expect or a refuse line")
	case o.isNew && len(o.position)+len(o.seatFields) > 0:
		return errors.New(`a scenario is either "new" or has a position`)
	}
	o.seats = cmp.Or(o.seats, defaultSeats)
	return nil
}
