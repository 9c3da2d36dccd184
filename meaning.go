package souls

// A MeaningKind is one of the few things that happen in every game, whatever its rules call them.
type MeaningKind string

// The kinds of meaning.
const (
	// MeansDamage: To loses Amount of its life.
	MeansDamage MeaningKind = "damage"
	// MeansHealing: To gains Amount of life.
	MeansHealing MeaningKind = "healing"
	// MeansCost: the seat By pays a cost. To is that seat if it pays with its life, and
	// otherwise the card that it gives up, uses or takes counters from.
	MeansCost MeaningKind = "cost"
	// MeansAttack: By declares an attack on To. Any damage is told apart.
	MeansAttack MeaningKind = "attack"
	// MeansDefeat: the card To is beaten or destroyed, or the seat To has lost.
	MeansDefeat MeaningKind = "defeat"
)

// A Meaning is an event in terms that need no knowledge of the rules. The zero value
// is that of an event that means none of these things.
type Meaning struct {
	Kind MeaningKind `json:"kind"`
	// By is who did it. It is zero if a rule did, or if the events do not say.
	By Party `json:"by,omitzero"`
	// To is who it happened to.
	To Party `json:"to"`
	// Amount is above 0 for damage, healing and a cost, and otherwise 0.
	Amount int `json:"amount,omitempty"`
	// Counter names the counter that a cost is paid from. If it is empty, the cost is in cards.
	Counter string `json:"counter,omitempty"`
}

// A Party is a card or a seat in a [Meaning].
type Party struct {
	// Card is empty for a seat, and for a card that is hidden.
	Card CardID `json:"card,omitempty"`
	// Place is where the card lay just before the event. It has no zone for a seat,
	// and may have none for a card that has left play.
	Place Place `json:"place,omitzero"`
	// Sprite is set by a [Match], if the card is still there and in sight.
	Sprite SpriteKey `json:"sprite,omitempty"`
}

// A MeaningRuleset is a [Ruleset] that can say what its events mean. A [Match]
// puts the answers on its entries.
type MeaningRuleset interface {
	Ruleset
	// Meanings returns one meaning for each of the events of one move, in order. Where
	// several events report one thing, only one of them has a meaning. It looks at nothing
	// but the events and the printed cards, so give it the events as a seat may know them.
	Meanings(events []Event) []Meaning
}
