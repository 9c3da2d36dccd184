package battleofsouls

import (
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/spelling"
	"github.com/soulrules/souls/internal/table"
)

// Each list of constants below is in the order of the words that follow it.
type (
	kind      uint8
	rank      uint8
	side      uint8
	trigger   uint8
	condition uint8
	outcome   uint8
	target    uint8
)

const (
	anyKind kind = iota
	fighterCard
	equipmentCard
	tacticCard
	battlefieldCard
)

func kinds() []Type { return []Type{"", TypeFighter, TypeEquipment, TypeTactic, TypeBattlefield} }

const (
	anyRank rank = iota
	warrior
	elite
	warlord
	legendary
)

func ranks() []Rank { return []Rank{"", RankWarrior, RankElite, RankWarlord, RankLegendary} }

const (
	eitherSide side = iota
	own
	opposing
	everySide // only as it is printed: it compiles to eitherSide
)

func sides() []Side { return []Side{"", SideOwn, SideOpposing, SideAny} }

const (
	byChoice trigger = iota
	onDeployed
	onAttacks
	onKills
	onDestroyed
	onReady
	onEnd
	onAttacked
	onHits
	onPlayed
	onDamaged
	onDraws
	onBattles
	onLeaves
	onTargeted
	onRests
	onDiscarded
	onDrawPhase
	onMain1 // these three are in the order of their phases
	onBattlePhase
	onMain2
)

func triggers() []Trigger {
	return []Trigger{
		"", WhenDeployed, WhenAttacks, WhenKills, WhenDestroyed, WhenReady, WhenEnd, WhenAttacked, WhenHits, WhenPlayed, WhenDamaged, WhenDraws,
		WhenBattles, WhenLeaves, WhenTargeted, WhenRests, WhenDiscarded, WhenDraw, WhenMain1, WhenBattle, WhenMain2,
	}
}

func (t trigger) aboutFighter() bool {
	return onDeployed <= t && t <= onDestroyed || t == onAttacked || t == onHits || t == onBattles || t == onTargeted || t == onRests
}

const (
	attacked condition = iota
	attacking
	opponentDeployed
	opponentActivated
	lostFighter
	behind
	outnumbered
)

func conditions() []Condition {
	return []Condition{IfAttacked, IfAttacking, IfOpponentDeployed, IfOpponentActivated, IfLostFighter, IfBehind, IfOutnumbered}
}

const (
	damage outcome = iota
	draw
	paySP
	boostStats
	addKills
	rest
	ready
	attackAgain
	attach
	redirect
	setStats
	swapStats
	destroy
	remove
	sendBack
	fetch
	specialDeploy
	negate
	negateAttack
	callFunc
	addCounters
)

func outcomes() []Outcome {
	return []Outcome{
		DoDamage, DoDraw, DoPay, DoBoost, DoKills, DoRest, DoReady, DoAttackAgain, DoAttach, DoRedirect, DoSet, DoSwap, DoDestroy, DoRemove, DoReturn,
		DoFetch, DoDeploy, DoNegate, DoNegateAttack, DoFunc, DoCounter,
	}
}

func (o outcome) onSeat() bool    { return o <= paySP }
func (o outcome) onFighter() bool { return boostStats <= o && o <= swapStats }
func (o outcome) onCard() bool    { return boostStats <= o && o <= sendBack }

const (
	toEach target = iota // of the cards that the effect's filter matches
	toTarget
	toSecond
	toSelf
	toAttacker
	toDefender
	toDeployed
	toFoe
	toTributed
	toAnswered
	toYou
	toOpponent
	toOpponents
	toAll
	toOwnFighter // has no word: it is what "self" means in a static or a trigger
	toArrival    // nor has this, which is what "deployed" means there
	toLastLink   // nor this, which is what "answered" means there
)

func targets() []Target {
	return []Target{"", ToTarget, ToSecondTarget, ToSelf, ToAttacker, ToDefender, ToDeployed, ToFoe, ToTributed, ToAnswered, ToYou, ToOpponent, ToOpponents, ToAll}
}

// zones returns where an outcome's filter may look.
func (o outcome) zones() []table.Zone {
	switch {
	case o == fetch:
		return []table.Zone{deck, discard}
	case o == specialDeploy:
		return []table.Zone{deck, hand, discard}
	case o.onFighter():
		return []table.Zone{fighters}
	}
	return []table.Zone{fighters, support, battlefield}
}

// What effects read and change. The first three are kept of a card that leaves the field.
const (
	statATK effect.Aspect = iota
	statDEF
	statKills
	statRank
	statSP
	statCost
	statDamageTaken
	guard
	cannotAttack
	direct
	indestructible
	untargetable
	frozen
	vigilant
	elusive
	cannotDeploy
	cannotFlip
	skipsDraw
	noHandLimit
)

