package battleofsouls

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/rng"
)

// Start begins a game at a position and plays on to the first prompt, appending
// what happens to log unless it is nil. The seed serves if the position has no
// generator state. An inconsistent position is a [*souls.InputError].
func (r *Ruleset) Start(p Position, seed rng.Seed, log *[]souls.Event) (*Game, error) {
	seats, err := table.PadSeats(p.Seats, r.config.Seats)
	if err != nil {
		return nil, err
	}
	owned := make([]int, len(seats))
	for i := range seats {
		owned[i] = seats[i].size()
	}
	p.Active = cmp.Or(p.Active, table.SeatOfTurn(p.Turn, r.config.Options.FirstSeat, len(seats)))

	g := r.newGame()
	loader, err := g.table.Load(r.catalog.Layout, name, &p.Frame, owned, seed)
	if err != nil {
		return nil, err
	}
	loader.GuestZones = table.SetOf(fighters)
	l := restorer{loader, g}
	l.turn(&p)
	l.points(seats)
	l.result()
	for i := range seats {
		l.seat(souls.Seat(i+1), &seats[i])
	}
	l.bearers()
	if l.Err() == nil {
		l.effects().Aftermath(p.Aftermath)
		l.pending(&p)
		l.numbering()
	}
	if err := l.Finish(); err != nil {
		return nil, err
	}
	var events []souls.Event // held back, since the position may yet be refused
	g.table.Log = &events
	g.advance()
	if p.Paying != nil {
		l.Require(len(events) == 0, "paying", "the rest of the position must be at the prompt where the action was taken")
		l.paying(p.Paying)
	}
	if err := l.Err(); err != nil {
		return nil, err
	}
	if log != nil {
		*log = append(*log, events...)
	}
	return g, nil
}

// size is the most cards that any of the seat's piles could hold.
func (p *SeatPosition) size() int {
	n := len(p.Deck) + len(p.Hand) + len(p.Discard) + len(p.Removed)
	for _, c := range slices.Concat(p.Fighters, p.Support, []CardPosition{p.Battlefield}) {
		if c.Card != "" {
			n++
		}
	}
	return n
}

// A restorer checks a position as it builds the game.
type restorer struct {
	*table.Loader
	g *Game
}

func (l restorer) effects() runner.Loader {
	return runner.Loader{Loader: l.Loader, Runner: &l.g.effects}
}

func (l restorer) turn(p *Position) {
	g, t := l.g, &l.g.table
	usual := PhaseMain1
	if p.Attack != nil {
		usual = PhaseBattle
	}
	g.phase = phase(table.Word(l.Loader, "phase", cmp.Or(p.Phase, usual), phases()...))
	g.begun, g.deployed, g.attacksBarred = p.Begun, p.Deployed, !p.AttacksOpen && t.Turn < int32(t.Seats())
	l.Require(!p.Begun || g.phase < main1 || g.phase == endPhase, "begun", "is not for a Main or Battle phase")
	l.Require(!p.Deployed || g.phase >= main1, "deployed", "nobody deploys before the Main phase")
	l.Require(g.phase != mulliganPhase || t.Turn == 1, "turn", "must be 1 during the mulligans")
	l.Require(!g.attacksBarred || g.phase != battlePhase, "phase", "there is no Battle phase before turn %d, the last seat's first", t.Seats())
}

// points gives each seat its SP. Seats that are out keep theirs, so the table's total never changes.
func (l restorer) points(seats []SeatPosition) {
	g, t := l.g, &l.g.table
	result, _ := t.Result()
	left := int32(startingSP * len(seats))
	var sharing []*player
	for i, p := range seats {
		switch seat := souls.Seat(i + 1); {
		case p.SP != nil:
			g.players[i].sp = l.Range(table.SeatField(seat, CounterSP), *p.SP, 0, startingSP*len(seats))
			left -= g.players[i].sp
		case t.In(seat):
			sharing = append(sharing, &g.players[i])
		}
	}
	for i, p := range sharing {
		p.sp = left / int32(len(sharing)-i)
		left -= p.sp
	}
	l.Require(left == 0 || left > 0 && t.SeatsIn() < len(seats), "seats", "their SP must come to %d", startingSP*len(seats))
	for i, p := range g.players {
		if seat := souls.Seat(i + 1); t.In(seat) && result.Rule != RuleWin {
			l.Require(0 < p.sp && p.sp < winningSP, table.SeatField(seat, CounterSP), "comes to %d, and a seat that is still playing has from 1 to %d", p.sp, winningSP-1)
		}
	}
}

