package grammar_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/soulrules/souls/combat/internal/grammar"
	"github.com/soulrules/souls/combat/internal/words"
)

// The tests in this file show that reading drops nothing. They know nothing of the
// parser, and run on our own cards and, where it is at hand, the community's database.

const databaseDir = "../../../../shared/weiss/cards"

type card struct {
	text string
	kind words.Type
}

// eachCorpus runs a test on the different texts that can be read, for each source of cards.
func eachCorpus(t *testing.T, test func(*testing.T, card, words.Text)) {
	for name, load := range map[string]func(testing.TB) []card{"ours": ourCards, "database": databaseCards} {
		t.Run(name, func(t *testing.T) {
			seen := map[card]bool{}
			for _, c := range load(t) {
				if tree, err := grammar.Read(c.text, c.kind); err == nil && !seen[c] {
					seen[c] = true
					test(t, c, tree)
				}
			}
			if len(seen) == 0 {
				t.Error("no card was read")
			}
		})
	}
}

func databaseCards(tb testing.TB) (cards []card) {
	files, _ := filepath.Glob(filepath.Join(databaseDir, "*.json"))
	if len(files) == 0 {
		tb.Skip("there is no card database in", databaseDir)
	}
	kinds := map[string]words.Type{"Character": words.Character, "Event": words.Event, "Climax": words.Climax}
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			tb.Fatal(err)
		}
		var set []struct {
			Type    string
			Ability []string
		}
		if err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\uFEFF")), &set); err != nil {
			tb.Fatalf("%s: %v", file, err)
		}
		for _, c := range set {
			cards = append(cards, card{strings.Join(c.Ability, "\n"), kinds[c.Type]})
		}
	}
	return cards
}

// meaning returns a tree without the texts for prompts, which have no effect on play.
func meaning(tree words.Text) words.Text {
	var erase func(reflect.Value)
	erase = func(v reflect.Value) {
		switch v.Kind() {
		case reflect.Pointer, reflect.Interface:
			erase(v.Elem())
		case reflect.Slice:
			for i := range v.Len() {
				erase(v.Index(i))
			}
		case reflect.Struct:
			for i := range v.NumField() {
				if field := v.Field(i); field.Kind() == reflect.String && v.Type().Field(i).Name == "Text" {
					field.SetString("")
				} else {
					erase(field)
				}
			}
		}
	}
	erase(reflect.ValueOf(&tree))
	return tree
}

func TestWrittenTextReadsAsTheSameTree(t *testing.T) {
	eachCorpus(t, func(t *testing.T, c card, tree words.Text) {
		written := grammar.Write(meaning(tree), c.kind)
		again, err := grammar.Read(written, c.kind)
		if err != nil || !reflect.DeepEqual(tree, meaning(again)) {
			t.Errorf("%s\nis written as\n%s\nwhich is read otherwise: %v", c.text, written, err)
		}
	})
}

// reminder matches parentheses that hold words, with one more pair inside them at most,
// and the stray bytes that end a few lines.
const reminder = `[(（](?:[^()（）\n]|[(（][^()（）]*[)）]){12,}(?:[)）]|$|\n)|\x10.*`

// redundant matches words that say what the rest of a text says anyway.
const redundant = ` following \d| \d following|(reveals? (it|them)) to your opponent|refresh(?:ed)? your deck|another( open)? (stage )?position|` +
	`their card names?|your or your opponent's|your opponent's or your|or your opponent's (?:stage|climax)|^ 0 $|from stand|stand (character becomes rest)`

// plain returns a text in lower case, without reminders and with digits for numbers.
func plain(reminders, redundant *regexp.Regexp, text string) string {
	text = strings.NewReplacer(`"`, "|", "“", "|", "”", "|").Replace(reminders.ReplaceAllString(text, " "))
	fields := strings.FieldsFunc(words.Fold(text), func(r rune) bool { return strings.ContainsRune(" ,.[]()&?【】@/:|×+-", r) })
	for i, field := range fields {
		if n := slices.Index(strings.Fields("zero one two three four five six seven eight nine ten eleven twelve"), field); n >= 0 {
			fields[i] = strconv.Itoa(n)
		}
	}
	return redundant.ReplaceAllString(" "+strings.Join(fields, " ")+" ", " $1$5 ")
}

// significant lists the words that matter, each with its synonyms. A text and the text
// that is written back from it must both have a word of a row, or neither. After "<" come
// words that may stand for it only in the written text, and with "<" at all the written
// text may have it although the source has not, because the source only implies it.
func significant() []string {
	return []string{
		"may|can put", "up to|once|1 turn", "other|another<", "any number",
		"opponent|opponent's|opponents'|their|his or her<all players",
		"not|no|cannot|without|non|otherwise|except|the rest|remaining<other|no step",
		"until end of turn|until the end of turn|until of turn|unitl end of turn|during this turn<", "next turn<beginning of your turn",
		"deck<draw", "hand<draw", "clock<", "stock", "waiting room<", "memory", "climax area<", "center stage", "back stage|backstage",
		"top<draw", "bottom", "middle", "marker|markers", "face up", "in any order<1 of the following",
		"or lower|or less|lower than or equal|less than or equal<", "or higher|or more<", "power<", "soul|souls", "cost<", "level|levels|level1",
		"stand|standing", "reverse|reversed", "frontal|defending", "side", "direct", "shuffle|shuffles", "reveal|reveals<",
		"draw|draws<", "damage", "exchange|exchanges", "event|events", "yellow", "green", "red", "blue",
		"auto", "cont<", "act", "counter<", "cxcombo", "backup", "encore", "assist", "bond", "brainstorm", "change",
		"alarm", "shift", "accelerate", "resonate|resonance", "experience", "great performance",
	}
}

