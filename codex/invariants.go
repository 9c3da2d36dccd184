package codex

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// Invariants lists what stays true with any cards.
func (*Ruleset) Invariants() []souls.Invariant {
	return []souls.Invariant{
		table.Invariant("values equal printed plus Armament plus effects", RuleValues, valuesAddUp),
		table.Invariant("neither HP value is ever negative", RuleHP, eachUnit(hpInRange)),
		table.Invariant("battle damage is never negative", RuleNegative, damageInRange),
		table.Invariant("nothing at 0 HP stays in play", RuleCapture, eachUnit(stillStanding)),
		table.Invariant("no Soul or Realm is on a slot below its rank", RuleSlotRank, eachUnit(fitsItsSlot)),
		table.Invariant("refusal.bound-to-altar", RuleAltar, leaderStays),
		table.Invariant("the index of cards in play matches the field", RuleField, indexMatches),
		table.Invariant("limits hold", RuleLimits, limitsHold),
		table.Invariant("no draws", RuleBothFall, func(t transition) error { return t.After.table.NoDraw() }),
	}
}

type transition = table.Transition[*Game]

// eachUnit makes an invariant of a check on every Soul and Realm in play.
func eachUnit(check func(*Game, post) error) func(transition) error {
	return func(t transition) error {
		for p := range t.After.occupied().All {
			if err := check(t.After, p); err != nil {
				return t.After.faultAt(p, err)
			}
		}
		return nil
	}
}

func (g *Game) faultAt(p post, err error) error {
	return fmt.Errorf("%s at %v: %w", g.idAt(p), g.place(p), err)
}

// printed returns a card as its set gives it, which owes nothing to the compiler.
func (g *Game) printed(c table.Card) *Card { return &g.rules.config.Cards[c-1] }

// valuesAddUp works each card's values out afresh, from what lies on the table.
func valuesAddUp(t transition) error {
	g := t.After
	var effects [postLimit]Stats
	g.eachChange(hasStatic, everywhere, func(p post, changes Stats) { effects[p] = effects[p].Plus(changes) })
	for p := range g.occupied().All {
		if err := g.addsUp(p, effects[p]); err != nil {
			return g.faultAt(p, err)
		}
	}
	return nil
}

func (g *Game) addsUp(p post, effects Stats) error {
	u, spot := &g.units[p], g.rules.spots[p]
	card, armament := g.table.At(spot).Card, g.table.At(g.rules.beside(p, armaments)).Card
	if card == 0 || u.card != card || u.armament != armament {
		return fmt.Errorf("the table has %q there, with %q", g.table.ID(card), g.table.ID(armament))
	}
	sum := g.printed(card).Stats().Plus(effects)
	if armament != 0 {
		sum = sum.Plus(g.printed(armament).Stats())
	}
	if values := g.values(p); values != sum {
		return fmt.Errorf("its values are %+v, and add up to %+v", values, sum)
	}
	return nil
}

// indexMatches builds the index of traits afresh, from what lies face up on the table.
func indexMatches(t transition) error {
	g := t.After
	var having [indexedTraits]posts
	for p := range g.rules.all().All {
		there := g.table.At(g.rules.spots[p])
		if ambush := g.table.At(g.rules.beside(p, ambushes)); (ambush.Card != 0) != (g.newlySet ^ g.setEarlier).Has(p) {
			return fmt.Errorf("it is wrong about an Ambush at %v", g.place(p))
		}
		if there.Pose == table.FaceDown {
			continue
		}
		for has := range g.traitsOf(unit{there.Card, g.table.At(g.rules.beside(p, armaments)).Card, g.units[p].damage}).All {
			having[has].Add(p)
		}
	}
	if having != g.having {
		return fmt.Errorf("it is %x, and the field gives %x", g.having, having)
	}
	return nil
}

func hpInRange(g *Game, p post) error {
	if hp, most := g.hp(p), max(0, g.values(p).HP); hp < 0 || hp > most {
		return fmt.Errorf("it has %d of %d HP", hp, most)
	}
	return nil
}

func stillStanding(g *Game, p post) error {
	if g.hp(p) == 0 && (!g.rules.altars.Has(p) || !g.table.Over()) {
		return errors.New("it has no HP left")
	}
	return nil
}

