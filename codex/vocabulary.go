package codex

import "github.com/soulrules/souls/internal/effect"

// A phrase is a form of words and what it means. Each word in capitals stands for a part that
// [matcher.fill] reads. docs/cards/codex.md lists them all.
type phrase[M any] struct {
	form  string
	means M
}

// An outcome is one thing that an effect does, or costs.
type outcome uint8

const (
	// These are the duel's own verbs, each a [step].
	doDamage outcome = iota
	doHeal
	doHealFully
	doChange
	doUnyielding
	doReturn
	doTeleport
	doCapture
	doShatter
	doDestroy
	doDisarm
	doReady
	doTransform
	doSetStat
	doDoubleStat
	doAddCounters
	doRemoveCounters
	doDraw
	doOpponentDraws
	doDiscard
	doOpponentDiscards
	doNegate
	doNegateEvent
	doNegateAttack

	// For these, a step finds the cards that the rules leave open, and the runner does the rest.
	doControl
	doSilence
	doShield
	doSoften
	doExpose
	doForbidAttack
	doForbidTargeting
	doGrant
	doJoinTribe
	doGift

	// These compile to the ones above, or to the runner's.
	doSacrifice
	doOpponentSacrifices
	doDiscardHand
	doOpponentDiscardsHand
	doDiscardAtRandom
	doOpponentDiscardsAtRandom
	doPick
	doDestroyGear
	doPut
	doFetch
	doSearch
	doRevive
	doMill
	doOpponentMills
	doLook
	doLookAtOpponents
	doReveal
	doRevealTop
	doRevealHand
	doShuffle
	doRoll
	doCreate
	doOpponentCreates
	doCopy
	doCheapen
	doTax
	doRecruitMore
	doPreventIt
	doCall
)

func outcomePhrases() []phrase[outcome] {
	return []phrase[outcome]{
		{"deal N damage to WHO", doDamage},
		{"deal damage equal to AMOUNT to WHO", doDamage},
		{"deal damage to WHO equal to AMOUNT", doDamage},
		{"heal N damage from WHO", doHeal},
		{"heal WHO by N", doHeal},
		{"heal WHO by AMOUNT", doHeal},
		{"heal all damage from WHO", doHealFully},
		{"WHO gets CHANGES DURATION", doChange},
		{"give WHO CHANGES DURATION", doChange},
		{"WHO is Unyielding DURATION", doUnyielding},
		{"return WHO", doReturn},
		{"return WHO to its owner's hand", doReturn},
		{"return WHO to your hand", doReturn},
		{"teleport WHO", doTeleport},
		{"capture WHO", doCapture},
		{"shatter WHO", doShatter},
		{"destroy WHO", doDestroy},
		{"sacrifice WHO", doSacrifice},
		{"your opponent sacrifices WHO", doOpponentSacrifices},
		{"discard the Armament of WHO", doDisarm},
		{"discard WHO's Armament", doDisarm},
		{"destroy WHO's Armament", doDisarm},
		{"destroy GEAR", doDestroyGear},
		{"ready WHO", doReady},
		{"transform WHO into a CARD", doTransform},
		{"transform WHO into a CARD token", doTransform},
		{"set WHO's STAT to N DURATION", doSetStat},
		{"set the STAT of WHO to N DURATION", doSetStat},
		{"double WHO's STAT DURATION", doDoubleStat},
		{"double the STAT of WHO DURATION", doDoubleStat},
		{"WHO becomes a TRIBE DURATION", doJoinTribe},
		{"put N COUNTER on WHO", doAddCounters},
		{"remove N COUNTER from WHO", doRemoveCounters},
		{"remove all COUNTER from WHO", doRemoveCounters},
		{"take control of WHO DURATION", doControl},
		{"get control of WHO DURATION", doControl},
		{"silence WHO DURATION", doSilence},
		{"WHO cannot attack DURATION", doForbidAttack},
		{"WHO cannot be targeted DURATION", doForbidTargeting},
		{"WHO takes N less damage DURATION", doSoften},
		{"WHO takes N more damage DURATION", doExpose},
		{"prevent the next N damage to WHO DURATION", doShield},
		{"prevent all damage to WHO DURATION", doShield},
		{"prevent it", doPreventIt},
		{"prevent that damage", doPreventIt},
		{"negate that effect", doNegate},
		{"negate that Event", doNegateEvent},
		{"negate the attack", doNegateAttack},
		{"choose WHO", doPick},

		{"draw N cards", doDraw},
		{"you draw N cards", doDraw},
		{"draw cards equal to AMOUNT", doDraw},
		{"your opponent draws N cards", doOpponentDraws},
		{"discard N cards", doDiscard},
		{"you discard N cards", doDiscard},
		{"discard N cards at random", doDiscardAtRandom},
		{"discard N random cards", doDiscardAtRandom},
		{"discard your hand", doDiscardHand},
		{"your opponent discards N cards", doOpponentDiscards},
		{"your opponent discards N cards at random", doOpponentDiscardsAtRandom},
		{"your opponent discards N random cards", doOpponentDiscardsAtRandom},
		{"your opponent discards their hand", doOpponentDiscardsHand},
		{"your opponent reveals their hand", doRevealHand},
		{"search your deck for CARDS", doSearch},
		{"search your deck for CARDS and put it PLACE", doSearch},
		{"search your deck for CARDS and put them PLACE", doSearch},
		{"look at the top N cards of your deck", doLook},
		{"look at the top card of your deck", doLook},
		{"look at the top N cards of your opponent's deck", doLookAtOpponents},
		{"reveal the top N cards of your deck", doRevealTop},
		{"reveal the top card of your deck", doRevealTop},
		{"reveal WHO", doReveal},
		{"put WHO PLACE", doPut},
		{"return WHO PLACE", doPut},
		{"shuffle WHO PLACE", doPut},
		{"put CARDS from PILE PLACE", doFetch},
		{"return CARDS from PILE PLACE", doFetch},
		{"shuffle CARDS from PILE PLACE", doFetch},
		{"revive WHO", doRevive},
		{"revive CARDS from PILE", doRevive},
		{"mill N cards", doMill},
		{"your opponent mills N cards", doOpponentMills},
		{"shuffle your deck", doShuffle},
		{"roll a die", doRoll},

		{"create N CARD", doCreate},
		{"create N CARD tokens", doCreate},
		{"your opponent creates N CARD tokens", doOpponentCreates},
		{"create N copies of WHO", doCopy},
		{"copy WHO", doCopy},
		{"your effects cost N fewer cards DURATION", doCheapen},
		{"your opponent's effects cost N more cards DURATION", doTax},
		{"you may recruit N more Souls DURATION", doRecruitMore},
		{"call NAME", doCall},
		{"call NAME with N", doCall},
		{"call NAME QUOTE", doCall},
		{"call NAME with N QUOTE", doCall},
	}
}

