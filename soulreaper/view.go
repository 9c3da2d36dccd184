package soulreaper

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/say"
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
		if n.At.Slot == 0 {
			v.Seats[n.At.Seat-1].Counters[n.Name] = int(n.Value)
		} else {
			v.At(g.table.Place(n.At)).SetCounter(n.Name, int(n.Value))
		}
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
	for ability, m := range g.chain {
		v.Chain = append(v.Chain, souls.Link{Seat: ability.Seat, Source: g.table.Pick(g.source(ability)), Text: book.Text(m)})
	}
}

// ChainMessages says what each link of the chain will do; see [souls.WordedGame].
func (g *Game) ChainMessages() (all []souls.Message) {
	for _, m := range g.chain {
		all = append(all, m)
	}
	return all
}

// chain yields each ability that waits to resolve or to deal its damage, and what it will do.
func (g *Game) chain(yield func(table.Spot, souls.Message) bool) {
	for _, s := range g.waiting {
		if !yield(s.ability, say.With("link.damage", say.Args{"n": say.Number(s.amount + s.marks), "target": g.aimedAt(s.to, s.on)})) {
			return
		}
	}
	for _, ability := range g.bought {
		text := say.CardText(g.table.ID(g.table.At(ability).Card), g.cardAt(ability).script.Text)
		if !yield(ability, say.With("link.effect", say.Args{"text": text})) {
			return
		}
	}
}

func (g *Game) aimedAt(to target, on souls.Seat) souls.Arg {
	switch {
	case on > souls.MaxSeats:
		return g.rules.named(g.table.ID(g.table.At(g.spotOf(on)).Card))
	case to == self:
		return say.Part("part.yourself", nil)
	case to == foe:
		return say.Part("part.foe", nil)
	case to == attacker:
		return say.Part("part.attacker", nil)
	case to == defender:
		return say.Part("part.defender", nil)
	}
	return say.Seat(on)
}
