package combat

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/conformance"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/rng"
)

var (
	exerciseEvery = flag.Int("exercise-every", 100, "exercise one in this many groups of real cards; 1 is all of them")
	exerciseFrom  = flag.Int("exercise-from", 0, "the first group to exercise, so that a run can be split")
)

// TestRealCardsInRandomGames plays real cards, a few at a time, in decks built around
// them. Each deck goes through conformance.Check, and then through eager games until all
// its cards' abilities have resolved. With -v it lists those that never did.
func TestRealCardsInRandomGames(t *testing.T) {
	const database, groupSize, gamesInGroup, gamesAlone = "../../shared/weiss/cards", 5, 12, 300
	if _, err := os.Stat(database); err != nil {
		t.Skip("there is no card database in", database)
	}
	loaded, err := souls.WithCards(Standard(), souls.Setup{Options: []byte(`{"tournament": true, "swap-limit": 3}`)}, database)
	if err != nil {
		t.Fatal(err)
	}
	x := newExercise(t, loaded.(*Ruleset))
	abilities, never := 0, 0
	for i, group := range slices.Collect(slices.Chunk(x.playable, groupSize)) {
		if i%*exerciseEvery != *exerciseFrom {
			continue
		}
		x.check(group, uint64(i))
		x.play(group, gamesInGroup)
		for _, e := range group {
			x.play([]*entry{e}, gamesAlone)
			abilities += len(e.abilities)
			for _, a := range x.unresolved(e) {
				never++
				t.Logf("never resolved: %s: %s", e.id, a.text())
			}
		}
	}
	t.Logf("%d of %d abilities never resolved", never, abilities)
	if never*20 > abilities {
		t.Errorf("that is more than one in 20")
	}
}

type exercise struct {
	*testing.T
	rules    *Ruleset
	playable []*entry
	src      *rng.Source
	resolved map[*effect.Ability]bool
}

func newExercise(t *testing.T, rules *Ruleset) *exercise {
	x := &exercise{T: t, rules: rules, src: rng.New(rng.SeedOf(1)), resolved: map[*effect.Ability]bool{}}
	for _, e := range rules.known.entries {
		if e.refusal == nil && isCode(e.id) {
			x.playable = append(x.playable, e)
		}
	}
	return x
}

// unresolved leaves out abilities that do nothing in play, such as a bare keyword.
func (x *exercise) unresolved(e *entry) (left []*ability) {
	for i := range e.abilities {
		if a := &e.abilities[i]; !x.resolved[a.Ability] && a.program.Len()+len(a.continuous) > 0 {
			left = append(left, a)
		}
	}
	return left
}

func (x *exercise) check(group []*entry, seed uint64) {
	rules := x.seat(group)
	position := setup.JSON(x.deal(rules, group))
	if err := conformance.Check(souls.Narrow(rules, nil), conformance.Games(1), conformance.Seed(seed), conformance.From(position), conformance.AllowDraws()); err != nil {
		x.Errorf("with %s and the next %d: %v", group[0].id, len(group)-1, err)
	}
}

func (x *exercise) play(group []*entry, games int) {
	var rules *Ruleset
	for i := 0; i < games && slices.ContainsFunc(group, func(e *entry) bool { return len(x.unresolved(e)) > 0 }); i++ {
		if i%12 == 0 {
			rules = x.seat(group)
		}
		g, err := rules.Start(x.deal(rules, group), x.src.NextSeed(), nil)
		if err != nil {
			x.Fatal(err)
		}
		x.playEagerly(g)
	}
}

// playEagerly plays at random, but seldom passes, swaps or ends a phase.
func (x *exercise) playEagerly(g *Game) {
	var events []souls.Event
	for legal := g.Legal(nil); len(legal) > 0; legal = g.Legal(legal[:0]) {
		a := legal[rng.Below(x.src, len(legal))]
		for i := 0; i < 3 && slices.Contains([]souls.Verb{souls.Pass, VerbSwap, VerbEndMain, VerbEndAttacks, VerbSide}, a.Verb); i++ {
			a = legal[rng.Below(x.src, len(legal))]
		}
		if a.Verb == VerbEncore {
			x.resolved[g.encoreNumbered(int16(a.N)).Ability] = true
		}
		events = events[:0]
		if err := g.Apply(a, &events); err != nil {
			x.Fatal(err)
		}
		x.noteUses(g, events)
		x.noteContinuous(g)
	}
}

func (x *exercise) noteUses(g *Game, events []souls.Event) {
	for _, e := range events {
		switch c := g.card(g.table.Index(e.Card)); {
		case e.Kind == Used && e.Cause.Card != "":
			x.resolved[g.card(g.table.Index(e.Cause.Card)).abilities[e.N-1].Ability] = true
		case e.Kind == Used:
			x.resolved[c.abilities[e.N-1].Ability] = true
		case e.Rule == RuleEvent && e.From.Zone == ZoneHand && e.To.Zone == ZoneResolution:
			x.resolved[c.firstWith(words.EventText).Ability] = true
		}
	}
}

