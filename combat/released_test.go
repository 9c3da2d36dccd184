package combat_test

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat"
	"github.com/soulrules/souls/internal/enginetest"
	"github.com/soulrules/souls/rng"
)

// A midAbility is a position that the first release wrote while an ability was under
// way, and a digest of the events that it then played out with.
type midAbility struct {
	Tournament bool            `json:"tournament,omitempty"`
	Position   json.RawMessage `json:"position"`
	Digest     string          `json:"digest"`
}

func (m midAbility) playOut(t *testing.T) (rewritten []byte, digest string) {
	rules := enginetest.With(t, combat.Standard(), souls.Setup{Options: fmt.Appendf(nil, `{"tournament": %v}`, m.Tournament)})
	game := restore(t, rules, string(m.Position))
	rewritten, err := game.MarshalJSON()
	if err != nil {
		t.Fatal(err)
	}
	var log []souls.Event
	enginetest.PlayOut(t, game, rng.New(rng.SeedOf(1)), &log)
	return rewritten, fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, log)))
}

func TestReleasedPositionsInTheMiddleOfAnAbilityPlayOn(t *testing.T) {
	file, err := os.ReadFile("testdata/mid-ability.jsonl")
	if err != nil || len(file) == 0 {
		t.Fatal("there are no positions:", err)
	}
	for lines, n := bufio.NewScanner(bytes.NewReader(file)), 1; lines.Scan(); n++ {
		var saved midAbility
		if err := json.Unmarshal(lines.Bytes(), &saved); err != nil {
			t.Fatal(err)
		}
		rewritten, digest := saved.playOut(t)
		if !bytes.Equal(rewritten, saved.Position) {
			t.Errorf("line %d opens as\n%s", n, rewritten)
		}
		if digest != saved.Digest {
			t.Errorf("line %d plays on differently", n)
		}
	}
}
