package enginetest

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/soulrules/souls/rng"
)

// An Object is a JSON object of card data.
type Object = map[string]any

// A Vocabulary draws valid card data from the whole of the shared vocabulary, for one game.
type Vocabulary struct {
	Source *rng.Source
	// Verb draws one of the game's own effects, and Filter a filter for its main board.
	Verb, Filter func() Object
	// Loose draws a filter with no zone. Piles are filters for whole piles, other than the deck.
	Loose func() Object
	Piles []Object
	// Token is the ID of a token, and Tribe one that some card has.
	Token, Tribe string
	// Stats can be read and changed on a card. SeatStats can be changed on a seat.
	Stats, SeatStats, Keywords []string
	// CardEvents and SeatEvents are what abilities wait for, and Replaceable some of those.
	CardEvents, SeatEvents, Replaceable []string
	Facts, Into                         []string
}

// OneOf draws one of some values.
func OneOf[T any](src *rng.Source, values ...T) T { return values[rng.Below(src, len(values))] }

func (v *Vocabulary) oneIn(n int) bool         { return rng.Below(v.Source, n) == 0 }
func (v *Vocabulary) word(of ...string) string { return OneOf(v.Source, of...) }
func (v *Vocabulary) few() int                 { return rng.Between(v.Source, 1, 3) }
func (v *Vocabulary) seats() string            { return v.word("you", "opponents", "all") }
func (v *Vocabulary) until() string            { return v.word("turn", "next-turn", "your-next-turn", "always") }

func with(o, more Object) Object {
	both := Object{}
	maps.Copy(both, o)
	maps.Copy(both, more)
	return both
}

// Narrow draws a filter for the main board, with any of the shared qualities but the highest and lowest.
func (v *Vocabulary) Narrow() Object {
	return with(v.Filter(), OneOf(v.Source, nil, nil, nil, nil,
		Object{"tribe": v.Tribe}, Object{"other": true}, Object{"token": v.oneIn(2)}, Object{"keyword": v.word(v.Keywords...)},
		Object{v.word("at-least", "at-most"): Object{v.word(v.Stats...): 1000}}, Object{"not": v.Loose()}, Object{"any": []Object{v.Loose(), v.Loose()}}))
}

// Amount draws an amount.
func (v *Vocabulary) Amount() Object {
	return OneOf(v.Source, Object{"count": v.Narrow()}, Object{"count": OneOf(v.Source, v.Piles...), "max": 3},
		Object{"count": v.Filter(), "stat": v.word(v.Stats...), "divide": 1000})
}

// Test draws a test.
func (v *Vocabulary) Test() Object {
	return OneOf(v.Source, v.Amount(), with(v.Amount(), Object{"at-most": 2}), with(v.Amount(), Object{"below": v.Amount()}),
		Object{"not": Object{"is": v.word(v.Facts...)}}, Object{"any": []Object{{"is": "your-turn"}, v.Amount()}})
}

// Cards draws the fields that name, and perhaps pick, cards on the main board.
func (v *Vocabulary) Cards() Object {
	of := v.Narrow()
	if v.oneIn(8) {
		of[v.word("highest", "lowest")] = v.word(v.Stats...)
	}
	return with(Object{"of": of}, v.pick())
}

func (v *Vocabulary) pick() Object {
	return OneOf(v.Source, nil, Object{"pick": v.few()}, Object{"pick": v.few(), "up-to": true}, Object{"pick": v.few(), "random": true},
		Object{"pick": 1, "by": v.word("opponent", "owner")})
}

// Effects draws a list of effects, nested up to a depth.
func (v *Vocabulary) Effects(depth int) (effects []Object) {
	for range rng.Between(v.Source, 1, 2) {
		effects = append(effects, v.effect(depth)...)
	}
	return effects
}

func (v *Vocabulary) effect(depth int) []Object {
	switch {
	case depth > 0 && v.oneIn(3):
		return []Object{v.compound(depth - 1)}
	case v.oneIn(3):
		return v.pair()
	case v.oneIn(2):
		return []Object{v.Verb()}
	}
	return []Object{v.simple(depth)}
}

func (v *Vocabulary) simple(depth int) Object {
	return OneOf(v.Source,
		with(v.Cards(), Object{"do": "move", "into": v.word(v.Into...)}),
		with(v.pick(), Object{"do": "move", "of": OneOf(v.Source, v.Piles...), "into": v.word(append(v.Into, "play")...)}),
		Object{"do": "search", "of": v.Loose(), "into": v.word("hand", "top", "play", "discard")},
		Object{"do": "revive", "n": v.few(), "random": v.oneIn(2)},
		Object{"do": "discard", "to": v.seats(), "n": v.few(), "random": v.oneIn(2)},
		Object{"do": "discard", "to": "opponents", "by": "you", "of": v.Loose()},
		Object{"do": "mill", "to": v.seats(), "per": v.Amount()},
		Object{"do": "shuffle", "to": v.seats()},
		Object{"do": "token", "card": v.Token, "n": v.few(), "to": v.word("you", "you", "all")},
		with(v.Cards(), Object{"do": v.word("copy", "silence")}),
		with(v.Cards(), Object{"do": "control", "until": v.until()}),
		with(v.Cards(), with(v.Gifts(depth), Object{"do": "grant", "until": v.until()})),
		with(v.seatGifts(), Object{"do": "grant", "to": v.seats()}),
		Object{"do": "prevent", "n": OneOf(v.Source, 0, 500), "until": v.word("turn", "next-turn")},
	)
}

