package combat

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// An AbilityPosition is ability number Ability of a Seat's Card, or the one that a Rule gives.
type AbilityPosition struct {
	Seat    souls.Seat   `json:"seat"`
	Card    souls.CardID `json:"card,omitempty"`
	Ability int          `json:"ability,omitempty"`
	Rule    souls.RuleID `json:"rule,omitempty"`
	// Source is the card that granted the ability, which is then one of that card's. A
	// card numbers those that it grants or sets up after its own.
	Source souls.CardID `json:"source,omitempty"`
	// Slot is where the card is in play, 6 for the climax; or was, if it is Gone.
	Slot uint16 `json:"slot,omitempty"`
	Gone bool   `json:"gone,omitempty"`
	// Zone is the pile that it works from, if it has no slot.
	Zone souls.Zone `json:"zone,omitempty"`
	// Variables are the cards and numbers that it has in mind.
	Variables *Variables `json:"variables,omitempty"`
}

// A TaskPosition is an ability that is resolving or, with Do, one of its outcomes on a seat.
type TaskPosition struct {
	AbilityPosition
	// Offered is set until an optional ability is accepted. Done counts its finished effects.
	Offered bool `json:"offered,omitempty"`
	Done    int  `json:"done,omitempty"`
	// Progress takes the place of both in a game that has cards with text.
	Progress *Progress `json:"progress,omitempty"`
	// Do has N cards left to move for the seat On. Damage has Revealed some so far.
	Do       Outcome    `json:"do,omitempty"`
	On       souls.Seat `json:"on,omitempty"`
	N        int        `json:"n,omitempty"`
	Revealed int        `json:"revealed,omitempty"`
}

// Progress is how far a compiled ability has come. Like [Variables], it is for a game to
// write and read back, and is not meant to be made by hand.
type Progress struct {
	// Step is its place among the ability's compiled steps.
	Step int `json:"step"`
	// You is the seat whose go it is, where each player does something.
	You souls.Seat `json:"you,omitempty"`
	// Failed is set if an "if you do" has fallen short.
	Failed bool `json:"failed,omitempty"`
	// Once the step has Begun, it has Done some cards, has at most some Left, and its
	// seat has Agreed to some of those.
	Begun  bool `json:"begun,omitempty"`
	Done   int  `json:"done,omitempty"`
	Left   int  `json:"left,omitempty"`
	Agreed int  `json:"agreed,omitempty"`
}

// Variables are the Cards and Numbers that an ability remembers, under the numbers that it was compiled with.
type Variables struct {
	Cards   []RememberedCard `json:"cards,omitempty"`
	Numbers map[uint8]int    `json:"numbers,omitempty"`
}

// A RememberedCard is one of the cards in a Variable.
type RememberedCard struct {
	Variable uint8 `json:"variable"`
	// At is where it is. If the ability has lost track of it, Card may say what it was.
	At   souls.Place  `json:"at,omitzero"`
	Card souls.CardID `json:"card,omitempty"`
	// Left is the slot that it left play from, and Power, Soul and Level are what it had then.
	Left  souls.Place `json:"left,omitzero"`
	Power int         `json:"power,omitempty"`
	Soul  int         `json:"soul,omitempty"`
	Level int         `json:"level,omitempty"`
}

// An Expiry is when an effect stops lasting: at the end of a Turn or, with Attack,
// sooner at the end of the attack. The zero value is never.
type Expiry struct {
	Turn   int  `json:"turn,omitempty"`
	Attack bool `json:"attack,omitempty"`
}

// A LastingPosition is a change that an effect has made On a card or a seat, other than
// power or soul for the turn. N is its amount, if it has one.
type LastingPosition struct {
	On souls.Place `json:"on"`
	// Seat made it, by ability number Ability of the card Source. Change counts from 1
	// among those that the ability can make.
	Seat    souls.Seat   `json:"seat"`
	Source  souls.CardID `json:"source"`
	Ability int          `json:"ability"`
	Change  int          `json:"change"`
	N       int          `json:"n,omitempty"`
	Until   Expiry       `json:"until,omitzero"`
}

// A UsePosition counts the Times that ability number Ability of the card Source was used by the
// card At a place. A hand has one count for all its copies, and so no slot.
type UsePosition struct {
	At      souls.Place  `json:"at"`
	Source  souls.CardID `json:"source"`
	Ability int          `json:"ability"`
	Times   int          `json:"times"`
}

// A DelayedPosition is an automatic ability that an effect has set up. With no expiry it
// is set off once.
type DelayedPosition struct {
	AbilityPosition
	Until Expiry `json:"until,omitzero"`
}

