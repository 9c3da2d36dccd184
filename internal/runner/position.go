package runner

import (
	"maps"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/rng"
)

// place spells out a spot that may stand for a seat.
func (r *Runner) place(at table.Spot) souls.Place {
	if at.Slot == 0 {
		return souls.Place{Seat: at.Seat}
	}
	return r.table.Place(at)
}

// Aftermath writes down the lasting and delayed effects.
func (r *Runner) Aftermath() (p souls.Aftermath) {
	t := r.table
	for _, l := range r.Lasting {
		p.Lasting = append(p.Lasting, souls.LastingEffect{
			On: r.place(l.On), Seat: l.Seat, Source: t.ID(l.Source), Change: 1 + slices.Index(r.cards[l.Source].changes, l.Change),
			N: int(l.N), Until: int(l.Until.Turn), Fight: l.Until.Fight,
		})
	}
	for _, d := range r.Delayed {
		s := d.Scope
		p.Delayed = append(p.Delayed, souls.DelayedEffect{
			Seat: s.Seat, Card: t.ID(s.Card), Script: *r.Name(r.script(s.Source, d.Ability)), Memory: r.memory(s.Vars),
			Until: int(d.Until.Turn), Fight: d.Until.Fight,
		})
	}
	return p
}

// Sources returns the cards that the lasting and delayed effects are printed on. They may yet make
// tokens, so a game that starts at a position must number their actions too.
func (r *Runner) Sources() (cards []table.Card) {
	for _, l := range r.Lasting {
		cards = append(cards, l.Source)
	}
	for _, d := range r.Delayed {
		cards = append(cards, d.Scope.Source)
	}
	return cards
}

// Name writes down a script that was added by [Library.AddTriggered], and is nil for any other.
func (r *Runner) Name(script *Script) *souls.Script {
	if script.number == 0 {
		return nil
	}
	return &souls.Script{Source: r.table.ID(script.Source), Number: script.number}
}

// Memory writes down an ability's variables, and is nil if there is nothing in them.
func (r *Runner) Memory(vars effect.VarsID) *souls.Memory {
	if m := r.memory(vars); len(m.Cards)+len(m.Numbers) > 0 {
		return &m
	}
	return nil
}

func (r *Runner) memory(vars effect.VarsID) (m souls.Memory) {
	for _, b := range r.Bindings {
		if b.Vars != vars {
			continue
		}
		card := souls.Remembered{Variable: uint8(b.Var), At: r.place(b.At), Left: r.place(b.Past.Left)}
		for i, n := range b.Past.Numbers {
			card.Stats[i] = int(n)
		}
		if b.Lost() {
			card.Card = r.table.ID(b.Card)
		}
		m.Cards = append(m.Cards, card)
	}
	for _, v := range r.Values {
		if v.Vars == vars {
			if m.Numbers == nil {
				m.Numbers = map[uint8]int{}
			}
			m.Numbers[uint8(v.Register)] = int(v.N)
		}
	}
	return m
}

// Progress writes down how far the ability under way has come.
func (r *Runner) Progress() souls.Progress {
	f := &r.Frame
	return souls.Progress{Step: f.Place, Failed: f.Failed, Begun: f.Begun, Done: int(f.Done), Left: int(f.Left)}
}

// A Loader reads back what a runner wrote, once the cards are laid out.
type Loader struct {
	*table.Loader
	Runner *Runner
}

// Aftermath restores the lasting and delayed effects.
func (l Loader) Aftermath(p souls.Aftermath) {
	r := l.Runner
	if !l.Require(max(len(p.Lasting), len(p.Delayed)) <= maxLasting, "lasting", "there are more than the limit of %d lasting or delayed effects", maxLasting) {
		return
	}
	for _, p := range p.Lasting {
		on, source := l.spot("lasting.on", p.On), l.Card("lasting.source", p.Source)
		changes := r.cards[source].changes
		l.Require(on.Slot == 0 || r.inPlay(on), "lasting.on", "it is not face up in play")
		l.Require(1 <= p.Change && p.Change <= len(changes), "lasting.change", "the card makes no change %d", p.Change)
		l.Seat("lasting.seat", p.Seat)
		if l.Err() != nil {
			return
		}
		r.Lasting = append(r.Lasting, effect.Lasting{
			Change: changes[p.Change-1], On: on, Seat: p.Seat, Source: source,
			N: l.Range("lasting.n", p.N, -table.MaxNumber, table.MaxNumber), Until: l.expiry("lasting.until", p.Until, p.Fight),
		})
	}
	for _, p := range p.Delayed {
		script, card := l.Script("delayed", p.Script), l.Card("delayed.card", p.Card)
		l.Seat("delayed.seat", p.Seat)
		if l.Err() != nil {
			return
		}
		s := effect.Scope{Seat: p.Seat, Card: card, Source: script.Source, Vars: l.Memory("delayed", &p.Memory)}
		r.Delayed = append(r.Delayed, effect.Delayed{Ability: &script.Ability, Scope: s, Until: l.expiry("delayed.until", p.Until, p.Fight)})
	}
}

func (l Loader) expiry(field string, turn int, fight bool) effect.Expiry {
	l.Require(turn == 0 || turn >= int(l.Runner.table.Turn), field, "that turn is over")
	return effect.Expiry{Turn: l.Range(field, turn, 0, table.MaxTurn+souls.MaxSeats), Fight: fight}
}

