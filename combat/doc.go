// Package combat is the rules of a two-seat card game built around a four-phase
// attack, that of Weiss Schwarz: declaration, trigger, damage and power check.
//
// [Standard] is ready to play, with starter cards of our own. For other cards,
// decks or options, change a [StandardConfig] and pass it to [New]. To run one
// attack inside another game, give [Ruleset.Start] a [Position].
//
// A card's printed English text can be its program, so real cards play from the
// community's database: see [souls.WithCards] and docs/cards/database.md.
//
// docs/rules/combat.md lists the rules, and docs/cards/combat.md shows how to
// write cards. Package odds works out the exact chances of a run of attacks.
package combat
