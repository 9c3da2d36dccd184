package text

import (
	"encoding/json"
	"flag"
	"fmt"
	"math"
	"math/big"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

// TestMain seeds rapid, so that a run can be repeated. -rapid.seed still applies.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	m.Run()
}

type numbers struct {
	Small int8            `json:"small"`
	Big   int64           `json:"big"`
	Count uint64          `json:"count"`
	Maybe *int            `json:"maybe"`
	List  []int           `json:"list"`
	Named map[string]int  `json:"named"`
	Share float64         `json:"share"`
	Words string          `json:"words"`
	Own   json.RawMessage `json:"own"`
}

func TestWholeNumbersInAnySpelling(t *testing.T) {
	file := `{"words": "é 1.0", "small": -1.28E+2, "big": 9007199254740993.0, "count": 1844674407370955161.5e1, "maybe":-0.0,
		"list": [1.0,1e0, 10E-1 ,0.001e3,0e999999999999,-0, 7, 1` + strings.Repeat("0", 400) + `e-399],
		"named": {"1.0": 2.00}, "share": 0.50, "own": {"n": 1.0e0}}`
	want := numbers{
		Small: -128, Big: 1<<53 + 1, Count: math.MaxUint64, Maybe: new(0), List: []int{1, 1, 1, 1, 0, 0, 7, 10},
		Named: map[string]int{"1.0": 2}, Share: 0.5, Words: "é 1.0", Own: []byte(`{"n": 1.0e0}`),
	}
	var got numbers
	if fault := DecodeJSON([]byte(file), MaxFile, &got); fault != nil {
		t.Fatal(fault)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestNumbersThatDoNotFit(t *testing.T) {
	const anyInt64 = "must be from -9223372036854775808 to 9223372036854775807"
	for field, want := range map[string]string{
		`"big": 1.5`:                      `must be a whole number, not "1.5"`,
		`"big": 1.0000000000000000000001`: `must be a whole number, not "1.0000000000000000000001"`,
		`"big": 1e-999999999999`:          `must be a whole number, not "1e-999999999999"`,
		`"big": "1.0"`:                    "must be a whole number, with no quotes",
		`"big": 1e999999999`:              anyInt64,
		`"big": -1e99999999999999999999`:  anyInt64,
		`"big": 9223372036854775808.0`:    anyInt64,
		`"small": 1.28e2`:                 "must be from -128 to 127",
		`"count": -1.0`:                   "must be a whole number from 0 to 18446744073709551615",
		`"words": 1.0`:                    "must be text in double quotes",
	} {
		fault := DecodeJSON([]byte("{\"list\": [1.000,\n1e3],\n"+field+"\n}"), MaxFile, new(numbers))
		if fault == nil || fault.Line != 3 || fault.Err.Error() != want {
			t.Errorf("%s: got %v, want line 3: %s", field, fault, want)
		}
	}
}

func TestDigitsAgreesWithExactFractions(t *testing.T) {
	spelling := rapid.StringMatching(`-?(0|[1-9][0-9]{0,12}0{0,9})(\.[0-9]{0,3}0{1,4})?([eE][+-]?[0-2]?[0-9])?`)
	rapid.Check(t, func(t *rapid.T) {
		number := spelling.Draw(t, "number")
		exact, _ := new(big.Rat).SetString(number)
		want := number
		if exact.IsInt() && len(strings.TrimPrefix(exact.RatString(), "-")) <= maxDigits {
			want = exact.RatString()
		}
		if got := Digits(number); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	})
}

func TestDigitsLeavesOtherWordsAlone(t *testing.T) {
	for _, word := range []string{"", "e", "-", "1.", ".0", "01.0", "1e", "1.0.0", " 1.0", "1.hand", `"1.0"`, "true"} {
		if got := Digits(word); got != word {
			t.Errorf("%q became %q", word, got)
		}
	}
}

func TestAPartOfAnotherProgramsJSON(t *testing.T) {
	for file, want := range map[string]string{
		`{"later": {"big": 0.5}, "big": 2.0}`: "2",
		`{"big": 1, "big": 2}`:                `"big" is given twice`,
		`{"big": 1, "Big": 2}`:                `"big" is given twice`,
		`{"BIG": 3.0}`:                        "3",
	} {
		var read numbers
		fault := DecodePart([]byte(file), MaxFile, &read)
		got := fmt.Sprint(read.Big)
		if fault != nil {
			got = fault.Err.Error()
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %s, want %s", file, got, want)
		}
	}
}
