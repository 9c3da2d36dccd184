package combat

import (
	"cmp"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/rng"
)

// maxOwned is the most cards that a position may give a seat.
const maxOwned = 200

// Start begins a game at a position and plays on to the first prompt, appending
// what happens to log unless it is nil. The seed shuffles any deck that is left
// out, and serves if the position has no generator state. An inconsistent
// position is a [*souls.InputError].
func (r *Ruleset) Start(p Position, seed rng.Seed, log *[]souls.Event) (*Game, error) {
	r, err := r.reaching(&p)
	if err != nil {
		return nil, err
	}
	listed, err := table.PadSeats(p.Seats, seats)
	if err != nil {
		return nil, err
	}
	owned, dealer := make([]int, seats), rng.New(rng.New(seed).NextSeed())
	for i := range listed {
		if listed[i].Deck == nil {
			listed[i].Deck = r.restOfDeck(i, listed[i].cards())
			rng.Shuffle(dealer, listed[i].Deck)
		}
		owned[i] = len(listed[i].cards())
	}
	p.Active = cmp.Or(p.Active, table.SeatOfTurn(p.Turn, r.config.Options.FirstSeat, seats))

	g := r.newGame()
	loader, err := g.table.Load(r.catalog.Layout, name, &p.Frame, owned, seed)
	if err != nil {
		return nil, err
	}
	l := restorer{loader, g}
	l.Require(slices.Max(owned) <= maxOwned, "seats", "a seat has more than the limit of %d cards", maxOwned)
	l.all(&p, listed)
	if l.Err() != nil {
		return nil, l.Err()
	}
	if len(p.Picks) > 0 {
		l.picks(p.Picks)
	} else {
		g.table.Log = log
		g.advance()
	}
	if l.Err() != nil {
		return nil, l.Err()
	}
	return g, nil
}

func (p *SeatPosition) cards() []souls.CardID {
	cards := slices.Concat(p.Deck, p.Hand, p.Clock, p.Level, p.Stock, p.WaitingRoom, p.Resolution, p.Memory, p.Stage, []souls.CardID{p.Climax})
	for _, marker := range p.Markers {
		cards = append(cards, marker.Card)
	}
	return slices.DeleteFunc(cards, func(id souls.CardID) bool { return id == "" })
}

// restOfDeck returns the deck of the seat with an index, less the cards placed elsewhere.
func (r *Ruleset) restOfDeck(index int, placed []souls.CardID) []souls.CardID {
	cards := slices.Clone(r.catalog.Decks[index].Cards)
	for _, id := range placed {
		cards = without(cards, r.catalog.Index(id))
	}
	ids := make([]souls.CardID, len(cards))
	for i, card := range cards {
		ids[i] = r.catalog.ID(card)
	}
	return ids
}

// A restorer checks a position as it builds the game.
type restorer struct {
	*table.Loader
	g *Game
}

// all goes in stages, each of which relies on those before being sound.
func (l restorer) all(p *Position, listed []SeatPosition) {
	eachSeat := func(restore func(souls.Seat, *SeatPosition)) func() {
		return func() {
			restore(1, &listed[0])
			restore(2, &listed[1])
		}
	}
	for _, stage := range []func(){
		eachSeat(l.piles), eachSeat(l.stage), eachSeat(l.markers), eachSeat(l.thisTurn), eachSeat(l.counters),
		func() { _ = l.Finish() }, eachSeat(l.recall), eachSeat(l.groups),
		func() { l.turn(p) }, func() { l.attack(p.Attack) }, func() { l.work(p) }, l.resolutionZones,
	} {
		if l.Err() == nil {
			stage()
		}
	}
}

func (l restorer) piles(seat souls.Seat, p *SeatPosition) {
	l.Pile(seat, deck, p.Deck)
	l.Pile(seat, hand, p.Hand)
	l.Pile(seat, clock, p.Clock)
	l.Pile(seat, level, p.Level)
	l.Pile(seat, stock, p.Stock)
	l.Pile(seat, waitingRoom, p.WaitingRoom)
	l.Pile(seat, resolution, p.Resolution)
	l.Pile(seat, memory, p.Memory)
}

