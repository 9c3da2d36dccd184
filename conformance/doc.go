// Package conformance tests rules engines, in two ways.
//
// [Check] plays random games of any [souls.Ruleset], and tests the guarantees
// that every ruleset gives. [CheckEngine] tests some of them on any [Engine].
//
// A [Scenario] is a short text that sets up a position, plays a few actions and
// says what must follow. [Bundled] has some for every rule of this module's
// games, [Test] runs those as subtests, and [Parse] reads your own. They run
// against a ruleset, or against any other [Engine]; a [Runner] runs many, and can
// trace them.
//
// docs/conformance.md and docs/scenarios.md are the manual.
package conformance
