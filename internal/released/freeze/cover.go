package main

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/soulrules/souls"
)

// A stop is a point at which a game could be saved, and what that save would show.
type stop struct {
	game     *game
	moves    int
	features []string
}

// cover picks stops until every feature is shown, each time the one that adds most.
func cover(games []*game) []stop {
	var all, picked []stop
	for _, g := range games {
		all = append(all, stops(g)...)
	}
	slices.SortStableFunc(all, func(a, b stop) int { return a.moves - b.moves })
	for {
		best := slices.MaxFunc(all, func(a, b stop) int { return len(a.features) - len(b.features) })
		if len(best.features) == 0 {
			return picked
		}
		picked = append(picked, best)
		shown := slices.Clone(best.features)
		for i := range all {
			all[i].features = slices.DeleteFunc(all[i].features, func(f string) bool { return slices.Contains(shown, f) })
		}
	}
}

func stops(g *game) []stop {
	const longest = 150 // moves in a save, unless the game is over
	played, history := must(g.begin().GameAt(0)), map[string]bool{}
	all := []stop{{g, 0, featuresOf(played, g.variant, history)}}
	for i, a := range g.actions {
		var events []souls.Event
		check(played.Apply(a, &events))
		for _, e := range events {
			history["event "+string(e.Kind)] = true
		}
		if _, over := played.Result(); over || i < longest {
			all = append(all, stop{g, i + 1, featuresOf(played, g.variant, history)})
		}
	}
	return all
}

func featuresOf(played souls.Game, variant string, history map[string]bool) []string {
	features, prompt := maps.Clone(history), played.Prompt()
	asked := "prompt " + string(prompt.Topic)
	features[variant+" "+asked] = variant != ""
	features[asked] = true
	features[asked+" for a card"] = prompt.Source.Card != ""
	features[asked+" after a pick"] = len(prompt.Picks.All()) > 0
	features[asked+" in a chain"] = len(played.JudgeView().Chain) > 1
	addFields(features, "", must(played.MarshalJSON()))
	maps.DeleteFunc(features, func(_ string, shown bool) bool { return !shown })
	return slices.Collect(maps.Keys(features))
}

// addFields adds the path of each field in a JSON value. Counters go by users' names, and count as one.
func addFields(features map[string]bool, path string, value json.RawMessage) {
	features["field "+path] = true
	switch value[0] {
	case '[':
		var items []json.RawMessage
		check(json.Unmarshal(value, &items))
		for _, item := range items {
			addFields(features, path, item)
		}
	case '{':
		var fields map[string]json.RawMessage
		check(json.Unmarshal(value, &fields))
		for name, field := range fields {
			if name == "counters" {
				field = json.RawMessage("0")
			}
			addFields(features, path+"."+name, field)
		}
	}
}
