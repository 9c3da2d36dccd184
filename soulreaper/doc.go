// Package soulreaper is the rules of Soul Reaper, a dice and card game for 2 to
// 10 Reapers whose Souls are both their life and what they pay with.
//
// [Standard] is ready to play, with starter cards of our own. For other cards,
// decks or options, change a [StandardConfig] and pass it to [New]. To run one
// fight inside another game, make an [Arena] of your own cards, and start an [Encounter].
//
// docs/rules/soulreaper.md lists the rules, docs/cards/soulreaper.md shows
// how to write cards, and docs/encounters.md how to embed fights.
package soulreaper
