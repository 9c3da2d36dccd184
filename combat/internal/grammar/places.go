package grammar

import (
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// owner = [ "your" | "your opponent's" | "their" | "all players'" ] .
func (p *parser) owner() effect.Side {
	switch {
	case p.accept("your or your? opponent 's", "your opponent 's or your"):
		return effect.Anyone
	case p.accept("your? opponent 's"):
		return effect.Opponent
	case p.at("your opponent character|deck"):
		p.expect("your opponent")
		return effect.Opponent
	case p.accept("your"), p.at("you deck|hand|climax|waiting") && p.accept("you"):
		p.require(p.their != effect.You, `"your" is not clear where all players act`)
		return effect.You
	case p.accept("their", "his or her", "that player 's"):
		if p.their == effect.Anyone {
			return effect.Opponent
		}
		return p.their
	}
	p.accept("all player 's")
	return effect.Anyone
}

// ownedZone = owner zone .
func (p *parser) ownedZone() (effect.Side, table.Zone) {
	side := p.owner()
	return side, p.zone()
}

func (p *parser) zone() table.Zone {
	p.accept("own")
	for zone := range words.Markers {
		if p.accept(zoneName(zone)) {
			p.accept("area|zone")
			return zone
		}
	}
	if p.accept("climax zone", "cx area") {
		return words.ClimaxArea
	}
	p.fail(notUnderstood)
	return 0
}

func zoneName(zone table.Zone) string {
	return [words.ZoneCount]string{
		words.Deck: "deck", words.Hand: "hand", words.Stage: "stage", words.Clock: "clock",
		words.Level: "level", words.Stock: "stock", words.WaitingRoom: "waiting room",
		words.ClimaxArea: "climax area", words.Resolution: "resolution zone", words.Memory: "memory",
		words.Markers: "marker area",
	}[zone]
}

func isPile(zone table.Zone) bool {
	return zone == words.Deck || zone == words.Clock || zone == words.Stock
}

// A place is a zone, or some slots of a stage.
type place struct {
	side  effect.Side
	zone  table.Zone
	slots words.Slots // or 0 for any
}

// place = [ ( "left" | "middle" | "right" ) "position of" ] owner ( "center stage" | "back stage" | zone ) .
func (p *parser) place() place {
	var slot words.Slots
	switch {
	case p.accept("left and right position of"):
		slot = words.LeftSlot | words.RightSlot
	case p.accept("left position of"):
		slot = words.LeftSlot
	case p.accept("middle|center position of"):
		slot = words.MiddleSlot
	case p.accept("right position of"):
		slot = words.RightSlot
	}
	at := place{side: p.owner(), zone: words.Stage, slots: slot}
	switch {
	case slot == words.LeftSlot && p.accept("back stage"):
		at.slots = words.BackLeftSlot
	case slot == words.RightSlot && p.accept("back stage"):
		at.slots = words.BackRightSlot
	case slot != 0:
		p.expect("center stage")
	case p.accept("center stage"):
		at.slots = words.FrontRow
	case p.accept("back stage", "backstage"):
		at.slots = words.BackRow
	default:
		at.zone = p.zone()
		at.side = p.orOpponents(at.side, at.zone)
	}
	return at
}

// put places a noun.
func (p *parser) put(n *noun, at place) {
	if at.side != effect.Anyone {
		p.require(n.side == effect.Anyone || n.side == at.side, "a card cannot be in the other player's zone")
		n.side = at.side
	}
	n.zone, n.placed = at.zone, true
	if at.slots != 0 {
		n.add(words.InSlots{Slots: at.slots})
	}
}

// atPlace reports whether a preposition and a place come next.
func (p *parser) atPlace() bool {
	if !p.at("in|on|from") {
		return false
	}
	i := p.match(p.pos+1, "your|you? opponent? 's? their? his? or? her? own?")
	return p.match(i, "deck|hand|stage|clock|level|stock|waiting|climax|cx|memory|center|back|backstage|left|middle|right") >= 0
}

// orOpponents returns Anyone if the text goes on from a zone of yours to the same of your opponent's.
func (p *parser) orOpponents(side effect.Side, zone table.Zone) effect.Side {
	if side == effect.You && p.at("or your opponent") && !isPile(zone) && p.try(func() {
		p.expect("or your opponent 's " + zoneName(zone))
		p.require(!p.at("has|is"), notUnderstood)
	}) {
		return effect.Anyone
	}
	return side
}
