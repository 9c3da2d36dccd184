package codex

import (
	"cmp"
	"maps"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/english"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/rng"
)

// maxDamage is more than any card can have taken, and leaves room for one more blow.
const maxDamage = 1_000_000_000

// Start begins a duel at a position and plays on to the first prompt, appending
// what happens to log unless it is nil. The seed serves if the position has no
// generator state. An inconsistent position is a [*souls.InputError].
func (r *Ruleset) Start(p Position, seed rng.Seed, log *[]souls.Event) (*Game, error) {
	sides, err := table.PadSeats(p.Seats, seats)
	if err != nil {
		return nil, err
	}
	p.Turn = cmp.Or(p.Turn, r.impliedTurn(&p))
	for i := range sides {
		r.fillIn(souls.Seat(i+1), &sides[i], p.Phase)
	}
	p.Active = cmp.Or(p.Active, table.SeatOfTurn(p.Turn, r.config.Options.FirstSeat, seats))
	var named []table.Card
	for _, id := range setup.CardsNamed(&p) {
		named = append(named, r.catalog.Index(id))
	}
	g := r.newGame(r.numberingFor(named))
	loader, err := g.table.Load(r.catalog.Layout, name, &p.Frame, []int{sides[0].size(1, p.Chain), sides[1].size(2, p.Chain)}, seed)
	if err != nil {
		return nil, err
	}
	loader.GuestZones = table.SetOf(soulSlots, realmSlots)
	l := restorer{loader, g}
	l.turn(&p)
	for i := range sides {
		l.cards(souls.Seat(i+1), &sides[i])
		l.state(souls.Seat(i+1), &sides[i])
	}
	if l.Err() == nil {
		l.effects().Aftermath(p.Aftermath)
	}
	l.pending(&p)
	if l.Finish() == nil {
		l.hpLeft()
	}
	if l.Err() != nil {
		return nil, l.Err()
	}

	var events []souls.Event // kept back until the picks are known to be sound
	g.table.Log = &events
	g.open()
	l.picks(p.Picks)
	if l.Err() != nil {
		return nil, l.Err()
	}
	if log != nil {
		*log = append(*log, events...)
	}
	return g, nil
}

// impliedTurn is the first turn or, for a position that is about an attack, the
// first in which its active seat can make one.
func (r *Ruleset) impliedTurn(p *Position) int {
	o := &r.config.Options
	if p.Phase == PhaseSetup || p.Stop != souls.AfterFight && p.Attack == nil && p.Phase != PhaseBattle {
		return 1
	}
	turn := o.FirstBattleTurn
	if table.SeatOfTurn(turn, o.FirstSeat, seats) != cmp.Or(p.Active, souls.Seat(o.FirstSeat)) {
		turn++
	}
	return turn
}

// fillIn takes the Leader and the deck that a seat leaves out from its usual deck.
func (r *Ruleset) fillIn(seat souls.Seat, p *SeatPosition, phase souls.Phase) {
	usual := r.catalog.Decks[seat-1].Cards
	if p.Altar == "" && phase != PhaseSetup {
		p.Altar = r.catalog.ID(usual[slices.IndexFunc(usual, r.isLeader)])
	}
	if p.Deck != nil {
		return
	}
	for _, c := range usual {
		p.Deck = append(p.Deck, r.catalog.ID(c))
	}
	if i := slices.Index(p.Deck, p.Altar); i >= 0 {
		p.Deck = slices.Delete(p.Deck, i, i+1)
	}
}

// open plays on to a position's first prompt. It does not skip the main phase that
// the position is in, even if the seat can only end it.
func (g *Game) open() {
	if g.phase != mainPhase || g.table.Over() || len(g.chain)+len(g.waiting) > 0 || g.responders.Holder != 0 || g.steps > 0 {
		g.advance()
		return
	}
	g.ask(g.table.Active, askMain)
	g.table.Log = nil
}

