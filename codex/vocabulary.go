package codex

// A phrase is a form of words and what it means. In a form, N is a number, WHO a
// description of cards in play, CHANGES a list such as "+2 ATK and -1 DEF",
// DURATION one of the durations or nothing, and NAME a Go function's.
// docs/cards/codex.md lists them all.
type phrase[M any] struct {
	form  string
	means M
}

// An outcome is one thing that an effect does, or costs.
type outcome uint8

const (
	doDamage outcome = iota
	doHeal
	doHealFully
	doChange
	doUnyielding
	doChangeAndUnyielding // compiled as those two
	doReturn
	doTeleport
	doCapture
	doShatter
	doDisarm
	doDraw
	doOpponentDraws
	doDiscard
	doOpponentDiscards
	doCall
)

func outcomePhrases() []phrase[outcome] {
	return []phrase[outcome]{
		{"deal N damage to WHO", doDamage},
		{"heal N damage from WHO", doHeal},
		{"heal WHO by N", doHeal},
		{"heal all damage from WHO", doHealFully},
		{"WHO gets CHANGES DURATION", doChange},
		{"give WHO CHANGES DURATION", doChange},
		{"WHO gains Unyielding DURATION", doUnyielding},
		{"WHO is Unyielding DURATION", doUnyielding},
		{"give WHO Unyielding DURATION", doUnyielding},
		{"WHO gets CHANGES and Unyielding DURATION", doChangeAndUnyielding},
		{"WHO gets CHANGES and gains Unyielding DURATION", doChangeAndUnyielding},
		{"return WHO", doReturn},
		{"return WHO to its owner's hand", doReturn},
		{"teleport WHO", doTeleport},
		{"capture WHO", doCapture},
		{"shatter WHO", doShatter},
		{"discard the Armament of WHO", doDisarm},
		{"draw N cards", doDraw},
		{"your opponent draws N cards", doOpponentDraws},
		{"discard N cards", doDiscard},
		{"your opponent discards N cards", doOpponentDiscards},
		{"call NAME", doCall},
		{"call NAME with N", doCall},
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
		{"it is your turn", query{test: ifYourTurn}},
		{"it is your opponent's turn", query{test: ifOpponentsTurn}},
	}
}

// An occasion is the event of a Timing effect, and the cards that it cannot happen to.
type occasion struct {
	on  trait
	not traits
}

func occasionPhrases() []phrase[occasion] {
	return []phrase[occasion]{
		{"when WHO is recruited", occasion{onEntering, of(realm)}},
		{"when WHO is invoked", occasion{onEntering, of(soul)}},
		{"when WHO is equipped", occasion{onEquipping, of(realm)}},
		{"when WHO attacks", occasion{onAttacking, of(realm)}},
		{"when WHO is attacked", occasion{on: onAttacked}},
		{"when WHO takes damage", occasion{on: onDamage}},
		{"when WHO is captured", occasion{onFalling, of(realm)}},
		{"when WHO shatters", occasion{onFalling, of(soul)}},
		{"at the start of your turn", occasion{on: onTurnStart}},
		{"at the end of your turn", occasion{on: onTurnEnd}},
	}
}

// A mention is a WHO that names one card, and the types of card that may use it.
type mention struct {
	ref ref
	not traits
	on  []Type // any, if empty
}

func mentionPhrases() []phrase[mention] {
	return []phrase[mention]{
		{"it", mention{ref: refIt}},
		{"the target", mention{ref: refTarget}},
		{"this Soul", mention{refSelf, of(realm), []Type{TypeSoul, TypeArmament}}},
		{"this Realm", mention{refSelf, of(soul), []Type{TypeRealm}}},
		{"the equipped Soul", mention{refSelf, of(realm), []Type{TypeArmament}}},
		{"the caster", mention{refSelf, of(realm), []Type{TypeEvent}}},
		{"the ambusher", mention{refSelf, of(realm), []Type{TypeAmbush}}},
		{"that Soul", mention{ref: refSubject, not: of(realm)}},
		{"that Realm", mention{ref: refSubject, not: of(soul)}},
		{"the attacker", mention{ref: refAttacker, not: of(realm)}},
		{"the defender", mention{ref: refDefender}},
	}
}

// Any other WHO is a noun, with any of the leading phrases before it and any of
// the trailing ones after. Each narrows the description.

func leadingPhrases() []phrase[selector] {
	return []phrase[selector]{
		{"a", selector{number: one}},
		{"1", selector{number: one}},
		{"one", selector{number: one}},
		{"one of", selector{number: one}},
		{"another", selector{number: one, not: of(itself)}},
		{"each", selector{number: each}},
		{"each of", selector{number: each}},
		{"all", selector{number: each}},
		{"all of", selector{number: each}},
		{"the", selector{}},
		{"other", selector{not: of(itself)}},
		{"your", selector{not: of(enemy)}},
		{"friendly", selector{not: of(enemy)}},
		{"enemy", selector{not: of(friendly)}},
		{"your opponent's", selector{not: of(friendly)}},
		{"Light", selector{not: of(dark)}},
		{"Dark", selector{not: of(light)}},
		{"non-Leader", selector{not: of(leader)}},
		{"damaged", selector{not: of(undamaged)}},
		{"attacking", selector{ref: refAttacker}},
		{"rank N", selector{ranks: exactly}},
	}
}

func nounPhrases() []phrase[selector] {
	return []phrase[selector]{
		{"Soul", selector{not: of(realm)}},
		{"Realm", selector{not: of(soul)}},
		{"Soul or Realm", selector{}},
		{"Leader", selector{not: of(realm, nonLeader)}},
	}
}

// trailingPhrases are those for a card of an attribute.
func trailingPhrases(attribute Attribute) []phrase[selector] {
	return []phrase[selector]{
		{"you control", selector{not: of(enemy)}},
		{"your opponent controls", selector{not: of(friendly)}},
		{"of rank N", selector{ranks: exactly}},
		{"of rank N or lower", selector{ranks: orLower}},
		{"of rank N or higher", selector{ranks: orHigher}},
		{"of the opposite Attribute", selector{not: of(attribute.trait())}}, // RuleOpposite
		{"of the same Attribute", selector{not: of(attribute.Opposite().trait())}},
		{"other than your Leader", selector{not: of(yourLeader)}},
	}
}

// usual returns the spelling in which a word is compared.
func usual(word string) string {
	switch word {
	case "souls", "realms", "leaders", "cards", "gets":
		return word[:len(word)-1]
	case "gain", "gains", "has", "have":
		return "get"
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
