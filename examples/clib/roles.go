package main

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/protocol"
)

// A connector gives a request its role.
type connector func(*protocol.Server) (*protocol.Conn, error)

func asJudge(server *protocol.Server) (*protocol.Conn, error) { return server.Judge(), nil }

// asSeat connects as a player or, for seat 0, as a spectator.
func asSeat(match string, seat int) connector {
	return func(server *protocol.Server) (*protocol.Conn, error) {
		table, ok := server.Table(protocol.MatchID(match))
		switch {
		case !ok:
			return nil, &protocol.Error{Code: protocol.CodeNoMatch, Message: fmt.Sprintf("match %.80q is not open", match)}
		case seat < 0 || seat > souls.MaxSeats:
			return nil, &protocol.Error{Code: protocol.CodeInvalidParams, Message: fmt.Sprintf("there is no seat %d", seat)}
		case seat == 0:
			return table.Spectator(), nil
		}
		return table.Seat(souls.Seat(seat))
	}
}

// failure is the reply to a request that got no connection, and so was never read.
func failure(err error) []byte {
	refusal, ok := errors.AsType[*protocol.Error](err)
	if !ok {
		refusal = &protocol.Error{Code: protocol.CodeInternal, Message: err.Error()}
	}
	encoded, _ := json.Marshal(refusal) // strings and numbers cannot fail
	return fmt.Appendf(nil, `{"jsonrpc":"2.0","id":null,"error":%s}`, encoded)
}
