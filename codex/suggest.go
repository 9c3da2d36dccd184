package codex

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/soulrules/souls/internal/text"
)

// maxRespelt is the most tokens that are corrected, which keeps a refusal quick.
const maxRespelt = 24

// unknownPhrase returns the error for tokens that begin with none of the phrases.
// before is the phrase that they follow, if any.
func unknownPhrase[M any](m matcher, phrases []phrase[M], before, ts tokens) error {
	typed := ts[:max(1, ts.firstStop())]
	start := typed[:min(len(typed), maxRespelt)]
	advice := cmp.Or(m.slip(start), completion(m, phrases, before, start), nearestPhrase(m, phrases, start), "no phrase is near it")
	return ts[0].fault(RuleVocabulary, "unknown phrase %s (%s)", text.Quote(typed.String()), advice)
}

// completion advises on words that lean on the phrase before them, as in
// "your opponent draws 1 card and discards 1 card".
func completion[M any](m matcher, phrases []phrase[M], before, ts tokens) string {
	for n := min(len(before), maxRespelt); n > 0; n-- {
		full := slices.Concat(before[:n], ts)
		if _, found := whole(m, phrases, full); found.length > n {
			full[n].spaced = true
			return "each phrase is written in full: " + text.Quote(full[:found.length].String())
		}
	}
	return ""
}

// slip advises on a known thing in the wrong place or form.
func (m matcher) slip(ts tokens) string {
	if m.match("DURATION", ts).length > 0 {
		return `a duration directly follows its change, as in "it gets +1 ATK until end of turn"`
	}
	for i, t := range ts {
		if advice := missingIdea(t.word); advice != "" {
			return advice
		}
		if t.word == "/" && (ts.word(i+1) == "+" || ts.word(i+1) == "-") && isNumeral(ts.word(i-1)) {
			return `a change names its values, as in "it gets +1 ATK and +1 HP"`
		}
		period, before := ts.word(i+2), ts.word(i-1)
		if (period == "turn" || period == "game") && (ts.word(i+1) == "/" || t.word == "once" || t.word == "twice") {
			return `a limit stands next to the kind, as in "Activated 1/Turn:"`
		}
		if isNumeral(t.word) && before != "+" && before != "-" && slices.Contains([]string{StatATK, StatDEF, StatHP}, usual(ts.word(i+1))) &&
			(i == 0 || slices.ContainsFunc(ts[:i], func(verb token) bool { return usual(verb.word) == "get" || verb.word == "give" })) {
			change := ts[i : i+2].String()
			return fmt.Sprintf("a change needs its sign: %s or %s", text.Quote("+"+change), text.Quote("-"+change))
		}
	}
	return ""
}

// missingIdea advises on a word from another game, for which the duel has no zone or number.
func missingIdea(word string) string {
	switch word {
	case "exile", "banish":
		return `the duel has no zone for removed cards; "put it into its owner's discard pile" is no capture`
	case "mana", "energy":
		return `cards cost nothing to play; the nearest is "you may recruit N more Souls DURATION"`
	case "life":
		return `a seat has no life; deal damage to, or heal, a "chosen Leader"`
	}
	return ""
}

// nearestPhrase suggests the same words respelt if that makes a phrase, or else says what is in the way.
func nearestPhrase[M any](m matcher, phrases []phrase[M], ts tokens) string {
	respelt := respell(ts, append(wordsOf(phrases), m.sharedWords()...))
	var nearest string
	switch _, found := whole(m, phrases, respelt); {
	case found.length > 0:
		nearest = respelt[:found.length].String()
	case len(phrases) == 1 && m.gear(new(description), respelt) > 0:
		return gearIsNoTarget
	case len(phrases) == 1:
		nearest = text.Nearest(ts.String(), slices.Values(sampleDescriptions()))
	default:
		return m.obstacleIn(formsOf(phrases), respelt)
	}
	return "the nearest is " + text.Quote(nearest)
}

// obstacleIn names the word that no form gets past, and the nearest form if that is near.
func (m matcher) obstacleIn(forms []string, ts tokens) string {
	var advice []string
	outline, furthest := m.outline(ts), 0
	for _, form := range forms {
		furthest = max(furthest, m.progress(form, ts))
	}
	if furthest == len(ts) {
		advice = append(advice, "it ends too soon")
	} else if furthest > 0 {
		advice = append(advice, "reading stopped at "+text.Quote(ts[furthest].written))
	}
	if near := slices.DeleteFunc(forms, func(form string) bool { return !mostlyIn(form, outline) || !mostlyIn(outline, form) }); len(near) > 0 {
		advice = append(advice, "the nearest is "+text.Quote(text.Nearest(outline, slices.Values(near))))
	}
	return strings.Join(advice, "; ")
}

