package combat

import "github.com/soulrules/souls"

// View returns the table as seat sees it: all but the decks, the stock and the other hand.
func (g *Game) View(seat souls.Seat) souls.View { return g.fill(g.table.View(seat), seat) }

// JudgeView returns the table with every card named.
func (g *Game) JudgeView() souls.View { return g.fill(g.table.JudgeView(), g.asked) }

func (g *Game) fill(v souls.View, viewer souls.Seat) souls.View {
	v.Phase = g.Phase()
	if viewer <= seats {
		v.Shown = g.shownTo(viewer)
	}
	for seat := souls.Seat(1); seat <= seats; seat++ {
		for i, c := range g.table.Cards(seat, markers) {
			v.Cards(seat, ZoneMarkers)[i].AttachedTo = g.place(refOf(seat, uint16(c.Under)))
		}
	}
	for _, n := range g.notes {
		v.At(g.table.Place(n.At)).SetCounter(n.Name, int(n.Value))
	}
	for r := range g.occupied().All {
		card, u := v.At(g.place(r)), &g.units[r]
		card.Stats = map[string]int{StatLevel: int(g.levelOf(r)), StatPower: int(g.power(r)), StatSoul: int(g.soul(r))}
		card.SetCounter(CounterPower, int(u.power))
		card.SetCounter(CounterSoul, int(u.soul))
		card.SetCounter(CounterShots, int(u.shots))
	}
	if g.attack.underWay() {
		v.Fight = g.fight()
	}
	for _, o := range g.waiting {
		v.Chain = append(v.Chain, souls.Link{Seat: o.seat, Source: g.table.Pick(g.sourceOf(&o)), Text: book.Text(o.ability.link())})
	}
	return v
}

// ChainMessages has the text of each waiting ability; see [souls.WordedGame].
func (g *Game) ChainMessages() (all []souls.Message) {
	for _, o := range g.waiting {
		all = append(all, o.ability.link())
	}
	return all
}

func (g *Game) place(r ref) souls.Place { return g.table.Place(r.spot()) }

// fight shows the attack. A side with no character is its seat.
func (g *Game) fight() *souls.Fight {
	a, seat := &g.attack, g.table.Active
	f := &souls.Fight{Style: string(g.moves.Verb(a.style)), Attacker: souls.Place{Seat: seat}, Defender: souls.Place{Seat: opponent(seat)}}
	if a.attacker != 0 {
		f.Attacker, f.Stats = g.place(a.attacker), map[string]int{StatSoul: int(g.soul(a.attacker))}
	}
	if a.defender != 0 {
		f.Defender = g.place(a.defender)
	}
	return f
}
