package battleofsouls

import (
	"cmp"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/spelling"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/internal/text"
)

func (f *Filter) zone() souls.Zone { return cmp.Or(f.Zone, ZoneFighters) }

// side returns the side that a filter is printed with. If only the filters inside it say, it is everySide.
func (f *Filter) side() side {
	if f.Side == "" && f.sidesInside(spelling.MaxDepth) {
		return everySide
	}
	return side(max(slices.Index(sides(), f.Side), 0))
}

func (f *Filter) sidesInside(depth int) bool {
	sided := func(inner Filter) bool { return inner.Side != "" || inner.sidesInside(depth-1) }
	return depth > 0 && f.Qualities != nil && (f.Not != nil && sided(*f.Not) || slices.ContainsFunc(f.Any, sided))
}

// Filter compiles a filter's own fields, for the shared compiler.
func (d *dialect) Filter(f setup.Faults, printed *Filter, placed bool) spelling.Described[Filter] {
	allowed := d.zones
	if printed != d.of {
		allowed = []table.Zone{fighters, support, battlefield, deck, hand, discard}
	}
	anywhere := !placed && printed.Zone == ""
	own := d.ownFilter(f, printed, allowed, anywhere)
	described := spelling.Described[Filter]{
		Side: effect.Side(own.side), Zone: own.zone, Placed: !anywhere, Hidden: own.zone == deck || own.zone == hand,
		Noun: own.noun, Qualities: printed.Qualities, EverySeat: printed.side() == everySide,
	}
	if placed && !onField(own.zone) {
		whose := map[side]string{opposing: " in an opponent's ", eitherSide: " in any "}[own.side]
		described.Place = cmp.Or(whose, " in your ") + pileName(printed.Zone)
	}
	own.loose, own.anywhere = !placed, anywhere
	if own.asks() || !placed && (own.side != eitherSide || !anywhere) {
		described.Where = own
	}
	return described
}

// filter compiles a whole filter that may look in any of the given zones. Nil stays nil.
func (d *dialect) filter(f setup.Faults, printed *Filter, allowed ...table.Zone) *filter {
	if printed == nil {
		return nil
	}
	compiled := d.ownFilter(f, printed, allowed, false)
	if printed.Qualities != nil {
		var rivals effect.Selector
		if compiled.zone != deck && compiled.zone != hand {
			rivals = &effect.In{Side: effect.Side(compiled.side), Zone: compiled.zone, Where: new(*compiled)}
		}
		compiled.more, compiled.noun = d.speech.Qualities(f, printed.Qualities, rivals, compiled.noun)
	}
	return compiled
}

func (d *dialect) ownFilter(f setup.Faults, printed *Filter, allowed []table.Zone, anywhere bool) *filter {
	names := make([]souls.Zone, len(allowed))
	for i, z := range allowed {
		names[i] = zones()[z].Zone
	}
	setup.OneOf(f, "side", printed.Side, sides()...)
	compiled := &filter{
		zone:  allowed[setup.OneOf(f, "zone", printed.zone(), names...)],
		side:  printed.side(),
		kind:  kind(setup.OneOf(f, "type", printed.Type, kinds()...)),
		rank:  rank(setup.OneOf(f, "rank", printed.Rank, ranks()...)),
		sect:  d.sects[printed.Sect],
		kills: f.Range("kills", printed.Kills, 0, table.MaxNumber),
		noun:  printed.noun(d.rules.catalog.Names, anywhere),
	}
	if printed.MaxATK != nil {
		compiled.atkBelow = f.Range("max-atk", *printed.MaxATK, 0, table.MaxNumber) + 1
	}
	if printed.Resting != nil {
		compiled.resting, compiled.ready = *printed.Resting, !*printed.Resting
	}
	f.Require(printed.Sect == "" || compiled.sect != 0, "sect", "no card is of the sect %s", text.Quote(printed.Sect))
	if printed.Card != "" && !f.Full() {
		var err error
		compiled.card, err = d.rules.catalog.Lookup(printed.Card)
		f.InField("card").Add(err)
	}
	if !anywhere {
		compiled.check(f, printed.Qualities != nil)
	}
	if compiled.side == everySide {
		compiled.side = eitherSide
	} else if !onField(compiled.zone) && compiled.side == eitherSide {
		compiled.side = own
	}
	if compiled.atkBelow != 0 {
		compiled.kind = fighterCard
	}
	return compiled
}

// check refuses a filter that asks what its zone cannot answer.
func (of *filter) check(f setup.Faults, asksMore bool) {
	ofFighters := of.rank != anyRank || of.atkBelow != 0
	f.Require(of.zone != support || !of.asks() && !asksMore, "", "a card in the support zone may be face down, so only its side can be asked")
	f.Require(of.zone == fighters || of.kills == 0 && !of.resting && !of.ready, "", "only a fighter on the field has kill counters or rests")
	f.Require(of.zone != deck || of.side <= own, "side", `a deck is always your own; for another's, use "look" or "mill"`)
	f.Require(!onField(of.zone) || of.kind == anyKind, "type", "on the field, the zone says the type")
	f.Require(!ofFighters || of.kind <= fighterCard && of.zone != battlefield, "", "only a fighter has a rank or ATK")
}
