package soulreaper

import (
	"cmp"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/rng"
)

// Start begins a game at a position and plays on to the first prompt, appending
// what happens to log unless it is nil. The seed serves if the position has no
// generator state. An inconsistent position is a [*souls.InputError].
func (r *Ruleset) Start(p Position, seed rng.Seed, log *[]souls.Event) (*Game, error) {
	g, err := r.load(p, seed)
	if err != nil {
		return nil, err
	}
	g.table.Log = log
	g.advance()
	return g, nil
}

// load lays a position out, and does not play on.
func (r *Ruleset) load(p Position, seed rng.Seed) (*Game, error) {
	seats, err := table.PadSeats(p.Seats, r.config.Seats)
	if err != nil {
		return nil, err
	}
	owned := make([]int, len(seats))
	for i := range seats {
		own := seats[i]
		own.OpenFace = p.ownMonsters(souls.Seat(i+1), own.OpenFace)
		own.AbilityDeck = slices.Concat(own.AbilityDeck, r.missingLoot(&own))
		seats[i].AbilityDeck, owned[i] = own.AbilityDeck, own.size(r.guestRoom())
	}
	p.Active = cmp.Or(p.Active, table.SeatOfTurn(p.Turn, r.config.Options.FirstSeat, len(seats)))

	g := r.newGame()
	loader, err := g.table.Load(r.catalog.Layout, name, &p.Frame, owned, seed)
	if err != nil {
		return nil, err
	}
	loader.GuestZones = table.SetOf(openFace)
	l := restorer{loader, g}
	l.Require(r.movesMonsters || len(p.Tokens)+len(p.Borrowed) == 0, "tokens", "no card makes or takes monsters")
	for i := range seats {
		l.reaper(souls.Seat(i+1), &seats[i])
		l.cards(souls.Seat(i+1), &seats[i])
		l.wounds(souls.Seat(i+1), seats[i].Damage)
	}
	l.turn(&p)
	if p.Fight != nil {
		l.fight(p.Fight)
	}
	for i := range seats {
		l.effects(souls.Seat(i+1), &seats[i])
	}
	if l.Err() == nil {
		l.runner().Aftermath(p.Aftermath)
	}
	for _, d := range g.effects.Delayed {
		l.ownCard("delayed.cards", d.Scope)
	}
	if p.Fight != nil {
		for _, s := range p.Fight.Waiting {
			l.waitingDamage(s)
		}
		l.jobs(p.Fight)
	}
	l.Require(p.Phase == "" || p.Phase == g.Phase(), "phase", "must be %q here, or be left out", g.Phase())
	if err := l.Finish(); err != nil {
		return nil, err
	}
	g.holders = g.findHolders()
	if g.moves.Numbering, err = r.numberingFor(&g.table); err != nil {
		return nil, err
	}
	return g, nil
}

// ownMonsters returns a seat's open-face row with gaps for its tokens and borrowed monsters.
func (p *Position) ownMonsters(seat souls.Seat, row []souls.CardID) []souls.CardID {
	row = slices.Clone(row)
	guests := slices.Clone(p.Tokens)
	for _, b := range p.Borrowed {
		guests = append(guests, b.At)
	}
	for _, at := range guests {
		if at.Seat == seat && at.Zone == ZoneOpenFace && at.Slot != 0 && int(at.Slot) <= len(row) {
			row[at.Slot-1] = ""
		}
	}
	return row
}

// size is the most slots that any of the seat's zones could need, with room for some guests.
func (p *SeatPosition) size(guests int) int {
	cards := slices.Concat(p.Deck, p.OpenFace, p.Abilities, p.Aside, p.Upgrades, p.Discard, p.AbilityDeck, []souls.CardID{p.Drawn})
	return max(guests+len(slices.DeleteFunc(cards, func(id souls.CardID) bool { return id == "" })), len(p.OpenFace), len(p.Aside))
}

func (r *Ruleset) missingLoot(p *SeatPosition) []souls.CardID {
	var monsters []table.Card
	ids := slices.Concat(p.Deck, p.OpenFace, []souls.CardID{p.Drawn})
	if r.movesMonsters { // the discarded may come back
		ids = append(ids, p.Discard...)
	}
	for _, id := range ids {
		monsters = append(monsters, r.catalog.Index(id))
	}
	held := slices.Concat(p.AbilityDeck, p.Abilities, p.Aside, p.Upgrades)
	slices.Sort(held)
	var missing []souls.CardID
	for _, card := range r.lootOf(monsters) {
		if _, has := slices.BinarySearch(held, r.catalog.ID(card)); !has {
			missing = append(missing, r.catalog.ID(card))
		}
	}
	return missing
}

