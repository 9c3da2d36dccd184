package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/conformance"
)

// A recorder is a ruleset that keeps each card set that it takes.
type recorder struct {
	souls.Ruleset
	sets map[string]bool
}

func (r recorder) With(s souls.Setup) (souls.Ruleset, error) {
	rules, err := r.Ruleset.With(s)
	if err == nil && s.Cards != nil {
		r.sets[string(s.Cards)] = true
	}
	return rules, err
}

func scenarioSets(t *testing.T, rules souls.Ruleset) []string {
	t.Helper()
	r := recorder{rules, map[string]bool{}}
	runner := &conformance.Runner{Rules: r}
	for _, s := range must(conformance.Bundled(rules.Name())) {
		_ = runner.Run(t.Context(), s) // other tests judge the play
	}
	if len(r.sets) == 0 {
		t.Fatal("no scenario has cards")
	}
	return slices.Sorted(maps.Keys(r.sets))
}

// manualSets returns the card sets that are on a game's own pages, or that name
// the game on another, and the rules with all of them laid over.
func manualSets(t *testing.T, rules souls.Ruleset) (sets []string, _ souls.Ruleset) {
	t.Helper()
	for _, page := range slices.Concat(must(filepath.Glob(moduleRoot+"/docs/cards/*.md")), must(filepath.Glob(moduleRoot+"/docs/*.md"))) {
		for _, rest := range strings.Split(string(must(os.ReadFile(page))), "```json\n")[1:] {
			block, _, _ := strings.Cut(rest, "```")
			var set struct {
				Ruleset string
				Cards   []json.RawMessage
			}
			if json.Unmarshal([]byte(block), &set) != nil || set.Cards == nil {
				continue
			}
			if set.Ruleset == rules.Name() || set.Ruleset == "" && strings.HasPrefix(filepath.Base(page), rules.Name()) {
				sets, rules = append(sets, block), must(rules.With(souls.Setup{Cards: []byte(block)}))
			}
		}
	}
	if len(sets) == 0 {
		t.Fatal("the manual has no cards")
	}
	return sets, rules
}

func TestTheSchemaAndTheLoaderAgree(t *testing.T) {
	for _, g := range games() {
		t.Run(g.rules.Name(), func(t *testing.T) {
			validate := compile(t, must(os.ReadFile(g.file())))
			sets, rules := manualSets(t, g.rules)
			sets = append(sets,
				`{"$schema": "x.json", "cards": []}`,
				string(rules.Setup().Cards))
			for _, file := range must(filepath.Glob(filepath.Join(moduleRoot, rules.Name(), "*.json"))) { // the starter and showcase sets
				sets = append(sets, string(must(os.ReadFile(file))))
			}
			tried := map[string]bool{}
			for _, set := range append(sets, scenarioSets(t, g.rules)...) {
				if err := validate([]byte(set)); err != nil {
					t.Errorf("the schema refuses a set that loads: %v\n%s", err, set)
					continue
				}
				var root map[string]any
				if err := json.Unmarshal([]byte(set), &root); err != nil {
					t.Fatal(err)
				}
				spoiler{t, rules, validate, root, tried}.object("", root)
			}
			t.Logf("spoilt %d different fields", len(tried))
		})
	}
}

// A spoiler makes one slip at a time in a sound set, once for each kind of place.
type spoiler struct {
	*testing.T
	rules    souls.Ruleset
	validate func([]byte) error
	root     map[string]any
	tried    map[string]bool
}

// ownKeys matches the objects whose keys are the designer's.
var ownKeys = regexp.MustCompile(`(\.decks\.cards|^\.keywords|\.stats|\.at-least|\.at-most)$`)

func (s spoiler) object(path string, object map[string]any) {
	for _, key := range slices.Sorted(maps.Keys(object)) {
		value, at := object[key], path+"."+key
		if ownKeys.MatchString(path) {
			at = path + ".*"
		} else if !s.tried[at] {
			delete(object, key)
			object[key+"x"] = value
			s.bothRefuse(at + " misspelt")
			delete(object, key+"x")
			object[key] = value
		}
		s.value(at, value, func(v any) { object[key] = v })
	}
}

func (s spoiler) value(path string, value any, set func(any)) {
	if !s.tried[path] {
		s.tried[path] = true
		for _, wrong := range []any{"text", 1.5, true, []any{1.5}} {
			if _, isNumber := value.(float64); isNumber || fmt.Sprintf("%T", wrong) != fmt.Sprintf("%T", value) {
				set(wrong)
				s.bothRefuse(fmt.Sprintf("%s as %v", path, wrong))
			}
		}
		if word, ok := value.(string); ok {
			set(word + "zz")
			s.agreeOnWord(path, word+"zz")
		}
		set(value)
	}
	switch value := value.(type) {
	case map[string]any:
		if !strings.HasSuffix(path, ".meta") {
			s.object(strings.TrimSuffix(path, "[]"), value)
		}
	case []any:
		for i := range value {
			s.value(path+"[]", value[i], func(v any) { value[i] = v })
		}
	}
}

func (s spoiler) verdicts() (schema, loader error) {
	set := must(json.Marshal(s.root))
	_, loader = s.rules.With(souls.Setup{Cards: set})
	return s.validate(set), loader
}

func (s spoiler) bothRefuse(slip string) {
	if schema, loader := s.verdicts(); schema == nil || loader == nil {
		s.Errorf("%s: the schema says %v, and the loader %v", slip, schema, loader)
	}
}

// agreeOnWord lets free text be, and the names that only the loader can look up.
func (s spoiler) agreeOnWord(path, word string) {
	schema, loader := s.verdicts()
	unknown := regexp.MustCompile(`unknown (word|type|attribute|rarity|kind) "` + regexp.QuoteMeta(word))
	if schema != nil && loader == nil || schema == nil && unknown.MatchString(fmt.Sprint(loader)) {
		s.Errorf("%s as %q: the schema says %v, and the loader %v", path, word, schema, loader)
	}
}
