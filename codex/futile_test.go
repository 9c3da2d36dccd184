package codex_test

import (
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/codex"
)

func TestTextThatCouldNotDoWhatItSays(t *testing.T) {
	for text, want := range map[string]string{
		"Timing: when this Soul is captured, teleport this Soul.":                      `column 46: "this Soul" has left play`,
		"Timing: when an enemy Soul is captured, heal 1 damage from it":                `"it" has left play`,
		"Timing: when a Realm shatters, that Realm gets +1 HP":                         `"that Realm" has left play`,
		"Timing: when the attacker is captured, return the attacker":                   `"the attacker" has left play`,
		"Last Word: Condition: this Soul is damaged. Effect: draw a card":              `"this Soul" has left play`,
		"Instant: Cost: return this Soul. Effect: this Soul gets +1 ATK":               "to pay the Cost",
		"Timing: when this Soul attacks. Cost: capture it. Effect: teleport this Soul": "to pay the Cost",

		"Activated: deal 1 damage to the attacker.":                             "column 29: no attack is under way in the main phase",
		"Activated: Target: an attacking Soul. Effect: capture it":              "no attack is under way",
		"Activated: Condition: this Soul is attacked. Effect: draw a card":      "no attack is under way",
		"Reinforcement: the defender gets +1 DEF":                               "no attack is under way",
		"Timing: at the end of your turn, capture the attacker":                 "no attack is under way",
		"Timing: when an attacking Soul is equipped, draw a card":               "no attack is under way",
		"Activated: Condition: it is your opponent's turn. Effect: draw a card": "in your own turn",

		"Instant: Target: an enemy Soul or Realm. Effect: capture it.":           "column 18: this may be a Soul or a Realm, but the effect does nothing to a Realm",
		"Instant: Target: a Soul or Realm. Effect: shatter it, then draw a card": "does nothing to a Soul",
		"Timing: when a Soul or Realm takes damage, return it":                   "does nothing to a Realm",
		"Instant: capture each enemy Soul or Realm":                              "may be a Realm",
		"Timing: when a Soul or Realm shatters, draw a card":                     "may be a Soul",

		"Instant: Condition: your Souls are damaged. Effect: draw a card":    `"your Souls" could mean one of them or all`,
		"Instant: Condition: enemy Souls are attacking. Effect: draw a card": "one of them or all",
		"Timing: when all your Souls are captured, draw a card":              "one card at a time",
	} {
		_, err := codex.New(smallConfig(codex.TypeSoul, text))
		refused(t, text, err, want)
	}
}

func TestTextThatIsCloseToARefusedOneLoads(t *testing.T) {
	for _, text := range []string{
		"Last Word: deal 1 damage to the attacker",
		"Last Word: Target: a Soul. Effect: return it",
		"Timing: when a Soul is captured, this Soul gets +1 ATK",
		"Instant: Target: a Soul. Cost: capture this Soul. Effect: capture it",
		"Instant: Target: a Soul or Realm. Effect: capture it, shatter it",
		"Instant: Target: a Soul or Realm. Effect: deal 1 damage to it",
		"Instant: return the defender",
		"Instant: this Soul gets +1 ATK until the end of turn",
		"Timing: when this Soul attacks: draw a card",
		"Static: the attacker gets -1 ATK",
		"Instant: Condition: one of your Souls is damaged and you control 2 or more damaged Souls. Effect: draw a card",
	} {
		if _, err := codex.New(smallConfig(codex.TypeSoul, text)); err != nil {
			t.Errorf("%s\ngives %v", text, err)
		}
	}
}

func TestARevivalFromAnEmptyPileIsWarnedOf(t *testing.T) {
	for _, pile := range [][]souls.CardID{nil, {"pawn"}} {
		_, game := start(t, "Activated: revive a Soul from your discard pile.", func(codex.Handle) {}, func(p *codex.Position) { p.Seats[0].Discard = pile })
		if warning := game.Describe(trick()).Warning; (warning != "") != (pile == nil) {
			t.Errorf("with %q in the pile, the warning is %q", pile, warning)
		}
	}
}
