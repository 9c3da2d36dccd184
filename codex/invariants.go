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
		table.Invariant("the chosen Leader never leaves the altar", RuleAltar, leaderStays),
		table.Invariant("limits hold", RuleLimits, limitsHold),
		table.Invariant("no draws", RuleBothFall, func(t transition) error { return t.After.table.NoDraw() }),
	}
}

type transition = table.Transition[*Game]

// eachUnit makes an invariant of a check on every Soul and Realm in play.
func eachUnit(check func(*Game, post) error) func(transition) error {
	return func(t transition) error {
		for p := range t.After.occupied().all {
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
	for p := range g.occupied().all {
		if err := g.addsUp(p, effects[p]); err != nil {
			return g.faultAt(p, err)
		}
	}
	return nil
}

func (g *Game) addsUp(p post, effects Stats) error {
	u, spot := &g.units[p], g.rules.site(p).spot
	card, armament := g.table.At(spot).Card, g.table.At(g.rules.beside(p, armaments)).Card
	if card == 0 || u.card != card || u.armament != armament {
		return fmt.Errorf("the table has %q there, with %q", g.table.ID(card), g.table.ID(armament))
	}
	sum := g.printed(card).Stats().Plus(effects)
	if armament != 0 {
		sum = sum.Plus(g.printed(armament).Stats())
	}
	if values := g.values(p); values != sum || u.maxHP != sum.HP {
		return fmt.Errorf("its values are %+v with %d maximum HP, and add up to %+v", values, u.maxHP, sum)
	}
	return nil
}

func hpInRange(g *Game, p post) error {
	if hp, most := g.hp(p), max(0, g.units[p].maxHP); hp < 0 || hp > most {
		return fmt.Errorf("it has %d of %d HP", hp, most)
	}
	return nil
}

func stillStanding(g *Game, p post) error {
	if u := &g.units[p]; int(u.damage) >= u.maxHP && (!g.rules.altars.has(p) || !g.table.Over()) {
		return errors.New("it has no HP left")
	}
	return nil
}

func fitsItsSlot(g *Game, p post) error {
	card, site := g.printed(g.units[p].card), g.rules.site(p)
	switch zone := site.spot.Zone; {
	case zone == altar:
		return nil
	case zone == soulSlots && card.Type != TypeSoul, zone == realmSlots && card.Type != TypeRealm:
		return errors.New(wrongSlot)
	case card.Rank > site.rank:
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
	var room [2][32]use
	thisTurn, thisGame := append(tally(room[0][:0]), g.turnUses...), append(tally(room[1][:0]), g.gameUses...)
	for i := range t.Events {
		switch e := &t.Events[i]; e.Kind {
		case souls.TurnBegan:
			thisTurn = thisTurn[:0]
		case souls.Moved:
			thisTurn.forget(g.linkIn(e))
		case Used:
			var err error
			if thisTurn, thisGame, err = g.judgeUse(g.linkIn(e), thisTurn, thisGame); err != nil {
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

// linkIn returns the card, post and effect that an event is about.
func (g *Game) linkIn(e *souls.Event) link {
	from, _ := g.table.Spot(e.From)
	return link{seat: e.Seat, card: g.table.Index(e.Card), effect: uint8(e.N), self: g.rules.postOf(from)}
}

func (g *Game) judgeUse(l link, thisTurn, thisGame tally) (turn, game tally, err error) {
	a, byName := g.ability(&l), g.keyByName(&l)
	thisGame, n := thisGame.add(byName)
	if a.perGame > 0 && n > a.perGame {
		return nil, nil, fmt.Errorf("%d uses in the duel", n)
	}
	key := useKey{l.card, l.seat, l.effect, l.self}
	if g.printed(l.card).Type == TypeEvent {
		key = byName
	} else if l.self == nowhere {
		return thisTurn, thisGame, nil
	}
	if thisTurn, n = thisTurn.add(key); n > cmp.Or(a.perTurn, a.perGame, int32(g.rules.config.Options.UseLimit)) {
		return nil, nil, fmt.Errorf("%d uses in the turn", n)
	}
	return thisTurn, thisGame, nil
}

// A tally is the judge's own count of uses.
type tally []use

// add counts a use, and returns how many that makes.
func (t tally) add(key useKey) (tally, int32) {
	i := slices.IndexFunc(t, func(u use) bool { return u.useKey == key })
	if i < 0 {
		i, t = len(t), append(t, use{useKey: key})
	}
	t[i].times++
	return t, t[i].times
}

// forget clears the uses of a card that has left a post, since another copy may come there.
func (t tally) forget(left link) {
	for i := range t {
		if left.self != nowhere && t[i].holder == left.self && t[i].card == left.card {
			t[i].times = 0
		}
	}
}