// noteContinuous counts a continuous ability as resolved once it has applied to something.
func (x *exercise) noteContinuous(g *Game) {
	var spots []table.Spot
	for seat := souls.Seat(1); seat <= seats; seat++ {
		for _, z := range [...]table.Zone{hand, stage, climaxZone, clock, level, memory, waitingRoom} {
			for i, c := range g.table.Cards(seat, z) {
				if c.Card != 0 && (z != waitingRoom || g.pool.offStage.tags.Has(words.Continuous)) {
					spots = append(spots, table.Spot{Seat: seat, Zone: z, Slot: uint16(i + 1)})
				}
			}
		}
	}
	subjects := append([]table.Spot{seatSpot(1), seatSpot(2)}, spots...)
	for _, at := range spots {
		g.abilitiesAt(at, tagged(words.Continuous), 0, func(a held) bool {
			for i := 0; i < len(a.continuous) && !x.resolved[a.Ability]; i++ {
				x.resolved[a.Ability] = slices.ContainsFunc(subjects, func(on table.Spot) bool {
					return g.applies(a, a.continuous[i].of, g.scopeFor(at, a, on, 0))
				})
			}
			return true
		})
	}
}

// seat gives both seats a deck of some cards and their partners, filled up from their title.
func (x *exercise) seat(group []*entry) *Ruleset {
	deck, named, size, climaxes := map[souls.CardID]int{}, map[string]bool{}, 0, 0
	add := func(e *entry, copies int) {
		copies = min(copies, deckSize-size)
		if e.kind == climax {
			copies = min(copies, maxClimaxes-climaxes)
		}
		if copies > 0 && !named[e.name] {
			deck[e.id], named[e.name], size = copies, true, size+copies
			if e.kind == climax {
				climaxes += copies
			}
		}
	}
	partners, akin, title := x.company(group)
	for _, e := range slices.Concat(group, partners) {
		add(e, maxCopies)
	}
	for _, e := range title {
		if e.kind == climax {
			add(e, 2)
		}
	}
	for _, e := range slices.Concat(akin[:min(len(akin), rng.Below(x.src, 30))], title, x.playable) {
		add(e, 3)
	}
	var list strings.Builder
	for _, id := range slices.Sorted(maps.Keys(deck)) {
		fmt.Fprintf(&list, "%d %s\n", deck[id], id)
	}
	rules, err := x.rules.With(souls.Setup{Decks: []souls.DeckList{{Name: "exercise", List: list.String()}}})
	if err != nil {
		x.Fatal(err)
	}
	return rules.(*Ruleset)
}

// company returns, each in random order, the cards of a group's title that name one of
// it or are named by it, those with a trait or a part of a name that it asks for, and all.
func (x *exercise) company(group []*entry) (partners, akin, title []*entry) {
	prefix, _, _ := strings.Cut(string(group[0].id), "/")
	var text string
	for _, e := range group {
		text += words.Fold(e.printed.Text) + "\n"
	}
	for _, e := range x.playable {
		if strings.EqualFold(string(e.id[:2]), prefix[:2]) {
			title = append(title, e)
		}
	}
	rng.Shuffle(x.src, title)
	for _, e := range title {
		names := func(other *entry) bool { return strings.Contains(e.printed.Text, other.printed.Name) }
		asked := func(word string) bool { return len(word) > 2 && words.Contains(text, word) }
		switch {
		case strings.Contains(text, e.name), slices.ContainsFunc(group, names):
			partners = append(partners, e)
		case slices.ContainsFunc(e.traits, func(trait string) bool { return strings.Contains(text, "《"+trait+"》") }),
			strings.Contains(text, "card name") && slices.ContainsFunc(strings.Fields(e.name), asked):
			akin = append(akin, e)
		}
	}
	return partners[:min(len(partners), 6)], akin, title
}

// deal returns a position from the middle of a game, with cards in every zone.
func (x *exercise) deal(rules *Ruleset, group []*entry) Position {
	p := Position{Frame: souls.Frame{Turn: 3, Phase: PhaseStand}}
	for seat := range seats {
		cards := rules.restOfDeck(seat, nil)
		rng.Shuffle(x.src, cards)
		take := func(n int, fits func(*entry) bool) (taken []souls.CardID) {
			cards = slices.DeleteFunc(cards, func(id souls.CardID) bool {
				takes := len(taken) < n && fits(rules.known.card(id))
				if takes {
					taken = append(taken, id)
				}
				return takes
			})
			return taken
		}
		upTo := func(most int) []souls.CardID {
			return take(rng.Below(x.src, most+1), func(*entry) bool { return true })
		}
		s := SeatPosition{Hand: take(2, func(e *entry) bool { return slices.Contains(group, e) })}
		s.Stage = take(rng.Below(x.src, stageSlots+1), func(e *entry) bool { return e.kind == character })
		s.Hand = slices.Concat(s.Hand, upTo(5))
		lowest := int32(rng.Below(x.src, losingLevel)) // for abilities that add up the level zone
		s.Level = take(rng.Below(x.src, losingLevel), func(e *entry) bool { return e.level >= lowest })
		s.Clock, s.Stock, s.WaitingRoom, s.Memory = upTo(5), upTo(14), upTo(8), upTo(4)
		p.Seats = append(p.Seats, s)
	}
	return p
}
