package enginetest

import (
	"bytes"
	"encoding/json"
	"slices"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

// FuzzPosition checks that whatever Restore accepts can be shown, saved, restored
// and played to its end. Besides the fuzzer's own changes, which seldom leave JSON
// whole, it grafts one line of a position onto another.
func FuzzPosition(f *testing.F, rules souls.Ruleset) {
	var positions [][]byte
	for seed := range uint64(3) {
		game := rules.New(rng.SeedOf(seed), nil)
		actions := PlayOut(f, game.Clone(nil), rng.New(rng.SeedOf(seed)), nil)
		for i, a := range actions {
			if err := game.Apply(a, nil); err != nil {
				f.Fatal(err)
			}
			if i%(1+len(actions)/12) == 0 {
				positions = append(positions, indented(f, game))
			}
		}
	}
	for i, position := range positions {
		f.Add(position, uint16(i), uint16(7*i), uint16(13*i))
	}
	f.Fuzz(func(t *testing.T, position []byte, donor, from, to uint16) {
		for _, position := range [][]byte{position, graft(position, positions[int(donor)%len(positions)], from, to)} {
			game, err := rules.Restore(position, rng.SeedOf(1), nil)
			if err != nil {
				continue
			}
			game.JudgeView()
			if _, err := rules.Restore(indented(t, game), rng.SeedOf(1), nil); err != nil {
				t.Fatalf("the game's own position is refused: %v\nIt came from:\n%s", err, position)
			}
			src := rng.New(rng.SeedOf(uint64(from)))
			twin := game.Clone(nil)
			twin.Resample(game.Prompt().Seat, src)
			PlayOut(t, twin, src, nil)
			PlayOut(t, game, src, new([]souls.Event))
		}
	})
}

func indented[T any](t Failer, value T) []byte {
	position, err := json.MarshalIndent(value, "", "")
	if err != nil {
		t.Fatal(err)
	}
	return position
}

// graft puts a line of donor in the place of a line of host.
func graft(host, donor []byte, from, to uint16) []byte {
	lines, spare := bytes.Split(host, []byte("\n")), bytes.Split(donor, []byte("\n"))
	old, line := &lines[int(to)%len(lines)], bytes.TrimSuffix(spare[int(from)%len(spare)], []byte(","))
	if bytes.HasSuffix(*old, []byte(",")) {
		line = slices.Concat(line, []byte(","))
	}
	*old = line
	return bytes.Join(lines, []byte("\n"))
}

// FuzzCards checks that whatever card set With accepts can be drawn and played.
// Each input is one card, which takes the place of the starter card with its ID.
func FuzzCards(f *testing.F, rules souls.Ruleset) {
	var set struct {
		Cards []json.RawMessage `json:"cards"`
	}
	if err := json.Unmarshal(rules.Setup().Cards, &set); err != nil {
		f.Fatal(err)
	}
	for i := 0; i < len(set.Cards); i += 3 {
		f.Add([]byte(set.Cards[i]), uint16(i), uint16(i), uint16(3))
	}
	f.Fuzz(func(t *testing.T, card []byte, donor, from, to uint16) {
		for _, card := range [][]byte{card, graft(card, set.Cards[int(donor)%len(set.Cards)], from, to)} {
			changed, err := rules.With(souls.Setup{Cards: slices.Concat([]byte(`{"cards":[`), card, []byte(`]}`))})
			if err != nil {
				continue
			}
			changed.Cards()
			for seed := range uint64(4) {
				PlayOut(t, changed.New(rng.SeedOf(seed), nil), rng.New(rng.SeedOf(seed)), nil)
			}
		}
	})
}

// FuzzApply checks that, at every prompt of a game, an arbitrary action is
// accepted just when it is listed.
func FuzzApply(f *testing.F, rules souls.Ruleset) {
	played := PlayOut(f, rules.New(rng.SeedOf(1), nil), rng.New(rng.SeedOf(1)), nil)
	seen := map[souls.Verb]bool{}
	for _, a := range played {
		if !seen[a.Verb] {
			seen[a.Verb] = true
			f.Add(uint64(1), uint8(a.Seat), string(a.Verb), string(a.Card), a.N,
				string(a.From.Zone), uint8(a.From.Seat), a.From.Slot, string(a.To.Zone), uint8(a.To.Seat), a.To.Slot)
		}
	}
	f.Fuzz(func(t *testing.T, seed uint64, seat uint8, verb, card string, n int32,
		fromZone string, fromSeat uint8, fromSlot uint16, toZone string, toSeat uint8, toSlot uint16,
	) {
		a := souls.Action{
			Seat: souls.Seat(seat), Verb: souls.Verb(verb), Card: souls.CardID(card), N: n,
			From: souls.Place{Zone: souls.Zone(fromZone), Seat: souls.Seat(fromSeat), Slot: fromSlot},
			To:   souls.Place{Zone: souls.Zone(toZone), Seat: souls.Seat(toSeat), Slot: toSlot},
		}
		game, src := rules.New(rng.SeedOf(seed), nil), rng.New(rng.SeedOf(seed))
		var twin souls.Game
		for legal := game.Legal(nil); len(legal) > 0; legal = game.Legal(legal[:0]) {
			game.Describe(a)
			_ = game.Why(a.Seat, a.From) // any answer will do, but a panic
			twin = game.Clone(twin)
			if err := twin.Apply(a, nil); a.Verb != souls.Concede && (err == nil) != slices.Contains(legal, a) {
				t.Fatalf("%v gives %v, and the legal actions are %v", a, err, legal)
			}
			if err := game.Apply(legal[rng.Below(src, len(legal))], nil); err != nil {
				t.Fatal(err)
			}
		}
	})
}
