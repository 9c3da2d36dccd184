package codex_test

import (
	"errors"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/codex"
)

func ruleOf(err error) souls.RuleID {
	if refusal, ok := errors.AsType[*souls.RuleError](err); ok {
		return refusal.Rule
	}
	return ""
}

func TestCardData(t *testing.T) {
	sound := codex.Card{ID: "c", Type: codex.TypeSoul, Rank: 1, Attribute: codex.Dark, Leader: true, Rarity: codex.Epic, ATK: -1, Shield: 2, HP: 1}
	if err := sound.Check(); err != nil || sound.Stats() != (codex.Stats{ATK: -1, DEF: 2, HP: 1}) {
		t.Errorf("a sound card gives %v, and the values %+v", err, sound.Stats())
	}
	for rule, spoil := range map[souls.RuleID]func(*codex.Card){
		"2.1.1": func(c *codex.Card) { c.Type = "spell" },
		"2.2.1": func(c *codex.Card) { c.Rank = 4 },
		"2.3.1": func(c *codex.Card) { c.Attribute = "" },
		"2.4.1": func(c *codex.Card) { c.DEF = 2 },
		"2.4.5": func(c *codex.Card) { c.HP = 0 },
		"2.5.1": func(c *codex.Card) { c.Type = codex.TypeArmament },
		"2.5.4": func(c *codex.Card) { c.Rarity = "mythic" },
	} {
		card := sound
		spoil(&card)
		if ruleOf(card.Check()) != rule {
			t.Errorf("%+v gives %v, not a refusal by %s", card, card.Check(), rule)
		}
	}
}

func TestWhereACardMayGo(t *testing.T) {
	soulSlot := func(rank int, hasSoul bool) codex.Slot {
		return codex.Slot{Zone: codex.ZoneSouls, Rank: rank, HasSoul: hasSoul}
	}
	for _, c := range []struct {
		kind codex.Type
		slot codex.Slot
		want souls.RuleID
	}{
		{codex.TypeSoul, soulSlot(2, false), ""},
		{codex.TypeSoul, soulSlot(3, false), ""},
		{codex.TypeSoul, soulSlot(1, false), "2.2.2"},
		{codex.TypeSoul, codex.Slot{Zone: codex.ZoneAltar, Rank: 3}, "2.1.1"},
		{codex.TypeEvent, soulSlot(2, true), ""},
		{codex.TypeEvent, soulSlot(3, false), "2.2.2"},
		{codex.TypeEvent, codex.Slot{Zone: codex.ZoneHand, Rank: 3, HasSoul: true}, "2.1.1"},
		{codex.TypeArmament, soulSlot(1, true), "2.2.2"},
		{codex.TypeAmbush, codex.Slot{Zone: codex.ZoneAltar, Rank: 2, HasSoul: true}, ""},
		{codex.TypeRealm, codex.Slot{Zone: codex.ZoneRealms, Rank: 2}, ""},
		{codex.TypeRealm, codex.Slot{Zone: codex.ZoneRealms, Rank: 1}, "2.2.2"},
		{codex.TypeRealm, soulSlot(3, false), "2.1.1"},
	} {
		if err := (codex.Card{Type: c.kind, Rank: 2}).CheckSlot(c.slot); ruleOf(err) != c.want {
			t.Errorf("a rank 2 %s at %+v gives %v, not %q", c.kind, c.slot, err, c.want)
		}
	}
}

func TestPieces(t *testing.T) {
	soul := codex.Card{Type: codex.TypeSoul, Rank: 2, Leader: true, HP: 3}
	realm := codex.Card{Type: codex.TypeRealm, HP: 3}
	withered := codex.Piece{Card: soul, Effects: []codex.Stats{{HP: -9}, {HP: 2}}, Damage: 1}
	steadfast := codex.Piece{Card: soul, Unyielding: true}
	for claim, holds := range map[string]bool{
		"2.2.3: the same rank is resisted":       steadfast.Resists(codex.Card{Rank: 2}),
		"2.2.3: a higher rank is not":            !steadfast.Resists(codex.Card{Rank: 3}),
		"2.2.3: it takes Unyielding":             !codex.Piece{Card: soul}.Resists(codex.Card{}),
		"2.3.2: the attributes are opposites":    codex.Light.Opposite() == codex.Dark && codex.Dark.Opposite() == codex.Light,
		"2.4.2: a Realm's values are its own":    codex.Piece{Card: realm, Armament: codex.Card{HP: 2}}.MaxHP() == 3,
		"2.4.3: HP stops at 0, after the sum":    withered.MaxHP() == 0 && withered.HP() == 0,
		"2.4.4: battle damage stops at 0":        codex.BattleDamage(codex.Stats{ATK: -2}, codex.Stats{DEF: 1}) == 0,
		"2.4.4: negative values count":           codex.BattleDamage(codex.Stats{ATK: -2}, codex.Stats{DEF: -5}) == 3,
		"2.4.5: a Soul is captured":              withered.Captured() && !withered.Shattered(),
		"2.4.5: a Realm shatters":                codex.Piece{Card: realm, Damage: 3}.Shattered() && !codex.Piece{Card: realm, Damage: 3}.Captured(),
		"2.5.2: the chosen Leader does not move": !codex.Piece{Card: soul, Chosen: true}.Movable(),
		"2.5.3: an unchosen one does":            withered.Movable(),
		"2.5.3: only the chosen one ends a duel": !withered.EndsDuel() && codex.Piece{Card: soul, Chosen: true, Damage: 3}.EndsDuel(),
	} {
		if !holds {
			t.Error("not so:", claim)
		}
	}
}

func TestTheStarterSetShowsTheWholeChapter(t *testing.T) {
	config := codex.StandardConfig()
	types, ranks, kinds, cards := map[codex.Type]bool{}, map[int]bool{}, map[codex.Kind]bool{}, map[souls.CardID]codex.Card{}
	for _, card := range config.Cards {
		types[card.Type], ranks[card.Rank], cards[card.ID] = true, true, card
		text, err := codex.ParseText(card.Text, config.Keywords)
		must(t, err)
		for _, effect := range text.Effects {
			kinds[effect.Kind] = true
		}
	}
	if len(cards) < 40 || len(types) != 5 || len(ranks) != 4 || len(kinds) != 4 {
		t.Errorf("there are %d cards, with %v, %v and %v", len(cards), types, ranks, kinds)
	}
	for _, deck := range config.Decks {
		leaders := 0
		for id := range deck.Cards {
			if cards[id].Leader {
				leaders++
			}
		}
		if leaders != 2 {
			t.Errorf("%s has %d Leaders", deck.Name, leaders)
		}
	}
}
