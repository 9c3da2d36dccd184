package grammar

import (
	"cmp"
	"slices"

	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
)

// filter returns a noun as a test of one card, wherever that card is.
func (p *parser) filter(n noun) effect.Filter {
	if n.cards != nil || n.placed {
		return effect.Among{Cards: p.selector(n)}
	}
	p.require(n.count == nil || n.count == effect.Number(1), notUnderstood)
	return allOf(n.filters, false)
}

// allOf joins filters in one fixed order, so that the order of adjectives makes no
// difference to the tree. It leaves out "character" where nothing else could match.
func allOf(filters []effect.Filter, onStage bool) effect.Filter {
	implied := onStage || slices.ContainsFunc(filters, onlyCharacters)
	var all effect.AllOf
	for _, filter := range filters {
		if is, ok := filter.(words.OfType); !ok || !implied || is.Type != words.Character {
			all = append(all, parts(filter)...)
		}
	}
	switch len(all) {
	case 0:
		return nil
	case 1:
		return all[0]
	}
	slices.SortStableFunc(all, func(a, b effect.Filter) int { return cmp.Compare(rank(a), rank(b)) })
	return all
}

func anyOf(filters []effect.Filter) effect.Filter {
	var either effect.AnyOf
	for _, filter := range filters {
		if nested, ok := filter.(effect.AnyOf); ok {
			either = append(either, nested...)
		} else {
			either = append(either, filter)
		}
	}
	if len(either) == 1 {
		return either[0]
	}
	return either
}

func onlyCharacters(filter effect.Filter) bool {
	switch filter := filter.(type) {
	case words.WithTrait:
		return true
	case effect.AnyOf:
		return !slices.ContainsFunc(filter, func(f effect.Filter) bool { return !onlyCharacters(f) })
	}
	return false
}

// rank orders filters as English does: "other 【STAND】 red 《Knight》 character with … in …".
func rank(filter effect.Filter) int {
	switch filter := filter.(type) {
	case effect.Except:
		if !isOther(filter) {
			return 9
		}
		return 0
	case words.Posed, words.FaceUp:
		return 1
	case *effect.Valued:
		return 2
	case words.OfColour, words.WithTrait:
		return 3
	case effect.AnyOf:
		return rank(filter[0])
	case effect.AllOf, words.OfType, words.Named:
		return 4
	case words.NameHas, words.WithKeyword:
		return 5
	case words.InSlots, words.Under:
		return 8
	case words.WithIcon:
		return 6
	}
	return 7
}

// isOther reports whether a filter is the word "other".
func isOther(filter effect.Filter) bool {
	except, _ := filter.(effect.Except)
	return isItself(except.Filter)
}

// isItself reports whether a filter matches only the ability's own card.
func isItself(filter effect.Filter) bool {
	among, _ := filter.(effect.Among)
	return among.Cards == effect.This{}
}

// parts returns the filters that must all match for a filter to.
func parts(filter effect.Filter) []effect.Filter {
	if all, ok := filter.(effect.AllOf); ok || filter == nil {
		return all
	}
	return []effect.Filter{filter}
}

// locates reports whether a filter picks out characters by where they stand, so that
// there is no need to say whose they are.
func locates(filter effect.Filter) bool {
	switch filter.(type) {
	case words.InBattle, words.InFront, words.Behind, effect.Among:
		return true
	}
	return false
}

func isBattling(filter effect.Filter) bool {
	_, ok := filter.(words.Battling)
	return ok
}

// excludes reports whether some filters already leave out the cards in a variable.
func excludes(filters []effect.Filter, cards effect.Selector) bool {
	for _, filter := range filters {
		except, _ := filter.(effect.Except)
		among, _ := except.Filter.(effect.Among)
		if bound, ok := among.Cards.(effect.Bound); ok && cards == bound {
			return true
		}
	}
	return false
}
