package protocol_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/protocol"
)

func TestASetupSaysWhatItsDeckListsLeaveOut(t *testing.T) {
	params := func(cards int) string {
		var list strings.Builder
		for i := range cards {
			fmt.Fprintf(&list, "3 filler-%d\n", i+1)
		}
		setup := souls.Setup{Decks: []souls.DeckList{{Name: "mine", List: "SB: 2 Rat\n" + list.String()}}}
		return fmt.Sprintf(`{"ruleset": "soulreaper", "setup": %s}`, must(json.Marshal(setup)))
	}
	want := []souls.Omission{{Deck: "mine", Line: 1, Text: "SB: 2 Rat", Reason: souls.OmittedSideboard}}
	judge := newServer(protocol.Limits{}).Judge()
	for _, method := range []string{"ruleset", "start", "offer"} {
		if got := call[protocol.Summary](t, judge, method, params(12)).LeftOut; !slices.Equal(got, want) {
			t.Errorf("%s: got %v", method, got)
		}
		if got := refused(t, judge, protocol.CodeBadInput, method, params(1)).Data.LeftOut; !slices.Equal(got, want) {
			t.Errorf("%s, refused: got %v", method, got)
		}
	}
}

func TestMetaReachesAFrontendUntouched(t *testing.T) {
	const meta = `{"z":12345678901234567890,"art":["é.png",1.50]}`
	params := `{"ruleset": "soulreaper", "setup": {"cards": {"cards": [{"id": "a", "type": "monster", "souls": 1, "meta": ` + meta + `}]}}}`
	got := call[struct{ Cards []map[string]json.RawMessage }](t, newServer(protocol.Limits{}).Judge(), "ruleset", params).Cards
	if string(got[0]["meta"]) != meta || got[1]["meta"] != nil {
		t.Errorf("got %s", got[:2])
	}
}
