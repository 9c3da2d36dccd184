package protocol

import (
	"bytes"
	"context"
	"encoding/json"
	"maps"
	"slices"

	"github.com/soulrules/souls/internal/text"
)

const jsonrpcVersion = "2.0"

type request struct {
	id     json.RawMessage // nil in a notification
	method string
	params json.RawMessage
}

type response struct {
	JSONRPC string          `json:"jsonrpc"`
	ID      json.RawMessage `json:"id"` // nil is written as null
	Result  json.RawMessage `json:"result,omitempty"`
	Error   *Error          `json:"error,omitempty"`
}

// Handle answers one JSON-RPC request, or a batch of them in order. The reply is
// JSON with no line break in it, or nil if there were only notifications. Every
// failure is reported in the reply. Cancelling ctx stops a bot's thinking, and
// what is left of a batch.
func (c *Conn) Handle(ctx context.Context, message []byte) []byte {
	message, err := c.read(message)
	switch {
	case err != nil:
		return failure(nil, err)
	case message[0] == '[':
		return c.batch(ctx, message)
	}
	return c.answer(ctx, message)
}

// read returns a message as one valid JSON value with nothing around it.
func (c *Conn) read(message []byte) ([]byte, *Error) {
	limit := c.server.limits.RequestBytes
	if len(message) > limit {
		return nil, errorf(CodeLimit, "the request is larger than the limit of %d bytes", limit)
	}
	message, err := text.Decode(message, limit)
	if err != nil {
		return nil, errorf(CodeParse, "the request is not UTF-8 text")
	}
	var value json.RawMessage
	if err := json.Unmarshal(message, &value); err != nil {
		return nil, errorf(CodeParse, "the request is not JSON: %v", text.Respell(message, err))
	}
	return value, nil
}

func (c *Conn) batch(ctx context.Context, message []byte) []byte {
	// The message is known to be a valid list, so reading it cannot fail.
	items := json.NewDecoder(bytes.NewReader(message))
	_, _ = items.Token()
	var requests []json.RawMessage
	for items.More() {
		if len(requests) == c.server.limits.Batch {
			return failure(nil, errorf(CodeLimit, "the batch has more than the limit of %d requests", len(requests)))
		}
		var item json.RawMessage
		_ = items.Decode(&item)
		requests = append(requests, item)
	}
	if len(requests) == 0 {
		return failure(nil, errorf(CodeInvalidRequest, "the batch is empty"))
	}

	var replies [][]byte
	for _, item := range requests {
		if reply := c.answer(ctx, item); reply != nil {
			replies = append(replies, reply)
		}
	}
	if len(replies) == 0 {
		return nil
	}
	return slices.Concat([]byte("["), bytes.Join(replies, []byte(",")), []byte("]"))
}

func (c *Conn) answer(ctx context.Context, message []byte) []byte {
	r, invalid := parseRequest(message)
	if invalid != nil {
		// What is not a request is not a notification either, so it gets a reply.
		return failure(r.id, invalid)
	}
	result, err := c.call(ctx, r.method, r.params)
	switch {
	case r.id == nil:
		return nil
	case err != nil:
		return failure(r.id, c.asError(err))
	}
	return response{ID: r.id, Result: result}.encode()
}

// parseRequest reads a request. With an error it still returns the ID, if that was sound.
func parseRequest(message []byte) (request, *Error) {
	if !startsWith(message, "{") {
		return request{}, errorf(CodeInvalidRequest, "a request must be an object")
	}
	members, repeated := membersOf(message)
	r := request{id: members["id"], params: members["params"]}
	if startsWith(r.id, "{[tf") {
		return request{}, errorf(CodeInvalidRequest, "id must be a string, a number or null")
	}
	var version string
	switch {
	case len(repeated) > 0:
		return r, errorf(CodeInvalidRequest, "%s is given twice", text.Quote(repeated[0]))
	case json.Unmarshal(members["jsonrpc"], &version) != nil || version != jsonrpcVersion:
		return r, errorf(CodeInvalidRequest, "jsonrpc must be %q", jsonrpcVersion)
	case !startsWith(members["method"], `"`) || json.Unmarshal(members["method"], &r.method) != nil:
		return r, errorf(CodeInvalidRequest, "method must be a string")
	case r.params != nil && !startsWith(r.params, "{["):
		return r, errorf(CodeInvalidRequest, "params must be an object, or be left out")
	}
	known := []string{"jsonrpc", "id", "method", "params"}
	for _, name := range slices.Sorted(maps.Keys(members)) {
		if !slices.Contains(known, name) {
			return r, errorf(CodeInvalidRequest, "%v", text.Unknown("member", name, slices.Values(known)))
		}
	}
	return r, nil
}

// membersOf splits a valid object, and lists the names that it repeats. Those get no value,
// since there is no telling which was meant.
func membersOf(object []byte) (members map[string]json.RawMessage, repeated []string) {
	members = map[string]json.RawMessage{}
	tokens := json.NewDecoder(bytes.NewReader(object))
	_, _ = tokens.Token()
	for tokens.More() {
		token, _ := tokens.Token()
		name, _ := token.(string)
		var value json.RawMessage
		_ = tokens.Decode(&value)
		if _, seen := members[name]; seen {
			value, repeated = nil, append(repeated, name)
		}
		members[name] = value
	}
	return members, repeated
}

// startsWith tells a JSON value's type from its first character.
func startsWith(value json.RawMessage, anyOf string) bool {
	return len(value) > 0 && bytes.ContainsAny(value[:1], anyOf)
}

func failure(id json.RawMessage, err *Error) []byte { return response{ID: id, Error: err}.encode() }

func (r response) encode() []byte {
	r.JSONRPC = jsonrpcVersion
	encoded, _ := json.Marshal(r) // its raw parts are known to be valid
	return encoded
}
