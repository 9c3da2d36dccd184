// Package bot has opponents and batch simulation for any [souls.Game].
//
// [Search] is an opponent worth playing, [Level] names three strengths of it, and
// [Random] is the baseline. [Move] lets any of them decide in a [souls.Match].
// [Search.Analyze] values every action, by an [Evaluator] of your own if you like.
// A [Training] teaches one, a [Model], by self-play.
//
// A [Batch] plays many games between bots, and its [Report] says how the seats,
// decks and cards fared. [Merge] joins the reports of separate ranges of seeds.
package bot