// writeEffects adds the abilities under way, and what earlier ones have left behind.
func (g *Game) writeEffects(p *Position) {
	if g.isResolving() {
		p.Resolving = append(p.Resolving, g.resolvingPosition())
	}
	for _, k := range g.tasks {
		p.Resolving = append(p.Resolving, TaskPosition{
			AbilityPosition: g.abilityPosition(k.origin), Do: outcomes()[k.do], On: k.on, N: int(k.left), Revealed: int(k.revealed),
		})
	}
	for _, o := range g.waiting {
		p.Waiting = append(p.Waiting, g.abilityPosition(o))
	}
	for _, l := range g.effects.Lasting {
		p.Lasting = append(p.Lasting, g.lastingPosition(l))
	}
	for _, u := range g.uses {
		if !inPlay(u.At) || g.card(u.Card).abilities[u.Number-1].lent {
			p.Uses = append(p.Uses, UsePosition{g.table.Place(u.At), g.table.ID(u.Card), int(u.Number), int(u.Times)})
		}
	}
	for _, d := range g.effects.Delayed {
		s := d.Scope
		o := origin{ability: g.card(s.Source).abilityFor(d.Ability), vars: s.Vars, card: s.Card, source: s.Source, seat: s.Seat, zone: resolution}
		p.Delayed = append(p.Delayed, DelayedPosition{g.abilityPosition(o), Expiry{int(d.Until.Turn), d.Until.Fight}})
	}
}

func (g *Game) resolvingPosition() TaskPosition {
	o, f := g.resolving, g.frame()
	if g.summary.printed {
		return TaskPosition{AbilityPosition: g.abilityPosition(o), Progress: &Progress{
			Step: f.Place, You: f.You, Failed: f.Failed, Begun: f.Begun, Done: int(f.Done), Left: int(f.Left), Agreed: int(f.Agreed),
		}}
	}
	p := TaskPosition{Offered: o.ability.optional() && f.Place == 0, Done: o.ability.effectsDone(f.Place)}
	if o.ability.is(words.Encore) { // once its cost is paid, any encore is the rules' own
		o.ability = g.builtin(byEncore)
		p.Done = o.ability.effectsDone(f.Place - f.Program.Len() + o.ability.program.Len())
	}
	p.AbilityPosition = g.abilityPosition(o)
	return p
}

// usualZone is the pile that an ability with no slot works from, unless its position says otherwise.
func (a *ability) usualZone() table.Zone {
	if a.is(words.Backup) {
		return waitingRoom
	}
	return resolution
}

func (g *Game) abilityPosition(o origin) AbilityPosition {
	t := &g.table
	p := AbilityPosition{Seat: o.seat, Card: t.ID(o.card), Ability: int(o.ability.number), Slot: o.at.slot(), Gone: o.gone}
	if o.ability.number < 0 {
		p.Ability, p.Rule = 0, o.ability.rule
	}
	if o.source != o.card {
		p.Source = t.ID(o.source)
	}
	if o.at == 0 && o.card != 0 && o.zone != o.ability.usualZone() {
		p.Zone = zones()[o.zone].Zone
	}
	if g.summary.printed && o.vars != 0 {
		p.Variables = g.variables(o.vars)
	}
	return p
}

func (g *Game) variables(vars effect.VarsID) *Variables {
	t, all := &g.table, new(Variables)
	for _, b := range g.effects.Bindings {
		if b.Vars != vars {
			continue
		}
		card := RememberedCard{
			Variable: uint8(b.Var), At: t.Place(b.At), Left: t.Place(b.Past.Left),
			Power: int(b.Past.Numbers[words.Power]), Soul: int(b.Past.Numbers[words.Soul]), Level: int(b.Past.Numbers[words.CardLevel]),
		}
		if b.Lost() {
			card.Card = t.ID(b.Card)
		}
		all.Cards = append(all.Cards, card)
	}
	for _, v := range g.effects.Values {
		if v.Vars == vars {
			if all.Numbers == nil {
				all.Numbers = map[uint8]int{}
			}
			all.Numbers[uint8(v.Register)] = int(v.N)
		}
	}
	return all
}

func (g *Game) lastingPosition(l effect.Lasting) LastingPosition {
	p := LastingPosition{On: g.table.Place(l.On), Seat: l.Seat, Source: g.table.ID(l.Source), N: int(l.N), Until: Expiry{int(l.Until.Turn), l.Until.Fight}}
	if l.On.Slot == 0 {
		p.On.Zone = ""
	}
	abilities := g.card(l.Source).abilities
	for i := range abilities {
		if change := slices.Index(slices.Collect(abilities[i].changes), l.Change); change >= 0 {
			p.Ability, p.Change = i+1, change+1
		}
	}
	return p
}