// result requires a game that is over to have ended as it says.
func (l restorer) result() {
	t := &l.g.table
	result, over := t.Result()
	if !over || l.Err() != nil {
		return
	}
	table.Word(l.Loader, "result.rule", result.Rule, RuleWin, RuleDeckOut, RuleElimination, souls.RuleConcede, souls.RuleStop)
	ended := result.Winner != 0 && t.SeatsIn() == 1
	switch result.Rule {
	case souls.RuleStop:
		ended = result.Winner == 0
	case RuleWin:
		ended = l.g.SP(result.Winner) >= winningSP
	}
	l.Require(ended, "result", "the rule %q does not make %v the winner here", result.Rule, result.Winner)
}

func (l restorer) seat(seat souls.Seat, p *SeatPosition) {
	g, t := l.g, &l.g.table
	g.player(seat).mulligans = uint8(l.Range(table.SeatField(seat, "mulligans"), p.Mulligans, 0, maxMulligans))
	g.lostFighter.AddIf(seat, p.LostFighter)
	if p.Invited && l.Require(g.phase == mulliganPhase, table.SeatField(seat, "invited"), "the mulligans are over") {
		g.invited.Add(seat)
	}
	for _, name := range slices.Sorted(maps.Keys(p.Counters)) {
		l.Note(table.SeatField(seat, "counters"), &g.notes, seatSpot(seat), name, p.Counters[name], CounterSP)
	}
	l.Pile(seat, deck, p.Deck)
	l.Pile(seat, hand, p.Hand)
	l.Pile(seat, discard, p.Discard)
	l.Pile(seat, removed, p.Removed)
	l.row(seat, fighters, p.Fighters)
	l.row(seat, support, p.Support)
	l.row(seat, battlefield, []CardPosition{p.Battlefield})
	g.player(seat).index = g.indexFromTable(seat)
	l.Require(g.battlefields() <= 1, table.SeatField(seat, ZoneBattlefield), "only one Battlefield can be in play")
	fielded := t.Len(seat, fighters)+t.Len(seat, support)+t.Len(seat, battlefield) > 0
	l.Require(!fielded || g.phase != mulliganPhase && (t.In(seat) || t.Over()), fmt.Sprintf("seats[%d]", seat-1),
		"there is nothing on the field during the mulligans, or for a seat that is out")
}

func (g *Game) battlefields() int {
	n := 0
	for seat := souls.Seat(1); seat <= g.table.Seats(); seat++ {
		n += g.table.Len(seat, battlefield)
	}
	return n
}

// numbering gives the game numbers of its own, if its cards can make moves that the decks cannot.
func (l restorer) numbering() {
	r, t := l.g.rules, &l.g.table
	var cards []table.Card
	for seat := range t.TurnOrder {
		for z := deck; z <= removed; z++ {
			for _, held := range t.Cards(seat, z) {
				cards = append(cards, held.Card)
			}
		}
	}
	for _, k := range append(slices.Clip(l.g.chain), l.g.resolving.link) {
		if k.does != nil {
			cards = append(cards, k.scope().Source)
		}
	}
	cards = append(cards, l.g.effects.Sources()...)
	if shapes := r.shapesWith(r.shapes, cards); !slices.Equal(shapes, r.shapes) {
		own, err := r.number(shapes)
		l.Fail("seats", err)
		l.g.moves.Numbering = own
	}
}