func fitsItsSlot(g *Game, p post) error {
	card := g.printed(g.units[p].card)
	switch zone := g.rules.spots[p].Zone; {
	case zone == altar:
		return nil
	case zone == soulSlots && card.Type != TypeSoul, zone == realmSlots && card.Type != TypeRealm:
		return errors.New(wrongSlot)
	case card.Rank > g.rules.ranks[p]:
		return errors.New(slotTooLow)
	}
	return nil
}

func damageInRange(t transition) error {
	for i := range t.Events {
		if e := &t.Events[i]; e.Rule == RuleBattleDamage && e.N < 0 {
			return fmt.Errorf("%q is less than no damage", *e)
		}
	}
	return nil
}

func leaderStays(t transition) error {
	for i := range t.Events {
		if e := &t.Events[i]; e.Kind == souls.Moved && e.From.Zone == ZoneAltar {
			return fmt.Errorf("%s left the altar", e.Card)
		}
	}
	for seat := souls.Seat(1); seat <= seats; seat++ {
		if was := t.Before.table.Top(seat, altar); was != 0 && was != t.After.table.Top(seat, altar) {
			return fmt.Errorf("%v's Leader is no longer %s", seat, t.After.table.ID(was))
		}
	}
	return nil
}

// limitsHold counts the uses in the events on top of those before them, as a judge would.
func limitsHold(t transition) error {
	if !anyUse(t.Events) {
		return nil
	}
	g := t.Before
	var room [2][32]table.Use
	thisTurn, thisGame := append(tally(room[0][:0]), g.turnUses...), append(tally(room[1][:0]), g.gameUses...)
	for i := range t.Events {
		switch e := &t.Events[i]; e.Kind {
		case souls.TurnBegan:
			thisTurn = thisTurn[:0]
		case souls.Moved, souls.Vanished:
			thisTurn.forget(g.table.SpotOf(e.From))
		case Used:
			var err error
			thisTurn, thisGame, err = g.judgeUse(e, thisTurn, thisGame)
			if err != nil {
				return fmt.Errorf("%s: %w", e.Card, err)
			}
		}
	}
	return nil
}

func anyUse(events []souls.Event) bool {
	for i := range events {
		if events[i].Kind == Used {
			return true
		}
	}
	return false
}

func (g *Game) judgeUse(e *souls.Event, thisTurn, thisGame tally) (turn, game tally, err error) {
	if e.N < 0 { // the runner counts the uses of a granted or delayed effect
		return thisTurn, thisGame, nil
	}
	l := link{seat: e.Seat, card: g.table.Index(e.Card), effect: uint8(e.N)}
	a, byName := g.ability(&l), g.byName(&l)
	thisGame, n := thisGame.add(byName)
	if a.perGame > 0 && n > a.perGame {
		return nil, nil, fmt.Errorf("%d uses in the duel", n)
	}
	key := table.Ability{At: g.table.SpotOf(e.From), Card: l.card, Number: l.effect}
	if g.printed(l.card).Type == TypeEvent {
		key = byName
	} else if g.rules.postOf(key.At) == nowhere {
		return thisTurn, thisGame, nil
	}
	thisTurn, n = thisTurn.add(key)
	if n > cmp.Or(a.perTurn, a.perGame, int32(g.rules.config.Options.UseLimit)) {
		return nil, nil, fmt.Errorf("%d uses in the turn", n)
	}
	return thisTurn, thisGame, nil
}

// A tally is the judge's own count of uses.
type tally []table.Use

// add counts a use, and returns how many that makes.
func (t tally) add(key table.Ability) (tally, int32) {
	i := slices.IndexFunc(t, func(u table.Use) bool { return u.Ability == key })
	if i < 0 {
		i, t = len(t), append(t, table.Use{Ability: key})
	}
	t[i].Times++
	return t, t[i].Times
}

// forget clears the uses of a card that has left a slot, since another copy may come there.
func (t tally) forget(left table.Spot) {
	for i := range t {
		if left.Slot != 0 && t[i].At == left {
			t[i].Times = 0
		}
	}
}
