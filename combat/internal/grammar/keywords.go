package grammar

import (
	"strings"

	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// tagName returns a tag as it is printed.
func tagName(tag effect.Tag) string {
	return [...]string{
		words.Continuous: "CONT", words.Automatic: "AUTO", words.Activated: "ACT", words.Counter: "COUNTER",
		words.Backup: "Backup", words.Encore: "Encore", words.Assist: "Assist", words.Bond: "Bond",
		words.Brainstorm: "Brainstorm", words.Change: "Change", words.Alarm: "Alarm", words.Shift: "Shift",
		words.Accelerate: "Accelerate", words.Resonate: "Resonate", words.Experience: "Experience",
		words.MemoryKeyword: "Memory", words.ClimaxCombo: "CXCOMBO", words.GreatPerformance: "Great Performance",
		words.Link: "Link", words.Fusion: "Fusion", words.Sunder: "Sunder",
	}[tag]
}

// keywordTag returns the tag of a keyword.
func keywordTag(word string) (effect.Tag, bool) {
	for tag := words.Backup; tag <= words.Sunder; tag++ {
		if name := tagName(tag); len(name) == len(word) && strings.EqualFold(name, word) {
			return tag, true
		}
	}
	return 0, false
}

// labels = { "COUNTER" | "CXCOMBO" | "CLOCK" | "1/TURN" | "assist" | "brainstorm" | … } .
func (p *parser) labels() {
	a := p.current
	for {
		switch {
		case p.accept("COUNTER|counter"):
			p.require(a.Tags.Has(words.Activated) || a.Tags.Has(words.EventText), "only an event or an 【ACT】 can be a counter")
			a.Tags.Add(words.Counter)
		case p.accept("CXCOMBO"):
			a.Tags.Add(words.ClimaxCombo)
		case p.accept("1/TURN"):
			p.require(a.Tags.Has(words.Automatic) || a.Tags.Has(words.Activated), notUnderstood)
			a.Limit = 1
		case p.at("CLOCK|clock @? alarm|shift"):
			p.expect("CLOCK|clock @?") // which the keyword says again
		case p.accept("resonance"):
			a.Tags.Add(words.Resonate)
		case p.accept("assist|brainstorm|change|alarm|accelerate|resonate|experience|memory|fusion"):
			tag, _ := keywordTag(p.previous().text)
			p.require(tag != words.Assist || a.Tags.Has(words.Continuous), "only a 【CONT】 can be an Assist")
			a.Tags.Add(tag)
		default:
			return
		}
	}
}

func (p *parser) atKeywordName() bool {
	_, ok := keywordTag(p.peek().value)
	return ok && p.at(nameToken)
}

// abilityKind = [ "a" ] ( "ACT" | "AUTO" ) | keyword in quotes | "«" "AUTO encore" "»" .
func (p *parser) abilityKind() effect.Tags {
	p.accept("a")
	switch {
	case p.accept("ACT ability?"):
		return table.SetOf(words.Activated)
	case p.accept("« AUTO encore »", "AUTO encore"):
		return table.SetOf(words.Encore)
	case p.accept("CXCOMBO"):
		return table.SetOf(words.ClimaxCombo)
	case p.accept("AUTO ability?"):
		return table.SetOf(words.Automatic)
	}
	p.require(p.atKeywordName(), notUnderstood)
	tag, _ := keywordTag(p.peek().value)
	p.expect("NAME ability?")
	return table.SetOf(tag)
}

// automaticKeyword = "encore" cost | "bond" bond | "shift" shift .
func (p *parser) automaticKeyword() bool {
	switch {
	case p.accept("encore"):
		p.current.Tags.Add(words.Encore)
		p.require(p.pendingCost(), notUnderstood)
		p.pay()
		p.require(len(p.current.Steps) == 1, "the cost of an Encore cannot shuffle")
	case p.accept("bond /?"):
		p.bond()
	case p.accept("shift ,? level"):
		p.shift()
	default:
		return false
	}
	p.require(p.home == 0, "it is not clear where the ability works")
	p.accept(".")
	return true
}

// bond = names cost .
func (p *parser) bond() {
	a := p.current
	a.Tags.Add(words.Bond)
	a.Triggers = []effect.Trigger{{Event: words.Enters, Card: isThis(), From: table.SetOf(words.Hand), To: table.SetOf(words.Stage)}}
	names := p.names(&noun{})
	p.require(p.pendingCost(), notUnderstood)
	v := p.newVar()
	p.emit(&effect.Try{May: effect.You, Text: p.costText, Do: p.claimCost(), Then: []effect.Step{
		&effect.Choose{By: effect.You, Count: effect.Number(1), Into: v,
			From: &effect.In{Side: effect.You, Zone: words.WaitingRoom, Where: names}},
		&words.Move{Object: words.Object{Cards: effect.Bound{Var: v}}, To: []words.Destination{{Zone: words.Hand}}},
	}})
}

// shift = N .
func (p *parser) shift() {
	a := p.current
	a.Tags.Add(words.Shift)
	a.Zones.Add(words.Clock)
	a.Triggers = []effect.Trigger{{Event: words.MainPhaseBegins, Seat: effect.You, While: p.levelAtLeast()}}
	v := p.newVar()
	p.emit(&effect.Try{May: effect.You, Text: "Exchange this card with a card of its color in your hand", Do: []effect.Step{
		&effect.Choose{By: effect.You, Count: effect.Number(1), Into: v,
			From: &effect.In{Side: effect.You, Zone: words.Hand, Where: words.SameColour{As: effect.This{}}}},
		&words.Exchange{One: effect.Bound{Var: v}, Other: effect.This{}},
	}})
}

// backup = N "," "level" N cost .
func (p *parser) backup() {
	a := p.current
	a.Tags |= table.SetOf(words.Counter, words.Backup)
	a.Zones.Add(words.Hand)
	power := effect.Number(p.number(maxNumber))
	p.expect(",? level")
	a.If = p.levelAtLeast()
	p.require(p.pendingCost(), notUnderstood)
	p.require(p.home == a.Zones, "the cost of a Backup must take its card from the hand")
	p.pay()
	p.emit(&effect.Give{For: effect.ThisTurn, Modifier: effect.Modifier{
		Cards:   effect.Playing{Role: words.Defender},
		Changes: []effect.Change{{Aspect: words.Power, N: power}},
	}})
	p.accept(".")
}

// followBackup has each ability that waits for its own card's Backup work from the zone
// where the cost of that Backup puts the card.
func followBackup(abilities []*effect.Ability) {
	to := words.WaitingRoom
	for _, a := range abilities {
		if !a.Tags.Has(words.Backup) {
			continue
		}
		for _, part := range a.Steps[0].(*effect.Pay).Parts {
			if move, ok := part.(*words.Move); ok && move.Cards == (effect.This{}) {
				to = move.To[0].Zone
			}
		}
	}
	for _, a := range abilities {
		if len(a.Triggers) == 1 && a.Triggers[0].ByTags.Has(words.Backup) && isItself(a.Triggers[0].Card) {
			a.Zones = table.SetOf(to)
		}
	}
}

func (p *parser) levelAtLeast() effect.Condition {
	level := effect.Count{Cards: &effect.In{Side: effect.You, Zone: words.Level}}
	return &effect.Compare{Left: level, Is: effect.AtLeast, Right: effect.Number(p.number(maxCount))}
}

// continuousKeyword = "great performance" | "link" { word } .
func (p *parser) continuousKeyword() bool {
	a := p.current
	switch {
	case p.accept("great performance"):
		a.Tags.Add(words.GreatPerformance)
		a.If = &effect.Some{Cards: effect.This{}, Are: effect.AllOf{
			words.InSlots{Slots: words.MiddleSlot},
			effect.Except{Filter: words.Posed{Pose: words.Reversed}},
		}}
		a.Modifiers = []effect.Modifier{{Cards: effect.This{}, Changes: []effect.Change{{Aspect: words.DrawsAttacks}}}}
	case p.accept("link"):
		// A link has a title, and no effect of its own.
		const longestTitle = 6
		a.Tags.Add(words.Link)
		for length := 0; !p.atAbilityEnd() && !p.peek().opensLine && !p.at(".|«"); length++ {
			p.require(length < longestTitle && !p.at(",|get|cannot"), notUnderstood)
			p.pos++
		}
	default:
		return false
	}
	p.accept(".")
	return true
}
