package soulreaper

import (
	"maps"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/setup"
)

// unlanded says whose Souls the waiting damage of an ability's effects so far may change. By
// RuleDamageWaits it lands after they have all resolved, so none of them may read its outcome.
type unlanded struct{ others, own bool }

func (u *unlanded) check(f setup.Faults, field string, effects []Effect) {
	for i := range effects {
		u.checkEffect(f.InItem(field, i), &effects[i])
	}
}

func (u *unlanded) checkEffect(f setup.Faults, e *Effect) {
	c := e.Clauses
	if c == nil {
		c = new(Clauses)
	}
	reads := u.inTest(c.If) || e.Do != DoLater && (u.inAmount(c.Per) || u.inFilter(e.Of) || u.inFilter(c.Where))
	f.Require(!reads, "", `it reads what the damage before it will change, and that has not landed: on a roll it waits for the damage order. `+
		`Put this effect first or, for "if it kills", put it in "abilities" with "when": "kills"`)
	before := *u
	if e.Do == DoDamage || e.Do == DoDrain {
		u.others = u.others || e.To != ToSelf && e.To != ToYou
		u.own = u.own || e.Do == DoDrain || !slices.Contains([]Target{"", ToFoe, ToOthers, ToOpponents, ToMonsters}, e.To)
	}
	if e.Do != DoLater {
		u.check(f, "effects", c.Effects)
	}
	if (e.Do == DoRepeat || e.Do == DoEach) && *u != before { // the next time round follows this one
		u.check(f, "effects", c.Effects)
	}
	branch := func(f setup.Faults, field string, effects []Effect) {
		taken := before
		taken.check(f, field, effects)
		u.others, u.own = u.others || taken.others, u.own || taken.own
	}
	for i, option := range c.Options {
		branch(f.InItem("options", i), "effects", option.Effects)
	}
	u.check(f, "then", c.Then)
	branch(f, "else", c.Else)
}

func changedByDamage(stat string) bool {
	return stat == StatSouls || stat == "missing" || stat == "shield"
}

func (u *unlanded) inAmount(a *Amount) bool {
	switch {
	case a == nil:
		return false
	case a.Count != nil: // with no zone, it counts the living
		return u.others && a.Count.Zone == "" || u.others && a.Count.Zone == ZoneOpenFace && changedByDamage(a.Stat) || u.inFilter(a.Count)
	case a.Of == "", a.Of == string(ToSelf), a.Of == string(ToYou):
		return u.own && changedByDamage(a.Stat)
	}
	return (u.others || u.own && a.Of != string(ToFoe)) && changedByDamage(a.Stat)
}

func (u *unlanded) inTest(t *Test) bool {
	if t == nil {
		return false
	}
	return u.own && t.Is == string(IfWounded) || u.inAmount(&t.Amount) || u.inAmount(t.Above) || u.inAmount(t.Below) || u.inFilter(t.Fits) || u.inTest(t.Not) ||
		slices.ContainsFunc(slices.Concat(t.Any, t.All), func(part Test) bool { return u.inTest(&part) })
}

func (u *unlanded) inFilter(filter *Filter) bool {
	if filter == nil || filter.Qualities == nil || !u.others || !slices.Contains([]souls.Zone{"", ZoneOpenFace, ZoneDrawn}, filter.Zone) {
		return false
	}
	stats := slices.AppendSeq(slices.AppendSeq([]string{filter.Highest, filter.Lowest}, maps.Keys(filter.AtLeast)), maps.Keys(filter.AtMost))
	return slices.ContainsFunc(stats, changedByDamage) || u.inFilter(filter.Not) ||
		slices.ContainsFunc(filter.Any, func(part Filter) bool { return u.inFilter(&part) })
}