// progress returns how many tokens fit the start of a form.
func (m matcher) progress(form string, ts tokens) (end int) {
	var f fills
	for word := range strings.SplitSeq(form, " ") {
		length := m.fill(&f, word, ts[end:])
		if length == 0 && (word == "WHO" || word == "CARDS") {
			return end + m.qualifiers(new(description), leadingPhrases(), ts[end:])
		}
		if length == 0 && word != "DURATION" {
			break
		}
		end += length
	}
	return end
}

// mostlyIn reports whether more than half of some words, but for a duration and "your", are among some others.
func mostlyIn(words, others string) bool {
	balance := 0
	for word := range strings.FieldsSeq(strings.NewReplacer("DURATION", "", "your ", "").Replace(words)) {
		balance--
		if slices.ContainsFunc(strings.Fields(others), func(other string) bool { return usual(strings.ToLower(other)) == usual(strings.ToLower(word)) }) {
			balance += 2
		}
	}
	return balance > 0
}

// sampleDescriptions stand in for WHO, which has too many forms to list.
func sampleDescriptions() []string {
	return []string{
		"a Soul", "a friendly Soul", "an enemy Soul", "an enemy Realm", "an enemy Soul or Realm", "your Leader", "a Light Soul", "a Dark Soul",
		"an enemy Soul of rank N or lower", "a Soul of the opposite Attribute", "a friendly Soul other than your Leader",
	}
}

func formsOf[M any](phrases []phrase[M]) []string {
	forms := make([]string, len(phrases))
	for i, p := range phrases {
		forms[i] = p.form
	}
	return forms
}

func wordsOf[M any](phrases []phrase[M]) []string {
	words := strings.Fields(strings.Join(formsOf(phrases), " "))
	return slices.DeleteFunc(words, func(word string) bool { return word == strings.ToUpper(word) || word == "WHO's" })
}

// sharedWords lists those that can fill in a form's capitals.
func (m matcher) sharedWords() []string {
	return slices.Concat(
		wordsOf(mentionPhrases()), wordsOf(leadingPhrases()), wordsOf(nounPhrases()), wordsOf(trailingPhrases(m.attribute)),
		wordsOf(pileNounPhrases()), wordsOf(amountPhrases()), wordsOf(pilePhrases()), wordsOf(placePhrases()), wordsOf(keywordPhrases()),
		slices.Sorted(maps.Values(m.names.tribes)), wordsOf(durationPhrases()), numberWords(), []string{"an", "Souls", "Realms", "ATK", "DEF", "Shield", "HP", "and", "then"},
	)
}

// respell replaces each word that is a slip away from a known one.
func respell(ts tokens, known []string) tokens {
	respelt := slices.Clone(ts)
	for i, t := range respelt {
		if !isWord(t.word) || slices.ContainsFunc(known, func(word string) bool { return usual(strings.ToLower(word)) == usual(t.word) }) {
			continue
		}
		if nearest := text.Nearest(t.word, slices.Values(known)); text.Misspells(t.word, strings.ToLower(nearest)) && resembles(t.word, strings.ToLower(nearest)) {
			respelt[i].written, respelt[i].word = nearest, strings.ToLower(nearest)
		}
	}
	return respelt
}

// resembles reports whether most of each word's letters are in the other.
func resembles(a, b string) bool {
	shared := 0
	for _, r := range a {
		if strings.ContainsRune(b, r) {
			shared++
		}
	}
	return 3*shared >= 2*max(len(a), len(b))
}

// outline writes the tokens as a form would, so that a long description does not
// drown out the words around it.
func (m matcher) outline(ts tokens) string {
	var words []string
	for len(ts) > 0 {
		word, length := ts[0].written, 1
		for _, capital := range []string{"N", "CHANGES", "DURATION", "WHO"} {
			if found := m.match(capital, ts); found.length > 0 {
				word, length = capital, found.length
			}
		}
		words, ts = append(words, word), ts[length:]
	}
	return strings.Join(words, " ")
}
