package battleofsouls

import (
	"maps"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/say"
	"github.com/soulrules/souls/internal/table"
)

// View returns the table as seat sees it: no deck, and only its own hand and set cards.
func (g *Game) View(seat souls.Seat) souls.View {
	v := g.fill(g.table.View(seat))
	v.Shown = g.effects.Shown(seat)
	return v
}

// JudgeView returns the table with every card named.
func (g *Game) JudgeView() souls.View { return g.fill(g.table.JudgeView()) }

func (g *Game) fill(v souls.View) souls.View {
	v.Phase = g.Phase()
	for i := range g.players {
		v.Seats[i].Counters = map[string]int{CounterSP: int(g.players[i].sp)}
		maps.Copy(v.Seats[i].Counters, g.notes.On(seatSpot(souls.Seat(i+1))))
	}
	for _, z := range v.Zones {
		for i := range z.Cards {
			if at, fielded := g.spotOf(z.Cards[i].Place); fielded {
				g.showCard(&z.Cards[i], at)
			}
		}
	}
	if g.attack.pending() {
		v.Fight = g.showAttack()
	}
	for _, l := range g.shownChain() {
		v.Chain = append(v.Chain, g.showLink(&l))
	}
	return v
}

func (g *Game) showCard(card *souls.CardView, at table.Spot) {
	for name, value := range g.notes.On(at) {
		card.SetCounter(name, value)
	}
	if at.Zone != fighters {
		card.AttachedTo = g.place(g.fighterOf(at))
		return
	}
	f := g.fighter(at)
	atk, def := g.stats(at)
	card.Stats = map[string]int{StatATK: int(atk), StatDEF: int(def)}
	card.SetCounter(CounterKills, int(f.kills))
	card.SetCounter(CounterATKBoost, int(f.atkBoost))
	card.SetCounter(CounterDEFBoost, int(f.defBoost))
}

func (g *Game) showAttack() *souls.Fight {
	_, rule := g.resistance(g.attack.target)
	return &souls.Fight{Style: string(rule), Attacker: g.place(g.attack.attacker), Defender: g.place(g.attack.target)}
}

// shownChain has the link that is resolving in its place among those that wait.
func (g *Game) shownChain() []link {
	if r := &g.resolving; r.underWay() {
		return slices.Insert(slices.Clone(g.chain), int(r.below), r.link)
	}
	return g.chain
}

// ChainMessages says what each link of the chain will do; see [souls.WordedGame].
func (g *Game) ChainMessages() (all []souls.Message) {
	for _, l := range g.shownChain() {
		all = append(all, g.linkMessage(&l))
	}
	return all
}

func (g *Game) linkMessage(l *link) souls.Message {
	if l.negated || !g.table.In(l.seat()) {
		return say.Key("link.cancelled")
	}
	return say.With("link.effect", say.Args{"text": l.does.words(g.table.ID(l.source.Card))})
}

func (g *Game) showLink(l *link) souls.Link {
	shown := souls.Link{
		Seat: l.seat(), Source: souls.Pick{Card: g.table.ID(l.source.Card), Place: g.place(l.source.Spot)},
		Text: book.Text(g.linkMessage(l)),
	}
	if l.target.Slot != 0 || l.target.Seat != 0 && l.does.target.seats {
		shown.Targets = []souls.Place{g.place(l.target)}
	}
	if l.second.Slot != 0 {
		shown.Targets = append(shown.Targets, g.place(l.second))
	}
	return shown
}

// A Fighter is a fighter on the field.
type Fighter struct {
	Place souls.Place
	Card  souls.CardID
	Rank  Rank
	Sect  string
	// ATK and DEF have every boost counted.
	ATK, DEF int
	Kills    int
	Resting  bool
}

// Fighters returns a seat's fighters, in order of slot.
func (g *Game) Fighters(seat souls.Seat) []Fighter {
	var list []Fighter
	for _, at := range g.matches(nil, &filter{zone: fighters, side: own}, seat, nowhere()) {
		held := g.table.At(at)
		printed := g.rules.printed(held.Card)
		atk, def := g.stats(at)
		list = append(list, Fighter{
			Place: g.place(at), Card: printed.ID, Rank: printed.Rank, Sect: printed.Sect,
			ATK: int(atk), DEF: int(def), Kills: int(g.fighter(at).kills), Resting: held.Pose == table.Rested,
		})
	}
	return list
}
