// Package protocol serves matches as JSON-RPC 2.0, so that a frontend can be
// written in any language. docs/protocol.md describes the methods, and
// protocol.d.ts in this folder declares them in TypeScript.
//
// The package opens no port. A host makes a [Server], decides what each client
// may do by the [Conn] that it gives it, and carries bytes to and from
// [Conn.Handle] over whatever transport it likes:
//
//	[Server.Guest]      reads the rules and cards
//	[Table.Spectator]   also sees what is public in one match
//	[Table.Seat]        also sees and acts for one seat
//	[Table.Judge]       sees every secret of one match, and acts for any seat
//	[Server.Judge]      judges every match, and starts and loads them
//
// To push updates, the host calls Watch on [Table.Match] for each client, and tells
// it to look again. [Open] makes a server whose matches outlast it, in a [Store].
// docs/hosting.md has more. A Server, a Table and a Conn are all safe for concurrent use.
//
// Deck lists are open: any connection to a match can read every seat's.
package protocol

// Version is the version of the protocol. It rises when a method, parameter,
// result field or error code is added. None is ever removed or given another meaning.
const Version = 1
