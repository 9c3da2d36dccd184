package runner

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// A Triggered is a script that an event has set off. The game gives Scope to [Runner.Start]
// when it resolves, with This brought up to date, or else releases its Vars.
type Triggered struct {
	Script *Script
	Scope  effect.Scope
}

// Raise yields the scripts that an event sets off: those of the cards in play in turn order,
// granted ones too, and then (RuleDelayed) the delayed ones. Raise a card's leaving just before it moves.
// It walks the whole field, so a game calls it only for the events that [Library.Triggered] await.
func (r *Runner) Raise(h *effect.Happening, yield func(Triggered)) { r.raise(h, false, yield) }

// Replace is Raise, before the event, for the first script that takes its place. If it reports
// one, the event does not happen.
func (r *Runner) Replace(h *effect.Happening, yield func(Triggered)) bool {
	return r.raise(h, true, func(found Triggered) {
		if t, s := r.table, found.Scope; t.Log != nil {
			e := t.Emit(Replaced, RuleInstead, s.Seat)
			if e.Card = t.ID(s.Card); s.This.Slot != 0 { // a delayed ability has no place
				e.From = t.Place(s.This)
			}
		}
		yield(found)
	})
}

func (r *Runner) raise(h *effect.Happening, instead bool, yield func(Triggered)) (found bool) {
	try := func(script *Script, s effect.Scope, counted table.Spot) bool {
		if script.Instead != instead || instead && found || len(r.Bindings) > maxRemembered || !r.SetsOff(h, &script.Ability, s) || !r.use(script, counted) {
			return false
		}
		if s.Vars == 0 {
			s.Vars = r.NewVars()
			r.Bind(s.Vars, effect.ThisCard, r.RefAt(s.This))
		} else {
			s.Vars = r.CopyVars(s.Vars)
		}
		r.recordEvent(h, s.Vars)
		found = true
		yield(Triggered{script, s})
		return true
	}
	for at, card := range r.played {
		for _, script := range r.scriptsAt(at, card, h.Event) {
			try(script, effect.Scope{Seat: at.Seat, Card: card, Source: script.Source, This: at}, at)
		}
	}
	for i := 0; i < len(r.Delayed); i++ {
		d := r.Delayed[i]
		if r.table.In(d.Scope.Seat) && try(r.script(d.Scope.Source, d.Ability), d.Scope, table.Spot{Seat: d.Scope.Seat}) && d.Until == (effect.Expiry{}) {
			r.Release(d.Scope.Vars)
			r.Delayed = slices.Delete(r.Delayed, i, i+1)
			i--
		}
	}
	return found
}

// recordEvent is [effect.Machine.Record], for which an event with no card is about its seat.
func (r *Runner) recordEvent(h *effect.Happening, vars effect.VarsID) {
	r.Record(h, vars)
	if h.Card.Card == 0 {
		r.Clear(vars, effect.EventCard)
		r.Bind(vars, effect.EventCard, effect.Ref{At: table.Spot{Seat: h.Seat}})
	}
}

// scriptsAt returns a card's own scripts for an event and all that it is granted, in the runner's memory.
func (r *Runner) scriptsAt(at table.Spot, card table.Card, event effect.Event) []*Script {
	r.scripts = r.scripts[:0]
	for _, script := range r.cards[card].scripts {
		if script.Event() == event && !script.lent && !r.Has(at, Silenced) {
			r.scripts = append(r.scripts, script)
		}
	}
	r.changes(at, Grants, 0, func(c change) bool {
		r.scripts = append(r.scripts, r.script(c.scope.Source, c.Ability))
		return true
	})
	return r.scripts
}

// use counts one more use of a script this turn, unless it has come to its limit.
func (r *Runner) use(script *Script, on table.Spot) bool {
	if script.Limit == 0 {
		return true
	}
	i := slices.IndexFunc(r.Lasting, func(l effect.Lasting) bool { return l.On == on && l.Change == script.used })
	if i < 0 && len(r.Lasting) < maxLasting {
		i = len(r.Lasting)
		r.Lasting = append(r.Lasting, effect.Lasting{Change: script.used, On: on, Seat: on.Seat, Source: script.Source, Until: effect.Expiry{Turn: r.table.Turn}})
	}
	if i < 0 || int(r.Lasting[i].N) >= script.Limit {
		return false
	}
	r.Lasting[i].N++
	return true
}

// UsedUp reports whether a seat has come to this turn's limit for a script from [Library.AddCounted].
func (r *Runner) UsedUp(script *Script, seat souls.Seat) bool {
	i := slices.IndexFunc(r.Lasting, func(l effect.Lasting) bool { return l.On == table.Spot{Seat: seat} && l.Change == script.used })
	return i < 0 && len(r.Lasting) >= maxLasting || i >= 0 && int(r.Lasting[i].N) >= script.Limit
}

// Use counts one of those uses.
func (r *Runner) Use(script *Script, seat souls.Seat) { r.use(script, table.Spot{Seat: seat}) }