// A Duration is how long a change from an effect lasts. None outlasts its card's
// stay in play.
type Duration uint8

// The durations.
const (
	Permanently Duration = iota
	UntilEndOfTurn
	UntilYourNextTurn // until the next turn of the seat whose effect it is begins
)

func durationPhrases() []phrase[Duration] {
	return []phrase[Duration]{
		{"permanently", Permanently},
		{"this turn", UntilEndOfTurn},
		{"until end of turn", UntilEndOfTurn},
		{"until end of the turn", UntilEndOfTurn},
		{"until the end of turn", UntilEndOfTurn},
		{"until the end of the turn", UntilEndOfTurn},
		{"until your next turn", UntilYourNextTurn},
	}
}

// A test is what a condition asks.
type test uint8

const (
	ifAny test = iota
	ifNone
	ifAtLeast
	ifHandAtLeast
	ifHandAtMost
	ifYourTurn
	ifOpponentsTurn
	ifAttacking
	ifAttacked
	ifGone
	ifEnemyEffect
	ifEnemyEvent

	// These compile to the core's conditions.
	ifAmountAtLeast
	ifAmountAtMost
	ifAmountIs
	ifAbove
	ifBelow
	ifStatAtLeast
	ifStatAtMost
	ifEnemyHandAtLeast
	ifEnemyHandAtMost
	ifOutnumbered
	ifFits
	ifCountersAtLeast
	ifNoCounters
)

// A query is a test, and what it adds to the description of the cards that it counts.
type query struct {
	test test
	not  traits
}

func conditionPhrases() []phrase[query] {
	return []phrase[query]{
		{"you control WHO", query{ifAny, of(enemy)}},
		{"you control no WHO", query{ifNone, of(enemy)}},
		{"you control N or more WHO", query{ifAtLeast, of(enemy)}},
		{"your opponent controls WHO", query{ifAny, of(friendly)}},
		{"your opponent controls no WHO", query{ifNone, of(friendly)}},
		{"your opponent controls N or more WHO", query{ifAtLeast, of(friendly)}},
		{"WHO is damaged", query{ifAny, of(undamaged)}},
		{"WHO is attacking", query{ifAttacking, of(realm)}},
		{"WHO is attacked", query{test: ifAttacked}},
		{"you have N or more cards in hand", query{test: ifHandAtLeast}},
		{"you have N or fewer cards in hand", query{test: ifHandAtMost}},
		{"you have no cards in hand", query{test: ifHandAtMost}},
		{"your opponent has N or more cards in hand", query{test: ifEnemyHandAtLeast}},
		{"your opponent has N or fewer cards in hand", query{test: ifEnemyHandAtMost}},
		{"your opponent controls more WHO than you", query{test: ifOutnumbered}},
		{"your opponent is using an effect", query{test: ifEnemyEffect}},
		{"your opponent is casting an Event", query{test: ifEnemyEvent}},
		{"WHO has left play", query{test: ifGone}},
		{"WHO has N or more STAT", query{test: ifStatAtLeast}},
		{"WHO has N or less STAT", query{test: ifStatAtMost}},
		{"WHO has a COUNTER", query{test: ifCountersAtLeast}},
		{"WHO has N or more COUNTER", query{test: ifCountersAtLeast}},
		{"WHO has no COUNTER", query{test: ifNoCounters}},
		{"it is CARDS", query{test: ifFits}},
		{"there are N or more COUNT", query{test: ifAmountAtLeast}},
		{"AMOUNT is N", query{test: ifAmountIs}},
		{"AMOUNT is N or more", query{test: ifAmountAtLeast}},
		{"AMOUNT is N or less", query{test: ifAmountAtMost}},
		{"AMOUNT is greater than AMOUNT", query{test: ifAbove}},
		{"AMOUNT is less than AMOUNT", query{test: ifBelow}},
		{"it is your turn", query{test: ifYourTurn}},
		{"it is your opponent's turn", query{test: ifOpponentsTurn}},
	}
}

