package main

import (
	"time"

	"github.com/soulrules/souls"
)

// The limits, which docs/web.md states.
const (
	maxBody = 8 << 20
	// maxSave is the library's own, so that whatever a table downloads, the lobby opens.
	maxSave = souls.MaxSaveSize
	// maxOpenSaves is for all the saves that are open as replays together.
	maxOpenSaves = 2 * maxSave
	maxHeaders   = 64 << 10
	maxBatch     = 4
	maxMatches   = 64
	// maxName is the protocol's own, since the page sends the names back to it.
	maxName = souls.MaxNameLength
	// maxStreams is for each link, so that spectators cannot crowd out a seat.
	maxStreams = 32
	// maxAnswering is how many of one link's requests are worked on at once.
	maxAnswering = 2

	// matchIdleTime is how long a game must go unused before a new one can take its place.
	matchIdleTime      = 2 * time.Hour
	requestTime        = 30 * time.Second
	connectionIdleTime = 2 * time.Minute
	// stallTime is how long a client may leave a reply unread.
	stallTime = 10 * time.Second
	// heartbeatTime is a third of the silence that the page puts up with.
	heartbeatTime = 5 * time.Second
	// storeRetryTime is a bot's wait after a move that could not be stored.
	storeRetryTime = 5 * time.Second
	// botRequestTime bounds a seat's own call of the protocol's "bot".
	botRequestTime = 2 * time.Second
)
