package battleofsouls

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
	battlecardAt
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
)

func sides() []Side { return []Side{"", SideOwn, SideOpposing} }

const (
	byChoice trigger = iota
	onDeployed
	onAttacks
	onKills
	onDestroyed
	onReady
	onEnd
)

func triggers() []Trigger {
	return []Trigger{"", WhenDeployed, WhenAttacks, WhenKills, WhenDestroyed, WhenReady, WhenEnd}
}

func (t trigger) aboutFighter() bool { return onDeployed <= t && t <= onDestroyed }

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
	boostStats
	addKills
	rest
	ready
	destroy
	remove
	sendBack
	fetch
	specialDeploy
	negate
	negateAttack
	callFunc
)

func outcomes() []Outcome {
	return []Outcome{
		DoDamage, DoDraw, DoBoost, DoKills, DoRest, DoReady, DoDestroy, DoRemove, DoReturn,
		DoFetch, DoDeploy, DoNegate, DoNegateAttack, DoFunc,
	}
}

func (o outcome) onSeat() bool    { return o <= draw }
func (o outcome) onFighter() bool { return boostStats <= o && o <= ready }
func (o outcome) onCard() bool    { return boostStats <= o && o <= sendBack }
func (o outcome) picks() bool     { return o == fetch || o == specialDeploy }

const (
	toEach target = iota // of the cards that the effect's filter matches
	toTarget
	toSelf
	toAttacker
	toDefender
	toDeployed
	toYou
	toOpponent
	toOpponents
	toAll
)

func targets() []Target {
	return []Target{"", ToTarget, ToSelf, ToAttacker, ToDefender, ToDeployed, ToYou, ToOpponent, ToOpponents, ToAll}
}
