package enginetest

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

// Words tests a ruleset's catalogues against its code, and against games between all its decks.
// latin are the words that its Japanese keeps in Latin letters, such as "HP".
func Words(t *testing.T, rules souls.Ruleset, latin ...string) {
	worded, ok := rules.(souls.WordedRuleset)
	if !ok {
		t.Fatal("the ruleset has no catalogues")
	}
	t.Run("the code and the English have the same keys", func(t *testing.T) { keysAgree(t, rules) })
	t.Run("no key is missing", func(t *testing.T) { nothingIsMissing(t, worded) })
	decks := rules.Info().Decks
	for i, deck := range decks {
		t.Run("games of "+deck.Name, func(t *testing.T) {
			seating := []souls.DeckList{{Name: deck.Name}, {Name: decks[(i+1)%len(decks)].Name}}
			TellsGames(t, With(t, rules, souls.Setup{Decks: seating}), latin...)
		})
	}
}

func nothingIsMissing(t *testing.T, rules souls.WordedRuleset) {
	for _, c := range rules.Catalogues() {
		must(t, c.Check(rules))
		if missing := narrator(t, rules, souls.Reader{Language: c.Language().Tag}).Missing(); len(missing) > 0 {
			t.Errorf("%s lacks %q", c.Language().Tag, missing)
		}
	}
	if got := narrator(t, rules, souls.Reader{Language: "ja"}).Language(); got.Credit != "model-translated" {
		t.Errorf("the Japanese is credited as %q", got.Credit)
	}
	// A refusal's key is found by its English.
	english, reasons := narrator(t, rules, souls.Reader{}), map[string]string{}
	for _, key := range append(keysIn(t, "../internal/locale/en.json"), keysIn(t, "languages/en.json")...) {
		if reason := english.Text(souls.Message{Key: key}); strings.HasPrefix(key, "refusal.") {
			if other, taken := reasons[reason]; taken && other != key || reason == key {
				t.Errorf("%s takes arguments, or has the English of another refusal", key)
			}
			reasons[reason] = key
		}
	}
}

func narrator(t *testing.T, rules souls.Ruleset, reader souls.Reader) *souls.Narrator {
	n, err := souls.NewNarrator(rules, reader)
	must(t, err)
	return n
}

// TellsGames plays a few games, and fails t at a text that has no message, that is not in
// Japanese when it should be, that has a seat's number in place of its name, or that is wrong for "you".
func TellsGames(t *testing.T, rules souls.Ruleset, latin ...string) {
	const games = 3
	names := []string{"Ann", "Bob"}
	r := proofreader{
		t: t, latin: latin, read: map[string]bool{},
		english:  narrator(t, rules, souls.Reader{Messages: true}),
		japanese: narrator(t, rules, souls.Reader{Language: "ja"}),
		named:    []*souls.Narrator{narrator(t, rules, souls.Reader{Names: names, You: 1}), narrator(t, rules, souls.Reader{Names: names, You: 2})},
	}
	for seed := range uint64(games) {
		match, src := souls.NewMatch(rules, rng.SeedOf(seed)), rng.New(rng.SeedOf(seed))
		for now := r.snapshot(match); now.Result == nil; now = r.snapshot(match) {
			must(t, match.Apply(now.Step, now.Legal[rng.Below(src, len(now.Legal))].Action))
		}
		for seat := range souls.Seat(1 + rules.Info().Seats) {
			for _, entry := range r.english.Log(match, seat, 0).Entries {
				r.check(entry.Text, entry.Message)
			}
		}
	}
}

// A proofreader checks each text once.
type proofreader struct {
	t                 *testing.T
	latin             []string
	read              map[string]bool
	english, japanese *souls.Narrator
	named             []*souls.Narrator
}

func (r *proofreader) snapshot(match *souls.Match) souls.Snapshot {
	now := r.english.JudgeSnapshot(match)
	r.check(now.Prompt.Text, now.Prompt.Message)
	r.check(now.Outcome, now.OutcomeMessage)
	for _, link := range now.View.Chain {
		r.check(link.Text, link.Message)
	}
	for _, offer := range now.Legal {
		r.check(offer.Label, offer.LabelMessage)
		r.check(offer.Note, offer.NoteMessage)
		r.check(offer.Warning, offer.WarningMessage)
	}
	const whyEvery = 7 // asking about every card is slow
	if now.Step%whyEvery == 0 {
		r.refusals(match, now)
	}
	return now
}

func (r *proofreader) refusals(match *souls.Match, now souls.Snapshot) {
	for _, zone := range now.View.Zones {
		for _, card := range zone.Cards {
			if err := match.Why(now.Prompt.Seat, card.Place); err != nil {
				reason, message := r.english.Refusal(err)
				r.check(reason, &message)
			}
		}
	}
}

var (
	bareKey     = regexp.MustCompile(keyPattern)
	latinWord   = regexp.MustCompile(`[A-Za-z]{2,}`)
	seatNumber  = regexp.MustCompile(`(?i)\bseat [12]\b`)
	thirdPerson = regexp.MustCompile(`(^You|[,:] you|\band you) [a-z]*[^s\W]s\b|(?i)\byou's|^You \w+ its\b`)
)

func (r *proofreader) check(text string, m *souls.Message) {
	if text == "" || r.read[text] {
		return
	}
	r.read[text] = true
	if m == nil || r.english.Text(*m) != text || bareKey.MatchString(text) {
		r.t.Errorf("%q is not the English of its message, %v", text, m)
		return
	}
	japanese := r.japanese.Text(*m)
	if slices.ContainsFunc(latinWord.FindAllString(japanese, -1), func(word string) bool { return !slices.Contains(r.latin, word) }) {
		r.t.Errorf("%s is not all in Japanese: %s", m.Key, japanese)
	}
	for _, n := range r.named {
		if named := n.Text(*m); seatNumber.MatchString(named) || thirdPerson.MatchString(named) {
			r.t.Errorf("%s is wrong with names: %s", m.Key, named)
		}
	}
}