func (l restorer) stage(seat souls.Seat, p *SeatPosition) {
	if !l.Require(len(p.Stage) <= stageSlots, table.SeatField(seat, ZoneStage), "there are only %d slots", stageSlots) {
		return
	}
	var poses [1 + climaxSlot]table.Pose
	for pose, slots := range [...][]uint16{table.Rested: p.Rested, table.Reversed: p.Reversed} {
		for _, slot := range slots {
			filled := 1 <= slot && int(slot) <= len(p.Stage) && p.Stage[slot-1] != ""
			if l.Require(filled && poses[slot] == table.Standing, table.SeatField(seat, table.Pose(pose).Orientation()), "slot %d is empty, or is listed twice", slot) {
				poses[slot] = table.Pose(pose)
			}
		}
	}
	for i, id := range p.Stage {
		l.inPlay(refOf(seat, uint16(i+1)), id, poses[i+1], character)
	}
	l.inPlay(refOf(seat, climaxSlot), p.Climax, table.Standing, climax)
}

func (l restorer) inPlay(r ref, id souls.CardID, pose table.Pose, kind words.Type) {
	if id == "" {
		return
	}
	if at, ok := l.Put(r.spot(), id, pose); ok {
		l.g.setUnit(r, unit{card: l.g.table.At(at).Card})
		l.Require(l.g.cardIn(r).kind == kind, table.SeatField(r.seat(), l.g.place(r).Zone), "%q is not a %s", id, types()[kind])
	}
}

func (l restorer) markers(seat souls.Seat, p *SeatPosition) {
	field := table.SeatField(seat, ZoneMarkers)
	for _, marker := range p.Markers {
		pose := table.FaceDown | table.Unseen
		switch {
		case marker.FaceUp:
			pose = table.Standing
		case marker.Seen:
			pose = table.FaceDown
		}
		l.Require(l.g.characterAt(seat, marker.Slot) != 0, field, "slot %d is empty", marker.Slot)
		if at, ok := l.Put(pileOf(seat, markers), marker.Card, pose); ok {
			l.g.table.SetUnder(at, marker.Slot)
		}
	}
}

func (l restorer) thisTurn(seat souls.Seat, p *SeatPosition) {
	g, field, seen := l.g, table.SeatField(seat, "this-turn"), refs(0)
	for _, changed := range p.ThisTurn {
		r := refOf(seat, changed.Slot)
		if !l.Require(changed.Slot-1 < climaxSlot && g.units[r].card != 0 && !seen.Has(r), field, "slot %d is empty, or is listed twice", changed.Slot) ||
			!l.Require(len(changed.Uses) <= len(g.cardIn(r).ownAbilities()), field+".uses", "the card in slot %d has fewer abilities", changed.Slot) {
			return
		}
		seen.Put(r, true)
		u := unit{
			card:  g.units[r].card,
			power: l.Range(field+"."+CounterPower, changed.Power, -table.MaxNumber, table.MaxNumber),
			soul:  l.Range(field+"."+CounterSoul, changed.Soul, -table.MaxNumber, table.MaxNumber),
			shots: l.Range(field+"."+CounterShots, changed.Shots, 0, maxUses),
		}
		if changed.From != "" {
			u.arrived.Add(l.zone(field+".from", changed.From))
		}
		l.Require(g.occupied().Has(r) || u == unit{card: u.card}, field, "a climax has only uses")
		for i, uses := range changed.Uses {
			g.uses.Add(held{&g.cardIn(r).abilities[i], u.card}.counted(r.spot()), l.Range(field+".uses", uses, 0, maxUses))
		}
		g.setUnit(r, u)
	}
}

