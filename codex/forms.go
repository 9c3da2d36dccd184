package codex

import "github.com/soulrules/souls"

// forms are the commonest actions, written out but for their cards.
type forms struct {
	plays   [chained + 1]*toEachPost // by the zone that the card goes to
	attacks [postLimit]*toEachPost   // by attacker
}

type toEachPost [postLimit]souls.Action

func newForms(f *field) (all forms) {
	for _, kind := range []Type{TypeSoul, TypeRealm, TypeArmament, TypeAmbush, TypeEvent} {
		verb, zone := kind.play()
		all.plays[zone] = f.toEachPost(func(owner souls.Seat) souls.Action {
			return souls.Action{Seat: owner, Verb: verb, From: souls.Place{Zone: ZoneHand, Seat: owner}}
		})
	}
	for p := post(1); p <= f.last; p++ {
		all.attacks[p] = f.toEachPost(func(souls.Seat) souls.Action {
			return souls.Action{Seat: f.owner(p), Verb: VerbAttack, From: f.site(p).place}
		})
	}
	return all
}

// toEachPost sends to each post the action that form gives for its owner.
func (f *field) toEachPost(form func(owner souls.Seat) souls.Action) *toEachPost {
	actions := new(toEachPost)
	for p := post(1); p <= f.last; p++ {
		actions[p] = form(f.owner(p))
		actions[p].To = f.site(p).place
	}
	return actions
}
