package combat

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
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
				t.Logf("never resolved: %s%s: %s", e.id, x.lacking(e), a.quote().Text)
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
	wished   map[*entry][]wish
}

func newExercise(t *testing.T, rules *Ruleset) *exercise {
	x := &exercise{T: t, rules: rules, src: rng.New(rng.SeedOf(1)), resolved: map[*effect.Ability]bool{}, wished: map[*entry][]wish{}}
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
				if c.Card != 0 && (z != waitingRoom || g.summary.offStage.has(tagged(words.Continuous))) {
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

var askedFor = regexp.MustCompile(`"(Name|Trait|Part)":("(?:[^"\\]|\\.)*")`)

// A wish is a name, a trait or a part of a name that a card's text asks for.
type wish struct{ kind, word string }

func (w wish) metBy(e *entry) bool {
	return w.kind == "Name" && e.name == w.word || w.kind == "Trait" && slices.Contains(e.traits, w.word) || w.kind == "Part" && words.Contains(e.name, w.word)
}

// wishes finds them in the card's trees, which is simplest with those written as JSON.
func (x *exercise) wishes(e *entry) []wish {
	if _, known := x.wished[e]; !known {
		x.wished[e] = nil
		for i := range e.ownAbilities() {
			for _, match := range askedFor.FindAllStringSubmatch(strings.ReplaceAll(string(setup.JSON(e.abilities[i].Ability)), `": `, `":`), -1) {
				word, _ := strconv.Unquote(match[2])
				x.wished[e] = append(x.wished[e], wish{match[1], word})
			}
		}
	}
	return x.wished[e]
}

// lacking says what a card asks for that no playable card has.
func (x *exercise) lacking(e *entry) string {
	for _, w := range x.wishes(e) {
		if !slices.ContainsFunc(x.playable, w.metBy) {
			return fmt.Sprintf(" (no playable card is %q)", w.word)
		}
	}
	return ""
}

// company returns, each in random order, the cards that a group names or is named by,
// those with a trait or a part of a name that it asks for, and those of its title.
func (x *exercise) company(group []*entry) (partners, akin, title []*entry) {
	var wishes []wish
	for _, e := range group {
		wishes = append(wishes, x.wishes(e)...)
	}
	for _, e := range x.playable {
		if strings.EqualFold(string(e.id[:2]), string(group[0].id[:2])) || slices.Contains(wishes, wish{"Name", e.name}) {
			title = append(title, e)
		}
	}
	rng.Shuffle(x.src, title)
	for _, e := range title {
		names := func(other *entry) bool { return slices.Contains(x.wishes(e), wish{"Name", other.name}) }
		switch {
		case slices.Contains(wishes, wish{"Name", e.name}):
			partners = slices.Insert(partners, 0, e)
		case slices.ContainsFunc(group, names):
			partners = append(partners, e)
		case slices.ContainsFunc(wishes, func(w wish) bool { return w.metBy(e) }):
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
		s.Hand = slices.Concat(s.Hand, upTo(7))
		if wishes := x.wishes(group[0]); len(wishes) > 0 { // put what the first card asks for where it may be wanted
			pile := []*[]souls.CardID{&s.Hand, &s.Memory, &s.WaitingRoom}[rng.Below(x.src, 3)]
			*pile = append(*pile, take(maxCopies, wishes[rng.Below(x.src, len(wishes))].metBy)...)
		}
		lowest := int32(rng.Below(x.src, losingLevel)) // for abilities that add up the level zone
		s.Level = take(rng.Below(x.src, losingLevel), func(e *entry) bool { return e.level >= lowest })
		s.Clock, s.Stock, s.WaitingRoom, s.Memory = upTo(5), upTo(14), append(s.WaitingRoom, upTo(6)...), append(s.Memory, upTo(3)...)
		p.Seats = append(p.Seats, s)
	}
	return p
}
