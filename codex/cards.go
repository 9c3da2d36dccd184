package codex

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/english"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/internal/text"
)

// A Card is a printed card.
type Card struct {
	// ID is what decks and other cards call it: letters, digits, "-", "_", "/" and "+".
	ID souls.CardID `json:"id"`
	// Name is the ID if it is left out. Cards with one name are copies of each
	// other, for deck building and for limits.
	Name string `json:"name,omitempty"`
	Type Type   `json:"type"`
	// Rank limits the slots that can take the card.
	Rank      int       `json:"rank"`
	Attribute Attribute `json:"attribute"`
	// Leader is the label that makes a Soul a Leader.
	Leader bool `json:"leader,omitempty"`
	// Tribe is a word that card text may ask for, such as "Beast", or several with spaces between.
	Tribe string `json:"tribe,omitempty"`
	// Token marks a card that only effects make, and no deck may hold.
	Token bool `json:"token,omitempty"`
	// Rarity is Common if it is left out.
	Rarity Rarity `json:"rarity,omitempty"`

	// ATK, DEF and HP are the stat line of a Soul, an Armament or a Realm.
	ATK int `json:"atk,omitempty"`
	DEF int `json:"def,omitempty"`
	HP  int `json:"hp,omitempty"`
	// Shield is DEF by its other name. A card gives one or the other.
	Shield int `json:"shield,omitempty"`

	// Text is what the card does, in the form that [ParseText] reads.
	Text string `json:"text,omitempty"`

	// Meta is for art, flavour and your own data. It reaches frontends untouched.
	Meta souls.Meta `json:"meta,omitzero"`
}

// A Type is one of the five types of card (2.1.1).
type Type string

// The types of card.
const (
	TypeSoul     Type = "soul"     // a fighter, recruited onto a soul slot
	TypeEvent    Type = "event"    // a one-time effect, cast by a Soul
	TypeArmament Type = "armament" // equipment that adds its values to a Soul's
	TypeAmbush   Type = "ambush"   // a trap, set face down at a Soul's slot
	TypeRealm    Type = "realm"    // a place, invoked onto a realm slot
)

// HasStats reports whether cards of the type have a stat line (2.4.1).
func (t Type) HasStats() bool { return t == TypeSoul || t == TypeArmament || t == TypeRealm }

func (t Type) title() string { return english.Capital(string(t)) }

// An Attribute is the side that a card is on (2.3.1).
type Attribute string

// The attributes.
const (
	Light Attribute = "light" // the Ethereal side
	Dark  Attribute = "dark"  // the Nefarious side
)

// Opposite returns the other attribute (2.3.2), or "" for what is not an attribute.
func (a Attribute) Opposite() Attribute {
	switch a {
	case Light:
		return Dark
	case Dark:
		return Light
	}
	return ""
}

// A Rarity matters only to collectors (2.5.4).
type Rarity string

// The rarities.
const (
	Common    Rarity = "common"
	Uncommon  Rarity = "uncommon"
	Rare      Rarity = "rare"
	Epic      Rarity = "epic"
	Legendary Rarity = "legendary"
)

// Stats returns the card's printed values.
func (c Card) Stats() Stats { return Stats{ATK: c.ATK, DEF: cmp.Or(c.DEF, c.Shield), HP: c.HP} }

// Check returns all that the chapter finds wrong with a card, or nil. Each fault
// is a [*souls.InputError]. It leaves the text to [ParseText].
func (c Card) Check() error {
	f := setup.NewFaults()
	c.check(f.InCard(c.ID))
	return f.Err()
}

func (c *Card) check(f setup.Faults) bool {
	sound := []bool{
		checkWord(f, "type", RuleTypes, c.Type, TypeSoul, TypeEvent, TypeArmament, TypeAmbush, TypeRealm) && c.checkStatLine(f),
		f.InField("rank").Rule(0 <= c.Rank && c.Rank <= MaxRank, RuleRank, "must be from 0 to %d, not %d", MaxRank, c.Rank),
		checkWord(f, "attribute", RuleAttribute, c.Attribute, Light, Dark),
		f.InField("leader").Rule(!c.Leader || c.Type == TypeSoul, RuleLeader, "only a Soul can be a Leader"),
		checkWord(f, "rarity", RuleRarity, cmp.Or(c.Rarity, Common), Common, Uncommon, Rare, Epic, Legendary),
	}
	return !slices.Contains(sound, false)
}

func (c *Card) checkStatLine(f setup.Faults) bool {
	stats := c.Stats()
	if !c.Type.HasStats() {
		return f.Rule(stats == Stats{}, RuleStatLine, "an %s has no ATK, DEF or HP", c.Type.title())
	}
	for stat, value := range stats.each {
		f.Range(stat, value, -table.MaxNumber, table.MaxNumber)
	}
	return f.InField("shield").Rule(c.DEF == 0 || c.Shield == 0, RuleStatLine, "Shield is DEF by another name, so give only one of them") &&
		f.InField(StatHP).Rule(c.Type == TypeArmament || c.HP > 0, RuleCapture, "a %s needs at least 1 HP to stay in play", c.Type.title())
}

func checkWord[S ~string](f setup.Faults, field string, rule souls.RuleID, word S, known ...S) bool {
	if slices.Contains(known, word) {
		return true
	}
	if word == "" {
		return f.InField(field).Rule(false, rule, "is missing; it is one of %q", known)
	}
	return f.InField(field).Rule(false, rule, "%v", text.Unknown(field, word, slices.Values(known)))
}

// face returns what a frontend draws.
func (r *Ruleset) face(c *Card) souls.Card {
	face := souls.Card{
		ID: c.ID, Name: cmp.Or(c.Name, string(c.ID)), Type: string(c.Type), Meta: c.Meta,
		Tags:  []string{string(c.Attribute), string(cmp.Or(c.Rarity, Common))},
		Stats: map[string]int{StatRank: c.Rank},
		Text:  strings.Join(strings.Fields(r.cards[r.catalog.Index(c.ID)].text), " "),
	}
	if c.Leader {
		face.Tags = slices.Insert(face.Tags, 0, "leader")
	}
	face.Tags = append(face.Tags, strings.Fields(c.Tribe)...)
	if c.Token {
		face.Tags = append(face.Tags, "token")
	}
	if c.Type.HasStats() {
		maps.Insert(face.Stats, c.Stats().each)
	}
	return face
}
