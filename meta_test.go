package souls_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/battleofsouls"
	"github.com/soulrules/souls/codex"
	"github.com/soulrules/souls/combat"
	"github.com/soulrules/souls/rng"
	"github.com/soulrules/souls/soulreaper"
)

func setWithMeta(fields, meta string) souls.Setup {
	return souls.Setup{Cards: []byte(`{"cards": [{"id": "mine", ` + fields + `, "meta": ` + meta + `}]}`)}
}

// metaOfSize returns an object that grows sixfold if it is escaped for HTML.
func metaOfSize(n int) string { return `{"a":"` + strings.Repeat("<", n-len(`{"a":""}`)) + `"}` }

func TestMetaIsKeptThroughSetupAndSaves(t *testing.T) {
	for fields, standard := range map[string]souls.Ruleset{
		`"type": "monster", "souls": 1`:                 soulreaper.Standard(),
		`"type": "fighter", "rank": "warrior"`:          battleofsouls.Standard(),
		`"type": "soul", "attribute": "dark", "hp": 1`:  codex.Standard(),
		`"type": "character", "level": 0, "power": 500`: combat.Standard(),
	} {
		for _, meta := range []string{
			`{"z":12345678901234567890,"a":[1.50,1e999,null],"id":"<b>é & \\u003c\n"}`, `{}`,
			metaOfSize(souls.MaxMetaSize), `{"a":[[[[[[[]]]]]]]}`,
		} {
			rules, err := standard.With(setWithMeta(fields, strings.Replace(meta, "{", "{\n ", 1)))
			if err != nil {
				t.Fatal(err)
			}
			again, err := standard.With(rules.Setup())
			if err != nil {
				t.Fatal(err)
			}
			var save bytes.Buffer
			if err := souls.NewMatch(rules, rng.SeedOf(1)).Save(&save); err != nil {
				t.Fatal(err)
			}
			loaded, err := souls.Load(&save, standard)
			if err != nil {
				t.Fatal(err)
			}
			for _, cards := range [][]souls.Card{rules.Cards(), again.Cards(), loaded.Cards()} {
				mine := cards[slices.IndexFunc(cards, func(c souls.Card) bool { return c.ID == "mine" })]
				if got := mine.Meta.String(); got != meta {
					t.Errorf("%s: got %.80s, want %.80s", rules.Name(), got, meta)
				}
			}
		}
	}
}

func TestBadMetaIsRefusedWithItsCard(t *testing.T) {
	for meta, want := range map[string]string{
		`"art.png"`:                       "must be an object",
		`[{}]`:                            "must be an object",
		metaOfSize(souls.MaxMetaSize + 1): "the limit is 16384",
		`{"a":[[[[[[[[]]]]]]]]}`:          "deeper than the limit of 8",
	} {
		_, err := soulreaper.Standard().With(setWithMeta(`"type": "monster", "souls": 1`, meta))
		fault, ok := errors.AsType[*souls.InputError](err)
		if !ok || fault.Card != "mine" || fault.Field != "cards[0].meta" || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want %q", meta, err, want)
		}
	}
}

func TestMetaFromGo(t *testing.T) {
	meta, err := souls.NewMeta(map[string]string{"art": "a&b.png"})
	if err != nil {
		t.Fatal(err)
	}
	config := codex.StandardConfig()
	config.Cards[0].Meta = meta
	rules, err := codex.New(config)
	if err != nil || !slices.Contains(rules.Config().Cards, config.Cards[0]) || meta.String() != `{"art":"a&b.png"}` {
		t.Errorf("the card with %v was not kept: %v", meta, err)
	}
	if _, err := souls.NewMeta(3); err == nil {
		t.Error("a number was taken for an object")
	}
	if bare, _ := json.Marshal(souls.Card{}); bytes.Contains(bare, []byte("meta")) {
		t.Errorf("a card with no meta is written as %s", bare)
	}
}
