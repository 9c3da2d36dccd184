package table

import "github.com/soulrules/souls"

// Offer appends an action to a list of legal ones, and returns it for the caller
// to fill in at once. An action is large, and building it in place takes about
// half the time of appending a finished one.
func Offer(legal *[]souls.Action, seat souls.Seat, verb souls.Verb) *souls.Action {
	*legal = append(*legal, souls.Action{})
	a := &(*legal)[len(*legal)-1]
	a.Seat, a.Verb = seat, verb
	return a
}

// OfferCard is Offer for an action with one of the seat's own cards.
func OfferCard(legal *[]souls.Action, seat souls.Seat, verb souls.Verb, card souls.CardID, zone souls.Zone, slot uint16) *souls.Action {
	a := Offer(legal, seat, verb)
	a.Card, a.From = card, souls.Place{Zone: zone, Seat: seat, Slot: slot}
	return a
}

// OfferLike appends a copy of an action that a ruleset has written out beforehand, with
// a card put in. That is quicker still.
func OfferLike(legal *[]souls.Action, form *souls.Action, card souls.CardID) *souls.Action {
	n := len(*legal)
	if n == cap(*legal) {
		*legal = append(*legal, souls.Action{})
	}
	*legal = (*legal)[:n+1]
	a := &(*legal)[n]
	*a = *form
	a.Card = card
	return a
}
