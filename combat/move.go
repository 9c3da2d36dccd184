package combat

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/effect"
)

// The kinds of move.
const (
	passing action.Kind = iota
	discarding
	clocking
	playing
	using
	swapping
	endingMain
	frontal
	side
	direct
	endingAttacks
	backingUp
	takingIcon
	levellingUp
	refreshing
	resolving
	accepting
	encoring
	picking
	retiring
	choosing
)

// shapes returns the shape of each kind of move, in a game with some cards.
func shapes(cards []*card, p *summary) []action.Shape {
	inHand, onStage := action.Piles(hand), action.Slots(stage)
	inPlay := action.Slots(stage, climaxZone)
	anywhere := inPlay.And(action.Piles(deck, hand, clock, level, stock, waitingRoom, resolution, memory, markers))
	last := func(tag effect.Tag) int16 { return lastAbilityNumber(cards, tag) }
	return []action.Shape{
		passing:       {Verb: souls.Pass},
		discarding:    {Verb: VerbDiscard, From: inHand},
		clocking:      {Verb: VerbClock, From: inHand},
		playing:       {Verb: VerbPlay, From: inHand, To: onStage.OrNone()},
		using:         {Verb: VerbActivate, From: inPlay.And(inHand).And(action.Places{Piles: p.usable}), MinN: 1, MaxN: last(words.Activated)},
		swapping:      {Verb: VerbSwap, From: onStage, To: onStage},
		endingMain:    {Verb: VerbEndMain},
		frontal:       {Verb: VerbFrontal, From: onStage, To: onStage.OfAnySeat().OrNone()},
		side:          {Verb: VerbSide, From: onStage},
		direct:        {Verb: VerbDirect, From: onStage},
		endingAttacks: {Verb: VerbEndAttacks},
		backingUp:     {Verb: VerbBackup, From: inHand, MinN: 1, MaxN: last(words.Backup)},
		takingIcon:    {Verb: VerbIcon, MinN: 1, MaxN: maxIcons},
		levellingUp:   {Verb: VerbLevelUp, From: action.Piles(clock)},
		refreshing:    {Verb: VerbRefresh},
		resolving:     {Verb: VerbResolve, From: anywhere, MinN: int16(byShotDamage), MaxN: last(words.Automatic)},
		accepting:     {Verb: VerbAccept},
		encoring:      {Verb: VerbEncore, From: action.Piles(waitingRoom), MaxN: last(words.Encore)},
		picking:       {Verb: VerbPick, From: anywhere.OfAnySeat(), To: anywhere.OrNone(), MaxN: PickBottom},
		retiring:      {Verb: VerbRetire, From: onStage},
		choosing:      {Verb: VerbChoose, MaxN: maxOwned},
	}
}

// lastAbilityNumber returns the highest number by which an action can name an ability
// that has a tag, and at least 1.
func lastAbilityNumber(cards []*card, tag effect.Tag) int16 {
	last, lent := int16(1), int16(0)
	for _, c := range cards {
		for i := range c.abilities {
			switch a := &c.abilities[i]; {
			case !a.is(tag):
			case a.lent:
				last = max(last, firstLent+lent)
				lent++
			default:
				last = max(last, int16(a.number))
			}
		}
	}
	return last
}

// Legal appends the prompted seat's actions to dst.
func (g *Game) Legal(dst []souls.Action) []souls.Action { return g.moves.Actions(dst) }

// LegalIDs appends their numbers to dst; see [souls.NumberedGame].
func (g *Game) LegalIDs(dst []souls.ActionID) []souls.ActionID { return append(dst, g.moves.IDs()...) }

// NumIDs returns how many numbers the ruleset has for actions.
func (g *Game) NumIDs() int { return g.moves.NumIDs() }

// ActionOf returns the action that a number stands for, or false if there is none.
func (g *Game) ActionOf(id souls.ActionID) (souls.Action, bool) { return g.moves.ActionOf(id) }

// IDOf returns an action's number, or false if it has none.
func (g *Game) IDOf(a souls.Action) (souls.ActionID, bool) { return g.moves.IDOf(a) }

// ask prompts a seat, however few its moves. It is for prompts whose moves depend
// on a secret, where not asking would give the secret away.
func (g *Game) ask(seat souls.Seat, about topic) {
	g.asked, g.topic = seat, about
	g.moves.Open(seat)
	g.list(seat)
}

// choose is ask where all is public, and so a sole move is simply made.
func (g *Game) choose(seat souls.Seat, about topic) {
	g.ask(seat, about)
	if ids := g.moves.IDs(); len(ids) == 1 {
		g.take(g.moves.Move(ids[0]))
	}
}
