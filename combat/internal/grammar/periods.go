package grammar

import (
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
)

// period = "during" ( owner "turn" | owner phase | "this card's battle" | "this card's attack" | arrival ) .
func (p *parser) period() effect.Condition {
	p.expect("during")
	switch {
	case p.accept("this card 's battle", "battle involving this card"):
		return &effect.Some{Cards: effect.This{}, Are: words.InBattle{}}
	case p.accept("this card 's attack"):
		return &effect.Some{Cards: effect.This{}, Are: effect.Among{Cards: effect.Playing{Role: words.Attacker}}}
	case p.accept("turn that|when? this card is|was placed|put on|in stage from"):
		return &effect.Some{Cards: effect.This{}, Are: words.Arrived{From: p.zones()}}
	}
	var turn effect.Condition
	side := p.owner()
	if side != effect.Anyone {
		turn = effect.TurnOf{Side: side}
		if p.accept("turn") {
			return turn
		}
	}
	phases := effect.Or{words.During{Phase: p.phase()}}
	for p.accept("or") {
		again := p.owner()
		p.require(again == effect.Anyone || again == side, notUnderstood)
		phases = append(phases, words.During{Phase: p.phase()})
	}
	if len(phases) == 1 {
		return both(turn, phases[0])
	}
	return both(turn, phases)
}

// zones = owner zone { "or" [ "from" ] owner zone } .
func (p *parser) zones() (zones effect.Zones) {
	for {
		side, zone := p.ownedZone()
		p.require(side != effect.Opponent, "a card cannot be in the other player's zone")
		zones.Add(zone)
		if !p.at("or from? your? deck|hand|stage|clock|level|stock|waiting|memory") {
			return zones
		}
		p.expect("or from?")
	}
}
