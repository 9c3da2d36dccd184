package protocol

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"github.com/soulrules/souls/internal/guard"
	"github.com/soulrules/souls/internal/text"
)

type method struct {
	name  string
	needs access
	handler
}

// methods lists the whole protocol, with the least access that each method needs.
func methods() []method {
	return []method{
		{"hello", reading, handle((*Conn).hello)},
		{"rulesets", reading, handle((*Conn).rulesets)},
		{"ruleset", reading, handle((*Conn).ruleset)},
		{"setup", reading, handle((*Conn).setup)},

		{"view", watching, handle((*Conn).view)},
		{"log", watching, handle((*Conn).log)},
		// These three give up secrets, so all but a judge wait for the game to end.
		{"save", watching, handle((*Conn).save)},
		{"position", watching, handle((*Conn).position)},
		{"replay", watching, handle((*Conn).replay)},

		{"check", playing, handle((*Conn).check)},
		{"why", playing, handle((*Conn).why)},
		{"apply", playing, handle((*Conn).apply)},
		{"bot", playing, handle((*Conn).bot)},
		{"hint", playing, handle((*Conn).hint)},
		{"undo", playing, handle((*Conn).undo)},
		{"concede", playing, handle((*Conn).concede)},

		{"rewind", judging, handle((*Conn).rewind)},
		{"close", judging, handle((*Conn).close)},

		{"start", hosting, handle((*Conn).start)},
		{"load", hosting, handle((*Conn).load)},
		{"offer", hosting, handle((*Conn).offer)},
		{"matches", hosting, handle((*Conn).matches)},
		{"catalogue", hosting, handle((*Conn).catalogue)},
	}
}

func (c *Conn) call(ctx context.Context, name string, params json.RawMessage) (json.RawMessage, error) {
	i := slices.IndexFunc(c.server.methods, func(m method) bool { return m.name == name })
	switch {
	case i < 0:
		return nil, errorf(CodeNoMethod, "%v", text.Unknown("method", name, slices.Values(c.allowed())))
	case c.server.methods[i].needs > c.access():
		return nil, errorf(CodeForbidden, "this %s's connection may not call %s", c.role, name)
	case ctx.Err() != nil:
		return nil, errorf(CodeCancelled, "the request was cancelled")
	}
	return c.server.methods[i].serve(ctx, c, params)
}

// allowed names the methods that the connection may call.
func (c *Conn) allowed() []string {
	var names []string
	for _, m := range c.server.methods {
		if m.needs <= c.access() {
			names = append(names, m.name)
		}
	}
	return names
}

// A handler runs one method, from JSON to JSON.
type handler interface {
	serve(ctx context.Context, c *Conn, params json.RawMessage) (json.RawMessage, error)
}

// A typedHandler is a handler with parameters P and result R.
type typedHandler[P, R any] func(*Conn, context.Context, P) (R, error)

func handle[P, R any](h typedHandler[P, R]) handler { return h }

func (h typedHandler[P, R]) serve(ctx context.Context, c *Conn, raw json.RawMessage) (_ json.RawMessage, err error) {
	defer guard.Recover(&err)
	var params P
	if err := decodeParams(raw, &params); err != nil {
		return nil, err
	}
	result, err := h(c, ctx, params)
	if err != nil {
		return nil, err
	}
	return json.Marshal(result)
}

func decodeParams[P any](raw json.RawMessage, params *P) error {
	// Many clients write "no parameters" as an empty list.
	if raw == nil || string(bytes.Trim(raw, "[ \t\r\n")) == "]" {
		return nil
	}
	fault := text.DecodeJSON(raw, len(raw), params)
	if fault == nil {
		return nil
	}
	return errorf(CodeInvalidParams, "%s: %v", cmp.Or(fault.Field, "params"), fault.Err)
}

// fileContent returns the bytes of a file that a client sent either as a JSON
// value or as a string holding the file's text. It is nil if none was sent.
func fileContent(param json.RawMessage) []byte {
	var content string
	switch {
	case len(param) == 0 || string(param) == "null":
		return nil
	case startsWith(param, `"`) && json.Unmarshal(param, &content) == nil:
		return []byte(content)
	}
	return param
}