// A restorer checks a position as it builds the game.
type restorer struct {
	*table.Loader
	g *Game
}

func (l restorer) reaper(seat souls.Seat, p *SeatPosition) {
	r := l.g.rules.newReaper()
	least := 1
	if p.Souls != nil {
		r.souls = l.Range(table.SeatField(seat, CounterSouls), *p.Souls, 0, table.MaxNumber)
		l.Require(r.souls > 0 || !l.g.table.In(seat), table.SeatField(seat, CounterSouls), "a Reaper with none must be listed as out")
		least = max(least, int(r.souls))
	}
	r.maxSouls = l.Range(table.SeatField(seat, CounterMaxSouls), cmp.Or(p.MaxSouls, max(int(r.maxSouls), least)), least, table.MaxNumber)
	if p.Souls == nil {
		r.souls = r.maxSouls
	}
	if p.Fork != nil {
		r.fork = l.Range(table.SeatField(seat, CounterFork), *p.Fork, 0, table.MaxNumber)
	}
	*l.g.reaper(seat) = r
}

func (l restorer) cards(seat souls.Seat, p *SeatPosition) {
	l.Pile(seat, deck, p.Deck)
	l.Row(seat, drawn, []souls.CardID{p.Drawn})
	l.Row(seat, openFace, p.OpenFace)
	l.Pile(seat, discard, p.Discard)
	l.Pile(seat, abilityDeck, p.AbilityDeck)
	l.Pile(seat, abilities, p.Abilities)
	l.Row(seat, aside, p.Aside)
	l.Pile(seat, upgrades, p.Upgrades)

	t, seen := &l.g.table, map[table.Card]bool{}
	l.Require(p.Drawn == "" || seat == t.Active, table.SeatField(seat, ZoneDrawn), "it is not this seat's turn")
	for z, info := range zones() {
		for _, held := range t.Cards(seat, table.Zone(z)) {
			c := &l.g.rules.cards[held.Card]
			if held.Card != 0 && (!belongs(c.kind, table.Zone(z)) || c.kind != TypeMonster && seen[held.Card]) {
				l.Require(false, table.SeatField(seat, info.Zone), "the %s %q does not belong there, or the seat has it twice", c.kind, t.ID(held.Card))
			}
			seen[held.Card] = true
		}
	}
}

func (l restorer) wounds(seat souls.Seat, damage []int) {
	field := table.SeatField(seat, CounterDamage)
	for i, n := range damage {
		if n == 0 || l.Err() != nil || !l.Require(i < l.g.table.Len(seat, openFace), field, "there is no open-face monster in slot %d", i+1) {
			continue
		}
		at := table.Spot{Seat: seat, Zone: openFace, Slot: uint16(i + 1)}
		most := int(l.g.cardAt(at).souls) - 1
		if l.g.rules.encounter != nil { // RulePacks: the dead stay until the fight ends.
			most++
		}
		if l.Require(0 < n && n <= most, field, "slot %d has no monster that could live with %d damage", i+1, n) {
			l.g.wounds = append(l.g.wounds, wound{at, int32(n)})
		}
	}
}

func (l restorer) turn(p *Position) {
	g, t := l.g, &l.g.table
	g.lap = l.Range("lap", cmp.Or(p.Lap, int(t.Turn-1)/len(g.seated())+1), 1, table.MaxTurn)
	g.drew = p.Drew || g.holdsDrawn()
	for _, place := range p.Fought {
		if place == (souls.Place{Seat: place.Seat}) {
			g.foughtReapers |= l.Seats("fought", place.Seat)
			continue
		}
		at, ok := l.Occupied("fought", place)
		if ok && l.Require(at.Seat == t.Active && at.Zone == openFace && !slices.Contains(g.foughtSlots, at.Slot),
			"fought", "%v is listed twice, or is not one of the active seat's open-face monsters", place) {
			g.foughtSlots = append(g.foughtSlots, at.Slot)
		}
	}
}

