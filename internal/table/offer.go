package table

import "github.com/soulrules/souls"

// Offer appends an action to a list of legal ones, and returns it for the caller to add to
// at once. It sets each field in place: to clear or copy a whole action is as quick, until
// the collector runs and makes it several times slower.
func Offer(legal *[]souls.Action, seat souls.Seat, verb souls.Verb) *souls.Action {
	a := extend(legal)
	a.Seat, a.N = seat, 0
	a.Verb, a.Card, a.From, a.To = verb, "", souls.Place{}, souls.Place{}
	return a
}

// OfferCard is Offer for an action with one of the seat's own cards.
func OfferCard(legal *[]souls.Action, seat souls.Seat, verb souls.Verb, card souls.CardID, zone souls.Zone, slot uint16) *souls.Action {
	a := extend(legal)
	a.Seat, a.N = seat, 0
	a.Verb, a.Card, a.From, a.To = verb, card, souls.Place{Zone: zone, Seat: seat, Slot: slot}, souls.Place{}
	return a
}

// OfferLike is Offer for an action that a ruleset has written out beforehand, but for its card.
func OfferLike(legal *[]souls.Action, form *souls.Action, card souls.CardID) *souls.Action {
	a := extend(legal)
	*a = *form
	a.Card = card
	return a
}

// extend lengthens a list by one action, which may hold anything.
func extend(legal *[]souls.Action) *souls.Action {
	n := len(*legal)
	if n == cap(*legal) {
		*legal = append(*legal, souls.Action{})
	}
	*legal = (*legal)[:n+1]
	return &(*legal)[n]
}
