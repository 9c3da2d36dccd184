package odds_test

import (
	"math/big"
	"slices"

	"github.com/soulrules/souls/combat/odds"
)

// The brute force shares no method with the package. It plays one whole game at
// a time with ordered cards, once for every way in which the shuffles can fall.

type card bool

const (
	climax    card = true
	nonClimax card = false
)

// dice enumerates the outcomes of a series of rolls, as an odometer does.
type dice struct {
	rolls []roll
	used  int
}

type roll struct{ face, faces int }

func (d *dice) roll(faces int) int {
	if d.used == len(d.rolls) {
		d.rolls = append(d.rolls, roll{0, faces})
	}
	d.used++
	return d.rolls[d.used-1].face
}

// advance moves on to the next outcome, if there is one.
func (d *dice) advance() bool {
	d.used = 0
	for i := len(d.rolls) - 1; i >= 0; i-- {
		d.rolls[i].face++
		if d.rolls[i].face < d.rolls[i].faces {
			d.rolls = d.rolls[:i+1]
			return true
		}
	}
	return false
}

// A playout is one game. Its decks are shuffled lazily, by drawing at random.
type playout struct {
	dice                 *dice
	chance               *big.Rat
	deck, waiting, clock []card
	icons                []int
	level, clocked       int
	deckedOut            bool
}

// draw takes a random card, and follows equal cards as one outcome.
func draw[C comparable](p *playout, deck *[]C) C {
	var kinds []C
	copies := map[C]int64{}
	for _, c := range *deck {
		copies[c]++
		if copies[c] == 1 {
			kinds = append(kinds, c)
		}
	}
	c := kinds[p.dice.roll(len(kinds))]
	p.chance.Mul(p.chance, big.NewRat(copies[c], int64(len(*deck))))
	i := slices.Index(*deck, c)
	*deck = slices.Delete(*deck, i, i+1)
	return c
}

func (p *playout) over() bool { return p.level == 4 || p.deckedOut }

func (p *playout) outOfCards() bool { return len(p.deck)+len(p.waiting) == 0 }

func (p *playout) interrupt() {
	for !p.over() {
		switch {
		case len(p.clock) >= 7:
			kept := max(0, slices.Index(p.clock[:7], nonClimax))
			p.waiting = slices.Concat(p.waiting, p.clock[:kept], p.clock[kept+1:7])
			p.clock = p.clock[7:]
			p.level++
		case len(p.deck) == 0 && len(p.waiting) > 0:
			p.deck, p.waiting = p.waiting, nil
			p.clock = append(p.clock, draw(p, &p.deck))
			p.clocked++
		default:
			return
		}
	}
}

func (p *playout) hit(h odds.Hit) {
	soul := h.Soul
	if h.Trigger {
		soul += draw(p, &p.icons)
	}
	var revealed []card
	for len(revealed) < soul && !slices.Contains(revealed, climax) {
		revealed = append(revealed, draw(p, &p.deck))
		p.interrupt()
		p.deckedOut = !p.over() && p.outOfCards() && !slices.Contains(revealed, climax)
		if p.over() {
			return
		}
	}
	if slices.Contains(revealed, climax) {
		p.waiting = append(p.waiting, revealed...)
	} else {
		p.clock = append(p.clock, revealed...)
		p.clocked += len(revealed)
	}
	p.interrupt()
	p.deckedOut = !p.over() && p.outOfCards()
}

func cards(p odds.Pile) []card {
	return append(slices.Repeat([]card{climax}, p.Climaxes), slices.Repeat([]card{nonClimax}, p.Cards-p.Climaxes)...)
}

func bruteForce(d odds.Defender, t odds.Triggers, hits []odds.Hit) odds.Result {
	lethal := (4-d.Level)*7 - d.Clock.Cards
	result := odds.Result{Kill: new(big.Rat), DeckOut: new(big.Rat)}
	for range lethal + 1 {
		result.Damage = append(result.Damage, new(big.Rat))
	}
	var dice dice
	for more := true; more; more = dice.advance() {
		p := playout{
			dice: &dice, chance: big.NewRat(1, 1),
			deck: cards(d.Deck), waiting: cards(d.Waiting), clock: cards(d.Clock), level: d.Level,
			icons: slices.Concat(
				slices.Repeat([]int{0}, t.Cards-t.OneSoul-t.TwoSouls),
				slices.Repeat([]int{1}, t.OneSoul),
				slices.Repeat([]int{2}, t.TwoSouls),
			),
		}
		for _, h := range hits {
			if !p.over() {
				p.hit(h)
			}
		}
		damage := result.Damage[min(p.clocked, lethal)]
		damage.Add(damage, p.chance)
		if p.over() {
			result.Kill.Add(result.Kill, p.chance)
		}
		if p.deckedOut {
			result.DeckOut.Add(result.DeckOut, p.chance)
		}
	}
	return result
}
