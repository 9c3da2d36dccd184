package codex

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/say"
	"github.com/soulrules/souls/internal/table"
)

// View returns the table as seat sees it.
func (g *Game) View(seat souls.Seat) souls.View { return g.fill(g.table.View(seat), seat) }

// JudgeView returns the table with every card named.
func (g *Game) JudgeView() souls.View { return g.fill(g.table.JudgeView(), 0) }

func (g *Game) fill(v souls.View, viewer souls.Seat) souls.View {
	v.Phase = g.Phase()
	for i := range v.Seats {
		v.Seats[i].Counters = g.counters(v.Seats[i].Seat)
	}
	for p := range g.occupied().All {
		g.showUnit(v.At(g.place(p)), p)
		for _, zone := range []table.Zone{armaments, ambushes} {
			if card := v.At(g.table.Place(g.rules.beside(p, zone))); card != nil {
				card.AttachedTo = g.place(p)
			}
		}
	}
	if a := g.attack; a.stage != noAttack {
		v.Fight = &souls.Fight{Attacker: g.placeOr(a.attacker, g.table.Active), Defender: g.placeOr(a.defender, opponent(g.table.Active))}
	}
	g.showChain(&v)
	v.Shown = g.effects.Shown(viewer)
	return v
}

// placeOr returns a post's place or, for a card that has left play, its seat.
func (g *Game) placeOr(p post, seat souls.Seat) souls.Place {
	if p == nowhere {
		return souls.Place{Seat: seat}
	}
	return g.place(p)
}

func (g *Game) counters(seat souls.Seat) map[string]int { return g.notes.On(table.Spot{Seat: seat}) }

func (g *Game) showUnit(card *souls.CardView, p post) {
	u, values := &g.units[p], g.values(p)
	card.Stats = map[string]int{
		StatRank: g.card(u.card).rank, StatATK: values.ATK, StatDEF: values.DEF,
		StatHP: values.hpAfter(int(u.damage)), StatMaxHP: values.hpAfter(0),
	}
	if g.unyielding().Has(p) {
		card.Stats[StatUnyielding] = 1
	}
	card.SetCounter(CounterDamage, int(u.damage))
	for _, name := range g.rules.counterNames {
		card.SetCounter(name, int(g.countersAt(g.rules.spots[p], name)))
	}
}

func (g *Game) showChain(v *souls.View) {
	var stacked [seats + 1]uint16
	for i := range g.chain {
		l := &g.chain[i]
		from := g.origin(l)
		if from.Spot.Zone == chained {
			stacked[l.seat]++
			from.Spot.Slot = stacked[l.seat]
		}
		shown := souls.Link{Seat: l.seat, Source: g.table.Pick(from), Text: g.ability(l).text}
		for _, target := range []post{l.target, l.second} {
			if target != nowhere {
				shown.Targets = append(shown.Targets, g.place(target))
			}
		}
		v.Chain = append(v.Chain, shown)
	}
}

// ChainMessages says what each link of the chain will do; see [souls.WordedGame].
func (g *Game) ChainMessages() (all []souls.Message) {
	for i := range g.chain {
		l := &g.chain[i]
		all = append(all, say.With("link.effect", say.Args{"text": say.CardText(g.table.ID(l.card), g.ability(l).text)}))
	}
	return all
}

// Piece returns the Soul or Realm that stands face up at a place, if there is one.
func (g *Game) Piece(at souls.Place) (Piece, bool) {
	p := g.rules.postAt(at)
	if !g.occupied().Has(p) {
		return Piece{}, false
	}
	u, printed := &g.units[p], g.rules.config.Cards
	piece := Piece{Card: printed[u.card-1], Damage: int(u.damage), Unyielding: g.unyielding().Has(p), Chosen: g.rules.altars.Has(p)}
	if u.armament != 0 {
		piece.Armament = printed[u.armament-1]
	}
	g.eachChange(hasStatic, p.set(), func(_ post, changes Stats) {
		if changes != (Stats{}) {
			piece.Effects = append(piece.Effects, changes)
		}
	})
	return piece, true
}
