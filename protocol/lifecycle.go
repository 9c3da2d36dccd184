package protocol

import (
	"bytes"
	"context"
	"encoding/json"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/text"
	"github.com/soulrules/souls/rng"
)

// StartParams are those of "start" and of [Server.Start].
//
// The position, and the setup's cards and options, are each either a JSON value
// or a JSON string that holds the text of a file.
type StartParams struct {
	Ruleset string       `json:"ruleset"`
	Setup   *souls.Setup `json:"setup,omitempty"`
	// Position is where play begins. Without one it is a new game.
	Position json.RawMessage `json:"position,omitempty"`
	// Seed is unpredictable unless it is given.
	Seed *rng.Seed `json:"seed,omitempty"`
	TableOptions
}

// MatchResult is the result of "start" and "load".
type MatchResult struct {
	Match MatchID `json:"match"`
	Step  int     `json:"step"`
	// LeftOut is as in a [Summary]. It is nil if nothing was left out.
	LeftOut *[]souls.Omission `json:"left-out,omitempty"`
}

func (c *Conn) start(_ context.Context, p StartParams) (MatchResult, error) {
	leftOut := noteLeftOut(p.Setup)
	result, err := opened(c.server.Start(p))
	if *leftOut != nil {
		result.LeftOut = leftOut
	}
	return result, err
}

// LoadParams are those of "load".
type LoadParams struct {
	// Save is a JSON value, or a JSON string that holds the text of a file.
	Save json.RawMessage `json:"save"`
	TableOptions
}

func (c *Conn) load(_ context.Context, p LoadParams) (MatchResult, error) {
	save := fileContent(p.Save)
	if save == nil {
		return MatchResult{}, missing("save")
	}
	match, err := souls.Load(bytes.NewReader(save), c.server.onOffer()...)
	if err != nil {
		return MatchResult{}, badInput(err, c.server.offered(rulesetOf(save)))
	}
	return opened(c.server.AddWith(match, p.TableOptions))
}

// rulesetOf returns the name of a refused save's ruleset, if it can be made out.
func rulesetOf(save []byte) string {
	var header struct {
		Ruleset string `json:"ruleset"`
	}
	decoded, _ := text.Decode(save, text.MaxSave)
	_ = json.Unmarshal(decoded, &header)
	return header.Ruleset
}

func opened(t *Table, err error) (MatchResult, error) {
	if err != nil {
		return MatchResult{}, err
	}
	return MatchResult{Match: t.id, Step: t.match.Step()}, nil
}

// MatchParams are those of "save", "position" and "close".
//
// Here and in all other parameters, a connection that is tied to a match or a
// seat may leave it out.
type MatchParams struct {
	Match MatchID `json:"match,omitempty"`
}

func (c *Conn) close(_ context.Context, p MatchParams) (Empty, error) {
	if c.access() == hosting && c.server.isUnopened(p.Match) {
		return Empty{}, c.server.Remove(p.Match)
	}
	t, err := c.table(p.Match)
	if err != nil {
		return Empty{}, err
	}
	return Empty{}, c.server.Remove(t.id)
}

// MatchesResult is the result of "matches", which lists what a server has, in order of ID.
type MatchesResult struct {
	Matches  []OpenMatch `json:"matches"`
	Unopened []Unopened  `json:"unopened,omitempty"`
}

// An OpenMatch is one item of a [MatchesResult].
type OpenMatch struct {
	Match   MatchID `json:"match"`
	Ruleset string  `json:"ruleset"`
	Step    int     `json:"step"`
	Over    bool    `json:"over,omitempty"`
	Note    string  `json:"note,omitempty"`
}

func (c *Conn) matches(context.Context, Empty) (MatchesResult, error) {
	result := MatchesResult{Matches: []OpenMatch{}, Unopened: c.server.Unopened()}
	for _, t := range c.server.Tables() {
		_, over := t.match.Result()
		result.Matches = append(result.Matches, OpenMatch{t.id, t.match.Ruleset().Name(), t.match.Step(), over, t.Note()})
	}
	return result, nil
}