// size counts a seat's cards.
func (p *SeatPosition) size(seat souls.Seat, chain []LinkPosition) int {
	const onAltar = 1
	n := onAltar + len(slices.Concat(p.Deck, p.Hand, p.Discard, p.Souls, p.Realms, p.Armaments, p.Ambushes))
	for _, l := range chain {
		if l.Seat == seat {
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

// mayRush reports whether a Soul that arrived this turn could have attacked too.
func (l restorer) mayRush() bool { return l.g.effects.Changes(rush) }

func (l restorer) turn(p *Position) {
	g, o := l.g, &l.g.rules.config.Options
	implied := PhaseMain
	if p.Attack != nil {
		implied = PhaseBattle
	}
	g.phase = phase(table.Word(l.Loader, "phase", cmp.Or(p.Phase, implied), phases()...))
	l.Require(g.phase != battlePhase || int(g.table.Turn) >= o.FirstBattleTurn, "turn", "there is no battle before turn %d", o.FirstBattleTurn)
	most := o.Recruits
	if g.effects.Changes(extraRecruits) {
		most = table.MaxNumber
	}
	g.recruits = l.Range("recruits", p.Recruits, 0, most)
	l.Require(g.phase != setupPhase || g.table.Turn == 1 && p.Recruits+len(p.UsedThisTurn)+len(p.UsedThisGame)+len(p.Chain)+len(p.Waiting)+len(p.Responders) == 0,
		"phase", "nothing can have happened before the Leaders are chosen")
}

func (l restorer) cards(seat souls.Seat, p *SeatPosition) {
	l.Pile(seat, deck, p.Deck)
	if l.g.phase == setupPhase {
		l.beforeDeal(seat, p)
		return
	}
	l.Pile(seat, hand, p.Hand)
	l.Pile(seat, discard, p.Discard)
	l.board(seat, altar, TypeSoul, p.Altar)
	l.board(seat, soulSlots, TypeSoul, p.Souls...)
	l.board(seat, realmSlots, TypeRealm, p.Realms...)
	l.board(seat, armaments, TypeArmament, p.Armaments...)
	l.board(seat, ambushes, TypeAmbush, p.Ambushes...)
}

func (l restorer) beforeDeal(seat souls.Seat, p *SeatPosition) {
	l.Require(len(slices.Concat(p.Hand, p.Discard, p.Souls, p.Realms, p.Armaments, p.Ambushes)) == 0,
		"phase", "until the Leaders are chosen, cards are only in the deck and on the altar")
	if p.Altar != "" {
		l.board(seat, altar, TypeSoul, p.Altar)
	} else {
		hasLeader := slices.ContainsFunc(l.g.table.Cards(seat, deck), func(c table.Copy) bool { return l.g.rules.isLeader(c.Card) })
		l.Require(hasLeader, table.SeatField(seat, ZoneDeck), "has no Leader to choose")
	}
}

// board lays out a row of cards, each of which must be of one type.
func (l restorer) board(seat souls.Seat, zone table.Zone, kind Type, ids ...souls.CardID) {
	g := l.g
	field := table.SeatField(seat, g.table.Place(table.Spot{Seat: seat, Zone: zone}).Zone)
	if !l.Require(len(ids) <= g.table.Room(seat, zone), field, "has only %s", english.Plural(g.table.Room(seat, zone), "slot")) {
		return
	}
	pose := table.Standing
	if zone == ambushes || g.phase == setupPhase {
		pose = table.FaceDown
	}
	for i, id := range ids {
		if id == "" {
			continue
		}
		at, ok := l.Put(table.Spot{Seat: seat, Zone: zone, Slot: uint16(i + 1)}, id, pose)
		if ok && l.Require(g.card(g.table.Index(id)).kind == kind, field, "%q is not of the type %s", id, kind.title()) {
			l.stand(field, at)
		}
	}
}

// stand checks that a card could be where it is, and takes note of it.
func (l restorer) stand(field string, at table.Spot) {
	g := l.g
	c, p := g.table.At(at).Card, g.rules.postOf(at)
	switch id := g.table.ID(c); at.Zone {
	case altar:
		if l.Require(g.rules.isLeader(c), field, "%q is not a Leader", id) && g.phase != setupPhase {
			g.setUnit(p, unit{card: c})
		}
	case armaments: // of any rank, since its Soul may have been teleported
		if l.Require(g.having[soul].Has(p), field, "%q has no Soul to lie under", id) {
			g.setArmament(p, c)
		}
	default:
		l.Require(g.card(c).fits.Has(p), field, "%q needs a higher rank than slot %d has", id, at.Slot)
		if at.Zone == ambushes {
			g.setEarlier.Add(p)
		} else {
			g.setUnit(p, unit{card: c})
		}
	}
}

// unit returns the post of the Soul or Realm at a place, or nowhere for the zero Place.
func (l restorer) unit(field string, at souls.Place) post {
	p := l.g.rules.postAt(at)
	if at == (souls.Place{}) || !l.Require(l.g.occupied().Has(p), field, "there is no Soul or Realm at %.80q", at) {
		return nowhere
	}
	return p
}

func (l restorer) state(seat souls.Seat, p *SeatPosition) {
	g, field := l.g, table.SeatField(seat, "state")
	var seen posts
	for i := range p.State {
		s := &p.State[i]
		at := l.unit(field, souls.Place{Zone: cmp.Or(s.Zone, ZoneSouls), Seat: seat, Slot: max(s.Slot, 1)})
		if l.Err() != nil || !l.Require(!seen.Has(at), field, "%v is listed twice", g.place(at)) {
			return
		}
		seen.Add(at)
		l.unitState(field, at, s)
	}
	for _, slot := range p.NewAmbushes {
		at := g.rules.postOf(table.Spot{Seat: seat, Zone: ambushes, Slot: slot})
		l.Require((g.setEarlier|g.newlySet).Has(at) && seat == g.table.Active, table.SeatField(seat, "new-ambushes"), "no Ambush can have been set in slot %d this turn", slot)
		g.newlySet |= at.set()
		g.setEarlier.Remove(at)
	}
	for _, name := range slices.Sorted(maps.Keys(p.Counters)) {
		l.Note(table.SeatField(seat, "counters"), &g.notes, table.Spot{Seat: seat}, name, p.Counters[name])
	}
}

func (l restorer) unitState(field string, at post, s *StatePosition) {
	g := l.g
	g.setDamage(at, l.Range(field+".damage", s.Damage, 0, maxDamage), "")
	acting := g.soulsOf(g.table.Active)
	if s.Arrived && l.Require((acting&^g.rules.altars).Has(at), field+".arrived", "%v cannot have been recruited this turn", g.place(at)) {
		g.arrived.Add(at)
	}
	if s.Attacked && l.Require(acting.Has(at) && (!s.Arrived || l.mayRush()) && g.phase >= battlePhase, field+".attacked", "%v cannot have attacked by this phase of this turn", g.place(at)) {
		g.attacked.Add(at)
	}
	for _, given := range s.Bonuses {
		var until int32
		if turns := l.Range(field+".bonuses.turns", given.Turns, 0, 2); turns > 0 {
			until = g.table.Turn + turns - 1
		}
		l.Require(given.Stats == given.withinLimit(), field+".bonuses", "a change is at most %d either way", table.MaxNumber)
		l.Require(!given.Unyielding || g.having[soul].Has(at), field+".bonuses", "only a Soul can be Unyielding")
		b := g.bonusUntil(at, until)
		b.changes, b.unyielding = b.changes.Plus(given.withinLimit()).withinLimit(), b.unyielding || given.Unyielding
	}
}

// hpLeft refuses a card that RuleCapture would have taken out of play.
func (l restorer) hpLeft() {
	g := l.g
	found := g.withNoHP()
	if g.table.Over() {
		found &^= g.rules.altars
	}
	l.Require(found == 0, "seats", "the card at %v has no HP left, so it cannot be in play", g.place(firstPost(found)))
}
