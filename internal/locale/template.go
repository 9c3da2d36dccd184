package locale

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/soulrules/souls/internal/text"
)

// A Placeholder is what stands between braces in a template: {card}, {Seat}, {+n} or
// {seat|attacks|attack}. It names an argument and does nothing else, so no template can loop or call.
type Placeholder struct {
	// Argument is in lower case.
	Argument string
	// Capital is set if the template writes it with one, and Signed if with a plus sign.
	Capital, Signed bool
	// Chooses is set if it has words for a third person, for the reader, and for a named player.
	// In those, [Itself] stands for the argument.
	Chooses           bool
	Other, You, Named string
}

// Itself stands for the argument among a placeholder's choices.
const Itself = "#"

// Next cuts a checked template at its first placeholder. With none, it returns the whole as plain.
func Next(template string) (plain string, p Placeholder, rest string) {
	plain, rest, found := strings.Cut(template, "{")
	if !found {
		return plain, p, ""
	}
	inside, rest, _ := strings.Cut(rest, "}")
	inside, p.Signed = strings.CutPrefix(inside, "+")
	name, choices, chooses := strings.Cut(inside, "|")
	p.Argument, p.Chooses = strings.ToLower(name), chooses
	p.Capital = p.Argument != name
	p.Other, choices, _ = strings.Cut(choices, "|")
	if p.You, p.Named, found = strings.Cut(choices, "|"); !found {
		p.Named = p.Other
	}
	return plain, p, rest
}

const (
	maxTemplate = 1000
	// maxWritten bounds how often a template writes one argument. Messages nest, so more would multiply.
	maxWritten = 2
)

var placeholder = regexp.MustCompile(`\{(\+?[A-Za-z][a-z-]*|[A-Za-z][a-z-]*(\|[^{}|]*){2,3})\}`)

// check returns the arguments that a template names, or what is wrong with it.
func check(template string) (arguments []string, err error) {
	switch {
	case len(template) > maxTemplate:
		return nil, fmt.Errorf("is longer than the limit of %d bytes", maxTemplate)
	case !text.Printable(template):
		return nil, errControl
	case strings.Contains(template, "${"): // package catalog would take it for a variable of its own
		return nil, errors.New(`may not have "${"; a placeholder is written {name}`)
	case strings.ContainsAny(placeholder.ReplaceAllString(template, ""), "{}"):
		return nil, errors.New("has a brace that is not part of a placeholder, such as {card}, {+n} or {seat|attacks|attack}")
	}
	written := map[string]int{}
	for rest := template; strings.Contains(rest, "{"); {
		var p Placeholder
		_, p, rest = Next(rest)
		arguments = append(arguments, p.Argument)
		if written[p.Argument] += p.writes(); written[p.Argument] > maxWritten {
			return nil, fmt.Errorf("writes {%s} more than %d times", p.Argument, maxWritten)
		}
	}
	return arguments, nil
}

// writes returns the most times that the placeholder writes its argument.
func (p Placeholder) writes() int {
	if !p.Chooses {
		return 1
	}
	return max(strings.Count(p.Other, Itself), strings.Count(p.You, Itself), strings.Count(p.Named, Itself))
}

var errControl = errors.New("has a control character")

// printableLines is [text.Printable] for a text that may have several lines.
func printableLines(s string) bool {
	return text.Printable(strings.ReplaceAll(s, "\n", " "))
}
