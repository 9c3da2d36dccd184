package combat

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// A speller has actions written out but for their cards, since copying one is much
// quicker than filling it in.
type speller struct {
	verbs  [verbCount]souls.Verb
	places [siteCount]souls.Place
	forms  [verbCount][siteCount]souls.Action  // by verb and from
	plays  [seats + 1][stageSlots]souls.Action // of a character
	// closers are by seat, and then by which of its slots have a character that may swap.
	closers [seats + 1][1 << stageSlots][]closer
}

// A closer is one of the actions that close a main phase's list: the swaps, and then its end.
type closer struct {
	form *souls.Action // shared among the lists, so that they stay in cache
	from ref
}

func (s *speller) prepare(layout *table.Layout) {
	s.verbs, s.places = verbs(), places(layout)
	for v, word := range s.verbs {
		for from, place := range s.places {
			s.forms[v][from] = souls.Action{Verb: word, From: place}
		}
	}
	for seat := souls.Seat(1); seat <= seats; seat++ {
		for i := range s.plays[seat] {
			s.plays[seat][i] = PlayCharacter(seat, "", uint16(i+1))
		}
		s.prepareClosers(seat)
	}
}

func (s *speller) prepareClosers(seat souls.Seat) {
	swaps, end := new([1 + stageSlots][1 + stageSlots]souls.Action), new(EndMain(seat))
	for filled := range s.closers[seat] {
		characters, all := refs(filled)<<refOf(seat, 1), &s.closers[seat][filled]
		for from := range characters.all {
			for to := range partners(from, characters).all {
				swap := &swaps[from.slot()][to.slot()]
				*swap = Swap(seat, "", from.slot(), to.slot())
				*all = append(*all, closer{swap, from})
			}
		}
		*all = append(*all, closer{form: end})
	}
}

// Legal appends the prompted seat's actions to dst.
func (g *Game) Legal(dst []souls.Action) []souls.Action {
	n := len(dst)
	if count := stageSlots*len(g.entrants) + len(g.moves) + len(g.closers); count > cap(dst)-n {
		dst = slices.Grow(dst, count)
	}
	dst = dst[:cap(dst)]
	for _, character := range g.entrants {
		plays := (*[stageSlots]souls.Action)(dst[n:])
		*plays = g.rules.plays[g.asked]
		id := g.card(character).id
		plays[0].Card, plays[1].Card, plays[2].Card, plays[3].Card, plays[4].Card = id, id, id, id, id
		n += stageSlots
	}
	moves, r := g.moves, g.rules
	for i := range moves {
		a, m := &dst[n+i], &moves[i]
		*a = r.forms[m.verb][m.from%siteCount]
		a.Card = g.card(m.card).id
		if a.Seat, a.N = g.asked, int32(m.n); m.to != nowhere {
			a.To = r.places[m.to%siteCount]
		}
	}
	n += len(moves)
	closers := g.closers
	dst = dst[:n+len(closers)]
	out := dst[n:][:len(closers)]
	for i := range out {
		a, c := &out[i], &closers[i]
		*a = *c.form
		a.Card = g.cardIn(c.from).id
	}
	return dst
}

// action spells one move of the prompted seat.
func (g *Game) action(m move) souls.Action {
	r := g.rules
	return souls.Action{Seat: g.asked, Verb: r.verbs[m.verb], Card: g.card(m.card).id, From: r.places[m.from], To: r.places[m.to], N: int32(m.n)}
}
