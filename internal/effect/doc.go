// Package effect is what cards' abilities are made of in any game, and the one
// interpreter that runs them.
//
// An [Ability] is a tree of steps, selectors, amounts and conditions. A ruleset adds
// its own leaves by embedding [Verb], [Quality], [Fact] or [Measure] in them, and gives
// them their meaning as the [Host]. A tree is compiled once and never changes. All that
// changes as it runs is plain data, a [Frame] and a [State], so a game can be cloned,
// saved and resampled in the middle of an effect.
package effect
