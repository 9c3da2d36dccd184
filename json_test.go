package souls_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"github.com/soulrules/souls"
)

func ExampleDecodeJSON() {
	var action souls.Action
	err := souls.DecodeJSON("action", []byte(`{"seat": 2.0, "verb": "end-turn"}`), &action)
	fmt.Println(action, err)

	fmt.Println(souls.DecodeJSON("action", []byte(`{"seat": 1, "seat": 2}`), &action))
	// Output:
	// 2 end-turn <nil>
	// action: line 1: "seat" is given twice
}

func TestDecodeJSONNeedsADestination(t *testing.T) {
	if souls.DecodeJSON[souls.Action]("action", []byte("{}"), nil) == nil {
		t.Error("there is no error")
	}
}

func TestPicksTakeAnySpellingAndLaterFields(t *testing.T) {
	var picks souls.Picks
	err := json.Unmarshal([]byte(`[{"card": "rat", "place": {"seat": 1.0, "slot": 2e0}, "later": true}]`), &picks)
	if want := []souls.Pick{{Card: "rat", Place: souls.Place{Seat: 1, Slot: 2}}}; err != nil || !slices.Equal(picks.All(), want) {
		t.Errorf("got %v and %v, want %v", picks, err, want)
	}
}
