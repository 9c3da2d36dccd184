package protocol

import (
	"context"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/bot"
)

// Empty is the parameters or the result of a method that has none.
type Empty struct{}

// HelloParams are those of "hello", which tells a client what it is talking to.
type HelloParams struct {
	// Version is the oldest version of the protocol that the client can work with.
	Version int `json:"version,omitempty"`
}

// HelloResult is the result of "hello".
type HelloResult struct {
	Version int  `json:"version"`
	Role    Role `json:"role"`
	// Match and Seat are those that the connection is tied to, if any.
	Match MatchID    `json:"match,omitempty"`
	Seat  souls.Seat `json:"seat,omitempty"`
	// Methods are those that the connection may call.
	Methods []string `json:"methods"`
	// Levels are those that "bot" takes, weakest first.
	Levels []bot.Level `json:"levels"`
	Limits Limits      `json:"limits"`
}

func (c *Conn) hello(_ context.Context, p HelloParams) (HelloResult, error) {
	if p.Version > Version {
		return HelloResult{}, errorf(CodeUnsupported, "the client needs version %d of the protocol, and this is version %d", p.Version, Version)
	}
	return HelloResult{
		Version: Version, Role: c.role, Match: c.match, Seat: c.seat,
		Methods: c.allowed(), Levels: levels(), Limits: c.server.limits,
	}, nil
}

// RulesetsParams are those of "rulesets".
type RulesetsParams struct {
	// Language is that of the titles and goals.
	Language string `json:"language,omitempty"`
}

// RulesetsResult is the result of "rulesets", which lists the games on offer.
type RulesetsResult struct {
	Rulesets []Summary `json:"rulesets"`
}

// A Summary names a ruleset and says how it is set up.
type Summary struct {
	Name string `json:"name"`
	souls.Info
	// LeftOut is what the deck lists in the request's setup hold that is not in their decks.
	LeftOut []souls.Omission `json:"left-out,omitempty"`
	// Languages are those that the game can be told in. They are listed if a language was asked for.
	Languages []souls.Language `json:"languages,omitempty"`
}

func summarize(rules souls.Ruleset, leftOut []souls.Omission) Summary {
	return Summary{Name: rules.Name(), Info: rules.Info(), LeftOut: leftOut}
}

// noteLeftOut returns the list that will have what a request's setup, if any, leaves out.
func noteLeftOut(setup *souls.Setup) *[]souls.Omission {
	leftOut := new([]souls.Omission)
	if setup != nil {
		setup.LeftOut = leftOut
	}
	return leftOut
}

func (c *Conn) rulesets(_ context.Context, p RulesetsParams) (RulesetsResult, error) {
	result := RulesetsResult{Rulesets: []Summary{}}
	for _, rules := range c.server.onOffer() {
		words, err := c.server.narrator(rules, Wording{Language: p.Language}, 0)
		if err != nil {
			return RulesetsResult{}, err
		}
		summary := Summary{Name: rules.Name(), Info: words.Info()}
		if p.Language != "" {
			summary.Languages = words.Languages()
		}
		result.Rulesets = append(result.Rulesets, summary)
	}
	return result, nil
}

// RulesetParams are those of "ruleset" and "setup". They pick a ruleset by name,
// under a setup if one is given, or else the one that a match is played by.
type RulesetParams struct {
	Ruleset string       `json:"ruleset,omitempty"`
	Setup   *souls.Setup `json:"setup,omitempty"`
	Match   MatchID      `json:"match,omitempty"`
	// Reachable leaves out the cards that cannot come up in the match, or with the
	// seats' decks. It is for a ruleset that has a whole card database.
	Reachable bool `json:"reachable,omitempty"`
	// Language is that of the result of "ruleset". A setup is the same in every language.
	Language string `json:"language,omitempty"`
}

// RulesetResult is the result of "ruleset": all that a frontend needs before it
// draws a view.
type RulesetResult struct {
	Summary
	Zones []souls.ZoneInfo `json:"zones"`
	Rules []souls.Rule     `json:"rules"`
	Cards []souls.Card     `json:"cards"`
	// Terms is [souls.Narrator.Terms], if a language was asked for.
	Terms map[string]string `json:"terms,omitempty"`
}

func (c *Conn) ruleset(_ context.Context, p RulesetParams) (RulesetResult, error) {
	leftOut := noteLeftOut(p.Setup)
	rules, match, err := c.pickRuleset(p)
	if err != nil {
		return RulesetResult{}, err
	}
	words, err := c.server.narrator(rules, Wording{Language: p.Language}, 0)
	if err != nil {
		return RulesetResult{}, err
	}
	result := RulesetResult{
		Summary: Summary{Name: rules.Name(), Info: words.Info(), LeftOut: *leftOut},
		Zones:   words.Zones(), Rules: words.Rules(),
	}
	if p.Language != "" {
		result.Languages, result.Terms = words.Languages(), words.Terms()
	}
	switch {
	case !p.Reachable:
		result.Cards = rules.Cards()
	case match != nil:
		result.Cards = match.Cards()
	default:
		result.Cards = souls.Narrow(rules, nil).Cards()
	}
	for i, card := range result.Cards {
		result.Cards[i] = words.Card(card)
	}
	return result, nil
}

func (c *Conn) setup(_ context.Context, p RulesetParams) (souls.Setup, error) {
	rules, _, err := c.pickRuleset(p)
	if err != nil {
		return souls.Setup{}, err
	}
	if p.Reachable {
		rules = souls.Narrow(rules, nil)
	}
	return rules.Setup(), nil
}

// pickRuleset also returns the match, if it was one that picked the ruleset.
func (c *Conn) pickRuleset(p RulesetParams) (souls.Ruleset, *souls.Match, error) {
	byName := p.Ruleset != "" || p.Setup != nil
	switch {
	case byName && p.Match != "":
		return nil, nil, errorf(CodeInvalidParams, "give either a match, or a ruleset and its setup")
	case byName || p.Match == "" && c.match == "":
		rules, err := c.server.ruleset(p.Ruleset, p.Setup)
		return rules, nil, err
	}
	t, err := c.table(p.Match)
	if err != nil {
		return nil, nil, err
	}
	return t.match.Ruleset(), t.match, nil
}

// OfferParams are those of "offer", which changes a ruleset on offer by a setup.
// Later setups start from the result, so a card database need be sent only once.
// Matches that are open stay as they are.
type OfferParams struct {
	Ruleset string       `json:"ruleset"`
	Setup   *souls.Setup `json:"setup"`
}

func (c *Conn) offer(_ context.Context, p OfferParams) (Summary, error) {
	if p.Setup == nil {
		return Summary{}, missing("setup")
	}
	leftOut := noteLeftOut(p.Setup)
	rules, err := c.server.offer(p.Ruleset, p.Setup)
	if err != nil {
		return Summary{}, err
	}
	return summarize(rules, *leftOut), nil
}
