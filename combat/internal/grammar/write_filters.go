package grammar

import (
	"slices"
	"strings"

	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
)

// description writes a filter around a noun, which a filter on names or types replaces.
func (w *writer) description(filter effect.Filter, head string, plural bool) string {
	var before, after []string
	marker := head == "marker"
	head = inflect(head, plural)
	noun := ""
	for _, part := range parts(filter) {
		if adjective := w.adjective(part); adjective != "" {
			before = append(before, adjective)
			if onlyCharacters(part) && !marker {
				head = inflect("character", plural)
			}
		} else if qualifier := w.qualifier(part); qualifier != "" {
			after = append(after, qualifier)
		} else if noun == "" {
			noun = w.head(part, plural)
		} else if _, isType := part.(words.OfType); !isType {
			after = append(after, "named "+w.head(part, plural))
		}
	}
	switch {
	case marker:
		noun = join(noun, head)
	case noun == "":
		noun = head
	}
	return join(join(before...), noun, join(after...))
}

// adjective writes a filter that comes before its noun, or returns "".
func (w *writer) adjective(filter effect.Filter) string {
	switch filter := filter.(type) {
	case effect.Except:
		if _, ok := filter.Filter.(words.FaceUp); ok {
			return "face down"
		} else if isOther(filter) {
			return "other"
		}
	case words.FaceUp:
		return "face up"
	case words.Posed:
		return poseName(filter.Pose)
	case *effect.Valued:
		if filter.Is <= effect.AtLeast {
			return statName(filter.Aspect) + " " + w.comparison(filter.Is, filter.N, "lower", "higher")
		}
	case effect.Among:
		if filter.Cards == (effect.Playing{Role: words.Attacker}) {
			return "attacking"
		}
	}
	return attributes(filter)
}

// attributes writes a filter that is only of traits and colours, or returns "".
func attributes(filter effect.Filter) string {
	switch filter := filter.(type) {
	case words.WithTrait:
		return "《" + filter.Trait + "》"
	case words.OfColour:
		return colourName(filter.Colour)
	case effect.AnyOf:
		return either(filter, attributes)
	}
	return ""
}

// either writes each of some filters with "or" between, or returns "" if one cannot be written.
func either(filters []effect.Filter, write func(effect.Filter) string) string {
	var each []string
	for _, filter := range filters {
		each = append(each, write(filter))
	}
	if slices.Contains(each, "") {
		return ""
	}
	return strings.Join(each, " or ")
}

// head writes a filter that is itself a noun.
func (w *writer) head(filter effect.Filter, plural bool) string {
	switch filter := filter.(type) {
	case words.OfType:
		return inflect([...]string{words.Character: "character", words.Event: "event", words.Climax: "climax"}[filter.Type], plural)
	case words.Named:
		return quoted(filter.Name)
	case effect.AnyOf:
		// An article keeps an adjective of the first from being read as of the others too.
		between := " or "
		if first := parts(filter[0]); len(first) > 0 && rank(first[0]) < rank(words.OfColour{}) {
			between = " or a "
		}
		var each []string
		for _, kind := range filter {
			each = append(each, w.description(kind, "card", plural))
		}
		return strings.Join(each, between)
	}
	return unwritable(filter)
}

// qualifier writes a filter that comes after its noun, or returns "".
func (w *writer) qualifier(filter effect.Filter) string {
	if feature := w.feature(filter); feature != "" {
		return "with " + feature
	}
	switch filter := filter.(type) {
	case words.InBattle:
		return "in battle"
	case words.InFront:
		return "in front of this card"
	case words.Behind:
		return "behind this card"
	case effect.Among:
		if filter.Cards == (effect.Playing{Role: words.Defender}) {
			return "that is defending"
		}
		return "facing this card"
	case effect.Except:
		if feature := w.feature(filter.Filter); feature != "" {
			return "without " + feature
		}
		return "that is not " + w.complement(filter.Filter)
	}
	return ""
}

// feature writes a filter as something that a card has, or returns "".
func (w *writer) feature(filter effect.Filter) string {
	switch filter := filter.(type) {
	case words.NameHas:
		return quoted(filter.Part) + " in its card name"
	case words.WithKeyword:
		return quoted(tagName(filter.Tag))
	case words.WithIcon:
		return symbol(iconName(filter.Icon)) + " in its trigger icon"
	case words.SameName:
		return "the same card name as " + w.one(filter.As)
	case words.SameColour:
		return "the same color as " + w.one(filter.As)
	case words.Marked:
		return "a marker"
	case *effect.Valued:
		return statName(filter.Aspect) + " " + w.comparison(filter.Is, filter.N, "lower", "higher")
	case effect.AnyOf:
		return features(filter)
	}
	return ""
}

// features writes a choice of icons, or of traits and parts of names, or returns "".
func features(filters effect.AnyOf) string {
	icons := either(filters, func(f effect.Filter) string {
		if f, ok := f.(words.WithIcon); ok {
			return symbol(iconName(f.Icon))
		}
		return ""
	})
	if icons != "" {
		return icons + " in its trigger icon"
	}
	text := either(filters, func(f effect.Filter) string {
		switch f := f.(type) {
		case words.WithTrait:
			return "《" + f.Trait + "》"
		case words.NameHas:
			return quoted(f.Part)
		}
		return ""
	})
	if i := strings.LastIndex(text, `"`); i >= 0 {
		return text[:i+1] + " in its card name" + text[i+1:]
	}
	return ""
}
