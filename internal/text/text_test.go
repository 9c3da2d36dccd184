package text

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

type set struct {
	Format int `json:"format"`
	Cards  []struct {
		ID   string `json:"id"`
		Cost int8   `json:"cost"`
		Pair [2]int `json:"pair"`
	} `json:"cards"`
	Inner *set `json:"inner"`
}

func TestFaultsSayWhere(t *testing.T) {
	for file, want := range map[string]string{
		"{\"cards\": [\n{\"id\": \"imp\",\n\"cots\": 1}]}": `3 imp cards[0] unknown field "cots" (the nearest is "cost")`,
		`{"cards": [{"id": "a"}, {"id": "b", "Cost": 1}]}`: `1 b cards[1] unknown field "Cost" (the nearest is "cost")`,
		`{"cards": [{"id": "a"}, {"cost": "2"}]}`:          `1  cards[1].cost must be a whole number, with no quotes`,
		`{"cards": [{"id": "a", "cost": 128}]}`:            `1 a cards[0].cost must be from -128 to 127`,
		`{"cards": [{"id": "a", "cost": 1, "cost": 2}]}`:   `1 a cards[0] "cost" is given twice`,
		`{"cards": [{"pair": [1, 2, 3]}]}`:                 `1  cards[0].pair has more than 2 items`,
		`{"cards": [` + strings.Repeat("{},", 70_000):      `1  cards has more than 65536 items`,
		`{"cards": {}}`: `1  cards must be a list in square brackets`,
		"{\"cards\": [\n{\"id\": \"a\"}\n{\"id\": \"b\"}]}": `3  cards[1] invalid character '{' after array element`,
		`[]`: `1   must be an object in braces`,
		"\ufeff{\"cards\": [{\"id\": \"\xff\"}]}": `0   not UTF-8 text; save it as UTF-8`,
		"{\"cards\": [\n{\"id\": “imp”}]}":        `2  cards[0].id invalid character '“'; JSON takes only the straight quote "`,
		"{\u00a0}":                                `1   invalid character '\u00a0' (U+00A0)`,
		`{} {}`:                                   `1   there is more text after the JSON ends`,
		``:                                        `1   the JSON ends too early; is the file empty or cut short?`,
		"{\"id\": \"caf\xe9\"}":                   `0   not UTF-8 text; save it as UTF-8`,
		`{"format": 2.0}`:                         `0   format 2 is newer than this release reads (format 1); upgrade to open it`,
		`{"new": 1, "format": 2}`:                 `0   format 2 is newer than this release reads (format 1); upgrade to open it`,
		strings.Repeat(" ", 1<<20+1):              `0   larger than the limit of 1 MiB`,
	} {
		f := DecodeVersioned([]byte(file), 1<<20, 1, new(set))
		if f == nil {
			t.Errorf("%.80q was accepted", file)
		} else if got := fmt.Sprint(f.Line, " ", f.Card, " ", f.Field, " ", f.Err); got != want {
			t.Errorf("%.80q:\ngot  %s\nwant %s", file, got, want)
		}
	}
}

func TestNestingIsLimited(t *testing.T) {
	nest := func(depth int) []byte {
		return []byte(strings.Repeat(`{"inner":`, depth) + "{}" + strings.Repeat("}", depth))
	}
	if DecodeJSON(nest(MaxDepth), MaxFile, new(set)) != nil || DecodeJSON(nest(MaxDepth+1), MaxFile, new(set)) == nil {
		t.Errorf("the limit is not %d", MaxDepth)
	}
}

func TestByteOrderMarks(t *testing.T) {
	for _, file := range []string{"é1", "\xef\xbb\xbfé1", "\xff\xfe\xe9\x001\x00", "\xfe\xff\x00\xe9\x001"} {
		if got, err := Decode([]byte(file), MaxFile); string(got) != "é1" {
			t.Errorf("%q gives %q, %v", file, got, err)
		}
	}
}

func TestFold(t *testing.T) {
	for _, typed := range []string{"RÔNIN’S  Follow–Up", "ro\u0302nins\u00a0follow up\u200b", " Ronin's follow-up "} {
		if got := Fold(typed); got != "ronins follow up" {
			t.Errorf("Fold(%q) = %q", typed, got)
		}
	}
}

func TestNearest(t *testing.T) {
	if got := Nearest("KITEN", slices.Values([]string{"sitting", "kitten", "kites", "mitten"})); got != "kites" {
		t.Errorf("got %q; kites and kitten are each one edit away, and kites sorts first", got)
	}
}
