package combat

import (
	_ "embed" // for the catalogues

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/say"
)

var (
	//go:embed languages/en.json
	englishFile string
	//go:embed languages/ja.json
	japaneseFile string

	book      = say.NewBook(englishFile, japaneseFile)
	isStarter = say.Starters(Showcase)
)

// Catalogues lists the game's words in English and in Japanese; see [souls.WordedRuleset].
func (*Ruleset) Catalogues() []*souls.Catalogue { return book.Catalogues() }

// IsStarter reports whether a card is one of those that come with the game, unchanged.
func (r *Ruleset) IsStarter(id souls.CardID) bool {
	e := r.known.card(id)
	return e.printed != nil && isStarter(souls.Card{ID: id, Name: r.known.names[id], Text: e.faceText(r.config.Options)})
}

// named returns a card as a message's argument.
func (r *Ruleset) named(id souls.CardID) souls.Arg { return say.Card(r.catalog.Names, id) }

// quotedName is for a name in an argument that may also hold more words, so that no template can put it in brackets.
func quotedName(card souls.Arg) souls.Arg { return say.Part("part.card-name", say.Args{"card": card}) }
