package souls

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/soulrules/souls/internal/locale"
)

// Term returns the reader's word for a key such as "zone.deck" or "counter.souls", or "" if no
// catalogue has one. Letter case does not matter in the key.
func (n *Narrator) Term(key string) string {
	key = strings.ToLower(key)
	for _, s := range n.sources {
		if term := s.Terms[key]; term != "" {
			return term
		}
	}
	return ""
}

// Terms returns the reader's words for the names that a view or a card holds, by their keys in
// lower case. It leaves out the terms that the narrator's other methods put in place.
func (n *Narrator) Terms() map[string]string {
	all := map[string]string{}
	for _, s := range slices.Backward(n.sources) {
		maps.Copy(all, s.Terms)
	}
	maps.DeleteFunc(all, func(key, _ string) bool {
		kind, _, _ := strings.Cut(key, ".")
		return slices.Contains([]string{"game", "rule", "reading", "section", "slot", "place", "phrase", "verb"}, kind)
	})
	return all
}

// Info is [Ruleset.Info], with the reader's title and goal.
func (n *Narrator) Info() Info {
	info := n.rules.Info()
	info.Title, info.Goal = cmp.Or(n.Term("game.title"), info.Title), cmp.Or(n.Term("game.goal"), info.Goal)
	return info
}

// Rules is [Ruleset.Rules], in the reader's words.
func (n *Narrator) Rules() []Rule {
	rules := n.rules.Rules()
	for i := range rules {
		r := &rules[i]
		r.Text = cmp.Or(n.Term("rule."+string(r.ID)), r.Text)
		r.Reading = cmp.Or(n.Term("reading."+string(r.ID)), r.Reading)
		r.Section = cmp.Or(n.Term("section."+r.Section), r.Section)
	}
	return rules
}

// Zones is [Ruleset.Zones], with the reader's captions for the slots.
func (n *Narrator) Zones() []ZoneInfo {
	zones := n.rules.Zones()
	for _, z := range zones {
		for i, label := range z.Labels {
			z.Labels[i] = cmp.Or(n.Term("slot."+label), label)
		}
	}
	return zones
}

// Card returns a card with the reader's name and text. Its type and tags stay as they
// are, since programs go by them; see [Narrator.Terms].
func (n *Narrator) Card(c Card) Card {
	words := n.card(c.ID)
	c.Name, c.Text = cmp.Or(words.Name, c.Name), cmp.Or(words.Text, c.Text)
	return c
}

// card returns what the catalogues have for a card.
func (n *Narrator) card(id CardID) (found locale.Card) {
	for _, s := range n.sources {
		if c, ok := s.Cards[string(id)]; ok && id != "" && (!s.shipped || n.worded.IsStarter(id)) {
			found = locale.Card{Name: cmp.Or(found.Name, c.Name), Text: cmp.Or(found.Text, c.Text)}
		}
	}
	return found
}

// Missing lists, in order, what the reader's language lacks: the keys of messages, those of the terms
// that the ruleset declares, and "name.ID" and "text.ID" for its cards. English lacks nothing.
func (n *Narrator) Missing() []string {
	own := *n
	own.sources = slices.DeleteFunc(slices.Clone(n.sources), func(s source) bool { return baseOf(s.Language).String() == "en" })
	if len(own.sources) == 0 {
		return nil
	}
	var missing []string
	for key := range englishArguments(n.rules) {
		if !slices.ContainsFunc(own.sources, func(s source) bool { _, ok := s.Arguments[key]; return ok }) {
			missing = append(missing, key)
		}
	}
	cards := n.rules.Cards()
	for _, key := range declaredTerms(n.rules, cards) {
		if own.Term(key) == "" {
			missing = append(missing, strings.ToLower(key))
		}
	}
	for _, c := range cards {
		words := own.card(c.ID)
		if words.Name == "" {
			missing = append(missing, "name."+string(c.ID))
		}
		if words.Text == "" && c.Text != "" {
			missing = append(missing, "text."+string(c.ID))
		}
	}
	slices.Sort(missing)
	return slices.Compact(missing)
}

func declaredTerms(rules Ruleset, cards []Card) []string {
	var keys []string
	add := func(kind string, names ...string) {
		for _, name := range names {
			if name != "" {
				keys = append(keys, kind+"."+name)
			}
		}
	}
	info := rules.Info()
	add("game", "title", "goal")
	add("counter", info.Counters...)
	add("stat", info.Stats...)
	for _, r := range rules.Rules() {
		add("rule", string(r.ID))
		add("section", r.Section)
	}
	for _, z := range rules.Zones() {
		add("zone", string(z.Zone))
		add("slot", z.Labels...)
	}
	for _, c := range cards {
		add("type", c.Type)
		add("tag", c.Tags...)
	}
	return keys
}
