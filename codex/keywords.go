package codex

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/soulrules/souls/internal/english"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/text"
)

const (
	maxKeywords     = 1000
	maxKeywordWords = 4

	reinforcement = "Reinforcement"
)

// A heading is what begins an effect: a kind, or a keyword that stands for one.
type heading struct {
	kind    Kind
	keyword string
	when    tokens
}

// headings are keyed by their words in lower case.
type headings map[string]heading

func newHeadings(f setup.Faults, keywords Keywords) headings {
	heads := headings{}
	for _, kind := range kinds() {
		heads[string(kind)] = heading{kind: kind}
	}
	if !f.Require(len(keywords) <= maxKeywords, "keywords", "there are %d, and the limit is %d", len(keywords), maxKeywords) {
		return heads
	}
	for _, name := range slices.Sorted(maps.Keys(keywords)) {
		heads.declare(f.InField("keyword "+text.Quote(name)), name, keywords[name])
	}
	if _, declared := heads[strings.ToLower(reinforcement)]; !declared {
		// RuleReinforcement: every set has this keyword.
		heads.declare(f, reinforcement, Keyword{Kind: KindTiming, When: "when this Soul is recruited"})
	}
	return heads
}

func (h headings) declare(f setup.Faults, name string, keyword Keyword) {
	if !f.Name("", name) || !f.Require(len(keyword.When) <= setup.MaxText, "when", "is longer than the limit of %d bytes", setup.MaxText) {
		return
	}
	words, _, _ := lex(name) // a fault leaves no words
	when, _, err := lex(keyword.When)
	f.InField("when").Add(err)
	_, taken := h[words.key()]
	if f.Rule(len(words) > 0 && len(words) <= maxKeywordWords && words.String() == name && !slices.ContainsFunc(words, barredFromKeyword),
		RuleKinds, "a keyword is 1 to %d words, none of them a kind or a label", maxKeywordWords) &&
		f.Rule(!taken, RuleKinds, "two keywords differ only in letter case") &&
		checkWord(f, "kind", RuleKinds, keyword.Kind, kinds()...) &&
		f.InField("when").Rule(len(when) == 0 || keyword.Kind == KindTiming, RuleKinds, "only a Timing keyword has an event") {
		h[words.key()] = heading{kind: keyword.Kind, keyword: name, when: when.trimmed()}
	}
}

func barredFromKeyword(t token) bool {
	return !isWord(t.word) || labelled(t.word) != partWhen || slices.Contains(kinds(), Kind(t.word))
}

func (ts tokens) key() string {
	words := make([]string, len(ts))
	for i, t := range ts {
		words[i] = t.word
	}
	return strings.Join(words, " ")
}

// find returns the longest heading that the tokens begin with, and its length.
func (h headings) find(ts tokens) (heading, int) {
	for n := min(len(ts), maxKeywordWords); n > 0; n-- {
		if head, ok := h[ts[:n].key()]; ok {
			return head, n
		}
	}
	return heading{}, 0
}

// names lists the headings as they are printed.
func (h headings) names() []string {
	var names []string
	for _, head := range h {
		names = append(names, cmp.Or(head.keyword, english.Capital(string(head.kind))))
	}
	return names
}

// with returns the keywords and those that a card set adds, which replace any of
// the same name.
func (k Keywords) with(added Keywords) Keywords {
	replaced := make(map[string]bool, len(added))
	for name := range added {
		replaced[strings.ToLower(name)] = true
	}
	all := Keywords{}
	maps.Copy(all, k)
	maps.DeleteFunc(all, func(name string, _ Keyword) bool { return replaced[strings.ToLower(name)] })
	maps.Copy(all, added)
	return all
}
