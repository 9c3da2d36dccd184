package conformance

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

// checkSecretsAreDealt makes sure that Resample deals at all: if it left a zone as
// it was, no twin could show a leak from there. It looks at a new game, where
// nothing has yet been learned that could pin a card down.
func (a *audit) checkSecretsAreDealt() error {
	const tries = 64
	table := a.game.JudgeView()
	contents := func(v souls.View, z souls.ZoneView) []souls.CardID {
		ids := listed(v.Cards(z.Seat, z.Zone), false)
		if !a.words.hidden(z.Zone) {
			slices.Sort(ids) // a hand's order may change with nothing dealt
		}
		return ids
	}
	kept := filter(table.Zones, func(z souls.ZoneView) bool { return a.likelyToChange(table, z) })
	for i := 0; i < tries && len(kept) > 0; i++ {
		dealt := twin(a.game, 0, a.choices.NextSeed()).JudgeView()
		kept = filter(kept, func(z souls.ZoneView) bool { return slices.Equal(contents(table, z), contents(dealt, z)) })
	}
	if len(kept) > 0 {
		return fmt.Errorf("Resample(0) leaves the true cards in %d.%s, %d times running", kept[0].Seat, kept[0].Zone, tries)
	}
	return nil
}

// likelyToChange reports whether a zone is out of a spectator's sight, and most of the
// hidden cards that it could have had differ from its first. Those are its owner's,
// and those of any shared deck that it was dealt from.
func (a *audit) likelyToChange(table souls.View, zone souls.ZoneView) bool {
	const enough = 8
	at := souls.Place{Seat: zone.Seat, Zone: zone.Zone}
	shown := slices.ContainsFunc(a.events, func(e souls.Event) bool {
		heard, _ := e.For(0)
		return heard.Card != "" && (zoneOf(e.To) == at || e.Kind == souls.Revealed && zoneOf(e.From) == at)
	})
	if len(zone.Cards) == 0 || !a.words.conceals(at, 0) || shown {
		return false
	}
	dealtFrom := map[souls.Place]bool{}
	for _, e := range a.events {
		if e.Kind == souls.Moved && e.From.Seat == 0 && zoneOf(e.To) == at {
			dealtFrom[zoneOf(e.From)] = true
		}
	}
	pool := filter(inSight(table), func(c souls.Pick) bool {
		return (c.Place.Seat == zone.Seat || dealtFrom[zoneOf(c.Place)]) && a.words.hidden(c.Place.Zone)
	})
	others := filter(pool, func(c souls.Pick) bool { return c.Card != zone.Cards[0].Card })
	return len(pool) >= enough && 2*len(others) >= len(pool)
}

func (in *inspection) checkResample(w *watcher) error {
	seat, seed := w.view.Seat, in.choices.NextSeed()
	dealt := twin(in.game, seat, seed)
	position, err := dealt.MarshalJSON()
	if err != nil {
		return err
	}
	if err := in.checkKnownCardsStay(w, dealt.JudgeView()); err != nil {
		return err
	}
	if err := same("the copies of each card", in.holdings(in.game), in.holdings(dealt)); err != nil {
		return fmt.Errorf("Resample(%d) does not keep to the deck lists: %w", seat, err)
	}
	if err := isAt(position, twin(twin(in.game, seat, in.choices.NextSeed()), seat, seed)); err != nil {
		return fmt.Errorf("Resample(%d), from one source, deals differently in two games that the seat cannot tell apart: %w", seat, err)
	}
	return in.checkChanceIsRenewed(seat, position)
}

func (in *inspection) checkKnownCardsStay(w *watcher, table souls.View) error {
	for _, zone := range table.Zones {
		for _, e := range w.known[souls.Place{Seat: zone.Seat, Zone: zone.Zone}] {
			if slices.ContainsFunc(zone.Cards, func(c souls.CardView) bool { return c.Card == e.Card && (!e.FaceDown || c.Place == e.To) }) {
				continue
			}
			err := fmt.Errorf("seat %d heard %q, but Resample deals that card afresh", w.view.Seat, e)
			if e.Kind == souls.Moved && in.words.conceals(e.From, w.view.Seat) {
				return breaks(NoLeak, fmt.Errorf("%w; if it was not shown, the event gives it away", err))
			}
			return err
		}
	}
	return nil
}

// holdings counts each seat's copies of each card. Where a zone is shared, cards pass
// through it from one seat to another, so they are counted for the table as a whole.
func (c *checker) holdings(game souls.Game) map[souls.Pick]int {
	pooled := slices.ContainsFunc(c.rules.Zones(), func(z souls.ZoneInfo) bool { return z.Shared })
	copies := map[souls.Pick]int{}
	for _, card := range inSight(game.JudgeView()) {
		owner := souls.Place{Seat: card.Place.Seat}
		if pooled {
			owner.Seat = 0
		}
		copies[souls.Pick{Card: card.Card, Place: owner}]++
	}
	return copies
}

// checkChanceIsRenewed forces a die in a resampled position, and resamples that.
func (in *inspection) checkChanceIsRenewed(seat souls.Seat, position []byte) error {
	var parts fields
	if err := json.Unmarshal(position, &parts); err != nil {
		return err
	}
	parts["dice"] = encode([]int{1})
	forced, err := in.rules.Restore(encode(parts), rng.Seed{}, nil)
	if err != nil {
		return fmt.Errorf("the position after Resample(%d), with a forced die, is refused: %w", seat, err)
	}
	forced.Resample(seat, in.choices)
	renewed, err := forced.MarshalJSON()
	if err != nil {
		return err
	}
	before, _ := frameOf(position) // SecretSeed reports a position with no frame
	switch after, _ := frameOf(renewed); {
	case len(after.Dice) > 0:
		return errors.New("resampling keeps forced dice")
	case after.Generator != "" && after.Generator == before.Generator:
		return errors.New("resampling keeps the random stream, and so the dice to come")
	}
	return nil
}
