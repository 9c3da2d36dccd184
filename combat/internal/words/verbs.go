package words

import (
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// An Object is the cards that a verb acts on: all of Cards or, if there is a Count,
// that many of them, which a seat picks. In a cost, and for a verb that says so, the
// pick is part of the verb. Elsewhere an [effect.Choose] comes first.
//
// If Cards is an [effect.Top] there is no Count: its cards are taken one at a time, and
// with UpTo the seat may stop before any of them.
type Object struct {
	Cards effect.Selector
	Count effect.Amount
	UpTo  bool
	// By makes any choice that the verb leaves open. It is You if left out.
	By effect.Side
	// Into receives the cards that were acted on, in place of those that it had.
	Into effect.Var
}

// A Destination is where a card goes, among its owner's zones.
type Destination struct {
	Zone table.Zone
	// Bottom is for a pile.
	Bottom bool

	// Slots are those of the stage that may be picked. Cards that move together take
	// different ones. Open leaves out the filled ones, and Faced those that no
	// character faces.
	Slots       Slots
	Open, Faced bool
	// SlotOf takes the place of Slots: it is the slot where that card is, or last was.
	SlotOf effect.Selector
	// Rested is for a card that comes to the stage. Defends makes it the defender of the
	// frontal attack under way.
	Rested, Defends bool

	// Under is the character that a marker goes under.
	Under  effect.Selector
	FaceUp bool
}

// The verbs. Each is a step as a pointer. Move, Turn, Reveal and PayStock may be
// parts of a cost.
type (
	// Move puts each card in one of the destinations. It may have a Count. To draw is to
	// move the top of the deck to the hand, and to flip cards over is to move them to
	// the resolution zone. A move from the stage to the stage is to another slot. Markers
	// that are picked by Count come off the top, unless a filter asks what they are.
	Move struct {
		effect.Verb
		Object
		To []Destination
		// Ordered has the seat pick the order of the cards.
		Ordered bool
	}

	// Exchange has two cards of one seat change places, if both are still there. Two
	// characters on the stage stay as they lie, and one that comes to it stands.
	Exchange struct {
		effect.Verb
		One, Other effect.Selector
	}

	// Turn stands, rests or reverses characters. It may have a Count. One that already
	// lies so is not acted on, and a cost rests only characters that stand.
	Turn struct {
		effect.Verb
		Object
		Pose Pose
	}

	// Reveal shows cards to all, and leaves them where they are. It may have a Count.
	Reveal struct {
		effect.Verb
		Object
	}

	// Look shows the top or bottom cards of a deck or stock to the seat By alone.
	Look struct {
		effect.Verb
		Object
	}

	// Shuffle shuffles decks or stock.
	Shuffle struct {
		effect.Verb
		Side effect.Side
		Zone table.Zone
	}

	// PayStock puts N cards from the top of a seat's stock in its waiting room.
	PayStock struct {
		effect.Verb
		Side effect.Side
		N    int
	}

	// Damage deals damage from the ability's card. To Anyone, the turn player is first.
	Damage struct {
		effect.Verb
		To effect.Side
		N  effect.Amount
	}

	// TriggerChecks sets how many trigger checks the attack under way has.
	TriggerChecks struct {
		effect.Verb
		N int
	}

	// DoIcon does what a trigger icon does. It is not for soul, shot or treasure.
	DoIcon struct {
		effect.Verb
		Icon Icon
	}
)

// A Text is all that a card's printed text comes to.
type Text struct {
	// Abilities are in the order printed. An event has at most one with the tag EventText.
	Abilities []*effect.Ability
	// Copies is the most cards of this name that a deck may have, or 0 for the usual limit.
	Copies int
	// Icons are trigger icons that the text gives the card in every zone.
	Icons []Icon
}
