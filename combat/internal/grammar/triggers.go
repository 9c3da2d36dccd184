package grammar

import (
	"slices"

	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// triggers = ( "at" moment | "when" happening ) { "or" ( "at" moment | "when" happening ) } .
func (p *parser) triggers() (triggers []effect.Trigger) {
	for {
		if p.accept("at") {
			triggers = append(triggers, p.moment())
			for first := triggers[len(triggers)-1]; p.at("or draw|clock|main|climax|attack phase") && p.accept("or"); {
				triggers = append(triggers, effect.Trigger{Seat: first.Seat, Event: p.phase()})
			}
		} else {
			p.expect("when|whenever|if")
			triggers = append(triggers, p.happening()...)
		}
		if !p.at(",? or at|when") {
			return triggers
		}
		p.expect(",? or")
	}
}

// moment = "beginning of" owner [ "next" ] phase | "end of" ( owner "turn" | "this card's attack" ) .
func (p *parser) moment() effect.Trigger {
	if p.accept("end of this card 's attack") {
		return effect.Trigger{Event: words.AttackEnds, Card: isThis()}
	}
	p.expect("beginning|start|end of")
	end := p.tokens[p.pos-2].text == "end"
	t := effect.Trigger{Seat: p.owner()}
	next := p.delay != nil && p.accept("next")
	switch {
	case end:
		// The end of "the next turn" is not the first end of a turn to come.
		p.require(!next || t.Seat == effect.Opponent, "it is not clear which turn is meant")
		p.expect("this|that? turn")
		t.Event = words.TurnEnds
	case p.accept("turn"):
		t.Event = words.TurnBegins
	default:
		t.Event = p.phase()
	}
	return t
}

func (p *parser) phase() effect.Event {
	for phase := words.DrawPhaseBegins; phase <= words.EncoreStepBegins; phase++ {
		if p.accept(phaseName(phase)) {
			return phase
		}
	}
	p.fail(notUnderstood)
	return 0
}

func phaseName(phase effect.Event) string {
	return [...]string{
		words.TurnBegins: "turn", words.DrawPhaseBegins: "draw phase", words.ClockPhaseBegins: "clock phase",
		words.MainPhaseBegins: "main phase", words.ClimaxPhaseBegins: "climax phase",
		words.AttackPhaseBegins: "attack phase", words.EncoreStepBegins: "encore step",
	}[phase]
}

// happening = player deed | "damage" damageEvent | subjects cardEvent { "or" cardEvent } .
func (p *parser) happening() (triggers []effect.Trigger) {
	switch {
	case p.accept("you"):
		return p.deed(effect.You)
	case p.at("your opponent level|use|play|refresh"):
		p.expect("your opponent")
		return p.deed(effect.Opponent)
	case p.accept("damage"):
		return []effect.Trigger{p.damageEvent()}
	}
	if p.accept("battle opponent of") {
		return []effect.Trigger{p.opponentsEvent(p.nounPhrase(false))}
	}
	if p.accept("your trigger check reveal") {
		return []effect.Trigger{p.about(words.TriggerCheck, p.revealed(effect.You), words.Resolution)}
	}
	subjects := []noun{p.nounPhrase(false)}
	for p.accept("or") {
		subjects = append(subjects, p.nounPhrase(false))
	}
	start := p.pos
	for _, subject := range subjects {
		p.pos = start
		p.require(!subject.all && (subject.count == nil || subject.count == effect.Number(1)), notUnderstood)
		triggers = append(triggers, p.cardEvent(subject)...)
		for p.at(",? or is|become|attack|frontal|side|direct|put|placed|into") {
			p.expect(",? or")
			triggers = append(triggers, p.cardEvent(subject)...)
		}
	}
	return triggers
}

// deed = "level up" | "refresh" | "play" nounPhrase | "use" [ "this card's" ] abilityKind .
func (p *parser) deed(side effect.Side) []effect.Trigger {
	t := effect.Trigger{Seat: side}
	switch {
	case p.accept("level up"):
		t.Event = words.LevelsUp
	case p.accept("refresh your|their? deck?", "have refreshed your deck"):
		t.Event = words.Refreshes
	case p.accept("play"):
		n := p.nounPhrase(false)
		n.side = side
		t = p.about(words.Plays, n, words.Resolution)
	default:
		p.expect("use")
		t.Event = words.Uses
		if p.accept("this card 's") {
			t.Card = isThis()
		}
		t.ByTags = p.abilityKind()
		if t.Card != nil && t.ByTags.Has(words.Backup) {
			p.home.Add(words.WaitingRoom) // where its cost has put it
		}
	}
	return []effect.Trigger{t}
}

// damageEvent = ( "dealt by" nounPhrase | "you received" ) "is" [ "not" ] "canceled" .
func (p *parser) damageEvent() effect.Trigger {
	var t effect.Trigger
	if p.accept("that? you received|receive|take|took", "dealt to you") {
		t.Seat = effect.You
	} else {
		p.expect("dealt? by|from")
		dealers := []noun{p.nounPhrase(false)}
		for p.accept("or|and") {
			dealers = append(dealers, p.nounPhrase(false))
		}
		if len(dealers) > 1 {
			dealers[0] = p.union(dealers)
		}
		t.Card = p.onStage(dealers[0])
	}
	p.expect("is")
	t.Event = words.DamageCancelled
	if p.accept("not") {
		t.Event = words.DamageTaken
	}
	p.expect("canceled")
	return t
}

// onStage returns a noun as a test of a character on the stage, which tests its side too.
func (p *parser) onStage(n noun) effect.Filter {
	if n.isThis() && n.filters == nil {
		return isThis()
	}
	return effect.Among{Cards: p.selector(n)}
}

// about returns a trigger on a card that is then in some zone, and makes it "that card".
func (p *parser) about(event effect.Event, n noun, zone table.Zone) effect.Trigger {
	t := effect.Trigger{Event: event}
	if n.isThis() {
		t.Card = allOf(append(n.filters, isThis()), true)
		p.remember(&referent{cards: effect.This{}, origin: itself, side: effect.You, zone: zone, character: true})
		return t
	}
	if n.cards != nil {
		t.Card = allOf(append(n.filters, effect.Among{Cards: n.cards}), true)
	} else {
		p.require(!n.placed || n.zone == words.Stage, notUnderstood)
		t.Seat, t.Card = n.side, allOf(n.filters, zone == words.Stage)
	}
	// With several triggers it may be either player's card.
	card := effect.Bound{Var: effect.EventCard}
	if earlier := p.latest(func(r *referent) bool { return r.cards == card }); earlier != nil && earlier.side != n.side {
		n.side = effect.Anyone
	}
	p.remember(&referent{cards: card, triggering: true, side: n.side, zone: zone, character: n.character})
	return t
}

// cardEvent = [ "is" ] "placed" arrival | "'s trigger check reveal" nounPhrase | "trigger" | stageEvent .
func (p *parser) cardEvent(n noun) []effect.Trigger {
	n.filters = slices.Clip(n.filters)
	switch {
	case p.accept("is? played and placed on stage", "is played from your? hand"):
		return []effect.Trigger{p.about(words.Plays, n, words.Stage)}
	case p.accept("is? placed|put|returned"), p.at("into") && p.previous().text == "or":
		return p.arrival(n)
	case p.accept("'s trigger check reveal"):
		t := p.about(words.TriggerCheck, p.revealed(n.side), words.Resolution)
		if n.cards != nil || allOf(n.filters, true) != nil {
			t.By = p.onStage(n)
		}
		return []effect.Trigger{t}
	case !n.definite && p.accept("trigger"):
		return []effect.Trigger{p.about(words.TriggerCheck, n, words.Resolution)}
	case p.accept("'s battle opponent"):
		return []effect.Trigger{p.opponentsEvent(n)}
	}
	return []effect.Trigger{p.stageEvent(n)}
}

// opponentsEvent reads what happens to the battle opponent of some characters.
func (p *parser) opponentsEvent(n noun) effect.Trigger {
	if n.isThis() && n.filters == nil {
		return p.stageEvent(p.role(words.BattleOpponent))
	}
	opponent := noun{character: true, side: opposite(n.side)}
	opponent.add(words.Battling{With: p.onStage(n)})
	return p.stageEvent(opponent)
}

func (p *parser) revealed(side effect.Side) noun {
	n := p.nounPhrase(false)
	p.require(!n.definite && !n.all && (n.count == nil || n.count == effect.Number(1)), notUnderstood)
	n.side = side
	return n
}

func opposite(side effect.Side) effect.Side {
	return [...]effect.Side{effect.You: effect.Opponent, effect.Opponent: effect.You}[side]
}

// stageEvent = [ style ] "attack" | "is" [ style ] "attacked" | "become" pose [ "in battle" ] | "move to another position" .
func (p *parser) stageEvent(n noun) effect.Trigger {
	var event effect.Event
	var while effect.Condition
	switch {
	case p.at("frontal|side|direct or frontal|side|direct attack"):
		first := p.style()
		p.expect("or")
		event, while = words.Attacks, effect.Or{first, p.style()}
		p.expect("attack")
	case p.at("frontal|front|side|direct? attack"):
		event, while = words.Attacks, p.style()
		p.expect("attack")
	case p.at("is being? frontal|front|side? attacked"):
		p.expect("is being?")
		event, while = words.IsAttacked, p.style()
		p.expect("attacked")
	case p.accept("move to another stage? position of|on? stage?"):
		event = words.Shifts
	default:
		p.expect("become|is")
		pose := p.pose().Pose
		event = [...]effect.Event{words.BecomesStanding, words.BecomesRested, words.BecomesReversed}[pose]
		if pose == words.Rested {
			// Only a standing character becomes rested, and by then it stands no more.
			p.accept("from stand")
			n.filters = slices.DeleteFunc(slices.Clone(n.filters), func(f effect.Filter) bool {
				posed, ok := f.(words.Posed)
				return ok && posed.Pose == words.Standing
			})
		}
		// A battle opponent is in battle anyway.
		if p.accept("in|during battle") && !slices.ContainsFunc(n.filters, isBattling) {
			if n.isThis() {
				while = &effect.Some{Cards: effect.This{}, Are: words.InBattle{}}
			} else {
				n.add(words.InBattle{})
			}
		}
	}
	t := p.about(event, n, words.Stage)
	t.While = while
	return t
}

// style = [ "frontal" | "side" | "direct" ] .
func (p *parser) style() effect.Condition {
	switch {
	case p.accept("frontal|front"):
		return words.AttackIs{Style: words.Frontal}
	case p.accept("side"):
		return words.AttackIs{Style: words.Side}
	case p.accept("direct"):
		return words.AttackIs{Style: words.Direct}
	}
	return nil
}

// arrival = "on" owner zone [ provenance { "or" provenance } ] .
func (p *parser) arrival(n noun) (triggers []effect.Trigger) {
	p.expect("on|in|into|to|onto")
	side, to := p.ownedZone()
	side = p.orOpponents(side, to)
	if side != effect.Anyone {
		p.require(n.side == effect.Anyone || n.side == side, "a card cannot be in the other player's zone")
		n.side = side
	}
	p.require(to != words.Deck && to != words.Stock && to != words.Hand || p.at("from your? stage"), "not all can see that zone")
	zone := to
	if p.at("from your? stage") {
		zone = words.Stage
	}
	base := p.about(words.Enters, n, zone)
	base.To.Add(to)
	p.it.zone = to
	for {
		t := base
		p.provenance(&t)
		if n.isThis() && t.Event == words.Enters && !inPlay(to) {
			p.home.Add(to)
		}
		triggers = append(triggers, t)
		if !p.at(",? or by|from") {
			return triggers
		}
		p.expect(",? or")
	}
}

// provenance = [ "from" zones ] [ "by" cause ] .
func (p *parser) provenance(t *effect.Trigger) {
	if p.accept("from") {
		t.From = p.zones()
	}
	if t.From.Has(words.Stage) {
		p.require(t.From.Len() == 1, notUnderstood)
		t.Event = words.Leaves
		if p.accept("with a marker underneath it") {
			t.Card = allOf([]effect.Filter{t.Card, words.Marked{}}, true)
		}
	}
	if p.accept("by") {
		t.By, t.ByTags = p.cause()
	}
}

// cause = [ "a" ] abilityKind [ "effect" ] | [ abilityKind ] "effect of" ( keyword | nounPhrase ) .
func (p *parser) cause() (by effect.Filter, tags effect.Tags) {
	p.accept("a")
	if p.at("AUTO|ACT|CXCOMBO") || p.atKeywordName() {
		tags = p.abilityKind()
		if !p.at("effect? of") {
			p.accept("effect")
			return nil, tags
		}
	}
	if p.at("NAME 's") {
		by = words.Named{Name: p.peek().value}
		p.expect("NAME 's")
		if !p.at("effect") {
			tags = p.abilityKind()
		}
		p.accept("effect")
		return by, tags
	}
	p.expect("effect? of")
	if tags == 0 && p.atKeywordName() {
		return nil, p.abilityKind()
	}
	n := p.nounPhrase(false)
	p.require(n.side == effect.Anyone || n.definite, notUnderstood)
	return p.filter(n), tags
}
