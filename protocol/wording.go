package protocol

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"github.com/soulrules/souls"
)

// Wording is the parameters that say how a result, or a refusal, is worded. They are those of
// a [souls.Reader]. Left out, they give English, with seats by number.
type Wording struct {
	Language string `json:"language,omitempty"`
	// Names are the players', seat 1 first.
	Names *[]string `json:"names,omitempty"`
	// You calls the seat that the request is for "you".
	You bool `json:"you,omitempty"`
	// Messages puts the message beside each text.
	Messages bool `json:"messages,omitempty"`
}

// narrator returns the one that a request for a seat asks for.
func (s *Server) narrator(rules souls.Ruleset, w Wording, seat souls.Seat) (*souls.Narrator, error) {
	reader := souls.Reader{Language: w.Language, Messages: w.Messages, Catalogues: s.loadedCatalogues()}
	if w.Names != nil {
		reader.Names = *w.Names
	}
	if w.You {
		reader.You = seat
	}
	n, err := souls.NewNarrator(rules, reader)
	if err != nil {
		return nil, errorf(CodeInvalidParams, "%v", err)
	}
	return n, nil
}

func (t *Table) narrator(w Wording, seat souls.Seat) (*souls.Narrator, error) {
	return t.server.narrator(t.match.Ruleset(), w, seat)
}

// refusal words a rule's reason, and cites the rule.
func (w Wording) refusal(n *souls.Narrator, refusal *souls.RuleError) Verdict {
	v := Verdict{Citation: citeAmong(n.Rules(), refusal.Rule)}
	reason, message := n.Refusal(refusal)
	if v.Reason = reason; w.Messages && message.Key != "" {
		v.Message = &message
	}
	return v
}

// worded makes a seat's change to a match, and words its refusal.
func (t *Table) worded(w Wording, seat souls.Seat, change func() (StepResult, error)) (StepResult, error) {
	n, err := t.narrator(w, seat)
	if err != nil {
		return StepResult{}, err
	}
	result, err := change()
	if e, ok := errors.AsType[*Error](err); ok && (e.Code == CodeRefused || e.Code == CodeNoUndo) {
		v := w.refusal(n, &souls.RuleError{Rule: e.Data.Rule, Reason: e.Message})
		e.Message, e.Data.Citation, e.Data.Message = v.Reason, v.Citation, v.Message
	}
	return result, err
}

// MaxCatalogues is the most that a server holds.
const MaxCatalogues = 200

// AddCatalogue offers a catalogue's words in every match, before those that were there. The error
// is an [*Error]. It has [CodeBadInput] if the catalogue fails [souls.Catalogue.Check].
func (s *Server) AddCatalogue(c *souls.Catalogue) error {
	if c == nil {
		return errorf(CodeInternal, "the catalogue to add is nil")
	}
	var rules souls.Ruleset
	if c.Ruleset() != "" {
		var err error
		if rules, err = s.ruleset(c.Ruleset(), nil); err != nil {
			return err
		}
	}
	if err := c.Check(rules); err != nil {
		return badInput(err, nil)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.catalogues) == MaxCatalogues {
		return errorf(CodeLimit, "the limit of %d catalogues is reached", MaxCatalogues)
	}
	s.catalogues = append(slices.Clip(s.catalogues), c)
	return nil
}

func (s *Server) loadedCatalogues() []*souls.Catalogue {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.catalogues
}

// CatalogueParams are those of "catalogue", which is [Server.AddCatalogue].
type CatalogueParams struct {
	// Catalogue is a JSON value, or a JSON string that holds the text of a file.
	Catalogue json.RawMessage `json:"catalogue"`
}

// CatalogueResult is the result of "catalogue".
type CatalogueResult struct {
	Language souls.Language `json:"language"`
	// Missing is [souls.Narrator.Missing], if the catalogue is for one ruleset.
	Missing []string `json:"missing,omitempty"`
}

func (c *Conn) catalogue(_ context.Context, p CatalogueParams) (CatalogueResult, error) {
	file := fileContent(p.Catalogue)
	if file == nil {
		return CatalogueResult{}, missing("catalogue")
	}
	catalogue, err := souls.ReadCatalogue(file)
	if err != nil {
		return CatalogueResult{}, badInput(err, nil)
	}
	if err := c.server.AddCatalogue(catalogue); err != nil {
		return CatalogueResult{}, err
	}
	result := CatalogueResult{Language: catalogue.Language()}
	if rules := c.server.offered(catalogue.Ruleset()); rules != nil {
		n, err := c.server.narrator(rules, Wording{Language: result.Language.Tag}, 0)
		if err != nil {
			return CatalogueResult{}, err
		}
		result.Missing = n.Missing()
	}
	return result, nil
}
