package combat

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/table"
)

// The steps that only card structs and the rules have.
type (
	// orderTask works an outcome on a seat.
	orderTask struct {
		effect.Verb
		do outcome
		on effect.Side
		n  int32
	}
	// discardPicked is the part of a cost whose cards are picked before any is paid.
	discardPicked struct {
		effect.Verb
		n     int
		cards *effect.In
	}
	callFunc struct {
		effect.Verb
		call Func
		n    int32
	}
	// bringBack ends an encore.
	bringBack struct{ effect.Verb }
	// loadShot gives the attacker a shot.
	loadShot struct{ effect.Verb }
)

// spelledTrait matches a trait letter for letter, as a [Filter] does.
type spelledTrait struct {
	effect.Quality
	trait, folded string
}

// tree returns a sound ability as the effect core has it, and the first step of each effect.
func (c compiler) tree(a *Ability, effects []Effect) (tree *effect.Ability, firsts []effect.Step) {
	tree = &effect.Ability{Limit: a.Limit, If: a.condition()}
	if a.Kind == KindContinuous || a.Kind == KindAssist {
		tree.Tags = table.SetOf(words.Continuous)
		for _, e := range effects {
			tree.Modifiers = append(tree.Modifiers, e.modifier(e.characters()))
		}
		return tree, nil
	}
	var cost, steps []effect.Step
	if a.Cost != (Cost{}) {
		cost = []effect.Step{a.Cost.step()}
	}
	for _, e := range effects {
		next := c.steps(e)
		steps, firsts = append(steps, next...), append(firsts, next[0])
	}
	tree.Steps = slices.Concat(cost, steps)
	switch a.Kind {
	case KindAutomatic:
		tree.Tags, tree.Triggers = table.SetOf(words.Automatic), []effect.Trigger{a.When.trigger()}
		if a.May || cost != nil {
			tree.Steps = []effect.Step{&effect.Try{May: effect.You, Do: cost, Then: steps}}
		}
	case KindActivated:
		tree.Tags = table.SetOf(words.Activated)
	case KindBackup:
		tree.Tags, tree.Zones = table.SetOf(words.Activated, words.Counter, words.Backup), table.SetOf(hand)
	case KindEncore:
		tree.Tags = table.SetOf(words.Automatic, words.Encore)
	default:
		tree.Tags = table.SetOf(words.EventText)
	}
	return tree, firsts
}

// build compiles a sound ability. One of no kind is an event's effects.
func (c compiler) build(data *Ability, rule souls.RuleID) ability {
	effects := data.Effects
	if data.Kind == KindBackup {
		effects = slices.Concat([]Effect{{Do: DoPower, To: ToDefender, N: data.Power}}, effects)
	}
	tree, firsts := c.tree(data, effects)
	a := setup.Must(newAbility(tree, rule)) // structs have no loops
	a.effects = effects
	a.markStarts(firsts...)
	return a
}

func (a *ability) markStarts(firsts ...effect.Step) {
	for _, step := range firsts {
		a.starts = append(a.starts, a.program.Place(step))
	}
	a.starts = append(a.starts, a.program.Len())
}

// effectsDone returns how many of its effects an ability made of structs has finished at a place.
func (a *ability) effectsDone(place int) int {
	return count(a.starts[1:], func(start int) bool { return start <= place })
}

func yours(z table.Zone) *effect.In { return &effect.In{Side: effect.You, Zone: z} }

func thisCard() effect.Filter { return effect.Among{Cards: effect.This{}} }

// thisCharacter is the ability's card while it is on the stage.
func thisCharacter() effect.Selector {
	return &effect.Narrowed{Cards: effect.This{}, Where: effect.Within{Zone: stage}}
}