// pair draws two effects, of which the second goes on from the first.
func (v *Vocabulary) pair() []Object {
	then := Object{"do": "move", "to": "it", "into": v.word(append(v.Into, "play")...)}
	return OneOf(v.Source,
		[]Object{{"do": "look", "n": v.few(), "to": v.seats()}, with(v.pick(), Object{"do": "move", "to": "looked", "where": v.Loose(), "into": "hand"}), {"do": "move", "to": "looked", "into": "bottom"}},
		[]Object{{"do": "look", "n": 3}, {"do": "move", "to": "looked", "pick": 2, "up-to": true, "into": v.word("top", "hand", "deck")}},
		[]Object{{"do": "look"}, {"do": "reveal", "to": "looked"}, with(v.Verb(), Object{"if": Object{"fits": v.Loose()}})},
		[]Object{{"do": "mill"}, with(Object{"where": v.Loose()}, then)},
		[]Object{{"do": "pick", "of": OneOf(v.Source, v.Piles...)}, with(Object{"may": true}, then)},
		[]Object{{"do": "roll"}, with(v.Verb(), Object{"if": Object{"stat": "result", "at-least": 4}})},
		[]Object{with(v.Cards(), Object{"do": "move", "into": v.word(v.Into...)}), {"do": "later", "when": v.word(v.SeatEvents...), "effects": []Object{then}}},
		[]Object{with(v.Cards(), Object{"do": "move", "into": "discard"}), {"do": "mill", "per": Object{"stat": v.word(v.Stats...), "of": "it", "divide": 1000, "max": 2}}},
	)
}

func (v *Vocabulary) compound(depth int) Object {
	inner := v.Effects(depth)
	switch rng.Below(v.Source, 7) {
	case 0:
		return Object{"do": "do", "if": v.Test(), "effects": inner, "else": []Object{v.Verb()}}
	case 1:
		return with(v.Verb(), Object{"may": true, v.word("then", "else"): inner})
	case 2:
		return Object{"do": "choose", "by": v.word("you", "opponent"), "options": []Object{{"effects": inner}, {"effects": []Object{v.Verb()}}}}
	case 3:
		return Object{"do": "repeat", "n": 2, "effects": inner}
	case 4:
		return Object{"do": "each", "of": v.Narrow(), "effects": []Object{{"do": "move", "to": "it", "into": v.word(v.Into...), "may": true}, v.Verb()}}
	case 5:
		return Object{"do": "do", "may": true, "by": "opponent", "effects": inner}
	}
	later := with(v.Watch(), Object{"do": "later", "effects": inner})
	if v.oneIn(2) {
		later["until"] = v.word("turn", "your-next-turn")
	}
	return later
}

// Watch draws the fields of a trigger.
func (v *Vocabulary) Watch() Object {
	return OneOf(v.Source,
		Object{"when": v.word(v.CardEvents...), "whose": v.word("own", "opposing", "any")},
		Object{"when": v.word(v.CardEvents...), "of": v.Loose()},
		Object{"when": v.word(v.SeatEvents...), "whose": v.word("own", "opposing", "any")},
		Object{"when": v.word(v.Replaceable...), "instead": true})
}

// Gifts draws what a card can be given. At a depth above 0 that may be an ability.
func (v *Vocabulary) Gifts(depth int) Object {
	if depth > 0 && v.oneIn(3) {
		return Object{"abilities": []Object{with(v.Watch(), Object{"effects": v.Effects(0)})}}
	}
	stats := Object{v.word(v.Stats...): OneOf(v.Source, 500, -500)}
	return OneOf(v.Source, Object{"keywords": []string{v.word(v.Keywords...)}}, Object{"tribes": []string{v.Tribe}},
		Object{"stats": stats}, Object{"stats": stats, "per": v.Amount()})
}

func (v *Vocabulary) seatGifts() Object {
	return Object{"stats": Object{v.word(v.SeatStats...): OneOf(v.Source, 100, -100)}}
}

// Static draws a static for other cards, or for seats.
func (v *Vocabulary) Static() Object {
	static := OneOf(v.Source, with(v.Gifts(1), Object{"of": v.Narrow()}), with(v.seatGifts(), Object{"to": v.seats()}))
	if v.oneIn(3) {
		static["if"] = v.Test()
	}
	return static
}

// Cookbook holds a game's cookbook to its scenarios. Each line under that heading of its page
// that is a whole card must be defined, the same, in cookbook.txt, and be put in a position there.
func Cookbook(t *testing.T, ruleset string) {
	page, scenarios := read(t, "../docs/cards/"+ruleset+".md"), string(read(t, "../conformance/scenarios/"+ruleset+"/cookbook.txt"))
	_, cookbook, _ := strings.Cut(string(page), "\n## Cookbook\n")
	_, block, _ := strings.Cut(cookbook, "```json\n")
	block, _, _ = strings.Cut(block, "```")
	var set struct{ Cards []Object }
	must(t, json.Unmarshal([]byte(block), &set))
	lines := strings.Split(scenarios, "\n")
	for _, card := range set.Cards {
		id := card["id"].(string)
		delete(card, "id")
		want, _ := json.Marshal(card)
		if !slices.ContainsFunc(lines, func(line string) bool {
			var defined Object
			fields, is := strings.CutPrefix(line, "card "+id+" ")
			_ = json.Unmarshal([]byte(fields), &defined) // any other line is simply not it
			got, _ := json.Marshal(defined)
			return is && string(got) == string(want)
		}) {
			t.Errorf("the scenarios do not define %s as the page does", id)
		}
		if card["token"] == nil && !slices.ContainsFunc(lines, func(line string) bool { return strings.HasPrefix(line, "seat ") && strings.Contains(line, id) }) {
			t.Errorf("no scenario plays %s", id)
		}
	}
}
