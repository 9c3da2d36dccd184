package combat

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/say"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/table"
)

// The abilities that the rules give.
const (
	byEncore abilityNumber = -1 - iota
	byShotDamage

	// These are in the order of icons().
	byReturn
	byPool
	byComeback
	byDrawIcon
	byShot
	byTreasure
	byGate
	byStandby
	byChoice

	// These only say which rule moves the cards.
	byMulligan
	byDrawPhase
	byClockPhase
	byAttack
	byHandLimit

	builtinCount = -byHandLimit
)

const encoreStock = 3

// iconAbility returns the ability of an icon, or 0 for soul, which needs none.
func iconAbility(icon Icon) abilityNumber {
	if i := slices.Index(icons(), icon); i > 0 {
		return byReturn + 1 - abilityNumber(i)
	}
	return 0
}

func (n abilityNumber) icon() Icon { return icons()[byReturn+1-n] }

func (g *Game) builtin(n abilityNumber) *ability { return &g.rules.builtins[-n] }

// builtins returns the rules' own abilities, each at minus its number.
func builtins() [1 + builtinCount]ability {
	does := func(icon words.Icon) effect.Step { return &words.DoIcon{Icon: icon} }
	may := func(do outcome) effect.Step {
		return &effect.Try{May: effect.You, Then: []effect.Step{&orderTask{do: do, on: effect.You, n: 1}}}
	}
	all := [...]ability{
		-byEncore:     builtin(RuleEncore, "part.encore", Cost{Stock: encoreStock}.step()),
		-byShotDamage: builtin(RuleShotDamage, "part.shot-damage", &orderTask{do: doDamage, on: effect.Opponent, n: 1}),

		-byReturn:   builtin(RuleIconReturn, "part.return-icon", does(words.ReturnIcon)),
		-byPool:     builtin(RuleIconPool, "part.pool-icon", may(doStock)),
		-byComeback: builtin(RuleIconComeback, "part.comeback-icon", does(words.ComebackIcon)),
		-byDrawIcon: builtin(RuleIconDraw, "part.draw-icon", may(doDraw)),
		-byShot:     builtin(RuleIconShot, "part.shot-icon", &loadShot{}),
		-byTreasure: builtin(RuleIconTreasure, "part.treasure-icon", may(doStock)),
		-byGate:     builtin(RuleIconGate, "part.gate-icon", does(words.GateIcon)),
		-byStandby:  builtin(RuleIconStandby, "part.standby-icon", does(words.StandbyIcon)),
		-byChoice:   builtin(RuleIconChoice, "part.choice-icon", does(words.ChoiceIcon)),

		-byMulligan:   builtin(RuleMulligan, ""),
		-byDrawPhase:  builtin(RuleDraw, ""),
		-byClockPhase: builtin(RuleClock, ""),
		-byAttack:     builtin(RuleDamage, ""),
		-byHandLimit:  builtin(RuleHandLimit, ""),
	}
	for i := range all {
		all[i].number = -abilityNumber(i)
	}
	all[-byReturn].effects = []Effect{{Do: DoReturn}} // for its labels
	return all
}

// builtin returns an ability of one effect or, with no steps, of none. key is that of its text.
func builtin(rule souls.RuleID, key string, steps ...effect.Step) ability {
	tree := &effect.Ability{Steps: steps}
	switch {
	case rule == RuleEncore:
		tree.Tags = table.SetOf(words.Automatic, words.Encore)
	case len(steps) > 0:
		tree.Tags = table.SetOf(words.Automatic)
	}
	a := setup.Must(newAbility(tree, rule))
	if len(steps) > 0 {
		a.wording = newWording(nil, func() souls.Arg { return say.Part(key, nil) })
		a.starts = []int{0}
	}
	if a.optional() { // its effect is what follows the offer, and any cost
		a.starts[0] = a.program.Len() - 1
	}
	a.markStarts()
	return a
}