func (t Trigger) trigger() effect.Trigger {
	switch t {
	case WhenPlayed:
		return effect.Trigger{Event: words.Plays, Card: thisCard()}
	case WhenLevelUp:
		return effect.Trigger{Event: words.LevelsUp, Seat: effect.You}
	case WhenTurn:
		return effect.Trigger{Event: words.TurnBegins, Seat: effect.You}
	case WhenClimax:
		return effect.Trigger{Event: words.Plays, Seat: effect.You, Card: words.OfType{Type: climax}}
	case WhenAttacks:
		return effect.Trigger{Event: words.Attacks, Card: thisCard()}
	case WhenAttacked:
		return effect.Trigger{Event: words.IsAttacked, Card: thisCard()}
	case WhenCancelled:
		return effect.Trigger{Event: words.DamageCancelled, Seat: effect.Opponent, Card: thisCard()}
	case WhenReversed:
		return effect.Trigger{Event: words.BecomesReversed, Card: thisCard()}
	case WhenWins:
		return effect.Trigger{Event: words.BecomesReversed, Card: effect.Among{Cards: effect.Playing{Role: words.BattleOpponent}}}
	case WhenAttackEnds:
		return effect.Trigger{Event: words.AttackEnds, Card: thisCard()}
	}
	return effect.Trigger{Event: words.Leaves, Card: thisCard(), To: table.SetOf(waitingRoom)}
}

func (a *Ability) condition() effect.Condition {
	var all effect.And
	for _, c := range a.If {
		all = append(all, c.condition())
	}
	if a.Kind == KindAssist {
		all = append(all, &effect.Some{Cards: effect.This{}, Are: words.InSlots{Slots: words.BackRow}})
	}
	if all == nil {
		return nil
	}
	return all
}

func (c Condition) condition() effect.Condition {
	damageTaken := func(side effect.Side) effect.Amount {
		levels := effect.Count{Cards: &effect.In{Side: side, Zone: level}}
		return effect.Sum{effect.Product{effect.Number(clockSize), levels}, effect.Count{Cards: &effect.In{Side: side, Zone: clock}}}
	}
	switch c {
	case IfYourTurn:
		return effect.TurnOf{Side: effect.You}
	case IfTheirTurn:
		return effect.TurnOf{Side: effect.Opponent}
	case IfClimax:
		return &effect.Some{Cards: yours(climaxZone)}
	case IfBehind:
		return &effect.Compare{Left: damageTaken(effect.You), Is: effect.Above, Right: damageTaken(effect.Opponent)}
	case IfFrontRow:
		return &effect.Some{Cards: effect.This{}, Are: words.InSlots{Slots: words.FrontRow}}
	case IfAlone:
		return &effect.Every{Cards: yours(stage), Are: thisCard()}
	}
	return &effect.Some{Cards: effect.This{}, Are: words.InBattle{}}
}

func (c Cost) step() *effect.Pay {
	pay := new(effect.Pay)
	add := func(applies bool, part effect.Step) {
		if applies {
			pay.Parts = append(pay.Parts, part)
		}
	}
	add(c.Clock > 0, moveTo(&effect.Top{Side: effect.You, Zone: deck, Count: effect.Number(c.Clock)}, clock))
	add(c.Discard > 0, &discardPicked{n: c.Discard, cards: &effect.In{Side: effect.You, Zone: hand, Where: c.Only.filter()}})
	add(c.Stock > 0, &words.PayStock{Side: effect.You, N: c.Stock})
	add(c.Rest, &words.Turn{Object: words.Object{Cards: thisCharacter()}, Pose: words.Rested})
	add(c.Retire, moveTo(thisCharacter(), waitingRoom))
	return pay
}

func moveTo(cards effect.Selector, z table.Zone) *words.Move {
	return &words.Move{Object: words.Object{Cards: cards}, To: []words.Destination{{Zone: z}}}
}

func atMost(aspect effect.Aspect, n int) effect.Filter {
	return &effect.Valued{Aspect: aspect, Is: effect.AtMost, N: effect.Number(n)}
}

// filter returns what matches both f and some more filters.
func (f Filter) filter(more ...effect.Filter) effect.Filter {
	all := effect.AllOf(more)
	if f.Type != "" {
		all = append(all, words.OfType{Type: words.Type(slices.Index(types(), f.Type))})
	}
	if f.Trait != "" {
		all = append(all, spelledTrait{trait: f.Trait, folded: words.Fold(f.Trait)})
	}
	if f.Icon != "" {
		all = append(all, words.WithIcon{Icon: words.Icon(slices.Index(icons(), f.Icon))})
	}
	if f.MaxLevel != nil {
		all = append(all, atMost(words.CardLevel, *f.MaxLevel))
	}
	if f.MaxCost != nil {
		all = append(all, atMost(words.Cost, *f.MaxCost))
	}
	if all == nil {
		return nil
	}
	return all
}

