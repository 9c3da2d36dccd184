package combat_test

import (
	"fmt"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat"
	"github.com/soulrules/souls/conformance"
	"github.com/soulrules/souls/internal/enginetest"
)

// Standard does not seat the starter decks that are written as printed text, so
// TestStandard does not play them.
func TestPrintedStarterDecks(t *testing.T) {
	for _, tournament := range []bool{false, true} {
		t.Run(fmt.Sprint("tournament=", tournament), func(t *testing.T) {
			rules := enginetest.With(t, combat.Standard(), souls.Setup{
				Decks:   []souls.DeckList{{Name: "Observatory"}, {Name: "Apiary"}},
				Options: fmt.Appendf(nil, `{"tournament": %t}`, tournament),
			})
			enginetest.Check(t, rules, conformance.Games(3))
			enginetest.AllocatesNothing(t, rules)
		})
	}
}
