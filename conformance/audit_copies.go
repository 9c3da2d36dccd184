package conformance

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/text"
	"github.com/soulrules/souls/rng"
)

// checkCopy compares a game that should be the same, if there is one, with the real one.
func (in *inspection) checkCopy(copied souls.Game) error {
	if copied == nil {
		return nil
	}
	return firstError(
		isAt(in.position, copied),
		same("the prompt", in.game.Prompt(), copied.Prompt()),
		same("the legal actions", in.offered, copied.Legal(nil)),
		same("the judge's view", in.game.JudgeView(), copied.JudgeView()),
	)
}

// restore reads a game back from its position, under a seed that must not matter.
func (in *inspection) restore(game souls.Game) (souls.Game, error) {
	position, err := game.MarshalJSON()
	if err != nil {
		return nil, err
	}
	var log []souls.Event
	restored, err := in.rules.Restore(position, in.choices.NextSeed(), &log)
	if err != nil {
		return nil, fmt.Errorf("the game's own position is refused: %w\n%s", err, position)
	}
	return restored, firstError(differ("the events from restoring", nil, printed(log)), isAt(position, restored))
}

// checkRestore leaves a restored game to follow the real one until the next inspection.
func (in *inspection) checkRestore() (err error) {
	if err := in.checkCopy(in.restored); err != nil {
		return fmt.Errorf("played on from an earlier position: %w", err)
	}
	if in.restored, err = in.restore(in.game); err != nil {
		return err
	}
	return in.checkCopy(in.restored)
}

// checkOwnMemory changes a clone, a clone's original and a view, and each time
// looks at the other side. It works on a restored game, where a fault harms no other test.
func (in *inspection) checkOwnMemory() error {
	const playedOn = 20
	original, err := in.rules.Restore(in.position, rng.Seed{}, nil)
	if err != nil || isAt(in.position, original) != nil {
		original = in.game.Clone(nil) // Restorable has failed
	}
	depth, _ := in.trail.open(OwnMemory)
	in.spare = original.Clone(in.spare)
	if err := in.checkCopy(in.spare); err != nil {
		return fmt.Errorf("a clone into another game's memory differs: %w", err)
	}
	if err := in.wander(in.spare, in.choices, playedOn); err != nil {
		return err
	}
	in.spare.Resample(0, in.choices)
	scribble(original.JudgeView())
	scribble(original.View(original.Prompt().Seat))
	if err := in.checkCopy(original); err != nil {
		return fmt.Errorf("changing a clone or a view changed the original: %w", err)
	}

	in.trail.cut(depth)
	clone, view := original.Clone(nil), original.JudgeView()
	if err := in.wander(original, in.choices, playedOn); err != nil {
		return err
	}
	if err := firstError(in.checkCopy(clone), same("the view", in.game.JudgeView(), view)); err != nil {
		return fmt.Errorf("playing on changed an earlier clone or view: %w", err)
	}
	return nil
}

// scribble overwrites all that a view could share with its game.
func scribble(v souls.View) {
	for _, seat := range v.Seats {
		clear(seat.Counters)
	}
	for _, zone := range v.Zones {
		for _, card := range zone.Cards {
			clear(card.Stats)
			clear(card.Counters)
		}
		clear(zone.Cards)
	}
	for _, link := range v.Chain {
		clear(link.Targets)
	}
	if v.Fight != nil {
		clear(v.Fight.Stats)
		*v.Fight = souls.Fight{}
	}
	clear(v.Seats)
	clear(v.Zones)
	clear(v.Dice)
	clear(v.Chain)
}

func frameOf(position []byte) (frame souls.Frame, err error) {
	if fault := text.DecodePart(position, text.MaxFile, &frame); fault != nil {
		return frame, &souls.InputError{Field: fault.Field, Err: fault.Err}
	}
	return frame, nil
}

// checkSeedIsSecret looks for the seed and the generator's key as they are
// written. [NoLeak] covers whatever is worked out from them.
func (in *inspection) checkSeedIsSecret() error {
	const keyDigits = 64
	frame, err := frameOf(in.position)
	if err != nil {
		return fmt.Errorf("the position does not begin with a souls.Frame: %w", err)
	}
	if err := checkNumbersAreExact(in.position); err != nil {
		return err
	}
	prompt := in.game.Prompt()
	received := [][]byte{encode(in.game.View(prompt.Seat)), encode(prompt), encode(in.events)}
	for _, probe := range in.probed {
		received = append(received, fmt.Append(nil, in.game.Check(probe), in.game.Describe(probe)))
	}
	all := bytes.Join(received, nil)
	for _, secret := range []string{rng.SeedOf(in.playout.seed).String(), frame.Generator[max(0, len(frame.Generator)-keyDigits):]} {
		if len(secret) == keyDigits && bytes.Contains(all, []byte(secret)) {
			return errors.New("the seed or the generator's state is in a view, prompt, event, label or refusal")
		}
	}
	return nil
}

// checkNumbersAreExact looks for a number that a JavaScript reader would round.
func checkNumbersAreExact(position []byte) error {
	const exactBits = 54 // with the sign
	tokens := json.NewDecoder(bytes.NewReader(position))
	tokens.UseNumber()
	for token, err := tokens.Token(); err == nil; token, err = tokens.Token() {
		number, _ := token.(json.Number)
		if _, err := strconv.ParseInt(text.Digits(string(number)), 10, exactBits); errors.Is(err, strconv.ErrRange) {
			return fmt.Errorf("the position has the number %s, which some JSON readers round; write it as text", number)
		}
	}
	return nil
}
