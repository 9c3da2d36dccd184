package duel

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

type position struct {
	souls.Frame
	Seats  []player `json:"seats"`
	Flight flight   `json:"flight,omitzero"`
}

func (g *game) MarshalJSON() ([]byte, error) {
	chance := g.dice.State()
	p := position{Seats: g.players, Flight: g.flight, Frame: souls.Frame{
		Format: souls.Format, Ruleset: name, Turn: g.turn, Active: g.active, Stop: g.stop,
		Dice: chance.Dice, Shuffles: chance.Shuffles, Generator: chance.Generator,
	}}
	if g.over() {
		p.Result = &g.result
	}
	for i, player := range g.players {
		if player.out {
			p.Out = append(p.Out, souls.Seat(i+1))
		}
	}
	return json.Marshal(p)
}

func (r *ruleset) Restore(data []byte, seed rng.Seed, _ *[]souls.Event) (souls.Game, error) {
	var p position
	if err := decode("position", data, &p); err != nil {
		return nil, err
	}
	g := &game{rules: r, dice: *rng.New(seed), turn: max(p.Turn, 1), flight: p.Flight, stop: p.Stop}
	g.active = cmp.Or(p.Active, souls.Seat((g.turn-1)%r.seats+1))
	if p.Result != nil {
		g.result = *p.Result
	}
	err := errors.Join(g.seat(p), g.dice.Restore(rng.State{Generator: p.Generator, Dice: p.Dice, Shuffles: p.Shuffles}))
	if err != nil {
		return nil, &souls.InputError{File: "position", Err: err}
	}
	return g, nil
}

// seat lays out the players, and checks that the game can go on with them.
func (g *game) seat(p position) error {
	if len(p.Seats) > g.rules.seats || cmp.Or(p.Ruleset, name) != name || p.Format > souls.Format {
		return fmt.Errorf("it is not for %s with %d seats, in format %d", name, g.rules.seats, souls.Format)
	}
	g.players = slices.Concat(p.Seats, make([]player, g.rules.seats-len(p.Seats)))
	for i := range g.players {
		player := &g.players[i]
		player.out = slices.Contains(p.Out, souls.Seat(i+1))
		if !player.out && player.Light == 0 {
			player.Light = g.rules.options.Light
		}
		cards := slices.Concat(player.Deck, player.Hand, player.Spent)
		if player.Light < 0 || player.Light > maxNumber || len(cards) > maxDeck {
			return fmt.Errorf("seat %d may have up to %d light and %d cards", i+1, maxNumber, maxDeck)
		}
		for _, id := range cards {
			if g.rules.power[id] == 0 {
				return fmt.Errorf("unknown card %q", id)
			}
		}
	}
	flies := g.flight == flight{} || g.in(g.flight.Target) && g.flight.Target != g.active && g.flight.Power > 0
	if !g.over() && (!g.in(g.active) || g.next(g.active) == g.active || !flies) {
		return errors.New("a game that is not over needs an active seat and a rival, and a wisp flies only at a rival")
	}
	return nil
}
