package codex

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/table"
)

// play returns the kind of move that plays a card of the type from the hand.
func (t Type) play() action.Kind {
	switch t {
	case TypeSoul:
		return recruiting
	case TypeRealm:
		return invoking
	case TypeArmament:
		return equipping
	case TypeAmbush:
		return setting
	}
	return casting
}

// canPlayNow checks that a card may be played from the hand at this prompt.
func (g *Game) canPlayNow(c *card) table.Refusal {
	switch {
	case g.topic == askMain && c.play == recruiting && !g.mayRecruit():
		return table.Refuse(RuleRecruit, "refusal.already-recruited")
	case g.topic == askMain, c.instantEvent:
		return table.Allow()
	case c.play == casting:
		return table.Refuse(RuleUse, onlyInMain)
	}
	return table.Refuse(RuleTurn, "refusal.play-in-main")
}

func (g *Game) mayRecruit() bool {
	return int(g.recruits) < g.rules.config.Options.Recruits || g.effects.Changes(extraRecruits) && g.mayRecruitMore()
}

func (g *Game) mayRecruitMore() bool {
	return int(g.recruits) < g.rules.config.Options.Recruits+int(g.effects.Bonus(table.Spot{Seat: g.table.Active}, extraRecruits, 0))
}

// roomFor returns a seat's posts that have room for a card, by the kind of move that plays it.
func (g *Game) roomFor(seat souls.Seat) (room [casting + 1]posts) {
	empty, own := g.rules.sides[seat]&^g.occupied(), g.soulsOf(seat)
	room[recruiting], room[invoking] = empty, empty
	room[equipping], room[setting], room[casting] = own&^g.having[armed], own&^g.setEarlier&^g.newlySet, own
	return room
}

// slotsFor narrows some posts to those that a seat's card can go to, or be cast from.
func (g *Game) slotsFor(seat souls.Seat, c *card, among posts) candidates {
	s := narrow(among, g.rules.sides[seat], notOwnSide).keep(c.slots, wrongKindOfSlot).keep(c.fits, rankTooLow)
	switch room := g.roomFor(seat)[c.play]; c.play {
	case recruiting, invoking:
		return s.keep(room, slotTaken)
	case equipping:
		return s.keep(g.having[soul], soulMissing).keep(room, alreadyArmed)
	case setting:
		return s.keep(g.having[soul], soulMissing).keep(room, alreadyAmbushed)
	default:
		return s.keep(room, soulMissing)
	}
}

// play puts a card from the hand onto the field.
func (g *Game) play(seat souls.Seat, c table.Card, p post) {
	from := g.inHand(seat, c)
	switch g.card(c).play {
	case recruiting:
		g.effects.Move(from, g.rules.spots[p], table.Standing, RuleRecruit)
		g.recruits++
		g.arrived.Add(p)
		g.setUnit(p, unit{card: c})
		g.fireEntry(p)
	case invoking:
		g.effects.Move(from, g.rules.spots[p], table.Standing, RuleTypes)
		g.setUnit(p, unit{card: c})
		g.fireEntry(p)
	case equipping:
		g.layBeside(from, p, armaments, table.Standing, RuleArmament)
		g.setArmament(p, c)
		g.fire(onEquipping, p, 0)
		g.checkHP() // an Armament may have negative HP
	case setting:
		g.layBeside(from, p, ambushes, table.FaceDown, RuleAmbush)
		g.newlySet.Add(p)
	}
	g.checkStaticHP()
	g.openResponses(seat)
}

// fireEntry sets off what waits for a card to be played. RuleReinforcement: this is the keyword's event.
func (g *Game) fireEntry(p post) {
	earlier := len(g.waiting)
	g.fire(onEntering, p, 0)
	g.raise(onArriving, p, 0)
	g.firedTogether(earlier)
}

// layBeside moves an Armament or an Ambush to a Soul, which its event names.
func (g *Game) layBeside(from table.Spot, p post, zone table.Zone, pose table.Pose, rule souls.RuleID) {
	g.effects.Move(from, g.rules.beside(p, zone), pose, rule)
	if g.table.Log != nil {
		g.table.Latest().Target = g.idAt(p)
	}
}

// springable narrows some posts to those where an Ambush can be sprung.
func (g *Game) springable(among posts) candidates {
	return narrow(among, g.setEarlier, justSet).keep(g.having[soul], ambusherMissing)
}
