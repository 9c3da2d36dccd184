package souls

// A Message is something to tell a player, before it is put into any language.
// A [Narrator] words it, or a frontend does. docs/languages.md has the keys.
type Message struct {
	// Key is stable from release to release within one ruleset. It is empty if there is nothing to tell.
	Key  string         `json:"key"`
	Args map[string]Arg `json:"args,omitempty"`
}

// An Arg is one argument of a [Message]. Its Type says which other fields it uses.
type Arg struct {
	Type    ArgType  `json:"type"`
	Seat    Seat     `json:"seat,omitempty"`
	Card    CardID   `json:"card,omitempty"`
	Number  int      `json:"number,omitempty"`
	Place   Place    `json:"place,omitzero"`
	Term    string   `json:"term,omitempty"`
	Text    string   `json:"text,omitempty"`
	Message *Message `json:"message,omitempty"`
}

// An ArgType says what an [Arg] is.
type ArgType string

// The types of argument.
const (
	// ArgSeat is a Seat. Text or Message, if either is set, is the game's own name for it.
	ArgSeat ArgType = "seat"
	// ArgCard is a Card, whose printed name is Text. Both are empty if it is hidden.
	ArgCard ArgType = "card"
	// ArgNumber is a Number.
	ArgNumber ArgType = "number"
	// ArgPlace is a Place, and is worded as its zone.
	ArgPlace ArgType = "place"
	// ArgMessage is another Message.
	ArgMessage ArgType = "message"
	// ArgText is Text that stays as it is in every language.
	ArgText ArgType = "text"
	// ArgTerm is a word of the game, whose key is Term and whose English is Text.
	ArgTerm ArgType = "term"
	// ArgCardText is Text from a Card's data or print. A catalogue's text for the card replaces it:
	// if Number is set and the text has that many lines, only that line.
	ArgCardText ArgType = "card-text"
)

// ChoiceMessages are a [Choice] before it is worded.
type ChoiceMessages struct{ Label, Note, Warning Message }

// A WordedRuleset is a [Ruleset] whose words come from catalogues. A [Narrator] leaves the
// words of any other as they are.
//
// A type that embeds one and overrides Narrate should override EventMessage too.
type WordedRuleset interface {
	Ruleset

	// Catalogues lists the ruleset's own, English first. The Reason of each refusal is the
	// English of a message with no arguments, whose key begins with "refusal.".
	Catalogues() []*Catalogue

	// IsStarter reports whether a card is as the ruleset's own catalogues know it. Their
	// words are not used for another card that has taken its ID.
	IsStarter(id CardID) bool

	// EventMessage is Narrate as a message.
	EventMessage(e Event) Message
}

// A WordedGame is a [Game] of a [WordedRuleset]. A message holds no more than its English does.
type WordedGame interface {
	Game

	// PromptMessage is the Text of Prompt as a message.
	PromptMessage() Message

	// ChoiceMessages is Describe as messages.
	ChoiceMessages(a Action) ChoiceMessages

	// ChainMessages has the Text of each link in a view's Chain, as a message.
	ChainMessages() []Message
}
