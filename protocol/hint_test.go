package protocol_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/bot"
	"github.com/soulrules/souls/protocol"
	"github.com/soulrules/souls/rng"
)

var seededHint = fmt.Sprintf(`{"step":1,"iterations":200,"seed":"%v"}`, rng.SeedOf(1))

func TestAHintWeighsEveryActionAndTakesNone(t *testing.T) {
	table := newTable()
	hint := call[protocol.HintResult](t, table.Judge(), "hint", seededHint)
	if step := table.Match().Step(); step != 1 {
		t.Fatalf("the match is at step %d", step)
	}
	weighed := map[souls.Action]bool{}
	for _, a := range hint.Actions {
		if table.Match().Check(a.Action) != nil || a.Lines == 0 || a.Value < 0 || a.Value > 1 {
			t.Errorf("the hint has %+v", a)
		}
		weighed[a.Action] = true
	}
	if len(weighed) != 4 { // fight, draw, attack, or end the turn
		t.Errorf("the hint weighs %v", weighed)
	}
	if taken := call[protocol.BotResult](t, table.Judge(), "bot", seededHint).Action; taken != hint.Actions[0].Action {
		t.Errorf("the bot suggests %v, and takes %v", hint.Actions[0].Action, taken)
	}
}

func TestAHintKnowsOnlyWhatItsSeatKnows(t *testing.T) {
	reordered := strings.NewReplacer(`["owl", "bat"]`, `["bat", "owl"]`, `["bat", "owl"]`, `["owl", "bat"]`).Replace(position)
	one := call[protocol.HintResult](t, newTable().Judge(), "hint", seededHint)
	other := call[protocol.HintResult](t, startAt(newServer(protocol.Limits{}), reordered, 2).Judge(), "hint", seededHint)
	if toJSON(one) != toJSON(other) {
		t.Errorf("other decks and dice change the hint:\n%s\n%s", toJSON(one), toJSON(other))
	}
}

func TestALevelsNoiseIsInItsMovesAndNotInItsHints(t *testing.T) {
	player, err := bot.Easy.Player()
	if err != nil {
		t.Fatal(err)
	}
	budget := fmt.Sprintf(`"iterations":%d`, player.(bot.Search).ModelIterations)
	mistakes := 0
	for n := range uint64(40) {
		table := newTable()
		easy := fmt.Sprintf(`{"step":1,"level":"easy","seed":"%v"}`, rng.SeedOf(n))
		hint := call[protocol.HintResult](t, table.Judge(), "hint", easy)
		budgeted := call[protocol.HintResult](t, table.Judge(), "hint", strings.Replace(easy, `"level":"easy"`, budget, 1))
		if toJSON(hint) != toJSON(budgeted) {
			t.Fatalf("the level's hint is not that of its budget:\n%s\n%s", toJSON(hint), toJSON(budgeted))
		}
		if call[protocol.BotResult](t, table.Judge(), "bot", easy).Action != hint.Actions[0].Action {
			mistakes++
		}
	}
	if mistakes == 0 {
		t.Error("the easy bot always took the hint")
	}
}

func TestAHintIsRefused(t *testing.T) {
	table := startAt(newServer(protocol.Limits{BotIterations: 30}), position, 1)
	for _, test := range []struct {
		seat   souls.Seat
		params string
		code   protocol.Code
	}{
		{2, `{"step":1}`, protocol.CodeRefused},
		{1, `{"step":2}`, protocol.CodeStale},
		{1, `{"step":1,"iterations":31}`, protocol.CodeLimit},
		{1, `{"step":1,"level":"random"}`, protocol.CodeInvalidParams},
	} {
		refused(t, must(table.Seat(test.seat)), test.code, "hint", test.params)
	}
}