// spot reads a seat, or the place of a card.
func (l Loader) spot(field string, p souls.Place) table.Spot {
	if p == (souls.Place{Seat: p.Seat}) {
		if l.Seat(field, p.Seat) {
			return table.Spot{Seat: p.Seat}
		}
	} else if at, ok := l.Occupied(field, p); ok {
		return at
	}
	return table.Spot{}
}

// Script returns the script with a name, or records a fault and returns nil.
func (l Loader) Script(field string, p souls.Script) *Script {
	scripts := l.Runner.cards[l.Card(field+".source", p.Source)].scripts
	if !l.Require(1 <= p.Number && p.Number <= len(scripts), field+".script", "the card has no script %d", p.Number) {
		return nil
	}
	return scripts[p.Number-1]
}

// Memory restores an ability's variables, which may be nil, and returns their name.
func (l Loader) Memory(field string, p *souls.Memory) effect.VarsID {
	const most = 10 * table.MaxOwned
	r := l.Runner
	vars := r.NewVars()
	if p == nil || !l.Require(len(r.Bindings)+len(p.Cards) <= most, field+".cards", "there are more than the limit of %d", most) {
		return vars
	}
	for _, card := range p.Cards {
		r.Bind(vars, effect.Var(card.Variable), l.remembered(field+".cards", card))
	}
	for _, register := range slices.Sorted(maps.Keys(p.Numbers)) {
		r.Store(vars, effect.Register(register), l.Range(field+".numbers", p.Numbers[register], -table.MaxNumber, table.MaxNumber))
	}
	return vars
}

func (l Loader) remembered(field string, p souls.Remembered) (card effect.Ref) {
	t := l.Runner.table
	switch {
	case p.At != souls.Place{}:
		card = l.Runner.RefAt(l.spot(field+".at", p.At))
	case p.Card != "":
		card.Card = l.Card(field+".card", p.Card)
	}
	if p.Left == (souls.Place{}) {
		return card
	}
	left, exists := t.Spot(p.Left)
	l.Require(exists && t.IsBoard(left.Zone) && left.Slot != 0, field+".left", "must be a slot in play")
	card.Past = &effect.Past{Left: left}
	for i, n := range p.Stats {
		card.Past.Numbers[i] = l.Range(field+".stats", n, -table.MaxNumber, table.MaxNumber)
	}
	return card
}

// Resume makes a script the one under way, as far on as it was. Its variables are restored already.
func (l Loader) Resume(field string, script *Script, s effect.Scope, p souls.Progress) {
	r := l.Runner
	r.Scope = s
	r.Begin(&script.Program)
	f := &r.Frame
	f.Place, f.Failed, f.Begun = int(l.Range(field+".step", p.Step, 0, script.Program.Len())), p.Failed, p.Begun
	f.Done, f.Left = l.Range(field+".done", p.Done, 0, table.MaxOwned), l.Range(field+".left", p.Left, 0, table.MaxOwned)
	a, acts := f.Step().(*Act)
	l.Require(!p.Begun || acts && a.Pick != nil, field, "the next effect picks no cards")
}

// ResumePlain is Resume for a position that only counts the effects that are done, and the cards
// that the next has picked. It is for a script with one step for each effect, and constant counts.
func (l Loader) ResumePlain(field string, script *Script, s effect.Scope, done int, picking bool, picked int) {
	f := &l.Runner.Frame
	l.Resume(field, script, s, souls.Progress{Step: int(l.Range(field+".done", done, 0, script.Program.Len()))})
	var most int32
	if a, acts := f.Step().(*Act); picking && l.Require(acts && a.Pick != nil, field+".picking", "the next effect picks no cards") {
		most = l.Runner.Amount(a.Pick.Count, s)
	}
	f.Begun, f.Done = picking, l.Range(field+".picked", picked, 0, int(most))
	f.Left = most - f.Done
}

// Resample is [table.Table.Resample], and keeps the variables true to the new deal. The game then
// takes the present step again, since what may be picked has changed.
func (r *Runner) Resample(viewer souls.Seat, src *rng.Source, facts table.Facts) {
	t := r.table
	// Another seat's hand is put in a new order, so its cards are found again by what is known of them.
	var held []table.Source
	for _, b := range r.Bindings {
		if r.inOthersHand(b.At, viewer) && !slices.ContainsFunc(held, func(h table.Source) bool { return h.Spot == b.At }) {
			held = append(held, table.Source{Card: r.cardIfKnown(b.At), Spot: b.At})
		}
	}
	t.Resample(viewer, src, facts)
	var found []table.Spot
	for _, h := range held {
		at := h.Spot
		for at.Slot = 1; r.cardIfKnown(at) != h.Card || slices.Contains(found, at); {
			at.Slot++
		}
		found = append(found, at)
	}
	for i := range r.Bindings {
		b := &r.Bindings[i]
		if j := slices.IndexFunc(held, func(h table.Source) bool { return h.Spot == b.At }); j >= 0 {
			b.At = found[j]
		}
		if !b.Lost() {
			b.Card = t.At(b.At).Card
		}
	}
}

func (r *Runner) inOthersHand(at table.Spot, viewer souls.Seat) bool {
	return at.Slot != 0 && at.Seat != viewer && at.Zone != r.Deck && !r.table.IsPublic(at.Zone)
}

func (r *Runner) cardIfKnown(at table.Spot) table.Card {
	if !r.table.KnownToAll(at) {
		return 0
	}
	return r.table.At(at).Card
}