// ability finds an ability that a seat controls, or records a fault and returns false.
func (l restorer) ability(field string, seat souls.Seat, id souls.CardID) (table.Spot, bool) {
	if l.Err() != nil || !l.Seat(field, seat) {
		return table.Spot{}, false
	}
	slot := l.g.table.SlotOf(seat, abilities, l.Card(field, id))
	return abilityAt(seat, slot), l.Require(slot != 0, field, "%v does not control %q", seat, id)
}

// effectCard is ability, or for a slot other than 0 finds the monster there.
func (l restorer) effectCard(field string, seat souls.Seat, id souls.CardID, slot int) (table.Spot, bool) {
	if slot == 0 {
		return l.ability(field, seat, id)
	}
	if at := l.g.fight.monster; l.g.rules.encounter == nil {
		return at, l.Require(at.Seat == seat && int(at.Slot) == slot && l.g.idOf(at) == id, field, "%q in slot %d is not the monster in the fight", id, slot)
	}
	at, ok := l.packMonster(field, slot)
	return at, ok && l.Require(l.g.idOf(at) == id, field, "%q is not in slot %d", id, slot)
}

// packMonster finds one of an encounter's monsters, or records a fault and returns false.
func (l restorer) packMonster(field string, slot int) (table.Spot, bool) {
	if !l.Require(l.g.rules.encounter != nil && 1 <= slot && slot <= MaxMonsters, field, "%d is not the slot of an encounter's monster", slot) {
		return table.Spot{}, false
	}
	return l.Occupied(field, l.g.table.Place(monsterAt(uint16(slot))))
}

func (l restorer) effects(seat souls.Seat, p *SeatPosition) {
	for _, active := range p.Active {
		field := table.SeatField(seat, "active")
		if ability, ok := l.effectCard(field, seat, active.Ability, active.Monster); ok {
			l.ongoing(field, ability, active)
		}
	}
	for _, counter := range p.Counters {
		field := table.SeatField(seat, "counters")
		if counter.Ability == "" && counter.Monster == 0 {
			l.Require(slices.Contains(l.g.rules.counters, counter.Name) || l.g.rules.encounter != nil, field, "no card names the counter %q", counter.Name)
			l.Note(field, &l.g.notes, table.Spot{Seat: seat}, counter.Name, counter.Value, seatCounters()...)
		} else if ability, ok := l.effectCard(field, seat, counter.Ability, counter.Monster); ok {
			l.Note(field, &l.g.notes, ability, counter.Name, counter.Value, engineCounters()...)
		}
	}
}

func (l restorer) ongoing(field string, ability table.Spot, p ActivePosition) {
	g, c := l.g, l.g.cardAt(ability)
	if !l.Require(c.ongoing != nil && g.ongoingOf(ability) == nil, field, "%q is not persistent, or is listed twice", p.Ability) {
		return
	}
	l.Require(g.fight.underWay() || c.exceptions.Has(outlastsFight), field, "%q cannot be active outside a fight", p.Ability)
	l.Require(c.renews() || g.rules.rich || !slices.Contains(g.bought, ability), field, "%q cannot be both active and bought", p.Ability)
	e := c.ongoing
	o := ongoing{
		ability: ability, do: e.do, on: g.ownerOf(ability),
		amount: l.Range(field+".amount", cmp.Or(p.Amount, int(e.n)), 1, table.MaxNumber),
		rounds: l.Range(field+".rounds", cmp.Or(p.Rounds, int(e.rounds)), 0, table.MaxNumber),
	}
	if e.do.afflicts() {
		o.on = p.On
		l.Require(p.On <= g.table.Seats() && (p.On != monster || g.fight.monster.Seat != 0), field+".on", "the effect has nobody to be on")
	} else {
		l.Require(p.On == 0, field+".on", "only a mark, poison or stun is on another")
	}
	if p.OnMonster != 0 {
		if at, ok := l.packMonster(field+".on-monster", p.OnMonster); ok && l.Require(isMonster(o.on), field+".on-monster", "the effect is on a Reaper") {
			o.on = g.creatureAt(at)
		}
	}
	if p.OnPack && l.Require(e.do.afflicts() && o.on == monster && g.rules.encounter != nil, field+".on-pack", "the effect cannot be on a pack") {
		o.on = wholePack
	}
	g.addOngoing(o)
}