func hasAny(text, phrases string) bool {
	for phrase := range strings.SplitSeq(phrases, "|") {
		if phrase != "" && strings.Contains(text, " "+phrase+" ") {
			return true
		}
	}
	return false
}

func TestWrittenTextHasTheSignificantWords(t *testing.T) {
	reminders, redundant := regexp.MustCompile(reminder), regexp.MustCompile(redundant)
	number := regexp.MustCompile(`\d+`)
	quoted := regexp.MustCompile(`《([^》]+)》|["“]([^"“”【\n]+)["”]+ ?(?:in|is|are|from|gets?) `)
	rows := significant()
	eachCorpus(t, func(t *testing.T, c card, tree words.Text) {
		text := grammar.Write(meaning(tree), c.kind)
		source, written := plain(reminders, redundant, c.text), plain(reminders, redundant, text)
		var lost []string
		for _, row := range rows {
			synonyms, standIns, implied := strings.Cut(row, "<")
			was, is := hasAny(source, synonyms), hasAny(written, synonyms)
			if was && !is && !hasAny(written, standIns) || is && !was && !implied {
				lost = append(lost, row)
			}
		}
		// 1 is often "a", or nothing, as in "the top card".
		was, is := number.FindAllString(source, -1), number.FindAllString(written, -1)
		for _, n := range slices.Concat(was, is) {
			if n != "1" && slices.Contains(was, n) != slices.Contains(is, n) {
				lost = append(lost, n)
			}
		}
		for _, name := range quoted.FindAllStringSubmatch(reminders.ReplaceAllString(c.text, ""), -1) {
			if !strings.Contains(words.Fold(text), words.Fold(name[1]+name[2])) {
				lost = append(lost, name[0])
			}
		}
		if lost != nil {
			t.Errorf("they differ in %q:\n%s\n%s", lost, c.text, text)
		}
	})
}

// A mutation is a way to change what a text means.
type mutation struct {
	find    *regexp.Regexp // the words to change, or in its first group
	replace func(string) string
}

func mutations() []mutation {
	with := func(pattern, text string) mutation {
		return mutation{regexp.MustCompile(pattern), func(string) string { return text }}
	}
	return []mutation{
		{regexp.MustCompile(`\d+`), func(digits string) string {
			n, _ := strconv.Atoi(digits)
			return strconv.Itoa(n + 1)
		}},
		with(`\b(?:one|two|three|four|five)\b`, "six"),
		with(`[Yy]ou may `, ""),
		with(`\b[Ii]f [^,."]*(?:"[^"]*"[^,."]*)*, `, ""),
		with(`, and (?:you|there|this card is) [^,."]*`, ""),
		with(`\bDuring (?:your|this|the) [^,]*, `, ""),
		with(`(?:hoose|at|raw|ut|for|eveal|eturn) (up to )`, ""),
		with(`\bother `, ""),
		with(`\bnot `, ""),
		with(` or (?:lower|higher|less|more)\b`, ""),
		with(` until (?:the )?end of (?:your )?(?:opponent's )?(?:next )?turn`, ""),
		with(`until (?:the )?end of turn`, "until the end of your next turn"),
		with(`your opponent's next turn`, "your next turn"),
	}
}

func TestChangingTheTextChangesTheTree(t *testing.T) {
	reminders := regexp.MustCompile(reminder)
	mutations := mutations()
	tried := map[string]bool{}
	eachCorpus(t, func(t *testing.T, c card, tree words.Text) {
		tree = meaning(tree)
		text, start := reminders.ReplaceAllString(c.text, " "), 0
		for line := range strings.Lines(text) {
			before, after := text[:start], text[start+len(line):]
			start += len(line)
			if tried[line] {
				continue
			}
			tried[line] = true
			for _, m := range mutations {
				for _, at := range m.find.FindAllStringSubmatchIndex(line, -1) {
					at = at[len(at)-2:]
					changed := line[:at[0]] + m.replace(line[at[0]:at[1]]) + line[at[1]:]
					if other, err := grammar.Read(before+changed+after, c.kind); err == nil && reflect.DeepEqual(tree, meaning(other)) {
						t.Errorf("these are read alike:\n%s\n%s", strings.TrimSpace(line), changed)
					}
				}
			}
		}
	})
}

func FuzzRead(f *testing.F) {
	for _, c := range ourCards(f) {
		f.Add(c.text, uint8(c.kind))
	}
	f.Fuzz(func(t *testing.T, text string, kind uint8) {
		tree, err := grammar.Read(text, words.Type(kind))
		if err == nil {
			if written := grammar.Write(tree, words.Type(kind)); len(tree.Abilities) > 0 && written == "" {
				t.Error("nothing is written")
			}
		} else if refusal, ok := errors.AsType[*grammar.Refusal](err); !ok || refusal.Reason == "" {
			t.Errorf("the error is %#v", err)
		}
	})
}

func BenchmarkReadDatabase(b *testing.B) {
	cards := databaseCards(b)
	for b.Loop() {
		for _, c := range cards {
			_, _ = grammar.Read(c.text, c.kind)
		}
	}
}