// characters returns those that an effect acts on, or may pick from.
func (e Effect) characters() effect.Selector {
	on := func(side effect.Side, more ...effect.Filter) effect.Selector {
		return &effect.In{Side: side, Zone: stage, Where: e.Only.filter(more...)}
	}
	playing := func(role effect.Role) effect.Selector {
		return &effect.Narrowed{Cards: effect.Playing{Role: role}, Where: e.Only.filter()}
	}
	switch e.target() {
	case ToFacing:
		return playing(words.Facing)
	case ToBattleOpponent:
		return playing(words.BattleOpponent)
	case ToAttacker:
		return playing(words.Attacker)
	case ToDefender:
		return playing(words.Defender)
	case ToInFront:
		return on(effect.You, words.InFront{})
	case ToOtherAllies:
		return on(effect.You, effect.Except{Filter: thisCard()})
	case ToAllies, ToAlly:
		return on(effect.You)
	case ToEnemies, ToEnemy:
		return on(effect.Opponent)
	}
	return &effect.Narrowed{Cards: effect.This{}, Where: e.Only.filter(effect.Within{Zone: stage})}
}

// modifier is for an effect that adds power or soul, or resists.
func (e Effect) modifier(cards effect.Selector) effect.Modifier {
	change := effect.Change{Aspect: words.Power, N: effect.Number(e.N)}
	switch e.Do {
	case DoSoul:
		change.Aspect = words.Soul
	case DoResist:
		change = effect.Change{Aspect: words.CannotReverse, Only: atMost(words.Cost, e.N)}
	}
	return effect.Modifier{Cards: cards, Changes: []effect.Change{change}}
}

func (c compiler) steps(e Effect) []effect.Step {
	pickOne := func(cards effect.Selector, to words.Destination) []effect.Step {
		return []effect.Step{&words.Move{Object: words.Object{Cards: cards, Count: effect.Number(1), UpTo: e.May}, To: []words.Destination{to}}}
	}
	waiting := &effect.In{Side: effect.You, Zone: waitingRoom, Where: e.Only.filter()}
	switch do := e.outcome(); {
	case do.onSeat() && e.target() == ToOpponent:
		return []effect.Step{&orderTask{do: do, on: effect.Opponent, n: int32(e.N)}}
	case do.onSeat():
		return []effect.Step{&orderTask{do: do, on: effect.You, n: int32(e.N)}}
	case do == doSalvage:
		return pickOne(waiting, words.Destination{Zone: hand})
	case do == doSummon:
		return pickOne(waiting, words.Destination{Zone: stage, Slots: words.AnySlot, Rested: true})
	case do == doMove:
		return pickOne(thisCharacter(), words.Destination{Zone: stage, Slots: words.AnySlot, Open: true})
	case do == doFunc:
		return []effect.Step{&callFunc{call: c.funcs.Bind(setup.NewFaults(), "", e.Func), n: int32(e.N)}}
	case e.picks():
		choose := &effect.Choose{Count: effect.Number(1), UpTo: e.May, From: e.characters(), Into: effect.FirstVar}
		return []effect.Step{choose, e.stepOn(effect.Bound{Var: effect.FirstVar})}
	}
	return []effect.Step{e.stepOn(e.characters())}
}

// stepOn returns an outcome on characters.
func (e Effect) stepOn(cards effect.Selector) effect.Step {
	switch do := e.outcome(); do {
	case doStand, doRest, doReverse:
		return &words.Turn{Object: words.Object{Cards: cards}, Pose: words.Pose(do - doStand)}
	case doReturn:
		return moveTo(cards, hand)
	case doRetire:
		return moveTo(cards, waitingRoom)
	}
	return &effect.Give{Modifier: e.modifier(cards), For: effect.ThisTurn}
}
