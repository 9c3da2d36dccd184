package combat

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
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
		-byEncore:     builtin(RuleEncore, "Encore: you may pay to bring it back.", Cost{Stock: encoreStock}.step()),
		-byShotDamage: builtin(RuleShotDamage, "Shot: deal 1 damage.", &orderTask{do: doDamage, on: effect.Opponent, n: 1}),

		-byReturn:   builtin(RuleIconReturn, "Return icon: you may return an opposing character to hand.", does(words.ReturnIcon)),
		-byPool:     builtin(RuleIconPool, "Pool icon: you may put the top card of your deck in stock.", may(doStock)),
		-byComeback: builtin(RuleIconComeback, "Comeback icon: you may take a character from your waiting room.", does(words.ComebackIcon)),
		-byDrawIcon: builtin(RuleIconDraw, "Draw icon: you may draw a card.", may(doDraw)),
		-byShot:     builtin(RuleIconShot, "Shot icon: the attacker gets a shot.", &loadShot{}),
		-byTreasure: builtin(RuleIconTreasure, "Treasure icon: you may put the top card of your deck in stock.", may(doStock)),
		-byGate:     builtin(RuleIconGate, "Gate icon: you may take a climax from your waiting room.", does(words.GateIcon)),
		-byStandby:  builtin(RuleIconStandby, "Standby icon: you may put a character from your waiting room on the stage, rested.", does(words.StandbyIcon)),
		-byChoice:   builtin(RuleIconChoice, "Choice icon: you may move a character with a soul icon from your waiting room to hand or stock.", does(words.ChoiceIcon)),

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

// builtin returns an ability of one effect or, with no steps, of none.
func builtin(rule souls.RuleID, text string, steps ...effect.Step) ability {
	tree := &effect.Ability{Steps: steps}
	switch {
	case rule == RuleEncore:
		tree.Tags = table.SetOf(words.Automatic, words.Encore)
	case len(steps) > 0:
		tree.Tags = table.SetOf(words.Automatic)
	}
	a := setup.Must(newAbility(tree, rule))
	a.wording = newWording(nil, func() string { return text })
	if len(steps) > 0 {
		a.starts = []int{0}
	}
	if a.optional() { // its effect is what follows the offer, and any cost
		a.starts[0] = a.program.Len() - 1
	}
	a.markStarts()
	return a
}