// An occasion is the event of a Timing effect, and the cards that it cannot happen to.
type occasion struct {
	on      trait
	not     traits
	whose   effect.Side // of an event that is about a seat
	instead bool
}

func occasionPhrases() []phrase[occasion] {
	return []phrase[occasion]{
		{"when WHO is recruited", occasion{on: onEntering, not: of(realm)}},
		{"when WHO is invoked", occasion{on: onEntering, not: of(soul)}},
		{"when WHO enters play", occasion{on: onArriving}},
		{"when WHO is equipped", occasion{on: onEquipping, not: of(realm)}},
		{"when WHO attacks", occasion{on: onAttacking, not: of(realm)}},
		{"when WHO is attacked", occasion{on: onAttacked}},
		{"when WHO deals battle damage", occasion{on: onHitting, not: of(realm)}},
		{"when WHO captures a Soul", occasion{on: onCapturing, not: of(realm)}},
		{"when WHO takes damage", occasion{on: onDamage}},
		{"when WHO is healed", occasion{on: onHealed}},
		{"when WHO is captured", occasion{on: onFalling, not: of(realm)}},
		{"when WHO dies", occasion{on: onFalling, not: of(realm)}},
		{"when WHO shatters", occasion{on: onFalling, not: of(soul)}},
		{"when WHO would take damage", occasion{on: onDamage, instead: true}},
		{"when WHO would be captured", occasion{on: onFalling, not: of(realm), instead: true}},
		{"when you cast an Event", occasion{on: onCasting, whose: effect.You}},
		{"when your opponent casts an Event", occasion{on: onCasting, whose: effect.Opponent}},
		{"when you draw a card", occasion{on: onDrawing, whose: effect.You}},
		{"when your opponent draws a card", occasion{on: onDrawing, whose: effect.Opponent}},
		{"when you discard a card", occasion{on: onDiscarding, whose: effect.You}},
		{"when your opponent discards a card", occasion{on: onDiscarding, whose: effect.Opponent}},
		{"at the start of your turn", occasion{on: onTurnStart, whose: effect.You}},
		{"at the end of your turn", occasion{on: onTurnEnd, whose: effect.You}},
		{"at the start of your opponent's turn", occasion{on: onTurnStart, whose: effect.Opponent}},
		{"at the end of your opponent's turn", occasion{on: onTurnEnd, whose: effect.Opponent}},
		{"at the start of each turn", occasion{on: onTurnStart}},
		{"at the end of each turn", occasion{on: onTurnEnd}},
	}
}

// delayPhrases put a phrase off, from before it or after it.
func delayPhrases() []phrase[occasion] {
	return []phrase[occasion]{
		{"at the end of this turn", occasion{on: onTurnEnd}},
		{"at the end of the turn", occasion{on: onTurnEnd}},
		{"at end of turn", occasion{on: onTurnEnd}},
		{"at the start of your next turn", occasion{on: onTurnStart, whose: effect.You}},
		{"at the start of your opponent's next turn", occasion{on: onTurnStart, whose: effect.Opponent}},
		{"at the start of the next turn", occasion{on: onTurnStart}},
	}
}

// usual returns the spelling in which a word is compared.
func usual(word string) string {
	switch word {
	case "souls", "realms", "leaders", "cards", "gets", "tokens", "events", "armaments", "takes", "becomes":
		return word[:len(word)-1]
	case "gain", "gains", "has", "have":
		return "get"
	case "ambushes":
		return "ambush"
	case "copies":
		return "copy"
	case "can't":
		return "cannot"
	case "counter":
		return "negate"
	case "summon":
		return "create"
	case "additional":
		return "more"
	case "less":
		return "fewer"
	case "taunt":
		return "guard"
	case "haste":
		return "rush"
	case "an":
		return "a"
	case "every":
		return "each"
	case "are":
		return "is"
	case "shield":
		return StatDEF
	case "whenever":
		return "when"
	case "allied":
		return "friendly"
	}
	return word
}