func (l restorer) counters(seat souls.Seat, p *SeatPosition) {
	g, field := l.g, table.SeatField(seat, "counters")
	for _, c := range p.Counters {
		if r := refOf(seat, c.Slot); l.Require(c.Slot-1 < climaxSlot && g.units[r].card != 0, field, "slot %d is empty", c.Slot) {
			l.Note(field, &g.notes, r.spot(), c.Name, c.Value, CounterPower, CounterSoul, CounterShots)
		}
	}
}

func (l restorer) recall(seat souls.Seat, p *SeatPosition) {
	g, m, field := l.g, l.g.recall(seat), table.SeatField(seat, "refresh")
	if p.Refresh == nil || !l.Require(max(len(p.Refresh.Shuffled), len(p.Refresh.Held)) <= maxOwned, field, "lists more than the limit of %d cards", maxOwned) {
		return
	}
	m.refreshed, m.oldStock = true, int(l.Range(field+".old-stock", p.Refresh.OldStock, 0, len(p.Stock)))
	for _, id := range p.Refresh.Shuffled {
		m.shuffled = append(m.shuffled, l.Card(field+".shuffled", id))
	}
	for _, id := range p.Refresh.Held {
		m.held = append(m.held, l.Card(field+".held", id))
	}
	fresh, old := g.unlisted(seat)
	l.Require(len(fresh) == 0, field+".shuffled", "the deck or the newer stock has a card that is not listed")
	l.Require(len(old) == 0, field+".held", "the old stock has a card that is not listed")
}

func (l restorer) groups(seat souls.Seat, p *SeatPosition) {
	field, listed := table.SeatField(seat, "groups"), p.Groups
	if listed != nil && !l.Require(len(listed.Deck) == len(p.Deck) && len(listed.Stock) == len(p.Stock) && len(listed.Markers) == len(p.Markers), field, "must have a number for each card") {
		return
	}
	for at := range l.g.unseenSpots(seat) {
		group := l.g.impliedGroup(at)
		if listed != nil {
			list, i := listed.listFor(at)
			group = uint8(l.Range(field, list[i], 0, maxGroup))
		}
		l.g.table.SetGroup(at, group)
	}
}

func (l restorer) turn(p *Position) {
	g, t := l.g, &l.g.table
	g.phase = phase(table.Word(l.Loader, "phase", cmp.Or(p.Phase, PhaseMain), phases()...))
	g.weakened = true
	g.done, g.climaxDue, g.attacked = p.Done, p.ClimaxDue, p.Attacked || p.Attack != nil
	g.swaps = uint8(l.Range("swaps", p.Swaps, 0, maxUses))
	g.mulligans = uint8(l.Range("mulligans", p.Mulligans, 0, seats))
	l.Require(g.mulligans == 0 || g.phase == mulliganPhase, "mulligans", "it is not the mulligan phase")
	l.Require(g.phase != mulliganPhase || t.Turn == 1, "phase", "the mulligan comes before the first turn")
	l.Require(!g.done || standPhase <= g.phase && g.phase <= clockPhase, "done", "it is for the stand, draw and clock phases")
	l.Require(!g.climaxDue || g.phase == climaxPhase, "climax-due", "it is not the climax phase")
	l.Require(g.swaps == 0 || g.phase >= mainPhase, "swaps", "the main phase has not begun")
	l.Require(!p.Attacked || g.phase >= attackPhase, "attacked", "the attack phase has not begun")
	l.Require(g.summary.printed || t.Len(opponent(t.Active), climaxZone) == 0 && (t.Len(t.Active, climaxZone) == 0 || g.phase >= climaxPhase),
		"seats", "only the active seat may have a climax in play, from its climax phase on")
}

// picks makes again the moves of an unfinished run, which must change nothing.
func (l restorer) picks(picks []souls.Action) {
	var events []souls.Event
	l.g.table.Log = &events
	l.g.advance()
	for i, a := range picks {
		l.Fail("picks", l.g.Apply(a, &events))
		if !l.Require(len(events) == 0 && int(l.g.selection.n) == i+1, "picks", "they are not the start of a mulligan or a cost at this prompt") {
			return
		}
	}
}
