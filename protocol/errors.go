package protocol

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/soulrules/souls"
)

// A Code says what kind of [Error] it is. Codes never change their meaning.
type Code int

// The codes that JSON-RPC defines.
const (
	CodeParse          Code = -32700 // the request is not JSON
	CodeInvalidRequest Code = -32600 // it is JSON, but not a request
	CodeNoMethod       Code = -32601 // there is no such method
	CodeInvalidParams  Code = -32602 // a parameter is missing, unknown or of the wrong type
	CodeInternal       Code = -32603 // the fault is the server's
)

// The codes of this protocol.
const (
	CodeRefused     Code = 1  // a rule forbids the action; the data cites it
	CodeStale       Code = 2  // the match has moved on; the data has its step
	CodeNoUndo      Code = 3  // the last action cannot be taken back
	CodeBadInput    Code = 4  // a setup, position or save is refused; the data lists its faults
	CodeForbidden   Code = 5  // the connection's role does not allow it
	CodeNoMatch     Code = 6  // the match was closed, or never opened
	CodeLimit       Code = 7  // one of the server's Limits would be passed
	CodeUnsupported Code = 8  // the server lacks that ruleset, or that version of the protocol
	CodeCancelled   Code = 9  // the host gave up on the request
	CodeNoReplay    Code = 10 // a loaded history does not replay under today's rules
	CodeStore       Code = 11 // the change could not be stored, or the stored match could not be reopened
)

// An Error is a JSON-RPC error object. Its message is for people, and may be reworded.
type Error struct {
	Code    Code      `json:"code"`
	Message string    `json:"message"`
	Data    ErrorData `json:"data,omitzero"`
}

// Error returns the message.
func (e *Error) Error() string { return e.Message }

// ErrorData is the part of an [Error] that programs read.
type ErrorData struct {
	Citation
	// Message is a refusal's before it is worded, if that was asked for.
	Message *souls.Message `json:"message,omitempty"`
	// Step is the present step, with [CodeStale].
	Step int `json:"step,omitempty"`
	// Faults are all that is wrong with an input, with [CodeBadInput].
	Faults []Fault `json:"faults,omitempty"`
	// LeftOut is what a refused setup's deck lists left out, which may be why a deck is short.
	LeftOut []souls.Omission `json:"left-out,omitempty"`
}

// A Citation is the rule behind a refusal. It is zero where no rule applies.
type Citation struct {
	Rule     souls.RuleID `json:"rule,omitempty"`
	RuleText string       `json:"rule-text,omitempty"`
}

// A Fault is one thing that is wrong with a card set, deck, option, position or
// save. The fields that do not apply are zero.
type Fault struct {
	// File is the file's name, or else what kind of input it was.
	File   string       `json:"file,omitempty"`
	Line   int          `json:"line,omitempty"`
	Card   souls.CardID `json:"card,omitempty"`
	Field  string       `json:"field,omitempty"`
	Reason string       `json:"reason"`
	Citation
}

func errorf(code Code, format string, args ...any) *Error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

func missing(param string) *Error { return errorf(CodeInvalidParams, "%s is missing", param) }

// asError returns err as a client may see it. An error that nothing here has
// vetted could hold a secret, so only a judge is told what it says.
func (c *Conn) asError(err error) *Error {
	if errors.Is(err, ErrStore) {
		return storeFailed()
	}
	if known, ok := errors.AsType[*Error](err); ok {
		return known
	}
	if c.role == Judge {
		return errorf(CodeInternal, "internal error: %v", err)
	}
	if isFuncError(err) {
		return errorf(CodeInternal, funcPanicked)
	}
	return errorf(CodeInternal, "internal error")
}

// funcPanicked names neither the card nor the seed, which are a judge's to know.
const funcPanicked = "internal error: a card's Go function panicked"

func isFuncError(err error) bool {
	_, ok := errors.AsType[*souls.FuncError](err)
	return ok
}

// explain gives one of a match's errors its code and data.
func (c *Conn) explain(t *Table, err error) error {
	if errors.Is(err, ErrStore) { // first, since a store's own error may wrap any of those below
		return storeFailed()
	}
	if isFuncError(err) {
		record, _ := t.match.Record()
		return fmt.Errorf("match's seed %v: %w", record.Seed, err)
	}
	// A failed replay may wrap the refusal of another seat's secret action.
	if differs, ok := errors.AsType[*souls.ReplayError](err); ok {
		return errorf(CodeNoReplay, "the history does not replay under today's rules: it differs at move %d", differs.Move)
	}
	if refusal, ok := errors.AsType[*souls.RuleError](err); ok {
		return &Error{Code: CodeRefused, Message: refusal.Reason, Data: ErrorData{Citation: cite(t.match.Ruleset(), refusal.Rule)}}
	}
	switch {
	case errors.Is(err, errTooLate):
		return &Error{Code: CodeStale, Message: "the prompted seat's time has run out", Data: ErrorData{Step: c.step(t)}}
	case errors.Is(err, souls.ErrStale):
		step := c.step(t)
		return &Error{Code: CodeStale, Message: fmt.Sprintf("stale step: the match is at step %d", step), Data: ErrorData{Step: step}}
	case errors.Is(err, souls.ErrNoUndo):
		return errorf(CodeNoUndo, "%v", err)
	case errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		return errorf(CodeCancelled, "the request was cancelled")
	}
	return err
}

// cite looks a rule up. With nil rules, the citation has no text.
func cite(rules souls.Ruleset, id souls.RuleID) Citation {
	if rules == nil {
		return Citation{Rule: id}
	}
	return citeAmong(rules.Rules(), id)
}

func citeAmong(all []souls.Rule, id souls.RuleID) Citation {
	citation := Citation{Rule: id}
	if i := slices.IndexFunc(all, func(r souls.Rule) bool { return r.ID == id }); i >= 0 {
		citation.RuleText = all[i].Text
	}
	return citation
}

// badInput reports a refused setup, position or save.
func badInput(err error, rules souls.Ruleset) *Error {
	return &Error{Code: CodeBadInput, Message: err.Error(), Data: ErrorData{Faults: faults(err, Fault{}, rules)}}
}

// faults flattens a tree of errors. Each leaf gets the innermost place given
// above it, starting from at.
func faults(err error, at Fault, rules souls.Ruleset) []Fault {
	switch e := err.(type) { //nolint:errorlint // this walks the tree one level at a time
	case interface{ Unwrap() []error }:
		var all []Fault
		for _, branch := range e.Unwrap() {
			all = append(all, faults(branch, at, rules)...)
		}
		return all
	case *souls.InputError:
		if e.File != "" {
			at = Fault{File: e.File}
		}
		at.Line, at.Card, at.Field = e.Line, e.Card, e.Field
		return faults(e.Err, at, rules)
	}
	at.Reason = fmt.Sprint(err)
	if refusal, ok := errors.AsType[*souls.RuleError](err); ok {
		at.Reason, at.Citation = refusal.Reason, cite(rules, refusal.Rule)
	}
	return []Fault{at}
}