// What effects only read. These lie past the aspects that can change.
const (
	statHand effect.Aspect = table.SetSize + iota
	statTurn
	sumATK // with all boosts, even if that is below 0
	sumDEF
	firstCounter
)

func stats() []spelling.Stat {
	return []spelling.Stat{
		{Name: StatATK, Label: "ATK", Aspect: statATK, Reads: true, Changes: true},
		{Name: StatDEF, Label: "DEF", Aspect: statDEF, Reads: true, Changes: true},
		{Name: CounterKills, Label: "kill counters", Aspect: statKills, Reads: true},
		{Name: "rank", Label: "rank", Aspect: statRank, Reads: true},
		{Name: CounterSP, Label: "SP", Aspect: statSP, Reads: true, OfSeat: true},
		{Name: "hand", Label: "hand size", Aspect: statHand, Reads: true, OfSeat: true},
		{Name: "turn", Label: "turn number", Aspect: statTurn, Reads: true, Common: true, OfSeat: true},
		{Name: "cost", Label: "SP cost", Aspect: statCost, Changes: true, Cost: true},
		{Name: "damage-taken", Label: "damage taken", Aspect: statDamageTaken, Changes: true, OfSeat: true},
	}
}

func keywords() []spelling.Keyword {
	return []spelling.Keyword{
		{Name: "guard", Aspect: guard, Meaning: "attacks on its seat must be on a guard"},
		{Name: "cannot-attack", Aspect: cannotAttack, Meaning: "it declares no attack"},
		{Name: "direct", Aspect: direct, Meaning: "it may attack a seat that has fighters"},
		{Name: "indestructible", Aspect: indestructible, Meaning: "it is not destroyed"},
		{Name: "untargetable", Aspect: untargetable, Meaning: "opponents cannot target it"},
		{Name: "frozen", Aspect: frozen, Meaning: "it stays resting in the Ready phase"},
		{Name: "vigilant", Aspect: vigilant, Meaning: "it does not rest after an attack"},
		{Name: "cannot-be-attacked", Aspect: elusive, Meaning: "no attack is declared on it"},
		{Name: "cannot-deploy", Aspect: cannotDeploy, OfSeat: true, Meaning: "no deployment but a special one"},
		{Name: "cannot-flip", Aspect: cannotFlip, OfSeat: true, Meaning: "no set card is flipped"},
		{Name: "skips-draw", Aspect: skipsDraw, OfSeat: true, Meaning: "no card in the Draw phase"},
		{Name: "no-hand-limit", Aspect: noHandLimit, OfSeat: true, Meaning: "no discard in the End phase"},
		{Name: "silenced", Aspect: runner.Silenced, Meaning: "its own text does nothing"},
	}
}

func events() []spelling.Event {
	all := []spelling.Event{
		onDeployed:    {Words: "when %s is deployed", Noun: "fighter"},
		onAttacks:     {Words: "when %s attacks", Noun: "fighter"},
		onKills:       {Words: "when %s kills", Noun: "fighter"},
		onDestroyed:   {Words: "when %s is destroyed", Would: "%s would be destroyed", Noun: "fighter"},
		onReady:       {Words: "in %s's Ready phase", Yours: "in your Ready phase", OfSeat: true},
		onEnd:         {Words: "in %s's End phase", Yours: "in your End phase", OfSeat: true},
		onAttacked:    {Words: "when %s is attacked", Noun: "fighter"},
		onHits:        {Words: "when %s deals damage in battle", Noun: "fighter"},
		onPlayed:      {Words: "when %s is played or flipped"},
		onDamaged:     {Words: "when %s takes damage", Yours: "when you take damage", Would: "%s would take damage", OfSeat: true},
		onDraws:       {Words: "when %s draws a card", Yours: "when you draw a card", OfSeat: true},
		onBattles:     {Words: "after %s battles", Noun: "fighter"},
		onLeaves:      {Words: "when %s leaves the field"},
		onTargeted:    {Words: "when %s is targeted", Noun: "fighter"},
		onRests:       {Words: "when %s rests", Noun: "fighter"},
		onDiscarded:   {Words: "when %s is discarded from a hand"},
		onDrawPhase:   {Words: "in %s's Draw phase", Yours: "in your Draw phase", OfSeat: true},
		onMain1:       {Words: "as %s's first Main phase begins", Yours: "as your first Main phase begins", OfSeat: true},
		onBattlePhase: {Words: "as %s's Battle phase begins", Yours: "as your Battle phase begins", OfSeat: true},
		onMain2:       {Words: "as %s's second Main phase begins", Yours: "as your second Main phase begins", OfSeat: true},
	}
	for i, name := range triggers() {
		all[i].Name, all[i].Event = string(name), effect.Event(i)
	}
	return all
}
