// Campaign takes one hero down four floors of Soul Reaper fights, as a roguelike would.
// A bot plays the hero, and the run is saved and loaded again after every decision.
package main

import (
	"context"
	_ "embed" // for the cards
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"log"
	"os"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/bot"
	"github.com/soulrules/souls/rng"
	"github.com/soulrules/souls/soulreaper"
)

//go:embed cards.json
var cards []byte

var floors = []soulreaper.Foes{
	{Monsters: []souls.CardID{"rat"}, HeroFirst: true},
	{Monsters: []souls.CardID{"rat", "spore", "rat"}},
	{Monsters: []souls.CardID{"troll"}},
	{Monsters: []souls.CardID{"drake"}, NoRetreat: true},
}

// A save is the host's own data, with the hero and any fight inside it.
type save struct {
	Floor int                   `json:"floor"`
	Hero  soulreaper.Hero       `json:"hero"`
	Fight *soulreaper.Encounter `json:"fight"`
}

type campaign struct {
	save
	arena *soulreaper.Arena
	luck  *rng.Source
	out   io.Writer
}

func main() {
	seed := flag.Uint64("seed", 1, "the seed of the run")
	flag.Parse()
	if err := run(os.Stdout, *seed); err != nil {
		log.Fatal(err)
	}
}

func run(out io.Writer, seed uint64) error {
	config := soulreaper.ArenaConfig{House: soulreaper.HouseRules{MonsterEffects: true, Packs: true, Relics: true}}
	if err := souls.DecodeJSON("cards.json", cards, &config.Cards); err != nil {
		return err
	}
	arena, err := soulreaper.NewArena(config)
	if err != nil {
		return err
	}
	c := campaign{arena: arena, luck: rng.New(rng.SeedOf(seed)), out: out}
	c.Hero = soulreaper.Hero{Name: "Wren", Souls: 16, Fork: 2}
	for ; c.Floor < len(floors); c.Floor++ {
		fmt.Fprintf(out, "== Floor %d: %d Souls, Fork %d\n", c.Floor+1, c.Hero.Souls, c.Hero.Fork)
		if err := c.fight(); err != nil {
			return err
		}
		if c.Fight.Ending() == soulreaper.Lost {
			fmt.Fprintln(out, "== The run is over.")
			return nil
		}
		fmt.Fprintln(out, "Loot:", c.Fight.Loot())
		c.Hero, c.Fight = c.Fight.Hero(), nil
		if err := c.camp(); err != nil {
			return err
		}
	}
	fmt.Fprintln(out, "== The dungeon is cleared.")
	return nil
}

func (c *campaign) fight() (err error) {
	var events []souls.Event
	if c.Fight, err = c.arena.Encounter(c.Hero, floors[c.Floor], c.luck.NextSeed(), &events); err != nil {
		return err
	}
	for c.Fight.Ending() == soulreaper.Undecided {
		action, err := bot.Search{}.Choose(context.Background(), c.Fight, c.luck)
		if err != nil {
			return err
		}
		if err := c.Fight.Apply(action, &events); err != nil {
			return err
		}
		if err := c.saveAndLoad(); err != nil {
			return err
		}
	}
	for _, e := range events {
		fmt.Fprintln(c.out, c.Fight.Narrate(e))
	}
	return nil
}

// camp is a rule of the host's own: a rest restores 3 Souls, and then the hero buys its upgrades.
func (c *campaign) camp() (err error) {
	c.Hero.Souls = min(c.Hero.Souls+3, c.Hero.MaxSouls)
	for _, upgrade := range c.Hero.Aside {
		if c.Hero, err = c.arena.Buy(c.Hero, upgrade); err != nil {
			return err
		}
	}
	return nil
}

func (c *campaign) saveAndLoad() error {
	file, err := json.Marshal(c.save)
	if err != nil {
		return err
	}
	c.save = save{}
	return json.Unmarshal(file, &c.save)
}
