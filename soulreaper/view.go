package soulreaper

import (
	"fmt"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// View returns the table as seat sees it. Only the decks are hidden.
func (g *Game) View(seat souls.Seat) souls.View {
	v := g.fill(g.table.View(seat))
	v.Shown = g.effects.Shown(seat)
	return v
}

// JudgeView returns the table with every card named.
func (g *Game) JudgeView() souls.View { return g.fill(g.table.JudgeView()) }

func (g *Game) fill(v souls.View) souls.View {
	v.Phase = g.Phase()
	for i, r := range g.seated() {
		v.Seats[i].Counters = map[string]int{CounterSouls: int(r.souls), CounterMaxSouls: int(r.maxSouls), CounterFork: int(r.fork)}
	}
	for _, z := range v.Zones {
		if z.Zone != ZoneOpenFace && z.Zone != ZoneDrawn {
			continue
		}
		for i, seen := range z.Cards {
			at := g.table.SpotOf(seen.Place)
			attack := host{g}.Number(statAttack, g.effects.RefAt(at), effect.Scope{})
			z.Cards[i].Stats = map[string]int{StatSouls: int(g.cardAt(at).souls), StatAttack: int(attack)}
		}
	}
	for _, w := range g.wounds {
		card := v.At(g.table.Place(w.at))
		card.Stats[StatSouls] -= int(w.damage)
		card.SetCounter(CounterDamage, int(w.damage))
	}
	for _, o := range g.ongoing {
		card := v.At(g.table.Place(o.ability))
		card.SetCounter(CounterActive, int(o.amount))
		card.SetCounter(CounterRounds, int(o.rounds))
		if o.do.afflicts() && o.on != wholePack {
			card.AttachedTo = g.placeOfCreature(o.on)
		}
	}
	for _, n := range g.notes {
		v.At(g.table.Place(n.At)).SetCounter(n.Name, int(n.Value))
	}
	if g.fight.underWay() {
		g.showFight(&v)
		g.showDice(&v)
		g.showChain(&v)
	}
	return v
}

// Phase says whether a fight is on.
func (g *Game) Phase() souls.Phase {
	if g.fight.underWay() {
		return PhaseFight
	}
	return PhaseMain
}

func (g *Game) showFight(v *souls.View) {
	f := &g.fight
	v.Fight = &souls.Fight{
		Style: "reaper", Attacker: g.placeOf(attacking), Defender: g.placeOf(defending),
		Stats: map[string]int{StatRound: int(f.round)},
	}
	for s, stat := range []string{attacking: StatAttackerRider, defending: StatDefenderRider} {
		if f.riders[s] != 0 {
			v.Fight.Stats[stat] = int(f.riders[s])
		}
	}
	if card := v.At(v.Fight.Defender); card != nil {
		v.Fight.Style = string(card.Place.Zone)
		card.Stats[StatSouls] = int(g.monsterSouls())
		card.SetCounter(CounterDamage, int(f.damage))
	}
}

func (g *Game) showDice(v *souls.View) {
	for s, face := range g.fight.dice {
		switch who := g.fighter(side(s)); {
		case face == 0:
		case who == monster:
			v.Dice = append(v.Dice, souls.Die{Seat: g.table.Active, For: "monster", Face: int(face)})
		default:
			v.Dice = append(v.Dice, souls.Die{Seat: who, For: "reaper", Face: int(face)})
		}
	}
	for _, w := range g.windows {
		if w.die != 0 {
			v.Dice = append(v.Dice, souls.Die{Seat: w.Holder, For: "reaction", Face: int(w.die)})
		}
	}
}

func (g *Game) showChain(v *souls.View) {
	link := func(ability table.Spot, text string) {
		v.Chain = append(v.Chain, souls.Link{Seat: ability.Seat, Source: g.table.Pick(g.source(ability)), Text: text})
	}
	for _, s := range g.waiting {
		whom := [...]string{self: "yourself", foe: "your foe", attacker: "the attacker", defender: "the defender", everyMonster: ""}[s.to]
		if s.on > souls.MaxSeats {
			whom = g.rules.catalog.Name(g.table.At(g.spotOf(s.on)).Card)
		} else if s.to >= others {
			whom = s.on.String()
		}
		link(s.ability, fmt.Sprintf("deal %d damage to %s", s.amount+s.marks, whom))
	}
	for _, ability := range g.bought {
		link(ability, g.cardAt(ability).script.Text)
	}
}
